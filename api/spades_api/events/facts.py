"""The types of an event's `before` and `after`. They describe what is stored, and nothing is converted to them.

Every key is optional: an event has only those that its change touched, and keeps the shape that it was logged with.
"""

from datetime import datetime
from typing import Annotated, Any, TypedDict

from msgspec import Meta

from spades_rules import Ruling


class LoggedRound(TypedDict, total=False):
    """A round as it was entered. Each list has one item a seat."""

    bids: Annotated[list[int | None] | None, Meta(description="Each seat's bid.")]
    tricks: Annotated[list[int | None] | None, Meta(description="The tricks that each seat took.")]
    blind: Annotated[list[bool | None] | None, Meta(description="Whether each seat bid blind.")]
    rulings: Annotated[list[Ruling], Meta(description="The referee's decisions.")]
    plays: Annotated[list[str] | None, Meta(description="The cards, in the order played.")]


class LoggedResult(TypedDict, total=False):
    """An ending that did not come from the rounds."""

    final_scores: Annotated[list[int | None] | None, Meta(description="One for each side.")]
    forfeited: Annotated[list[int] | None, Meta(description="The sides that forfeited.")]
    winner: Annotated[int | None, Meta(description="The side that was declared the winner.")]


class LoggedSide(TypedDict, total=False):
    """Who played a side of a game."""

    team_id: int | None
    player_ids: Annotated[list[int], Meta(description="The side's players.")]
    seats_known: Annotated[bool, Meta(description="Whether the players are in seat order.")]


class LoggedEntry(TypedDict, total=False):
    """A team that a draw made."""

    team_id: int
    checked_in: Annotated[bool, Meta(description="Whether both of its players had checked in.")]


class LoggedClock(TypedDict, total=False):
    """The room's clock."""

    started_at: Annotated[datetime, Meta(description="When it was started.")]
    minutes: Annotated[int, Meta(description="The length that it was started with.")]
    extra_minutes: Annotated[int, Meta(description="The extra time in all.")]
    ends_at: Annotated[datetime | None, Meta(description="When it runs out. Null while it is paused.")]
    paused_seconds_left: Annotated[int | None, Meta(description="What is left, while it is paused.")]


class EventFacts(TypedDict, total=False):
    """The values that a change touched, mostly under the names that their subject gives them. Keys may be added."""

    # Games
    number: Annotated[int, Meta(description="The number of the round.")]
    round: Annotated[LoggedRound | None, Meta(description="The round, or its bids alone.")]
    rounds: Annotated[list[LoggedRound], Meta(description="All of a game's rounds.")]
    result: Annotated[LoggedResult | None, Meta(description="A game's result.")]
    last_round: Annotated[int | None, Meta(description="The round after which time ends a game.")]
    first_dealer: Annotated[int, Meta(description="The seat that dealt a game's first round.")]
    played_at: Annotated[datetime, Meta(description="When a game was played.")]
    side_results: Annotated[list[Any] | None, Meta(description="Each side's outcome, as a recount found it stored.")]
    sides: Annotated[
        list[LoggedSide | list[int] | None],
        Meta(description="A game's lineups, or the entry ids of each side of a match, with null for one not known."),
    ]
    # Tournaments
    mode: Annotated[str, Meta(description="A tournament's mode.")]
    stages: Annotated[list[dict[str, Any]], Meta(description="A tournament's stages, each as a `NewStage`.")]
    settings: Annotated[dict[str, Any], Meta(description="A stage's options, named as in `NewStage`.")]
    tables: Annotated[int | None, Meta(description="How many tables a tournament has.")]
    details: Annotated[list[str], Meta(description="Which of an event's details changed, such as `announcement`.")]
    max_buy_backs: Annotated[int, Meta(description="How often each of a tournament's entries may buy back.")]
    buy_backs: Annotated[int, Meta(description="How many times an entry has bought back.")]
    copied_from_id: Annotated[int | None, Meta(description="The tournament that this one is a copy of.")]
    league_card: Annotated[bool, Meta(description="Whether a scoring link is one of the league's table cards.")]
    signed_up: Annotated[bool, Meta(description="Whether an entry entered itself.")]
    check_in: Annotated[bool, Meta(description="Whether a tournament's entries must check in.")]
    sign_off: Annotated[bool, Meta(description="Whether a tournament's results from tables must be signed off.")]
    awaiting_sign_off: Annotated[bool, Meta(description="True while a match's result waits for that, and else absent.")]
    checked_in: Annotated[bool, Meta(description="Whether an entry has checked in.")]
    entries: Annotated[list[LoggedEntry], Meta(description="The teams that a draw made.")]
    drawn_from: Annotated[list[list[int]], Meta(description="For each team of a draw, the entries that it replaced.")]
    entry_ids: Annotated[list[int], Meta(description="The entries that were seeded, checked in or matched.")]
    tie_order: Annotated[list[int] | None, Meta(description="Entry ids, in the order that settles a stage's ties.")]
    seed: Annotated[int | None, Meta(description="An entry's seed, or the number that a draw by lot was made with.")]
    by_lot: Annotated[bool, Meta(description="Whether a stage was seeded by lot.")]
    stage_round: Annotated[int, Meta(description="The round of the stage.")]
    clock: Annotated[LoggedClock | None, Meta(description="The room's clock. Null when it is stopped.")]
    rematches: Annotated[int, Meta(description="How many of a round's pairs had met before.")]
    scheduled_at: Annotated[datetime | None, Meta(description="When a match is to be played.")]
    table: Annotated[int | None, Meta(description="The table of a match, or of a scoring link.")]
    fixed_table: Annotated[int | None, Meta(description="The table at which an entry always plays.")]
    winner: Annotated[int | None, Meta(description="The side that won a match, counted from 0.")]
    cleared: Annotated[list[str], Meta(description="The names of a registration's fields that were cleared.")]
    stand_in_id: int | None
    stand_in_partner_id: int | None
    # Imports
    kind: Annotated[str, Meta(description="What a sheet was imported as.")]
    added: Annotated[int, Meta(description="How many things an import added.")]
    updated: Annotated[int, Meta(description="How many things an import changed.")]
    unchanged: Annotated[int, Meta(description="How many things an import found as they were.")]
    # The league and its people
    name: Annotated[str, Meta(description="The name of a league, season, division or tournament. Never a person's.")]
    public: Annotated[bool, Meta(description="Whether anyone may read the league.")]
    listed: Annotated[bool, Meta(description="Whether the home page may show the league.")]
    capped: Annotated[bool, Meta(description="Whether the caps apply to the league.")]
    time_zone: Annotated[str, Meta(description="The league's time zone.")]
    tie_breaks: Annotated[list[str], Meta(description="The order of the league's standings.")]
    place_points: Annotated[list[int] | None, Meta(description="The table points for each place in a game.")]
    finish_points: Annotated[list[int], Meta(description="A season's points for each place on a night.")]
    attendance_points: Annotated[int, Meta(description="A season's points for playing on a night.")]
    best_nights: Annotated[int | None, Meta(description="How many of each one's nights a season counts.")]
    closed: Annotated[bool, Meta(description="Whether a season is closed.")]
    current: Annotated[bool, Meta(description="Whether a season is the current one.")]
    code: Annotated[str | None, Meta(description="A team's short code.")]
    retired: Annotated[bool, Meta(description="Whether a player or a team is retired.")]
    player_ids: Annotated[list[int], Meta(description="The players of a team or a division.")]
    team_ids: Annotated[list[int], Meta(description="The teams of a division.")]
    duplicate_id: Annotated[int, Meta(description="The player or team that was merged away.")]
    role: Annotated[str, Meta(description="A token's role.")]
    # Of several subjects
    status: Annotated[str, Meta(description="The status of a game, match, stage, entry or tournament.")]
    rules: Annotated[dict[str, Any], Meta(description="The house rules, with the options that `Rules` had then.")]
    ranked: Annotated[bool, Meta(description="Whether a game or a tournament counts in the league's standings.")]
    points: Annotated[int, Meta(description="The size of an adjustment.")]
    reason: Annotated[str, Meta(description="Why an adjustment was made, or the kind of a call to the organizer.")]
    external_id: Annotated[str | None, Meta(description="An app's own id for the subject.")]
    season_id: int | None
    tournament_id: int | None
    stage_id: int
    match_id: int | None
    game_id: int | None
    entry_id: int
    team_id: int | None
    player_id: int | None
