"""Failures that the user can fix end with a message, not a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from spades_api.problems import Problem
from spades_api.settings import SetupError


class ExplainingGroup(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        with explaining():
            return super().invoke(ctx)


@contextmanager
def explaining() -> Iterator[None]:
    try:
        yield
    except (SetupError, OSError) as error:
        raise click.ClickException(str(error)) from None
    except Problem as problem:
        details = dict.fromkeys([problem.detail, *(error.detail for error in problem.errors)])
        raise click.ClickException("\n".join(details)) from None
    except Exception as error:
        from sqlalchemy.exc import DBAPIError

        if not isinstance(error, DBAPIError):
            raise
        raise click.ClickException(f"The database can't be used: {error.orig}") from None
