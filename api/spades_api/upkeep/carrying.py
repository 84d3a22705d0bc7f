"""What a restore must not undo: who may get in, and what has been erased."""

from msgspec.structs import replace
from sqlalchemy import Connection, select

from spades_api.access.models import tokens
from spades_api.access.service import TokenChanged
from spades_api.actor import Role
from spades_api.db.database import Database
from spades_api.db.installation import LastRestore, installation
from spades_api.db.sequences import last_ids
from spades_api.db.transaction import Transaction
from spades_api.events.models import events
from spades_api.leagues.models import leagues
from spades_api.players.models import players
from spades_api.players.service import erase_player


def is_same_database(current: Connection, backup: Connection) -> bool:
    """A backup by 0.1.0 has no identity, and is known by a league or a token that both have."""
    marks = select(installation.c.identity), select(leagues.c.id, leagues.c.created_at), select(tokens.c.hash)
    return any(set(current.execute(mark)) & set(backup.execute(mark)) for mark in marks)


def withdrawn_in(database: Connection) -> LastRestore:
    """All that it has erased, deleted or revoked, even in history that an earlier restore replaced."""
    last: LastRestore = database.execute(select(installation.c.last_restore)).scalar_one()
    deleted = dict(database.execute(select(leagues.c.id, leagues.c.deleted_at)).all())
    # An erased league leaves no row. One that is only missing, since an older backup was restored, must come back.
    once_held = last.league_ids.union(range(last.ids_above + 1, last_ids(database).get(leagues.name, 0) + 1))
    revoked = select(tokens.c.hash, tokens.c.revoked_at).where(tokens.c.revoked_at.is_not(None))
    return LastRestore(
        erased_leagues=last.erased_leagues | (once_held - deleted.keys()),
        deleted_leagues=last.deleted_leagues | deleted,
        erased_players=_erased_players(database, last.erased_players),
        revoked_tokens=last.revoked_tokens | dict(database.execute(revoked).all()),
    )


def carry_over(current: Connection, copy: Database, withdrawn: LastRestore) -> int:
    """Change the copy that is about to be restored. Returns how many of its leagues were left out, as erased."""
    with Transaction(copy) as tx:
        tx.lock()
        tx.execute(installation.update().values(identity=current.execute(select(installation.c.identity)).scalar()))
        held = set(tx.execute(select(leagues.c.id)).scalars())
        for league_id in held & withdrawn.erased_leagues:
            tx.delete(leagues, league_id)
        tx.execute(tokens.delete().where(tokens.c.league_id.is_(None)))
        for admin in current.execute(select(tokens).where(tokens.c.league_id.is_(None))).mappings():
            tx.execute(tokens.insert(), **admin)
        for tx.league_id in held - withdrawn.erased_leagues:
            _carry_league(current, tx, withdrawn)
        tx.commit()
    return len(held & withdrawn.erased_leagues)


def note_restore(writer: Connection, withdrawn: LastRestore, ids_above: int) -> None:
    league_ids = set(writer.execute(select(leagues.c.id)).scalars())
    noted = replace(withdrawn, ids_above=ids_above, league_ids=league_ids)
    writer.execute(installation.update().values(last_restore=noted))


def _carry_league(current: Connection, tx: Transaction, withdrawn: LastRestore) -> None:
    if tx.league_id in withdrawn.deleted_leagues:
        tx.update(leagues, tx.league_id, deleted_at=withdrawn.deleted_leagues[tx.league_id])
    own = select(tokens).where(tokens.c.league_id == tx.league_id).order_by(tokens.c.id)
    restored = {token.id: token for token in tx.execute(own)}
    for token in restored.values():
        if token.revoked_at is None and token.hash in withdrawn.revoked_tokens:
            tx.update(tokens, token.id, revoked_at=withdrawn.revoked_tokens[token.hash])
            tx.tell(TokenChanged("token.revoked", token.id))
    # Otherwise an organizer who has replaced their token since the backup would be left with neither.
    for newer in current.execute(own.where(tokens.c.role != Role.SCORING_LINK)).mappings():
        if newer["id"] not in restored:
            tx.execute(tokens.insert(), **newer)
    for player_id in tx.execute(select(players.c.id).filter_by(league_id=tx.league_id)).scalars().all():
        if player_id in withdrawn.erased_players:
            erase_player(tx, player_id)


def _erased_players(database: Connection, earlier: set[int]) -> set[int]:
    """The log also knows of those who were removed afterwards, and of the duplicates merged into them."""
    erased = earlier | set(database.execute(select(events.c.subject_id).filter_by(kind="player.erased")).scalars())
    for player_id, is_erased in database.execute(select(players.c.id, players.c.erased)):
        (erased.add if is_erased else erased.discard)(player_id)
    merges = select(events.c.subject_id, events.c.before).filter_by(kind="player.merged").order_by(events.c.seq.desc())
    for kept_id, facts in database.execute(merges):
        if kept_id in erased:
            erased.add(facts["duplicate_id"])
    return erased
