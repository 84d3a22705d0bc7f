"""The games of a match. Once started, they are ordinary games."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.games.endings import call_time
from spades_api.games.lineups import check_lineups, seats_for
from spades_api.games.stored import Lineup, StoredGame
from spades_api.players.pairs import pair_of
from spades_api.preconditions import ANY_VERSION
from spades_api.problems import Conflict, Forbidden
from spades_api.scoring.service import pointing_at, resolve_rules
from spades_api.seasons.service import check_open
from spades_api.teams.models import teams
from spades_api.tournaments import store
from spades_api.tournaments.matches import get_matches
from spades_api.tournaments.models import entries, matches
from spades_api.tournaments.progress import changing, with_outcome
from spades_api.tournaments.state import Match, MatchGame, Tournament
from spades_api.tournaments.views import MatchView
from spades_rules import Game, Result, Rules
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import EntryIds


def start_game(
    tx: Transaction,
    match_id: int,
    number: int,
    result: Result | None = None,
    first_dealer: int | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    void_dependents: bool = False,
) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    if rules and not tx.actor.is_at_least(Role.SCOREKEEPER):
        raise Forbidden("outside_link", "A scoring link can't change the rules of its match.")
    match, tournament_id = store.load_match(tx, match_id)
    if started := next((game for game in match.live_games if game.number == number), None):
        return _repeated(game_store.load(tx, started.game_id), number, result), False

    _check_may_start(match, number)
    tournament = store.load_tournament(tx, tournament_id)
    check_open(tx, tournament.season_id)
    sides = tuple(slot.entry_ids for slot in match.slots if slot.entry_ids and not slot.absent)
    lineups = _lineups(tx, sides)
    check_lineups(tournament.mode, lineups)
    own_rules = resolve_rules(rules_of(tournament, match), rules)
    record = Game.start(
        tournament.mode, own_rules, seats=seats_for(tournament.mode, lineups), first_dealer=first_dealer
    )
    with pointing_at("/result"):
        record = record.with_result(result)
    minutes = tournament.stage(match.stage_id).settings.minutes_for(match.stage_round, match.bracket)
    game = StoredGame(
        record=record,
        lineups=lineups,
        season_id=tournament.season_id,
        ranked=tournament.ranked,
        match_id=match_id,
        clock_ends_at=now() + timedelta(minutes=minutes) if minutes else None,
    )
    (game_id,) = game_store.add(tx, [game])
    with changing(tx, tournament, void_dependents=void_dependents) as board:
        entered = with_outcome(MatchGame(game_id, number, sides), game)
        board.put(replace(board.hold([match])[0], games=(*match.games, entered)))
    return game_store.load(tx, game_id), True


def rules_of(tournament: Tournament, match: Match) -> Rules:
    return tournament.stage(match.stage_id).settings.rules_for(tournament.rules, match.stage_round, match.bracket)


def call_time_on_stage(tx: Transaction, stage_id: int, finish_round: bool = True, **filters: Any) -> Page[MatchView]:
    """`filters` are `stage_round` and `bracket`. A game whose time has been called is left as it is."""
    chosen = [matches.c[name] == value for name, value in filters.items()]
    playing = store.load_matches(
        tx, matches.c.stage_id == stage_id, matches.c.status == MatchStatus.IN_PROGRESS, *chosen
    )
    unfinished = [game.game_id for match in playing for game in match.live_games if not game.side_results]
    for game in list(game_store.load_many(tx, unfinished)):
        if game.record.last_round is None:
            call_time(tx, game.id, max(1, len(game.record.rounds) + finish_round), ANY_VERSION)
    return get_matches(tx, *(match.id for match in playing))


def _repeated(game: StoredGame, number: int, result: Result | None) -> StoredGame:
    with pointing_at("/result"):
        if result is None or game.record.with_result(result) == game.record:
            return game
    detail = f"Game {number} has started, without this result. Send it with PUT /v1/games/{game.id}/result."
    raise Conflict("game_differs", detail)


def _check_may_start(match: Match, number: int) -> None:
    if match.status is MatchStatus.WAITING:
        raise Conflict("match_not_ready", "A side of this match is not yet known.")
    if match.status in (MatchStatus.FINISHED, MatchStatus.BYE):
        raise Conflict("match_finished", "This match is decided, and needs no more games.")
    if match.next_game_number is None:
        raise Conflict("game_in_progress", "Finish the game under way before starting the next.")
    if number != match.next_game_number:
        raise Conflict("game_gap", f"The next game of this match is number {match.next_game_number}.", "/number")


def _lineups(tx: Transaction, sides: Sequence[EntryIds]) -> tuple[Lineup, ...]:
    query = select(entries.c.id, entries.c.team_id, entries.c.stand_in_id, entries.c.stand_in_partner_id)
    query = query.add_columns(entries.c.player_id.label("entrant_id"), teams.c.player_id, teams.c.partner_id)
    wanted = entries.c.id.in_([entry_id for side in sides for entry_id in side])
    rows = {row.id: row for row in tx.execute(query.select_from(entries.outerjoin(teams)).where(wanted))}
    lineups = []
    for side in sides:
        first = rows[side[0]]
        if first.team_id:
            stand_ins = tuple(filter(None, (first.stand_in_id, first.stand_in_partner_id)))
            lineups.append(Lineup(first.team_id, stand_ins or pair_of(first)))
        else:
            # The draw says who sits where.
            lineups.append(Lineup(None, tuple(rows[id_].stand_in_id or rows[id_].entrant_id for id_ in side), True))
    return tuple(lineups)
