"""Copying a night, and the league's table cards."""

from datetime import timedelta

from tests.support.league import as_sent


def names(api, tournament):
    return [entry.name for entry in api.all(f"/tournaments/{tournament.id}/entries")]


def test_a_copy_has_the_set_up_and_the_field_and_nothing_that_happened(api, league):
    details = {"starts_at": "2026-11-06T19:00:00Z", "announcement": "Pizza", "venue": "Hall", "tables": 2}
    sign_up = {"open": True, "closes_at": "2026-11-06T18:00:00Z", "fee": "$5"}
    night = league.tournament(6, "swiss", name="Week 9", rules={"target_score": 250}, sign_up=sign_up, **details)
    api.patch(f"/entries/{night.ids['E1']}/registration", {"paid": True})
    night.change("E1", fixed_table=1)
    night.change("E2", status="withdrawn")
    night.change("E3", status="disqualified")
    team_id = api.get(f"/entries/{night.ids['E4']}").team_id
    api.patch(f"/teams/{team_id}", {"retired": True})
    api.patch(league.path, {"rules": {"target_score": 700}})
    season = league.add("seasons", name="Spring")

    copy = api.post(f"{night.path}/copy", expect=201)
    assert api.post(f"{night.path}/copy", {}, expect=200).id == copy.id
    assert (copy.name, copy.season_id, copy.status, copy.venue) == ("Week 10", season.id, "registering", "Hall")
    assert (copy.starts_at, copy.announcement, copy.rules.target_score) == (None, None, 250)
    assert (copy.sign_up.open, copy.sign_up.closes_at, copy.sign_up.fee) == (False, None, "$5")
    assert api.get(night.stage).stage_rounds and copy.stages[0].stage_rounds is None
    field = api.all(f"/tournaments/{copy.id}/entries")
    assert [(one.name, one.status, one.fixed_table) for one in field] == [
        ("E1", "active", 1),
        *((name, "active", None) for name in ("E2", "E5", "E6")),
    ]
    assert not api.get(f"/entries/{field[0].id}/registration").paid
    assert api.post(f"{night.path}/copy", {"name": "Another"}, expect=201).id != copy.id


def test_drawn_teams_are_lone_players_again(api, league):
    night = league.tournament(["Aces"], "round_robin", start=False)
    api.post(f"{night.path}/entries", {"entries": [{"player_name": name} for name in ("Ada", "Ben", "Cy", "Dee")]})
    api.post(f"{night.path}/team-draw")
    assert sorted(names(api, api.post(f"{night.path}/copy"))) == ["Aces", "Ada", "Ben", "Cy", "Dee"]


def test_cards_reach_only_the_night_that_is_on(api, league):
    cards, (first, second) = f"{league.path}/table-cards", (league.tournament(4, "round_robin", tables=1) for _ in "12")
    assert api.put(cards, {"tournament_id": first.id}, expect=409).code == "no_table_cards"
    card = api.holding(api.post(cards, {"tables": [1]})["items"][0].token)
    assert card.get("/me", expect=401).code == "cards_off"

    before = api.get(cards)
    api.put(cards, {"tournament_id": first.id}, version=before.version)
    api.put(cards, {"tournament_id": second.id}, version=before.version, expect=412)
    game = card.post(f"/matches/{card.get(f'{first.path}/tables/1').match.id}/games", {"number": 1})
    card.get(f"{second.path}/tables/1", expect=403)
    reprint = api.holding(api.post(cards, {"tables": [1, 2]})["items"][0].token)
    assert [one.get("/me").tournament_id for one in (card, reprint)] == [first.id] * 2

    api.put(cards, {"tournament_id": second.id})
    card.post(f"/games/{game.id}/rounds", as_sent("7/8 5/5", number=1), expect=403)
    card.get(f"/games/{game.id}", expect=403)
    assert reprint.get(f"{second.path}/tables/1").match

    api.delete(cards)
    assert [one.get("/me", expect=401).code for one in (card, reprint)] == ["unknown_token"] * 2
    assert api.get(cards).tables == []


def test_cards_rest_between_nights(api, league, monkeypatch):
    monkeypatch.setattr("spades_api.access.service.LINK_OUTLASTS_TOURNAMENT", timedelta(0))
    cards, night = f"{league.path}/table-cards", league.tournament(2, "single_elimination", tables=1)
    card = api.holding(api.post(cards, {"tables": [1]})["items"][0].token)
    api.put(cards, {"tournament_id": night.id})
    night.win("E1", "E2")
    assert card.get("/me", expect=401).code == "cards_off"
    assert api.holding(api.post(cards, {"tables": [1]})["items"][0].token).get("/me", expect=401).code == "cards_off"
    copy = api.post(f"{night.path}/copy")
    api.put(cards, {"tournament_id": copy.id})
    assert card.get("/me").tournament_id == copy.id
    api.delete(f"/tournaments/{copy.id}")
    assert card.get("/me", expect=401).code == "cards_off"


def test_a_copy_drops_a_dated_schedule(api, league):
    schedule = {"first": "2027-03-05T19:00", "every_days": 7, "time_zone": "America/Chicago"}
    night = league.tournament(4, {"format": "round_robin", "schedule": schedule})
    (stage,) = api.post(f"{night.path}/copy").stages
    api.post(f"/stages/{stage.id}/start")
    assert [match.scheduled_at for match in api.all(f"/stages/{stage.id}/matches")] == [None] * 6


def test_a_copy_of_a_mixer_with_a_playoff_has_the_players_and_forms_teams_anew(api, league):
    mixer = {"format": "mixer", "stage_rounds": 3, "advance": 4}
    night = league.tournament(4, mixer, {"format": "single_elimination", "form_teams": "by_lot"})
    night.play_by_seed()
    night.start(1)
    night.play_by_seed()
    copy = api.post(f"{night.path}/copy")
    assert names(api, copy) == ["E1", "E2", "E3", "E4"]
    assert [stage.form_teams for stage in copy.stages] == [None, "by_lot"]


def test_a_copy_follows_merges_and_erasures(api, league):
    night = league.tournament(5, "mixer")
    kept = league.add("players", name="Ada")
    api.post(f"/players/{kept.id}/merge", {"duplicate_id": league.player_id("E1")})
    api.post(f"/players/{league.player_id('E2')}/erase")
    assert names(api, api.post(f"{night.path}/copy")) == ["Ada", "E3", "E4", "E5"]

    night = league.tournament(["Aces", "Kings"], "round_robin")
    kept = league.add("teams", name="Jacks")
    api.post(f"/teams/{kept.id}/merge", {"duplicate_id": api.get(f"/entries/{night.ids['Aces']}").team_id})
    assert names(api, api.post(f"{night.path}/copy")) == ["Jacks", "Kings"]


def test_a_full_night_is_copied_with_those_who_withdrew(api, league):
    night = league.tournament(3, "round_robin", start=False, sign_up={"max_entries": 3})
    night.change("E1", status="withdrawn")
    night.enter("Late")
    night.start()
    assert names(api, api.post(f"{night.path}/copy")) == ["E1", "E2", "E3", "Late"]


def test_a_card_reads_neither_the_leagues_matches_nor_its_calendar(api, league):
    cards, night = f"{league.path}/table-cards", league.tournament(2, "round_robin", tables=1)
    card = api.holding(api.post(cards, {"tables": [1]})["items"][0].token)
    api.put(cards, {"tournament_id": night.id})
    assert card.get(f"{night.path}/tables/1").match
    for path in ("matches", "calendar.ics"):
        card.get(f"{league.path}/{path}", expect=403)
