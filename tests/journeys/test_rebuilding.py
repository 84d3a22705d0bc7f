"""Recounting, by command and when a release that counts differently starts."""

import shutil
import sys
from contextlib import closing
from pathlib import Path

import spades_rules
from harness.server import Server
from spades_api.db.database import Database
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League, as_sent


def release_with(folder, file, old, new):
    """The command that serves with a changed copy of the rules."""
    copy = shutil.copytree(Path(spades_rules.__path__[0]), folder / "spades_rules")
    source = (copy / file).read_text(encoding="utf-8")
    assert source.count(old) == 1
    (copy / file).write_text(source.replace(old, new), encoding="utf-8")
    return "env", "-C", str(folder), sys.executable, "-m", "spades_api", "serve"


def test_a_release_that_scores_one_point_more_recounts_as_it_starts(database_url, tmp_path):
    with Server(database_url) as server:
        league = League(Client.of_server(server), rules={"target_score": 100})
        old, _ = (league.game("Ada+Cy", "Ben+Dee", rounds=["10/10 3/3"]) for _ in range(2))
        unfinished = league.game("Ada+Cy", "Ben+Dee", rounds=["5/5 8/8", "5/4 1/9"])
        assert ("Ada", 200) in league.table("points_for")
    made = "return POINTS_A_TRICK * contract"
    with Server(database_url, release_with(tmp_path, "scoring.py", made, f"{made} + 1")) as server:
        league.api = api = Client.of_server(server)
        assert ("Ada", 202) in league.table("points_for")
        assert len(api.get(f"{league.path}/changes", kind=["game.finished", "game.reopened"])["items"]) == 2
        api.get(f"/games/{unfinished.id}", headers={"If-None-Match": f'"{unfinished.version}"'}, expect=200)
        api.delete(f"/games/{old.id}", version=old.version)
        assert ("Ada", 101) in league.table("points_for")
    spades(database_url, "backup", tmp_path / "copy.db")
    spades(f"sqlite:///{tmp_path}/restored.db", "restore", tmp_path / "copy.db")
    assert "Differences: 0." in spades(f"sqlite:///{tmp_path}/restored.db", "check")


def test_a_recount_decides_a_match_and_voids_the_game_left_over(database_url, tmp_path):
    plays_all_three = release_with(tmp_path, "formats/match.py", "def deciding_game(", NEVER_DECIDED)
    with Server(database_url, plays_all_three) as server:
        league = League(Client.of_server(server))
        event = league.tournament(["A", "B"], {"format": "single_elimination", "best_of": 3})
        first, _, third = event.win("B", "A"), event.win("A", "B"), event.win("A", "B")
        event.correct(first, "A", "B")
        assert ("A", 3) in league.table("played", by="teams")
    assert "Differences: 0." in spades(database_url, "rebuild")
    with Server(database_url) as server:
        league.api = Client.of_server(server)
        assert league.api.get(f"/games/{third.id}").status == "void"
        assert ("A", 2) in league.table("played", by="teams")


NEVER_DECIDED = """def deciding_game(games, length, conceded_in=None):
    return len(games) if len(games) == 3 else None


def unused("""


def test_a_recount_moves_nobody_who_has_qualified_or_played(database_url, tmp_path):
    with Server(database_url) as server:
        league = League(Client.of_server(server), rules={"max_rounds": 1})
        groups = league.tournament(3, {"format": "round_robin", "advance": 2}, "single_elimination")
        cup = league.tournament(4, "single_elimination", name="Cup")
        for event, pairs in ((groups, ("12", "13", "23")), (cup, ("14", "23"))):
            for pair in pairs:
                match = event.match(f"E{pair[0]}", f"E{pair[1]}")
                hand = "7/7 6/6" if match.sides[0].name == f"E{pair[0]}" else "6/6 7/7"
                league.api.post(f"/games/{event.begin(match).id}/rounds", as_sent(hand, number=1))
        groups.start(1)
        finals = [event.win("E1", "E2") for event in (groups, cup)]
    made = "return POINTS_A_TRICK * contract"
    with Server(database_url, release_with(tmp_path, "scoring.py", made, f"{made} * -1")) as server:
        league.api = groups.api = cup.api = Client.of_server(server)
        assert league.api.all(f"{groups.stages[0]}/standings")[0].name == "E3"
        for event, final in zip((groups, cup), finals, strict=True):
            assert league.api.get(f"/games/{final.id}").status == "finished"
            assert (event.status, event.places()["E1"], event.places()["E2"]) == ("finished", 1, 2)


def test_rebuild_mends_all_that_is_derived_under_a_running_server(database_url):
    with Server(database_url) as server, closing(Database(database_url)) as database:
        league = League(Client.of_server(server))
        event = league.tournament(4, "single_elimination")
        event.play_by_seed()

        def figures():
            return league.all("standings", by="teams"), league.all("ratings", by="teams"), event.table("points_for")

        before, etag = figures(), league.api.get(f"{league.path}/standings").response.headers["ETag"]
        with database.locked(0) as connection:
            for damage in (
                "UPDATE totals SET points_for = 9",
                "DELETE FROM pair_totals",
                "UPDATE rating_steps SET mu = 1",
                "UPDATE games SET status = 'in_progress', side_results = NULL",
            ):
                connection.exec_driver_sql(damage)
            connection.commit()
        assert "Differences: 0." in spades(database_url, "rebuild")
        league.api.get(f"{league.path}/standings", headers={"If-None-Match": etag}, expect=200)
        assert figures() == before
