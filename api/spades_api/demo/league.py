"""Filling an empty database with a league in mid-season, a tournament under way and another to come."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Final

from msgspec import Struct

from spades_api.access.service import issue_token
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.database import Database
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.demo.bots import play_on
from spades_api.demo.events import open_sign_up, run_the_room
from spades_api.demo.matches import play_match
from spades_api.demo.nights import play_club_nights
from spades_api.divisions.service import create_division
from spades_api.games.creation import create_game
from spades_api.games.inputs import NewGame
from spades_api.leagues.service import create_league
from spades_api.scoring.inputs import NumberedRound
from spades_api.seasons.service import create_season
from spades_api.teams.service import create_team
from spades_api.tournaments.entries import add_entries
from spades_api.tournaments.inputs import NewStage
from spades_api.tournaments.matches import list_matches
from spades_api.tournaments.service import create_tournament
from spades_api.tournaments.stages import start_stage
from spades_rules import Game, Mode, Rules
from spades_rules.formats import round_robin
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Format

_TEAMS: Final = {
    "Ace Ventures": ("Amara Okafor", "Ben Castillo"),
    "Bag Ladies": ("Celeste Moreau", "Dot Washington"),
    "Nil Desperandum": ("Eli Brandt", "Farah Haddad"),
    "The Book Club": ("Gus Lindqvist", "Hana Sato"),
    "Big Jokers": ("Isaiah Reed", "June Park"),
    "Cut Above": ("Kofi Mensah", "Lucia Ferraro"),
    "Set in Our Ways": ("Marcus Bell", "Nia Thompson"),
    "Boston Bound": ("Omar Siddiqui", "Priya Nair"),
    "Deuces Wild": ("Quincy Hall", "Rosa Delgado"),
    "Trick or Treat": ("Sam Whitaker", "Tess Novak"),
    "Queens of Spades": ("Uma Rao", "Vivian Cole"),
    "Two and a Possible": ("Wes Jackson", "Yara Costa"),
}
_RULES: Final = {
    "preset": "ten_bag",
    "target_score": 300,
    "penalties": [{"name": "Renege", "kind": "tricks", "amount": -3, "handed_over": True}],
}
_WEEKS_PLAYED: Final = 9
_MATCHES_PLAYED: Final = 7
_TABLES: Final = 4
_SEED: Final = 52


class Demo(Struct, frozen=True):
    league_id: int
    tournament_id: int
    game_id: int
    organizer_token: str
    table_token: str
    door_token: str
    entry_url: str
    sign_up_id: int
    """The tournament that is taking sign-ups."""


def fill(database: Database, base_url: str) -> Demo:
    random = Random(_SEED)
    with Transaction(database) as tx:
        tx.lock()
        league = create_league(tx, "Riverside Spades Club", public=True, rules=_RULES)
        create_season(tx, "This season", finish_points=[10, 6, 3], attendance_points=1, best_nights=2)
        team_ids = [create_team(tx, name=name, player_names=players).id for name, players in _TEAMS.items()]
        create_division(tx, "East", team_ids=team_ids[::2])
        create_division(tx, "West", team_ids=team_ids[1::2])
        game_ids = _play_season(tx, random, league.rules, team_ids)
        tournament_id = _open_tournament(tx, random, team_ids)
        _, organizer = issue_token(tx, "Demo organizer", Role.ORGANIZER)
        _, table = issue_token(tx, "Table 1", Role.SCORING_LINK, tournament_id=tournament_id, table=1)
        _, door = issue_token(tx, "The door", Role.DOOR)
        entry_url = run_the_room(tx, random, base_url, tournament_id)
        sign_up_id = open_sign_up(tx, base_url)
        play_club_nights(tx, random, team_ids)
        tx.commit()
    return Demo(league.id, tournament_id, game_ids[-1], organizer, table, door, entry_url, sign_up_id)


def _play_season(tx: Transaction, random: Random, rules: Rules, team_ids: Sequence[int]) -> list[int]:
    players = dict(zip(team_ids, _TEAMS.values(), strict=True))
    game_ids = []
    for fixture in round_robin.plan(team_ids):
        if fixture.stage_round <= _WEEKS_PLAYED:
            pair = [side[0] for side in fixture.sides if isinstance(side, tuple)]
            request: NewGame = {
                "mode": Mode.PARTNERS,
                "sides": [{"team_id": id_, "player_names": players[id_]} for id_ in pair],
                "rounds": [
                    NumberedRound(None, one) for one in play_on(Game.start(Mode.PARTNERS, rules), random).rounds
                ],
                "played_at": now() - timedelta(weeks=_WEEKS_PLAYED + 1 - fixture.stage_round),
            }
            game_ids.append(create_game(tx, request)[0].id)
    return game_ids


def _open_tournament(tx: Transaction, random: Random, team_ids: Sequence[int]) -> int:
    stages = [NewStage(format=Format.DOUBLE_ELIMINATION, time_limit_minutes=45)]
    tournament = create_tournament(tx, name="Club Championship", mode=Mode.PARTNERS, stages=stages, tables=_TABLES)
    add_entries(tx, tournament.id, [{"team_id": team_id} for team_id in team_ids])
    stage = start_stage(tx, tournament.stages[0].id, seed=_SEED)

    def seated() -> list[int]:
        return [
            match.id
            for match in list_matches(tx, stage.id, window=EVERYTHING, status=MatchStatus.READY).items
            if match.table
        ]

    for _ in range(_MATCHES_PLAYED):
        play_match(tx, random, seated()[0], rounds=None)
    for match_id in seated():
        play_match(tx, random, match_id, rounds=random.randint(2, 3))
    return tournament.id
