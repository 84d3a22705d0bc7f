"""Stage tables, final places and the league's standings, held against a count from scratch."""

from fractions import Fraction
from itertools import permutations

from tests.http.tournaments.model.plans import KNOCKOUTS
from tests.http.tournaments.model.standings import FIGURES, Table, ranks
from tests.http.tournaments.model.view import agree


def check_stage_table(record, view, position, rows):
    stage, table = record.stages[position], record.table(position, view)
    name = f"stage {position}"
    agree(f"Who is in the table of {name}", sorted(row.id for row in rows), sorted(stage.field))
    sums = [one for one in ("buchholz", "sonneborn_berger") if one in view.stages[position].tie_breaks]
    for row in rows:
        _check_figures(f"entry {row.id} in {name}", row, table.rows[row.id], (*FIGURES, *sums))
    if stage.format in KNOCKOUTS:
        return
    expected = {
        id_: rank
        for tiers in record.groups(position, view, record.having("disqualified"))
        for id_, rank in ranks(tiers).items()
    }
    agree(f"The ranks of {name}", {row.id: row.rank for row in rows if row.id in expected}, expected)
    if position + 1 < len(record.stages) and not record.stages[position + 1].started:
        through, tied = record.qualifiers(position, view)
        expected = {row.id: (None, True) if row.id in tied else (row.id in through, False) for row in rows}
        agree(f"Who goes on from {name}", {row.id: (row.goes_on, row.tied_at_cut) for row in rows}, expected)


def _check_figures(name, got, expected, figures):
    agree(f"The row of {name}", {one: got[one] for one in figures}, {one: getattr(expected, one) for one in figures})


def check_places(record, view, rows):
    """Those who went further are placed higher. Within a stage, its table or its bracket decides."""
    places = {row.id: row.rank for row in rows}
    agree("Who has a place", sorted(places), sorted(record.entries))
    agree("The places", places, {id_: 1 + sum(one < own for one in places.values()) for id_, own in places.items()})
    disqualified = record.having("disqualified")
    reached = dict.fromkeys(places, -1) | {id_: n for n in view.started for id_ in record.stages[n].field}
    for one, other in permutations(places, 2):
        if one not in disqualified and (other in disqualified or reached[one] > reached[other]):
            assert places[one] < places[other], f"Entry {one} should be placed above {other}: {places}"
    for position in view.started:
        ended_here = {id_ for id_ in places if reached[id_] == position} - disqualified
        order, ties_are_level = _order(record, view, position)
        for one, other in permutations(ended_here & order.keys(), 2):
            if order[one] < order[other]:
                assert places[one] < places[other], f"Entry {one} should be placed above {other}: {places}"
            elif order[one] == order[other] and ties_are_level:
                assert places[one] == places[other], f"Entries {one} and {other} should be level: {places}"


def _order(record, view, position):
    """A key for each entry, the lowest best, and whether equal keys must share a place."""
    if record.stages[position].format in KNOCKOUTS:
        return _how_far(record, view, position), record.kind == "teams"
    groups = record.groups(position, view, record.having("disqualified"))
    rows = record.table(position, view).rows

    def across_groups(row):
        difference = Fraction(row.figure("point_difference"), row.played or 1)
        return (
            (-row.figure("points_per_game"), -difference) if record.stages[position].plan.get("groups", 1) > 1 else ()
        )

    return {id_: (rank, across_groups(rows[id_])) for tiers in groups for id_, rank in ranks(tiers).items()}, True


def _how_far(record, view, position):
    went_out, unplaced = {}, set()
    for match in sorted(view.drawn[position], key=_depth):
        verdict = record.verdicts[match.id]
        for n, side in enumerate(verdict.sides):
            decides_places = match.bracket in ("third_place", "final", "reset") and verdict.outcome
            place = verdict.outcome.places[n] if decides_places else 0
            for entry_id in side:
                went_out[entry_id] = (tuple(-part for part in _depth(match)), place)
            if verdict.outcome and verdict.outcome.nobody_played and match.bracket == "winners":
                # They never reach the losers' bracket, and the docs don't say how far that is.
                unplaced |= set(side)
    return {id_: key for id_, key in went_out.items() if id_ not in unplaced}


def _depth(match):
    return ["winners", "losers", "third_place", "final", "reset"].index(match.bracket), match.stage_round


def check_league(record, rows, names):
    """`names` gives each entry's name, which its team or player shares."""
    table = Table(record.entries, [1])
    for game in record.counted_games + record.outside_games:
        if game.outcome:
            table.add(game.sides, game.outcome)
    by_name = {row.name: row for row in rows}
    for entry_id, expected in table.rows.items():
        got = by_name.get(names[entry_id], dict.fromkeys(FIGURES, 0))
        _check_figures(f"entry {entry_id} in the league", got, expected, FIGURES)
