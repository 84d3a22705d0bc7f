"""The room at a glance: who is at each table, and who is next."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import func, select

from spades_api.access.service import issue_link
from spades_api.access.views import IssuedTokenView
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.problems import Conflict, NotFound
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches, reseatings
from spades_api.tournament_engine.state import Match, Tournament, TournamentStatus
from spades_api.tournament_engine.tables import being_played, up_next
from spades_api.tournaments.clocks import room_clock
from spades_api.tournaments.match_views import FloorView, ReseatingView, TableView, match_views
from spades_api.tournaments.matches import check_table_number
from spades_api.tournaments.signing_off import unsigned_matches
from spades_rules.formats.match import MatchStatus

MAX_TABLES: Final = 1024
_UP_NEXT_SHOWN: Final = 24
_UNSIGNED_SHOWN: Final = 256


def floor(tx: Transaction, tournament_id: int, only_table: int | None = None) -> FloorView:
    tournament = store.load_tournament(tx, tournament_id)
    here = [(matches.c.table == only_table) | (matches.c.former_table == only_table)] if only_table else []
    playing = store.load_matches(tx, being_played(tournament_id), *here)
    at_table = {match.table: match for match in playing if match.table}
    last_at = _last_at_each_table(tx, tournament_id, playing, only_table)
    next_ids = [] if only_table else up_next(tx, tournament, _UP_NEXT_SHOWN)
    waiting = store.load_matches(tx, matches.c.id.in_(next_ids)) if next_ids else []
    unsigned = [] if only_table else unsigned_matches(tx, tournament, _UNSIGNED_SHOWN)
    views = {view.id: view for view in match_views(tx, tournament, [*playing, *last_at.values(), *waiting, *unsigned])}
    reseated = _reseated(tx, tournament, only_table)
    clock = room_clock(tournament)
    latest_word = {one.table: one for one in reseated}

    def table(number: int) -> TableView:
        now, last = (views[held[number].id] if number in held else None for held in (at_table, last_at))
        return TableView(
            tournament_id, tournament.name, tournament.status, number, now, last, latest_word.get(number), clock
        )

    numbers = sorted({*range(1, (tournament.tables or 0) + 1), *at_table})
    shown = {at_table[number].id for number in at_table}
    return FloorView(
        tables=[table(number) for number in numbers if only_table in (None, number)],
        elsewhere=[views[match.id] for match in playing if match.id not in shown],
        up_next=[views[match_id] for match_id in next_ids],
        reseated=reseated,
        clock=clock,
        awaiting_sign_off=[views[match.id] for match in unsigned],
    )


def get_table(tx: Transaction, tournament_id: int, number: int) -> TableView:
    for table in floor(tx, tournament_id, number).tables if number <= MAX_TABLES else ():
        return table
    raise NotFound("table")


def issue_table_links(
    tx: Transaction, base_url: str, tournament_id: int, tables: Sequence[int] | None = None
) -> Page[IssuedTokenView]:
    """Without `tables`, one link for each of them."""
    tournament = store.load_tournament(tx, tournament_id)
    if tournament.status is TournamentStatus.FINISHED:
        raise Conflict("tournament_finished", "A table's link lasts until its tournament ends, and this one has.")
    numbers = sorted(set(tables or range(1, (tournament.tables or 1) + 1)))
    check_table_number(tournament, numbers[-1], "/tables")
    return Page(
        [
            issue_link(tx, base_url, f"Table {n}", Role.SCORING_LINK, tournament_id=tournament_id, table=n)
            for n in numbers
        ]
    )


def _last_at_each_table(
    tx: Transaction, tournament_id: int, playing: Sequence[Match], only_table: int | None
) -> dict[int, Match]:
    """A match that has been reopened stays in sight of its old table, which has to put it right."""
    here = matches.c.table == only_table if only_table else matches.c.table.is_not(None)
    finished = matches.c.tournament_id == tournament_id, matches.c.status == MatchStatus.FINISHED, here
    newest_games = select(func.max(matches.c.last_game_id)).where(*finished).group_by(matches.c.table).correlate(None)
    last = store.load_matches(tx, *finished, matches.c.last_game_id.in_(newest_games))
    reopened = {match.former_table: match for match in playing if match.former_table and not match.table}
    return {match.table or 0: match for match in last} | reopened


def _reseated(tx: Transaction, tournament: Tournament, only_table: int | None) -> list[ReseatingView]:
    if tournament.status is TournamentStatus.FINISHED:
        return []
    here = [reseatings.c.table == only_table] if only_table else []
    query = select(reseatings).where(reseatings.c.tournament_id == tournament.id, *here)
    rows = tx.execute(query.order_by(reseatings.c.id)).all()
    names = store.entry_names(tx, (entry_id for row in rows for side in row.sides for entry_id in side))
    return [
        ReseatingView(row.match_id, row.table, row.at, [" & ".join(map(names.__getitem__, s)) for s in row.sides if s])
        for row in rows
    ]
