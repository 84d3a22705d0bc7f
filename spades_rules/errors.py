"""Refusals. Each has a stable code, says what to fix, and points at the field at fault."""

from typing import Self, Unpack

from spades_rules.facts import RuleFacts


class RuleError(ValueError):
    """Anything that the rules refuse. `pointer` is a JSON pointer into what was given.

    `facts` hold the figures and names that `detail` speaks of, for a program that words the refusal itself.
    """

    def __init__(self, code: str, detail: str, pointer: str = "", **facts: Unpack[RuleFacts]) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.pointer = pointer
        self.facts = facts

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, str], dict[str, RuleFacts]]:
        return type(self), (self.code, self.detail, self.pointer), {"facts": self.facts}

    def within(self, pointer: str, round_number: int | None = None) -> Self:
        """The same refusal, as seen from the larger thing that holds the part at fault."""
        detail = f"Round {round_number}: {self.detail}" if round_number else self.detail
        outer = type(self)(self.code, detail, pointer + self.pointer, **self.facts)
        if round_number:
            outer.facts["round_number"] = round_number
        return outer


class Malformed(RuleError):
    """Not something that could happen at any table, such as three bids for four seats."""


class Illegal(RuleError):
    """Well formed, but against the rules in force."""


class InvalidRules(RuleError):
    """House rules that are unknown, out of range, or contradict each other."""


class OutOfTurn(RuleError):
    """Fine in itself, but not at this point of the game."""


class ImpossibleSetup(RuleError):
    """A tournament that can't be played as described."""
