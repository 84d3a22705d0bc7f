"""Signing results off, and trying to get round it."""

from tests.http.tournaments.model.signatures import losers
from tests.http.tournaments.model.view import agree, entries_of

CASCADE = ("would_void_matches",)


def _waiting_match(night):
    waiting = night.record.signatures.waiting
    return waiting and night.view.matches[night.pick(sorted(waiting))]


def sign(night):
    """A player of the match tries first, who may well be the winner."""
    if not (match := _waiting_match(night)):
        return None
    entry_id = night.pick(sorted(entries_of(match)))
    may_sign = losers(match, night.record.verdicts[match.id], night.view)
    agree("Who may sign", {id_ for side in match.sides if side.may_sign_off for id_ in side.entry_ids}, may_sign)
    path, options = f"/matches/{match.id}/sign-off", {"version": match.version}

    def note(_):
        night.record.signatures.waiting.discard(match.id)

    def note_of_player(answer):
        assert entry_id in may_sign, f"Entry {entry_id} signed, and did not lose"
        note(answer)

    player = night.api.holding(night.api.post(f"/entries/{entry_id}/link").token)
    may_refuse = CASCADE if entry_id in may_sign else ("not_the_loser",)
    return night.call("POST", path, note=note_of_player, may_refuse=may_refuse, by=player, **options) or night.call(
        "POST", path, note=note, may_refuse=CASCADE, **options
    )


def switch(night):
    signatures = night.record.signatures

    def note(_):
        signatures.asked_for = not signatures.asked_for
        signatures.waiting.clear()

    # Mostly it is left on.
    if signatures.asked_for and night.random.random() < 0.7:
        return None
    body = {"sign_off": not signatures.asked_for}
    return night.call("PATCH", night.event.path, body, note=note, may_refuse=CASCADE, confirms=False)
