"""Electro Defense's first map, with as much money as a test wants and only the enemies that it sends."""

from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.layout import middle_of
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.enemies import Enemy, Junk
from recess.games.electro_defense.rules.estate import KILOJOULE
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.waves import Wave
from recess.games.electro_defense.rules.wiring import Joining
from tests.support.player import Player

GAME = "electro-defense"
FIRST_WAVE = (
    *("Shop", "Steel", "Transistor", "Close", ("Zapper", (16, 3)), "Connect"),
    *(
        "Zapper",
        (17, 6),
        "Connect",
        ("Laser", (14, 6)),
        "Connect",
        "Speed",
        "Speed",
        "Start the wave",
    ),
)
"""Keys and cells to tap, and drags from a key to a cell."""


class Yard:
    def __init__(
        self, money=100_000, kilojoules=1000, mode="campaign", seed="1", **options
    ):
        self.game = Rules(Setup(GAME, mode, seed, options=options))
        self.events = []
        self.estate = self.game.estate
        if not options:
            self.estate.money = money
            self.estate.stored = kilojoules * KILOJOULE

    def do(self, *commands):
        """Gives the refusal, if there is one."""
        self.events += (events := self.game.step(commands))
        return next(
            (event.why for event in events if isinstance(event, ev.Refused)), None
        )

    def build(self, kind, column, row):
        assert self.do(do.Build(kind, column, row)) is None
        return self.estate.occupant[column, row]

    def wire(self, towers, watts, joining=Joining.SERIES, outlet=1):
        return self.do(
            do.Connect(outlet, joining, tuple(tower.id for tower in towers), watts)
        )

    def powered(self, kind, column, row, watts, outlet=1):
        """One tower, which takes very nearly these watts."""
        tower = self.build(kind, column, row)
        self.wire([tower], 1000, outlet=outlet)
        self.do(do.TurnDial(outlet, round(1000 * watts / tower.watts)))
        return tower

    def three_in_a_row(self, joining, watts=300):
        """10 m out from outlet B, and 2 m apart."""
        towers = [self.build(Kind.ZAPPER, column, 3) for column in (15, 14, 13)]
        assert self.wire(towers, watts, joining) is None
        return towers

    def begin(self, surges=0):
        """A wave that stays open, for its one enemy comes very late."""
        self.game.wave = Wave({Junk.FRIDGE: 1}, 100, seconds(600), surges)
        self.do(do.StartWave())

    def send(self, junk, column, row, health=None, still=False):
        enemy = Enemy(
            len(self.events) + len(self.game.battle.enemies), junk, (column, row), 100
        )
        enemy.x, enemy.health = column + 0.5, health or enemy.health
        enemy.head_for((column, row))
        if still:
            enemy.dx = 0
            enemy.left = 1e9
        self.game.battle.enemies.append(enemy)
        return enemy

    def run(self, duration):
        for _ in range(seconds(duration)):
            self.do()

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def key_at(player, label):
    found = player.scene._view.console.where_is(label)
    assert found, label
    return found


def do_steps(player, *steps):
    """Each step is a key's label or a cell to tap, or a label and the cell to drag it to."""
    for step in steps:
        ends = step if isinstance(step, tuple) and isinstance(step[0], str) else (step,)
        player.stroke(
            [
                key_at(player, end) if isinstance(end, str) else middle_of(end)
                for end in ends
            ]
        )


def strokes(steps=FIRST_WAVE):
    """Where a pointer goes down and comes up for each step, as found by playing them without a screen."""
    twin = Player()
    twin.arcade.play(GAME, seed="1")
    for step in steps:
        ends = step if isinstance(step, tuple) and isinstance(step[0], str) else (step,)
        yield (
            path := [
                key_at(twin, end) if isinstance(end, str) else middle_of(end)
                for end in ends
            ]
        )
        twin.stroke(path)
