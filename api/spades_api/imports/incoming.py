"""A game of a sheet on its way in, and what it is compared with a stored one by."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, tzinfo

from msgspec import Struct
from msgspec.structs import replace

from spades_api.db.transaction import AnyRow
from spades_api.games.stored import Lineup
from spades_api.sheets.sheet_games import SheetGame
from spades_rules import Game, Round
from spades_rules.standings.records import SideResult, side_results

SideKey = tuple[int, ...]


class Incoming(Struct):
    """A game of the sheet with its names looked up. `known_id` is the stored game that it repeats, or may repeat.

    `imported_as` is its row of `sheet_rows`, if it has been imported before just as it is.
    """

    given: SheetGame
    results: Sequence[SideResult]
    lineups: tuple[Lineup, ...]
    season_id: int | None
    digest: int = 0
    known_id: int | None = None
    doubtful: bool = False
    imported_as: AnyRow | None = None

    @property
    def key(self) -> tuple[int | None, str | None]:
        return self.season_id, self.given.external_id


def side_key(lineup: Lineup) -> SideKey:
    """A team is the same side whoever plays for it."""
    return (0, lineup.team_id) if lineup.team_id else tuple(sorted(lineup.player_ids))


def figures_of(rounds: Iterable[Round]) -> list[Round]:
    """Without what a sheet of bids and tricks doesn't show."""
    return [Round(round_.bids, round_.tricks, round_.blind) for round_ in rounds]


def results_of(record: Game) -> list[SideResult]:
    # A copy, so that a long sheet's scoresheets are not all held at once.
    return side_results(replace(record))


def day_of(moment: datetime | None, zone: tzinfo) -> date | None:
    return moment and moment.astimezone(zone).date()
