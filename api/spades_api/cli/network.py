"""This machine's addresses, and whether a port on them is free."""

import re
import socket
from ipaddress import IPv4Address
from typing import Final

import ifaddr

from spades_api.settings import SetupError

LOOPBACK: Final = "127.0.0.1"
EVERY_ADDRESS: Final = "0.0.0.0"
_NOT_A_REAL_NETWORK: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|veth|virbr|lxc|lxd|cscotun|gpd)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|warp|docker|vmnet|vbox|virtual",
    re.IGNORECASE,
)


def claim_port(host: str, port: int) -> str:
    """The host's IP address, which is all that granian takes, provided that the port is free.

    Granian shares its port, so a second server would start quietly and take half of the first one's requests.
    """
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            address = str(probe.getsockname()[0])
    except OSError as error:
        reason = error.strerror
    else:
        # macOS and Windows let one program listen on 0.0.0.0 and another on 127.0.0.1, with the same port.
        if not is_answering(address, port):
            return address
        reason = "another program is using it"
    raise SetupError(f"Can't listen on {host}, port {port}: {reason}. Try another --port.")


def is_answering(address: str, port: int) -> bool:
    try:
        socket.create_connection(({EVERY_ADDRESS: LOOPBACK, "::": "::1"}.get(address, address), port), 0.25).close()
    except OSError:
        return False
    return True


def local_addresses() -> list[str]:
    """The likeliest to reach the phones in the room comes first. The default route is no guide: a VPN takes it."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local):
                is_tunnel = bool(_NOT_A_REAL_NETWORK.search(adapter.nice_name)) or ip.network_prefix > 30
                ranked.append((is_tunnel, not address.is_private, not ip.ip.startswith("192.168."), ip.ip))
    if not ranked:
        raise SetupError("This machine seems to be on no network. Join one, or give its address with --host.")
    return [address for *_, address in sorted(ranked)]
