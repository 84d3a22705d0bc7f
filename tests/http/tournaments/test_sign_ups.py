"""People entering themselves, and the waiting list."""

from uuid import uuid4

import pytest

from tests.support.client import Client
from tests.support.tournament import Tournament


class Event(Tournament):
    def __init__(self, league, most=2, typed=(), stages=("swiss",), **settings):
        league.api.patch(league.path, {"public": True})
        terms = {"open": True, "max_entries": most}
        super().__init__(league, typed, stages, start=False, sign_up=terms, **settings)
        self.anyone = league.api.holding(None)

    def sign_up(self, team, *players, key=None, by=None, expect=None, **more):
        body = {"team_name": team, "player_names": list(players), **more}
        headers = {"Idempotency-Key": key} if key else {}
        return (by or self.anyone).post(f"{self.path}/sign-ups", body, headers=headers, expect=expect)

    def teams(self, *names):
        return [self.sign_up(name, f"{name} one", f"{name} two") for name in names]

    def as_holder(self, entry, expect=None, **changes):
        return self.api.holding(entry.token).patch(f"/entries/{entry.id}", changes, expect=expect)

    def statuses(self):
        return {entry.name: entry.status for entry in self.api.all(f"{self.path}/entries")}


def names(league, kind):
    return sorted(one.name for one in league.all(kind))


def test_details_change_one_by_one_and_stay_out_of_the_log(api, league):
    event = Event(league, venue="The Grange", description="Bring\ncards")
    changed = api.patch(event.path, {"announcement": "Zelda to the desk", "sign_up": {"fee": "$5"}})
    assert (changed.venue, changed.description) == ("The Grange", "Bring\ncards")
    assert changed.sign_up == {"open": True, "max_entries": 2, "closes_at": None, "fee": "$5", "payment_url": None}
    assert "Zelda" not in str(league.all("events"))
    assert api.patch(event.path, {"announcement": None}).announcement is None


@pytest.mark.parametrize("url", ["http://a.example", "javascript:x", "https://a.example@b.example", "https://", "/pay"])
def test_the_payment_address_is_https(api, league, url):
    refused = api.patch(Event(league).path, {"sign_up": {"payment_url": url}}, expect=422)
    assert refused.errors[0].pointer == "/sign_up/payment_url"


def test_the_line_moves_up_and_leaves_nothing_behind(api, league, all_that_is_stored):
    event, unique = Event(league), uuid4().hex
    a, b, c, d, e = event.teams("A", "B", "C", "D", unique)
    assert [one.place_in_line for one in (a, b, c, d, e)] == [None, None, 1, 2, 3]
    assert a.url.endswith(f"/entries/{a.id}#token={a.token}")
    assert api.get(f"{event.path}/sign-ups") == {"active": 2, "waiting": 3, "places_left": 0}
    assert names(league, "teams") == list(event.places()) == ["A", "B"]
    event.as_holder(a, status="withdrawn")
    assert names(league, "teams") == list(event.places()) == ["B", "C"]
    api.delete(f"/entries/{b.id}")
    assert event.statuses() == {"A": "withdrawn", "C": "active", "D": "active", unique: "waiting"}
    assert names(league, "players") == ["C one", "C two", "D one", "D two"]
    api.patch(event.path, {"sign_up": {"max_entries": 3}})
    assert event.statuses()[unique] == "active"
    event.as_holder(e, name=f"{unique} again")
    api.delete(f"/entries/{e.id}")
    assert unique not in all_that_is_stored()
    api.delete(event.path)
    assert names(league, "players") == names(league, "teams") == []


def test_an_organizer_admits_to_a_full_field_and_can_undo_it(api, league):
    event = Event(league, 1)
    _, b, c = event.teams("A", "B", "C")
    assert event.as_holder(b, 403, status="active").code == "wrong_role"
    assert api.patch(f"/entries/{c.id}", {"status": "active"}).team_id
    assert api.patch(f"/entries/{c.id}", {"status": "waiting"}).place_in_line == 2
    assert names(league, "teams") == ["A"]


def test_a_name_that_the_league_has_or_had_is_never_taken_over(api, league):
    mike, old = league.add("players", name="Mike"), league.add("players", name="Mary Ann")
    api.patch(f"/players/{old.id}", {"name": "Mary"})
    league.add("teams", name="Aces")
    event = Event(league, 1)
    first, second = event.sign_up("aces", "MIKE", "Mary  Ann"), event.sign_up("Aces", "Mike", "Mike")
    assert (first.name, first.player_names) == ("aces (2)", ["MIKE (2)", "Mary  Ann (2)"])
    assert (second.name, second.player_names) == ("Aces (3)", ["Mike (3)", "Mike (4)"])
    league.add("players", name="Mike (4)")
    assert api.patch(f"/entries/{second.id}", {"status": "active"}).player_names == ["Mike (3)", "Mike (5)"]
    assert event.as_holder(first, player_names=["Mary", "Zoe"]).player_names == ["Mary (2)", "Zoe"]

    api.post(f"/players/{mike.id}/merge", {"duplicate_id": api.get(f"/teams/{first.team_id}").player_ids[0]})
    assert event.as_holder(first, 403, player_names=["Mine", "Zoe"]).code == "not_yours_to_rename"
    api.delete(f"/entries/{first.id}")
    assert names(league, "players") == ["Mary", "Mike", "Mike (3)", "Mike (4)", "Mike (5)"]


def test_the_longest_name_still_gets_its_number(league):
    event = Event(league)
    assert [event.sign_up(None, "x" * 100).name for _ in range(2)] == ["x" * 100, "x" * 96 + " (2)"]


def test_a_holder_changes_only_their_own_and_only_before_the_start(api, league):
    league.add("teams", name="Old")
    event = Event(league, 3, ["Old", "New"])
    old, new = (api.post(f"/entries/{id_}/link") for id_ in event.ids.values())
    own, waiting = event.teams("A", "B")
    api.holding(old.token).patch(f"/entries/{old.entry_id}", {"name": "Mine"}, expect=403)
    assert api.holding(new.token).patch(f"/entries/{new.entry_id}", {"name": "Newer"}).name == "Newer"
    api.holding(own.token).patch(f"/entries/{waiting.id}", {"status": "withdrawn"}, expect=403)
    event.as_holder(own, 403, checked_in=True)
    assert event.as_holder(waiting, name="Old").name == "Old (2)"
    event.start()
    assert event.as_holder(own, 409, status="withdrawn").code == "already_started"
    assert event.as_holder(own, 409, name="Z").code == "already_started"


def test_a_repeat_is_known_by_its_long_key_alone(api, league, all_that_is_stored):
    event, key = Event(league, None), uuid4().hex
    first = event.sign_up("A", "Ann", "Al", key=key, contact="555-0100")
    assert api.get(f"/entries/{first.id}/registration").contact == "555-0100"
    others = [event.sign_up("A", "Ann", "Al", key=other, contact="555-0100") for other in (None, "short", "short")]
    assert len({one.token for one in (first, *others)}) == 4
    api.patch(event.path, {"sign_up": {"open": False}})
    assert event.sign_up("A", "Ann", "Al", key=key, contact="555-0100") == first
    assert first.token not in all_that_is_stored()
    api.post(f"/entries/{first.id}/link")
    event.sign_up("A", "Ann", "Al", key=key, contact="555-0100", expect=401)


def test_who_may_sign_up_and_when(api, league):
    event = Event(league)
    api.patch(league.path, {"public": False})
    event.sign_up("A", expect=401)
    entry = event.sign_up("A", by=league.client("viewer"))
    event.sign_up("B", by=api.holding(entry.token), expect=403)
    event.sign_up(None, by=api, expect=422)
    api.patch(event.path, {"sign_up": {"closes_at": "2020-01-01T00:00:00Z"}})
    assert event.sign_up("B", by=api, expect=409).code == "sign_up_closed"


def test_the_rate_and_the_line_are_limited(league, new_app, monkeypatch):
    event, key = Event(league, 1), uuid4().hex
    limited = Client.of_app(new_app(entry_limit="2/hour"), None)
    for _ in range(3):
        event.sign_up("A", by=limited, key=key)
    event.sign_up("B", by=limited)
    event.sign_up("C", by=limited, expect=429)
    monkeypatch.setattr("spades_api.tournaments.sign_ups.MAX_WAITING", 1)
    assert event.sign_up("C", expect=409).code == "waiting_list_full"
    assert event.statuses() == {"A": "active", "B": "waiting"}


def test_lone_players_keep_their_links_through_the_team_draw(api, league):
    event, key = Event(league), uuid4().hex
    ann, _, _ = event.sign_up(None, "Ann", key=key), event.sign_up("Unused", "Bo"), event.sign_up(None, "Cy", "Di")
    (team,) = api.post(f"{event.path}/team-draw", {})["items"]
    assert sorted(team.player_names) == ["Ann", "Bo"]
    assert list(event.statuses().values()) == ["active", "active"]
    assert sorted(event.statuses()) == ["Team 1", "Team 2"]
    again = event.sign_up(None, "Ann", key=key)
    assert (again.id, again.token) == (team.id, ann.token)
    api.delete(f"/entries/{team.id}")
    assert names(league, "players") == ["Cy", "Di"]


def test_an_exported_list_names_those_who_wait_and_comes_back_unchanged(api, league):
    event = Event(league, 1)
    event.teams("A", "B")
    event.sign_up(None, "Cy")
    sheet = api.get(f"{event.path}/exports/entries").response.content
    assert b'2,"B","B one","B two","waiting"' in sheet
    assert api.post(f"{event.path}/imports/entries", sheet, expect=...).unchanged == 3
    assert event.statuses() == {"A": "active", "B": "waiting", "Cy": "waiting"}


def test_a_capped_league_counts_those_who_wait(api, league, new_app):
    event, capped = Event(league, 1), Client.of_app(new_app(league_caps="entries=2"), None)
    api.patch(f"{league.path}/hosting", {"capped": True})
    assert [event.sign_up(name, by=capped).status for name in "AB"] == ["active", "waiting"]
    assert event.sign_up("C", by=capped, expect=403).code == "league_full"


def test_solo_players_sign_up_alone(league):
    event = Event(league, mode="solo")
    assert event.sign_up("A", "Ann", "Al", expect=422).code == "players_enter_alone"
    assert event.sign_up(None, "Ann").player_id


def test_those_who_wait_at_check_in_at_the_start_and_after_it(api, league):
    event = Event(league, 4, check_in=True)
    a, *_, e, f = event.teams(*"ABCDEF")
    assert len(api.post(f"{event.path}/check-in", {})["items"]) == 4
    event.start()
    assert event.sign_up("G", expect=409).code == "sign_up_closed"
    api.patch(f"/entries/{a.id}", {"status": "withdrawn"})
    assert (event.statuses()["E"], sorted(event.places())) == ("waiting", list("ABCD"))
    api.post(f"{event.stage}/reset", {})
    assert (event.statuses()["E"], api.get(f"/entries/{e.id}").in_draw) == ("active", False)
    event.start()
    api.patch(f"/entries/{f.id}", {"status": "active"})
    assert "F" in [name for (name,) in event.table()]


def test_nobody_is_admitted_to_a_bracket_that_is_drawn(api, league):
    event = Event(league, stages=["single_elimination"])
    *_, c = event.teams(*"ABC")
    event.start()
    assert api.patch(f"/entries/{c.id}", {"status": "active"}, expect=409).code == "too_late_to_enter"
    assert names(league, "teams") == ["A", "B"]


def test_the_page_its_preview_and_the_flyer(app, api, league):
    event = Event(league, 5, venue='The "Grange"', description="<b>Pie</b>", starts_at="2031-03-07T19:00:00Z")
    event.sign_up("A", contact="555-0199")
    page = app.test_client().get(event.path).text
    assert '<meta property="og:description" content="Fri 7 Mar 2031, 19:00 UTC · The &#34;Grange&#34;' in page
    assert ("4 places left" in page, "&lt;b&gt;Pie" in page, "555-0199" in page) == (True, True, False)

    def flyer(token):
        headers = {"Authorization": f"Bearer {token}"}
        return app.test_client().get(f"/fragments{event.path}/flyer", headers=headers).text

    viewer, organizer = (league.client(role).token for role in ("viewer", "organizer"))
    assert ('class="qr"' in flyer(viewer), viewer in flyer(viewer)) == (True, False)
    api.patch(league.path, {"public": False})
    assert f"#token={viewer}" in flyer(viewer)
    assert ('class="qr"' in flyer(organizer), organizer in flyer(organizer)) == (False, False)


def test_a_sign_up_that_is_sent_back_gives_its_place_to_the_next(api, league):
    event = Event(league, 1)
    (a,) = event.teams("A")
    assert api.patch(f"/entries/{a.id}", {"status": "waiting"}, expect=409).code == "cannot_wait"
    assert api.get(f"/entries/{a.id}").team_id == a.team_id
    event.teams("B", "C")
    assert api.patch(f"/entries/{a.id}", {"status": "waiting"}).place_in_line == 2
    assert list(event.statuses().items()) == [("B", "active"), ("C", "waiting"), ("A", "waiting")]


@pytest.mark.parametrize("most", [1, 2])
def test_players_who_are_named_again_in_another_order_keep_their_names(league, most):
    event = Event(league, most)
    _, entry = event.teams("A", "B")
    assert event.as_holder(entry, player_names=["B two", "B one"]).player_names == ["B one", "B two"]
    assert event.as_holder(entry, player_names=["B two", "Zoe"]).player_names == ["Zoe", "B two"]


def test_a_sign_ups_players_are_still_its_own_after_its_team_is_merged(api, league):
    kept = league.add("teams", name="Aces", player_ids=[league.add("players", name=name).id for name in ("Al", "Bo")])
    entry = Event(league).sign_up("Aces", "Mike", "Rosa", contact="555 0142")
    api.post(f"/teams/{kept.id}/merge", {"duplicate_id": entry.team_id})
    api.post(f"/players/{league.player_id('Mike')}/erase")
    assert api.get(f"/entries/{entry.id}/registration").contact is None
    api.delete(f"/entries/{entry.id}")
    assert (names(league, "teams"), names(league, "players")) == (["Aces"], ["Al", "Bo"])


def test_a_name_in_the_line_does_not_keep_another_team_out_of_an_import(api, league):
    event = Event(league, 1)
    event.teams("A", "Aces")
    sheet = api.get(f"{event.path}/exports/entries").response.content.replace(b"Aces one", b"Mike")
    api.post(f"{event.path}/imports/entries", sheet.replace(b"Aces two", b"Rosa"), expect=...)
    last = api.all(f"{event.path}/entries")[-1]
    assert (last.name, last.player_names, last.status) == ("Aces", ["Mike", "Rosa"], "active")


def test_a_character_that_is_not_drawn_makes_no_new_name(league):
    league.add("players", name="Mike")
    assert Event(league).sign_up(None, "Mi\u200bke").name == "Mi\u200bke (2)"
    league.add("players", name="Ann B 2")
    assert Event(league).sign_up(None, "Ann B 2").name == "Ann B 2 (2)"


def test_a_full_league_still_lets_a_sign_up_withdraw_and_keeps_the_line_in_order(api, league, new_app):
    event, app = Event(league, 1), new_app(league_caps="players=1")
    api.patch(f"{league.path}/hosting", {"capped": True})
    lone, _ = event.sign_up(None, "Ann"), event.teams("B")
    Client.of_app(app, lone.token).patch(f"/entries/{lone.id}", {"status": "withdrawn"})
    event.sign_up(None, "Cy", by=Client.of_app(app, None))
    assert event.statuses() == {"Ann": "withdrawn", "B": "waiting", "Cy": "waiting"}


def test_an_import_may_rename_an_entered_team_to_a_name_in_the_line(api, league):
    event = Event(league, 1)
    (entered,) = event.teams("A")
    event.sign_up(None, "Cy")
    api.patch(f"/teams/{entered.team_id}", {"code": "AC"})
    sheet = b"Team,Code,Player 1,Player 2\nCy,AC,A one,A two\n,,Cy,\n"
    report = api.post(f"{event.path}/imports/entries", sheet, update=True, expect=200)
    assert (report.added, report.updated, report.unchanged) == (0, 1, 1)
