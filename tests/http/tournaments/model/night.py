"""One tournament, driven at random. Each call goes to the API and into the record, and then the two are compared."""

from collections import Counter
from random import Random

from tests.http.tournaments.model import check_floor, check_matches, check_standings
from tests.http.tournaments.model.games import TARGET
from tests.http.tournaments.model.plans import random_plan
from tests.http.tournaments.model.record import Entry, Record
from tests.http.tournaments.model.view import View, agree, is_open

ASKS_FIRST = ("would_void_matches", "table_busy")
FIRST_WITH_SIGN_OFF = 4000
"""Earlier seeds draw nothing for it, so that each plays the night that it always has."""


class Night:
    def __init__(self, league, seed):
        self.random = random = Random(seed)
        self.league, self.api = league, league.api
        self.scorekeeper = league.client("scorekeeper")
        kind = random.choices(["teams", "solo", "mixed partners"], [6, 3, 1])[0]
        size, tables = random.randint(4, 9), random.choice([None, None, 1, 2, 3])
        size += kind == "solo" and size == 5
        plan = random_plan(random, kind, size)
        mode = "solo" if kind == "solo" else "partners"
        self.signs_off = seed >= FIRST_WITH_SIGN_OFF
        self.event = league.tournament(
            size, *plan, mode=mode, tables=tables, sign_off=self.signs_off, rules={"target_score": TARGET}, start=False
        )
        self.record = Record(kind, plan)
        self.record.signatures.asked_for = self.signs_off
        self.record.entries = {entry_id: Entry() for entry_id in self.event.ids.values()}
        self.view = View(self.event)
        self.steps = [f"{kind}, entries {list(self.record.entries)}, tables {tables}, stages {plan}"]
        self.done = Counter()

    def whoever_scores(self):
        """With sign-off, most scores come from a table. None is the organizer."""
        return self.scorekeeper if self.signs_off and self.random.random() < 0.7 else None

    def call(self, method, path, body=None, *, note=None, may_refuse=(), touches=(), by=None, confirms=True, **options):
        """Send a request, and return its answer, or None if it was refused.

        `note` puts it in the record if it succeeds. `may_refuse` has the codes that would be fair, and `touches` the
        matches that the request itself asks to move, re-seat or drop. `by` is a client other than the organizer.
        """
        client = by or self.api
        answer, warned_of = self._send(client, method, path, body, **options), None
        if answer.get("code") in ASKS_FIRST and answer.code in may_refuse and confirms and not by:
            self._check_unchanged()
            if self.random.random() < 0.25:
                return None
            warned_of = set(answer.matches)
            may_refuse = set(may_refuse) - {answer.code}
            answer = self._send(client, method, path, body, void_dependents=True, **options)
        if not answer.response.is_success:
            assert answer.code in may_refuse, f"Refused without cause: {answer.detail}"
            self._check_unchanged()
            return None
        self.record.now += 1
        if note:
            with self.record.entering(by_table=bool(by)):
                note(answer)
        before, self.view = self.view, View(self.event)
        self._check(before, set(touches), warned_of, bool(by))
        return answer

    def _send(self, client, method, path, body, **options):
        who = "" if client is self.api else " by the scorekeeper" if client is self.scorekeeper else " by a player"
        confirmed = "?void_dependents=true" if "void_dependents" in options else ""
        self.steps.append(f"{method} {path}{confirmed} {body or ''}{who}")
        answer = client.send(method, path, body, expect=..., **options)
        status = answer.response.status_code
        made = f" game {answer.id}" if path.endswith("/games") and status < 300 else ""
        self.steps[-1] += f" -> {status}{made} {answer.get('code', '')} {answer.get('matches', '')}"
        assert status < 500
        return answer

    def _check_unchanged(self):
        assert View(self.event) == self.view, "A refused call changed something"

    def _check(self, before, touches, warned_of, by_table):
        record, view = self.record, self.view
        disturbed = check_floor.disturbed(before, view) - touches
        moved = check_floor.moved(before, view) - touches - disturbed
        if by_table:
            assert not any(before.matches[id_].game_ids for id_ in disturbed), "A scorekeeper voided a later game"
            told = {item.match_id for item in view.floor.reseated} if view.floor else set()
            untold = disturbed & {match.id for match in view.called} - told
            assert not untold, f"Matches {untold} were re-seated, and nobody is told"
            assert not moved, f"Matches {moved} were moved unasked"
        else:
            # A game that is played away from the tables has none to lose, but its players may be called from it.
            elsewhere = {match.id for match in before.where(lambda match: is_open(match) and not match.table)}
            agree("The matches warned of", (warned_of or set()) - touches - (elsewhere - disturbed), disturbed | moved)
        record.recount(view)
        check_matches.check_matches(record, view)
        check_matches.check_stages(record, view)
        check_floor.check_floor(record, view)
        if not touches:
            check_floor.check_nothing_called_early(before, view)
        if view.started and self.random.random() < 0.25:
            self.check_table(self.random.choice(view.started))

    def check_table(self, position):
        check_standings.check_stage_table(self.record, self.view, position, self.view.rows(position))

    def check_ending(self):
        for position in self.view.started:
            self.check_table(position)
        if self.view.tournament.status == "finished":
            check_standings.check_places(self.record, self.view, self.api.all(f"{self.event.path}/standings"))
        rows = self.league.all("standings", by="teams" if self.record.kind == "teams" else "players")
        check_standings.check_league(self.record, rows, {id_: name for name, id_ in self.event.ids.items()})

    def pick(self, choices):
        return self.random.choice(list(choices)) if choices else None

    def story(self):
        return "\n".join([*self.steps, self.view.describe()])
