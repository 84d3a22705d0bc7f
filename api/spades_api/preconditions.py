"""What a caller has seen, and agreed to, when it changes something."""

from typing import Final

from msgspec import Struct

from spades_api.problems import PreconditionFailed, PreconditionRequired

_LONGEST_VERSION: Final = 16


class Preconditions(Struct, frozen=True):
    """`versions` are those of `If-Match`, or None without one.

    `void_dependents` lets the change re-seat or void the matches that it makes wrong.
    """

    versions: frozenset[str] | None = None
    void_dependents: bool = False

    def names_one_of(self, valid: range) -> bool:
        """Whether `If-Match` gives one of these versions outright."""
        numbers = (tag for tag in self.versions or () if tag.isdecimal() and len(tag) <= _LONGEST_VERSION)
        return any(int(tag) in valid for tag in numbers)

    def check(self, valid: range, *, required: bool, noun: str | None = "game") -> None:
        """`valid` are the versions that stand for the thing as it is now, the newest last."""
        if self.versions is None:
            if required:
                detail = "This changes what is recorded, so send `If-Match` with the game's `version`."
                raise PreconditionRequired("version_needed", detail)
        elif "*" not in self.versions and not self.names_one_of(valid):
            detail = f"It is now at version {valid[-1]}. Read it again, and check that the change is still due."
            raise PreconditionFailed("version_differs", detail, noun=noun)


ANY_VERSION: Final = Preconditions(frozenset("*"))
