"""The live pages in a browser: links, refreshing, pickers, downloads, TV mode and table cards."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.watching import PHONE, TV
from tests.support.league import League, as_sent

LOCKED = "This page needs a viewer link"


def test_a_private_league_opens_only_while_its_link_is_good(api, league, page):
    league.result({"Ada+Cy": 500, "Ben+Dee": 100})
    page.goto(league.path)
    expect(page.locator("h1")).to_have_text(LOCKED)

    link = league.add("tokens", name="Wall", role="viewer")
    addresses = []
    page.on("request", lambda request: addresses.extend([request.url, request.headers.get("referer", "")]))
    page.goto(f"{league.path}#token={link.token}")
    expect(page).to_have_title("Friday night")
    page.locator("#standings").get_by_role("link", name="Ada").click()
    expect(page.locator("h1")).to_have_text("Ada")
    expect(page).to_have_url(re.compile(f"/players/\\d+#token={link.token}$"))
    assert not [address for address in addresses if link.token in address.partition("#")[0]]
    assert page.context.cookies() == []

    api.delete(f"/tokens/{link.id}")
    expect(page.locator("h1")).to_have_text(LOCKED)
    expect(page.locator("main")).not_to_contain_text("Ada")


def test_an_organizers_token_is_kept_off_the_screen(league, page):
    game, token = league.game(), league.client("organizer").token
    page.goto(f"{league.path}#token={token}")
    page.locator("#playing a").click()
    expect(page.locator("h1")).to_have_text("Round 1")
    assert page.url.endswith(f"/games/{game.id}")
    assert token not in page.content()


def test_a_viewers_token_does_not_follow_into_another_leagues_address(api, league, page):
    page.goto(f"{league.path}#token={league.client('viewer').token}")
    expect(page).to_have_title("Friday night")
    other = League(api, public=True)
    page.goto(other.path)
    other.game()
    expect(page.locator("#playing a")).to_have_attribute("href", re.compile(r"^/games/\d+$"))
    assert page.url.endswith(other.path)


def test_a_dead_token_does_not_shut_a_public_league(api, page):
    league = League(api, public=True)
    page.goto(f"{league.path}#token=spades_never_issued")
    league.game()
    expect(page.locator("#playing")).to_contain_text("Ada")


def test_a_refresh_keeps_opened_rounds_focus_and_scroll(api, new_page):
    game = League(api, public=True).game(rounds=["3/4 3/3 3/3 3/3"] * 8)
    page = new_page(PHONE)
    page.goto(f"/games/{game.id}")
    page.locator("#round-5 summary").focus()
    page.keyboard.press("Enter")
    scrolled = page.evaluate("scrollY")
    with page.expect_response(lambda response: response.status == 304):
        expect(page.locator("#round-5")).to_contain_text("Bag penalty")

    api.post(f"/games/{game.id}/rounds", as_sent("3/4 3/3 3/3 3/3", number=9))
    expect(page.locator("h1")).to_have_text("Round 10", timeout=5000)
    expect(page.locator("#round-5 .reasons")).to_be_visible()
    expect(page.locator("#round-5 summary")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0


def test_a_board_says_when_it_is_out_of_touch_and_then_catches_up(api, page):
    league = League(api, public=True)
    page.goto(league.path)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("No connection")
    league.game()
    page.context.set_offline(False)
    expect(page.locator("#playing")).to_contain_text("Ada")
    expect(page.locator("#connection")).to_be_empty()


def test_the_pickers_change_the_standings_and_the_downloads(league, page):
    aces, kings = league.teams("Aces", "Kings")
    league.add("seasons", name="Spring")
    league.result({aces: 500, kings: 100})
    league.add("divisions", name="East", team_ids=[aces])
    league.add("seasons", name="Summer")
    league.result({aces: 100, kings: 500})
    names = page.locator("#standings tbody a")
    page.goto(f"{league.path}#token={league.client('viewer').token}")
    expect(names).to_have_text(["Kings", "Aces"])
    page.get_by_label("Season").select_option(label="Spring")
    expect(names).to_have_text(["Aces", "Kings"])
    page.get_by_label("Division").select_option(label="East")
    expect(names).to_have_text(["Aces"])
    page.reload()
    expect(names).to_have_text(["Aces"])

    for kind, listed in {"Standings": False, "Results": True}.items():
        with page.expect_download() as download:
            page.locator("#downloads").get_by_role("link", name=kind).click()
        sheet = Path(download.value.path()).read_text(encoding="utf-8")
        assert ("Aces" in sheet, "Kings" in sheet) == (True, listed)


def test_a_tv_fills_its_screen_and_shows_every_table_and_match_in_turn(api, new_page):
    tournament = League(api, public=True).tournament(47, "double_elimination", tables=23)
    page = new_page(TV, reduced_motion="reduce")
    page.clock.install()
    page.goto(f"{tournament.path}/tv")
    assert page.evaluate("document.documentElement.scrollHeight") == TV["height"]
    note_what_is_in_view = """() => [...document.querySelectorAll('.table, .box')].filter((node) => {
        const box = node.getBoundingClientRect(), frame = node.closest('[data-pager]').getBoundingClientRect();
        node.seen ||= box.top >= frame.top - 9 && box.bottom <= frame.bottom + 9;
        return !node.seen;
    }).length"""
    assert page.evaluate(note_what_is_in_view) > 0
    for _ in range(8):
        page.clock.fast_forward(10_000)
        unseen = page.evaluate(note_what_is_in_view)
    assert unseen == 0


def test_house_rules_keep_the_lines_of_the_notes_and_add_card_play_when_ticked(league, page):
    game = league.game(rules={"notes": "<b>No phones</b>\nBar shuts at 11"})
    page.goto(f"/games/{game.id}#token={league.client('viewer').token}")
    page.get_by_role("heading", name="House rules").click()
    assert page.locator(".rules p").last.inner_text() == "Notes. <b>No phones</b>\nBar shuts at 11"
    expect(page.locator(".rules")).not_to_contain_text("Follow suit")
    page.get_by_label("Include card play").check()
    expect(page.get_by_text("Follow suit")).to_be_visible()
    expect(page.get_by_label("Include card play")).to_be_checked()


def test_table_cards_open_their_tables_and_a_reload_asks_before_issuing_more(league, page):
    tournament = league.tournament(8, "single_elimination", tables=4)
    page.goto(f"{tournament.path}/cards#token={league.client('organizer').token}")
    expect(page.locator(".table-card")).to_have_count(4)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 2
    expect(page.locator(".table-card", has_text="Follow suit")).to_have_count(0)
    page.get_by_label("Include card play").check()
    expect(page.locator(".table-card", has_text="Follow suit")).to_have_count(4)
    scorepad = page.get_by_role("link", name="table 2").get_attribute("href")

    page.reload()
    expect(page.get_by_role("button", name="Issue new cards")).to_be_visible()
    assert sum(token.role == "scoring_link" for token in league.all("tokens")) == 4
    page.goto(scorepad)
    expect(page.locator("h1")).to_have_text("Table 2")
    expect(page.locator("main")).to_contain_text("E4 v E5")
