"""A league's rules, names, seasons and settings."""

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk, control


def test_a_league_starts_from_a_preset(page, api):
    desk = Desk(page)
    desk.paste("League name", "Books and Bags")
    desk.choose("Ten bags")
    desk.choose("Public")
    desk.click("Create league")
    expect(desk.main.get_by_role("heading", level=1)).to_have_text("Books and Bags")
    made = api.get(page.url.split("#")[1])
    assert (made.public, made.rules.bag_limit) == (True, 10)


def test_rules_are_read_back_as_they_are_changed(desk, league, api):
    desk.tab("Rules")
    english = desk.main.get_by_role("region", name="In plain English")
    desk.paste("Target score", 250)
    expect(english).to_contain_text("250 points")
    desk.choose("Team bid")
    expect(control(desk.main, "Target score")).to_have_value("350")
    desk.paste("Target score", "")
    expect(english).to_contain_text("With neither “Target score” nor “Most rounds”, a game could never end.")
    desk.paste("Most rounds", 8)
    desk.main.locator("summary", has_text="Penalties").click()
    desk.click("Add a penalty")
    penalty = desk.main.get_by_role("group", name="Penalty 1")
    desk.paste("Name", "Renege", penalty)
    control(penalty, "What is lost").select_option("tricks")
    desk.paste("How many are lost", 3, penalty)
    expect(english).to_contain_text("Renege")
    expect(desk.main).to_contain_text("Not saved yet")
    desk.click("Save rules")
    expect(desk.main).not_to_contain_text("Not saved yet")

    rules = api.get(league.path).rules
    assert (rules.target_score, rules.max_rounds, rules.min_bid, rules.special_bids[0].made) == (None, 8, 4, 200)
    assert rules.penalties == [{"name": "Renege", "kind": "tricks", "amount": -3, "handed_over": False}]


def test_the_form_has_a_control_for_every_house_rule(desk, league, api):
    desk.tab("Rules")
    named = desk.main.locator(".fold [name]").evaluate_all("controls => controls.map(control => control.name)")
    assert {*named, "special_bids", "penalties"} == set(api.get(league.path).rules)


def test_pasted_names_are_previewed_and_stored_only_when_confirmed(desk, league):
    desk.tab("Players")
    desk.click("Add players")
    desk.fill_in({"Or paste here": "Ada\n<img src=x onerror=alert(1)>\nada"})
    expect(desk.dialog).to_contain_text("2 players to add.")
    assert league.all("players") == []
    desk.answer("Add")
    expect(desk.main.locator(".item .title")).to_have_text(["<img src=x onerror=alert(1)>", "Ada"])


def test_a_sheet_shows_its_bad_rows_and_offers_the_way_past_them(desk, league):
    league.teams("Aces", "Kings")
    desk.tab("Results")
    desk.click("Spreadsheets")
    desk.click("Import final results", desk.dialog)

    def upload(last_score):
        rows = "Date,Home,Away,Home score,Away score\n03/04/2026,Aces,Kings,510,300\n"
        rows += f"05/04/2026,Aces,Queens,{last_score},505"
        sheet = {"name": f"{last_score}.csv", "mimeType": "text/csv", "buffer": rows.encode()}
        control(desk.dialog, "Choose a CSV").set_input_files(sheet)

    upload("lots")
    desk.fill_in({"Dates are written": ["Day first: 03/04 is 3 April"]})
    expect(desk.dialog.get_by_role("group", name="Errors")).to_contain_text("Row 3, column D (Home score)")
    desk.click("Import", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_have_text("Nothing has been imported.")
    upload(200)
    expect(desk.dialog.get_by_role("group", name="Errors")).to_have_text(
        "Row 3, column C (Away): The league has no team 'Queens'."
    )
    desk.fill_in({"Add the names": True})
    expect(desk.dialog).to_contain_text("2 games to add.")
    desk.answer("Import")
    assert [game.played_at[:7] for game in league.all("games")] == ["2026-04", "2026-04"]

    desk.click("Spreadsheets")
    with desk.page.expect_download() as download:
        desk.click("Download final results", desk.dialog)
    assert "Queens" in download.value.path().read_text(encoding="utf-8")


def test_players_are_merged_renamed_retired_and_erased(desk, league):
    league.result({"Ada": 500, "Ben": 1, "Cy": 2})
    league.result({"Ada L": 500, "Ben": 1, "Cy": 2})
    desk.tab("Players")
    desk.menu("Ada", "Merge a duplicate into this one")
    desk.answer("Merge", {"The duplicate": ["Ada L"]})
    desk.menu("Ben", "Rename")
    desk.fill_in({"Name": "ada"})
    desk.click("Save", desk.dialog)
    expect(control(desk.dialog, "Name")).to_have_attribute("aria-invalid", "true")
    desk.answer("Save", {"Name": "Benny"})
    desk.menu("Benny", "Retire")
    expect(desk.row("Benny")).to_contain_text("Retired")
    desk.menu("Cy", "Erase their name")
    desk.answer("Erase")
    assert league.table("wins")[0] == ("Ada", 2)
    assert [(player.retired, player.erased) for player in league.all("players")] == [
        (False, False),
        (True, False),
        (False, True),
    ]


def test_teams_are_merged_changed_and_removed(desk, league):
    aces, misspelt, kings, _ = league.teams("Aces", "Acse", "Kings", "Spare")
    league.result({aces: 500, kings: 1})
    league.result({misspelt: 500, kings: 1})
    desk.tab("Teams")
    desk.menu("Aces", "Merge a duplicate into this one")
    desk.answer("Merge", {"The duplicate": ["Acse"]})
    desk.menu("Kings", "Rename, or change players")
    desk.answer("Save", {"Name": "Kings Up", "Player 1": "Ben", "Player 2": "Dee"})
    desk.menu("Spare", "Remove")
    desk.answer("Remove")
    expect(desk.row("Kings Up")).to_contain_text("Ben & Dee")
    assert league.table("wins", by="teams") == [("Aces", 2), ("Kings Up", 0)]


def test_a_season_has_divisions_that_narrow_its_standings(desk, league):
    league.teams("Aces", "Kings", "Queens")
    desk.tab("Seasons")
    desk.click("New season")
    desk.answer("Start season", {"Name": "Spring"})
    expect(desk.row("Spring")).to_contain_text("Current")
    desk.click("New division")
    desk.answer("Save", {"Name": "North", "Aces": True, "Queens": True})
    desk.menu("Spring", "Close it to new games")
    expect(desk.row("Spring")).to_contain_text("Closed")
    desk.tab("Standings")
    desk.main.get_by_label("Division").select_option("North")
    expect(desk.main.get_by_role("rowheader")).to_have_text(["Aces", "Queens"])
    assert league.all("divisions")[0].season_id == league.all("seasons")[0].id


def test_points_are_adjusted_and_the_adjustment_removed(desk, league):
    league.teams("Aces", "Kings")
    desk.tab("Standings")
    desk.click("Adjust points")
    desk.answer("Save", {"Who": ["Aces"], "Points": -2, "Reason": "Late"})
    assert league.table("points", by="teams") == [("Kings", 0), ("Aces", -2)]
    desk.click("Remove: Aces: \N{MINUS SIGN}2")
    desk.answer("Remove")
    assert league.all("adjustments") == []


def test_settings_are_changed_and_the_history_tells_of_it(desk, league, api):
    desk.tab("Settings")
    desk.click("Change: Order of the standings")
    desk.click("Move up: Head-to-head", desk.dialog)
    desk.click("Remove: Points scored", desk.dialog)
    desk.fill_in({"Another rule": ["Fewest forfeits"]})
    desk.click("Add", desk.dialog)
    desk.answer("Save")
    desk.click("Change: Table points")
    desk.answer("Save", {"Points for each place": "2, 1"})
    desk.click("Change: Who can see it")
    desk.answer("Make it public")
    desk.click("Change: Name")
    desk.answer("Save", {"Name": "Saturday night"})
    stored = api.holding(None).get(league.path)
    assert stored.tie_breaks == ["points", "head_to_head", "win_rate", "point_difference", "fewest_forfeits"]
    assert stored.place_points == [2, 1]

    desk.tab("History")
    expect(desk.row("settings were changed")).to_contain_text("Name: Friday night → Saturday night")
    expect(desk.row("settings were changed")).to_contain_text("Olive")


def test_removing_a_league_takes_its_name(page, league, api):
    desk = Desk(page).open(f"{league.path}/settings")
    desk.click("Delete league")
    desk.fill_in({"Type its name": "Friday"})
    desk.click("Delete", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("not this league's name")
    desk.answer("Delete", {"Type its name": "Friday night"})
    expect(desk.main).to_contain_text("New league")
    api.get(league.path, expect=404)


def test_seasons_and_divisions_are_changed_and_removed(desk, league):
    league.add("seasons", name="Spring")
    league.add("seasons", name="Summer", current=False)
    league.add("divisions", name="North", team_ids=league.teams("Aces", "Kings"))
    desk.tab("Seasons")
    desk.menu("North", "Rename, or change members")
    desk.answer("Save", {"Name": "South", "Aces": False})
    expect(desk.row("South").locator(".muted")).to_have_text("Kings")
    desk.menu("South", "Remove")
    desk.answer("Remove")
    desk.menu("Summer", "Make it the current season")
    desk.menu("Summer", "Rename")
    desk.answer("Save", {"Name": "Autumn"})
    desk.menu("Spring", "Remove")
    desk.answer("Remove")
    assert [(season.name, season.current) for season in league.all("seasons")] == [("Autumn", True)]


def test_a_preset_is_ticked_only_while_it_holds_and_leaves_the_penalties(desk, league, api):
    renege = {"name": "Renege", "kind": "points", "amount": -50, "handed_over": False}
    api.patch(league.path, {"rules": {"penalties": [renege]}})
    desk.tab("Rules")
    desk.choose("Ten bags")
    desk.paste("Target score", 300)
    expect(desk.main.get_by_role("radio", checked=True)).to_have_count(0)
    desk.page.reload()
    expect(control(desk.main, "Target score")).to_have_value("300")
    desk.choose("Ten bags")
    desk.click("Save rules")
    expect(desk.main).not_to_contain_text("Not saved yet")
    rules = api.get(league.path).rules
    assert (rules.target_score, rules.bag_limit, rules.penalties) == (500, 10, [renege])


def test_the_season_picker_agrees_with_the_table_and_names_its_download(desk, league):
    aces, kings = league.teams("Aces", "Kings")
    league.add("seasons", name="Fall")
    league.result({aces: 500, kings: 1})
    league.add("seasons", name="Spring")
    league.result({aces: 1, kings: 500})
    desk.tab("Standings")
    picker, leader = desk.main.get_by_label("Season"), desk.main.get_by_role("rowheader").first
    for season, first in (("Fall", "Aces"), ("Spring", "Kings"), ("Fall", "Aces")):
        picker.select_option(label=season)
        expect(leader).to_contain_text(first)
    with desk.page.expect_download() as download:
        desk.click("Download")
    assert download.value.suggested_filename == "Friday night - Fall - standings.csv"
    desk.tab("Standings")
    expect(leader).to_contain_text("Kings")
    expect(picker.locator("option:checked")).to_have_text("Spring")


def test_a_first_season_offers_to_take_the_games_played_so_far(desk, league):
    aces, kings = league.teams("Aces", "Kings")
    league.result({aces: 500, kings: 1})
    desk.tab("Seasons")
    desk.click("New season")
    expect(control(desk.dialog, "Put the games played so far")).to_be_checked()
    desk.answer("Start season", {"Name": "Fall"})
    assert league.table("wins", by="teams", season_id=league.all("seasons")[0].id) == [("Aces", 1), ("Kings", 0)]
