"""What an entry's private link reaches, and how long it lives."""

from datetime import timedelta

from tests.support.league import as_sent


def link_of(event, name):
    return event.api.holding(event.api.post(f"/entries/{event.ids[name]}/link").token)


def test_an_entrant_reads_every_match_and_scores_only_its_own(league):
    event = league.tournament(4, "single_elimination", tables=2)
    entrant, own, other = link_of(event, "E1"), event.match("E1"), event.match("E2")
    game = entrant.post(f"/matches/{own.id}/games", {"number": 1})
    entrant.post(f"/games/{game.id}/rounds", as_sent("7/8 5/5", number=1))
    assert entrant.post(f"/matches/{other.id}/games", {"number": 1}, expect=403).code == "outside_link"
    entrant.post(f"/matches/{other.id}/forfeit", {"forfeited": [1]}, expect=403)
    others = f"/games/{event.begin(other).id}"
    assert entrant.get(others).status == "in_progress"
    entrant.post(f"{others}/rounds", as_sent("7/8 5/5", number=1), expect=403)
    entrant.patch(f"/entries/{event.ids['E2']}", {"status": "withdrawn"}, expect=403)


def test_an_entrant_cannot_change_a_result_long_after_the_tournament(league, monkeypatch):
    event = league.tournament(2, "single_elimination")
    loser, game = link_of(event, "E2"), f"/games/{event.win('E1', 'E2').id}"
    loser.put(f"{game}/result", {"final_scores": [500, 410]}, version=loser.get(game).version)
    monkeypatch.setattr("spades_api.reach.LINK_OUTLASTS_TOURNAMENT", timedelta(0))
    loser.put(f"{game}/result", {"final_scores": [400, 500]}, version=loser.get(game).version, expect=403)
    assert event.places() == {"E1": 1, "E2": 2}


def test_an_entrant_sees_the_pages_of_its_own_tournament_alone(league):
    own, other = (league.tournament(2, "round_robin") for _ in range(2))
    own_game, other_game = (event.win("E1", "E2") for event in (own, other))
    headers = {"Authorization": f"Bearer {link_of(own, 'E1').token}"}

    def statuses(*paths):
        return {league.api.http.get(f"/fragments{path}", headers=headers).status_code for path in paths}

    assert statuses(own.path, f"{own.path}/tv", f"{own.stage}/standings", f"/games/{own_game.id}") == {200}
    assert statuses(other.path, f"{other.stage}/standings", f"/games/{other_game.id}") == {403}
    assert statuses(league.path, f"/teams/{own_game.sides[0].team_id}", f"/games/{league.game().id}") == {403}


def test_a_link_ends_with_the_next_one_or_its_entry_or_its_tournament(api, league):
    event = league.tournament(2, "round_robin", start=False)
    first, second, rival = link_of(event, "E1"), link_of(event, "E1"), link_of(event, "E2")
    first.get("/me", expect=401)
    assert (second.get("/me").role, second.get("/me").entry_id) == ("entrant", event.ids["E1"])
    api.delete(f"/entries/{event.ids['E1']}")
    second.get("/me", expect=401)
    rival.get(event.path)
    api.delete(event.path)
    rival.get("/me", expect=401)


def test_a_team_draw_passes_on_links_and_registrations(api, league):
    event = league.tournament([], "round_robin", start=False)
    ada, ben = api.post(f"{event.path}/entries", {"entries": [{"player_name": "Ada"}, {"player_name": "Ben"}]})["items"]
    api.patch(f"/entries/{ada.id}/registration", {"contact": "ada@x.example", "paid": True})
    api.patch(f"/entries/{ben.id}/registration", {"contact": "555 0100"})
    link = api.post(f"/entries/{ada.id}/link")
    assert link.url.endswith(f"/entries/{ada.id}#token={link.token}")
    (team,) = api.post(f"{event.path}/team-draw")["items"]
    assert api.holding(link.token).get("/me").entry_id == team.id
    kept = api.get(f"/entries/{team.id}/registration")
    assert (set(kept.contact.split("; ")), kept.paid) == ({"ada@x.example", "555 0100"}, False)
