"""Which results await sign-off, and which of those hold their sides back."""


class Signatures:
    """`waiting` has the ids of the matches that await it. Those in `holding` have moved nobody on."""

    def __init__(self):
        self.asked_for = False
        self.waiting, self.holding = set(), set()
        self._sent_on, self._voided_unsigned = {}, set()

    def voided(self, game, waiting):
        """`waiting` is as it was before the game was voided."""
        (self._voided_unsigned.add if game.match_id in waiting else self._voided_unsigned.discard)(game.id)

    def was_unsigned(self, game):
        return game.id in self._voided_unsigned

    def entered(self, match_id, *, by_table):
        """The outcome of one of the match's games has changed."""
        if by_table and self.asked_for:
            self.waiting.add(match_id)
        else:
            self.waiting.discard(match_id)

    def follow(self, match, verdict):
        """Call it with each match's fresh verdict, before any later match asks who comes from it."""
        decided = verdict.status == "finished" and verdict.games
        if not decided:
            self.waiting.discard(match.id)
        order = _order(verdict) if verdict.status == "finished" else None
        if match.id in self.waiting and not _same(order, self._sent_on.get(match.id), match):
            self.holding.add(match.id)
            order = None
        else:
            self.holding.discard(match.id)
        self._sent_on[match.id] = order


def _advancing(match, view):
    """How many a match sends on, or 1 if it is not a solo table of a knockout."""
    sources = [side.source for other in view.matches.values() for side in other.sides if side.source]
    sent = sum(source.match_id == match.id for source in sources)
    return max(sent, 1) if len(match.sides) > 2 else 1


def _order(verdict):
    return [verdict.holders(place) for place in range(1, len(verdict.sides) + 1)], verdict.winners


def _same(order, before, match):
    """For the order of solo players who are level or have forfeited, the model takes the API's word."""
    if before is None:
        return False
    if len(match.sides) > 2 and any(len(held) > 1 or held == [()] for held in (*order[0], *before[0])):
        return any(side.advances for side in match.sides)
    return order == before


def losers(match, verdict, view):
    """The entries that may sign."""
    outcome, most = verdict.outcome, _advancing(match, view)
    return {
        entry_id
        for side, place, forfeited in zip(verdict.sides, outcome.places, outcome.forfeited, strict=True)
        for entry_id in side
        if side in verdict.took_part and not outcome.nobody_played and place != 1 and (forfeited or place > most)
    }
