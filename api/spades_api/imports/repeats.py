"""Telling which of a sheet's games the league has already."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import Final

import msgspec
from sqlalchemy import ColumnElement, select

from spades_api.db.paging import in_batches
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games.models import games
from spades_api.imports.incoming import Incoming, day_of, side_key
from spades_api.imports.inputs import Options
from spades_api.imports.matching import Matching
from spades_api.imports.models import sheet_rows
from spades_api.problem_facts import UnclearRepeat
from spades_api.problems import Invalid
from spades_api.sheets.cells import MAX_FAULTS, row_fault
from spades_api.sheets.values import tidied
from spades_api.teams.views import TeamView

MAX_UNCLEAR: Final = 100


def repeats_unclear(unclear: Sequence[UnclearRepeat], count: int) -> Invalid:
    errors = []
    for one in unclear[:MAX_FAULTS]:
        which = f"game {one.game_id}" if one.game_id else f"match {one.match_id}"
        errors.append(row_fault(one.row, f"{one.summary} may repeat {which} ({one.stored}).").error)
    row, more = unclear[0].row, f" {count - 1} more may be repeats." * (count > 1)
    advice = f'''If it does, give `repeats={{"{row}": "same"}}`, and if not, `repeats={{"{row}": "new"}}`.'''
    detail = f"{errors[0].detail} {advice}{more} Nothing was imported."
    return Invalid("repeats_unclear", detail, errors=errors, unclear_repeats=unclear[:MAX_UNCLEAR])


class Repeats:
    """Sets each `known_id`: by ID, then by a row that was imported before, then by sides, scores and occasion."""

    def __init__(
        self, tx: Transaction, incoming: Sequence[Incoming], options: Options, teams: Iterable[TeamView]
    ) -> None:
        self._tx, self._with_ids = tx, {one.key: one for one in incoming if one.given.external_id}
        for season_id in {season_id for season_id, _ in self._with_ids}:
            # All of the season's, since an ID that came through the API may be spaced in another way.
            for game_id, one in self._by_id(games.c.league_id == tx.league_id, games.c.season_id == season_id):
                one.known_id = game_id
        _by_digest(tx, incoming, options)
        again = any(one.known_id and not one.doubtful for one in incoming)
        self._matching = Matching(tx, [one for one in incoming if one.known_id is None], options, teams, again=again)
        self._matching.run({one.known_id for one in incoming})
        self._known = {one.known_id for one in incoming}

    def concerned_by(self, game_ids: Iterable[int], overwritten: Collection[int]) -> bool:
        """Whether any of these games, which have changed since, might now be what a row that is written repeats."""
        for ids in in_batches(list(game_ids)):
            # A game that one row repeats may have been given the ID of another.
            if any(one.known_id != game_id for game_id, one in self._by_id(games.c.id.in_(ids))):
                return True
            if self._matching.would_pair([game_id for game_id in ids if game_id not in self._known], overwritten):
                return True
        return False

    def _by_id(self, *among: ColumnElement[bool]) -> list[tuple[int, Incoming]]:
        query = select(*games.c["id", "season_id", "external_id"]).where(*among, games.c.external_id.is_not(None))
        keys = [(game_id, (season_id, tidied(text))) for game_id, season_id, text in self._tx.execute(query)]
        return [(game_id, self._with_ids[key]) for game_id, key in keys if key in self._with_ids]


def _by_digest(tx: Transaction, incoming: Sequence[Incoming], options: Options) -> None:
    for one in incoming:
        given, sides = one.given, list(map(side_key, one.lineups))
        outcome = sorted(zip(sides, one.results, strict=True), key=lambda side: side[0])
        about = day_of(given.played_at, options.time_zone), given.week, given.external_id, given.ranked
        bids = [(round_.bids, round_.tricks, round_.blind) for round_ in given.record.rounds]
        facts = about, [(side, own.place, own.score, own.forfeited) for side, own in outcome], bids
        one.digest = int.from_bytes(hashlib.sha256(msgspec.json.encode(facts)).digest()[:7])
    later = sheet_rows.alias()
    overwritten = select(later).where(
        later.c.game_id == sheet_rows.c.game_id, later.c.id > sheet_rows.c.id, later.c.wrote
    )
    query = (
        select(*sheet_rows.c["id", "game_id", "digest", "season_id", "wrote"])
        .add_columns(games.c.season_id.label("now_in"), games.c.edited_version)
        .join(games)
        .where(sheet_rows.c.league_id == tx.league_id, ~overwritten.exists())
    )
    earlier: dict[int, dict[int, AnyRow]] = defaultdict(dict)
    for digests in in_batches(list({one.digest for one in incoming})):
        for row in sorted(tx.execute(query.where(sheet_rows.c.digest.in_(digests))), key=attrgetter("id")):
            earlier[row.digest][row.game_id] = row
    taken = {one.known_id for one in incoming}
    if not earlier:
        return
    for one in incoming:
        one.imported_as = earlier[one.digest].get(one.known_id or 0)
    for same_season in (True, False):
        for one in incoming:
            # With no date to go by, another season's row may be another game.
            doubtful = not (same_season or one.given.played_at)
            if one.known_id or (doubtful and options.answer(one.given.row) == "new"):
                continue
            for game_id, row in earlier[one.digest].items():
                if game_id not in taken and (one.season_id in (row.season_id, row.now_in) or not same_season):
                    one.known_id, one.doubtful, one.imported_as = game_id, doubtful, None if doubtful else row
                    taken.add(game_id)
                    del earlier[one.digest][game_id]
                    break
