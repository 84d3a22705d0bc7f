"""The scorepad and the desk in the engine that every iPhone uses."""

import time

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

DOUBLE_TAP_SECONDS = 0.45


def until(webkit, condition):
    return WebDriverWait(webkit, 20, 0.1, ignored_exceptions=[WebDriverException]).until(lambda _: condition())


def texts(webkit, selector):
    return webkit.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(n => n.textContent)", selector
    )


def tap(webkit, selector, label=""):
    def tapped():
        for node in webkit.find_elements(By.CSS_SELECTOR, selector):
            if node.is_enabled() and (not label or node.text.split(" (")[0] == label):
                node.click()
                return True
        return False

    until(webkit, tapped)


def play(webkit, number, bids, tricks):
    for step, figures, confirm in (("bids", bids, "Confirm bids"), ("tricks", tricks, "Save round")):
        until(webkit, lambda step=step: texts(webkit, "#entry-title") == [f"Round {number}: {step}"])
        for seat, figure in enumerate(figures):
            tap(webkit, f"#seat-{seat}")
            tap(webkit, "#keypad button", str(figure))
        tap(webkit, "main button", confirm)
        time.sleep(DOUBLE_TAP_SECONDS)


def test_a_game_is_scored_through_a_cut_connection(webkit, server, api, league):
    game = league.game("Ada+Cy", "Ben+Dee", rules={"target_score": 200})
    webkit.get(f"{server.url}/pad#token={api.post(f'/games/{game.id}/scoring-links').token}")
    play(webkit, 1, [4, 3, 4, 2], [4, 3, 4, 2])
    until(webkit, lambda: texts(webkit, "#scores b") == ["80", "50"])

    server.kill()
    play(webkit, 2, [3, 3, 4, 2], [4, 3, 4, 2])
    server.launch()
    server.wait()
    until(webkit, lambda: texts(webkit, "#scores b") == ["151", "100"])

    play(webkit, 3, [3, 3, 3, 4], [3, 3, 3, 4])
    until(webkit, lambda: api.get(f"/games/{game.id}").winner == 0)
    stored = api.get(f"/games/{game.id}")
    assert (len(stored.rounds), [side.score for side in stored.sides]) == (3, [211, 170])


def test_the_desk_opens_every_tab(webkit, server, league):
    tournament = league.tournament(["Aces", "Kings", "Jacks"], "round_robin", tables=1)
    tournament.win("Aces", "Kings")
    webkit.get(f"{server.url}/desk#token={league.client('organizer').token}")
    until(webkit, lambda: texts(webkit, "main h1"))
    webkit.execute_script("""
        window.faults = [];
        addEventListener("error", (event) => faults.push(event.message));
        addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    """)
    for path, name in ((league.path, "Friday night"), (tournament.path, "Winter Open")):
        webkit.execute_script("location.hash = arguments[0]", path)
        until(webkit, lambda name=name: texts(webkit, "main h1") == [name])
        tabs = texts(webkit, ".sections a")
        assert "Standings" in tabs
        for tab in tabs:
            tap(webkit, ".sections a", tab)
            until(webkit, lambda tab=tab: texts(webkit, ".sections [aria-current]") == [tab])
            if tab == "Standings":
                assert "Aces" in texts(webkit, ".standings tbody th")[0]
    assert webkit.execute_script("return faults") == []
