"""A result from a table moves nobody on until a losing side or an organizer signs it off."""

import pytest

from harness.server import ADMIN_TOKEN
from spades_api.settings import Settings
from spades_api.upkeep.preparation import prepare
from spades_api.upkeep.rebuilding import rebuild
from spades_api.wiring import open_database
from tests.support.client import Client
from tests.support.league import League
from tests.support.tournament import at_tables, placing


def link(event, name):
    return event.api.holding(event.api.post(f"/entries/{event.ids[name]}/link").token)


def from_table(event, *best_first, by=None):
    """Enter one game's final scores, by default with the winner's own link. Returns the match."""
    match = event.match(*best_first)
    body = {"number": match.next_game_number, "result": placing([side.name for side in match.sides], best_first)}
    (by or link(event, best_first[0])).post(f"/matches/{match.id}/games", body)
    return event.api.get(f"/matches/{match.id}")


def corrected(event, match, scores, by):
    game = event.api.get(f"/games/{match.game_ids[-1]}")
    by.put(f"/games/{game.id}/result", {"final_scores": scores}, version=game.version)
    return event.api.get(f"/matches/{match.id}")


def sign(client, match, **options):
    return client.post(f"/matches/{match.id}/sign-off", version=match.version, **options)


def finalists(event):
    return [side.name for side in event.matches(bracket="final")[0].sides]


@pytest.fixture
def cup(league):
    return league.tournament(list("ABCD"), "single_elimination", sign_off=True, tables=1)


def test_the_winner_moves_on_once_the_loser_signs_and_the_table_is_free_meanwhile(cup):
    match = from_table(cup, "A", "D")
    assert (match.status, match.awaiting_sign_off, match.winner) == ("finished", True, 0)
    assert [(side.advances, side.may_sign_off) for side in match.sides] == [(False, False), (False, True)]
    assert (finalists(cup), at_tables(cup), set(cup.places().values())) == ([None, None], ["B-C"], {1})
    assert cup.api.get(f"{cup.path}/tables").awaiting_sign_off == cup.matches(awaiting_sign_off=True) == [match]
    loser = link(cup, "D")
    assert sign(loser, match) == sign(loser, match)
    assert finalists(cup) == ["A", None]
    assert [event.kind for event in cup.league.all("events")].count("match.signed_off") == 1


def test_nobody_else_can_sign(cup):
    match = from_table(cup, "A", "D")
    table = cup.api.holding(cup.api.post(f"{cup.path}/scoring-links", {})["items"][0].token)
    others = [link(cup, "A"), link(cup, "B"), table, cup.league.client("scorekeeper")]
    codes = [sign(client, match, expect=403).code for client in others]
    assert codes == ["not_the_loser", "outside_link", "outside_link", "wrong_role"]
    assert sign(cup.api, cup.match("B", "C"), expect=409).code == "no_result_to_sign"


def test_a_result_that_changed_meanwhile_is_never_signed(cup):
    seen, loser = from_table(cup, "A", "D"), link(cup, "D")
    corrected(cup, seen, [500, 10], link(cup, "A"))
    sign(loser, seen, expect=412)
    assert finalists(cup) == [None, None]


@pytest.mark.parametrize("headers", [{}, {"If-Match": "*"}])
def test_naming_no_version_signs_the_result_as_it_stands(cup, headers):
    path = f"/matches/{from_table(cup, 'A', 'D').id}/sign-off"
    link(cup, "A").post(path, headers=headers, expect=403)
    assert link(cup, "D").post(path, headers=headers) == cup.api.post(path, headers=headers)
    assert finalists(cup) == ["A", None]


def test_a_correction_asks_again_and_takes_back_only_a_place_that_it_changes(cup):
    sign(cup.api, match := from_table(cup, "A", "D"))
    match = corrected(cup, match, [500, 10], link(cup, "A"))
    assert (match.awaiting_sign_off, finalists(cup)) == (True, ["A", None])
    match = corrected(cup, match, [10, 500], link(cup, "D"))
    assert (match.awaiting_sign_off, finalists(cup)) == (True, [None, None])
    match = corrected(cup, match, [20, 500], cup.api)
    assert (match.awaiting_sign_off, finalists(cup)) == (False, ["D", None])


def test_a_best_of_three_and_its_forfeit_are_signed_once(league):
    event = league.tournament(list("AB"), {"format": "single_elimination", "best_of": 3}, sign_off=True)
    match = from_table(event, "A", "B")
    assert not match.awaiting_sign_off
    match = link(event, "A").post(f"/matches/{match.id}/forfeit", {"forfeited": [1]})
    assert (match.awaiting_sign_off, event.status) == (True, "running")
    sign(link(event, "B"), match)
    assert event.status == "finished"


def test_a_loser_cannot_put_the_winner_out_by_signing_a_double_forfeit(cup):
    loser = link(cup, "D")
    match = loser.post(f"/matches/{cup.match('A', 'D').id}/forfeit", {"forfeited": [0, 1]})
    assert sign(loser, match, expect=403).code == "not_the_loser"
    assert not sign(cup.api, match).awaiting_sign_off


def test_a_game_that_the_organizers_time_call_ends_still_has_the_tables_scores(cup):
    game = cup.begin(cup.match("A", "D"))
    link(cup, "A").post(f"/games/{game.id}/rounds", {"number": 1, "bids": [7, 5], "tricks": [8, 5]})
    (match,) = cup.api.post(f"{cup.stage}/time-call", {"finish_round": False})["items"]
    assert (match.status, match.awaiting_sign_off) == ("finished", True)


def test_no_swiss_round_is_paired_on_it_though_the_table_counts_it(league):
    event = league.tournament(list("ABCD"), {"format": "swiss", "stage_rounds": 2}, sign_off=True)
    one, other = ([side.name for side in match.sides] for match in event.matches())
    event.win(*one)
    match = from_table(event, *other)
    assert [wins for _, wins in event.table("wins")] == [1, 1, 0, 0]
    assert event.pair(2, expect=409).code == "results_unsigned"
    event.change(other[1], status="withdrawn")
    assert event.pair(2, expect=409).code == "results_unsigned"
    sign(event.api, match)
    event.pair(2)


def test_a_second_place_that_goes_on_is_a_winner(league):
    stage = {"format": "single_elimination", "advance_per_table": 2}
    event = league.tournament(8, stage, mode="solo", sign_off=True)
    names = [side.name for side in event.matches()[0].sides]
    match = from_table(event, *names)
    assert [side.may_sign_off for side in match.sides] == [False, False, True, True]
    sign(link(event, names[1]), match, expect=403)


def test_a_correction_in_an_earlier_stage_changes_who_went_on_only_when_it_is_signed(league):
    stages = {"format": "round_robin", "advance": 2}, "single_elimination"
    event = league.tournament(list("ABC"), *stages, sign_off=True)
    event.play_by_seed()
    match = event.match("B", "C")
    event.start(1)
    event.begin(event.match("A", "B"))
    match = corrected(
        event, match, placing([side.name for side in match.sides], "CB")["final_scores"], link(event, "C")
    )
    assert finalists(event) == ["A", "B"]
    assert sign(link(event, "B"), match, expect=409).code == "would_void_matches"
    sign(event.api, match, void_dependents=True)
    assert finalists(event) == ["A", "C"]


def test_taking_a_result_back_wins_no_place_in_the_next_stage(league):
    stages = {"format": "round_robin", "advance": 2}, "single_elimination"
    event = league.tournament(list("ABC"), *stages, sign_off=True)
    *_, game = (event.win(*names) for names in ("AB", "AC", "CB"))
    event.start(1)
    event.api.post(f"{event.stages[0]}/adjustments", {"entry_id": event.ids["B"], "points": 1, "reason": "A ruling"})
    link(event, "B").delete(f"/games/{game.id}/result", version=game.version)
    assert finalists(event) == ["A", "C"]
    event.api.patch(event.path, {"sign_off": False})
    assert finalists(event) == ["A", "B"]


def test_a_rebuild_signs_nothing_and_asks_for_nothing_again(new_app, database_url):
    prepare(Settings(database_url=database_url, admin_token=ADMIN_TOKEN))
    cup = League(Client.of_app(new_app(database_url=database_url))).tournament(
        list("ABCD"), "single_elimination", sign_off=True
    )
    sign(cup.api, from_table(cup, "A", "D"))
    waiting = from_table(cup, "B", "C")
    database = open_database(database_url)
    rebuild(database)
    database.close()
    assert (finalists(cup), cup.matches(awaiting_sign_off=True)) == (["A", None], [waiting])


def test_switching_it_off_signs_all_and_switching_it_on_asks_for_nothing_old(cup):
    from_table(cup, "A", "D")
    cup.api.patch(cup.path, {"sign_off": False})
    from_table(cup, "B", "C")
    cup.api.patch(cup.path, {"sign_off": True})
    assert (finalists(cup), cup.matches(awaiting_sign_off=True)) == (["A", "B"], [])


def void_and_restore(event, match):
    path = f"/games/{match.game_ids[0]}"
    event.api.delete(path, version=event.api.get(path).version)
    event.api.post(f"{path}/restore", version=event.api.get(path).version)


def test_voiding_and_restoring_signs_nothing_and_asks_for_nothing_again(cup):
    void_and_restore(cup, match := from_table(cup, "A", "D"))
    assert finalists(cup) == [None, None]
    sign(cup.api, cup.match("A", "D"))
    void_and_restore(cup, match)
    assert finalists(cup) == ["A", None]


def test_a_result_that_a_correction_voided_is_still_unsigned_when_it_is_restored(cup):
    first, _ = cup.win("A", "D"), cup.win("B", "C")
    path = f"/games/{from_table(cup, 'A', 'B').game_ids[0]}"
    cup.correct(first, "D", "A", void_dependents=True)
    cup.correct(first, "A", "D", void_dependents=True)
    cup.api.post(f"{path}/restore", version=cup.api.get(path).version)
    assert (cup.match("A", "B").awaiting_sign_off, cup.status) == (True, "running")


def test_an_unsigned_win_takes_no_place_that_a_correction_frees_in_a_third_stage(league):
    stages = {"format": "round_robin", "advance": 4}, {"format": "round_robin", "advance": 2}, "single_elimination"
    event = league.tournament(list("ABCDE"), *stages, sign_off=True)
    fourth_place = event.win("D", "E")
    event.play_by_seed()
    event.start(1)
    for names in ("DA", "DB", "DC", "AB", "AC", "BC"):
        event.win(*names)
    match = event.match("A", "B")
    event.start(2)
    scores = placing([side.name for side in match.sides], "BA")["final_scores"]
    match = corrected(event, match, scores, link(event, "B"))
    event.correct(fourth_place, "E", "D", void_dependents=True)
    assert finalists(event) == ["E", "A"]
    event.stage = event.stages[1]
    event.play_by_seed()
    sign(event.api, match)
    event.stage = event.stages[2]
    assert set(finalists(event)) == {"A", "B"}


def dispute(event, name):
    return link(event, name).post(f"{event.path}/organizer-calls", {"reason": "dispute"})


@pytest.mark.parametrize(
    ("settle", "statuses"),
    [
        (lambda cup, match: sign(cup.api, match), ["answered", "answered"]),
        (lambda cup, match: corrected(cup, match, [500, 10], cup.api), ["answered", "answered"]),
        (lambda cup, match: sign(link(cup, "D"), match), ["open", "withdrawn"]),
        (lambda cup, match: corrected(cup, match, [500, 10], link(cup, "A")), ["open", "open"]),
    ],
)
def test_settling_a_result_closes_its_disputes_and_no_other_call(cup, settle, statuses):
    match = from_table(cup, "A", "D")
    calls = [dispute(cup, name) for name in "ADB"]
    assert [call.match_id == match.id for call in calls] == [True, True, False]
    settle(cup, match)
    assert [cup.api.get(f"/organizer-calls/{call.id}").status for call in calls] == [*statuses, "open"]
    assert cup.api.post(f"/organizer-calls/{calls[0].id}/answer", {"reply": "It stands."}).reply == "It stands."
