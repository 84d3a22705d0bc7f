"""One countdown for the room."""

from datetime import UTC, datetime, timedelta

import pytest

from spades_api.tournaments import clocks

SEVEN = datetime(2030, 3, 1, 19, tzinfo=UTC)


@pytest.fixture
def night(league, api, monkeypatch):
    """`press` sends a change to the clock, so many minutes after seven."""
    event = league.tournament("ABCD", {"format": "swiss", "stage_rounds": 2, "time_limit_minutes": 30}, tables=2)

    def press(minute, body, **options):
        monkeypatch.setattr(clocks, "now", lambda: SEVEN + timedelta(minutes=minute))
        return api.post(f"{event.stage}/clock", body, **options)

    event.press = press
    return event


def test_it_starts_from_the_time_limit_pauses_and_takes_extra_time(night):
    assert night.press(0, {}).ends_at == "2030-03-01T19:30:00Z"
    paused = night.press(10, {"action": "pause"})
    assert (paused.status, paused.ends_at, paused.paused_seconds_left) == ("paused", None, 1200)
    assert night.press(12, {"extra_minutes": 5}).paused_seconds_left == 1500
    assert night.press(20, {"action": "resume"}).ends_at == "2030-03-01T19:45:00Z"
    assert night.press(21, {"extra_minutes": 0}).ends_at == "2030-03-01T19:40:00Z"
    assert night.press(50, {"extra_minutes": 2}).ends_at == "2030-03-01T19:52:00Z"
    assert night.press(51, {"action": "stop"}).status == "stopped"


def test_each_action_counts_once(night):
    actions = [{"minutes": 40}, {"extra_minutes": 5}, {"action": "pause"}, {"action": "resume"}, {"action": "stop"}]
    for minute, body in enumerate(actions):
        assert night.press(minute, body) == night.press(minute + 0.2, body)


def test_a_second_organizer_undoes_nothing_unawares(night):
    seen = night.press(0, {"minutes": 40})
    night.press(1, {"extra_minutes": 10})
    night.press(2, {"extra_minutes": 5}, version=seen.version, expect=412)
    assert night.press(3, {"minutes": 40}, expect=409).code == "clock_running"
    assert night.press(50, {"minutes": 20}).ends_at == "2030-03-01T20:10:00Z"


@pytest.mark.parametrize(
    "body",
    [{"minutes": 0}, {"action": "extend"}, {"action": "pause", "minutes": 5}, {"minutes": 5, "extra_minutes": 5}],
)
def test_a_muddled_request_changes_nothing(night, api, body):
    night.press(0, body, expect=422)
    assert api.get(f"{night.stage}/clock").status == "stopped"


def test_it_needs_a_start_and_a_length(night, league, api):
    assert night.press(0, {"action": "pause"}, expect=409).code == "clock_stopped"
    untimed = league.tournament("WX", "single_elimination").matches()[0]
    assert api.post(f"/stages/{untimed.stage_id}/clock", {}, expect=422).code == "minutes_needed"


def test_every_game_shows_the_room_s_clock_until_it_is_stopped(night, api):
    one, other = night.matches()
    early = night.begin(one)
    night.press(0, {"minutes": 40})
    late = night.begin(other)

    def shown():
        read = [api.get(f"/games/{game.id}") for game in (early, late)]
        return [(game.clock_ends_at, game.clock_paused_seconds_left) for game in read]

    assert shown() == [("2030-03-01T19:40:00Z", None)] * 2
    assert api.get(f"{night.path}/tables/1").clock.ends_at == "2030-03-01T19:40:00Z"
    night.press(39, {"action": "pause"})
    assert shown() == [(None, 60)] * 2
    night.press(40, {"action": "stop"})
    assert shown()[0] == (early.clock_ends_at, None)
    # The table was not interrupted: the version that it holds is still good.
    api.put(f"/games/{early.id}/result", {"winner": 0}, version=early.version)


def test_a_reopened_game_catches_up_with_the_clock(night, api):
    night.press(0, {"minutes": 40})
    game = night.begin(night.matches()[0], {"winner": 0})
    night.press(1, {"extra_minutes": 5})
    api.delete(f"/games/{game.id}/result", version=game.version)
    assert api.get(f"/games/{game.id}").clock_ends_at == "2030-03-01T19:45:00Z"


def test_a_clock_that_ran_out_goes_with_its_stage_round(night, api):
    night.press(0, {})
    night.press(31, {"action": "pause"})
    night.play_by_seed()
    night.pair(2)
    assert api.get(f"{night.path}/tables").clock is None


def test_undoing_the_start_stops_it(night, api):
    night.press(0, {})
    api.post(f"{night.stage}/reset", {})
    night.start()
    assert api.get(f"{night.stage}/clock").status == "stopped"


def test_a_match_says_when_it_was_called(league):
    before = datetime.now(UTC)
    called, waiting, _ = league.tournament("ABCD", "single_elimination", tables=1).matches()
    assert datetime.fromisoformat(called.called_at) >= before and waiting.called_at is None


def test_reopening_a_stage_brings_back_no_clock_and_leaves_the_rooms_on(league, api):
    event = league.tournament(4, {"format": "round_robin", "advance": 2}, "single_elimination", tables=2)
    first, second = (f"{stage}/clock" for stage in event.stages)
    api.post(first, {"minutes": 90})
    game = event.win("E3", "E4")
    event.play_by_seed()
    event.start(1)
    clock, final = api.post(second, {"minutes": 40}), event.begin(event.match("E1", "E2"))
    api.delete(f"/games/{game.id}/result", version=game.version)
    assert api.get(first).status == "stopped"
    assert api.get(f"{event.path}/tables").clock == clock
    assert [api.get(f"/games/{one.id}").clock_ends_at for one in (game, final)] == [None, clock.ends_at]
    assert api.post(first, {"minutes": 10}, expect=409).code == "clock_running"
