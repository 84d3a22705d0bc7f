"""A league's table cards: tables' scoring links that are pointed at one tournament after another."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import ColumnElement, or_, select

from spades_api.access.models import tokens
from spades_api.access.service import TokenChanged, check_not_revoked, issue_link
from spades_api.access.views import IssuedTokenView
from spades_api.actor import Role
from spades_api.db.columns import now
from spades_api.db.paging import Page
from spades_api.db.transaction import Transaction
from spades_api.editable import set_version
from spades_api.events import service as events
from spades_api.problems import Conflict
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import tournaments
from spades_api.tournament_engine.state import TournamentStatus
from spades_api.tournaments.matches import check_table_number


class TableCardsView(Struct, frozen=True):
    """A league's table cards, without their secrets."""

    tables: Annotated[Sequence[int], Meta(description="The tables that have a card, in order.")]
    tournament_id: Annotated[
        int | None, Meta(description="The tournament that they are switched on for, until it ends. Null if none.")
    ]
    version: int = 0

    def __post_init__(self) -> None:
        set_version(self)


def get_cards(tx: Transaction, league_id: int) -> TableCardsView:
    lasting = or_(tokens.c.expires_by.is_(None), tokens.c.expires_by > now())
    rows = tx.execute(select(tokens.c.table, tokens.c.tournament_id).where(*_live(tx), lasting).distinct()).all()
    return TableCardsView(sorted({row.table for row in rows}), rows[0].tournament_id if rows else None)


def issue_cards(tx: Transaction, base_url: str, tables: Sequence[int]) -> Page[IssuedTokenView]:
    """They join the cards that there are, which go on working."""
    on_for = get_cards(tx, tx.league_id).tournament_id
    if on_for and tx.get(tournaments, on_for).status == TournamentStatus.FINISHED:
        # New cards must not open a night that is over.
        _point(tx, None)
        on_for = None
    reach = {"league_card": True, **({"tournament_id": on_for} if on_for else {})}
    made = [
        issue_link(tx, base_url, f"League card for table {n}", Role.SCORING_LINK, None, table=n, **reach)
        for n in sorted(set(tables))
    ]
    return Page(made)


def switch_cards(tx: Transaction, tournament_id: int | None) -> TableCardsView:
    cards = get_cards(tx, tx.league_id)
    if tournament_id == cards.tournament_id:
        return cards
    if tournament_id is None:
        tx.waive_caps()
    else:
        tournament = store.load_tournament(tx, tx.referred_to(tournaments, tournament_id, "/tournament_id").id)
        if not cards.tables:
            raise Conflict("no_table_cards", "This league has no table cards. Issue them first.")
        if tournament.status is TournamentStatus.FINISHED:
            raise Conflict("tournament_finished", "Table cards work until their tournament ends, and this one has.")
        check_table_number(tournament, 1, "/tournament_id")
    _point(tx, tournament_id)
    return get_cards(tx, tx.league_id)


def revoke_cards(tx: Transaction) -> None:
    tx.waive_caps()
    check_not_revoked(tx)
    ending = tx.execute(select(tokens.c.id).where(*_live(tx))).scalars().all()
    tx.execute(tokens.update().where(*_live(tx)).values(revoked_at=now()))
    for token_id in ending:
        tx.tell(TokenChanged("token.revoked", token_id))


def switch_off_for(tx: Transaction, tournament_id: int) -> None:
    if get_cards(tx, tx.league_id).tournament_id == tournament_id:
        _point(tx, None)


def _point(tx: Transaction, tournament_id: int | None) -> None:
    tx.execute(tokens.update().where(*_live(tx)).values(tournament_id=tournament_id, expires_at=tokens.c.expires_by))
    events.log(tx, "league.cards_switched", tx.league_id, after={"tournament_id": tournament_id})


def _live(tx: Transaction) -> tuple[ColumnElement[bool], ...]:
    return tokens.c.league_id == tx.league_id, tokens.c.league_card, tokens.c.revoked_at.is_(None)
