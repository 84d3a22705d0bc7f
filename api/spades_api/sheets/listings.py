"""Reading a list of players, teams or entries: a sheet with a header, or just a name on each line."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from spades_api.sheets.cells import Cell, Column, Faults, Row
from spades_api.sheets.files import HEADER_DEPTH, Sheet, columns_of, open_sheet, title_key
from spades_api.sheets.limits import MAX_NAMES, too_large
from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.values import is_blank, loose_key, partners_in, read_count, read_flag, read_name


class _Field(Enum):
    NAME = auto()
    TEAM = auto()
    CODE = auto()
    PLAYER = auto()
    PARTNER = auto()
    PAIR = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    DIVISION = auto()
    SEED = auto()
    CHECKED_IN = auto()


_WORDS: Final = {
    _Field.NAME: "name names entry entries entrant entrants participant participants",
    _Field.TEAM: "team teams teamname teamnames",
    _Field.CODE: "code id idno teamid teamcode teamno teamnumber abbr abbrev abbreviation shortname",
    _Field.PLAYER: "player playername playernames fullname member membername captain "
    "player1 player1name playera playerone p1 member1 partner1 name1",
    _Field.PARTNER: "partner partnername teammate player2 player2name playerb playertwo p2 member2 partner2 name2",
    _Field.PAIR: "players members partners",
    _Field.FIRST_NAME: "firstname first givenname forename",
    _Field.LAST_NAME: "lastname last surname familyname",
    _Field.DIVISION: "division divisionname div",
    _Field.SEED: "seed seedno seeding",
    _Field.CHECKED_IN: "checkedin checkin present",
}
_FIELDS: Final = {word: field for field, words in _WORDS.items() for word in words.split()}
_OF_KIND: Final = {
    ImportKind.PLAYERS: set(_Field) - {_Field.TEAM, _Field.CODE, _Field.SEED, _Field.CHECKED_IN},
    ImportKind.TEAMS: set(_Field) - {_Field.SEED, _Field.CHECKED_IN},
    ImportKind.ENTRIES: set(_Field) - {_Field.DIVISION},
}
_NAMING: Final = {_Field.NAME, _Field.TEAM, _Field.PLAYER, _Field.PAIR, _Field.FIRST_NAME}
_LIST_MARK: Final = re.compile(r"(?:[0-9]{1,4}[.)]|[-*\u2022])\s+")
_NEEDS: Final = "a header with a column called Name, or just one name on each line, in quotes if it has a comma."

Columns = Mapping[_Field, Column]


class Listed(Struct, kw_only=True):
    """A row of a list. One with no `name` has only `players`."""

    row: int
    name: Cell | None
    code: Cell | None = None
    players: list[Cell] = []
    division: Cell | None = None
    seed: int | None = None
    checked_in: bool | None = None


class Listing(Struct):
    sheet: Sheet
    items: list[Listed]


def read_listing(data: bytes, kind: ImportKind, options: ReadOptions, *, of_teams: bool) -> Listing:
    wanted = _OF_KIND[kind] - (set() if of_teams else {_Field.TEAM, _Field.CODE})
    sheet, columns = open_sheet(data, options, kind, lambda sheet: _find_columns(sheet, wanted), _NEEDS)
    if len(sheet.rows) > MAX_NAMES:
        raise too_large(f"A list can have at most {MAX_NAMES:,} names.")
    items: dict[tuple[str, ...], Listed] = {}
    with Faults() as faults:
        for row in options.track(sheet.rows, "Reading"):
            with faults.at(row.number):
                listed = _listed(row, columns, of_teams=of_teams, kind=kind)
                if not listed:
                    sheet.skip(row, "no name")
                for one in listed:
                    key = tuple(sorted(loose_key(cell.text) for cell in ([one.name] if one.name else one.players)))
                    first = items.setdefault((*key, "named" * bool(one.name)), one)
                    if first is not one and not _merge(first, one):
                        sheet.skip(row, "the same name as a row above")
    return Listing(sheet, list(items.values()))


def _find_columns(sheet: Sheet, wanted: set[_Field]) -> Columns | None:
    top = sheet.rows[:HEADER_DEPTH]
    is_list = sum(len(row.filled) > 1 for row in sheet.rows) * 2 <= len(sheet.rows)
    candidates = [(position, _titled(row, wanted)) for position, row in enumerate(top)]
    headers = [(position, columns) for position, columns in candidates if _is_header(top, position, columns)]
    if headers:
        # Of a title and a header that say as much, such as "Teams" above "Name", the header is the lower.
        position, columns = max(headers, key=lambda header: (len(header[1]), len(top[header[0]].filled), header[0]))
        if top[position].width == 1:
            _rejoin(sheet)
        sheet.start_below(position, columns.values())
        return columns
    numbered = all(len(row.filled) == 2 and row.filled[0].rstrip(".").isdigit() for row in sheet.rows)
    if not (is_list or numbered) or candidates[0][1].keys() & {_Field.DIVISION, _Field.CODE, _Field.SEED}:
        return None
    if numbered:
        sheet.rows = [replace(row, cells=row.filled[1:]) for row in sheet.rows]
    _rejoin(sheet)
    _pass_over_headings(sheet)
    if all(_LIST_MARK.match(row.cells[0]) for row in sheet.rows):
        sheet.rows = [replace(row, cells=[_LIST_MARK.sub("", row.cells[0], 1)]) for row in sheet.rows]
    return {_Field.NAME: Column(0, "")}


def _titled(row: Row, wanted: set[_Field]) -> dict[_Field, Column]:
    fields = ((_FIELDS.get(title_key(column.title)), column) for column in reversed(columns_of(row)))
    return {field: column for field, column in fields if field in wanted and field}


def _is_header(top: list[Row], position: int, columns: Columns) -> bool:
    if columns.keys().isdisjoint(_NAMING):
        return False
    # In a plain list, "Player 1" is somebody's name, and so is any word far from the top.
    return len(top[position].filled) > 1 or (position < 4 and not re.search(r"\d", top[position].filled[0]))


def _pass_over_headings(sheet: Sheet) -> None:
    rows, sheet.rows = sheet.rows, []
    for row in rows:
        if row.cells[0].startswith("# ") or row.cells[0].endswith(":"):
            sheet.skip(row, "a heading")
        else:
            sheet.rows.append(row)
    # A first line that is set apart may be a title, or a name. Losing a name would be the worse mistake.
    numbers = [row.number for row in sheet.rows[:3]]
    if len(numbers) == 3 and numbers[0] + 1 < numbers[1] == numbers[2] - 1:
        sheet.note_rows(numbers[:1], "read as a name. If it is a title, put a line with the word Name below it.")


def _rejoin(sheet: Sheet) -> None:
    """In a single column, a comma is part of a name, as in "Sam Smith, Jr."."""
    joint = ", " if sheet.separator == "," else " "
    sheet.rows = [replace(row, cells=[joint.join(row.filled)]) for row in sheet.rows]


def _listed(row: Row, columns: Columns, *, of_teams: bool, kind: ImportKind) -> list[Listed]:
    cells = {field: cell for field, column in columns.items() if not is_blank(cell := row.at(column))}
    name, people = _names(cells, columns, of_teams=of_teams)
    for cell in filter(None, [name, *people, cells.get(_Field.CODE), cells.get(_Field.DIVISION)]):
        read_name(cell)
    common = Listed(
        row=row.number,
        name=name,
        division=cells.get(_Field.DIVISION),
        seed=read_count(cells[_Field.SEED], MAX_NAMES, "a seed") if _Field.SEED in cells else None,
        checked_in=read_flag(row.at(columns[_Field.CHECKED_IN])) or False if _Field.CHECKED_IN in columns else None,
    )
    if not of_teams:
        return [replace(common, name=person) for person in people]
    if not name and len(people) == 1 and kind is ImportKind.TEAMS:
        raise people[0].fault(f"{people[0]} has no team. Give the team's name, or a partner.")
    if not (name or people) and _Field.CODE in cells and len(cells) > 1:
        raise row.at(columns.get(_Field.TEAM) or columns.get(_Field.NAME)).fault("This team has no name.")
    return [replace(common, code=cells.get(_Field.CODE), players=people)] if name or people else []


def _names(cells: Mapping[_Field, Cell], columns: Columns, *, of_teams: bool) -> tuple[Cell | None, list[Cell]]:
    """The row's team, and its people."""
    # Beside a team's name, or a partner's alone, "Name" is a person's.
    only_partner = _Field.PARTNER in columns and _Field.PLAYER not in columns
    names_team = of_teams and _Field.TEAM not in columns and not only_partner
    team = cells.get(_Field.NAME if names_team else _Field.TEAM)
    if _Field.PAIR in cells and _Field.PLAYER not in cells:
        return team, partners_in(cells[_Field.PAIR]) if of_teams or _Field.NAME in cells else [cells[_Field.PAIR]]
    parts = [cells[field] for field in (_Field.FIRST_NAME, _Field.LAST_NAME) if field in cells]
    full_name = replace(parts[0], text=" ".join(part.text for part in parts)) if parts else None
    person = cells.get(_Field.PLAYER) or (None if names_team else cells.get(_Field.NAME)) or full_name
    return team, list(filter(None, [person, cells.get(_Field.PARTNER)]))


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
    return bool(new)
