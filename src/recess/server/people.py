"""A person as a class list describes them, before they are enrolled as a pupil."""

from typing import NamedTuple

MAX_PUPILS = 5000
"""The limit on the size of one class."""


class Person(NamedTuple):
    """All that Recess keeps of a row in a class list."""

    name: str
    id: str | None = None
    """The school's own id for them."""
    email: str | None = None
