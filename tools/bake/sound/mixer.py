"""Places notes in time, across the stereo field and in a room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.bake.sound.dsp import Signal, amplitude, reverberate, samples
from tools.bake.sound.source import require
from tools.bake.sound.synth import Band


@dataclass(frozen=True, kw_only=True)
class Voice:
    """An instrument, and where and how loudly it plays."""

    instrument: str
    gain_db: float = 0.0
    pan: float = 0.0
    spread: float = 0.0
    room: float = 0.3
    transpose: float = 0.0
    legato: float = 0.95

    def __post_init__(self) -> None:
        require(
            abs(self.pan) + abs(self.spread) <= 1,
            "pan and spread must stay between -1 and 1",
        )
        require(self.legato > 0, "legato must be above 0")


class Mixer:
    """Collects notes, and then mixes them into one stereo signal."""

    def __init__(self, band: Band) -> None:
        self._band = band
        self._sounds: list[tuple[int, Signal, tuple[float, float, float]]] = []

    def add(
        self,
        voice: Voice,
        pitches: Sequence[int],
        start: float,
        held: float,
        strength: float,
    ) -> None:
        gain = amplitude(voice.gain_db) * strength / math.sqrt(len(pitches))
        places = np.linspace(-1, 1, len(pitches)).tolist() if len(pitches) > 1 else [0]
        for midi, place in zip(pitches, places, strict=True):
            sound = self._band.play(
                voice.instrument, midi + voice.transpose, held * voice.legato
            )
            angle = (voice.pan + voice.spread * place + 1) * math.pi / 4
            sends = (gain * math.cos(angle), gain * math.sin(angle), gain * voice.room)
            self._sounds.append((samples(start), sound, sends))

    def render(self, room_seconds: float, echo_seconds: float = 0) -> Signal:
        require(self._sounds, "there are no notes")
        require(room_seconds >= 0.05, "room_seconds must be at least 0.05")
        length = max(start + len(sound) for start, sound, _ in self._sounds)
        # The buses are left, right, and what the room hears.
        buses = np.zeros((3, length), np.float32)
        for start, sound, sends in self._sounds:
            for bus, send in zip(buses, sends, strict=True):
                bus[start : start + len(sound)] += sound * send
        require(buses.any(), "the notes make no sound")
        mix = reverberate(buses[2], room_seconds, echo_seconds)
        mix[:, :length] += buses[:2]
        return mix
