"""The game's colours and text styles, and the panel that its interface is made of."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import BODY, TextStyle
from recess.engine.simulation.geometry import Rect

BLACK = 0
VOID = 0x0B0F1A
NIGHT = 0x1A2233
SLATE = 0x2B374D
STEEL = 0x66788F
MIST = 0x9AABBD
BONE = 0xD9E4EA

BRONZE = 0x7A5214
AMBER = 0xFFB938
CANDLE = 0xFFE9A8

WINE = 0x7A1A2E
ALARM_RED = 0xE83A4A
SALMON = 0xFF9A8A

GLASS_BLUE = 0x07182B
DEEP_BLUE = 0x1F5F8F
SCREEN_BLUE = 0x4FC3FF
ICE = 0xC8F2FF

MOSS = 0x12463F
FERN = 0x1F6B58
BLOOM_GREEN = 0x6DFFC9

DUSK = 0x0C1026
"""The colour of the dark. `light.svg` uses it too."""

HEADING = TextStyle(30, BONE)
PROSE = TextStyle(26, BONE, BODY)
SMALL = TextStyle(20, MIST, BODY)
LABEL = TextStyle(22, BONE)
AMBER_LABEL = LABEL._replace(colour=AMBER)
CODE = TextStyle(30, AMBER, BODY)
BANNER = TextStyle(64, BONE, outline=VOID, outline_width=6)

art = name_prefixer("the-station")


def draw_panel(canvas: Canvas, rect: Rect, edge: int = SLATE, fill: int = VOID) -> None:
    canvas.box(rect, fill, radius=12, edge=edge, edge_width=2.5)


def draw_alarm_panel(canvas: Canvas, rect: Rect) -> None:
    draw_panel(canvas, rect, edge=ALARM_RED, fill=WINE)
