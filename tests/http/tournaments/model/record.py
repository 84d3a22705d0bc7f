"""The model's own record of the night. Only the draw comes from the API: who is in which match, and what feeds it."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from tests.http.tournaments.model.absences import Absences
from tests.http.tournaments.model.plans import FEWEST, KNOCKOUTS
from tests.http.tournaments.model.signatures import Signatures
from tests.http.tournaments.model.standings import Table, cut
from tests.http.tournaments.model.verdicts import Verdict, judge
from tests.http.tournaments.model.view import entries_of, seating_of, sides_of


@dataclass
class Entry:
    status: str = "active"
    left_at: int = 0
    fixed_table: int | None = None


@dataclass
class Stage:
    """`were_away` had left at some time since it started. Back again, they may get a place in it, but have no claim."""

    plan: dict
    started: bool = False
    closed: bool = False
    field: set = field(default_factory=set)
    size: int = 0
    dropped: tuple = ()
    were_away: frozenset = frozenset()
    tie_order: tuple = ()
    adjustments: tuple = ()

    @property
    def format(self):
        return self.plan["format"]


class Record:
    def __init__(self, kind, plan):
        self.kind = kind
        self.stages = [Stage(stage) for stage in plan]
        self.entries = {}
        self.games = {}
        self.outside_games = []
        self.verdicts = {}
        self.absences = Absences(self)
        self.signatures = Signatures()
        self.now = 0

    @contextmanager
    def entering(self, *, by_table):
        """Notes who has changed the outcome of a game that its match needed, or added or restored one."""
        needed = {game.id for game in self.counted_games}
        before = {game.id: (game.voided, game.outcome) for game in self.games.values()}
        waiting = set(self.signatures.waiting)
        yield
        for game in self.games.values():
            was = before.get(game.id, (True, None))
            if was != (game.voided, game.outcome) and (game.id in needed or was[0]):
                asks_again = was[0] and not game.voided and self.signatures.was_unsigned(game)
                self.signatures.entered(game.match_id, by_table=by_table or asks_again)
            if game.voided and not was[0]:
                self.signatures.voided(game, waiting)

    def has_unsigned(self, position, view):
        return any(match.id in self.signatures.waiting for match in view.drawn[position])

    def having(self, *statuses):
        return {id_ for id_, entry in self.entries.items() if entry.status in statuses}

    @property
    def active(self):
        return self.having("active")

    @property
    def counted_games(self):
        return [game for verdict in self.verdicts.values() for game in verdict.games]

    def games_of(self, match):
        own = [game for game in self.games.values() if game.match_id == match.id and not game.voided]
        return sorted(own, key=lambda game: game.number)

    def next_number(self, match):
        taken = {game.number for game in self.games_of(match)}
        return min(set(range(1, len(taken) + 2)) - taken)

    def recount(self, view):
        """Judge every match afresh, in the order that they feed each other."""
        self.verdicts = {}
        for game in self.games.values():
            match = view.matches.get(game.match_id)
            if not game.voided and (match is None or seating_of(match) != game.seating):
                game.voided = True
                self.signatures.voided(game, self.signatures.waiting)
        self.absences.follow_seating(view)
        for match in view.matches.values():
            self._verdict(match, view)

    def terms(self, match, view):
        plan = self.stages[view.position(match)].plan
        if match.bracket in ("final", "reset"):
            plan = plan | plan.get("final", {})
        return plan.get("best_of") or plan.get("total_points_games") or 1, "total_points_games" in plan

    def _verdict(self, match, view):
        if match.id not in self.verdicts:
            self.verdicts[match.id] = self._judge(match, view)
            self.signatures.follow(match, self.verdicts[match.id])
        return self.verdicts[match.id]

    def holders(self, match, source, view):
        """Who may come to this match from this source. A final is not played again if the unbeaten team won it."""
        feeder = view.matches[source.match_id]
        verdict = self._verdict(feeder, view)
        if feeder.id in self.signatures.holding:
            return None if source.place <= sum(map(bool, verdict.sides)) else [()]
        if match.bracket == "reset" and source.place == 2 and verdict.winners:
            came_from = feeder.sides[verdict.winners[0]].source
            if came_from.place == 1 and view.matches[came_from.match_id].bracket == "winners":
                return [()]
        return verdict.holders(source.place)

    def _fewest(self, match, view):
        """How many sides it takes to play. A solo table from which all would go on is not played."""
        if self.kind != "solo":
            return 2
        sources = [side.source for other in view.matches.values() for side in other.sides if side.source]
        return max(3, 1 + sum(source.match_id == match.id for source in sources))

    def _judge(self, match, view):
        sides = sides_of(match)
        awaited = sum(self.holders(match, side.source, view) is None for side in match.sides if side.source)
        fewest = self._fewest(match, view)
        if sum(map(bool, sides)) + awaited < fewest:
            has_left = frozenset(entries_of(match) - self.active)
            return Verdict("bye", sides, [0] * len(sides), awaited=awaited, has_left=has_left)
        if awaited:
            return Verdict("waiting", sides, [0] * len(sides), awaited=awaited)
        games = self.games_of(match)
        length, total_points = self.terms(match, view)

        def given(absent):
            flags = [bool(absent & set(side)) for side in sides]
            return judge(sides, games, flags, length=length, total_points=total_points, fewest=fewest)

        return given(self.absences.settle(match, given))

    def table(self, position, view):
        stage = self.stages[position]
        table = Table(stage.field, view.stages[position].place_points)
        for match in view.drawn[position]:
            verdict = self.verdicts[match.id]
            if verdict.outcome:
                # A solo table that played on without a leaver counts for nothing in the leaver's row.
                counted = [side if side in verdict.took_part or not verdict.games else () for side in verdict.sides]
                table.add(counted, verdict.outcome)
            elif verdict.status == "bye" and stage.format == "swiss":
                for entry_id in entries_of(match) - self.absences.absent[match.id]:
                    table.add_bye(entry_id)
        for entry_id, points in stage.adjustments:
            if entry_id in table.rows:
                table.rows[entry_id].points += points
        table.sum_opponents()
        return table

    def groups(self, position, view, last):
        """Each group's tiers, best first."""
        stage, table = self.stages[position], self.table(position, view)
        groups = view.groups(position) if stage.plan.get("groups", 1) > 1 else [stage.field]
        order = {"last": last, "tie_order": stage.tie_order}
        return [table.tiers(group, view.stages[position].tie_breaks, **order) for group in groups]

    def qualifiers(self, position, view):
        """Those who go on as things stand, and those tied at the cut."""
        following = self.stages[position + 1]
        eligible = self.active | following.field
        if doubtful := (following.were_away & eligible) - following.field:
            eligible -= doubtful - {row.id for row in view.rows(position + 1)}
        through, tied = set(), set()
        for tiers in self.groups(position, view, self.having("disqualified") - eligible):
            sure, level = cut(tiers, eligible, self.stages[position].plan.get("advance", len(self.entries)))
            through, tied = through | sure, tied | level
        return through, tied

    def is_finished(self, position, view):
        stage, matches = self.stages[position], view.drawn[position]
        if not stage.started or not all(self.verdicts[match.id].over for match in matches):
            return False
        if self.has_unsigned(position, view):
            return False
        if stage.closed or stage.format in KNOCKOUTS or position < view.started[-1]:
            return True
        if stage.format not in ("open_play", "fixtures") and len(stage.field & self.active) < FEWEST[self.kind]:
            return True
        if stage.format == "swiss":
            all_play_all = stage.size - 1 + stage.size % 2
            length = min(stage.plan["stage_rounds"], all_play_all) if position else stage.plan["stage_rounds"]
            return max((match.stage_round for match in matches), default=0) >= length
        return stage.format != "open_play" and bool(matches)
