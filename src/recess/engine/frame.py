from typing import NamedTuple

from recess.engine.audio.speaker import Cue
from recess.engine.graphics.display_list import Op


class Narration(NamedTuple):
    """What a screen reader should be told, in two parts so that a change of one does not repeat the other."""

    scene: str = ""
    focus: str = ""


class Frame(NamedTuple):
    """All that the arcade asks of a front end, once a frame."""

    ops: list[Op]
    cues: list[Cue]
    music: str | None
    """The file that should be looping."""
    music_volume: float
    effects_volume: float
    fullscreen: bool
    may_idle: bool
    """It is a menu. Once its picture keeps still, it needs a frame only for input, and a few a second."""
