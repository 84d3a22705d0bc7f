"""What one stored match amounts to: its verdict, and its part in the stage's totals."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from spades_api.competitors import Kind
from spades_api.standings.ledger import Ledger
from spades_api.tournaments.state import UNFINISHED, Match, Slot, Tournament
from spades_api.tournaments.store import Member
from spades_rules.formats.match import Contender, MatchStatus, Verdict, settle
from spades_rules.formats.plan import Format
from spades_rules.standings.conduct import Conduct

UNJUDGED: Final = Verdict(MatchStatus.WAITING, {}, ())


def judge(tournament: Tournament, match: Match, field: Mapping[int, Member]) -> Match:
    """An entry that has left is marked absent from a match still to be played, and the walkover then stands."""
    verdict = _verdict(tournament, match, field)
    if verdict.status in UNFINISHED:
        gone = {id_ for id_ in match.entry_ids if not field[id_].active}
        if gone:
            slots = [replace(slot, absent=True) if gone & set(slot.entry_ids or ()) else slot for slot in match.slots]
            match = replace(match, slots=tuple(slots))
            verdict = _verdict(tournament, match, field)
    needs_table = match.begun or verdict.status is MatchStatus.READY
    return replace(match, verdict=verdict, table=match.table if needs_table else None)


def refilled(match: Match, slots: Sequence[Slot], format_: Format) -> Match:
    sides = [slot.entry_ids for slot in match.slots]
    if [slot.entry_ids for slot in slots] == sides:
        return replace(match, slots=tuple(slots))
    # The same sides in another order have played the same game, except where the first is the unbeaten one.
    by_side = {slot.entry_ids: slot for slot in slots}
    if match.begun and by_side.keys() == set(sides) and format_ is not Format.DOUBLE_ELIMINATION:
        kept = [
            replace(slot, source=by_side[slot.entry_ids].source) if slot.entry_ids else slot for slot in match.slots
        ]
        return replace(match, slots=tuple(kept))
    games = tuple(replace(game, void=True, side_results=None) for game in match.games)
    return replace(match, slots=tuple(slots), games=games, table=None)


def count_match(ledger: Ledger, tournament: Tournament, match: Match, sign: int = 1) -> None:
    """A stage's table counts matches, not games. A bye counts only in Swiss, as a win with no score."""
    side_results = dict(match.verdict.side_results)
    if match.status is MatchStatus.BYE:
        is_swiss = tournament.stage(match.stage_id).format is Format.SWISS
        side_results = {side: result for side, result in side_results.items() if is_swiss and not result.forfeited}
    participants = [(id_, side, Conduct()) for side in side_results for id_ in match.slots[side].entry_ids or ()]
    ledger.count(Kind.ENTRIES, match.stage_id, tournament.mode, participants, side_results, sign)


def _verdict(tournament: Tournament, match: Match, field: Mapping[int, Member]) -> Verdict:
    side_of = {slot.entry_ids: side for side, slot in enumerate(match.slots)}
    live = match.live_games
    played = [
        {side_of[entry_ids]: result for entry_ids, result in zip(game.sides, game.side_results, strict=True)}
        for game in live
        if game.side_results
    ]
    contenders = [
        Contender(slot.entry_ids, slot.absent, field[slot.entry_ids[0]].seed if slot.entry_ids else 0)
        for slot in match.slots
    ]
    length = tournament.stage(match.stage_id).settings.length_for(match.stage_round, match.bracket)
    return settle(contenders, played, length=length, solo=tournament.solo, advancing=match.advancing, begun=bool(live))
