"""What the admin sees and decides about each league: its size, its caps, and its place on the home page."""

from collections.abc import Mapping
from typing import Unpack

from sqlalchemy import select

from spades_api.bounds import LEAGUE_CAPS
from spades_api.db.caps import size_of
from spades_api.db.paging import AnySelect, Page, Window, page_by
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.events.models import events as log
from spades_api.leagues.inputs import HostingChanges
from spades_api.leagues.models import leagues
from spades_api.leagues.views import HostedLeagueView


def list_hosted(tx: Transaction, caps: Mapping[str, int], window: Window) -> Page[HostedLeagueView]:
    page = page_by(tx, _with_sizes().where(leagues.c.deleted_at.is_(None)), leagues.c.id, window)
    return Page([_view(row, caps) for row in page.items], page.next_cursor)


def get_hosting(tx: Transaction, caps: Mapping[str, int]) -> HostedLeagueView:
    tx.get(leagues, tx.league_id)
    return _view(tx.execute(_with_sizes().where(leagues.c.id == tx.league_id)).one(), caps)


def change_hosting(tx: Transaction, caps: Mapping[str, int], **changes: Unpack[HostingChanges]) -> HostedLeagueView:
    tx.waive_caps()
    row = tx.get(leagues, tx.league_id)
    tx.update(leagues, row.id, **changes)
    events.log_edit(tx, "league.hosting_changed", row, changes)
    return get_hosting(tx, caps)


def _with_sizes() -> AnySelect:
    by_the_host = log.c.kind.in_(["league.hosting_changed", "league.restored_from_backup"])
    newest = select(log.c.at).where(log.c.league_id == leagues.c.id, ~by_the_host).order_by(log.c.seq.desc()).limit(1)
    sizes = (size_of(name, leagues.c.id).label(name) for name in LEAGUE_CAPS)
    return select(leagues, newest.scalar_subquery().label("last_activity_at"), *sizes)


def _view(row: AnyRow, caps: Mapping[str, int]) -> HostedLeagueView:
    return HostedLeagueView(
        id=row.id,
        name=row.name,
        public=row.public,
        signed_up=row.founder_token_id is not None,
        listed=row.listed,
        capped=row.capped,
        sizes={name: row._mapping[name] for name in LEAGUE_CAPS},
        caps=dict(caps) if row.capped else {},
        created_at=row.created_at,
        last_activity_at=row.last_activity_at or row.created_at,
    )
