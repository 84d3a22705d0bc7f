"""Taking an import back. Its events say what it added and changed, and each is reversed, the last one first."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Final

from msgspec.structs import asdict, replace
from sqlalchemy import Table, or_, select

from spades_api.db.columns import metadata, now
from spades_api.db.paging import in_batches
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.divisions.models import divisions
from spades_api.divisions.service import change_division, get_division, remove_division
from spades_api.events.kinds import MILESTONES
from spades_api.events.models import events
from spades_api.events.service import Pending, newest_seq
from spades_api.games import record_text, store
from spades_api.games.models import games
from spades_api.imports.game_batch import GameBatch
from spades_api.imports.models import Replaced, imports, sheet_rows
from spades_api.imports.planning import Meanwhile, Outdated, giving_way, until_it_holds
from spades_api.imports.records import get_import, log_as_one
from spades_api.imports.views import UndoneImportView
from spades_api.players.models import former_names, players
from spades_api.problems import Conflict, FieldError, Invalid, NotFound
from spades_api.seasons.models import seasons
from spades_api.seasons.service import remove_season
from spades_api.sheets.cells import MAX_FAULTS
from spades_api.sheets.options import Step, Track, untracked
from spades_api.teams.models import teams
from spades_api.teams.service import change_team, get_team
from spades_api.tournament_engine.models import entries, matches
from spades_api.tournament_engine.store import UNTOUCHED
from spades_api.tournaments.entries import remove_entry
from spades_api.tournaments.entry_changes import change_entry
from spades_api.tournaments.matches import change_match, get_match, remove_match, remove_matches
from spades_api.tournaments.registrations import BLANK, change_registrations
from spades_rules import Status

# These take nothing from a later organizer when their subject goes.
_NO_WORK: Final = ("game.recounted", "player.erased", *MILESTONES)
_USES: Final = {
    "game_sides": "has games",
    "games": "has games",
    "teams": "is on a team",
    "entries": "is entered in a tournament",
    "tournaments": "has tournaments",
    "divisions": "has divisions",
    "division_members": "has a place in a division",
    "season_members": "is in a closed season",
    "adjustments": "has a points adjustment",
}


def undo_import(tx: Transaction, import_id: int, force: bool = False, track: Track = untracked) -> UndoneImportView:
    """Call it without the lock, which it takes once it has worked out what becomes of the games."""
    done = get_import(tx, import_id)
    return until_it_holds(tx, done.added + done.updated, lambda: _undo(tx, import_id, force, giving_way(tx, track)))


def _undo(tx: Transaction, import_id: int, force: bool, track: Track) -> UndoneImportView:
    row, kept = tx.get(imports, import_id), []
    if row.undone_at is None:
        undoing = _Undoing(tx, row, track)
        track((), Step.SAVING)
        tx.lock()
        after_seq = newest_seq(tx)
        undoing.run()
        kept = undoing.kept
        if (obstacles := undoing.lost + kept) and not force:
            more = f" {len(obstacles) - 1} more things stand in the way." * (len(obstacles) > 1)
            advice = "With `force=true`, later changes to its games are lost, and what is in use stays."
            errors = [FieldError("", obstacle) for obstacle in obstacles[:MAX_FAULTS]]
            raise Conflict("undo_blocked", f"{obstacles[0]}{more} Nothing was undone. {advice}", errors=errors)
        tx.update(imports, import_id, undone_at=now(), replaced=Replaced())
        log_as_one(tx, "import.undone", import_id, after_seq)
    return UndoneImportView(**asdict(get_import(tx, import_id)), kept=kept[:100])


class _Undoing:
    """Undoes all that it can. `lost` is the later work that goes with it, and `kept` what had to stay."""

    def __init__(self, tx: Transaction, done: AnyRow, track: Track) -> None:
        """Reads a snapshot, and writes nothing."""
        self._tx, self._done = tx, done
        self._replaced: Replaced = done.replaced
        self.lost: list[str] = []
        self.kept: list[str] = []
        since = events.c.league_id == tx.league_id, events.c.seq > done.after_seq, events.c.import_id == done.id
        own = select(*events.c["seq", "kind", "subject_id"]).where(*since, events.c.kind.not_in(MILESTONES))
        self._own: dict[str, list[AnyRow]] = defaultdict(list)
        for event in tx.execute(own.order_by(events.c.seq.desc())):
            self._own[event.kind].append(event)
        self._later: dict[tuple[str, int], int | None] = {}
        self._registered_since: set[int] = set()
        self._seq = newest_seq(tx)
        self._note_later_work(done.after_seq)
        self._plan_games(track)

    def run(self) -> None:
        """Under the lock."""
        tx = self._tx
        self._check_games(Meanwhile(tx, self._seq).games)
        self._note_later_work(self._seq)
        tx.execute(sheet_rows.delete().where(sheet_rows.c.import_id == self._done.id))
        for ids in in_batches(self._replaced.spellings):
            tx.execute(former_names.delete().where(former_names.c.id.in_(ids)))
        self._games()
        self._registrations()
        self._tournament()
        self._revert("division.changed", get_division, change_division)
        for division in self._unused(divisions):
            remove_division(tx, division)
        # A new team may hold the code that an older one is about to get back, and that one a new player.
        self._remove(teams)
        self._rename_teams_back()
        self._revert("team.changed", get_team, change_team)
        self._remove(players)
        for season in self._unused(seasons):
            remove_season(tx, season)

    def _note_later_work(self, after_seq: int) -> None:
        tx = self._tx
        undone = select(imports.c.id).where(imports.c.league_id == tx.league_id, imports.c.undone_at.is_not(None))
        standing = or_(
            events.c.import_id.is_(None), (events.c.import_id != self._done.id) & events.c.import_id.not_in(undone)
        )
        later = select(*events.c["kind", "subject_id", "import_id"]).where(
            events.c.league_id == tx.league_id, events.c.seq > after_seq, standing, events.c.kind.not_in(_NO_WORK)
        )
        for kind, subject_id, import_id in tx.execute(later.order_by(events.c.seq)):
            self._later[kind.partition(".")[0], subject_id] = import_id
            if kind == "entry.registration_changed":
                self._registered_since.add(subject_id)

    def _plan_games(self, track: Track) -> None:
        tx, replaced, added = self._tx, self._replaced.games, self._added(games)
        found = self._rows(games, [*added, *replaced], "status", "season_id")
        self._statuses: dict[int, str | None] = {game_id: row.status for game_id, row in found.items()}
        self._season_ids = list({game.season_id for game in found.values()})
        self._batch = GameBatch(tx)
        ids = [id_ for id_ in [*added, *replaced] if id_ in found]
        stored = {
            table: set(tx.execute(select(table.c.id).filter_by(league_id=tx.league_id)).scalars())
            for table in (players, teams)
        }
        for _, game in zip(track(ids, Step.UNDOING), store.load_many(tx, ids), strict=True):
            if game.id not in replaced:
                self._batch.remove(game)
                continue
            was = replaced[game.id]
            lineups = was.lineups or game.lineups
            people = {
                players: {id_ for one in lineups for id_ in one.player_ids},
                teams: {one.team_id for one in lineups if one.team_id},
            }
            if was.lineups and any(own - stored[table] for table, own in people.items()):
                self.kept.append(f"Game {game.id} had a side that has been merged or removed since.")
                continue
            # An import can give a game an ID, but never changes one.
            external_id = was.external_id and game.external_id
            about: dict[str, Any] = {"played_at": was.played_at, "ranked": was.ranked, "external_id": external_id}
            self._batch.change(game, replace(game, record=record_text.from_text(was.record), lineups=lineups, **about))
        self._batch.close()

    def _check_games(self, touched: Mapping[int, str | None]) -> None:
        """A game that is to go may be played on meanwhile, since it counts for nothing until it finishes."""
        for game_id in touched.keys() & self._statuses.keys():
            statuses = self._statuses[game_id], touched[game_id]
            if game_id in self._replaced.games or Status.FINISHED in statuses or None in statuses:
                raise Outdated
            self._statuses[game_id] = touched[game_id]

    def _games(self) -> None:
        for season in self._rows(seasons, self._season_ids, "name", "closed").values():
            if season.closed and ("season", season.id) in self._later:
                self.lost.append(f"The season {season.name!r} has been closed since, and its tables would change.")
        for game_id, status in self._statuses.items():
            if ("game", game_id) in self._later and status != Status.VOID:
                self.lost.append(f"Game {game_id} {self._changed_since('game', game_id)}.")
        self._batch.write(self._done.id)

    def _registrations(self) -> None:
        filled, overwritten, added = self._replaced.filled, self._replaced.overwritten, self._added(entries)
        standing = self._rows(entries, [*added, *filled, *overwritten])
        since = self._registered_since & standing.keys()
        for id_ in sorted(since & {*added, *filled}):
            obstacles = self.kept if id_ in filled else self.lost
            obstacles.append(f"Entry {id_}'s contact, payment or note has been changed since.")
        self.kept += [
            f"Entry {id_}'s earlier contact, payment or note was overwritten, and no copy is kept."
            for id_ in overwritten
            if id_ in standing
        ]
        blanks = {id_: {field: BLANK[field] for field in fields} for id_, fields in filled.items() if id_ not in since}
        change_registrations(self._tx, blanks)

    def _tournament(self) -> None:
        tx = self._tx
        for match_id, (before, after) in self._replaced.times.items():
            with self._step(f"Match {match_id}"):
                if get_match(tx, match_id).scheduled_at == after:
                    change_match(tx, match_id, scheduled_at=before)
                else:
                    self.kept.append(f"Match {match_id} has been given another time since.")
        for match_id in self._remove_untouched_matches():
            with self._step(f"Match {match_id}"):
                remove_match(tx, match_id)
        for entry_id in self._added(entries):
            with self._step(f"Entry {entry_id}"):
                remove_entry(tx, entry_id)
        for event in self._events("tournament.checked_in"):
            for entry_id in event.after["entry_ids"]:
                with self._step(f"Entry {entry_id}"):
                    change_entry(tx, entry_id, checked_in=False)

    def _remove_untouched_matches(self) -> list[int]:
        """All at once, which is far quicker. Returns the rest, to be tried one by one for the reason why they stay."""
        tx, added = self._tx, self._added(matches)
        query = select(matches.c.id).where(UNTOUCHED)
        untouched = {
            id_ for ids in in_batches(added) for id_ in tx.execute(query.where(matches.c.id.in_(ids))).scalars()
        }
        with suppress(Conflict, Invalid), tx.connection.begin_nested():
            remove_matches(tx, sorted(untouched))
            return [id_ for id_ in added if id_ not in untouched]
        return added

    def _revert(self, kind: str, read: Callable[..., Any], change: Callable[..., Any]) -> None:
        """Put back each field that is still as the import left it."""
        noun, changes = kind.partition(".")[0], self._events(kind)
        for event in changes:
            with self._step(f"{noun.capitalize()} {event.subject_id}"):
                view = read(self._tx, event.subject_id)
                fields = [name for name, value in event.after.items() if value != event.before[name]]
                if all(_alike(getattr(view, name), event.after[name]) for name in fields):
                    change(self._tx, view.id, **{name: event.before[name] for name in fields})
                else:
                    self.kept.append(f"The {noun} {view.name!r} {self._changed_since(noun, view.id)}.")

    def _rename_teams_back(self) -> None:
        tx, own = self._tx, former_names.c.league_id == self._tx.league_id
        for event in self._own["team.renamed"]:
            with self._step(f"Team {event.subject_id}"):
                team = get_team(tx, event.subject_id)
                ended = own, former_names.c.borne_by == team.id, former_names.c.team_id == team.id
                names = tx.lookup(select(former_names.c.until_seq, former_names.c.name).where(*ended))
                if max(names, default=0) > event.seq:
                    self.kept.append(f"The team {team.name!r} has been renamed since.")
                # Without it, the name has been erased along with a player's.
                elif event.seq in names:
                    change_team(tx, team.id, name=names[event.seq])
                    tx.execute(former_names.delete().where(*ended, former_names.c.until_seq >= event.seq))

    def _remove(self, table: Table) -> None:
        unused, log = self._unused(table), Pending(self._tx)
        for ids in in_batches(unused):
            self._tx.execute(table.delete().where(table.c.id.in_(ids)))
        log.add(f"{table.info['noun']}.removed", [(id_, None, None) for id_ in unused])
        log.write(self._done.id)

    def _unused(self, table: Table) -> list[int]:
        """Those that the import added, and that nothing has been done with since."""
        noun, found = table.info["noun"], self._rows(table, self._added(table), "name")
        reasons = {id_: self._changed_since(noun, id_) for id_ in found if (noun, id_) in self._later}
        for key in (key for other in metadata.tables.values() for key in other.foreign_keys):
            if key.references(table) and key.parent.table is not former_names:
                use = "has members" if table is divisions else _USES.get(key.parent.table.name, "is in use")
                for ids in in_batches(list(found)):
                    used = self._tx.execute(select(key.parent).where(key.parent.in_(ids)).distinct())
                    reasons |= dict.fromkeys(used.scalars(), use)
        self.kept += [f"The {noun} {found[id_].name!r} {reason}." for id_, reason in sorted(reasons.items())]
        return [id_ for id_ in found if id_ not in reasons]

    def _added(self, table: Table) -> list[int]:
        return [event.subject_id for event in self._own[f"{table.info['noun']}.created"]]

    def _events(self, kind: str) -> Iterator[AnyRow]:
        for event in self._own[kind]:
            yield self._tx.execute(select(events).filter_by(league_id=self._tx.league_id, seq=event.seq)).one()

    def _rows(self, table: Table, ids: Sequence[int], *columns: str) -> dict[int, AnyRow]:
        """Those that are still there."""
        query = select(table.c.id, *(table.c[name] for name in columns))
        return {row.id: row for some in in_batches(ids) for row in self._tx.execute(query.where(table.c.id.in_(some)))}

    def _changed_since(self, noun: str, subject_id: int) -> str:
        import_id = self._later.get((noun, subject_id))
        return (
            f"was changed by import {import_id}, which can be undone first" if import_id else "has been changed since"
        )

    @contextmanager
    def _step(self, subject: str) -> Iterator[None]:
        """A step that a service refuses leaves nothing behind. One whose subject has gone needs no undoing."""
        try:
            with self._tx.connection.begin_nested():
                yield
        except NotFound:
            pass
        except (Conflict, Invalid) as refusal:
            self.kept.append(refusal.detail if refusal.detail.startswith(subject) else f"{subject}: {refusal.detail}")


def _alike(stored: object, logged: object) -> bool:
    return (
        set(stored) == set(logged)
        if isinstance(stored, list | tuple) and isinstance(logged, list)
        else stored == logged
    )
