"""Finds the laptop's address on the network, and follows it if it changes."""

import socket
import sys
import threading
import time
from contextlib import suppress
from ipaddress import ip_address

from recess.server.network.https import Https
from recess.server.state import ServerState

ADDRESS_CHECK_SECONDS = 2
_OUTSIDE_ADDRESS = ("192.0.2.1", 9)
"""An address that is reserved for examples, so only the default route leads to it."""


def own_address() -> str | None:
    """Return this machine's address on its default route, or None if it has none."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket only chooses a route. It sends nothing.
        probe.connect(_OUTSIDE_ADDRESS)
        return str(probe.getsockname()[0])
    with suppress(OSError):
        address = socket.gethostbyname(socket.gethostname())
        return None if ip_address(address).is_loopback else address
    return None


def announce(server: ServerState, https: Https, http_port: int) -> None:
    """Print where everyone goes, and again if the address or certificate changes."""
    directions = _directions(server, https)
    print(directions, flush=True)
    if ip_address(https.host).is_loopback:
        print(
            "This machine seems to be on no network, so pupils will not reach it.",
            file=sys.stderr,
        )
    arguments = (server, https, http_port, directions)
    threading.Thread(target=_follow_address, args=arguments, daemon=True).start()


def _directions(server: ServerState, https: Https) -> str:
    return (
        f"Pupils go to {server.join_link}\n"
        f"On another device, your pages are at {https.link}\n"
        "  Its browser will warn you about the certificate, "
        "because Recess made it on this machine.\n"
        "  View the certificate there, and go on only if its SHA-256 fingerprint is\n"
        f"  {https.certificate.fingerprint}"
    )


def _follow_address(
    server: ServerState, https: Https, http_port: int, printed_directions: str
) -> None:
    while True:
        time.sleep(ADDRESS_CHECK_SECONDS)
        # With no address, keep the last: after a drop in Wi-Fi, it usually comes back.
        if host := own_address():
            https.context_for(host)
            https.host = host
            server.join_link = f"http://{host}:{http_port}"
        directions = _directions(server, https)
        if directions != printed_directions:
            print("\nThis machine's address or certificate has changed.")
            print(directions, flush=True)
            printed_directions = directions
