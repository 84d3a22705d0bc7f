"""A whole sheet, and how one sheet differs from another."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.formats.match import Length
from spades_rules.rules import Rules
from spades_rules.table import Mode, ModeName
from spades_rules.wording import bids, cards, endings
from spades_rules.wording.phrases import Readers

_WITHOUT: Final[Mapping[str, str | None]] = {
    "clock": "There is no clock.",
    "length": "A match is one game.",
    "target": "There is no target score.",
    "max_rounds": "There is no limit on rounds.",
    "special_bids": "No bid has a score of its own.",
    "bag_limit": "There is no penalty for gathering bags.",
    "blind_nil": "There is no blind nil.",
    "top_trumps": "There are no jokers or other top trumps.",
    "removed_cards": "No card is taken out of the deck.",
    "notes": "The notes do not apply.",
    # These go without saying once the rule that they follow from has changed.
    "time_called": None,
    "failed_nil": None,
    "out": None,
    "tie": None,
}
"""What to say of a topic that one sheet has and another lacks. Any other is quoted as not applying."""


class RuleSection(Struct, frozen=True):
    """The organizer's notes are one item of `sentences`, which keeps its line breaks."""

    heading: str
    sentences: Sequence[str]


class RuleSheet(Struct, frozen=True):
    """The terms of some games, and the tables that play them. The fields are the arguments of `describe`."""

    rules: Rules
    mode: Mode | ModeName | None = None
    seats: int | Sequence[int] | None = None
    card_play: bool = False
    minutes: int | None = None
    length: Length = Length()

    def sections(self) -> list[RuleSection]:
        return [RuleSection(heading, list(said.values())) for heading, said in self._written().items() if said]

    def changes_from(self, usual: "RuleSheet") -> list[str]:
        """What someone who has read the `usual` sheet must be told. It is empty if the two say the same."""
        before, after = usual._by_topic(), self._by_topic()
        in_full = replace(self, card_play=True)._by_topic()
        usual_in_full = replace(usual, card_play=True)._by_topic()
        gone = [
            in_full.get(topic) or _WITHOUT.get(topic, f"This does not apply: “{sentence}”")
            for topic, sentence in before.items()
            if topic not in after and in_full.get(topic) != sentence
        ]
        changed = {topic: sentence for topic, sentence in after.items() if sentence != usual_in_full.get(topic)}
        notes = ["These are the notes:", changed.pop("notes")] if "notes" in changed else []
        return [*filter(None, gone), *changed.values(), *notes]

    def _by_topic(self) -> dict[str, str]:
        return {topic: sentence for said in self._written().values() for topic, sentence in said.items()}

    def _written(self) -> dict[str, dict[str, str]]:
        rules, readers = self.rules, Readers.of(self.mode, self.seats)
        notes = (rules.notes or "").strip()
        return {
            "Match": dict(endings.match(self.length)),
            "Winning": dict(endings.winning(rules, readers)),
            "Clock": dict(endings.clock(self.minutes)),
            "Bidding": dict(bids.bidding(rules, readers)),
            "Scoring": dict(bids.scoring(rules, readers)),
            "Nil": dict(bids.nil(rules, readers)),
            "Play": dict(cards.play(rules, readers, in_full=self.card_play)),
            "Penalties": dict(bids.penalties(rules, readers)),
            "Notes": {"notes": notes} if notes else {},
        }


def describe(
    rules: Rules,
    mode: Mode | ModeName | None = None,
    seats: int | Sequence[int] | None = None,
    *,
    card_play: bool = False,
    minutes: int | None = None,
) -> list[RuleSection]:
    """What is true at tables of this `mode` and `seats`, or at any. `minutes` is the time on a game's clock.

    Card play is given as far as the rules set it, or in full with `card_play`.
    """
    return RuleSheet(rules, mode, seats, card_play, minutes).sections()
