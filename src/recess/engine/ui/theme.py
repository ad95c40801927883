"""The colours and text styles of the arcade's own screens."""

from recess.engine.graphics.text import BODY, TextStyle

INK = 0x241A45
PLUM = 0x3B2A6B
DUSK = 0x5D4D8C
LILAC = 0xCFC4EE
CREAM = 0xFFF6E3
PAPER = 0xFFFDF7
SAND = 0xF3E2C0
TAN = 0xD9BE8F
GOLD = 0xFFC53D
AMBER = 0xE08E1F
CORAL = 0xFF6B5E
ROSE = 0xFFD3CB
BERRY = 0xB3263E
MINT = 0x6FDCA8
PINE = 0x17694F
SKY = 0x6CC4FF
BLUE = (SKY, DUSK)
"""The face and side of a button that stands apart."""

HEADING = TextStyle(40, CREAM)
LABEL = TextStyle(28, INK)
FIGURE = TextStyle(40, INK)
SENTENCE = TextStyle(24, INK, BODY)
SUMS = TextStyle(24, INK)
"""For a sentence with digits. To a child, the body face's slashed zero looks like 8."""
NOTE = TextStyle(20, DUSK, BODY)
CAPTION = TextStyle(22, CREAM)

EDGE_WIDTH = 3.5
"""The width of the outline round buttons and panels."""
MIN_TOUCH_SIZE = 56
"""The least width and height of anything that can be tapped."""
