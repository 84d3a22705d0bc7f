"""The table of formats. Nothing else tests which format a stage has: it asks the format's kind."""

from collections.abc import Mapping
from typing import Final

from spades_rules.formats import arranged, double_elimination, mixer, round_robin, single_elimination, swiss
from spades_rules.formats.kind import FormatKind
from spades_rules.formats.plan import Format

FORMATS: Final[Mapping[Format, FormatKind]] = {
    Format.ROUND_ROBIN: round_robin.KIND,
    Format.SWISS: swiss.KIND,
    Format.SINGLE_ELIMINATION: single_elimination.KIND,
    Format.DOUBLE_ELIMINATION: double_elimination.KIND,
    Format.MIXER: mixer.KIND,
    Format.OPEN_PLAY: arranged.OPEN_PLAY,
    Format.FIXTURES: arranged.FIXTURES,
}
