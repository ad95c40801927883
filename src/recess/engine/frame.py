"""What the arcade hands to a platform, once a frame."""

from typing import NamedTuple

from recess.engine.audio.speaker import Cue
from recess.engine.graphics.display_list import Op


class Narration(NamedTuple):
    """What a screen reader should say. Only the part that changes is repeated."""

    scene: str = ""
    focus: str = ""


class Frame(NamedTuple):
    """Everything that a platform must draw and play for one frame."""

    ops: list[Op]
    cues: list[Cue]
    music: str | None
    """The file that should be looping."""
    music_volume: float
    effects_volume: float
    fullscreen: bool
    may_rest: bool
    """Whether this is a menu, which needs few frames once its picture keeps still."""
