"""Who plays for each entry: its own players, or its stand-ins."""

from collections.abc import Collection, Sequence
from typing import Final

from sqlalchemy import ColumnElement, bindparam, or_, select

from spades_api.competitors import Kind, LineupChanged, Merging
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games.stored import Lineup
from spades_api.players.models import players
from spades_api.players.pairs import pair_of
from spades_api.problems import Conflict
from spades_api.teams.models import teams
from spades_api.teams.roster import playing_members
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries, tournaments
from spades_api.tournament_engine.state import EntryStatus, TournamentStatus
from spades_rules.formats.plan import EntryIds

_WHO: Final = (
    select(*entries.c["id", "team_id", "stand_in_id", "stand_in_partner_id", "formed"], store.ENTRY_NAME)
    .add_columns(entries.c.player_id.label("entrant_id"), teams.c.player_id, teams.c.partner_id)
    .select_from(store.NAMED_ENTRIES)
)
_WHO_IN_A_MATCH: Final = Prepared(_WHO.where(entries.c.id.in_(bindparam("ids", expanding=True))), lists=["ids"])


def stand_ins_of(entry: AnyRow) -> tuple[int, ...]:
    return tuple(filter(None, (entry.stand_in_id, entry.stand_in_partner_id)))


def lineups_of(tx: Transaction, sides: Sequence[EntryIds]) -> tuple[Lineup, ...]:
    """Players sit in the order listed, which is the order that every screen shows them in."""
    rows = {row.id: row for row in tx.rows(_WHO_IN_A_MATCH, ids=[entry_id for side in sides for entry_id in side])}
    with_members = [row.team_id for row in rows.values() if pair_of(row)]
    members = playing_members(tx, with_members) if with_members else {}
    lineups = []
    for side in sides:
        first = rows[side[0]]
        if first.team_id:
            playing = stand_ins_of(first) or members.get(first.team_id, ())
            lineups.append(Lineup(first.team_id, playing, seats_known=len(playing) == 2))
        else:
            lineups.append(Lineup(None, tuple(rows[id_].stand_in_id or rows[id_].entrant_id for id_ in side), True))
    return tuple(lineups)


def listed_lineups(tx: Transaction, entry_ids: Collection[int]) -> dict[int, Lineup]:
    """Who is down to play for each entry, including anyone who has retired since."""
    rows = tx.execute(_WHO.where(entries.c.id.in_(entry_ids))).all() if entry_ids else []
    return {row.id: Lineup(row.team_id, _listed_players(row), seats_known=False) for row in rows}


def _listed_players(row: AnyRow) -> tuple[int, ...]:
    return stand_ins_of(row) or pair_of(row) or tuple(filter(None, [row.entrant_id]))


def check_nobody_plays_twice(tx: Transaction, tournament_id: int, entry_ids: Sequence[int], pointer: str) -> None:
    """Refuse if someone who plays for one of these entries plays for another active one too."""
    active = entries.c.tournament_id == tournament_id, entries.c.status == EntryStatus.ACTIVE
    plays_for: dict[int, AnyRow] = {}
    changed = set(entry_ids)
    rows = tx.execute(_WHO.where(*active, store.NOT_BROKEN_UP).order_by(entries.c.seed)).all()
    # Once teams have been formed, nobody plays alone any more.
    for row in [row for row in rows if row.formed] or rows:
        for player_id in _listed_players(row):
            other = plays_for.setdefault(player_id, row)
            if other.id != row.id and changed & {row.id, other.id}:
                name = tx.get(players, player_id).name
                detail = f"{name} would play for both {other.name} and {row.name}. Withdraw one, or choose a stand-in."
                raise Conflict("already_entered", detail, pointer, names=[name, other.name, row.name])


def on_lineup_changed(tx: Transaction, message: LineupChanged) -> None:
    _check_entries_where(tx, entries.c.team_id == message.team_id)


def on_merging(tx: Transaction, message: Merging) -> None:
    own = [entries.c[message.kind.id_column]]
    if message.kind is Kind.PLAYERS:
        own += [entries.c.stand_in_id, entries.c.stand_in_partner_id, teams.c.player_id, teams.c.partner_id]
    _check_entries_where(tx, or_(*(column == message.kept_id for column in own)))


def _check_entries_where(tx: Transaction, changed: ColumnElement[bool]) -> None:
    query = select(entries.c.id, entries.c.tournament_id).select_from(
        entries.join(tournaments).outerjoin(teams, teams.c.id == entries.c.team_id)
    )
    for entry in tx.execute(query.where(changed, tournaments.c.status != TournamentStatus.FINISHED)).all():
        check_nobody_plays_twice(tx, entry.tournament_id, [entry.id], "")
