"""Taking an import back."""

import pytest

from tests.http.imports.sheets import correct, counts, games, send
from tests.support.league import League

TEAMS = "Team,Code,Player 1,Player 2,Division\nAces,A,Ada,Cy,East\nKings,K,Ben,Dee,West\n"
RESULTS = "ID,Date,Home,Away,Home,Away\n1,2026-10-24,Aces,Kings,505,100\n2,2026-10-31,Aces,Kings,200,510\n"
ROUNDS = "Date,Round,Ada,Ben,Cy,Eve\n2026-10-01,1,4/5,3/3,0/0,5/5\n"


def everything(league):
    lists = [league.all(name) for name in ("players", "teams", "seasons", "divisions", "former-names")]
    tables = [league.all(name, by=by) for name in ("standings", "ratings") for by in ("players", "teams")]
    tables += [league.api.get(f"/teams/{team.id}/statistics") for team in league.all("teams")]
    return lists, tables, [{**game, "version": 0, "updated_at": None} for game in league.all("games")]


def undo(league, report, **options):
    return league.api.post(f"/imports/{report.id}/undo", **options)


def obstacles(league, report):
    problem = undo(league, report, expect=409)
    assert problem.code == "undo_blocked"
    return [error.detail for error in problem.errors]


@pytest.mark.parametrize(
    ("kind", "sheet", "options"),
    [
        ("players", "Name,Division\nAda,North\nEve,East\nCý,East", {"names": {"Cý": "Cy"}}),
        ("teams", "Team,Code,Player 1,Player 2,Division\nSpades,A,Ada,Eve,West\nKings,X,,,East\nJacks,K,,,North", {}),
        (
            "results",
            RESULTS.replace("31,Aces,Kings,200", "30,Jacks,Kings,600") + "3,2026-10-01,Kings,Aces,1,0",
            {"add_missing": True},
        ),
        ("results", "Season,Date,Home,Away,Home,Away\nFall,2025-10-24,Aces,Kings,555,1", {}),
        ("rounds", ROUNDS, {"add_missing": True}),
    ],
)
def test_the_league_is_as_it_was_and_the_sheet_imports_again(league, kind, sheet, options):
    send(league, "teams", TEAMS)
    send(league, "results", RESULTS)
    before = everything(league)
    report = send(league, kind, sheet, update=True, **options)
    assert everything(league) != before
    undone = undo(league, report)
    assert (everything(league), undone.kept) == (before, [])
    events = league.all("events")
    assert (undo(league, report), league.all("events")) == (undone, events)
    assert counts(send(league, "results", RESULTS)) == (0, 0, 2)
    assert counts(send(league, kind, sheet, update=True, **options)) == counts(report)


def test_an_import_is_one_line_of_the_log_and_of_its_list(api, league):
    start = league.all("events")[-1].seq
    report = send(league, "results", RESULTS)
    assert send(league, "results", RESULTS).id is None
    undo(league, report)
    facts = {"kind": "results", "added": 2, "updated": 0, "unchanged": 0}
    lines = [(one.kind, one.subject_id, one.after) for one in league.all("events", fold_imports=True, after=start)]
    assert lines == [("import.stored", report.id, facts), ("import.undone", report.id, facts)]
    kinds = [one.kind for one in league.all("events", import_id=report.id)][::2]
    assert kinds == ["team.created", "game.created", "game.finished", "game.removed", "team.removed"]
    (listed,) = league.all("imports")
    assert (listed, listed.undone_at is None) == (api.get(f"/imports/{report.id}"), False)


def test_only_the_leagues_organizer_can_undo(api, league):
    path = f"/imports/{send(league, 'teams', TEAMS).id}/undo"
    league.client("scorekeeper").post(path, expect=403)
    League(api).client("organizer").post(path, expect=404)
    assert len(league.all("teams")) == 2


def test_later_imports_stand_in_the_way_until_they_are_undone(league):
    empty = everything(league)
    teams, results = send(league, "teams", TEAMS), send(league, "results", RESULTS)
    fix = send(league, "results", RESULTS.replace("505", "555"), update=True)
    before, first = everything(league), league.all("games", oldest_first=True)[0]
    assert "The team 'Aces' has games." in obstacles(league, teams)
    assert obstacles(league, results) == [f"Game {first.id} was changed by import {fix.id}, which can be undone first."]
    assert everything(league) == before
    for report in (fix, results, teams):
        undo(league, report)
    assert everything(league) == empty


def test_force_loses_corrections_and_keeps_what_is_in_use(league):
    report = send(league, "results", RESULTS)
    corrected = correct(league, 0, [1000, 0])
    aces, (jacks,) = league.all("teams")[0].id, league.teams("Jacks")
    league.result({aces: 500, jacks: 0})
    assert obstacles(league, report) == [f"Game {corrected.id} has been changed since.", "The team 'Aces' has games."]
    assert undo(league, report, force=True).kept == ["The team 'Aces' has games."]
    assert [scores for _, scores in games(league)] == [{"Aces": 500, "Jacks": 0}]
    assert league.table("wins", by="teams") == [("Aces", 1), ("Jacks", 0)]


def test_a_season_that_has_closed_stands_in_the_way(api, league):
    league.teams("Aces", "Kings")
    season, report = league.add("seasons", name="Fall"), send(league, "results", RESULTS)
    api.patch(f"/seasons/{season.id}", {"closed": True})
    assert "'Fall' has been closed" in obstacles(league, report)[0]


def test_entries_and_check_ins(api, league):
    event = league.tournament([], "swiss", start=False)
    first = send(event, "entries", "Team\nAces\nKings")
    before = api.all(f"{event.path}/entries"), league.all("teams")
    undo(league, send(event, "entries", "Team,Checked in\nAces,yes\nJacks,yes"))
    assert (api.all(f"{event.path}/entries"), league.all("teams")) == before
    api.post(f"{event.stage}/start", {})
    assert "has been drawn into a stage" in obstacles(league, first)[0]


def test_fixtures_and_their_times(api, league):
    event = league.tournament(["Aces", "Kings", "Queens"], "fixtures")

    def times():
        return [match.scheduled_at for match in api.all(f"{event.stage}/matches")]

    first = send(event, "fixtures", "Week,Date,Home,Away\n1,2099-01-05,Aces,Kings")
    moved = "Week,Date,Home,Away\n1,2099-01-06,Aces,Kings\n2,2099-01-12,Aces,Queens"
    undo(league, send(event, "fixtures", moved, update=True))
    assert times() == ["2099-01-05T12:00:00Z"]
    event.win("Aces", "Kings")
    assert "has begun" in obstacles(league, first)[0]


def test_a_mapping_is_remembered_until_its_import_is_undone(api, league):
    def by(*columns):
        return {"header_row": 1, "layout": "row_per_game", "columns": list(columns)}

    sheet = "Wir,Ihr,Eins,Zwei\nAces,Kings,505,100\n"
    usual, swapped = by("side_1", "side_2", "score_1", "score_2"), by("side_1", "side_2", "score_2", "score_1")
    first = send(league, "results", sheet, mapping=usual)
    assert send(league, "results", sheet, mapping=swapped, keep=True, dry_run=True).mapping == swapped
    assert send(league, "results", f"Winter\n{sheet}").mapping == usual | {"header_row": 2}
    second = send(league, "results", sheet, mapping=swapped, update=True)
    assert api.post(f"{league.path}/imports/grid", sheet.encode(), kind="results").mapping == swapped
    send(League(api), "results", sheet, expect=422)
    undo(league, second)
    assert send(league, "results", sheet).mapping == usual
    undo(league, first)
    assert send(league, "results", sheet, expect=422).code == "columns_unclear"


def test_an_import_sent_again_with_its_key_gives_the_first_id_and_stores_nothing(league):
    key = {"Idempotency-Key": "night 1"}
    assert send(league, "results", RESULTS, headers=key, dry_run=True).id is None
    first, again = [send(league, "results", RESULTS, headers=key) for _ in range(2)]
    assert (again.id, counts(again)) == (first.id, (2, 0, 0))
    assert (
        send(league, "results", RESULTS.replace("505", "506"), headers=key, expect=422).code == "idempotency_key_reused"
    )
    undo(league, again)
    assert send(league, "results", RESULTS, headers=key).id == first.id
    assert games(league) == []
