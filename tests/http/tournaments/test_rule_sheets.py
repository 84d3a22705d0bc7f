"""The terms of a stage's matches, and the sheet that gives them."""

import json
from contextlib import closing

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from harness.server import ADMIN_TOKEN
from spades_api.db.database import Database
from spades_api.db.migrate import alembic_config
from spades_api.settings import Settings
from spades_api.upkeep.preparation import prepare
from tests.support.client import Client
from tests.support.league import League

NO_CLOCK_IN_THE_FINAL = {
    "format": "double_elimination",
    "time_limit_minutes": 45,
    "losers_bracket": {"rules": {"target_score": 250}, "time_limit_minutes": 20},
    "by_stage_round": [{"stage_round": 1, "rules": {"target_score": 200}}],
    "final": {"time_limit_minutes": None},
}


def sections(sheet):
    return {section.heading: " ".join(section.sentences) for section in sheet.sections}


def differences(sheet):
    return {heading.split(":")[0]: said for heading, said in sections(sheet).items() if ":" in heading}


def target(points):
    return f"The game ends when a team has {points} points or more after a round."


def first_games(api, event):
    event.play_by_seed()
    return {match.title: api.get(f"/games/{match.game_ids[0]}") for match in event.matches() if match.game_ids}


def test_a_stage_round_wins_over_the_losers_bracket_and_the_final_alone_has_no_clock(api, league):
    games = first_games(api, league.tournament(4, NO_CLOCK_IN_THE_FINAL))
    clocks = {
        title: sections(api.get(f"/games/{game.id}/rules")).get("Clock", "")[:21] for title, game in games.items()
    }
    assert {title: (game.rules.target_score, clocks[title]) for title, game in games.items()} == {
        "Winners' round 1": (200, "A game has 45 minutes"),
        "Winners' final": (500, "A game has 45 minutes"),
        "Losers' round 1": (200, "A game has 20 minutes"),
        "Losers' round 2": (250, "A game has 20 minutes"),
        "Final": (500, ""),
    }
    assert games["Final"].clock_ends_at is None


def test_the_sheet_gives_the_clock_and_what_differs(api, league):
    event = league.tournament(4, NO_CLOCK_IN_THE_FINAL)
    (stage,) = api.get(event.path).stages
    assert (stage.final.no_clock, stage.losers_bracket.no_clock) == (True, False)
    for path in (event.path, f"/stages/{stage.id}"):
        sheet = api.get(f"{path}/rules")
        assert sections(sheet)["Clock"].startswith("A game has 45 minutes on the clock. When it runs out")
        assert differences(sheet) == {
            "Winners' round 1": target(200),
            "Losers' bracket": f"{target(250)} A game has 20 minutes on the clock.",
            "Losers' round 1": target(200),
            "Final": "There is no clock.",
        }
        assert ("Follow suit" in sheet.text, "Follow suit" in api.get(f"{path}/rules", card_play="true").text) == (
            False,
            True,
        )


def test_a_tournaments_sheet_covers_its_later_stages(api, league):
    heats = {"format": "swiss", "name": "Heats", "stage_rounds": 2, "advance": 4, "rules": {"target_score": 300}}
    heats["by_stage_round"] = [{"stage_round": 3, "best_of": 3}]
    knockout = {"format": "single_elimination", "name": "Knockout", "final": {"best_of": 3}}
    sheet = api.get(f"{league.tournament(8, heats, knockout).path}/rules")
    assert sections(sheet)["Winning"].startswith(target(300))
    assert differences(sheet) == {"Knockout": target(500), "Knockout, Final": "A match is the best of 3 games."}


def test_a_solo_events_sheet_has_no_partner(api, league):
    event = league.tournament(8, "swiss", mode="solo", rules={"one_nil_per_team": True})
    assert "partner" not in api.get(f"{event.path}/rules").text


def test_no_clock_is_refused_beside_minutes(api, league):
    stage = {"format": "single_elimination", "final": {"no_clock": True, "time_limit_minutes": 30}}
    problem = api.post(
        f"{league.path}/tournaments", {"name": "Open", "mode": "partners", "stages": [stage]}, expect=422
    )
    assert problem.errors[0].pointer == "/stages/0/final/no_clock"


def test_terms_that_the_first_release_stored_keep_their_meaning(new_app, database_url):
    prepare(Settings(database_url=database_url, admin_token=ADMIN_TOKEN))
    api = Client.of_app(new_app(database_url=database_url))
    event = League(api).tournament(4, NO_CLOCK_IN_THE_FINAL)
    unset = dict.fromkeys(["stage_round", "rules", "best_of", "total_points_games", "time_limit_minutes"])
    as_released = {"final": unset, "by_stage_round": [unset | {"stage_round": 1, "rules": {"target_score": 200}}]}
    with closing(Database(database_url)) as database, database.exclusive() as connection:
        stored = json.loads(connection.exec_driver_sql("SELECT settings FROM stages").scalar()) | as_released
        connection.execute(
            text("UPDATE stages SET settings = :old, settings_as_drawn = :old"), {"old": json.dumps(stored)}
        )
        with Operations.context(MigrationContext.configure(connection)):
            ScriptDirectory.from_config(alembic_config()).get_revision("0012").module.upgrade()
        connection.commit()
    games = first_games(api, event)
    assert [games[title].rules.target_score for title in ("Winners' round 1", "Losers' round 1")] == [200, 250]
    assert games["Final"].clock_ends_at is not None
