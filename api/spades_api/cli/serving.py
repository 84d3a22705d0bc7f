"""Starting the server."""

import io
import sys
from collections.abc import Callable
from pathlib import Path

import click
from msgspec.structs import replace

from spades_api.cli.browser import is_at_a_desktop, open_when_serving
from spades_api.cli.network import EVERY_ADDRESS, LOOPBACK, claim_port, local_addresses
from spades_api.settings import Settings


def listening(command: Callable[..., None]) -> Callable[..., None]:
    """The options that say where to listen."""
    share = "Listen on the local network, and print its address as a QR code for phones."
    command = click.option("--share", is_flag=True, help=share)(command)
    command = click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))(command)
    return click.option("--host", help=f"The address to listen on.  [default: {LOOPBACK}]")(command)


@click.command()
@listening
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64), help="More help on PostgreSQL.")
def serve(host: str | None, port: int, share: bool, workers: int) -> None:
    """Migrate the database, then serve the API and the pages."""
    from spades_api import server
    from spades_api.cli.preparing import prepare_apart

    settings, host, base_url = place(Settings.from_environment(), host, port, share)
    database = prepare_apart(settings)
    new_admin_token = database.new_admin_token
    click.echo(f"Spades is at {base_url}")
    click.echo(f"  API docs:     {base_url}/docs")
    click.echo(f"  Desk:         {base_url}/desk")
    click.echo(f"  Data:         {database.shown_as}")
    if "PythonSoftwareFoundation" in str(database.file):
        click.echo("Windows deletes that folder if Python is uninstalled.")
        click.echo(f"To keep your data, stop the server and move the folder's contents to {Path.home() / 'Spades'}.")
    if new_admin_token and not settings.print_token:
        click.echo("Run `spades token` to get the admin token.")
    elif new_admin_token:
        link = f"{base_url}/desk#token={new_admin_token}"
        click.echo(f"  Admin token:  {new_admin_token}")
        click.echo(f"  Sign-in link: {link}")
        click.echo("Keep the token: it is shown only once. `spades token` replaces it.")
        if settings.open_browser and is_at_a_desktop():
            open_when_serving(link, host, port)
    if database.file and workers > 1:
        # A second writing process gains nothing, and can meet a rare fault of SQLite before 3.51.3.
        click.echo("SQLite is served by one worker. More help only on PostgreSQL.")
        workers = 1
    if share:
        show_qr_code(base_url, host)
    server.serve(settings, database.file, host, port, workers)


def place(settings: Settings, host: str | None, port: int, share: bool) -> tuple[Settings, str, str]:
    """The settings to serve with, the host to listen on, and the address to print. The port must be free."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows is in a code page, which may lack a letter of the data folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    host = host or (EVERY_ADDRESS if share else LOOPBACK)
    address = claim_port(host, port)
    shown = (local_addresses()[0] if share else LOOPBACK) if host == EVERY_ADDRESS else host
    base_url = (settings.public_url or f"http://{f'[{shown}]' if ':' in shown else shown}:{port}").rstrip("/")
    # The organizer may be on this machine's own address, which would be of no use in a phone's link.
    return replace(settings, public_url=base_url) if share else settings, address, base_url


def show_qr_code(url: str, host: str) -> None:
    import segno

    click.echo(f"Phones on the same network can open {url}")
    # The compact form is drawn with block characters, and the other with colours alone.
    segno.make(url, micro=False).terminal(compact=sys.stdout.encoding.lower().startswith("utf"))
    if host == EVERY_ADDRESS and (others := local_addresses()[1:]):
        click.echo(f"If they can't, add --host with another of this machine's addresses: {', '.join(others)}")
