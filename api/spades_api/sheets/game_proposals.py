"""Mappings for a sheet of results, rounds or fixtures, from its titles."""

import re
from collections import defaultdict
from itertools import takewhile

from spades_api.mappings import GameField, Layout, SideField
from spades_api.names import MAX_NAME_LENGTH
from spades_api.sheets.cells import Column, Row
from spades_api.sheets.dates import looks_like_date
from spades_api.sheets.figure_columns import Figures, choose_scores, score_field
from spades_api.sheets.files import HEADER_DEPTH, Sheet
from spades_api.sheets.headers import Header, Roles
from spades_api.sheets.options import ImportKind
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.roles import NAMING, roles_of
from spades_api.sheets.side_proposals import sides_in_a_row
from spades_api.sheets.titles import (
    Marking,
    SideTitle,
    game_field,
    is_common_title,
    is_sum,
    named_figure,
    score_title,
)
from spades_api.sheets.values import (
    BID_AND_TRICKS,
    SCORE_PAIR,
    has_full_score,
    looks_like_name,
    looks_like_score,
    loose_key,
)


def propose_for_games(sheet: Sheet, kind: ImportKind) -> Proposal | None:
    """Each way to lay out a sheet is tried on all the top rows before the next, which asks less of a header."""
    # A row with scores in it is a game, whatever its names look like, and no header comes after the games.
    top = takewhile(lambda row: not _is_game(row), sheet.rows[:HEADER_DEPTH])
    headers = [
        Header(sheet, position, kind) for position, row in enumerate(top) if not any(map(looks_like_date, row.filled))
    ]
    ways = [sides_in_a_row, _names_in_titles, _row_a_side, _names_as_titles]
    tried = (way(header) for way in ways[: 1 if kind is ImportKind.FIXTURES else None] for header in headers)
    return next(filter(None, tried), None)


def _is_game(row: Row) -> bool:
    texts = row.filled
    figures = sum(has_full_score([text]) or bool(SCORE_PAIR.fullmatch(text)) for text in texts)
    return len(texts) > 3 and figures > 1 and not any(game_field(text) or text.endswith(":") for text in texts)


def _names_in_titles(header: Header) -> Proposal | None:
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


def _row_a_side(header: Header) -> Proposal | None:
    """Game, Player, Score; or Round, Player, Bid, Tricks."""
    fields = {field for _, field in header.game_columns}
    if header.kind is ImportKind.RESULTS and fields.isdisjoint([GameField.ID, GameField.GAME]):
        return None
    bare = [(column, one.field) for column, one in header.titles if not (one.marking or game_field(column.title))]
    sets = [Figures([column], score_title(column.title)) for column, field in bare if field is SideField.SCORE]
    scores, doubt = choose_scores(header, sets)
    first = {field: column for column, field in reversed(bare) if field is not SideField.SCORE}
    roles: Roles = {column.index: field for field, column in first.items()}
    readings = [roles | {one.columns[0].index: score_field(one)} for one in scores]
    if header.kind is ImportKind.RESULTS and not scores:
        return None
    return header.propose(Layout.ROW_PER_SIDE, readings or [roles], doubt)


def _names_as_titles(header: Header) -> Proposal | None:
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
