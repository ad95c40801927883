"""Views ask for sounds by name. The front end collects the cues once a frame."""

from collections import Counter
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import clamp

STEREO_WIDTH = 0.6


class Cue(NamedTuple):
    file: str
    pan: float
    """From -1 at the left to 1 at the right."""
    volume: float


class PlayedSound(NamedTuple):
    name: str
    across: float
    """From -1 at the screen's left to 1 at its right."""


class Speaker:
    def __init__(self) -> None:
        self._cues: list[Cue] = []
        self.heard: list[PlayedSound] = []
        """This frame's sounds, for captions."""
        self._plays: Counter[str] = Counter()

    def play(
        self,
        name: str,
        step: int | None = None,
        x: float = SCREEN.width / 2,
        volume: float = 1,
    ) -> None:
        """`step` picks a rung of a ladder of pitches. Without it, the sound's takes play in turn."""
        takes = assets.effect_variants(name)
        self._plays[name] += 1
        take = (
            self._plays[name] % len(takes)
            if step is None
            else min(step, len(takes) - 1)
        )
        across = clamp(2 * x / SCREEN.width - 1, -1, 1)
        self._cues.append(Cue(takes[take], STEREO_WIDTH * across, volume))
        self.heard.append(PlayedSound(name, across))

    def drain(self) -> list[Cue]:
        cues = self._cues
        self._cues = []
        self.heard.clear()
        return list({cue.file: cue for cue in cues}.values())
