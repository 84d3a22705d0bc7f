"""Every operation in the spec, tried by every kind of caller, against the rule that the spec states for it."""

import copy
import re

import pytest

from tests.support.client import Client
from tests.support.contract import operation_for, operations
from tests.support.league import League
from tests.support.tour import CONTACT, NOTE, tour

ROLES = ["viewer", "scorekeeper", "organizer", "admin"]
ONLY_FIELDS = {
    ("door", "changeEntry"): {"checked_in"},
    ("door", "changeRegistration"): {"paid"},
    ("entrant", "changeEntry"): {"status", "name", "player_names"},
}
SHOW_REGISTRATIONS = {
    "readRegistration",
    "changeRegistration",
    "replaceRegistration",
    "listRegistrations",
    "exportEntries",
    "downloadBackup",
}


class Chaperone(Client):
    """Has a caller try each of the tour's calls. If it must be refused, the admin then makes the call."""

    def __init__(self, api, caller, public):
        super().__init__(api.http)
        self.admin, self.caller, self.public = api, caller, public
        self.home, self.tokens, self.tried = League(api), {}, set()
        self.nights, self.card, self.entry = {}, None, None

    def send(self, method, path, body=None, *, expect=None, **options):
        operation = operation_for(method, f"/v1{path}")
        self.tried.add(operation["operationId"])
        caller = self.admin.holding(self._token(path))
        if refusal := self._refusal(operation, path, body):
            logged = self._last_event()
            refused = caller.send(method, path, body, expect=refusal, **options, headers={"If-None-Match": "*"})
            assert not shows_registration(refused)
            assert self._last_event() == logged
            caller = self.admin
        answer = caller.send(method, path, body, expect=expect, **options)
        if shows_registration(answer):
            assert operation["operationId"] in SHOW_REGISTRATIONS
            assert caller is self.admin or self.caller == "organizer"
        if operation["operationId"] == "createLeague":
            self.home.id, self.home.path, self.tokens = answer.id, f"/leagues/{answer.id}", {}
        return answer

    def _last_event(self):
        return self.admin.get(f"{self.home.path}/events", newest_first=True, limit=1)["items"]

    def _token(self, path):
        if self.caller == "link that reaches" and (link := self._link_for(path)):
            return link
        if self.caller == "link on a league card":
            return self._card_for_another_night()
        self.entry = self._entry_for(path) if self.caller == "entrant" else None
        if self.entry:
            return self.admin.post(f"/entries/{self.entry}/link").token
        if self.caller not in self.tokens:
            self.tokens[self.caller] = self._issue()
        return self.tokens[self.caller]

    def _issue(self):
        if self.caller in (*ROLES, "door", "calendar"):
            return self.home.client(self.caller).token
        if self.caller.startswith("entrant"):
            elsewhere = self.home.tournament(["Yew"], "round_robin", start=False, season_id=None)
            return self.admin.post(f"/entries/{elsewhere.ids['Yew']}/link").token
        if self.caller == "stranger":
            return League(self.admin).client("organizer").token
        if self.caller == "revoked":
            issued = self.home.add("tokens", name="Gone", role="organizer")
            self.admin.delete(f"/tokens/{issued.id}")
            return issued.token
        if self.caller.startswith("link"):
            game = self.home.game("Wes+Xia", "Yan+Zed", season_id=None)
            return self.admin.post(f"/games/{game.id}/scoring-links").token
        return None

    def _card_for_another_night(self):
        """The tour switches the league's cards and revokes them, so this one is seen to before each call."""
        cards = f"{self.home.path}/table-cards"
        if self.home.id not in self.nights:
            self.nights[self.home.id] = self.home.tournament([], "open_play", start=False, tables=1, season_id=None).id
        if self.admin.get(cards).tournament_id != self.nights[self.home.id]:
            self.card = self.admin.post(cards, {"tables": [1]})["items"][0].token
            self.admin.put(cards, {"tournament_id": self.nights[self.home.id]})
        return self.card

    def _link_for(self, path):
        if "/organizer-calls" in path:
            event = re.match(r"/tournaments/\d+", path)
            call = event or self.admin.get(re.match(r"/organizer-calls/\d+", path)[0])
            path = f"{event[0] if event else f'/tournaments/{call.tournament_id}'}/tables/1"
        if reached := re.match(r"/(games|matches)/\d+", path):
            return self.admin.post(f"{reached[0]}/scoring-links").token
        if reached := re.match(r"(/tournaments/\d+)/tables/(\d+)", path):
            return self.admin.post(f"{reached[1]}/scoring-links", {"tables": [int(reached[2])]})["items"][0].token
        return None

    def _entry_for(self, path):
        """An entry whose own the path is, if there is one."""
        kind, row_id = re.match(r"/([a-z-]+)/?(\d*)", path).groups()
        if kind == "entries":
            return int(row_id)
        if kind == "tournaments":
            return next((entry.id for entry in self.admin.all(f"/tournaments/{row_id}/entries")), None)
        if not row_id or kind not in ("stages", "stage-adjustments", "matches", "games"):
            return None
        found = self.admin.get(f"/{kind}/{row_id}")
        if kind == "games":
            return found.match_id and self._entry_for(f"/matches/{found.match_id}")
        if kind == "matches":
            # The loser, since only a losing side may sign off.
            return next(side for at, side in enumerate(found.sides) if at != found.winner).entry_ids[0]
        return found.get("entry_id") or self._entry_for(f"/tournaments/{found.tournament_id}")

    def _takes_an_organizer(self, operation, path):
        """The descriptions say so of revoking a role's token, and of adding fixtures."""
        if operation["operationId"] == "addMatches":
            return self.admin.get(path.removesuffix("/matches")).format == "fixtures"
        return operation["operationId"] == "revokeToken"

    def _refusal(self, operation, path, body):
        rule, in_league = operation["x-access"], "{" in operation["path"]
        needed = "organizer" if self._takes_an_organizer(operation, path) else rule["role"]
        if self.caller in ("revoked", "calendar") and operation["security"]:
            return 401
        if needed is None or (self.public and in_league and needed == "viewer"):
            return None
        if self.caller == "nobody":
            return 401
        if self.caller in ROLES:
            return 403 if ROLES.index(self.caller) < ROLES.index(needed) else None
        if not in_league:
            return 403 if needed == "admin" else None
        if self.caller == "stranger":
            return 403 if self.public else 404
        if self.caller == "door" or self.entry:
            allowed = ONLY_FIELDS.get((self.caller, operation["operationId"]))
            return None if self.caller in rule["also"] and not (allowed and set(body) - allowed) else 403
        return None if self.caller == "link that reaches" and rule["scoring_links"] else 403


def shows_registration(answer):
    return any(secret.encode() in answer.response.content for secret in (CONTACT, NOTE))


NARROW = [
    "link that reaches",
    "link for another game",
    "link on a league card",
    "entrant",
    "entrant of another tournament",
    "door",
]


@pytest.mark.parametrize("public", [False, True], ids=["private", "public"])
@pytest.mark.parametrize("caller", ["nobody", *ROLES[:3], *NARROW, "calendar", "revoked", "stranger"])
def test_each_caller_can_do_what_the_spec_says_and_no_more(api, caller, public):
    chaperone = Chaperone(api, caller, public)
    tour(chaperone, public=public)
    assert chaperone.tried == set(operations())


def test_no_write_but_signing_up_is_open_to_a_viewer_or_the_public():
    writes = [one for one in operations().values() if one["method"] != "GET" and one["security"]]
    assert {one["x-access"]["role"] for one in writes if one["operationId"] != "signUp"} == set(ROLES[1:])


def test_the_door_is_let_in_only_to_check_in_and_mark_as_paid():
    assert {name for name, one in operations().items() if "door" in one["x-access"]["also"]} == {
        *("listTournaments", "getTournament", "listEntries", "getEntry", "listForDoor"),
        *("checkIn", "changeEntry", "changeRegistration"),
    }


def test_an_entrant_is_let_in_to_nothing_of_the_league_and_to_no_link():
    paths = [one["path"] for one in operations().values() if "entrant" in one["x-access"]["also"]]
    assert paths
    assert not [path for path in paths if re.search("/(leagues|players|teams|tokens)/|link|registration|export", path)]


def ids_in(value, trail=()):
    """The trail of keys to each id in a body or a query."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from ids_in(inner, (*trail, key))
    elif "external_id" not in trail and any(str(key).endswith(("_id", "_ids")) for key in trail[-2:]):
        yield trail


def grafted(call, trail, donor):
    call = holder = copy.deepcopy(call)
    for key in trail[:-1]:
        holder, donor = holder[key], donor[key]
    holder[trail[-1]] = donor[trail[-1]]
    return call


class Neighbour(Client):
    """Takes the tour and keeps all that it made, so that its ids are real ones of another league."""

    def __init__(self, api):
        super().__init__(api.http)
        self.calls = []

    def send(self, method, path, body=None, **options):
        self.calls.append({"body": body, **options})
        is_last_trace = method == "DELETE" and re.fullmatch(r"/(leagues|tournaments)/\d+", path)
        return None if is_last_trace else super().send(method, path, body, **options)


class Smuggler(Client):
    def __init__(self, api, neighbour):
        super().__init__(api.http)
        self.donors, self.refused = iter(neighbour.calls), set()

    def send(self, method, path, body=None, **options):
        call, donor = {"body": body, **options}, next(self.donors)
        for trail in ids_in(call):
            assert super().send(method, path, **grafted(call, trail, donor), expect=422).code == "unknown_reference"
            self.refused.add(next(key for key in reversed(trail) if isinstance(key, str)))
        return super().send(method, path, **call)


def test_another_leagues_id_in_a_body_or_a_query_is_no_different_from_none(api):
    neighbour = Neighbour(api)
    tour(neighbour)
    smuggler = Smuggler(api, neighbour)
    tour(smuggler)
    singles = {f"{noun}_id" for noun in ("player", "team", "season", "entry", "duplicate", "other_match")}
    assert smuggler.refused == singles | {"player_ids", "team_ids", "tournament_id", "entry_ids"}


def test_a_scorekeeper_can_revoke_a_games_link(league):
    scorer, game = league.client("scorekeeper"), f"/games/{league.game().id}"
    link = scorer.post(f"{game}/scoring-links")
    assert scorer.holding(link.token).get(game).status == "in_progress"
    scorer.delete(f"/tokens/{link.id}")
    scorer.holding(link.token).get(game, expect=401)
