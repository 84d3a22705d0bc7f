"""Setting up leagues and games in few words."""

from spades_rules import Round
from tests.support.tournament import Tournament

FOUR = ("Ada", "Ben", "Cy", "Dee")


def as_sent(notation, **more):
    """A round's body from scoresheet notation, such as "4/5 3/3 0/0 5/5"."""
    parsed = Round.parse(notation)
    blind = {"blind": list(parsed.blind)} if any(parsed.blind) else {}
    return {"bids": list(parsed.bids), "tricks": list(parsed.tricks), **blind, **more}


def side(who):
    """A team's id, a player's name, or partners' names as "Ada+Cy"."""
    return {"team_id": who} if isinstance(who, int) else {"player_names": who.split("+")}


class League:
    def __init__(self, api, **settings):
        self.api = api
        self.id = api.post("/leagues", {"name": "Friday night", **settings}).id
        self.path = f"/leagues/{self.id}"

    def add(self, collection, **body):
        return self.api.post(f"{self.path}/{collection}", body)

    def all(self, collection, **query):
        return self.api.all(f"{self.path}/{collection}", **query)

    def client(self, role):
        return self.api.holding(self.add("tokens", name=f"The {role}", role=role).token)

    def teams(self, *names):
        return [self.add("teams", name=name).id for name in names]

    def player_id(self, name):
        return self.all("players", name=name)[0].id

    def game(self, *sides, rounds=(), mode=None, **more):
        """Unless told, two sides play partners, and more play solo."""
        sides = [side(who) for who in sides or FOUR]
        mode = mode or ("partners" if len(sides) == 2 else "solo")
        return self.add("games", mode=mode, sides=sides, rounds=[as_sent(one) for one in rounds], **more)

    def result(self, scores, **more):
        """A finished game, from each side's score."""
        return self.game(*scores, result={"final_scores": list(scores.values())}, **more)

    def table(self, *figures, **query):
        """The standings, as a tuple a row: its name, then the figures asked for."""
        return [(row.name, *(row[figure] for figure in figures)) for row in self.all("standings", **query)]

    def tournament(self, entries, *stages, start=True, **settings):
        return Tournament(self, entries, stages, start=start, **settings)
