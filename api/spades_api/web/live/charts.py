"""Line charts, laid out in percentages so that they fit any width while their labels keep their size."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import Final

from msgspec import Struct

_MOST_GRID_LINES: Final = 6
_MOST_STEP_LABELS: Final = 10
_MOST_POINTS: Final = 400


class Tick(Struct, frozen=True):
    value: int
    at: float


class Chart(Struct, frozen=True):
    """`lines` are points from the top left corner. `goal` is a level to mark, such as a target score."""

    lines: Sequence[Sequence[tuple[float, float]]]
    levels: Sequence[Tick]
    steps: Sequence[Tick]
    goal: Tick | None


def line_chart(series: Sequence[Sequence[float]], first_step: int = 0, goal: int | None = None) -> Chart | None:
    """The series are of one length. There is no chart of fewer than two steps."""
    last = len(series[0]) - 1
    if last < 1:
        return None
    values = [value for line in series for value in line] + ([] if goal is None else [goal])
    gap = _round_gap(max(values) - min(values), _MOST_GRID_LINES)
    bottom = floor(min(values) / gap) * gap
    top = max(ceil(max(values) / gap) * gap, bottom + gap)

    def down(value: float) -> float:
        return round(100 * (top - value) / (top - bottom), 2)

    def across(step: int) -> float:
        return round(100 * step / last, 2)

    drawn = [*range(0, last, ceil(last / _MOST_POINTS)), last]
    stride = _round_gap(last, _MOST_STEP_LABELS)
    return Chart(
        lines=[[(across(step), down(line[step])) for step in drawn] for line in series],
        levels=[Tick(level, down(level)) for level in range(bottom, top + 1, gap)],
        steps=[Tick(step, across(step - first_step)) for step in range(stride, first_step + last + 1, stride)],
        goal=None if goal is None else Tick(goal, down(goal)),
    )


def _round_gap(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that cuts `span` into no more than `most` parts."""
    least = max(1.0, span / most)
    return int(next(gap for factor in (1, 2, 5, 10) if (gap := factor * 10 ** floor(log10(least))) >= least))
