"""A stage as its organizer set it up, and the terms that follow for each of its matches."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from spades_api.problems import Invalid
from spades_api.scoring.service import pointing_at, resolve_rules
from spades_api.tournament_engine.schedule import Schedule
from spades_rules import Mode, Rules
from spades_rules.contradictions import check_rules
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.match import Length
from spades_rules.formats.plan import Bracket, Format
from spades_rules.formats.shape import FINAL, LOSERS_BRACKET, StageShape
from spades_rules.standings.ranking import TieBreak
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE, Table


class Terms(Struct, frozen=True, kw_only=True):
    """What differs for some matches. `rules` holds only the changes, and null inherits.

    `no_clock` switches an inherited clock off. A stage round's terms also hold in the losers' round of that number,
    unless they are `outside_losers_bracket`.
    """

    stage_round: int | None = None
    rules: dict[str, Any] | None = None
    best_of: int | None = None
    total_points_games: int | None = None
    time_limit_minutes: int | None = None
    no_clock: bool = False
    outside_losers_bracket: bool = False


class StageSettings(StageShape, frozen=True, kw_only=True):
    name: str | None = None
    tie_breaks: Sequence[TieBreak]
    place_points: Sequence[int]
    rules: dict[str, Any] | None = None
    best_of: int | None = None
    total_points_games: int | None = None
    time_limit_minutes: int | None = None
    by_stage_round: Sequence[Terms] = ()
    losers_bracket: Terms | None = None
    final: Terms | None = None
    schedule: Schedule | None = None

    def layers(self, stage_round: int, bracket: Bracket | None) -> Iterator[tuple[str, "Terms | StageSettings"]]:
        """The terms that apply to a match, each with its pointer. Later ones win."""
        yield "", self
        among_losers = bracket is Bracket.LOSERS
        if self.losers_bracket and among_losers:
            yield "/losers_bracket", self.losers_bracket
        for index, terms in enumerate(self.by_stage_round):
            if terms.stage_round == stage_round and not (among_losers and terms.outside_losers_bracket):
                yield f"/by_stage_round/{index}", terms
        if self.final and bracket in (Bracket.FINAL, Bracket.RESET):
            yield "/final", self.final

    def rules_for(self, rules: Rules, stage_round: int, bracket: Bracket | None) -> Rules:
        for pointer, terms in self.layers(stage_round, bracket):
            rules = resolve_rules(rules, terms.rules, f"{pointer}/rules")
        return rules

    def length_for(self, stage_round: int, bracket: Bracket | None) -> Length:
        length = Length()
        for _, terms in self.layers(stage_round, bracket):
            if games := terms.best_of or terms.total_points_games:
                length = Length(games, total_points=terms.best_of is None)
        return length

    def minutes_for(self, stage_round: int, bracket: Bracket | None) -> int | None:
        minutes = None
        for _, terms in self.layers(stage_round, bracket):
            minutes = None if isinstance(terms, Terms) and terms.no_clock else terms.time_limit_minutes or minutes
        return minutes

    def terms_for(self, rules: Rules, stage_round: int, bracket: Bracket | None) -> tuple[Rules, Length, int | None]:
        place = stage_round, bracket
        return self.rules_for(rules, *place), self.length_for(*place), self.minutes_for(*place)


def check_terms(stage: StageSettings, mode: Mode, rules: Rules, pointer: str) -> None:
    """Try every mix of terms that a match could get, so that none fails once the night is under way."""
    options = FORMATS[stage.format].options
    if stage.schedule and stage.format is not Format.ROUND_ROBIN:
        detail = f"schedule is an option of round_robin, not of {stage.format}. Leave it out."
        raise Invalid("option_not_for_format", detail, f"{pointer}/schedule", options=["schedule"], format=stage.format)
    if stage.final and FINAL not in options:
        raise Invalid("no_final", "Only a knockout has a `final`. Use `by_stage_round`.", f"{pointer}/final")
    if stage.losers_bracket and LOSERS_BRACKET not in options:
        raise Invalid("no_losers_bracket", "Only double elimination has one.", f"{pointer}/losers_bracket")
    for stage_round in (0, *(terms.stage_round or 0 for terms in stage.by_stage_round)):
        for bracket in (None, Bracket.LOSERS, Bracket.FINAL):
            *_, (inner, terms) = stage.layers(stage_round, bracket)
            if terms.best_of and terms.total_points_games:
                detail = "Give either `best_of` or `total_points_games`."
                raise Invalid("two_lengths", detail, f"{pointer}{inner}/best_of")
            if mode is Mode.SOLO and (terms.best_of or 1) > 1:
                detail = "At a solo table nobody need win most of the games. Use `total_points_games`."
                raise Invalid("best_of_needs_teams", detail, f"{pointer}{inner}/best_of")
            with pointing_at(pointer):
                resolved = stage.rules_for(rules, stage_round, bracket)
            with pointing_at(f"{pointer}{inner}/rules"):
                check_rules(resolved, Table.of(mode, FULL_TABLE))
                if stage.tables_of_three and mode is Mode.SOLO:
                    check_rules(resolved, Table.of(mode, SMALLEST_SOLO_TABLE))
