"""A floor of The Station, drawn in ASCII, whose zombies stay at their posts until they are disturbed."""

from recess.engine.simulation.grid import cell_centre, cell_of
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.content.plan import Plan
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Rules, Stage
from recess.games.the_station.rules.torch import Torch

GAME = "the-station"
LEFT = (-1, 0)
RIGHT = (1, 0)
UP = (0, -1)
DOWN = (0, 1)
BY_AN_OPEN_DOOR = (14.5, 7.5)


class Scene:
    def __init__(
        self, text, code_length=3, door_seconds=15, torch=False, seed="1", still=True
    ):
        self.floor = Floor(
            Plan(3, code_length, door_seconds, text), seed, 0, Torch(found=torch)
        )
        self.hero = self.floor.hero
        self.torch = self.floor.torch
        self.deeds = []
        self.doors = list(self.floor.deck.doors.values())
        self.door = next(iter(self.doors), None)
        self.zombie = next(iter(self.floor.zombies), None)
        for zombie in self.floor.zombies if still else ():
            zombie.at = cell_centre(zombie.post)
            zombie.wait = 1 << 40

    def do(self, *commands):
        self.deeds += [event.deed for event in self.floor.step(commands)]

    def run(self, duration):
        for _ in range(seconds(duration)):
            if not self.floor.captor:
                self.do()

    def until(self, condition, limit=60):
        """Gives the seconds that it took."""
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
            self.do(do.Enter(symbol))

    def shut(self, door=None):
        self.do(do.Act())
        self.type((door or self.door).code)

    def sees(self):
        """The floor's text, with a space for each tile that is out of sight."""
        (columns, rows) = self.floor.plan.size
        seen = self.floor.sight.seen
        marks = self.floor.plan.marks
        lines = [
            "".join(marks[x, y] if (x, y) in seen else " " for x in range(columns))
            for y in range(rows)
        ]
        return [line.rstrip() for line in lines if line.strip()]

    @property
    def cell(self):
        return cell_of(self.hero.at)


def begun(mode="story", seed="1", **options):
    """A whole game, past its briefing."""
    game = Rules(Setup(GAME, mode, seed, options=options))
    while game.stage is not Stage.PLAYING:
        game.step([do.Act()] if game.stage is Stage.BRIEFING else [])
    return game


def stand_at(game, mark, index=0):
    """Puts the player just below something, on a floor with nobody else."""
    x, y = game.floor.plan.find(mark)[index]
    game.floor.hero.at = game.floor.hero.was = cell_centre((x, y + 1))
    game.floor.zombies.clear()


def wait_for_play(game):
    events = []
    while game.stage is not Stage.PLAYING and not game.outcome:
        events += game.step([do.Act()])
    return events


def at_console(player, key="Space"):
    """Starts entering a code on the first floor, and gives its door."""
    player.rules.floor.hero.at = BY_AN_OPEN_DOOR
    player.wait(0.1)
    player.press(key)
    return player.rules.floor.entry.door
