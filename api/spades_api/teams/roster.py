"""Players and teams, for code that treats the two alike."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any, Final

from sqlalchemy import bindparam, select

from spades_api.competitors import Kind
from spades_api.db.prepared import Prepared
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.players.models import players
from spades_api.players.pairs import pair_of
from spades_api.problems import Invalid
from spades_api.teams.models import teams

ROSTERS: Final = {Kind.PLAYERS: players, Kind.TEAMS: teams}

_partners: Final = players.alias("partners")
_PLAYING: Final = Prepared(
    select(teams.c.id, players.c.id.label("player_id"), _partners.c.id.label("partner_id"))
    .select_from(teams)
    .outerjoin(players, (players.c.id == teams.c.player_id) & ~players.c.retired)
    .outerjoin(_partners, (_partners.c.id == teams.c.partner_id) & ~_partners.c.retired)
    .where(teams.c.league_id == bindparam("league"), teams.c.id.in_(bindparam("team_ids", expanding=True))),
    lists=["team_ids"],
)


def roster(tx: Transaction, kind: Kind) -> list[AnyRow]:
    """The `id`, `name` and `name_key` of everyone in the league, by name."""
    table = ROSTERS[kind]
    query = select(table.c.id, table.c.name, table.c.name_key).where(table.c.league_id == tx.league_id)
    # Sorted here, because the two databases collate text differently.
    return sorted(tx.execute(query).all(), key=attrgetter("name_key"))


def playing_members(tx: Transaction, team_ids: Iterable[int]) -> dict[int, tuple[int, ...]]:
    """The players who are credited with each team's next game, which leaves out any who have retired."""
    rows = tx.rows(_PLAYING, league=tx.league_id, team_ids=list(team_ids))
    return {row.id: pair_of(row) for row in rows}


def player_or_team(tx: Transaction, given: Mapping[str, Any], pointer: str = "") -> tuple[Kind, AnyRow]:
    """The one that a request names, by `player_id` or by `team_id`."""
    kinds = [kind for kind in ROSTERS if given.get(kind.id_column)]
    if len(kinds) != 1:
        raise Invalid(
            "invalid_fields",
            "Give either a `player_id` or a `team_id`.",
            f"{pointer}/team_id",
            options=["player_id", "team_id"],
        )
    (kind,) = kinds
    return kind, tx.referred_to(ROSTERS[kind], given[kind.id_column], f"{pointer}/{kind.id_column}")
