"""The laptop's address on the network, which may change during a lesson, and what the terminal says of it."""

import socket
import sys
import threading
import time
from contextlib import suppress
from ipaddress import ip_address

from recess.server.network.https import Https
from recess.server.state import ServerState

WATCH_SECONDS = 2


def own_address() -> str | None:
    """Return the address of the default route. Choosing a route for a datagram sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        address = socket.gethostbyname(socket.gethostname())
        return None if ip_address(address).is_loopback else address
    return None


def _directions(school: ServerState, https: Https) -> str:
    return (
        f"Pupils go to {school.address}\n"
        f"On another device, your pages are at {https.link}\n"
        "  Its browser will warn you about the certificate, because Recess made it on this machine.\n"
        "  View the certificate there, and go on only if its SHA-256 fingerprint is\n"
        f"  {https.certificate.fingerprint}"
    )


def announce(school: ServerState, https: Https, plain_port: int) -> None:
    """Print where everyone goes, now and whenever the address or the certificate changes."""
    directions = _directions(school, https)
    print(directions, flush=True)
    if ip_address(https.host).is_loopback:
        print(
            "This machine seems to be on no network, so pupils will not reach it.",
            file=sys.stderr,
        )
    threading.Thread(
        target=_watch, args=(school, https, plain_port, directions), daemon=True
    ).start()


def _watch(school: ServerState, https: Https, plain_port: int, printed: str) -> None:
    while True:
        time.sleep(WATCH_SECONDS)
        if (
            host := own_address()
        ):  # When the Wi-Fi drops, the same address usually comes back.
            https.context_for(host)
            https.host = host
            school.address = f"http://{host}:{plain_port}"
        directions = _directions(school, https)
        if directions != printed:
            print(
                f"\nThis machine's address or certificate has changed.\n{directions}",
                flush=True,
            )
            printed = directions
