"""The marks that a level's map is written in. Each character is one tile.

docs/developers/safehouse-levels.md says what each looks like.
"""

from recess.games.safehouse.content.items import ARMOUR, BANDAGES, ROUNDS

# The ground.
GROUND = "."
PATH = ","
WILD = '"'
WATER = "~"

# The skyline, which fills the top rows of a map and its last row.
WALL = "#"
WOODS = "%"
SAFEHOUSE = "H"

# Decoration, which is walked over.
ROAD_MARKING = "-"
CRACK = "x"
STAINS = "0123456789"
SIGNS = "!?"
TREE = "T"
CAMP = "k"

# What takes part in play.
START = "@"
OBSTACLE = "o"
LAMPS = "LV"
DRUM = "*"
STALL_SUPPLIES = {"R": ROUNDS, "+": BANDAGES, "A": ARMOUR}
"""What each kind of stall sells, once, at the shop's price."""
STALLS = "".join(STALL_SUPPLIES)

# The camp in which the lessons are given.
BARRIER = "B"
GATE = "G"
SURVIVOR = "S"
GOAL = "m"
CAN = "c"
DUMMY = "d"

SKYLINE = WALL + WOODS + SAFEHOUSE
STOPS_SHOTS = SKYLINE + OBSTACLE + BARRIER + GATE
STOPS_FEET = SKYLINE + OBSTACLE + BARRIER + WATER
LESSON_MARKS = SURVIVOR + GOAL + CAN + DUMMY + GATE
"""A map that has any of these must have them all."""
BARE = GROUND + PATH + WILD + ROAD_MARKING + CRACK + STAINS
"""The tiles on which nothing stands, so that a pickup may lie there."""
WALKABLE = LESSON_MARKS + BARE + LAMPS + SIGNS + TREE + CAMP + START + DRUM + STALLS
"""The tiles that can be walked on, once the gate is open."""
ALL_MARKS = STOPS_FEET + WALKABLE
