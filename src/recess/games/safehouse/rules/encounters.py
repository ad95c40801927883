"""Which shadows are awake. It is only ever one encounter's, and those that are passed by sink again."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.content.level import SEAL_BEHIND
from recess.games.safehouse.content.shadows import Kind
from recess.games.safehouse.rules.events import Act, Acted, Deed, Event, Happened
from recess.games.safehouse.rules.shadow import MOST_MEALS, Phase, Shadow
from recess.games.safehouse.rules.terrain import Terrain

TURN_BACK_TILES = 4
"""How far back into a stretch the player must go to wake what was left there."""


class Encounters:
    def __init__(self, terrain: Terrain, events: list[Event]) -> None:
        self._terrain = terrain
        self._events = events
        level = terrain.level
        self._starts = [
            *(each.column for each in level.encounters),
            level.width + TURN_BACK_TILES,
        ]
        self.waves = [
            [
                [Shadow.of(post.kind, cell_centre(post.cell)) for post in wave]
                for wave in each.waves
            ]
            for each in level.encounters
        ]
        """What is left of each encounter."""
        self.boss = next(shadow for shadow in self.waves[-1][0] if shadow.kind.is_boss)
        self.swallowed: list[Kind] = []
        """What the boss has eaten and still holds."""
        self.current: int | None = None
        self.awake: list[Shadow] = []
        self.bounds = (0.0, 0.0)

    @property
    def at_the_boss(self) -> bool:
        return self.current == len(self.waves) - 1

    def asleep(self) -> list[Shadow]:
        waves = (wave for each in self.waves for wave in each if wave is not self.awake)
        return [shadow for wave in waves for shadow in wave]

    def follow(self, at: Point) -> None:
        x = at[0]
        starts = self._starts
        current = self.current
        if self.at_the_boss:
            return
        if (
            current is not None
            and not self._terrain.level.safe_until <= x < starts[current + 1]
        ):
            self._sink()
        for index, waves in enumerate(self.waves):
            end = starts[index + 1] - TURN_BACK_TILES
            if waves and index != self.current and starts[index] <= x < end:
                self._sink()
                self._wake(index)

    def raise_up(self, shadow: Shadow) -> None:
        if shadow not in self.awake:
            self.awake.append(shadow)
        shadow.rise()
        self._events.append(Acted(Act.ROSE, shadow))

    def remove(self, shadow: Shadow) -> None:
        self.awake.remove(shadow)
        if self.awake or self.current is None:
            return
        waves = self.waves[self.current]
        del waves[0]
        if waves:
            self._raise_wave(waves[0])
            return
        self._events.append(Happened(Deed.CLEARED, shadow.at))
        self.current = None
        self._terrain.left = 0

    def _wake(self, index: int) -> None:
        self.current = index
        self.bounds = (
            self._terrain.level.safe_until + 0.4,
            self._starts[index + 1] - 0.4,
        )
        if self.at_the_boss:
            self._terrain.left = self._starts[index] - SEAL_BEHIND
            self._feed_the_boss()
        self._raise_wave(self.waves[index][0])

    def _raise_wave(self, wave: list[Shadow]) -> None:
        self.awake = wave
        for shadow in wave:
            self.raise_up(shadow)

    def _feed_the_boss(self) -> None:
        for waves in self.waves[:-1]:
            for shadow in (
                shadow for wave in waves for shadow in wave if not shadow.parent
            ):
                if self.boss.meals < MOST_MEALS:
                    self.boss.swallow()
                    self.swallowed.append(shadow.kind)
                self._events.append(Acted(Act.WAS_SWALLOWED, shadow))
            waves.clear()

    def _sink(self) -> None:
        """Each goes back to its post, with its wounds."""
        for shadow in self.awake:
            self._events.append(Happened(Deed.SANK, shadow.at))
            shadow.begin(Phase.ASLEEP, 1)
            shadow.at, shadow.before, shadow.knock = shadow.post, shadow.post, (0, 0)
        self.current = None
        self.awake = []
