"""Mappings for a list of players, teams or entries, from its titles or from its being a plain list."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice, product
from typing import Final

from spades_api.mappings import Layout, ListField
from spades_api.sheets.cells import Column, Row
from spades_api.sheets.files import HEADER_DEPTH, Sheet, columns_of, title_key
from spades_api.sheets.options import ImportKind
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.registrations import registration_roles
from spades_api.sheets.roles import LIST_NAMING, OF_TEAMS, flaw_in, mapping_of, roles_of
from spades_api.sheets.titles import NAME, is_common_title, is_role_word, list_field
from spades_api.sheets.values import LIST_MARK, is_heading, looks_like_name, looks_like_pair, team_and_players

_PEOPLE: Final = (ListField.PLAYER, ListField.PLAYERS, ListField.FIRST_NAME)
_PARTS: Final = (ListField.FIRST_NAME, ListField.LAST_NAME)
_SUFFIX: Final = re.compile(r"(?:jr|sr|ii|iii|iv|esq|phd|md|inc)\.?", re.IGNORECASE)
_HEADLINE: Final = re.compile(
    r"\b(?:roster|list|league|sign.?ups?|season|tournament|players|teams|entries|members|attendees?|who|20\d\d"
    r"|(?:nick|user)?names?|namen?|naam|nom(?:bre|e)?s?|spieler|joueurs?|j[ou]gador(?:es)?|[eé]quip[eo]s?)\b|\?$",
    re.IGNORECASE,
)
_MORE_THAN_A_NAME: Final = re.compile(r": | [-\u2013\u2014] |\S@\S+\.|\d{3}[-. ]\d{4}")
_OTHER_ROLES: Final = re.compile(
    "guest|sub(?:stitute)?|reserve|alternate|spare|coach|organi[sz]er|admin|host|scorekeeper|spectator|treasurer"
    "|secretary|president|chair|manager|director|volunteer|referee",
    re.IGNORECASE,
)
_HINTS: Final[Mapping[str, re.Pattern[str]]] = {
    ListField.PARTNER: re.compile("partner|teammate|cocaptain|player2"),
    ListField.PLAYER: re.compile("your(?:full)?name|player|captain(?:s?name|$)"),
    ListField.TEAM: re.compile("team(?:name|called|$)|(?:your|which)team"),
    ListField.LAST_NAME: re.compile("^(?:last(?:name|initial)|surname|familyname|nachname|apellido)"),
    ListField.FIRST_NAME: re.compile("^(?:firstname|vorname|prénom)"),
}
"""Words in a title that is not understood, which make it worth asking whether the column has that role."""
_MORE_PLAYERS: Final = re.compile(r"(?:player|member|partner|name|p)(?:[3-9]|three|four)(?:name)?")


def propose_for_list(sheet: Sheet, kind: ImportKind, of_teams: bool) -> Proposal | None:
    headers = [row for at, row in enumerate(sheet.rows[:HEADER_DEPTH]) if _is_header(sheet, at, of_teams)]
    if not headers:
        return _plain_list(sheet, sheet.rows, 0, of_teams)
    header = max(headers, key=lambda row: (sum(bool(list_field(text)) for text in row.cells), len(row.filled)))
    above = sheet.rows[: sheet.rows.index(header)]
    proposal = _by_titles(sheet, header, kind, of_teams)
    if proposal and len(header.filled) == 1:
        proposal = _single_column(sheet, header, proposal, of_teams)
    like_data = [row for row in above if len(row.filled) >= len(header.filled)]
    set_apart = not above or above[-1].number + 1 < header.number
    if proposal and len(like_data) > 1 and not set_apart and not any("name" in title_key(one) for one in header.cells):
        return Proposal(
            proposal.mappings, f"Row {header.number} may be the header, but the rows above it may be names."
        )
    return proposal


def _is_header(sheet: Sheet, position: int, of_teams: bool) -> bool:
    row = sheet.rows[position]
    naming = {NAME, *LIST_NAMING} - set(() if of_teams else OF_TEAMS)
    columns = [column for column in columns_of(row) if list_field(column.title) in naming]
    # In a plain list, "Player 1" is somebody's name, and so is any word far from the top.
    if not columns or (len(row.filled) == 1 and (position > 3 or re.search(r"\d", row.filled[0]))):
        return False
    others = [one for one in sheet.rows[position + 1 :] if not one.repeats(row)]
    if all(is_role_word(column.title) for column in columns):
        return _role_word_is_title(sheet, position, columns, others)
    # "Teams" above "Name" is a title, and the header is the lower of the two.
    below = (one.at(column).text for one in others[:3] for column in columns)
    return not any(list_field(text) in naming and not is_role_word(text) and not text[-1].isdigit() for text in below)


def _role_word_is_title(sheet: Sheet, position: int, columns: Sequence[Column], others: Sequence[Row]) -> bool:
    """Captain, Member and Player are titles in some sheets, and in others they are what a column of roles holds."""
    row = sheet.rows[position]
    rest = [column for column in columns_of(row) if column not in columns]
    if any(list_field(one.title) or is_common_title(one.title) for one in rest) and not any(
        is_role_word(one.title) for one in rest
    ):
        return True
    if any(is_role_word(one.at(column).text) for one in (*sheet.rows[:position], *others) for column in columns):
        return False
    if len(row.filled) == 1:
        return position == 0 or title_key(row.filled[0]) == "player"
    values = sheet.sample(row.number, columns[0])
    # A title is words, so a row with a figure or an address in it is data.
    if not all(looks_like_name(one.title) for one in rest) or any(map(_OTHER_ROLES.fullmatch, values)):
        return False
    after_names = any(one.index < columns[0].index and sheet.mostly(row.number, one, looks_like_name) for one in rest)
    return not after_names or (title_key(columns[0].title) == "player" and len(set(values)) == len(values))


def _by_titles(sheet: Sheet, header: Row, kind: ImportKind, of_teams: bool) -> Proposal | None:
    wanted = {NAME, *roles_of(kind, Layout.LIST)} - set(() if of_teams else OF_TEAMS)
    found: dict[str, list[Column]] = defaultdict(list)
    for column in columns_of(header):
        field = list_field(column.title)
        # Captain, Member or Partner may head a yes or a no, a member's number, or a role.
        values = sheet.sample(header.number, column)
        holds_no_names = values and not sheet.mostly(header.number, column, _is_person)
        if field in wanted and field and not (holds_no_names and field in (*_PEOPLE, ListField.PARTNER)):
            found[field].append(column)
    hinted = _hinted(sheet, header, found, of_teams)
    found |= {role: [column] for role, column in hinted.items()}
    if names := found.pop(NAME, None):
        # Beside a team's name, or a partner's alone, "Name" is a person's.
        only_partner = ListField.PARTNER in found and found.keys().isdisjoint(_PEOPLE)
        field = ListField.TEAM if of_teams and ListField.TEAM not in found and not only_partner else ListField.PLAYER
        found[field] = [*names, *found[field]]
    people = found.get(ListField.PLAYER, [])
    for one in people[1:]:
        # Captain, beside both players, only says which of them it is.
        if _repeats(sheet, header, [one], [people[0], *found.get(ListField.PARTNER, [])]):
            people.remove(one)
    parts = [column for part in _PARTS for column in found.get(part, [])]
    if any(_repeats(sheet, header, parts, [whole], in_part=True) for whole in people):
        for part in _PARTS:
            found.pop(part, None)
            hinted.pop(part, None)
    pairs = found.get(ListField.PLAYERS, [])
    if pairs and not of_teams and not any(sheet.mostly(header.number, one, looks_like_pair) for one in pairs):
        found[ListField.PLAYER] += found.pop(ListField.PLAYERS)
    readings = [
        {column.index: role for role, column in zip(found, choice, strict=True)}
        for choice in islice(product(*found.values()), 6)
    ]
    doubt = next((_either(columns, role) for role, columns in found.items() if len(columns) > 1), "")
    if len(players := found.get(ListField.PLAYER, [])) == 2 and ListField.PARTNER not in found:
        readings.insert(0 if of_teams else len(readings), readings[0] | {players[1].index: ListField.PARTNER})
    if names and of_teams and field is ListField.PLAYER and ListField.CODE not in found:
        for one in (one for one in found.get(ListField.TEAM, []) if sheet.mostly(header.number, one, str.isdigit)):
            doubt = f"Column {one.letter} ({one.label}) holds numbers, so {names[0].label!r} may be the team's name."
            last = {column.index: ListField.PLAYER for column in found[ListField.PLAYER][1:2]}
            readings.append(readings[0] | last | {one.index: ListField.CODE, names[0].index: ListField.TEAM})
    for role, one in hinted.items():
        doubt = doubt or f"Column {one.letter} ({one.label}) may be `{role}`."
        readings.append({at: own for at, own in readings[0].items() if at != one.index})
    for one in columns_of(header):
        if _MORE_PLAYERS.fullmatch(title_key(one.title)) and sheet.sample(header.number, one):
            doubt = doubt or f"Column {one.letter} ({one.label}) has names too, and a row takes two at most."
    if flaw := flaw_in(mapping_of(header.number, Layout.LIST, readings[0], sheet.width), kind):
        if found.keys().isdisjoint(LIST_NAMING):
            return None
        doubt = doubt or f"More than one column may have the names. {flaw}"
        # Name beside one part of a name may be the other. Otherwise, one of the rival columns has to go.
        part = _PARTS[ListField.FIRST_NAME in found]
        as_part = {at: part if role == ListField.PLAYER else role for at, role in readings[0].items()}
        fewer = [{at: role for at, role in readings[0].items() if at != left_out} for left_out in readings[0]]
        readings = [as_part, *fewer]
    private = registration_roles(columns_of(header)) if kind is ImportKind.ENTRIES else {}
    return Proposal(
        [mapping_of(header.number, Layout.LIST, private | one, sheet.width) for one in readings], doubt, header.number
    )


def _hinted(sheet: Sheet, header: Row, found: Mapping[str, object], of_teams: bool) -> dict[str, Column]:
    """A form's titles are its questions, such as "What is your team called?"."""
    hinted: dict[str, Column] = {}
    for column in columns_of(header) if found else ():
        role = next((role for role, words in _HINTS.items() if words.search(title_key(column.title))), None)
        has_people = ListField.PLAYERS in found or (role is ListField.PLAYER and not found.keys().isdisjoint(_PEOPLE))
        is_open = role not in found and (role is ListField.TEAM or not has_people) and (of_teams or role in _PARTS)
        if role and is_open and not list_field(column.title) and sheet.mostly(header.number, column, _is_person):
            hinted.setdefault(role, column)
    return hinted


def _repeats(
    sheet: Sheet, header: Row, columns: Sequence[Column], others: Sequence[Column], *, in_part: bool = False
) -> bool:
    """Whether these columns only say again what the others do."""
    for row in (row for row in sheet.data_below(header.number) if not row.repeats(header)):
        said = ["", *(row.at(one).text.lower() for one in others)]
        if not all(row.at(one).text.lower() in (" ".join(said) if in_part else said) for one in columns):
            return False
    return True


def _is_person(text: str) -> bool:
    return looks_like_name(text) and not is_role_word(text)


def _either(columns: Sequence[Column], role: str) -> str:
    return f"Columns {' and '.join(f'{one.letter} ({one.label})' for one in columns[:4])} could each be `{role}`."


def _single_column(sheet: Sheet, header: Row, titled: Proposal, of_teams: bool) -> Proposal | None:
    role = next(filter(None, titled.mappings[0].columns))
    if header.width > 1 or role == ListField.FIRST_NAME:
        return titled
    rows = sheet.rows[sheet.rows.index(header) + 1 :]
    return _plain_list(sheet, rows, header.number, of_teams, role)


def _plain_list(sheet: Sheet, rows: Sequence[Row], header_row: int, of_teams: bool, role: str = "") -> Proposal | None:
    role = role or (ListField.TEAM if of_teams else ListField.PLAYER)
    rows = [row for row in rows if not is_heading(row.filled[0]) or len(row.filled) > 1]
    marked = [bool(LIST_MARK.match(row.filled[0])) or _is_numbered(row) for row in rows]
    start = marked.index(True) if sum(marked) > 1 or marked == [True] else 0
    # Whatever stands above the first number of a numbered list is its title.
    if start < 4 and any(marked) and all(marked[start:]):
        header_row, rows = rows[start - 1].number if start else header_row, rows[start:]
        at = {row.cells.index(row.filled[1], 1) if _is_numbered(row) else None for row in rows}
        if len(at) == 1 and (index := at.pop()) is not None:
            has_names = sheet.mostly(header_row, Column(index, ""), _is_person)
            return Proposal([mapping_of(header_row, Layout.LIST, {index: role}, sheet.width)]) if has_names else None
    wide = [row for row in rows if not all(map(_SUFFIX.fullmatch, row.filled[1:]))]
    if 2 * len(wide) > len(rows):
        return None
    lines = [LIST_MARK.sub("", row.filled[0], 1) for row in rows]
    if role == ListField.TEAM and 2 * sum(bool(team_and_players(line)) for line in lines) > len(lines):
        role = ListField.TEAM_AND_PLAYERS
    whole = mapping_of(header_row, Layout.LINES, {0: role}, sheet.width)
    if not header_row and (title := _possible_title(rows)):
        doubt = f"Row {title.number} may be a title or a name: {title.at(Column(0, ''))}."
        return Proposal([mapping_of(title.number, Layout.LINES, {0: role}, sheet.width), whole], doubt)
    if wide:
        first_cell = mapping_of(header_row, Layout.LIST, {0: role}, sheet.width)
        return Proposal([first_cell, whole], f"Row {wide[0].number} has several cells, which may be one name or not.")
    for row, line in zip(rows, lines, strict=True):
        if _may_be_more_than_a_name(line, role):
            return Proposal([whole], f"Row {row.number} may not be just a name. If it isn't, correct the sheet.")
    if 1 < sum(marked) < len(marked) and len(rows) == len(marked):
        return Proposal([whole], f"Row {rows[marked.index(False)].number} is not numbered, so it may not be a name.")
    return Proposal([whole])


def _is_numbered(row: Row) -> bool:
    return len(row.filled) == 2 and row.filled[0].rstrip(".)").isdigit()


def _possible_title(rows: Sequence[Row]) -> Row | None:
    """The last of a few lines that are set apart at the top, or a first line that reads like a title."""
    gaps = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    if gaps and gaps[-1] <= min(3, len(rows) - 2):
        return rows[gaps[-1] - 1]
    if len(rows) > 1 and _HEADLINE.search(" ".join(rows[0].filled)) and not _HEADLINE.search(rows[1].filled[0]):
        return rows[0]
    return rows[0] if rows and (is_common_title(rows[0].filled[0]) or _is_title(rows[0].filled[0])) else None


def _is_title(text: str) -> bool:
    return bool(list_field(text)) and not text[-1].isdigit() and len(text) > 3 and title_key(text) != "playera"


def _may_be_more_than_a_name(line: str, role: str) -> bool:
    if role != ListField.PLAYER:
        return role == ListField.TEAM and bool(team_and_players(line))
    remark = re.search(r"\((.+)\)$", line)
    return bool(_MORE_THAN_A_NAME.search(line)) or " & " in line or is_role_word(remark[1] if remark else line)
