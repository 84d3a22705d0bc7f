"""Two organizers editing the same thing, and phones that poll it."""

import pytest

from tests.support.league import as_sent


@pytest.mark.parametrize("collection", ["leagues", "seasons", "players", "teams", "divisions"])
def test_a_stale_edit_or_removal_is_refused(api, collection):
    league_path = f"/leagues/{api.post('/leagues', {'name': 'First'}).id}"
    path, confirm = league_path, {"confirm_name": "Second"}
    if collection != "leagues":
        path, confirm = f"/{collection}/{api.post(f'{league_path}/{collection}', {'name': 'First'}).id}", {}
    seen = api.get(path)
    assert seen.response.headers["ETag"] == f'"{seen.version}"'
    renamed = api.patch(path, {"name": "Second"}, version=seen.version)
    assert api.patch(path, {"name": "Third"}, version=seen.version, expect=412).code == "version_differs"
    api.delete(path, version=seen.version, expect=412, **confirm)
    assert api.get(path) == renamed
    api.delete(path, version=renamed.version, expect=204, **confirm)


@pytest.mark.parametrize(("collection", "action"), [("players", "merge"), ("teams", "merge"), ("players", "erase")])
def test_a_stale_merge_or_erasure_is_refused(api, league, collection, action):
    kept, duplicate = (league.add(collection, name=name) for name in ("Ada", "Adah"))
    path, body = f"/{collection}/{kept.id}", {"duplicate_id": duplicate.id} if action == "merge" else None
    retired = api.patch(path, {"retired": True})
    api.post(f"{path}/{action}", body, version=kept.version, expect=412)
    api.post(f"{path}/{action}", body, version=retired.version, expect=200)


def test_a_division_that_loses_a_team_to_another_has_changed(api, league):
    (aces,) = league.teams("Aces")
    north = league.add("divisions", name="North", team_ids=[aces])
    league.add("divisions", name="South", team_ids=[aces])
    api.patch(f"/divisions/{north.id}", {"team_ids": [aces]}, version=north.version, expect=412)


def test_a_rename_reaches_polls_and_lets_a_correction_through(api, league):
    game = league.game(rounds=["4/5 3/3 0/0 5/5"])
    path, held = f"/games/{game.id}", {"If-None-Match": f'"{game.version}"'}
    api.get(path, headers=held, expect=304)
    api.patch(f"/players/{league.player_id('Ada')}", {"name": "Adah"})
    assert api.get(path, headers=held, expect=200).sides[0].name == "Adah"
    api.put(f"{path}/rounds/1", as_sent("5/5 3/3 0/0 5/5"), version=game.version, expect=200)
    api.put(f"{path}/rounds/1", as_sent("3/5 3/3 0/0 5/5"), version=game.version, expect=412)
