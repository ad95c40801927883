"""The little that the arcade knows about a game before it loads the game's code."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.engine.graphics.canvas import Canvas
from recess.game_api.options import Option


@dataclass(frozen=True)
class Card:
    """A game's entry in the hub. It is small, so that the hub opens quickly."""

    id: str
    title: str
    blurb: str
    draw: Callable[[Canvas, float], None]
    """Draws 640x360 of art, some seconds into its animation. At 0 it is at rest."""
    animation_seconds: float
    is_scary: bool = False
    """Whether the game is hidden from younger players."""
    opens_lesson_files: bool = False
    """Whether lesson files, worksheets and links that name only a lesson are for it."""
    options: tuple[Option, ...] = ()
    """The game's own settings, which are stored with each player's others."""
