"""Where a webhook may point. Otherwise an organizer could have the server call on its own private network."""

import re
import socket
from concurrent.futures import Future
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from threading import Thread
from typing import Final

from msgspec import Struct
from urllib3.util import parse_url

from spades_api.problems import Invalid
from spades_api.settings import Settings

Address = IPv4Address | IPv6Address

_LOOKUP_SECONDS: Final = 4
_HOST_NAME: Final = re.compile(r"(?=.{1,254}$)([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")
_GLOBAL_IPV6: Final = ip_network("2000::/3")
_NAT64: Final = ip_network("64:ff9b::/96")
# Some releases of Python take these for global: special-purpose ranges, tunnels to IPv4, and Azure's host agent.
_ALSO_PRIVATE: Final = tuple(
    map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32", "2001::/23", "2002::/16", "3fff::/20"))
)


class Target(Struct, frozen=True):
    secure: bool
    host: str
    port: int
    host_header: str
    path: str


def target_of(url: str) -> Target:
    """The check and the sender both read an address here, so they can't take it to mean different hosts."""
    with suppress(ValueError):
        if re.fullmatch(r"[!-~]+", url) and "\\" not in url:
            parts = parse_url(url)
            host, secure = parts.host or "", parts.scheme == "https"
            is_host = _HOST_NAME.fullmatch(host) or ("%" not in host and IPv6Address(host.strip("[]")))
            if parts.scheme in ("http", "https") and is_host and parts.auth is None and parts.port != 0:
                port = parts.port or (443 if secure else 80)
                return Target(secure, host.strip("[]"), port, parts.netloc or host, parts.request_uri)
    raise Invalid("bad_url", "Give an http or https address in ASCII, with no user name or password.", "/url")


def check_url(url: str, settings: Settings) -> None:
    """A name that can't be found now is let through, since it is looked up and checked again for each attempt."""
    host = target_of(url).host
    if not settings.private_webhooks and not all(map(is_public, addresses_of(host, look_up=settings.webhooks))):
        detail = "This address is not public. The host can allow such addresses with SPADES_PRIVATE_WEBHOOKS=on."
        raise Invalid("url_not_public", detail, "/url")


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in _GLOBAL_IPV6:
            return False
    return address.is_global and not address.is_multicast and not any(address in one for one in _ALSO_PRIVATE)


def addresses_of(host: str, *, look_up: bool = True) -> list[Address]:
    """Empty if the name is unknown, or the lookup takes too long."""
    with suppress(ValueError):
        return [ip_address(host)]
    with suppress(OSError):
        # The older spellings, such as 127.1 and 0x7f000001.
        return [IPv4Address(socket.inet_aton(host.rstrip(".")))]
    ending = host.rstrip(".").rpartition(".")[2]
    if ending == "localhost":
        return [IPv4Address("127.0.0.1"), IPv6Address("::1")]
    # These endings are reserved, so the address in the spec's examples leads nowhere.
    if ending in ("example", "invalid") or not look_up:
        return []
    # A lookup has no timeout of its own, so it gets a thread that can be left behind.
    found: Future[list[str]] = Future()
    Thread(target=lambda: found.set_result(resolve(host)), daemon=True).start()
    try:
        return [ip_address(text) for text in dict.fromkeys(found.result(_LOOKUP_SECONDS))]
    except TimeoutError:
        return []


def resolve(host: str) -> list[str]:
    try:
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except OSError:
        return []
