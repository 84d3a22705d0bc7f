"""Using the scorepad as a scorer does."""

import time

from playwright.sync_api import expect

DOUBLE_TAP_S = 0.4


class Pad:
    def __init__(self, page, link=None):
        """Without a link, the page is on the scorepad already."""
        self.page = page
        self._last_tap = 0
        if link:
            page.goto(f"/pad#token={link.token}")

    def press(self, *labels, within="main"):
        for label in labels:
            button = self.page.locator(within).get_by_role("button", name=str(label), exact=True)
            if within == "#keypad" and isinstance(label, int):
                button.click()
            else:
                self._tap(button)

    def _tap(self, button):
        """Slowly enough not to be taken for the second half of a double tap."""
        expect(button).to_be_visible()
        self.page.wait_for_timeout(max(0, self._last_tap + DOUBLE_TAP_S - time.monotonic()) * 1000)
        button.click()
        self._last_tap = time.monotonic()

    def is_at(self, title):
        expect(self.page.locator("#entry-title")).to_have_text(title)

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def scores_are(self, *scores):
        expect(self.page.locator("#scores b")).to_have_text([str(one).replace("-", "\N{MINUS SIGN}") for one in scores])

    def type(self, figures):
        """In seat order, whoever is first to bid."""
        for seat, figure in enumerate(figures):
            self.page.locator(f"#seat-{seat}").click()
            self.press(figure, within="#keypad")

    def bid(self, number, *bids):
        self.is_at(f"Round {number}: bids")
        self.type(bids)
        self._tap(self.page.get_by_role("button", name="Confirm bids"))

    def take(self, number, *tricks):
        self.is_at(f"Round {number}: tricks")
        self.type(tricks)
        self.press("Save round")

    def play(self, number, bids, tricks):
        self.bid(number, *bids)
        self.take(number, *tricks)

    def answer(self, *choices, confirm):
        dialog = self.page.get_by_role("dialog")
        for choice in choices:
            dialog.get_by_label(choice).check()
        self.press(confirm, within="dialog")
        expect(dialog).to_have_count(0)
