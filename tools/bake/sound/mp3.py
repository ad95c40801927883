"""Writes MP3s whose LAME tag tells a decoder where the sound starts and ends."""

import numpy as np

from tools.bake.sound import lame
from tools.bake.sound.dsp import Signal

EFFECT_COMPRESSION = 0.4
MUSIC_COMPRESSION = 0.78
OVERLAP = 1152
"""Samples, one MP3 frame."""

# Offsets from the start of the LAME tag.
TRIM = 21
CHECKSUM = 34


def encode_effect(stereo: Signal) -> bytes:
    return lame.encode(stereo, EFFECT_COMPRESSION)


def encode_loop(stereo: Signal) -> bytes:
    """Make an MP3 that loops without a tick.

    An encoder smears an abrupt start or end. So it is given a little of the laps before
    and after, which the tag then marks as padding for the decoder to drop.
    """
    lapped = np.concatenate([stereo[:, -OVERLAP:], stereo, stereo[:, :OVERLAP]], axis=1)
    data = bytearray(lame.encode(lapped, MUSIC_COMPRESSION))
    tag = data.index(b"LAME")
    # The trim is twelve bits of delay, and then twelve of padding.
    trim = slice(tag + TRIM, tag + TRIM + 3)
    data[trim] = (int.from_bytes(data[trim]) + (OVERLAP << 12) + OVERLAP).to_bytes(3)
    checksum = tag + CHECKSUM
    data[checksum : checksum + 2] = _crc16(data[:checksum]).to_bytes(2)
    return bytes(data)


def _crc16(data: bytearray) -> int:
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xA001 if crc & 1 else 0)
    return crc
