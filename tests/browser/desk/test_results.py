"""Entering and correcting a league's games."""

from playwright.sync_api import expect


def test_a_paper_result_is_entered_corrected_voided_and_restored(desk, league):
    league.teams("Aces", "Kings")
    desk.tab("Results")
    desk.click("Enter a result")
    desk.answer("Save result", {"Team 1": ["Aces"], "Score 1": 505, "Team 2": ["Kings"], "Score 2": -40})
    assert league.table("wins", "points_for", by="teams") == [("Aces", 1, 505), ("Kings", 0, -40)]

    desk.row("Aces").click()
    desk.click("Correct result")
    desk.answer("Save result", {"Kings": 540})
    assert league.table("wins", by="teams") == [("Kings", 1), ("Aces", 0)]
    expect(desk.row("result of the game was set")).to_contain_text("505 to \N{MINUS SIGN}40 → 505 to 540")
    desk.click("More")
    desk.click("Void the game", desk.dialog)
    desk.answer("Void")
    assert league.table("played", by="teams") == [("Aces", 0), ("Kings", 0)]
    desk.click("Restore")
    desk.answer("Restore")
    assert league.table("played", by="teams") == [("Kings", 1), ("Aces", 1)]


def test_a_solo_forfeit_needs_no_scores_and_adds_new_names(desk, league):
    desk.tab("Results")
    desk.click("Enter a result")
    names = {"Player 1": "Ada", "Player 2": "Ben", "Player 3": "Cy"}
    desk.answer("Save result", {"Who plays": ["Three players, solo"], **names, "Forfeit: Score 2": True})
    assert dict(league.table("forfeits")) == {"Ada": 0, "Ben": 1, "Cy": 0}
    expect(desk.row("Ada").locator(".side").filter(has_text="forfeit")).to_have_text("Benforfeit")


def test_a_round_is_corrected_and_another_taken_back(desk, league, api):
    game = league.game(rounds=["4/5 3/3 0/0 5/5", "3/3 3/3 3/3 3/4"])
    desk.open(f"/games/{game.id}")
    desk.click("Correct: round 1")
    desk.answer("Save", {"Bid": 5})
    desk.click("More")
    desk.click("Take back the last round", desk.dialog)
    desk.answer("Take back")
    assert [side.score for side in api.get(f"/games/{game.id}").sides] == [50, 30, 50, 50]


def test_correcting_a_round_of_team_figures_keeps_its_ruling(desk, league, api):
    game = league.game(*league.teams("Aces", "Kings"))
    ruling = {"kind": "points", "side": 1, "amount": -10, "reason": "Table talk"}
    api.post(f"/games/{game.id}/rounds", {"number": 1, "bids": [6, 5], "tricks": [8, 5], "rulings": [ruling]})
    desk.open(f"/games/{game.id}").click("Correct: round 1")
    desk.answer("Save", {"Bid": 8})
    assert [side.score for side in api.get(f"/games/{game.id}").sides] == [80, 40]


def test_the_wrong_team_is_put_right_and_the_time_left_alone(desk, league, api):
    aces, kings, _ = league.teams("Aces", "Kings", "Queens")
    game = league.result({aces: 500, kings: 300}, played_at="2026-05-01T19:30:45Z")
    desk.open(f"/games/{game.id}")
    desk.click("More")
    desk.click("Change who played, or when", desk.dialog)
    desk.answer("Save", {"Team 2": ["Queens"], "A friendly": True})
    stored = api.get(f"/games/{game.id}")
    assert ([side.name for side in stored.sides], stored.ranked) == (["Aces", "Queens"], False)
    assert stored.played_at == game.played_at


def test_a_game_is_started_for_a_phone_to_score(desk):
    desk.tab("Results")
    desk.click("Score on a phone")
    names = {"Pair 1, player": "Ada", "Pair 1, partner": "Cy", "Pair 2, player": "Ben", "Pair 2, partner": "Dee"}
    desk.answer("Start game", names)
    with desk.page.context.expect_page() as opened:
        desk.click("Open here", desk.dialog)
    expect(opened.value.get_by_role("main")).to_contain_text("Ada & Cy")


def test_a_correction_never_overwrites_one_that_the_organizer_has_not_seen(desk, league, api):
    game = league.result({"Ada+Cy": 500, "Ben+Dee": 300})
    desk.open(f"/games/{game.id}")
    desk.click("Correct result")
    api.put(f"/games/{game.id}/result", {"final_scores": [500, 310]}, version=game.version)
    desk.fill_in({"Ben & Dee": 600})
    desk.click("Save result", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("It now stands at Ada & Cy 500, Ben & Dee 310")
    assert api.get(f"/games/{game.id}").sides[1].score == 310
    desk.answer("Save result")
    assert api.get(f"/games/{game.id}").sides[1].score == 600


def test_a_time_call_and_a_result_can_each_be_taken_back(desk, league, api):
    game = league.game(rounds=["4/5 3/3 0/0 5/5"])
    api.post(f"/games/{game.id}/time-call", {"last_round": 2})
    api.put(f"/games/{game.id}/result", {"forfeited": [0]})
    desk.open(f"/games/{game.id}")
    for choice, confirm in (("Remove the result", "Remove"), ("Withdraw the time call", "Withdraw")):
        desk.click("More")
        desk.click(choice, desk.dialog)
        desk.answer(confirm)
    stored = api.get(f"/games/{game.id}")
    assert (stored.status, stored.last_round) == ("in_progress", None)


def test_long_lists_grow_on_request_and_can_be_narrowed(desk, league):
    aces, kings, queens = league.teams("Aces", "Kings", "Queens")
    for opponent in [queens] + [kings] * 40:
        league.result({aces: 500, opponent: 300})
    desk.tab("Results")
    expect(desk.main.locator(".tile")).to_have_count(30)
    desk.click("Show more")
    expect(desk.main.locator(".tile")).to_have_count(41)
    desk.main.get_by_label("Who played").select_option(label="Queens")
    expect(desk.main.locator(".tile")).to_have_count(1)
    desk.tab("History")
    expect(desk.main.get_by_role("listitem")).to_have_count(40)
    desk.click("Show more")
    # Each game was added, and finished.
    expect(desk.main.get_by_role("listitem")).to_have_count(80)
    desk.click("Show more")
    expect(desk.main.get_by_role("listitem").last).to_contain_text("The league was created.")


def test_a_winner_is_named_against_the_scores_at_level_scores_or_alone(desk, league, api):
    aces, kings = league.teams("Aces", "Kings")
    game = league.result({aces: 500, kings: 300})
    desk.open(f"/games/{game.id}")
    for typed, scores in (((240, 110), [240, 110]), ((300, 300), [300, 300]), (("", ""), None)):
        desk.click("Correct result")
        desk.answer("Save result", {"Aces": typed[0], "Kings": typed[1], "Who won": ["Kings"]})
        stored = api.get(f"/games/{game.id}")
        assert (stored.winner, stored.result.final_scores) == (1, scores)


def test_a_forfeit_keeps_the_scores_beside_it(desk, league):
    league.teams("Aces", "Kings")
    desk.tab("Results")
    desk.click("Enter a result")
    sides = {"Team 1": ["Aces"], "Score 1": 320, "Team 2": ["Kings"], "Score 2": 150}
    desk.answer("Save result", {**sides, "Forfeit: Score 1": True})
    assert league.table("wins", "points_for", by="teams") == [("Kings", 1, 150), ("Aces", 0, 320)]
    expect(desk.row("Aces")).to_contain_text("320")


def test_rulings_are_added_and_a_handed_over_one_goes_whole(desk, league, api):
    renege = {"name": "Renege", "kind": "tricks", "amount": -3, "handed_over": True}
    game = league.game(*league.teams("Aces", "Kings"), rules={"penalties": [renege]})
    path = f"/games/{game.id}"
    api.post(f"{path}/rounds", {"number": 1, "bids": [7, 6], "tricks": [7, 6]})
    desk.open(path).click("Correct: round 1")
    desk.click("Add a ruling", desk.dialog)
    desk.answer("Save", {"Against": ["Kings"]})
    assert [side.score for side in api.get(path).sides] == [73, -60]

    desk.click("Correct: round 1")
    expect(desk.dialog.get_by_label("Keep the ruling")).to_have_count(1)
    desk.click("Add a ruling", desk.dialog)
    own = {"Offence": ["Something else"], "Reason": "Table talk", "How many are lost": 10}
    desk.answer("Save", {"Keep the ruling on Kings: Renege": False, **own})
    assert [side.score for side in api.get(path).sides] == [60, 60]


def test_a_correction_says_which_matches_it_reseats(desk, league):
    night = league.tournament(["Aces", "Kings", "Queens", "Jacks"], "single_elimination")
    night.win("Aces", "Jacks")
    desk.open(f"/games/{league.all('games')[0].id}").click("Correct result")
    desk.answer("Save result", {"Aces": 100, "Jacks": 500})
    expect(desk.page.locator("#toasts")).to_contain_text("Re-seated: Final now has Jacks. It had Aces.")
