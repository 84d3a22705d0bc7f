"""Table cards: a QR code for each table's scorepad, beside the house rules."""

from collections.abc import Sequence
from io import BytesIO
from typing import Final

import segno
from markupsafe import Markup

from spades_api.db.transaction import Transaction
from spades_api.leagues.models import leagues
from spades_api.tournament_engine.state import StageStatus
from spades_api.tournament_engine.store import load_tournament
from spades_api.tournaments import league_cards
from spades_api.tournaments.floor import issue_table_links
from spades_api.tournaments.rule_sheets import tournament_sheet
from spades_api.web.live.page import Values

_MASK: Final = 2
"""Any of the eight masks scans. Trying each for the best takes several times as long as drawing the code."""


def issue_cards(
    tx: Transaction, base_url: str, tournament_id: int, tables: Sequence[int] | None = None, card_play: bool = False
) -> Values:
    """Only a link's hash is stored, so each sheet has new links.

    The rules are those of the stages still to be played. They come with and without card play, so that the page can
    switch between the two without issuing links again.
    """
    tx.lock()
    links = issue_table_links(tx, base_url, tournament_id, tables).items
    tournament = load_tournament(tx, tournament_id)
    to_play = [stage for stage in tournament.stages if stage.status is not StageStatus.FINISHED]
    rules = {in_full: tournament_sheet(tx, tournament, to_play, in_full).sections for in_full in (False, True)}
    tx.commit()
    return {
        "tournament": tournament,
        "stage": to_play[0],
        "rules": rules,
        "card_play": card_play,
        "cards": [(link, qr_code(link.url or "")) for link in links],
    }


def issue_league_cards(tx: Transaction, base_url: str, first: int, last: int) -> Values:
    """They carry no rules, which may differ from night to night."""
    tx.lock()
    links = league_cards.issue_cards(tx, base_url, range(min(first, last), max(first, last) + 1)).items
    league = tx.get(leagues, tx.league_id)
    tx.commit()
    return {"league": league, "cards": [(link, qr_code(link.url or "")) for link in links]}


def qr_picture(url: str) -> bytes:
    """A file of its own, for an <img>."""
    file = BytesIO()
    segno.make(url, error="m", micro=False, mask=_MASK).save(file, kind="svg", omitsize=True, light="#fff")
    return file.getvalue()


def qr_code(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False, mask=_MASK)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
