"""A season's points and the standings' filters, on the desk and the league's page."""

from playwright.sync_api import expect

from tests.browser.desk.driving import control


def test_points_are_set_at_the_desk_and_read_on_the_leagues_page(desk, league, api, page):
    league.add("seasons", name="Spring")
    for name in "ABC":
        league.add("teams", name=name, player_names=[f"{name}1", f"{name}2"])
    for order in ("ABC", "BA"):
        league.tournament(list(order), "round_robin").play_by_seed()
    desk.tab("Seasons")
    desk.menu("Spring", "Points for a night's finish")
    desk.answer("Save", {"Points for each place": "10, 6, 3", "Best nights": "1"})
    desk.tab("Standings")
    expect(desk.main.locator(".season-points tbody tr").first).to_contain_text("10 · (6)")
    desk.click("Dates and games")
    desk.answer("Apply", {"Fewest games": "3"})
    expect(desk.main.locator(".standings:not(.season-points) tbody tr")).to_have_count(2)

    playoff = league.tournament([], "single_elimination", start=False)
    desk.open(playoff.path).tab("Entries")
    page.get_by_role("button", name="Other ways").click()
    desk.click("Take the top of the standings", desk.dialog)
    page.get_by_text("Narrow the standings").click()
    desk.answer("Add", {"How many": 3, "Fewest games": 9, "Ranked by": ["Season points"]})
    assert [entry.name for entry in api.all(f"{playoff.path}/entries")] == ["A", "B", "C"]

    api.patch(league.path, {"public": True})
    page.goto(league.path)
    control(page, "Rank by points").select_option("teams")
    expect(page.locator("#season-points tbody tr")).to_have_count(3)
    page.get_by_text("Dates and fewest games").click()
    page.get_by_label("Fewest games").fill("3")
    league.add("teams", name="D")
    expect(page.locator("#standings tbody tr")).to_have_count(4)
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#standings tbody tr")).to_have_count(2)
