"""The ways in which a table could lose a round, or end the wrong game."""

import pytest
from playwright.sync_api import expect

from tests.browser.pad import Pad
from tests.browser.watching import PHONE, check_accessible
from tests.support.league import as_sent

# As version 0.1.0 wrote them. GAME stands for the game's id, and TOKEN for the link's secret.
KEPT_BY_0_1_0 = {
    "spades.outbox.TOKEN": '[{"id":"9f2c","gameId":GAME,"version":1,"round":{"number":1,"bids":[7,5,null,null],'
    '"blind":[false,false,false,false],"tricks":[8,5,null,null],"rulings":[],"penalties":[]}},'
    '{"id":"41d0","gameId":GAME,"version":1,"round":{"number":2,"bids":[6,6,null,null],'
    '"blind":[false,false,false,false],"tricks":[6,7,null,null],"rulings":[],"penalties":[]},'
    '"problem":{"status":409,"code":"round_gap","detail":"The next round is number 1, so send that one first."}}]',
    "spades.draft": '{"token":"TOKEN","draft":{"gameId":GAME,"number":3,"step":"tricks","seat":1,'
    '"bids":[4,5,null,null],"blind":[false,false,false,false],"tricks":[4,"",null,null],"rulings":[],"penalties":[],'
    '"seenBids":null,"ownBids":true,"touched":true}}',
}


@pytest.fixture
def game(league):
    return league.game(*league.teams("Aces", "Kings"), rules={"min_bid": 4})


@pytest.fixture
def pad(api, game, new_page):
    pad = Pad(new_page(PHONE), api.post(f"/games/{game.id}/scoring-links"))
    pad.is_at("Round 1: bids")
    return pad


@pytest.fixture
def at_table(api, league, new_page):
    """A knockout on one table, where Kings play Jacks for a place against Aces."""

    def sit_down(target=60, **stage):
        stage = {"format": "single_elimination", **stage}
        event = league.tournament(["Aces", "Kings", "Jacks"], stage, tables=1, rules={"target_score": target})
        pad = Pad(new_page(PHONE), api.post(f"{event.path}/scoring-links")["items"][0])
        pad.shows("Kings v Jacks")
        return event, pad

    return sit_down


def test_a_wifi_portals_answer_does_not_count_as_sent(pad):
    pad.page.route("**/v1/**", lambda route: route.fulfill(content_type="text/html", body="<h1>Sign in</h1>"))
    pad.play(1, (7, 5), (8, 5))
    pad.shows("1 round kept on this phone")
    pad.page.unroute("**/v1/**")
    pad.scores_are(71, 50)


def test_what_the_last_release_kept_is_sent(api, game, new_page):
    page, link = new_page(PHONE), api.post(f"/games/{game.id}/scoring-links")
    page.goto("/pad")
    for item in KEPT_BY_0_1_0.items():
        filled = [text.replace("GAME", str(game.id)).replace("TOKEN", link.token) for text in item]
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", filled)
    pad = Pad(page, link)
    pad.scores_are(131, 111)
    pad.is_at("Round 3: tricks")
    pad.press(9, "Save round")
    pad.scores_are(171, 115)


def test_a_reprinted_card_sends_the_old_cards_rounds(api, league, at_table):
    event, pad = at_table(target=500)
    pad.press("Start the game")
    pad.is_at("Round 1: bids")
    pad.page.route("**/rounds", lambda route: route.abort())
    pad.play(1, (7, 5), (8, 5))
    pad.shows("1 round kept on this phone")
    api.delete(f"/tokens/{league.all('tokens')[-1].id}")
    other_tab = pad.page.context.new_page()
    pad.page.close()
    Pad(other_tab, api.post(f"{event.path}/scoring-links")["items"][0]).scores_are(71, 50)


def test_a_double_tap_shows_the_result_and_a_start_can_be_taken_back(at_table):
    event, pad = at_table(time_limit_minutes=30)
    pad.press("Start the game")
    pad.bid(1, 7, 5)
    pad.is_at("Round 1: tricks")
    pad.type((8, 5))
    pad.page.get_by_role("button", name="Save round").dblclick(delay=120)
    pad.shows("Aces v Kings")
    assert event.match("Aces", "Kings").game_ids == []

    pad.press("Start the game", "Take back the start")
    pad.answer(confirm="Take it back")
    expect(pad.page.locator(".bar time")).to_have_count(0)
    pad.press("Check or correct it", "Correct round 1", "Confirm bids (12)")
    pad.type((5, 8))
    pad.press("Save correction")
    pad.shows("Round 2: bids")
    pad.scores_are(-70, 53)


def test_undoing_twice_offline_loses_neither_round(pad):
    pad.page.context.set_offline(True)
    pad.play(1, (7, 5), (8, 5))
    pad.play(2, (6, 6), (6, 7))
    pad.press("Undo last round", "Undo last round")
    expect(pad.page.locator(".unsaved")).to_contain_text("6 / 7")
    pad.play(1, (7, 5), (7, 6))
    pad.press("Confirm bids (12)", "Save round", "Correct round 1", 4, "Confirm bids (9)", "Save correction")
    pad.page.context.set_offline(False)
    pad.scores_are(43 + 60, 51 + 61)


def test_a_fix_counts_when_the_mistakes_answer_was_lost(api, game, pad):
    def deliver_and_drop(route):
        api.post(f"/games/{game.id}/rounds", route.request.post_data_json)
        route.abort()

    pad.page.route("**/v1/**", lambda route: route.abort())
    pad.page.route("**/rounds", deliver_and_drop, times=1)
    pad.play(1, (7, 5), (6, 7))
    pad.shows("1 round kept on this phone")
    pad.press("Undo last round")
    pad.play(1, (7, 5), (8, 5))
    assert api.get(f"/games/{game.id}").sides[0].score == -70
    pad.page.unroute("**/v1/**")
    pad.scores_are(71, 50)
    expect(pad.page.locator("body")).not_to_contain_text("phone")


def test_a_discarded_round_is_asked_for_again_and_those_behind_it_follow(pad):
    pad.page.context.set_offline(True)
    for number, bids in enumerate([(3, 5), (7, 5), (7, 5)], 1):
        pad.play(number, bids, (7, 6))
    pad.page.context.set_offline(False)
    pad.press("Discard it")
    pad.answer(confirm="Discard")
    pad.play(1, (7, 5), (7, 6))
    pad.scores_are(210, 153)


def test_figures_being_typed_stay_beside_another_phones_unless_they_agree(api, game, pad):
    pad.bid(1, 7, 5)
    pad.is_at("Round 1: tricks")
    pad.press(8)
    api.post(f"/games/{game.id}/rounds", as_sent("7/6 5/7", number=1))
    expect(pad.page.get_by_role("group", name="On the sheet").locator("b")).to_have_text(["7 / 6", "5 / 7"])
    expect(pad.page.get_by_role("group", name="On this phone").locator("b")).to_have_text(["7 / 8", "5 / …"])
    check_accessible(pad.page)
    pad.press(5, "Save round", "Use this phone's")
    pad.answer(confirm="Replace")
    pad.scores_are(71, 50)

    pad.page.context.set_offline(True)
    pad.play(2, (6, 7), (6, 7))
    api.post(f"/games/{game.id}/rounds", as_sent("3/3 4/4 3/3 3/3", number=2))
    pad.page.context.set_offline(False)
    pad.scores_are(131, 120)
    expect(pad.page.locator("#refused, .unsent")).to_have_count(0)


def test_a_forfeit_dialog_left_open_does_not_reach_the_next_match(api, at_table):
    event, pad = at_table()
    pad.press("Start the game")
    pad.is_at("Round 1: bids")
    pad.press("Forfeit")
    pad.page.get_by_role("dialog").get_by_label("Kings").check()
    api.post(f"/games/{event.match('Kings', 'Jacks').game_ids[0]}/rounds", as_sent("7/8 5/5", number=1))
    final = event.begin(event.match("Aces", "Kings"))
    expect(pad.page.locator("#scores")).to_contain_text("Aces")
    pad.press("End the game", within="dialog")
    expect(pad.page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    assert api.get(f"/games/{final.id}").result is None and event.match("Kings", "Jacks").winner == 0


def test_a_handed_over_renege_is_one_item(api, league, new_page):
    renege = {"name": "Renege", "kind": "tricks", "amount": -3, "handed_over": True}
    game = league.game(*league.teams("Aces", "Kings"), rules={"penalties": [renege]})
    api.post(f"/games/{game.id}/rounds", as_sent("7/8 5/5", number=1, penalties=[{"name": "Renege", "side": 0}]))
    pad = Pad(new_page(PHONE), api.post(f"/games/{game.id}/scoring-links"))
    expect(pad.page.locator(".reason")).to_have_text(["Set \N{MINUS SIGN}70", "Bid made +50", "Bags +3"])
    pad.press("Correct round 1", "Confirm bids (12)")
    expect(pad.page.locator("#charges .name")).to_have_text(["Renege (Aces)"])
    pad.press("Remove Renege (Aces)", "Save correction")
    pad.scores_are(71, 50)
    expect(pad.page.locator(".reason")).to_have_text(["Bid made +70", "Bags +1", "Bid made +50"])


def test_a_round_after_time_goes_to_the_organizer_who_counts_it(api, league, at_table, page):
    event, pad = at_table(target=500)
    pad.press("Start the game")
    pad.is_at("Round 1: bids")
    pad.page.context.set_offline(True)
    pad.play(1, (7, 5), (8, 5))
    pad.play(2, (7, 6), (4, 9))
    api.post(f"{event.stage}/time-call", {})
    pad.page.context.set_offline(False)
    pad.shows("Round 2 came after time was called")
    check_accessible(pad.page)

    page.goto(f"/desk#token={league.client('organizer').token}")
    expect(page.locator("h1")).to_contain_text("Friday night")
    page.goto(f"/desk#/tournaments/{event.id}/tables")
    expect(page.locator("#held-rounds")).to_contain_text("Kings 7 / 4 · Jacks 6 / 9")
    check_accessible(page)
    for label in ("Count: round 2 of Kings v Jacks", "Count it", "Re-seat"):
        page.get_by_role("button", name=label, exact=True).click()
    pad.shows("Jacks won on time")
    expect(pad.page.locator(".held")).to_have_count(0)


def test_the_finals_last_round_can_be_corrected(at_table):
    event, pad = at_table()
    event.win("Kings", "Jacks")
    pad.shows("Aces v Kings")
    pad.press("Start the game")
    pad.play(1, (6, 6), (7, 6))
    pad.shows("The tournament has finished")
    pad.press("Check or correct it", "Correct round 1", "Confirm bids (12)")
    pad.type((6, 7))
    pad.press("Save correction")
    pad.shows("Kings won")
    assert event.places()["Kings"] == 1


def test_a_series_names_its_winner_and_who_goes_on(at_table):
    event, pad = at_table(best_of=3)
    for order in (("Jacks", "Kings"), ("Kings", "Jacks"), ("Jacks", "Kings")):
        event.win(*order)
    pad.shows("Jacks won the match 2\N{EN DASH}1")
    pad.shows("Going on: Jacks")
    expect(pad.page.locator("#tournament")).to_have_count(0)


def test_any_player_may_deal_first_and_a_public_tournament_is_linked(api, league, new_page):
    api.patch(league.path, {"public": True})
    league.add("teams", name="Aces", player_names=["Ada", "Cy"])
    league.add("teams", name="Kings", player_names=["Ben", "Dee"])
    event = league.tournament(["Aces", "Kings"], "single_elimination", tables=1)
    pad = Pad(new_page(PHONE), api.post(f"{event.path}/scoring-links")["items"][0])
    pad.page.get_by_role("radio", name="Cy").check()
    pad.press("Start the game")
    expect(pad.page.locator("#seat-2")).to_contain_text("CyDeals")
    expect(pad.page.get_by_role("link", name="See the tournament")).to_have_attribute("href", event.path)


def test_where_the_browser_allows_it_opens_with_no_signal(api, game, browser, server):
    with browser.new_context(base_url=server.url, viewport=PHONE) as context:
        link = api.post(f"/games/{game.id}/scoring-links")
        pad = Pad(context.new_page(), link)
        pad.is_at("Round 1: bids")
        pad.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        manifest = context.new_cdp_session(pad.page).send("Page.getAppManifest")
        assert manifest["errors"] == [] and "icon-512.png" in manifest["data"]
        kept = pad.page.evaluate(
            "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
            ".then((requests) => requests.map((request) => request.url))"
        )
        assert kept and not any("/v1/" in url or link.token in url for url in kept)

        context.route("**/*", lambda route: route.abort())
        context.set_offline(True)
        pad.page.goto("/pad")
        expect(pad.page.locator("script[src^='/pad/copy/']")).to_have_count(2)
        pad.play(1, (7, 5), (8, 5))
        context.unroute("**/*")
        context.set_offline(False)
        pad.scores_are(71, 50)
        pad.page.reload()
        expect(pad.page.locator("script[src^='/static/']")).to_have_count(2)


NO_STORAGE = {
    "full": "Storage.prototype.setItem = () => { throw new Error('No room'); }",
    "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } })",
}


@pytest.mark.parametrize("storage", NO_STORAGE)
def test_a_phone_that_cannot_store_a_round_says_so_and_asks_before_a_reload(api, game, new_page, storage):
    page = new_page(PHONE)
    page.add_init_script(NO_STORAGE[storage])
    pad = Pad(page, api.post(f"/games/{game.id}/scoring-links"))
    pad.is_at("Round 1: bids")
    page.context.set_offline(True)
    pad.play(1, (7, 5), (8, 5))
    pad.shows("keep this page open")
    page.on("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    page.context.set_offline(False)
    pad.scores_are(71, 50)


def test_no_signal_is_not_said_once_the_next_game_has_loaded(api, at_table):
    event, pad = at_table()
    pad.press("Start the game")
    pad.is_at("Round 1: bids")
    path = f"/games/{event.match('Kings', 'Jacks').game_ids[0]}"
    pad.page.route(f"**{path}", lambda route: route.abort())
    pad.shows("No signal")
    api.post(f"{path}/rounds", as_sent("7/8 5/5", number=1))
    event.begin(event.match("Aces", "Kings"))
    expect(pad.page.locator("#scores")).to_contain_text("Aces")
    expect(pad.page.locator(".signal")).to_be_empty()


def test_bids_cleared_while_they_are_being_checked_are_asked_for_again(pad):
    waiting = []
    pad.page.route("**/bids", lambda route: waiting.append(route))
    pad.bid(1, 7, 5)
    pad.press("Enter by player")
    waiting[0].abort()
    expect(pad.page.locator("#keypad button").first).to_be_enabled()
    pad.is_at("Round 1: bids")


def test_a_game_that_has_left_the_table_takes_no_more_rounds(at_table):
    _, pad = at_table()
    pad.press("Start the game")
    pad.bid(1, 7, 5)
    pad.is_at("Round 1: tricks")
    pad.press(8)
    refusal = {"status": 403, "code": "outside_link"}
    pad.page.route(
        "**/v1/games/*", lambda route: route.fulfill(status=403, json=refusal, headers={"X-Request-Id": "1"})
    )
    pad.shows("This game is no longer at this table")
    expect(pad.page.get_by_role("group", name="Round 1 may not have been recorded")).to_contain_text("7 / 8")
    expect(pad.page.locator("#keypad")).to_have_count(0)
    pad.page.unroute("**/v1/games/*")
    pad.is_at("Round 1: tricks")


def test_an_undo_whose_answer_was_lost_can_be_confirmed_again(api, game, pad):
    def deliver_and_drop(route):
        api.delete(f"/games/{game.id}/rounds/2", headers={"If-Match": route.request.headers["if-match"]})
        route.abort()

    for number in (1, 2):
        api.post(f"/games/{game.id}/rounds", as_sent("7/8 5/5", number=number))
    pad.scores_are(142, 100)
    pad.page.route("**/rounds/2", deliver_and_drop, times=1)
    pad.press("Undo last round", "Undo", within="body")
    pad.shows("The server can't be reached")
    pad.answer(confirm="Undo")
    pad.scores_are(71, 50)
