"""The synthesiser. An instrument is a stack of layers that sound together."""

import zlib
from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.bake.sound.dsp import RATE, Signal, amplitude, clock, curve, samples, sweep
from tools.bake.sound.notation import hertz
from tools.bake.sound.source import build, require

WAVES = ("sine", "triangle", "saw", "pulse", "noise")
TABLE_SIZE = 1 << 14
CEILING_HZ = 15_000
VIBRATO_ONSET_SECONDS = 0.3


@dataclass(frozen=True)
class Layer:
    """One oscillator, filter and envelope. docs/developers/sound.md has each field."""

    wave: str = "sine"
    harmonics: tuple[float, ...] = (1.0,)
    duty: float = 0.5
    ratio: float = 1.0
    hz: float = 0.0
    gain_db: float = 0.0
    attack: float = 0.004
    decay: float = 0.0
    sustain: float = 0.0
    release: float = 0.08
    bend_semitones: tuple[float, ...] = ()
    lowpass_hz: tuple[float, ...] = ()
    highpass_hz: tuple[float, ...] = ()
    sweep: float = 0.0
    vibrato_semitones: float = 0.0
    vibrato_hz: float = 5.2
    tremolo: float = 0.0
    tremolo_hz: float = 6.0
    drive: float = 0.0

    def __post_init__(self) -> None:
        require(
            self.wave in WAVES,
            f"unknown wave {self.wave!r} (expected one of {', '.join(WAVES)})",
        )
        for name in ("ratio", "attack", "release", "vibrato_hz", "tremolo_hz"):
            require(getattr(self, name) > 0, f"{name} must be above 0")
        for name in ("hz", "decay", "sweep", "drive"):
            require(getattr(self, name) >= 0, f"{name} cannot be negative")
        for name in ("duty", "sustain", "tremolo"):
            require(0 <= getattr(self, name) <= 1, f"{name} must be from 0 to 1")
        require(
            all(hz > 0 for hz in self.lowpass_hz + self.highpass_hz),
            "cutoffs must be above 0",
        )

    def render(self, midi: float, held: float) -> Signal:
        seconds = held + self.release
        if self.decay and not self.sustain:
            seconds = min(seconds, self.attack + self.decay)
        times = clock(samples(seconds) + 1)
        sound = self._oscillate(midi, times, self.sweep or seconds)
        if self.drive:
            sound = np.tanh(sound * self.drive)
        if self.lowpass_hz or self.highpass_hz:
            sound = sweep(
                sound, self.lowpass_hz, self.highpass_hz, self.sweep or seconds
            )
        if self.wave == "noise":
            # This makes gain_db mean the same, however narrow the filter is.
            sound /= np.sqrt(2 * np.mean(sound**2))
        return sound * self._envelope(times, held) * np.float32(amplitude(self.gain_db))

    def _oscillate(self, midi: float, times: Signal, sweep_seconds: float) -> Signal:
        if self.wave == "noise":
            seed = zlib.crc32(f"{self.lowpass_hz} {self.highpass_hz} {midi}".encode())
            return np.random.default_rng(seed).standard_normal(len(times), np.float32)
        hz = (self.hz or hertz(midi)) * self.ratio
        if self.bend_semitones or self.vibrato_semitones:
            depth = self.vibrato_semitones * np.minimum(
                times / VIBRATO_ONSET_SECONDS, 1
            )
            bend = depth * np.sin(2 * np.pi * self.vibrato_hz * times)
            if self.bend_semitones:
                bend += curve(self.bend_semitones, sweep_seconds, times)
            speed = np.exp2(bend / 12)
            ticks = np.cumsum(speed, dtype=np.float64)
            top_hz = hz * float(speed.max())
        else:
            ticks = np.arange(len(times), dtype=np.float64)
            top_hz = hz
        table = _table(
            self.wave, self.harmonics, self.duty, min(int(CEILING_HZ / top_hz), 256)
        )
        return table.take(
            (ticks * (hz * TABLE_SIZE / RATE)).astype(np.int64) & (TABLE_SIZE - 1)
        )

    def _envelope(self, times: Signal, held: float) -> Signal:
        level = np.minimum(times / self.attack, 1)
        level *= np.square(np.clip(1 - (times - held) / self.release, 0, 1))
        if self.decay:
            fall = np.exp(-6.9 * np.maximum(times - self.attack, 0) / self.decay)
            level *= self.sustain + (1 - self.sustain) * np.maximum(fall - 0.001, 0)
        if self.tremolo:
            level *= 1 - self.tremolo * np.square(
                np.sin(np.pi * self.tremolo_hz * times)
            )
        return np.asarray(level, np.float32)


@cache
def _table(wave: str, harmonics: tuple[float, ...], duty: float, count: int) -> Signal:
    """Return one cycle of a wave, with only `count` harmonics, so that none aliases."""
    n = np.arange(1, count + 1)
    levels = {
        "sine": np.array(harmonics[:count]) * -1j,
        "triangle": np.sin(n * np.pi / 2) / n**2 * -1j,
        "saw": -1j / n,
        "pulse": np.sin(n * np.pi * duty) / n,
    }[wave]
    cycle = np.fft.irfft(np.concatenate([[0], levels]), TABLE_SIZE)
    return np.asarray(cycle / (np.sqrt(2 * np.mean(cycle**2)) or 1), np.float32)


class Band:
    """A pack's instruments. Music repeats, so each distinct note is rendered once."""

    def __init__(self, tables: object) -> None:
        self._instruments = build(dict[str, tuple[Layer, ...]], tables)
        self._notes: dict[tuple[str, float, float], Signal] = {}
        for name, layers in self._instruments.items():
            require(layers, f"{name}: an instrument needs a layer")

    def play(self, instrument: str, midi: float, held: float) -> Signal:
        require(instrument in self._instruments, f"unknown instrument {instrument!r}")
        key = (instrument, midi, round(held, 3))
        if key not in self._notes:
            layers = [
                layer.render(midi, key[2]) for layer in self._instruments[instrument]
            ]
            note = np.zeros(max(map(len, layers)), np.float32)
            for layer in layers:
                note[: len(layer)] += layer
            self._notes[key] = note
        return self._notes[key]
