"""People entering themselves."""

from typing import Unpack

from msgspec.structs import asdict
from sqlalchemy import func, select

from spades_api.access.models import tokens
from spades_api.access.service import check_still_works, get_token, link_url
from spades_api.db.columns import now
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict, Invalid
from spades_api.token_secrets import hash_of
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.state import EntryStatus, Tournament, TournamentStatus
from spades_api.tournaments import entry_links, registrations
from spades_api.tournaments.entrant_names import FreeNames, bring_in, held_columns
from spades_api.tournaments.entries import get_entry
from spades_api.tournaments.inputs import NewSignUp
from spades_api.tournaments.views import SignUpView
from spades_api.tournaments.waiting_list import MAX_WAITING, count_places
from spades_rules.formats.shape import MAX_ENTRIES


def is_open(tournament: Tournament) -> bool:
    """Apart from `closes_at`, which nothing that is cached may depend on."""
    return tournament.sign_up.open and tournament.status is TournamentStatus.REGISTERING


def check_sign_up(tx: Transaction, tournament_id: int, **given: Unpack[NewSignUp]) -> None:
    tournament = store.load_tournament(tx, tournament_id)
    closes_at, names = tournament.sign_up.closes_at, given.get("player_names", ())
    if not is_open(tournament) or (closes_at and closes_at <= now()):
        raise Conflict("sign_up_closed", "This tournament is not taking sign-ups. Ask its organizer.")
    if not tournament.takes_teams and len(names) != 1:
        raise Invalid("players_enter_alone", "Players enter this tournament alone. Give one name.", "/player_names")
    if not names and not given.get("team_name"):
        raise Invalid("invalid_fields", "Give `player_names`, a `team_name`, or both.", "/player_names")
    places = count_places(tx, tournament_id)
    if places.waiting >= MAX_WAITING or _last_seed(tx, tournament_id) >= MAX_ENTRIES:
        raise Conflict("waiting_list_full", "This tournament and its waiting list are full.")


def sign_up(tx: Transaction, base_url: str, tournament_id: int, secret: str, **given: Unpack[NewSignUp]) -> SignUpView:
    """Call `check_sign_up` first, under the same lock. That is what keeps a rush from overfilling the field."""
    names, free = given.get("player_names", ()), FreeNames(tx, tournament_id)
    places = count_places(tx, tournament_id)
    waits = places.places_left == 0 or places.waiting > 0
    if len(names) == 1:
        held = held_columns(free, names[0], None)
    else:
        held = held_columns(free, given.get("team_name") or next(free.for_unnamed_teams()), names)
    facts = {
        "tournament_id": tournament_id,
        "seed": _last_seed(tx, tournament_id) + 1,
        "status": EntryStatus.WAITING if waits else EntryStatus.ACTIVE,
        "checked_in": False,
        "signed_up": True,
    }
    entry_id = tx.insert(entries, **facts, **held)
    if not waits:
        bring_in(tx, tx.get(entries, entry_id), None)
    entry = get_entry(tx, entry_id)
    events.log(tx, "entry.created", entry_id, after={**facts, "team_id": entry.team_id, "player_id": entry.player_id})
    if contact := given.get("contact"):
        registrations.change_registration(tx, entry_id, contact=contact)
    entry_links.issue(tx, base_url, entry_id, secret)
    return signed_up_with(tx, base_url, secret)


def signed_up_with(tx: Transaction, base_url: str, secret: str) -> SignUpView:
    """The entry is found by its token, which follows a lone player into a drawn team."""
    check_still_works(tx, secret)
    token_id, entry_id = tx.execute(select(tokens.c.id, tokens.c.entry_id).filter_by(hash=hash_of(secret))).one()
    url = link_url(base_url, get_token(tx, token_id), secret)
    return SignUpView(**asdict(get_entry(tx, entry_id)), token=secret, url=url)


def _last_seed(tx: Transaction, tournament_id: int) -> int:
    return tx.execute(select(func.max(entries.c.seed)).filter_by(tournament_id=tournament_id)).scalar() or 0
