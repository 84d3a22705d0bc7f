"""The backups that a SQLite database gets unasked."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from harness.processes import wait_until
from harness.server import Server
from spades_api.db.database import Database
from spades_api.upkeep.automatic import AutomaticBackups
from tests.released import frozen
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League


def made_earlier(folder, days, occasion="daily"):
    folder.mkdir(exist_ok=True, mode=0o700)
    file = folder / f"{datetime.now(UTC) - timedelta(days=days):%Y-%m-%d-%H%M%S-%f}-{occasion}.db"
    file.touch()
    return file


def test_a_server_keeps_daily_backups_within_their_number_and_age(tmp_path):
    url, folder = f"sqlite:///{tmp_path}/spades.db", tmp_path / "spades.db.backups"
    kept = [made_earlier(folder, 2), made_earlier(folder, 29, "before-restore"), folder / "my-own.db"]
    gone = [made_earlier(folder, 3), made_earlier(folder, 31, "before-upgrade"), folder / ".spades-backup-cut-short"]
    kept[-1].touch()
    gone[-1].mkdir()
    spades(url, "migrate")
    with Server(url, backups="2"):
        wait_until(lambda: not any(file.exists() for file in gone), "old backups to go")
    (new,) = set(folder.glob("*.db")) - set(kept)
    assert all(file.exists() for file in kept) and new.stat().st_mode & 0o777 == 0o600
    assert "Restored 0 leagues" in spades(f"sqlite:///{tmp_path}/other.db", "restore", new)


def test_turned_off_none_is_made_and_old_ones_still_go(tmp_path):
    folder = tmp_path / "spades.db.backups"
    spades(f"sqlite:///{tmp_path}/spades.db", "migrate")
    recent, old = made_earlier(folder, 2), made_earlier(folder, 31)
    with Server(f"sqlite:///{tmp_path}/spades.db", backups="0") as server:
        wait_until(lambda: not old.exists(), "the old backup to go")
        league = League(Client.of_server(server))
        erase = f"/players/{league.add('players', name='Ada').id}/erase"
        assert league.api.post(erase).days_in_backups == 30
        recent.unlink()
        assert league.api.post(erase).days_in_backups == 0
    assert not list(folder.iterdir())


def test_one_is_made_before_an_upgrade_and_before_a_restore(tmp_path):
    url, folder = f"sqlite:///{frozen.unpack(tmp_path / 'spades.db')}", tmp_path / "spades.db.backups"
    spades(url, "migrate")
    (before,) = folder.glob("*.db")
    with closing(sqlite3.connect(before)) as backup:
        assert backup.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
    printed = spades(url, "restore", before, "--overwrite")
    assert f"What it replaced is in {next(folder.glob('*-before-restore.db'))}." in printed
    assert folder.stat().st_mode & 0o777 == 0o700


def test_on_a_full_disk_it_is_skipped_and_logged_once(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
    with closing(Database(f"sqlite:///{frozen.unpack(tmp_path / 'spades.db')}")) as database:
        backups = AutomaticBackups(database, 7)
        backups.keep_daily()
        backups.keep_daily()
    assert caplog.messages == ["The daily backup was skipped: the disk is nearly full"]
    assert not list(tmp_path.glob("spades.db.backups/*.db"))


def test_the_last_backup_outlives_a_database_that_is_damaged(tmp_path):
    older, last = (made_earlier(tmp_path / "spades.db.backups", days) for days in (33, 32))
    (tmp_path / "spades.db").write_bytes(b"\xff" * 8192)
    with closing(Database(f"sqlite:///{tmp_path}/spades.db")) as database:
        AutomaticBackups(database, 7).keep_daily()
    assert (older.exists(), last.exists()) == (False, True)


def test_the_last_backup_outlives_a_database_that_is_missing(tmp_path):
    folder = tmp_path / "spades.db.backups"
    older, last = made_earlier(folder, 33), made_earlier(folder, 32)
    with Server(f"sqlite:///{tmp_path}/spades.db"):
        wait_until(lambda: not older.exists(), "the older backup to go")
    assert last.with_stem(f"{last.stem}-kept").exists()
