"""Who won a match, from its games and who is absent."""

from dataclasses import dataclass, field

from tests.http.tournaments.model.games import Outcome, places_by


@dataclass
class Verdict:
    """`games` are those that the match needed. Any others that were entered for it must be void."""

    status: str
    sides: list
    games_won: list
    games: list = field(default_factory=list)
    outcome: Outcome | None = None
    walkover: bool = False
    awaited: int = 0
    took_part: set = field(default_factory=set)
    has_left: frozenset = frozenset()

    @property
    def over(self):
        return self.status in ("finished", "bye")

    def holders(self, place):
        """Who may hold this place: more than one if they were level, and () for nobody. None while it is not known."""
        seated = [side for side in self.sides if side]
        if place > len(seated) + self.awaited:
            return [()]
        if self.awaited or not self.over:
            return None
        if not self.outcome:
            return self._bye_holders(place, seated)
        if self.outcome.nobody_played:
            return [()]
        places = self.outcome.places
        if len(self.sides) > 2 and place > len(seated) - sum(
            self.outcome.forfeited[self.sides.index(s)] for s in seated
        ):
            return [()]
        return [side for side, own in zip(self.sides, places, strict=True) if side and own == sorted(places)[place - 1]]

    def _bye_holders(self, place, seated):
        """One who has left may go on as absent, or leave the place empty. Either way they play no more."""
        present = [side for side in seated if self.has_left.isdisjoint(side)]
        return present if place <= len(present) else [(), *(side for side in seated if side not in present)]

    @property
    def winners(self):
        if not self.outcome or self.outcome.nobody_played:
            return []
        return [side for side, place in enumerate(self.outcome.places) if place == 1]


def judge(sides, games, absent, *, length, total_points, fewest):
    """`absent` has a flag a side, and `fewest` is how many sides it takes to play."""
    verdict, numbers = Verdict("ready", sides, [0] * len(sides)), range(len(sides))
    totals, against, out = [None] * len(sides), [0] * len(sides), [not side for side in sides]

    def finish(merits):
        keys = [(not sides[n], out[n], 0 if out[n] else -(merits[n] or 0)) for n in numbers]
        verdict.status, verdict.outcome = "finished", Outcome(places_by(keys), totals, against, out)
        return verdict

    for game in games:
        verdict.games.append(game)
        verdict.status = "in_progress"
        verdict.took_part |= set(game.sides)
        if not game.outcome:
            continue
        outcome = game.outcome.spread(game.sides, sides)
        for n in numbers:
            verdict.games_won[n] += outcome.places[n] == 1 and not outcome.nobody_played
        if not all(so_far.outcome for so_far in verdict.games):
            # A game under way holds up those after it.
            continue
        for n in numbers:
            if outcome.scores[n] is not None:
                totals[n] = (totals[n] or 0) + outcome.scores[n]
            against[n] += outcome.against[n]
        is_last = length == 1 or (game.ends_match and any(outcome.forfeited)) or outcome.nobody_played
        # A forfeit with no scores breaks the table up.
        is_last |= total_points and all(score is None for score in outcome.scores)
        if is_last or total_points:
            out = [out[n] or outcome.forfeited[n] for n in numbers]
        if length == 1:
            return finish([-(place or 0) for place in outcome.places])
        if is_last or out.count(False) < 2:
            return finish(totals)
        if total_points:
            running = [totals[n] or 0 for n in numbers if not out[n]]
            if len(verdict.games) >= length and running.count(max(running)) == 1:
                return finish(totals)
        elif max(verdict.games_won) > length // 2:
            return finish(verdict.games_won)
    if games and not games[0].outcome:
        return verdict
    present = [n for n in numbers if sides[n] and not absent[n]]
    if len(present) < fewest or any(absent[n] and sides[n] in verdict.took_part for n in numbers):
        if fewest > 2 and not games:
            # One or two solo players can't play on, and have not beaten each other.
            has_left = frozenset(id_ for n in numbers if absent[n] for id_ in sides[n])
            return Verdict("bye", sides, verdict.games_won, has_left=has_left)
        verdict.walkover, out = True, [out[n] or absent[n] for n in numbers]
        return finish(totals)
    return verdict
