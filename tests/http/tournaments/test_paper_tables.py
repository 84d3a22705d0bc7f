"""A match that is called to a table is being played, whether or not a phone has started a game."""

from datetime import UTC, datetime, timedelta

import pytest

from spades_api.tournament_engine import outcomes, tables
from spades_api.tournaments import calls
from tests.support.league import as_sent
from tests.support.tournament import at_tables


@pytest.fixture
def final_called(league):
    """A has beaten D in `opener`, B has beaten C, and the final is called to table 1."""
    event = league.tournament("ABCD", "single_elimination", tables=2)
    event.opener = event.win("A", "D")
    event.win("B", "C")
    return event


def seats(event, stage_round):
    return [[side.name for side in match.sides] for match in event.matches(stage_round=stage_round)]


def test_an_organizer_is_asked_before_a_called_match_gets_other_sides(api, final_called):
    event, final = final_called, final_called.match("A", "B")
    problem = event.correct(event.opener, "D", "A", expect=409)
    assert (problem.code, problem.matches, at_tables(event)) == ("would_void_matches", [final.id], ["A-B", None])
    event.correct(event.opener, "D", "A", void_dependents=True)
    assert at_tables(event) == ["D-B", None]


def test_a_table_fixes_its_own_typo_and_the_room_is_told_until_the_match_begins(api, final_called):
    event = final_called
    event.api = api.holding(api.post(f"{event.path}/scoring-links", {"tables": [1]})["items"][0].token)
    event.correct(event.opener, "D", "A")
    assert event.api.get(f"{event.path}/tables/1").reseated.was == ["A", "B"]
    event.api = api
    assert [word.table for word in api.get(f"{event.path}/tables").reseated] == [1]
    event.begin(event.match("D", "B"))
    assert api.get(f"{event.path}/tables").reseated == []


def test_a_scorekeeper_has_two_minutes_to_fix_a_typo(league, final_called, monkeypatch):
    monkeypatch.setattr(outcomes, "now", lambda: datetime.now(UTC) + timedelta(seconds=121))
    final_called.api = league.client("scorekeeper")
    assert final_called.correct(final_called.opener, "D", "A", expect=409).code == "would_void_matches"


@pytest.mark.parametrize("table_count", [None, 2])
def test_a_mixers_current_round_stands_when_someone_comes(league, table_count):
    event = league.tournament(8, {"format": "mixer", "stage_rounds": 3}, tables=table_count)
    before = event.matches(stage_round=1)
    event.enter("Late")
    assert event.matches(stage_round=1) == before
    assert event.matches(entry_id=event.ids["Late"])


@pytest.mark.parametrize("table_count", [None, 2])
def test_a_player_who_sat_out_takes_a_leavers_seat_and_no_other_table_changes(league, table_count):
    event = league.tournament(9, {"format": "mixer", "stage_rounds": 3}, tables=table_count)
    own, other = event.matches(stage_round=1)
    seated = {id_ for match in (own, other) for side in match.sides for id_ in side.entry_ids}
    (sitting_out,) = set(event.ids.values()) - seated
    leaver, partner = own.sides[0].entry_ids
    event.api.patch(f"/entries/{leaver}", {"status": "withdrawn"})
    mended, untouched = event.matches(stage_round=1)
    assert (mended.sides[0].entry_ids, mended.table, untouched) == ([sitting_out, partner], own.table, other)


def test_a_table_that_was_called_off_comes_back_with_its_leaver(league):
    event = league.tournament(8, {"format": "mixer", "stage_rounds": 2})
    before = seats(event, 1)
    event.change("E1", status="withdrawn")
    assert len(seats(event, 1)) == 1
    event.change("E1", status="active")
    assert (seats(event, 1), len(seats(event, 2))) == (before, 2)


def test_closing_plays_out_the_called_matches_and_reopening_brings_back_the_rest(api, league):
    event = league.tournament("ABCD", "round_robin", "single_elimination", tables=1)
    drawn = event.matches()
    assert (api.post(f"{event.stage}/close", {}).status, event.matches()) == ("running", drawn[:1])
    api.post(f"{event.stage}/reopen", {})
    assert event.matches() == drawn
    api.post(f"{event.stage}/close", {})
    event.play_by_seed()
    event.start(1)
    assert api.post(f"{event.stages[0]}/reopen", {}, expect=409).code == "already_started"


def test_with_no_tables_closing_plays_out_a_stage_round_that_has_a_result(api, league):
    event = league.tournament("ABCD", "round_robin")
    event.begin(event.matches()[0], {"winner": 0})
    api.post(f"{event.stage}/close", {})
    assert [(match.stage_round, match.status) for match in event.matches()] == [(1, "finished"), (1, "ready")]


def test_a_match_takes_a_busy_table_only_when_confirmed(api, league):
    event = league.tournament("ABCD", "single_elimination", tables=2)
    one, other = event.matches(stage_round=1)
    problem = api.patch(f"/matches/{one.id}", {"table": 2}, expect=409)
    assert (problem.code, problem.matches, at_tables(event)) == ("table_busy", [other.id], ["A-D", "B-C"])
    api.patch(f"/matches/{one.id}", {"table": 2}, void_dependents=True)
    assert at_tables(event) == ["B-C", "A-D"]


def test_fixing_a_called_entrys_table_moves_it_only_when_confirmed(api, league):
    event = league.tournament("ABCD", "single_elimination", tables=2)
    assert (event.change("A", fixed_table=2, expect=409).code, at_tables(event)) == ("table_busy", ["A-D", "B-C"])
    api.patch(f"/entries/{event.ids['A']}", {"fixed_table": 2}, void_dependents=True)
    assert at_tables(event) == ["B-C", "A-D"]


def test_a_match_is_played_out_at_a_table_that_is_taken_away(api, league):
    event = league.tournament("ABCD", "single_elimination", tables=2)
    api.patch(event.path, {"tables": 1})
    assert at_tables(event) == ["A-D", "B-C"]
    event.win("B", "C")
    assert at_tables(event) == ["A-D"]


@pytest.mark.parametrize("next_has_begun", [False, True])
def test_a_reopened_match_leaves_the_live_one_its_table_and_is_still_put_right_from_there(api, league, next_has_begun):
    event = league.tournament("ABC", "round_robin", tables=1, rules={"target_score": 70})
    link = api.holding(api.post(f"{event.path}/scoring-links", {})["items"][0].token)
    first = event.matches()[0]
    game = link.post(f"/games/{event.begin(first).id}/rounds", as_sent("7/7 6/6", number=1))
    live = link.get(f"{event.path}/tables/1").match
    if next_has_begun:
        event.begin(live)
    link.delete(f"/games/{game.id}/rounds/1", version=game.version)
    floor = api.get(f"{event.path}/tables")
    assert [match.id for match in event.matches(table=1)] == [live.id]
    assert (floor.tables[0].last_match.id, [match.id for match in floor.elsewhere]) == (first.id, [first.id])
    link.post(f"/games/{game.id}/rounds", as_sent("6/6 7/7", number=1))
    assert (event.matches()[0].winner, event.matches()[0].table) == (1, 1)


def test_up_next_is_the_order_in_which_matches_are_called(api, league):
    event = league.tournament(6, "round_robin", tables=2)
    floor = api.get(f"{event.path}/tables")
    called = [table.match.id for table in floor.tables]
    for match_id in called:
        event.begin(api.get(f"/matches/{match_id}"), {"winner": 0})
        called += [match.id for match in event.matches(status="ready") if match.table and match.id not in called]
    assert (len(called), called[2:]) == (15, [match.id for match in floor.up_next])


def test_fixtures_are_called_by_date_and_not_before_their_day_where_the_league_is(api, app, league, monkeypatch):
    def set_clock(moment):
        for module in (tables, calls):
            monkeypatch.setattr(module, "now", lambda: datetime.fromisoformat(moment))

    set_clock("2027-03-05T03:00Z")
    api.patch(league.path, {"time_zone": "America/Chicago"})
    event = league.tournament("ABCD", "fixtures", tables=2)
    dates = {"AB": "2027-03-12T19:00-06:00", "CD": "2027-03-05T19:00-06:00"}
    given = [{"entry_ids": [event.ids[name] for name in pair], "scheduled_at": at} for pair, at in dates.items()]
    later, sooner = api.post(f"{event.stage}/matches", {"matches": given})["items"]
    assert (at_tables(event), api.get(f"{event.path}/tables").up_next) == ([None, None], [sooner, later])
    set_clock("2027-03-05T06:00Z")
    calls.call_due_matches(app.extensions["spades"].database)
    assert at_tables(event) == ["C-D", None]
    set_clock("2027-03-12T03:00Z")
    api.patch(league.path, {"time_zone": "UTC"})
    assert at_tables(event) == ["C-D", None]
    api.patch(league.path, {"time_zone": "Etc/GMT+2"})
    assert at_tables(event) == ["C-D", "A-B"]
    called = api.get(f"{league.path}/changes", kind="match.called")["items"]
    assert [change.subject_id for change in called] == [sooner.id, later.id]
