"""The import dialog: what it shows of a sheet, what it asks, and taking an import back."""

import pytest
from playwright.sync_api import expect

from tests.browser.desk.driving import control, lose_one_answer
from tests.browser.watching import PHONE, check_accessible
from tests.http.imports.sheets import correct, workbook

HEADER = "Date,Home,Away,Home score,Away score\n"
ONE_GAME = f"{HEADER}2026-03-06 19:30,Aces,Kings,510,300\n"
PASTE = "Or paste here"


@pytest.fixture
def results(desk, league):
    """The dialog for results is open, in a league with two teams."""
    league.teams("Aces", "Kings")
    desk.tab("Results")
    return reopened(desk)


def reopened(desk):
    desk.click("Spreadsheets")
    desk.click("Import final results", desk.dialog)
    expect(control(desk.dialog, PASTE)).to_be_focused()
    return desk


def upload(desk, name, content):
    control(desk.dialog, "Choose a CSV").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})


def preview(desk):
    return desk.dialog.get_by_role("group", name="Preview")


def scores(league):
    return [{side.name: side.score for side in game.sides} for game in league.all("games")]


def names(league, what="players"):
    return sorted(one.name for one in league.all(what))


def check_plain_words(desk):
    text = desk.dialog.inner_text()
    assert [sign for sign in ("`", "=", "_") if sign in text] == [], text


def test_a_plain_sheet_shows_its_columns_and_the_leagues_time_and_takes_one_click(desk, league, api):
    api.patch(league.path, {"time_zone": "America/Chicago"})
    desk.tab("Results")
    reopened(desk).steps.clear()
    desk.fill_in({PASTE: ONE_GAME})
    expect(preview(desk)).to_contain_text("2026-03-06 19:30")
    expect(desk.dialog).to_contain_text("America/Chicago")
    expect(control(desk.dialog, "Column A")).to_have_value("date")
    expect(control(desk.dialog, "Column E")).to_have_value("score_2")
    expect(control(desk.dialog, "Header row")).to_have_value("1")
    desk.answer("Import")
    assert desk.steps == [f"paste {PASTE}", "click Import"]
    assert [game.played_at[:16] for game in league.all("games")] == ["2026-03-07T01:30"]


def test_columns_are_picked_for_a_sheet_with_no_header(results, league):
    results.fill_in({PASTE: "7,300,Kings,510,Aces"})
    expect(results.dialog).to_contain_text("what is in each column")
    check_plain_words(results)
    results.fill_in({"Header row": ["None"]})
    for letter, role in zip("ABCDE", ["", "score_2", "side_2", "score_1", "side_1"], strict=True):
        control(results.dialog, f"Column {letter}").select_option(role)
        expect(results.dialog.locator("[aria-busy=false]")).to_be_visible()
        check_plain_words(results)
    expect(results.dialog).to_contain_text("1 game to add.")
    results.answer("Import")
    assert scores(league) == [{"Aces": 510, "Kings": 300}]


def test_an_unclear_sheet_offers_its_readings(desk, league):
    desk.tab("Players")
    desk.click("Add players")
    desk.fill_in({PASTE: "Who,Whence\nAda,Leeds\nBen,York"})
    offered = desk.dialog.get_by_role("group", name="Ways to read it").get_by_role("button")
    expect(offered.first).to_be_visible()
    check_plain_words(desk)
    desk.click("Add", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_have_text("Nothing has been imported.")
    offered.filter(has_text="(Who) is “Player”").first.click()
    expect(preview(desk).locator(".title")).to_have_text(["Ada", "Ben"])
    expect(desk.dialog.get_by_role("alert")).to_have_count(0)
    desk.answer("Add")
    assert names(league) == ["Ada", "Ben"]


def test_the_tab_and_the_encoding_are_picked(desk, league):
    desk.tab("Players")
    desk.click("Add players")
    upload(desk, "players.xlsx", workbook(Autumn=[["Name"], ["Ada"]], Spring=[["Name"], ["Ben"]]))
    desk.fill_in({"Workbook tab": ["Spring"]})
    expect(preview(desk).locator(".title")).to_have_text(["Ben"])
    check_plain_words(desk)

    upload(desk, "players.csv", "\n".join(["Name", "Иван", "Ольга"]).encode("cp1251"))
    expect(desk.dialog.locator("[aria-busy=false]")).to_be_visible()
    check_plain_words(desk)
    desk.fill_in({"Encoding": ["cp1251"]})
    expect(desk.dialog.get_by_role("cell", name="Ольга")).to_be_visible()
    desk.answer("Add")
    assert names(league) == ["Иван", "Ольга"]


def test_a_doubtful_name_is_asked_about_and_any_other_can_be_matched(results, league):
    league.teams("Café")
    results.fill_in({PASTE: f"{HEADER}2026-03-06,Cafe,The Monarchs,510,300"})
    expect(control(results.dialog, "“Cafe” is")).to_be_visible()
    expect(control(results.dialog, "Column B")).to_have_value("side_1")
    check_plain_words(results)
    results.fill_in({"“Cafe” is": ["Café"]})
    results.dialog.get_by_text("Match a name").click()
    results.fill_in({"Name in the league": ["Kings"], "Name in the sheet": "The Monarchs"})
    results.page.keyboard.press("Enter")
    expect(results.dialog).to_contain_text("1 game to add.")
    expect(control(results.dialog, "“The Monarchs” is").locator("option:checked")).to_have_text("Kings")
    results.answer("Import")
    assert scores(league) == [{"Café": 510, "Kings": 300}]
    assert names(league, "teams") == ["Aces", "Café", "Kings"]


@pytest.mark.parametrize(("answer", "games"), [("The same game", 1), ("Another game", 2)])
def test_a_doubtful_repeat_is_asked_about_and_a_lost_answer_changes_nothing(results, league, answer, games):
    results.answer("Import", {PASTE: ONE_GAME})
    reopened(results).fill_in({PASTE: ONE_GAME.replace("03-06", "03-09") + "2026-03-10,Kings,Aces,520,100"})
    results.choose(answer, results.dialog)
    expect(results.dialog).to_contain_text("to add")
    check_plain_words(results)
    lose_one_answer(results.page, "**/imports/results?*dry_run=false*")
    results.dialog.get_by_role("button", name="Import", exact=True).press("Enter")
    expect(results.dialog.get_by_role("alert")).to_contain_text("can't be reached")
    assert len(scores(league)) == games + 1
    results.answer("Import")
    assert len(scores(league)) == games + 1
    results.click("Undo import")
    expect(results.page.get_by_text("The import was undone.")).to_be_visible()
    assert scores(league) == [{"Aces": 510, "Kings": 300}]


@pytest.mark.parametrize(("answer", "score"), [("Keep what is stored", 510), ("Overwrite it", 515)])
def test_a_difference_is_kept_or_overwritten(results, league, answer, score):
    results.answer("Import", {PASTE: ONE_GAME})
    reopened(results).fill_in({PASTE: ONE_GAME.replace("510", "515") + "2026-03-13,Aces,Kings,200,505"})
    expect(results.dialog.get_by_role("group", name="Differences")).to_contain_text("Row 2")
    check_plain_words(results)
    results.choose(answer, results.dialog)
    expect(results.dialog).to_contain_text("1 game to add")
    check_plain_words(results)
    results.answer("Import")
    assert sorted(game["Aces"] for game in scores(league)) == [200, score]


def test_a_double_tap_imports_once_and_history_undoes_it_from_one_line(results, league):
    results.fill_in({PASTE: f"{ONE_GAME}2026-03-13,Aces,Kings,200,505"})
    expect(results.dialog).to_contain_text("2 games to add.")
    results.dialog.get_by_role("button", name="Import", exact=True).dblclick()
    expect(results.main.get_by_role("status")).to_contain_text("2 games added.")
    assert len(league.all("imports")) == 1

    results.tab("History")
    expect(results.main.get_by_role("listitem").filter(has_text="game")).to_have_count(1)
    line = results.row("2 games added")
    results.click("Undo import", line)
    expect(results.row("was undone")).to_be_visible()
    expect(results.main.get_by_role("button", name="Undo import")).to_have_count(0)
    assert scores(league) == []


def test_an_undo_asks_before_it_loses_later_work(results, league):
    results.answer("Import", {PASTE: ONE_GAME})
    correct(league, 0, [520, 300])
    results.click("Undo import")
    expect(results.dialog).to_contain_text("Later changes to its games would be lost.")
    check_plain_words(results)
    assert len(scores(league)) == 1
    results.answer("Undo anyway")
    assert scores(league) == []


def test_a_file_that_is_fixed_on_disk_is_read_afresh_when_chosen_again(results, league, tmp_path):
    path = tmp_path / "results.csv"
    chooser, alert = control(results.dialog, "Choose a CSV"), results.dialog.get_by_role("alert")
    path.write_text(f"{ONE_GAME}2026-03-13,Aces,Kings,lots,505")
    chooser.set_input_files(path)
    expect(results.dialog.get_by_role("group", name="Errors")).to_contain_text("lots")

    path.write_text(f"{ONE_GAME}2026-03-13,Aces,Kings,200,505")
    results.click("Import", results.dialog)
    expect(alert).to_contain_text("The file has changed since it was read.")
    chooser.set_input_files(path)
    expect(results.dialog).to_contain_text("2 games to add.")
    expect(alert).to_have_count(0)

    path.write_text(ONE_GAME)
    results.dialog.get_by_role("button", name="Import", exact=True).press("Enter")
    expect(alert).to_contain_text("as it is shown here")
    assert scores(league) == []
    results.answer("Import")
    assert sorted(game["Aces"] for game in scores(league)) == [200, 510]


def test_a_wide_sheet_fits_a_phone_and_its_text_stays_text(results):
    markup = "<img src=x onerror=alert(1)>"
    results.page.set_viewport_size(PHONE)
    extra = "".join(f",Note {letter * 2}" for letter in "abcdefghijklmnopqrstuvwxyz")
    results.fill_in({PASTE: f"{HEADER.strip()}{extra}\n2026-03-06,Aces,{markup},510,300{(',' + 'w' * 200) * 26}"})
    expect(results.dialog.get_by_role("cell", name=markup)).to_have_text(markup)
    expect(control(results.dialog, f"“{markup}” is")).to_be_visible()
    expect(results.dialog.locator("img")).to_have_count(0)
    control(results.dialog, "Column AE").focus()
    expect(control(results.dialog, "Column AE")).to_be_in_viewport()
    assert results.dialog.evaluate("node => node.scrollWidth - node.clientWidth") == 0
    check_accessible(results.page)


def test_a_column_is_picked_and_the_import_undone_by_keyboard(desk, league):
    keys = desk.page.keyboard

    def tab_to(target, key="Tab"):
        for _ in range(25):
            if target.evaluate("node => node === document.activeElement"):
                break
            keys.press(key)
        expect(target).to_be_focused()

    desk.tab("Players")
    desk.main.get_by_role("button", name="Add players").press("Enter")
    expect(control(desk.dialog, PASTE)).to_be_focused()
    keys.insert_text("Name,Division\nAda,North\nBen,South")
    expect(desk.dialog).to_contain_text("2 divisions")
    tab_to(control(desk.dialog, "Column B"))
    keys.press("Home")
    expect(desk.dialog).to_contain_text("Columns not used: Division.")
    expect(control(desk.dialog, "Column B")).to_be_focused()
    tab_to(desk.dialog.get_by_role("button", name="Add", exact=True))
    keys.press("Enter")
    expect(desk.page.get_by_role("dialog")).to_have_count(0)
    assert names(league) == ["Ada", "Ben"]
    tab_to(desk.main.get_by_role("button", name="Undo import"), "Shift+Tab")
    keys.press("Enter")
    expect(desk.page.get_by_text("The import was undone.")).to_be_visible()
    assert names(league) == []


def test_an_import_that_takes_a_while_shows_how_far_it_has_got(results, league):
    held, page = [], results.page
    results.fill_in({PASTE: ONE_GAME})
    expect(preview(results)).to_contain_text("2026-03-06 19:30")
    page.route("**/imports/results?*", lambda route: held.append(route))
    counted = {"items": [{"step": "reading", "done": 2500, "total": 10_000}]}
    page.route("**/imports/progress", lambda route: route.fulfill(json=counted, headers={"X-Request-Id": "1"}))
    results.click("Import", results.dialog)
    expect(results.dialog).to_contain_text("Importing: reading the rows, 2,500 of 10,000")
    expect(page.get_by_role("progressbar", name="Importing")).to_have_attribute("value", "0.25")
    check_accessible(page)
    held[0].continue_()
    expect(page.get_by_role("button", name="Undo import")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert scores(league) == [{"Aces": 510, "Kings": 300}]
