"""Limits on what a narrow role may send to a route that lets it in."""

from collections.abc import Collection, Iterable

from spades_api.actor import Actor, Role
from spades_api.problems import Forbidden


def check_sends_only(actor: Actor, role: Role, allowed: Collection[str], sent: Iterable[str]) -> None:
    if actor.role is role and (others := sorted(set(sent) - set(allowed))):
        raise Forbidden("wrong_role", f"Only an organizer can set `{others[0]}`.", role=Role.ORGANIZER)
