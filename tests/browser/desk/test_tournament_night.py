"""Running the room."""

import re

import pytest
from playwright.sync_api import expect


def play_round(api, game, number=1):
    return api.post(f"/games/{game.id}/rounds", {"number": number, "bids": [6, 5], "tricks": [9, 4]})


def test_the_tables_follow_the_phones_and_time_is_called_on_all(desk, league, api):
    night = league.tournament(4, {"format": "swiss", "time_limit_minutes": 30}, tables=3)
    desk.open(night.path)
    expect(desk.table(1)).to_contain_text("Called")
    expect(desk.table(3)).to_contain_text("Free")
    game = play_round(api, night.begin(night.matches(table=1)[0]))
    expect(desk.table(1)).to_contain_text(re.compile(r"63.*Deal 2 · \d\d:\d\d left"), timeout=5000)
    desk.click("Call time")
    desk.answer("Call time")
    expect(desk.table(1)).to_contain_text("Time called")
    assert api.get(f"/games/{game.id}").last_round == 2


def test_a_paper_result_finishes_a_game_begun_on_a_phone(desk, league, api):
    night = league.tournament(2, "single_elimination", tables=1)
    play_round(api, night.begin(night.match("E1")))
    desk.open(night.path).result({"E1": 410, "E2": 505})
    expect(desk.main.get_by_role("region", name="Result")).to_contain_text("E2")


def test_a_best_of_three_takes_a_result_for_each_game(desk, league):
    night = league.tournament(2, {"format": "single_elimination", "best_of": 3}, tables=1)
    desk.open(night.path).result({"E1": 500, "E2": 100})
    expect(desk.table(1)).to_contain_text("Between games")
    desk.result({"E1": 500, "E2": 200})
    assert night.places() == {"E1": 1, "E2": 2}


def test_a_series_shows_its_score_and_a_free_table_who_won(desk, league):
    night = league.tournament(2, {"format": "single_elimination", "total_points_games": 2}, tables=1)
    desk.open(night.path).result({"E1": 500, "E2": 100})
    expect(desk.table(1)).to_contain_text("Total so far: 500 to 100")
    desk.result({"E1": 50, "E2": 510})
    expect(desk.main.get_by_role("list").filter(has_text="E2").first).to_have_text("1E22E1")
    desk.tab("Tables")
    expect(desk.table(1)).to_contain_text("Last: E2 beat E1")


def test_a_forfeit_is_shown_beside_its_score(desk, league):
    night = league.tournament(2, "single_elimination")
    desk.open(f"{night.path}/matches").click("Enter result: E1 v E2")
    desk.answer("Save result", {"E1": 310, "E2": 120, "Forfeit: E1": True})
    expect(desk.main.locator(".match .side")).to_have_text(["E1forfeit · 310", "E2 (won)120"])


@pytest.mark.parametrize(
    ("format_", "words"),
    [("swiss", "counts as a win"), ("round_robin", "Sitting out"), ("single_elimination", "goes straight on")],
)
def test_whoever_has_no_match_is_named(desk, league, format_, words):
    night = league.tournament(3, format_, tables=1)
    (idle,) = {"E1", "E2", "E3"} - {side.name for side in night.matches(table=1)[0].sides}
    expect(desk.open(night.path).row(words)).to_contain_text(idle)
    desk.tab("Matches")
    expect(desk.main.locator(".round").first).to_contain_text(words)


def test_a_solo_table_takes_four_scores(desk, league):
    night = league.tournament(4, "single_elimination", mode="solo")
    names = [side.name for side in night.matches()[0].sides]
    desk.open(night.path).result(dict(zip(names, (100, 500, 300, 200), strict=True)))
    assert [night.places()[name] for name in names] == [4, 1, 2, 3]


def test_a_mixer_seats_pairs_of_lone_players(desk, league):
    night = league.tournament(5, {"format": "mixer", "stage_rounds": 2}, tables=1)
    winners, losers = (side.name for side in night.matches(table=1)[0].sides)
    desk.open(night.path).result({winners: 500, losers: 200})
    expect(desk.table(1)).to_contain_text("Round 2")
    assert {name for name, wins in night.table("wins") if wins} == set(winners.split(" & "))


def test_a_playoff_added_to_a_mixer_forms_teams(desk, league, api):
    night = league.tournament(8, {"format": "mixer", "stage_rounds": 1})
    night.play_by_seed()
    desk.open(f"{night.path}/setup").click("Add a stage")
    desk.page.get_by_label("How teams are formed").select_option("by_lot")
    desk.answer("Save")
    desk.click("Start Single elimination")
    desk.answer("Start")
    desk.tab("Entries")
    expect(desk.main).to_contain_text("In Team 4")
    assert api.get(night.path).stages[1].form_teams == "by_lot"


def test_swiss_takes_a_forfeit_a_withdrawal_a_return_and_a_late_entry(desk, league):
    night = league.tournament(4, {"format": "swiss", "stage_rounds": 3}, tables=2)
    first, second = ([side.name for side in match.sides] for match in night.matches())
    desk.open(night.path)
    desk.menu(" v ".join(first), "Record a forfeit")
    desk.answer("Save result", {f"Forfeit: {first[1]}": True})
    desk.menu(" v ".join(second), f"Withdraw {second[0]}")
    desk.answer("Take out")
    expect(desk.main).to_contain_text("Round 1 of 3 is complete")
    assert {name for name, wins in night.table("wins") if wins} == {first[0], second[1]}

    desk.tab("Entries")
    desk.menu(second[0], "Bring back")
    desk.answer("Bring back")
    # Its round has not gone by, so the walkover is undone and the match is played after all.
    night.win(*second)
    desk.click("Add late entries")
    desk.answer("Add", {"Or paste here": "Latecomers\nStragglers"})
    desk.click("Pair round 2")
    expect(desk.main).to_contain_text("Waiting for a table")
    assert len(night.pairs(stage_round=2, status="ready")) == 3
    desk.tab("Matches")
    desk.click("Undo the pairings")
    desk.answer("Undo")
    assert night.matches(stage_round=2) == []


def test_a_tie_at_the_cut_is_settled_on_the_way_to_the_playoff(desk, league):
    night = league.tournament(3, {"format": "round_robin", "advance": 2}, "single_elimination")
    for winner, loser in (("E1", "E2"), ("E2", "E3"), ("E3", "E1")):
        night.win(winner, loser)
    desk.open(night.path).click("Start Single elimination")
    desk.click("Start", desk.dialog)
    desk.click("Move up: E3", desk.dialog)
    desk.answer("Use this order")
    expect(desk.main.get_by_role("button", name="Enter result: E1 v E3")).to_be_visible()
    expect(desk.page.get_by_role("dialog")).to_have_count(0)


def test_a_stage_adjustment_moves_its_table(desk, league):
    night = league.tournament(3, "round_robin")
    desk.open(f"{night.path}/standings").click("Adjust points")
    desk.answer("Save", {"Who": ["E3"], "Points": 2, "Reason": "Hosted"})
    assert night.table("points")[0] == ("E3", 2)


def test_declining_to_void_changes_nothing(desk, league):
    night = league.tournament(4, "single_elimination")
    night.play_by_seed()
    desk.open(f"{night.path}/matches").click("Correct: E1 v E4")
    desk.fill_in({"E4": 600})
    desk.click("Save result", desk.dialog)
    expect(desk.dialog.get_by_role("listitem")).to_have_text("E1 v E2Final · Finished")
    desk.answer("Leave as it is")
    expect(desk.dialog.get_by_role("alert")).to_have_text("Nothing was changed.")
    assert night.places() == {"E1": 1, "E2": 2, "E3": 3, "E4": 3}


def test_scores_are_not_given_to_sides_that_changed_while_they_were_typed(desk, league):
    night = league.tournament(4, "single_elimination")
    semi_final = night.win("E1", "E4")
    night.win("E2", "E3")
    desk.open(night.path).click("Enter result: E1 v E2")
    desk.fill_in({"E1": 500, "E2": 100})
    night.correct(semi_final, "E4", "E1")
    desk.click("Save result", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("other sides now")
    assert night.status == "running"


def test_sides_are_swapped_a_match_is_moved_and_a_stand_in_named(desk, league):
    night = league.tournament(4, "single_elimination", tables=3)
    desk.open(night.path).menu("E1 v E4", "Swap a side with another")
    desk.answer("Swap", {"Swap": ["E4"], "With": ["E3"]})
    desk.menu("E1 v E3", "Change its table or time")
    desk.answer("Save", {"Table": 3})
    expect(desk.table(3)).to_contain_text("E1")
    desk.tab("Entries")
    desk.menu("E1", "Name a stand-in")
    desk.answer("Save", {"Player 1": "Ada", "Player 2": "Ben"})
    assert night.begin(night.match("E1", "E3")).sides[0].player_names == ["Ada", "Ben"]


def test_open_play_offers_only_free_entries_until_it_is_ended(desk, league):
    night = league.tournament(3, "open_play")
    desk.open(night.path).click("Start a match")
    desk.answer("Add match", {"Team 1": ["E2"], "Team 2": ["E3"]})
    expect(desk.main).to_contain_text("Ready to play")
    desk.click("Start a match")
    expect(desk.dialog.get_by_label("Team 1").get_by_role("option")).to_have_text(["Choose…", "E1"])
    desk.answer("Cancel")
    desk.result({"E2": 200, "E3": 500})
    desk.click("End the stage")
    desk.answer("End the stage")
    expect(desk.main.get_by_role("region", name="Result")).to_have_text("ChampionE3")


def test_fixtures_are_imported_added_and_removed(desk, league):
    night = league.tournament(3, "fixtures")
    desk.open(f"{night.path}/matches").click("Import fixtures")
    desk.answer("Import", {"Or paste here": "Week,Date,Home,Away\n1,2027-02-05,E1,E2\n2,2027-02-12,E1,E3"})
    expect(desk.main).to_contain_text("Round 2")
    desk.click("Add a match")
    desk.answer("Add match", {"Team 1": ["E2"], "Team 2": ["E3"], "Round or week": 3})
    desk.menu("E1 v E2", "Remove this match")
    desk.answer("Remove")
    assert [(match.stage_round, bool(match.scheduled_at)) for match in night.matches()] == [(2, True), (3, False)]


def test_the_history_of_a_whole_night_is_in_words(desk, league):
    night = league.tournament(["Aces", "Kings"], "single_elimination", tables=1)
    night.change("Kings", status="withdrawn")
    desk.tab("History")
    expect(desk.row("The entry Kings was changed.")).to_contain_text("Status: active → withdrawn")
    expect(desk.row("The stage Single elimination was started.")).to_contain_text("Entries: Aces, Kings")
    expect(desk.main).not_to_contain_text(re.compile(r"undefined|NaN|\[object|_"))


def test_one_table_has_its_own_link_card_time_call_and_last_result(desk, league, api):
    night = league.tournament(4, "single_elimination", tables=1)
    night.win("E1", "E4")
    game = play_round(api, night.begin(night.match("E2", "E3")))
    desk.open(night.path).menu("E2 v E3", "Get a scoring link")
    token = desk.dialog.get_by_role("textbox").input_value().split("token=")[1]
    assert api.holding(token).get("/me").match_id == game.match_id
    desk.answer("Close")
    with desk.page.context.expect_page() as opened:
        desk.menu("E2 v E3", "Print this table's card again")
    expect(opened.value.locator("article.table-card")).to_have_count(1)
    opened.value.close()
    desk.menu("E2 v E3", "Correct its last result: E1 v E4")
    desk.answer("Save result", {"E4": 600})
    desk.menu("E2 v E3", "Call time")
    desk.answer("Call time", {"Now": True})
    assert night.pairs(status="ready") == ["E2-E4"]


def test_one_game_of_a_longer_match_is_corrected(desk, league):
    night = league.tournament(2, {"format": "single_elimination", "total_points_games": 2})
    for _ in range(2):
        night.win("E1", "E2")
    desk.open(f"{night.path}/matches").click("Correct: E1 v E2")
    desk.click("Game 2", desk.dialog)
    desk.answer("Save result", {"E2": 900})
    assert night.places() == {"E2": 1, "E1": 2}


def test_a_stage_ended_level_has_its_tie_settled_and_unsettled(desk, league):
    night = league.tournament(2, "round_robin")
    desk.open(f"{night.path}/setup").menu("Round robin", "End it early")
    desk.answer("End the stage")
    desk.click("Settle the tie")
    desk.click("Move down: E1", desk.dialog)
    desk.answer("Use this order")
    expect(desk.main.get_by_role("region", name="Result")).to_have_text("ChampionE2")
    desk.tab("Standings")
    desk.click("Undo settled ties")
    desk.answer("Undo")
    assert night.places() == {"E1": 1, "E2": 1}


def test_partners_full_names_fit_on_a_phone(desk, league):
    names = [f"{first} Featherstonehaugh-Oyelaran" for first in ("Maximiliana", "Bartholomew", "Alexandria", "Leopold")]
    night = league.tournament(names, "mixer", tables=1)
    desk.page.set_viewport_size({"width": 360, "height": 740})
    for tab in ("", "/matches"):
        name = desk.open(night.path + tab).main.locator(".side > span").first
        assert name.evaluate("node => node.scrollWidth <= node.clientWidth && node.getBoundingClientRect().right < 360")
