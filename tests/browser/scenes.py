"""A league with something of every kind on its pages, under the most awkward names that are allowed."""

from random import Random

from spades_api.demo.bots import play_on
from spades_rules import Game, house_rules
from tests.support.league import League, as_sent

MARKUP = '<img src=x onerror="alert(1)"> & Co'
LONG = "The Greater Metropolitan Wednesday Evening Spades, Dominoes and Potluck Supper Society of Old Decatur"[:100]
UNBROKEN = "W" * 100
RULES = {
    "preset": "ten_bag",
    "target_score": 300,
    "penalties": [{"name": "Renege", "kind": "tricks", "amount": -3}],
}
_PLACES = ("Harbour", "Northside", "Old Town", "Lakeview", "Midnight", "Sunday", "Uptown")
_THINGS = ("Aces", "Jokers", "Sandbaggers", "Queens", "Trumps", "Bookworms", "Cutters")
TEAMS = [LONG, MARKUP, UNBROKEN, "نادي البستوني", *(f"{place} {thing}" for thing in _THINGS for place in _PLACES)][:47]
PARTNERS = [
    "Alexandria Montgomery & Christopher Featherstone",
    "Maria Fernanda Gonzalez & Jean-Baptiste Okonkwo",
    "Bartholomew Washington & Anastasia Papadopoulos",
    "DeShawn Williams & Latoya Richardson",
    "Al Wu & Bo Li",
]


def play(api, game, random, rounds=None):
    record = Game.start(game.mode, house_rules(**RULES), seats=game.seats)
    for number, round_ in enumerate(play_on(record, random, rounds).rounds, 1):
        api.post(f"/games/{game.id}/rounds", {"number": number, "bids": round_.bids, "tricks": round_.tricks})


def under_way(tournament, random, finished):
    """Finish some matches, in the order that they are seated, and then start all but one of the tables."""

    def seated():
        return [match for match in tournament.matches(status="ready") if match.table]

    for _ in range(finished):
        match = seated()[0]
        tournament.begin(match, {"final_scores": random.sample(range(-90, 520, 7), len(match.sides))})
    for match in seated()[:-1]:
        play(tournament.api, tournament.begin(match), random, rounds=2)
    return tournament


def build(api):
    """The address of each scene, by name."""
    random = Random(47)
    league = League(api, name=LONG, public=True, rules=RULES)
    league.add("seasons", name="Spring 2027")
    team = league.add("teams", name=LONG, player_names=[UNBROKEN, MARKUP])
    timed = {"format": "double_elimination", "time_limit_minutes": 40}
    knockout = under_way(league.tournament(TEAMS, timed, name=LONG, tables=12), random, finished=30)
    league.add("divisions", name=LONG, team_ids=[team.id])
    stages = {"format": "round_robin", "groups": 4, "advance": 2, "name": "Groups"}, "single_elimination"
    groups = under_way(league.tournament(TEAMS[:16], *stages, name=MARKUP, tables=5), random, finished=13)
    players = [UNBROKEN, MARKUP, *(f"Player {number}" for number in range(12))]
    solo = league.tournament(players, "single_elimination", name="Cutthroat Cup", mode="solo", tables=3)
    under_way(solo, random, finished=2)
    finished = league.tournament(TEAMS[:7], {"format": "single_elimination", "third_place": True})
    finished.play_by_seed()
    waiting = league.tournament(TEAMS[:21], "swiss", start=False, name="Summer Swiss", check_in=True)

    partners, four = league.game(team.id, "Ben+Dee"), league.game(UNBROKEN, MARKUP, "Cy", "Dee")
    api.post(
        f"/games/{partners.id}/rounds", as_sent("0/1 3/3 4/6 3/3", number=1, penalties=[{"name": "Renege", "side": 1}])
    )
    for number, notation in enumerate(("4/5 3/3 2/2 3/3", "0/0 4/5 5/5 2/3", "3/4 0/0 3/3 5/6"), 2):
        api.post(f"/games/{partners.id}/rounds", as_sent(notation, number=number))
    api.put(f"/games/{partners.id}/bids", {"number": 5, "bids": [7, 5]})
    play(api, four, random)

    tournaments = {"knockout": knockout, "groups": groups, "solo": solo, "finished": finished, "entering": waiting}
    own = knockout.matches(status="in_progress")[0].sides[0].entry_ids[0]
    organizer = league.client("organizer").token
    return {
        "home": "/",
        "league": league.path,
        "team": f"/teams/{team.id}",
        "player": f"/players/{league.player_id(UNBROKEN)}",
        "partners-game": f"/games/{partners.id}",
        "solo-game": f"/games/{four.id}",
        **{name: tournament.path for name, tournament in tournaments.items()},
        **{f"{name}-tv": f"{tournament.path}/tv" for name, tournament in tournaments.items()},
        "slips": f"{groups.path}/slips#token={organizer}",
        "entry": f"/entries/{own}#token={api.post(f'/entries/{own}/link').token}",
        "cards": f"{groups.path}/cards#token={organizer}",
        "pad": f"/pad#token={api.post(f'/games/{partners.id}/scoring-links').token}",
        "solo-pad": f"/pad#token={api.post(f'{solo.path}/scoring-links')['items'][0].token}",
        "table-pad": f"/pad#token={api.post(f'{knockout.path}/scoring-links')['items'][-1].token}",
        "private": League(api).path,
    }
