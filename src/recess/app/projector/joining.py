"""The panel that tells pupils how to join, and the reminder of it during play."""

from typing import NamedTuple


class Joining(NamedTuple):
    """How pupils get into a live game."""

    link: str
    """The address to type, such as `http://192.168.1.20:8000`."""
    code: str | None
    """This is None at a school, where pupils sign in with their login cards."""
    modules: tuple[str, ...] = ()
    """The QR code's rows, without a border. A `1` is dark and a `0` is light."""
