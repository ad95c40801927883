"""For Safehouse's tests: a street drawn in ASCII, and shortcuts through a run."""

from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.content.enemies import BRUTE, SHADOW_KINDS
from recess.games.safehouse.content.level import (
    ROWS,
    SKYLINE_ROWS,
    Encounter,
    Level,
    Spawn,
)
from recess.games.safehouse.levels import campaign_levels
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.events import Happened, ShadowActed
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.world import World

GAME = "safehouse"
WIDTH = 60
MIDDLE_ROW = 9
FAR_BOSS = Encounter(column=50, waves=((Spawn(BRUTE, (55, MIDDLE_ROW)),),))
FOREVER = 1 << 30
"""More ticks than any test lasts."""

SHADOWS = {
    "1": "lurker",
    "2": "gazer",
    "3": "herald",
    "4": "nest",
    "5": "brute",
    "6": "stag",
    "7": "angler",
}
"""The digit that stands for each kind of shadow in a drawing."""

RIGHT = 0
DOWN = 90
LEFT = 180
UP = 270


def level_of(drawing):
    """Make a level from a drawing of its map, which begins under the skyline.

    Digits are shadows, which wake at once. If none is a boss, one waits far away.
    """
    lines = [line.ljust(WIDTH, ".") for line in drawing.split()]
    lines += ["." * WIDTH] * (ROWS - SKYLINE_ROWS - 1 - len(lines))
    wave = tuple(
        Spawn(SHADOW_KINDS[SHADOWS[mark]], (x, y))
        for y, line in enumerate(lines, SKYLINE_ROWS)
        for x, mark in enumerate(line)
        if mark in SHADOWS
    )
    encounters = [Encounter(column=0, waves=(wave,))] if wave else []
    if not any(spawn.kind.is_boss for spawn in wave):
        encounters.append(FAR_BOSS)
    wall = "#" * WIDTH
    skyline = [wall] * (SKYLINE_ROWS - 1) + ["###H".ljust(WIDTH, "#")]
    without_shadows = str.maketrans(dict.fromkeys(SHADOWS, "."))
    ground = [line.translate(without_shadows) for line in lines]
    return Level(
        name="Test",
        theme="city",
        pace_percent=100,
        par_seconds=60,
        box_count=0,
        coin_count=0,
        bandage_count=0,
        rows=(*skyline, *ground, wall),
        encounters=tuple(encounters),
    )


class Street:
    """A level, or a drawing of one, played until its first shadows have risen."""

    def __init__(self, level, seed="1", **inventory):
        if isinstance(level, str):
            level = level_of(level)
        self.world = World(level, seed, Inventory(**inventory))
        self.player = self.world.player
        self.inventory = self.player.inventory
        self.events = []
        self.step()
        self.shadow = next(iter(self.awake), None)
        self.until(lambda: all(shadow.is_solid for shadow in self.awake))

    @property
    def awake(self):
        return self.world.encounters.awake

    @property
    def orbs(self):
        return self.world.hazards.orbs

    def step(self, *given):
        self.events += self.world.step(given)

    def run(self, duration, *given):
        """Give the same commands in every tick, for so many seconds."""
        for _ in range(seconds(duration)):
            self.step(*given)

    def until(self, condition, *given, limit=60):
        """Give the same commands until a condition holds, and return the seconds."""
        for tick in range(seconds(limit)):
            if condition():
                return tick / TICKS_PER_SECOND
            self.step(*given)
        raise AssertionError(f"Still waiting after {limit} s")

    def until_phase(self, phase):
        return self.until(lambda: self.shadow.phase is phase)

    def until_aim_is_fixed(self):
        shadow = self.shadow
        self.until(
            lambda: shadow.phase is ShadowPhase.WINDING and shadow.phase_share > 0.45
        )

    def walk(self, angle, duration):
        self.player.walk_angle = angle
        self.run(duration)
        self.player.walk_angle = None

    def place_player(self, x, y=MIDDLE_ROW):
        self.player.at = cell_centre((x, y))
        self.step()

    def make_invulnerable(self):
        self.player.mercy_ticks = FOREVER

    def fell(self, shadow):
        """Stand on a shadow, and bring it down with one blow."""
        self.until(lambda: shadow.is_solid and self.player.can_shoot)
        self.inventory.rounds = max(9, self.inventory.rounds)
        shadow.health = 1
        self.player.at = shadow.at
        self.until(
            lambda: not shadow.health, commands.Shoot(RIGHT), commands.Strike(RIGHT)
        )

    def gap(self):
        """Return the distance from the player to the first shadow."""
        return distance(self.player.at, self.shadow.at)

    def count(self, what):
        """Return how many times an `Incident` or a `ShadowAction` has happened."""
        incidents = [
            each.incident for each in self.events if isinstance(each, Happened)
        ]
        actions = [each.action for each in self.events if isinstance(each, ShadowActed)]
        return (incidents + actions).count(what)


def start_run(mode="campaign", seed="1", **saved):
    """Return a run's rules. Any other keywords are the fields of a saved game."""
    options = {"checkpoint": saved} if saved else {}
    return Rules(campaign_levels(), Setup(GAME, mode, seed, options=options))


def fell_the_boss(rules):
    """Jump to the boss and fell it at a touch. Return the events."""
    world = rules.world
    boss = world.encounters.boss
    events = []
    world.lessons.clear()
    world.player.at = cell_centre((world.level.encounters[-1].column, MIDDLE_ROW))
    world.player.mercy_ticks = FOREVER
    while boss.health:
        boss.health = 1
        events += rules.step([commands.Strike(RIGHT)])
        world.player.at = boss.at
    return events


def reach_the_door(rules):
    """Fell the boss, and walk into the safehouse. Return the events."""
    world = rules.world
    events = fell_the_boss(rules)
    while not world.has_reached_safehouse:
        world.player.at = world.doorstep
        events += rules.step([])
    return events
