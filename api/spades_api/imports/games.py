"""Storing a sheet's games."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import Any, Final

from msgspec import UNSET, Struct
from msgspec.structs import replace

from spades_api.db.columns import now
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.games import store
from spades_api.games.lineups import check_lineups
from spades_api.games.stored import StoredGame
from spades_api.imports.directory import Directory, NameIndex
from spades_api.imports.inputs import Options
from spades_api.imports.repeats import Incoming, day_of, match_known
from spades_api.imports.revisions import revise
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.problems import Invalid
from spades_api.seasons.service import check_open, chosen_season, create_season, list_seasons
from spades_api.sheets.cells import Faults, difference, row_fault
from spades_api.sheets.limits import too_large
from spades_api.sheets.notation import FORFEIT, NO_SEASON, write_scores
from spades_api.sheets.sheet_games import GameSheet, SheetGame
from spades_api.sheets.sides import SideNames
from spades_api.sheets.values import read_name
from spades_rules import Game

_BATCH: Final = 500
_MAX_SEASONS: Final = 200


class _Summary(Struct, frozen=True):
    """A game in a line. It is worded only if it is shown."""

    game: SheetGame
    zone: tzinfo

    def __str__(self) -> str:
        game = self.game
        return _in_words(game.record, list(map(_side_name, game.sides)), day_of(game.played_at, self.zone))


def store_games(tx: Transaction, read: GameSheet, options: Options, tally: Tally, *, by_rounds: bool) -> None:
    incoming = _looked_up(tx, read, options, tally)
    match_known(tx, incoming, options.time_zone)
    _revise_known(tx, read, [one for one in incoming if one.known_id], options, tally, by_rounds=by_rounds)
    new = [one for one in incoming if not one.known_id]
    for season_id in {one.season_id for one in new}:
        check_open(tx, season_id)
    stored_at = now()
    batch = []
    for one in options.track(new, "Storing"):
        given = one.given
        tally.count(given.row, ImportAction.ADDED, _Summary(given, options.time_zone))
        batch.append(
            StoredGame(
                # A copy, so that its scoresheet is let go with the batch.
                record=replace(given.record),
                lineups=one.lineups,
                season_id=one.season_id,
                played_at=given.played_at or stored_at,
                ranked=given.ranked is not False,
                external_id=given.external_id,
            )
        )
        if len(batch) == _BATCH or one is new[-1]:
            store.add(tx, batch)
            batch = []
    for game in read.games:
        if forfeited := game.record.result and game.record.result.forfeited:
            tally.double_forfeits += len(forfeited) == len(game.sides)
            tally.forfeits += len(forfeited) < len(game.sides)


def _looked_up(tx: Transaction, read: GameSheet, options: Options, tally: Tally) -> list[Incoming]:
    # A title that was only guessed to be a name must not become a player unasked.
    directory = Directory(tx, tally, bool(options.add_missing) if read.names_guessed else options.add_missing)
    seasons = _season_ids(tx, read, options, tally)
    incoming = []
    ids: dict[tuple[int | None, str], int] = {}
    with Faults() as faults:
        for game in read.games:
            mode, season_id, lineups = game.record.table.mode, seasons[game.season.text], []
            for side in game.sides:
                with faults.at(game.row):
                    lineups.append(directory.lineup(mode, side))
            if len(lineups) < len(game.sides):
                continue
            with faults.at(game.row):
                if game.external_id and (row := ids.setdefault((season_id, game.external_id), game.row)) != game.row:
                    raise row_fault(game.row, f"Its ID is that of row {row}, and both would be in one season.")
                try:
                    check_lineups(tx, mode, lineups)
                except Invalid as refusal:
                    name = _side_name(game.sides[int(refusal.errors[0].pointer.rpartition("/")[2])])
                    raise row_fault(
                        game.row, f"{name!r} can't be a side here. {refusal.detail}", refusal.code
                    ) from None
                incoming.append(Incoming(game, tuple(lineups), season_id))
    return incoming


def _season_ids(tx: Transaction, read: GameSheet, options: Options, tally: Tally) -> dict[str, int | None]:
    """The season for each text of the `Season` column."""
    usual = chosen_season(tx, options.season_id or UNSET)
    cells = {game.season.text: game.season for game in reversed(read.games)}
    found: dict[str, int | None] = dict.fromkeys(cells, usual)
    named = [cell for cell in reversed(cells.values()) if cell and not options.season_id]
    if len(named) > _MAX_SEASONS:
        raise too_large(f"A sheet can name at most {_MAX_SEASONS} seasons.")
    seasons = NameIndex((season.name, season.id) for season in list_seasons(tx, EVERYTHING).items)
    with Faults():
        for cell in named:
            if cell.text == NO_SEASON or seasons.find(cell):
                found[cell.text] = seasons.find(cell)
            elif usual is None or options.add_missing:
                # Not the current one, so that the standings go on covering what they did.
                season = create_season(tx, read_name(cell), current=False)
                seasons.add(season.name, season.id)
                found[cell.text] = season.id
                tally.also_added["seasons"] += 1
            elif len(named) == 1:
                read.sheet.notes.append(f"The league has no season {cell}, so the games join its current one.")
            else:
                advice = "To add it, give `add_missing=true`. To put all the games in one season, give `season_id`."
                raise cell.fault(
                    f"The league has no season {cell}.{seasons.suggestion(cell)} {advice}", "unknown_names"
                )
    return found


def _revise_known(
    tx: Transaction, read: GameSheet, repeats: Sequence[Incoming], options: Options, tally: Tally, *, by_rounds: bool
) -> None:
    zone, void_rows = options.time_zone, []
    stored = store.load_many(tx, [one.known_id or 0 for one in repeats])
    with Faults() as faults:
        for one, known in zip(options.track(repeats, "Comparing"), stored, strict=True):
            row = one.given.row
            with faults.at(row):
                revision = revise(known, one, zone, by_rounds=by_rounds)
                void_rows += [row] * known.voided
                if known.voided or revision.game == known:
                    tally.count(row, ImportAction.UNCHANGED, _Summary(one.given, zone))
                    continue
                words = _in_words(known.record, list(map(str, known.names)), day_of(known.played_at, zone))
                differs = f"The league has this as game {known.id}, which differs: {words}."
                if known.match_id is not None:
                    raise row_fault(row, f"{differs} It is a tournament's, so correct it there.", "rows_differ")
                if revision.overwrites and not options.update:
                    raise difference(row, differs)
                store.save(tx, known, revision.game, "changed", (_facts(known), _facts(revision.game)))
                tally.count(row, ImportAction.UPDATED, _Summary(one.given, zone))
    read.sheet.note_rows(void_rows, "the league has voided this game, and it stays void.")


def _facts(game: StoredGame) -> dict[str, Any]:
    about = {name: getattr(game, name) for name in ("played_at", "ranked", "external_id")}
    return {"sides": game.lineups, "rounds": game.record.rounds, "result": game.record.result, **about}


def _side_name(side: SideNames) -> str:
    return " & ".join(map(read_name, [side.name] if side.name else side.players))


def _in_words(record: Game, names: Sequence[str], day: object) -> str:
    winner = record.result and record.result.winner
    sides = [
        f"{name} {'forfeits' if score == FORFEIT else '' if score is None else score}".strip()
        + " (won)" * (at == winner)
        for at, (name, score) in enumerate(zip(names, write_scores(record), strict=True))
    ]
    played = len(record.rounds)
    rounds = f" ({played} round{'s' * (played != 1)}{'' if record.finished else ', unfinished'})"
    return f"{f'{day}: ' if day else ''}{', '.join(sides)}{rounds if played or not record.finished else ''}"
