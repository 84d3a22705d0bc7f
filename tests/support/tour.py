"""A league's life, in which every operation is called. It gives the spec its examples and the access tests their calls.

usage: python -m tests.support.tour EXAMPLES_FILE
"""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.server import ADMIN_TOKEN
from spades_api.app import create_app
from spades_api.settings import Settings
from spades_api.upkeep.preparation import prepare
from tests.support.client import Client
from tests.support.contract import operation_for
from tests.support.league import as_sent

CONTACT, NOTE = "kim@aces.example", "Needs a table near the ramp"


def tour(api, **league_settings):
    score_without_storing(api)
    created = api.post("/leagues", {"name": "Friday night", "rules": {"target_score": 300}, **league_settings})
    league = f"/leagues/{created.id}"
    season, players, teams = set_up(api, league)
    play_a_game(api, league, season, players, teams)
    read_the_tables(api, league, season, players, teams)
    run_a_swiss(api, league, season, teams)
    run_a_schedule(api, league, season, players)
    api.get(f"/seasons/{season}/points", by="teams")
    api.get(f"/seasons/{season}/exports/points")
    run_a_club_night(api, league, teams)
    play_week_by_week(api, league, season, players, teams)
    move_in_and_out(api, league, season)
    keep_a_webhook(api, league)
    api.get(f"{league}/events", limit=2, newest_first=True)
    api.get(f"{league}/changes", after=0, limit=2)
    api.get(f"{league}/former-names")
    api.post(f"/players/{players[3]}/erase")
    api.post(f"{league}/restore")
    api.get("/backup")
    api.delete(league, confirm_name="Friday night")


def score_without_storing(api):
    api.post("/score", {"mode": "solo", "rounds": [as_sent("4/5 3/3 0/0 5/5")]})
    api.get("/presets")
    api.get("/formats")
    api.post("/rules", {"rules": {"preset": "team_bid"}})
    api.post("/referee/trick", {"cards": ["AD", "6D", "4D", "2S"]})
    api.post("/referee/legal-cards", {"hand": ["2H", "9H", "AS"], "trick": ["KH"], "spades_broken": False})
    api.get("/format-advice", entries=16, mode="partners")


def set_up(api, league):
    api.get("/me")
    api.get("/leagues", limit=1)
    api.get("/hosted-leagues", limit=1)
    api.patch(f"{league}/hosting", {"listed": True, "capped": True})
    api.get(f"{league}/hosting")
    api.patch(league, {"rules": {"nil_bonus": 100}})
    token = api.post(f"{league}/tokens", {"name": "The scorers' app", "role": "scorekeeper"})
    api.get(f"/tokens/{token.id}")
    api.get(f"{league}/tokens")
    api.delete(f"/tokens/{token.id}")

    season = api.post(f"{league}/seasons", {"name": "Autumn"}).id
    api.patch(f"/seasons/{season}", {"name": "Autumn 2026", "finish_points": [10, 6, 3], "best_nights": 8})
    spare = api.post(f"{league}/seasons", {"name": "Spring 2027", "current": False})
    api.delete(f"/seasons/{spare.id}")

    players = [api.post(f"{league}/players", {"name": name}).id for name in ("Ada", "Ben", "Cy", "D", "Adda", "Eve")]
    api.patch(f"/players/{players[3]}", {"name": "Dee"})
    api.post(f"/players/{players[0]}/merge", {"duplicate_id": players[4]})
    api.delete(f"/players/{players[5]}")

    teams = [api.post(f"{league}/teams", {"name": "Aces", "code": "ACE", "player_ids": players[0:4:2]}).id]
    teams += [api.post(f"{league}/teams", {"name": name}).id for name in ("Kings", "Queens", "Jacks", "Tens", "Aecs")]
    api.post(f"/teams/{teams[0]}/merge", {"duplicate_id": teams.pop()})
    api.patch(f"/teams/{teams[1]}", {"player_ids": players[1:4:2]})
    api.delete(f"/teams/{teams.pop()}")

    division = api.post(f"{league}/divisions", {"name": "North", "season_id": season, "team_ids": teams[:1]}).id
    api.patch(f"/divisions/{division}", {"team_ids": teams[:2], "player_ids": players[:1]})
    for path in (
        league,
        f"/seasons/{season}",
        f"/players/{players[0]}",
        f"/teams/{teams[0]}",
        f"/divisions/{division}",
    ):
        api.get(path)
    for part in ("rules", "seasons", "players", "teams"):
        api.get(f"{league}/{part}")
    api.get(f"{league}/divisions", season_id=season)
    api.delete(f"/divisions/{division}")
    return season, players, teams


def keep_a_webhook(api, league):
    """A name that ends in `.example` is never looked up."""
    created = api.post(f"{league}/webhooks", {"url": "https://bot.example/spades", "kinds": ["game.finished"]})
    webhook = f"/webhooks/{created.id}"
    api.get(webhook)
    api.get(f"{league}/webhooks")
    api.post(f"{webhook}/test")
    api.patch(webhook, {"kinds": ["game.finished", "tournament"], "paused": True})
    api.delete(webhook)


def play_a_game(api, league, season, players, teams):
    sides = [{"team_id": teams[0]}, {"team_id": teams[1], "player_ids": players[1:4:2]}]
    for _ in range(2):
        created = api.post(
            f"{league}/games", {"mode": "partners", "sides": sides, "season_id": season, "external_id": "7"}
        )
    game = f"/games/{created.id}"
    api.post(f"{game}/scoring-links", {"name": "The second phone"})
    api.put(f"{game}/bids", {"number": 1, "bids": [4, 3, 0, 5]})
    api.delete(f"{game}/bids")
    latest = api.post(f"{game}/rounds", as_sent("4/5 3/3 0/0 5/5", number=1))
    api.post(f"{game}/rounds", as_sent("4/5 3/3 0/0 5/5", number=1))
    api.post(f"{game}/rounds", as_sent("4/4 3/4 0/0 5/5", number=1), expect=409)
    latest = api.put(f"{game}/rounds/1", as_sent("4/4 3/4 0/0 5/5"), version=latest.version)
    latest = api.put(f"{game}/rounds", {"rounds": [as_sent("4/4 3/3 0/0 5/6")]}, version=latest.version)
    for part in ("", "/rounds/1", "/rules"):
        api.get(game + part)
    latest = api.post(f"{game}/time-call", {"last_round": 1})
    latest = api.delete(f"{game}/time-call", version=latest.version)
    latest = api.delete(f"{game}/rounds/1", version=latest.version)
    latest = api.put(f"{game}/result", {"final_scores": [305, 181]})
    latest = api.delete(f"{game}/result", version=latest.version)
    latest = api.patch(game, {"sides": sides[::-1], "season_id": season}, version=latest.version)
    api.delete(game, version=latest.version)
    api.post(f"{game}/restore")
    api.put(f"{game}/result", {"final_scores": [181, 305]})
    mistake = api.post(f"{league}/games", {"mode": "partners", "sides": sides, "season_id": season})
    api.delete(f"/games/{mistake.id}", version=mistake.version)
    api.post(f"/games/{mistake.id}/remove")


def read_the_tables(api, league, season, players, teams):
    fine = api.post(f"{league}/adjustments", {"team_id": teams[1], "season_id": season, "points": -1, "reason": "Late"})
    api.get(f"/adjustments/{fine.id}")
    api.get(f"{league}/adjustments")
    api.delete(f"/adjustments/{fine.id}")
    api.get(f"{league}/games", player_id=players[0], team_id=teams[0], season_id=season)
    api.get(f"{league}/standings", by="teams", season_id=season)
    api.get(f"{league}/ratings", by="teams")
    for subject in (f"/players/{players[0]}", f"/teams/{teams[0]}"):
        api.get(f"{subject}/statistics", season_id=season)
        api.get(f"{subject}/ratings")


def run_a_swiss(api, league, season, teams):
    stages = [{"format": "swiss", "stage_rounds": 2, "advance": 2}, {"format": "single_elimination"}]
    created = api.post(
        f"{league}/tournaments", {"name": "Open", "mode": "partners", "season_id": season, "stages": stages}
    )
    event, (stage, final) = f"/tournaments/{created.id}", (f"/stages/{stage.id}" for stage in created.stages)
    api.patch(event, {"tables": 2, "check_in": True})
    api.put(final, {"format": "single_elimination", "best_of": 3})
    entries = [
        one.id for one in api.post(f"{event}/entries", {"entries": [{"team_id": id_} for id_ in teams]})["items"]
    ]
    api.patch(f"/entries/{entries[0]}", {"fixed_table": 1})
    api.post(f"/entries/{entries[0]}/link")
    keep_registrations(api, event, entries)
    api.post(f"{event}/check-in", {"entry_ids": entries})
    api.post(f"{stage}/start", {"seed": 7})
    api.post(f"{stage}/reset", {})
    api.post(f"{stage}/start", {"seed": 7})
    one, other = (match.id for match in api.get(f"{stage}/matches")["items"])
    api.post(f"/matches/{one}/swap", {"side": 1, "other_match_id": other, "other_side": 1})
    api.post(f"{event}/scoring-links", {"tables": [1]})
    api.post(f"/matches/{one}/scoring-links", {})
    api.get(f"/entries/{entries[0]}/now")
    for path in (event, f"{event}/tables", f"{event}/tables/1", f"/matches/{one}", f"/entries/{entries[0]}", stage):
        api.get(path)
    api.get(f"/matches/{one}/seats")
    game = api.post(f"/matches/{one}/games", {"number": 1})
    api.delete(f"/games/{game.id}/start", version=game.version)
    for _ in range(2):
        game = api.post(f"/matches/{one}/games", {"number": 1})
    api.post(f"{stage}/clock", {"minutes": 40})
    api.get(f"{stage}/clock")
    api.get(f"{event}/slip", code=api.get(f"/matches/{one}").slip_code)
    api.post(f"{stage}/time-call", {"stage_round": 1})
    api.post(f"/games/{game.id}/rounds", as_sent("7/8 5/5", number=1))
    for _ in range(2):
        held = api.post(f"/games/{game.id}/held-rounds", as_sent("6/6 6/7", number=2))
    api.get(f"{league}/held-rounds")
    api.get(f"/held-rounds/{held.id}")
    api.delete(f"/held-rounds/{held.id}")
    api.post(f"/held-rounds/{held.id}/count")
    api.post(f"/matches/{other}/games", {"number": 1, "result": {"final_scores": [310, 220]}})
    api.post(f"/matches/{other}/sign-off", version=api.get(f"/matches/{other}").version)
    for _ in range(2):
        call = api.post(
            f"{event}/organizer-calls", {"reason": "rules", "note": "Is a renege three tricks?", "table": 1}
        )
    api.get(f"{event}/organizer-calls")
    api.get(f"/organizer-calls/{call.id}")
    api.post(f"/organizer-calls/{call.id}/answer", {"reply": "Yes. I am on my way."})
    api.delete(f"/organizer-calls/{call.id}")
    for _ in range(2):
        api.post(f"{stage}/pairings", {"stage_round": 2})
    api.get(f"{stage}/pairings/2")
    api.delete(f"{stage}/pairings/2")
    fine = api.post(f"{stage}/adjustments", {"entry_id": entries[1], "points": -1, "reason": "Late"})
    api.put(f"{stage}/tie-order", {"entry_ids": entries[2:]})
    api.post(f"{stage}/close", {})
    api.post(f"{stage}/reopen", {})
    for path in (f"{event}/entries", f"{event}/standings", f"{event}/rules", f"{league}/tournaments"):
        api.get(path)
    for path in (
        f"{stage}/standings",
        f"{stage}/sit-outs",
        f"{stage}/rules",
        f"{stage}/adjustments",
        f"/stage-adjustments/{fine.id}",
    ):
        api.get(path)
    api.get(f"{event}/exports/places")
    api.delete(f"/stage-adjustments/{fine.id}")


def run_a_club_night(api, league, teams):
    set_up = {"name": "Week 1", "mode": "partners", "tables": 2, "max_buy_backs": 1}
    created = api.post(f"{league}/tournaments", {**set_up, "stages": [{"format": "open_play"}]})
    api.post(f"/tournaments/{created.id}/entries", {"entries": [{"team_id": id_} for id_ in teams[:2]]})
    for _ in range(2):
        copy = api.post(f"/tournaments/{created.id}/copy", {"name": "Week 2"})
    api.post(f"{league}/table-cards", {"tables": [1, 2]})
    api.put(f"{league}/table-cards", {"tournament_id": copy.id})
    api.get(f"{league}/table-cards")
    stage, entries = f"/stages/{copy.stages[0].id}", [one.id for one in api.all(f"/tournaments/{copy.id}/entries")]
    api.post(f"{stage}/start", {"seed": 7})
    match = api.post(f"{stage}/matches", {"matches": [{"entry_ids": entries}]})["items"][0]
    api.post(f"/matches/{match.id}/games", {"number": 1, "result": {"final_scores": [310, 220]}})
    api.post(f"/entries/{entries[1]}/re-enter")
    api.delete(f"/entries/{entries[1]}/re-enter")
    api.delete(f"{league}/table-cards")


def keep_registrations(api, event, entries):
    """The first entry's contact stays to the end of the tour, for the access tests to look for."""
    kept, cleared = (f"/entries/{id_}/registration" for id_ in entries[:2])
    api.put(cleared, {"contact": "555 0100", "paid": True})
    api.delete(cleared)
    api.delete(f"{event}/registrations")
    api.put(kept, {"contact": CONTACT, "note": NOTE})
    api.patch(kept, {"paid": True})
    for path in (kept, f"{event}/registrations", f"{event}/door-list", f"{event}/exports/entries"):
        api.get(path)


def run_a_schedule(api, league, season, players):
    created = api.post(f"{league}/tournaments", {"name": "Cup", "mode": "partners", "stages": [{"format": "fixtures"}]})
    event, stage = f"/tournaments/{created.id}", f"/stages/{created.stages[0].id}"
    top = api.post(f"{event}/entries", {"from_standings": {"top": 1, "season_id": season}})["items"][0]
    api.delete(f"/entries/{top.id}")
    api.patch(event, {"venue": "The Grange", "sign_up": {"open": True, "max_entries": 16, "fee": "$20 a team"}})
    walk_ins = {"team_name": "Walk-ins", "player_names": ["Kit", "Lou"], "contact": CONTACT}
    walk_in = api.post(f"{event}/sign-ups", walk_ins)
    api.get(f"{event}/sign-ups")
    api.delete(f"/entries/{walk_in.id}")
    api.post(f"{event}/entries", {"entries": [{"player_id": id_} for id_ in players[:4]]})
    entries = [entry.id for entry in api.post(f"{event}/team-draw", {"seed": 7})["items"]]
    stand_ins = [api.post(f"{league}/players", {"name": name}).id for name in ("Hal", "Ida")]
    api.patch(f"/entries/{entries[0]}", {"stand_ins": {"player_ids": stand_ins}})
    api.post(f"{event}/imports/entries", b"Team\nQueens\nJacks\n")
    api.post(f"{stage}/start", {"seed": 7})
    match = api.post(f"{stage}/matches", {"matches": [{"entry_ids": entries}]})["items"][0]
    api.post(f"{stage}/imports/fixtures", b"Date,Home,Away\n2026-11-06,Queens,Jacks\n")
    api.patch(f"/matches/{match.id}", {"scheduled_at": "2026-11-13T19:30:00Z"})
    api.delete(f"/matches/{match.id}")
    match = api.post(f"{stage}/matches", {"matches": [{"entry_ids": entries}]})["items"][0]
    forfeit = api.post(f"/matches/{match.id}/forfeit", {"forfeited": [1]}).game_ids[0]
    api.delete(f"/games/{forfeit}", version=1)
    api.delete(event)


def play_week_by_week(api, league, season, players, teams):
    schedule = {"first": "2026-11-06T19:00", "every_days": 7, "skip": ["2026-11-27"], "time_zone": "America/Chicago"}
    stages = [{"format": "round_robin", "legs": 2, "schedule": schedule}]
    created = api.post(f"{league}/tournaments", {"name": "Fridays", "mode": "partners", "stages": stages})
    event, stage = f"/tournaments/{created.id}", f"/stages/{created.stages[0].id}"
    api.post(f"{event}/entries", {"entries": [{"team_id": id_} for id_ in teams[:2]]})
    api.post(f"{stage}/start", {"seed": 7})
    week = {"stage_round": 1, "was_at": "2026-11-07T01:00:00Z", "push_later": True}
    match = api.post(f"{stage}/postpone", week)["items"][0]
    api.post(f"/matches/{match.id}/postpone", {"was_at": match.scheduled_at, "scheduled_at": "2026-11-15T01:00:00Z"})
    api.get(f"{league}/matches", tournament_id=created.id, season_id=season, player_id=players[0], limit=1)
    api.get(f"{league}/calendar.ics", team_id=teams[0])
    api.delete(event)


def move_in_and_out(api, league, season):
    api.post(f"{league}/imports/players", b"Fay\nGus\n", season_id=season)
    api.post(f"{league}/imports/teams", b"Team,Code,Player 1,Player 2\nNines,NIN,Fay,Gus\n", season_id=season)
    rounds = b"Date,Round,Ada bid,Ada books,Ben bid,Ben books,Cy bid,Cy books\n2026-10-09,1,6,7,nil,0,9,10\n"
    api.post(f"{league}/imports/rounds", rounds, season_id=season)
    sheet = b"Date,Home,Away,Home score,Away score\n2026-10-16,Queens,Jacks,312,240\n"
    api.post(f"{league}/imports/grid", sheet, kind="results")
    imported = api.post(f"{league}/imports/results", sheet, season_id=season)
    api.get(f"{league}/imports")
    api.get(f"{league}/imports/progress")
    api.get(f"/imports/{imported.id}")
    api.post(f"/imports/{imported.id}/undo")
    api.post(f"{league}/imports/results", sheet, season_id=season)
    for kind in ("standings", "results", "rounds"):
        api.get(f"{league}/exports/{kind}", season_id=season)


class Recorder(Client):
    """Keeps the first body sent to each operation, and its first answer of each status."""

    def __init__(self, http):
        super().__init__(http)
        self.examples = {}

    def send(self, method, path, body=None, **options):
        answer = super().send(method, path, body, **options)
        response = answer.response
        example = self.examples.setdefault(operation_for(method, f"/v1{path}")["operationId"], {})
        if body is not None:
            example.setdefault("request", body.decode() if isinstance(body, bytes) else body)
        if response.content.startswith(b"SQLite format 3"):
            example.setdefault("200", "SQLite format 3…")
        elif response.content:
            text = _without_chance(response.content.decode("utf-8-sig"))
            example.setdefault(str(response.status_code), json.loads(text) if answer else text)
        return answer


def _without_chance(text):
    """The time of the call and the secrets are all that differ between two tours. Given dates are in 2026."""
    text = re.sub(r"(?!2026)\d{4}-\d\d-\d\d([T ])\d\d:\d\d:[\d.]+", r"2026-10-30\g<1>19:30:00", text)
    text = re.sub(r"(DTSTAMP|LAST-MODIFIED):\w+", r"\1:20261030T193000Z", text)
    text = re.sub(r"SEQUENCE:\d+", "SEQUENCE:220", text)
    text = re.sub(r"@\d{20}\.spades", "@20261030193000000000.spades", text)
    # A digest of an answer takes in the time that it shows.
    text = re.sub(r'"version":\d{7,}', '"version":152430917004418', text)
    text = re.sub(r"whsec_[\w+/]{32}", "whsec_" + "x" * 32, text)
    return re.sub(r"spades_[\w-]{32}", "spades_" + "x" * 32, text)


def record_examples():
    with TemporaryDirectory() as folder:
        settings = Settings(
            database_url=f"sqlite:///{folder}/tour.db",
            admin_token=ADMIN_TOKEN,
            public_url="http://127.0.0.1:8000",
            request_log=False,
            webhooks=False,
        )
        prepare(settings)
        app = create_app(settings)
        recorder = Recorder(Client.of_app(app).http)
        tour(recorder)
        app.extensions["spades"].database.close()
    return recorder.examples


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(example)}" for name, example in record_examples().items()]
    Path(sys.argv[1]).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
