"""The entries of the teams that a stage forms from a mixer's players.

Each player keeps their own entry, whose `team_entry_id` names their team's. A team that a correction breaks up keeps
its row, out of sight, since voided games name it and the correction may be taken back.
"""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import bindparam, select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.teams.models import teams
from spades_api.teams.of_pairs import teams_of_pairs
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.state import EntryStatus, Stage, Tournament
from spades_rules.formats.forming import Pair


def members(tx: Transaction, *tournament_ids: int) -> dict[int, list[int]]:
    """The players' entries, by their team's."""
    query = select(entries.c.id, entries.c.team_entry_id).where(entries.c.tournament_id.in_(tournament_ids))
    found = defaultdict(list)
    for row in tx.execute(query.where(entries.c.team_entry_id.is_not(None)).order_by(entries.c.seed)):
        found[row.team_entry_id].append(row.id)
    return dict(found)


def went_on_to(tx: Transaction, tournament: Tournament, stage: Stage) -> set[int]:
    """The entries of the stage before that have a place in this one, by themselves or in a team."""
    if stage.settings.form_teams:
        return {entry_id for pair in members(tx, tournament.id).values() for entry_id in pair}
    return set(store.load_field(tx, stage.id))


def enter_teams(tx: Transaction, tournament_id: int, pairs: Sequence[Pair]) -> list[int]:
    """Make these pairs of entries the tournament's teams, and return the teams' entries in the same order."""
    rows = {row.id: row for row in tx.execute(select(entries).where(entries.c.tournament_id == tournament_id))}
    before = {frozenset(pair): entry_id for entry_id, pair in members(tx, tournament_id).items()}
    new = [pair for pair in pairs if frozenset(pair) not in before]
    broken_up = set(before.values()) - {before.get(frozenset(pair)) for pair in pairs}
    gone = [(id_, {"team_id": rows[id_].team_id, "player_id": None}, None) for id_ in sorted(broken_up)]
    events.log_many(tx, "entry.removed", gone)
    entry_of = before | dict(zip(map(frozenset, new), _enter(tx, rows, new), strict=True))

    tx.execute(entries.update().where(entries.c.team_entry_id.in_(broken_up)).values(team_entry_id=None))
    joining = [{"entry": id_, "team_entry_id": entry_of[frozenset(pair)]} for pair in new for id_ in pair]
    tx.execute_many(entries.update().where(entries.c.id == bindparam("entry")), joining)
    return [entry_of[frozenset(pair)] for pair in pairs]


def lineup_of(players: Sequence[AnyRow]) -> list[int]:
    """A team's stand-ins, given its players' entries. Whoever was standing in for one of them goes on doing so."""
    has_stand_in = any(row.stand_in_id for row in players)
    return [row.stand_in_id or row.player_id for row in players] if has_stand_in else []


def _enter(tx: Transaction, rows: dict[int, AnyRow], pairs: Sequence[Pair]) -> list[int]:
    if not pairs:
        return []
    team_ids, added = teams_of_pairs(tx, [(rows[one].player_id, rows[other].player_id) for one, other in pairs])
    columns = {id_: _columns([rows[one] for one in pair]) for id_, pair in zip(team_ids, pairs, strict=True)}
    in_use = {row.team_entry_id for row in rows.values()}
    entry_of = {row.team_id: row.id for row in rows.values() if row.team_id in columns and row.id not in in_use}
    for team_id, entry_id in entry_of.items():
        tx.update(entries, entry_id, **columns[team_id])

    common = {"tournament_id": rows[pairs[0][0]].tournament_id, "player_id": None, "checked_in": True}
    seeded = enumerate((id_ for id_ in team_ids if id_ not in entry_of), max(row.seed for row in rows.values()) + 1)
    fresh = {id_: {**common, "team_id": id_, "seed": seed} for seed, id_ in seeded}
    ids = tx.insert_many(entries, [{**fresh[id_], **columns[id_], "formed": True} for id_ in fresh])
    entry_of |= dict(zip(fresh, ids, strict=True))
    brought = [{"team": id_, "brought_by": entry_of[id_]} for id_ in added]
    tx.execute_many(teams.update().where(teams.c.id == bindparam("team")), brought)
    facts = [(entry_of[id_], None, fresh.get(id_, {**common, "team_id": id_})) for id_ in team_ids]
    events.log_many(tx, "entry.created", facts)
    return [entry_of[id_] for id_ in team_ids]


def _columns(players: Sequence[AnyRow]) -> dict[str, object]:
    stand_in, partner = lineup_of(players) or (None, None)
    all_here = all(row.status == EntryStatus.ACTIVE for row in players)
    return {
        "status": EntryStatus.ACTIVE if all_here else EntryStatus.WITHDRAWN,
        "fixed_table": players[0].fixed_table or players[1].fixed_table,
        "stand_in_id": stand_in,
        "stand_in_partner_id": partner,
    }
