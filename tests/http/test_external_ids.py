"""Finding players and teams by an app's own keys, and by name."""

import pytest

from tests.support.league import League

BOTH = pytest.mark.parametrize("kind", ["players", "teams"])


def found(league, kind, **query):
    return [one.name for one in league.all(kind, **query)]


def start(league, *sides, mode="partners", **options):
    return league.api.post(f"{league.path}/games", {"mode": mode, "sides": sides}, **options)


@BOTH
def test_a_key_is_unique_in_its_league(api, league, kind):
    body = {"name": "Ada", "external_id": "k1"}
    first, second = league.add(kind, **body), league.add(kind, name="Ben")
    League(api).add(kind, **body)
    repeat = api.post(f"{league.path}/{kind}", body, expect=409)
    assert (repeat.code, repeat[f"{kind[:-1]}_id"]) == ("external_id_taken", first.id)
    api.patch(f"/{kind}/{second.id}", {"external_id": "k1"}, expect=409)
    assert api.patch(f"/{kind}/{first.id}", {"name": "Ava"}).external_id == "k1"
    api.patch(f"/{kind}/{first.id}", {"external_id": None})
    api.patch(f"/{kind}/{second.id}", {"external_id": "k1"})
    assert (found(league, kind, external_id="k1"), found(league, kind, external_id="K1")) == (["Ben"], [])


@BOTH
def test_merges_keep_every_key_findable(api, league, kind):
    a, b, c = (league.add(kind, name=key.upper(), external_id=key).id for key in "abc")
    kept = league.add(kind, name="Kept").id
    for into, duplicate in ((b, c), (a, b), (kept, a)):
        merged = api.post(f"/{kind}/{into}/merge", {"duplicate_id": duplicate})
    assert merged.external_id == "a"
    assert [found(league, kind, external_id=key) for key in "abc"] == [["Kept"]] * 3
    assert api.post(f"{league.path}/{kind}", {"name": "New", "external_id": "c"}, expect=409)[f"{kind[:-1]}_id"] == kept


def test_erasing_a_person_leaves_none_of_their_keys(api, league, all_that_is_stored):
    ada, twin = (league.add("players", name=name, external_id=f"private-key-{name}").id for name in ("Ada", "Adda"))
    api.patch(f"/players/{ada}", {"external_id": "private-key-new"})
    api.post(f"/players/{ada}/merge", {"duplicate_id": twin})
    assert "private-key" in all_that_is_stored()
    assert api.post(f"/players/{ada}/erase").external_id is None
    assert "private-key" not in all_that_is_stored()


def test_sides_are_given_by_key(league):
    for name in ("Ada", "Ben", "Cy", "Dee"):
        league.add("players", name=name, external_id=name[0])
    league.add("teams", name="Aces", external_id="A", player_external_ids=["A", "C"])
    game = start(league, {"team_external_id": "A"}, {"player_external_ids": ["D", "B"]})
    assert [(one.name, one.player_names) for one in game.sides] == [
        ("Aces", ["Ada", "Cy"]),
        ("Dee & Ben", ["Dee", "Ben"]),
    ]
    for side, pointer in (
        ({"player_external_ids": ["D", "Z"]}, "player_external_ids/1"),
        ({"team_external_id": "B"}, "team_external_id"),
        ({"team_name": "Kings", "team_external_id": "A"}, "team_external_id"),
        ({"player_names": ["X", "Y"], "player_external_ids": ["D", "B"]}, "player_external_ids"),
    ):
        assert start(league, {"team_name": "Us"}, side, expect=422).errors[0].pointer == f"/sides/1/{pointer}"
    assert found(league, "teams") == ["Aces"]


def test_a_side_is_a_team_by_a_current_or_former_name(api, league):
    us, them = (side.team_id for side in start(league, {"team_name": "Us"}, {"team_name": "Them"}).sides)
    api.patch(f"/teams/{them}", {"name": "The others"})
    assert [side.team_id for side in start(league, {"team_name": "THEM"}, {"team_name": "us"}).sides] == [them, us]
    assert start(league, {"team_name": "We"}, {"team_name": "we"}, expect=422).code == "team_repeated"


@BOTH
def test_names_are_searched_by_their_start(league, kind):
    for name in ("Émile", "émilie", "Noémi", "5% off", "55"):
        league.add(kind, name=name)
    assert found(league, kind, name_starts_with="ÉMI") == ["Émile", "émilie"]
    assert found(league, kind, name_starts_with="5%") == ["5% off"]
    assert found(league, kind, name_starts_with="_") == []
