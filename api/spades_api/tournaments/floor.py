"""The room at a glance: who is at each table, and who is next."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from sqlalchemy import func, select

from spades_api.access.service import issue_link
from spades_api.access.views import IssuedTokenView
from spades_api.actor import Role
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.problems import Conflict, NotFound
from spades_api.tournaments import store
from spades_api.tournaments.matches import check_table_number
from spades_api.tournaments.models import matches
from spades_api.tournaments.seating import at_the_tables, up_next
from spades_api.tournaments.state import TournamentStatus
from spades_api.tournaments.views import MatchView, match_views
from spades_rules.formats.match import MatchStatus

MAX_TABLES: Final = 1024
_UP_NEXT_SHOWN: Final = 24


class TableView(Struct, frozen=True):
    """`match` is the one to play here now, if any. `last_match` is the latest to have finished here."""

    tournament_id: int
    tournament_name: str
    number: int
    match: MatchView | None
    last_match: MatchView | None


class FloorView(Struct, frozen=True):
    """`elsewhere` are matches in progress at no table. `up_next` are the first of the ready ones that have none."""

    tables: Sequence[TableView]
    elsewhere: Sequence[MatchView]
    up_next: Sequence[MatchView]


def floor(tx: Transaction, tournament_id: int, only_table: int | None = None) -> FloorView:
    tournament = store.load_tournament(tx, tournament_id)
    here = [matches.c.table == only_table] if only_table else []
    finished = matches.c.tournament_id == tournament_id, matches.c.status == MatchStatus.FINISHED, *here
    newest_games = select(func.max(matches.c.last_game_id)).where(*finished, matches.c.table.is_not(None))
    first_ready = select(matches.c.id).where(*up_next(tournament_id)).order_by(matches.c.id).limit(_UP_NEXT_SHOWN)
    current, last, waiting = (
        match_views(tx, tournament, store.load_matches(tx, *conditions)) if conditions else []
        for conditions in (
            [at_the_tables(tournament_id), *here],
            [*finished, matches.c.last_game_id.in_(newest_games.group_by(matches.c.table).correlate(None))],
            [] if only_table else [matches.c.id.in_(first_ready)],
        )
    )
    # If a correction reopens a match whose table has moved on, the earlier one is to be put right first.
    current_at, last_at = {match.table: match for match in reversed(current)}, {match.table: match for match in last}
    numbers = [number for number in range(1, (tournament.tables or 0) + 1) if only_table in (None, number)]
    tables = [TableView(tournament_id, tournament.name, n, current_at.get(n), last_at.get(n)) for n in numbers]
    shown = {table.match.id for table in tables if table.match}
    return FloorView(tables, [match for match in current if match.id not in shown], waiting)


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
