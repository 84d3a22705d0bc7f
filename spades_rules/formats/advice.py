"""What each format would ask of a given field, to help an organizer choose."""

from msgspec import Struct

from spades_rules.errors import ImpossibleSetup
from spades_rules.facts import RuleFacts
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.plan import Format
from spades_rules.formats.setup import check_stages
from spades_rules.formats.shape import TABLES_OF_THREE, StageShape
from spades_rules.table import Mode


class Advice(Struct, frozen=True):
    """Figures are for the usual options and one game a match. `reason` says why a format is not possible.

    `code` and `facts` are those of the refusal that such a stage would meet.
    """

    format: Format
    possible: bool
    reason: str | None
    matches: int | None
    stage_rounds: int | None
    fewest_games: int | None
    most_games: int | None
    summary: str
    code: str | None = None
    facts: RuleFacts | None = None


def advise(entries: int, mode: Mode, *, tables_of_three: bool = False) -> list[Advice]:
    """`tables_of_three` is applied to the formats that take it."""
    threes = tables_of_three and mode in TABLES_OF_THREE.modes
    return [_advice(format, entries, mode, threes) for format in Format]


def _advice(format: Format, entries: int, mode: Mode, threes: bool) -> Advice:
    kind = FORMATS[format]
    shape = StageShape(format=format, tables_of_three=threes and TABLES_OF_THREE in kind.options)
    try:
        check_stages([shape], mode, entries)
    except ImpossibleSetup as refusal:
        summary = f"This format doesn't suit a field of {entries} in {mode} play."
        return Advice(format, False, refusal.detail, None, None, None, None, summary, refusal.code, refusal.facts)
    if kind.size is None:
        return Advice(format, True, None, None, None, None, None, f"{kind.summary}.")

    size = kind.size(shape, mode, entries)
    fewest, most = size.fewest_games, size.most_games
    games = _counted(most, "game") if fewest == most else f"{fewest} to {most} games"
    length = f"{_counted(size.matches, 'match', 'es')} in {_counted(size.stage_rounds, 'stage round')}"
    summary = f"{kind.summary}: {length}, {games} each."
    return Advice(format, True, None, size.matches, size.stage_rounds, fewest, most, summary)


def _counted(number: int, noun: str, plural: str = "s") -> str:
    return f"{number} {noun}{'' if number == 1 else plural}"
