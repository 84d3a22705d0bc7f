"""A knockout in which it takes two defeats to go out."""

from collections.abc import Mapping, Sequence
from typing import Final

from spades_rules.formats.bracket import Side, add_stage_round, knockout_size, opening_sides
from spades_rules.formats.kind import (
    BuyBack,
    FormatKind,
    Size,
)
from spades_rules.formats.plan import Bracket, PlannedMatch
from spades_rules.formats.shape import (
    FINAL,
    FINAL_RESET,
    LOSERS_BRACKET,
    StageShape,
)
from spades_rules.table import Mode


def plan(
    entries: Sequence[int], *, final_reset: bool = True, group_of: Mapping[int, int] | None = None
) -> list[PlannedMatch]:
    """Both brackets, interleaved in playing order."""
    matches: list[PlannedMatch] = []
    stage_round = 1
    unbeaten, beaten = add_stage_round(matches, opening_sides(entries, group_of), stage_round, Bracket.WINNERS)
    while len(unbeaten) > 1:
        stage_round += 1
        unbeaten, dropping = add_stage_round(matches, unbeaten, stage_round, Bracket.WINNERS)
        beaten, _ = add_stage_round(matches, beaten, drop_round(stage_round) - 1, Bracket.LOSERS)
        met = [side for pair in zip(_crossed(dropping, stage_round - 2), beaten, strict=True) for side in pair]
        beaten, _ = add_stage_round(matches, met, drop_round(stage_round), Bracket.LOSERS)
    winner, loser = add_stage_round(matches, unbeaten + beaten, stage_round + 1, Bracket.FINAL)
    if final_reset:
        add_stage_round(matches, winner + loser, stage_round + 2, Bracket.RESET)
    return matches


def drop_round(winners_round: int) -> int:
    """The losers' stage round that takes those beaten in a winners' stage round."""
    return max(1, 2 * winners_round - 2)


def _crossed(dropping: list[Side], batch: int) -> list[Side]:
    """Successive batches drop in as 4321, 2143, 3412 and 1234, which puts off rematches."""
    half = len(dropping) // 2
    swapped = dropping[half:] + dropping[:half]
    return (dropping[::-1], swapped[::-1], swapped, dropping)[batch % 4]


def _size(shape: StageShape, _mode: Mode, entries: int) -> Size:
    # A reset may never be needed, so it counts only towards the most games.
    matches, stage_rounds = knockout_size(plan(range(entries), final_reset=False))
    return Size(matches, stage_rounds, 2, stage_rounds + shape.final_reset)


KIND: Final = FormatKind(
    title="Double elimination",
    summary="It takes two defeats to go out, and the final may be played twice",
    modes=(Mode.PARTNERS,),
    options=(FINAL_RESET, FINAL, LOSERS_BRACKET),
    is_knockout=True,
    buy_back=BuyBack.VACANT_PLACE,
    unbeaten_sits_first=True,
    draw=lambda field, shape: plan(field.entries, final_reset=shape.final_reset, group_of=field.group_of),
    size=_size,
    round_title=lambda number, final: "Winners' final" if number + 1 == final else f"Winners' round {number}",
)
