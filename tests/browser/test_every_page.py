"""Every page, with awkward names. Set SCREENSHOTS to a folder to keep a picture of each."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.watching import PHONE, TV, check_accessible
from tests.support.league import League

TOURNAMENTS = ("knockout", "groups", "solo", "finished", "entering")
READY_WHEN = {
    **dict.fromkeys(("home", "league", "team", "player", "partners-game", "solo-game", "private"), "h1"),
    **dict.fromkeys((*TOURNAMENTS, *(f"{name}-tv" for name in TOURNAMENTS)), "h1"),
    **dict.fromkeys(("pad", "solo-pad", "table-pad"), "#scores"),
    "entry": "#scorepad",
    "cards": ".table-card",
    "slips": ".slip",
}


@pytest.fixture(scope="module")
def addresses(api):
    built = scenes.build(api)
    assert built.keys() == READY_WHEN.keys()
    return built


@pytest.mark.parametrize("scene", READY_WHEN)
def test_it_passes_axe_fits_its_screen_and_shows_names_as_text(addresses, new_page, scene):
    page = new_page()
    page.goto(addresses[scene])
    expect(page.locator(READY_WHEN[scene]).first).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    expect(page.locator("img[src=x]")).to_have_count(0)
    for device, viewport, checked in (("phone", PHONE, "light"), ("tv", TV, "dark")):
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=checked)
        check_accessible(page)
        for scheme in ("light", "dark") if (folder := os.environ.get("SCREENSHOTS")) else ():
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=f"{folder}/{scene}-{device}-{scheme}.png", full_page=True)


CUT_SHORT = """(names) => [...document.querySelectorAll("#live *")].filter((node) => {
    const isName = !node.children.length && names.includes(node.textContent.trim());
    return isName && (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 4);
}).map((node) => node.outerHTML)"""


@pytest.mark.parametrize("stage", ["single_elimination", "swiss"])
def test_both_partners_full_names_fit_on_a_tv_and_a_phone(api, page, stage):
    league = League(api, public=True, rules=scenes.RULES)
    tournament = scenes.under_way(league.tournament(scenes.PARTNERS, stage, tables=1), Random(1), finished=1)
    for name, path in (("league", league.path), ("board", tournament.path), ("wall", f"{tournament.path}/tv")):
        page.goto(path)
        for device, viewport in (("phone", PHONE), ("tv", TV)):
            page.set_viewport_size(viewport)
            expect(page.get_by_text(scenes.PARTNERS[0]).first).to_be_visible()
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=f"{folder}/partners-{stage}-{name}-{device}.png", full_page=True)
            assert page.evaluate(CUT_SHORT, scenes.PARTNERS) == [], (name, device)
