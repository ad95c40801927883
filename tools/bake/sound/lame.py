"""Runs the LAME encoder.

The copy in soundfile's wheel is several times slower than a system's own, so it is used
only where there is no other. Both are given the same settings.
"""

import ctypes
import io
from ctypes.util import find_library
from functools import cache

import numpy as np
import soundfile

from tools.bake.sound.dsp import RATE, Signal

VARIABLE_BIT_RATE = 4
"""`vbr_mtrh` in lame.h."""
FLUSH_BYTES = 7200


def encode(stereo: Signal, compression: float) -> bytes:
    """Make a variable-bit-rate MP3. `compression` is from 0 up to, but below, 1."""
    if lame := _system_lame():
        return _encode_with(lame, stereo, compression)
    file = io.BytesIO()
    soundfile.write(
        file,
        stereo.T,
        RATE,
        format="MP3",
        bitrate_mode="VARIABLE",
        compression_level=compression,
    )
    return file.getvalue()


@cache
def _system_lame() -> ctypes.CDLL | None:
    path = find_library("mp3lame")
    return ctypes.CDLL(path) if path else None


def _encode_with(lame: ctypes.CDLL, stereo: Signal, compression: float) -> bytes:
    left, right = np.ascontiguousarray(stereo, np.float32)
    # This is more than the worst case in lame.h.
    frames = ctypes.create_string_buffer(2 * len(left) + FLUSH_BYTES)
    last_frames = ctypes.create_string_buffer(FLUSH_BYTES)
    lame.lame_init.restype = ctypes.c_void_p
    encoder = ctypes.c_void_p(lame.lame_init())
    lame.lame_set_in_samplerate(encoder, RATE)
    lame.lame_set_out_samplerate(encoder, RATE)
    lame.lame_set_VBR(encoder, VARIABLE_BIT_RATE)
    lame.lame_set_VBR_quality(encoder, ctypes.c_float(10 * compression))
    _checked(lame.lame_init_params(encoder))
    size = lame.lame_encode_buffer_ieee_float(
        encoder, left.ctypes, right.ctypes, len(left), frames, len(frames)
    )
    last_size = lame.lame_encode_flush(encoder, last_frames, len(last_frames))
    # The tag fills the blank first frame.
    lame.lame_get_lametag_frame(encoder, frames, ctypes.c_size_t(size))
    lame.lame_close(encoder)
    return frames.raw[: _checked(size)] + last_frames.raw[: _checked(last_size)]


def _checked(result: int) -> int:
    if result < 0:
        raise RuntimeError(f"LAME failed with error {result}")
    return result
