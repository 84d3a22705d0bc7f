"""Planning and storing a sheet's games."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, tzinfo
from functools import partial
from typing import Final

from msgspec import UNSET
from msgspec.structs import replace

from spades_api.db.columns import now
from spades_api.db.paging import EVERYTHING
from spades_api.db.sequences import reserve_ids
from spades_api.db.transaction import Transaction
from spades_api.games import record_text, store
from spades_api.games.lineups import check_lineups
from spades_api.games.stored import StoredGame
from spades_api.imports.additions import Additions
from spades_api.imports.directory import Directory
from spades_api.imports.game_batch import GameBatch
from spades_api.imports.incoming import Incoming
from spades_api.imports.inputs import Options
from spades_api.imports.models import ReplacedGame, imports
from spades_api.imports.naming import NameIndex
from spades_api.imports.planning import Meanwhile, Outdated
from spades_api.imports.repeats import MAX_UNCLEAR, Repeats, repeats_unclear
from spades_api.imports.revisions import Revision, revise
from spades_api.imports.tally import Tally
from spades_api.imports.views import ImportAction
from spades_api.problem_facts import UnclearRepeat
from spades_api.problems import Invalid
from spades_api.seasons.service import check_open, chosen_season, list_seasons
from spades_api.sheets.cells import Faults, difference, row_fault
from spades_api.sheets.limits import too_large
from spades_api.sheets.notation import FORFEIT, NO_SEASON, write_scores
from spades_api.sheets.options import Step
from spades_api.sheets.sheet_games import GameSheet, SheetGame
from spades_api.sheets.sides import SideNames
from spades_api.sheets.values import read_name
from spades_rules import Game
from spades_rules.standings.records import SideResult

_MAX_SEASONS: Final = 200


class GamesPlan:
    """All that a sheet of games would write. Making it writes nothing, and meets every refusal that there can be."""

    def __init__(
        self,
        tx: Transaction,
        read: GameSheet,
        results: Sequence[Sequence[SideResult]],
        options: Options,
        tally: Tally,
        directory: Directory,
        *,
        by_rounds: bool,
    ) -> None:
        """`results` has those of each of the sheet's games."""
        self._tx, self._tally, self._batch, zone = tx, tally, GameBatch(tx), options.time_zone
        incoming, additions = _looked_up(tx, read, results, options, tally, directory), directory.additions
        open_seasons = set(additions.seasons)
        additions.check_room()
        if not (options.dry_run or directory.questions.doubtful) and additions.reserve_ids():
            open_seasons = set(map(additions.real, open_seasons))
            for one in incoming:
                one.lineups = tuple(map(additions.real_lineup, one.lineups))
                one.season_id = one.season_id and additions.real(one.season_id)
        self._repeats = Repeats(tx, incoming, options, directory.team_views.values())
        _ask_about(tx, [one for one in incoming if one.doubtful and not options.answer(one.given.row)], zone)
        repeated, new = [one for one in incoming if one.known_id], [one for one in incoming if not one.known_id]
        noted = _revise_known(tx, self._batch, read, repeated, options, tally, by_rounds=by_rounds)
        self._noted_ids = [one.known_id for one, _ in noted]
        for season_id in {one.season_id for one in new} - open_seasons:
            check_open(tx, season_id)
        stored_at = now()
        for one in options.track(new, Step.PREPARING):
            tally.count(one.given.row, ImportAction.ADDED, partial(_summary, one.given, zone))
            self._batch.add(_as_stored(one, stored_at))
        self._batch.close()
        self._has_news = bool(new or self._batch.changed)
        if self._has_news:
            tx.check_room(imports, 1)
        tally.sheet_rows.add([_sheet_row(one, wrote) for one, wrote in [*noted, *((one, True) for one in new)]])
        for sides in results:
            if forfeited := sum(side.forfeited for side in sides):
                tally.double_forfeits += forfeited == len(sides)
                tally.forfeits += forfeited < len(sides)

    def check_unchanged(self, meanwhile: Meanwhile) -> None:
        """A game that the sheet leaves alone may go on being played."""
        touched, overwritten = meanwhile.games, set(self._batch.changed)
        gone = not set(meanwhile.subjects("game.removed")).isdisjoint(self._noted_ids)
        if gone or not overwritten.isdisjoint(touched) or self._repeats.concerned_by(touched, overwritten):
            raise Outdated

    def __call__(self) -> None:
        if self._has_news:
            (self._tally.import_id,) = reserve_ids(self._tx.connection, imports, 1)
        new_ids = self._batch.write(self._tally.import_id)
        self._tally.sheet_rows.add_columns({"game_id": [*self._noted_ids, *new_ids]})


def _sheet_row(one: Incoming, wrote: bool) -> dict[str, object]:
    when = {"season_id": one.season_id, "week": one.given.week, "dated": one.given.played_at is not None}
    return {"digest": one.digest, "wrote": wrote, **when}


def _as_stored(one: Incoming, stored_at: datetime) -> StoredGame:
    given = one.given
    return StoredGame(
        # A copy, so that its scoresheet is let go with the batch.
        record=replace(given.record),
        lineups=one.lineups,
        season_id=one.season_id,
        played_at=given.played_at or stored_at,
        created_at=stored_at,
        updated_at=stored_at,
        finished_at=stored_at,
        ranked=given.ranked is not False,
        external_id=given.external_id,
    )


def _looked_up(
    tx: Transaction,
    read: GameSheet,
    results: Sequence[Sequence[SideResult]],
    options: Options,
    tally: Tally,
    directory: Directory,
) -> list[Incoming]:
    if read.names_guessed:
        directory.distrust_names()
    seasons = _season_ids(tx, read, options, tally, directory.additions)
    incoming = []
    ids: dict[tuple[int | None, str], int] = {}
    with Faults() as faults:
        for game, own_results in zip(options.track(read.games, Step.MATCHING), results, strict=True):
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
                    check_lineups(tx, mode, lineups, directory.new_names)
                except Invalid as refusal:
                    name = _side_name(game.sides[int(refusal.errors[0].pointer.rpartition("/")[2])])
                    raise row_fault(
                        game.row, f"{name!r} can't be a side here. {refusal.detail}", refusal.code
                    ) from None
                incoming.append(Incoming(game, own_results, tuple(lineups), season_id))
    return incoming


def _season_ids(
    tx: Transaction, read: GameSheet, options: Options, tally: Tally, additions: Additions
) -> dict[str, int | None]:
    """The season for each text of the `Season` column."""
    usual = chosen_season(tx, options.season_id or UNSET)
    cells = {game.season.text: game.season for game in reversed(read.games)}
    found: dict[str, int | None] = dict.fromkeys(cells, usual)
    named = [cell for cell in reversed(cells.values()) if cell and not options.season_id]
    if len(named) > _MAX_SEASONS:
        raise too_large(f"A sheet can name at most {_MAX_SEASONS} seasons.")
    stored = list_seasons(tx, EVERYTHING).items
    seasons = NameIndex((season.name, season.id) for season in stored)
    with Faults():
        for cell in named:
            if cell.text == NO_SEASON or seasons.find(cell):
                found[cell.text] = seasons.find(cell)
            elif usual is None or options.add_missing:
                found[cell.text] = season_id = additions.add_season(name := read_name(cell))
                seasons.add(name, season_id)
                tally.also_added["seasons"] += 1
            elif len(named) == 1:
                read.sheet.notes.append(f"The league has no season {cell}, so the games join its current one.")
            else:
                had = ", ".join(repr(season.name) for season in stored[-10:])
                advice = "If it is one of those, correct the sheet. If it is new, give `add_missing=true`."
                raise cell.fault(f"The league has no season {cell}. It has {had}. {advice}", "unknown_names")
    return found


def _ask_about(tx: Transaction, doubtful: Sequence[Incoming], zone: tzinfo) -> None:
    if shown := doubtful[:MAX_UNCLEAR]:
        seasons = {season.id: f", in {season.name}" for season in list_seasons(tx, EVERYTHING).items}
        unclear = []
        for one, known in zip(shown, store.load_many(tx, [one.known_id or 0 for one in shown]), strict=True):
            where = seasons.get(known.season_id or 0, ", in no season") * (known.season_id != one.season_id)
            stored = _stored_in_words(known, zone) + where
            unclear.append(UnclearRepeat(one.given.row, _summary(one.given, zone), stored, known.id))
        raise repeats_unclear(unclear, len(doubtful))


def _revise_known(
    tx: Transaction,
    batch: GameBatch,
    read: GameSheet,
    repeats: Sequence[Incoming],
    options: Options,
    tally: Tally,
    *,
    by_rounds: bool,
) -> list[tuple[Incoming, bool]]:
    """Returns the rows that the league is to remember, each with whether it overwrites its game."""
    zone, remarks, noted = options.time_zone, defaultdict(list), []
    # Most rows of a weekly sheet are just as they were imported, and so are their games.
    untouched = {one.known_id for one in repeats if _is_untouched(one)}
    stored = store.load_many(tx, [one.known_id or 0 for one in repeats if one.known_id not in untouched])
    with Faults() as faults:
        for one in options.track(repeats, Step.COMPARING):
            row, action = one.given.row, ImportAction.UNCHANGED
            with faults.at(row):
                if one.known_id not in untouched:
                    known = next(stored)
                    revision = revise(known, one, zone, by_rounds=by_rounds)
                    if remark := _reason_to_leave(one, known, revision, options):
                        remarks[remark].append(row)
                    elif revision.game != known:
                        _overwrite(batch, one, known, revision, options, tally)
                        action = ImportAction.UPDATED
                    if action is ImportAction.UPDATED or one.imported_as is None:
                        noted.append((one, action is ImportAction.UPDATED))
                tally.count(row, action, partial(_summary, one.given, zone))
    for remark, rows in remarks.items():
        read.sheet.note_rows(rows, remark)
    return noted


def _is_untouched(one: Incoming) -> bool:
    row = one.imported_as
    return row is not None and bool(row.wrote) and row.edited_version == 1 and row.now_in == one.season_id


def _reason_to_leave(one: Incoming, known: StoredGame, revision: Revision, options: Options) -> str | None:
    if known.voided:
        return "the league has voided this game, and it stays void."
    if known.season_id != one.season_id:
        return "the league has this game in another season, so it is not added again."
    if revision.game == known:
        return None
    if one.imported_as is not None and not (options.update and options.repeats.get(str(one.given.row)) == "same"):
        return "the sheet is as it was when last imported, so the league's own version of this game is kept."
    if (revision.overwrites or known.match_id) and (options.keep or (one.doubtful and not options.update)):
        return "the league's version of this game differs, and is kept."
    return None


def _overwrite(
    batch: GameBatch, one: Incoming, known: StoredGame, revision: Revision, options: Options, tally: Tally
) -> None:
    row, game = one.given.row, revision.game
    differs = f"The league has this as game {known.id}, which differs: {_stored_in_words(known, options.time_zone)}."
    if not (one.given.external_id or one.doubtful):
        differs += f''' If the row is another game, give `repeats={{"{row}": "new"}}`.'''
    elif game.lineups != known.lineups:
        differs += " If the row is another game, give it an `ID` of its own."
    if known.match_id is not None:
        advice = "It is a tournament's, so correct it there, or leave it with `keep=true`."
        raise row_fault(row, f"{differs} {advice}", "rows_differ")
    if revision.overwrites and not options.update:
        raise difference(row, differs)
    lineups = None if game.lineups == known.lineups else known.lineups
    about = known.played_at, known.ranked, known.external_id
    tally.replaced.games[known.id] = ReplacedGame(record_text.as_text(known.record), lineups, *about)
    batch.change(known, game)


def _summary(game: SheetGame, zone: tzinfo) -> str:
    return _in_words(game.record, list(map(_side_name, game.sides)), game.played_at, zone)


def _side_name(side: SideNames) -> str:
    return " & ".join(map(read_name, [side.name] if side.name else side.players))


def _stored_in_words(game: StoredGame, zone: tzinfo) -> str:
    return _in_words(game.record, list(map(str, game.names)), game.played_at, zone)


def _in_words(record: Game, names: Sequence[str], played_at: datetime | None, zone: tzinfo) -> str:
    when = f"{played_at.astimezone(zone):%Y-%m-%d %H:%M}: " if played_at else ""
    winner = record.result and record.result.winner
    sides = [
        f"{name} {'forfeits' if score == FORFEIT else '' if score is None else score}".strip()
        + " (won)" * (at == winner)
        for at, (name, score) in enumerate(zip(names, write_scores(record), strict=True))
    ]
    played = len(record.rounds)
    rounds = f" ({played} round{'s' * (played != 1)}{'' if record.finished else ', unfinished'})"
    return f"{when}{', '.join(sides)}{rounds if played or not record.finished else ''}"
