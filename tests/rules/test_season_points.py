import pytest

from spades_rules.standings.season_points import Outing, finishes


@pytest.mark.parametrize(
    ("outings", "place"),
    [
        pytest.param([(9, 1, 1), (2, 3, 3)], 2, id="two entries give the better finish"),
        pytest.param([(9, 1, 1), (1, 1, 4)], 9, id="standing in for the final doesn't replace one's own finish"),
        pytest.param([(1, 1, 4)], 1, id="a stand-in with no entry takes the team's"),
        pytest.param([(5, 3, 3), (None, 2, 2)], None, id="a disqualification in the playoff takes the night"),
        pytest.param([(5, 3, 3), (None, 1, 4)], 5, id="helping out a team that is disqualified costs nothing"),
    ],
)
def test_each_has_one_finish_a_night(outings, place):
    assert finishes(Outing(7, *one) for one in outings) == {7: place}
