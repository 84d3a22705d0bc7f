"""The modules that every page is built from."""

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
