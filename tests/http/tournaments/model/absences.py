"""Which matches an entry misses by leaving, and which it gets back by returning."""

from collections import defaultdict

from tests.http.tournaments.model.plans import KNOCKOUTS
from tests.http.tournaments.model.view import entries_of


class Absences:
    """By match: `absent` are those who miss it, and `spared` those who left, but keep the walkover that they won.

    `since` is the step at which an entry became absent from a match, which a correction can make later than it left.
    """

    def __init__(self, record):
        self.record = record
        self.absent = defaultdict(set)
        self.spared = defaultdict(set)
        self.since = {}
        self.seated = {}

    def leave(self, entry_id, view):
        for match in view.where(lambda match: entry_id in entries_of(match)):
            absent = self.absent[match.id]
            if self._is_settled_by_leaving(match) and entry_id not in absent and self._stands(entry_id, match, view):
                self.spared[match.id].add(entry_id)
                continue
            games = self.record.verdicts[match.id].games
            for game in games:
                if game.played_out or not any(entry_id in side for side in game.sides):
                    continue
                if self.record.kind == "solo" and len(games) == 1 and not game.rounds:
                    game.voided = True
                else:
                    game.left_by |= {entry_id} | (entries_of(match) - self.record.active)
                    absent.add(entry_id)
                    self.since.setdefault((match.id, entry_id), self.record.now)

    def come_back(self, entry_id, view):
        for match in view.where(lambda match: entry_id in entries_of(match)):
            self.spared[match.id].discard(entry_id)
            stands = self._is_settled_by_leaving(match) and self._gone_by(match, entry_id, view)
            if entry_id in self.absent[match.id] and not stands:
                self.absent[match.id].discard(entry_id)
                self.since.pop((match.id, entry_id), None)
                self.spared[match.id].clear()
                for game in self.record.games_of(match):
                    game.left_by.discard(entry_id)

    def overrule(self, match):
        self.absent[match.id].clear()
        self.spared[match.id].clear()
        for game in self.record.games_of(match):
            if game.left_by:
                game.result = {"forfeited": [n for n, side in enumerate(game.sides) if game.left_by & set(side)]}
                game.left_by = set()

    def settle(self, match, verdict_given):
        """Who is absent from this match now."""
        absent = self.absent[match.id]
        own = verdict_given(set())
        is_abandoned = any(game.left_by for game in self.record.games_of(match))
        if own.over and own.games and not is_abandoned:
            # Its games decide it, so a correction that undecides it starts from who is here then.
            absent -= {entry_id for side in own.took_part for entry_id in side}
            self.spared[match.id].clear()
        if absent and not verdict_given(absent).over:
            # A walkover that stood has been reopened, so the match goes on with whoever has come back since.
            absent -= {entry_id for side in own.took_part for entry_id in side} & self.record.active
        if not absent:
            self.spared[match.id].clear()
        if not own.over:
            for entry_id in entries_of(match) - self.record.active - self.spared[match.id] - absent:
                absent.add(entry_id)
                self.since[match.id, entry_id] = self.record.now
        return absent

    def follow_seating(self, view):
        """A match that has other sides owes nothing to the walkover that it was."""
        seated = {match.id: entries_of(match) for match in view.matches.values()}
        for match_id, absent in self.absent.items():
            absent &= seated.get(match_id, set())
            if seated.get(match_id) != self.seated.get(match_id):
                self.spared[match_id].clear()
        self.seated = seated

    def _is_settled_by_leaving(self, match):
        verdict = self.record.verdicts[match.id]
        return verdict.walkover or verdict.status == "bye" or any(game.left_by for game in verdict.games)

    def _stands(self, winner, match, view):
        return any(
            self._played_on(winner, match, leaver, view) or self._gone_by(match, leaver, view)
            for leaver in self.absent[match.id]
        )

    def _later_games(self, match, leaver, view):
        """The games of later stage rounds that have begun since this one became the leaver's walkover."""
        since = self.since.get((match.id, leaver), self.record.entries[leaver].left_at)

        def when(one):
            return view.position(one), one.stage_round

        begun = [game for game in self.record.counted_games if game.begun_at > since]
        return [game for game in begun if when(view.matches[game.match_id]) > when(match)]

    def _played_on(self, entry_id, match, leaver, view):
        return any(entry_id in side for game in self._later_games(match, leaver, view) for side in game.sides)

    def _gone_by(self, match, entry_id, view):
        position = view.position(match)
        format_, drawn = self.record.stages[position].format, view.drawn[position]
        if position < view.started[-1]:
            return True
        if format_ in KNOCKOUTS:
            return False
        if format_ == "swiss":
            return drawn[-1].stage_round > match.stage_round
        over = all(self.record.verdicts[one.id].over for one in drawn if one.stage_round == match.stage_round)
        return over and bool(self._later_games(match, entry_id, view))
