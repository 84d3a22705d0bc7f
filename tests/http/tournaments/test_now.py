"""Where each entry is told that it plays."""

from tests.support.queries import queries
from tests.support.tournament import placing


def now(event, name):
    return event.api.get(f"/entries/{event.ids[name]}/now")


def states(event):
    return {name: now(event, name).state for name in event.ids}


def names_in(match):
    return {side.name for side in match.sides if side.name}


def test_before_the_start_and_for_those_who_leave(league):
    event = league.tournament(5, "swiss", start=False, check_in=True)
    event.api.post(f"{event.path}/check-in", {"entry_ids": [event.ids[name] for name in ("E1", "E2", "E3", "E4")]})
    assert [now(event, name).state for name in ("E1", "E5")] == ["not_started", "not_checked_in"]
    assert (now(event, "E1").rank, now(event, "E1").match) == (None, None)
    event.start()
    event.change("E3", status="withdrawn")
    event.change("E4", status="disqualified")
    assert [now(event, name).state for name in ("E3", "E4", "E5")] == ["withdrawn", "disqualified", "missed_start"]


def test_a_knockout_at_one_table_from_the_draw_to_the_places(league):
    event = league.tournament(6, {"format": "single_elimination", "third_place": True}, tables=1)
    assert states(event) == {"E1": "bye", "E2": "bye", "E3": "queued", "E4": "called", "E5": "called", "E6": "queued"}
    assert (now(event, "E4").table, now(event, "E4").queue_position) == (1, None)
    assert (now(event, "E3").table, now(event, "E3").queue_position) == (None, 1)
    assert names_in(now(event, "E3").match) == {"E3", "E6"}
    event.win("E4", "E5")
    assert [now(event, name).state for name in ("E1", "E3", "E5")] == ["queued", "called", "out"]
    event.win("E3", "E6")
    event.win("E1", "E4")
    assert [now(event, name).state for name in ("E1", "E4")] == ["waiting_for_match"] * 2
    assert names_in(now(event, "E4").last_match) == {"E1", "E4"}
    event.win("E2", "E3")
    event.win("E1", "E2")
    assert [now(event, name).state for name in ("E1", "E2", "E3")] == ["played_all", "played_all", "called"]
    event.win("E3", "E4")
    assert set(states(event).values()) == {"finished"}
    ranks = [(now(event, name).rank, now(event, name).rank_shared) for name in event.ids]
    assert ranks == [(1, False), (2, False), (3, False), (4, False), (5, True), (5, True)]


def test_a_first_loss_in_a_double_elimination_is_not_out(league):
    event = league.tournament(4, "double_elimination")
    event.win("E1", "E4")
    assert states(event) == {"E1": "waiting_for_match", "E2": "ready", "E3": "ready", "E4": "waiting_for_match"}
    event.win("E2", "E3")
    event.win("E3", "E4")
    event.begin(event.match("E1", "E2"))
    assert states(event) == {"E1": "playing", "E2": "playing", "E3": "waiting_for_match", "E4": "out"}


def test_a_swiss_stage_and_the_cut_after_it(league):
    event = league.tournament(3, {"format": "swiss", "stage_rounds": 2, "advance": 2}, "single_elimination")
    assert states(event) == {"E1": "ready", "E2": "ready", "E3": "bye"}
    event.win("E1", "E2")
    assert set(states(event).values()) == {"waiting_for_pairing"}
    event.pair(2)
    assert states(event) == {"E1": "ready", "E2": "bye", "E3": "ready"}
    event.win("E1", "E3")
    assert set(states(event).values()) == {"waiting_for_stage"}
    assert (now(event, "E1").rank, now(event, "E1").goes_on) == (1, True)
    event.api.put(f"{event.stage}/tie-order", {"entry_ids": [event.ids["E2"], event.ids["E3"]]})
    event.start(1)
    assert states(event) == {"E1": "ready", "E2": "ready", "E3": "out"}
    assert now(event, "E3").rank == 3


def test_a_round_robin_with_no_tables_goes_round_by_round(league):
    event = league.tournament(3, "round_robin")
    one, other = names_in(event.matches(stage_round=1)[0])
    (spare,) = event.ids.keys() - {one, other}
    assert states(event) == {one: "ready", other: "ready", spare: "sitting_out"}
    assert now(event, spare).match.stage_round == 2
    event.win(one, other)
    assert now(event, spare).state == "ready"
    assert [now(event, name).rank for name in (one, other)] == [1, 2]


def test_the_queue_is_the_one_that_the_room_is_shown(league):
    event = league.tournament(8, "round_robin", tables=2)
    up_next = event.api.get(f"{event.path}/tables").up_next
    waiting = [name for name, state in states(event).items() if state != "called"]
    assert len(waiting) == 4
    for name in waiting:
        place = next(place for place, match in enumerate(up_next, 1) if name in names_in(match))
        assert (now(event, name).queue_position, now(event, name).match.id) == (place, up_next[place - 1].id)


def test_a_mixer_has_one_sit_out(league):
    event = league.tournament(5, {"format": "mixer", "stage_rounds": 2}, tables=1)
    assert sorted(states(event).values()) == ["called"] * 4 + ["sitting_out"]


def test_open_play_and_dated_fixtures(league):
    event = league.tournament(3, "open_play")
    event.api.post(f"{event.stage}/matches", {"matches": [{"entry_ids": [event.ids["E1"], event.ids["E2"]]}]})
    assert states(event) == {"E1": "ready", "E2": "ready", "E3": "free"}

    event = league.tournament(4, "fixtures", tables=1)
    assert set(states(event).values()) == {"waiting_for_pairing"}
    dated = [("E1", "E2", "2099-03-01"), ("E1", "E3", "2099-02-01"), ("E3", "E4", "2020-01-01")]
    given = [{"entry_ids": [event.ids[a], event.ids[b]], "scheduled_at": f"{day}T19:00:00Z"} for a, b, day in dated]
    event.api.post(f"{event.stage}/matches", {"matches": given})
    assert states(event) == {"E1": "scheduled", "E2": "scheduled", "E3": "called", "E4": "called"}
    assert (names_in(now(event, "E1").match), now(event, "E1").queue_position) == ({"E1", "E3"}, None)


def test_nobody_is_out_until_the_result_is_signed_off(league):
    event = league.tournament(4, "single_elimination", sign_off=True, tables=2)
    match, token = event.match("E1", "E4"), event.api.post(f"/entries/{event.ids['E1']}/link").token
    event.api.holding(token).post(f"/matches/{match.id}/games", {"number": 1, "result": {"final_scores": [500, 100]}})
    told = [now(event, name) for name in ("E1", "E4")]
    assert [(one.state, one.match.id, one.table) for one in told] == [("awaiting_sign_off", match.id, None)] * 2
    event.api.post(f"/matches/{match.id}/sign-off", version=told[0].match.version)
    assert [now(event, name).state for name in ("E1", "E4")] == ["waiting_for_match", "out"]


def test_the_room_is_worked_out_once_and_an_untouched_entry_is_not_sent_again(league):
    event = league.tournament(16, "single_elimination", tables=8)
    headers = {"Authorization": f"Bearer {event.api.token}"}

    def poll(path, tag='"none"'):
        with queries() as made:
            answer = event.api.http.get(path, headers=headers | {"If-None-Match": tag})
        return answer, len([statement for statement in made if statement.startswith("SELECT")])

    paths = {name: (f"/v1/entries/{id_}/now", f"/fragments/entries/{id_}") for name, id_ in event.ids.items()}
    tags = {path: poll(path)[0].headers["ETag"] for both in paths.values() for path in both}
    event.win("E1", "E16")
    assert [poll(path, tags[path])[0].status_code for path in paths["E16"]] == [200, 200]
    for path in paths["E2"]:
        again = [poll(path, tags[path]) for _ in range(2)]
        assert [(answer.status_code, count) for answer, count in again] == [(304, 2), (304, 1)]


def test_the_waiting_list_gives_each_place_in_line(league):
    event = league.tournament(2, "swiss", start=False, sign_up={"open": True, "max_entries": 2})
    for name in ("Kings", "Jacks"):
        body = {"team_name": name, "player_names": [f"{name} 1", f"{name} 2"]}
        event.ids[name] = event.api.post(f"{event.path}/sign-ups", body).id

    def line():
        return [(now(event, name).state, now(event, name).queue_position) for name in ("Kings", "Jacks")]

    assert line() == [("waiting_list", 1), ("waiting_list", 2)]
    event.change("E2", status="withdrawn")
    assert line() == [("not_started", None), ("waiting_list", 1)]


def report(event, *best_first):
    match, scorer = event.match(*best_first), event.league.client("scorekeeper")
    result = placing([side.name for side in match.sides], best_first)
    scorer.post(f"/matches/{match.id}/games", {"number": 1, "result": result})
    return match.id


def test_unsigned_results_are_all_listed_and_hide_no_match_that_can_begin(league):
    event = league.tournament(4, "round_robin", sign_off=True)
    first = [report(event, *sorted(names_in(match))) for match in event.matches(stage_round=1)]
    assert set(states(event).values()) == {"ready"}
    assert now(event, "E1").match.stage_round == 2
    for match in event.matches(status="ready"):
        report(event, *sorted(names_in(match)))
    told = now(event, "E1")
    assert (told.state, [match.stage_round for match in told.awaiting_sign_off]) == ("awaiting_sign_off", [1, 2, 3])
    for match_id in first:
        event.api.post(f"/matches/{match_id}/sign-off")
    assert [match.stage_round for match in now(event, "E1").awaiting_sign_off] == [2, 3]


def test_nobody_has_missed_the_cut_of_a_stage_that_is_reopened(league):
    event = league.tournament(4, {"format": "round_robin", "advance": 2}, "single_elimination")
    game = event.win("E1", "E4")
    event.play_by_seed()
    event.start(1)
    event.api.delete(f"/games/{game.id}/result", version=game.version, void_dependents=True)
    assert states(event) == {"E1": "playing", "E2": "waiting_for_match", "E3": "waiting_for_stage", "E4": "playing"}
    assert (now(event, "E3").rank, now(event, "E3").goes_on) == (3, False)
    event.api.put(f"/games/{game.id}/result", placing([side.name for side in game.sides], ["E1", "E4"]))
    assert states(event) == {"E1": "ready", "E2": "ready", "E3": "out", "E4": "out"}


def test_a_solo_knockout_that_sends_two_on(league):
    stage = {"format": "single_elimination", "advance_per_table": 2}
    event = league.tournament(8, stage, mode="solo", sign_off=True, tables=1)
    one, other = (sorted(names_in(match)) for match in event.matches(stage_round=1))
    match_id = report(event, *one)
    assert [now(event, name).state for name in one + other] == ["awaiting_sign_off"] * 4 + ["called"] * 4
    event.api.post(f"/matches/{match_id}/sign-off")
    assert [now(event, name).state for name in one] == ["waiting_for_match"] * 2 + ["out"] * 2
    event.win(*other)
    assert [(now(event, name).state, now(event, name).table) for name in one[1:3]] == [("called", 1), ("out", None)]
