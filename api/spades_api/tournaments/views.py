from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from spades_api.editable import set_version
from spades_api.standings.views import StandingView
from spades_api.tournament_engine.settings import StageSettings
from spades_api.tournament_engine.state import (
    EntryStatus,
    SignUpTerms,
    Stage,
    StageStatus,
    Tournament,
    TournamentStatus,
)
from spades_rules import Mode, Rules
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import BuyBack, Matchmaking
from spades_rules.formats.plan import Format
from spades_rules.formats.shape import FormatOption


class StageView(StageSettings, frozen=True, kw_only=True):
    """`rules` holds only what the stage changes. `seed` is that of its draw, and `position` counts from 0."""

    id: int
    tournament_id: int
    position: int
    status: StageStatus
    closed: bool
    by_lot: bool
    seed: int | None
    tie_order: Sequence[int]
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class TournamentView(Struct, frozen=True):
    """`takes_teams` is false in solo play and in a mixer, where players enter alone."""

    id: int
    league_id: int
    season_id: int | None
    name: str
    mode: Mode
    status: TournamentStatus
    takes_teams: bool
    ranked: bool
    check_in: bool
    sign_off: bool
    tables: int | None
    rules: Rules
    stages: Sequence[StageView]
    created_at: datetime
    starts_at: datetime | None
    venue: str | None
    description: str | None
    announcement: str | None
    sign_up: SignUpTerms
    max_buy_backs: int
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class EntryView(Struct, frozen=True):
    """A team, or a lone player. `stand_in_ids`, if any, are who plays its coming games in place of its own.

    It is `in_draw` if a draw made now would take it: it is active, and has checked in if the tournament asks for that.
    A sign-up that is `waiting`, or withdrew before the start, is not in the league, and has no team or player id.
    """

    id: int
    tournament_id: int
    seed: int
    name: str
    team_id: int | None
    player_id: int | None
    status: EntryStatus
    checked_in: bool
    in_draw: bool
    fixed_table: int | None
    stand_in_ids: Sequence[int]
    player_names: Sequence[str]
    signed_up: bool
    place_in_line: int | None
    buy_backs: int
    formed_from: Sequence[int]
    team_entry_id: int | None
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


class SignUpView(EntryView, frozen=True, kw_only=True):
    """An entry, with its private link."""

    token: str
    url: str


class PlacesView(Struct, frozen=True):
    """How full a tournament is."""

    active: int
    waiting: int
    places_left: int | None


class StageAdjustmentView(Struct, frozen=True):
    id: int
    stage_id: int
    entry_id: int
    points: int
    reason: str


class StageStandingView(StandingView, frozen=True):
    """`id` is the entry's, `rank` is within its `group`, and the figures count matches.

    `decided_by` may also be `bracket` in a knockout, `organizer` for a tie that was settled by hand, or
    `disqualified`. `buchholz` and `sonneborn_berger` are null unless the stage ranks by them. `goes_on` is as things
    stand; it is null in the last stage, and for those who are `tied_at_cut`.
    """

    buchholz: int | None
    sonneborn_berger: int | None
    group: int | None
    active: bool
    status: EntryStatus
    goes_on: bool | None
    tied_at_cut: bool
    buy_backs: Annotated[int, Meta(description="How many times it has bought back into this stage.")]


class PlacingView(Struct, frozen=True):
    """`id` is the entry's. While the tournament runs, those still in a knockout share the top rank.

    Where a stage formed teams, the rows are still the players', and partners both have their team's rank.
    """

    rank: int
    id: int
    name: str
    status: EntryStatus
    team_entry_id: int | None = None
    team_id: int | None = None
    team_name: str | None = None


class FormatGuideView(Struct, frozen=True):
    """What a format is, and which `options` a stage of it takes besides those that every stage does."""

    format: Format
    title: str
    summary: str
    modes: Sequence[Mode]
    options: Sequence[FormatOption]
    matchmaking: Matchmaking
    is_knockout: bool
    enters_alone: bool
    takes_late_entries: bool
    buy_back: BuyBack | None
    on_demand: bool
    bye_is_a_win: bool
    swaps_between_matches: bool


def format_views() -> list[FormatGuideView]:
    return [
        FormatGuideView(format_, *(getattr(kind, name) for name in FormatGuideView.__struct_fields__[1:]))
        for format_, kind in FORMATS.items()
    ]


def stage_view(tournament: Tournament, stage: Stage) -> StageView:
    state = asdict(stage)
    # The clock is read apart, so that pausing it does not make someone's edit of the stage stale.
    del state["clock"]
    return StageView(**asdict(state.pop("settings")), **state, tournament_id=tournament.id)


def tournament_view(tournament: Tournament) -> TournamentView:
    shared = {name: getattr(tournament, name) for name in TournamentView.__struct_fields__ if name != "version"}
    shared["stages"] = [stage_view(tournament, stage) for stage in tournament.stages]
    return TournamentView(**shared)
