"""Refusing a tournament that can't be played as it is set up."""

from collections.abc import Sequence

from spades_rules.errors import ImpossibleSetup
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.forming import check_even
from spades_rules.formats.kind import Matchmaking
from spades_rules.formats.shape import MAX_ENTRIES, SHAPING, StageShape
from spades_rules.formats.tables import table_counts
from spades_rules.table import SMALLEST_SOLO_TABLE, Mode


def check_stages(stages: Sequence[StageShape], mode: Mode, entries: int | None, *, started: int = 0) -> None:
    """Raise ImpossibleSetup at the first fault. With `entries` None, check all that doesn't depend on the field.

    If some stages have `started`, `entries` is the field of the last of them.
    """
    if not stages:
        raise ImpossibleSetup("no_stages", "A tournament needs at least one stage.", "/stages")
    field, field_pointer = entries, "/entries"
    for index, shape in enumerate(stages):
        pointer = f"/stages/{index}"
        _check_format(shape, mode, pointer)
        _check_forming(shape, stages[index - 1] if index else None, mode, index)
        _check_options(shape, mode, pointer)
        if index < started - 1:
            continue
        if field is not None:
            if index >= started:
                field = field // 2 if shape.form_teams else field
                _check_field(shape, mode, field, field_pointer)
            FORMATS[shape.format].check(shape, mode, field, pointer)
        if shape.advance is not None and index < len(stages) - 1:
            field_pointer = f"{pointer}/advance"
            _check_cut(shape, shape.advance, field, field_pointer)
            field = shape.advance * shape.groups


def _check_format(shape: StageShape, mode: Mode, pointer: str) -> None:
    kind = FORMATS[shape.format]
    if mode not in kind.modes:
        others = ", ".join(name for name, other in FORMATS.items() if mode in other.modes)
        detail = f"{shape.format} is for teams. Solo play can use {others}."
        raise ImpossibleSetup("format_needs_teams", detail, f"{pointer}/format", format=shape.format)


def _check_forming(shape: StageShape, earlier: StageShape | None, mode: Mode, index: int) -> None:
    """Players may become teams between one stage and the next, but teams never become players."""
    alone = FORMATS[shape.format].enters_alone
    changes = mode == Mode.PARTNERS and earlier is not None and alone != FORMATS[earlier.format].enters_alone
    if changes and (alone or not shape.form_teams):
        advice = "A mixer can't follow a stage for teams." if alone else "Give this stage `form_teams`."
        detail = f"Players enter a mixer alone, but enter the other formats as teams. {advice}"
        raise ImpossibleSetup("mixer_among_team_stages", detail, f"/stages/{index}/format")
    if shape.form_teams and not changes:
        detail = "form_teams is for a stage of teams that comes straight after a partners mixer. Leave it out."
        raise ImpossibleSetup("no_teams_to_form", detail, f"/stages/{index}/form_teams")
    if shape.form_teams and earlier and earlier.advance:
        check_even(earlier.advance, f"/stages/{index - 1}/advance")


def _check_options(shape: StageShape, mode: Mode, pointer: str) -> None:
    plain = StageShape(format=shape.format)
    for option in SHAPING:
        name, value = option.name, getattr(shape, option.name)
        if value == getattr(plain, name):
            continue
        if option not in FORMATS[shape.format].options:
            formats = " and ".join(format_ for format_, kind in FORMATS.items() if option in kind.options)
            detail = f"{name} is an option of {formats}, not of {shape.format}. Leave it out."
            raise ImpossibleSetup(
                "option_not_for_format", detail, f"{pointer}/{name}", options=[name], format=shape.format
            )
        if mode not in option.modes:
            detail = f"{name} doesn't apply to {mode} play. Leave it out."
            raise ImpossibleSetup("option_not_for_mode", detail, f"{pointer}/{name}", options=[name])
        if option.most and not 1 <= value <= option.most:
            detail = f"{name} is a number from 1 to {option.most}."
            raise ImpossibleSetup(
                "option_out_of_range", detail, f"{pointer}/{name}", options=[name], least=1, most=option.most
            )
    if shape.tables_of_three and shape.advance_per_table == SMALLEST_SOLO_TABLE:
        detail = "With tables_of_three, advance_per_table is 1 or 2, since a table must put somebody out."
        names = ["advance_per_table", "tables_of_three"]
        raise ImpossibleSetup(
            "option_out_of_range", detail, f"{pointer}/advance_per_table", options=names, least=1, most=2
        )


def _check_field(shape: StageShape, mode: Mode, field: int, pointer: str) -> None:
    kind = FORMATS[shape.format]
    if field < (fewest := kind.fewest_entries(mode)):
        detail = f"A {shape.format} stage needs at least {fewest} entries, but this one would have {field}."
        raise ImpossibleSetup("too_few_entries", detail, pointer, format=shape.format, given=field, least=fewest)
    if field > MAX_ENTRIES:
        detail = f"A stage takes at most {MAX_ENTRIES} entries, but this one would have {field}."
        raise ImpossibleSetup("too_many_entries", detail, pointer, given=field, most=MAX_ENTRIES)
    if mode == Mode.SOLO and kind.matchmaking is not Matchmaking.ARRANGED and not table_counts(field):
        detail = "Five players can't be seated at tables of 3 and 4. Play with 4 or 6, or use open_play."
        raise ImpossibleSetup("five_at_solo_tables", detail, pointer)


def _check_cut(shape: StageShape, advance: int, field: int | None, pointer: str) -> None:
    if advance < 1:
        raise ImpossibleSetup(
            "option_out_of_range", "At least 1 entry must advance.", pointer, options=["advance"], least=1
        )
    group = (field or MAX_ENTRIES) // shape.groups
    if advance > (most := FORMATS[shape.format].most_advancing(group)):
        holder = "the smallest group" if shape.groups > 1 else "the stage"
        detail = f"No more than {most} can advance from {holder}, so {advance} can't. Advance {most} or fewer."
        raise ImpossibleSetup("cut_too_large", detail, pointer, given=advance, most=most)
