"""Counting afresh all that is stored but derived, and knowing when that is due."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Final

from sqlalchemy import select

import spades_api
import spades_rules
from spades_api.db.columns import fresh_version
from spades_api.db.database import Database
from spades_api.db.installation import installation
from spades_api.db.leagues import WHOLE
from spades_api.db.transaction import Transaction
from spades_api.games import store as game_store
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.ratings import backlog
from spades_api.standings.ledger import Ledger
from spades_api.tournament_engine import store
from spades_api.tournament_engine.judging import count_match
from spades_api.tournament_engine.models import matches, tournaments
from spades_api.tournament_engine.recounting import judge_again

_COUNTING_CODE: Final = (
    (spades_rules, "**/*.py"),
    (spades_api, "games/stored.py"),
    (spades_api, "standings/ledger.py"),
    (spades_api, "ratings/backlog.py"),
    (spades_api, "tournament_engine/judging.py"),
    (spades_api, "tournament_engine/state.py"),
)


@cache
def fingerprint() -> str:
    """A digest of the source that counts, and of the ratings' library. Nobody has to remember to raise it."""
    digest = hashlib.sha256(version("openskill").encode())
    for package, pattern in _COUNTING_CODE:
        for file in sorted(Path(package.__path__[0]).glob(pattern), key=Path.as_posix):
            # As text, so that a checkout with Windows line endings gives the same.
            digest.update(file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def is_counted(database: Database) -> bool:
    """Whether the stored totals were counted as this release counts."""
    with database.snapshot() as connection:
        return bool(connection.execute(select(installation.c.counted_by)).scalar_one() == fingerprint())


def rebuild(database: Database) -> int:
    """One league at a time, each all or nothing. Returns how many there were."""
    with database.snapshot() as connection:
        league_ids = connection.execute(select(leagues.c.id).where(WHOLE).order_by(leagues.c.id)).scalars().all()
    for league_id in league_ids:
        with Transaction(database, league_id) as tx:
            tx.lock()
            # It may have been erased since the list was read.
            if tx.execute(select(leagues.c.id).filter_by(id=league_id).where(WHOLE)).first():
                _rebuild_league(tx)
            tx.commit()
    # Last, so that a rebuild which is cut short is done again at the next start.
    with Transaction(database) as tx:
        tx.lock()
        tx.execute(installation.update().values(counted_by=fingerprint()))
        tx.commit()
    return len(league_ids)


def _rebuild_league(tx: Transaction) -> None:
    ledger = Ledger()
    held = store.with_stages(tx, tx.execute(select(tournaments).filter_by(league_id=tx.league_id)).all())
    # Judging a match may void some of its games, so those are counted only afterwards.
    for game in game_store.recount(tx):
        if game.match_id is None:
            ledger.count_game(game)
    for tournament in held:
        judge_again(tx, tournament)
        for match in store.load_matches(tx, matches.c.tournament_id == tournament.id):
            count_match(ledger, tournament, match)
    for game in game_store.load_where(tx, games.c.match_id.is_not(None)):
        ledger.count_game(game)

    for table in ledger.sums:
        tx.execute(table.delete().where(table.c.league_id == tx.league_id))
    ledger.post(tx)
    backlog.start_over(tx)
    # Writing the league's row moves its tournaments' versions too.
    tx.update(leagues, tx.league_id, standings_version=fresh_version())
