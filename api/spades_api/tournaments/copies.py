"""Copying a tournament's set-up and field, for the next night."""

import re
from datetime import timedelta
from typing import Final, Unpack, cast

from msgspec import UNSET
from msgspec.structs import asdict
from sqlalchemy import select

from spades_api.db.columns import now
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events.models import events
from spades_api.players.models import players
from spades_api.seasons.models import seasons
from spades_api.seasons.service import chosen_season
from spades_api.teams.models import teams
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries, stages, tournaments
from spades_api.tournament_engine.state import EntryStatus, Tournament, TournamentStatus
from spades_api.tournaments.entries import add_entries
from spades_api.tournaments.inputs import NewCopy, NewEntry, NewStage, NewTournament
from spades_api.tournaments.service import create_tournament, get_tournament
from spades_api.tournaments.views import TournamentView

REPEAT_WITHIN: Final = timedelta(minutes=1)
_LONGEST_NAME: Final = 100
_NUMBER_IN_NAME: Final = re.compile(r"(\b(?:week|night) |#)([0-9]{1,3})(?![0-9/.:-])\b", re.IGNORECASE)


def copy_tournament(tx: Transaction, tournament_id: int, **given: Unpack[NewCopy]) -> tuple[TournamentView, bool]:
    """The copy, and whether it is new."""
    source = store.load_tournament(tx, tournament_id)
    name, starts_at = given.get("name", _next_name(source.name)), given.get("starts_at")
    season_id, check_in = _season(tx, source, given), given.get("check_in", source.check_in)
    same = select(tournaments.c.id).filter_by(
        league_id=tx.league_id,
        copied_from_id=source.id,
        status=TournamentStatus.REGISTERING,
        name=name,
        starts_at=starts_at,
        season_id=season_id,
        check_in=check_in,
    )
    if made := tx.execute(same.where(tournaments.c.created_at > now() - REPEAT_WITHIN)).scalar():
        return get_tournament(tx, made), False

    as_set = tx.execute(select(stages.c.settings).filter_by(tournament_id=source.id).order_by(stages.c.position))
    terms = source.sign_up
    set_up: NewTournament = {
        "name": name,
        "mode": source.mode,
        "season_id": season_id,
        "starts_at": starts_at,
        # The dates belong to the source, and would have the copy's matches called at once.
        "stages": [cast(NewStage, asdict(settings) | {"schedule": None}) for settings in as_set.scalars().all()],
        "ranked": source.ranked,
        "check_in": check_in,
        "sign_off": source.sign_off,
        "tables": source.tables,
        "max_buy_backs": source.max_buy_backs,
        "venue": source.venue,
        "description": source.description,
        "sign_up": {"max_entries": terms.max_entries, "fee": terms.fee, "payment_url": terms.payment_url},
    }
    copy = create_tournament(tx, source, **set_up)
    if field := _field(tx, source):
        added = add_entries(tx, copy.id, [entry for entry, _ in field]).items
        for entry, (_, table) in zip(added, field, strict=True):
            if table and table <= (source.tables or 0):
                tx.update(entries, entry.id, fixed_table=table)
    return get_tournament(tx, copy.id), True


def _next_name(name: str) -> str:
    following = _NUMBER_IN_NAME.sub(lambda found: f"{found[1]}{int(found[2]) + 1}", name, count=1)
    return following if len(following) <= _LONGEST_NAME else name


def _season(tx: Transaction, source: Tournament, given: NewCopy) -> int | None:
    """The current season, as for any new tournament. If there is none, the source's, while that is open."""
    chosen = chosen_season(tx, given.get("season_id", UNSET))
    if chosen or "season_id" in given or source.season_id is None:
        return chosen
    return None if tx.get(seasons, source.season_id).closed else source.season_id


def _field(tx: Transaction, source: Tournament) -> list[tuple[NewEntry, int | None]]:
    """Who is to be entered, in seed order, each with its fixed table."""
    gone = select(players.c.id).where(players.c.league_id == tx.league_id, players.c.retired | players.c.erased)
    draws = select(events.c.after).filter_by(
        league_id=tx.league_id, kind="tournament.teams_drawn", subject_id=source.id
    )
    drawn = {team["team_id"] for draw in tx.execute(draws).scalars() for team in draw.get("entries", ())}
    rows = tx.execute(
        select(entries, teams.c.retired, teams.c.player_id.label("member_id"), teams.c.partner_id)
        .select_from(entries.outerjoin(teams))
        .where(entries.c.tournament_id == source.id, store.IN_FIELD, entries.c.status != EntryStatus.DISQUALIFIED)
        # A player may have joined a second team since. The one that stayed to the end then keeps them.
        .order_by(entries.c.status != EntryStatus.ACTIVE, entries.c.seed)
    ).all()
    kept: list[tuple[AnyRow, NewEntry]] = []
    unavailable = set(tx.execute(gone).scalars())
    for row in rows:
        people = [id_ for id_ in (row.player_id, row.member_id, row.partner_id) if id_]
        free = [id_ for id_ in people if id_ not in unavailable]
        if row.team_id is None or row.team_id in drawn:
            kept += [(row, {"player_id": id_}) for id_ in free]
        elif source.takes_teams and not row.retired and free == people:
            kept.append((row, {"team_id": row.team_id}))
        else:
            continue
        unavailable.update(people)
    return [(entry, row.fixed_table) for row, entry in sorted(kept, key=lambda pair: pair[0].seed)]
