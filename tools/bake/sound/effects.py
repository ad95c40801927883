"""An effect is a few short parts played together, in one or more takes."""

from dataclasses import dataclass

import numpy as np

from tools.bake.sound.dsp import Signal, amplitude, levelled, resample, samples
from tools.bake.sound.mixer import Mixer, Voice
from tools.bake.sound.notation import parse
from tools.bake.sound.source import require
from tools.bake.sound.synth import Band

LUFS = -18.0
PEAK_DB = -10.0
WINDOW_SECONDS = 0.2
TAIL_DB = -45.0
FADE_SECONDS = 0.02


@dataclass(frozen=True, kw_only=True)
class Part(Voice):
    """The notes that one instrument plays in an effect."""

    notes: tuple[str, ...] = ("x",)
    """One string for every rung of a ladder, or one for them all."""


@dataclass(frozen=True)
class Effect:
    """A sound effect. It has one take for each speed, on each rung of its ladder."""

    parts: tuple[Part, ...]
    step_seconds: float = 0.08
    level_db: tuple[float, ...] = (0.0,)
    speeds: tuple[float, ...] = (1.0,)
    room_seconds: float = 0.6

    def __post_init__(self) -> None:
        require(self.step_seconds > 0, "step_seconds must be above 0")
        require(
            self.speeds and all(0.5 <= s <= 2 for s in self.speeds),
            "speeds must be from 0.5 to 2",
        )
        require(
            self.rungs and self._lengths <= {1, self.rungs},
            "the lists of a ladder differ in length",
        )

    @property
    def _lengths(self) -> set[int]:
        return {len(self.level_db), *(len(part.notes) for part in self.parts)}

    @property
    def rungs(self) -> int:
        return max(self._lengths)

    def render(self, band: Band) -> list[Signal]:
        takes = []
        for rung in range(self.rungs):
            mix = self._mix(band, rung)
            lufs = LUFS + self.level_db[rung % len(self.level_db)]
            takes += [
                levelled(_trim(resample(mix, s)), lufs, PEAK_DB, WINDOW_SECONDS)
                for s in self.speeds
            ]
        return takes

    def _mix(self, band: Band, rung: int) -> Signal:
        mixer = Mixer(band)
        step = self.step_seconds
        for part in self.parts:
            for note in parse(part.notes[rung % len(part.notes)].split()):
                mixer.add(
                    part,
                    note.pitches,
                    note.start * step,
                    note.steps * step,
                    note.strength,
                )
        return mixer.render(self.room_seconds)


def _trim(stereo: Signal) -> Signal:
    """Cut the inaudible tail, which would only keep a mixer channel busy."""
    level = np.abs(stereo).max(axis=0)
    fade = samples(FADE_SECONDS)
    end = np.flatnonzero(level > level.max() * amplitude(TAIL_DB))[-1] + fade
    kept = stereo[:, :end].copy()
    kept[:, -fade:] *= np.linspace(1, 0, fade, dtype=np.float32)
    return kept
