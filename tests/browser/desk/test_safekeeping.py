"""Revoking what a token issued, deleting and restoring a league, and backups."""

import re

from playwright.sync_api import expect

from harness.server import Server
from tests.browser.desk.driving import Desk, control
from tests.support.client import Client
from tests.support.league import League


def test_the_links_that_an_organizer_issued_are_ticked_to_be_revoked_too(desk, league, api):
    def invite(issuer, name):
        return api.holding(issuer.post(f"{league.path}/tokens", {"name": name, "role": "organizer"}).token)

    invite(invite(invite(api, "Pat"), "Quin"), "Rae")
    sam = invite(api, "Sam")
    invite(sam, "Tess"), invite(sam, "Uma")
    desk.tab("Access")
    desk.click("Revoke: Pat")
    expect(control(desk.dialog, "Rae")).to_be_checked()
    expect(desk.dialog.get_by_role("checkbox")).to_have_count(2)
    desk.answer("Revoke")
    desk.click("Revoke: Sam")
    desk.answer("Revoke", {"Tess": False})
    assert [token.name for token in league.all("tokens")] == ["Olive", "Tess"]


def test_the_last_organizer_is_told_to_invite_another(desk):
    desk.tab("Access")
    desk.click("Revoke: Olive")
    desk.click("Revoke", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("Invite another one first")


def test_the_admin_restores_what_an_organizer_deleted_or_erases_it(new_page, api):
    league, spare = League(api, name="Mistake"), League(api, name="Unwanted")
    api.delete(spare.path, confirm_name="Unwanted")
    organizer = league.client("organizer")
    desk = Desk(new_page(), organizer.token)
    desk.tab("Settings")
    desk.click("Delete league")
    expect(desk.dialog).to_contain_text("restore it for 30 days")
    desk.fill_in({"Type its name": "Mistake", "Erase it now": True})
    desk.click("Delete", desk.dialog)
    expect(desk.dialog.get_by_role("alert")).to_contain_text("Only the admin")
    desk.answer("Delete", {"Erase it now": False})
    organizer.get("/me", expect=401)

    admin = Desk(new_page())
    admin.click("Erase now: Unwanted")
    admin.answer("Erase", {"Type its name": "Unwanted"})
    expect(admin.main).not_to_contain_text("Unwanted")
    admin.click("Restore: Mistake")
    expect(admin.main.get_by_role("heading", level=1)).to_have_text("Mistake")
    assert organizer.get(league.path).name == "Mistake"


def test_the_admin_downloads_a_backup_and_is_told_how_long_a_name_stays_in_them(new_page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/spades.db") as server:
        league = League(Client.of_server(server))
        league.add("players", name="Ada Lovelace")
        desk = Desk(new_page(on=server))
        with desk.page.expect_download() as download:
            desk.click("Download a backup")
        content = download.value.path().read_bytes()
        assert content.startswith(b"SQLite format 3") and b"Ada Lovelace" in content

        desk.open(league.path).tab("Players")
        desk.menu("Ada Lovelace", "Erase their name")
        desk.answer("Erase")
        expect(desk.dialog).to_contain_text(re.compile(r"automatic backups for up to \d+ days"))
