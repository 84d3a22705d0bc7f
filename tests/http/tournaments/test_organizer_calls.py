"""A table or an entrant calls the organizer."""

import pytest


@pytest.fixture
def event(league):
    return league.tournament(list("ABCD"), "single_elimination", tables=2)


@pytest.fixture
def path(event):
    return f"{event.path}/organizer-calls"


@pytest.fixture
def tables(event):
    return [event.api.holding(link.token) for link in event.api.post(f"{event.path}/scoring-links", {})["items"]]


def test_a_double_tap_calls_once_and_the_table_sees_the_answer(event, path, tables):
    call = tables[1].post(path, {"reason": "rules", "note": "Zelda reneged"}, expect=201)
    assert (call.table, call.match_id, call.status) == (2, event.match("B", "C").id, "open")
    assert tables[1].post(path, {"reason": "rules", "note": "Zelda reneged"}, expect=200) == call
    own = f"/organizer-calls/{call.id}"
    assert event.api.all(path, status="open") == [tables[1].get(own)]
    for _ in range(2):
        event.api.post(f"{own}/answer", {"reply": "Coming, Zelda"})
    assert event.api.post(f"{own}/answer", {"reply": "No"}, expect=409).code == "call_closed"
    assert tables[1].get(own).reply == "Coming, Zelda"
    assert tables[1].delete(own).status == "answered"
    assert "Zelda" not in str([event.league.all("events"), event.api.get(f"{event.path}/tables")])


def test_a_call_is_only_its_callers(event, path, tables):
    entrant = event.api.holding(event.api.post(f"/entries/{event.ids['D']}/link").token)
    call = entrant.post(path, {"reason": "dispute"})
    assert (call.entry_name, call.table) == ("D", 1)
    own = f"/organizer-calls/{call.id}"
    assert entrant.get(own) == call
    for other in (tables[0], event.league.client("viewer")):
        other.get(own, expect=403)
        other.delete(own, expect=403)
    assert (tables[0].all(path), entrant.all(path)) == ([], [call])
    entrant.post(path, {"reason": "dispute", "match_id": event.match("B", "C").id}, expect=422)
    tables[0].post(path, {"reason": "other", "table": 2}, expect=403)
    assert entrant.delete(own).status == "withdrawn"
    event.api.post(f"{own}/answer", expect=409)


def test_a_link_for_a_match_or_its_game_calls_in_that_tournament_only(event, path):
    match = event.match("A", "D")
    other = event.league.tournament(list("EF"), "single_elimination")
    for thing in (f"/matches/{match.id}", f"/games/{event.begin(match).id}"):
        link = event.api.holding(event.api.post(f"{thing}/scoring-links").token)
        assert link.post(path, {"reason": "other"}).match_id == match.id
        link.post(f"{other.path}/organizer-calls", {"reason": "other"}, expect=403)
    assert len(event.api.all(path)) == 1
    assert event.api.post(path, {"reason": "other"}, expect=422).code == "caller_needed"


def test_a_different_call_replaces_the_open_one_up_to_ten_an_hour(event, path, tables):
    for number in range(10):
        tables[0].post(path, {"reason": "other", "note": f"Call {number}"})
    assert tables[0].post(path, {"reason": "rules"}, expect=409).code == "too_many_calls"
    tables[1].post(path, {"reason": "rules", "note": "x" * 201}, expect=422)
    assert [call.note for call in event.api.all(path, status="open")] == ["Call 9"]


def test_erasing_a_name_clears_what_was_typed(event, path, tables):
    zelda = event.league.add("players", name="Zelda")
    call = tables[0].post(path, {"reason": "missing_player", "note": "Zelda has gone home"})
    assert tables[0].get(f"/organizer-calls/{call.id}").note
    event.api.post(f"/players/{zelda.id}/erase")
    assert tables[0].get(f"/organizer-calls/{call.id}").note is None
