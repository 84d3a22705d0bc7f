"""The first release's games can be mirrored, and have the times and labels that it did not store."""

from tests.released.test_released_database import GAMES, migrated


def test_old_games_have_their_times_and_tournaments(database_url, tmp_path, new_app):
    api, seen, in_tournaments = migrated(database_url, tmp_path, new_app).admin, set(), 0
    for league in api.all("/leagues"):
        log = api.all(f"/leagues/{league.id}/events", kind="game")
        last_at = {event.subject_id: event.at for event in log}
        for game in api.all(f"/leagues/{league.id}/games", changed_after=0):
            seen.add(game.id)
            assert game.updated_at == last_at[game.id]
            assert (game.finished_at is not None) == (game.status == "finished")
            assert game.tournament_id == (game.match_id and api.get(f"/matches/{game.match_id}").tournament_id)
            in_tournaments += bool(game.tournament_id)
    assert in_tournaments and seen >= {game["id"] for game in GAMES.values()}
