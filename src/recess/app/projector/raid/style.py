"""The raid's places and text styles, and the names of its sprites and sounds."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.theme import CREAM, GOLD, INK

KING_AT = (640, 240)
"""The point between his eyes, during the fight."""
JOINING_AREA = Rect(20, 16, 560, 330)
"""The lobby keeps this clear, for the panel that says how to join."""

SCATTER = 0.618
"""Multiples of this spread evenly between whole numbers, without a pattern."""

ICE = 0xB8F0FF
NAVY = 0x1C3C8C

HEADLINE = TextStyle(104, GOLD, outline=INK, outline_width=8)
BIG_NUMBER = TextStyle(150, GOLD, outline=INK, outline_width=9)
TITLE = TextStyle(46, CREAM, outline=INK, outline_width=3)
ADVICE = TextStyle(28, CREAM)
SPEECH = TextStyle(30, INK)

art = name_prefixer("raid")
"""Turns the short name of a sprite or a sound into its full name."""
