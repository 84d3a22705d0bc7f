"""Mappings for a sheet that has all the sides of a game in one row, each with columns of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from spades_api.mappings import MAX_SIDES, GameField, Layout, SideField
from spades_api.sheets.cells import Column
from spades_api.sheets.figure_columns import choose_scores, figure_sets, score_field
from spades_api.sheets.headers import Header, Roles, Titled
from spades_api.sheets.options import ImportKind
from spades_api.sheets.proposals import Proposal
from spades_api.sheets.roles import LAYOUTS, NAMING
from spades_api.sheets.titles import (
    Marking,
    SideTitle,
    game_field,
    is_common_title,
    is_sum,
)
from spades_api.sheets.values import (
    SCORE_PAIR,
    has_full_score,
    looks_like_name,
    looks_like_pair,
    looks_like_score,
)


def sides_in_a_row(header: Header) -> Proposal | None:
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


def _second_table(header: Header) -> Column | None:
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


def _marked(header: Header, marking: Marking | None) -> Titled:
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
    header: Header, titles: Titled, places: list[dict[SideField, Column]], marking: Marking | None
) -> Proposal | None:
    layout = LAYOUTS[header.kind][0]
    if marking is Marking.WINNER_LOSER and header.kind is ImportKind.RESULTS:
        layout = Layout.WINNER_FIRST
    order = sorted(range(len(places)), key=lambda at: min(column.index for column in places[at].values()))
    figures = {field: figure_sets(titles, field, order, marking) for field in SideField if field not in NAMING}
    counted = figures[SideField.SCORE if header.kind is ImportKind.RESULTS else SideField.BID]
    if marking is Marking.COMPASS and len(places) == 4 and counted and len(counted[0].columns) == 2:
        places = [
            {SideField.PLAYER: next(iter(one.values())), SideField.PARTNER: next(iter(other.values()))}
            for one, other in zip(places[:2], places[2:], strict=True)
        ]
        order = [place for place in order if place < 2]
    names = {column.index: field.of_side(at) for at, place in enumerate(places) for field, column in place.items()}
    scores, doubt = choose_scores(header, figures.pop(SideField.SCORE))
    others: Roles = {}
    for field, sets in figures.items():
        others |= _numbered(sets[0].columns, field) if sets else {}
    readings = [others | _numbered(one.columns, score_field(one)) for one in scores] or [others]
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
    if marking is None and len(places) in (4, 6) and all(_holds_teams(header, place) for place in places):
        third = min(places[2].values(), key=lambda column: column.index)
        doubt = doubt or (
            f"A row may be one game of {len(places)} sides, or a second game may start at column {third.letter}. "
            "If one does, give each game a row of its own."
        )
    return header.propose(layout, readings, doubt)


def _holds_teams(header: Header, place: dict[SideField, Column]) -> bool:
    """Four players make one table, but four teams or pairs more often make two."""
    if SideField.PARTNER in place or place.keys() == {SideField.TEAM}:
        return True
    return any(header.mostly(column, looks_like_pair) for column in place.values())


def _further_side(header: Header, roles: Roles) -> str:
    """Where sides are counted off, a spare column of names and one of scores may be one more."""
    rest = [one for one in header.sheet.columns_under(header.number) if one.index not in roles]
    rest = [one for one in rest if not (game_field(one.title) or is_common_title(one.title) or is_sum(one.title))]
    other_scores = {column for column, title in header.titles if title.field is SideField.SCORE}
    figures = [one for one in rest if one not in other_scores and header.is_full([one])]
    names = [one for one in rest if header.mostly(one, looks_like_name)]
    return f"Columns {names[0].letter} and {figures[0].letter} may be one more side." if names and figures else ""


def _numbered(columns: Sequence[Column], field: SideField) -> Roles:
    return {column.index: field.of_side(at) for at, column in enumerate(columns)}
