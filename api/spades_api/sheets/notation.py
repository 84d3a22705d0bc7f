"""The spellings that exports write and imports read."""

import re
from collections.abc import Sequence
from typing import Final

from spades_rules import Game, Mode, Result, Rules

FORFEIT: Final = "forfeit"
NO_SEASON: Final = "(none)"
USUAL_BOARD: Final = 4
MODES: Final = {
    **dict.fromkeys(("solo", "cutthroat", "individual"), Mode.SOLO),
    **dict.fromkeys(("partners", "partner", "pairs", "teams", "team"), Mode.PARTNERS),
}
PLACEHOLDERS: Final = frozenset(["", "-", "--", "\u2013", "\u2014", "?", "n/a", "tbd", "tba"])
"""What people type in a cell that has nothing to hold."""
FORMULA_ERRORS: Final = frozenset(
    ["#n/a", "#ref!", "#value!", "#name?", "#div/0!", "#num!", "#null!", "#error!", "#spill!"]
)
BYES: Final = frozenset(["bye", "(bye)", "bye week", "-bye-"])
_NO_NAMES: Final = PLACEHOLDERS | FORMULA_ERRORS | BYES

WrittenScore = int | str | None
"""What a score's cell holds: a figure, `FORFEIT`, or nothing."""

_FORMULA_STARTS: Final = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_BID: Final = re.compile(r"(?P<before>b|bl|blind)?(?P<bid>n|nil|nill|board|[0-9]{1,2})(?P<after>b|blind)?")


def as_plain_text(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula, or an import for a placeholder."""
    return f"'{text}" if _needs_apostrophe(text) else text


def from_plain_text(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_apostrophe(text) else text


def _needs_apostrophe(text: str) -> bool:
    # Any that it has are looked past, so that a name with its own comes back with them.
    bare = text.lstrip("'")
    return bool(bare) and (bare.startswith(_FORMULA_STARTS) or bare.lower() in _NO_NAMES)


def write_bid(rules: Rules, bid: int | None, blind: bool | None) -> int | str | None:
    if bid == 0 and rules.nil_bonus is not None:
        return "BN" if blind else "nil"
    return f"B{bid}" if blind else bid


def read_bid(rules: Rules, text: str) -> tuple[int, bool] | None:
    """A bid as it is said at the table, and whether it is blind. Raises ValueError for a nil that is not in play."""
    said = _BID.fullmatch(re.sub(r"(?<=[a-z])[ ._()-]+|[ (]+(?=[a-z])", "", text[:40].lower()))
    if said is None:
        return None
    blind = bool(said["before"] or said["after"])
    if said["bid"] == "board":
        return rules.min_bid or USUAL_BOARD, blind
    if said["bid"].isdigit():
        return int(said["bid"]), blind
    if rules.nil_bonus is None:
        raise ValueError("The game's rules have no nil. Correct the bid, or set the league's `nil_bonus`.")
    return 0, blind


def write_scores(record: Game) -> list[WrittenScore]:
    """A finished game's score cells. They are empty where only the winner is known, or who forfeited."""
    result = record.result or Result()
    forfeited = result.forfeited or ()
    known = not forfeited and (record.rounds or result.winner is None)
    scores = result.final_scores or [side.score if known else None for side in record.scoresheet.sides]
    return [FORFEIT if side in forfeited else score for side, score in enumerate(scores)]


def result_of_scores(written: Sequence[WrittenScore]) -> Result:
    """Between two sides, 1-0 marks a forfeit and 0-0 a double forfeit.

    The scores beside a forfeit count if the others played on: there are two or more, all scored, and one is ahead.
    """
    scores = [score if isinstance(score, int) else None for score in written]
    given = sorted(score for score in scores if score is not None)
    if forfeited := [side for side, score in enumerate(written) if score == FORFEIT]:
        played_on = len(given) == len(written) - len(forfeited) > 1 and given[-1] > given[-2]
        return Result(scores if played_on else None, forfeited)
    if len(written) == 2 and given in ([0, 1], [0, 0]):
        return Result(forfeited=[side for side, score in enumerate(scores) if score == 0])
    return Result(final_scores=scores)
