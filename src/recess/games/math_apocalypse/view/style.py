"""The game's colours and type."""

from recess.stage.assets import namer
from recess.stage.text import BODY, Style

INK = 0x241A45
NIGHT = 0x3B2A6B
SLATE = 0x574A8A
MIST = 0xCFC4EE
CREAM = 0xFFF6E3
GOLD = 0xFFD24D
AMBER = 0xE08E1F
RED = 0xD92B45
ROSE = 0xFFD3CB
MINT = 0x7FE6B0
PINE = 0x17694F
ICE = 0x8FD0FF

SUM = Style(44, INK)
CAPTION = Style(20, NIGHT)
ENTRY = Style(50, INK)
KEY = Style(32, CREAM)
HUD = Style(22, CREAM)
SCORE = Style(36, CREAM)
POINTS = Style(38, GOLD, outline=INK, outline_width=4)
BANNER = Style(50, CREAM, outline=INK, outline_width=4)
ADVICE = Style(24, INK, BODY)


art = namer("math-apocalypse")
