"""A league's history, in sentences."""

from playwright.sync_api import expect


def test_history_gives_old_names_and_rounds_and_can_be_narrowed(desk, league, api):
    game = league.game(*league.teams("Aces", "Kings"))
    api.post(f"/games/{game.id}/rounds", {"number": 1, "bids": [7, 6], "tricks": [7, 6]})
    path = f"/games/{game.id}"
    api.put(f"{path}/rounds/1", {"bids": [7, 5], "tricks": [7, 6]}, version=api.get(path).version)
    ada, duplicate, ben = (league.add("players", name=name).id for name in ("Ada", "Adda", "Ben"))
    api.post(f"/players/{ada}/merge", {"duplicate_id": duplicate})
    api.patch(f"/players/{ben}", {"name": "Benny"})
    desk.tab("History")
    titles = desk.main.locator(".item .title")
    expect(titles.first).to_have_text("The player Ben was renamed Benny.")

    desk.main.get_by_label("About").select_option(label="Corrections to games")
    expect(titles).to_have_text(["Round 1 of the game Aces v Kings was corrected."])
    expect(desk.row("Round 1")).to_contain_text("Aces 7 / 7, Kings 6 / 6 → Aces 7 / 7, Kings 5 / 6")

    desk.main.get_by_label("About").select_option(label="Players")
    desk.main.get_by_label("Who").select_option(label="Ada")
    merged = "The duplicate Adda was merged into the player Ada."
    expect(titles).to_have_text([merged, "The player Adda was added.", "The player Ada was added."])

    api.post(f"/players/{ada}/erase")
    expect(titles.first).to_contain_text("was erased")
    expect(desk.main).not_to_contain_text("Ada")
    expect(desk.main).not_to_contain_text("Adda")


def test_games_and_matches_have_the_names_of_their_time(desk, league, api):
    league.tournament(["Aces", "Kings"], "single_elimination").win("Aces", "Kings")
    league.game("Ada", "Ben", "Cy", result={"forfeited": [1]})
    api.patch(f"/teams/{league.all('teams', name='Aces')[0].id}", {"name": "Jokers"})
    api.patch(f"/players/{league.player_id('Ben')}", {"name": "Bo"})
    desk.tab("History")
    expect(desk.row("The game Ada v Ben v Cy was added")).to_contain_text("Ben forfeited")
    expect(desk.row("The game Aces v Kings was added")).to_be_visible()
    expect(desk.row("The match Aces v Kings was changed")).to_contain_text("Winner: none → Aces")


def test_a_call_and_an_ending_are_each_said_once(desk, league):
    league.tournament(["Aces", "Kings"], "single_elimination", tables=1).win("Aces", "Kings")
    desk.tab("History")
    expect(desk.main.locator(".item .title").first).to_have_text("The tournament Winter Open finished.")
    expect(desk.row("The game Aces v Kings finished.")).to_be_visible()
    expect(desk.row("The match Aces v Kings was called to table 1.")).to_be_visible()
    expect(desk.main).not_to_contain_text("Table: none")
    expect(desk.main).not_to_contain_text("running → finished")
