"""A server to look around in."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from spades_api.cli.serving import listening, place, show_qr_code
from spades_api.settings import Settings


@click.command()
@listening
def demo(host: str | None, port: int, share: bool) -> None:
    """Serve a made-up league, on a database that is thrown away afterwards."""
    from spades_api import server
    from spades_api.demo.league import fill
    from spades_api.upkeep.preparation import prepare
    from spades_api.wiring import open_database

    with TemporaryDirectory(prefix="spades-demo-") as folder:
        # No setting is read from the environment, whose database, token and address are the real server's.
        throwaway = Settings(database_url=f"sqlite:///{Path(folder) / 'demo.db'}", request_log=False, backups=0)
        settings, host, base_url = place(throwaway, host, port, share)
        admin_token, database = prepare(settings), open_database(settings.database_url)
        made = fill(database, base_url)
        database.close()

        scorepad = f"{base_url}/pad#token={made.table_token}"
        tournament = f"{base_url}/tournaments/{made.tournament_id}"
        coming = f"{base_url}/tournaments/{made.sign_up_id}"
        click.echo("A made-up league is ready. Nothing that you do in it is kept.")
        for label, text in {
            "League": f"{base_url}/leagues/{made.league_id}",
            "A game": f"{base_url}/games/{made.game_id}",
            "Tournament": tournament,
            "On a TV": f"{tournament}/tv",
            "Scorepad": scorepad,
            "Table cards": f"{tournament}/cards#token={made.organizer_token}",
            "Score slips": f"{tournament}/slips#token={made.organizer_token}",
            "An entry": made.entry_url,
            "Flyer": f"{coming}/flyer",
            "Sign up": coming,
            "The door": f"{base_url}/door?tournament={made.sign_up_id}#token={made.door_token}",
            "Desk": f"{base_url}/desk#token={made.organizer_token}",
            "API docs": f"{base_url}/docs",
            "Admin token": admin_token,
            "Data": database,
        }.items():
            click.echo(f"  {label + ':':<13} {text}")
        if share:
            show_qr_code(scorepad, host)
        server.serve(settings, database.file, host, port, workers=1)
