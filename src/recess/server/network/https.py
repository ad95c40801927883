"""The encrypted port of `recess class --lan`, whose certificate follows the date and the laptop's address."""

import socket
import ssl
import threading
from contextlib import suppress
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.server.network import certificate
from recess.server.network.certificate import Certificate
from recess.server.network.listeners import listen

HIGHEST_PORT = 65535
ANY_FREE_PORT = 0


def listen_beside(host: str, plain_port: int) -> socket.socket:
    """Listen on the port after the plain one, or on any free port if that is taken."""
    if plain_port < HIGHEST_PORT:
        with suppress(OSError):
            return listen(host, plain_port + 1)
    return listen(host, ANY_FREE_PORT)


class Https:
    """Where other machines find the teacher's pages, and the certificate that they are shown."""

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.host = host
        self.port = port
        self._path = folder / certificate.FILE_NAME
        self._renewing = threading.Lock()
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
        """Renew the certificate if it is out of date or lacks this address, and return its TLS context.

        Earlier addresses stay in it, so a laptop that goes between two networks keeps one fingerprint.
        If the disk takes no new certificate, the old one still encrypts.
        """
        with self._renewing, suppress(OSError):
            if not self.certificate.is_good_for(address):
                self.certificate = certificate.create(
                    self._path, [address, *self.certificate.addresses]
                )
        return self.certificate.context
