"""A game: the record of what happened at a table. Every change returns a new game, and every score is a replay."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import inf
from operator import or_
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.bidding import check_blind_deficit, sides_that_may_bid_blind
from spades_rules.contradictions import check_rules
from spades_rules.entry import enter_bidding, enter_result, enter_round, takes_bids
from spades_rules.errors import Illegal, InvalidRules, OutOfTurn, RuleError
from spades_rules.places import places_by, sole_leader
from spades_rules.presets import DEFAULT_RULES
from spades_rules.progress import Progress
from spades_rules.rounds import Figures, Flags, Result, Round
from spades_rules.rules import MAX_ROUNDS, Rules
from spades_rules.scoresheet import Ending, NextRound, Scoresheet, Side, Status
from spades_rules.table import FULL_TABLE, Mode, ModeName, Table


class Game(Struct, frozen=True, dict=True):
    """Begin with `Game.start`. The fields are what to store: `msgspec.json` writes and reads them.

    >>> game = Game.start("partners").add_round(Round(bids=[7, 5], tricks=[8, 5]))
    >>> [side.score for side in game.scoresheet.sides]
    [71, 50]
    """

    table: Table
    rules: Rules
    rounds: tuple[Round, ...] = ()
    bidding: Round | None = None
    last_round: int | None = None
    result: Result | None = None

    @classmethod
    def start(
        cls,
        mode: Mode | ModeName,
        rules: Rules = DEFAULT_RULES,
        *,
        seats: int = FULL_TABLE,
        first_dealer: int | None = None,
        rounds: Iterable[Round] = (),
        last_round: int | None = None,
        result: Result | None = None,
    ) -> Self:
        """A new game, with any rounds already played. Those after its end are kept, and not counted.

        `last_round` is the round after which time was called: one of those given, or the next.
        """
        table = Table.of(mode, seats, first_dealer)
        try:
            check_rules(rules, table)
        except InvalidRules as error:
            raise error.within("/rules") from None
        game = cls(table, rules, last_round=last_round).replace_rounds(rounds)
        if last_round is not None and not 1 <= last_round <= (most := len(game.rounds) + 1):
            detail = f"Time can be called after a round that is given, or after round {most} (under way)."
            raise OutOfTurn("wrong_last_round", detail, "/last_round", given=last_round, least=1, most=most)
        try:
            return game.with_result(result)._replayed_as(game._progress)
        except RuleError as error:
            raise error.within("/result") from None

    @cached_property
    def scoresheet(self) -> Scoresheet:
        return self._read(self._progress)

    @cached_property
    def _progress(self) -> Progress:
        """Shared with the scoresheet, so only a copy may be added to."""
        return self._replay(self.rounds)

    @property
    def finished(self) -> bool:
        return self.scoresheet.status is Status.FINISHED

    @property
    def forfeited(self) -> Sequence[int]:
        """The sides that forfeited: in the result if there is one, and otherwise by a ruling."""
        if self.result is not None:
            return self.result.forfeited or ()
        return [index for index, side in enumerate(self._progress.sides) if side.forfeited_in]

    def as_entered(self, number: int, given: Round, earlier: Round | None = None) -> Round:
        """`given` in the form that is stored and compared. With no bids of its own, it takes those of `earlier`."""
        if given.bids is None and earlier is not None:
            given = replace(given, bids=earlier.bids, blind=earlier.blind if given.blind is None else given.blind)
        return enter_round(self.rules, self.table, number, given)

    def add_round(self, given: Round) -> Self:
        """Record the next round. If its bids were placed beforehand, it needs only its tricks."""
        progress = self._progress.copy()
        self._check_open(progress)
        _check_room(len(self.rounds))
        entered = self.as_entered(len(self.rounds) + 1, given, self.bidding)
        check_blind_deficit(self.rules, entered, progress.scores, self.bidding)
        progress.add(entered)
        return replace(self, rounds=(*self.rounds, entered), bidding=None)._replayed_as(progress)

    def correct_round(self, number: int, given: Round) -> Self:
        if not 1 <= number <= len(self.rounds):
            raise OutOfTurn("no_such_round", f"Round {number} has not been recorded.", given=number)
        before, stored, after = self.rounds[: number - 1], self.rounds[number - 1], self.rounds[number:]
        entered = self.as_entered(number, given, stored)
        check_blind_deficit(self.rules, entered, self._replay(before).scores, stored)
        return replace(self, rounds=(*before, entered, *after))

    def replace_rounds(self, rounds: Iterable[Round]) -> Self:
        """Put these in place of all the rounds. A time call and a result stay, and so do bids for the same next round.

        A blind bid that was allowed stays allowed, in its own round or where the same bids have moved to.
        """
        progress = Progress(self.rules, self.table, self.last_round)
        unclaimed = dict(enumerate(filter(None, (*self.rounds, self.bidding))))
        entered: list[Round] = []
        for index, given in enumerate(rounds):
            try:
                _check_room(index)
                entered.append(enter_round(self.rules, self.table, index + 1, given))
                check_blind_deficit(self.rules, entered[-1], progress.scores, _claim(unclaimed, index, entered[-1]))
            except RuleError as error:
                raise error.within(f"/rounds/{index}", round_number=index + 1) from None
            progress.add(entered[-1])
        bidding = self.bidding if len(entered) == len(self.rounds) else None
        return replace(self, rounds=tuple(entered), bidding=bidding)._replayed_as(progress)

    def take_back_round(self) -> Self:
        if not self.rounds:
            raise OutOfTurn("no_such_round", "There is no round to take back.")
        return replace(self, rounds=self.rounds[:-1], bidding=None)

    def place_bids(self, bids: Figures, blind: Flags | None = None) -> Self:
        """Check and keep the bids of the round under way."""
        progress = self._progress
        self._check_open(progress)
        entered = enter_bidding(self.rules, self.table, len(self.rounds) + 1, Round(bids=bids, blind=blind))
        check_blind_deficit(self.rules, entered, progress.scores, self.bidding)
        return replace(self, bidding=entered)._replayed_as(progress)

    def call_time(self, last_round: int) -> Self:
        """End the game after the round just recorded, or after the one under way."""
        if last_round == self.last_round:
            return self
        self._check_open(self._progress)
        played = len(self.rounds)
        if last_round not in (played or 1, played + 1):
            choices = f"round {played} (just recorded) or {played + 1}" if played else "round 1"
            raise OutOfTurn(
                "wrong_last_round",
                f"Time can be called after {choices} (under way).",
                "/last_round",
                given=last_round,
                least=played or 1,
                most=played + 1,
            )
        return replace(self, last_round=last_round)

    def with_result(self, result: Result | None) -> Self:
        """End the game with final scores, forfeits or a named winner, whatever the rounds say. None undoes that."""
        return replace(self, result=None if result is None else enter_result(self.table, result))

    def _replay(self, rounds: Iterable[Round]) -> Progress:
        progress = Progress(self.rules, self.table, self.last_round)
        for round_ in rounds:
            progress.add(round_)
        return progress

    def _replayed_as(self, progress: Progress) -> Self:
        """Keep a replay that was needed anyway, so that the scoresheet and the next round cost no second one."""
        self.__dict__["_progress"] = progress
        return self

    def _check_open(self, progress: Progress) -> None:
        if self.result is not None or progress.winner is not None:
            raise OutOfTurn("game_finished", "This game has finished. To change it, correct a round or its result.")

    def _read(self, progress: Progress) -> Scoresheet:
        scores, places, ended_by, winner = progress.scores, progress.places(), progress.ended_by, progress.winner
        status = Status.FINISHED if winner is not None else Status.TIE_BREAK if ended_by else Status.IN_PROGRESS
        nobody_placed = False
        if self.result is not None:
            scores, places, ended_by = _as_declared(self.result, scores)
            nobody_placed = len(self.result.forfeited or ()) == len(scores)
            status, winner = Status.FINISHED, sole_leader(places)
        return Scoresheet(
            mode=self.table.mode,
            seats=self.table.seats,
            first_dealer=self.table.first_dealer,
            rules=self.rules,
            status=status,
            winner=winner,
            ended_by=ended_by,
            last_round=self.last_round,
            sides=[
                Side(score, side.bags, None if nobody_placed else place, side.sets, side.out_by is not None)
                for side, score, place in zip(progress.sides, scores, places, strict=True)
            ],
            next_round=None if status is Status.FINISHED else self._next_round(progress),
            rounds=progress.rounds,
        )

    def _next_round(self, progress: Progress) -> NextRound:
        number = len(self.rounds) + 1
        nil = sides_that_may_bid_blind(self.rules, progress.scores, for_nil=True)
        contract = sides_that_may_bid_blind(self.rules, progress.scores, for_nil=False)
        return NextRound(
            number=number,
            dealer=self.table.dealer(number),
            first_bidder=self.table.first_bidder(number),
            tie_break=progress.ended_by is not None,
            short_lead=progress.short_lead(),
            tricks=progress.tricks,
            takes_bids=takes_bids(self.rules, number),
            blind_allowed=list(map(or_, nil, contract)),
            blind_nil_allowed=nil,
            blind_contract_allowed=contract,
            bids=self.bidding.bids if self.bidding else None,
            blind=self.bidding.blind if self.bidding else None,
        )


def _as_declared(result: Result, so_far: list[int]) -> tuple[list[int], list[int], Ending]:
    """The scores, places and ending that a result gives. `so_far` are the scores of the recorded rounds."""
    forfeited, given = result.forfeited or (), result.final_scores
    scores = so_far if given is None else [score or 0 for score in given]
    merits = [(side == result.winner, -inf if side in forfeited else score) for side, score in enumerate(scores)]
    if given is not None and len(scores) - len(forfeited) > 1:
        return scores, places_by(merits), Ending.FINAL_SCORES
    return scores, places_by(merits), Ending.FORFEIT if forfeited else Ending.WINNER_NAMED


def _claim(unclaimed: dict[int, Round], index: int, round_: Round) -> Round | None:
    """The earlier round that vouches for this one's blind bids. Each vouches once, so a copy gains nothing."""
    if not any(round_.blind or ()):
        return None
    alike = (at for at, earlier in unclaimed.items() if (earlier.bids, earlier.blind) == (round_.bids, round_.blind))
    return unclaimed.pop(min(alike, key=lambda at: abs(at - index), default=index), None)


def _check_room(recorded: int) -> None:
    if recorded >= MAX_ROUNDS:
        raise Illegal(
            "too_many_rounds",
            f"A game has at most {MAX_ROUNDS} rounds. Call time, or give final scores.",
            most=MAX_ROUNDS,
        )
