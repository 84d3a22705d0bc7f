"""Writes the frozen database, and what the release answered about it. It must be run on commit 4ed9572.

usage, from the top of a checkout of that commit: PYTHONPATH=api:. python PATH/TO/make.py

The two files that it writes beside itself stand for data that is already in use. Never write them again to make a
test pass. Every token in them opens this database only.
"""

import gzip
import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx

import spades_api
from spades_api.app import create_app
from spades_api.settings import Settings
from spades_api.upkeep.preparation import prepare
from spades_rules import Deal, Round

RELEASE = "4ed9572"
HERE = Path(__file__).parent
PEOPLE = ["Ada", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "José", "Kim", "Lǐ"]
TEAMS = ["Aces", "Kings", "Queens", "Jacks", "Tens", "Nines", "Eights", "Sevens"]
RENEGE = {"name": "Renege", "kind": "tricks", "amount": -3, "handed_over": True}
BLIND_SIX = {"min_bid": 6, "max_bid": 13, "blind": True, "made": 20, "failed": -10, "per_trick": True}


class Api:
    """Keeps the secrets that it is given, and the requests that can be sent again."""

    def __init__(self, app, admin_token):
        self.http = httpx.Client(transport=httpx.WSGITransport(app), base_url="http://localhost/v1")
        self.tokens = {"admin": admin_token, "nobody": None}
        self.repeats, self.answers, self.names = [], [], {}

    def request(self, method, path, who="admin", headers=None, **options):
        bearer = {"Authorization": f"Bearer {self.tokens[who]}"} if self.tokens[who] else {}
        return self.http.request(method, path, headers=bearer | (headers or {}), **options)

    def __call__(self, method, path, body=None, **options):
        response = self.request(method, path, json=body, **options)
        assert response.is_success, f"{method} {path} {body}: {response.text}"
        return response.json() if response.content else None

    def add(self, path, **body):
        return self("POST", path, body)["id"]

    def all(self, path):
        return self("GET", f"{path}{'&' if '?' in path else '?'}limit=1000")["items"]

    def correct(self, method, game, part="", body=None):
        version = self("GET", f"/games/{game}")["version"]
        self(method, f"/games/{game}{part}", body, headers={"If-Match": f'"{version}"'})

    def issue(self, who, path, **body):
        issued = self("POST", path, body)
        issued = issued["items"][0] if "items" in issued else issued
        self.tokens[who] = issued["token"]
        return issued["id"]

    def repeatable(self, path, body, key=None, who="admin"):
        headers = {"Content-Type": "application/json", **({"Idempotency-Key": key} if key else {})}
        response = self.request("POST", path, who, headers, content=json.dumps(body))
        assert response.is_success, response.text
        self.repeats.append({"who": who, "path": path, "headers": headers, "body": json.dumps(body)})
        return response.json().get("id")

    def record(self, path, who="admin"):
        response = self.request("GET", path, who)
        assert response.is_success or who != "admin", f"{path}: {response.text}"
        self.answers.append({"who": who, "path": path, **_answer(response)})
        return self.answers[-1]["answer"]


def _answer(response):
    if not response.is_success:
        return {"status": response.status_code, "answer": {"code": response.json()["code"]}}
    is_json = "json" in response.headers["Content-Type"]
    return {"status": response.status_code, "answer": response.json() if is_json else response.text}


def sheet(notation, **more):
    parsed = Round.parse(notation)
    blind = {"blind": list(parsed.blind)} if any(parsed.blind) else {}
    return {"bids": list(parsed.bids), "tricks": list(parsed.tricks), **blind, **more}


def game_body(sides, *rounds, **more):
    """A side is a team's id, or names joined by "+"."""
    return {
        "mode": "partners" if len(sides) == 2 else "solo",
        "sides": [{"team_id": one} if isinstance(one, int) else {"player_names": one.split("+")} for one in sides],
        "rounds": [sheet(one) if isinstance(one, str) else one for one in rounds],
        **more,
    }


def cards(seed):
    random = Random(seed)
    deal = Deal.shuffled(random, 4, leader=0)
    while not deal.finished:
        deal = deal.play(random.choice(deal.legal_cards()))
    return list(deal.plays)


def club(api):
    """A private league, with every kind of game. Its events are played in `tournaments`."""
    league = f"/leagues/{api.add('/leagues', name='Friday night', rules={'target_score': 200})}"
    for role in ("organizer", "scorekeeper", "viewer"):
        api.issue(role, f"{league}/tokens", name=f"The {role}", role=role)
    people = {name: api.add(f"{league}/players", name=name) for name in [*PEOPLE, "Adda", "Gone", "Old Tom", "Idle"]}
    teams = [api.add(f"{league}/teams", name=TEAMS[n], player_names=PEOPLE[2 * n : 2 * n + 2]) for n in range(4)]
    teams += [api.add(f"{league}/teams", name=name, code=name[:3].upper()) for name in [*TEAMS[4:], "Tnes", "Twos"]]
    pairs, four, three = teams[:2], PEOPLE[:4], PEOPLE[4:7]

    def game(*details, **more):
        return api.add(f"{league}/games", **game_body(*details, **more))

    game(pairs, "4/5 3/3 0/0 5/5", "4/4 2/2 5/5 2/2", played_at="2025-03-07T19:30:00.250-05:00")
    game(["Adda", "Gone", "Old Tom"], result={"final_scores": [210, -40, 95]}, played_at="2025-03-14T19:30:00Z")
    spring = api.add(f"{league}/seasons", name="Spring 2026")
    game(pairs, result={"final_scores": [180, 240]}, played_at="2026-04-03T19:30:00Z", external_id="1")
    game([teams[8], teams[9]], result={"final_scores": [205, 110]}, played_at="2026-04-10T19:30:00Z")
    api.add(f"{league}/divisions", name="Old", season_id=spring, team_ids=pairs)
    api.add(f"{league}/adjustments", team_id=teams[1], points=-1, reason="Late", season_id=spring)
    autumn = api.add(f"{league}/seasons", name="Autumn 2026")
    api.add(f"{league}/divisions", name="North", season_id=autumn, team_ids=teams[:3], player_ids=[people["Ada"]])
    api.add(f"{league}/divisions", name="South", season_id=autumn, team_ids=teams[3:6])
    api.add(f"{league}/adjustments", player_id=people["Ben"], points=2, reason="Hosted", season_id=autumn)

    game(pairs, "10/10 3/3", "10/11 2/2")
    game(pairs, "7/6 6/7", "8/5 4/8", rules={"preset": "team_bid"})
    game(pairs, "10/10 4/3", "11/11 4/2", rules={"preset": "team_bid", "max_sets": None})
    game(pairs, "7/6 6/7", "7/6 6/7", rules={"max_consecutive_sets": 2, "banned_bids": [5], "max_bid": 11})
    game(teams[2:4], "7/13 4/0", rules={"boston_wins": True, "min_table_bid": 10, "min_bid": 4})
    game(teams[2:4], {"tricks": [2, 11]}, rules={"first_round_bids_itself": True, "first_round_min_tricks": 4})
    game(four, "3/5 4/3 2/2 3/3", rules={"target_score": None, "max_rounds": 1, "bag_points": -10, "bag_limit": None})
    game(three, "6/6 7/6 4/6", rules={"tricks_per_round": 18, "losing_score": -70}, first_dealer=1)
    game(three, "2/9 9/8 0/0", "1/7 0/1 9/9", rules={"set_scoring": "zero", "bags_carry_over": False, "max_rounds": 2})
    for fate in ("partner", "partner_or_bags", "bags", "nothing"):
        game(["Ada+Eve", "Ben+Kim"], "0/2 3/3 5/4 4/4", rules={"failed_nil_tricks": fate, "max_rounds": 1})
    blind = {"bids": [0, 4, 5, 3], "blind": [True, False, False, False], "tricks": [0, 4, 5, 4]}
    game(pairs, "4/2 4/4 4/3 4/4", blind, rules={"preset": "ten_bag", "target_score": 160})
    six = {"first_round_bids_itself": True, "blind_deficit": 100, "special_bids": [BLIND_SIX], "min_rounds": 3}
    game(pairs, {"tricks": [1, 12]}, sheet("6/6 7/7", blind=[True, False]), rules=six)
    game(pairs, "6/7 6/6", "6/6 6/7", "7/7 6/6", rules={"target_score": 100})
    game(pairs, "6/7 6/6", "6/6 6/7", rules={"target_score": 100})
    rulings = [
        {"kind": "points", "side": 0, "amount": -20, "reason": "Table talk"},
        {"kind": "set", "side": 1, "reason": "Misdeal"},
    ]
    charged = sheet("7/8 6/5", penalties=[{"name": "Renege", "side": 0}])
    game(teams[4:6], charged, sheet("6/6 6/7", rulings=rulings), rules={"penalties": [RENEGE], "max_rounds": 2})
    game(four, {"bids": [3, 3, 3, 3], "plays": cards(1)}, rules={"spades_lead_any_time": True})
    game(pairs, {"bids": [3, 3, 0, 3], "plays": cards(2)}, rules={"max_rounds": 1})
    game(teams[4:6], "7/7 6/6", result={"forfeited": [0]})
    game(teams[6:8], result={"forfeited": [0, 1]})
    game(four, "3/5 4/3 2/2 3/3", result={"forfeited": [2]})
    game(four, result={"final_scores": [210, 90, 90, -30]}, ranked=False)
    api("POST", f"/games/{game(pairs, '7/8 5/5')}/time-call", {"last_round": 1})
    api("POST", f"/games/{game(four, '3/5 4/3 2/2 3/3')}/time-call", {"last_round": 2})
    api.correct("DELETE", game(pairs, "7/7 6/6", "8/8 4/5"), "/rounds/2")
    api.correct("PUT", game(pairs, "7/7 6/6", "8/8 4/5", rules={"target_score": 120}), "/rounds/1", sheet("12/12 1/1"))
    api.correct("DELETE", game(pairs, result={"final_scores": [300, 10]}))
    api.correct("DELETE", game(three, "6/6 7/6 4/5"))
    restored = game(teams[2:4], result={"final_scores": [10, 300]})
    api.correct("DELETE", restored)
    api("POST", f"/games/{restored}/restore")
    game(three)

    linked = api.names["linked game"] = game(pairs, "4/5 3/3 0/0 5/5")
    api.issue("game link", f"/games/{linked}/scoring-links", name="The second phone")
    api("DELETE", f"/tokens/{api.issue('revoked link', f'/games/{linked}/scoring-links')}")
    api.repeatable(f"/games/{linked}/rounds", sheet("3/3 3/3 3/4 3/3", number=2), "round-2", "game link")
    api("PUT", f"/games/{linked}/bids", {"number": 3, "bids": [4, 3, 0, 5]})

    games = f"{league}/games"
    api.repeatable(games, game_body(pairs, "7/7 6/6"), "game-1", "scorekeeper")
    api.repeatable(f"{league}/adjustments", {"team_id": teams[0], "points": -1, "reason": "Late"}, "fine", "organizer")
    api.repeatable(games, game_body(pairs, result={"final_scores": [220, 100]}, external_id="untouched"))
    # Each of these has changed since, so only the stored hash of its request can recognise it.
    corrected = api.repeatable(games, game_body(pairs, result={"final_scores": [220, 100]}, external_id="scores"))
    api.correct("PUT", corrected, "/result", {"final_scores": [100, 220]})
    corrected = api.repeatable(games, game_body(four, result={"forfeited": [1]}, external_id="forfeit"))
    api.correct("PUT", corrected, "/result", {"final_scores": [1, 200, 3, 4]})
    rules = {"preset": "team_bid", "penalties": [RENEGE], "special_bids": [BLIND_SIX], "max_sets": None}
    details = {"rules": rules, "played_at": "2026-10-02T19:30:00-04:00", "first_dealer": 2, "season_id": autumn}
    body = game_body(pairs, charged, sheet("6/6 6/7", rulings=rulings), external_id="rounds", ranked=True, **details)
    api("POST", f"/games/{api.repeatable(games, body)}/rounds", sheet("7/7 6/6", number=3))

    api("POST", f"/players/{people['Ada']}/merge", {"duplicate_id": people["Adda"]})
    api("POST", f"/teams/{teams[4]}/merge", {"duplicate_id": teams[8]})
    api("POST", f"/players/{people['Gone']}/erase")
    api("PATCH", f"/players/{people['Old Tom']}", {"retired": True})
    api("PATCH", f"/teams/{teams[9]}", {"retired": True})
    api("PATCH", f"/seasons/{spring}", {"closed": True})
    return league


class Event:
    def __init__(self, api, league, name, size, *stages, mode="partners", start=True, **settings):
        stages = [{"format": stage} if isinstance(stage, str) else stage for stage in stages]
        made = api("POST", f"{league}/tournaments", {"name": name, "mode": mode, "stages": stages, **settings})
        self.api, self.path, self.random = api, f"/tournaments/{made['id']}", Random(name)
        self.stages = [f"/stages/{stage['id']}" for stage in made["stages"]]
        field, names = ("team_name", TEAMS) if made["takes_teams"] else ("player_name", PEOPLE)
        entered = api("POST", f"{self.path}/entries", {"entries": [{field: one} for one in names[:size]]})
        self.entries = [entry["id"] for entry in entered["items"]]
        if start:
            self.start()

    def start(self, position=0, **body):
        self.stage = self.stages[position]
        self.post("start", **{"seed": 7, **body})

    def post(self, action, **body):
        return self.api("POST", f"{self.stage}/{action}", body)

    def change(self, seat, **changes):
        self.api("PATCH", f"/entries/{self.entries[seat]}", changes)

    def ready(self):
        return self.api.all(f"{self.stage}/matches?status=ready")

    def begin(self, match, **body):
        number = self.api("GET", f"/matches/{match['id']}")["next_game_number"]
        return self.api("POST", f"/matches/{match['id']}/games", {"number": number, **body})

    def under_way(self, match):
        game = self.begin(match)
        notation = {2: "7/8 5/5", 3: "6/6 7/6 4/5", 4: "3/5 4/3 2/2 3/3"}[len(game["sides"])]
        self.api("POST", f"/games/{game['id']}/rounds", sheet(notation, number=1))

    def decide(self, match):
        sides = [side for side in match["sides"] if side["entry_ids"] and not side["absent"]]
        self.begin(match, result={"final_scores": self.random.sample(range(300), len(sides))})

    def play(self, games=1000):
        for _ in range(games):
            matches = self.api.all(f"{self.stage}/matches")
            if not (match := next((one for one in matches if one["next_game_number"]), None)):
                return
            self.decide(match)

    def meet(self, *seats, **more):
        match = {"entry_ids": [self.entries[seat] for seat in seats], **more}
        return self.post("matches", matches=[match])["items"][0]


def tournaments(api, league):
    def event(*details, **more):
        return Event(api, league, *details, **more)

    swiss = {"format": "swiss", "stage_rounds": 3, "advance": 4, "time_limit_minutes": 40}
    playoff = {"format": "single_elimination", "third_place": True, "final": {"best_of": 3}}
    rules = {"preset": "team_bid", "penalties": [RENEGE]}
    night = event("Swiss night", 8, swiss, playoff, tables=2, check_in=True, rules=rules, start=False)
    api("POST", f"{night.path}/check-in", {"entry_ids": night.entries[:7]})
    night.change(2, fixed_table=2)
    night.change(0, stand_ins={"player_names": ["Ada", "Kim"]})
    night.start()
    one, other, *_ = night.ready()
    api("POST", f"/matches/{one['id']}/swap", {"side": 1, "other_match_id": other["id"], "other_side": 1})
    night.play()
    night.post("pairings", stage_round=2)
    night.post("adjustments", entry_id=night.entries[1], points=-1, reason="Late")
    seated = {match["table"]: match for match in night.ready()}
    night.under_way(seated[2])
    api.issue("table link", f"{night.path}/scoring-links", tables=[1])
    api.issue("match link", f"/matches/{seated[2]['id']}/scoring-links")
    api.names |= {"linked table": f"{night.path}/tables/1", "linked match": seated[2]["id"]}

    groups = {"format": "round_robin", "groups": 2, "advance": 2}
    cup = event("Groups and playoff", 6, groups, {**playoff, "best_of": 3}, tables=2)
    cup.play()
    cup.start(1)
    one, other = cup.ready()
    cup.decide(one)
    cup.under_way(one)
    cup.begin(other, result={"forfeited": [0]})

    leavers = event("Leavers", 5, "round_robin", tables=1)
    leavers.play(4)
    leavers.under_way(leavers.ready()[0])
    leavers.change(1, status="withdrawn")
    leavers.change(3, status="disqualified")

    double = {"format": "double_elimination", "losers_bracket": {"rules": {"target_score": 100}}}
    second_chance = event("Second chance", 6, double, tables=1, start=False)
    second_chance.start(by_lot=True)
    second_chance.play(4)
    second_chance.under_way(second_chance.ready()[0])

    done = event("Double, finished", 4, "double_elimination", tables=2)
    api.issue("expired link", f"{done.path}/scoring-links", tables=[1])
    done.play()

    knockout = event("Knockout, finished", 5, {"format": "single_elimination", "total_points_games": 2})
    knockout.begin(knockout.ready()[0], result={"forfeited": [1]})
    knockout.change(2, status="disqualified")
    knockout.play()

    tied = event("Tie at the cut", 3, {"format": "round_robin", "advance": 2}, "single_elimination", ranked=False)
    for match in tied.ready():
        first, second = (tied.entries.index(side["entry_ids"][0]) for side in match["sides"])
        tied.begin(match, result={"final_scores": [200, 100] if (second - first) % 3 == 1 else [100, 200]})
    api("PUT", f"{tied.stage}/tie-order", {"entry_ids": tied.entries[::-1]})

    mixer = event("Partners mixer", 9, {"format": "mixer", "stage_rounds": 3}, tables=2)
    mixer.play(2)
    mixer.under_way(mixer.ready()[0])
    mixer.change(8, status="withdrawn")

    qualifier = {"format": "mixer", "stage_rounds": 2, "advance": 8, "place_points": [3, 2, 1]}
    solo = event("Cutthroat Cup", 11, qualifier, {"format": "single_elimination", "advance_per_table": 2}, mode="solo")
    solo.play()
    solo.start(1)
    solo.play(1)
    solo.under_way(solo.ready()[0])

    solo_swiss = event("Solo Swiss", 7, {"format": "swiss", "stage_rounds": 2}, mode="solo")
    solo_swiss.play()
    event("Solo knockout, finished", 7, "single_elimination", mode="solo").play()

    closed = event("Open play, closed", 3, {"format": "open_play", "advance": 2}, "single_elimination")
    for seats in ((0, 1), (1, 2), (0, 2)):
        closed.begin(closed.meet(*seats), result={"final_scores": [210, 120]})
    closed.meet(0, 1)
    closed.post("close")
    closed.start(1)

    casual = event("Open play", 6, "open_play", mode="solo")
    casual.decide(casual.meet(0, 1, 2))
    casual.under_way(casual.meet(2, 3, 4, 5))

    fixtures = event("Fixtures", 4, "fixtures")
    fixtures.begin(fixtures.meet(0, 1, scheduled_at="2026-11-06T19:30:00Z"), result={"forfeited": [0, 1]})
    fixtures.decide(fixtures.meet(2, 3, scheduled_at="2026-11-06T19:30:00Z"))
    fixtures.meet(0, 2, scheduled_at="2026-11-13T19:30:00-05:00", stage_round=2)

    coming = event("Registering", 3, {"format": "round_robin", "legs": 2}, check_in=True, start=False)
    api("POST", f"{coming.path}/check-in", {"entry_ids": coming.entries[:1]})
    api.repeatable(f"{coming.path}/entries", {"entries": [{"team_name": "Tens"}]}, "late-entry", "organizer")


def public_league(api):
    settings = {"rules": {"preset": "ten_bag"}, "tie_breaks": ["win_rate", "head_to_head"], "place_points": [3, 1]}
    league = f"/leagues/{api.add('/leagues', name='Café “Pique”', public=True, **settings)}"
    results = "Date,Home,Away,Home score,Away score\n2026-10-16,Aces,Kings,512,240\n2026-10-23,Kings,Jacks,505,-60\n"
    api("POST", f"{league}/imports/results", content=results)
    api.add(f"{league}/games", **game_body(PEOPLE[:4], "4/5 3/3 0/0 5/5"))
    drawn = Event(api, league, "Drawn partners", 2, {"format": "swiss", "stage_rounds": 2}, start=False)
    api("POST", f"{drawn.path}/entries", {"entries": [{"player_name": name} for name in PEOPLE[:4]]})
    api("POST", f"{drawn.path}/team-draw", {"seed": 3})
    drawn.start()
    drawn.play()
    drawn.post("pairings", stage_round=2)
    drawn.play()
    return league


def record_league(api, league, who):
    def items(path, asker=who):
        page = api.record(f"{path}{'&' if '?' in path else '?'}limit=1000", asker)
        assert page["next_cursor"] is None
        return page["items"]

    api.record(league, who)
    for part in ("tokens?include_revoked=true", "events"):
        items(f"{league}/{part}", "admin")
    for part in ("adjustments", "divisions?all_seasons=true"):
        items(f"{league}/{part}")
    seasons = ["all_seasons=true", *(f"season_id={season['id']}" for season in items(f"{league}/seasons"))]
    for kind in ("players", "teams"):
        items(f"{league}/ratings?by={kind}")
        for season in seasons:
            items(f"{league}/standings?by={kind}&{season}")
        api.record(f"{league}/exports/standings?by={kind}", "admin")
        for one in items(f"{league}/{kind}")[:5] + items(f"{league}/{kind}?retired=true"):
            api.record(f"/{kind}/{one['id']}/statistics", who)
            items(f"/{kind}/{one['id']}/ratings")
    for kind in ("results", "rounds"):
        api.record(f"{league}/exports/{kind}?all_seasons=true", "admin")
    games = items(f"{league}/games") + items(f"{league}/games?status=void")
    for game_id in sorted({game["id"] for game in games}):
        api.record(f"/games/{game_id}", who)
    for tournament in items(f"{league}/tournaments"):
        path = f"/tournaments/{tournament['id']}"
        api.record(path, who)
        api.record(f"{path}/tables", who)
        items(f"{path}/entries")
        items(f"{path}/standings")
        for stage in tournament["stages"]:
            for part in ("matches", "standings", "adjustments"):
                items(f"/stages/{stage['id']}/{part}")


def record_access(api, private, public):
    paths = ["/me", private, public, f"{private}/tokens", api.names["linked table"]]
    for who in api.tokens:
        for path in [*paths, f"/games/{api.names['linked game']}", f"/matches/{api.names['linked match']}"]:
            api.record(path, who)


def main():
    checkout = Path(spades_api.__file__).parent
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=checkout, text=True)
    assert commit.startswith(RELEASE), f"This must run on commit {RELEASE}."
    with TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{folder}/spades.db", rate_limit="off", request_log=False)
        admin_token = prepare(settings)
        api = Api(create_app(settings), admin_token)
        private = club(api)
        tournaments(api, private)
        public = public_league(api)
        # The last id handed out then belongs to no row, which only the table's sequence remembers.
        api.names["removed player"] = api.add(f"{private}/players", name="Typo")
        api("DELETE", f"/players/{api.names['removed player']}")

        for repeat in api.repeats:
            sent = api.request("POST", repeat["path"], repeat["who"], repeat["headers"], content=repeat["body"])
            assert sent.is_success, sent.text
            repeat |= _answer(sent)
        record_league(api, private, "viewer")
        record_league(api, public, "nobody")
        api.record(f"{private}/standings?by=teams&division=North")
        api.record(f"{private}/standings?mode=solo")
        record_access(api, private, public)

        with closing(sqlite3.connect(f"{folder}/spades.db")) as database:
            database.execute("VACUUM INTO ?", [f"{folder}/frozen.db"])
        recorded = {"tokens": api.tokens, "names": api.names, "repeats": api.repeats, "answers": api.answers}
        (HERE / "0001.sqlite.gz").write_bytes(gzip.compress(Path(folder, "frozen.db").read_bytes(), mtime=0))
        (HERE / "0001.json.gz").write_bytes(gzip.compress(json.dumps(recorded).encode(), mtime=0))


if __name__ == "__main__":
    main()
