"""An import, its undo and the ratings are worked out before the lock. Here the league changes in between."""

import pytest

from spades_api.db.transaction import Transaction
from spades_api.imports import planning, service
from spades_api.imports.inputs import Options
from spades_api.ratings import backlog
from spades_api.sheets.options import ImportKind
from tests.http.imports.sheets import correct, counts, games, send
from tests.support.league import League

HEADER = "ID,Date,Home,Away,Home,Away\n"
FIRST = HEADER + "1,2026-10-24,Aces,Kings,505,100\n"
SECOND = HEADER + "2,2026-10-31,Aces,Kings,200,510\n"


@pytest.fixture
def before_the_lock(monkeypatch):
    """Give it what is to happen each time that a plan is ready. It returns the transactions that then took the lock."""
    lock, waiting, locked, busy = Transaction.lock, [], [], []

    def lock_late(tx):
        if tx._connection is not None and not tx.is_locked and not busy:
            locked.append(tx)
            if waiting:
                tx.stop_computing()
                busy.append(True)
                waiting.pop(0)(tx)
                busy.clear()
        lock(tx)

    def arrange(*happenings):
        monkeypatch.setattr(Transaction, "lock", lock_late)
        waiting[:] = happenings
        locked.clear()
        return locked

    return arrange


def play(league, scores=(300, 520), *sides, **more):
    sides = sides or ({"team_name": "Aces"}, {"team_name": "Kings"})
    return league.add("games", mode="partners", sides=list(sides), result={"final_scores": list(scores)}, **more)


def wins(league):
    return {row.name: row.wins for row in league.all("standings", by="teams")}


def test_a_dry_run_of_games_takes_no_lock(league, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Transaction, "lock", lambda _tx: pytest.fail("It took the lock."))
        report = send(league, "results", FIRST, dry_run=True)
    assert (counts(report), report.also_added.teams, league.all("teams")) == ((1, 0, 0), 2, [])


def test_too_many_new_teams_are_refused_without_the_lock(league, monkeypatch):
    sheet = "Home,Away,Home,Away\n" + "".join(f"H{number},A{number},500,100\n" for number in range(2501))
    with monkeypatch.context() as patch:
        patch.setattr(Transaction, "lock", lambda _tx: pytest.fail("It took the lock."))
        assert send(league, "results", sheet, expect=413).code == "sheet_too_large"


def test_scoring_meanwhile_neither_restarts_an_import_nor_is_lost(league, before_the_lock):
    send(league, "results", FIRST)
    strangers = {"player_names": ["Ada", "Cy"]}, {"team_name": "Jacks"}
    locked = before_the_lock(lambda _: (play(league), play(league, (500, 100), *strangers)))
    assert (counts(send(league, "results", SECOND)), len(locked)) == ((1, 0, 0), 1)
    assert wins(league) == {"Aces": 1, "Kings": 2, "Jacks": 0}


@pytest.mark.parametrize("same", [{"played_at": "2026-10-31T12:00:00Z"}, {"external_id": "2"}])
def test_a_game_of_the_sheet_that_is_entered_meanwhile_counts_once(league, before_the_lock, same):
    send(league, "results", FIRST)
    before_the_lock(lambda _: play(league, (200, 510), **same))
    assert send(league, "results", SECOND, update=True).added == 0
    assert wins(league) == {"Aces": 1, "Kings": 1}


def test_the_same_sheet_from_elsewhere_meanwhile_counts_once(league, before_the_lock):
    def import_it(tx):
        with Transaction(tx.database, league.id) as other:
            service.import_sheet(other, ImportKind.RESULTS, league.id, FIRST.encode(), Options())
            other.commit()

    before_the_lock(import_it)
    assert counts(send(league, "results", FIRST)) == (0, 0, 1)
    assert wins(league) == {"Aces": 1, "Kings": 0}


@pytest.mark.parametrize(("kind", "sheet"), [("results", FIRST), ("teams", "Aces\nKings\n")])
def test_a_name_that_is_added_meanwhile_is_not_added_again(league, before_the_lock, kind, sheet):
    before_the_lock(lambda _: league.add("teams", name="ACES"))
    send(league, kind, sheet, **({"add_missing": True} if kind == "results" else {}))
    assert [team.name for team in league.all("teams")] == ["ACES", "Kings"]


def test_a_season_that_closes_meanwhile_takes_no_games(league, before_the_lock):
    season = league.add("seasons", name="Fall")
    before_the_lock(lambda _: league.api.patch(f"/seasons/{season.id}", {"closed": True}))
    assert send(league, "results", FIRST, season_id=season.id, expect=409).code == "season_closed"
    assert (league.all("games"), league.all("teams")) == ([], [])


@pytest.mark.parametrize("is_long", [False, True])
def test_overwriting_a_game_that_keeps_changing(league, before_the_lock, monkeypatch, is_long):
    send(league, "results", FIRST)
    if is_long:
        monkeypatch.setattr(planning, "MOST_UNDER_THE_LOCK", 0)
    before_the_lock(*[lambda _, score=score: correct(league, 0, [score, 600]) for score in (1, 2, 3)])
    answer = send(league, "results", FIRST.replace("505", "515"), update=True, expect=409 if is_long else 200)
    assert answer.code == "changed_meanwhile" if is_long else counts(answer) == (0, 1, 0)
    assert games(league)[0][1] == ({"Aces": 3, "Kings": 600} if is_long else {"Aces": 515, "Kings": 100})


def test_scoring_meanwhile_does_not_restart_an_undo(league, before_the_lock):
    send(league, "teams", "Aces\nKings\n")
    report = send(league, "results", FIRST)
    locked = before_the_lock(lambda _: play(league))
    league.api.post(f"/imports/{report.id}/undo")
    assert (len(locked), wins(league)) == (1, {"Aces": 0, "Kings": 1})


@pytest.mark.parametrize("force", [False, True])
def test_an_undo_sees_a_correction_made_meanwhile(league, before_the_lock, force):
    send(league, "teams", "Aces\nKings\n")
    report = send(league, "results", FIRST)
    before_the_lock(lambda _: correct(league, 0, [100, 505]))
    league.api.post(f"/imports/{report.id}/undo", force=force, expect=200 if force else 409)
    assert wins(league) == {"Aces": 0, "Kings": 0 if force else 1}


def test_progress_is_shown_to_whoever_imports_while_it_lasts(league, before_the_lock):
    other, seen = league.client("organizer"), []
    path = f"{league.path}/imports/progress"
    before_the_lock(lambda _: seen.extend([league.api.get(path)["items"], other.get(path)["items"]]))
    send(league, "results", FIRST)
    assert seen == [[{"step": "saving", "done": 0, "total": 0}], []]
    assert league.api.get(path)["items"] == []


def figures(league):
    return [(one.name, one.games, one.mu, one.sigma) for one in league.all("ratings", by="teams")]


SIX_GAMES = HEADER + "".join(f"{day},2026-10-0{day},Aces,Kings,{500 + day % 3},501\n" for day in (2, 3, 5, 6, 8, 9))


@pytest.mark.parametrize("turn", [0, 1, 2])
@pytest.mark.parametrize("corrected", [0, 3, 5])
def test_ratings_take_in_a_correction_made_during_any_turn(api, league, before_the_lock, monkeypatch, turn, corrected):
    calm = League(api)
    for one in (calm, league):
        send(one, "results", SIX_GAMES)
    scores = [100, 600] if corrected in (0, 3) else [600, 100]
    correct(calm, corrected, scores)
    expected = figures(calm)
    monkeypatch.setattr(backlog, "_GAMES_A_TURN", 2)
    before_the_lock(*[lambda _: None] * turn, lambda _: correct(league, corrected, scores))
    assert figures(league) == expected


def test_a_long_backlog_is_rated_with_no_reader_and_cleared_in_turns(league, before_the_lock, monkeypatch):
    locked = before_the_lock()
    report = send(league, "results", SIX_GAMES)
    database = locked[0].database
    monkeypatch.setattr(backlog, "_GAMES_A_TURN", 2)
    monkeypatch.setattr(backlog, "_STALE_STEPS_A_TURN", 4)
    backlog.rate_long_backlogs(database)
    locked.clear()
    assert ([count for _, count, *_ in figures(league)], locked) == ([6, 6], [])
    league.api.post(f"/imports/{report.id}/undo")
    locked.clear()
    assert (figures(league), len(locked)) == ([], 3)


def test_a_fixture_that_is_added_meanwhile_is_not_added_again(league, before_the_lock):
    season = league.tournament(["Aces", "Kings"], {"format": "fixtures"})
    entry_ids = [entry.id for entry in league.api.get(f"{season.path}/entries")["items"]]
    before_the_lock(lambda _: league.api.post(f"{season.stage}/matches", {"matches": [{"entry_ids": entry_ids}]}))
    assert counts(send(season, "fixtures", "Week,Home,Away\n1,Aces,Kings\n2,Kings,Aces\n")) == (1, 0, 1)


def test_an_id_of_the_sheet_that_a_repeated_game_is_given_meanwhile_counts_once(league, before_the_lock):
    no_id = HEADER + ",2026-10-24,Aces,Kings,505,100\n"
    send(league, "results", no_id)
    before_the_lock(lambda _: correct(league, 0, external_id="2"))
    assert send(league, "results", no_id + SECOND.removeprefix(HEADER), expect=409).code == "rows_differ"
    assert [game.external_id for game in league.all("games")] == ["2"]


def test_dates_are_not_stored_by_a_time_zone_that_the_league_has_left(league, before_the_lock):
    before_the_lock(lambda _: league.api.patch(league.path, {"time_zone": "Pacific/Auckland"}))
    assert send(league, "results", FIRST, expect=409).code == "changed_meanwhile"
    assert league.all("games") == []


@pytest.mark.parametrize("undo", [False, True])
@pytest.mark.parametrize("loss", ["league", "token"])
def test_nothing_is_written_once_the_league_or_the_token_has_gone(api, league, before_the_lock, undo, loss):
    report, issued = send(league, "results", FIRST), league.add("tokens", name="Helper", role="organizer")
    helper, name = api.holding(issued.token), api.get(league.path).name
    if loss == "league":
        before_the_lock(lambda _: api.delete(league.path, confirm_name=name))
    else:
        before_the_lock(lambda _: api.delete(f"/tokens/{issued.id}"))
    request = [f"/imports/{report.id}/undo"] if undo else [f"{league.path}/imports/results", SECOND.encode()]
    helper.post(*request, expect=404 if loss == "league" else 401)
    if loss == "league":
        api.post(f"{league.path}/restore")
    assert wins(league) == {"Aces": 1, "Kings": 0}


def test_a_ratings_read_that_is_set_back_again_and_again_gives_up(league, before_the_lock, monkeypatch):
    send(league, "results", SIX_GAMES)
    monkeypatch.setattr(backlog, "_GAMES_A_TURN", 2)
    monkeypatch.setattr(backlog, "_TRIES", 4)
    older = [f"2026-09-{day}T12:00:00Z" for day in range(30, 10, -1)]
    before_the_lock(*[lambda _, at=at: play(league, played_at=at) for at in older])
    refusal = league.api.get(f"{league.path}/ratings", by="teams", expect=503)
    assert refusal.response.headers["Retry-After"] == "2"
    before_the_lock()
    assert [count for _, count, *_ in figures(league)] == [len(league.all("games"))] * 2
