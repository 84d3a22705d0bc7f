"""Setting up a tournament, and changing its plan."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Unpack

from msgspec import UNSET
from msgspec.structs import replace
from sqlalchemy import select

from spades_api.access.models import tokens
from spades_api.db.columns import fresh_version, now
from spades_api.db.paging import Page, page_by
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.leagues.models import leagues
from spades_api.problems import Conflict
from spades_api.scoring.service import resolve_rules
from spades_api.seasons.service import SeasonAdopting, check_open, chosen_season
from spades_api.tournament_engine import bought_places, replanning, store
from spades_api.tournament_engine.models import entries, stages, tournaments
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.schedule import Schedule
from spades_api.tournament_engine.settings import StageSettings, check_terms
from spades_api.tournament_engine.state import SignUpTerms, Stage, StageStatus, Tournament, TournamentStatus
from spades_api.tournaments import entry_links, league_cards
from spades_api.tournaments.entrant_names import leave_nothing
from spades_api.tournaments.inputs import NewStage, NewTournament, TournamentChanges, TournamentFilter
from spades_api.tournaments.signing_off import sign_off_all
from spades_api.tournaments.stages import get_stage, reset_stage
from spades_api.tournaments.views import StageView, TournamentView, tournament_view
from spades_api.tournaments.waiting_list import fill_places
from spades_rules.formats.catalog import FORMATS
from spades_rules.formats.kind import Ranking
from spades_rules.formats.setup import check_stages
from spades_rules.formats.shape import StageShape

# These are free text that may name people, so the log says only which of them changed.
_DETAILS: Final = ("starts_at", "venue", "description", "announcement", "sign_up")


def create_tournament(
    tx: Transaction, source: Tournament | None = None, /, **given: Unpack[NewTournament]
) -> TournamentView:
    """A copy inherits the rules of its `source`, and not the league's."""
    season_id = chosen_season(tx, given.get("season_id", UNSET))
    check_open(tx, season_id)
    facts = {
        "name": given["name"],
        "mode": given["mode"],
        "season_id": season_id,
        "rules": resolve_rules((source or tx.get(leagues, tx.league_id)).rules, given.get("rules")),
        "ranked": given.get("ranked", True),
        "check_in": given.get("check_in", False),
        "sign_off": given.get("sign_off", False),
        "tables": given.get("tables"),
        "max_buy_backs": given.get("max_buy_backs", 0),
        "copied_from_id": source and source.id,
    }
    state = {"status": TournamentStatus.REGISTERING, "version": fresh_version(), "created_at": now()}
    tournament_id = tx.insert(tournaments, **facts, **state, **_details(given, SignUpTerms()))
    events.log(tx, "tournament.created", tournament_id, after={**facts, "stages": given["stages"]})
    _set_stages(tx, tournament_id, given["stages"])
    return get_tournament(tx, tournament_id)


def get_tournament(tx: Transaction, tournament_id: int) -> TournamentView:
    return tournament_view(store.load_tournament(tx, tournament_id))


def list_tournaments(tx: Transaction, **wanted: Unpack[TournamentFilter]) -> Page[TournamentView]:
    """The newest first."""
    filters = {name: value for name, value in wanted.items() if name != "window"}
    query = select(tournaments).filter_by(league_id=tx.league_id, **filters)
    page = page_by(tx, query, tournaments.c.id, wanted["window"], descending=True)
    return Page([tournament_view(tournament) for tournament in store.with_stages(tx, page.items)], page.next_cursor)


def change_tournament(tx: Transaction, tournament_id: int, **changes: Unpack[TournamentChanges]) -> TournamentView:
    row = tx.get(tournaments, tournament_id)
    columns = {name: value for name, value in changes.items() if name not in ("stages", *_DETAILS)}
    if "rules" in changes:
        columns["rules"] = resolve_rules(row.rules, changes["rules"])
    fixed = [name for name in ("ranked", "rules") if columns.get(name, row._mapping[name]) != row._mapping[name]]
    if fixed and row.status != TournamentStatus.REGISTERING:
        detail = f"`{fixed[0]}` can't change once the tournament has started. A stage's own options can."
        raise Conflict("already_started", detail, f"/{fixed[0]}", cause="tournament_started", options=fixed)
    if "max_buy_backs" in changes:
        used = max(bought_places.buyers(tx, tournament_id).values(), default=0)
        if changes["max_buy_backs"] < used:
            detail = f"An entry has had {used} already, so the limit can't be lower."
            raise Conflict("buy_back_refused", detail, "/max_buy_backs", cause="limit_used")
    if row.sign_off and changes.get("sign_off") is False:
        sign_off_all(tx, tournament_id)
    tx.update(tournaments, tournament_id, **columns)
    events.log_edit(tx, "tournament.changed", row, columns)
    details = {name: value for name, value in _details(changes, row.sign_up).items() if value != row._mapping[name]}
    if details:
        tx.update(tournaments, tournament_id, **details)
        events.log(tx, "tournament.changed", tournament_id, after={"details": list(details)})
    if "stages" in changes:
        events.log(tx, "tournament.changed", tournament_id, after={"stages": changes["stages"]})
    as_they_are = [None for _ in store.load_tournament(tx, tournament_id).stages]
    _set_stages(tx, tournament_id, changes.get("stages", as_they_are))
    if "sign_up" in details:
        fill_places(tx, tournament_id)
    return get_tournament(tx, tournament_id)


def replace_stage(tx: Transaction, stage_id: int, given: NewStage) -> StageView:
    tournament, stage = store.load_stage(tx, stage_id)
    events.log(tx, "stage.changed", stage_id, before={"settings": stage.settings}, after={"settings": given})
    _set_stages(tx, tournament.id, [given if other is stage else None for other in tournament.stages])
    return get_stage(tx, stage_id)


def remove_tournament(tx: Transaction, tournament_id: int) -> None:
    for stage in reversed(store.load_tournament(tx, tournament_id).stages):
        reset_stage(tx, stage.id)
    entry_links.revoke(tx, tokens.c.tournament_id == tournament_id)
    league_cards.switch_off_for(tx, tournament_id)
    signed_up = tx.execute(select(entries).filter_by(tournament_id=tournament_id, signed_up=True)).all()
    tx.delete(tournaments, tournament_id)
    leave_nothing(tx, *signed_up)
    events.log(tx, "tournament.removed", tournament_id)


def on_season_adopting(tx: Transaction, message: SeasonAdopting) -> None:
    seasonless = tournaments.c.league_id == tx.league_id, tournaments.c.season_id.is_(None)
    for tournament_id in tx.execute(select(tournaments.c.id).where(*seasonless)).scalars().all():
        tx.update(tournaments, tx.get(tournaments, tournament_id).id, season_id=message.season_id)


def _details(given: Mapping[str, Any], terms: SignUpTerms) -> dict[str, Any]:
    details = {name: given[name] for name in _DETAILS if name in given}
    return details | {"sign_up": replace(terms, **given.get("sign_up", {}))}


def _set_stages(tx: Transaction, tournament_id: int, given: Sequence[NewStage | None]) -> None:
    """Make these the stages, by position. None leaves one as it is. A refusal undoes all that has been written."""
    before = store.load_tournament(tx, tournament_id)
    if any(stage.started for stage in before.stages[len(given) :]):
        raise Conflict(
            "already_started",
            "A stage that has started can't be removed. Reset it first.",
            "/stages",
            cause="stage_started",
        )
    for stage in before.stages[len(given) :]:
        tx.delete(stages, stage.id)
    for position, body in enumerate(given):
        if body and position < len(before.stages):
            _change_stage(tx, before, before.stages[position], body)
        elif body:
            new = {"position": position, "settings": _settings(tx, body), "status": StageStatus.PENDING}
            tx.insert(stages, tournament_id=tournament_id, **new)

    tournament = store.load_tournament(tx, tournament_id)
    _check_plan(tx, tournament)
    started = [stage for stage in tournament.stages if stage.started]
    with changing(tx, tournament) as editor:
        if started and any(given):
            if _shapes(before) != _shapes(tournament):
                field = len(editor.field(started[-1].id))
                check_stages(_shapes(tournament), tournament.mode, field, started=len(started))
            replanning.follow_settings(editor, started[-1], before.stages[started[-1].position].settings)


def _change_stage(tx: Transaction, tournament: Tournament, stage: Stage, given: NewStage) -> None:
    given = _with_time_zone(tx, given, stage.settings.schedule)
    if not stage.started:
        tx.update(stages, stage.id, settings=_settings(tx, given))
        return
    # Its table keeps the order that it has had all night, whatever the league has changed to since.
    wanted = _with_ranking(given, Ranking(stage.settings.tie_breaks, stage.settings.place_points))
    drawn = replanning.as_drawn(tournament, stage, tx.get(stages, stage.id).settings, wanted)
    tx.update(stages, stage.id, settings=wanted, settings_as_drawn=drawn)


def _settings(tx: Transaction, given: NewStage) -> StageSettings:
    """The league's way of ranking is copied, so that changing the league later moves no tournament's table."""
    given = _with_time_zone(tx, given, None)
    league = tx.get(leagues, tx.league_id)
    return _with_ranking(given, FORMATS[given["format"]].ranking(Ranking(league.tie_breaks, league.place_points)))


def _with_time_zone(tx: Transaction, given: NewStage, earlier: Schedule | None) -> NewStage:
    """The league's is copied, so that changing the league later moves no match."""
    if (schedule := given.get("schedule")) is None or schedule.time_zone:
        return given
    zone = earlier.time_zone if earlier else tx.get(leagues, tx.league_id).time_zone
    return {**given, "schedule": replace(schedule, time_zone=zone)}


def _with_ranking(given: NewStage, usual: Ranking) -> StageSettings:
    plain = StageSettings(format=given["format"], tie_breaks=usual.tie_breaks, place_points=usual.place_points)
    return replace(plain, **given)


def _shapes(tournament: Tournament) -> list[StageShape]:
    names = StageShape.__struct_fields__
    return [StageShape(**{name: getattr(stage.settings, name) for name in names}) for stage in tournament.stages]


def _check_plan(tx: Transaction, tournament: Tournament) -> None:
    as_set = select(stages.c.settings).where(stages.c.tournament_id == tournament.id).order_by(stages.c.position)
    check_stages(tx.execute(as_set).scalars().all(), tournament.mode, None)
    for stage in tournament.stages:
        check_terms(stage.settings, tournament.mode, tournament.rules, f"/stages/{stage.position}")
    is_team = entries.c.team_id.is_not(None) | entries.c.held_player_names.is_not(None)
    teams_entered = select(entries.c.id).where(entries.c.tournament_id == tournament.id, is_team)
    if not tournament.takes_teams and tx.execute(teams_entered).first():
        raise Conflict("teams_entered", "Players enter a mixer alone. Remove the teams' entries first.", "/stages")
