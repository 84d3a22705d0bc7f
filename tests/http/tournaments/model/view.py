"""What the API says of a tournament at one moment."""


def agree(what, got, expected):
    assert got == expected, f"{what}: the API has {got}, and the model {expected}"


def sides_of(match):
    return [tuple(side.entry_ids) for side in match.sides]


def seating_of(match):
    """The order of sides matters only where the first is the unbeaten team."""
    ordered = match.bracket in ("final", "reset") and len(match.sides) == 2
    return sides_of(match) if ordered else sorted(sides_of(match))


def entries_of(match):
    return {entry_id for side in match.sides for entry_id in side.entry_ids}


def is_open(match):
    return match.status in ("ready", "in_progress")


class View:
    def __init__(self, event):
        self.api, self._rows = event.api, {}
        self.tournament = event.api.get(event.path)
        self.stages = self.tournament.stages
        self.drawn = [
            event.api.all(f"/stages/{stage.id}/matches") if stage.status != "pending" else [] for stage in self.stages
        ]
        self.matches = {match.id: match for matches in self.drawn for match in matches}
        self.floor = event.api.get(f"{event.path}/tables") if self.tournament.tables else None

    def __eq__(self, other):
        return (self.tournament, self.drawn, self.floor) == (other.tournament, other.drawn, other.floor)

    def rows(self, position):
        """A stage's table, read only if it is wanted."""
        if position not in self._rows:
            self._rows[position] = self.api.all(f"/stages/{self.stages[position].id}/standings")
        return self._rows[position]

    def groups(self, position):
        rows = self.rows(position)
        return [{row.id for row in rows if row.group == group} for group in {row.group for row in rows}]

    def position(self, match):
        return [stage.id for stage in self.stages].index(match.stage_id)

    def where(self, test):
        return [match for match in self.matches.values() if test(match)]

    @property
    def called(self):
        return self.where(lambda match: is_open(match) and match.table)

    @property
    def started(self):
        return [n for n, stage in enumerate(self.stages) if stage.status != "pending"]

    def describe(self):
        lines = []
        for stage, matches in zip(self.stages, self.drawn, strict=True):
            lines.append(f"stage {stage.id}: {stage.format}, {stage.status}{', closed' * stage.closed}")
            for match in matches:
                sides = " v ".join(
                    ("+".join(map(str, side.entry_ids)) or "-")
                    + (f"<{side.source.match_id}.{side.source.place}" if side.source else "")
                    + " (absent)" * side.absent
                    for side in match.sides
                )
                lines.append(
                    f"  match {match.id}, round {match.stage_round} {match.bracket or ''}: {sides}, {match.status},"
                    f" places {[side.place for side in match.sides]}, table {match.table}, games {match.game_ids}"
                )
        return "\n".join(lines)
