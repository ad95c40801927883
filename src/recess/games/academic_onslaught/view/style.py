"""The game's colours and text styles."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Rect

PAPER = 0xFDF8EA
SHEET_WHITE = 0xFFFEF8
RULED_LINE = 0xBCD4EE
INK = 0x23284F
SOFT_INK = 0x4A5383
NIGHT = 0x1B1F55

RED_PEN = 0xC8243A
GREEN_PEN = 0x16734A
BLUE_PEN = 0x2458BD
VIOLET_PEN = 0x6B3FC4
RED_HIGHLIGHTER = 0xFFE6E3
GREEN_HIGHLIGHTER = 0xDDF5DF

RED = 0xE23B4E
ORANGE = 0xF58A2E
GREEN = 0x5FCF7A
BLUE = 0x6CC4FF

MARGIN = Rect(0, 0, 170, 720)
"""The notebook's margin, which holds the meter."""

BANNER = TextStyle(52, INK)
HEADING = TextStyle(32, INK)
LABEL = TextStyle(24, INK)
SMALL = TextStyle(20, SOFT_INK)
SHOUT = TextStyle(40, INK, outline=PAPER, outline_width=6)

art = name_prefixer("academic-onslaught")
