from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from spades_api.games.stored import HeldStatus, StoredGame
from spades_rules import Ending, Mode, Result, Rules, Scoresheet, Status
from spades_rules.bidding import blind_on_offer
from spades_rules.rounds import Figures, Flags, Ruling
from spades_rules.scoresheet import NextRound, ScoredRound, Side

_TournamentId = Annotated[int | None, Meta(description="The tournament of its match, if it has one.")]
_FinishedAt = Annotated[
    datetime | None, Meta(description="When the server learnt that it had ended. Null unless it is `finished`.")
]
_UpdatedAt = Annotated[datetime, Meta(description="When it last changed. To follow changes, use `changed_after`.")]


class GameSideView(Side, frozen=True):
    """A side's totals, and who plays it. The players are in seat order only if `seats_known`."""

    name: str
    team_id: int | None
    player_ids: Sequence[int]
    player_names: Sequence[str]
    seats_known: bool


class GameView(Scoresheet, frozen=True):
    """A stored game's scoresheet. `version` is its ETag. `clock_ends_at` is when a timed game's clock runs out.

    `blind_on_offer` says whether the rules have any blind bid. `next_round` says who may make one now.
    `forfeited` lists the sides that forfeited, whether by the `result` or by a ruling.
    """

    sides: Sequence[GameSideView]
    id: int
    league_id: int
    season_id: int | None
    tournament_id: _TournamentId
    match_id: int | None
    external_id: str | None
    ranked: bool
    played_at: datetime
    finished_at: _FinishedAt
    updated_at: _UpdatedAt
    clock_ends_at: datetime | None
    clock_paused_seconds_left: int | None
    result: Result | None
    forfeited: Sequence[int]
    blind_on_offer: bool
    version: int


class GameSummaryView(Struct, frozen=True):
    """A game in a list. It has its rules and rounds only if `include` asks for them."""

    id: int
    league_id: int
    season_id: int | None
    tournament_id: _TournamentId
    match_id: int | None
    external_id: str | None
    ranked: bool
    played_at: datetime
    finished_at: _FinishedAt
    updated_at: _UpdatedAt
    clock_ends_at: datetime | None
    clock_paused_seconds_left: int | None
    version: int
    mode: Mode
    status: Status
    winner: int | None
    ended_by: Ending | None
    last_round: int | None
    result: Result | None
    forfeited: Sequence[int]
    rounds_played: int
    sides: Sequence[GameSideView]
    seats: Annotated[int, Meta(description="How many players sit at the table.")]
    first_dealer: Annotated[int, Meta(description="The seat that dealt the first round.")]
    rules: Annotated[Rules | None, Meta(description="Null without `include=rules`.")]
    rounds: Annotated[Sequence[ScoredRound] | None, Meta(description="Null without `include=rounds`.")]
    next_round: Annotated[NextRound | None, Meta(description="The round to play now. Null without `include=rounds`.")]


class GameListView(Struct, frozen=True):
    """Part of a list of games."""

    items: Annotated[Sequence[GameSummaryView], Meta(description="The games on this page.")]
    next_cursor: Annotated[str | None, Meta(description="Pass it as `cursor` for the next page. Null on the last.")]
    next_after: Annotated[
        int | None,
        Meta(description="On the last page of a list with `changed_after`: the `changed_after` to send next time."),
    ] = None


class HeldRoundView(Struct, frozen=True):
    """A round that came after time was called, by seat. It is no part of its game until it is `counted`."""

    id: int
    game_id: int
    number: int
    bids: Figures | None
    tricks: Figures
    blind: Flags | None
    rulings: Sequence[Ruling]
    status: HeldStatus
    created_at: datetime


def game_view(game: StoredGame) -> GameView:
    sheet = game.record.scoresheet
    sides = [
        GameSideView(**asdict(side), **asdict(lineup), name=str(names), player_names=names.players)
        for side, lineup, names in zip(sheet.sides, game.lineups, game.names, strict=True)
    ]
    shown = asdict(sheet)
    shown.update(sides=sides, status=game.status, next_round=None if game.voided else sheet.next_round)
    return GameView(
        **shown,
        id=game.id,
        league_id=game.league_id,
        season_id=game.season_id,
        tournament_id=game.tournament_id,
        match_id=game.match_id,
        external_id=game.external_id,
        ranked=game.ranked,
        played_at=game.played_at,
        finished_at=None if game.voided else game.finished_at,
        updated_at=game.updated_at,
        clock_ends_at=game.room_clock.ends_at if game.room_clock else game.clock_ends_at,
        clock_paused_seconds_left=game.room_clock.paused_seconds_left if game.room_clock else None,
        result=game.record.result,
        forfeited=game.record.forfeited,
        blind_on_offer=blind_on_offer(sheet.rules),
        version=game.version,
    )


def game_summary(game: StoredGame, include: Sequence[str] = ()) -> GameSummaryView:
    view = game_view(game)
    shared = {name: getattr(view, name) for name in GameSummaryView.__struct_fields__ if name != "rounds_played"}
    if "rules" not in include:
        shared.update(rules=None)
    if "rounds" not in include:
        shared.update(rounds=None, next_round=None)
    return GameSummaryView(**shared, rounds_played=sum(round_.counted for round_ in view.rounds))
