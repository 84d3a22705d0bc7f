"""How a feature tells those above it of a change, without knowing them. `wiring` says who listens, in what order."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from spades_api.db.transaction import Transaction

Message = TypeVar("Message")


class Listeners:
    """A listener works inside the sender's transaction, and may refuse the change by raising."""

    def __init__(self) -> None:
        self._by_kind: dict[type, Sequence[Callable[[Transaction, Any], None]]] = {}

    def on(self, kind: type[Message], *in_order: Callable[["Transaction", Message], None]) -> None:
        self._by_kind[kind] = in_order

    def tell(self, tx: "Transaction", message: object) -> None:
        for listener in self._by_kind.get(type(message), ()):
            listener(tx, message)
