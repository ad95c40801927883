"""The game's colours, type and names."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.text import BODY, TextStyle
from recess.engine.i18n import N_
from recess.games.the_station.content.plan import Room

BLACK = 0
VOID = 0x0B0F1A
NIGHT = 0x1A2233
SLATE = 0x2B374D
STEEL = 0x66788F
MIST = 0x9AABBD
BONE = 0xD9E4EA
AMBER = 0xFFB938
CANDLE = 0xFFE9A8
ALARM = 0xE83A4A
WINE = 0x7A1A2E
FLUSH = 0xFF9A8A
DEEP = 0x1F5F8F
SCREEN_BLUE = 0x4FC3FF
ICE = 0xC8F2FF
BLOOM = 0x6DFFC9
MOSS = 0x12463F
BRONZE = 0x7A5214
FERN = 0x1F6B58
GLASS_BLUE = 0x07182B
DUSK = 0x0C1026
"""Of the dark. `light.svg` uses it too."""

HEADING = TextStyle(30, BONE)
WORDS = TextStyle(26, BONE, BODY)
SMALL = TextStyle(20, MIST, BODY)
LABEL = TextStyle(22, BONE)
CODE = TextStyle(30, AMBER, BODY)
BANNER = TextStyle(64, BONE, outline=VOID, outline_width=6)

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
DECKS = {
    4: N_("Emergency drill"),
    3: N_("Crew deck"),
    2: N_("Science deck"),
    1: N_("Pod deck"),
}


art = name_prefixer("the-station")
