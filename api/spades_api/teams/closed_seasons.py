"""Who was in the league when a season closed, so that later comings and goings leave its tables alone."""

from typing import Final

from sqlalchemy import select

from spades_api.competitors import Kind, Merging
from spades_api.db.paging import AnySelect
from spades_api.db.transaction import Transaction
from spades_api.players.models import players
from spades_api.players.pairs import pair_of
from spades_api.seasons.models import seasons
from spades_api.seasons.service import SeasonClosed, SeasonReopened
from spades_api.teams.models import season_members, teams
from spades_api.teams.roster import ROSTERS

_ON_A_TEAM: Final = season_members.c.player_id.is_not(None) & season_members.c.team_id.is_not(None)


def active_ids(tx: Transaction, kind: Kind, season_id: int | None) -> set[int]:
    """Those who have a row in a season's table even with no games: all who had not retired by its close, or by now."""
    table, member = ROSTERS[kind], season_members.c[kind.id_column]
    if _is_closed(tx, season_id):
        query = select(member).where(season_members.c.season_id == season_id, member.is_not(None), ~_ON_A_TEAM)
    else:
        query = select(table.c.id).where(table.c.league_id == tx.league_id, ~table.c.retired)
    return set(tx.execute(query).scalars())


def players_of_teams(tx: Transaction, team_ids: AnySelect, season_id: int | None) -> set[int]:
    """As the teams were when the season closed, or as they are now."""
    if not _is_closed(tx, season_id):
        return {id_ for team in tx.execute(select(teams).where(teams.c.id.in_(team_ids))) for id_ in pair_of(team)}
    kept = select(season_members.c.player_id).where(season_members.c.season_id == season_id, _ON_A_TEAM)
    return set(tx.execute(kept.where(season_members.c.team_id.in_(team_ids))).scalars())


def on_season_closed(tx: Transaction, message: SeasonClosed) -> None:
    active = select(players.c.id).where(players.c.league_id == tx.league_id, ~players.c.retired)
    members: list[tuple[int | None, int | None]] = [(player_id, None) for player_id in tx.execute(active).scalars()]
    for team in tx.execute(select(teams).where(teams.c.league_id == tx.league_id)):
        members += [(player_id, team.id) for player_id in pair_of(team)]
        if not team.retired:
            members.append((None, team.id))
    where = {"league_id": tx.league_id, "season_id": message.season_id}
    rows = [{**where, "player_id": player_id, "team_id": team_id} for player_id, team_id in members]
    tx.execute_many(season_members.insert(), rows)


def on_season_reopened(tx: Transaction, message: SeasonReopened) -> None:
    tx.execute(season_members.delete().where(season_members.c.season_id == message.season_id))


def on_merging(tx: Transaction, message: Merging) -> None:
    member = season_members.c[message.kind.id_column]
    of_duplicate = member == message.duplicate_id
    if message.kind is Kind.TEAMS:
        # As in the league itself, the duplicate's players pass on only where the team that is kept has none.
        has_players = select(season_members.c.season_id).where(member == message.kept_id, _ON_A_TEAM)
        season_ids = tx.execute(has_players).scalars().all()
        tx.execute(season_members.delete().where(of_duplicate, _ON_A_TEAM, season_members.c.season_id.in_(season_ids)))
    tx.execute(season_members.update().where(of_duplicate).values({member: message.kept_id}))


def _is_closed(tx: Transaction, season_id: int | None) -> bool:
    return season_id is not None and bool(tx.get(seasons, season_id).closed)
