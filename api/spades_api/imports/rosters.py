"""Planning and storing a list of players or teams, with their divisions."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import UNSET

from spades_api.competitors import Kind
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.divisions.inputs import Members
from spades_api.divisions.service import change_division, create_division, get_division, list_divisions
from spades_api.imports.directory import Directory
from spades_api.imports.inputs import Options
from spades_api.imports.naming import NameIndex
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.seasons.service import chosen_season
from spades_api.sheets.cells import Cell, Faults, difference
from spades_api.sheets.listings import Listed
from spades_api.sheets.options import Step
from spades_api.sheets.values import loose_key, read_name
from spades_api.teams.inputs import TeamChanges
from spades_api.teams.service import numbered_names
from spades_api.teams.views import TeamView

Stored = tuple[Listed, int, ImportAction]
"""A row, the id of its player or team, and what was done to that."""


def plan_players(
    tx: Transaction, items: Sequence[Listed], options: Options, tally: Tally, known: Directory
) -> Callable[[], None]:
    """Each plan returns what is left to do under the lock, once the directory's additions have been written."""
    stored = []
    with Faults() as faults:
        for item in options.track(items, Step.MATCHING):
            with faults.at(item.row):
                had = len(known.additions.players)
                player_id = known.player_id(item.name or item.players[0])
                is_new = len(known.additions.players) > had
                stored.append((item, player_id, ImportAction.ADDED if is_new else ImportAction.UNCHANGED))
    return partial(_finish, tx, Kind.PLAYERS, stored, options, tally, known)


def plan_teams(
    tx: Transaction, items: Sequence[Listed], options: Options, tally: Tally, known: Directory
) -> Callable[[], None]:
    return partial(_finish, tx, Kind.TEAMS, find_or_add_teams(tx, items, options, known), options, tally, known)


def find_or_add_teams(tx: Transaction, items: Sequence[Listed], options: Options, known: Directory) -> list[Stored]:
    stored = []
    with Faults() as faults:
        teams = _Teams(tx, items, known, options)
        for item in options.track(items, Step.MATCHING):
            with faults.at(item.row):
                stored.append((item, *teams.store(item)))
    return stored


def in_words(item: Listed) -> str:
    people = " & ".join(map(read_name, item.players))
    code = f" ({read_name(item.code)})" if item.code else ""
    who = f"{read_name(item.name)}{code}{f': {people}' if people else ''}" if item.name else people
    return f"{who}, in {read_name(item.division)}" if item.division else who


class _Teams:
    def __init__(self, tx: Transaction, items: Sequence[Listed], directory: Directory, options: Options) -> None:
        self._directory, self._names, self._options = directory, directory.teams, options
        teams = directory.team_views.values()
        self._by_code = NameIndex((team.code, team.id) for team in teams if team.code)
        self._by_players = {frozenset(team.player_ids): team.id for team in teams if team.player_ids}
        self._named = {self._names.current(item.name) for item in items if item.name}
        listed = {loose_key(item.name.text) for item in items if item.name}
        self._free_names = (name for name in numbered_names(tx) if loose_key(name) not in listed)
        self._rows_by_code: dict[str, int] = {}
        self._rows_by_team: dict[int, int] = {}

    def store(self, item: Listed) -> tuple[int, ImportAction]:
        members = tuple([self._directory.player_id(cell) for cell in item.players])
        team_id = self._find(item, members) or self._named_for_pair(item)
        if team_id is None:
            name = self._names.new_name(item.name, may_add=True) if item.name else next(self._free_names)
            team_id = self._directory.add_team(item.row, name, self._free_code(item.code, None), members).id
            self._rows_by_team[team_id] = item.row
            return team_id, ImportAction.ADDED
        known = self._directory.team_views[team_id]
        # A team that was merged into another may still have its own row.
        if item.name and team_id in self._named and self._names.current(item.name) != team_id:
            return team_id, ImportAction.UNCHANGED
        if (row := self._rows_by_team.setdefault(team_id, item.row)) != item.row:
            if item.code or not set(members) <= set(known.player_ids):
                raise (item.name or item.players[0]).fault(f"This is the team {known.name!r}, and so is row {row}.")
            return team_id, ImportAction.UNCHANGED
        if changes := self._changes(item, known, members):
            self._directory.additions.change_team(item.row, team_id, changes)
        return team_id, ImportAction.UPDATED if changes else ImportAction.UNCHANGED

    def _find(self, item: Listed, members: Sequence[int]) -> int | None:
        if item.name is None:
            return self._by_players.get(frozenset(members))
        if item.code is None or self._names.answer(item.name) or self._names.current(item.name):
            return self._names.find(item.name)
        # Results that were imported first leave teams that are named by their codes.
        by_code = self._by_code.find(item.code) or self._names.current(item.code)
        if by_code and by_code not in self._named and by_code not in self._rows_by_team:
            return by_code
        return None if self._by_code.find(item.name) else self._names.find(item.name)

    def _named_for_pair(self, item: Listed) -> int | None:
        """Results that were imported first may leave a team called "Ada & Cy", with no players."""
        if len(item.players) != 2 or (item.name and self._names.answer(item.name)):
            return None
        team_id = self._names.current(Cell(" & ".join(cell.text for cell in item.players), item.row))
        is_free = team_id not in self._named and team_id not in self._rows_by_team
        return team_id if team_id and is_free and not self._directory.team_views[team_id].player_ids else None

    def _free_code(self, code: Cell | None, team_id: int | None) -> str | None:
        """The code to store, once no other team has it."""
        if not code:
            return None
        if (row := self._rows_by_code.setdefault(loose_key(code.text), code.row)) != code.row:
            raise code.fault(f"Row {row} has the code {code} too.")
        holder = self._by_code.find(code)
        if holder and holder != team_id and holder not in self._rows_by_team:
            if self._options.keep:
                return None
            if not self._options.update:
                raise difference(code.row, f"The code {code} is that of {self._directory.team_views[holder].name!r}.")
            self._directory.additions.change_team(code.row, holder, {"code": None})
        return read_name(code)

    def _changes(self, item: Listed, known: TeamView, members: Sequence[int]) -> TeamChanges:
        changes: TeamChanges = {}
        overwritten = []
        if item.name and self._names.find(item.name) != known.id:
            changes["name"] = read_name(item.name)
            overwritten += [f"is called {known.name!r}"] * bool(known.code)
        if (code := self._free_code(item.code, known.id)) and loose_key(code) != loose_key(known.code or ""):
            changes["code"] = code
            overwritten += [f"has the code {known.code!r}"] * bool(known.code)
        if not set(members) <= set(known.player_ids):
            changes["player_ids"] = members
            overwritten += ["has other players"] * (not set(known.player_ids) <= set(members))
        if overwritten and not (self._options.update or self._options.keep):
            raise difference(item.row, f"In the league, this team {' and '.join(overwritten)}.")
        return {} if overwritten and self._options.keep else changes


def _with_divisions(
    tx: Transaction, kind: Kind, stored: Sequence[Stored], options: Options, tally: Tally
) -> list[Stored]:
    season_id, field = chosen_season(tx, options.season_id or UNSET), f"{kind.id_column}s"
    divisions = [one for one in list_divisions(tx, EVERYTHING, season_id).items if one.season_id == season_id]
    division_of = {member: division for division in divisions for member in getattr(division, field)}
    by_name = NameIndex((division.name, division) for division in divisions)
    joining: dict[int, list[int]] = defaultdict(list)
    done = []
    with Faults() as faults:
        for item, member, action in stored:
            current, wanted = division_of.get(member), by_name.find(item.division) if item.division else None
            if current and options.keep:
                wanted = current
            elif item.division and not wanted:
                wanted = create_division(tx, read_name(item.division), season_id)
                by_name.add(wanted.name, wanted)
                tally.also_added["divisions"] += 1
            if wanted and wanted is not current:
                if current and not options.update:
                    faults.add(difference(item.row, f"In the league, this is in the division {current.name!r}."))
                joining[wanted.id].append(member)
                action = action if action is ImportAction.ADDED else ImportAction.UPDATED
            done.append((item, member, action))
    moving = {member for members in joining.values() for member in members}
    # The divisions that are left change first and by themselves, so that the log has what they were.
    left: dict[int, list[int]] = {division_of[member].id: [] for member in moving if member in division_of}
    for division_id, members in [*left.items(), *joining.items()]:
        ids = [*(id_ for id_ in getattr(get_division(tx, division_id), field) if id_ not in moving), *members]
        changes: Members = {"team_ids": ids} if kind is Kind.TEAMS else {"player_ids": ids}
        change_division(tx, division_id, **changes)
    return done


def _finish(
    tx: Transaction, kind: Kind, stored: Sequence[Stored], options: Options, tally: Tally, known: Directory
) -> None:
    stored = [(item, known.additions.real(id_), action) for item, id_, action in stored]
    for item, _, action in _with_divisions(tx, kind, stored, options, tally):
        tally.count(item.row, action, partial(in_words, item))
