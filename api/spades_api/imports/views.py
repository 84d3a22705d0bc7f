"""What an import did, in one shape for every kind of sheet."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from spades_api.mappings import SheetMapping
from spades_api.sheets.options import ImportKind, Step


class ImportAction(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


class PreviewLineView(Struct, frozen=True):
    """A player, team, game, entry or fixture as it was read. `row` is where it starts, counting from 1."""

    row: int
    action: ImportAction
    summary: str


class AlsoAddedView(Struct, frozen=True):
    """How many of each the league gained besides, because the sheet names them."""

    players: int = 0
    teams: int = 0
    divisions: int = 0
    seasons: int = 0


class ImportReportView(Struct, frozen=True):
    """What an import did, or with `dry_run` would do. The counts are of players, teams, games, entries or fixtures.

    `forfeits` and `double_forfeits` count the sheet's games, new or not, and no game is in both. `notes` are sentences
    for the organizer, such as which rows were passed over. `preview` has at most 20 lines, changes first. `id` undoes
    the import. It is null if nothing was stored.
    """

    id: int | None
    kind: ImportKind
    dry_run: bool
    added: int
    updated: int
    unchanged: int
    forfeits: int
    double_forfeits: int
    also_added: AlsoAddedView
    mapping: SheetMapping
    used_columns: Sequence[str]
    unused_columns: Sequence[str]
    skipped_rows: int
    notes: Sequence[str]
    preview: Sequence[PreviewLineView]


class ImportView(Struct, frozen=True):
    """An import that stored something. The counts are those of its report."""

    id: int
    league_id: int
    kind: ImportKind
    created_at: datetime
    added: int
    updated: int
    unchanged: int
    undone_at: datetime | None


class ProgressView(Struct):
    """An import, a dry run or an undo. Steps may be skipped, and start again if the league changes meanwhile."""

    step: Step
    done: int
    total: int


class UnderWayView(Struct, frozen=True):
    """The caller's own work in the league, oldest first."""

    items: Sequence[ProgressView]


class UndoneImportView(ImportView, frozen=True):
    """`kept` says in sentences what `force` had to leave as it is."""

    kept: Sequence[str] = ()
