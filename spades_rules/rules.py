"""House rules: every option, with its range, its default and its meaning."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

MAX_ROUNDS: Final = 200
MAX_TRICKS: Final = 26
MAX_POINTS: Final = 10_000
MAX_NOTES: Final = 4000

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
SignedPoints = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
PositivePoints = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
Tricks = Annotated[int, Meta(ge=0, le=MAX_TRICKS)]
Count = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Cards = tuple[Annotated[str, Meta(max_length=3)], ...]


class FailedNilTricks(StrEnum):
    PARTNER = "partner"
    PARTNER_OR_BAGS = "partner_or_bags"
    BAGS = "bags"
    NOTHING = "nothing"


class SetScoring(StrEnum):
    MINUS_BID = "minus_bid"
    ZERO = "zero"


class RulingKind(StrEnum):
    """`points` adds to a side's round, and `tricks` to its count against its contract.

    `set` and `made` decide the contract, with no bags. With `forfeit`, the side loses the game.
    """

    POINTS = "points"
    TRICKS = "tricks"
    SET = "set"
    MADE = "made"
    FORFEIT = "forfeit"


class SpecialBid(Struct, frozen=True, forbid_unknown_fields=True):
    """Contracts from `min_bid` to `max_bid` score the signed `made` or `failed`, times the contract if `per_trick`."""

    min_bid: Tricks
    max_bid: Tricks
    made: SignedPoints
    failed: SignedPoints
    blind: bool = False
    per_trick: bool = False


class Penalty(Struct, frozen=True, forbid_unknown_fields=True):
    """A named ruling. With `handed_over`, the one other side gains the `amount`, or for a `set` makes its contract."""

    name: Annotated[str, Meta(min_length=1, max_length=100)]
    kind: RulingKind
    amount: SignedPoints | None = None
    handed_over: bool = False


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Every house rule, resolved. The defaults are the `five_bag` preset."""

    target_score: Annotated[
        PositivePoints | None, Meta(description="The game ends when a side reaches this. Null needs `max_rounds`.")
    ] = 500
    losing_score: Annotated[
        SignedPoints | None, Meta(description="The game also ends when a side is at or below this.")
    ] = None
    max_rounds: Annotated[
        Count | None, Meta(description="The game also ends after this round; tie-break rounds may follow.")
    ] = None
    nil_bonus: Annotated[
        Points | None, Meta(description="Won or lost by a nil. Null: there is no nil, and 0 is a plain bid.")
    ] = 50
    blind_nil_bonus: Annotated[
        Points | None, Meta(description="Won or lost by a blind nil. Null: blind nil is not allowed.")
    ] = None
    blind_deficit: Annotated[
        Points, Meta(description="A side must trail the leader by at least this much to bid blind.")
    ] = 0
    failed_nil_tricks: Annotated[
        FailedNilTricks, Meta(description="What the tricks taken by a failed nil count for.")
    ] = FailedNilTricks.PARTNER
    bag_points: Annotated[SignedPoints, Meta(description="Points for each bag; may be 0 or negative.")] = 1
    bag_limit: Annotated[Count | None, Meta(description="This many bags cost `bag_penalty`. Null: no penalty.")] = 5
    bag_penalty: Annotated[Points, Meta(description="Points lost on reaching `bag_limit`.")] = 50
    bags_carry_over: Annotated[
        bool, Meta(description="Spare bags stay after a penalty. False: one penalty, and the count returns to 0.")
    ] = True
    set_scoring: Annotated[
        SetScoring, Meta(description="A set loses 10 a trick bid (`minus_bid`) or scores nothing (`zero`).")
    ] = SetScoring.MINUS_BID
    tricks_per_round: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_TRICKS)] | None,
        Meta(description="Null: 13 for two players, and otherwise the deck shared out evenly."),
    ] = None
    min_bid: Annotated[
        Tricks | None, Meta(description="The lowest contract for a side. A side that is all nil is exempt.")
    ] = None
    max_bid: Annotated[Tricks | None, Meta(description="The highest contract for a side.")] = None
    banned_bids: Annotated[
        tuple[Tricks, ...], Meta(max_length=MAX_TRICKS, description="Contracts that may not be bid.")
    ] = ()
    min_table_bid: Annotated[
        Tricks | None, Meta(description="A round whose bids total less is refused: the deal is thrown in.")
    ] = None
    min_rounds: Annotated[
        Count | None, Meta(description="Nothing but a forfeit or time ends the game before this round.")
    ] = None
    special_bids: Annotated[
        tuple[SpecialBid, ...],
        Meta(max_length=50, description="Contracts with scores of their own. The first row that matches applies."),
    ] = ()
    first_round_bids_itself: Annotated[
        bool, Meta(description="Round 1 has no bids: 10 a trick, with no bags and no set.")
    ] = False
    first_round_min_tricks: Annotated[
        Tricks | None, Meta(description="A side that takes fewer tricks in round 1 is out.")
    ] = None
    max_sets: Annotated[Count | None, Meta(description="A side that is set this many times is out.")] = None
    max_consecutive_sets: Annotated[
        Count | None, Meta(description="A side that is set in this many rounds running is out.")
    ] = None
    penalties: Annotated[
        tuple[Penalty, ...], Meta(max_length=50, description="Named rulings that a scorer can pick.")
    ] = ()
    boston_wins: Annotated[bool, Meta(description="Taking every trick of a round wins the game at once.")] = False
    spades_lead_any_time: Annotated[
        bool, Meta(description="In card play, a spade may be led before one has been played.")
    ] = False
    top_trumps: Annotated[
        Cards,
        Meta(
            max_length=MAX_TRICKS,
            description="Cards that count as spades, above the ace, highest first. `BJ` and `LJ` are the big and "
            "little jokers, which are in the deck only when listed here.",
        ),
    ] = ()
    removed_cards: Annotated[Cards, Meta(max_length=40, description="Cards that are taken out of the deck.")] = ()
    bids_by_team: Annotated[
        bool, Meta(description="One bid a team: it is printed, and the scorepad opens that way.")
    ] = False
    boston_points: Annotated[
        Points | None, Meta(description="Taking every trick scores this, in place of the contract and its bags.")
    ] = None
    set_at_double_bid: Annotated[bool, Meta(description="Taking twice the contract or more is a set.")] = False
    win_by: Annotated[
        PositivePoints | None,
        Meta(description="The target ends the game only with at least this lead over the next side."),
    ] = None
    blind_nil_deficit: Annotated[
        Points | None, Meta(description="In place of `blind_deficit`, for blind nil. Null: `blind_deficit` applies.")
    ] = None
    min_player_bid: Annotated[
        Tricks | None, Meta(description="The lowest bid for a player, nil aside. A team's one bid must be twice this.")
    ] = None
    exact_bids_banned: Annotated[bool, Meta(description="The table's bids may not total the tricks.")] = False
    one_nil_per_team: Annotated[
        bool, Meta(description="Suicide: exactly one partner bids nil. It doesn't apply to solo games.")
    ] = False
    failed_nil_is_set: Annotated[
        bool, Meta(description="A failed nil counts toward the limits on sets, at most one a round.")
    ] = False
    notes: Annotated[
        Annotated[str, Meta(max_length=MAX_NOTES)] | None,
        Meta(description="The organizer's own text, shown wherever the rules are."),
    ] = None

    def special_bid(self, contract: int, blind: bool) -> SpecialBid | None:
        for row in self.special_bids:
            if row.blind == blind and row.min_bid <= contract <= row.max_bid:
                return row
        return None

    def allows_contract(self, contract: int) -> bool:
        above_max = self.max_bid is not None and contract > self.max_bid
        return contract >= (self.min_bid or 0) and not above_max and contract not in self.banned_bids
