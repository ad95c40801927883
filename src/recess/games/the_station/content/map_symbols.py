"""The characters that a floor's text map is written in.

A name in the plural is a string of several marks, to test with `in`.
"""

from enum import Enum

GROUND = "."
START = "@"
WALL = "#"
WALL_MAP = "m"
GLASS = "|"

SHUT_DOOR = "D"
OPEN_DOOR = "/"
LOCKED_DOOR = "K"
BLAST_DOOR = "X"

GENERATOR = "G"
ELEVATOR = "V"
ESCAPE_POD = "O"
TERMINALS = "123456789"
FURNITURE = "abcd"
"""What each of these looks like depends on the kind of room that it is in."""

BATTERY = "+"
FLASHLIGHT = "f"
"""The seed chooses one of these places for the flashlight."""

CHIEF = "&"
RUNNER = "r"
LIMPER = "z"
CRAWLER = "w"

ZOMBIES = RUNNER + LIMPER + CRAWLER
WALLS = WALL + WALL_MAP + ELEVATOR
WALL_FIXTURES = WALL_MAP + ELEVATOR
"""These can be used only from the tile below them."""
DOORS = SHUT_DOOR + OPEN_DOOR + LOCKED_DOOR + BLAST_DOOR
EXITS = ELEVATOR + ESCAPE_POD
GOALS = GENERATOR + EXITS
PICKUPS = FLASHLIGHT + BATTERY
SOLIDS = WALLS + GLASS + GENERATOR + ESCAPE_POD + TERMINALS + FURNITURE


class Room(Enum):
    """A kind of room, and the letter that marks one. What has no letter is hallway.

    The names, in lower case, are part of the names of sprites.
    """

    HALL = "."
    BUNKS = "Q"
    LAB = "L"
    BRIDGE = "B"
    GALLEY = "M"
    WARD = "I"
    GARDEN = "H"
    STORE = "S"
    PLANT = "E"
    DOCK = "P"


ROOM_LETTERS = "".join(room.value for room in Room if room is not Room.HALL)
ALL = GROUND + START + CHIEF + SOLIDS + DOORS + ZOMBIES + PICKUPS + ROOM_LETTERS
