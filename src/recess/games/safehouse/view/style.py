"""The game's colours and text styles, and how its sprites are named."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.text import BODY, TextStyle

INK = 0x0D0B1E
NIGHT = 0x1F1E3F
SLATE = 0x383A63
STEEL = 0x595F8A
MIST = 0xBCC0D9
WHITE = 0xF4F1FF
RED = 0xD9433F
GOLD = 0xFFCF4A
CREAM = 0xFFF3C4
LIME = 0xB9E070
AQUA = 0x74DBE3
PLUM = 0x54219E
VIOLET = 0xC78CFF
PINK = 0xFF4FA3
BLUSH = 0xFFC2EC
WOOD = 0x784833
TEAL = 0x2E86B0

DIGITS = TextStyle(30, WHITE)
POINTS = TextStyle(30, GOLD)
BANNER = TextStyle(64, CREAM, outline=INK, outline_width=6)
HEADING = TextStyle(28, WHITE)
SPEECH = TextStyle(24, WHITE, BODY)
SMALL = TextStyle(20, MIST, BODY)

LOW_HEARTS = 2
"""With so few hearts, the HUD turns red and the player's heart pounds."""
CROWD_SIZE = 4
"""So many shadows would flicker, if they flashed, shook or changed pose quickly."""

HEADINGS = 16
DEGREES_PER_HEADING = 360 / HEADINGS

art = name_prefixer("safehouse")


def art_facing(name: str, angle: float) -> str:
    """Name the sprite nearest to an angle, of one that is drawn at sixteen headings."""
    return art(name, round(angle / DEGREES_PER_HEADING) % HEADINGS)


def frame_at(time: float, frames_per_second: float, frames: int = 2) -> int:
    """Return the frame that a looping animation shows at a time."""
    return int(time * frames_per_second) % frames
