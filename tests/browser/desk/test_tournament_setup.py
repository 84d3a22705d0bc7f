"""Setting a tournament up, and getting its entries in."""

from playwright.sync_api import expect

from tests.browser.desk.driving import control


def created(desk, league):
    desk.click("Create tournament")
    expect(desk.main.get_by_role("navigation", name="Tournament")).to_be_visible()
    return league.all("tournaments")[0]


def test_advice_and_tables_follow_the_field(desk):
    desk.click("New tournament")
    desk.paste("Teams", "A\nB\nC\nD\nE\nF")
    expect(desk.main).to_contain_text("Everyone plays everyone: 15 matches in 5 rounds, 5 games each.")
    expect(control(desk.main, "Tables")).to_have_value("3")
    desk.choose("Solo")
    desk.paste("How many do you expect?", 5)
    expect(desk.main).to_contain_text("Five players can't be seated at tables of 3 and 4.")


def test_groups_lead_to_a_playoff_with_a_final_of_its_own(desk, league):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.choose("Round robin")
    desk.paste("Groups", 4)
    desk.click("Add a playoff, or another stage")
    expect(desk.main).to_contain_text("Format, with what it means for 8 entries")
    desk.choose("Play for third place")
    desk.main.get_by_text("Match length, clock").last.click()
    final = desk.main.get_by_role("group", name="In the final")
    control(final, "A match is").select_option(label="Best of 3")
    desk.click("Use other rules", final)
    desk.answer("Use these rules", {"Target score": 300})
    expect(final).to_contain_text("Differs in: Target score.")
    groups, playoff = created(desk, league).stages
    assert (groups.format, groups.groups, groups.advance) == ("round_robin", 4, 2)
    assert (playoff.third_place, playoff.final.best_of, playoff.final.rules) == (True, 3, {"target_score": 300})


def test_a_refused_list_is_kept_to_be_put_right(desk, league, api):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.paste("Teams", f"Aces\n{'x' * 101}")
    tournament = created(desk, league)
    expect(desk.dialog.get_by_role("group", name="Errors")).to_contain_text("Row 2")
    desk.answer("Add", {"Or paste here": "Aces\nKings"})
    assert [entry.name for entry in api.all(f"/tournaments/{tournament.id}/entries")] == ["Aces", "Kings"]


def entered(desk, league, api):
    expect(desk.main.get_by_role("navigation", name="Tournament")).to_be_visible()
    return [entry.name for entry in api.all(f"/tournaments/{league.all('tournaments')[0].id}/entries")]


def test_two_mikes_are_previewed_and_asked_about(desk, league, api):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.choose("Solo")
    desk.paste("Players", "Mike\nAda\nmike\nAda")
    preview = desk.main.get_by_role("list", name="Who will be entered").locator(".name")
    expect(preview).to_have_text(["Mike", "Ada", "mike 2", "Ada 2"])
    desk.click("Create tournament")
    desk.answer("Enter these", {"Enter another Ada": False})
    assert entered(desk, league, api) == ["Mike", "Ada", "mike 2"]


def test_a_first_team_called_winners_is_not_taken_for_a_heading(desk, league, api):
    names = ["Winners", "Smith, Jones", "Total"]
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.paste("Teams", "\n".join(names))
    expect(desk.main.get_by_role("list", name="Who will be entered").locator(".name")).to_have_text(names)
    desk.click("Create tournament")
    desk.answer("Enter these")
    assert entered(desk, league, api) == names


def test_a_pasted_sheet_is_previewed_before_anyone_is_entered(desk, league, api):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.paste("Teams", "Team\tPlayer 1\tPlayer 2\nAces\tAda\tBen")
    desk.click("Create tournament")
    expect(desk.dialog.get_by_role("listitem")).to_contain_text(["Aces"])
    assert league.all("teams") == []
    desk.answer("Add")
    assert entered(desk, league, api) == ["Aces"]


def test_a_tournament_being_typed_survives_a_reload_until_it_is_created(desk, league, api):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    desk.paste("Teams", "1. A\n2. B\n3. C\n4. D")
    desk.choose("Swiss")
    desk.paste("Rounds", 2)
    desk.paste("Tables", 7)
    desk.page.reload()
    cup = created(desk, league)
    assert (cup.name, cup.tables, cup.stages[0].format, cup.stages[0].stage_rounds) == ("Cup", 7, "swiss", 2)
    assert entered(desk, league, api) == ["A", "B", "C", "D"]
    desk.open(f"{league.path}/new-tournament")
    expect(control(desk.main, "Tournament name")).to_have_value("")


def test_a_double_tap_checks_in(desk, league, api):
    night = league.tournament(["Aces", "Kings", "Queens"], "swiss", start=False, check_in=True)
    desk.open(night.path).click("Check in: Aces")
    expect(desk.main).to_contain_text("1 of 3 entries checked in")
    desk.main.get_by_role("button", name="Check in: Kings").dblclick(delay=100)
    desk.click("Check in: Queens")
    expect(desk.main).to_contain_text("3 of 3 entries checked in")
    assert [entry.checked_in for entry in api.all(f"{night.path}/entries")] == [True, True, True]


def test_a_form_sent_twice_on_a_slow_connection_makes_one_tournament(desk, league):
    desk.click("New tournament")
    desk.paste("Tournament name", "Cup")
    held = []
    desk.page.route("**/v1/tournaments/*", lambda route: held.append(route), times=1)
    with desk.page.expect_request("**/v1/tournaments/*"):
        desk.click("Create tournament")
    desk.click("Create tournament")
    held[0].continue_()
    expect(desk.main).to_contain_text("Add the entries")
    assert len(league.all("tournaments")) == 1


def test_editing_a_stage_keeps_what_was_not_touched(desk, league, api):
    terms = {"by_stage_round": [{"stage_round": 2, "best_of": 9}], "rules": {"nil_bonus": None}, "advance": 2}
    night = league.tournament(6, {"format": "swiss", **terms}, "double_elimination", start=False)
    before = api.get(night.stage)
    desk.open(f"{night.path}/setup")
    desk.menu("Swiss", "Change its format or options")
    desk.answer("Save", {"Rounds": 4})
    after = api.get(night.stage)
    assert after == before | {"stage_rounds": 4, "version": after.version}
    desk.menu("Double elimination", "Remove this stage")
    desk.answer("Remove")
    expect(desk.main.get_by_role("button", name="More: Double elimination")).to_have_count(0)
    desk.click("Change: Tables")
    desk.answer("Save", {"Tables": 3})
    changed = api.get(night.path)
    assert (changed.tables, [stage.stage_rounds for stage in changed.stages]) == (3, [4])


def test_those_who_have_not_checked_in_are_named_and_left_out(desk, league):
    night = league.tournament(["Aces", "Kings", "Queens"], "swiss", start=False, check_in=True)
    desk.open(night.path)
    desk.click("Check in everyone")
    desk.click("✓ Here: Kings")
    expect(desk.main).to_contain_text("2 of 3 entries checked in")
    desk.click("Start tournament")
    expect(desk.dialog).to_contain_text("1 entry not checked in will be withdrawn: Kings.")
    desk.answer("Start")
    assert night.pairs() == ["Aces-Queens"]


def test_lone_players_are_drawn_into_teams(desk, league):
    night = league.tournament(["Aces"], "round_robin", start=False)
    desk.open(night.path)
    desk.click("Other ways")
    desk.click("Add players who have no partner", desk.dialog)
    desk.answer("Add", {"Players": "Ada\nBen\nCy\nDee"})
    desk.click("Draw teams")
    desk.answer("Draw")
    expect(desk.main).to_contain_text("3 entries for Round robin")
    assert [len(team.player_ids) for team in league.all("teams")] == [0, 2, 2]


def test_entries_come_from_the_standings_and_the_league_and_can_be_reseeded(desk, league, api):
    aces, kings, _, _ = league.teams("Aces", "Kings", "Queens", "Jacks")
    league.result({aces: 100, kings: 500})
    night = league.tournament([], "single_elimination", start=False, tables=2)
    desk.open(night.path)
    desk.click("Other ways")
    desk.click("Take the top of the standings", desk.dialog)
    desk.answer("Add", {"How many": 1})
    expect(desk.row("Kings")).to_be_visible()
    desk.click("Other ways")
    desk.click("Pick from the league", desk.dialog)
    desk.answer("Add", {"All of them": True})
    desk.menu("Jacks", "Remove from the list")
    desk.answer("Remove")
    desk.menu("Queens", "Change its seed")
    desk.answer("Save", {"Seed": 1})
    desk.menu("Aces", "Keep it at one table")
    desk.answer("Save", {"Table": 2})
    entries = api.all(f"{night.path}/entries")
    assert [(entry.name, entry.fixed_table) for entry in entries] == [("Queens", None), ("Kings", None), ("Aces", 2)]


def test_a_start_is_undone_and_the_tournament_removed(desk, league):
    night = league.tournament(4, "single_elimination")
    desk.open(f"{night.path}/setup")
    desk.menu("Single elimination", "Undo its start")
    desk.answer("Undo the start")
    assert night.status == "registering"
    desk.click("Remove tournament")
    desk.answer("Remove")
    expect(desk.main).to_contain_text("No tournaments yet")


def test_everything_can_be_changed_before_the_start(desk, league, api):
    night = league.tournament(4, "single_elimination", start=False)
    desk.open(f"{night.path}/setup").click("Change format")
    desk.choose("Swiss", desk.dialog)
    desk.dialog.get_by_text("Match length, clock").click()
    desk.click("Make one round different", desk.dialog)
    desk.paste("Minutes a game", 20, desk.dialog.get_by_role("group", name="In one round"))
    desk.click("Change the tie-breaks", desk.dialog)
    desk.fill_in({"Another rule": ["Opponents' points (Buchholz)"]})
    desk.click("Add", desk.dialog)
    desk.answer("Save")
    desk.answer("Save", {"Which round": 1, "Name of the stage": "Heats"})
    expect(desk.main).to_contain_text("4 entries for Heats")
    desk.click("Add a stage")
    desk.answer("Save")
    desk.click("Change the rules")
    desk.answer("Use these rules", {"Ten bags": True})
    expect(desk.main).to_contain_text("10 bags")
    for setting in ("Check-in", "Counts in the league"):
        desk.click(f"Change: {setting}")
        desk.answer("Yes")
    desk.click("Change: Name")
    desk.answer("Save", {"Name": "Cup"})

    changed = api.get(night.path)
    heats, playoff = changed.stages
    assert (changed.name, changed.check_in, changed.ranked, changed.rules.bag_limit) == ("Cup", True, False, 10)
    assert (heats.format, heats.tie_breaks[-1], playoff.format) == ("swiss", "buchholz", "single_elimination")
    assert [(terms.stage_round, terms.time_limit_minutes) for terms in heats.by_stage_round] == [(1, 20)]


def test_a_format_that_does_not_suit_the_field_says_why_in_the_desks_words(desk):
    desk.tab("Tournaments")
    desk.click("New tournament")
    desk.paste("How many do you expect?", 1)
    expect(desk.main).to_contain_text("A stage of round robin needs at least 2 entries, but this one would have 1.")
