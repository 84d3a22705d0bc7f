"""The games of a match. Once started, they are ordinary games."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Unpack

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.games.endings import call_time, set_result
from spades_api.games.lineups import check_lineups, check_none_retired, seats_for
from spades_api.games.stored import StoredGame
from spades_api.players.models import players
from spades_api.preconditions import ANY_VERSION
from spades_api.problems import Conflict, Forbidden, Invalid
from spades_api.scoring.service import pointing_at, resolve_rules
from spades_api.seasons.service import check_open
from spades_api.tournament_engine import reseating, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.judging import is_walkover, marked_present
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.outcomes import as_entered, enter_game
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import UNFINISHED, Match, MatchGame
from spades_api.tournaments.inputs import NewMatchGame, StageTimeCall
from spades_api.tournaments.lineups import lineups_of
from spades_api.tournaments.match_views import MatchView, SeatView
from spades_api.tournaments.matches import get_match, get_matches
from spades_rules import Game, Result
from spades_rules.formats.match import MatchStatus
from spades_rules.table import SMALLEST_SOLO_TABLE


def start_game(
    tx: Transaction, match_id: int, *, void_dependents: bool = False, **given: Unpack[NewMatchGame]
) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    if given.get("rules") and not tx.actor.is_at_least(Role.SCOREKEEPER):
        raise Forbidden("outside_link", "A scoring link can't change the rules of its match.")
    match, tournament_id = store.load_match(tx, match_id)
    if started := next((game for game in match.live_games if game.number == given["number"]), None):
        return _repeated(game_store.load(tx, started.game_id), given["number"], given.get("result")), False
    with changing(tx, store.load_tournament(tx, tournament_id), void_dependents=void_dependents) as editor:
        editor.hold([match])
        if "result" in given and tx.actor.is_at_least(Role.SCOREKEEPER):
            match = _without_walkover(editor, match)
        game_id = _add_game(editor, match, given)
    return game_store.load(tx, game_id), True


def list_seats(tx: Transaction, match_id: int) -> Page[SeatView]:
    match, tournament_id = store.load_match(tx, match_id)
    if match.status in (MatchStatus.WAITING, MatchStatus.BYE) or not (sides := match.playing_sides):
        return Page([])
    lineups = lineups_of(tx, sides)
    playing = players.c.id.in_([player_id for lineup in lineups for player_id in lineup.player_ids])
    names = tx.lookup(select(players.c.id, players.c.name).where(playing))
    seats = []
    for seat in range(seats_for(store.load_tournament(tx, tournament_id).mode, lineups)):
        position, side = divmod(seat, len(lineups))
        own = lineups[side].player_ids
        seats.append(SeatView(seat, side, names[own[position]] if position < len(own) else None))
    return Page(seats)


def forfeit_match(
    tx: Transaction, match_id: int, forfeited: Sequence[int], *, void_dependents: bool = False
) -> MatchView:
    """The game under way, or else the next, is forfeited, and ends the match however many were still to come."""
    with changing(tx, store.tournament_of(tx, matches, match_id), void_dependents=void_dependents) as editor:
        match = editor.match(match_id)
        results = match.verdict.side_results
        if match.status not in UNFINISHED and {side for side in results if results[side].forfeited} == set(forfeited):
            return get_match(tx, match_id)
        under_way = next((game for game in match.live_games if not game.side_results), None)
        number = under_way.number if under_way and match.status in UNFINISHED else _check_may_start(match, None)
        sides = under_way.sides if under_way else match.playing_sides
        if any(side >= len(match.slots) or match.slots[side].entry_ids not in sides for side in forfeited):
            raise Invalid("no_such_side", "List sides of this match that were to play it.", "/forfeited")
        if len(sides) - len(set(forfeited)) >= SMALLEST_SOLO_TABLE:
            detail = "The other three can still play. Withdraw this player, or give `forfeited` beside their scores."
            raise Conflict("others_can_play", detail, "/forfeited")
        result = Result(forfeited=[sides.index(match.slots[side].entry_ids) for side in forfeited])
        if under_way:
            set_result(tx, under_way.game_id, result, ANY_VERSION)
        game_id = under_way.game_id if under_way else _add_game(editor, match, {"number": number, "result": result})
        match = editor.match(match_id)
        games = (replace(game, forfeits_match=True) if game.game_id == game_id else game for game in match.games)
        editor.put(as_entered(editor, replace(match, games=tuple(games))))
    return get_match(tx, match_id)


def call_time_on_stage(tx: Transaction, stage_id: int, **given: Unpack[StageTimeCall]) -> Page[MatchView]:
    """A game whose time has been called is left as it is."""
    chosen = [matches.c[name] == value for name, value in given.items() if name != "finish_round"]
    playing = store.load_matches(
        tx, matches.c.stage_id == stage_id, matches.c.status == MatchStatus.IN_PROGRESS, *chosen
    )
    unfinished = [game.game_id for match in playing for game in match.live_games if not game.side_results]
    with changing(tx, store.load_stage(tx, stage_id)[0]):
        for game in list(game_store.load_many(tx, unfinished)):
            if game.record.last_round is None:
                call_time(tx, game.id, max(1, len(game.record.rounds) + given.get("finish_round", True)), ANY_VERSION)
    return get_matches(tx, *(match.id for match in playing))


def _without_walkover(editor: MatchEditor, match: Match) -> Match:
    """If it is a walkover, the match as it would stand with everyone there, so that its real result can be entered."""
    if not is_walkover(editor.tournament, match):
        return match
    status = MatchStatus.IN_PROGRESS if match.begun else MatchStatus.READY
    games = tuple(replace(game, abandoned=False) for game in match.games)
    return replace(marked_present(match, match.playing_ids), games=games, verdict=replace(match.verdict, status=status))


def _add_game(editor: MatchEditor, match: Match, given: NewMatchGame) -> int:
    tx, tournament = editor.tx, editor.tournament
    number = _check_may_start(match, given["number"])
    check_open(tx, tournament.season_id)
    sides = match.playing_sides
    lineups = lineups_of(tx, sides)
    check_lineups(tx, tournament.mode, lineups)
    # A team's own retired players have been left out already.
    check_none_retired(tx, lineups)
    settings = tournament.stage(match.stage_id).settings
    rules, _, minutes = settings.terms_for(tournament.rules, match.stage_round, match.bracket)
    record = Game.start(
        tournament.mode,
        resolve_rules(rules, given.get("rules")),
        seats=seats_for(tournament.mode, lineups),
        first_dealer=given.get("first_dealer"),
    )
    with pointing_at("/result"):
        record = record.with_result(given.get("result"))
    game = StoredGame(
        record=record,
        lineups=lineups,
        season_id=tournament.season_id,
        ranked=tournament.ranked,
        tournament_id=tournament.id,
        match_id=match.id,
        clock_ends_at=now() + timedelta(minutes=minutes) if minutes else None,
        room_clock=tournament.stage(match.stage_id).clock,
    )
    (game_id,) = game_store.add(tx, [game])
    if tournament.tables or match.table:
        reseating.forget(tx, tournament.id, match)
    enter_game(editor, match, MatchGame(game_id, number, sides), game)
    return game_id


def _repeated(game: StoredGame, number: int, result: Result | None) -> StoredGame:
    with pointing_at("/result"):
        if result is None or game.record.with_result(result) == game.record:
            return game
    detail = f"Game {number} has started, without this result. Send it with PUT /v1/games/{game.id}/result."
    raise Conflict("game_differs", detail)


def _check_may_start(match: Match, number: int | None) -> int:
    """The number of the game that may start."""
    if match.status is MatchStatus.WAITING:
        raise Conflict("match_not_ready", "A side of this match is not yet known.")
    if match.status in (MatchStatus.FINISHED, MatchStatus.BYE):
        raise Conflict("match_finished", "This match is decided, and needs no more games.")
    if match.next_game_number is None:
        raise Conflict("game_in_progress", "Finish the game under way before starting the next.")
    if number not in (None, match.next_game_number):
        raise Conflict(
            "game_gap",
            f"The next game of this match is number {match.next_game_number}.",
            "/number",
            expected=match.next_game_number,
        )
    return match.next_game_number
