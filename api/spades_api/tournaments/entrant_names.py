"""The names that entrants choose for themselves.

They never lead to a player or a team that the league has. A sign-up's own are in the league only while it has a place,
and are otherwise held in its entry.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, count
from operator import eq
from typing import Final

from sqlalchemy import Table, exists, or_, select

from spades_api.competitors import Kind, Merging
from spades_api.db.columns import metadata
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.names import MAX_NAME_LENGTH, spelling_key
from spades_api.players.models import former_names, players
from spades_api.players.pairs import pair_of
from spades_api.players.service import add_players, change_player, names_and_owners, remove_player
from spades_api.problems import Forbidden, Invalid
from spades_api.teams.models import teams
from spades_api.teams.roster import ROSTERS
from spades_api.teams.service import change_team, create_team, remove_team
from spades_api.tournament_engine.models import entries
from spades_api.tournament_engine.state import EntryStatus

_NUMBER: Final = re.compile(r" \([0-9]+\)$")


class _Roster:
    """Who has or had each name in the league.

    Working out every name's spelling would hold the lock for long in a large league. So the names are sorted by their
    letters, which is quick, and only those with the same letters as a wanted name are compared with it.
    """

    def __init__(self, tx: Transaction, kind: Kind) -> None:
        self.taken: set[str] = set()
        self._by_letters: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for name, id_ in names_and_owners(tx, kind, ROSTERS[kind]):
            key = name.lower() if name.isascii() else _drawn(spelling_key(name))
            self._by_letters[_letters(key)].append((name, id_))

    def owner(self, key: str) -> int | None:
        """0 for a name that has just been handed out."""
        if key in self.taken:
            return 0
        alike = reversed(self._by_letters.get(_letters(key), ()))
        return next((id_ for name, id_ in alike if _drawn(spelling_key(name)) == key), None)


class FreeNames:
    """Hands out names that nobody in the league has or had, and that none of a tournament's waiting entries holds."""

    def __init__(self, tx: Transaction, tournament_id: int) -> None:
        self._known = {kind: _Roster(tx, kind) for kind in ROSTERS}
        self._held: dict[Kind, dict[str, int]] = {kind: {} for kind in ROSTERS}
        waiting = select(entries).filter_by(tournament_id=tournament_id, status=EntryStatus.WAITING)
        for entry in tx.execute(waiting.where(entries.c.held_name.is_not(None))):
            self._held[_held_kind(entry)][_look(entry.held_name)] = entry.id
            self._held[Kind.PLAYERS] |= dict.fromkeys(map(_look, entry.held_player_names or ()), entry.id)

    def take(self, kind: Kind, wanted: str, *, entry_id: int | None = None, own_id: int | None = None) -> str:
        """The wanted name, or else "Mike (2)". What that entry holds, or that player or team has had, is free."""
        stem = _NUMBER.sub("", wanted)
        numbered = (stem[: MAX_NAME_LENGTH - len(end)].rstrip() + end for end in map(" ({})".format, count(2)))
        name = next(one for one in chain([wanted], numbered) if self._is_free(kind, one, entry_id, own_id))
        self._known[kind].taken.add(_look(name))
        return name

    def for_unnamed_teams(self) -> Iterator[str]:
        """A name made of the players' own would outlive a request to erase one."""
        return (name for name in map("Team {}".format, count(1)) if self._is_free(Kind.TEAMS, name, None, None))

    def _is_free(self, kind: Kind, name: str, entry_id: int | None, own_id: int | None) -> bool:
        # The league's own names come as keys, so their undrawn characters were dropped last.
        known, held = self._known[kind], self._held[kind]
        keys = _look(name), _drawn(spelling_key(name))
        return all(known.owner(key) in (None, own_id) and held.get(key, entry_id) == entry_id for key in keys)


def held_columns(
    free: FreeNames, name: str, player_names: Sequence[str] | None, entry_id: int | None = None
) -> dict[str, object]:
    """`player_names` is None for a lone player."""
    if player_names is None:
        return {"held_name": free.take(Kind.PLAYERS, name, entry_id=entry_id), "held_player_names": None}
    members = [free.take(Kind.PLAYERS, one, entry_id=entry_id) for one in player_names]
    return {"held_name": free.take(Kind.TEAMS, name, entry_id=entry_id), "held_player_names": members}


def is_lone(entry: AnyRow) -> bool:
    return entry.team_id is None and entry.held_player_names is None


def fits_in_league(tx: Transaction, entry: AnyRow) -> bool:
    """Whether a capped league has room for the names that an entry holds."""
    if entry.held_name is None:
        return True
    if is_lone(entry):
        return tx.has_room(players, 1)
    return tx.has_room(teams, 1) and tx.has_room(players, len(entry.held_player_names))


def bring_in(tx: Transaction, entry: AnyRow, free: FreeNames | None) -> None:
    """Add the names that an entry holds to the league.

    One that has been taken meanwhile gets a number. Leave out `free` only if they have just been found to be free.
    """
    if entry.held_name is None:
        return

    def checked(kind: Kind, name: str) -> str:
        return free.take(kind, name, entry_id=entry.id) if free else name

    held = [entry.held_name] if is_lone(entry) else entry.held_player_names
    player_ids = add_players(tx, [checked(Kind.PLAYERS, name) for name in held])
    tx.execute(players.update().where(players.c.id.in_(player_ids)).values(brought_by=entry.id))
    if is_lone(entry):
        who = {"player_id": player_ids[0]}
    else:
        team = create_team(tx, name=checked(Kind.TEAMS, entry.held_name), player_ids=player_ids)
        tx.update(teams, team.id, brought_by=entry.id)
        who = {"team_id": team.id}
    tx.update(entries, entry.id, **who, held_name=None, held_player_names=None)


def take_out(tx: Transaction, entry: AnyRow) -> None:
    """The reverse, for a sign-up that gives up its place. Names that have come to be used elsewhere stay."""
    named = _named(tx, entry)
    if not entry.signed_up or not named or not all(_is_its_own(tx, entry, *one) for one in named):
        return
    name, *members = (row.name for _, row in named)
    held = {"held_name": name, "held_player_names": members if entry.team_id else None}
    tx.update(entries, entry.id, team_id=None, player_id=None, **held)
    leave_nothing(tx, entry)


def leave_nothing(tx: Transaction, *gone: AnyRow) -> None:
    """Remove what sign-ups or formed teams brought to the league, once their entries no longer refer to it.

    That includes a player who has since left the team, or whose team was merged into another.
    """
    sign_ups = {entry.id: entry for entry in gone if entry.signed_up or entry.formed}
    for table, remove in ((teams, remove_team), (players, remove_player)) if sign_ups else ():
        brought = select(table).where(table.c.league_id == tx.league_id, table.c.brought_by.in_(sign_ups))
        for row in tx.execute(brought.order_by(table.c.id)).all():
            if _is_its_own(tx, sign_ups[row.brought_by], table, row, its_team_aside=False):
                remove(tx, row.id)


def hand_over(tx: Transaction, alone: Collection[AnyRow], heir_id: int, team_id: int) -> None:
    """For lone entrants who have been drawn into a team."""
    signed_up = [entry.id for entry in alone if entry.signed_up]
    theirs = players.c.id.in_([entry.player_id for entry in alone]), players.c.brought_by.in_(signed_up)
    tx.update(teams, team_id, brought_by=heir_id)
    if signed_up:
        tx.execute(players.update().where(*theirs).values(brought_by=heir_id))
        tx.update(entries, heir_id, signed_up=True)


def rename(
    tx: Transaction, entry: AnyRow, name: str | None, player_names: Sequence[str] | None, *, own_only: bool
) -> None:
    named = _named(tx, entry)
    had = [row.name for _, row in named] or [entry.held_name, *(entry.held_player_names or ())]
    expected = 1 if is_lone(entry) else len(had) - 1
    if player_names is not None and len(player_names) != expected:
        detail = f"Give a name for each of the {expected} players of this entry."
        raise Invalid("wrong_player_count", detail, "/player_names", given=len(player_names), expected=expected)
    if player_names and len(player_names) == len(had[1:]) > 1:
        player_names = _in_step(player_names, had[1:])
    wanted = [name or (player_names or had)[0]] if is_lone(entry) else [name or had[0], *(player_names or had[1:])]
    free = FreeNames(tx, entry.tournament_id)
    if not named:
        tx.update(entries, entry.id, **held_columns(free, wanted[0], None if is_lone(entry) else wanted[1:], entry.id))
    for (table, row), new in zip(named, wanted, strict=False):
        if new == row.name:
            continue
        if own_only and (row._mapping.get("erased") or not _is_its_own(tx, entry, table, row)):
            detail = f"{row.name} is a name that the league has apart from this entry. Ask an organizer to change it."
            raise Forbidden("not_yours_to_rename", detail, names=[row.name])
        if table is teams:
            change_team(tx, row.id, name=free.take(Kind.TEAMS, new, own_id=row.id))
        else:
            change_player(tx, row.id, free.take(Kind.PLAYERS, new, own_id=row.id))


def on_merging(tx: Transaction, message: Merging) -> None:
    """The one that is kept now stands for someone whom the league had."""
    tx.update(ROSTERS[message.kind], message.kept_id, brought_by=None)


def _letters(key: str) -> str:
    """Without all that `spelling_key` can change in a name of plain ASCII, apart from its case."""
    return key.replace(" ", "").replace("`", "'")


def _look(name: str) -> str:
    return spelling_key(_drawn(name))


def _drawn(name: str) -> str:
    """Without the characters that are not drawn, by which a stranger's "Mike" would pass for the league's."""
    return name if name.isascii() else "".join(one for one in name if unicodedata.category(one) != "Cf")


def _in_step(wanted: Sequence[str], had: Sequence[str]) -> Sequence[str]:
    """A player who is named again keeps their name, in whichever order the two are given."""
    return max(wanted, wanted[::-1], key=lambda names: sum(map(eq, names, had)))


def _held_kind(entry: AnyRow) -> Kind:
    return Kind.PLAYERS if is_lone(entry) else Kind.TEAMS


def _named(tx: Transaction, entry: AnyRow) -> list[tuple[Table, AnyRow]]:
    """An entry's team and then its players, or its lone player, or nothing while its names are held."""
    if entry.team_id is None:
        return [(players, tx.get(players, entry.player_id))] if entry.player_id else []
    team = tx.get(teams, entry.team_id)
    return [(teams, team), *((players, tx.get(players, player_id)) for player_id in pair_of(team))]


def _is_its_own(tx: Transaction, entry: AnyRow, table: Table, row: AnyRow, *, its_team_aside: bool = True) -> bool:
    """Whether the entry brought this player or team, and nothing else in the league has come to refer to it."""
    if row.brought_by != entry.id:
        return False
    aside = {entries: entry.id, teams: its_team_aside and entry.team_id}
    uses = [
        exists().where(key.parent == row.id, *([other.c.id != aside[other]] if aside.get(other) else []))
        for other in metadata.tables.values()
        for key in other.foreign_keys
        if other is not former_names and key.references(table)
    ]
    return not tx.execute(select(or_(*uses))).scalar_one()
