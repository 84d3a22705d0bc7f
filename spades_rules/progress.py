"""How a game stands after each round: the totals, who is out, and whether it has ended."""

from collections.abc import Sequence
from copy import copy
from math import inf
from typing import Self

from msgspec import Struct

from spades_rules.places import places_by, sole_leader
from spades_rules.play.cards import deck_of
from spades_rules.play.tricks import split_into_tricks
from spades_rules.rounds import Round, forfeiting
from spades_rules.rules import Rules
from spades_rules.scoresheet import Bidding, Ending, ScoredRound
from spades_rules.scoring import SideRound, score_side, tricks_played
from spades_rules.table import Table, tricks_in_round


class SideProgress(Struct):
    score: int = 0
    bags: int = 0
    sets: int = 0
    sets_running: int = 0
    out_by: Ending | None = None
    out_from: int = 0
    forfeited_in: int = 0


class Progress:
    """The working state of one replay. Rounds are added in order, and never taken out."""

    def __init__(self, rules: Rules, table: Table, last_round: int | None) -> None:
        self.rules = rules
        self.table = table
        self.last_round = last_round
        self.tricks = tricks_in_round(rules, table.seats)
        self.sides = [SideProgress() for _ in range(table.sides)]
        self.rounds: list[ScoredRound] = []
        self.ended_by: Ending | None = None
        self.winner: int | None = None
        self._boston: int | None = None

    def copy(self) -> Self:
        twin = copy(self)
        twin.sides, twin.rounds = list(map(copy, self.sides)), self.rounds.copy()
        return twin

    @property
    def scores(self) -> list[int]:
        return [side.score for side in self.sides]

    def places(self) -> list[int]:
        # If all are out, those who lasted longest still contend, on their scores.
        last_out = max(side.out_from for side in self.sides) if all(side.out_by for side in self.sides) else 0
        return places_by(
            [
                (side.forfeited_in or inf, index == self._boston, side.out_from == last_out, side.score)
                for index, side in enumerate(self.sides)
            ]
        )

    def short_lead(self) -> int | None:
        """The lead, if it would have ended the game at the target but for `win_by`."""
        may_end = self.ended_by is None and len(self.rounds) >= (self.rules.min_rounds or 0)
        return self._lead_at_target() if may_end else None

    def add(self, round_: Round) -> None:
        number = len(self.rounds) + 1
        counted = self.winner is None
        tie_break = counted and self.ended_by is not None
        scored = self._score(round_, number) if counted else []
        winners = None
        if round_.plays:
            tricks = split_into_tricks(
                deck_of(self.rules), round_.plays, self.table.seats, self.table.first_bidder(number)
            )
            winners = [trick.winner for trick in tricks]
        self.rounds.append(
            ScoredRound(
                number=number,
                dealer=self.table.dealer(number),
                bids=round_.bids,
                tricks=round_.tricks or (),
                blind=round_.blind,
                rulings=round_.rulings,
                plays=round_.plays,
                trick_winners=winners,
                bidding=self._bidding(round_),
                tie_break=tie_break,
                counted=counted,
                sides=scored,
            )
        )

    def _score(self, round_: Round, number: int) -> Sequence[SideRound]:
        rules, count = self.rules, len(self.sides)
        may_end = number >= (rules.min_rounds or 0)
        scored = []
        for index, side in enumerate(self.sides):
            side_round = score_side(rules, round_, index, count, side.score, side.bags)
            scored.append(side_round)
            side.score, side.bags = side_round.score, side_round.bags
            is_set = side_round.was_set or (rules.failed_nil_is_set and side_round.failed_a_nil)
            side.sets_running = side.sets_running + 1 if is_set else 0
            side.sets += side.sets_running > 0
            if side.out_by:
                continue
            if rules.boston_wins and may_end and tricks_played(round_, index, count) == self.tricks:
                self._boston = index
            elif number == 1 and tricks_played(round_, index, count) < (rules.first_round_min_tricks or 0):
                side.out_by, side.out_from = Ending.FIRST_ROUND, rules.min_rounds or 1
            elif side.sets == rules.max_sets or side.sets_running == rules.max_consecutive_sets:
                side.out_by, side.out_from = Ending.SETS, max(number, rules.min_rounds or 1)

        for side in (self.sides[index] for index in forfeiting(round_.rulings)):
            side.out_by, side.out_from = Ending.FORFEIT, side.out_from or number
            side.forfeited_in, self.ended_by = side.forfeited_in or number, Ending.FORFEIT
        if self.ended_by is None:
            self.ended_by = self._ending(number) if may_end else None
        if self.ended_by is None and number == self.last_round:
            self.ended_by = Ending.TIME
        if self.ended_by is not None:
            self.winner = sole_leader(self.places())
        return scored

    def _ending(self, number: int) -> Ending | None:
        rules, scores = self.rules, self.scores
        if self._boston is not None:
            return Ending.BOSTON
        if causes := [side.out_by for side in self.sides if side.out_by]:
            return Ending.FIRST_ROUND if Ending.FIRST_ROUND in causes else Ending.SETS
        if (lead := self._lead_at_target()) is not None and lead >= (rules.win_by or 0):
            return Ending.TARGET
        if rules.losing_score is not None and min(scores) <= rules.losing_score:
            return Ending.LOSING_SCORE
        return Ending.MAX_ROUNDS if number == rules.max_rounds else None

    def _lead_at_target(self) -> int | None:
        *_, second, first = sorted(self.scores)
        return first - second if self.rules.target_score is not None and first >= self.rules.target_score else None

    def _bidding(self, round_: Round) -> Bidding | None:
        if round_.bids is None:
            return None
        total = sum(filter(None, round_.bids))
        return Bidding.EXACT if total == self.tricks else Bidding.OVERBID if total > self.tricks else Bidding.UNDERBID
