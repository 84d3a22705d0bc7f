"""Mappings that might fit a sheet. Those that rest on its values alone are offered, and never applied unasked."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from spades_api.mappings import MAX_SIDES, GameField, Layout, ListField, SheetMapping, SideField
from spades_api.sheets.cells import Column, Row, shortened
from spades_api.sheets.dates import looks_like_date
from spades_api.sheets.files import HEADER_DEPTH, Sheet
from spades_api.sheets.options import ImportKind
from spades_api.sheets.roles import LAYOUTS, mapping_of
from spades_api.sheets.titles import game_field, is_common_title, is_role_word, side_title
from spades_api.sheets.values import (
    SCORE_PAIR,
    has_full_score,
    looks_like_name,
    looks_like_pair,
    looks_like_score,
)


class Proposal(Struct, frozen=True):
    """With no `doubt`, it has one mapping. It is not `mappable` if the sheet itself has to be mended."""

    mappings: Sequence[SheetMapping]
    doubt: str = ""
    header_row: int = 0
    mappable: bool = True


def propose_by_values(sheet: Sheet, kind: ImportKind, *, of_teams: bool) -> Proposal:
    top = sheet.rows[:HEADER_DEPTH]
    widths = sorted(len(row.filled) for row in top)
    first = next(row for row in top if len(row.filled) >= widths[len(widths) // 2])
    above = max((row.number for row in takewhile(lambda row: row is not first, top)), default=0)
    header_rows = _header_rows(sheet, first, above, kind)
    mappings = []
    for header_row in header_rows:
        columns = sheet.columns_under(header_row)
        names = [one for one in columns if sheet.mostly(header_row, one, looks_like_name)]
        if Layout.LIST in LAYOUTS[kind]:
            layout, readings = Layout.LIST, _as_list(sheet, header_row, names, of_teams)
        else:
            layout, readings = LAYOUTS[kind][0], _as_games(sheet, header_row, names, kind)
        mappings += [mapping_of(header_row, layout, roles, sheet.width) for roles in readings]
    has = ", ".join(map(shortened, first.filled[:12]))
    doubt = f"No header says which columns hold the {kind}. Row {first.number} has: {has}."
    return Proposal(mappings, doubt, header_rows[0])


def _header_rows(sheet: Sheet, first: Row, above: int, kind: ImportKind) -> list[int]:
    """Whether the first full row is a header, or the sheet has none, or either may be so."""
    if not all(map(looks_like_name, first.filled)) and any(
        looks_like_score(text) or looks_like_date(text) or "@" in text for text in first.filled
    ):
        return [above]
    cells = [Column(index, text) for index, text in enumerate(first.cells) if text]
    titled = any(is_common_title(one.title) or game_field(one.title) for one in cells)
    if titled or not all(sheet.mostly(first.number, one, looks_like_name) for one in cells):
        return [first.number]
    return [above, first.number]


def _as_list(sheet: Sheet, header_row: int, names: Sequence[Column], of_teams: bool) -> list[dict[int, str]]:
    names = [one for one in names if not any(map(is_role_word, sheet.sample(header_row, one)))]
    at = [one.index for one in names]
    alone: list[dict[int, str]] = [{index: ListField.TEAM if of_teams else ListField.PLAYER} for index in at[:2]]
    if len(names) < 2:
        return alone
    if not of_teams:
        first, last = ListField.FIRST_NAME, ListField.LAST_NAME
        one_word = not any(" " in text for text in sheet.sample(header_row, names[0]))
        return [alone[0], {at[0]: first, at[1]: last}, {at[0]: last, at[1]: first}] if one_word else alone
    if sheet.mostly(header_row, names[1], looks_like_pair):
        return [{at[0]: ListField.TEAM, at[1]: ListField.PLAYERS}]
    roles = [ListField.TEAM, ListField.PLAYER, ListField.PARTNER][len(names) == 2 :]
    return [dict(zip(at, roles, strict=False)), alone[0]]


def _as_games(sheet: Sheet, header_row: int, names: Sequence[Column], kind: ImportKind) -> list[dict[int, str]]:
    columns = sheet.columns_under(header_row)
    dates = [one for one in columns if sheet.mostly(header_row, one, looks_like_date)]
    roles: dict[int, str] = {one.index: GameField.DATE for one in dates[:1]}
    sides = [one for one in names if not (is_common_title(one.title) or game_field(one.title))]
    figures = [one for one in columns if sheet.mostly(header_row, one, looks_like_score) and not game_field(one.title)]
    scores = [one for one in figures if has_full_score(sheet.sample(header_row, one))]
    # Winning and losing scores say nothing of which side is which.
    if any((title := side_title(one.title)) and title.says_who_won for one in scores):
        return []
    pairs = [one for one in columns if one not in dates and sheet.mostly(header_row, one, SCORE_PAIR.fullmatch)]
    if kind is ImportKind.RESULTS and 2 <= len(scores) <= min(len(sides), MAX_SIDES):
        roles |= {one.index: SideField.SCORE.of_side(at) for at, one in enumerate(scores)}
        if len(sides) == 2 * len(scores):
            fields = [field.of_side(at) for at in range(len(scores)) for field in (SideField.PLAYER, SideField.PARTNER)]
            return [roles | {one.index: field for one, field in zip(sides, fields, strict=True)}]
        sides = sides[: len(scores)]
    elif kind is ImportKind.RESULTS and pairs:
        sides = sides[:2]
        roles[pairs[0].index] = GameField.BOTH_SCORES
    elif kind is not ImportKind.FIXTURES:
        return []
    return [roles | {one.index: SideField.NAME.of_side(at) for at, one in enumerate(sides[:MAX_SIDES])}]
