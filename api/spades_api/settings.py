"""Settings, each read from the environment variable of the same name with `SPADES_` in front."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Final, Self

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from spades_api.bounds import LEAGUE_CAPS

MAX_UPLOADS: Final = 400
"""Bodies that one worker waits for at a time. Each holds a thread, so one more drops the longest wait."""
MAX_REQUESTS: Final = 768
"""With this many under way in one worker, a league that has `ASSURED_REQUESTS` of them is refused another."""
ASSURED_REQUESTS: Final = 8

_PREFIX: Final = "SPADES_"
_SWITCHES: Final = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)
_EXPECTED: Final = {
    "admin_token": "at least 20 characters, without spaces",
    "public_url": "an address with no path, such as https://spades.example.org",
    "open_signup": "on or off",
    "rate_limit": "off, or a rate such as 3000/minute",
    "signup_limit": "off, or a rate such as 10/hour",
    "entry_limit": "off, or a rate such as 300/hour",
    "league_caps": f"off, or a list such as players=5000,games=off, of these: {', '.join(LEAGUE_CAPS)}",
    "proxies": "the number of reverse proxies in front of the server",
    "request_log": "on or off",
    "open_browser": "on or off",
    "print_token": "on or off",
    "backups": "how many daily backups to keep, up to 30, or 0 for none",
    "webhooks": "on or off",
    "private_webhooks": "on or off",
}

_Rate = Annotated[str, Meta(pattern=r"^(off|[1-9]\d*/(second|minute|hour|day))$")]
_CAP: Final = rf"({'|'.join(LEAGUE_CAPS)})=(off|[0-9]{{1,9}})"
_Caps = Annotated[str, Meta(pattern=rf"^(off|{_CAP}(, *{_CAP})*)$")]


class SetupError(Exception):
    """The service can't start, or a command can't run. The message says what to fix."""


def _default_database_url() -> str:
    file = user_data_path("spades", appauthor=False) / "spades.db"
    if sys.platform == "win32":
        # Python from the Microsoft Store keeps what it writes to AppData in a folder that is deleted along with it.
        # A database that is already in AppData stays in use until it is moved.
        lasting = Path.home() / "Spades" / "spades.db"
        if lasting.exists() or not file.exists():
            file = lasting
    return f"sqlite:///{file}"


class Settings(Struct, frozen=True, kw_only=True):
    database_url: str = msgspec.field(default_factory=_default_database_url)
    admin_token: Annotated[str, Meta(pattern=r"^[!-~]{20,}$")] | None = None
    public_url: Annotated[str, Meta(pattern=r"^https?://[^/\s?#]+/?$")] | None = None
    open_signup: bool = False
    rate_limit: _Rate = "3000/minute"
    signup_limit: _Rate = "10/hour"
    entry_limit: _Rate = "300/hour"
    league_caps: _Caps | None = None
    proxies: Annotated[int, Meta(ge=0, le=10)] = 0
    request_log: bool = True
    open_browser: bool = True
    print_token: bool = True
    backups: Annotated[int, Meta(ge=0, le=30)] = 7
    webhooks: bool = True
    private_webhooks: bool = False

    def caps(self) -> dict[str, int]:
        """What a capped league may hold here, by table."""
        if self.league_caps == "off":
            return {}
        chosen = {**LEAGUE_CAPS, **dict(re.findall(_CAP, self.league_caps or ""))}
        return {name: int(most) for name, most in chosen.items() if most != "off"}

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        values: dict[str, Any] = {}
        for field in msgspec.structs.fields(cls):
            if text := environment.get(_PREFIX + field.name.upper(), "").strip():
                values[field.name] = _SWITCHES.get(text.lower()) if field.type is bool else text
        try:
            return msgspec.convert(values, cls, strict=False)
        except msgspec.ValidationError as error:
            name = re.findall(r"`\$\.(\w+)`", str(error))[-1]
            raise SetupError(f"{_PREFIX}{name.upper()} must be {_EXPECTED[name]}.") from None
