from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

from spades_api.db.transaction import Transaction
from spades_api.tournaments import store
from spades_api.tournaments.settings import StageSettings
from spades_api.tournaments.state import Match, SourceView, Stage, StageStatus, Tournament, TournamentStatus
from spades_rules import Mode, Rules
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket
from spades_rules.formats.titles import stage_round_title


class StageView(StageSettings, frozen=True, kw_only=True):
    """`rules` holds only what the stage changes. `seed` is that of its draw, and `position` counts from 0."""

    id: int
    tournament_id: int
    position: int
    status: StageStatus
    closed: bool
    by_lot: bool
    seed: int | None
    tie_order: Sequence[int]


class TournamentView(Struct, frozen=True):
    """`takes_teams` is false in solo play and in a mixer, where players enter alone."""

    id: int
    league_id: int
    season_id: int | None
    name: str
    mode: Mode
    status: TournamentStatus
    takes_teams: bool
    ranked: bool
    check_in: bool
    tables: int | None
    rules: Rules
    stages: Sequence[StageView]
    created_at: datetime


class MatchSideView(Struct, frozen=True):
    """`entry_ids` is empty until `source` supplies it, or if nobody will. An `absent` side has left the tournament."""

    entry_ids: Sequence[int]
    name: str | None
    source: SourceView | None
    place: int | None
    score: int | None
    forfeited: bool
    absent: bool


class MatchView(Struct, frozen=True):
    """`winner` is a side's index. A walkover is `finished` with no games. `title` names its stage round for people.

    It is the best of `games` games or, with `total_points`, their sum. `next_game_number` may be started now.
    """

    id: int
    tournament_id: int
    stage_id: int
    stage_round: int
    title: str
    group: int | None
    bracket: Bracket | None
    status: MatchStatus
    sides: Sequence[MatchSideView]
    winner: int | None
    table: int | None
    scheduled_at: datetime | None
    games: int
    total_points: bool
    game_ids: Sequence[int]
    next_game_number: int | None


def stage_view(tournament: Tournament, stage: Stage) -> StageView:
    state = asdict(stage)
    return StageView(**asdict(state.pop("settings")), **state, tournament_id=tournament.id)


def tournament_view(tournament: Tournament) -> TournamentView:
    shared = {name: getattr(tournament, name) for name in TournamentView.__struct_fields__}
    shared["stages"] = [stage_view(tournament, stage) for stage in tournament.stages]
    return TournamentView(**shared)


def match_views(tx: Transaction, tournament: Tournament, shown: Sequence[Match]) -> list[MatchView]:
    names = store.entry_names(tx, (entry_id for match in shown for entry_id in match.entry_ids))
    finals = store.final_rounds(tx, {match.stage_id for match in shown if match.bracket is Bracket.WINNERS})
    return [_match_view(tournament, match, names, finals.get(match.stage_id)) for match in shown]


def _match_view(tournament: Tournament, match: Match, names: dict[int, str], final_round: int | None) -> MatchView:
    sides = []
    for index, slot in enumerate(match.slots):
        entry_ids, result = slot.entry_ids or (), match.verdict.side_results.get(index)
        scored = match.begun and not any(shown.forfeited for shown in match.verdict.side_results.values())
        sides.append(
            MatchSideView(
                entry_ids=entry_ids,
                name=" & ".join(names[entry_id] for entry_id in entry_ids) or None,
                source=slot.source,
                place=result.place if result else None,
                score=result.score if result and scored else None,
                forfeited=result.forfeited if result else False,
                absent=slot.absent,
            )
        )
    stage = tournament.stage(match.stage_id)
    length = stage.settings.length_for(match.stage_round, match.bracket)
    return MatchView(
        id=match.id,
        tournament_id=tournament.id,
        stage_id=match.stage_id,
        stage_round=match.stage_round,
        title=stage_round_title(stage.format, match.stage_round, match.bracket, final_round),
        group=match.group,
        bracket=match.bracket,
        status=match.status,
        sides=sides,
        winner=match.verdict.winner,
        table=match.table,
        scheduled_at=match.scheduled_at,
        games=length.games,
        total_points=length.total_points,
        game_ids=[game.game_id for game in match.live_games],
        next_game_number=match.next_game_number,
    )
