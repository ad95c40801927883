from typing import NamedTuple

MOST_PUPILS = 5000


class Person(NamedTuple):
    """All that is kept of a class list's row."""

    name: str
    id: str | None = None
    email: str | None = None
