"""Each format played out over HTTP with random results, forfeits, withdrawals, returns and corrections.

The `league` fixture then checks every stored total, verdict and side against a fresh replay.
"""

from random import Random

import pytest

SET_UPS = {
    "round robin": ("partners", [{"format": "round_robin", "groups": 2, "advance": 2}, "single_elimination"]),
    "swiss": ("partners", [{"format": "swiss", "stage_rounds": 3, "advance": 4}, "double_elimination"]),
    "knockout": ("partners", [{"format": "single_elimination", "third_place": True, "final": {"best_of": 3}}]),
    "double elimination": ("partners", ["double_elimination"]),
    "mixer": ("partners", [{"format": "mixer", "stage_rounds": 3}]),
    "solo mixer": ("solo", [{"format": "mixer", "stage_rounds": 2, "advance": 6}, "single_elimination"]),
    "solo swiss": ("solo", [{"format": "swiss", "stage_rounds": 3}]),
    "solo knockout": ("solo", [{"format": "single_elimination", "advance_per_table": 1}]),
}


class Night:
    def __init__(self, event, random):
        self.event, self.api, self.random, self.games = event, event.api, random, []

    def play(self):
        for position in range(len(self.event.stages)):
            if (started := self.event.start(position, expect=...)).get("code") == "tie_at_cut":
                self.api.put(f"{self.event.stages[position - 1]}/tie-order", {"entry_ids": started.entries})
                self.event.start(position)
            while self.api.get(self.event.stage).status != "finished":
                self._step()

    def _step(self):
        matches, roll = self.event.matches(), self.random.random()
        playable = [match for match in matches if match.status in ("ready", "in_progress")]
        seated = [match for match in playable if match.table]
        entries = [entry_id for match in seated for side in match.sides for entry_id in side.entry_ids]
        assert len({match.table for match in seated}) == len(seated) and len(set(entries)) == len(entries)
        if not playable:
            self.event.pair(matches[-1].stage_round + 1 if matches else 1)
        elif roll < 0.08:
            status = self.random.choice(["withdrawn", "disqualified", "active", "active"])
            entry_id = self.random.choice(list(self.event.ids.values()))
            self.api.patch(f"/entries/{entry_id}", {"status": status}, void_dependents=True)
        elif roll < 0.2 and self.games:
            self._set_result(self.random.choice(self.games))
        else:
            match = self.random.choice(seated or playable)
            if match.next_game_number:
                self.games.append(self.event.begin(match).id)
            if roll < 0.8:
                self._set_result(self.games[-1] if match.next_game_number else match.game_ids[-1])

    def _set_result(self, game_id):
        game = self.api.get(f"/games/{game_id}")
        sides = range(len(game.sides))
        result = {"final_scores": self.random.sample(range(500), len(sides))}
        if self.random.random() < 0.12:
            result = {"forfeited": self.random.sample(sides, self.random.randint(1, len(sides)))}
        if game.status != "void":
            self.api.put(f"/games/{game_id}/result", result, version=game.version, void_dependents=True)


@pytest.mark.soak
@pytest.mark.parametrize("name", SET_UPS)
def test_any_night_finishes_with_everyone_placed(league, name, soak_factor):
    mode, stages = SET_UPS[name]
    for size in (7, 12) if soak_factor == 1 else range(6, 65):
        event = league.tournament(size, *stages, mode=mode, tables=3, start=False)
        Night(event, Random(f"{name} {size}")).play()
        places = sorted(event.places().values())
        assert (event.status, len(places)) == ("finished", size)
        assert places == [1 + sum(other < place for other in places) for place in places]
