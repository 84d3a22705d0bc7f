"""The less usual house rules, table sizes and rulings, from the desk."""

from playwright.sync_api import expect

from tests.browser.desk.driving import control


def unfold(desk, title):
    desk.main.locator("summary", has_text=title).click()


def save_rules(desk):
    desk.click("Save rules")
    expect(desk.main).not_to_contain_text("Not saved yet")


def test_jokers_are_one_click_and_outlast_a_preset_as_notes_do(desk, league, api):
    desk.tab("Rules")
    desk.click("Jokers")
    expect(control(desk.main, "Top trumps")).to_have_value("BJ, LJ")
    expect(control(desk.main, "Cards taken out")).to_have_value("2H, 2D")
    desk.click("Joker, joker, deuce, deuce")
    unfold(desk, "Your own notes")
    desk.paste("Notes", "No table talk.\nChips at nine.")
    desk.choose("Team bid")
    expect(desk.main.get_by_role("button", pressed=True)).to_have_text("Joker, joker, deuce, deuce")
    expect(desk.main.get_by_role("region", name="In plain English")).to_contain_text("Chips at nine.")
    save_rules(desk)
    rules = api.get(league.path).rules
    assert (rules.top_trumps, rules.removed_cards) == (["BJ", "LJ", "2D", "2S"], ["2C", "2H"])
    assert (rules.notes, rules.min_bid) == ("No table talk.\nChips at nine.", 4)


def test_cards_are_typed_and_a_contradiction_names_both_options(desk, league, api):
    desk.tab("Rules")
    english = desk.main.get_by_role("region", name="In plain English")
    unfold(desk, "The cards")
    desk.paste("Top trumps", "bj 10d")
    desk.paste("Cards taken out", "TD")
    expect(english).to_contain_text("TD is in both “Cards taken out” and “Top trumps”.")
    desk.paste("Cards taken out", "2c")
    unfold(desk, "Bidding")
    desk.choose("One bid a team")
    desk.choose("One nil a team")
    expect(english).to_contain_text("“One nil a team (Suicide)” can't be played with “One bid a team”.")
    expect(desk.main.locator("[aria-invalid]")).to_have_count(2)
    control(desk.main, "One bid a team").uncheck()
    unfold(desk, "Penalties")
    desk.click("Add a penalty")
    penalty = desk.main.get_by_role("group", name="Penalty 1")
    desk.paste("Name", "Renege", penalty)
    control(penalty, "What is lost").select_option("forfeit")
    expect(penalty.locator("input")).to_have_count(1)
    control(penalty, "What is lost").select_option("set")
    desk.choose("The other team gains", penalty)
    save_rules(desk)
    rules = api.get(league.path).rules
    assert (rules.top_trumps, rules.removed_cards, rules.one_nil_per_team) == (["BJ", "TD"], ["2C"], True)
    assert rules.penalties == [{"name": "Renege", "kind": "set", "amount": None, "handed_over": True}]


def test_results_are_entered_for_six_players_and_for_three_teams(desk, league):
    league.teams("Aces", "Kings", "Queens")
    desk.tab("Results")
    desk.click("Enter a result")
    sides = {f"Player {place}": name for place, name in enumerate(["Al", "Bo", "Cy", "Di", "Ed", "Flo"], 1)}
    scores = {f"Score {place}": 100 * place for place in range(1, 7)}
    desk.answer("Save result", {"Who plays": ["Six players, solo"], **sides, **scores})
    expect(desk.row("Flo").locator(".won")).to_contain_text("600")
    desk.click("Enter a result")
    sides = {"Team 1": ["Aces"], "Team 2": ["Kings"], "Team 3": ["Queens"]}
    desk.answer("Save result", {"Who plays": ["Three teams"], **sides, "Score 1": 10, "Score 2": 20, "Score 3": 500})
    expect(desk.row("Queens").locator(".won")).to_contain_text("500")
    assert sorted((game.mode, len(game.sides)) for game in league.all("games")) == [("partners", 3), ("solo", 6)]


def test_a_round_of_three_pairs_is_corrected_with_a_forfeit(desk, league, api):
    sides = [{"player_names": pair.split()} for pair in ("Ada Dee", "Ben Eve", "Cy Flo")]
    game = league.add("games", mode="partners", sides=sides, rounds=[{"bids": [4, 2, 2], "tricks": [4, 3, 1]}])
    desk.open(f"/games/{game.id}").click("Correct: round 1")
    expect(desk.dialog.locator(".seat legend")).to_have_text(["Ada", "Ben", "Cy", "Dee", "Eve", "Flo"])
    desk.click("Add a ruling", desk.dialog)
    desk.answer("Save", {"Against": ["Ada & Dee"], "Reason": "Walked out", "What is lost": ["The game: a forfeit"]})
    expect(desk.main.locator(".scoreline .side")).to_contain_text(["forfeit · 40", "(won)", "Cy & Flo"])
    desk.click("Correct: round 1")
    expect(desk.dialog).to_contain_text("They forfeit the game.")
    desk.answer("Save", {"Keep the ruling": False})
    assert api.get(f"/games/{game.id}").status == "in_progress"


def test_a_set_that_is_handed_over_is_one_ruling_to_keep_or_drop(desk, league, api):
    game = league.game(
        "Ada+Cy", "Ben+Dee", rules={"penalties": [{"name": "Renege", "kind": "set", "handed_over": True}]}
    )
    played = {"number": 1, "bids": [4, 8], "tricks": [7, 6], "penalties": [{"name": "Renege", "side": 0}]}
    api.post(f"/games/{game.id}/rounds", played)
    desk.open(f"/games/{game.id}").click("Correct: round 1")
    expect(desk.dialog).to_contain_text("They are set, and the other side makes its bid.")
    desk.answer("Save", {"Keep the ruling": False})
    assert [side.score for side in api.get(f"/games/{game.id}").sides] == [43, -80]


def test_a_solo_stage_prefers_threes_and_has_no_clock_in_its_final(desk, league):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.choose("Solo")
    desk.choose("Single elimination")
    desk.choose("Prefer tables of 3")
    desk.main.get_by_text("Match length, clock").click()
    desk.paste("Minutes a game", 40)
    desk.choose("No clock", desk.main.get_by_role("group", name="In the final"))
    desk.click("Create tournament")
    expect(desk.main.get_by_role("navigation", name="Tournament")).to_be_visible()
    (stage,) = league.all("tournaments")[0].stages
    assert (stage.tables_of_three, stage.time_limit_minutes, stage.final.no_clock) == (True, 40, True)


def test_the_advice_and_the_room_follow_a_preference_for_threes(desk, league):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.choose("Solo")
    desk.main.locator("textarea").fill("\n".join("ABCDEFGHIJKL"))
    swiss = desk.main.locator("label", has=desk.page.locator("input[value=swiss]"))
    swiss.click()
    expect(swiss).to_contain_text("12 matches in 4 rounds")
    desk.choose("Prefer tables of 3")
    at_threes = "16 matches in 4 rounds"
    expect(swiss).to_contain_text(at_threes)
    desk.click("Create tournament")
    expect(desk.main.get_by_role("region", name="Next step")).to_contain_text(at_threes)
    assert league.all("tournaments")[0].tables == 4
