"""Watching what the app asks of its database."""

from contextlib import contextmanager

from sqlalchemy import Engine, event


@contextmanager
def queries():
    made = []

    def count(_connection, _cursor, statement, *_):
        made.append(statement)

    event.listen(Engine, "before_cursor_execute", count)
    yield made
    event.remove(Engine, "before_cursor_execute", count)
