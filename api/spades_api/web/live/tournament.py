"""A tournament's page, and its TV mode."""

from typing import Final

from markupsafe import Markup
from sqlalchemy import func, select

from spades_api.db.paging import EVERYTHING, Page, Window
from spades_api.db.transaction import Transaction
from spades_api.leagues.service import get_league
from spades_api.problems import Invalid
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import UNFINISHED, Stage, Tournament, TournamentStatus
from spades_api.tournaments.clocks import room_clock
from spades_api.tournaments.entries import list_entries
from spades_api.tournaments.match_views import MatchView
from spades_api.tournaments.matches import list_matches
from spades_api.tournaments.rule_sheets import tournament_sheet
from spades_api.tournaments.sit_outs import sit_outs
from spades_api.tournaments.standings import placings
from spades_api.web.live import bracket
from spades_api.web.live.event import event_values
from spades_api.web.live.page import Values, kept_part
from spades_api.web.live.room import room
from spades_api.web.live.seating import seating
from spades_api.web.live.standings import by_group
from spades_rules.formats.match import MatchStatus

_MATCHES_SHOWN: Final = Window(1024)


def tournament_page(
    tx: Transaction,
    tournament_id: int,
    stage_id: int | None = None,
    stage_round: int | None = None,
    whole: bool = False,
    card_play: bool = False,
) -> Values:
    tournament = store.load_tournament(tx, tournament_id)
    stage = _chosen_stage(tournament, stage_id)
    overview = _overview(tx, tournament, stage)
    return {
        **overview,
        **event_values(tx, tournament, overview["league"]),
        "drawn": _drawn(tx, tournament, stage, None if whole else bracket.ON_A_PAGE, stage_round),
        "rules": tournament_sheet(tx, tournament, tournament.stages[stage.position :], card_play).sections,
        "card_play": card_play,
        "formed_teams": _formed_teams(tx, tournament),
    }


def stage_alone(
    tx: Transaction, tournament_id: int, stage_id: int | None = None, whole: bool = False, **_: object
) -> Values:
    """Its bracket or its tables, for another site's frame."""
    tournament = store.load_tournament(tx, tournament_id)
    stage = _chosen_stage(tournament, stage_id)
    return {
        "tournament": tournament,
        "drawn": _drawn(tx, tournament, stage, None if whole else bracket.ON_A_PAGE, None),
    }


def _chosen_stage(tournament: Tournament, stage_id: int | None) -> Stage:
    if stage_id not in (None, *(stage.id for stage in tournament.stages)):
        raise Invalid("unknown_reference", f"This tournament has no stage {stage_id}.", "/stage")
    return tournament.stage(stage_id) if stage_id else tournament.current_stage


def tv_page(tx: Transaction, tournament_id: int) -> Values:
    tournament = store.load_tournament(tx, tournament_id)
    stage = tournament.current_stage

    def seats() -> Values:
        return {"seats": seating(tx, tournament)}

    has_seats = tournament.tables and tournament.status is TournamentStatus.RUNNING
    return {
        **_overview(tx, tournament, stage),
        "drawn": _drawn(tx, tournament, stage, bracket.ON_A_TV, None),
        "room_clock": room_clock(tournament),
        "seating": kept_part("parts/seating.html", (tournament.id,), tournament.version, seats) if has_seats else "",
    }


def _overview(tx: Transaction, tournament: Tournament, stage: Stage) -> Values:
    def places() -> Values:
        return {"places": placings(tx, tournament)}

    finished = tournament.status is TournamentStatus.FINISHED
    return {
        "tournament": tournament,
        "stage": stage,
        "league": get_league(tx),
        "room": room(tx, tournament.id),
        "places": kept_part("parts/places.html", (tournament.id,), tournament.version, places) if finished else None,
    }


def _formed_teams(tx: Transaction, tournament: Tournament) -> Markup:
    def teams() -> Values:
        return {"teams": [entry for entry in list_entries(tx, tournament.id).items if entry.formed_from]}

    if not tournament.has_formed_teams:
        return Markup()
    return kept_part("parts/formed_teams.html", (tournament.id,), tournament.version, teams)


def _drawn(
    tx: Transaction, tournament: Tournament, stage: Stage, fit: bracket.Fit | None, number: int | None
) -> Markup:
    """The stage itself: who has entered, a bracket, or tables and one stage round's matches."""

    def entries() -> Values:
        entered = [] if stage.position else list_entries(tx, tournament.id).items
        in_field = [one for one in entered if not one.place_in_line and (one.team_id or one.player_id)]
        return {"tournament": tournament, "stage": stage, "entries": in_field}

    def knockout() -> Values:
        drawings = bracket.draw(list_matches(tx, stage.id, window=EVERYTHING).items, fit)
        return {"stage": stage, "drawings": drawings}

    def tables() -> Values:
        groups, shown = by_group(tx, tournament, stage), _one_stage_round(tx, stage, number)
        return {
            "stage": stage,
            "groups": groups,
            **shown,
            "idle": _idle(tx, stage, shown["stage_round"], shown["matches"]),
        }

    gather = entries if not stage.started else knockout if stage.kind.is_knockout else tables
    return kept_part(f"parts/stage_{gather.__name__}.html", (stage.id, fit, number), tournament.version, gather)


def _idle(tx: Transaction, stage: Stage, number: int, shown: Page[MatchView]) -> dict[str, list[str]]:
    """Who is not playing in a stage round, and why."""
    byes = [match for match in shown.items if match.status is MatchStatus.BYE]
    idle = {
        "Bye": [side.name for match in byes for side in match.sides if side.name and not side.absent],
        "Sitting out": [one.name for one in sit_outs(tx, stage, number)],
    }
    return {reason: names for reason, names in idle.items() if names}


def _one_stage_round(tx: Transaction, stage: Stage, wanted: int | None) -> Values:
    """The wanted stage round or, by default, the first that is still to be finished."""
    unfinished = func.count().filter(matches.c.status.in_(UNFINISHED) | matches.c.sign_off.is_not(None))
    query = select(matches.c.stage_round, unfinished).where(matches.c.stage_id == stage.id)
    left = tx.lookup(query.group_by(matches.c.stage_round).order_by(matches.c.stage_round))
    current = next((number for number in left if left[number]), max(left, default=1))
    shown = wanted if wanted and wanted in left else current
    return {
        "stage_rounds": list(left),
        "stage_round": shown,
        "matches": list_matches(tx, stage.id, window=_MATCHES_SHOWN, stage_round=shown),
    }
