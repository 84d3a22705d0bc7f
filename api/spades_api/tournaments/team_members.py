"""Reading entries together with the names of their teams' players."""

from typing import Final

from sqlalchemy import select

from spades_api.db.transaction import AnyRow
from spades_api.players.models import players
from spades_api.teams.models import teams
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries

_member, _partner = players.alias("member"), players.alias("partner")
ENTRIES_WITH_MEMBERS: Final = (
    select(entries, store.ENTRY_NAME, _member.c.name.label("member"), _partner.c.name.label("partner"))
    .select_from(store.NAMED_ENTRIES)
    .outerjoin(_member, _member.c.id == teams.c.player_id)
    .outerjoin(_partner, _partner.c.id == teams.c.partner_id)
)


def member_names(row: AnyRow) -> list[str]:
    """A sign-up that is not in the league yet holds its players' names itself."""
    return row.held_player_names or [name for name in (row.member, row.partner) if name]
