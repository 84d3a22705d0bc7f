"""Finding the header of a sheet of games, and which of its columns belong to which side."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from msgspec import Struct

from spades_api.names import MAX_NAME_LENGTH
from spades_api.sheets.cells import Cell, Column, Row
from spades_api.sheets.files import HEADER_DEPTH, Sheet, columns_of, title_key
from spades_api.sheets.limits import MAX_CELLS, too_large
from spades_api.sheets.notation import MODES
from spades_api.sheets.options import ImportKind
from spades_api.sheets.titles import (
    NAMING,
    GameField,
    Marking,
    SideField,
    SideTitle,
    doubt_as_score,
    game_field,
    is_sum,
    named_figure,
    side_titles,
)
from spades_api.sheets.values import is_forfeit, loose_key, whole_number
from spades_rules import PRESETS
from spades_rules.table import FULL_TABLE

SCORE_PAIR: Final = re.compile(r"(-?[0-9]{1,7}) ?(?:[-:\u2013]|to) ?(-?[0-9]{1,7})")
BID_AND_TRICKS: Final = re.compile(r"([\w ]{1,12}?) ?/ ?([0-9]{1,2})")

_LEAST_LIKELY_SCORE: Final = 20
_OF_ANY_GAME: Final = set(GameField) - {GameField.TIME, GameField.WEEK, GameField.ROUND, GameField.WINNER}
_GAME_FIELDS: Final = {
    ImportKind.RESULTS: _OF_ANY_GAME | {GameField.WINNER},
    ImportKind.ROUNDS: _OF_ANY_GAME | {GameField.ROUND},
    ImportKind.FIXTURES: {GameField.DATE, GameField.TIME, GameField.ROUND, GameField.WEEK},
}
_SIDE_FIELDS: Final = {
    ImportKind.RESULTS: {*NAMING, SideField.SCORE},
    ImportKind.ROUNDS: set(SideField),
    ImportKind.FIXTURES: set(NAMING),
}
_TELLTALE_VALUES: Final[Mapping[GameField, Callable[[str], bool]]] = {
    GameField.DETAILS: lambda text: text.startswith("{"),
    GameField.RULES: lambda text: text.startswith("{") or text in PRESETS,
    GameField.MODE: lambda text: text in MODES,
}


class Place(Struct):
    """The columns of one side or seat. It has a `name` if their titles say who it is."""

    columns: dict[SideField, Column]
    name: str = ""


class Layout(Struct):
    """With one place, each side has a row of its own. `score_pair` holds both scores, as in 505-101."""

    places: list[Place]
    columns: dict[GameField, Column] = {}
    labels: list[Column] = []
    score_pair: Column | None = None
    marking: Marking | None = None
    names_guessed: bool = False

    def cell(self, row: Row, field: GameField) -> Cell:
        return row.at(self.columns.get(field))

    @property
    def row_a_side(self) -> bool:
        return len(self.places) == 1

    @property
    def used(self) -> list[Column]:
        of_places = [column for place in self.places for column in place.columns.values()]
        return [*self.columns.values(), *self.labels, *of_places, *filter(None, [self.score_pair])]


class _Header:
    """A row that may be the header."""

    def __init__(self, sheet: Sheet, position: int, kind: ImportKind) -> None:
        self.sheet, self.position, self.kind = sheet, position, kind
        own = sheet.rows[position]
        self.above = sheet.rows[position - 1] if position else Row(0, (), 0)
        # In a header of two rows, a title such as Round may be in the upper one alone.
        upper = [column for column in columns_of(self.above) if game_field(column.title) and not own.at(column)]
        self.columns = [*upper, *columns_of(own)]
        self.titles = [
            (column, title) for column, title in side_titles(self.columns) if title.field in _SIDE_FIELDS[kind]
        ]
        if kind is ImportKind.RESULTS:
            self.titles.sort(key=lambda one: self.doubt(one[0]) if one[1].field is SideField.SCORE else (False, 0))
        self.game_columns = [(column, field) for column in self.columns if (field := game_field(column.title))]

    @property
    def names_sides(self) -> bool:
        """Whether it has columns such as Home and Away, so that its other titles are nobody's name."""
        unlikely_names = (Marking.HOME_AWAY, Marking.NUMBERS, Marking.WINNER_LOSER)
        return sum(title.field in NAMING and title.marking in unlikely_names for _, title in self.titles) > 1

    def mostly(self, column: Column, fits: Callable[[str], object]) -> bool:
        sample = self.sheet.sample(self.position, column)
        return 2 * sum(bool(fits(text)) for text in sample) > len(sample)

    def holds_scores(self, column: Column) -> bool:
        return self.mostly(column, lambda text: whole_number(text) is not None or is_forfeit(text) or text == "W")

    def doubt(self, column: Column) -> tuple[bool, int]:
        """Of the columns that might hold a side's scores, the least doubtful is read. Others may hold table points."""
        figures = [abs(whole_number(text) or 0) for text in self.sheet.sample(self.position, column)]
        return max(figures, default=0) < _LEAST_LIKELY_SCORE, doubt_as_score(column.title)

    def has_figures(self, place: Place) -> bool:
        fields = place.columns.keys()
        if self.kind is ImportKind.ROUNDS:
            return SideField.BID_AND_TRICKS in fields or fields >= {SideField.BID, SideField.TRICKS}
        return self.kind is ImportKind.FIXTURES or SideField.SCORE in fields


def find_layout(sheet: Sheet, kind: ImportKind) -> Layout | None:
    """Each way to lay out a sheet is tried on all the top rows before the next, which asks less of a header."""
    headers = [_Header(sheet, position, kind) for position in range(min(HEADER_DEPTH, len(sheet.rows)))]
    for arrangement in (_marked_sides, _repeated_titles, _names_in_titles, _row_a_side, _names_as_titles):
        for header in headers:
            if layout := arrangement(header):
                if len(layout.places) * len(sheet.rows) > MAX_CELLS:
                    raise too_large(f"A sheet can have at most {MAX_CELLS:,} cells.")
                _add_game_columns(header, layout)
                sheet.start_below(header.position, layout.used)
                return layout
    return None


def _marked_sides(header: _Header) -> Layout | None:
    """Home, Away, Home score, Away score; or Player 1, Bid 1, Tricks 1, and so on."""
    for marking in Marking:
        found: dict[tuple[int, SideField], list[Column]] = defaultdict(list)
        for column, title in header.titles:
            if title.marking is marking:
                found[title.place, title.field].append(column)
        places = [Place({}) for _ in range(FULL_TABLE)]
        for (index, field), columns in found.items():
            places[index].columns[field] = columns[0]
        for index, place in enumerate(places):
            _sort_out_bare_titles(header, place, found.get((index, SideField.NAME), []))
        places = list(_while_named(places))
        if len(places) > 1 and (layout := _with_figures(header, Layout(places, marking=marking))):
            return layout
    return None


def _sort_out_bare_titles(header: _Header, place: Place, columns: Sequence[Column]) -> None:
    """Where `Home` comes more than once, the first that holds names has them, and the next with figures the scores."""
    if not columns:
        return
    figures = [column for column in columns if header.holds_scores(column)]
    if len(figures) == len(columns) and place.columns.keys() - {SideField.NAME, SideField.SCORE} & set(NAMING):
        del place.columns[SideField.NAME]
        candidates = figures
    else:
        names = place.columns[SideField.NAME] = next((one for one in columns if one not in figures), columns[0])
        later, earlier = ([one for one in columns if side * (one.index - names.index) > 0] for side in (1, -1))
        unplayed = [one for one in later if not header.sheet.sample(header.position, one)]
        candidates = [one for one in (*later, *reversed(earlier)) if one in figures or one in unplayed] or later
    if candidates and header.kind is ImportKind.RESULTS:
        titled = filter(None, [place.columns.get(SideField.SCORE)])
        place.columns[SideField.SCORE] = min([*titled, *candidates], key=header.doubt)


def _while_named(places: Sequence[Place]) -> Iterator[Place]:
    for place in places:
        if place.columns.keys().isdisjoint(NAMING):
            return
        yield place


def _with_figures(header: _Header, layout: Layout) -> Layout | None:
    """Figures may be marked in another way than the names, or only by their order."""
    places = layout.places
    left_to_right = sorted(places, key=lambda place: min(column.index for column in place.columns.values()))
    for field in _SIDE_FIELDS[header.kind] - set(NAMING):
        if any(field in place.columns for place in places):
            continue
        titled = [(column, title) for column, title in header.titles if title.field is field]
        bare = sorted((column for column, title in titled if title.marking is None), key=lambda one: one.index)
        if len(bare) == len(places):
            for place, column in zip(left_to_right, bare, strict=True):
                place.columns[field] = column
        elif Marking.WINNER_LOSER not in (layout.marking, *(title.marking for _, title in titled)):
            for column, title in titled:
                if title.marking and title.place < len(places):
                    places[title.place].columns.setdefault(field, column)
    with_figures = [header.has_figures(place) for place in places]
    # Four seats may have one figure a team.
    if all(with_figures) or with_figures == [True, True, False, False]:
        return layout
    pairs = (column for column in header.columns if header.mostly(column, SCORE_PAIR.fullmatch))
    layout.score_pair = next((column for column in pairs if re.search("(?i)score|result|final", column.title)), None)
    return layout if layout.score_pair and len(places) == 2 and header.kind is ImportKind.RESULTS else None


def _repeated_titles(header: _Header) -> Layout | None:
    """Team, Score, Team, Score."""
    bare = [(column, title.field) for column, title in header.titles if title.marking is None]
    for field in NAMING:
        places = [Place({field: column}) for column, own in bare if own is field]
        if 1 < len(places) <= FULL_TABLE:
            return _with_figures(header, Layout(places))
    return None


def _names_in_titles(header: _Header) -> Layout | None:
    """Ada bid, Ada got, Ben bid, Ben got. The names may be in the row above."""
    if header.kind is ImportKind.FIXTURES or header.names_sides:
        return None
    bare = {column for column, title in header.titles if title == SideTitle(title.field)}
    places: dict[str, Place] = {}
    for column in header.columns:
        over = [text for text in header.above.cells[: column.index + 1] if text] if column in bare else []
        found = named_figure(f"{over[-1]} {column.title}" if over else column.title)
        if found and found[1] in _SIDE_FIELDS[header.kind] and not re.fullmatch(r"\d|[A-Da-d]", found[0]):
            places.setdefault(loose_key(found[0]), Place({}, found[0])).columns.setdefault(found[1], column)
    complete = [place for place in places.values() if header.has_figures(place)]
    return Layout(complete, names_guessed=header.kind is ImportKind.RESULTS) if len(complete) > 1 else None


def _row_a_side(header: _Header) -> Layout | None:
    """Game, Player, Score; or Round, Player, Bid, Tricks."""
    bare = [(column, title) for column, title in header.titles if not (title.marking or game_field(column.title))]
    place = Place({title.field: column for column, title in reversed(bare)})
    fields = {field for _, field in header.game_columns}
    in_games = header.kind is ImportKind.ROUNDS or fields & {GameField.ID, GameField.LABEL}
    if header.kind is ImportKind.FIXTURES or not in_games or place.columns.keys().isdisjoint(NAMING):
        return None
    return Layout([place]) if header.has_figures(place) else None


def _names_as_titles(header: _Header) -> Layout | None:
    """Date, Ada, Ben, Cy, Dee: each with their scores below, or with bid/tricks."""
    marked = {column for column, title in header.titles if title.marking is not Marking.US_THEM}
    if header.kind is ImportKind.FIXTURES or header.names_sides or not header.game_columns:
        return None
    if any(title == SideTitle(title.field) and title.field in NAMING for _, title in header.titles):
        return None
    of_rounds = header.kind is ImportKind.ROUNDS
    places = [
        Place({SideField.BID_AND_TRICKS if of_rounds else SideField.SCORE: column}, column.title)
        for column in header.columns
        if not (
            game_field(column.title) or is_sum(column.title) or column in marked or len(column.title) > MAX_NAME_LENGTH
        )
        and (header.mostly(column, BID_AND_TRICKS.fullmatch) if of_rounds else header.holds_scores(column))
    ]
    return Layout(places, names_guessed=not of_rounds) if len(places) > 1 else None


def _add_game_columns(header: _Header, layout: Layout) -> None:
    taken = set(layout.used)
    for column, field in header.game_columns:
        if column in taken or (field is GameField.SEAT and not layout.row_a_side):
            continue
        # Among results with a row a side, the same table is used again in each round of a night.
        labels = field in (GameField.ROUND, GameField.WEEK) and header.kind is ImportKind.RESULTS and layout.row_a_side
        if labels or (field is GameField.LABEL and field in _GAME_FIELDS[header.kind]):
            layout.labels.append(column)
        elif field in _GAME_FIELDS[header.kind] and field not in layout.columns and _suits(header, column, field):
            layout.columns[field] = column


def _suits(header: _Header, column: Column, field: GameField) -> bool:
    """Other sheets have columns with these titles too, and keep remarks in them."""
    if fits := _TELLTALE_VALUES.get(field):
        filled = [text for row in header.sheet.rows[header.position + 1 :] if (text := row.at(column).text)]
        return not filled or any(fits(text.lower()) for text in filled)
    if field is GameField.DATE and title_key(column.title) == "played":
        return header.mostly(column, re.compile(r"\d\d").search)
    return True
