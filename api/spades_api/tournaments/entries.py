"""Who is in a tournament."""

from collections.abc import Sequence
from typing import Final, Unpack

from sqlalchemy import ColumnElement, bindparam, case, func, select

from spades_api.access.models import tokens
from spades_api.competitors import Kind, Merging
from spades_api.db.paging import EVERYTHING, Page, Window, page_of
from spades_api.db.transaction import AnyRow, Transaction
from spades_api.events import service as events
from spades_api.players.models import players
from spades_api.players.pairs import includes
from spades_api.players.service import find_or_add
from spades_api.problems import Conflict, Invalid, NotFound
from spades_api.teams.models import teams
from spades_api.teams.of_pairs import teams_of_pairs
from spades_api.teams.roster import ROSTERS, player_or_team
from spades_api.teams.service import create_team, list_teams
from spades_api.tournament_engine import store
from spades_api.tournament_engine.attendance import admit_late
from spades_api.tournament_engine.models import entries, stage_entries
from spades_api.tournament_engine.state import EntryStatus, Tournament
from spades_api.tournaments import entrant_names, entry_links, registrations
from spades_api.tournaments.inputs import NewEntry, TopOfStandings
from spades_api.tournaments.lineups import check_nobody_plays_twice, stand_ins_of
from spades_api.tournaments.seeding import table_to_seed_from
from spades_api.tournaments.stages import random_seed
from spades_api.tournaments.team_members import ENTRIES_WITH_MEMBERS, member_names
from spades_api.tournaments.views import EntryView
from spades_api.tournaments.waiting_list import fill_places
from spades_rules.formats.cut import tie_at_cut
from spades_rules.formats.forming import check_even, form_pairs
from spades_rules.formats.lots import draw_pairs
from spades_rules.formats.shape import MAX_ENTRIES

_ahead, _formed = entries.alias("ahead"), entries.alias("formed_from")
_FORMED_FROM: Final = [
    case(
        (entries.c.formed, select(end(_formed.c.id)).where(_formed.c.team_entry_id == entries.c.id).scalar_subquery())
    ).label(name)
    for name, end in (("formed_from", func.min), ("formed_with", func.max))
]
_PLACE_IN_LINE: Final = (
    select(func.count())
    .where(_ahead.c.tournament_id == entries.c.tournament_id, _ahead.c.seed <= entries.c.seed)
    .where(_ahead.c.status == EntryStatus.WAITING)
    .scalar_subquery()
)
_ROWS: Final = (
    ENTRIES_WITH_MEMBERS.add_columns(store.IN_DRAW.label("in_draw"))
    .add_columns(teams.c.player_id.label("member_id"), teams.c.partner_id)
    .add_columns(case((entries.c.status == EntryStatus.WAITING, _PLACE_IN_LINE)).label("place_in_line"))
    .add_columns(*_FORMED_FROM)
    .where(store.NOT_BROKEN_UP)
    .order_by(entries.c.seed)
)


def get_entry(tx: Transaction, entry_id: int) -> EntryView:
    for entry in get_entries(tx, entry_id).items:
        return entry
    raise NotFound("entry")


def get_entries(tx: Transaction, *entry_ids: int) -> Page[EntryView]:
    return Page([_view(row) for row in _rows(tx, entries.c.id.in_(entry_ids))])


def list_entries(tx: Transaction, tournament_id: int, window: Window = EVERYTHING) -> Page[EntryView]:
    """Best seed first."""
    page = page_of(_rows(tx, entries.c.tournament_id == tournament_id), window)
    return Page([_view(row) for row in page.items], page.next_cursor)


def add_entries(tx: Transaction, tournament_id: int, given: Sequence[NewEntry]) -> Page[EntryView]:
    tournament = store.load_tournament(tx, tournament_id)
    present = _rows(tx, entries.c.tournament_id == tournament_id)
    if len(present) + len(given) > MAX_ENTRIES:
        raise Invalid(
            "too_many_entries", f"A tournament takes at most {MAX_ENTRIES} entries.", "/entries", most=MAX_ENTRIES
        )
    taken = {
        person: row.name
        for row in present
        for person in _people(row.team_id, row.player_id, row.member_id, row.partner_id)
    }
    seed = max((row.seed for row in present), default=0)
    newest = {kind: tx.execute(select(func.max(table.c.id))).scalar() or 0 for kind, table in ROSTERS.items()}
    rows = []
    for index, one in enumerate(given):
        pointer = f"/entries/{index}"
        kind, subject = _entrant(tx, tournament, one, pointer)
        is_team = kind is Kind.TEAMS
        people = (
            _people(subject.id, None, subject.player_id, subject.partner_id) if is_team else _people(None, subject.id)
        )
        if clash := people & taken.keys():
            detail = f"{subject.name} is entered already, or shares a player with the entry {taken[min(clash)]}."
            raise Conflict("already_entered", detail, pointer, names=[subject.name])
        taken |= dict.fromkeys(people, subject.name)
        who = {"team_id": subject.id if is_team else None, "player_id": None if is_team else subject.id}
        checked_in = one.get("checked_in", tournament.stages[0].started)
        rows.append({**who, "tournament_id": tournament_id, "seed": seed + index + 1, "checked_in": checked_in})
    ids = tx.insert_many(entries, [{**row, "status": EntryStatus.ACTIVE} for row in rows])
    for kind, table in ROSTERS.items():
        subjects = {id_: row[kind.id_column] or 0 for id_, row in zip(ids, rows, strict=True)}
        new = [{"new_id": one, "brought_by": id_} for id_, one in subjects.items() if one > newest[kind]]
        tx.execute_many(table.update().where(table.c.id == bindparam("new_id")), new)
    events.log_many(tx, "entry.created", [(id_, None, row) for id_, row in zip(ids, rows, strict=True)])
    check_nobody_plays_twice(tx, tournament_id, ids, "/entries")
    admit_late(tx, tournament, ids)
    return get_entries(tx, *ids)


def top_of_standings(tx: Transaction, tournament_id: int, **given: Unpack[TopOfStandings]) -> list[NewEntry]:
    """Entries for a playoff."""
    kind = _ranked_kind(store.load_tournament(tx, tournament_id), given)
    top, rows = given["top"], table_to_seed_from(tx, kind, given)
    if top > len(rows):
        raise Invalid(
            "cut_too_large",
            f"Those standings have only {len(rows)} rows.",
            "/from_standings/top",
            given=top,
            most=len(rows),
        )
    if tied := [rows[position].name for position in tie_at_cut([row.rank for row in rows], top)]:
        detail = f"No rule separates {', '.join(tied[:8])} at the cut. Take more or fewer, or give the entries by id."
        raise Conflict("tie_at_cut", detail, "/from_standings/top", names=tied)
    if how := given.get("form_teams"):
        return _as_teams(tx, form_pairs([row.id for row in rows[:top]], how, given.get("seed", random_seed())))
    return [{"team_id": row.id} if kind is Kind.TEAMS else {"player_id": row.id} for row in rows[:top]]


def _ranked_kind(tournament: Tournament, given: TopOfStandings) -> Kind:
    if "form_teams" not in given:
        return Kind.TEAMS if tournament.takes_teams else Kind.PLAYERS
    if not tournament.takes_teams:
        detail = "Players enter solo play and mixers alone. Leave out `form_teams`."
        raise Invalid("no_teams_to_form", detail, "/from_standings/form_teams")
    check_even(given["top"], "/from_standings/top")
    return Kind.PLAYERS


def _as_teams(tx: Transaction, pairs: Sequence[tuple[int, int]]) -> list[NewEntry]:
    chosen = players.c.id.in_([player_id for pair in pairs for player_id in pair])
    if name := tx.execute(select(players.c.name).where(chosen, players.c.retired)).scalar():
        raise Conflict("retired", f"{name} is retired. Bring them back first.", "/from_standings", names=[name])
    return [{"team_id": team_id} for team_id in teams_of_pairs(tx, pairs)[0]]


def remove_entry(tx: Transaction, entry_id: int, *, keep_link: bool = False) -> None:
    entry = tx.get(entries, entry_id)
    if entry.formed or tx.execute(select(stage_entries).where(stage_entries.c.entry_id == entry_id)).first():
        raise Conflict(
            "already_started", "This entry has been drawn into a stage. Withdraw it instead.", cause="entry_drawn"
        )
    if not keep_link:
        entry_links.revoke(tx, tokens.c.entry_id == entry_id)
    tx.delete(entries, entry_id)
    later = entries.c.tournament_id == entry.tournament_id, entries.c.seed > entry.seed
    tx.execute(entries.update().where(*later).values(seed=entries.c.seed - 1))
    facts = {"team_id": entry.team_id, "player_id": entry.player_id}
    events.log(tx, "entry.removed", entry_id, before=facts | ({} if keep_link else {"signed_up": entry.signed_up}))
    if not keep_link:
        entrant_names.leave_nothing(tx, entry)
        fill_places(tx, entry.tournament_id)


def draw_teams(tx: Transaction, tournament_id: int, seed: int | None = None) -> Page[EntryView]:
    """Pair the lone entrants by lot, and enter the pairs as new teams. An odd one out stays as they are."""
    tournament = store.load_tournament(tx, tournament_id)
    if not tournament.takes_teams:
        raise Conflict("no_teams", "Players play alone in this tournament, so there are no teams to draw.")
    alone = {
        row.id: row
        for row in _rows(tx, entries.c.tournament_id == tournament_id, entries.c.team_id.is_(None))
        if row.in_draw
    }
    seed = random_seed() if seed is None else seed
    drawn: list[NewEntry] = []
    inherited = []
    names = entrant_names.FreeNames(tx, tournament_id).for_unnamed_teams()
    for pair, name in zip(draw_pairs(list(alone), seed), names, strict=False):
        team = create_team(tx, name=name, player_ids=[alone[entry_id].player_id for entry_id in pair])
        drawn.append({"team_id": team.id, "checked_in": all(alone[entry_id].checked_in for entry_id in pair)})
        inherited.append((pair, registrations.joined([registrations.get_registration(tx, id_) for id_ in pair])))
        for entry_id in pair:
            remove_entry(tx, entry_id, keep_link=True)
    facts = {"seed": seed, "entries": drawn, "drawn_from": [list(pair) for pair, _ in inherited]}
    events.log(tx, "tournament.teams_drawn", tournament_id, after=facts)
    made = add_entries(tx, tournament_id, drawn) if drawn else Page([])
    for entry, (pair, registration) in zip(made.items, inherited, strict=True):
        entry_links.hand_over(tx, pair, entry.id)
        entrant_names.hand_over(tx, [alone[id_] for id_ in pair], entry.id, entry.team_id or 0)
        registrations.change_registration(tx, entry.id, **registration)
    fill_places(tx, tournament_id)
    return get_entries(tx, *(entry.id for entry in made.items))


def _check_not_rivals(tx: Transaction, kind: Kind, duplicate_id: int, kept_id: int) -> None:
    def entered(id_: int) -> set[int]:
        own = entries.c.team_id == id_ if kind is Kind.TEAMS else (entries.c.player_id == id_) | includes(teams, id_)
        query = select(entries.c.tournament_id).select_from(entries.outerjoin(teams)).where(own)
        return set(tx.execute(query).scalars())

    if shared := entered(duplicate_id) & entered(kept_id):
        raise Conflict("not_duplicates", f"Both are entered in tournament {min(shared)}.", noun="tournament")


def on_merging(tx: Transaction, message: Merging) -> None:
    kind, duplicate_id, kept_id = message.kind, message.duplicate_id, message.kept_id
    _check_not_rivals(tx, kind, duplicate_id, kept_id)
    stand_ins = entries.c["stand_in_id", "stand_in_partner_id"] if kind is Kind.PLAYERS else ()
    for column in (entries.c[kind.id_column], *stand_ins):
        tx.execute(entries.update().where(column == duplicate_id).values({column: kept_id}))


def _entrant(tx: Transaction, tournament: Tournament, given: NewEntry, pointer: str) -> tuple[Kind, AnyRow]:
    if len(given.keys() - {"checked_in"}) != 1:
        raise Invalid("invalid_fields", "Give one of `team_id`, `player_id`, `team_name` and `player_name`.", pointer)
    if "player_name" in given:
        given = {"player_id": find_or_add(tx, [given["player_name"]])[0]}
    elif "team_name" in given:
        known = list_teams(tx, EVERYTHING, name=given["team_name"]).items
        given = {"team_id": (known[0] if known else create_team(tx, name=given["team_name"])).id}
    kind, subject = player_or_team(tx, given, pointer)
    if kind is Kind.TEAMS and not tournament.takes_teams:
        raise Invalid("players_enter_alone", "Players enter solo play and mixers alone. Give a player.", pointer)
    if kind is Kind.PLAYERS and tournament.takes_teams and tournament.stages[0].started:
        raise Invalid("teams_only", "Once the tournament has started, only a team can enter.", pointer)
    if subject.retired:
        raise Conflict("retired", f"{subject.name} is retired. Bring them back first.", pointer, names=[subject.name])
    return kind, subject


def _people(team_id: int | None, *player_ids: int | None) -> set[tuple[Kind, int]]:
    return {(Kind.PLAYERS, id_) for id_ in player_ids if id_} | {(Kind.TEAMS, id_) for id_ in [team_id] if id_}


def _rows(tx: Transaction, *conditions: ColumnElement[bool]) -> Sequence[AnyRow]:
    """Entries with their names. `member_id` and `partner_id` are the players of the entry's team."""
    return tx.execute(_ROWS.where(entries.c.league_id == tx.league_id, *conditions)).all()


def _view(row: AnyRow) -> EntryView:
    who = row.id, row.tournament_id, row.seed, row.name, row.team_id, row.player_id
    state = EntryStatus(row.status), row.checked_in, row.in_draw, row.fixed_table, stand_ins_of(row)
    names = [row.name] if entrant_names.is_lone(row) else member_names(row)
    formed_from = (row.formed_from, row.formed_with) if row.formed else ()
    return EntryView(
        *who, *state, names, row.signed_up, row.place_in_line, row.buy_backs, formed_from, row.team_entry_id
    )
