"""What the pages say, and that no ETag outlives it."""

import re

import pytest
from markupsafe import Markup

from spades_api.rest.context import AnswerCache
from tests.support.league import as_sent


@pytest.fixture
def read(fetch):
    def text_of(path):
        answer = fetch(f"/fragments{path}")
        assert answer.status_code == 200, answer.text
        return Markup(answer.text).striptags()

    return text_of


def test_every_change_on_a_page_moves_its_tag(api, public, fetch, new_app):
    tournament = public.tournament(["Aces", "Kings", "Jacks"], "round_robin", tables=1, start=False, check_in=True)
    friendly = public.game("Ada+Cy", "Ben+Dee", ranked=False)
    aces, ada = public.all("teams", name="Aces")[0].id, public.player_id("Ada")
    paths = [public.path, f"/teams/{aces}", f"/players/{ada}", f"/games/{friendly.id}", tournament.path]
    uncached = new_app()

    def check():
        for path in [*paths, f"{tournament.path}/tv"]:
            uncached.extensions["spades"].answers = AnswerCache()
            assert fetch(f"/fragments{path}").text == uncached.test_client().get(f"/fragments{path}").text, path

    def latest():
        return f"/games/{tournament.matches(status='in_progress')[0].game_ids[0]}"

    check()
    for change in (
        lambda: api.post(f"{tournament.path}/check-in", {}),
        tournament.start,
        lambda: paths.append(f"/games/{tournament.begin(tournament.matches()[0]).id}"),
        lambda: api.put(f"{latest()}/bids", {"number": 1, "bids": [7, 5]}),
        lambda: api.post(f"{latest()}/rounds", as_sent("7/8 5/5", number=1)),
        lambda: api.post(f"{latest()}/time-call", {"last_round": 2}),
        lambda: api.put(f"{latest()}/result", {"forfeited": [1]}),
        lambda: api.put(f"/games/{friendly.id}/result", {"final_scores": [500, 1]}),
        lambda: api.patch(tournament.path, {"name": "Renamed Open"}),
        lambda: api.patch(public.path, {"name": "Renamed league"}),
        lambda: api.patch(f"/teams/{aces}", {"name": "Renamed team", "player_ids": [ada]}),
        lambda: api.patch(f"/players/{ada}", {"name": "Renamed player"}),
        lambda: public.add("adjustments", team_id=aces, points=3, reason="Hosting"),
        lambda: api.post(
            f"{tournament.stage}/adjustments", {"entry_id": tournament.ids["Aces"], "points": 5, "reason": "Bonus"}
        ),
        lambda: tournament.change("Jacks", status="withdrawn"),
        lambda: public.add("seasons", name="Spring"),
        lambda: public.add("divisions", name="East"),
    ):
        change()
        check()


def test_a_page_is_compressed_only_for_those_who_ask(public, fetch):
    packed, plain = fetch(public.path), fetch(public.path, Accept_Encoding="identity")
    assert (packed.headers["Content-Encoding"], plain.headers.get("Content-Encoding")) == ("gzip", None)
    assert packed.text == plain.text
    assert packed.headers["ETag"] == f"W/{plain.headers['ETag']}"


def test_the_standings_say_what_decided_a_tie(public, read):
    aces, kings, *_ = public.teams("Aces", "Kings", "Jacks", "Tens")
    public.result({aces: 500, kings: 400})
    public.result({aces: 100, kings: 500})
    text = read(public.path)
    assert "1 Kings Ahead on point difference" in text
    assert "=3 Jacks" in text
    assert "=3 Tens" in text


def test_long_standings_come_a_page_at_a_time(public, read):
    public.tournament([f"Team {number:03}" for number in range(101)], "swiss", start=False)
    assert ("Team 099" in read(public.path), "Team 100" in read(public.path)) == (True, False)
    assert "=1 Team 100" in read(f"{public.path}?page=2")


def test_a_scoresheet_gives_each_rounds_reasons(api, public, read):
    game = public.game("Ada+Cy", "Ben+Dee", rounds=["0/1 3/3 4/8 2/1"])
    fine = {"kind": "points", "side": 1, "amount": -20, "reason": "Table talk"}
    api.post(f"/games/{game.id}/rounds", as_sent("4/6 7/7", number=2, rulings=[fine]))
    text = read(f"/games/{game.id}").replace("\N{MINUS SIGN}", "-")
    assert "nil+4 / 1+8 -55 -55" in text
    assert "Bid made +40 Nil failed -50 5 bags +5 Bag penalty -50" in text
    assert "Table talk -20" in text
    assert "2 of 5 bags" in text


def test_a_game_has_a_page_however_it_ended(api, public, read):
    cut_short = public.game("Ada+Cy", "Ben+Dee", rules={"target_score": 50}, rounds=["7/7 4/6", "7/7 4/6"])
    assert "not counted" in read(f"/games/{cut_short.id}")
    api.delete(f"/games/{cut_short.id}", version=cut_short.version)
    assert "This game is void" in read(f"/games/{cut_short.id}")
    assert "No winner" in read(f"/games/{public.game('Ada+Cy', 'Ben+Dee', result={'forfeited': [0, 1]}).id}")
    no_bids = public.add(
        "games",
        mode="partners",
        sides=[{"team_id": id_} for id_ in public.teams("Aces", "Kings")],
        rules={"first_round_bids_itself": True},
        rounds=[{"tricks": [6, 7]}],
    )
    assert "This round bid itself" in read(f"/games/{no_bids.id}")


def test_a_players_page_charts_the_rating(public, fetch, read):
    for _ in range(3):
        public.result({"Ada+Cy": 500, "Ben+Dee": 100})
    path = f"/players/{public.player_id('Ada')}"
    assert "Won 3" in read(path)
    heights = [float(y) for y in re.findall(r",([\d.]+) ", re.search('points="(.*?)"', fetch(path).text)[1])]
    assert len(heights) == 3
    assert heights == sorted(heights, reverse=True)


@pytest.mark.parametrize(
    ("stage", "mode"),
    [
        ("round_robin", "partners"),
        ("swiss", "partners"),
        ("swiss", "solo"),
        ("mixer", "partners"),
        ("open_play", "partners"),
        ("fixtures", "partners"),
        ("single_elimination", "solo"),
        ("double_elimination", "partners"),
    ],
)
def test_every_format_has_a_page_from_entry_to_end(public, read, stage, mode):
    tournament = public.tournament(9, stage, mode=mode, start=False)
    for step in (
        lambda: None,
        tournament.start,
        lambda: tournament.change("E2", status="withdrawn"),
        tournament.play_by_seed,
    ):
        step()
        assert "E9" in read(tournament.path)
        assert "E1" in read(f"{tournament.path}/tv")
    assert ("Champion" in read(tournament.path) or "Sharing first" in read(tournament.path)) == (
        tournament.status == "finished"
    )


def test_a_winner_without_the_top_score_is_named_in_plain_sight(public, fetch, read):
    tournament = public.tournament(["Aces", "Kings"], "single_elimination")
    tournament.begin(tournament.matches()[0], {"final_scores": [310, 420], "winner": 0})
    for path in (public.path, tournament.path):
        assert "Aces won 310 Kings 420" in read(path)
        assert "<small>won</small>" in fetch(path).text


def test_a_forfeit_is_shown_beside_the_scores(public, read):
    tournament = public.tournament(["Aces", "Kings"], "single_elimination")
    tournament.begin(tournament.matches()[0], {"final_scores": [310, 420], "forfeited": [1]})
    for path in (public.path, tournament.path):
        assert "Aces won 310 Kings forfeit 420" in read(path)


def test_a_game_of_a_series_shows_how_the_series_stands(public, read):
    tournament = public.tournament(["Aces", "Kings"], {"format": "single_elimination", "best_of": 3})
    game = tournament.begin(tournament.matches()[0], {"final_scores": [100, 500]})
    assert "Best of 3 Game 1 Aces 0 Kings 1" in read(f"/games/{game.id}")


@pytest.mark.parametrize(
    ("stage", "words"), [("swiss", "Bye"), ("round_robin", "Sitting out"), ("mixer", "Sitting out")]
)
def test_the_tv_says_who_is_not_playing_this_round(public, read, stage, words):
    tournament = public.tournament(5, stage)
    playing = {
        id_
        for match in tournament.matches(stage_round=1, status="ready")
        for side in match.sides
        for id_ in side.entry_ids
    }
    (idle,) = [name for name, id_ in tournament.ids.items() if id_ not in playing]
    assert f"{words} in round 1: {idle} " in read(f"{tournament.path}/tv")


def test_a_list_of_games_names_who_forfeited_at_a_solo_table(public, read):
    public.game("Ada", "Ben", "Cy", result={"final_scores": [300, 200, 100], "forfeited": [1]})
    assert "Ada won 300 Ben forfeit 200 Cy 100" in read(public.path)


def test_a_tie_settled_by_hand_says_so(public, read, api):
    tournament = public.tournament(2, "round_robin")
    api.post(f"{tournament.stage}/close", {})
    api.put(f"{tournament.stage}/tie-order", {"entry_ids": [tournament.ids["E2"], tournament.ids["E1"]]})
    assert "Ahead on the organizer's decision" in read(tournament.path)


def test_a_playoff_after_a_mixer_names_each_teams_players(public, read):
    stages = {"format": "mixer", "stage_rounds": 1}, {"format": "single_elimination", "form_teams": "high_low"}
    night = public.tournament(4, *stages, tables=1)
    night.play_by_seed()
    night.start(1)
    first, second, third, last = (row.name for row in public.api.all(f"{night.stages[0]}/standings"))
    assert f"Team 1 {first} & {last} Team 2 {second} & {third}" in read(night.path)
    own = read(f"/entries/{night.ids[last]}")
    assert f"Team 1, with {first} v Team 2" in own
    assert first in read(f"{night.path}/tv")
    night.play_by_seed()
    assert "Champion" in read(night.path)
    assert "Sharing" not in read(night.path)
