"""Finding the league's teams and players by what a sheet calls them."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Generic, TypeVar

from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.games.stored import Lineup
from spades_api.imports.tally import Tally
from spades_api.names import MAX_NAME_LENGTH, name_key
from spades_api.players.service import find_or_add, list_players
from spades_api.sheets.cells import Cell, Fault
from spades_api.sheets.limits import MAX_NAMES, too_large
from spades_api.sheets.notation import from_plain_text
from spades_api.sheets.sides import SideNames
from spades_api.sheets.values import loose_key, partners_in, read_name
from spades_api.teams.service import create_team, list_teams
from spades_api.teams.views import TeamView
from spades_rules import Mode

T = TypeVar("T")


class NameIndex(Generic[T]):
    """A name as it is spelled comes before a loose match, and an earlier one before a later."""

    def __init__(self, named: Iterable[tuple[str, T]] = ()) -> None:
        self._exact: dict[str, T] = {}
        self._loose: dict[str, T] = {}
        self._spellings: dict[str, str] = {}
        for name, item in named:
            self.add(name, item)

    def __len__(self) -> int:
        return len(self._exact)

    def add(self, name: str, item: T) -> None:
        self._exact.setdefault(name_key(name), item)
        self._loose.setdefault(loose_key(name), item)
        self._spellings.setdefault(loose_key(name), name)

    def find(self, cell: Cell) -> T | None:
        found = self._exact.get(name_key(from_plain_text(cell.text)))
        return self._loose.get(loose_key(cell.text)) if found is None else found

    def suggestion(self, cell: Cell) -> str:
        nearest = get_close_matches(loose_key(cell.text[:MAX_NAME_LENGTH]), list(self._spellings), 1, 0.5)
        return f" Did you mean {self._spellings[nearest[0]]!r}?" if nearest else ""


def team_index(teams: Iterable[TeamView]) -> NameIndex[TeamView]:
    listed = list(teams)
    return NameIndex([*((team.name, team) for team in listed), *((team.code, team) for team in listed if team.code)])


class Directory:
    """With `add_missing` None, only a league with no teams is given new ones, as there a name can't be a mistyping.

    The same goes for players.
    """

    def __init__(self, tx: Transaction, tally: Tally, add_missing: bool | None) -> None:
        self._tx, self._tally = tx, tally
        players = list_players(tx, EVERYTHING).items
        self._teams = team_index(list_teams(tx, EVERYTHING).items)
        self._players = NameIndex((player.name, player.id) for player in players)
        self._retired = {player.id for player in players if player.retired}
        self._adds_teams = not self._teams if add_missing is None else add_missing
        self._adds_players = not self._players if add_missing is None else add_missing
        self._has_players_only = bool(self._players) and not self._teams and not add_missing
        self._unknown_names: dict[tuple[str, str], Fault] = {}

    def lineup(self, mode: Mode, side: SideNames) -> Lineup:
        name, players = side.name, side.players
        team = self._teams.find(name) if name else None
        if name and team is None:
            if not (players or side.is_team) and self._is_pair(pair := partners_in(name)):
                players = tuple(pair)
            elif mode is Mode.SOLO and not players and self._players.find(name):
                players = (name,)
            elif not (players or side.is_team) and self._players.find(name):
                raise name.fault(f"{name} is one player. With two sides, each is a team, or a pair such as 'Ada & Cy'.")
            else:
                team = self._new_team(name)
        player_ids = tuple([self._player_id(cell) for cell in players])
        if len(set(player_ids)) < len(player_ids):
            raise players[1].fault(f"{players[1]} is on this side twice.")
        if team is None:
            return Lineup(None, player_ids, seats_known=side.seated or mode is Mode.SOLO)
        if not player_ids:
            return Lineup(team.id, tuple([id_ for id_ in team.player_ids if id_ not in self._retired]))
        return Lineup(
            team.id, player_ids, seats_known=side.seated and len(player_ids) == (1 if mode is Mode.SOLO else 2)
        )

    def _is_pair(self, pair: list[Cell]) -> bool:
        known = [self._players.find(cell) is not None for cell in pair]
        return len(pair) == 2 and (all(known) or self._has_players_only or (any(known) and self._adds_players))

    def _new_team(self, cell: Cell) -> TeamView:
        name = read_name(cell)
        if not self._adds_teams:
            raise self._unknown(cell, "team", self._teams)
        self._count_new("teams")
        team = create_team(self._tx, name=name)
        self._teams.add(name, team)
        return team

    def _player_id(self, cell: Cell) -> int:
        if (player_id := self._players.find(cell)) is None:
            name = read_name(cell)
            if not self._adds_players:
                raise self._unknown(cell, "player", self._players)
            self._count_new("players")
            (player_id,) = find_or_add(self._tx, [name])
            self._players.add(name, player_id)
        return player_id

    def _count_new(self, kind: str) -> None:
        self._tally.also_added[kind] += 1
        if self._tally.also_added[kind] > MAX_NAMES:
            raise too_large(f"One sheet can add at most {MAX_NAMES:,} {kind}.")

    def _unknown(self, cell: Cell, noun: str, index: NameIndex[T]) -> Fault:
        """The same fault for every row with this name, so that it is reported once."""
        key = noun, loose_key(cell.text)
        if key not in self._unknown_names:
            cause = f"The league has no {noun} {cell}.{index.suggestion(cell)} To add it, give `add_missing=true`."
            self._unknown_names[key] = cell.fault(cause, "unknown_names")
        return self._unknown_names[key].with_traceback(None)
