"""Creating leagues under open sign-up."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from harness.server import ADMIN_TOKEN, Server
from tests.support.client import Client

BODY = {"name": "Walk-ins"}


@pytest.fixture(scope="module", params=["in process", pytest.param("real server", marks=pytest.mark.slow)])
def anyone(request, new_app, shared_database):
    """It is behind a proxy, so that each test can say where it calls from."""
    if request.param == "in process":
        yield Client.of_app(new_app(open_signup=True, proxies=1), None)
    else:
        with Server(shared_database[0], open_signup="on", proxies="1") as server:
            yield Client.of_server(server, None)


def sign_up(client, address, key=None, **options):
    headers = {"X-Forwarded-For": address, **({"Idempotency-Key": key} if key else {})}
    return client.post("/leagues", BODY, headers=headers, **options)


@pytest.mark.parametrize(
    ("addresses", "neighbour"),
    [(["192.0.2.1", "::ffff:192.0.2.1"] * 5, "192.0.2.2"), ([f"2001:db8::{n}" for n in range(10)], "2001:db8:0:1::1")],
)
def test_an_address_gets_ten_leagues_an_hour_whatever_token_it_sends(anyone, addresses, neighbour):
    caller = anyone
    for address in addresses:
        key = uuid4().hex
        created = sign_up(caller, address, key)
        assert sign_up(caller, address, key).id == created.id
        caller = anyone.holding(created.token)
    refused = sign_up(caller, addresses[0], expect=429)
    assert 3000 < int(refused.response.headers["Retry-After"]) <= 3600
    assert anyone.holding(ADMIN_TOKEN).all("/leagues")[-1].id == created.id
    assert sign_up(anyone, addresses[0], key).id == created.id
    sign_up(anyone.holding(ADMIN_TOKEN), addresses[0])
    sign_up(caller, neighbour)


def test_a_repeat_from_anywhere_gets_the_same_league_and_token(anyone, league, all_that_is_stored):
    key, callers = uuid4().hex, [anyone, anyone.holding(league.client("viewer").token)] * 4
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: sign_up(callers[n], f"198.51.100.{n}", key), range(8)))
    ((league_id, token),) = {(answer.id, answer.token) for answer in answers}
    (only,) = anyone.holding(token).all(f"/leagues/{league_id}/tokens")
    assert (only.role, only.issued_by) == ("organizer", None)
    stored = all_that_is_stored()
    assert token.removeprefix("spades_") not in stored and key not in stored


def test_a_short_key_is_never_taken_for_a_repeat(anyone, league):
    for caller in (anyone, anyone.holding(league.client("viewer").token)):
        first, second = (sign_up(caller, "192.0.2.3", "k" * 31) for _ in range(2))
        assert first.id != second.id
        anyone.holding(second.token).get(f"/leagues/{first.id}", expect=404)


@pytest.mark.parametrize("ending", ["revoked", "deleted"])
def test_a_repeat_revives_no_access(anyone, api, ending):
    key = uuid4().hex
    created = sign_up(anyone, "192.0.2.4", key)
    if ending == "revoked":
        api.delete(f"/tokens/{anyone.holding(created.token).get('/me').token_id}")
    else:
        api.delete(f"/leagues/{created.id}", confirm_name="Walk-ins")
    assert "Walk-ins" not in sign_up(anyone, "192.0.2.4", key, expect=401).response.text


def test_a_key_that_is_used_again_once_forgotten_gives_another_token(anyone, api):
    key = uuid4().hex
    first = sign_up(anyone, "192.0.2.5", key)
    api.delete(f"/leagues/{first.id}", confirm_name="Walk-ins", permanent=True)
    assert sign_up(anyone, "192.0.2.5", key).token != first.token


@pytest.mark.parametrize("deleted_first", [False, True])
def test_of_the_organizers_only_the_founder_can_erase_the_league(anyone, api, deleted_first):
    created = sign_up(anyone, "192.0.2.6")
    path, founder = f"/leagues/{created.id}", anyone.holding(created.token)
    invited = anyone.holding(founder.post(f"{path}/tokens", {"name": "Pat", "role": "organizer"}).token)
    if deleted_first:
        invited.delete(path, confirm_name="Walk-ins")
    assert invited.delete(path, confirm_name="Walk-ins", permanent=True, expect=403).code == "not_founder"
    founder.delete(path, confirm_name="Walk-ins", permanent=True)
    api.post(f"{path}/restore", expect=404)
