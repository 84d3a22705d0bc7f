"""The layouts and roles that each kind of import offers, and what a mapping needs of them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Final

from spades_api.mappings import MAX_SIDES, GameField, Layout, ListField, SheetMapping, SideField
from spades_api.sheets.cells import Column, shortened
from spades_api.sheets.options import ImportKind

NAMING: Final = (SideField.NAME, SideField.TEAM, SideField.PLAYER, SideField.PARTNER)
LIST_NAMING: Final = (
    ListField.TEAM, ListField.PLAYER, ListField.PLAYERS, ListField.TEAM_AND_PLAYERS, ListField.FIRST_NAME,
)  # fmt: skip
OF_TEAMS: Final = (ListField.TEAM, ListField.CODE, ListField.TEAM_AND_PLAYERS)
OF_REGISTRATIONS: Final = (ListField.CONTACT, ListField.PAID, ListField.NOTE)
NUMBERED_LAYOUTS: Final = (Layout.ROW_PER_GAME, Layout.WINNER_FIRST, Layout.ROW_PER_ROUND)

LAYOUTS: Final[Mapping[ImportKind, Sequence[Layout]]] = {
    **dict.fromkeys((ImportKind.PLAYERS, ImportKind.TEAMS, ImportKind.ENTRIES), (Layout.LIST, Layout.LINES)),
    ImportKind.RESULTS: (Layout.ROW_PER_GAME, Layout.WINNER_FIRST, Layout.ROW_PER_SIDE, Layout.COLUMN_PER_NAME),
    ImportKind.ROUNDS: (Layout.ROW_PER_ROUND, Layout.ROW_PER_SIDE, Layout.COLUMN_PER_NAME),
    ImportKind.FIXTURES: (Layout.ROW_PER_GAME,),
}
LAYOUT_LABELS: Final = {
    Layout.LIST: "A list in columns",
    Layout.LINES: "A name on each line",
    Layout.ROW_PER_GAME: "A row for each game",
    Layout.WINNER_FIRST: "A row for each game, won by side 1",
    Layout.ROW_PER_ROUND: "A row for each round",
    Layout.ROW_PER_SIDE: "A row for each side or seat",
    Layout.COLUMN_PER_NAME: "Names in the header",
}
_LABELS: Final[Mapping[str, str]] = {
    GameField.ID: "ID",
    GameField.GAME: "Game or table",
    GameField.BOTH_SCORES: "Both scores",
    GameField.BOTH_WINS: "Games won by both",
    SideField.NAME: "Name",
    SideField.WINS: "Games won",
    SideField.PARTNER_BID: "Partner's bid",
    SideField.PARTNER_TRICKS: "Partner's tricks",
    ListField.PLAYERS: "Both players",
    ListField.CONTACT: "Contact, email or phone",
}
_OF_GAMES: Final = {GameField.ID, GameField.GAME, GameField.DATE, GameField.TIME, GameField.SEASON, GameField.MODE}
_OF_EXPORTS: Final = {GameField.RANKED, GameField.RULES, GameField.DETAILS}
_FIELDS: Final[Mapping[ImportKind, Collection[str]]] = {
    ImportKind.PLAYERS: set(ListField) - {*OF_TEAMS, *OF_REGISTRATIONS, ListField.SEED, ListField.CHECKED_IN},
    ImportKind.TEAMS: set(ListField) - {*OF_REGISTRATIONS, ListField.SEED, ListField.CHECKED_IN},
    ImportKind.ENTRIES: set(ListField) - {ListField.DIVISION},
    ImportKind.RESULTS: {*GameField, *NAMING, SideField.SCORE, SideField.WINS},
    ImportKind.ROUNDS: {*_OF_GAMES, *_OF_EXPORTS, GameField.ROUND, GameField.SEAT, *SideField} - {SideField.WINS},
    ImportKind.FIXTURES: {GameField.DATE, GameField.TIME, GameField.WEEK, GameField.ROUND, *NAMING[:-1]},
}
_PAIRED: Final = (GameField.BOTH_SCORES, GameField.BOTH_WINS)
_NOT_IN: Final[Mapping[Layout, Collection[str]]] = {
    Layout.LINES: set(ListField) - {*LIST_NAMING} | {ListField.FIRST_NAME},
    Layout.WINNER_FIRST: [GameField.SEAT, GameField.WINNER],
    Layout.ROW_PER_SIDE: _PAIRED,
    Layout.COLUMN_PER_NAME: [GameField.SEAT, *_PAIRED, *NAMING],
}


@cache
def roles_of(kind: ImportKind, layout: Layout) -> Mapping[str, str]:
    """Each role on offer, with its label."""
    fields = set(_FIELDS[kind]) - set(_NOT_IN.get(layout, [GameField.SEAT]))
    if layout in (Layout.LIST, Layout.LINES):
        return {field.value: _label(field) for field in ListField if field in fields}
    of_sides = [field for field in SideField if field in fields]
    if layout in NUMBERED_LAYOUTS:
        roles = {
            one.of_side(at): f"Side {at + 1}: {_label(one).lower()}" for at in range(MAX_SIDES) for one in of_sides
        }
    else:
        roles = {field.value: _label(field) for field in of_sides}
    return roles | {field.value: _label(field) for field in GameField if field in fields}


def _label(field: str) -> str:
    return _LABELS.get(field, field.replace("_", " ").capitalize())


def mapping_of(header_row: int, layout: Layout, roles: Mapping[int, str], width: int) -> SheetMapping:
    return SheetMapping(header_row, layout, [str(roles[at]) if at in roles else None for at in range(width)])


def flaw_in(mapping: SheetMapping, kind: ImportKind) -> str | None:
    """Why no sheet could be read with this mapping, if none could."""
    layout = mapping.layout
    if layout not in LAYOUTS[kind]:
        return f"The layout of {kind} is one of: {', '.join(LAYOUTS[kind])}."
    offered = roles_of(kind, layout)
    for index, role in enumerate(mapping.columns):
        if role is not None and role not in offered:
            choices = ", ".join(dict.fromkeys(one[:-1] + "1" if one[-1].isdigit() else one for one in offered))
            letter = Column(index, "").letter
            return f"Column {letter} can't be {shortened(role)!r} here. With `{layout}`, {kind} have: {choices}."
    counts = Counter(filter(None, mapping.columns))
    repeatable = {GameField.GAME, *OF_REGISTRATIONS, *(SideField if layout is Layout.COLUMN_PER_NAME else ())}
    if doubled := [role for role, count in counts.items() if count > 1 and role not in repeatable]:
        return f"Only one column can be `{doubled[0]}`."
    if layout is Layout.LINES and any(mapping.columns[1:]):
        return "With `lines`, a whole line is one cell. Give a role to the first column alone."
    if layout in (Layout.LIST, Layout.LINES):
        people = [ListField.PLAYER, ListField.FIRST_NAME, ListField.PLAYERS, ListField.TEAM_AND_PLAYERS]
        if (ListField.LAST_NAME in counts) > (ListField.FIRST_NAME in counts):
            return "`last_name` needs `first_name` beside it."
        if counts.keys().isdisjoint(LIST_NAMING):
            return f"Say which column has the names: {', '.join(role for role in LIST_NAMING if role in offered)}."
        return (
            _one_at_most(counts, *people)
            or _one_at_most(counts, ListField.PARTNER, *people[2:])
            or _one_at_most(counts, ListField.TEAM, ListField.TEAM_AND_PLAYERS)
        )
    return _flaw_in_sides(mapping, kind, counts)


def _one_at_most(roles: Collection[str], *rivals: str) -> str | None:
    given = [role for role in rivals if role in roles]
    return f"Give `{given[0]}` or `{given[1]}`, and not both." if len(given) > 1 else None


def _flaw_in_sides(mapping: SheetMapping, kind: ImportKind, roles: Collection[str]) -> str | None:
    layout, of_results = mapping.layout, kind is ImportKind.RESULTS
    stems = {role.rstrip("_0123456789") for role in roles}
    if flaw := _one_at_most(stems, SideField.SCORE, SideField.WINS, *_PAIRED):
        return flaw
    if layout is Layout.COLUMN_PER_NAME and not mapping.header_row:
        return "With `column_per_name` the names are in the header, so give its `header_row`."
    if layout is Layout.ROW_PER_SIDE and of_results and not stems & {GameField.ID, GameField.GAME, GameField.DATE}:
        return "With `row_per_side`, say which column tells the games apart: `game`, `id` or `date`."
    count = max([2, *(int(role.rpartition("_")[2]) for role in roles if role[-1].isdigit())])
    ends = [f"_{number}" for number in range(1, count + 1)] if layout in NUMBERED_LAYOUTS else [""]
    for end in ends:
        if layout is not Layout.COLUMN_PER_NAME and not any(f"{field}{end}" in roles for field in NAMING[:-1]):
            return f"Say which column has the name: `side{end}`, `team{end}` or `player{end}`."
    if not stems.isdisjoint(_PAIRED):
        return "Both figures can share a cell only where there are two sides." if count > 2 else None
    only_winner = layout is Layout.WINNER_FIRST or GameField.WINNER in roles
    if kind is ImportKind.FIXTURES or (only_winner and stems.isdisjoint([SideField.SCORE, SideField.WINS])):
        return None
    needed = [["score"], ["wins"]] if of_results else [["bid", "tricks"], ["bid_and_tricks"]]
    lacking = [end for end in ends if not any(all(field + end in roles for field in one) for one in needed)]
    # Partners who each have a place may have one figure between them, in the first one's.
    if not lacking or (len(ends) >= 4 and len(ends) % 2 == 0 and lacking == ends[len(ends) // 2 :]):
        return None
    return f"Say which column is {' and which is '.join(f'`{field}{lacking[0]}`' for field in needed[0])}."
