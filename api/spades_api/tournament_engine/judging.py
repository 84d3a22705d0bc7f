"""What one stored match amounts to: its verdict, and its part in the stage's totals."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import takewhile
from typing import Final

from msgspec.structs import replace

from spades_api.competitors import Kind
from spades_api.games.stored import StoredGame
from spades_api.standings.ledger import Ledger
from spades_api.tournament_engine.state import UNFINISHED, Match, MatchGame, Member, Slot, Tournament
from spades_rules.formats.kind import FormatKind
from spades_rules.formats.match import (
    Contender,
    MatchStatus,
    PlayedGame,
    Verdict,
    deciding_game,
    settle,
    while_unsigned,
)
from spades_rules.formats.plan import Bracket
from spades_rules.standings.conduct import Conduct
from spades_rules.standings.records import side_results

UNJUDGED: Final = Verdict(MatchStatus.WAITING, {}, ())


def judge(tournament: Tournament, match: Match, field: Mapping[int, Member]) -> Match:
    """The match with the verdict that its games give, and with no table if it needs none."""
    match = _without_surplus(tournament, match)
    verdict = _verdict(tournament, match, field)
    if match.sign_off:
        sign_off = None
        if verdict.status is MatchStatus.FINISHED and match.begun:
            verdict, sign_off = while_unsigned(verdict, match.verdict, sum(bool(s.entry_ids) for s in match.slots))
        match = replace(match, sign_off=sign_off)
    if not match.begun and verdict.status is not MatchStatus.READY:
        return replace(match, verdict=verdict, table=None, former_table=None, called_at=None)
    if verdict.status is MatchStatus.IN_PROGRESS:
        return replace(match, verdict=verdict)
    # A finished match is shown at the table where it was played.
    table = match.table or (match.former_table if match.begun else None)
    return replace(match, verdict=verdict, table=table, former_table=None)


def as_ready(tournament: Tournament, match: Match, field: Mapping[int, Member]) -> Match | None:
    """A quick way to judge a match that has no game and whose entries are all here. A draw makes thousands of them."""
    if match.games or match.sign_off:
        return None
    for slot in match.slots:
        if slot.absent or not slot.entry_ids:
            return None
        for entry_id in slot.entry_ids:
            if not field[entry_id].active:
                return None
    verdict = _before_play(len(match.slots), tournament.solo, match.advancing)
    return replace(match, verdict=verdict, former_table=None) if verdict.status is MatchStatus.READY else None


@cache
def _before_play(sides: int, solo: bool, advancing: int) -> Verdict:
    return settle([Contender((side,)) for side in range(sides)], solo=solo, advancing=advancing)


def is_walkover(tournament: Tournament, match: Match) -> bool:
    """Whether it is over only because a side has left."""
    if match.status in UNFINISHED or not any(slot.absent for slot in match.slots):
        return False
    return _needs_a_game(tournament, match)


def is_reopened(tournament: Tournament, before: Match, after: Match) -> bool:
    """Whether games that were played decided it, and no longer do."""
    if before.status is not MatchStatus.FINISHED or any(game.abandoned for game in before.live_games):
        return False
    return _needs_a_game(tournament, after) and not _needs_a_game(tournament, before)


def _needs_a_game(tournament: Tournament, match: Match) -> bool:
    """If nobody had left."""
    all_present = replace(match, slots=tuple(replace(slot, absent=False) for slot in match.slots))
    return _verdict(tournament, all_present, None).status in (MatchStatus.READY, MatchStatus.IN_PROGRESS)


def marked_absent(match: Match, entry_ids: Container[int], since: int) -> Match:
    def marked(slot: Slot) -> Slot:
        leaves = not slot.absent and any(entry_id in entry_ids for entry_id in slot.entry_ids or ())
        return replace(slot, absent=True, absent_since=since) if leaves else slot

    return replace(match, slots=tuple(map(marked, match.slots)))


def marked_present(match: Match, entry_ids: Container[int]) -> Match:
    """A side is back only when all its entries are."""
    if not any(slot.absent for slot in match.slots):
        return match

    def marked(slot: Slot) -> Slot:
        is_back = slot.absent and all(entry_id in entry_ids for entry_id in slot.entry_ids or ())
        return replace(slot, absent=False, absent_since=0) if is_back else slot

    return replace(match, slots=tuple(map(marked, match.slots)))


def refilled(match: Match, slots: Sequence[Slot], kind: FormatKind) -> Match:
    """The match with these sides. Any games that other sides have played in it are void."""
    if [slot.entry_ids for slot in slots] == [slot.entry_ids for slot in match.slots]:
        return replace(match, slots=tuple(slots))
    # The same sides in another order have played the same game. Several sides may be empty, so each is paired off.
    order_matters = kind.unbeaten_sits_first and match.bracket in (Bracket.FINAL, Bracket.RESET)
    if match.begun and same_sides(match.slots, slots) and not order_matters:
        sources = defaultdict(list)
        for slot in slots:
            sources[slot.entry_ids].append(slot.source)
        kept = [replace(slot, source=sources[slot.entry_ids].pop(0)) for slot in match.slots]
        return replace(match, slots=tuple(kept))
    games = tuple(
        MatchGame(game.game_id, game.number, game.sides, void=True, unsigned=unsigned_once_void(match, game))
        for game in match.games
    )
    return replace(match, slots=tuple(slots), games=games, table=match.table if match.holds_table else None)


def unsigned_once_void(match: Match, game: MatchGame) -> bool:
    return game.unsigned if game.void else match.sign_off is not None


def same_sides(one: Sequence[Slot], other: Sequence[Slot]) -> bool:
    """In any order."""
    return sorted(str(slot.entry_ids) for slot in one) == sorted(str(slot.entry_ids) for slot in other)


def with_outcome(held: MatchGame, game: StoredGame) -> MatchGame:
    """A surplus game keeps its results, since it may be needed again."""
    has_results = game.record.finished and (held.surplus or not game.voided)
    return replace(held, void=game.voided, side_results=tuple(side_results(game.record)) if has_results else None)


def games_won(match: Match) -> list[int]:
    """By side."""
    played = _played(match, match.live_games)
    return [sum(side in game and game[side].place == 1 for game in played) for side in range(len(match.slots))]


def count_match(ledger: Ledger, tournament: Tournament, match: Match, sign: int = 1) -> None:
    """A stage's table counts matches, not games. A bye that counts is a win with no score."""
    if not match.verdict.side_results:
        return
    meetings = [match.verdict.side_results]
    if match.status is MatchStatus.BYE:
        # Two solo players who are left at a table have a bye each, and have not met.
        counts = tournament.stage(match.stage_id).kind.bye_is_a_win
        meetings = [{side: result} for side, result in meetings[0].items() if counts and not result.forfeited]
    for results in meetings:
        counted = [side for side in results if not match.slots[side].cleared_by]
        participants = [(id_, side, Conduct()) for side in counted for id_ in match.slots[side].entry_ids or ()]
        ledger.count(Kind.ENTRIES, match.stage_id, tournament.mode, participants, results, sign)


def _without_surplus(tournament: Tournament, match: Match) -> Match:
    """Void the games after the one that decides the match, and bring them back if it no longer does."""
    if len(match.games) < 2:
        return match
    candidates = sorted((game for game in match.games if game.surplus or not game.void), key=lambda game: game.number)
    finished = _finished(candidates)
    count = deciding_game(_played(match, finished), tournament.length_of(match), _conceded_in(finished))

    def judged(game: MatchGame) -> MatchGame:
        surplus = count is not None and game.number > finished[count - 1].number
        return replace(game, void=surplus, surplus=surplus) if game in candidates else game

    return replace(match, games=tuple(map(judged, match.games)))


def _verdict(tournament: Tournament, match: Match, field: Mapping[int, Member] | None) -> Verdict:
    """The field's seeds only order those who share a place."""
    live = match.live_games
    finished = _finished(live)
    contenders = [
        Contender(slot.entry_ids, slot.absent, field[slot.entry_ids[0]].seed if field and slot.entry_ids else 0)
        for slot in match.slots
    ]
    return settle(
        contenders,
        _played(match, finished),
        length=tournament.length_of(match),
        solo=tournament.solo,
        advancing=match.advancing,
        begun=bool(live),
        conceded_in=_conceded_in(finished),
    )


def _finished(in_order: Sequence[MatchGame]) -> list[MatchGame]:
    """A game that has been reopened holds up those after it, since it may yet change which of them are needed."""
    return list(takewhile(lambda game: game.side_results, in_order))


def _played(match: Match, games: Sequence[MatchGame]) -> list[PlayedGame]:
    side_of = {slot.entry_ids: side for side, slot in enumerate(match.slots)}
    return [
        {side_of[entry_ids]: result for entry_ids, result in zip(game.sides, game.side_results, strict=True)}
        for game in games
        if game.side_results
    ]


def _conceded_in(finished: Sequence[MatchGame]) -> int | None:
    return next((count for count, game in enumerate(finished, 1) if game.forfeits_match), None)
