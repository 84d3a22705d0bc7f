"""The modules that every page is built from."""

from pathlib import Path

import pytest


@pytest.fixture
def run(page):
    page.goto("/")
    imports = "const { el, update } = await import('/static/common/dom.js');"
    imports += "const main = document.querySelector('main');"
    return lambda script: page.evaluate(f"async () => {{ {imports} {script} }}")


def test_the_pages_are_tested_as_on_plain_http(run):
    assert run("return isSecureContext") is False


def test_a_string_is_never_markup(run):
    assert run("update(main, el('p', {}, '<b>Ada</b>', 0, null, false)); return main.innerHTML") == (
        "<p>&lt;b&gt;Ada&lt;/b&gt;0</p>"
    )


def test_an_update_keeps_focus_and_takes_the_new_handler(run):
    assert run("""
        const pressed = [], button = (key, n) => el('button', { id: key, onclick: () => pressed.push(n) }, key);
        update(main, el('p', {}, 'old'), button('a', 1), button('b', 1));
        main.querySelector('#b').focus();
        update(main, el('h1', {}, 'new'), button('c', 2), button('b', 2), 'end');
        document.activeElement.click();
        return [main.textContent, document.activeElement.id, pressed];
    """) == ["newcbend", "b", [2]]


@pytest.mark.parametrize("check", ["firstDifference", "firstLostCaret"])
def test_a_patched_tree_is_as_a_fresh_one_and_keeps_the_caret(page, run, check):
    page.route("**/patching.js", lambda route: route.fulfill(path=Path(__file__).parents[1] / "js/patching.js"))
    found = run(f"""
        const [dom, {{ {check} }}] = await Promise.all([import('/static/common/dom.js'), import('/patching.js')]);
        for (let seed = 1; seed <= 200; seed++) {{
            const found = {check}(dom, main, seed);
            if (found) return found;
        }}
        return null;
    """)
    assert found is None, (found["seed"], found["step"], found.get("got"), found.get("wanted"))


def test_details_stay_as_the_reader_left_them_until_the_view_changes_its_mind(run):
    assert run("""
        const draw = (open) => (update(main, el('details', { open })), main.firstChild.open), seen = [draw(false)];
        main.firstChild.open = true;
        seen.push(draw(false), draw(true));
        main.firstChild.open = false;
        return [...seen, draw(true), draw(false), draw(true), draw(false)];
    """) == [False, True, True, False, False, True, False]
