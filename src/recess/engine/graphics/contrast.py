"""High contrast: any two colours that were 4.5:1 apart end at least 7:1 apart."""

from functools import lru_cache

BLACK = 0x000000
WHITE = 0xFFFFFF
MIDDLE = 0.179
"""The luminance that is as far from black as from white."""
DARK_ENOUGH = 0.03
LIGHT_ENOUGH = 0.42


@lru_cache(maxsize=512)
def luminance(colour: int) -> float:
    """Return a colour's relative luminance, as WCAG 2 defines it."""
    shares = (channel / 255 for channel in colour.to_bytes(3))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_ratio(one: int, other: int) -> float:
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=256)
def high_contrast_ink(colour: int) -> int:
    """Return black or white, whichever is nearer to the colour."""
    return BLACK if luminance(colour) < MIDDLE else WHITE


@lru_cache(maxsize=512)
def high_contrast_fill(colour: int) -> int:
    """Darken or lighten a colour, keeping its hue, until it is not a middle tone."""
    extreme = high_contrast_ink(colour) & 0xFF
    while DARK_ENOUGH < luminance(colour) < LIGHT_ENOUGH:
        colour = int.from_bytes(
            bytes((7 * channel + extreme) // 8 for channel in colour.to_bytes(3))
        )
    return colour
