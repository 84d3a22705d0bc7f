"""Score slips: a sheet for each match, for tables that play on paper. A slip holds no token."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup
from msgspec import Struct
from sqlalchemy import func, select

from spades_api.db.transaction import Transaction
from spades_api.players.models import players
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches
from spades_api.tournament_engine.state import Match, Tournament
from spades_api.tournaments.lineups import lineups_of
from spades_api.tournaments.match_views import MatchView, match_views
from spades_api.web.live.cards import qr_code
from spades_api.web.live.page import Values
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import EntryIds
from spades_rules.table import FULL_TABLE
from spades_rules.wording import RuleSection, RuleSheet

SLIPS_AT_ONCE: Final = 256
_USUAL_ROWS: Final = 12
_MOST_ROWS: Final = 30
_IN_BRIEF: Final = ("Match", "Winning", "Clock", "Scoring", "Nil")


class Side(Struct, frozen=True):
    """`players` is empty where the name says it all."""

    name: str
    players: Sequence[str]


class Slip(Struct, frozen=True):
    match: MatchView
    sides: Sequence[Side]
    rules: Sequence[RuleSection]
    rows: int
    qr: Markup


def slip_sheet(
    tx: Transaction,
    base_url: str,
    tournament_id: int,
    stage_id: int | None = None,
    stage_round: int | None = None,
    match_id: int | None = None,
    part: int = 1,
) -> Values:
    """The matches that can be played, in the order of their tables. With none chosen, those at a table."""
    tournament = store.load_tournament(tx, tournament_id)
    chosen = {"stage_id": stage_id, "stage_round": stage_round, "id": match_id}
    wanted = [matches.c[name] == value for name, value in chosen.items() if value] or [matches.c.table.is_not(None)]
    wanted += [
        matches.c.tournament_id == tournament_id,
        matches.c.status.in_([MatchStatus.READY, MatchStatus.IN_PROGRESS]),
    ]
    total, skipped = tx.execute(select(func.count()).where(*wanted)).scalar_one(), (part - 1) * SLIPS_AT_ONCE
    query = select(*store.MATCH_COLUMNS).where(*wanted).order_by(matches.c.table.nulls_last(), matches.c.id)
    found = [store.match_of(row) for row in tx.execute(query.offset(skipped).limit(SLIPS_AT_ONCE))]
    views = match_views(tx, tournament, found)
    players_of = _players(tx, list({side for match in found for side in match.playing_sides}))
    tx.release()

    slips = []
    for match, view in zip(found, views, strict=True):
        names = {tuple(side.entry_ids): side.name or "" for side in view.sides}
        sides = [_side(names[side], players_of[side]) for side in match.playing_sides]
        sheet = _rule_sheet(tournament, match)
        rules = [section for section in sheet.sections() if section.heading in _IN_BRIEF]
        rows = min(sheet.rules.max_rounds or _USUAL_ROWS, _MOST_ROWS)
        url = f"{base_url}/desk#/tournaments/{tournament_id}/slips?code={view.slip_code}"
        slips.append(Slip(view, sides, rules, rows, qr_code(url)))
    return {"tournament": tournament, "slips": slips, "skipped": skipped, "total": total, "part": part}


def _players(tx: Transaction, sides: Sequence[EntryIds]) -> dict[EntryIds, list[str]]:
    lineups = lineups_of(tx, sides)
    playing = players.c.id.in_([player_id for lineup in lineups for player_id in lineup.player_ids])
    names = tx.lookup(select(players.c.id, players.c.name).where(playing))
    return {side: [names[id_] for id_ in lineup.player_ids] for side, lineup in zip(sides, lineups, strict=True)}


def _side(name: str, player_names: Sequence[str]) -> Side:
    return Side(name, () if set(name.split(" & ")) == set(player_names) else player_names)


def _rule_sheet(tournament: Tournament, match: Match) -> RuleSheet:
    stage = tournament.stage(match.stage_id)
    rules, length, minutes = stage.settings.terms_for(tournament.rules, match.stage_round, match.bracket)
    seats = len(match.playing_sides) if tournament.solo else FULL_TABLE
    return RuleSheet(rules, tournament.mode, seats, False, stage.clock.minutes if stage.clock else minutes, length)
