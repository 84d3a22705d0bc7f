"""`spades import`, as an organizer runs it."""

import json
import subprocess
import sys

import pytest

from harness.server import SPADES, environment
from tests.http.imports.sheets import games, workbook
from tests.support.league import League

RESULTS = "Date,Home,Away,Home,Away,Venue\n04/10/2026,A1,K1,505,100,Hall\n05/10/2026,K1,A1,0,1,Hall\n"


@pytest.fixture
def spades(shared_database):
    def run(*arguments, stdin=""):
        command, settings = [*SPADES, "import", *map(str, arguments)], environment(database_url=shared_database[0])
        return subprocess.run(command, env=settings, input=stdin, capture_output=True, encoding="utf-8", check=False)

    return run


def test_moving_a_league_in_while_it_is_served(spades, remote, audit, tmp_path):
    league = League(remote)
    teams, results = tmp_path / "teams.xlsx", tmp_path / "results.csv"
    teams.write_bytes(workbook(Teams=[["Code", "Team"], ["A1", "Aces"], ["K1", "Kings"]]))
    results.write_text(RESULTS)
    assert spades("teams", teams, "--league", league.id).stdout.startswith("Teams: 2 added, 0 updated, 0 unchanged.\n")
    assert league.table("wins", by="teams") == [("Aces", 0), ("Kings", 0)]

    command = "results", results, "--league", league.id
    refused = spades(*command)
    assert refused.returncode == 1
    assert "Row 2, column A (Date): '04/10/2026' can be read in two ways. Give --date-order dmy" in refused.stderr

    rehearsed = spades(*command, "--date-order", "dmy", "--dry-run")
    assert "Row 3, added: 2026-10-05 12:00: K1 forfeits, A1\n" in rehearsed.stdout
    assert games(league) == []

    done = spades(*command, "--date-order", "dmy")
    assert done.stdout.splitlines() == [
        "Results: 2 added, 0 updated, 0 unchanged.",
        "Forfeits: 1. Double forfeits: 0.",
        "Columns not used: Venue.",
        f"To undo it: spades import --undo {league.all('imports')[0].id}",
    ]
    assert "Preparing: 100%" in done.stderr
    assert league.table("wins", by="teams") == [("Aces", 2), ("Kings", 0)]
    audit(league)


def test_answering_questions_and_undoing(spades, league):
    (owls,) = league.teams("Hérons")
    sheet, command = (
        "Date,Home,Away,Home,Away\n2026-10-{},Herons,Larks,505,100\n",
        ("results", "-", "--league", league.id),
    )
    refused = spades(*command, "--add-missing", stdin=sheet.format(24))
    assert f"If it is 'Hérons', give --name Herons={owls}. If it is new, --name Herons=new." in refused.stderr
    assert (
        "1 added" in spades(*command, "--name", "Herons=Hérons", "--name", "Larks=new", stdin=sheet.format(24)).stdout
    )
    assert "as --same 2 or --same all" in spades(*command, stdin=sheet.format(25)).stderr
    assert "1 added" in spades(*command, "--new", "2-3", stdin=sheet.format(25)).stdout

    second, first = (done.id for done in league.all("imports"))
    assert "The team 'Larks' has games." in spades("--undo", first).stderr
    assert spades("--undo", second, "--dry-run").returncode == 2
    assert spades("--undo", second).stdout.endswith("results: 1 added, 0 updated. Undone.\n")
    listed = spades("--list", "--league", league.id).stdout.splitlines()
    assert [line.endswith("Undone.") for line in listed] == [True, False]
    assert games(league) == [("2026-10-24", {"Hérons": 505, "Larks": 100})]


def test_a_reading_that_is_offered_can_be_typed_back(spades, league):
    sheet, command = "Owls,Ada,Cy\nLarks,Ben,Dee\n", ("teams", "-", "--league", league.id)
    offered = "--header-row 0 --layout list --columns team,player,partner"
    refused = spades(*command, stdin=sheet).stderr
    assert (offered in refused, "`" in refused) == (True, False)
    assert "2 added" in spades(*command, *offered.split(), stdin=sheet).stdout
    assert [team.name for team in league.all("teams")] == ["Owls", "Larks"]


def test_entries_from_standard_input(spades, league):
    tournament = league.tournament([], "swiss", start=False)
    done = spades("entries", "-", "--tournament", tournament.id, "--json", stdin="Aces\nKings\n")
    assert json.loads(done.stdout)["added"] == 2
    assert [entry.name for entry in league.api.all(f"{tournament.path}/entries")] == ["Aces", "Kings"]


def test_a_wrong_target_or_option_is_explained(spades, api, league):
    League(api)
    assert "Say which with --league" in spades("players", "-").stderr
    assert "There is no league 999999." in spades("players", "-", "--league", 999_999).stderr
    assert "doesn't apply to players" in spades("players", "-", "--league", league.id, "--mode", "solo").stderr


@pytest.mark.parametrize(("module", "also"), [("cli", {"sqlalchemy", "flask"}), ("app", set())])
def test_starting_up_does_not_load_what_an_import_needs(module, also):
    heavy = {"openpyxl", "tqdm", "chardet", "clevercsv", *also}
    script = f"import sys, spades_api.{module}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert heavy.isdisjoint(loaded)
