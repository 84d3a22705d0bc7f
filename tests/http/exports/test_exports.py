"""Sheets going out, and coming back in."""

import csv
import io

import pytest

from tests.http.imports.sheets import counts, places, send
from tests.support.league import League, as_sent, side

FIGURES = ("played", "wins", "losses", "forfeits", "points_for", "points_against", "average_place")
ODD_NAMES = ("=1+1", "'=2", "-", '@Dee, "D"; 李')


def export(league, kind, **query):
    return league.api.get(f"{league.path}/exports/{kind}", **query).response


def rows(league, kind, **query):
    return list(csv.DictReader(io.StringIO(export(league, kind, **query).content.decode("utf-8-sig"))))


def tables(league):
    return [sorted(league.table(*FIGURES, by=by, all_seasons=True)) for by in ("players", "teams")]


def scoresheets(league):
    listed = [game for game in league.all("games", oldest_first=True) if game.status != "void"]
    whole = [league.api.get(f"/games/{game.id}") for game in listed]
    shown = ("mode", "rules", "status", "winner", "ended_by", "first_dealer", "rounds", "ranked", "external_id")
    sides = [[(one.name, one.player_names, one.score, one.seats_known) for one in game.sides] for game in whole]
    return [[game[field] for field in shown] for game in whole], sides


@pytest.fixture
def varied(api, league):
    """A game of every kind."""
    aces = league.add("teams", name="+Aces", code="Kings", player_names=["Ada", "Cy"]).id
    kings, pair = league.teams("Kings", "Ada & Cy")
    short = {"target_score": 50}
    league.result({aces: 505, kings: -38}, external_id="=7")
    league.result({aces: 1, pair: 0})
    league.result({"Ada+Ben": 300, "Cy+Dee": 510}, ranked=False)
    league.result({"Ada": 500, "Ben": 0, "Cy": 0})
    odd_sides = [{"player_names": [name]} for name in ODD_NAMES]
    league.add("games", mode="solo", sides=odd_sides, result={"final_scores": [1, 500, 3, 4]})
    stand_in = {"team_id": aces, "player_names": ["Eve", "Ada"]}
    league.add("games", mode="partners", sides=[stand_in, side("Ben+Dee")], result={"final_scores": [90, 500]})
    league.game(aces, kings, result={"forfeited": [0]})
    league.game(aces, kings, result={"forfeited": [0, 1]})
    league.game(rounds=["4/5 3/3 0/0 4/5"], result={"forfeited": [2]})
    league.game(aces, kings, rounds=["7/8 5/5"], rules=short, first_dealer=1)
    league.game("Ada+Cy", "Ben+Dee", rounds=["4/5 3/3 0/0 5/5", "4/5 3/3 0/0 5/5"], rules=short)
    league.game("Ada", "Ben", "Cy", rounds=["6/6 5/5 4/6"], rules=short)
    # The side with the higher score is out on sets.
    league.game(aces, kings, rounds=["10/10 4/3", "4/3 4/10", "4/3 4/10"], rules={"preset": "team_bid"})
    opening = league.game(aces, kings, rules={"first_round_bids_itself": True, **short})
    api.post(f"/games/{opening.id}/rounds", {"number": 1, "tricks": [8, 5]})

    timed = league.game(rounds=["4/5 3/3 0/0 5/5"], rules={"nil_bonus": 30})
    ruling = {"kind": "points", "side": 3, "amount": -100, "reason": "Renege, twice"}
    api.post(f"/games/{timed.id}/rounds", as_sent("4/5 3/3 0/0 5/5", number=2, rulings=[ruling]))
    api.post(f"/games/{timed.id}/time-call", {"last_round": 2})

    # A correction leaves a blind nil by a side that no longer trailed.
    blind = league.game(rounds=["9/1 4/4 4/4 4/4", "b0/0 4/4 4/4 4/5"], rules={"preset": "ten_bag", "max_rounds": 2})
    api.put(f"/games/{blind.id}/rounds/1", as_sent("1/1 4/4 4/4 4/4"), version=blind.version)

    league.add("seasons", name="2027")
    league.result({aces: 200, kings: 500}, external_id="=7")
    league.game(rounds=["4/5 3/3 0/0 5/5"])
    league.game()
    void = league.result({aces: 500, kings: 0})
    api.delete(f"/games/{void.id}", version=void.version)
    return league


@pytest.mark.parametrize("kind", ["results", "rounds"])
def test_an_export_imports_again_to_the_same_tables(api, audit, varied, kind):
    sheet, copy = export(varied, kind, all_seasons=True).content, League(api, rules={"preset": "ten_bag"})
    report = send(copy, kind, sheet)
    assert (report.added, report.forfeits, report.double_forfeits) == (19 if kind == "rounds" else 17, 2, 1)
    assert tables(copy) == tables(varied)
    if kind == "rounds":
        assert scoresheets(copy) == scoresheets(varied)
    audit(copy)
    for league in (varied, copy):
        assert counts(send(league, kind, sheet)) == (0, 0, report.added)


NOTES = ('=House  rules,\n\n"No talking";\u00a0李 \\n ' * 200)[:3999] + "."


@pytest.fixture
def unusual(api, league):
    """Games of every further size, with further rules and rulings."""
    six, pairs = ("Ada", "Ben", "Cy", "Dee", "Eve", "Fay"), ("Ada+Dee", "Ben+Eve", "Cy+Fay")
    teams = [league.add("teams", name=f"Team {pair[0]}", player_names=pair.split("+")).id for pair in pairs]
    nil, short = "2/2 3/3 1/1 1/1 0/0 1/1", {"max_rounds": 1}
    for mode, sides, first_round in [
        ("solo", six[:2], "7/8 6/5"),
        ("solo", six[:5], "4/4 3/3 2/2 1/1 0/0"),
        ("solo", six, nil),
        ("partners", pairs, nil),
        ("partners", teams, "3/4 3/2 2/2"),
    ]:
        league.game(*sides, mode=mode, rounds=[first_round], rules=short, first_dealer=0)
        league.result({who: 100 * at + 1 for at, who in enumerate(sides)}, mode=mode)
        league.game(*sides, mode=mode, result={"forfeited": [len(sides) - 1]})
    league.result({"Ada": 1, "Ben": 0}, mode="solo")
    rules = {"notes": NOTES, "top_trumps": ["BJ", "LJ"], "removed_cards": ["2H", "2C"], "boston_points": 250}
    ruled = league.game(*pairs[:2], rounds=["9/13 4/0"], rules={**rules, "win_by": 20, "failed_nil_is_set": True})
    rulings = [{"kind": "made", "side": 1, "reason": "Renege"}, {"kind": "forfeit", "side": 0, "reason": "Signals"}]
    api.post(f"/games/{ruled.id}/rounds", as_sent("8/9 5/4", number=2, rulings=rulings))
    # A correction leaves a blind nil by a side that no longer trailed.
    rules = {"blind_nil_bonus": 100, "blind_nil_deficit": 100, "max_rounds": 2}
    blind = league.game(rounds=["9/1 4/4 4/4 4/4", "b0/0 4/4 4/4 4/5"], rules=rules)
    api.put(f"/games/{blind.id}/rounds/1", as_sent("1/1 4/4 4/4 4/4"), version=blind.version)
    return league


@pytest.mark.parametrize("kind", ["results", "rounds"])
def test_further_sizes_rules_and_rulings_import_again(api, audit, unusual, kind):
    sheet, copy = export(unusual, kind).content, League(api, rules={"min_table_bid": 11})
    report = send(copy, kind, sheet)
    assert (report.added, report.forfeits) == (18, 6)
    assert tables(copy) == tables(unusual)
    if kind == "rounds":
        assert scoresheets(copy) == scoresheets(unusual)
    assert NOTES in [api.get(f"/games/{game.id}").rules.notes for game in copy.all("games")]
    assert [row["Forfeited"] for row in rows(copy, kind) if "Signals" in row["Details"]] == ["Ada & Dee"]
    audit(copy)
    for league in (unusual, copy):
        assert counts(send(league, kind, sheet)) == (0, 0, 18)


def test_there_are_more_columns_only_when_a_game_needs_them(league):
    def titles():
        return [title for title in rows(league, "results")[0] if title.startswith(("Score", "Partner"))]

    league.result({"Ada": 500, "Ben": 0}, mode="solo")
    assert titles() == ["Partner 1", "Score 1", "Partner 2", "Score 2", "Score 3", "Score 4"]
    league.result({"Ada+Dee": 500, "Ben+Eve": 0, "Cy+Fay": 1}, mode="partners")
    league.result({"Ada": 500, "Ben": 0, "Cy": 1, "Dee": 2, "Eve": 3})
    assert titles()[4:] == ["Partner 3", "Score 3", "Score 4", "Score 5"]


@pytest.mark.parametrize("kind", ["standings", "results", "rounds"])
def test_a_sheet_opens_cleanly_and_holds_no_formula(varied, kind):
    response = export(varied, kind, all_seasons=True)
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.headers["Content-Disposition"] == f'attachment; filename="league-{varied.id}-{kind}.csv"'
    assert response.content.startswith(b'\xef\xbb\xbf"')
    cells = {cell for row in rows(varied, kind, all_seasons=True) for cell in row.values()}
    assert {f"'{name}" for name in ODD_NAMES} <= cells
    assert all(cell[1:].isdigit() for cell in cells if cell.startswith(tuple("=+-@")))


def test_scores_edited_beside_their_details_are_refused(api, league):
    league.result({"Ada+Cy": 1, "Ben+Dee": 0})
    edited = export(league, "results").content.replace(b'"Cy",1,', b'"Cy",500,')
    assert send(League(api), "results", edited, expect=422).errors[0].column == "Details"


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        ("Rules", "six_bag"),
        ("Rules", '{"preset": []}'),
        ("Rules", '{"target_score": "high"}'),
        ("Rules", '{"notes": "a\\u0000"}'),
        ("Details", '{"winner": 1}'),
        ("Details", '{"rounds": ' + "[" * 20_000),
        ("Details", '{"result": {"final_scores": [10000000000000000000, 1]}}'),
        ("Details", '{"rulings": [{"kind": "set", "side": 0, "reason": "\\u0000"}]}'),
    ],
    ids=range(8),
)
def test_damaged_rules_and_details_are_refused(league, column, cell):
    usual = "ten_bag" if column == "Rules" else "{}"
    sheet = f"Home\tAway\tHome\tAway\t{column}\nAces\tKings\t500\t1\t{usual}\nAces\tKings\t500\t1\t{cell}"
    assert places(send(league, "results", sheet, separator="tab", expect=422)) == [(3, column)]


def test_standings_are_those_of_the_api(league):
    aces, kings = league.teams("Aces", "Kings")
    league.result({aces: -38, kings: 505})
    shown = [
        (row["rank"], row["name"], row["wins"], row["points_for"]) for row in rows(league, "standings", by="teams")
    ]
    assert shown == [("1", "Kings", "1", "505"), ("2", "Aces", "0", "-38")]


@pytest.mark.parametrize("kind", ["results", "rounds"])
def test_games_are_filtered_like_the_standings(league, kind):
    aces, kings, queens = league.teams("Aces", "Kings", "Queens")
    old = league.add("seasons", name="2026").id
    league.result({aces: 500, kings: 0}, external_id="old", played_at="2026-10-25T01:30:00Z")
    league.add("seasons", name="2027")
    league.add("divisions", name="Gold", team_ids=[aces])
    league.result({aces: 500, kings: 0}, external_id="gold")
    league.result({queens: 500, kings: 0}, external_id="other")
    league.result({"Ada": 500, "Ben": 0, "Cy": 0}, external_id="solo")

    def ids(**query):
        return [row["ID"] for row in rows(league, kind, **query)]

    assert ids() == ["gold", "other", "solo"]
    assert (ids(season_id=old), ids(division="gold"), ids(mode="solo")) == (["old"], ["gold"], ["solo"])
    assert rows(league, kind, season_id=old, time_zone="America/Chicago")[0]["Date"] == "2026-10-24 20:30:00"


@pytest.mark.parametrize("kind", ["standings", "results", "rounds"])
def test_whoever_may_read_the_league_may_export_it(api, league, kind):
    path = f"{league.path}/exports/{kind}"
    league.client("viewer").get(path, expect=200)
    api.holding(None).get(path, expect=401)
    api.patch(league.path, {"public": True})
    api.holding(None).get(path, expect=200)
