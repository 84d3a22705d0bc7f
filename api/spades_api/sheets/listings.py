"""Reading a list of players, teams or entries: a sheet with a header, or just a name on each line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from spades_api.mappings import Layout, ListField
from spades_api.sheets.cells import Cell, Column, Faults, Row
from spades_api.sheets.dates import looks_like_date
from spades_api.sheets.files import Sheet
from spades_api.sheets.limits import MAX_NAMES, too_large
from spades_api.sheets.options import ImportKind, ReadOptions, Step
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.reading import open_sheet, unclear
from spades_api.sheets.registrations import Registered, read_registration, together
from spades_api.sheets.roles import OF_REGISTRATIONS
from spades_api.sheets.values import (
    LIST_MARK,
    is_blank,
    is_heading,
    looks_like_pair,
    loose_key,
    partners_in,
    read_count,
    read_flag,
    read_name,
    team_and_players,
)

Columns = Mapping[ListField, Column]

_NO_NAME: Final = re.compile(
    r"^(?:totals?(?: paid| due|:)|updated|waiting list|wait.?list|substitutes|subs$|reserves$|none$)"
    r"|^needs? (?:a )?partner|^(?:division|group|pool) \w\d?$|^(?:\w|(?:north|south|east|west)(?:ern)?) division$",
    re.IGNORECASE,
)


class Listed(Struct, kw_only=True):
    """A row of a list. One with no `name` has only `players`."""

    row: int
    name: Cell | None
    code: Cell | None = None
    players: list[Cell] = []
    division: Cell | None = None
    seed: int | None = None
    checked_in: bool | None = None
    registration: Registered = Registered()


class Listing(Struct):
    sheet: Sheet
    items: list[Listed]


def read_listing(data: bytes, kind: ImportKind, options: ReadOptions, *, of_teams: bool) -> Listing:
    sheet = open_sheet(data, kind, options, of_teams=of_teams)
    columns = {ListField(role): column for column, role in sheet.roles if role not in OF_REGISTRATIONS}
    private = [(column, role) for column, role in sheet.roles if role in OF_REGISTRATIONS]
    if sheet.mapping.layout is Layout.LINES:
        _tidy_lines(sheet)
    if len(sheet.rows) > MAX_NAMES:
        raise too_large(f"A list can have at most {MAX_NAMES:,} names.")
    divisions = _merged_divisions(sheet, columns.get(ListField.DIVISION))
    items: dict[tuple[str, ...], Listed] = {}
    with Faults() as faults:
        for row in options.track(sheet.rows, Step.READING):
            with faults.at(row.number):
                listed = _listed(row, columns, of_teams=of_teams, kind=kind)
                if not listed:
                    sheet.skip(row, "no name")
                for one in listed:
                    one.division = one.division or divisions.get(row.number)
                    one.registration = read_registration(row, private)
                    key = tuple(sorted(loose_key(cell.text) for cell in ([one.name] if one.name else one.players)))
                    first = items.setdefault((*key, "named" * bool(one.name)), one)
                    if first is not one and not _merge(first, one):
                        sheet.skip(row, "the same name as a row above")
    doubts = chain(_doubts(sheet, columns, of_teams), _division_doubts(sheet, columns, list(items.values())))
    if not sheet.vouched_for and (doubt := next(doubts, None)):
        raise unclear(sheet, kind, Proposal([sheet.mapping], doubt))
    return Listing(sheet, list(items.values()))


def _doubts(sheet: Sheet, columns: Columns, of_teams: bool) -> Iterator[str]:
    """What in the rows speaks against taking each for a name, and each name for one person."""
    firsts: dict[str, Row] = {}
    telling = [*sheet.unused, *(column for column, role in sheet.roles if role in OF_REGISTRATIONS)]
    for row in sheet.rows:
        team, people = _names({field: cell for field, column in columns.items() if (cell := row.at(column))})
        for cell in filter(None, [team, *people]):
            if _NO_NAME.search(cell.text) or (cell in people and looks_like_pair(cell.text)):
                yield f"Row {row.number} has {cell}, which may not be one name. If it isn't, correct the sheet."
        if len(people) == 1 and not of_teams and not is_blank(people[0]):
            first = firsts.setdefault(loose_key(people[0].text), row)
            # A form that is sent twice has another time and number, but a namesake has another address or surname.
            for one, other in ((first.at(column).text, row.at(column).text) for column in telling):
                if one and other and one.lower() != other.lower() and not (one.isdigit() or looks_like_date(one)):
                    advice = "If they are two people, give them different names in the sheet."
                    yield f"Rows {first.number} and {row.number} both have {people[0]}, but differ otherwise. {advice}"


def _written_once(sheet: Sheet, column: Column | None) -> list[Cell]:
    """A column's filled cells, unless one repeats the last. Then every row has its own, and an empty cell is none."""
    cells = [cell for row in sheet.rows if (cell := row.at(column))]
    return [] if any(loose_key(one.text) == loose_key(other.text) for one, other in pairwise(cells)) else cells


def _merged_divisions(sheet: Sheet, column: Column | None) -> dict[int, Cell]:
    """The division of each row that has none, where the list is all in blocks that each name theirs at the top."""
    tops = _written_once(sheet, column)
    if len({loose_key(cell.text) for cell in tops}) < max(2, len(tops)) or any(map(is_blank, tops)):
        return {}
    carried, last = {}, Cell("", 0)
    for row in sheet.rows:
        if own := row.at(column):
            last = own
        else:
            carried[row.number] = last
    if set(carried.values()) != set(tops):
        return {}
    sheet.note_rows(list(carried), "an empty division was read as the one above it.")
    return carried


def _division_doubts(sheet: Sheet, columns: Columns, items: Sequence[Listed]) -> Iterator[str]:
    tops = _written_once(sheet, columns.get(ListField.DIVISION))
    by_row = {cell.row: cell for cell in tops}
    # Two rows are too few to suggest merged cells.
    for item in items if tops and len(sheet.rows) > 2 else ():
        if not item.division and item.row not in by_row and item.row > tops[0].row:
            above = next(cell for cell in reversed(tops) if cell.row < item.row)
            if not is_blank(above):
                advice = "If it is, write that in its row. As the sheet stands, it gets none."
                yield f"Row {item.row} has no division, and may be in {above} like row {above.row}. {advice}"


def _tidy_lines(sheet: Sheet) -> None:
    rows, sheet.rows = sheet.rows, []
    for row in rows:
        if is_heading(row.cells[0]):
            sheet.skip(row, "a heading")
        else:
            sheet.rows.append(row)
    # In a list that has no numbers or bullets, one at the start of a line is part of the name.
    if 2 * sum(bool(LIST_MARK.match(row.cells[0])) for row in sheet.rows) >= len(sheet.rows):
        sheet.rows = [replace(row, cells=[LIST_MARK.sub("", row.cells[0])]) for row in sheet.rows]
    # With no mark after them, only numbers that count the lines are not part of the names.
    elif len(sheet.rows) > 1 and all(re.match(f"#?{at} ", row.cells[0]) for at, row in enumerate(sheet.rows, 1)):
        sheet.rows = [replace(row, cells=[row.cells[0].partition(" ")[2].strip()]) for row in sheet.rows]


def _listed(row: Row, columns: Columns, *, of_teams: bool, kind: ImportKind) -> list[Listed]:
    cells = {field: cell for field, column in columns.items() if not is_blank(cell := row.at(column))}
    name, people = _names(cells)
    for cell in filter(None, [name, *people, cells.get(ListField.CODE), cells.get(ListField.DIVISION)]):
        read_name(cell)
    common = Listed(
        row=row.number,
        name=name,
        division=cells.get(ListField.DIVISION),
        seed=read_count(cells[ListField.SEED], MAX_NAMES, "a seed") if ListField.SEED in cells else None,
        checked_in=read_flag(row.at(columns[ListField.CHECKED_IN])) or False
        if ListField.CHECKED_IN in columns
        else None,
    )
    if not of_teams:
        return [replace(common, name=person) for person in people]
    if not name and len(people) == 1 and kind is ImportKind.TEAMS:
        raise people[0].fault(f"{people[0]} has no team. Give the team's name, or a partner.")
    if not (name or people) and ListField.CODE in cells and len(cells) > 1:
        raise row.at(columns.get(ListField.TEAM)).fault("This team has no name.")
    return [replace(common, code=cells.get(ListField.CODE), players=people)] if name or people else []


def _names(cells: Mapping[ListField, Cell]) -> tuple[Cell | None, list[Cell]]:
    """The row's team, and its people."""
    if both := cells.get(ListField.TEAM_AND_PLAYERS):
        if halves := team_and_players(both.text):
            return replace(both, text=halves[0]), partners_in(replace(both, text=halves[1]))
        if ":" in both.text:
            raise both.fault(f"{both} is not a team and its two players, such as 'Owls: Ada & Cy'.")
        return both, []
    if pair := cells.get(ListField.PLAYERS):
        return cells.get(ListField.TEAM), partners_in(pair)
    parts = [cells[field] for field in (ListField.FIRST_NAME, ListField.LAST_NAME) if field in cells]
    person = replace(parts[0], text=" ".join(map(read_name, parts))) if parts else cells.get(ListField.PLAYER)
    return cells.get(ListField.TEAM), list(filter(None, [person, cells.get(ListField.PARTNER)]))


def _merge(first: Listed, again: Listed) -> bool:
    """A team may have a row for each of its players. Returns whether the later row adds any."""
    for field in ("code", "division"):
        before, now = getattr(first, field), getattr(again, field)
        if before and now and loose_key(before.text) != loose_key(now.text):
            raise now.fault(f"Row {first.row} has the same name, with the {field} {before}.")
        setattr(first, field, before or now)
    known = {loose_key(cell.text) for cell in first.players}
    new = [cell for cell in again.players if loose_key(cell.text) not in known]
    if len(first.players) + len(new) > 2:
        raise new[-1].fault(f"A team has two players at most, and {new[-1]} would be the third.")
    first.players = [*first.players, *new]
    first.registration = together([first.registration, again.registration], again.row)
    return bool(new)
