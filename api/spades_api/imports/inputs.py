"""What an organizer can say about storing a sheet."""

from spades_api.sheets.options import ReadOptions


class Options(ReadOptions, frozen=True, kw_only=True):
    """Each is described in `schemas`."""

    dry_run: bool = False
    update: bool = False
    season_id: int | None = None
    add_missing: bool | None = None
