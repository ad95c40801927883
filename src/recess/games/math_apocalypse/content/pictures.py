"""Builds the number lines and the rows of text that explanations use as pictures."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from recess.games.math_apocalypse.content.expressions import format_number
from recess.learning.diagrams import Hop, NumberLine, Stop, TextRows, TextSpan


def number_line(
    start: int, steps: Sequence[int], extra_stops: Iterable[int] = ()
) -> NumberLine:
    """Return a number line with a hop for each step, whose goal is where they end."""
    path = list(accumulate([start, *(step for step in steps if step)]))
    values = sorted(dict.fromkeys([*path, *extra_stops]))
    stops = tuple(Stop(value, format_number(value)) for value in values)
    hops = tuple(_hop(a, b) for a, b in pairwise(path))
    return NumberLine(stops, hops, goal=path[-1])


def text_lines(*rows: str) -> TextRows:
    """Return rows of text, of which the last is marked as the conclusion."""
    *earlier, last = rows
    spans = [*map(TextSpan, earlier), TextSpan(last, marked=True)]
    return TextRows(tuple((span,) for span in spans))


def _hop(start: int, end: int) -> Hop:
    sign = "+" if end > start else "−"
    return Hop(start, end, f"{sign}{abs(end - start)}")
