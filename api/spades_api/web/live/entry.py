"""An entry's own page, and what other pages say of where an entry plays."""

from typing import Final

import msgspec
from sqlalchemy import select

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.players.pairs import includes
from spades_api.problems import NotFound
from spades_api.teams.models import teams
from spades_api.tournament_engine.models import entries, tournaments
from spades_api.tournament_engine.state import EntryStatus, Tournament, TournamentStatus
from spades_api.tournaments.clocks import room_clock
from spades_api.tournaments.now_views import EntryNowView
from spades_api.tournaments.outlook import entry_outlook, outlook_of
from spades_api.web.live.page import Values

_TOURNAMENTS_SHOWN: Final = 5


def entry_page(tx: Transaction, entry_id: int) -> Values:
    tournament, now = entry_outlook(tx, entry_id)
    for_script = msgspec.json.encode(now).decode()
    return {"tournament": tournament, "now": now, "room_clock": room_clock(tournament), "for_script": for_script}


def engagements(tx: Transaction, kind: Kind, subject_id: int) -> list[tuple[Tournament, EntryNowView]]:
    """The newest unfinished tournaments that a team is in, or that a player is in alone or with a team."""
    theirs = entries.c[kind.id_column] == subject_id
    if kind is Kind.PLAYERS:
        theirs |= entries.c.team_id.in_(select(teams.c.id).where(includes(teams, subject_id))) & ~entries.c.formed
    query = (
        select(entries.c.id, entries.c.tournament_id, tournaments.c.version)
        .join_from(entries, tournaments, tournaments.c.id == entries.c.tournament_id)
        .where(theirs, entries.c.status == EntryStatus.ACTIVE, tournaments.c.status != TournamentStatus.FINISHED)
        .order_by(tournaments.c.status != TournamentStatus.RUNNING, tournaments.c.id.desc())
    )
    found = []
    for row in tx.execute(query.limit(_TOURNAMENTS_SHOWN)).all():
        try:
            outlook = outlook_of(tx, row.tournament_id, row.version)
        except NotFound:
            continue
        if row.id in outlook.everyone.entries:
            found.append((outlook.tournament, outlook.everyone.answer_for(row.id)))
    return found
