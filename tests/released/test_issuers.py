"""The migration finds each token's issuer, and each league's founder, in the event log."""

import sqlite3
from contextlib import closing

from tests.released import frozen
from tests.support.commands import spades

# A token, its league, and the `seq`, role and token of the event that issued it.
ISSUES = [
    (901, 91, 2, None, None),
    (902, 91, 3, "organizer", 901),
    (903, 92, 2, "organizer", 902),
    (904, 93, 2, "admin", 1),
]


def test_issuers_and_founders_are_found(tmp_path):
    file = frozen.unpack(tmp_path / "spades.db")
    with closing(sqlite3.connect(file)) as database, database:
        for token, league, seq, role, issuer in ISSUES:
            database.execute(
                "INSERT OR IGNORE INTO leagues SELECT ?, name, public, rules, tie_breaks, place_points, 1, created_at "
                "FROM leagues LIMIT 1",
                [league],
            )
            database.execute(
                "INSERT INTO tokens (id, league_id, hash, name, role, expired, created_at) "
                "VALUES (?, ?, ?, 'Someone', 'organizer', 0, datetime())",
                [token, league, token],
            )
            database.execute(
                "INSERT INTO events (league_id, seq, at, kind, subject_id, role, token_id) "
                "VALUES (?, ?, datetime(), 'token.issued', ?, ?, ?)",
                [league, seq, token, role, issuer],
            )
    spades(f"sqlite:///{file}", "migrate")
    with closing(sqlite3.connect(file)) as database:
        issuers = dict(database.execute("SELECT id, issued_by FROM tokens WHERE id > 900"))
        founders = dict(database.execute("SELECT id, founder_token_id FROM leagues WHERE founder_token_id"))
        hosting = database.execute("SELECT id, listed, capped FROM leagues WHERE id > 90 ORDER BY id").fetchall()
    assert issuers == {901: None, 902: 901, 903: None, 904: None}
    assert founders == {91: 901, 92: 903}
    assert hosting == [(91, False, False), (92, False, False), (93, True, False)]
