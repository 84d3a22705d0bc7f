"""What in a sheet of results speaks against a mapping that was not given for it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from spades_api.mappings import GameField, Layout, SheetMapping, SideField
from spades_api.sheets.cells import Column, Row
from spades_api.sheets.figures import named_winner, score_cells, sides_named
from spades_api.sheets.files import Sheet, title_key
from spades_api.sheets.grouping import Draft, Spot
from spades_api.sheets.plans import Plan
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.titles import is_common_title, side_title
from spades_api.sheets.values import has_full_score, is_blank, is_forfeit, looks_like_name, whole_number
from spades_rules import Game

_NOT_PLAYED: Final = re.compile(
    r"void(?:ed)?|cancell?ed|postponed|not played|unplayed|scheduled|upcoming|in progress|unfinished"
    r"|.*\b(?:abandoned|suspended|disqualified)\b.*",
    re.IGNORECASE,
)
_TIME: Final = re.compile(r"[ T]\d\d?:\d\d.*")
_FORFEITED: Final = re.compile("forfeited|by forfeit", re.IGNORECASE)
_NO_WINNER: Final = re.compile("^los|forfeit|deal|host|(?:reported|submitted|entered|signed|scored|kept)by")
_NO: Final = ("no", "n", "false", "0", "none")

Read = Sequence[tuple[Draft, Sequence[Sequence[Spot]], Game]]
"""Each game's rows, its sides, and its record."""


def disagreement(sheet: Sheet, plan: Plan, games: Read) -> Proposal | None:
    # An export's details say all that there is to say of their game.
    plain = [game for game in games if not plan.cell(game[0].row, GameField.DETAILS).text.startswith("{")]
    checks = [_listed_twice, _winners, _small_scores, _still_to_come, _remarks, _untitled_winners, _totals]
    if not sheet.detected:
        # These doubt only the columns, which a remembered mapping has settled.
        checks = [check for check in checks if check not in (_winners, _untitled_winners, _totals)]
    return next((proposal for check in checks for proposal in check(sheet, plan, plain)), None)


def _changed(mapping: SheetMapping, change: Callable[[str], str | None]) -> SheetMapping:
    return replace(mapping, columns=[role and change(role) for role in mapping.columns])


def _at(row: Row, column: Column) -> str:
    return f"Row {row.number}, column {column.letter} ({column.label})"


def _winners(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    if not (column := plan.columns.get(GameField.WINNER)):
        return
    by_scores = _changed(sheet.mapping, lambda role: None if role == GameField.WINNER else role)
    for draft, sides, record in games:
        cell, winner = named_winner(plan, sides)
        if winner is None and not is_blank(cell):
            yield Proposal([by_scores], f"{_at(draft.row, column)} has {cell}, which is not one of the sides.")
        scores = (record.result and record.result.final_scores) or ()
        if winner is not None and scores and (scores[winner] or 0) < max(one for one in scores if one is not None):
            doubt = f"{_at(draft.row, column)} has {cell}, and that side doesn't have the top score."
            yield Proposal([sheet.mapping, by_scores], f"{doubt} The winner column decides, unless it is left unused.")


def _untitled_winners(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    """A column that keeps naming one of its game's sides may be the winner, whatever it is called."""
    for column in sheet.unused:
        if is_common_title(column.title) or side_title(column.title) or _NO_WINNER.search(title_key(column.title)):
            continue
        # A court's 1 or a board's A is not the side whose title ends so.
        filled = [
            (cell, sides_named(cell, sides) if len(cell.text) > 1 and looks_like_name(cell.text) else [], record)
            for _, sides, record in games
            for row in {spot.row.number: spot.row for spots in sides for spot in spots}.values()
            if not is_blank(cell := row.at(column))
        ]
        naming = [(cell, named[0], record) for cell, named, record in filled if len(named) == 1]
        for cell, side, record in naming if 2 * len(naming) >= len(filled) else ():
            if side != replace(record).scoresheet.winner:
                roles = [
                    GameField.WINNER.value if at == column.index else one
                    for at, one in enumerate(sheet.mapping.columns)
                ]
                doubt = (
                    f"Column {column.letter} ({column.label}) may name the winner, but in row {cell.row} it has {cell}"
                )
                yield Proposal(
                    [replace(sheet.mapping, columns=roles), sheet.mapping], f"{doubt}, who didn't win on the scores."
                )


def _small_scores(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    """Among full scores 1-0 is a forfeit, but among 2-1 and 2-0 it is a game won."""
    if not plan.has_scores:
        return
    marks = []
    for draft, sides, _ in games:
        texts = [cell.text for cell in score_cells(plan, draft, sides)]
        if has_full_score(texts):
            return
        if len(texts) == 2 and None not in (numbers := set(map(whole_number, texts))):
            marks.append((draft.row, numbers in ({0}, {0, 1})))
    rows = [row for row, is_mark in marks if is_mark]
    if rows and (len(rows) < len(marks) or len(rows) > 2):
        as_wins = _changed(sheet.mapping, lambda role: re.sub("scores?", SideField.WINS, role))
        doubt = f"No score is 20 or more, so row {rows[0].number} may count games won, or may mark a forfeit."
        yield Proposal([as_wins, sheet.mapping], doubt)


def _still_to_come(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    """With no dates to tell by, a run of 0-0 at the end is as likely to be the rest of the schedule."""
    last = [(draft, score_cells(plan, draft, sides)) for draft, sides, _ in games[-2:] if not draft.date]
    if len(games) > len(last) == 2 and all(whole_number(cell.text) == 0 for _, cells in last for cell in cells):
        doubt = f"The sheet ends in rows of 0-0, such as row {last[0][0].row.number}, which count as double forfeits."
        yield Proposal([sheet.mapping], f"{doubt} If they are still to come, clear their scores.")


def _listed_twice(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    """A sheet of Team and Opponent often has each game once from either side, and a form may be sent twice."""
    if len(plan.places) != 2 or plan.row_a_side:
        return
    seen: dict[object, int] = {}
    mirrored, again = [], []
    for draft, _, record in games:
        if record.result and (scores := record.result.final_scores):
            one, other = zip((spot.who for spot in draft.lines[0].spots), scores, strict=True)
            when = _TIME.sub("", draft.date.text), plan.cell(draft.row, GameField.WEEK).text
            is_telling = any(when) and not draft.label and has_full_score(map(str, scores))
            if first := seen.pop((when, other, one), None):
                mirrored.append((first, draft.row.number))
            else:
                first = seen.setdefault((when, one, other), draft.row.number)
            if is_telling and first != draft.row.number:
                again.append((first, draft.row.number))
    if mirrored and 2 * len(mirrored) >= len(seen):
        doubt = "Rows {} and {} look like one game, once from each side.".format(*mirrored[0])
        yield Proposal([], f"{doubt} Keep one row for each game.", sheet.mapping.header_row, mappable=False)
    if again:
        doubt = "Rows {} and {} have the same sides and scores, on one day or in one week.".format(*again[0])
        yield Proposal([sheet.mapping], f"{doubt} Take one out, unless they are two games.")


def _remarks(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    """An unused column may say who lost, that a game was forfeited, or that it doesn't count."""
    for column in sheet.unused:
        key = title_key(column.title)
        for draft, sides, record in games:
            if is_blank(cell := draft.row.at(column)):
                continue
            says_forfeit = (is_forfeit(cell.text) and len(cell.text) > 1) or bool(_FORFEITED.search(cell.text))
            says_forfeit |= "forfeit" in key and cell.text.lower() not in _NO
            unmarked = says_forfeit and not (record.result and record.result.forfeited)
            named = sides_named(cell, sides) if key.startswith(("los", "result", "won", "victor")) else []
            wrong_side = len(named) == 1 and (named[0] == replace(record).scoresheet.winner) == key.startswith("l")
            if unmarked or wrong_side or _NOT_PLAYED.fullmatch(cell.text[:200]):
                doubt = f"{_at(draft.row, column)} has {cell}, which the scores don't bear out."
                yield Proposal([sheet.mapping], f"{doubt} Correct the row, unless the scores are to count as they are.")


def _totals(sheet: Sheet, plan: Plan, games: Read) -> Iterator[Proposal]:
    """A total that the scores don't add up to is a sign that a column has been missed, or taken by mistake."""
    scored = [place.columns[SideField.SCORE] for place in plan.places if SideField.SCORE in place.columns]
    if plan.layout is Layout.COLUMN_PER_NAME:
        for column in (one for one in sheet.unused if title_key(one.title) in ("total", "sum")):
            for row in (draft.row for draft, _, _ in games):
                if whole_number(row.at(column).text) not in (None, _sum([row], scored)):
                    yield Proposal([sheet.mapping], f"{_at(row, column)} is not the sum of that row's scores.")
    # With several rows of totals, there is no knowing which rows each one covers.
    if len(totals := [row for row in sheet.totals if title_key(row.filled[0]) in ("total", "totals")]) == 1:
        for column in scored:
            above = [row for row in sheet.rows if row.number < totals[0].number]
            if above and whole_number(totals[0].at(column).text) not in (None, _sum(above, [column])):
                yield Proposal([sheet.mapping], f"{_at(totals[0], column)} is not the sum of the scores above it.")


def _sum(rows: Sequence[Row], columns: Sequence[Column]) -> int:
    return sum(whole_number(row.at(column).text) or 0 for row in rows for column in columns)
