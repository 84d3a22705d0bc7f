"""What the pages say of where an entry plays, and what the TV tells the room."""

import re


def part(html, start, end):
    return " ".join(re.sub(r"<[^>]*>", " ", html[html.index(start) :].partition(">")[2].partition(end)[0]).split())


def test_the_tv_lists_seats_from_a_to_z_with_the_announcement_and_the_clock(public, fetch):
    event = public.tournament(["Team 10", "zebras", "Team 9", "Éclairs", "Aces"], "swiss", tables=1)
    event.api.patch(event.path, {"announcement": "Pizza <b>is</b> here"})
    event.api.post(f"{event.stage}/clock", {"minutes": 30})
    html = fetch(f"{event.path}/tv").text
    seats = "Aces Bye Éclairs Next up Team 9 Table 1 Team 10 Table 1 zebras Next up"
    assert part(html, 'aria-label="Tables, by name"', "</ul>") == seats
    assert "Pizza &lt;b&gt;is&lt;/b&gt; here" in html
    assert 'role="timer"' in html


def test_the_code_to_follow_is_the_same_for_any_token_and_a_private_league_shows_none(public, league, fetch):
    event, private = public.tournament(2, "swiss"), league.tournament(2, "swiss")
    address = f"{event.path}/follow.svg"
    assert address in fetch(f"{event.path}/tv").text
    assert fetch(address).content == fetch(address, public.client("organizer").token).content
    assert "follow.svg" not in fetch(f"/fragments{private.path}/tv", league.client("viewer").token).text


def test_losing_semi_finalists_share_a_step_of_the_podium(public, fetch):
    event = public.tournament(5, "single_elimination")
    event.play_by_seed()
    html = fetch(f"{event.path}/tv").text
    assert part(html, 'class="plain podium"', "</ol>") == "1 Champion E1 2 Second place E2 3 Sharing third place E3 E4"
    assert part(html, 'class="plain roll"', "</ol>") == "5th E5"


def test_a_team_and_its_players_show_the_next_match_and_the_rank(public, fetch):
    team = public.add("teams", name="Aces", player_names=["Ann", "Al"])
    event = public.tournament(["Aces", "B", "C", "D"], {"format": "swiss", "stage_rounds": 2}, tables=1)
    event.win("Aces", "C")
    event.api.post(f"/matches/{event.match('B', 'D').id}/games", {"number": 1, "result": {"final_scores": [500, 490]}})
    event.pair(2)
    for path in (f"/teams/{team.id}", f"/players/{team.player_ids[1]}"):
        assert part(fetch(path).text, 'class="engagement"', "</div>") == "Winter Open 1st Table 1 v B"
    assert f'href="/entries/{event.ids["Aces"]}"' in fetch(event.path).text
