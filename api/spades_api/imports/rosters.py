"""Storing a list of players or teams, with their divisions."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import UNSET

from spades_api.competitors import Kind
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.divisions.inputs import Members
from spades_api.divisions.service import change_division, create_division, get_division, list_divisions
from spades_api.imports.directory import NameIndex
from spades_api.imports.inputs import Options
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.players.service import find_or_add, list_players
from spades_api.seasons.service import chosen_season
from spades_api.sheets.cells import Cell, Faults, difference
from spades_api.sheets.listings import Listed
from spades_api.sheets.values import loose_key, read_name
from spades_api.teams.inputs import TeamChanges
from spades_api.teams.service import change_team, create_team, list_teams, numbered_names
from spades_api.teams.views import TeamView

Stored = tuple[Listed, int, ImportAction]
"""A row, the id of its player or team, and what was done to that."""


def store_players(tx: Transaction, items: Sequence[Listed], options: Options, tally: Tally) -> None:
    names = [item.name for item in items if item.name]
    ids, new = player_ids(tx, names)
    stored = [
        (item, ids[name.text], ImportAction.ADDED if ids[name.text] in new else ImportAction.UNCHANGED)
        for item, name in zip(items, names, strict=True)
    ]
    _count(tally, _with_divisions(tx, Kind.PLAYERS, stored, options, tally))


def store_teams(tx: Transaction, items: Sequence[Listed], options: Options, tally: Tally) -> None:
    _count(tally, _with_divisions(tx, Kind.TEAMS, find_or_add_teams(tx, items, options, tally), options, tally))


def player_ids(tx: Transaction, cells: Iterable[Cell]) -> tuple[dict[str, int], set[int]]:
    """The id for the text of each cell, and which of those players are new."""
    known = NameIndex((player.name, player.id) for player in list_players(tx, EVERYTHING).items)
    found = {cell.text: known.find(cell) or read_name(cell) for cell in cells}
    missing = {text: name for text, name in found.items() if isinstance(name, str)}
    added = dict(zip(missing, find_or_add(tx, list(missing.values())), strict=True))
    return {text: id_ for text, id_ in found.items() if isinstance(id_, int)} | added, set(added.values())


def find_or_add_teams(tx: Transaction, items: Sequence[Listed], options: Options, tally: Tally) -> list[Stored]:
    people, new_people = player_ids(tx, (cell for item in items for cell in item.players))
    tally.also_added["players"] += len(new_people)
    teams = _Teams(tx, items, people, update=options.update)
    stored = []
    with Faults() as faults:
        for item in options.track(items, "Storing"):
            with faults.at(item.row):
                stored.append((item, *teams.store(item)))
    return stored


def in_words(item: Listed) -> str:
    people = " & ".join(map(read_name, item.players))
    code = f" ({read_name(item.code)})" if item.code else ""
    who = f"{read_name(item.name)}{code}{f': {people}' if people else ''}" if item.name else people
    return f"{who}, in {read_name(item.division)}" if item.division else who


class _Teams:
    def __init__(self, tx: Transaction, items: Sequence[Listed], people: Mapping[str, int], *, update: bool) -> None:
        self._tx, self._people, self._update = tx, people, update
        teams = list_teams(tx, EVERYTHING).items
        self._by_name = NameIndex((team.name, team) for team in teams)
        self._by_code = NameIndex((team.code, team) for team in teams if team.code)
        self._by_players = {frozenset(team.player_ids): team for team in teams if team.player_ids}
        self._named = {team.id for item in items if item.name and (team := self._by_name.find(item.name))}
        listed = {loose_key(item.name.text) for item in items if item.name}
        self._free_names = (name for name in numbered_names(tx) if loose_key(name) not in listed)
        self._rows_by_code: dict[str, int] = {}
        self._rows_by_team: dict[int, int] = {}

    def store(self, item: Listed) -> tuple[int, ImportAction]:
        given: TeamChanges = {"name": read_name(item.name)} if item.name else {}
        if item.players:
            given["player_ids"] = [self._people[cell.text] for cell in item.players]
        known = self._find(item, given.get("player_ids", ()))
        if item.code:
            given["code"] = read_name(item.code)
            self._free_code(item.code, known)
        if known is None:
            name, player_ids = given.get("name") or next(self._free_names), given.get("player_ids", ())
            return create_team(
                self._tx, name=name, code=given.get("code"), player_ids=player_ids
            ).id, ImportAction.ADDED
        if (row := self._rows_by_team.setdefault(known.id, item.row)) != item.row:
            raise (item.name or item.players[0]).fault(f"This is the team {known.name!r}, and so is row {row}.")
        changes = self._changes(item, known, given)
        if changes:
            change_team(self._tx, known.id, **changes)
        return known.id, ImportAction.UPDATED if changes else ImportAction.UNCHANGED

    def _find(self, item: Listed, members: Sequence[int]) -> TeamView | None:
        if item.name is None:
            return self._by_players.get(frozenset(members))
        if item.code is None:
            return self._by_name.find(item.name) or self._by_code.find(item.name)
        # Results that were imported first leave teams that are named by their codes.
        by_code = self._by_code.find(item.code) or self._by_name.find(item.code)
        return self._by_name.find(item.name) or (by_code if by_code and by_code.id not in self._named else None)

    def _free_code(self, code: Cell, known: TeamView | None) -> None:
        if (row := self._rows_by_code.setdefault(loose_key(code.text), code.row)) != code.row:
            raise code.fault(f"Row {row} has the code {code} too.")
        holder = self._by_code.find(code)
        if holder and holder is not known and holder.id not in self._rows_by_team:
            if not self._update:
                raise difference(code.row, f"The code {code} is that of {holder.name!r}.")
            change_team(self._tx, holder.id, code=None)

    def _changes(self, item: Listed, known: TeamView, given: TeamChanges) -> TeamChanges:
        changes: TeamChanges = {}
        overwritten = []
        if item.name and item.code and loose_key(given["name"]) != loose_key(known.name):
            changes["name"] = given["name"]
            overwritten += [f"is called {known.name!r}"] * bool(known.code)
        if item.code and loose_key(given["code"] or "") != loose_key(known.code or ""):
            changes["code"] = given["code"]
            overwritten += [f"has the code {known.code!r}"] * bool(known.code)
        if not set(given.get("player_ids", ())) <= set(known.player_ids):
            changes["player_ids"] = given["player_ids"]
            overwritten += ["has other players"] * (not set(known.player_ids) <= set(given["player_ids"]))
        if overwritten and not self._update:
            raise difference(item.row, f"In the league, this team {' and '.join(overwritten)}.")
        return changes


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
            if item.division and not wanted:
                wanted = create_division(tx, read_name(item.division), season_id)
                by_name.add(wanted.name, wanted)
                tally.also_added["divisions"] += 1
            if wanted and wanted is not current:
                if current and not options.update:
                    faults.add(difference(item.row, f"In the league, this is in the division {current.name!r}."))
                joining[wanted.id].append(member)
                action = action if action is ImportAction.ADDED else ImportAction.UPDATED
            done.append((item, member, action))
    for division_id, members in joining.items():
        ids = [*getattr(get_division(tx, division_id), field), *members]
        changes: Members = {"team_ids": ids} if kind is Kind.TEAMS else {"player_ids": ids}
        change_division(tx, division_id, **changes)
    return done


def _count(tally: Tally, stored: Iterable[Stored]) -> None:
    for item, _, action in stored:
        tally.count(item.row, action, in_words(item))
