from spades_rules.formats.calling import Seat, seat


def match(match_id, *entry_ids, table=None, begun=False):
    return Seat(match_id, entry_ids, table, begun)


def test_six_ready_matches_fill_two_tables_and_the_rest_are_not_read():
    pairs = [(1, 2), (1, 3), (3, 4), (1, 4), (2, 3), (2, 4)]
    queue = (match(number, *pair) for number, pair in enumerate(pairs, 1))
    assert seat([], queue, 2, {}) == {1: 1, 3: 2}
    assert next(queue).match_id == 4


def test_an_entry_waits_for_its_fixed_table():
    queue = [match(2, 3, 4), match(3, 5, 6)]
    assert seat([match(1, 1, 2, table=1, begun=True)], queue, 2, {3: 1}) == {3: 2}


def test_others_take_a_fixed_table_last():
    assert seat([], [match(1, 1, 2), match(2, 3, 4), match(3, 5, 6)], 3, {9: 1}) == {1: 2, 2: 3, 3: 1}


def test_a_fixed_table_that_no_longer_exists_is_not_waited_for():
    assert seat([], [match(1, 1, 2)], 2, {1: 5}) == {1: 1}


def test_fewer_tables_move_only_matches_that_have_not_begun():
    occupied = [match(1, 1, 2, table=2), match(2, 3, 4, table=3), match(3, 5, 6, table=4, begun=True)]
    assert seat(occupied, [match(4, 7, 8)], 1, {}) == {1: 1, 2: None}


def test_a_reopened_match_takes_back_its_table_and_its_entries():
    occupied = [match(1, 3, 4, table=1), match(2, 1, 5, table=2), match(3, 1, 2, table=1, begun=True)]
    assert seat(occupied, [], 2, {}) == {1: 2, 2: None}


def test_an_entry_playing_without_a_table_is_not_seated():
    assert seat([match(1, 1, 2, begun=True)], [match(2, 1, 3)], 2, {}) == {}
