"""The short cuts that keep large stages from holding the lock, and what must stay true with them."""

from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from spades_api.db.transaction import Transaction
from spades_rules.formats import mixer
from tests.support.queries import queries


@pytest.fixture
def draws(monkeypatch):
    """Notes whether each draw of a mixer was `locked`. A draw first runs one of `meanwhile`, if there is any."""
    holders, plan, lock, release = set(), mixer.plan, Transaction.lock, Transaction.release

    def watched(*arguments, **named):
        seen.locked.append(bool(holders))
        if seen.meanwhile:
            seen.meanwhile.pop()()
        return plan(*arguments, **named)

    seen = SimpleNamespace(locked=[], meanwhile=[])
    monkeypatch.setattr(mixer, "plan", watched)
    monkeypatch.setattr(Transaction, "lock", lambda tx: (lock(tx), holders.add(id(tx))))
    monkeypatch.setattr(Transaction, "release", lambda tx: (release(tx), holders.discard(id(tx))))
    return seen


def players_after_the_first_round(event):
    return {id_ for one in event.matches() if one.stage_round > 1 for side in one.sides for id_ in side.entry_ids}


def test_a_mixer_is_drawn_again_with_no_lock_held_and_the_withdrawal_is_logged_once(api, league, draws):
    event = league.tournament(9, {"format": "mixer", "stage_rounds": 4})
    draws.locked.clear()
    event.change("E1", status="withdrawn")
    assert draws.locked == [False]
    assert players_after_the_first_round(event) == set(event.ids.values()) - {event.ids["E1"]}
    assert [one.kind for one in api.all(f"{league.path}/events")].count("entry.changed") == 1


def test_a_draw_that_another_withdrawal_has_overtaken_is_not_used(league, draws):
    event = league.tournament(10, {"format": "mixer", "stage_rounds": 4})
    draws.meanwhile.append(lambda: event.change("E2", status="withdrawn"))
    event.change("E1", status="withdrawn")
    assert players_after_the_first_round(event) == {event.ids[f"E{seed}"] for seed in range(3, 11)}


def test_with_tables_to_spare_two_idle_entries_are_called_to_their_second_leg(api, league):
    event = league.tournament(12, {"format": "round_robin", "legs": 2}, tables=8)
    first = event.matches()[0]
    names = [side.name for side in first.sides]
    with queries() as made:
        event.win(*names)
    assert any("HAVING" in statement for statement in made)
    again = event.match(*names)
    assert (again.stage_round, again.table) == (12, first.table)


def test_pairings_come_whole_or_in_pages_and_an_unchanged_poll_is_one_query(api, league):
    event = league.tournament(6, {"format": "round_robin", "legs": 2})
    path = f"{event.stage}/pairings/6"
    whole, first = api.get(path), api.get(path, limit=2)
    rest = api.get(path, limit=2, cursor=first.next_cursor)
    assert (len(whole["items"]), whole.next_cursor, rest.next_cursor) == (3, None, None)
    assert first["items"] + rest["items"] == whole["items"]
    assert [one.rematches for one in (whole, first, rest, api.get(f"{event.stage}/pairings/5"))] == [3, 3, 3, 0]
    with queries() as made:
        api.get(path)
    assert len(made) == 1
    api.get(f"{event.stage}/pairings/11", expect=404)


def test_an_entrys_match_follows_a_rename_and_a_change_of_length(api, league):
    event = league.tournament(["A", "B"], "round_robin")
    path = f"/entries/{event.ids['A']}/now"
    assert api.get(path).match.games == 1
    api.patch(f"/entries/{event.ids['B']}", {"name": "Bees"})
    assert {side.name for side in api.get(path).match.sides} == {"A", "Bees"}
    api.put(event.stage, {"format": "round_robin", "best_of": 3})
    assert api.get(path).match.games == 3


def test_pushing_back_a_long_season_moves_and_logs_each_later_match(api, league):
    event = league.tournament(16, {"format": "round_robin", "schedule": {"first": "2100-01-01T19:00"}})
    before = {one.id: datetime.fromisoformat(one.scheduled_at) for one in event.matches()}
    second_week = event.matches(stage_round=2)[0].scheduled_at
    api.post(f"{event.stage}/postpone", {"stage_round": 2, "was_at": second_week, "push_later": True})
    moved = {one.id: datetime.fromisoformat(one.scheduled_at) - before[one.id] for one in event.matches()}
    assert list(moved.values()) == [timedelta()] * 8 + [timedelta(days=7)] * 112
    log = api.all(f"{league.path}/events")
    assert [one.subject_id for one in log if one.kind == "match.changed"] == list(moved)[8:]
    assert [one.seq for one in log] == list(range(1, len(log) + 1))


@pytest.mark.parametrize(
    ("had", "wanted", "given"),
    [
        ("De Shawn", "deshawn", "deshawn (2)"),
        ("D`Arcy", "D\u2019Arcy", "D\u2019Arcy (2)"),
        ("\uff2dike", "Mike", "Mike (2)"),
        ("Mike", "Mi\u200bke", "Mi\u200bke (2)"),
        ("Ann A", "Anna", "Anna"),
    ],
)
def test_the_quick_search_of_a_roster_finds_every_spelling_of_a_name(api, league, had, wanted, given):
    league.add("players", name=had)
    event = league.tournament([], "mixer", start=False, sign_up={"open": True})
    assert api.post(f"{event.path}/sign-ups", {"player_names": [wanted]}).name == given


def test_a_late_entry_to_a_mixer_is_drawn_in_once_with_no_lock_held(api, league, draws):
    event = league.tournament(8, {"format": "mixer", "stage_rounds": 4})
    other = league.tournament([], "mixer", start=False)
    late, elsewhere = (league.add("players", name=name).id for name in ("Late", "Elsewhere"))
    draws.locked.clear()
    # This takes the id that the late entry had before its change was rolled back.
    draws.meanwhile.append(lambda: api.post(f"{other.path}/entries", {"entries": [{"player_id": elsewhere}]}))
    body, key = {"entries": [{"player_id": late}]}, {"Idempotency-Key": "late"}
    first, repeat = (api.post(f"{event.path}/entries", body, headers=key)["items"] for _ in range(2))
    assert first == repeat
    assert players_after_the_first_round(event) == {*event.ids.values(), first[0]["id"]}
    assert draws.locked == [False]


def test_a_withdrawal_from_a_mixer_logs_no_result_for_the_matches_that_it_draws_again(api, league):
    event = league.tournament(8, {"format": "mixer", "stage_rounds": 4})
    later = {one.id for one in event.matches() if one.stage_round > 1}
    event.change("E1", status="withdrawn")
    log = api.all(f"{league.path}/events")
    assert [one for one in log if one.kind == "match.changed" and one.subject_id in later] == []
