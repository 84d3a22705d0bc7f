"""An event's rules in words: the usual terms, and then each set of matches that has other ones."""

from collections.abc import Iterator, Sequence

from spades_api.db.transaction import Transaction
from spades_api.scoring.service import sheet_view
from spades_api.scoring.views import RuleSheetView
from spades_api.tournament_engine import store
from spades_api.tournament_engine.state import Stage, Tournament
from spades_rules import Mode
from spades_rules.formats.double_elimination import drop_round
from spades_rules.formats.plan import Bracket
from spades_rules.formats.shape import LOSERS_BRACKET
from spades_rules.formats.titles import stage_round_title
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE
from spades_rules.wording import RuleSection, RuleSheet

Place = tuple[int, Bracket | None]
"""A stage round and a bracket. Stage round 0 stands for any that has no terms of its own."""

_USUAL: Place = 0, None


def stage_sheet(tx: Transaction, tournament: Tournament, stage: Stage, card_play: bool = False) -> RuleSheetView:
    usual = _sheet(tournament, stage, _USUAL, card_play)
    return sheet_view(usual.rules, [*usual.sections(), *_exceptions(tx, tournament, stage, card_play)])


def tournament_sheet(
    tx: Transaction, tournament: Tournament, stages: Sequence[Stage], card_play: bool = False
) -> RuleSheetView:
    """The first of these stages in full, and then how each of the others differs from it."""
    usual = _sheet(tournament, stages[0], _USUAL, card_play)
    sections = usual.sections()
    for stage in stages:
        name = _name(tournament, stage)
        sections += _instead(name, _sheet(tournament, stage, _USUAL, card_play), usual)
        sections += _exceptions(tx, tournament, stage, card_play, f"{name}, " if len(stages) > 1 else "")
    return sheet_view(tournament.rules, sections)


def _name(tournament: Tournament, stage: Stage) -> str:
    names = [one.settings.name or one.kind.title for one in tournament.stages]
    name = names[stage.position]
    return f"{name} (stage {stage.position + 1})" if names.count(name) > 1 else name


def _sheet(tournament: Tournament, stage: Stage, place: Place, card_play: bool) -> RuleSheet:
    rules, length, minutes = stage.settings.terms_for(tournament.rules, *place)
    seats = (SMALLEST_SOLO_TABLE, FULL_TABLE) if tournament.mode is Mode.SOLO else FULL_TABLE
    return RuleSheet(rules, tournament.mode, seats, card_play, minutes, length)


def _instead(title: str, sheet: RuleSheet, usual: RuleSheet) -> list[RuleSection]:
    changes = sheet.changes_from(usual)
    return [RuleSection(f"{title}: what differs", changes)] if changes else []


def _exceptions(
    tx: Transaction, tournament: Tournament, stage: Stage, card_play: bool, prefix: str = ""
) -> Iterator[RuleSection]:
    settings = stage.settings
    if not (settings.by_stage_round or settings.losers_bracket or settings.final):
        return
    final_round = store.final_rounds(tx, {stage.id}).get(stage.id)
    for title, place, compared_with in _places(stage, final_round):
        sheet, usual = (_sheet(tournament, stage, one, card_play) for one in (place, compared_with))
        yield from _instead(prefix + title, sheet, usual)


def _places(stage: Stage, final_round: int | None) -> Iterator[tuple[str, Place, Place]]:
    """The matches that may have other terms, each with its title and the wider set that it is an exception to.

    Until the draw, nobody knows which stage round the final will be.
    """
    settings = stage.settings
    numbers = sorted({terms.stage_round or 0 for terms in settings.by_stage_round})

    def titled(number: int, bracket: Bracket | None, wider: Place = _USUAL) -> tuple[str, Place, Place]:
        return stage_round_title(stage.kind, number, bracket, final_round), (number, bracket), wider

    last = final_round - 1 if final_round else settings.stage_rounds
    yield from (titled(number, None) for number in numbers if last is None or number <= last)
    if LOSERS_BRACKET in stage.kind.options:
        losers = 0, Bracket.LOSERS
        yield "Losers' bracket", losers, _USUAL
        played = (number for number in numbers if last is None or number <= drop_round(last))
        yield from (titled(number, Bracket.LOSERS, losers) for number in played)
    if final_round and settings.third_place:
        yield titled(final_round, Bracket.THIRD_PLACE)
    if final_round or not stage.started:
        yield titled(final_round or 0, Bracket.FINAL)
    if final_round and settings.final_reset and LOSERS_BRACKET in stage.kind.options:
        yield titled(final_round + 1, Bracket.RESET, (final_round, Bracket.FINAL))
