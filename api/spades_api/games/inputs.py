from collections.abc import Sequence
from datetime import datetime
from typing import NotRequired, Required, TypedDict

from msgspec import Struct

from spades_api.db.paging import PageInput
from spades_api.players.inputs import LineupInput
from spades_api.scoring.inputs import NumberedRound, RuleChanges, TableInput
from spades_rules import Mode, Result, Round, Status
from spades_rules.rounds import Figures, Flags


class NewSide(LineupInput, total=False):
    team_id: int | None
    team_name: str
    team_external_id: str


class _Filing(TypedDict, total=False):
    played_at: datetime
    season_id: int | None
    ranked: bool
    external_id: str | None


class NewGame(TableInput, _Filing, total=False):
    """It holds only the keys that were sent. A stored `request_hash` covers them, so none may be added or renamed."""

    sides: Required[Sequence[NewSide]]
    result: Result


class GameChanges(_Filing, total=False):
    sides: Sequence[NewSide]
    rules: RuleChanges
    first_dealer: int


class NextRound(Struct, frozen=True):
    number: int
    round: Round
    seats_known: bool = False


class AllRounds(TypedDict):
    rounds: Sequence[NumberedRound]


class BidsInput(TypedDict):
    number: int
    bids: Figures
    blind: NotRequired[Flags | None]


class TimeCall(TypedDict):
    last_round: int


class CorrectionInput(TypedDict, total=False):
    void_dependents: bool


class GameFilter(TypedDict, total=False):
    player_id: int
    team_id: int
    season_id: int
    tournament_id: int
    status: Status
    mode: Mode
    external_id: str
    played_from: datetime
    played_to: datetime


class GameListInput(PageInput, GameFilter, total=False):
    oldest_first: bool
    changed_after: int
    include: Sequence[str]


class HeldRoundFilter(PageInput, total=False):
    game_id: int
