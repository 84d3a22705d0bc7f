"""The players, teams and seasons that a sheet adds, and its changes to teams, held back until the league is locked."""

from collections.abc import Sequence
from itertools import count
from typing import Final

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.db.columns import MAX_ID
from spades_api.db.sequences import reserve_ids
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.games.stored import Lineup
from spades_api.names import name_key
from spades_api.players.models import players
from spades_api.players.pairs import pair_columns
from spades_api.seasons.models import seasons
from spades_api.seasons.service import create_season
from spades_api.sheets.cells import Faults
from spades_api.teams.inputs import TeamChanges
from spades_api.teams.models import teams
from spades_api.teams.service import change_team, create_team, team_facts
from spades_api.teams.views import TeamView

_FIRST_STAND_IN: Final = MAX_ID + 1


class Additions:
    """Each new row has a stand-in for its id. Stand-ins are above every real id, so they sort as the real ones will."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._stand_ins = count(_FIRST_STAND_IN)
        self._real: dict[int, int] = {}
        self.players: dict[int, str] = {}
        self.seasons: dict[int, str] = {}
        self.teams: dict[int, TeamView] = {}
        self._team_steps: list[tuple[int, int, TeamChanges | None]] = []
        """In order: the sheet's row, the team's id, and the changes to it unless it is new."""

    def add_player(self, name: str) -> int:
        self.players[player_id := next(self._stand_ins)] = name
        return player_id

    def add_season(self, name: str) -> int:
        self.seasons[season_id := next(self._stand_ins)] = name
        return season_id

    def add_team(self, row: int, name: str, code: str | None, player_ids: tuple[int, ...]) -> TeamView:
        team = TeamView(next(self._stand_ins), self._tx.league_id, name, code, player_ids, False, None)
        self.teams[team.id] = team
        self._team_steps.append((row, team.id, None))
        return team

    def change_team(self, row: int, team_id: int, changes: TeamChanges) -> None:
        self._team_steps.append((row, team_id, changes))

    def real(self, id_: int) -> int:
        return self._real.get(id_, id_)

    def real_lineup(self, lineup: Lineup) -> Lineup:
        team_id, player_ids = lineup.team_id and self.real(lineup.team_id), tuple(map(self.real, lineup.player_ids))
        return Lineup(team_id, player_ids, lineup.seats_known)

    def check_room(self) -> None:
        for table, added in ((players, self.players), (teams, self.teams), (seasons, self.seasons)):
            self._tx.check_room(table, len(added))

    def reserve_ids(self) -> bool:
        """Get the real ids, so that games can be encoded with them before the lock. False if there are none to get."""
        if self._real or not (self.players or self.teams or self.seasons):
            return False
        if self._tx.is_locked:
            self._reserve(self._tx)
        else:
            self._tx.stop_computing()
            with Transaction(self._tx.database, self._tx.league_id) as brief:
                brief.lock()
                self._reserve(brief)
                brief.commit()
        return True

    def write(self) -> None:
        tx, log = self._tx, events.Pending(self._tx)
        self.reserve_ids()
        for stand_in, name in self.seasons.items():
            # Not the current one, so that the standings go on covering what they did.
            create_season(tx, name, current=False, reserved_id=self.real(stand_in))

        rows, ids, names = tx.bulk(players), list(map(self.real, self.players)), list(self.players.values())
        rows.add_columns({"id": ids, "name": names, "name_key": list(map(name_key, names))})
        tx.write_bulk(rows, league_id=tx.league_id)
        log.add("player.created", [(player_id, None, None) for player_id in ids])

        rows, plain = tx.bulk(teams), {team.id: self._real_team(team) for team in self._plain_teams()}
        rows.add([_team_columns(team) for team in plain.values()])
        tx.write_bulk(rows, league_id=tx.league_id)
        log.add("team.created", [(team.id, None, team_facts(team)) for team in plain.values()])
        log.write()
        self._take_team_steps([step for step in self._team_steps if step[1] not in plain])

    def _reserve(self, tx: Transaction) -> None:
        for table, added in ((players, self.players), (teams, self.teams), (seasons, self.seasons)):
            self._real.update(zip(added, reserve_ids(tx.connection, table, len(added)), strict=True))

    def _real_team(self, team: TeamView) -> TeamView:
        return replace(team, id=self.real(team.id), player_ids=tuple(map(self.real, team.player_ids)))

    def _plain_teams(self) -> list[TeamView]:
        """The new teams that nothing could refuse. They are written together, and the rest are left to the service."""
        if not self.teams:
            return []
        stored = self._tx.execute(select(teams.c.name_key, teams.c.code_key).filter_by(league_id=self._tx.league_id))
        taken = {key for name, code in stored for key in (("name", name), ("code", code))}
        for _, _, changes in self._team_steps:
            taken |= _keys(changes.get("name"), changes.get("code")) if changes else set()
        plain = []
        for team in self.teams.values():
            keys = _keys(team.name, team.code)
            if taken.isdisjoint(keys) and len(set(team.player_ids)) == len(team.player_ids):
                plain.append(team)
            taken |= keys
        return plain

    def _take_team_steps(self, steps: Sequence[tuple[int, int, TeamChanges | None]]) -> None:
        with Faults() as faults:
            for row, team_id, changes in steps:
                with faults.at(row):
                    if changes is None:
                        team = self._real_team(self.teams[team_id])
                        made = create_team(self._tx, name=team.name, code=team.code, player_ids=team.player_ids)
                        self._real[team_id] = made.id
                        continue
                    if "player_ids" in changes:
                        changes["player_ids"] = tuple(map(self.real, changes["player_ids"]))
                    change_team(self._tx, team_id, **changes)


def _keys(name: str | None, code: str | None) -> set[tuple[str, str]]:
    return {(field, name_key(text)) for field, text in (("name", name), ("code", code)) if text}


def _team_columns(team: TeamView) -> dict[str, object]:
    keys = {"name_key": name_key(team.name), "code_key": team.code and name_key(team.code)}
    return {"id": team.id, "name": team.name, "code": team.code, **keys, **pair_columns(team.player_ids)}
