"""How the spots of a line make up the sides of a game."""

from collections.abc import Container, Sequence

from msgspec import Struct

from spades_api.mappings import MAX_SIDES, GameField, Layout, SideField
from spades_api.sheets.cells import Cell, row_fault
from spades_api.sheets.grouping import Line, Spot
from spades_api.sheets.plans import Plan
from spades_api.sheets.values import is_blank, loose_key, partners_in
from spades_rules import Mode
from spades_rules.table import SEAT_COUNTS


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
        # How many pairs these would be, were each spot one partner.
        pairs = len(spots) // 2 if len(spots) in SEAT_COUNTS[Mode.PARTNERS] else 0
        if plan.row_a_side and list(map(bool, teams)) == [True, False] * pairs:
            # A team's name is written once, or its cells are merged, beside its two players.
            teams = [team for team in teams[::2] for _ in range(2)]
        in_teams = bool(pairs) and all(team and teams.count(team) == 2 for team in teams)
        by_team = [spot.has_figures for spot in spots] == [True] * pairs + [False] * pairs
        by_team &= (
            plan.layout is not Layout.COLUMN_PER_NAME
            and not plan.row_a_side
            and not any(spot[SideField.SCORE].column for spot in spots[pairs:])
        )
        if by_team and not (mode or in_teams):
            counts, partner = ("Four players have two", "third") if pairs == 2 else ("Six players have three", "fourth")
            cause = f"{counts} scores. If the first and {partner} are partners, give `mode=partners`."
            raise row_fault(line.row.number, cause)
        paired = bool(pairs) and (mode is Mode.PARTNERS if mode else in_teams)
        row_says = bool(plan.cell(line.row, GameField.MODE))
        self.mode = Mode.PARTNERS if paired or _each_is_a_pair(spots, mode, row_says) else Mode.SOLO
        if not paired:
            self._sides = [[index] for index in self._places]
        elif in_teams:
            own = dict(zip(self._places, teams, strict=True))
            self._sides = [[index for index in own if own[index] == team] for team in dict.fromkeys(teams)]
        else:
            self._sides = [self._places[side::pairs] for side in range(pairs)]

    @property
    def seats(self) -> int:
        return len(self._sides) * self.mode.seats_a_side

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


def _each_is_a_pair(spots: Sequence[Spot], mode: Mode | None, row_says: bool) -> bool:
    """Two sides are, unless they are said to be solo. Three need some sign of it.

    The option `mode=partners` is not enough, since a sheet of partners games may have a few tables of three players.
    """
    if mode is Mode.SOLO or len(spots) != 3:
        return mode is not Mode.SOLO and len(spots) == 2
    if row_says or any(_given(spot[SideField.PARTNER]) for spot in spots):
        return True
    return mode is Mode.PARTNERS and all(
        len(partners_in(spot.name)) == 2 or (spot[SideField.TEAM] and not spot[SideField.PLAYER]) for spot in spots
    )


def _given(cell: Cell) -> Cell | None:
    return None if is_blank(cell) else cell
