"""The encrypted port of `recess class --lan`, and the renewal of its certificate."""

import socket
import ssl
import threading
from contextlib import suppress
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.server.network import certificate
from recess.server.network.certificate import Certificate
from recess.server.network.listeners import listen

MAX_PORT = 65535
ANY_FREE_PORT = 0


def listen_on_next_port(host: str, http_port: int) -> socket.socket:
    """Listen on the port after the HTTP one, or on any free port if that is taken."""
    if http_port < MAX_PORT:
        with suppress(OSError):
            return listen(host, http_port + 1)
    return listen(host, ANY_FREE_PORT)


class Https:
    """Where other machines find the teacher's pages, and with which certificate."""

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.host = host
        self.port = port
        self._path = folder / certificate.FILE_NAME
        self._renewal_lock = threading.Lock()
        try:
            self.certificate = Certificate(self._path)
        except (OSError, ValueError):
            self.certificate = self._first_certificate()
        self.context_for(host)

    @property
    def link(self) -> str:
        return f"https://{self.host}:{self.port}/teacher"

    def _first_certificate(self) -> Certificate:
        try:
            return certificate.create(self._path, [self.host])
        except OSError as error:
            raise BadInputError(
                f"{self._path} cannot be written: {error.strerror}."
            ) from None

    def context_for(self, address: str) -> ssl.SSLContext:
        """Return the TLS context for a connection to this address of the laptop.

        The certificate is renewed first if it is out of date or lacks the address.
        Earlier addresses stay in it, so a laptop that goes between two networks keeps
        one fingerprint. If the disk takes no new certificate, the old one still
        encrypts.
        """
        with self._renewal_lock, suppress(OSError):
            if not self.certificate.is_valid_for(address):
                addresses = [address, *self.certificate.addresses]
                self.certificate = certificate.create(self._path, addresses)
        return self.certificate.context
