"""The pictures that explain an answer. These say what to show, and `ui.diagrams` draws it."""

from typing import NamedTuple


class Band(NamedTuple):
    rows: int
    note: str
    counts: bool = True
    """False for rows that are only imagined, or taken away."""


class Array(NamedTuple):
    """Rows of counters, in bands that are each easy to count."""

    columns: int
    bands: tuple[Band, ...]
    counter: str = ""
    """Written on each."""


class Stop(NamedTuple):
    value: int
    label: str


class Hop(NamedTuple):
    start: int
    end: int
    label: str


class NumberLine(NamedTuple):
    """Its stops are in order."""

    stops: tuple[Stop, ...]
    hops: tuple[Hop, ...]
    goal: int | None = None


class Boxes(NamedTuple):
    """The area model: one side whole, and the other in parts."""

    side: int
    parts: tuple[int, ...]


class Bar(NamedTuple):
    parts: int
    shaded: int
    each: str
    whole: str
    share: str
    cuts: int = 1
    """Each part is cut into this many."""


class Tiles(NamedTuple):
    width: int
    height: int
    outlined: bool
    """It is the way round that matters, and not the inside."""
    layers: int = 1


class TextSpan(NamedTuple):
    text: str
    marked: bool = False


class Lines(NamedTuple):
    """Rows of text, with the pieces that matter marked."""

    rows: tuple[tuple[TextSpan, ...], ...]


Diagram = Array | NumberLine | Boxes | Bar | Tiles | Lines
