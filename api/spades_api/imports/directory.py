"""The league's teams and players as a sheet calls them, and those that it adds."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from spades_api.competitors import Kind
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.games.stored import Lineup
from spades_api.imports.additions import Additions
from spades_api.imports.inputs import Options
from spades_api.imports.naming import Names, Questions
from spades_api.imports.planning import Meanwhile, Outdated
from spades_api.imports.tally import Tally
from spades_api.players import former_names
from spades_api.players.service import get_player, list_players
from spades_api.sheets.cells import Cell
from spades_api.sheets.limits import MAX_NAMES, too_large
from spades_api.sheets.sides import SideNames
from spades_api.sheets.values import partners_in
from spades_api.teams.service import get_team, list_teams
from spades_api.teams.views import TeamView
from spades_rules import Mode

T = TypeVar("T")


class Directory:
    """Without `add_missing`, games add teams only to a league that has none, as there a name can't be a mistyping.

    The same goes for players. Nothing is written here: what is new waits in `additions`.
    """

    def __init__(self, tx: Transaction, options: Options, tally: Tally) -> None:
        self._tx, self._tally = tx, tally
        self.questions = Questions(options.names)
        players, teams = list_players(tx, EVERYTHING).items, list_teams(tx, EVERYTHING).items
        self.team_views = {team.id: team for team in teams}
        self.players = Names(
            "player",
            self.questions,
            [(player.name, player.id) for player in players],
            former_names.with_owners(tx, Kind.PLAYERS),
        )
        self.teams = Names(
            "team",
            self.questions,
            [(team.name, team.id) for team in teams],
            former_names.with_owners(tx, Kind.TEAMS),
            [(team.code, team.id) for team in teams if team.code],
        )
        self.additions = Additions(tx)
        self.new_names: dict[int, str] = {}
        self._relied_on: list[tuple[Callable[[], object], object]] = []
        # A long sheet names the same few people over and over.
        self._player_ids: dict[str, int] = {}
        self._lineups: dict[Hashable, Lineup] = {}
        self._retired = {player.id for player in players if player.retired}
        self._adds_teams = not teams if options.add_missing is None else options.add_missing
        self._adds_players = not players if options.add_missing is None else options.add_missing
        self._has_players_only = bool(players) and not teams and not options.add_missing
        self._add_missing, self._advice = bool(options.add_missing), ""

    def distrust_names(self) -> None:
        """A title that was only guessed to be a name must not become a player unasked."""
        self._adds_teams = self._adds_players = self._add_missing
        self._advice = "Say what each column holds in `mapping`, or who this is in `names`."

    def player_id(self, cell: Cell, *, may_add: bool = True) -> int:
        if (player_id := self._player_ids.get(cell.text) or self.players.find(cell)) is None:
            name = self.players.new_name(cell, may_add=may_add, advice=self._advice)
            player_id = self.additions.add_player(name)
            self.players.add(name, player_id)
            self.new_names[player_id] = name
        self._player_ids[cell.text] = player_id
        return player_id

    def add_team(self, row: int, name: str, code: str | None = None, player_ids: tuple[int, ...] = ()) -> TeamView:
        team = self.additions.add_team(row, name, code, player_ids)
        self.teams.add(name, team.id)
        self.team_views[team.id], self.new_names[team.id] = team, name
        # What was taken for a pair of players may now be this team's name.
        self._lineups.clear()
        return team

    def lineup(self, mode: Mode, side: SideNames) -> Lineup:
        if side.name is None:
            return self._lineup(mode, side)
        key = mode, side.name.text, side.is_team, side.seated, *[cell.text for cell in side.players]
        if key not in self._lineups:
            self._lineups[key] = self._lineup(mode, side)
        return self._lineups[key]

    def rely_on(self, read: Callable[[], T]) -> T:
        """Read it now, and again under the lock. That is before anything is written, which might itself change it."""
        self._relied_on.append((read, found := read()))
        return found

    def check_unchanged(self, meanwhile: Meanwhile) -> None:
        """A name that the league has gained matters only if it is like one of the sheet's."""
        if any(read() != found for read, found in self._relied_on):
            raise Outdated
        players = [get_player(self._tx, id_).name for id_ in meanwhile.subjects("player.created")]
        teams = [get_team(self._tx, id_) for id_ in meanwhile.subjects("team.created")]
        known_otherwise = any(team.code or team.player_ids for team in teams)
        if known_otherwise or self.players.concerned_by(players) or self.teams.concerned_by(one.name for one in teams):
            raise Outdated

    def _lineup(self, mode: Mode, side: SideNames) -> Lineup:
        name, players = side.name, side.players
        team_id = self.teams.find(name) if name else None
        if name and team_id is None:
            may_be_players = not (players or side.is_team or self.teams.alike(name) or self.teams.answer(name))
            if may_be_players and self._is_pair(pair := partners_in(name)):
                players = tuple(pair)
            elif mode is Mode.SOLO and not players and self.players.find(name):
                players = (name,)
            elif may_be_players and self.players.find(name):
                cause = f"{name} is one player. With partners, each side is a team, or a pair such as 'Ada & Cy'."
                raise name.fault(f"{cause} For players alone, give `mode=solo`.")
            else:
                new_name = self.teams.new_name(name, may_add=self._adds_teams, advice=self._advice)
                team_id = self.add_team(name.row, new_name).id
                self._tally.also_added["teams"] += 1
        player_ids = tuple([self.player_id(cell, may_add=self._adds_players) for cell in players])
        if max(len(self.additions.players), self._tally.also_added["teams"]) > MAX_NAMES:
            raise too_large(f"One sheet can add at most {MAX_NAMES:,} players, and as many teams.")
        if len(set(player_ids)) < len(player_ids):
            raise players[1].fault(f"{players[1]} is on this side twice.")
        if team_id is None:
            return Lineup(None, player_ids, seats_known=side.seated or mode is Mode.SOLO)
        if not player_ids:
            members = self.team_views[team_id].player_ids
            return Lineup(team_id, tuple([id_ for id_ in members if id_ not in self._retired]))
        return Lineup(team_id, player_ids, seats_known=side.seated and len(player_ids) == mode.seats_a_side)

    def remember_spellings(self) -> None:
        for kind, names in ((Kind.PLAYERS, self.players), (Kind.TEAMS, self.teams)):
            for name, id_ in names.spellings():
                owner_id = self.additions.real(id_)
                self._tally.replaced.spellings.append(former_names.keep_spelling(self._tx, kind, owner_id, name))

    def _is_pair(self, pair: list[Cell]) -> bool:
        if len(pair) != 2:
            return False
        players = self.players
        known = [bool(players.find(cell) or players.answer(cell) or players.alike(cell)) for cell in pair]
        return all(known) or self._has_players_only or (any(known) and self._adds_players)
