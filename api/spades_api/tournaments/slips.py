"""Finding the match that a paper score slip was printed for."""

from spades_api.db.transaction import Transaction
from spades_api.problems import Conflict, Invalid
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import matches
from spades_api.tournaments.match_views import MatchView, match_views
from spades_api.tournaments.slip_codes import digits_of, match_id_in, slip_code


def find_slip(tx: Transaction, tournament_id: int, code: str) -> MatchView:
    if (match_id := match_id_in(code)) is None:
        raise Invalid("slip_mistyped", "That is not a slip's code. Check each digit.", "/code")
    found = store.load_matches(tx, matches.c.id == match_id, matches.c.tournament_id == tournament_id)
    if not found:
        detail = "This tournament has no such match. The slip is from an earlier draw, or from another tournament."
        raise Conflict("slip_outdated", detail, cause="no_match")
    if digits_of(slip_code(found[0]) or "") != digits_of(code):
        detail = f"The sides of match {match_id} have changed since this slip was printed."
        raise Conflict("slip_outdated", detail, cause="other_sides", matches=[match_id])
    return match_views(tx, store.load_tournament(tx, tournament_id), found)[0]
