"""The game's colours, type and names."""

from recess.games.the_station.content.plan import Room
from recess.i18n import N_
from recess.stage.assets import namer
from recess.stage.text import BODY, Style

BLACK, VOID, NIGHT, SLATE, STEEL, MIST, BONE = 0, 0x0B0F1A, 0x1A2233, 0x2B374D, 0x66788F, 0x9AABBD, 0xD9E4EA
AMBER, CANDLE, ALARM, WINE, FLUSH = 0xFFB938, 0xFFE9A8, 0xE83A4A, 0x7A1A2E, 0xFF9A8A
DEEP, SCREEN_BLUE, ICE, BLOOM, MOSS = 0x1F5F8F, 0x4FC3FF, 0xC8F2FF, 0x6DFFC9, 0x12463F
BRONZE = 0x7A5214
FERN = 0x1F6B58
GLASS_BLUE = 0x07182B
DUSK = 0x0C1026
"""Of the dark. `light.svg` uses it too."""

HEADING = Style(30, BONE)
WORDS = Style(26, BONE, BODY)
SMALL = Style(20, MIST, BODY)
LABEL = Style(22, BONE)
CODE = Style(30, AMBER, BODY)
BANNER = Style(64, BONE, outline=VOID, outline_width=6)

ROOMS = {
    Room.BUNKS: N_("Quarters"),
    Room.LAB: N_("Lab"),
    Room.BRIDGE: N_("Bridge"),
    Room.GALLEY: N_("Galley"),
    Room.WARD: N_("Ward"),
    Room.GARDEN: N_("Garden"),
    Room.STORE: N_("Store"),
    Room.PLANT: N_("Reactor"),
    Room.DOCK: N_("Dock"),
}
DECKS = {4: N_("Emergency drill"), 3: N_("Crew deck"), 2: N_("Science deck"), 1: N_("Pod deck")}


art = namer("the-station")
