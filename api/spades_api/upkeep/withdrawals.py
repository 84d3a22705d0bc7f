"""Reading what a database has withdrawn, revoked or erased, so that a restore does not bring it back."""

from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import Connection, select

from spades_api.access.models import tokens
from spades_api.actor import SCORERS
from spades_api.db.installation import Guards, KeptToken, erased_leagues, installation
from spades_api.events.models import events
from spades_api.leagues.models import leagues
from spades_api.tournaments.registrations import ERASED_NAME


def lasting_key(row_id: int, created_at: datetime | None) -> str:
    """Two copies of one database go on to give the same ids to different things, but not at the same instant."""
    return f"{row_id} {created_at}"


def read_erased_leagues(database: Connection) -> set[tuple[int, datetime | None]]:
    return {(row.erased_id, row.created_at) for row in database.execute(select(erased_leagues))}


def read_guards(database: Connection, erased: set[tuple[int, datetime | None]]) -> dict[str, Guards]:
    """Those of its leagues, and of history that an earlier restore replaced."""
    known: dict[str, Guards] = database.execute(select(installation.c.replaced_guards)).scalar_one()
    for league in database.execute(select(leagues)).all():
        own = database.execute(select(tokens).filter_by(league_id=league.id).order_by(tokens.c.id)).mappings().all()
        guards = Guards(
            league.public,
            league.deleted_at,
            [
                KeptToken(*(token[field] for field in KeptToken.__struct_fields__))
                for token in own
                if token["role"] not in SCORERS
            ],
            {token["hash"]: token["revoked_at"] for token in own if token["revoked_at"]},
            read_erasures(database, league.id),
            listed=league.listed,
            capped=league.capped,
            removed_games=_removed_games(database, league.id),
            cleared=_clearings(database, league.id),
            removed_sign_ups=_removed_sign_ups(database, league.id),
            erased_sign_ups=read_erased_sign_ups(database, league.id),
        )
        if earlier := known.get(key := lasting_key(league.id, league.created_at)):
            guards = replace(guards, revoked=earlier.revoked | guards.revoked, erased=earlier.erased | guards.erased)
            guards = replace(guards, removed_games=earlier.removed_games | guards.removed_games)
            # The later time of each.
            both = sorted([*earlier.cleared.items(), *guards.cleared.items()], key=lambda clearing: clearing[1])
            guards = replace(guards, cleared=dict(both))
            guards = replace(guards, removed_sign_ups=earlier.removed_sign_ups | guards.removed_sign_ups)
            guards = replace(guards, erased_sign_ups=earlier.erased_sign_ups | guards.erased_sign_ups)
        known[key] = guards
    gone = {lasting_key(*league) for league in erased}
    return {key: guards for key, guards in known.items() if key not in gone}


def _clearings(database: Connection, league_id: int) -> dict[str, datetime]:
    cleared: dict[str, datetime] = {}
    for noun, kind in (("entry", "entry.registration_cleared"), ("tournament", "tournament.registrations_cleared")):
        logged = database.execute(select(events).filter_by(league_id=league_id, kind=kind).order_by(events.c.seq)).all()
        keys = lasting_keys(database, league_id, noun) if logged else {}
        drawn_from = _drawn_from(database, league_id) if logged and noun == "entry" else {}
        for event in logged:
            subjects = event.subject_id, *drawn_from.get(event.subject_id, ())
            for part in event.after["cleared"] if event.after else [noun]:
                cleared |= {f"{part} {keys.get(id_, id_)}": event.at for id_ in subjects}
    return cleared


def _removed_sign_ups(database: Connection, league_id: int) -> frozenset[str]:
    removals = select(events.c.subject_id, events.c.before).filter_by(league_id=league_id, kind="entry.removed")
    return _entry_keys(database, league_id, [id_ for id_, was in database.execute(removals) if was.get("signed_up")])


def read_erased_sign_ups(database: Connection, league_id: int) -> frozenset[str]:
    changes = select(events.c.subject_id, events.c.after).filter_by(league_id=league_id, kind="entry.changed")
    erased = [id_ for id_, after in database.execute(changes) if after and ERASED_NAME in after.get("details", ())]
    return _entry_keys(database, league_id, erased)


def _entry_keys(database: Connection, league_id: int, entry_ids: list[int]) -> frozenset[str]:
    if not entry_ids:
        return frozenset()
    keys, drawn_from = lasting_keys(database, league_id, "entry"), _drawn_from(database, league_id)
    return frozenset(keys[one] for id_ in entry_ids for one in (id_, *drawn_from.get(id_, ())) if one in keys)


def _drawn_from(database: Connection, league_id: int) -> dict[int, list[int]]:
    """The lone entries that each drawn team's entry replaced. A backup from before the draw has those in its place."""
    log = select(events.c.subject_id, events.c.after).filter_by(league_id=league_id)
    pairs = {
        (tournament_id, team["team_id"]): pair
        for tournament_id, draw in database.execute(log.filter_by(kind="tournament.teams_drawn"))
        for team, pair in zip(draw.get("entries", ()), draw.get("drawn_from", ()), strict=False)
    }
    created = database.execute(log.filter_by(kind="entry.created")).all() if pairs else ()
    return {id_: pairs.get((facts.get("tournament_id"), facts.get("team_id")), []) for id_, facts in created}


def _removed_games(database: Connection, league_id: int) -> frozenset[str]:
    """Not those of an undone import: a backup from before the undoing has the import itself."""
    removals = select(events.c.subject_id).filter_by(league_id=league_id, kind="game.removed", import_id=None)
    removed = database.execute(removals).scalars().all()
    keys = lasting_keys(database, league_id, "game") if removed else {}
    return frozenset(keys[game_id] for game_id in removed if game_id in keys)


def lasting_keys(database: Connection, league_id: int, noun: str) -> dict[int, str]:
    created = select(events.c.subject_id, events.c.at).filter_by(league_id=league_id, kind=f"{noun}.created")
    return {row_id: lasting_key(row_id, at) for row_id, at in database.execute(created)}


def read_erasures(database: Connection, league_id: int) -> dict[str, datetime]:
    """The log also knows of those who were removed afterwards, and of the duplicates merged into them."""
    log = select(events).filter_by(league_id=league_id)
    erasures = database.execute(log.filter_by(kind="player.erased").order_by(events.c.seq))
    erased = {event.subject_id: event.at for event in erasures}
    for merge in database.execute(log.filter_by(kind="player.merged").order_by(events.c.seq.desc())):
        if merge.subject_id in erased:
            erased[merge.before["duplicate_id"]] = erased[merge.subject_id]
    keys = lasting_keys(database, league_id, "player")
    return {keys.get(player_id, str(player_id)): at for player_id, at in erased.items()}
