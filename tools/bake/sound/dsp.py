"""Filters, reverberation and a loudness meter.

A mono signal has the shape (samples,), and a stereo one (2, samples).
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Signal = NDArray[np.float32]

RATE = 44_100
HOP = 256
WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP)).astype(np.float32)
NORM: Final = "ortho"
"""With its default scaling, NumPy's FFT of float32 rows is up to ten times slower."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def clock(length: int) -> Signal:
    """Return the time of each sample, in seconds."""
    return np.arange(length, dtype=np.float32) / np.float32(RATE)


def curve(points: Sequence[float], seconds: float, times: Signal) -> Signal:
    """Pass through `points`, evenly spread over `seconds`, and stay at the last."""
    return np.interp(times, np.linspace(0, seconds, len(points)), points).astype(
        np.float32
    )


def sweep(
    mono: Signal,
    lowpass_hz: Sequence[float],
    highpass_hz: Sequence[float],
    seconds: float,
) -> Signal:
    """Filter at 24 dB an octave, with cutoffs that move.

    It works on overlapping spectra, which spares a loop over the samples.
    """
    frames = sliding_window_view(np.pad(mono, (HOP, 2 * HOP)), 2 * HOP)[::HOP]
    spectra = np.fft.rfft(frames * WINDOW, norm=NORM)
    hz = np.maximum(np.fft.rfftfreq(2 * HOP, 1 / RATE), 10).astype(np.float32)
    for cutoffs, is_lowpass in ((lowpass_hz, True), (highpass_hz, False)):
        if cutoffs:
            times = clock(len(frames)) * HOP
            cutoff = np.exp(curve(np.log(cutoffs).tolist(), seconds, times))[:, None]
            ratio = hz / cutoff if is_lowpass else cutoff / hz
            spectra *= 1 / (1 + np.square(np.square(ratio)))
    shaped = np.fft.irfft(spectra, norm=NORM) * WINDOW
    return np.asarray(
        (shaped[1:, :HOP] + shaped[:-1, HOP:]).ravel()[: len(mono)], np.float32
    )


def reverberate(mono: Signal, seconds: float, echo_seconds: float = 0) -> Signal:
    """Return only a room's stereo reverberation, which falls 60 dB in `seconds`."""
    return _convolve(mono, _room(seconds, echo_seconds))


@cache
def _room(seconds: float, echo_seconds: float) -> Signal:
    times = clock(samples(max(seconds, 3 * echo_seconds)) + 1)
    noise = np.random.default_rng(0).standard_normal((2, len(times)), np.float32)
    room = np.stack([sweep(side, (6000, 1200), (200,), seconds) for side in noise])
    room *= np.exp(-6.9 * times / seconds) * np.clip((times - 0.012) / 0.02, 0, 1)
    room /= np.sqrt(np.sum(room**2) * 2)
    if echo_seconds:
        blur = np.hanning(11) / 5  # Repeats are duller than the note.
        for repeat in (1, 2):
            start = samples(repeat * echo_seconds)
            room[repeat % 2, start : start + len(blur)] += (
                blur[: len(times) - start] * 0.5**repeat
            )
    return room


def _convolve(mono: Signal, response: Signal) -> Signal:
    size = 2 << response.shape[1].bit_length()
    block = size - response.shape[1]
    spectrum = np.fft.rfft(response, size)
    result = np.zeros((2, len(mono) + size), np.float32)
    for start in range(0, len(mono), block):
        heard = np.fft.rfft(mono[start : start + block], size, norm=NORM) * spectrum
        result[:, start : start + size] += np.fft.irfft(heard, norm=NORM)
    return result[:, : len(mono) + response.shape[1]]


def resample(stereo: Signal, speed: float) -> Signal:
    """Play faster and higher, or slower and lower, like a tape."""
    if speed == 1:
        return stereo
    size = 1 << stereo.shape[1].bit_length()
    return np.asarray(
        np.fft.irfft(np.fft.rfft(stereo, size), round(size / speed)), np.float32
    )


def loudness(stereo: Signal, window_seconds: float = 0) -> float:
    """Return the ungated LUFS (ITU-R BS.1770) of the whole, or its loudest window."""
    size = 2048
    blocks = np.pad(stereo, ((0, 0), (0, -stereo.shape[1] % size))).reshape(2, -1, size)
    hz = np.fft.rfftfreq(size, 1 / RATE)
    shelf = (1 + 2.51 * (hz / 1682) ** 4) / (1 + (hz / 1682) ** 4)
    weights = np.sqrt(shelf) * hz**2 / (hz**2 + 38**2)
    spectra = np.fft.rfft(blocks, norm=NORM) * weights.astype(np.float32)
    energies = np.sum(np.abs(spectra) ** 2, axis=(0, 2)) * 2
    if window_seconds:
        count = max(1, round(samples(window_seconds) / size))
        power = np.convolve(energies, np.ones(count)).max() / (count * size)
    else:
        power = energies.sum() / stereo.shape[1]
    return float(10 * np.log10(power + 1e-20) - 0.691)


def levelled(
    stereo: Signal, lufs: float, peak_db: float, window_seconds: float = 0
) -> Signal:
    """Make a sound as loud as `lufs`, or as near as `peak_db` allows."""
    gain = amplitude(lufs - loudness(stereo, window_seconds))
    return stereo * np.float32(
        min(gain, amplitude(peak_db) / float(np.abs(stereo).max()))
    )
