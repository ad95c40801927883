"""Helpers for testing The Station."""

from recess.engine.simulation.grid import cell_centre, cell_of
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.flashlight import Flashlight
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Phase, Rules

GAME = "the-station"
LEFT = (-1, 0)
RIGHT = (1, 0)
UP = (0, -1)
DOWN = (0, 1)
BY_AN_OPEN_DOOR = (14.5, 7.5)
FOREVER = 1 << 40


class Scene:
    """A floor drawn in ASCII, whose zombies stay at their posts until disturbed."""

    def __init__(
        self,
        text,
        code_length=3,
        door_seconds=15,
        flashlight=False,
        seed="1",
        still=True,
    ):
        plan = FloorPlan(3, code_length, door_seconds, text)
        self.floor = Floor(plan, seed, 0, Flashlight(found=flashlight))
        self.player = self.floor.player
        self.flashlight = self.floor.flashlight
        self.events = []
        self.doors = list(self.floor.tile_map.doors.values())
        self.door = next(iter(self.doors), None)
        self.zombie = next(iter(self.floor.zombies), None)
        if still:
            for zombie in self.floor.zombies:
                zombie.at = cell_centre(zombie.post)
                zombie.wait_left = FOREVER

    def do(self, *given):
        self.events += [event.kind for event in self.floor.step(given)]

    def run(self, duration):
        for _ in range(seconds(duration)):
            if not self.floor.caught_by:
                self.do()

    def until(self, condition, limit=60):
        """Run until a condition holds, and return the seconds that it took."""
        for tick in range(seconds(limit)):
            if condition():
                return tick / 60
            self.do()
        raise AssertionError(f"Still waiting after {limit} s")

    def walk(self, heading, tiles):
        self.floor.heading = heading
        self.run(tiles / 3)
        self.floor.heading = (0, 0)

    def type(self, text):
        for symbol in text:
            self.do(commands.Enter(symbol))

    def shut(self, door=None):
        self.do(commands.Act())
        self.type((door or self.door).code)

    def sees(self):
        """Return the floor's text, with a space for each tile that is out of sight."""
        columns, rows = self.floor.plan.size
        seen = self.floor.sight.visible_cells
        tiles = self.floor.plan.tiles
        lines = [
            "".join(tiles[x, y] if (x, y) in seen else " " for x in range(columns))
            for y in range(rows)
        ]
        return [line.rstrip() for line in lines if line.strip()]

    @property
    def cell(self):
        return cell_of(self.player.at)


def begun(mode="story", seed="1", **options):
    """Return the rules of a whole run, just past its briefing."""
    rules = Rules(Setup(GAME, mode, seed, options=options))
    while rules.phase is not Phase.PLAYING:
        rules.step([commands.Act()] if rules.phase is Phase.BRIEFING else [])
    return rules


def stand_at(rules, mark, index=0):
    """Put the player just below something, on a floor with nobody else."""
    x, y = rules.floor.plan.find(mark)[index]
    rules.floor.player.at = cell_centre((x, y + 1))
    rules.floor.player.previous_at = rules.floor.player.at
    rules.floor.zombies.clear()


def wait_for_play(rules):
    events = []
    while rules.phase is not Phase.PLAYING and not rules.outcome:
        events += rules.step([commands.Act()])
    return events


def at_console(player, key="Space"):
    """Start entering a code on the first floor, and return its door."""
    player.rules.floor.player.at = BY_AN_OPEN_DOOR
    player.wait(0.1)
    player.press(key)
    return player.rules.floor.code_entry.door
