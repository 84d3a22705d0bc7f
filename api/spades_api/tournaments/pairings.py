"""Pairing a Swiss stage, a stage round at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import Final

from sqlalchemy import ColumnElement, select

from spades_api.bounds import MAX_STAGE_ROUND
from spades_api.db.paging import Window, page_by
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.ranking import group_tables
from spades_api.tournament_engine.state import Match, Stage, StageStatus, Tournament
from spades_api.tournaments.clocks import stop_if_run_out
from spades_api.tournaments.match_views import PairingsView, match_views
from spades_api.tournaments.stages import check_takes_matches, prepared
from spades_rules.formats import swiss
from spades_rules.formats.kind import Matchmaking
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.shape import LARGEST_DRAWN_ROUND

_FIRST_PAGE: Final = Window(LARGEST_DRAWN_ROUND)


def pair_stage_round(tx: Transaction, stage_id: int, stage_round: int) -> tuple[PairingsView, bool]:
    """The pairings, and whether they are new."""
    tournament, stage, pairing = prepared(tx, stage_id, partial(_pairing, tx, stage_round))
    if pairing is None:
        return get_pairings(tx, stage_id, stage_round), False
    events.log(tx, "stage.paired", stage_id, after={"stage_round": stage_round, "rematches": pairing.rematches})
    stop_if_run_out(tx, stage)
    with changing(tx, tournament) as editor:
        added = editor.add(stage, pairing.matches)
    views = match_views(tx, tournament, [editor.match(match.id) for match in added])
    return PairingsView(stage_round, pairing.rematches, views), True


def get_pairings(tx: Transaction, stage_id: int, stage_round: int, window: Window = _FIRST_PAGE) -> PairingsView:
    tournament, _ = store.load_stage(tx, stage_id)
    stage_round = min(stage_round, MAX_STAGE_ROUND + 1)
    in_round = select(*store.MATCH_COLUMNS).where(matches.c.stage_id == stage_id, matches.c.stage_round == stage_round)
    page = page_by(tx, in_round, matches.c.id, window)
    views = match_views(tx, tournament, list(map(store.match_of, page.items)))
    return PairingsView(stage_round, _rematches(tx, stage_id, stage_round), views, page.next_cursor)


def _rematches(tx: Transaction, stage_id: int, stage_round: int) -> int:
    """In the whole stage round, whichever page is shown."""
    seating = select(matches.c.slots).where(matches.c.stage_id == stage_id)

    def pairs(rounds: ColumnElement[bool]) -> Iterator[tuple[int, int]]:
        for slots in tx.execute(seating.where(rounds)).scalars():
            yield from combinations(sorted([id_ for slot in slots for id_ in slot.entry_ids or ()]), 2)

    meeting = Counter(pairs(matches.c.stage_round == stage_round))
    return sum(meeting.pop(pair, 0) for pair in pairs(matches.c.stage_round < stage_round)) if meeting else 0


def pairings_of(tx: Transaction, match_id: int, *_others: int) -> PairingsView:
    match = tx.get(matches, match_id)
    return get_pairings(tx, match.stage_id, match.stage_round)


def unpair_stage_round(tx: Transaction, stage_id: int, stage_round: int) -> None:
    tournament, stage = store.load_stage(tx, stage_id)
    _check_swiss(tournament, stage)
    with changing(tx, tournament) as editor:
        paired = [match for match in editor.matches_of(stage) if match.stage_round >= stage_round]
        if any(match.begun or match.stage_round > stage_round for match in paired):
            raise Conflict(
                "games_begun",
                "Only the latest stage round can be unpaired, and only before it begins.",
                noun="stage round",
            )
        editor.drop(paired)
        events.log(tx, "stage.unpaired", stage_id, before={"stage_round": stage_round})


def _check_swiss(tournament: Tournament, stage: Stage) -> None:
    if stage.kind.matchmaking is not Matchmaking.PAIRED:
        raise Conflict(
            "not_swiss", f"A {stage.format} stage is not paired a stage round at a time.", format=stage.format
        )
    check_takes_matches(tournament, stage)


def _pairing(tx: Transaction, stage_round: int, tournament: Tournament, stage: Stage) -> swiss.Pairing | None:
    """None if the stage round has been paired already."""
    paired = store.last_stage_round(tx, stage.id)
    if stage_round <= paired and stage.kind.matchmaking is Matchmaking.PAIRED:
        return None
    _check_swiss(tournament, stage)
    if store.has_unfinished_matches(tx, stage.id):
        raise Conflict("results_missing", "Some matches have no result yet. Finish or forfeit them first.")
    if store.has_unsigned_results(tx, tournament, stage.id):
        raise Conflict("results_unsigned", "Some results have not been signed off. Sign them off, or correct them.")
    if stage.status is StageStatus.FINISHED:
        raise Conflict("stage_closed", f"This stage has finished, after {paired} stage rounds.")
    if stage_round != paired + 1:
        raise Conflict(
            "stage_round_gap", f"The next stage round is number {paired + 1}.", "/stage_round", expected=paired + 1
        )

    field, played = store.load_field(tx, stage.id), store.load_matches(tx, matches.c.stage_id == stage.id)
    opponents = _opponents(played)
    byes = Counter(entry_id for match in played if match.status is MatchStatus.BYE for entry_id in match.entry_ids)
    records = [
        swiss.Record(one.id, one.points, tuple(opponents[one.id]), byes[one.id])
        for one in (row.competitor for row in group_tables(tx, stage, field)[None])
        if field[one.id].active
    ]
    return swiss.pair(records, stage_round, solo=tournament.solo, threes=stage.settings.tables_of_three)


def _opponents(among: Sequence[Match]) -> dict[int, list[int]]:
    opponents = defaultdict(list)
    for match in among:
        for one, other in permutations(match.entry_ids, 2):
            opponents[one].append(other)
    return opponents
