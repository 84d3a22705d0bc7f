"""Reading and writing tournaments and their matches."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import BindParameter, ColumnElement, Table, bindparam, func, select

from spades_api.db.paging import in_batches, view_of
from spades_api.db.prepared import Prepared
from spades_api.db.sequences import reserve_ids
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games import store as game_store
from spades_api.games.models import games
from spades_api.players.models import players
from spades_api.problems import NotFound
from spades_api.teams.models import teams
from spades_api.tournament_engine.models import entries, match_entries, matches, stage_entries, stages, tournaments
from spades_api.tournament_engine.state import UNFINISHED, EntryStatus, Match, Member, Stage, StageStatus, Tournament
from spades_rules.formats.match import MatchStatus, SignOff
from spades_rules.formats.plan import Bracket

ENTRY_NAME: Final = func.coalesce(teams.c.name, players.c.name, entries.c.held_name).label("name")
NAMED_ENTRIES: Final = entries.outerjoin(teams).outerjoin(players, players.c.id == entries.c.player_id)
IN_FIELD: Final = (entries.c.status != EntryStatus.WAITING) & entries.c.held_name.is_(None) & ~entries.c.formed
"""Leaves out those who wait for a place, sign-ups that withdrew before the start, and teams that a stage formed."""
_member: Final = entries.alias("of_team")
NOT_BROKEN_UP: Final = ~entries.c.formed | select(_member.c.id).where(_member.c.team_entry_id == entries.c.id).exists()
"""Leaves out the formed teams that a correction has broken up."""
_NEEDS_CHECK_IN: Final = select(tournaments.c.check_in).where(tournaments.c.id == entries.c.tournament_id)
IN_DRAW: Final = (entries.c.status == EntryStatus.ACTIVE) & (entries.c.checked_in | ~_NEEDS_CHECK_IN.scalar_subquery())
MATCH_COLUMNS: Final = matches.c[Match.__struct_fields__]
_STORED: Final[Mapping[str, Callable[[Match], Any]]] = {
    **{name: attrgetter(name) for name in (*Match.__struct_fields__, "status") if name != "id"},
    "last_game_id": lambda match: match.games[-1].game_id if match.games else None,
}
"""How each of a match's columns is read from it."""

_STAGE_COLUMNS: Final = (
    *(column.label(f"stage_{column.name}") for column in stages.c["id", "status"]),
    *stages.c["position", "settings", "settings_as_drawn", "closed", "by_lot", "seed", "tie_order", "clock"],
)
_OWN_STAGES: Final = stages.c.tournament_id == tournaments.c.id
_STAGES: Final = (
    select(stages.c.tournament_id, *_STAGE_COLUMNS)
    .where(stages.c.tournament_id.in_(bindparam("tournament_ids", expanding=True)))
    .order_by(stages.c.position)
)
_MEMBERS: Final = (
    select(entries.c.id, stage_entries.c.seed, stage_entries.c.group, stage_entries.c.passed_over)
    .add_columns(stage_entries.c.arrived_in, entries.c.status, entries.c.buy_backs, ENTRY_NAME)
    .select_from(stage_entries.join(NAMED_ENTRIES, entries.c.id == stage_entries.c.entry_id))
    .where(stage_entries.c.stage_id == bindparam("stage_id"))
    .order_by(stage_entries.c.seed)
)
_FIELD: Final = Prepared(_MEMBERS)
_SOME_OF_FIELD: Final = Prepared(
    _MEMBERS.where(stage_entries.c.entry_id.in_(bindparam("entry_ids", expanding=True))), lists=["entry_ids"]
)
_MATCH: Final = Prepared(
    select(*MATCH_COLUMNS, matches.c.tournament_id).where(
        matches.c.id == bindparam("match_id"), matches.c.league_id == bindparam("league")
    )
)
_IN_STAGE: Final = matches.c.stage_id == bindparam("stage_id")
_ANY_UNFINISHED: Final = Prepared(select(matches.c.id).where(_IN_STAGE, matches.c.status.in_(UNFINISHED)).limit(1))
_FIRST_UNFINISHED_ROUND: Final = select(func.coalesce(func.min(matches.c.stage_round), 0)).where(
    _IN_STAGE, matches.c.status.in_(UNFINISHED)
)
UNTOUCHED: Final = (
    (matches.c.status == MatchStatus.READY) & matches.c.table.is_(None) & matches.c.last_game_id.is_(None)
)
AWAITS_SIGN_OFF: Final = matches.c.sign_off.in_(list(SignOff))
_ANY_UNSIGNED: Final = Prepared(
    select(matches.c.id)
    .where(matches.c.tournament_id == bindparam("tournament_id"), AWAITS_SIGN_OFF, _IN_STAGE)
    .limit(1)
)
_LAST_STAGE_ROUND: Final = select(func.coalesce(func.max(matches.c.stage_round), 0)).where(_IN_STAGE)
_NEWEST_GAME: Final = func.max(matches.c.last_game_id).filter(matches.c.status != MatchStatus.READY)
_STAGE_ROUNDS: Final = (
    select(matches.c.stage_round.label("number"), func.coalesce(_NEWEST_GAME, 0).label("newest_game_id"))
    .add_columns(func.count().filter(matches.c.status.in_(UNFINISHED)).label("unfinished"))
    .where(_IN_STAGE)
    .group_by(matches.c.stage_round)
    .order_by(matches.c.stage_round)
)
NAMES: Final = select(entries.c.id, ENTRY_NAME).select_from(NAMED_ENTRIES)
_NAMES_OF: Final = NAMES.where(entries.c.id.in_(bindparam("entry_ids", expanding=True)))
_REWRITE_MATCH: Final = Prepared(matches.update().where(matches.c.id == bindparam("match_id")))
_INDEX_MATCH: Final = Prepared(match_entries.insert())
_UNINDEX_MATCH: Final = Prepared(match_entries.delete().where(match_entries.c.match_id == bindparam("match_id")))


class StageRound(Struct, frozen=True):
    number: int
    unfinished: int
    newest_game_id: int


def load_tournament(tx: Transaction, tournament_id: int) -> Tournament:
    return tournament_of(tx, tournaments, tournament_id)


def tournament_of(tx: Transaction, table: Table, row_id: int) -> Tournament:
    """The tournament that a stage, an entry or a match belongs to."""
    rows = tx.rows(_tournament_with_stages(table), row_id=row_id, league=tx.league_id)
    if not rows:
        raise NotFound(table.info["noun"])
    tournament = view_of(rows[0], Tournament)
    tournament.stages += [_stage_of(row) for row in rows if row.stage_id]
    tx.note_read(tournaments, tournament.id)
    return tournament


@cache
def _tournament_with_stages(table: Table) -> Prepared:
    named = table.alias("named")
    its_id = named.c.id if table is tournaments else named.c.tournament_id
    return Prepared(
        select(tournaments, *_STAGE_COLUMNS)
        .select_from(named.join(tournaments, tournaments.c.id == its_id).outerjoin(stages, _OWN_STAGES))
        .where(named.c.id == bindparam("row_id"), named.c.league_id == bindparam("league"))
        .order_by(stages.c.position)
    )


def load_stage(tx: Transaction, stage_id: int) -> tuple[Tournament, Stage]:
    tournament = tournament_of(tx, stages, stage_id)
    return tournament, tournament.stage(stage_id)


def with_stages(tx: Transaction, rows: Sequence[AnyRow]) -> list[Tournament]:
    loaded = {row.id: view_of(row, Tournament) for row in rows}
    for row in tx.execute(_STAGES, tournament_ids=list(loaded)):
        loaded[row.tournament_id].stages.append(_stage_of(row))
    return list(loaded.values())


def _stage_of(row: AnyRow) -> Stage:
    settings, status = row.settings_as_drawn or row.settings, StageStatus(row.stage_status)
    return Stage(
        row.stage_id, row.position, settings, status, row.closed, row.by_lot, row.seed, row.tie_order, row.clock
    )


def load_field(tx: Transaction, stage_id: int) -> dict[int, Member]:
    """A stage's entries by id, best seed first."""
    return _members_of(tx.rows(_FIELD, stage_id=stage_id))


def load_members(tx: Transaction, stage_id: int, entry_ids: Sequence[int]) -> dict[int, Member]:
    """A few of a stage's entries, such as those of one match."""
    return _members_of(tx.rows(_SOME_OF_FIELD, stage_id=stage_id, entry_ids=entry_ids))


def _members_of(rows: Iterable[AnyRow]) -> dict[int, Member]:
    return {
        row.id: Member(
            row.id,
            row.seed,
            row.group,
            row.passed_over,
            EntryStatus(row.status),
            row.name,
            row.arrived_in,
            row.buy_backs,
        )
        for row in rows
    }


def set_field(
    tx: Transaction,
    stage_id: int,
    seeded: Sequence[int],
    group_of: Mapping[int, int | None],
    before: Mapping[int, Member],
) -> None:
    tx.execute(stage_entries.delete().where(stage_entries.c.stage_id == stage_id))
    rows = [
        {
            "stage_id": stage_id,
            "entry_id": id_,
            "seed": seed,
            "group": group_of.get(id_),
            "passed_over": id_ in before and before[id_].passed_over,
            "arrived_in": before[id_].arrived_in if id_ in before else None,
        }
        for seed, id_ in enumerate(seeded, 1)
    ]
    tx.execute_many(stage_entries.insert(), rows)


def mark_arrived(tx: Transaction, stage_id: int, entry_ids: Sequence[int]) -> None:
    """They are here from the first stage round that is unfinished, or else from the next to be drawn."""
    unfinished = (one.number for one in stage_rounds(tx, stage_id) if one.unfinished)
    number = min(unfinished, default=last_stage_round(tx, stage_id) + 1)
    theirs = stage_entries.c.stage_id == stage_id, stage_entries.c.entry_id.in_(entry_ids)
    tx.execute(stage_entries.update().where(*theirs).values(arrived_in=number))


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
    values["sign_off"] = values["sign_off"] and SignOff(values["sign_off"])
    return Match(**values)


def load_match(tx: Transaction, match_id: int) -> tuple[Match, int]:
    """A match, and its tournament's id."""
    rows = tx.rows(_MATCH, match_id=match_id, league=tx.league_id)
    if not rows:
        raise NotFound("match")
    return match_of(rows[0]), rows[0].tournament_id


def load_matches(tx: Transaction, *conditions: ColumnElement[bool]) -> list[Match]:
    """In playing order."""
    return list(map(match_of, tx.execute(select(*MATCH_COLUMNS).where(*conditions).order_by(matches.c.id)).all()))


def has_unfinished_matches(tx: Transaction, stage_id: int) -> bool:
    return bool(tx.rows(_ANY_UNFINISHED, stage_id=stage_id))


def has_unsigned_results(tx: Transaction, tournament: Tournament, stage_id: int) -> bool:
    if not tournament.sign_off:
        return False
    return bool(tx.rows(_ANY_UNSIGNED, tournament_id=tournament.id, stage_id=stage_id))


def last_stage_round(tx: Transaction, stage_id: int) -> int:
    return int(tx.execute(_LAST_STAGE_ROUND, stage_id=stage_id).scalar_one())


def first_unfinished_round(tx: Transaction, stage_id: int) -> int:
    """0 if there is none."""
    return int(tx.execute(_FIRST_UNFINISHED_ROUND, stage_id=stage_id).scalar_one())


def stage_rounds(tx: Transaction, stage_id: int) -> list[StageRound]:
    return [view_of(row, StageRound) for row in tx.execute(_STAGE_ROUNDS, stage_id=stage_id)]


def newest_game_id(tx: Transaction) -> int:
    return int(tx.execute(select(func.coalesce(func.max(games.c.id), 0))).scalar_one())


def involves(entry_id: int) -> ColumnElement[bool]:
    return matches.c.id.in_(select(match_entries.c.match_id).where(match_entries.c.entry_id == entry_id))


def own_and_team(entry_id: int | BindParameter[int]) -> ColumnElement[bool]:
    """The seats of an entry, and those of the team that it was formed into."""
    team = select(entries.c.team_entry_id).where(entries.c.id == entry_id).scalar_subquery()
    return (match_entries.c.entry_id == entry_id) | (match_entries.c.entry_id == team)


def insert_matches(tx: Transaction, tournament_id: int, new: Sequence[Match]) -> list[int]:
    """A match that has an id, from before it was dropped, keeps it."""
    fresh = iter(reserve_ids(tx.connection, matches, sum(not match.id for match in new)))
    ids = [match.id or next(fresh) for match in new]
    rows, seats = tx.bulk(matches), tx.bulk(match_entries)
    rows.add_columns({"id": ids})
    rows.add_columns({name: list(map(read, new)) for name, read in _STORED.items()})
    seats.add(_seats(zip(ids, new, strict=True)))
    tx.write_bulk(rows, league_id=tx.league_id, tournament_id=tournament_id)
    tx.write_bulk(seats)
    return ids


def release_games(tx: Transaction, dropped: Sequence[Match]) -> None:
    """The games of matches that are gone for good, which are all void, are left as ordinary games of the league."""
    for game in list(game_store.load_many(tx, [game.game_id for match in dropped for game in match.games])):
        facts = {"match_id": game.match_id}, {"match_id": None}
        game_store.save(
            tx,
            game,
            replace(game, tournament_id=None, match_id=None, clock_ends_at=None, room_clock=None),
            "changed",
            facts,
        )


def delete_matches(tx: Transaction, dropped: Sequence[Match]) -> None:
    for batch in in_batches([match.id for match in dropped]):
        tx.execute(matches.delete().where(matches.c.id.in_(batch)))


def rewrite_matches(tx: Transaction, changes: Sequence[tuple[Match, Match]]) -> None:
    """A schedule may move every match of a stage, and writing only the date spares most of the indexes."""
    redated, rewritten = [], []
    for before, after in changes:
        if replace(before, scheduled_at=after.scheduled_at) == after:
            redated.append({"match_id": after.id, "scheduled_at": after.scheduled_at})
        else:
            rewritten.append({"match_id": after.id, **{name: read(after) for name, read in _STORED.items()}})
    tx.write(_REWRITE_MATCH, *redated)
    tx.write(_REWRITE_MATCH, *rewritten)
    refilled = [new for old, new in changes if old.slots is not new.slots and old.entry_ids != new.entry_ids]
    tx.write(_UNINDEX_MATCH, *({"match_id": match.id} for match in refilled))
    tx.write(_INDEX_MATCH, *_seats((match.id, match) for match in refilled))


def _seats(indexed: Iterable[tuple[int, Match]]) -> list[dict[str, int]]:
    return [{"match_id": id_, "entry_id": entry_id} for id_, match in indexed for entry_id in match.entry_ids]
