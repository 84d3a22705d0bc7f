"""Who plays each side of a game."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Final

from msgspec.structs import replace
from sqlalchemy import ColumnElement, bindparam, select

from spades_api.competitors import Kind, Merging
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games import store
from spades_api.games.inputs import NewSide
from spades_api.games.models import game_sides, games
from spades_api.games.stored import Lineup
from spades_api.players import external_ids
from spades_api.players.models import players
from spades_api.players.pairs import includes, pair_of
from spades_api.players.service import named_or_given, one_way
from spades_api.problems import Conflict, Invalid
from spades_api.teams.models import teams
from spades_api.teams.roster import playing_members
from spades_api.teams.service import find_or_add_team
from spades_rules import Mode
from spades_rules.table import SEAT_COUNTS

_RETIRED: Final = Prepared(
    select(players.c.id, players.c.name)
    .where(players.c.id.in_(bindparam("player_ids", expanding=True)), players.c.retired)
    .order_by(players.c.id),
    lists=["player_ids"],
)


def resolve_lineups(
    tx: Transaction, mode: Mode, sides: Sequence[NewSide], stored: Sequence[Lineup] = ()
) -> tuple[Lineup, ...]:
    """Look up the sides of a request, adding any players whose names are new.

    A team brings its players. One who has retired comes only if the game has them already, among its `stored` sides.
    """
    named = [_team_of(tx, side, f"/sides/{index}") for index, side in enumerate(sides)]
    team_ids = [team.id for team in named if team]
    playing = playing_members(tx, team_ids).values() if team_ids else ()
    credited = set(chain(*playing, *(lineup.player_ids for lineup in stored)))
    lineups = []
    for index, (side, team) in enumerate(zip(sides, named, strict=True)):
        seated = named_or_given(tx, {field: given for field, given in side.items() if given}, f"/sides/{index}")
        player_ids = tuple(seated or (id_ for id_ in (pair_of(team) if team else ()) if id_ in credited))
        lineups.append(Lineup(team.id if team else None, player_ids, seats_known=bool(seated)))
    check_lineups(tx, mode, lineups)
    return tuple(lineups)


def _team_of(tx: Transaction, side: NewSide, pointer: str) -> AnyRow | None:
    match one_way(side, ("team_id", "team_name", "team_external_id"), pointer):
        case "team_id":
            return tx.referred_to(teams, side["team_id"] or 0, f"{pointer}/team_id")
        case "team_name":
            return tx.get(teams, find_or_add_team(tx, side["team_name"]))
        case "team_external_id":
            return external_ids.referred_to(tx, teams, side["team_external_id"], f"{pointer}/team_external_id")
    return None


def check_none_retired(tx: Transaction, lineups: Sequence[Lineup]) -> None:
    sides = {player_id: side for side, lineup in enumerate(lineups) for player_id in lineup.player_ids}
    if sides and (retired := tx.rows(_RETIRED, player_ids=list(sides))):
        player = retired[0]
        detail = f"{player.name!r} has retired. To credit them with a new game, bring them back with `retired: false`."
        raise Conflict("retired", detail, f"/sides/{sides[player.id]}", names=[player.name], side=sides[player.id])


def check_lineups(
    tx: Transaction, mode: Mode, lineups: Sequence[Lineup], unstored: Mapping[int, str] | None = None
) -> None:
    """`unstored` has the names of any players and teams that are yet to be written."""
    solo = mode is Mode.SOLO
    seats = mode.seats_a_side
    counts = [count // seats for count in SEAT_COUNTS[mode]]
    if len(lineups) not in counts:
        raise Invalid(
            "wrong_side_count",
            "A solo game has 2 to 6 sides, and a partners game has 2 or 3.",
            "/sides",
            given=len(lineups),
            least=counts[0],
            most=counts[-1],
        )
    seen: set[tuple[str, int]] = set()
    for index, lineup in enumerate(lineups):
        pointer, count = f"/sides/{index}", len(lineup.player_ids)
        if lineup.team_id is None and not count:
            raise Invalid("empty_side", "Give this side's players, or its team.", pointer, side=index)
        if count > seats or (lineup.seats_known and count < seats):
            detail = f"A side in a {mode} game has {seats} player{'s' * (not solo)}, and this one has {count}."
            raise Invalid("wrong_player_count", detail, pointer, side=index, given=count, expected=seats)
        members = {("player", id_) for id_ in lineup.player_ids} | {("team", id_) for id_ in [lineup.team_id] if id_}
        for noun, member_id in sorted(members & seen, reverse=True):
            name = (unstored or {}).get(member_id) or tx.get(teams if noun == "team" else players, member_id).name
            detail = f"The {noun} {name!r} is on two sides."
            raise Invalid(
                "team_repeated" if noun == "team" else "player_repeated", detail, pointer, side=index, names=[name]
            )
        seen |= members


def seats_for(mode: Mode, lineups: Sequence[Lineup]) -> int:
    return len(lineups) * mode.seats_a_side


def sides_of(kind: Kind, subject_id: int) -> ColumnElement[bool]:
    return game_sides.c.team_id == subject_id if kind is Kind.TEAMS else includes(game_sides, subject_id)


def played_by(kind: Kind, subject_id: int) -> ColumnElement[bool]:
    return games.c.id.in_(select(game_sides.c.game_id).where(sides_of(kind, subject_id)))


def on_merging(tx: Transaction, message: Merging) -> None:
    kind, duplicate_id, kept_id = message.kind, message.duplicate_id, message.kept_id

    def merged(lineup: Lineup) -> Lineup:
        if kind is Kind.TEAMS:
            return replace(lineup, team_id=kept_id) if lineup.team_id == duplicate_id else lineup
        return replace(lineup, player_ids=tuple(kept_id if id_ == duplicate_id else id_ for id_ in lineup.player_ids))

    if shared := tx.execute(select(games.c.id).where(played_by(kind, duplicate_id), played_by(kind, kept_id))).scalar():
        raise Conflict("not_duplicates", f"Both play in game {shared}. Correct its sides first.", noun="game")
    theirs = select(games.c.id).where(played_by(kind, duplicate_id)).order_by(games.c.played_at, games.c.id)
    store.change_lineups(tx, tx.execute(theirs).scalars().all(), merged)
