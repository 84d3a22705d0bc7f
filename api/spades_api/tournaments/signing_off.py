"""Agreeing to a result that came from a table, so that its sides move on."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy import select

from spades_api.actor import Role
from spades_api.db.transaction import Transaction
from spades_api.events import service as events
from spades_api.preconditions import Preconditions
from spades_api.problems import Conflict, Forbidden, PreconditionFailed
from spades_api.tournament_engine import store
from spades_api.tournament_engine.models import entries, matches
from spades_api.tournament_engine.progress import changing
from spades_api.tournament_engine.state import Match, Tournament
from spades_api.tournaments.match_views import MatchView, match_views
from spades_api.tournaments.matches import get_match
from spades_api.tournaments.organizer_calls import settle_disputes
from spades_rules.formats.match import MatchStatus, SignOff, losing_sides


def sign_off(tx: Transaction, match_id: int, preconditions: Preconditions) -> MatchView:
    """A result that needs no sign-off, or has had one, is left as it is."""
    match, tournament_id = store.load_match(tx, match_id)
    tournament = store.load_tournament(tx, tournament_id)
    if match.status is not MatchStatus.FINISHED:
        raise Conflict("no_result_to_sign", "This match has no result to sign off.")
    _check_may_sign(tx, match)
    _check_seen(tx, tournament, match, preconditions)
    if match.sign_off:
        _release(tx, tournament, [match], void_dependents=preconditions.void_dependents)
    return get_match(tx, match_id)


def sign_off_all(tx: Transaction, tournament_id: int) -> None:
    """For a tournament that is turning sign-off off. Whatever it has held back in any stage goes ahead."""
    tournament = store.load_tournament(tx, tournament_id)
    unsigned, tournament.sign_off = unsigned_matches(tx, tournament), False
    with changing(tx, tournament) as editor:
        editor.touched_stages.update(stage.id for stage in tournament.stages)
        _release(tx, tournament, unsigned)


def unsigned_matches(tx: Transaction, tournament: Tournament, most: int | None = None) -> list[Match]:
    """In playing order."""
    if not tournament.sign_off:
        return []
    query = select(*store.MATCH_COLUMNS).where(matches.c.tournament_id == tournament.id, store.AWAITS_SIGN_OFF)
    return [store.match_of(row) for row in tx.execute(query.order_by(matches.c.id).limit(most)).all()]


def _release(
    tx: Transaction, tournament: Tournament, unsigned: Sequence[Match], *, void_dependents: bool = False
) -> None:
    events.log_many(tx, "match.signed_off", [(match.id, None, None) for match in unsigned])
    settle_disputes(tx, [match.id for match in unsigned])
    with changing(tx, tournament, void_dependents=void_dependents) as editor:
        editor.put(*(replace(match, sign_off=None) for match in editor.hold(unsigned)))


def _check_may_sign(tx: Transaction, match: Match) -> None:
    if tx.actor.is_at_least(Role.ORGANIZER):
        return
    losers = (match.slots[side].entry_ids or () for side in losing_sides(match.verdict, match.advancing))
    own = {tx.actor.entry_id, tx.actor.entry_id and tx.get(entries, tx.actor.entry_id).team_entry_id}
    if all(map(own.isdisjoint, losers)):
        raise Forbidden("not_the_loser", "Only a losing side's own link, or an organizer, can sign off a result.")


def _check_seen(tx: Transaction, tournament: Tournament, match: Match, preconditions: Preconditions) -> None:
    """Signing off moves the version, so a repeat may name the one that the same result had while it waited."""
    if preconditions.versions is None or "*" in preconditions.versions:
        return
    waiting = replace(match, sign_off=SignOff.HOLDING)
    forms = [match, waiting, replace(waiting, verdict=replace(match.verdict, moving_on=(None,)))]
    if not any(str(view.version) in preconditions.versions for view in match_views(tx, tournament, forms)):
        detail = "The match has changed since you read it. Read it again, and check its result."
        raise PreconditionFailed("version_differs", detail, noun="match")
