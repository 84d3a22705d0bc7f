"""Running a tournament by its entries' names."""


class Tournament:
    """`entries` are names in seed order, or a count for E1, E2 and so on. A stage is a format's name, or a body."""

    def __init__(self, league, entries, stages, *, start, mode="partners", **settings):
        self.league, self.api = league, league.api
        stages = [{"format": stage} if isinstance(stage, str) else stage for stage in stages]
        created = league.add("tournaments", **{"name": "Winter Open", "mode": mode, "stages": stages, **settings})
        self.id, self.path = created.id, f"/tournaments/{created.id}"
        self.stages = [f"/stages/{stage.id}" for stage in created.stages]
        self.stage = self.stages[0]
        self.ids = {}
        self._name_field = "team_name" if created.takes_teams else "player_name"
        self.enter(*([f"E{seed}" for seed in range(1, entries + 1)] if isinstance(entries, int) else entries))
        if start:
            self.start()

    @property
    def status(self):
        return self.api.get(self.path).status

    def enter(self, *names):
        if names:
            added = self.api.post(f"{self.path}/entries", {"entries": [{self._name_field: name} for name in names]})
            self.ids |= {entry.name: entry.id for entry in added["items"]}

    def start(self, position=0, **options):
        self.stage = self.stages[position]
        return self.api.post(f"{self.stage}/start", {}, **options)

    def pair(self, stage_round, **options):
        return self.api.post(f"{self.stage}/pairings", {"stage_round": stage_round}, **options)

    def change(self, name, expect=None, **changes):
        return self.api.patch(f"/entries/{self.ids[name]}", changes, expect=expect)

    def matches(self, **query):
        return self.api.all(f"{self.stage}/matches", **query)

    def pairs(self, **query):
        """Who meets, as "A-B" in alphabetical order."""
        return sorted(
            "-".join(sorted(side.name for side in match.sides if side.name)) for match in self.matches(**query)
        )

    def match(self, *names):
        """The first match between these that is still to be finished, or else their last."""
        theirs = [match for match in self.matches() if set(names) <= {side.name for side in match.sides}]
        return next((match for match in theirs if match.status in ("ready", "in_progress")), theirs[-1])

    def begin(self, match, result=None, **options):
        body = {"number": match.next_game_number, **({"result": result} if result else {})}
        return self.api.post(f"/matches/{match.id}/games", body, **options)

    def win(self, *best_first, **options):
        """Enter one game's final scores for the match between these."""
        match = self.match(*best_first)
        return self.begin(match, placing([side.name for side in match.sides], best_first), **options)

    def correct(self, game, *best_first, **options):
        current = self.api.get(f"/games/{game.id}")
        result = placing([side.name for side in current.sides], best_first)
        return self.api.put(f"/games/{game.id}/result", result, version=current.version, **options)

    def play_by_seed(self, **query):
        """Play what is ready, and whatever that makes ready. The better seed always wins."""
        while ready := self.matches(status="ready", **query):
            for match in ready:
                seeds = [min(side.entry_ids) for side in match.sides if side.entry_ids and not side.absent]
                self.begin(match, placing(seeds, sorted(seeds)))

    def table(self, *figures, **query):
        rows = self.api.all(f"{self.stage}/standings", **query)
        return [(row.name, *(row[figure] for figure in figures)) for row in rows]

    def places(self):
        return {row.name: row.rank for row in self.api.all(f"{self.path}/standings")}


def placing(sides, best_first):
    return {"final_scores": [500 - 100 * best_first.index(side) for side in sides]}


def at_tables(event):
    """Who is at each table, as "A-B", or None."""
    floor = event.api.get(f"{event.path}/tables")
    return [table.match and "-".join(side.name for side in table.match.sides) for table in floor.tables]
