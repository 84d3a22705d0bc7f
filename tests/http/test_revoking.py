"""Revoking a token with those that it issued, and keeping an organizer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from spades_api.access.service import issue_token
from spades_api.actor import Actor, Role
from spades_api.db.transaction import Transaction
from spades_api.problems import Unauthenticated
from tests.support.league import League


def invite(issuer, league, name, role="organizer"):
    issued = issuer.post(f"{league.path}/tokens", {"name": name, "role": role})
    holder = issuer.holding(issued.token)
    holder.id, holder.path = issued.id, f"/tokens/{issued.id}"
    return holder


def names(league, **query):
    return [token.name for token in league.all("tokens", **query)]


def test_only_the_admin_can_revoke_the_last_organizer(api, league):
    ada = invite(api, league, "Ada")
    invite(ada, league, "Ben", "scorekeeper")
    assert ada.delete(ada.path, expect=409).code == "last_organizer"
    invite(ada, league, "Cy")
    assert ada.delete(ada.path, with_issued=True, expect=409).code == "last_organizer"
    assert names(league) == ["Ada", "Ben", "Cy"]
    api.delete(ada.path, with_issued=True)
    assert names(league) == []


def test_two_who_revoke_each_other_at_once_leave_one(remote):
    for _ in range(10):
        league = League(remote)
        pair = [invite(remote, league, name) for name in ("Ada", "Ben")]
        with ThreadPoolExecutor(2) as pool:
            answers = pool.map(lambda one, other: one.delete(other.path, expect=...), pair, pair[::-1])
        assert sorted(answer.response.status_code for answer in answers) in ([204, 401], [204, 409])
        assert len(names(league)) == 1


def test_one_call_revokes_all_that_a_token_issued_even_through_a_revoked_one(api, league):
    ada = invite(api, league, "Ada")
    ben = invite(ada, league, "Ben")
    cy = invite(ben, league, "Cy")
    dee = invite(cy, league, "Dee", "scorekeeper")
    dee.post(f"/games/{league.game().id}/scoring-links", {"name": "Phone"})
    invite(ada, league, "Eve", "viewer")
    assert [token.issued_by for token in league.all("tokens")] == [None, ada.id, ben.id, cy.id, dee.id, ada.id]
    assert names(league, issued_by=ada.id) == ["Ben", "Eve"]
    ada.delete(cy.path)
    assert names(league) == ["Ada", "Ben", "Dee", "Phone", "Eve"]
    ada.delete(ben.path, with_issued=True)
    assert names(league) == ["Ada", "Eve"]
    dee.get("/me", expect=401)
    assert [event.kind for event in league.all("events")].count("token.revoked") == 4


def test_replacing_your_own_token_spares_the_new_one(api, league):
    old = invite(api, league, "Old")
    invite(old, league, "Intruder")
    invite(old, league, "New").delete(old.path, with_issued=True)
    assert names(league) == ["New"]


def test_a_token_that_is_revoked_while_it_waits_for_the_lock_issues_nothing(api, league, shared_database):
    ada = invite(api, league, "Ada")
    with Transaction(shared_database[1], league.id, Actor(Role.ORGANIZER, ada.id, league.id)) as let_in:
        api.delete(ada.path, with_issued=True)
        let_in.lock()
        with pytest.raises(Unauthenticated):
            issue_token(let_in, "Spare", Role.ORGANIZER)
