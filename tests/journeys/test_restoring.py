"""What a restore brings back, and what it must not."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from harness.server import Server
from spades_api.leagues.deletion import erase_overdue_leagues
from spades_api.settings import Settings, SetupError
from spades_api.upkeep import restoring
from spades_api.wiring import open_database
from tests.http.imports.sheets import correct, send
from tests.released import frozen
from tests.support.client import Client
from tests.support.commands import spades
from tests.support.league import League, as_sent


def test_revocations_erasures_and_the_admin_token_carry_over(database_url, tmp_path):
    early, late = tmp_path / "early.db", tmp_path / "late.db"
    with Server(database_url, admin_token="") as server:
        api = leaked = Client.of_server(server, spades(database_url, "token").strip())
        league, deleted, erased = League(api), League(api), League(api)
        league.result({"Zelda F+Cy": 500, "Ben+Dee": 0})
        api.patch(f"/players/{league.player_id('Zelda F')}", {"name": "Zelda"})
        typo, revoked = league.add("players", name="Zelda T").id, league.add("tokens", name="Old", role="organizer")
        spades(database_url, "backup", early)
        newer, short_lived = League(api), League(api)
        late.write_bytes(api.get("/backup").response.content)

        successor, zelda = league.client("organizer"), league.player_id("Zelda")
        api.delete(f"/tokens/{revoked.id}")
        api.post(f"/players/{zelda}/merge", {"duplicate_id": typo})
        days = api.post(f"/players/{zelda}/erase").days_in_backups
        assert days == (30 if database_url.startswith("sqlite") else 0)
        api.delete(deleted.path, confirm_name="Friday night")
        for gone in (erased, short_lived):
            api.delete(gone.path, confirm_name="Friday night", permanent=True)
        api = api.holding(spades(database_url, "token").strip())

        # The later backup brings back the league that only the first restore took away.
        for file, standing in ((early, [league.id]), (late, [league.id, newer.id])):
            assert "have carried over" in spades(database_url, "restore", file, "--overwrite")
            leaked.get("/me", expect=401)
            api.holding(revoked.token).get("/me", expect=401)
            assert [one.id for one in api.all("/leagues")] == standing
            assert [one.id for one in api.all("/leagues", deleted=True)] == [deleted.id]
            assert "Zelda" not in str(successor.all(f"{league.path}/players"))
            assert successor.all(f"{league.path}/former-names") == []
        assert League(api).id > short_lived.id


def test_imports_are_in_a_backup_and_go_with_their_league(database_url, tmp_path):
    sheet = "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n2026-10-24,Zelda,505,Ben,100,Cy,90"
    with Server(database_url) as server:
        api = Client.of_server(server)
        league = League(api)
        zelda = league.add("players", name="Zélda").id
        report = send(league, "results", sheet, names={"Zelda": zelda}, add_missing=True)
        correct(league, 0, [1, 2, 500])
        spades(database_url, "backup", tmp_path / "copy.db")
        api.post(f"/players/{zelda}/erase")
        spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
        assert league.all("former-names") == []
        assert send(league, "results", sheet, names={"Zelda": zelda}).unchanged == 1
        api.post(f"/imports/{report.id}/undo", force=True)
        assert (league.all("games"), len(league.all("players"))) == ([], 1)
        spades(database_url, "check")
        send(league, "results", sheet, add_missing=True)
        api.delete(league.path, confirm_name="Friday night", permanent=True)
        spades(database_url, "backup", tmp_path / "empty.db")
    with closing(sqlite3.connect(tmp_path / "empty.db")) as copy:
        assert copy.execute("SELECT id FROM imports UNION SELECT id FROM sheet_rows").fetchall() == []


def test_a_backup_by_the_first_release_is_known_by_its_leagues(database_url, tmp_path):
    frozen.install(database_url, tmp_path)
    with Server(database_url) as server:
        api = Client.of_server(server)
        player = next(one for one in api.all("/leagues/1/players") if not one.erased)
        api.post(f"/players/{player.id}/erase")
        assert "have carried over" in spades(database_url, "restore", frozen.unpack(tmp_path / "old.db"), "--overwrite")
        assert api.get(f"/players/{player.id}").erased


def test_nothing_that_a_phone_holds_gets_a_second_meaning(new_database, tmp_path):
    url, versions, game_ids, seqs = new_database(), [], [], []
    for life in range(3):
        if life:
            url = new_database()
            printed = spades(url, "restore", tmp_path / "copy.db")
            assert "including any revoked since: 1." in printed and "erased since are back" in printed
        with Server(url) as server:
            api = Client.of_server(server)
            if not life:
                league = League(api)
                league.client("viewer")
                game, log = f"/games/{league.game('Ada+Cy', 'Ben+Dee').id}", f"{league.path}/events"
                backed_up = league.all("events")
                spades(url, "backup", tmp_path / "copy.db")
            league.api = api
            version = api.post(f"{game}/rounds", as_sent(f"{7 + life}/{7 + life} 1/{6 - life}", number=1)).version
            new_game = league.game().id
            assert version < 2**53 and new_game not in game_ids
            for old in versions:
                api.get(game, headers={"If-None-Match": f'"{old}"'}, expect=200)
                api.delete(f"{game}/rounds/1", version=old, expect=412)
            behind = api.all(log, after=backed_up[-2].seq)
            assert behind[0] == backed_up[-1] and behind[-1].subject_id == new_game
            assert (behind[1].kind == "league.restored_from_backup") == bool(life)
            for seq in seqs:
                lost = api.get(log, after=seq, expect=410)
                assert (lost.code, lost.resume_after) == ("history_lost", behind[-1].seq)
                api.get(log, cursor=seq, expect=410)
                assert api.get(f"{league.path}/changes", after=seq, expect=410).resume_after == behind[-1].seq
            versions.append(version)
            game_ids.append(new_game)
            seqs += [event.seq for event in behind[1:]]


@pytest.mark.parametrize("refusal", ["not a Spades backup", "holds leagues already", "newer release"])
def test_a_refused_restore_closes_its_files_before_it_removes_them(tmp_path, monkeypatch, refusal):
    """Windows, which can't be run here, removes no file that is open."""
    file, target = frozen.unpack(tmp_path / "copy.db"), frozen.unpack(tmp_path / "spades.db")
    if refusal == "not a Spades backup":
        file.write_bytes(b"")
    elif refusal == "newer release":
        with closing(sqlite3.connect(file)) as backup, backup:
            backup.execute("UPDATE alembic_version SET version_num = '9999'")

    class OnWindows(TemporaryDirectory):
        def cleanup(self):
            held = [str(link.resolve()) for link in Path("/proc/self/fd").iterdir()]
            assert not [path for path in held if path.startswith(self.name)]
            super().cleanup()

    monkeypatch.setattr(restoring, "TemporaryDirectory", OnWindows)
    with closing(open_database(f"sqlite:///{target}")) as database, pytest.raises(SetupError, match=refusal):
        restoring.restore(database, Settings(), file, overwrite=False)


def test_going_private_and_an_erasure_carry_over_though_the_stand_in_was_renamed(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        league = League(api, public=True)
        ada = f"/players/{league.add('players', name='Ada').id}"
        spades(database_url, "backup", tmp_path / "copy.db")
        api.patch(league.path, {"public": False})
        api.post(f"{ada}/erase")
        api.patch(ada, {"name": "Anonymous"})
        spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
        assert (api.get(league.path).public, api.get(ada).name) == (False, "Anonymous")


def test_cleared_and_erased_registrations_stay_gone(database_url, tmp_path):
    with Server(database_url) as server:
        league = League(api := Client.of_server(server))
        names = ["Erased", "Cleared", "Emptied", "Removed", "Kept"]
        one, other = (league.tournament(names, "swiss", start=False, mode="solo") for _ in range(2))
        for entry_id in (*one.ids.values(), *other.ids.values()):
            api.put(f"/entries/{entry_id}/registration", {"contact": "555 0100", "paid": True, "note": "Ramp"})
        replaced = api.holding(api.post(f"/entries/{one.ids['Kept']}/link").token)
        spades(database_url, "backup", tmp_path / "copy.db")
        api.post(f"/entries/{one.ids['Kept']}/link")
        api.post(f"/players/{league.player_id('Erased')}/erase")
        api.delete(f"/entries/{one.ids['Cleared']}/registration")
        api.patch(f"/entries/{one.ids['Emptied']}/registration", {"contact": None})
        api.delete(f"/entries/{one.ids['Removed']}")
        api.delete(f"{other.path}/registrations")
        blank, whole = (None, False, None), ("555 0100", True, "Ramp")
        # The second restore has only what the first remembered to go by.
        for _ in range(2):
            spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
            held = [
                (r.contact, r.paid, r.note) for event in (one, other) for r in api.all(f"{event.path}/registrations")
            ]
            assert held == [blank, blank, (None, True, "Ramp"), whole, whole, *[blank] * 5]
            replaced.get("/me", expect=401)


def test_removed_and_erased_sign_ups_stay_gone(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        league, terms = League(api), {"open": True, "max_entries": 1}
        event = league.add("tournaments", name="Open", mode="solo", stages=[{"format": "swiss"}], sign_up=terms)
        path = f"/tournaments/{event.id}"
        ann, bo, _ = (api.post(f"{path}/sign-ups", {"player_names": [name]}) for name in ("Ann", "Bo", "Cy"))
        spades(database_url, "backup", tmp_path / "copy.db")
        api.delete(f"/entries/{ann.id}")
        api.post(f"/players/{api.get(f'/entries/{bo.id}').player_id}/erase")
        spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
        assert [(entry.name, entry.status) for entry in api.all(f"{path}/entries")] == [("Cy", "active")]
        assert [player.name for player in league.all("players")] == ["Cy"]


def test_what_is_withdrawn_stays_gone_though_the_sign_up_had_changed_since(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        league = League(api)

        def event(most, *names):
            terms = {"open": True, "max_entries": most}
            made = league.add("tournaments", name="Open", mode="partners", stages=[{"format": "swiss"}], sign_up=terms)
            path = f"/tournaments/{made.id}"
            return path, [api.post(f"{path}/sign-ups", {"player_names": [name], "contact": "555"}) for name in names]

        (cleared, _), (removed, _) = event(2, "Ann", "Bo"), event(2, "Cy", "Di")
        erased, (back, late, _) = event(1, "Ed", "Flo", "Gus")
        spades(database_url, "backup", tmp_path / "copy.db")
        api.delete(f"/entries/{api.post(f'{cleared}/team-draw', {})['items'][0].id}/registration")
        api.delete(f"/entries/{api.post(f'{removed}/team-draw', {})['items'][0].id}")
        for entry in (back, late):
            api.patch(f"/entries/{entry.id}", {"status": "withdrawn"})
            api.post(f"/players/{api.patch(f'/entries/{entry.id}', {'status': 'active'}).player_id}/erase")
            api.patch(f"/entries/{entry.id}", {"status": "withdrawn"})
        for _ in range(2):
            spades(database_url, "restore", tmp_path / "copy.db", "--overwrite")
            assert [one.contact for one in api.all(f"{cleared}/registrations")] == [None, None]
            assert [entry.name for path in (removed, erased) for entry in api.all(f"{path}/entries")] == ["Gus"]
            assert sorted(player.name for player in league.all("players")) == ["Ann", "Bo", "Gus"]


def test_a_later_backup_brings_a_league_back_with_its_newest_tokens(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        League(api)
        spades(database_url, "backup", tmp_path / "early.db")
        league = League(api)
        old = league.add("tokens", name="Old", role="organizer")
        spades(database_url, "backup", tmp_path / "late.db")
        successor = league.client("organizer")
        api.delete(f"/tokens/{old.id}")
        for name in ("early.db", "late.db"):
            spades(database_url, "restore", tmp_path / name, "--overwrite")
        api.holding(old.token).get("/me", expect=401)
        assert successor.get(league.path).id == league.id


def test_the_newer_admin_token_wins(tmp_path):
    url, other = f"sqlite:///{tmp_path}/spades.db", f"sqlite:///{tmp_path}/other.db"
    spades(url, "migrate")
    secrets = []
    for name in ("early.db", "late.db"):
        secrets.append(spades(url, "token").strip())
        spades(url, "backup", tmp_path / name)
    for name in ("early.db", "late.db"):
        spades(other, "restore", tmp_path / name)
    with Server(other, admin_token="") as server:
        Client.of_server(server, secrets[0]).get("/me", expect=401)
        assert Client.of_server(server, secrets[1]).get("/me").role == "admin"


def test_two_copies_of_a_database_do_not_mistake_each_others_ids(tmp_path):
    here, there = (f"sqlite:///{tmp_path}/{name}.db" for name in ("here", "there"))
    with Server(here) as server:
        shared = League(Client.of_server(server))
        server.stop()
    shutil.copy(tmp_path / "here.db", tmp_path / "there.db")
    with Server(there) as server:
        shared.api = api = Client.of_server(server)
        shared.add("players", name="Ben")
        theirs = [League(api).id, League(api).id]
    spades(there, "backup", tmp_path / "copy.db")
    with Server(here) as server:
        shared.api = api = Client.of_server(server)
        api.post(f"/players/{shared.add('players', name='Ada').id}/erase")
        organizer = League(api).client("organizer")
        api.delete(League(api).path, confirm_name="Friday night", permanent=True)
        spades(here, "restore", tmp_path / "copy.db", "--overwrite")
        organizer.get("/me", expect=401)
        assert [one.id for one in api.all("/leagues")] == [shared.id, *theirs]
        assert [one.name for one in shared.all("players")] == ["Ben"]


def test_a_backup_copied_into_place_repeats_no_version(tmp_path):
    url, versions = f"sqlite:///{tmp_path}/spades.db", []
    with Server(url) as server:
        game = f"/games/{League(Client.of_server(server)).game('Ada+Cy', 'Ben+Dee').id}"
    spades(url, "backup", tmp_path / "copy.db")
    for _ in range(2):
        with Server(url) as server:
            versions.append(Client.of_server(server).post(f"{game}/rounds", as_sent("7/7 1/6", number=1)).version)
            server.stop()
        shutil.copy(tmp_path / "copy.db", tmp_path / "spades.db")
    assert versions[0] < versions[1]


def test_a_league_that_was_deleted_long_ago_can_be_restored_from_a_backup(tmp_path):
    url, other = f"sqlite:///{tmp_path}/spades.db", f"sqlite:///{tmp_path}/other.db"
    with Server(url) as server:
        league = League(Client.of_server(server))
    with closing(sqlite3.connect(tmp_path / "spades.db")) as database, database:
        database.execute("UPDATE leagues SET deleted_at = '2020-01-01 00:00:00.000000'")
    assert "for 30 days: 1 league." in spades(other, "restore", tmp_path / "spades.db")
    with closing(open_database(other)) as database:
        erase_overdue_leagues(database)
    with Server(other) as server:
        assert Client.of_server(server).post(f"{league.path}/restore").id == league.id


def test_a_damaged_database_is_named_with_the_way_out(tmp_path):
    file, target = frozen.unpack(tmp_path / "copy.db"), frozen.unpack(tmp_path / "spades.db")
    with target.open("r+b") as damaged:
        damaged.seek(target.stat().st_size // 2)
        damaged.write(b"\xff" * 20_000)
    with closing(open_database(f"sqlite:///{target}")) as database, pytest.raises(SetupError, match="move that file"):
        restoring.restore(database, Settings(), file, overwrite=True)


def test_expiries_and_hosting_carry_over(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        league = League(api, public=True)
        spades(database_url, "backup", tmp_path / "early.db")
        guest = league.add("tokens", name="Guest", role="organizer", expires_at="2150-01-01T00:00:00Z")
        api.patch(f"{league.path}/hosting", {"listed": False, "capped": True})
        spades(database_url, "restore", tmp_path / "early.db", "--overwrite")
        assert api.holding(guest.token).get(f"/tokens/{guest.id}").expires_at == "2150-01-01T00:00:00Z"
        hosting = api.get(f"{league.path}/hosting")
        assert (hosting.listed, hosting.capped) == (False, True)


def test_league_cards_do_not_come_back_on(database_url, tmp_path):
    with Server(database_url) as server:
        api = Client.of_server(server)
        league = League(api)
        cards, night = (
            f"{league.path}/table-cards",
            league.tournament(6, "single_elimination", tables=1, max_buy_backs=1),
        )
        card = api.holding(api.post(cards, {"tables": [1]})["items"][0].token)
        api.put(cards, {"tournament_id": night.id})
        night.win("E4", "E5")
        api.post(f"/entries/{night.ids['E5']}/re-enter")
        spades(database_url, "backup", tmp_path / "on.db")
        spades(database_url, "restore", tmp_path / "on.db", "--overwrite")
        assert card.get("/me").tournament_id == night.id
        api.put(cards, {"tournament_id": None})
        spades(database_url, "restore", tmp_path / "on.db", "--overwrite")
        assert card.get("/me", expect=401).code == "cards_off"
        spades(database_url, "check")
