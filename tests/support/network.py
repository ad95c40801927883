"""Two machines and the wire between them, made of Linux network namespaces.

They can reach each other, and nothing else.
"""

import ctypes
import socket
import subprocess
import uuid
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.support.needs import give_up, need

LAPTOP_ADDRESS = "10.20.0.1"
TABLET_ADDRESS = "10.20.0.2"
CLONE_NEWNET = 0x40000000
ETH_P_ALL = 3
SO_RCVBUFFORCE = 33
CAPTURE_BYTES = 50_000_000


def _enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), "The namespace cannot be entered")


class Machine:
    """One network namespace."""

    def __init__(self):
        self.name = f"recess-{uuid.uuid4().hex[:8]}"

    def ip(self, command):
        subprocess.run(["ip", "-n", self.name, *command.split()], check=True)

    @contextmanager
    def here(self):
        """Make the sockets and processes of a block belong to this machine."""
        with (
            Path("/proc/thread-self/ns/net").open() as before,
            Path("/run/netns", self.name).open() as namespace,
        ):
            _enter(namespace)
            try:
                yield
            finally:
                _enter(before)


class Network(ExitStack):
    """A laptop and a tablet on one wire, with a tap that captures every packet."""

    def __init__(self):
        need("ip", packages="iproute2")
        super().__init__()
        self.laptop = self._machine()
        self.tablet = self._machine()
        self.laptop.ip(
            f"link add name wire type veth peer name wire netns {self.tablet.name}"
        )
        self.laptop.ip("link set wire up")
        self.tablet.ip("link set wire up")
        self.tablet.ip(f"address add {TABLET_ADDRESS}/24 dev wire")
        self.move_laptop(LAPTOP_ADDRESS)
        with self.tablet.here():
            self._tap = self.enter_context(
                socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
            )
        self._tap.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, CAPTURE_BYTES)
        self._tap.bind(("wire", ETH_P_ALL))
        self._tap.setblocking(False)

    def _machine(self):
        machine = Machine()
        made = subprocess.run(
            ["ip", "netns", "add", machine.name], capture_output=True, text=True
        )
        if made.returncode:
            give_up(
                f"Needs the right to make network namespaces, which root has. "
                f"({made.stderr.strip()})"
            )
        self.callback(
            subprocess.run, ["ip", "netns", "delete", machine.name], check=True
        )
        machine.ip("link set lo up")
        return machine

    def move_laptop(self, address):
        """Give the laptop another address, as a change of Wi-Fi network would."""
        self.laptop.ip("-4 address flush dev wire")
        self.laptop.ip(f"address add {address}/24 dev wire")
        self.laptop.ip(f"route add default via {TABLET_ADDRESS}")

    def overheard(self):
        """Return every byte that has crossed the wire since the last call."""
        packets = []
        with suppress(BlockingIOError):
            while True:
                packets.append(self._tap.recv(100_000))
        return b"".join(packets)
