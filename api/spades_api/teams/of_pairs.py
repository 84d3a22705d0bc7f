"""The league's team for each of some pairs of players."""

from collections.abc import Sequence
from itertools import count

from sqlalchemy import select

from spades_api.competitors import Kind
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.names import name_key, spelling_key
from spades_api.players.pairs import pair_columns, pair_of
from spades_api.players.service import ids_by_spelling
from spades_api.teams.models import teams


def teams_of_pairs(tx: Transaction, pairs: Sequence[tuple[int, int]]) -> tuple[list[int], set[int]]:
    """Each pair's team, and which of them are new. A pair keeps its oldest team that is not retired."""
    in_use = select(*teams.c["id", "player_id", "partner_id"]).filter_by(league_id=tx.league_id, retired=False)
    known = {frozenset(pair_of(row)): row.id for row in tx.execute(in_use.order_by(teams.c.id.desc()))}
    missing = [pair for pair in pairs if frozenset(pair) not in known]
    taken = ids_by_spelling(tx, Kind.TEAMS, teams)
    # A name made of the players' own would outlive a request to erase one.
    names = (name for name in map("Team {}".format, count(1)) if spelling_key(name) not in taken)
    rows = [
        {"name": name, "name_key": name_key(name), **pair_columns(pair)}
        for pair, name in zip(missing, names, strict=False)
    ]
    added = dict(zip(tx.insert_many(teams, rows), missing, strict=True))
    facts = [(id_, None, {"code": None, "player_ids": pair, "retired": False}) for id_, pair in added.items()]
    events.log_many(tx, "team.created", facts)
    known |= {frozenset(pair): id_ for id_, pair in added.items()}
    return [known[frozenset(pair)] for pair in pairs], set(added)
