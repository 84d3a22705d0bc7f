"""Using the desk as an organizer does, by what its controls say."""

import re

from playwright.sync_api import expect

from harness.server import ADMIN_TOKEN


class Desk:
    """`steps` lists each click and paste, in order. A box that lacks the focus costs a click as well."""

    def __init__(self, page, token=ADMIN_TOKEN):
        self.page = page
        self.steps = []
        page.goto(f"/desk#token={token}")
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        expect(self.main.get_by_role("heading", level=1)).to_be_visible()

    @property
    def main(self):
        return self.page.get_by_role("main")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    def open(self, path):
        self.page.goto(f"/desk#{path}")
        kind, number = path.split("?")[0].split("/")[1:3]
        expect(self.main.locator(f"[data-key='{kind}/{number}']")).to_be_visible()
        return self

    def click(self, name, within=None):
        within = within or self.main
        self.steps.append(f"click {name}")
        within.get_by_role("button", name=name, exact=True).or_(
            within.get_by_role("link", name=name, exact=True)
        ).first.click()

    def paste(self, label, text, within=None):
        box = control(within or self.main, label)
        if not box.evaluate("node => node === document.activeElement"):
            self.steps.append(f"click {label}")
        self.steps.append(f"paste {label}")
        box.fill(str(text))

    def choose(self, label, within=None):
        self.steps.append(f"choose {label}")
        control(within or self.main, label).check()

    def tab(self, name):
        self.click(name, self.main.get_by_role("navigation"))
        expect(self.main.locator("nav [aria-current]")).to_have_text(name)

    def menu(self, about, choice):
        self.click(f"More: {about}")
        self.click(choice, self.dialog)

    def fill_in(self, values):
        """By label. True or false ticks a box, and a list of one picks that option."""
        for label, value in values.items():
            if isinstance(value, bool):
                control(self.dialog, label).set_checked(value)
            elif isinstance(value, list):
                control(self.dialog, label).select_option(label=value[0])
            else:
                self.paste(label, value, self.dialog)

    def answer(self, confirm, values=None):
        """Fill in the dialog and confirm it. It must close."""
        expect(self.dialog.get_by_role("button", name=confirm, exact=True)).to_be_visible()
        title = self.dialog.get_attribute("aria-label")
        self.fill_in(values or {})
        self.click(confirm, self.dialog)
        expect(self.page.get_by_role("dialog", name=title, exact=True)).to_have_count(0)

    def result(self, scores, button="Enter result"):
        """`scores` are by name, in the match's order."""
        self.click(f"{button}: {' v '.join(scores)}")
        self.answer("Save result", scores)

    def row(self, text):
        return self.main.get_by_role("listitem").filter(has_text=text).first

    def table(self, number):
        return self.main.locator(f"[data-key='table {number}']")


def control(within, label):
    """A label's hint follows its words, so only the start is matched."""
    return within.get_by_label(re.compile(f"^{re.escape(label)}")).first


def lose_one_answer(page, pattern):
    """The server does the work of the next POST, and the browser never hears."""

    def lose(route):
        if route.request.method != "POST":
            return route.continue_()
        # The test's own process has no mapping for the browser's host name.
        route.fetch(url=route.request.url.replace("spades.test", "127.0.0.1"))
        route.abort()
        return page.unroute(pattern, lose)

    page.route(pattern, lose)
