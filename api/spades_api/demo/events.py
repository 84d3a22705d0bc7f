"""What surrounds the demo's games: sign-ups and the door, the room's clock, sign-off and a call."""

from datetime import timedelta
from random import Random
from typing import Final

from spades_api.actor import Actor, Role
from spades_api.db.columns import now
from spades_api.db.paging import EVERYTHING
from spades_api.db.transaction import Transaction
from spades_api.demo.matches import play_match
from spades_api.token_secrets import new_secret
from spades_api.tournament_engine.state import CallReason
from spades_api.tournaments import entry_links
from spades_api.tournaments.clocks import change_clock
from spades_api.tournaments.entry_changes import check_in
from spades_api.tournaments.inputs import NewStage
from spades_api.tournaments.matches import get_match, list_matches
from spades_api.tournaments.organizer_calls import call_organizer
from spades_api.tournaments.registrations import change_registration
from spades_api.tournaments.service import change_tournament, create_tournament
from spades_api.tournaments.sign_ups import sign_up
from spades_rules import Mode
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Format

_SIGN_UPS: Final = {
    "Sandbaggers": ("Alma Ruiz", "Bo Jensen"),
    "Blind Faith": ("Cora Ellis", "Dev Patel"),
    "Kitchen Table": ("Edie Marsh", "Femi Adeyemi"),
    "Overbooked": ("Gil Romero", "Hope Tanaka"),
    "Follow Suit": ("Ivy Chen", "Jude Carter"),
    "Lucky Thirteen": ("Kit Larsen", "Lou Baptiste"),
    "High Spirits": ("Mae Dunn", "Noor Aziz"),
    "Last Trick": ("Otis Grant", "Pia Rossi"),
    "Late Bidders": ("Ray Kimura", "Sol Vega"),
    "Next in Line": ("Thea Boyd", "Vic Osei"),
}
_PLACES: Final = 8
_PAID: Final = 5
_HERE: Final = 3


def open_sign_up(tx: Transaction, base_url: str) -> int:
    """A tournament that is full, with a waiting list."""
    tournament = create_tournament(
        tx,
        name="Harvest Charity Classic",
        mode=Mode.PARTNERS,
        stages=[NewStage(format=Format.SINGLE_ELIMINATION, time_limit_minutes=45)],
        tables=_PLACES // 2,
        check_in=True,
        starts_at=(now() + timedelta(weeks=2)).replace(hour=19, minute=0, second=0, microsecond=0),
        venue="The Grange, 12 Mill Road",
        description="All proceeds go to the food bank.\nDoors open an hour before play.",
        sign_up={"open": True, "max_entries": _PLACES, "fee": "$20 a team"},
    )
    ids = [
        sign_up(
            tx,
            base_url,
            tournament.id,
            new_secret(),
            team_name=name,
            player_names=players,
            contact=f"{players[0].split()[0].lower()}@example.com",
        ).id
        for name, players in _SIGN_UPS.items()
    ]
    for entry_id in ids[:_PAID]:
        change_registration(tx, entry_id, paid=True)
    check_in(tx, tournament.id, ids[:_HERE])
    return tournament.id


def run_the_room(tx: Transaction, random: Random, base_url: str, tournament_id: int) -> str:
    """Returns the private link of a side that has just lost, and has yet to sign the result off."""
    tournament = change_tournament(
        tx, tournament_id, sign_off=True, announcement="The raffle is drawn after this round."
    )
    stage_id = tournament.stages[0].id
    change_clock(tx, stage_id, minutes=45)
    call_organizer(tx, tournament_id, reason=CallReason.RULES, note="Is a renege three tricks?", table=2)

    last = next(
        match
        for match in list_matches(tx, stage_id, window=EVERYTHING).items
        if match.table == tournament.tables and match.status is MatchStatus.IN_PROGRESS
    )
    # An organizer's result would need no sign-off.
    organizer, tx.actor = tx.actor, Actor(Role.SCOREKEEPER, league_id=tx.league_id)
    play_match(tx, random, last.id, rounds=None)
    tx.actor = organizer
    loser = next(side for side in get_match(tx, last.id).sides if side.may_sign_off)
    return str(entry_links.issue(tx, base_url, loser.entry_ids[0]).url)
