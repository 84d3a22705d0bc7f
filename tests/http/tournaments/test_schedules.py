"""A round robin's dates, postponing, the league's matches and its calendar."""

import re

import pytest

from spades_api.schedules import calendars
from tests.support.league import League

# Chicago's clocks go forward on 12 March 2147. The year is far off, so that no match's day has come.
FRIDAYS = {"first": "2147-03-03T19:00", "every_days": 7, "skip": ["2147-03-10"], "time_zone": "America/Chicago"}
MAR_3, MAR_10 = "2147-03-04T01:00:00Z", "2147-03-11T01:00:00Z"
MAR_17, MAR_24, MAR_31, APR_7, APR_14 = (
    f"2147-{day}T00:00:00Z" for day in ("03-18", "03-25", "04-01", "04-08", "04-15")
)
SUNDAY = "2147-03-19T20:00:00Z"


def season(league, entries=4, schedule=FRIDAYS, tables=None, **options):
    return league.tournament(entries, {"format": "round_robin", "schedule": schedule, **options}, tables=tables)


def dates(event):
    return [match.scheduled_at for match in event.matches()]


def twice(*moments):
    return [moment for moment in moments for _ in range(2)]


def replan(event, **options):
    return event.api.put(event.stage, {"format": "round_robin", **options})


def events_in(client, league, **query):
    text = client.get(f"{league.path}/calendar.ics", **query).response.text.replace("\r\n ", "")
    blocks = re.findall(r"BEGIN:VEVENT\r\n(.*?)\r\nEND:VEVENT", text, re.DOTALL)
    found = [dict(line.split(":", 1) for line in block.split("\r\n")) for block in blocks]
    return {event["UID"]: event for event in found}


def test_every_group_keeps_the_local_hour_and_the_days_off(api, league):
    event = season(league, 8, groups=2, tables=2)
    assert dates(event) == twice(*twice(MAR_3, MAR_17, MAR_24))
    assert api.get(event.stage).schedule == FRIDAYS
    assert {match.table for match in event.matches()} == {None}


def test_the_zone_is_the_leagues_as_it_was(api, league):
    api.patch(league.path, {"time_zone": "America/Chicago"})
    event = season(league, 2, {"first": "2147-03-03T19:00"})
    api.patch(league.path, {"time_zone": "Asia/Tokyo"})
    replan(event, legs=3, schedule={"first": "2147-03-03T19:00"})
    assert dates(event) == [MAR_3, MAR_10, MAR_17]


@pytest.mark.parametrize(
    "fault",
    [
        {"first": "2147-03-03"},
        {"first": "2147-03-03T19:00Z"},
        {"first": "2147-02-30T19:00"},
        {"every_days": 0},
        {"skip": [7]},
        {"time_zone": "Mars/Olympus"},
    ],
)
def test_a_bad_schedule_is_refused(api, league, fault):
    body = {"name": "Cup", "mode": "partners", "stages": [{"format": "round_robin", "schedule": FRIDAYS | fault}]}
    assert api.post(f"{league.path}/tournaments", body, expect=422).errors[0].pointer.startswith("/stages/0/schedule/")


def test_only_a_round_robin_takes_one_and_it_must_end_in_time(api, league):
    body = {"name": "Cup", "mode": "partners", "stages": [{"format": "swiss", "schedule": FRIDAYS}]}
    assert api.post(f"{league.path}/tournaments", body, expect=422).code == "option_not_for_format"
    event = season(league)
    late = {"format": "round_robin", "schedule": {"first": "2199-12-30T19:00"}}
    assert api.put(event.stage, late, expect=422).code == "bad_schedule"
    assert dates(event) == twice(MAR_3, MAR_17, MAR_24)


def test_a_new_schedule_spares_what_has_begun_or_was_moved_and_reopening_keeps_dates(api, league):
    event = season(league)
    first, _, third, *_ = event.matches()
    event.begin(first)
    api.post(f"/matches/{third.id}/postpone", {"was_at": MAR_17, "scheduled_at": SUNDAY})
    replan(event, schedule=FRIDAYS | {"first": "2147-03-24T19:00"})
    expected = [MAR_3, MAR_24, SUNDAY, MAR_31, APR_7, APR_7]
    assert dates(event) == expected
    api.post(f"{event.stage}/close")
    assert api.put(event.stage, {"format": "round_robin", "schedule": FRIDAYS}, expect=409).cause == "stage_closed"
    api.post(f"{event.stage}/reopen")
    assert dates(event) == expected


def test_a_copy_leaves_the_dates_behind(api, league):
    copy = api.post(f"{season(league, legs=2).path}/copy")
    assert (copy.stages[0].legs, copy.stages[0].schedule) == (2, None)


def test_legs_and_schedule_change_together(league):
    event = season(league, 2)
    replan(event, legs=2, schedule=FRIDAYS | {"first": "2147-03-17T19:00"})
    assert dates(event) == [MAR_17, MAR_24]
    replan(event, legs=2)
    assert dates(event) == [None, None]


def test_a_pushed_week_counts_once_and_can_be_undone(api, league):
    event = season(league)
    event.begin(event.matches()[2])
    seen, push = api.get(event.stage), {"stage_round": 2, "was_at": MAR_17, "push_later": True}
    assert len(api.post(f"{event.stage}/postpone", push)["items"]) == 1
    assert api.post(f"{event.stage}/postpone", push, expect=409).code == "not_postponed"
    assert dates(event) == [MAR_3, MAR_3, MAR_17, MAR_24, MAR_31, MAR_31]
    api.put(event.stage, {"format": "round_robin", "schedule": FRIDAYS}, version=seen.version, expect=412)
    replan(event, legs=2, schedule=api.get(event.stage).schedule)
    assert dates(event)[6:10] == twice(APR_7, APR_14)
    replan(event, schedule=FRIDAYS)
    assert dates(event) == twice(MAR_3, MAR_17, MAR_24)


def test_one_match_pushes_the_later_weeks_and_a_week_moves_alone(api, league):
    event = season(league)
    api.post(f"/matches/{event.matches()[0].id}/postpone", {"was_at": MAR_3, "push_later": True})
    assert dates(event) == [MAR_17, MAR_3, *twice(MAR_24, MAR_31)]
    api.post(f"{event.stage}/postpone", {"stage_round": 2, "was_at": MAR_24, "scheduled_at": SUNDAY})
    push = {"stage_round": 2, "was_at": SUNDAY, "push_later": True}
    assert api.post(f"{event.stage}/postpone", push, expect=409).cause == "off_schedule"
    assert dates(event) == [MAR_17, MAR_3, *twice(SUNDAY, MAR_31)]


def test_a_called_week_gives_up_its_tables(api, league):
    event = season(league, 2, {"first": "2020-01-03T19:00"}, tables=1)
    assert event.matches()[0].table == 1
    api.post(f"{event.stage}/postpone", {"stage_round": 1, "was_at": "2020-01-03T19:00:00Z", "scheduled_at": SUNDAY})
    assert event.matches()[0].table is None


def test_the_leagues_matches_come_by_date_and_can_be_narrowed(api, league):
    api.patch(league.path, {"time_zone": "America/Chicago"})
    ada, ben = (league.add("players", name=name).id for name in ("Ada", "Ben"))
    team = league.add("teams", name="E1", player_ids=[ada, ben]).id
    league.tournament(["X", "Y", "Z"], "round_robin")
    event = season(league)
    api.post(f"{event.stage}/postpone", {"stage_round": 1, "was_at": MAR_3, "scheduled_at": SUNDAY})

    def listed(**query):
        return [match.scheduled_at for match in api.all(f"{league.path}/matches", **query)]

    for limit in (1, 4, 6, 100):
        assert listed(limit=limit) == [*twice(MAR_17, SUNDAY, MAR_24), None, None, None]
    assert listed(**{"from": "2147-03-17", "to": "2147-03-17"}) == twice(MAR_17)
    assert listed(**{"from": SUNDAY}) == twice(SUNDAY, MAR_24)
    assert listed(team_id=team) == listed(player_id=ben) == [MAR_17, SUNDAY, MAR_24]
    assert listed(dated=False) == [None] * 3
    assert listed(cursor="-9999999999999999_0") == listed()
    api.get(f"{league.path}/matches", to="Friday", expect=422)


def test_the_calendar_follows_the_matches_and_keeps_text_as_text(api, league, monkeypatch):
    event = season(league, ["A;B,C", "END:VEVENT"], legs=2)
    api.patch(event.path, {"venue": "Hall\\North"})
    before = events_in(api, league)
    one, other = before
    assert [event["DTSTART"] for event in before.values()] == ["21470304T010000Z", "21470318T000000Z"]
    assert before[one]["SUMMARY"] == "A\\;B\\,C v END:VEVENT"
    assert before[one]["LOCATION"].replace("\N{WORD JOINER}", "") == "Hall\\\\North"
    tag = {"If-None-Match": api.get(f"{league.path}/calendar.ics").response.headers["ETag"]}
    api.get(f"{league.path}/calendar.ics", headers=tag, expect=304)
    api.post(f"{event.stage}/postpone", {"stage_round": 1, "was_at": MAR_3, "scheduled_at": SUNDAY})
    assert events_in(api, league)[one]["DTSTART"] == "21470319T200000Z"
    monkeypatch.setattr(calendars, "MAX_EVENTS", 1)
    assert list(events_in(api, league, unfinished=True)) == [other]
    monkeypatch.undo()
    replan(event, schedule=FRIDAYS)
    assert list(events_in(api, league)) == [one]


def test_a_calendar_link_opens_one_calendar_until_it_is_revoked(api):
    league, elsewhere, nobody = League(api), League(api), api.holding(None)
    season(league)
    link, path = league.add("tokens", name="Calendar", role="calendar"), f"{league.path}/calendar.ics"
    assert link.url == f"http://localhost/v1{path}?token={link.token}"
    assert len(events_in(nobody, league, token=link.token)) == 6
    nobody.get(path, expect=401)
    nobody.get(f"{elsewhere.path}/calendar.ics", token=link.token, expect=404)
    nobody.get(f"{league.path}/matches", token=link.token, expect=401)
    for other in (league.client("viewer").token, api.token):
        nobody.get(path, token=other, expect=401)
    api.delete(f"/tokens/{link.id}")
    nobody.get(path, token=link.token, expect=401)


def test_only_a_public_leagues_embeds_can_be_framed(api, league):
    event = season(league)
    paths = [f"/embed{path}" for path in (f"{league.path}/standings", f"{league.path}/schedule", event.path)]
    for public in (True, False):
        api.patch(league.path, {"public": public})
        for path in paths:
            page = api.http.get(path, headers={"Authorization": f"Bearer {api.token}"})
            assert (page.status_code, "E1" in page.text) == (200 if public else 404, public)
            assert page.headers["Content-Security-Policy"].endswith("ancestors *" if public else "ancestors 'none'")


def test_a_changed_event_outranks_the_one_that_an_app_holds(api, league):
    event = season(league, 2)
    seen = [*events_in(api, league).values()]
    for was_at, scheduled_at in ((MAR_3, SUNDAY), (SUNDAY, MAR_3)):
        api.post(f"{event.stage}/postpone", {"stage_round": 1, "was_at": was_at, "scheduled_at": scheduled_at})
        seen += events_in(api, league).values()
    api.patch(event.path, {"venue": "The annex"})
    seen += events_in(api, league).values()
    first, moved, moved_back, rehoused = (int(one["SEQUENCE"]) for one in seen)
    assert first < moved < moved_back < rehoused
    assert all(re.fullmatch(r"\d{8}T\d{6}Z", one["LAST-MODIFIED"]) for one in seen)


def test_a_day_is_the_one_on_the_schedules_own_clock(api, league):
    season(league, 2)
    season(league, ["X", "Y"], {"first": "2147-03-03T19:00"})
    season(league, ["P", "Q"], {"first": "2147-03-04T07:00", "time_zone": "Asia/Tokyo"})

    def on(day, **query):
        return [match.time_zone for match in api.all(f"{league.path}/matches", **{"from": day, "to": day}, **query)]

    assert (on("2147-03-03"), on("2147-03-04")) == (["UTC", "America/Chicago"], ["Asia/Tokyo"])
    assert on("2147-03-03", time_zone="UTC") == ["UTC", "Asia/Tokyo"]
