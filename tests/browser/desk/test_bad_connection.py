"""Lost answers, lost signal, and changes that arrive while the organizer is typing."""

from playwright.sync_api import expect

from tests.browser.desk.driving import control, lose_one_answer


def test_a_result_sent_again_after_a_lost_answer_counts_once(desk, league):
    league.teams("Aces", "Kings")
    desk.tab("Results")
    result = {"Team 1": ["Aces"], "Score 1": 500, "Team 2": ["Kings"], "Score 2": 300}
    lose_one_answer(desk.page, "**/games")
    desk.click("Enter a result")
    desk.fill_in(result)
    desk.click("Save result", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("can't be reached")
    assert len(league.all("games")) == 1
    desk.answer("Save result")
    assert len(league.all("games")) == 1

    desk.click("Enter a result")
    desk.answer("Save result", result)
    assert len(league.all("games")) == 2


def test_an_invitation_whose_answer_was_lost_leaves_one_link_that_works(desk, league, api):
    desk.tab("Access")
    lose_one_answer(desk.page, "**/tokens")
    desk.click("Invite someone")
    desk.fill_in({"Who is it for?": "Pat"})
    desk.click("Make link", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_be_visible()
    desk.answer("Make link")
    token = desk.dialog.get_by_role("textbox").input_value().split("token=")[1]
    assert [one.id for one in league.all("tokens") if one.name == "Pat"] == [api.holding(token).get("/me").token_id]


def test_a_change_elsewhere_leaves_typing_alone(desk, league):
    night = league.tournament(14, "swiss", tables=7)
    mine, other = night.matches()[:2]
    desk.open(night.path).click(f"Enter result: {mine.sides[0].name} v {mine.sides[1].name}")
    expect(desk.dialog.get_by_role("spinbutton").first).to_be_focused()
    desk.page.keyboard.type("41")
    night.begin(other, {"forfeited": [0]})
    expect(desk.table(other.table)).to_contain_text("Free")
    desk.page.keyboard.type("0")
    expect(desk.dialog.get_by_role("spinbutton").first).to_have_value("410")
    desk.answer("Cancel")

    desk.tab("Entries")
    desk.paste("Find an entry", "La")
    night.enter("Latecomers")
    expect(desk.main.locator(".item .title")).to_have_text(["Latecomers"])
    desk.page.keyboard.type("te")
    expect(control(desk.main, "Find an entry")).to_have_value("Late")


def test_unsaved_rules_outlast_a_change_elsewhere(desk, league):
    desk.tab("Rules")
    desk.paste("Target score", 275)
    league.teams("Aces")
    for _ in range(2):
        with desk.page.expect_response("**/events?*"):
            pass
    desk.click("Save rules")
    expect(desk.main).to_contain_text("Game to 275")


def test_the_desk_says_when_it_is_cut_off_and_catches_up(desk, league):
    night = league.tournament(2, "single_elimination", tables=1)
    desk.open(night.path)
    desk.page.context.set_offline(True)
    expect(desk.page.locator("#connection")).to_contain_text("No connection")
    expect(desk.table(1)).to_contain_text("E1")
    night.win("E2", "E1")
    desk.page.context.set_offline(False)
    expect(desk.main.get_by_role("region", name="Result")).to_contain_text("E2")
    expect(desk.page.locator("#connection")).to_be_empty()
