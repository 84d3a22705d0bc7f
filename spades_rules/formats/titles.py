"""What people call a stage round."""

from typing import Final

from spades_rules.formats.kind import FormatKind
from spades_rules.formats.plan import Bracket

_SINGLE_MATCHES: Final = {Bracket.FINAL: "Final", Bracket.RESET: "Second final", Bracket.THIRD_PLACE: "Third place"}


def stage_round_title(kind: FormatKind, number: int, bracket: Bracket | None, final_round: int | None) -> str:
    """`final_round` is the stage round of the stage's final, if it has one."""
    if bracket is Bracket.LOSERS:
        return f"Losers' round {number}"
    if bracket is not None and bracket is not Bracket.WINNERS:
        return _SINGLE_MATCHES[bracket]
    return kind.round_title(number, final_round)
