"""Every screen and dialog of the desk, empty, full and refusing. Each stop yields its name."""

from playwright.sync_api import expect

from tests.browser.desk.driving import Desk
from tests.support.league import League

LEAGUE_TABS = ["Tournaments", "Results", "Standings", "Teams", "Players", "Seasons", "Rules", "Access", "History"]
LEAGUE_TABS += ["Settings"]
LONG_NAME = "The Extraordinarily Long-Winded Overbidders of North-East Chattanooga <b>and</b> Friends"
TEAMS = ["Aces High", "Bag Ladies", "Cut Throats", LONG_NAME, "Deuces Wild", "Nil Desperandum", "Book Club"]
TEAMS += ["Jokers", "Sandbaggers", "Trump Cards", "The Bostons", "Blind Faith", "Renegades", "Queens"]


def dialog(desk, name, showing=None):
    expect(desk.dialog).to_contain_text(showing or "")
    yield name
    while count := desk.page.get_by_role("dialog").count():
        desk.page.keyboard.press("Escape")
        expect(desk.page.locator("dialog")).to_have_count(count - 1)


def getting_in(page, api):
    page.goto("/desk")
    expect(page.get_by_label("Sign-in link")).to_be_focused()
    yield "sign in"
    page.keyboard.insert_text("not-a-token")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    yield "sign in refused"
    desk = Desk(page)
    yield "leagues"
    page.goto("/desk#/leagues/999999")
    expect(desk.main).to_contain_text("can't be opened")
    yield "not found"
    league = League(api)
    page.route("**/v1/**", lambda route: route.abort())
    page.goto(f"/desk#{league.path}")
    expect(desk.main).to_contain_text("No answer from the server")
    yield "no answer"


def an_empty_league(page, api):
    desk = Desk(page).open(League(api).path)
    for tab in LEAGUE_TABS:
        desk.tab(tab)
        yield f"empty {tab}"
    desk.tab("Rules")
    desk.paste("Target score", "")
    expect(desk.main).to_contain_text("a game could never end")
    yield "rules refused"


def a_league_in_mid_season(page, api):
    league = League(api, name="Friday Night Spades", rules={"preset": "team_bid"})
    league.add("seasons", name="Spring")
    teams = [league.add("teams", name=name, player_names=[f"Ada {n}", f"Ben {n}"]).id for n, name in enumerate(TEAMS)]
    league.add("divisions", name="North", team_ids=teams[:4])
    for one, other in zip(teams[:7], teams[3:], strict=False):
        league.result({one: 512, other: 340 + other % 7})
    league.add("adjustments", team_id=teams[1], points=-1, reason="Late twice")
    league.tournament(TEAMS[:4], "swiss", "single_elimination", start=False)
    game = league.game("Ada+Cy", "Ben+Dee", rounds=["2/3 3/3 2/2 3/5", "4/4 3/3 2/2 4/4"])
    desk = Desk(page, league.add("tokens", name="Olive", role="organizer").token)
    for tab in LEAGUE_TABS:
        desk.tab(tab)
        yield tab
    desk.click("Change: Order of the standings")
    yield from dialog(desk, "tie-breaks", "Head-to-head")
    desk.tab("Access")
    desk.click("Invite someone")
    desk.answer("Make link", {"Who is it for?": "Pat"})
    yield from dialog(desk, "invitation", "Copy")
    desk.tab("Teams")
    desk.click(f"More: {LONG_NAME}")
    yield from dialog(desk, "team menu", "Retire")
    desk.click("Add teams")
    desk.fill_in({"Or paste here": "Team,Player 1,Player 2,Phone\nAces High,Ada 0,Ben 0,1\nNewcomers,Eve,Fay,2"})
    yield from dialog(desk, "import preview", "1 team to add")
    desk.tab("Results")
    desk.click("Spreadsheets")
    desk.click("Import final results", desk.dialog)
    desk.fill_in({"Or paste here": "Home,Away,Home score,Away score\nAces Hihg,Jokers,500,1\nQueens,Jokers,lots,200"})
    yield from dialog(desk, "import errors", "to put right")
    desk.click("Enter a result")
    desk.fill_in({"Who plays": ["Two pairs of players"]})
    yield from dialog(desk, "new result", "Pair 2")
    desk.tab("Seasons")
    desk.click("New division")
    yield from dialog(desk, "division", "Now in North")
    desk.open(f"/games/{game.id}")
    yield "game"
    desk.click("Correct: round 1")
    desk.fill_in({"Tricks": 9})
    desk.click("Save", desk.dialog)
    yield from dialog(desk, "round refused", "add up to")


def setting_up(page, api):
    league = League(api, name="Friday Night Spades")
    desk = Desk(page).open(f"{league.path}/new-tournament")
    yield "new tournament"
    desk.paste("Tournament name", "Winter Open")
    desk.choose("Round robin")
    desk.click("Add a playoff, or another stage")
    desk.main.get_by_text("Match length, clock").last.click()
    desk.choose("Solo")
    desk.click("Create tournament")
    expect(page.get_by_role("alert")).to_be_visible()
    yield "new tournament refused"
    desk.click("Change the rules")
    desk.choose("Team bid", desk.dialog)
    desk.dialog.get_by_text("Bidding", exact=True).first.click()
    yield from dialog(desk, "tournament rules", "a player has 350")
    night = league.tournament([], "swiss", start=False, check_in=True)
    desk.open(night.path)
    for tab in ("Entries", "Tables", "Matches", "Standings", "Setup"):
        desk.tab(tab)
        yield f"before the start {tab}"
    night.enter(*TEAMS[:6])
    for name in TEAMS[:4]:
        night.change(name, checked_in=True)
    desk.tab("Entries")
    expect(desk.main).to_contain_text("4 of 6")
    yield "check-in"
    desk.click("Start tournament")
    yield from dialog(desk, "start", "will be withdrawn")


def a_night_under_way(page, api):
    league = League(api, name="Friday Night Spades")
    night = league.tournament(TEAMS, {"format": "single_elimination", "time_limit_minutes": 45}, tables=4)
    night.win("Book Club", "Trump Cards")
    night.begin(night.match("Bag Ladies", "Book Club"))
    for match in [match for match in night.matches(status="ready") if match.table][:2]:
        game = night.begin(match)
        api.post(f"/games/{game.id}/rounds", {"number": 1, "bids": [6, 5], "tricks": [9, 4]})
    desk = Desk(page).open(night.path)
    for tab in ("Tables", "Matches", "Slips", "Standings"):
        desk.tab(tab)
        yield f"under way {tab}"
    desk.tab("Tables")
    desk.main.locator(".called").get_by_role("button", name="More").first.click()
    yield from dialog(desk, "match menu", "Swap")
    desk.tab("Matches")
    desk.click("Correct: Book Club v Trump Cards")
    desk.fill_in({"Trump Cards": 600})
    yield "correction"
    desk.click("Save result", desk.dialog)
    yield from dialog(desk, "would void", "Void 1 match?")

    groups = league.tournament(TEAMS[:6], {"format": "round_robin", "groups": 2, "advance": 1}, "single_elimination")
    groups.play_by_seed(group=2)
    one, two, three = (row.name for row in api.all(f"{groups.stage}/standings", group=1))
    for winner, loser in ((one, two), (two, three), (three, one)):
        groups.win(winner, loser)
    desk.open(f"{groups.path}/standings")
    yield "groups"
    desk.click("Start Single elimination")
    desk.click("Start", desk.dialog)
    yield from dialog(desk, "tie at the cut", "No rule separates")
    api.put(f"{groups.stage}/tie-order", {"entry_ids": [groups.ids[one]]})
    groups.start(1)
    groups.play_by_seed()
    expect(desk.main).to_contain_text("Champion")
    yield "champion"


TOURS = [getting_in, an_empty_league, a_league_in_mid_season, setting_up, a_night_under_way]
