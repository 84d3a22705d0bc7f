"""Two organizers save the same thing in a league: both changes hold, or the second is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.desk.driving import control


def test_both_organizers_rules_hold_and_a_clash_is_told(desk, league, api):
    desk.tab("Rules")
    desk.paste("Target score", 300)
    api.patch(league.path, {"rules": {"nil_bonus": 75}})
    desk.click("Save rules")
    expect(desk.main).not_to_contain_text("Not saved yet")
    rules = api.get(league.path).rules
    assert (rules.target_score, rules.nil_bonus) == (300, 75)

    desk.paste("Target score", 250)
    api.patch(league.path, {"rules": {"target_score": 400}})
    desk.click("Save rules")
    expect(desk.main.get_by_role("alert")).to_contain_text("changed “Target score” to 400")
    assert api.get(league.path).rules.target_score == 400
    desk.click("Save rules")
    expect(desk.main).not_to_contain_text("Not saved yet")
    assert api.get(league.path).rules.target_score == 250


def test_both_organizers_changes_to_a_team_hold(desk, league, api):
    (aces,) = league.teams("Aces")
    desk.tab("Teams")
    desk.menu("Aces", "Rename, or change players")
    desk.fill_in({"Name": "Aces High"})
    api.patch(f"/teams/{aces}", {"player_names": ["Ada", "Cy"], "code": "ACE"})
    desk.answer("Save")
    team = api.get(f"/teams/{aces}")
    assert (team.name, team.code, len(team.player_ids)) == ("Aces High", "ACE", 2)


def test_both_organizers_changes_to_a_division_hold(desk, league, api):
    aces, _ = league.teams("Aces", "Kings")
    north = league.add("divisions", name="North")
    desk.tab("Seasons")
    desk.menu("North", "Rename, or change members")
    desk.fill_in({"Name": "South"})
    api.patch(f"/divisions/{north.id}", {"team_ids": [aces]})
    desk.answer("Save")
    assert [(one.name, one.team_ids) for one in league.all("divisions")] == [("South", [aces])]


@pytest.mark.parametrize(
    ("tab", "kind", "choice"),
    [
        ("Players", "players", "Rename"),
        ("Teams", "teams", "Rename, or change players"),
        ("Seasons", "seasons", "Rename"),
        ("Seasons", "divisions", "Rename, or change members"),
        ("Settings", None, None),
    ],
)
def test_the_second_to_rename_is_told(desk, league, api, tab, kind, choice):
    path = f"/{kind}/{league.add(kind, name='First').id}" if kind else league.path
    desk.tab(tab)
    if kind:
        desk.menu("First", choice)
    else:
        desk.click("Change: Name")
    control(desk.dialog, "Name").fill("Mine")
    api.patch(path, {"name": "Theirs"})
    desk.click("Save", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("changed “Name” to Theirs")
    assert api.get(path).name == "Theirs"
    desk.answer("Save")
    assert api.get(path).name == "Mine"
