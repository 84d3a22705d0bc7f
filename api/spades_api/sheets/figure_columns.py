"""Which columns hold the sides' figures, and which of several sets holds the scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from spades_api.mappings import SideField
from spades_api.sheets.cells import Column
from spades_api.sheets.headers import Header, Titled
from spades_api.sheets.options import ImportKind
from spades_api.sheets.titles import (
    Marking,
    ScoreTitle,
    is_common_title,
    score_title,
)
from spades_api.sheets.values import (
    looks_like_score,
    whole_number,
)


class Figures(Struct, frozen=True):
    """A column for each side, titled alike. `turn` counts the sets of the same titles before it."""

    columns: Sequence[Column]
    title: ScoreTitle
    turn: int = 0
    borrowed: bool = False


def score_field(figures: Figures) -> SideField:
    return SideField.WINS if figures.title is ScoreTitle.WINS else SideField.SCORE


def figure_sets(titles: Titled, field: SideField, order: Sequence[int], marking: Marking | None) -> list[Figures]:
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
            found.append(Figures([columns[at] for at in sorted(columns)], score, turn, borrowed))
    return sorted(found, key=lambda one: one.borrowed)


def choose_scores(header: Header, sets: Sequence[Figures]) -> tuple[list[Figures], str]:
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
            return [best, Figures(full, ScoreTitle.SCORE)], doubt
    return [best], ""


def _is_rival(header: Header, best: Figures, other: Figures) -> bool:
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


def _rows_of(header: Header, figures: Figures) -> Iterator[dict[int, int]]:
    for row in header.sheet.data_below(header.number):
        numbers = (whole_number(row.at(column).text) for column in figures.columns)
        yield {side: number for side, number in enumerate(numbers) if number is not None}


def _leader(scores: Mapping[int, int]) -> int | None:
    top = [side for side, score in scores.items() if score == max(scores.values())]
    return top[0] if len(top) == 1 < len(scores) else None
