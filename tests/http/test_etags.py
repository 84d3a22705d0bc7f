"""Conditional requests, on a small app whose one resource is a league's name."""

import pytest
from flask import Flask
from msgspec import Struct

from harness.server import ADMIN_TOKEN
from spades_api.access.guard import LEAGUE, requires
from spades_api.actor import Role
from spades_api.editable import set_version
from spades_api.games.guards import with_preconditions
from spades_api.leagues.service import get_league
from spades_api.rest.answers import answers
from spades_api.rest.api import Api
from spades_api.rest.blueprint import Blueprint
from spades_api.rest.context import Context
from spades_api.rest.etags import cached
from spades_api.settings import Settings
from tests.support.queries import queries


class SignView(Struct, frozen=True):
    name: str
    version: int = 0

    __post_init__ = set_version


def read_sign(tx, league_id):
    return SignView(get_league(tx).name)


blp = Blueprint("signs", "A league's name.")


@blp.get("/plain/<id:league_id>")
@requires(Role.VIEWER, LEAGUE)
@answers(SignView)
def get_plain(tx, league_id):
    return read_sign(tx, league_id)


@blp.get("/cached/<id:league_id>")
@requires(Role.VIEWER, LEAGUE)
@cached
@answers(SignView)
def get_cached(tx, league_id):
    return read_sign(tx, league_id)


@blp.put("/plain/<id:league_id>")
@requires(Role.ORGANIZER, LEAGUE)
@with_preconditions(blp)
@answers(SignView, edits=read_sign)
def put_plain(tx, preconditions, league_id):
    return read_sign(tx, league_id)


@pytest.fixture
def signs(shared_database):
    app = Flask(__name__)
    Context(app, Settings(admin_token=ADMIN_TOKEN), shared_database[1], {})
    api = Api(app)
    api.register_blueprint(blp)
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {ADMIN_TOKEN}"
    client.paths = api.document["paths"]
    return client


@pytest.mark.parametrize("kind", ["plain", "cached"])
def test_an_answers_version_is_its_tag_for_polls_and_for_edits(signs, api, league, kind):
    path, edited = f"/v1/{kind}/{league.id}", f"/v1/plain/{league.id}"
    first, again = signs.get(path), signs.get(path)
    tag = f'"{first.json["version"]}"'
    assert first.headers["ETag"] == again.headers["ETag"] == tag

    # This moves the league's version, and leaves its name alone.
    league.result({"Ada+Cy": 500, "Ben+Dee": 0})
    for held in (tag, tag, f"W/{tag}"):
        unchanged = signs.get(path, headers={"If-None-Match": held})
        assert (unchanged.status_code, unchanged.data, unchanged.headers["ETag"]) == (304, b"", tag)
    assert signs.get(path).json == first.json
    assert signs.put(edited, headers={"If-Match": tag, "If-None-Match": tag}).status_code == 200

    api.patch(league.path, {"name": "Saturday night"})
    assert signs.get(path, headers={"If-None-Match": tag}).json["name"] == "Saturday night"
    assert signs.put(edited, headers={"If-Match": tag}).status_code == 412


def test_a_kept_answer_with_its_own_tag_is_304_in_one_query(signs, league):
    tag = signs.get(f"/v1/cached/{league.id}").headers["ETag"]
    with queries() as made:
        assert signs.get(f"/v1/cached/{league.id}", headers={"If-None-Match": tag}).status_code == 304
    assert len(made) == 1


def test_the_spec_gives_each_condition_once(signs):
    def conditions(kind, method):
        operation = signs.paths[f"/v1/{kind}/{{league_id}}"][method]
        headers = [given["name"] for given in operation["parameters"] if given["in"] == "header"]
        return headers, operation["responses"].keys() & {"304", "412"}

    assert conditions("plain", "get") == conditions("cached", "get") == (["If-None-Match"], {"304"})
    assert conditions("plain", "put") == (["If-Match"], {"412"})
