"""Mappings for a sheet of results, rounds or fixtures, from its titles."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from spades_api.mappings import MAX_SIDES, GameField, Layout, SheetMapping, SideField
from spades_api.names import MAX_NAME_LENGTH
from spades_api.sheets.cells import Column, Row
from spades_api.sheets.dates import looks_like_date
from spades_api.sheets.files import HEADER_DEPTH, Sheet, columns_of, title_key
from spades_api.sheets.notation import MODES
from spades_api.sheets.options import ImportKind
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.roles import LAYOUTS, NAMING, flaw_in, mapping_of, roles_of
from spades_api.sheets.titles import (
    Marking,
    ScoreTitle,
    SideTitle,
    game_field,
    is_common_title,
    is_sum,
    named_figure,
    score_title,
    side_titles,
)
from spades_api.sheets.values import (
    BID_AND_TRICKS,
    OUTCOMES,
    SCORE_PAIR,
    has_full_score,
    looks_like_name,
    looks_like_score,
    loose_key,
    whole_number,
)
from spades_rules import PRESETS

# Other sheets have columns with these titles too, and keep remarks in them.
_TELLTALE_VALUES: Final[Mapping[GameField, Callable[[str], object]]] = {
    GameField.DETAILS: lambda text: text.startswith("{"),
    GameField.RULES: lambda text: text.startswith("{") or text.lower() in PRESETS,
    GameField.MODE: lambda text: text.lower() in MODES,
}

Roles = dict[int, str]
Titled = Sequence[tuple[Column, SideTitle]]


class _Figures(Struct, frozen=True):
    """A column for each side, titled alike. `turn` counts the sets of the same titles before it."""

    columns: Sequence[Column]
    title: ScoreTitle
    turn: int = 0
    borrowed: bool = False


class _Header:
    """A row that may be the header."""

    def __init__(self, sheet: Sheet, position: int, kind: ImportKind) -> None:
        self.sheet, self.kind, own = sheet, kind, sheet.rows[position]
        self.number = own.number
        self.above = sheet.rows[position - 1] if position else Row(0, (), 0)
        # In a header of two rows, a title such as Round may be in the upper one alone.
        upper = [column for column in columns_of(self.above) if game_field(column.title) and not own.at(column)]
        self.columns = [*upper, *columns_of(own)]
        offered = roles_of(kind, LAYOUTS[kind][0])
        self.titles = [one for one in side_titles(self.columns) if one[1].field.of_side(0) in offered]
        # A form's timestamp says when it was sent, so any other date comes first.
        ranked = sorted(self.columns, key=lambda column: title_key(column.title) == "timestamp")
        self.game_columns = [(column, field) for column in ranked if (field := game_field(column.title))]
        # With columns such as Home and Away, its other titles are nobody's name.
        unlikely_names = (Marking.HOME_AWAY, Marking.NUMBERS, Marking.WINNER_LOSER)
        self.names_sides = sum(one.field in NAMING and one.marking in unlikely_names for _, one in self.titles) > 1

    def values(self, column: Column) -> list[str]:
        return self.sheet.sample(self.number, column, len(self.sheet.rows))

    def mostly(self, column: Column, fits: Callable[[str], object]) -> bool:
        return self.sheet.mostly(self.number, column, fits)

    def is_full(self, columns: Sequence[Column]) -> bool:
        return any(has_full_score(self.values(column)) for column in columns)

    def propose(self, layout: Layout, readings: Sequence[Roles], doubt: str = "") -> Proposal | None:
        mappings = [self._mapping(layout, roles) for roles in readings]
        fitting = [mapping for mapping in mappings if not flaw_in(mapping, self.kind)]
        return Proposal(fitting, doubt) if fitting else None

    def _mapping(self, layout: Layout, of_sides: Roles) -> SheetMapping:
        roles, offered = dict(of_sides), roles_of(self.kind, layout)
        for column, field in self.game_columns:
            is_free = column.index not in roles and (field is GameField.GAME or field not in roles.values())
            if is_free and field in offered and self._suits(column, field, layout):
                roles[column.index] = field
        return mapping_of(self.number, layout, roles, self.sheet.width)

    def _suits(self, column: Column, field: GameField, layout: Layout) -> bool:
        if fits := _TELLTALE_VALUES.get(field):
            return not (values := self.values(column)) or any(map(fits, values))
        key = title_key(column.title)
        if key == "played":
            return self.mostly(column, re.compile(r"\d\d").search)
        if field is GameField.WINNER and not key.startswith(("winn", "wonby")):
            return self.mostly(column, lambda text: text.lower() in OUTCOMES)
        if field is GameField.ROUND and self.kind is ImportKind.RESULTS:
            return layout is Layout.ROW_PER_SIDE or key.startswith("r")
        # Beside a result, a time may be how long the game took.
        return field is not GameField.TIME or self.kind is ImportKind.FIXTURES


def propose_for_games(sheet: Sheet, kind: ImportKind) -> Proposal | None:
    """Each way to lay out a sheet is tried on all the top rows before the next, which asks less of a header."""
    # A row with scores in it is a game, whatever its names look like, and no header comes after the games.
    top = takewhile(lambda row: not _is_game(row), sheet.rows[:HEADER_DEPTH])
    headers = [
        _Header(sheet, position, kind) for position, row in enumerate(top) if not any(map(looks_like_date, row.filled))
    ]
    ways = [_sides_in_a_row, _names_in_titles, _row_a_side, _names_as_titles]
    tried = (way(header) for way in ways[: 1 if kind is ImportKind.FIXTURES else None] for header in headers)
    return next(filter(None, tried), None)


def _is_game(row: Row) -> bool:
    texts = row.filled
    figures = sum(has_full_score([text]) or bool(SCORE_PAIR.fullmatch(text)) for text in texts)
    return len(texts) > 3 and figures > 1 and not any(game_field(text) or text.endswith(":") for text in texts)


def _sides_in_a_row(header: _Header) -> Proposal | None:
    """Home, Away, Home score, Away score; or Player 1, Bid 1, Tricks 1; or Team, Score, Team, Score."""
    if second := _second_table(header):
        doubt = f"A second table seems to start at column {second.letter}. Move its rows below those of the first."
        return Proposal([], doubt, header.number, mappable=False)
    found: dict[Marking | None, tuple[Proposal, bool]] = {}
    for marking in (*Marking, None):
        titles = _marked(header, marking)
        places = _places(titles, marking)
        if len(places) > MAX_SIDES:
            doubt = f"The header has {len(places)} sides, and a game has {MAX_SIDES} at most."
            return Proposal([], doubt, header.number, mappable=False)
        if len(places) > 1 and (proposal := _with_figures(header, titles, places, marking)):
            found[marking] = proposal, any(one.marking is marking and one.field not in NAMING for _, one in titles)
    # Beside other names, Winner and Loser only say how the game went.
    if len(found) > 1 and Marking.WINNER_LOSER in found and not found[Marking.WINNER_LOSER][1]:
        del found[Marking.WINNER_LOSER]
    best = [proposal for proposal, has_own in found.values() if has_own] or [one for one, _ in found.values()]
    if len(best) > 1:
        mappings = [mapping for proposal in best for mapping in proposal.mappings]
        return Proposal(mappings, "More than one set of columns could be the sides.")
    return best[0] if best else None


def _second_table(header: _Header) -> Column | None:
    """Where the titles of a whole game start over, with names below them again."""
    for size in range(2, len(header.titles) // 2 + 1):
        one, other = header.titles[:size], header.titles[size : 2 * size]
        if [title for _, title in one] != [title for _, title in other]:
            continue
        names = [title for column, title in other if title.field in NAMING and header.mostly(column, looks_like_name)]
        has_figures = header.kind is ImportKind.FIXTURES or len(names) < size
        # With no gap, Player, Score, Player, Score and the same again is a table of four.
        set_apart = other[0][0].index > one[-1][0].index + 1 and size - len(names) > 1 and len(set(names)) == 1
        if has_figures and (len({title.place for title in names}) > 1 or (len(names) > 1 and set_apart)):
            return other[0][0]
    return None


def _marked(header: _Header, marking: Marking | None) -> Titled:
    """The header's titles, as they read if its sides are marked in this way."""
    titles = list(header.titles)
    if marking is Marking.OPPONENT and any(one.marking is marking for _, one in titles):
        titles = [(column, replace(one, marking=one.marking or marking)) for column, one in titles]
    if marking is None:
        turns: Counter[SideField] = Counter()
        for at, (column, one) in enumerate(titles):
            if one.marking is None and one.field in NAMING and not game_field(column.title):
                titles[at] = column, replace(one, place=turns[one.field])
                turns[one.field] += 1
        return titles
    # Where `Home` comes more than once, the first that holds names has them, and the others may be scores.
    for place in {one.place for _, one in titles if one.marking is marking}:
        own = [(column, one.field) for column, one in titles if (one.marking, one.place) == (marking, place)]
        bare = [column for column, field in own if field is SideField.NAME]
        texts = [column for column in bare if not header.mostly(column, looks_like_score)]
        named_otherwise = any(field in NAMING[1:] for _, field in own)
        name = next(iter([one for one in texts if header.values(one)] or ([] if named_otherwise else bare)), None)
        start = name.index if name else -1
        rest = [one for one in bare if one.index > start] + [one for one in reversed(bare) if one.index < start]
        titles = [(column, one) for column, one in titles if column not in rest]
        titles += [(column, SideTitle(SideField.SCORE, marking, place)) for column in rest]
    return titles


def _places(titles: Titled, marking: Marking | None) -> list[dict[SideField, Column]]:
    found: dict[int, dict[SideField, Column]] = defaultdict(dict)
    for column, title in titles:
        if title.marking is marking and title.field in NAMING:
            found[title.place].setdefault(title.field, column)
    count = next(place for place in range(len(found) + 1) if place not in found)
    return [found[place] for place in range(count)]


def _with_figures(
    header: _Header, titles: Titled, places: list[dict[SideField, Column]], marking: Marking | None
) -> Proposal | None:
    layout = LAYOUTS[header.kind][0]
    if marking is Marking.WINNER_LOSER and header.kind is ImportKind.RESULTS:
        layout = Layout.WINNER_FIRST
    order = sorted(range(len(places)), key=lambda at: min(column.index for column in places[at].values()))
    figures = {field: _figures(titles, field, order, marking) for field in SideField if field not in NAMING}
    counted = figures[SideField.SCORE if header.kind is ImportKind.RESULTS else SideField.BID]
    if marking is Marking.COMPASS and len(places) == 4 and counted and len(counted[0].columns) == 2:
        places = [
            {SideField.PLAYER: next(iter(one.values())), SideField.PARTNER: next(iter(other.values()))}
            for one, other in zip(places[:2], places[2:], strict=True)
        ]
        order = [place for place in order if place < 2]
    names = {column.index: field.of_side(at) for at, place in enumerate(places) for field, column in place.items()}
    scores, doubt = _choose_scores(header, figures.pop(SideField.SCORE))
    others: Roles = {}
    for field, sets in figures.items():
        others |= _numbered(sets[0].columns, field) if sets else {}
    readings = [others | _numbered(one.columns, _score_field(one)) for one in scores] or [others]
    pairs = [one for one in header.columns if re.search("(?i)score|result|final", one.title) and not scores]
    pairs = [one for one in pairs if header.mostly(one, SCORE_PAIR.fullmatch) and header.kind is ImportKind.RESULTS]
    if pairs:
        readings = [{one.index: GameField.BOTH_SCORES} for one in pairs]
        doubt = "More than one column could hold both scores." if len(pairs) > 1 else ""
    elif header.kind is ImportKind.RESULTS and not scores:
        # Without them, the games would be stored with a winner alone.
        doubt = "No title says which columns hold the scores."
        if any(has_full_score(header.values(one)) for one in header.columns if not game_field(one.title)):
            return None
    readings = [names | roles for roles in readings]
    used = scores[:1] or counted[:1]
    if order != sorted(order) and (pairs or (used and used[0].borrowed)):
        in_order = {
            column.index: one.of_side(at) for at, own in enumerate(order) for one, column in places[own].items()
        }
        if layout is not Layout.WINNER_FIRST:
            readings.insert(0, readings[0] | in_order)
        doubt = doubt or "The titles don't say which figure is which side's."
    if scores and header.kind is ImportKind.RESULTS and marking in (Marking.NUMBERS, Marking.COMPASS, None):
        doubt = doubt or _further_side(header, readings[0])
    return header.propose(layout, readings, doubt)


def _further_side(header: _Header, roles: Roles) -> str:
    """Where sides are counted off, a spare column of names and one of scores may be one more."""
    rest = [one for one in header.sheet.columns_under(header.number) if one.index not in roles]
    rest = [one for one in rest if not (game_field(one.title) or is_common_title(one.title) or is_sum(one.title))]
    other_scores = {column for column, title in header.titles if title.field is SideField.SCORE}
    figures = [one for one in rest if one not in other_scores and header.is_full([one])]
    names = [one for one in rest if header.mostly(one, looks_like_name)]
    return f"Columns {names[0].letter} and {figures[0].letter} may be one more side." if names and figures else ""


def _numbered(columns: Sequence[Column], field: SideField) -> Roles:
    return {column.index: field.of_side(at) for at, column in enumerate(columns)}


def _score_field(figures: _Figures) -> SideField:
    return SideField.WINS if figures.title is ScoreTitle.WINS else SideField.SCORE


def _figures(titles: Titled, field: SideField, order: Sequence[int], marking: Marking | None) -> list[_Figures]:
    """They may be marked as the names are, or in another way, or only by their order."""
    groups: dict[tuple[Marking | None, ScoreTitle, int], dict[int, Column]] = defaultdict(dict)
    turns: Counter[object] = Counter()
    for column, title in titles:
        if title.field is field:
            alike = title.marking, score_title(column.title) if field is SideField.SCORE else ScoreTitle.SCORE
            turn, place = turns[alike, title.place], title.place
            turns[alike, place] += 1
            if title.marking is None:
                turn, place = turn // len(order), order[turn % len(order)]
            groups[*alike, turn][place] = column
    found = []
    for (own, score, turn), columns in groups.items():
        borrowed = own not in (marking, None)
        whole = len(columns) == len(order) or (own and 1 < len(columns) < len(order))
        if whole and max(columns) < len(columns) and not (borrowed and Marking.WINNER_LOSER in (own, marking)):
            found.append(_Figures([columns[at] for at in sorted(columns)], score, turn, borrowed))
    return sorted(found, key=lambda one: one.borrowed)


def _choose_scores(header: _Header, sets: Sequence[_Figures]) -> tuple[list[_Figures], str]:
    """The likeliest scores, then any others that tell another story, with the reason to ask."""
    numeric = [one for one in sets if any(header.mostly(column, looks_like_score) for column in one.columns)]
    ranked = sorted(numeric or sets, key=lambda one: (not header.is_full(one.columns), one.title))
    if not ranked or header.kind is not ImportKind.RESULTS:
        return ranked[:1], ""
    best = ranked[0]
    if rivals := [one for one in ranked[1:] if _is_rival(header, best, one)]:
        titles = [", ".join(f"{one.letter} ({one.label})" for one in own.columns) for own in (best, rivals[0])]
        return [best, *rivals], f"The scores could be in {titles[0]} or in {titles[1]}, and the two disagree."
    if best.title is ScoreTitle.WINS:
        return [best], f"{best.columns[0].label!r} may count the games won in a match, or over a season."
    if not header.is_full(best.columns) and any(map(header.values, best.columns)):
        known = {column for column, _ in (*header.titles, *header.game_columns)}
        unknown = [one for one in header.sheet.columns_under(header.number) if one not in known]
        full = [one for one in unknown if header.mostly(one, looks_like_score) and header.is_full([one])]
        if len(full) == len(best.columns) and not any(is_common_title(one.title) for one in full):
            doubt = f"The scores are all small, and column {full[0].letter} has larger figures."
            return [best, _Figures(full, ScoreTitle.SCORE)], doubt
    return [best], ""


def _is_rival(header: _Header, best: _Figures, other: _Figures) -> bool:
    best_full, other_full = header.is_full(best.columns), header.is_full(other.columns)
    # A further bare pair often holds bags, and beside plain scores a total is the season's.
    if other.title is ScoreTitle.BARE and (other.turn or (best.title is ScoreTitle.SCORE and best_full > other_full)):
        return False
    if other.title is ScoreTitle.TOTAL and best_full and best.title <= ScoreTitle.BARE:
        return False
    equals = best.title is other.title and best_full == other_full
    if len(best.columns) == 1:
        return equals or other.title < best.title
    for ours, theirs in zip(_rows_of(header, best), _rows_of(header, other), strict=True):
        if ours and theirs and (ours != theirs if equals else len({_leader(ours), _leader(theirs)} - {None}) > 1):
            return True
    return False


def _rows_of(header: _Header, figures: _Figures) -> Iterator[dict[int, int]]:
    for row in header.sheet.data_below(header.number):
        numbers = (whole_number(row.at(column).text) for column in figures.columns)
        yield {side: number for side, number in enumerate(numbers) if number is not None}


def _leader(scores: Mapping[int, int]) -> int | None:
    top = [side for side, score in scores.items() if score == max(scores.values())]
    return top[0] if len(top) == 1 < len(scores) else None


def _names_in_titles(header: _Header) -> Proposal | None:
    """Ada bid, Ada got, Ben bid, Ben got. The names may be in the row above."""
    if header.names_sides:
        return None
    bare = {column for column, title in header.titles if title == SideTitle(title.field)}
    offered = roles_of(header.kind, Layout.COLUMN_PER_NAME)
    places: dict[str, dict[SideField, Column]] = defaultdict(dict)
    for column in sorted(header.columns, key=lambda one: score_title(one.title)):
        over = [text for text in header.above.cells[: column.index + 1] if text] if column in bare else []
        found = named_figure(f"{over[-1]} {column.title}" if over else column.title)
        if found and found[1] in offered and not re.fullmatch(r"(?i)\d|[a-d]|your|my", found[0]):
            places[loose_key(found[0])].setdefault(found[1], column)
    needed = {SideField.SCORE} if header.kind is ImportKind.RESULTS else {SideField.BID, SideField.TRICKS}
    complete = [place for place in places.values() if place.keys() >= needed]
    if len(complete) < 2:
        return None
    halves = [one for place in places.values() if place not in complete for key, one in place.items() if key in needed]
    doubt = f"Column {halves[0].letter} ({halves[0].label}) has no column to go with it." if halves else ""
    roles: Roles = {column.index: field for place in complete for field, column in place.items()}
    if header.kind is ImportKind.RESULTS:
        # "Points for" and "Winning score" are nobody's name, and "Total Eclipse" among plain names is no total.
        marked = {column.index for column, title in header.titles if title.marking not in (None, Marking.US_THEM)}
        known = (*(one for one, _ in header.game_columns), *(one for one, _ in header.titles))
        plain = [
            one for one in header.columns if not (one in known or named_figure(one.title) or is_common_title(one.title))
        ]
        if marked & roles.keys() or header.is_full(plain):
            return None
    return header.propose(Layout.COLUMN_PER_NAME, [roles], doubt)


def _row_a_side(header: _Header) -> Proposal | None:
    """Game, Player, Score; or Round, Player, Bid, Tricks."""
    fields = {field for _, field in header.game_columns}
    if header.kind is ImportKind.RESULTS and fields.isdisjoint([GameField.ID, GameField.GAME]):
        return None
    bare = [(column, one.field) for column, one in header.titles if not (one.marking or game_field(column.title))]
    sets = [_Figures([column], score_title(column.title)) for column, field in bare if field is SideField.SCORE]
    scores, doubt = _choose_scores(header, sets)
    first = {field: column for column, field in reversed(bare) if field is not SideField.SCORE}
    roles: Roles = {column.index: field for field, column in first.items()}
    readings = [roles | {one.columns[0].index: _score_field(one)} for one in scores]
    if header.kind is ImportKind.RESULTS and not scores:
        return None
    return header.propose(Layout.ROW_PER_SIDE, readings or [roles], doubt)


def _names_as_titles(header: _Header) -> Proposal | None:
    """Date, Ada, Ben, Cy, Dee: each with their scores below, or with bid/tricks."""
    if header.names_sides or not header.game_columns:
        return None
    if any(title == SideTitle(title.field) and title.field in NAMING for _, title in header.titles):
        return None
    marked = {column for column, title in header.titles if title.marking is not Marking.US_THEM}
    of_rounds = header.kind is ImportKind.ROUNDS
    roles: Roles = {
        column.index: SideField.BID_AND_TRICKS if of_rounds else SideField.SCORE
        for column in header.columns
        if not (game_field(column.title) or is_sum(column.title) or is_common_title(column.title) or column in marked)
        and len(column.title) <= MAX_NAME_LENGTH
        and header.mostly(column, BID_AND_TRICKS.fullmatch if of_rounds else looks_like_score)
    }
    rest = [one for one in header.sheet.columns_under(header.number) if one.index not in roles]
    rest = [one for one in rest if not (game_field(one.title) or is_sum(one.title) or is_common_title(one.title))]
    if missed := [
        one for one in rest if header.mostly(one, BID_AND_TRICKS.fullmatch if of_rounds else looks_like_score)
    ]:
        with_missed = roles | dict.fromkeys((one.index for one in missed if one.title), next(iter(roles.values()), ""))
        doubt = f"Column {missed[0].letter} has figures too, and may be somebody's."
        return header.propose(Layout.COLUMN_PER_NAME, [with_missed, roles], doubt) if len(roles) > 1 else None
    # With columns of names beside them, the titles over the scores are not the names.
    names = sum(header.mostly(one, looks_like_name) for one in rest)
    has_counts = not of_rounds and not all(header.is_full([one]) for one in header.columns if one.index in roles)
    is_named_in_cells = names > (0 if has_counts else 1)
    return header.propose(Layout.COLUMN_PER_NAME, [roles]) if len(roles) > 1 and not is_named_in_cells else None
