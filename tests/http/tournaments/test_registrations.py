"""Contacts, payments and notes: who sees them, how they come and go, and where they never appear."""

import re

import pytest
from sqlalchemy import select

from spades_api.db.transaction import Transaction
from spades_api.wiring import metadata
from tests.support.league import League

SHEET = (
    b"Team,Player 1,Player 2,Email,Phone,Paid?,Notes\n"
    b"Aces,Ada,Cy,planted@x.example,+1 555 0100,yes,Planted note\n"
    b"Kings,Ben,Dee,,,$20,\n"
)
IMPORTED = [("planted@x.example; +1 555 0100", True, "Planted note"), (None, False, "Paid: $20")]
BLANK = None, False, None


def held(event):
    return [(one.contact, one.paid, one.note) for one in event.api.all(f"{event.path}/registrations", limit=1)]


def imported(league, sheet=SHEET):
    event = league.tournament([], "round_robin", start=False, tables=1)
    event.report = event.api.post(f"{event.path}/imports/entries", sheet)
    event.ids = {entry.name: entry.id for entry in event.api.all(f"{event.path}/entries")}
    return event


def test_a_registration_is_edited_under_its_own_version_and_never_cached(api, league):
    event = league.tournament(2, "round_robin")
    path = f"/entries/{event.ids['E1']}/registration"
    blank = api.get(path)
    changed = api.patch(path, {"contact": "555 0100", "note": "Two\nlines"}, version=blank.version)
    api.patch(path, {"contact": "555 0199"}, version=blank.version, expect=412)
    api.delete(path, version=blank.version, expect=412)
    for bad in ("planted" * 30, "planted\nline", ""):
        assert "planted" not in api.patch(path, {"contact": bad}, expect=422).response.text
    assert held(event) == [("555 0100", False, "Two\nlines"), BLANK]
    assert {one.response.headers["Cache-Control"] for one in (blank, changed)} == {"no-store"}
    assert api.put(path, {"paid": True}, version=changed.version).contact is None


def test_the_door_checks_in_and_out_and_learns_nothing_of_a_contact(api, league):
    event, door = imported(league), league.client("door")
    entry = f"/entries/{event.ids['Aces']}"
    seen = door.patch(f"{entry}/registration", {"paid": False})
    assert (seen.contact, seen.paid, seen.note) == BLANK
    api.patch(f"{entry}/registration", {"contact": "another@x.example"})
    assert door.patch(f"{entry}/registration", {"paid": False}).version == seen.version
    door.patch(f"{entry}/registration", {"paid": True, "note": None}, expect=403)
    door.patch(entry, {"checked_in": True, "status": "withdrawn"}, expect=403)
    assert [door.patch(entry, {"checked_in": here}).checked_in for here in (True, False, True)] == [True, False, True]
    lines = [(one.name, one.player_names, one.checked_in, one.paid) for one in door.all(f"{event.path}/door-list")]
    assert lines == [("Aces", ["Ada", "Cy"], True, False), ("Kings", ["Ben", "Dee"], False, False)]


@pytest.mark.parametrize("name", ["Ada", "Cy"])
def test_erasing_either_player_clears_the_teams_registration(api, league, name):
    event = imported(league)
    api.post(f"/players/{league.player_id(name)}/erase")
    assert held(event) == [BLANK, IMPORTED[1]]


def test_clearing_one_tournament_leaves_another(api, league):
    one, other = imported(league), imported(league)
    api.delete(f"{one.path}/registrations")
    assert (held(one), held(other)) == ([BLANK, BLANK], IMPORTED)


def test_an_export_of_entries_imports_to_the_same(api, league):
    event = imported(league)
    sheet = api.get(f"{event.path}/exports/entries").response.content
    assert held(imported(League(api), sheet)) == IMPORTED
    assert api.post(f"{event.path}/imports/entries", sheet).unchanged == 2


def test_the_places_are_exported_best_first(api, league):
    event = imported(league)
    event.start()
    event.win("Kings", "Aces")
    assert api.get(f"{event.path}/exports/places").response.content.decode("utf-8-sig").splitlines() == [
        '"rank","name","player_1","player_2","status","entry_id"',
        f'1,"Kings","Ben","Dee","active",{event.ids["Kings"]}',
        f'2,"Aces","Ada","Cy","active",{event.ids["Aces"]}',
    ]


def test_an_import_fills_blanks_which_its_undoing_empties(api, league):
    event = league.tournament(["Aces", "Kings"], "round_robin", start=False)
    report = api.post(f"{event.path}/imports/entries", SHEET)
    assert held(event) == IMPORTED
    api.post(f"/imports/{report.id}/undo")
    assert held(event) == [BLANK, BLANK]


def test_an_import_overwrites_only_if_asked(api, league):
    event, sheet = imported(league), b"Team,Email,Paid\nAces,new@x.example,no\n"
    path = f"{event.path}/imports/entries"
    refusal = api.post(path, sheet, expect=409)
    assert (refusal.code, "x.example" in refusal.response.text) == ("rows_differ", False)
    api.post(path, sheet, keep=True)
    assert held(event) == IMPORTED
    report = api.post(path, sheet, update=True)
    assert held(event)[0] == ("new@x.example", False, "Planted note")
    assert "no copy is kept" in api.post(f"/imports/{report.id}/undo", expect=409).detail


def test_undoing_an_import_asks_before_it_loses_a_payment(api, league):
    event = imported(league)
    api.patch(f"/entries/{event.ids['Kings']}/registration", {"paid": True})
    assert api.post(f"/imports/{event.report.id}/undo", expect=409).code == "undo_blocked"


def test_a_contact_is_in_no_page_and_in_no_other_table(api, shared_database):
    league = League(api, public=True)
    event = imported(league)
    entry = api.get(f"/entries/{event.ids['Aces']}")
    api.patch(f"/entries/{entry.id}/registration", {"note": "Planted again"})
    event.start()
    ids = {"league": league.id, "tournament": event.id, "stage": event.stage.split("/")[-1], "entry": entry.id}
    ids |= {"team": entry.team_id, "player": league.player_id("Ada"), "game": event.begin(event.match("Aces")).id}
    ids["match"] = event.match("Aces").id
    rules = [rule.rule for rule in api.http._transport.app.url_map.iter_rules() if "GET" in rule.methods]
    paths = [re.sub(r"<id:(\w+)_id>", lambda part: str(ids.get(part[1])), rule) for rule in rules]
    headers = {"Authorization": f"Bearer {league.client('organizer').token}"}
    showing = {path for path in paths if "planted" in api.http.get(path, headers=headers).text.lower()}
    own = f"/entries/{entry.id}/registration", f"{event.path}/registrations", f"{event.path}/exports/entries"
    assert showing == {f"/v1{path}" for path in own}
    assert "planted" not in event.report.response.text.lower()

    # A webhook's body is made from the log, which is among these.
    with Transaction(shared_database[1]) as tx:
        owned = [table for table in metadata.tables.values() if "league_id" in table.c]
        rows = [tx.execute(select(table).filter_by(league_id=league.id)).all() for table in owned]
    assert "planted" not in str([tuple(row) for some in rows for row in some]).lower()
