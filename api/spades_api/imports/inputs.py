"""What an organizer can say about storing a sheet."""

from collections.abc import Mapping
from typing import Literal

from spades_api.sheets.options import ReadOptions


class Options(ReadOptions, frozen=True, kw_only=True):
    """They are described in `schemas`. Unless `zone_given`, the league's own takes the place of `time_zone`."""

    dry_run: bool = False
    update: bool = False
    keep: bool = False
    season_id: int | None = None
    add_missing: bool | None = None
    names: Mapping[str, int | str] = {}
    repeats: Mapping[str, Literal["same", "new"]] = {}
    zone_given: bool = False

    def answer(self, row: int) -> str | None:
        """Whether a doubtful row is said to be the `same` as what is stored, or `new`."""
        return self.repeats.get(str(row)) or self.repeats.get("*")
