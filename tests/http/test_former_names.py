"""Former names, and narrowing the log."""


def former(league):
    return [(one.name, one.player_id or one.team_id, one.borne_by) for one in league.all("former-names")]


def test_former_names_follow_a_merge_and_point_at_their_events(league, api):
    ada, duplicate = (league.add("players", name=name).id for name in ("Ada", "Adda"))
    api.patch(f"/players/{duplicate}", {"name": "Ada L"})
    api.post(f"/players/{ada}/merge", {"duplicate_id": duplicate})
    assert former(league) == [("Adda", ada, duplicate), ("Ada L", ada, duplicate)]
    endings = league.all("events", kind=["player.renamed", "player.merged"])
    assert [one.until_seq for one in league.all("former-names")] == [event.seq for event in endings]


def test_erasing_clears_a_persons_former_names_and_their_teams(league, api):
    own = league.add("teams", name="The Zees", player_names=["Zelda", "Cy"]).id
    earlier, other = league.teams("Zelda & Ben", "Kings")
    zelda = league.player_id("Zelda")
    for team, name in ((own, "Zelda's"), (earlier, "Queens"), (other, "Kings Up")):
        api.patch(f"/teams/{team}", {"name": name})
    api.patch(f"/players/{zelda}", {"name": "Zed"})
    api.post(f"/players/{zelda}/erase")
    api.patch(f"/teams/{own}", {"name": "Aces"})
    api.post(f"/players/{zelda}/merge", {"duplicate_id": league.add("players", name="Zelda F").id})
    assert former(league) == [("Kings", other, other)]


def test_a_removed_player_leaves_no_name(league, api):
    ada = league.add("players", name="Ada").id
    api.patch(f"/players/{ada}", {"name": "Ada L"})
    api.delete(f"/players/{ada}")
    assert former(league) == []


def test_the_log_is_narrowed_by_kind_and_subject(league, api):
    aces, kings = league.teams("Aces", "Kings")
    league.add("players", name="Ada")
    api.patch(f"/teams/{kings}", {"name": "Kings Up"})
    found = [(event.kind, event.subject_id) for event in league.all("events", kind="team")]
    assert found == [("team.created", aces), ("team.created", kings), ("team.renamed", kings)]
    assert [event.kind for event in league.all("events", kind="team", subject_id=aces)] == ["team.created"]
    assert league.all("events", kind="%") == []


def test_a_team_named_after_an_erased_person_keeps_no_such_name_later(league, api):
    zelda = league.add("players", name="Zelda").id
    renamed, duplicate, kings = league.teams("Zelda & Ben", "Zelda's lot", "Kings")
    api.post(f"/players/{zelda}/erase")
    for name in ("Zelda and Ben", "Aces", "Aces High"):
        api.patch(f"/teams/{renamed}", {"name": name})
    api.post(f"/teams/{kings}/merge", {"duplicate_id": duplicate})
    api.patch(f"/teams/{kings}", {"name": "Queens"})
    assert former(league) == [("Aces", renamed, renamed), ("Kings", kings, kings)]
