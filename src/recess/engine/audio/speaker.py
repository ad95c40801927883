"""Views ask for sounds by name, and the platform collects them once a frame."""

from collections import Counter
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import clamp

STEREO_WIDTH = 0.6


class Cue(NamedTuple):
    """A request to play one sound file."""

    file: str
    pan: float
    """From -1 at the left to 1 at the right."""
    volume: float


class PlayedSound(NamedTuple):
    """A sound that was played, for its caption."""

    name: str
    across: float
    """From -1 at the screen's left to 1 at its right."""


class Speaker:
    """Collects the sounds that are asked for during a frame."""

    def __init__(self) -> None:
        self._cues: list[Cue] = []
        self.played: list[PlayedSound] = []
        """This frame's sounds, for captions."""
        self._plays: Counter[str] = Counter()

    def play(
        self,
        name: str,
        step: int | None = None,
        x: float = SCREEN.width / 2,
        volume: float = 1,
    ) -> None:
        """Play a sound effect, as if from `x` on the screen.

        `step` picks one of a scale of pitches. Without it, the variants play in turn.
        """
        variants = assets.effect_variants(name)
        self._plays[name] += 1
        if step is None:
            variant = self._plays[name] % len(variants)
        else:
            variant = min(step, len(variants) - 1)
        across = clamp(2 * x / SCREEN.width - 1, -1, 1)
        self._cues.append(Cue(variants[variant], STEREO_WIDTH * across, volume))
        self.played.append(PlayedSound(name, across))

    def drain(self) -> list[Cue]:
        """Return this frame's cues, with each file only once, and start afresh."""
        cues = self._cues
        self._cues = []
        self.played.clear()
        return list({cue.file: cue for cue in cues}.values())
