"""A mirror that follows `changed_after` ends up with what reading each game gives."""

from itertools import count
from random import Random

import pytest

from spades_api.db.transaction import Transaction
from spades_api.games import store
from tests.support.league import League, as_sent

ROUNDS = ("7/8 5/5", "4/3 6/10", "10/10 3/3", "6/6 7/7")


class Mirror:
    def __init__(self, league):
        self.api, self.path = league.client("viewer"), league.path
        self.games, self.after = {}, 0

    def follow(self, limit, meanwhile=lambda: None):
        query = {"changed_after": self.after, "include": ["rounds", "rules"], "limit": limit}
        while True:
            page = self.api.get(f"{self.path}/games", **query)
            self.games |= {game.id: game for game in page["items"]}
            if page.next_cursor is None:
                break
            query["cursor"] = page.next_cursor
            meanwhile()
        for change in self.api.get(f"{self.path}/changes", after=self.after, kind="game.removed")["items"]:
            self.games.pop(change.subject_id, None)
        self.after = page.next_after


class Writer:
    """Changes games in every way that there is. Some of what it tries is refused."""

    def __init__(self, league, database, seed):
        self.league, self.api, self.database, self.random = league, league.api, database, Random(seed)
        self.numbers, self.done = count(), set()
        self.event = league.tournament(6, "round_robin")
        self.kinds = [name for name in vars(Writer) if not name.startswith("_")]
        self.waiting = []

    def __call__(self):
        self.waiting = self.waiting or self.random.sample(self.kinds, len(self.kinds))
        name = self.waiting.pop()
        answer = getattr(self, name)()
        if answer is None or answer.response.is_success:
            self.done.add(name)

    def _name(self):
        return f"Name {next(self.numbers)}"

    def _any(self, collection, **query):
        return self.random.choice(self.league.all(collection, **query) or [None])

    def _to_game(self, method, part="", body=None, **query):
        game = self._any("games", **query) or self.start()
        return self.api.send(method, f"/games/{game.id}{part}", body, version=game.version, expect=...)

    def _merge(self, kind):
        twin = self.league.add(kind, name=self._name())
        return self.api.post(f"/{kind}/{twin.id}/merge", {"duplicate_id": self._any(kind).id}, expect=...)

    def start(self):
        return self.league.game(*(f"{self._name()}+{self._name()}" for _ in range(2)), season_id=None)

    def start_match(self):
        return self.event.begin(ready[0]) if (ready := self.event.matches(status="ready")) else self.start()

    def bid(self):
        return self._to_game("PUT", "/bids", {"number": 1, "bids": [5, 5]})

    def play(self):
        rounds = self.random.sample(ROUNDS, self.random.randrange(3))
        return self._to_game("PUT", "/rounds", {"rounds": [as_sent(one) for one in rounds]})

    def finish(self):
        return self._to_game("PUT", "/result", {"final_scores": [500, next(self.numbers)]})

    def void(self):
        return self._to_game("DELETE")

    def restore(self):
        return self._to_game("POST", "/restore", status="void")

    def remove(self):
        game = self.random.choice([one for one in self.league.all("games") if not one.match_id] or [self.start()])
        self.api.delete(f"/games/{game.id}", version=game.version)
        return self.api.post(f"/games/{game.id}/remove")

    def rename_player(self):
        return self.api.patch(f"/players/{self._any('players').id}", {"name": self._name()})

    def rename_team(self):
        return self.api.patch(f"/teams/{self._any('teams').id}", {"name": self._name()})

    def merge_players(self):
        return self._merge("players")

    def merge_teams(self):
        return self._merge("teams")

    def erase(self):
        return self.api.post(f"/players/{self._any('players').id}/erase")

    def adopt(self):
        return self.league.add("seasons", name=self._name(), adopt_games=True)

    def recount(self):
        with Transaction(self.database, self.league.id) as tx:
            tx.lock()
            list(store.recount(tx))
            tx.commit()


@pytest.mark.soak
@pytest.mark.parametrize("seed", [1, 2])
def test_a_mirror_misses_nothing_while_writes_go_on(api, league, shared_database, soak_factor, seed):
    write, mirror = Writer(league, shared_database[1], seed), Mirror(league)
    write.start()
    for _ in range(45 * min(soak_factor, 5)):
        write()
        between_pages = iter([write] * write.random.randrange(2))
        mirror.follow(write.random.choice([2, 5]), lambda left=between_pages: next(left, lambda: None)())
        assert mirror.games == {game.id: game for game in league.all("games", include=["rounds", "rules"])}
    for game_id, held in mirror.games.items():
        read = api.get(f"/games/{game_id}")
        assert {name: value for name, value in read.items() if held.get(name, value) != value} == {}
        assert read.keys() - held.keys() == {"blind_on_offer"}
    assert write.done == set(write.kinds)


def test_only_what_changed_is_listed(api, league):
    first, second, path = league.game(), league.game("Eve+Flo", "Gus+Hal"), f"{league.path}/games"
    whole = api.get(path, changed_after=0)
    assert [(game.id, game.rounds, game.rules) for game in whole["items"]] == [
        (first.id, None, None),
        (second.id, None, None),
    ]
    assert api.get(path, changed_after=whole.next_after) == whole | {"items": []}
    api.patch(f"/players/{league.player_id('Eve')}", {"name": "Eva"})
    assert [game.sides[0].name for game in league.all("games", changed_after=whole.next_after)] == ["Eva & Flo"]
    assert api.get(path, changed_after=whole.next_after + 99, expect=410).code == "history_lost"
    assert api.get(path, changed_after=0, cursor="1_2", expect=422).code == "bad_cursor"


def test_games_are_filtered_by_tournament(api, league):
    events = [league.tournament(2, "round_robin", name=name) for name in ("Spring", "Autumn")]
    games = [event.win("E1", "E2") for event in events]
    league.game()
    listed = league.all("games", tournament_id=events[1].id)
    assert [(game.id, game.tournament_id) for game in listed] == [(games[1].id, events[1].id)]
    assert api.get(f"{League(api).path}/games", tournament_id=events[0].id, expect=422).code == "unknown_reference"
