from collections.abc import Iterator
from itertools import count
from typing import Any, Unpack

from sqlalchemy import select

from spades_api.competitors import Kind, LineupChanged, Merging, Renamed
from spades_api.db.guards import remove_unused, unique_name
from spades_api.db.paging import EVERYTHING, Page, Window
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.names import name_key, spelling_key
from spades_api.players import external_ids, former_names
from spades_api.players.inputs import RosterSearch
from spades_api.players.pairs import includes, pair_columns, pair_of, replace_in_pairs
from spades_api.players.service import (
    PlayerErased,
    PlayerReturned,
    get_player,
    ids_by_spelling,
    merge,
    named_or_given,
    search,
)
from spades_api.problems import Conflict
from spades_api.teams.inputs import NewTeam, TeamChanges
from spades_api.teams.models import teams
from spades_api.teams.roster import roster
from spades_api.teams.views import TeamView


def create_team(tx: Transaction, **fields: Unpack[NewTeam]) -> TeamView:
    external_id = fields.get("external_id")
    external_ids.check_free(tx, teams, external_id)
    team = get_team(tx, tx.insert(teams, **_columns(tx, 0, fields), external_id=external_id))
    events.log(tx, "team.created", team.id, after=team_facts(team))
    return team


def numbered_names(tx: Transaction) -> Iterator[str]:
    """Free names for teams that have none. A name made of the players' own would outlive a request to erase one."""
    taken = {row.name_key for row in roster(tx, Kind.TEAMS)}
    return (name for name in map("Team {}".format, count(1)) if name_key(name) not in taken)


def get_team(tx: Transaction, team_id: int) -> TeamView:
    return _view(tx.get(teams, team_id))


def find_or_add_team(tx: Transaction, name: str) -> int:
    """A current name comes before another spelling, and that before a former name."""
    if named := list_teams(tx, EVERYTHING, name=name).items:
        return named[0].id
    return ids_by_spelling(tx, Kind.TEAMS, teams).get(spelling_key(name)) or create_team(tx, name=name).id


def list_teams(tx: Transaction, window: Window, **wanted: Unpack[RosterSearch]) -> Page[TeamView]:
    page = search(tx, teams, window, wanted)
    return Page([_view(row) for row in page.items], page.next_cursor)


def change_team(tx: Transaction, team_id: int, **changes: Unpack[TeamChanges]) -> TeamView:
    before = get_team(tx, team_id)
    tx.update(teams, team_id, **_columns(tx, team_id, changes))
    if "external_id" in changes:
        external_ids.assign(tx, teams, team_id, changes["external_id"])
    after = get_team(tx, team_id)
    if (team_facts(after), after.external_id) != (team_facts(before), before.external_id):
        events.log(tx, "team.changed", team_id, before=team_facts(before), after=team_facts(after))
    if after.name != before.name:
        events.log(tx, "team.renamed", team_id)
        # Renaming is how an erased person's name is taken out of their team's.
        if _may_name_erased_person(tx, before):
            shared = former_names.words_of(before.name) & former_names.words_of(after.name)
            tx.update(teams, team_id, names_erased_person=bool(shared))
        else:
            former_names.keep(tx, Kind.TEAMS, team_id, before.name, borne_by=team_id)
        tx.tell(Renamed(Kind.TEAMS, team_id))
    if after.player_ids != before.player_ids:
        tx.tell(LineupChanged(team_id))
    return after


def remove_team(tx: Transaction, team_id: int) -> None:
    remove_unused(
        tx, teams, team_id, "It has games, an entry or a place in a closed season, so retire or merge it instead."
    )
    events.log(tx, "team.removed", team_id)


def merge_teams(tx: Transaction, team_id: int, duplicate_id: int) -> TeamView:
    """The team that is kept takes the duplicate's code and players, where it has none of its own."""
    kept, duplicate = get_team(tx, team_id), _view(tx.referred_to(teams, duplicate_id, "/duplicate_id"))
    merge(tx, Kind.TEAMS, teams, team_id, duplicate_id, keep_name=not _may_name_erased_person(tx, duplicate))
    return change_team(
        tx, team_id, code=kept.code or duplicate.code, player_ids=kept.player_ids or duplicate.player_ids
    )


def on_player_returned(tx: Transaction, message: PlayerReturned) -> None:
    for team_id in tx.execute(select(teams.c.id).where(includes(teams, message.player_id))).scalars().all():
        tx.tell(LineupChanged(team_id))


def on_player_erased(tx: Transaction, message: PlayerErased) -> None:
    for team_id in tx.execute(select(teams.c.id).where(includes(teams, message.player_id))).scalars().all():
        former_names.forget(tx, Kind.TEAMS, team_id)
        tx.update(teams, team_id, names_erased_person=True)
    for team in tx.execute(select(teams.c.id, teams.c.name).where(teams.c.league_id == tx.league_id)).all():
        if message.words & former_names.words_of(team.name):
            tx.update(teams, team.id, names_erased_person=True)


def on_merging(tx: Transaction, message: Merging) -> None:
    kind, duplicate_id, kept_id = message.kind, message.duplicate_id, message.kept_id
    if kind is Kind.TEAMS:
        return
    shared = select(teams.c.name).where(includes(teams, duplicate_id), includes(teams, kept_id))
    if name := tx.execute(shared).scalar():
        raise Conflict(
            "not_duplicates", f"Both are on the team {name!r}. Change the team first.", noun="team", names=[name]
        )
    replace_in_pairs(tx, teams, duplicate_id, kept_id)


def _columns(tx: Transaction, team_id: int, given: NewTeam | TeamChanges) -> dict[str, object]:
    columns: dict[str, object] = {name: value for name, value in given.items() if name == "retired"}
    if "name" in given:
        columns |= unique_name(tx, teams, given["name"], team_id)
    if code := given.get("code"):
        columns |= unique_name(tx, teams, code, team_id, field="code")
    elif "code" in given:
        columns |= {"code": None, "code_key": None}
    members = named_or_given(tx, given)
    return columns if members is None else columns | pair_columns(members)


def _view(row: AnyRow) -> TeamView:
    return TeamView(row.id, row.league_id, row.name, row.code, pair_of(row), row.retired, row.external_id)


def _may_name_erased_person(tx: Transaction, team: TeamView) -> bool:
    return tx.get(teams, team.id).names_erased_person or any(get_player(tx, id_).erased for id_ in team.player_ids)


def team_facts(team: TeamView) -> dict[str, Any]:
    # A team is often named after its people, so its name stays out of the log as theirs do.
    return {"code": team.code, "player_ids": team.player_ids, "retired": team.retired}
