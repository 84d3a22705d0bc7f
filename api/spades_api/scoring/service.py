from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from spades_api.problems import Invalid
from spades_api.scoring.inputs import NumberedRound, RuleChanges
from spades_api.scoring.views import RuleSheetView
from spades_rules import Round, RuleError, Rules, house_rules
from spades_rules.wording import RuleSection


@contextmanager
def pointing_at(pointer: str) -> Iterator[None]:
    """Make a refusal by the rules point into the part of the request that they were given."""
    try:
        yield
    except RuleError as error:
        raise error.within(pointer) from None


def resolve_rules(inherited: Rules, changes: RuleChanges | None, pointer: str = "/rules") -> Rules:
    if not changes:
        return inherited
    with pointing_at(pointer):
        return house_rules(inherited, **changes)


def sheet_view(rules: Rules, sections: Sequence[RuleSection]) -> RuleSheetView:
    # Only the organizer's notes can have several lines, and they are left as they were written.
    paragraphs = [
        "\n".join([section.heading, *(one if "\n" in one else f"- {one}" for one in section.sentences)])
        for section in sections
    ]
    return RuleSheetView(rules, sections, "\n\n".join(paragraphs))


def in_order(rounds: Iterable[NumberedRound]) -> list[Round]:
    ordered = []
    for index, (number, round_) in enumerate(rounds):
        if number not in (None, index + 1):
            detail = f"This is round {index + 1} of the list, but is numbered {number}."
            raise Invalid("wrong_round_number", detail, f"/rounds/{index}/number")
        ordered.append(round_)
    return ordered
