"""Dims the highlights of scenery, which would flicker as they scrolled past.

A change of 0.1 in luminance counts towards a flash, so each curve keeps most of a
picture within that. Colours are deepened to make up for it.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

CURVES = {
    "floor": {0: 0.02, 0.06: 0.06, 0.1: 0.1, 0.2: 0.135, 0.4: 0.155, 1: 0.19},
    "walls": {0: 0.003, 0.04: 0.04, 0.1: 0.07, 0.25: 0.1, 0.5: 0.125, 1: 0.16},
    "furniture": {0: 0.003, 0.03: 0.03, 0.1: 0.06, 0.25: 0.095, 0.5: 0.12, 1: 0.16},
    "machinery": {0: 0.003, 0.03: 0.03, 0.1: 0.065, 0.35: 0.115, 0.6: 0.2, 1: 0.3},
    "doors": {0: 0.008, 0.03: 0.035, 0.1: 0.068, 0.35: 0.11, 0.6: 0.145, 1: 0.22},
}
"""Each gives the new luminance for some old ones, and runs straight between them."""
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
SHADOW_TINT = np.array([0.75, 0.95, 2.2])
"""The cool light, of luminance 1, that is added where a curve lightens a shadow."""
RICHER = 0.6
"""The most colour that is added, as a share of what there was."""
VIVID = 1.5
"""How saturated a colour must already be for that addition to tail off."""
NEARLY_BLACK = 1e-6

Channels = NDArray[np.float64]


def subdued(picture: Image.Image, curve: str) -> Image.Image:
    if curve not in CURVES:
        raise ValueError(
            f"data-subdued is {curve!r}, but must be one of: {', '.join(CURVES)}"
        )
    pixels = np.array(picture)
    light = _decoded(pixels[..., :3] / 255)
    old = (light @ LUMINANCE)[..., np.newaxis] + NEARLY_BLACK
    new = np.interp(old, list(CURVES[curve]), list(CURVES[curve].values()))
    grey = np.minimum(old, new)
    colour = light * grey / old - grey
    richness = 1 + RICHER * np.exp(
        -np.ptp(colour, axis=2, keepdims=True) / grey / VIVID
    )
    light = grey + colour * richness + (new - grey) * SHADOW_TINT
    pixels[..., :3] = np.rint(255 * _encoded(light.clip(0, 1)))
    return Image.fromarray(pixels)


def _decoded(srgb: Channels) -> Channels:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def _encoded(light: Channels) -> Channels:
    return np.where(
        light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055
    )
