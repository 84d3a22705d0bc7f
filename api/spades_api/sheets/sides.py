"""How the spots of a line make up the sides of a game."""

from collections.abc import Container

from msgspec import Struct

from spades_api.mappings import MAX_SIDES, Layout, SideField
from spades_api.sheets.cells import Cell, row_fault
from spades_api.sheets.grouping import Line, Spot
from spades_api.sheets.plans import Plan
from spades_api.sheets.values import is_blank, loose_key
from spades_rules import Mode
from spades_rules.table import FULL_TABLE


class SideNames(Struct, frozen=True, gc=False):
    """A `name` may be a team's, or those of its players. It is surely a team's if `is_team`."""

    name: Cell | None
    is_team: bool
    players: tuple[Cell, ...]
    seated: bool


class Seating:
    """Settled by a game's first line, and then applied to the others."""

    def __init__(self, plan: Plan, line: Line, mode: Mode | None) -> None:
        self._first = line
        self._places = [index for index, spot in enumerate(line.spots) if spot.who or spot.has_figures]
        spots = [line.spots[index] for index in self._places]
        for spot in spots:
            if not spot.who:
                empty = next(spot[field] for field in SideField if field in spot.place.columns)
                raise empty.fault("A name is missing here.")
        if not 2 <= len(spots) <= MAX_SIDES:
            raise row_fault(line.row.number, f"A game has 2 to {MAX_SIDES} sides, and this one has {len(spots)}.")
        teams = [loose_key(spot[SideField.TEAM].text) for spot in spots]
        if plan.row_a_side and list(map(bool, teams)) == [True, False, True, False]:
            # A team's name is written once, or its cells are merged, beside its two players.
            teams = [teams[0], teams[0], teams[2], teams[2]]
        two_teams = len(spots) == FULL_TABLE and all(team and teams.count(team) == 2 for team in teams)
        by_team = [spot.has_figures for spot in spots] == [True, True, False, False]
        by_team &= (
            plan.layout is not Layout.COLUMN_PER_NAME
            and not plan.row_a_side
            and not any(spot[SideField.SCORE].column for spot in spots[2:])
        )
        if by_team and not (mode or two_teams):
            cause = "Four players have two scores. If the first and third are partners, give `mode=partners`."
            raise row_fault(line.row.number, cause)
        paired = len(spots) == FULL_TABLE and (mode is Mode.PARTNERS if mode else two_teams)
        self.mode = Mode.PARTNERS if paired or len(spots) == 2 else Mode.SOLO
        if not paired:
            self._sides = [[index] for index in self._places]
        elif two_teams:
            own = dict(zip(self._places, teams, strict=True))
            self._sides = [[index for index in own if own[index] == team] for team in dict.fromkeys(teams)]
        else:
            self._sides = [self._places[0::2], self._places[1::2]]

    @property
    def seats(self) -> int:
        return len(self._sides) if self.mode is Mode.SOLO else FULL_TABLE

    def sides(self, line: Line) -> list[list[Spot]]:
        """One spot a side, or two where partners each have their own."""
        if len(line.spots) != len(self._first.spots):
            raise row_fault(line.row.number, "This round has another number of players than its game's first.")
        for index, spot in enumerate(line.spots):
            if index not in self._places and spot.has_figures:
                raise row_fault(line.row.number, "This round has figures for a side that its game doesn't have.")
        return [[line.spots[index] for index in side] for side in self._sides]

    def names(self, unseated: Container[int] = ()) -> list[SideNames]:
        return [self._names(spots, side not in unseated) for side, spots in enumerate(self.sides(self._first))]

    def _names(self, spots: list[Spot], seated: bool) -> SideNames:
        first = spots[0]
        team, name = _given(first[SideField.TEAM]), _given(first.name)
        if len(spots) > 1 or self.mode is Mode.SOLO:
            cells = [_given(spot[SideField.PLAYER]) or _given(spot.name) for spot in spots]
            players = tuple(filter(None, [*cells, _given(first[SideField.PARTNER])]))
            return SideNames(team, True, players, seated)
        players = tuple(filter(None, [_given(first[SideField.PLAYER]), _given(first[SideField.PARTNER])]))
        # A name beside a partner's is one of the pair. A player's name by itself stands for the whole side.
        if name and not team and len(players) == 1 and first[SideField.PARTNER]:
            return SideNames(None, False, (name, *players), seated)
        if not (name or team) and len(players) == 1:
            return SideNames(players[0], False, (), seated)
        return SideNames(team or name, bool(team and first[SideField.PLAYER].column), players, seated)


def _given(cell: Cell) -> Cell | None:
    return None if is_blank(cell) else cell
