"""Recording a game over a connection that may repeat, delay or lose any request."""

import pytest

from tests.support.league import as_sent

FIRST, OTHER = as_sent("7/8 5/5", number=1), as_sent("7/7 5/6", number=1)


@pytest.fixture
def game(league):
    return f"/games/{league.game('Ada+Cy', 'Ben+Dee', rules={'target_score': 140}).id}"


def scores(game):
    return [side.score for side in game.sides]


def test_a_repeated_round_counts_once_in_whichever_form_it_is_sent(api, game):
    first = api.post(f"{game}/rounds", FIRST, expect=201)
    by_seat = {"number": 1, "bids": [7, 5, None, None], "tricks": [8, 5, None, None], "blind": [False] * 4}
    assert api.post(f"{game}/rounds", FIRST, expect=200) == api.post(f"{game}/rounds", by_seat, expect=200) == first
    assert scores(first) == [71, 50]


def test_a_second_phone_that_disagrees_is_shown_the_stored_round(api, game):
    api.post(f"{game}/rounds", FIRST)
    problem = api.post(f"{game}/rounds", OTHER, expect=409)
    assert (problem.code, problem.stored_round.tricks) == ("round_differs", [8, 5, None, None])


def test_a_gap_and_a_round_after_the_end_are_conflicts_but_the_last_round_can_be_repeated(api, game):
    assert api.post(f"{game}/rounds", {**FIRST, "number": 2}, expect=409).code == "round_gap"
    for number in (1, 2):
        api.post(f"{game}/rounds", {**FIRST, "number": number})
    assert api.post(f"{game}/rounds", {**FIRST, "number": 3}, expect=409).code == "game_finished"
    assert api.post(f"{game}/rounds", {**FIRST, "number": 2}, expect=200).winner == 0


@pytest.mark.parametrize("bids_first", [False, True])
def test_a_late_retry_does_not_undo_an_undo(api, game, bids_first):
    sent = {"number": 1, "tricks": [8, 5]} if bids_first else FIRST
    if bids_first:
        api.put(f"{game}/bids", {"number": 1, "bids": [7, 5]})
    recorded = api.post(f"{game}/rounds", sent)
    undone = api.delete(f"{game}/rounds/1", version=recorded.version)
    for stale in (None, recorded.version):
        assert api.post(f"{game}/rounds", sent, version=stale, expect=409).code == "round_taken_back"
    assert api.post(f"{game}/rounds", FIRST, version=undone.version, expect=201).rounds == recorded.rounds


def test_a_different_round_may_follow_an_undo_freely(api, game):
    api.delete(f"{game}/rounds/1", version=api.post(f"{game}/rounds", FIRST).version)
    assert scores(api.post(f"{game}/rounds", OTHER, expect=201)) == [70, 51]


def test_a_correction_needs_the_current_version_unless_it_changes_nothing(api, game):
    version = api.post(f"{game}/rounds", FIRST).version
    api.put(f"{game}/rounds/1", OTHER, expect=428)
    api.put(f"{game}/rounds/1", OTHER, version=version - 1, expect=412)
    for empty in ('""', ",", 'W/""'):
        api.put(f"{game}/rounds/1", OTHER, headers={"If-Match": empty}, expect=412)
    corrected = api.put(f"{game}/rounds/1", OTHER, headers={"If-Match": f'W/"{version}"'})
    assert api.put(f"{game}/rounds/1", OTHER, version=version, expect=200) == corrected
    assert scores(corrected) == [70, 51]


def test_a_correction_reopens_a_game_and_takes_it_out_of_the_standings(api, league):
    won = league.game("Ada+Cy", "Ben+Dee", rounds=["7/8 5/5"] * 2, rules={"target_score": 140})
    assert league.table("wins")[0] == ("Ada", 1)
    assert api.put(f"/games/{won.id}/rounds/1", as_sent("9/8 5/5"), version=won.version).status == "in_progress"
    assert league.table("played")[0] == ("Ada", 0)


def test_only_the_last_round_can_be_taken_back(api, league):
    game = league.game("Ada+Cy", "Ben+Dee", rounds=["7/8 5/5"] * 2)
    assert api.delete(f"/games/{game.id}/rounds/1", version=game.version, expect=409).code == "not_last_round"
    api.delete(f"/games/{game.id}/rounds/3", version=game.version, expect=404)
    api.delete(f"/games/{game.id}/rounds/2", expect=428)


def test_bids_are_checked_at_once_shown_to_followers_and_used_with_the_tricks(api, league, game):
    assert api.put(f"{game}/bids", {"number": 1, "bids": [7, 7, 7, 7]}, expect=422).code == "contract_too_high"
    tag = api.get(game).response.headers["ETag"]
    api.put(f"{game}/bids", {"number": 1, "bids": [7, 5]})
    followed = league.client("viewer").get(game, headers={"If-None-Match": tag}, expect=200)
    assert followed.next_round.bids == [7, 5, None, None]
    played = api.post(f"{game}/rounds", {"number": 1, "tricks": [8, 5]}, expect=201)
    assert (scores(played), played.next_round.bids) == ([71, 50], None)
    assert api.post(f"{game}/rounds", {"number": 1, "tricks": [8, 5]}, expect=200) == played
    assert api.put(f"{game}/bids", {"number": 1, "bids": [7, 5]}) == played


def test_withdrawn_bids_must_be_given_again(api, game):
    api.put(f"{game}/bids", {"number": 1, "bids": [7, 5]})
    api.delete(f"{game}/bids")
    assert api.post(f"{game}/rounds", {"number": 1, "tricks": [8, 5]}, expect=422).code == "bids_missing"


def test_a_rulings_reason_is_on_the_sheet_and_in_the_log(api, league, game):
    ruling = {"kind": "points", "side": 1, "reason": "Table talk", "amount": -25}
    played = api.post(f"{game}/rounds", {**FIRST, "rulings": [ruling]})
    assert played.rounds[0].sides[1].lines[-1] == {"reason": "ruling", "points": -25, "note": "Table talk"}
    assert league.all("events")[-1].after.round.rulings == [ruling]


def test_time_can_be_called_and_withdrawn(api, game):
    api.post(f"{game}/rounds", FIRST)
    assert api.post(f"{game}/time-call", {"last_round": 3}, expect=409).code == "wrong_last_round"
    called = api.post(f"{game}/time-call", {"last_round": 1})
    assert (called.ended_by, called.winner) == ("time", 0)
    assert api.post(f"{game}/time-call", {"last_round": 1}) == called
    assert api.delete(f"{game}/time-call", version=called.version).status == "in_progress"


def test_a_result_overrides_the_rounds_and_keeps_them(api, game):
    api.post(f"{game}/rounds", FIRST)
    forfeit = api.put(f"{game}/result", {"forfeited": [0]})
    assert (forfeit.winner, forfeit.ended_by, len(forfeit.rounds)) == (1, "forfeit", 1)
    assert api.put(f"{game}/result", {"forfeited": [0]}, version=1) == forfeit
    api.put(f"{game}/result", {"final_scores": [505, 101]}, expect=428)
    api.delete(f"{game}/result", expect=428)
    assert scores(api.delete(f"{game}/result", version=forfeit.version)) == [71, 50]


def test_a_rounds_cards_are_stored_with_each_tricks_winner(api, game):
    plays = ["2C", "2D", "2H", "2S", *(rank + suit for rank in "3456789TJQKA" for suit in "SCDH")]
    api.post(f"{game}/rounds", {"number": 1, "bids": [1, 12], "plays": plays})
    stored = api.get(f"{game}/rounds/1")
    assert (stored.tricks, stored.trick_winners, stored.plays) == ([0, 0, 0, 13], [3] * 13, plays)
