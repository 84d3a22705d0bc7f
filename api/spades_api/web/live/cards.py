"""Table cards: a QR code for each table's scorepad, beside the house rules."""

from collections.abc import Sequence
from typing import Final

import segno
from markupsafe import Markup

from spades_api.db.transaction import Transaction
from spades_api.tournament_engine.state import StageStatus
from spades_api.tournament_engine.store import load_tournament
from spades_api.tournaments.floor import issue_table_links
from spades_api.web.live.page import Values
from spades_rules import describe

_MASK: Final = 2
"""Any of the eight masks scans. Trying each for the best takes several times as long as drawing the code."""


def issue_cards(tx: Transaction, base_url: str, tournament_id: int, tables: Sequence[int] | None = None) -> Values:
    """Only a link's hash is stored, so each sheet has new links. The rules are those of the stage to be played."""
    tx.lock()
    links = issue_table_links(tx, base_url, tournament_id, tables).items
    tournament = load_tournament(tx, tournament_id)
    tx.commit()
    stage = next(stage for stage in tournament.stages if stage.status is not StageStatus.FINISHED)
    return {
        "tournament": tournament,
        "stage": stage,
        "rules": describe(stage.settings.rules_for(tournament.rules, 0, None)),
        "cards": [(link, qr_code(link.url or "")) for link in links],
    }


def qr_code(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False, mask=_MASK)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
