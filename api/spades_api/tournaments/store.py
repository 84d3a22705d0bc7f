"""Reading and writing tournaments and their matches."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Table, bindparam, func, select

from spades_api.db.paging import in_batches, view_of
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.players.models import players
from spades_api.problems import NotFound
from spades_api.teams.models import teams
from spades_api.tournaments.models import entries, match_entries, matches, stage_entries, stages, tournaments
from spades_api.tournaments.state import EntryStatus, Match, Stage, StageStatus, Tournament
from spades_rules.formats.plan import Bracket

ENTRY_NAME: Final = func.coalesce(teams.c.name, players.c.name).label("name")
NAMED_ENTRIES: Final = entries.outerjoin(teams).outerjoin(players, players.c.id == entries.c.player_id)
MATCH_COLUMNS: Final = matches.c[Match.__struct_fields__]

_STAGES: Final = (
    select(stages)
    .where(stages.c.tournament_id.in_(bindparam("tournament_ids", expanding=True)))
    .order_by(stages.c.position)
)
_FIELD: Final = (
    select(entries.c.id, stage_entries.c.seed, stage_entries.c.group, stage_entries.c.passed_over)
    .add_columns(entries.c.status == EntryStatus.ACTIVE, ENTRY_NAME)
    .select_from(stage_entries.join(NAMED_ENTRIES, entries.c.id == stage_entries.c.entry_id))
    .where(stage_entries.c.stage_id == bindparam("stage_id"))
    .order_by(stage_entries.c.seed)
)
_MATCH: Final = select(*MATCH_COLUMNS, matches.c.tournament_id).where(
    matches.c.id == bindparam("match_id"), matches.c.league_id == bindparam("league")
)
NAMES: Final = select(entries.c.id, ENTRY_NAME).select_from(NAMED_ENTRIES)
_NAMES_OF: Final = NAMES.where(entries.c.id.in_(bindparam("entry_ids", expanding=True)))
_REWRITE_MATCH: Final = matches.update().where(matches.c.id == bindparam("match_id"))
_UNINDEX_MATCH: Final = match_entries.delete().where(match_entries.c.match_id == bindparam("match_id"))


class Member(Struct, frozen=True):
    """An entry in a stage."""

    entry_id: int
    seed: int
    group: int | None
    passed_over: bool
    active: bool
    name: str


def load_tournament(tx: Transaction, tournament_id: int) -> Tournament:
    return with_stages(tx, [tx.get(tournaments, tournament_id)])[0]


def tournament_of(tx: Transaction, table: Table, row_id: int) -> Tournament:
    """The tournament that a stage, an entry or a match belongs to."""
    return load_tournament(tx, tx.get(table, row_id).tournament_id)


def load_stage(tx: Transaction, stage_id: int) -> tuple[Tournament, Stage]:
    tournament = tournament_of(tx, stages, stage_id)
    return tournament, tournament.stage(stage_id)


def with_stages(tx: Transaction, rows: Sequence[AnyRow]) -> list[Tournament]:
    loaded = {row.id: view_of(row, Tournament) for row in rows}
    for row in tx.execute(_STAGES, tournament_ids=list(loaded)):
        settings, status = row.settings_as_drawn or row.settings, StageStatus(row.status)
        stage = Stage(row.id, row.position, settings, status, row.closed, row.by_lot, row.seed, row.tie_order)
        loaded[row.tournament_id].stages.append(stage)
    return list(loaded.values())


def touch(tx: Transaction, tournament_id: int, **changes: Any) -> None:
    """Every change to a tournament, its entries, stages or matches moves the one version that tags them all."""
    tx.update(tournaments, tournament_id, **changes)


def load_field(tx: Transaction, stage_id: int) -> dict[int, Member]:
    """A stage's entries by id, best seed first."""
    return {row[0]: Member(*row) for row in tx.execute(_FIELD, stage_id=stage_id).all()}


def set_field(tx: Transaction, stage_id: int, seeded: Sequence[int], group_of: dict[int, int | None]) -> None:
    """Make `seeded` the stage's entries. Any that it had already keep their `passed_over`."""
    passed_over = {member.entry_id for member in load_field(tx, stage_id).values() if member.passed_over}
    tx.execute(stage_entries.delete().where(stage_entries.c.stage_id == stage_id))
    rows = [
        {
            "stage_id": stage_id,
            "entry_id": id_,
            "seed": seed,
            "group": group_of.get(id_),
            "passed_over": id_ in passed_over,
        }
        for seed, id_ in enumerate(seeded, 1)
    ]
    tx.execute_many(stage_entries.insert(), rows)


def entry_names(tx: Transaction, entry_ids: Iterable[int]) -> dict[int, str]:
    batches = in_batches(list(set(entry_ids)), 4 * 1024)
    return {id_: name for batch in batches for id_, name in tx.execute(_NAMES_OF, entry_ids=batch).all()}


def final_rounds(tx: Transaction, stage_ids: set[int]) -> dict[int, int]:
    """The stage round of each of these stages' final."""
    query = select(matches.c.stage_id, matches.c.stage_round).where(matches.c.bracket == Bracket.FINAL)
    return tx.lookup(query.where(matches.c.stage_id.in_(stage_ids))) if stage_ids else {}


def match_of(row: AnyRow) -> Match:
    """From a row that begins with `MATCH_COLUMNS`."""
    values = dict(zip(Match.__struct_fields__, row, strict=False))
    values["bracket"] = values["bracket"] and Bracket(values["bracket"])
    return Match(**values)


def load_match(tx: Transaction, match_id: int) -> tuple[Match, int]:
    """A match, and its tournament's id."""
    row = tx.execute(_MATCH, match_id=match_id, league=tx.league_id).first()
    if row is None:
        raise NotFound("match")
    return match_of(row), row[-1]


def load_matches(tx: Transaction, *conditions: ColumnElement[bool]) -> list[Match]:
    """In playing order."""
    return list(map(match_of, tx.execute(select(*MATCH_COLUMNS).where(*conditions).order_by(matches.c.id)).all()))


def involves(entry_id: int) -> ColumnElement[bool]:
    return matches.c.id.in_(select(match_entries.c.match_id).where(match_entries.c.entry_id == entry_id))


def insert_matches(tx: Transaction, tournament_id: int, new: Sequence[Match]) -> list[int]:
    ids = tx.insert_many(matches, [{**_columns(match), "tournament_id": tournament_id} for match in new])
    _index(tx, zip(ids, new, strict=True))
    return ids


def rewrite_matches(tx: Transaction, changes: Sequence[tuple[Match, Match]]) -> None:
    tx.execute_many(_REWRITE_MATCH, [{**_columns(after), "match_id": after.id} for _, after in changes])
    refilled = [after for before, after in changes if before.entry_ids != after.entry_ids]
    tx.execute_many(_UNINDEX_MATCH, [{"match_id": match.id} for match in refilled])
    _index(tx, ((match.id, match) for match in refilled))


def _columns(match: Match) -> dict[str, Any]:
    columns = asdict(match) | {"status": match.status, "last_game_id": match.games[-1].game_id if match.games else None}
    del columns["id"]
    return columns


def _index(tx: Transaction, indexed: Iterable[tuple[int, Match]]) -> None:
    rows = [{"match_id": id_, "entry_id": entry_id} for id_, match in indexed for entry_id in match.entry_ids]
    tx.execute_many(match_entries.insert(), rows)
