"""Slow work whose inputs are known only part of the way through a change, such as a mixer's new draw.

The change is rolled back, the work is done with no lock held, and the change is made again from its beginning. The
result is used only if the inputs are then the same, so it is never out of date.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, Final, ParamSpec, TypeVar, cast

from spades_api.db.transaction import Transaction

_MOST_FRESH_STARTS: Final = 2
"""If others keep changing the inputs, the work is done under the lock in the end."""

P = ParamSpec("P")
T = TypeVar("T")


class _StartOver(BaseException):
    """It is no `Exception`, so that nothing on the way takes it for a failure."""

    def __init__(self, inputs: object, work: Callable[[], object]) -> None:
        self.inputs, self.work = inputs, work


def may_start_over(change: Callable[Concatenate[Transaction, P], T]) -> Callable[Concatenate[Transaction, P], T]:
    """For a change that takes the lock itself, and does nothing outside the database. Put it just above `answers`."""

    @wraps(change)
    def wrapper(tx: Transaction, /, *arguments: P.args, **named: P.kwargs) -> T:
        done: list[tuple[object, object]] = []
        tx.ongoing[_StartOver] = done
        try:
            while True:
                try:
                    return change(tx, *arguments, **named)
                except _StartOver as wanted:
                    inputs, work = wanted.inputs, wanted.work
                tx.release()
                done.append((inputs, work()))
        finally:
            del tx.ongoing[_StartOver]

    return wrapper


def outside_lock(tx: Transaction, inputs: object, work: Callable[[], T]) -> T:
    """The result of `work`, which must depend only on `inputs`. Outside `may_start_over`, it is simply done here."""
    done: list[tuple[object, Any]] | None = tx.ongoing.get(_StartOver)
    for earlier, result in done or ():
        if earlier == inputs:
            return cast(T, result)
    if done is None or len(done) >= _MOST_FRESH_STARTS:
        return work()
    raise _StartOver(inputs, work)
