from collections.abc import Sequence
from datetime import tzinfo

from spades_api.seasons.inputs import SeasonFilter
from spades_rules import Mode


class GameExportFilter(SeasonFilter, total=False):
    division: Sequence[str]
    mode: Mode
    time_zone: tzinfo
