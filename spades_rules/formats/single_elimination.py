"""A knockout, of teams or of solo tables."""

from collections.abc import Mapping, Sequence
from typing import Final

from spades_rules.formats.bracket import Side, add_stage_round, knockout_size, opening_sides
from spades_rules.formats.kind import (
    BuyBack,
    Field,
    FormatKind,
    Size,
)
from spades_rules.formats.plan import Bracket, PlannedMatch, Source
from spades_rules.formats.round_robin import snake_groups
from spades_rules.formats.shape import (
    ADVANCE_PER_TABLE,
    FINAL,
    TABLES_OF_THREE,
    THIRD_PLACE,
    StageShape,
)
from spades_rules.formats.tables import table_counts
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE, Mode

USUAL_ADVANCE_PER_TABLE: Final = 2
_BEFORE_THE_FINAL: Final = {1: "Semi-finals", 2: "Quarter-finals"}


def plan(
    entries: Sequence[int],
    *,
    third_place: bool = False,
    group_of: Mapping[int, int] | None = None,
    survivors: int = 1,
) -> list[PlannedMatch]:
    """The whole bracket, stopping once no more than `survivors` are left."""
    matches: list[PlannedMatch] = []
    sides = opening_sides(entries, group_of)
    stage_round = 1
    while min(len(sides), len(entries)) > survivors:
        bracket = Bracket.FINAL if len(sides) == 2 else Bracket.WINNERS
        sides, losers = add_stage_round(matches, sides, stage_round, bracket)
        stage_round += 1
        if third_place and len(losers) == 2 and len(entries) >= 4:
            add_stage_round(matches, losers, stage_round, Bracket.THIRD_PLACE)
    return matches


def plan_solo(
    entries: Sequence[int],
    *,
    advance_per_table: int = USUAL_ADVANCE_PER_TABLE,
    survivors: int = 1,
    threes: bool = False,
) -> list[PlannedMatch]:
    """Tables down to one final table. A bye is a match with one side."""
    matches: list[PlannedMatch] = []
    sides: list[Side] = [(entry,) for entry in entries]
    stage_round = 1
    while len(sides) > max(survivors, FULL_TABLE):
        byes, tables = _layout(len(sides), advance_per_table, threes)
        first_bye, first_table = len(matches), len(matches) + byes
        matches += [PlannedMatch(stage_round, (side,), bracket=Bracket.WINNERS) for side in sides[:byes]]
        matches += [
            PlannedMatch(stage_round, tuple(table), bracket=Bracket.WINNERS, advancing=advance_per_table)
            for table in _parted(snake_groups(sides[byes:], tables))
        ]
        sides = [Source(index, 1) for index in range(first_bye, first_table)]
        for place in range(1, advance_per_table + 1):
            sides += [Source(index, place) for index in range(first_table, len(matches))]
        stage_round += 1
    if len(sides) > survivors:
        matches.append(PlannedMatch(stage_round, tuple(sides), bracket=Bracket.FINAL))
    return matches


def _layout(field: int, advancing: int, threes: bool) -> tuple[int, int]:
    """The fewest byes, and then tables, that spare later stage rounds from byes, which no seed would have earned.

    With `threes`, it is the most such tables.
    """
    if advancing == SMALLEST_SOLO_TABLE:
        # A table of three would put nobody out, so any stage round may need byes.
        return field % FULL_TABLE, field // FULL_TABLE
    return next(
        (byes, tables)
        for byes in range(field)
        for tables in table_counts(field - byes, threes=threes)
        if _reaches_final_without_byes(byes + tables * advancing, advancing)
    )


def _reaches_final_without_byes(field: int, advancing: int) -> bool:
    if advancing == 1:
        return any(SMALLEST_SOLO_TABLE**n <= field <= FULL_TABLE**n for n in range(1, field.bit_length()))
    return bool(table_counts(field))


def _parted(tables: list[list[Side]]) -> list[list[Side]]:
    """Send a player to the next table, for the one in the same seat, to avoid someone they have just played."""

    def has_just_met(side: Side, others: Sequence[Side]) -> bool:
        return isinstance(side, Source) and any(isinstance(o, Source) and o.match == side.match for o in others)

    for seat in range(1, FULL_TABLE):
        for table, neighbour in zip(tables, tables[1:] + tables[:1], strict=True):
            if (
                seat < min(len(table), len(neighbour))
                and has_just_met(table[seat], table[:seat])
                and not has_just_met(table[seat], neighbour[:seat])
                and not has_just_met(neighbour[seat], table[:seat])
            ):
                table[seat], neighbour[seat] = neighbour[seat], table[seat]
    return tables


def _draw(field: Field, shape: StageShape) -> list[PlannedMatch]:
    survivors = 1 if field.is_last_stage else shape.advance or 1
    if field.mode == Mode.SOLO:
        per_table = shape.advance_per_table or USUAL_ADVANCE_PER_TABLE
        return plan_solo(field.entries, advance_per_table=per_table, survivors=survivors, threes=shape.tables_of_three)
    return plan(field.entries, third_place=shape.third_place, group_of=field.group_of, survivors=survivors)


def _size(shape: StageShape, mode: Mode, entries: int) -> Size:
    matches, stage_rounds = knockout_size(_draw(Field(range(entries), mode), shape))
    return Size(matches, stage_rounds, 1, stage_rounds)


KIND: Final = FormatKind(
    title="Single elimination",
    summary="Those who lose are out",
    options=(THIRD_PLACE, ADVANCE_PER_TABLE, TABLES_OF_THREE, FINAL),
    is_knockout=True,
    buy_back=BuyBack.VACANT_PLACE,
    draw=_draw,
    # A knockout that everyone survives would have no matches.
    most_advancing=lambda entries: entries - 1,
    size=_size,
    round_title=lambda number, final_round: _BEFORE_THE_FINAL.get((final_round or 0) - number, f"Round {number}"),
)
