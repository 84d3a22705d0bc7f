from spades_api.tournament_engine.judging import UNJUDGED, refilled
from spades_api.tournament_engine.state import Match, MatchGame, Slot, SourceView
from spades_rules.formats.single_elimination import KIND


def test_a_begun_table_whose_sides_change_order_keeps_each_source_once_though_several_are_empty():
    def slots(*sides):
        return tuple(Slot(side, SourceView(place, 1)) for place, side in enumerate(sides, 1))

    game = MatchGame(1, 1, ((7,), (8,)))
    match = Match(id=9, stage_id=1, stage_round=2, slots=slots((7,), (), (8,), ()), games=(game,), verdict=UNJUDGED)
    after = refilled(match, slots((8,), (), (7,), ()), KIND)
    assert ([slot.source.match_id for slot in after.slots], after.games) == ([3, 2, 1, 4], (game,))
