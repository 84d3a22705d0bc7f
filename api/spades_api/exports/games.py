"""Results and rounds as sheets, in the form that an import reads back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from spades_api.exports.csv_files import Value, as_csv
from spades_api.exports.selection import GAME_COLUMNS, Selection
from spades_api.games.stored import Names, StoredGame
from spades_api.sheets.details import NO_DETAILS, Details, write_details, write_rules
from spades_api.sheets.notation import result_of_scores, write_bid, write_scores
from spades_rules import Game, Mode, RuleError, Status
from spades_rules.scoresheet import ScoredRound
from spades_rules.standings.records import side_results
from spades_rules.table import FULL_TABLE, Table

_NAMES: Final = ("Team {}", "Player {}", "Partner {}")
_SCORE: Final = "Score {}"
_FIGURES: Final = ("Bid {}", "Tricks {}", "Partner {} bid", "Partner {} tricks")
_ENDING: Final = ("Winner", "Ended by", "Forfeited")

SideCells = Mapping[str, Value]
SideColumns = Sequence[tuple[int, str]]


def results_sheet(selection: Selection) -> bytes:
    columns = _side_columns(selection.most_sides(Status.FINISHED), *_NAMES, _SCORE)
    header = [*GAME_COLUMNS, *_titles(columns), *_ENDING, "Rules", "Details"]
    return as_csv(header, (_result_row(selection, game, columns) for game in selection.games(Status.FINISHED)))


def rounds_sheet(selection: Selection) -> bytes:
    statuses = Status.FINISHED, Status.TIE_BREAK, Status.IN_PROGRESS
    columns = _side_columns(selection.most_sides(*statuses), *_NAMES, *_FIGURES, _SCORE)
    header = [*GAME_COLUMNS, "Round", *_titles(columns), *_ENDING, "Rules", "Details"]
    return as_csv(header, (row for game in selection.games(*statuses) for row in _round_rows(selection, game, columns)))


def _side_columns(most_sides: Mapping[str, int], *titles: str) -> SideColumns:
    """Those of four players or two pairs, and more only if a game needs them."""
    sides, pairs = max(FULL_TABLE, most_sides.get(Mode.SOLO, 0)), most_sides.get(Mode.PARTNERS, 2)
    return [(side, title) for side in range(sides) for title in titles if side < pairs or "Partner" not in title]


def _result_row(selection: Selection, game: StoredGame, columns: SideColumns) -> list[Value]:
    record = game.record
    sides = [_who(names) | {_SCORE: score} for names, score in zip(game.names, write_scores(record), strict=True)]
    row = [*selection.about(game), *_cells(columns, sides), *_ending(game)]
    if _scores_tell_all(record):
        # A league's own rules, such as its lowest bid, may not suit the few tricks of a larger table.
        rules = write_rules(replace(record.rules, notes=None)) if record.table.seats > FULL_TABLE else None
        return [*row, rules, None]
    rounds = [replace(round_, plays=None) for round_ in record.rounds]
    return [*row, write_rules(record.rules), write_details(replace(_details(record), rounds=rounds))]


def _ending(game: StoredGame) -> list[Value]:
    scored = game.record.scoresheet
    winner = None if scored.winner is None else str(game.names[scored.winner])
    forfeited = "; ".join(str(game.names[side]) for side in game.record.forfeited)
    return [winner, scored.ended_by if game.record.finished else None, forfeited or None]


def _scores_tell_all(record: Game) -> bool:
    """They don't when, say, the side with the top score is out on sets, or a game really ended 1-0."""
    result = result_of_scores(write_scores(record))
    if result == record.result and not record.rounds:
        return True
    try:
        return side_results(Game(record.table, record.rules).with_result(result)) == side_results(record)
    except RuleError:
        return False


def _round_rows(selection: Selection, game: StoredGame, columns: SideColumns) -> Iterator[list[Value]]:
    record, about, who = game.record, selection.about(game), list(map(_who, game.names))
    partners = record.table.mode is Mode.PARTNERS
    unseated = [side for side, one in enumerate(game.lineups) if partners and one.player_ids and not one.seats_known]
    rules, details = write_rules(record.rules), replace(_details(record), unseated=unseated or ())
    if not record.rounds:
        # Its details, however empty, are what tells this row from one that was left unfilled.
        final = write_scores(record) if record.finished else [None] * len(who)
        sides = [names | {_SCORE: score} for names, score in zip(who, final, strict=True)]
        yield [*about, None, *_cells(columns, sides), *_ending(game), rules, write_details(details) or "{}"]
    for round_ in record.scoresheet.rounds:
        sides = [names | _figures(record, round_, side) for side, names in enumerate(who)]
        own = replace(details if round_.number == 1 else NO_DETAILS, rulings=round_.rulings)
        yield [
            *about,
            round_.number,
            *_cells(columns, sides),
            *(_ending(game) if round_.number == len(record.rounds) else [None] * len(_ENDING)),
            rules if round_.number == 1 else None,
            write_details(own),
        ]


def _figures(record: Game, round_: ScoredRound, side: int) -> dict[str, Value]:
    table = record.table
    figures: list[Value] = []
    for seat in range(side, table.seats, table.sides):
        bid = write_bid(record.rules, round_.bids[seat], round_.blind[seat]) if round_.bids and round_.blind else None
        figures += [bid, round_.tricks[seat]]
    return {**dict(zip(_FIGURES, figures, strict=False)), _SCORE: round_.sides[side].score if round_.counted else None}


def _details(record: Game) -> Details:
    table = record.table
    return Details(
        first_dealer=None if table == Table.of(table.mode, table.seats) else table.first_dealer,
        last_round=record.last_round,
        result=record.result,
        blind_bids_stand=any(any(round_.blind or ()) for round_ in record.rounds) and not _enters_again(record),
    )


def _enters_again(record: Game) -> bool:
    table = record.table
    try:
        Game.start(table.mode, record.rules, seats=table.seats, first_dealer=table.first_dealer, rounds=record.rounds)
    except RuleError:
        return False
    return True


def _who(names: Names) -> dict[str, Value]:
    return dict(zip(_NAMES, (names.team, *names.players), strict=False))


def _titles(columns: SideColumns) -> list[str]:
    return [title.format(side + 1) for side, title in columns]


def _cells(columns: SideColumns, sides: Sequence[SideCells]) -> list[Value]:
    return [sides[side].get(title) if side < len(sides) else None for side, title in columns]
