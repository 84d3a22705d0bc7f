"""A tournament's places, and the line for them, which is in the order of its entries' seeds."""

from typing import Final

from sqlalchemy import func, select

from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.problems import Conflict
from spades_api.tournament_engine.models import entries, tournaments
from spades_api.tournament_engine.state import EntryStatus, TournamentStatus
from spades_api.tournaments.entrant_names import FreeNames, bring_in, fits_in_league
from spades_api.tournaments.views import PlacesView

MAX_WAITING: Final = 200


def count_places(tx: Transaction, tournament_id: int) -> PlacesView:
    most = tx.get(tournaments, tournament_id).sign_up.max_entries
    query = select(entries.c.status, func.count()).filter_by(tournament_id=tournament_id, formed=False)
    counts = tx.lookup(query.group_by(entries.c.status))
    active, waiting = counts.get(EntryStatus.ACTIVE, 0), counts.get(EntryStatus.WAITING, 0)
    return PlacesView(active, waiting, None if most is None else max(most - active, 0))


def seed_in_line(tx: Transaction, entry: AnyRow) -> int:
    """For an entry that gives up its place to wait. It goes to the back if it would otherwise get that place again."""
    most, places = tx.get(tournaments, entry.tournament_id).sign_up.max_entries, count_places(tx, entry.tournament_id)
    if most is None or places.waiting < (freed := most - places.active + 1):
        detail = "Nobody is waiting for this entry's place, so it would get it straight back. Withdraw it instead."
        raise Conflict("cannot_wait", detail, "/status")
    in_line = select(entries.c.seed).filter_by(tournament_id=entry.tournament_id, status=EntryStatus.WAITING)
    seeds: list[int] = list(tx.execute(in_line).scalars())
    return int(entry.seed) if sum(seed < entry.seed for seed in seeds) >= freed else max(seeds)


def fill_places(tx: Transaction, tournament_id: int) -> None:
    """Give each free place to the first in line. Once the draw is made, only an organizer admits anyone."""
    in_line = select(entries).filter_by(tournament_id=tournament_id, status=EntryStatus.WAITING)
    line = tx.execute(in_line.order_by(entries.c.seed)).all()
    if not line or tx.get(tournaments, tournament_id).status != TournamentStatus.REGISTERING:
        return
    if admitted := line[: count_places(tx, tournament_id).places_left]:
        free = FreeNames(tx, tournament_id)
        for entry in admitted:
            # Otherwise a full league would refuse the withdrawal or the removal that freed the place.
            if not fits_in_league(tx, entry):
                break
            bring_in(tx, entry, free)
            tx.update(entries, entry.id, status=EntryStatus.ACTIVE)
            events.log_edit(tx, "entry.changed", entry, {"status": EntryStatus.ACTIVE})
