"""Laying out a knockout. Byes are left out, and the lines run straight past where they would be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from statistics import fmean
from textwrap import wrap
from typing import Final

from msgspec import Struct

from spades_api.tournament_engine.state import SourceView
from spades_api.tournaments.match_views import MatchSideView, MatchView
from spades_api.web.common import words
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket

# In the drawing's own units. bracket.css gives a caption and a side the same heights.
_CAPTION: Final = 17
_BETWEEN: Final = 24
_GAP: Final = 6
_HEADINGS: Final = 28


class Fit(Struct, frozen=True):
    """Finished stage rounds are dropped from the left while they have more than `rows` matches, or to fit `columns`."""

    rows: int
    columns: int | None = None


ON_A_PAGE: Final = Fit(rows=64)
ON_A_TV: Final = Fit(rows=8, columns=4)


class Size(Struct, frozen=True):
    """A box's `width`, and the height of a `side`, which has room for so many `lines` of about so many `letters`."""

    width: int
    side: int
    lines: int
    letters: int

    def holds(self, name: str) -> bool:
        return len(wrap(name, self.letters)) <= self.lines


_SIZES: Final = Size(208, 25, 1, 17), Size(208, 38, 2, 18), Size(272, 38, 2, 26), Size(272, 54, 3, 26)


class Box(Struct, frozen=True):
    """`sides` pairs each side with its name, or with where it will come from."""

    match: MatchView
    number: int
    sides: Sequence[tuple[MatchSideView, str]]
    x: int
    y: int
    width: int
    height: int


class Drawing(Struct, frozen=True):
    """`headings` are each column's, by its x. `lines` is an SVG path."""

    title: str
    width: int
    height: int
    headings: dict[int, str]
    boxes: Sequence[Box]
    lines: str
    partial: bool
    finished: bool
    size: Size


def draw(matches: Sequence[MatchView], fit: Fit | None) -> list[Drawing]:
    knockout = _Knockout(matches)
    upper = [match for match in knockout.played if match.bracket is not Bracket.LOSERS]
    lower = [match for match in knockout.played if match.bracket is Bracket.LOSERS]
    parts = {"Winners' bracket" if lower else "Bracket": upper, "Losers' bracket": lower}
    return [knockout.drawing(title, part, fit) for title, part in parts.items() if part]


class _Knockout:
    def __init__(self, matches: Sequence[MatchView]) -> None:
        self.by_id = {match.id: match for match in matches}
        self.played = [match for match in matches if match.status is not MatchStatus.BYE]
        self.numbers = {match.id: number for number, match in enumerate(self.played, 1)}
        names = {side.name for match in matches for side in match.sides if side.name}
        self.size = next((size for size in _SIZES if all(map(size.holds, names))), _SIZES[-1])

    def drawing(self, title: str, part: Sequence[MatchView], fit: Fit | None) -> Drawing:
        in_order = sorted(part, key=lambda match: (match.stage_round, match.bracket is Bracket.THIRD_PLACE))
        every_column = [list(column) for _, column in groupby(in_order, lambda match: match.stage_round)]
        columns = _fitted(every_column, fit) if fit else every_column
        shown = {match.id for column in columns for match in column}
        feeders = {id_: [earlier for earlier in self._feeders(self.by_id[id_]) if earlier in shown] for id_ in shown}
        rows = _rows(columns, feeders)
        across = self.size.width + _BETWEEN
        pitch = _CAPTION + self.size.side * max(len(match.sides) for match in part) + _GAP
        boxes = {
            match.id: self._box(match, index * across, _HEADINGS + round(rows[match.id] * pitch))
            for index, column in enumerate(columns)
            for match in column
        }
        return Drawing(
            title=title,
            width=(len(columns) - 1) * across + self.size.width,
            height=max(box.y + box.height for box in boxes.values()) + _GAP,
            headings={index * across: column[0].title for index, column in enumerate(columns)},
            boxes=list(boxes.values()),
            lines="".join(_line(boxes[earlier], box) for id_, box in boxes.items() for earlier in feeders[id_]),
            partial=len(columns) < len(every_column),
            finished=_all_finished(part),
            size=self.size,
        )

    def _box(self, match: MatchView, x: int, y: int) -> Box:
        sides = [(side, side.name or self._awaited(side)) for side in match.sides]
        return Box(match, self.numbers[match.id], sides, x, y, self.size.width, _CAPTION + self.size.side * len(sides))

    def _awaited(self, side: MatchSideView) -> str:
        source = self._source(side)
        if source is None or _is_settled(earlier := self.by_id[source.match_id]):
            return "Nobody"
        who = words.ordinal(source.place) if len(earlier.sides) > 2 else "Winner" if source.place == 1 else "Loser"
        return f"{who} of match {self.numbers[earlier.id]}"

    def _feeders(self, match: MatchView) -> list[int]:
        """The matches that a line comes from. None is drawn for a loser's drop to the match for third place."""
        sources = () if match.bracket is Bracket.THIRD_PLACE else filter(None, map(self._source, match.sides))
        return list(dict.fromkeys(source.match_id for source in sources))

    def _source(self, side: MatchSideView) -> SourceView | None:
        """The played match that supplies a side, looking back through byes."""
        source = side.source
        if source is None or (earlier := self.by_id[source.match_id]).status is not MatchStatus.BYE:
            return source
        coming = [one for one in earlier.sides if one.entry_ids] or list(filter(self._is_awaited, earlier.sides))
        return self._source(coming[source.place - 1]) if source.place <= len(coming) else None

    def _is_awaited(self, side: MatchSideView) -> bool:
        source = self._source(side)
        return source is not None and not _is_settled(self.by_id[source.match_id])


def _is_settled(match: MatchView) -> bool:
    return match.status is MatchStatus.FINISHED and not match.awaiting_sign_off


def _all_finished(matches: Sequence[MatchView]) -> bool:
    return all(map(_is_settled, matches))


def _fitted(columns: list[list[MatchView]], fit: Fit) -> list[list[MatchView]]:
    most = fit.columns or len(columns)
    while len(columns) > 1 and _all_finished(columns[0]) and (len(columns[0]) > fit.rows or len(columns) > most):
        columns = columns[1:]
    return columns[:most]


def _rows(columns: Sequence[Sequence[MatchView]], feeders: dict[int, list[int]]) -> dict[int, float]:
    """Each match's row: midway between those that feed it."""
    fed = Counter(earlier for own in feeders.values() for earlier in own)
    if max(fed.values(), default=1) > 1:
        return _centred_rows(columns)
    rows: dict[int, float] = {}
    free_rows: Iterator[int] = count()

    def place(match_id: int) -> float:
        rows[match_id] = fmean(map(place, feeders[match_id])) if feeders[match_id] else next(free_rows)
        return rows[match_id]

    for column in reversed(columns):
        for match in column:
            if match.bracket is Bracket.THIRD_PLACE and match is not column[0]:
                rows[match.id] = rows[column[0].id] + 1.5
            elif match.id not in fed:
                place(match.id)
    return rows


def _centred_rows(columns: Sequence[Sequence[MatchView]]) -> dict[int, float]:
    """A solo table sends its players to different tables, so the matches make no tree."""
    tallest = max(map(len, columns))
    return {
        match.id: (index + 0.5) * tallest / len(column) - 0.5
        for column in columns
        for index, match in enumerate(column)
    }


def _line(earlier: Box, later: Box) -> str:
    start, end = (box.y + (box.height + _CAPTION) // 2 for box in (earlier, later))
    bend = later.x - _BETWEEN // 2
    if len(earlier.sides) > 2:
        return f"M{earlier.x + earlier.width} {start}C{bend} {start} {bend} {end} {later.x} {end}"
    return f"M{earlier.x + earlier.width} {start}H{bend}V{end}H{later.x}"
