"""Lists of figures, given by seat or by team, brought to one item a seat."""

from collections.abc import Sequence
from typing import TypeVar

from spades_rules.errors import Malformed
from spades_rules.rounds import Figures
from spades_rules.table import Table

T = TypeVar("T")


def by_seat(table: Table, items: Sequence[T | None], field: str) -> tuple[T | None, ...]:
    """A team's one figure goes on its first seat, with None on its second."""
    if len(items) not in (table.seats, table.sides):
        or_teams = f", or {table.sides}: one a team" if table.sides != table.seats else ""
        detail = f"`{field}` has {len(items)} items. Give {table.seats}: one a seat{or_teams}."
        raise Malformed("wrong_length", detail, f"/{field}", given=len(items), expected=table.seats)
    return (*items, *[None] * (table.seats - len(items)))


def counts_by_seat(table: Table, counts: Figures, most: int, field: str) -> tuple[int | None, ...]:
    figures = by_seat(table, counts, field)
    for seat, figure in enumerate(figures):
        if figure is None and seat >= table.sides:
            continue
        if type(figure) is not int or not 0 <= figure <= most:
            detail = f"In `{field}`, seat {seat} needs a whole number from 0 to {most}."
            raise Malformed("figure_out_of_range", detail, f"/{field}/{seat}", seat=seat, least=0, most=most)
    return figures
