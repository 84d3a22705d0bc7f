"""Who a sheet's names are."""

import pytest

from tests.http.imports.sheets import counts, games, send

HEADER = "Date,Home,Away,Home score,Away score\n"


def asked(problem):
    return {one.name: [(other.id, other.name) for other in one.candidates] for one in problem.unclear_names}


@pytest.mark.parametrize(
    ("one", "other"),
    [("Mo's Crew", "MO\u2019S  CREW"), ("Night Owls", "NightOwls"), ("Ada & Cy", "Cy and Ada"), ("Team 1", "team1")],
)
def test_spellings_of_one_name(league, one, other):
    send(league, "results", f"{HEADER}2026-10-24,{one},Larks,505,100\n2026-10-31,{other},Larks,510,90")
    assert league.table("wins", by="teams") == [(one, 2), ("Larks", 0)]


@pytest.mark.parametrize(
    ("one", "other"), [("José", "Jose"), ("O'Neil", "ONeil"), ("Ann A", "Anna"), ("Søren", "Soren")]
)
def test_accents_and_punctuation_are_asked_about(league, one, other):
    player = league.add("players", name=one).id
    problem = send(league, "players", f"Name\nZed\n{other}", expect=422)
    assert (problem.code, asked(problem)) == ("names_unclear", {other: [(player, one)]})
    assert counts(send(league, "players", f"Name\n{other}", names={other: "new"}, dry_run=True)) == (1, 0, 0)
    assert counts(send(league, "players", f"Name\n{other}", names={other: player})) == (0, 0, 1)
    assert counts(send(league, "players", f"Name\n{other}")) == (0, 0, 1)


@pytest.mark.parametrize("seeded", ["(1) Owls", "[12] Owls", "#1 Owls", "1. Owls", "Owls (1)", "Owls (3-1)"])
def test_a_seed_beside_a_name_is_asked_about(league, seeded):
    sheet = f"{HEADER}2026-10-24,Owls,Larks,505,100\n2026-10-31,{seeded},Larks,510,90"
    assert asked(send(league, "results", sheet, expect=422)) == {seeded: [(None, "Owls")]}
    send(league, "results", sheet, names={seeded: "Owls"})
    assert league.table("wins", by="teams") == [("Owls", 2), ("Larks", 0)]


def test_names_that_differ_by_digits_are_not_alike(league):
    assert counts(send(league, "teams", "Team\nOwls\nOwls 2\nOwls 1.1\nOwls 11")) == (4, 0, 0)
    assert asked(send(league, "results", f"{HEADER}2026-10-24,Owls 3,Owls,505,100", expect=422)) == {"Owls 3": []}


def test_two_spellings_in_one_sheet_are_asked_about(league):
    sheet = f"{HEADER}2026-10-24,Hérons,Larks,505,100\n2026-10-31,Herons,Larks,510,90"
    assert asked(send(league, "results", sheet, expect=422)) == {"Herons": [(None, "Hérons")]}
    send(league, "results", sheet, names={"Herons": "Hérons"})
    assert league.table("wins", by="teams") == [("Hérons", 2), ("Larks", 0)]


def test_any_name_can_be_mapped_for_one_sheet(league):
    queens, _ = league.teams("Queens", "Larks")
    sheet = f"{HEADER}2026-10-24,Queans,Larks,505,100"
    problem = send(league, "results", sheet, expect=422)
    assert (asked(problem), "add_missing" in problem.detail) == ({"Queans": [(queens, "Queens")]}, False)
    assert "no such team" in send(league, "results", sheet, names={"Queans": 2**40}, expect=422).detail
    report = send(league, "results", sheet, names={"queans": queens, "Nobody": "new"})
    assert (games(league)[0][1], "'Nobody'" in report.notes[0]) == ({"Queens": 505, "Larks": 100}, True)
    assert send(league, "results", sheet, expect=422).code == "unknown_names"
    assert send(league, "results", sheet, names="[1]", expect=422).code == "invalid_fields"


def test_renamed_and_merged_teams_are_still_known(api, league):
    roster, sheet = "Team,Code\nOwls,O\nLarks,L\nLarx,X", f"{HEADER}2026-10-24,Owls,Larx,505,100"
    send(league, "teams", roster)
    send(league, "results", sheet)
    owls, larks, larx = (team.id for team in league.all("teams"))
    api.patch(f"/teams/{owls}", {"name": "Night Owls"})
    api.post(f"/teams/{larks}/merge", {"duplicate_id": larx})
    assert counts(send(league, "results", sheet)) == (0, 0, 1)
    assert counts(send(league, "teams", roster, update=True)) == (0, 0, 3)
    assert [(team.name, team.code) for team in league.all("teams")] == [("Night Owls", "O"), ("Larks", "L")]


def test_a_game_finds_players_by_former_names_until_they_are_taken_or_erased(api, league):
    def first_player(name):
        return league.game(name, "Ben", "Cy").sides[0].player_ids[0]

    ada = first_player("Ada O'Day")
    assert first_player("ada  o\u2019day") == ada
    for name in ("Ada Reed", "Ada Hale"):
        api.patch(f"/players/{ada}", {"name": name})
    assert first_player("Ada O'Day") == first_player("Ada Reed") == ada
    namesake = league.add("players", name="Ada Reed").id
    assert first_player("Ada Reed") == first_player("Ada  Reed") == namesake != ada
    api.post(f"/players/{ada}/erase")
    assert first_player("Ada O'Day") not in (ada, namesake)


def test_a_former_name_of_two_people_is_asked_about(api, league):
    for name in ("Ann Reed", "Ann Hale"):
        api.patch(f"/players/{league.add('players', name='Ann').id}", {"name": name})
    candidates = asked(send(league, "players", "Name\nAnn", expect=422))["Ann"]
    assert [name for _, name in candidates] == ["Ann Reed", "Ann Hale"]


def test_a_schedule_knows_former_names(api, league):
    event = league.tournament(["Aces", "Kings"], "fixtures")
    api.patch(f"/teams/{league.all('teams', name='Aces')[0].id}", {"name": "Spades"})
    assert counts(send(event, "fixtures", "Home,Away\nAces,Royals", names={"Royals": "Kings"})) == (1, 0, 0)


def test_a_roster_can_leave_what_the_desk_has_changed(api, league):
    sheet = "Team,Player 1,Player 2\nOwls,Ada,Cy\n"
    send(league, "teams", sheet)
    owls = api.patch(f"/teams/{league.all('teams')[0].id}", {"player_names": ["Ada", "Eve"]})
    send(league, "teams", f"{sheet}Larks,Ben,Dee", expect=409)
    assert counts(send(league, "teams", f"{sheet}Larks,Ben,Dee", keep=True)) == (1, 0, 1)
    assert league.all("teams")[0] == owls
