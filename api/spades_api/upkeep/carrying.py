"""What a restore must not undo: who may get in, and what has been erased."""

from contextlib import suppress

from msgspec.structs import asdict
from sqlalchemy import Connection, select

from spades_api.access.models import tokens
from spades_api.access.service import TokenChanged
from spades_api.db.database import Database
from spades_api.db.installation import Guards, erased_leagues, installation
from spades_api.db.leagues import BEING_ERASED
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.games import store as game_store
from spades_api.games.models import games
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.players.service import change_player, erase_player
from spades_api.problems import Conflict, Problem
from spades_api.teams.models import teams
from spades_api.tournament_engine.models import entries, registrations
from spades_api.tournaments.entries import remove_entry
from spades_api.tournaments.registrations import BLANK
from spades_api.upkeep.withdrawals import (
    lasting_key,
    lasting_keys,
    read_erased_leagues,
    read_erased_sign_ups,
    read_erasures,
    read_guards,
)
from spades_api.webhooks.restoring import carry_webhooks


def is_same_database(current: Connection, backup: Connection) -> bool:
    """A backup by 0.1.0 has no identity, and is known by a league or a token that both have."""
    marks = select(installation.c.identity), select(leagues.c.id, leagues.c.created_at), select(tokens.c.hash)
    return any(set(current.execute(mark)) & set(backup.execute(mark)) for mark in marks)


def carry_over(current: Connection, copy: Database) -> int:
    """Change the copy that is about to be restored. Returns how many of its leagues were left out, as erased."""
    erased = read_erased_leagues(current)
    known, left_out = read_guards(current, erased), 0
    with Transaction(copy) as tx:
        tx.lock()
        identity = current.execute(select(installation.c.identity)).scalar()
        tx.execute(installation.update().values(identity=identity, replaced_guards=known))
        for league_id, created_at in erased - read_erased_leagues(tx.connection):
            tx.execute(erased_leagues.insert(), erased_id=league_id, created_at=created_at)
        _keep_newest_admin_token(current, tx)
        for league_id, created_at, deleted_at in tx.execute(select(*leagues.c["id", "created_at", "deleted_at"])).all():
            tx.league_id = league_id
            is_whole = deleted_at != BEING_ERASED
            if is_whole and (guards := known.get(lasting_key(tx.league_id, created_at))):
                _carry_access(tx, guards)
                _carry_card_switch(current, tx)
                _carry_clearings(tx, guards)
                _carry_erasures(current, tx, guards)
                carry_webhooks(current, tx)
                _carry_removals(tx, guards)
                _carry_sign_ups(current, tx, guards)
            elif not is_whole or erased & {(tx.league_id, created_at), (tx.league_id, None)}:
                tx.delete(leagues, tx.league_id)
                left_out += 1
        tx.commit()
    return left_out


def _keep_newest_admin_token(current: Connection, tx: Transaction) -> None:
    is_admin = tokens.c.league_id.is_(None)
    newest = select(tokens).where(is_admin).order_by(tokens.c.created_at.desc())
    held, restored = current.execute(newest).mappings().first(), tx.execute(newest).first()
    if held and not (restored and restored.created_at >= held["created_at"]):
        tx.execute(tokens.delete().where(is_admin))
        tx.execute(tokens.insert(), **{name: value for name, value in held.items() if name != "id"})


def _carry_access(tx: Transaction, guards: Guards) -> None:
    league = tx.get(leagues, tx.league_id)
    shown = {"public": guards.public and league.public, "listed": guards.listed and league.listed}
    tx.update(leagues, tx.league_id, deleted_at=guards.deleted_at, capped=guards.capped, **shown)
    restored = {token.hash: token for token in tx.execute(select(tokens).filter_by(league_id=tx.league_id))}
    for token in restored.values():
        if token.revoked_at is None and token.hash in guards.revoked:
            tx.update(tokens, token.id, revoked_at=guards.revoked[token.hash])
            tx.tell(TokenChanged("token.revoked", token.id))
    for kept in guards.tokens:
        if kept.last_used_at and kept.hash in restored:
            tx.update(tokens, restored[kept.hash].id, last_used_at=kept.last_used_at)
    # Otherwise an organizer who has replaced their token since the backup would be left with neither.
    for newer in (asdict(token) for token in guards.tokens if token.hash not in restored):
        if tx.execute(select(tokens.c.id).filter_by(id=newer["id"])).first():
            del newer["id"]
        tx.execute(tokens.insert(), league_id=tx.league_id, **newer)


def _carry_card_switch(current: Connection, tx: Transaction) -> None:
    """The league's cards must not come back on for a night that they have been switched away from."""
    cards = tokens.c.league_id == tx.league_id, tokens.c.league_card
    nights = select(tokens.c.tournament_id).where(*cards, tokens.c.revoked_at.is_(None))
    if set(current.execute(nights).scalars()) != set(tx.execute(nights).scalars()):
        tx.execute(tokens.update().where(*cards).values(tournament_id=None, expires_at=tokens.c.expires_by))


def _carry_erasures(current: Connection, tx: Transaction, guards: Guards) -> None:
    keys, in_backup = lasting_keys(tx.connection, tx.league_id, "player"), read_erasures(tx.connection, tx.league_id)
    for player_id in tx.execute(select(players.c.id).filter_by(league_id=tx.league_id)).scalars().all():
        key = keys.get(player_id, str(player_id))
        if key in guards.erased and not (key in in_backup and in_backup[key] >= guards.erased[key]):
            erase_player(tx, player_id)
            renamed = select(players.c.name).filter_by(id=player_id, league_id=tx.league_id, erased=False)
            if name := current.execute(renamed).scalar():
                # Another of the backup's players may have that name, and then the stand-in stays.
                with suppress(Problem):
                    change_player(tx, player_id, name)


def _carry_removals(tx: Transaction, guards: Guards) -> None:
    """A game that is still a match's in the backup stays, since its tournament has been put back too."""
    keys = lasting_keys(tx.connection, tx.league_id, "game")
    held = tx.execute(select(games.c.id).filter_by(league_id=tx.league_id, match_id=None)).scalars().all()
    game_store.remove(tx, [game_id for game_id in held if keys.get(game_id) in guards.removed_games])


def _carry_clearings(tx: Transaction, guards: Guards) -> None:
    """Nothing is logged, since a later restore would take that for a new clearing."""
    if not guards.cleared:
        return
    entry_keys, tournament_keys = (lasting_keys(tx.connection, tx.league_id, noun) for noun in ("entry", "tournament"))
    held = select(entries.c.id, entries.c.tournament_id, registrations.c.changed_at).join_from(entries, registrations)
    for entry_id, tournament_id, changed_at in tx.execute(held.where(entries.c.league_id == tx.league_id)).all():
        whole = f"tournament {tournament_keys.get(tournament_id, tournament_id)}"
        gone = {
            field: blank
            for field, blank in BLANK.items()
            for key in (whole, f"{field} {entry_keys.get(entry_id, entry_id)}")
            if guards.cleared.get(key, changed_at) > changed_at
        }
        if gone:
            tx.execute(registrations.update().filter_by(entry_id=entry_id).values(gone))


def _carry_sign_ups(current: Connection, tx: Transaction, guards: Guards) -> None:
    """Removing a sign-up is how its names are erased. One that is in a draw in the backup has to stay."""
    keys = lasting_keys(tx.connection, tx.league_id, "entry")
    not_yet_erased = guards.erased_sign_ups - read_erased_sign_ups(tx.connection, tx.league_id)
    signed_up = select(entries).filter_by(league_id=tx.league_id, signed_up=True)
    # From the back of the line, so that none is given a place on its way out.
    for entry in tx.execute(signed_up.order_by(entries.c.seed.desc())).all():
        key = keys.get(entry.id)
        if key in guards.removed_sign_ups or (key in not_yet_erased and not _names_are_still_there(current, entry)):
            with suppress(Conflict):
                remove_entry(tx, entry.id)


def _names_are_still_there(current: Connection, entry: AnyRow) -> bool:
    """Not if the entry holds them, or has left the field since. The erasing then reached other rows."""
    table, row_id = (teams, entry.team_id) if entry.team_id else (players, entry.player_id)
    return current.execute(select(table.c.id).filter_by(id=row_id)).first() is not None
