"""What every page of the results has."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Point


class Beat(NamedTuple):
    """A sound, and perhaps confetti, some seconds after a page has opened."""

    seconds: float
    sound: str
    step: int | None = None
    confetti: tuple[Point, ...] = ()


class Page:
    """One page, which is drawn from its age alone."""

    label = ""
    """What the teacher's button says when this page is next."""
    beats: Sequence[Beat] = ()

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        """Draw the page. `time` moves whatever never rests, and may stand still."""
        raise NotImplementedError

    def describe(self, age: float) -> str:
        """Say what the page shows, for a screen reader."""
        raise NotImplementedError
