from spades_rules.formats.calling import Room, Sitting, call, calling_order, turned_away


def match(match_id, *entry_ids, table=None, former_table=None):
    return Sitting(match_id, entry_ids, table, former_table)


def called(playing, queue, tables, fixed=None):
    return {one.match_id: one.table for one in call(playing, queue, Room(tables, fixed or {}))}


def test_six_ready_matches_fill_two_tables_and_the_rest_are_not_read():
    pairs = [(1, 2), (1, 3), (3, 4), (1, 4), (2, 3), (2, 4)]
    queue = (match(number, *pair) for number, pair in enumerate(pairs, 1))
    assert called([], queue, 2) == {1: 1, 3: 2}
    assert next(queue).match_id == 4


def test_an_entry_waits_for_its_fixed_table():
    assert called([match(1, 1, 2, table=1)], [match(2, 3, 4), match(3, 5, 6)], 2, {3: 1}) == {3: 2}


def test_others_take_a_fixed_table_last():
    assert called([], [match(1, 1, 2), match(2, 3, 4), match(3, 5, 6)], 3, {9: 1}) == {1: 2, 2: 3, 3: 1}


def test_a_fixed_table_that_no_longer_exists_is_not_waited_for():
    assert called([], [match(1, 1, 2)], 2, {1: 5}) == {1: 1}


def test_fewer_tables_move_no_match():
    assert called([match(1, 1, 2, table=2), match(2, 3, 4, table=3)], [match(4, 7, 8)], 1) == {4: 1}


def test_a_claim_fails_where_the_table_or_an_entry_has_moved_on():
    holders = [match(1, 1, 2, table=1), match(2, 9, 10)]
    claims = [match(3, 3, 4, table=1), match(4, 2, 5, table=2), match(5, 6, 9, table=3), match(6, 7, 8, table=3)]
    assert [one.match_id for one in turned_away(holders, claims)] == [3, 4, 6]


def test_a_reopened_match_gets_its_table_back_first_once_its_entries_are_free():
    reopened, queue = match(1, 1, 2, former_table=1), [match(3, 5, 6)]
    assert called([reopened], queue, 1) == {1: 1}
    assert called([reopened, match(2, 2, 3, table=2)], queue, 2) == {3: 1}


def test_an_entry_playing_without_a_table_is_not_called():
    assert called([match(1, 1, 2)], [match(2, 1, 3)], 2) == {}


def test_the_calling_order_passes_over_a_match_whose_entry_is_still_playing():
    playing = [match(1, 1, 2, table=1), match(2, 3, 4, table=2)]
    queue = [match(3, 1, 3), match(4, 2, 5), match(5, 4, 6)]
    assert list(calling_order(playing, queue, Room(2))) == [4, 3, 5]
