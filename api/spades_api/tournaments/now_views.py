"""What an entry is told when it asks where it plays."""

from enum import StrEnum

from msgspec import Struct

from spades_api.editable import set_version
from spades_api.tournaments.match_views import MatchView


class EntryState(StrEnum):
    """What an entry should do now.

    - `waiting_list`: it has no place in the tournament yet.
    - `not_checked_in`: it must check in before the start.
    - `not_started`: it is in, and the tournament has not started.
    - `called`: its match has been called to `table`.
    - `ready`: its match can begin, and the tournament has no numbered tables.
    - `playing`: its match has begun.
    - `awaiting_sign_off`: its match has a result, which has yet to be signed off.
    - `queued`: its match waits for a table.
    - `scheduled`: its match is set for its `scheduled_at`.
    - `waiting_for_match`: another match must finish first, to decide its opponent or to free one.
    - `waiting_for_pairing`: the organizer has yet to make its next match.
    - `free`: in open play, it may start a match with another free entry.
    - `sitting_out`: it has no match in the stage round that is being played.
    - `bye`: it has a bye.
    - `waiting_for_stage`: it has played all its matches in this stage, and another stage follows.
    - `played_all`: it has played all its matches, and others have not.
    - `out`: it was knocked out, or did not go on to the stage that is being played.
    - `missed_start`: it was withdrawn at the start, for not having checked in.
    - `withdrawn`, `disqualified`: it has left.
    - `finished`: the tournament is over.
    """

    WAITING_LIST = "waiting_list"
    NOT_CHECKED_IN = "not_checked_in"
    NOT_STARTED = "not_started"
    CALLED = "called"
    READY = "ready"
    PLAYING = "playing"
    AWAITING_SIGN_OFF = "awaiting_sign_off"
    QUEUED = "queued"
    SCHEDULED = "scheduled"
    WAITING_FOR_MATCH = "waiting_for_match"
    WAITING_FOR_PAIRING = "waiting_for_pairing"
    FREE = "free"
    SITTING_OUT = "sitting_out"
    BYE = "bye"
    WAITING_FOR_STAGE = "waiting_for_stage"
    PLAYED_ALL = "played_all"
    OUT = "out"
    MISSED_START = "missed_start"
    WITHDRAWN = "withdrawn"
    DISQUALIFIED = "disqualified"
    FINISHED = "finished"


class RankView(Struct, frozen=True):
    """An entry's row in a stage's table or in the tournament's."""

    rank: int | None = None
    rank_shared: bool = False
    group: int | None = None
    goes_on: bool | None = None


class EntryNowView(RankView, frozen=True, kw_only=True):
    """Where an entry plays, or why it doesn't, and how it stands."""

    entry_id: int
    tournament_id: int
    name: str
    state: EntryState
    table: int | None
    match: MatchView | None
    queue_position: int | None
    last_match: MatchView | None
    awaiting_sign_off: list[MatchView]
    team_entry_id: int | None = None
    team_name: str | None = None
    partner_name: str | None = None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)
