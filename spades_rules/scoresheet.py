"""What a replay gives: the running scores, their reasons, and how the game stands."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from spades_rules.rounds import Figures, Flags, Ruling
from spades_rules.rules import Rules
from spades_rules.scoring import SideRound
from spades_rules.table import Mode


class Status(StrEnum):
    IN_PROGRESS = "in_progress"
    TIE_BREAK = "tie_break"
    FINISHED = "finished"
    VOID = "void"


class Ending(StrEnum):
    BOSTON = "boston"
    FIRST_ROUND = "first_round"
    SETS = "sets"
    TARGET = "target"
    LOSING_SCORE = "losing_score"
    MAX_ROUNDS = "max_rounds"
    TIME = "time"
    FORFEIT = "forfeit"
    FINAL_SCORES = "final_scores"
    WINNER_NAMED = "winner_named"


class Bidding(StrEnum):
    """How the table's bids compare with the tricks to be had."""

    UNDERBID = "underbid"
    EXACT = "exact"
    OVERBID = "overbid"


class Side(Struct, frozen=True):
    """A side's totals. `place` is null only when every side forfeited."""

    score: int
    bags: int
    place: int | None
    sets: int
    out: bool


class NextRound(Struct, frozen=True):
    """The round to play now. `tricks` is how many it has, and `bids` are any that have been posted.

    By side, `blind_allowed` says whether either kind of blind bid may be made. `short_lead` is the leader's
    lead when the target is reached and only `win_by` keeps the game going, and is otherwise null.
    """

    number: int
    dealer: int
    first_bidder: int
    tie_break: bool
    short_lead: int | None
    tricks: int
    takes_bids: bool
    blind_allowed: Sequence[bool]
    blind_nil_allowed: Sequence[bool]
    blind_contract_allowed: Sequence[bool]
    bids: Figures | None
    blind: Flags | None


class ScoredRound(Struct, frozen=True):
    """A recorded round, by seat. One that lies after the end of the game is not `counted`, and has no `sides`."""

    number: int
    dealer: int
    bids: Figures | None
    tricks: Figures
    blind: Flags | None
    rulings: Sequence[Ruling]
    plays: Sequence[str] | None
    trick_winners: Sequence[int] | None
    bidding: Bidding | None
    tie_break: bool
    counted: bool
    sides: Sequence[SideRound]


class Scoresheet(Struct, frozen=True):
    """A game as its rounds score it. `winner` is a side's index, and `last_round` is set once time is called."""

    mode: Mode
    seats: int
    first_dealer: int
    rules: Rules
    status: Status
    winner: int | None
    ended_by: Ending | None
    last_round: int | None
    sides: Sequence[Side]
    next_round: NextRound | None
    rounds: Sequence[ScoredRound]
