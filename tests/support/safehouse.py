"""A stretch of Safehouse's road, drawn in ASCII from its fifth row down."""

from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content.level import (
    ROWS,
    SKYLINE_ROWS,
    Encounter,
    Level,
    Post,
)
from recess.games.safehouse.content.shadows import KINDS
from recess.games.safehouse.levels import campaign
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.events import Acted, Happened
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.road import Road
from recess.games.safehouse.rules.shadow import Phase

GAME = "safehouse"
WIDTH = 60
FAR = 50
SHADOWS = {
    "1": "lurker",
    "2": "gazer",
    "3": "herald",
    "4": "nest",
    "5": "brute",
    "6": "stag",
    "7": "angler",
}
RIGHT = 0
DOWN = 90
LEFT = 180
UP = 270


def level_of(text):
    """Digits are shadows, which wake at once. Without a boss among them, one waits far away."""
    lines = [line.ljust(WIDTH, ".") for line in text.split()]
    lines += ["." * WIDTH] * (ROWS - SKYLINE_ROWS - 1 - len(lines))
    posts = tuple(
        Post(KINDS[SHADOWS[mark]], (x, y))
        for y, line in enumerate(lines, SKYLINE_ROWS)
        for x, mark in enumerate(line)
        if mark in SHADOWS
    )
    encounters = [Encounter(0, (posts,))] * bool(posts)
    if not any(post.kind.is_boss for post in posts):
        encounters.append(Encounter(FAR, ((Post(KINDS["brute"], (FAR + 5, 9)),),)))
    ground = [line.translate(dict.fromkeys(map(ord, SHADOWS), ".")) for line in lines]
    rows = (
        *["#" * WIDTH] * (SKYLINE_ROWS - 1),
        "###H".ljust(WIDTH, "#"),
        *ground,
        "#" * WIDTH,
    )
    return Level("Test", "city", 100, 60, 0, 0, 0, rows, tuple(encounters))


class Street:
    def __init__(self, level, seed="1", **kit):
        self.road = Road(
            level_of(level) if isinstance(level, str) else level, seed, Kit(**kit)
        )
        self.hero = self.road.hero
        self.kit = self.road.hero.kit
        self.events = []
        self.do()
        self.shadow = next(iter(self.awake), None)
        self.until(lambda: all(each.is_solid for each in self.awake))

    @property
    def awake(self):
        return self.road.encounters.awake

    @property
    def orbs(self):
        return self.road.hazards.orbs

    def do(self, *commands):
        self.events += self.road.step(commands)

    def run(self, duration, *commands):
        for _ in range(seconds(duration)):
            self.do(*commands)

    def until(self, condition, *commands, limit=60):
        """Gives the seconds that it took."""
        for tick in range(seconds(limit)):
            if condition():
                return tick / 60
            self.do(*commands)
        raise AssertionError(f"Still waiting after {limit} s")

    def until_it(self, phase):
        return self.until(lambda: self.shadow.phase is phase)

    def until_its_aim_is_fixed(self):
        self.until(
            lambda: self.shadow.phase is Phase.WINDING and self.shadow.share > 0.45
        )

    def walk(self, angle, duration):
        self.hero.walk = angle
        self.run(duration)
        self.hero.walk = None

    def put(self, x, y=9):
        self.hero.at = cell_centre((x, y))
        self.do()

    def shield(self):
        self.hero.mercy = 1 << 30

    def fell(self, shadow):
        """With one shot, from where it stands."""
        self.until(lambda: shadow.is_solid and self.hero.can_shoot)
        self.kit.rounds, shadow.health, self.hero.at = (
            max(9, self.kit.rounds),
            1,
            shadow.at,
        )
        self.until(lambda: not shadow.health, do.Shoot(RIGHT), do.Strike(RIGHT))

    def gap(self):
        return distance(self.hero.at, self.shadow.at)

    def count(self, what):
        deeds = [each.deed for each in self.events if isinstance(each, Happened)]
        return [
            *deeds,
            *(each.act for each in self.events if isinstance(each, Acted)),
        ].count(what)


def journey(mode="campaign", seed="1", **saved):
    return Rules(
        campaign(),
        Setup(GAME, mode, seed, options={"checkpoint": saved} if saved else {}),
    )


def reach_the_door(game):
    """Fells the boss at a touch, and walks in. Gives the events."""
    road = game.road
    events = []
    road.lessons.clear()
    road.hero.at = cell_centre((road.level.encounters[-1].column, 9))
    road.hero.mercy = 1 << 30
    while road.encounters.boss.health:
        road.encounters.boss.health = min(1, road.encounters.boss.health)
        events += game.step([do.Strike(RIGHT)])
        road.hero.at = road.encounters.boss.at
    while not road.is_home:
        road.hero.at = cell_centre(road.level.doorstep)
        events += game.step([])
    return events
