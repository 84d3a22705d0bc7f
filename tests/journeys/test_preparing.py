"""`spades serve` gets its database ready in a process of its own, which may be stopped or may die."""

import multiprocessing
import sqlite3
from contextlib import closing
from multiprocessing.connection import _ConnectionBase

import click
import pytest

from spades_api.cli.preparing import prepare_apart
from spades_api.settings import Settings


@pytest.fixture
def held_up(tmp_path):
    """Settings for a database that is locked, so that getting it ready can't finish."""
    with closing(sqlite3.connect(tmp_path / "spades.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield Settings(database_url=f"sqlite:///{tmp_path}/spades.db")


def test_an_interrupted_start_leaves_nothing_running(held_up, monkeypatch):
    def interrupted(_connection):
        raise KeyboardInterrupt

    before = multiprocessing.active_children()
    monkeypatch.setattr(_ConnectionBase, "recv", interrupted)
    with pytest.raises(KeyboardInterrupt):
        prepare_apart(held_up)
    assert set(multiprocessing.active_children()) <= set(before)


def test_a_start_whose_process_is_killed_says_how_it_ended(held_up, monkeypatch):
    before, receive = set(multiprocessing.active_children()), _ConnectionBase.recv

    def once_killed(connection):
        (process,) = set(multiprocessing.active_children()) - before
        process.kill()
        return receive(connection)

    monkeypatch.setattr(_ConnectionBase, "recv", once_killed)
    with pytest.raises(click.ClickException, match=r"could not be made ready: .* status -\d+"):
        prepare_apart(held_up)
