"""A league's or a stage's standings alone, for the desk. They are drawn by the same template as on the live pages."""

from itertools import groupby
from typing import Unpack

from spades_api.db.transaction import Transaction
from spades_api.seasons.service import covered_season, ranking_settings
from spades_api.standings.inputs import TableFilter
from spades_api.standings.service import league_standings
from spades_api.tournament_engine import store
from spades_api.tournament_engine.state import Stage, Tournament
from spades_api.tournaments.standings import stage_standings
from spades_api.tournaments.views import StageStandingView
from spades_api.web.live.page import Values

Groups = dict[int | None, list[StageStandingView]]


def league_table(tx: Transaction, league_id: int, limit: int | None = None, **table: Unpack[TableFilter]) -> Values:
    season = covered_season(tx, table.get("season_id"), table.get("all_seasons", False))
    tie_breaks = ranking_settings(tx, season).tie_breaks
    return {"groups": {None: league_standings(tx, **table)}, "tie_breaks": tie_breaks, "end": limit, "of_stage": False}


def stage_tables(tx: Transaction, stage_id: int) -> Values:
    tournament, stage = store.load_stage(tx, stage_id)
    groups = by_group(tx, tournament, stage)
    return {"groups": groups, "tie_breaks": stage.settings.tie_breaks, "end": None, "of_stage": True}


def by_group(tx: Transaction, tournament: Tournament, stage: Stage) -> Groups:
    rows = stage_standings(tx, tournament, stage)
    return {group: list(members) for group, members in groupby(rows, lambda row: row.group)}
