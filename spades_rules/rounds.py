"""What a table records: a round's bids, tricks and rulings, and a game's early result."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import force_setattr

from spades_rules.errors import Malformed
from spades_rules.rules import MAX_POINTS, MAX_TRICKS, RulingKind

Figures = Sequence[int | None]
Flags = Sequence[bool | None]


class Ruling(Struct, frozen=True):
    """A referee's decision against, or for, one side. `amount` is signed, and null but for `points` and `tricks`."""

    kind: RulingKind
    side: int
    reason: str
    amount: int | None = None


class Charge(Struct, frozen=True):
    """One of the rules' named `penalties`, against a side."""

    name: str
    side: int


class Round(Struct, frozen=True, omit_defaults=True):
    """One deal, by seat. In a partners game, a list half as long gives one figure a team.

    Once entered in a game, every list has one item a seat, `plays` has given its `tricks`, and `penalties` have
    become `rulings`.
    """

    bids: Figures | None = None
    tricks: Figures | None = None
    blind: Flags | None = None
    rulings: Sequence[Ruling] = ()
    plays: Sequence[str] | None = None
    penalties: Sequence[Charge] = ()

    def __post_init__(self) -> None:
        _freeze_lists(self)

    @classmethod
    def parse(cls, notation: str) -> Self:
        """Read a round as a scoresheet has it: bid/tricks for each seat or team, with `b` before a blind bid.

        >>> Round.parse("4/5 b0/0 3/3 5/5").blind
        (False, True, False, False)
        """
        try:
            cells = [(bid, int(tricks)) for bid, tricks in (cell.split("/") for cell in notation.split())]
            bids = tuple(int(bid.removeprefix("b")) for bid, _ in cells)
        except ValueError:
            raise Malformed("bad_notation", "Write bid/tricks for each seat, such as '4/5 3/3 0/0 5/5'.") from None
        return cls(bids, tuple(tricks for _, tricks in cells), tuple(bid.startswith("b") for bid, _ in cells))


class Result(Struct, frozen=True):
    """An ending that doesn't come from the rounds. Give any of the three.

    A side that `forfeited` may have null among the `final_scores`. A `winner` is first, whatever the scores say.
    """

    final_scores: Figures | None = None
    forfeited: Sequence[int] | None = None
    winner: int | None = None

    def __post_init__(self) -> None:
        _freeze_lists(self)


def _freeze_lists(record: Struct) -> None:
    """Lists become tuples, so that a record equals itself however it was given or read back."""
    for name in record.__struct_fields__:
        value = getattr(record, name)
        if type(value) is list:
            force_setattr(record, name, tuple(value))


def forfeiting(rulings: Iterable[Ruling]) -> set[int]:
    """The sides that lose the game by these rulings."""
    return {ruling.side for ruling in rulings if ruling.kind is RulingKind.FORFEIT}


def amount_limit(kind: RulingKind) -> int | None:
    """The largest amount, gained or lost, of this kind of ruling. None if it has no amount."""
    return {RulingKind.POINTS: MAX_POINTS, RulingKind.TRICKS: MAX_TRICKS}.get(kind)


def amount_fault(kind: RulingKind, amount: int | None) -> str | None:
    """Why this amount doesn't suit this kind of ruling, if it doesn't."""
    if (limit := amount_limit(kind)) is None:
        return None if amount is None else f"A `{kind}` ruling has no amount."
    if amount is None or abs(amount) > limit:
        return f"A `{kind}` ruling needs an amount from -{limit} to {limit}."
    return None
