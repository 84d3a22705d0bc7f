"""Reading a column of dates, all in one order of day and month."""

import re
from collections.abc import Iterable
from datetime import datetime, time
from typing import Final

from spades_api.bounds import EARLIEST, LATEST
from spades_api.sheets.cells import Cell, Faults
from spades_api.sheets.options import DateOrder, ReadOptions
from spades_api.sheets.values import is_blank

_ALL_FIGURES: Final = re.compile(
    r"(?:^|(?<![0-9:])(?=[0-9]+ ?[-/.]))([0-9]{1,2}) ?[-/. ] ?([0-9]{1,2}) ?[-/. ] ?[0-9]{2}(?:[0-9]{2})?\b(?!:)"
)
_SERIAL: Final = re.compile(r"[2-7][0-9]{4}(?:\.[0-9]+)?")
_MAX_LENGTH: Final = 60
# Noon is the same day in nearly every time zone. A part that a date lacks shows up as a difference between the two.
_DEFAULTS: Final = [datetime.combine(day, time(12)) for day in (EARLIEST.replace(year=4), EARLIEST.replace(8, 3, 3))]


class Dates:
    def __init__(self, cells: Iterable[Cell], options: ReadOptions) -> None:
        self._zone = options.time_zone
        self._order = options.date_order or _order_shown_by(cells)
        self._read: dict[str, datetime] = {}

    def read(self, day: Cell, time_of_day: str = "") -> datetime | None:
        if is_blank(day):
            return None
        text = f"{day.text} {time_of_day}".strip()
        if text not in self._read:
            try:
                self._read[text] = self._parse(day.text, time_of_day)
            except (ValueError, ArithmeticError):
                order = f" in the order {self._order}" if self._order else ""
                cause = f"is not a whole date{order}. Give its day, month and year, such as 2027-01-31."
                raise day.fault(f"{Cell(text, day.row)} {cause}") from None
        return self._read[text]

    def _parse(self, day: str, time_of_day: str) -> datetime:
        if _SERIAL.fullmatch(day):
            from openpyxl.utils.datetime import from_excel

            day = str(from_excel(float(day))).removesuffix(" 00:00:00")
        text = f"{day} {time_of_day}"
        if len(text) > _MAX_LENGTH:
            raise ValueError(text)
        # Told that days come first, the parser would read 2027-03-04 as the 3rd of April.
        figures = _ALL_FIGURES.search(day)
        order = self._order if figures else None
        moment = self._with_default(text, order, _DEFAULTS[0])
        incomplete = 1 in (moment.day, moment.month) and moment != self._with_default(text, order, _DEFAULTS[1])
        # It also swaps the day and the month, unasked, when the order given makes no date.
        swapped = figures and order is not DateOrder.YEAR_FIRST and moment.day != int(figures[_day_group(order)])
        if incomplete or swapped or not EARLIEST <= moment <= LATEST:
            raise ValueError(text)
        return moment

    def _with_default(self, text: str, order: DateOrder | None, default: datetime) -> datetime:
        from dateutil import parser

        return parser.parse(
            text,
            default=default,
            dayfirst=order is DateOrder.DAY_FIRST,
            yearfirst=order is DateOrder.YEAR_FIRST,
            tzinfos=lambda _name, offset: self._zone if offset is None else offset,
        )


def _day_group(order: DateOrder | None) -> int:
    return 1 if order is DateOrder.DAY_FIRST else 2


def _order_shown_by(cells: Iterable[Cell]) -> DateOrder | None:
    """A figure over 12 can only be a day. Dates that fit both orders, and nothing else, are refused."""
    shown: dict[DateOrder | None, Cell] = {}
    for cell in cells:
        if (figures := _ALL_FIGURES.search(cell.text)) and (first := int(figures[1])) != (second := int(figures[2])):
            shown.setdefault(
                DateOrder.DAY_FIRST if first > 12 else DateOrder.MONTH_FIRST if second > 12 else None, cell
            )
    orders = [order for order in shown if order]
    with Faults():
        if len(orders) > 1:
            one, other = (shown[order] for order in orders)
            raise other.fault(f"{other} has its day and month the other way round from {one} in row {one.row}.")
        if shown and not orders:
            advice = "Give `date_order=dmy` if the day comes first, or `date_order=mdy` if the month does."
            raise shown[None].fault(f"{shown[None]} can be read in two ways. {advice}", "ambiguous_dates")
    return orders[0] if orders else None
