"""Reading a column of dates, all in one order of day and month. What fits no listed spelling is refused."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Final

from spades_api.bounds import EARLIEST, LATEST
from spades_api.sheets.cells import Cell, Faults
from spades_api.sheets.options import DateOrder, ReadOptions
from spades_api.sheets.values import is_blank

_WEEKDAYS: Final = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY_AND_TIME: Final = re.compile(
    rf"(?:(?P<weekday>{'|'.join(_WEEKDAYS)})[a-z]{{0,6}}\.?,? )?(?P<day>.+?)"
    r"(?:(?P<joint>t|,? (?:at |@ )?)(?P<hour>[0-9]{1,2})(?=[:.h][0-9]| ?[ap]\.?m)"
    r"(?:[:.h](?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2})(?:\.(?P<fraction>[0-9]{1,9}))?)?)?"
    r"(?: ?(?P<half>[ap])\.?m\.?)? ?(?P<zone>[a-z]{1,5})? ?"
    r"(?:(?P<sign>[-+])(?P<hours>[0-9]{1,2})(?P<colon>:?)(?P<minutes>[0-5][0-9])?)?)?"
)
_ALL_FIGURES: Final = re.compile(r"([0-9]{1,2})([-/. ])([0-9]{1,2})\2(?:[0-9]{2}){1,2}")
_SERIAL: Final = re.compile(r"[2-7][0-9]{4}(?:[.,][0-9]+)?")
_SERIAL_ZERO: Final = datetime(1899, 12, 30, tzinfo=UTC)
_ANY_DAY: Final = "2000-01-01"
_MAX_LENGTH: Final = 70
_MAX_OFFSET: Final = timedelta(hours=14)

# An underscore stands for one of `-/.` or a space, the same one each time. A range, such as Jan 30-31, mixes them.
_WITH_FULL_YEAR: Final = ("%Y_%m_%d", "%Y_%b_%d", "%d_%b_%Y", "%b_%d_%Y", "%b %d, %Y", "%d %b, %Y", "%d.%b %Y")
_WITH_SHORT_YEAR: Final = ("%d_%b_%y", "%b-%d-%y", "%b %d, %y")
_IN_ORDER: Final = {
    DateOrder.DAY_FIRST: ("%d_%m_%Y", "%d_%m_%y", *_WITH_SHORT_YEAR),
    DateOrder.MONTH_FIRST: ("%m_%d_%Y", "%m_%d_%y", *_WITH_SHORT_YEAR),
    DateOrder.YEAR_FIRST: ("%y_%m_%d", "%y_%b_%d"),
}


class Dates:
    def __init__(self, cells: Iterable[Cell], options: ReadOptions) -> None:
        self._zone = options.time_zone
        self._order = options.date_order or _order_shown_by(cells)
        self._read: dict[tuple[str, str], datetime] = {}

    def read(self, day: Cell, time_of_day: Cell) -> datetime | None:
        """In the import's time zone. A date with no time is noon, which is the same day in nearly every zone."""
        if is_blank(day):
            return None
        key = day.text, "" if is_blank(time_of_day) else time_of_day.text
        if key not in self._read:
            try:
                self._read[key] = self._parse(*key)
            except (ValueError, ArithmeticError):
                order = f" in the order {self._order}" if self._order else ""
                cause = f"is not one whole date{order}. Write it as 2027-01-31, or with a time as 2027-01-31 19:30."
                raise day.fault(f"{Cell(' '.join(key).strip(), day.row)} {cause}") from None
        return self._read[key]

    def _parse(self, day: str, time_of_day: str) -> datetime:
        if _SERIAL.fullmatch(day):
            # A saved fraction of a day is seldom exact.
            moment = _SERIAL_ZERO + timedelta(seconds=round(float(day.replace(",", ".")) * 24 * 60 * 60))
            day = f"{moment:%Y-%m-%d %H:%M:%S}".removesuffix(" 00:00:00")
        if time_of_day:
            # Some programs save every date with midnight after it.
            day = re.sub(r"[ T]0?0:00(?::00)?$", "", day)
        if not (parts := _parts(f"{day} {time_of_day}")):
            raise ValueError(day)
        date = _day(parts["day"], self._order)
        moment = datetime.combine(date, _time(parts), self._zone)
        moment = moment.replace(tzinfo=_zone(parts, moment))
        if parts["weekday"] not in (None, _WEEKDAYS[date.weekday()]) or not EARLIEST <= moment <= LATEST:
            raise ValueError(day)
        return moment.astimezone(self._zone)


def looks_like_date(text: str) -> bool:
    if sum(map(str.isdigit, text[:_MAX_LENGTH])) < 3 or text.isdigit():
        return False
    for order in DateOrder:
        with suppress(ValueError):
            return bool((parts := _parts(text)) and _day(parts["day"], order))
    return False


def time_in(text: str) -> time | None:
    """The time of day that a cell holds, by itself or after a date."""
    with suppress(ValueError):
        parts = _parts(text if looks_like_date(text) else f"{_ANY_DAY} {text}")
        if parts and parts["hour"] and (looks_like_date(text) or parts["day"] == _ANY_DAY):
            return _time(parts)
    return None


def _parts(text: str) -> re.Match[str] | None:
    return _DAY_AND_TIME.fullmatch(" ".join(text.lower().split())) if len(text) <= _MAX_LENGTH else None


@lru_cache(1024)
def _tidied(day: str) -> str:
    day = re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b(?: of)?|(?<=[a-z])\.(?= )|(?<=\bsep)t\b", "", day)
    return re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", re.sub(r" ?([-/.]) ?", r"\1", day))


@lru_cache(1024)
def _day(text: str, order: DateOrder | None) -> datetime:
    day = _tidied(text)
    mark = next((mark for mark in "-/." if mark in day), " ")
    # With no order, a date in figures has the same day as month.
    for spelling in (*_WITH_FULL_YEAR, *_IN_ORDER[order or DateOrder.DAY_FIRST]):
        for month in ("%b", "%B") if "%b" in spelling else ("",):
            with suppress(ValueError):
                return datetime.strptime(day, spelling.replace("_", mark).replace("%b", month)).replace(tzinfo=UTC)
    raise ValueError(text)


def _time(parts: re.Match[str]) -> time:
    hour = int(parts["hour"] or 12)
    if parts["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (parts["half"] == "p")
    microseconds = int((parts["fraction"] or "").ljust(6, "0")[:6])
    return time(hour, int(parts["minute"] or 0), int(parts["second"] or 0), microseconds)


def _zone(parts: re.Match[str], local: datetime) -> tzinfo | None:
    is_utc = parts["zone"] in ("z", "utc", "gmt")
    if not parts["sign"]:
        # A name such as CST means different zones in different countries, so it can only confirm the import's own.
        if not is_utc and parts["zone"] not in (None, (local.tzname() or "").lower()):
            raise ValueError(parts["zone"])
        return UTC if is_utc else local.tzinfo
    offset = timedelta(hours=int(parts["hours"]), minutes=int(parts["minutes"] or 0))
    # 19:00-21:00 is from seven to nine. Only a program's way of writing a time makes the minus an offset.
    by_program = parts["second"] or parts["joint"] == "t" or (parts["minutes"] and not parts["colon"])
    if offset > _MAX_OFFSET or not (is_utc or (not parts["zone"] and (parts["sign"] == "+" or by_program))):
        raise ValueError(offset)
    return timezone(-offset if parts["sign"] == "-" else offset)


def _order_shown_by(cells: Iterable[Cell]) -> DateOrder | None:
    """A figure over 12 can only be a day. Dates that fit both orders, and nothing else, are refused."""
    shown: dict[DateOrder | None, Cell] = {}
    seen = set()
    for cell in cells:
        if cell.text in seen:
            continue
        seen.add(cell.text)
        figures = (parts := _parts(cell.text)) and _ALL_FIGURES.fullmatch(_tidied(parts["day"]))
        if figures and (first := int(figures[1])) != (second := int(figures[3])):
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
