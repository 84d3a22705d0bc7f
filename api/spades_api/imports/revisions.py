"""What a sheet changes in a game that the league has already."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from spades_api.games.stored import Lineup, StoredGame
from spades_api.imports.incoming import Incoming, SideKey, day_of, figures_of, side_key
from spades_rules import Game, Result
from spades_rules.rounds import Figures


class SideOutcome(NamedTuple):
    """`named_winner` is true only where the scores alone would not make this side the winner."""

    side: SideKey
    score: int | None
    forfeited: bool
    named_winner: bool


Outcome = tuple[SideOutcome, ...]


class Revision(Struct, frozen=True):
    """The game as the sheet would have it. It `overwrites` unless it only adds to what is stored."""

    game: StoredGame
    overwrites: bool


def revise(known: StoredGame, incoming: Incoming, zone: tzinfo, *, by_rounds: bool) -> Revision:
    given = incoming.given
    revision = (_with_rounds if by_rounds else _with_result)(known, incoming)
    game = revision.game
    if given.played_at and day_of(given.played_at, zone) != day_of(known.played_at, zone):
        game = replace(game, played_at=given.played_at)
    if given.ranked is not None:
        game = replace(game, ranked=given.ranked)
    overwrites = revision.overwrites or game != revision.game
    if known.external_id is None and known.match_id is None:
        game = replace(game, external_id=given.external_id)
    return Revision(game, overwrites)


def _with_result(known: StoredGame, incoming: Incoming) -> Revision:
    record, lineups = incoming.given.record, incoming.lineups
    if _ends_alike(known, record, lineups):
        return Revision(known, overwrites=False)
    theirs, ours = list(map(side_key, lineups)), list(map(side_key, known.lineups))
    if sorted(theirs) != sorted(ours) or record.rounds or record.result is None:
        return Revision(_replaced(known, record, lineups), overwrites=True)
    # The stored order of the sides stays, and with it any rounds.
    order, result = [theirs.index(side) for side in ours], record.result
    result = Result(
        final_scores=result.final_scores and [result.final_scores[side] for side in order],
        forfeited=result.forfeited and [order.index(side) for side in result.forfeited],
        winner=None if result.winner is None else order.index(result.winner),
    )
    return Revision(replace(known, record=known.record.with_result(result)), overwrites=True)


def _with_rounds(known: StoredGame, incoming: Incoming) -> Revision:
    stored, record, lineups = known.record, incoming.given.record, incoming.lineups
    same_seats = len(lineups) == len(known.lineups) and all(map(_same_seats, known.lineups, lineups))
    ours, theirs = figures_of(stored.rounds), figures_of(record.rounds)
    shared = min(len(ours), len(theirs))
    if same_seats and ours[:shared] == theirs[:shared]:
        if len(theirs) <= len(ours) and (record.result is None or record.result == stored.result):
            return Revision(known, overwrites=False)
        if not stored.finished:
            longer = _continued(stored, record)
            return Revision(replace(known, record=longer), overwrites=False)
    if not same_seats and ours and _ends_alike(known, record, lineups):
        return Revision(known, overwrites=False)
    if not incoming.given.own_rules and record.table.mode is stored.table.mode and record.rules != stored.rules:
        record = Game.start(record.table.mode, stored.rules, seats=record.table.seats, rounds=record.rounds)
    if same_seats:
        record, lineups = _with_what_a_sheet_lacks(record, stored, incoming.given.own_rules), known.lineups
    # Rounds that bear out the final scores add to the game, and take nothing from it.
    fills_in = not ours and _ends_alike(known, record, lineups)
    return Revision(_replaced(known, record, lineups), overwrites=not fills_in)


def _replaced(known: StoredGame, record: Game, lineups: Sequence[Lineup]) -> StoredGame:
    """A team's players who have retired since are left out of the sheet's side, but they did play this game."""
    played = {lineup.team_id: lineup.player_ids for lineup in known.lineups if lineup.team_id}

    def with_all_who_played(given: Lineup) -> Lineup:
        before = played.get(given.team_id or 0, ())
        return replace(given, player_ids=before) if not given.seats_known and {*given.player_ids} < {*before} else given

    return replace(known, record=record, lineups=tuple(map(with_all_who_played, lineups)))


def _continued(stored: Game, record: Game) -> Game:
    """The stored rounds stay as they are, since they may have cards or rulings."""
    new = [stored.as_entered(number, round_) for number, round_ in enumerate(record.rounds, 1)][len(stored.rounds) :]
    last_round = record.last_round or stored.last_round
    return replace(stored, rounds=(*stored.rounds, *new), bidding=None, last_round=last_round, result=record.result)


def _with_what_a_sheet_lacks(record: Game, stored: Game, exported: bool) -> Game:
    """A correction keeps the dealer, a time call, the rulings, and the cards of the rounds that it leaves alone."""
    rounds = list(record.rounds)
    for index, (new, old) in enumerate(zip(record.rounds, stored.rounds, strict=False)):
        rulings = new.rulings if exported else old.rulings
        rounds[index] = replace(old if figures_of([new]) == figures_of([old]) else new, rulings=rulings)
    return replace(record, table=stored.table, rounds=tuple(rounds), last_round=record.last_round or stored.last_round)


def _same_seats(known: Lineup, given: Lineup) -> bool:
    both_seated = known.seats_known and given.seats_known
    return side_key(known) == side_key(given) and not (both_seated and known.player_ids != given.player_ids)


def _outcome(record: Game, lineups: Sequence[Lineup]) -> Outcome:
    """How each side did, whatever order the sides are in."""
    result = record.result or Result()
    forfeited, winner = result.forfeited or (), result.winner
    scores: Figures = result.final_scores or (
        [None] * len(lineups) if forfeited else [side.score for side in replace(record).scoresheet.sides]
    )
    if winner is not None and replace(record, result=replace(result, winner=None)).scoresheet.winner == winner:
        winner = None
    sides = [SideOutcome(side_key(one), scores[at], at in forfeited, at == winner) for at, one in enumerate(lineups)]
    return tuple(sorted(sides, key=lambda one: one.side))


def _ends_alike(known: StoredGame, record: Game, lineups: Sequence[Lineup]) -> bool:
    finished = known.record.finished and (record.result is not None or record.finished)
    return finished and _outcome(known.record, known.lineups) == _outcome(record, lineups)
