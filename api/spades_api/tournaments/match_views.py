"""Matches as the API shows them: alone, by stage round, and at their tables."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from spades_api.db.transaction import Transaction
from spades_api.editable import set_version
from spades_api.tournament_engine import formed_teams, store
from spades_api.tournament_engine.judging import games_won, is_walkover
from spades_api.tournament_engine.state import (
    Match,
    SourceView,
    Tournament,
    TournamentStatus,
)
from spades_api.tournaments.clocks import ClockView
from spades_api.tournaments.slip_codes import slip_code
from spades_rules.formats.match import MatchStatus, losing_sides
from spades_rules.formats.plan import Bracket
from spades_rules.formats.titles import stage_round_title
from spades_rules.standings.records import has_scores


class MatchSideView(Struct, frozen=True):
    """`entry_ids` is empty until `source` supplies it, or if nobody will. An `absent` side has left the tournament.

    `score` is summed over the match's games. In a best-of, `games_won` decides it.
    """

    entry_ids: Sequence[int]
    formed_from: Sequence[int]
    name: str | None
    source: SourceView | None
    place: int | None
    score: int | None
    games_won: int
    forfeited: bool
    absent: bool
    advances: bool
    may_sign_off: bool
    bought_back: Annotated[bool, Meta(description="Whether a buy-back took this place in a knockout.")]


class MatchView(Struct, frozen=True):
    """`winner` is a side's index. A `walkover` is over only because a side has left. `title` names its stage round.

    A side that `advances` has won its way to a later match of the same knockout.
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
    called_at: datetime | None
    slip_code: str | None
    scheduled_at: datetime | None
    games: int
    total_points: bool
    game_ids: Sequence[int]
    next_game_number: int | None
    walkover: bool
    awaiting_sign_off: bool
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class SitOutView(Struct, frozen=True):
    """An entry that is here for a stage round, and in none of its matches."""

    stage_round: int
    entry_id: int
    name: str


class SeatView(Struct, frozen=True):
    """`player_name` is null where a team's players are not known."""

    seat: int
    side: int
    player_name: str | None


class PairingsView(Struct, frozen=True):
    """A stage round's matches. `rematches` counts the pairs in it who have met before, which is as few as can be."""

    stage_round: int
    rematches: int
    items: Sequence[MatchView]
    next_cursor: str | None = None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class ReseatingView(Struct, frozen=True):
    """A match that was given other sides, taken off its `table` or dropped. `was` names who had been there."""

    match_id: int
    table: int
    at: datetime
    was: Sequence[str]


class TableView(Struct, frozen=True):
    """`match` is the one to play here now, if any. `last_match` is the one before, which may have been reopened."""

    tournament_id: int
    tournament_name: str
    tournament_status: TournamentStatus
    number: int
    match: MatchView | None
    last_match: MatchView | None
    reseated: ReseatingView | None
    clock: ClockView | None


class FloorView(Struct, frozen=True):
    """`elsewhere` are matches in progress at no table. `up_next` are the first to be called, in that order."""

    tables: Sequence[TableView]
    elsewhere: Sequence[MatchView]
    up_next: Sequence[MatchView]
    reseated: Sequence[ReseatingView]
    clock: ClockView | None
    awaiting_sign_off: Sequence[MatchView]


def match_views(tx: Transaction, tournament: Tournament, shown: Sequence[Match]) -> list[MatchView]:
    return match_views_across(tx, [(tournament, match) for match in shown])


def match_views_across(tx: Transaction, shown: Sequence[tuple[Tournament, Match]]) -> list[MatchView]:
    """Each match comes with its tournament."""
    names = store.entry_names(tx, (entry_id for _, match in shown for entry_id in match.entry_ids))
    finals = store.final_rounds(tx, {match.stage_id for _, match in shown if match.bracket is Bracket.WINNERS})
    with_teams = {tournament.id for tournament, _ in shown if tournament.has_formed_teams}
    members = formed_teams.members(tx, *with_teams) if with_teams else {}
    return [_match_view(tournament, match, names, members, finals.get(match.stage_id)) for tournament, match in shown]


def _match_view(
    tournament: Tournament, match: Match, names: dict[int, str], members: dict[int, list[int]], final_round: int | None
) -> MatchView:
    sides, won, scored = [], games_won(match), has_scores(match.verdict.side_results.values())
    # A first final feeds only its own replay.
    leads_on = match.status is MatchStatus.FINISHED and bool(match.feeds) and match.bracket is not Bracket.FINAL
    signers = losing_sides(match.verdict, match.advancing) if match.sign_off else set()
    leads_on = leads_on and match.verdict.is_known
    for index, slot in enumerate(match.slots):
        entry_ids, result = slot.entry_ids or (), match.verdict.side_results.get(index)
        has_score = scored and result and (not result.forfeited or has_scores([result]))
        sides.append(
            MatchSideView(
                entry_ids=entry_ids,
                formed_from=members.get(entry_ids[0], ()) if entry_ids else (),
                name=" & ".join(names[entry_id] for entry_id in entry_ids) or None,
                source=slot.source,
                place=result.place if result else None,
                score=result.score if result and has_score else None,
                games_won=won[index],
                forfeited=result.forfeited if result else False,
                absent=slot.absent,
                advances=bool(leads_on and result and result.place and result.place <= match.advancing),
                may_sign_off=index in signers,
                bought_back=slot.bought_by > 0,
            )
        )
    stage = tournament.stage(match.stage_id)
    length = tournament.length_of(match)
    return MatchView(
        id=match.id,
        tournament_id=tournament.id,
        stage_id=match.stage_id,
        stage_round=match.stage_round,
        title=stage_round_title(stage.kind, match.stage_round, match.bracket, final_round),
        group=match.group,
        bracket=match.bracket,
        status=match.status,
        sides=sides,
        winner=match.verdict.winner,
        table=match.table,
        called_at=match.called_at if match.table else None,
        slip_code=slip_code(match),
        scheduled_at=match.scheduled_at,
        games=length.games,
        total_points=length.total_points,
        game_ids=[game.game_id for game in match.live_games],
        next_game_number=match.next_game_number,
        walkover=is_walkover(tournament, match),
        awaiting_sign_off=match.sign_off is not None,
    )
