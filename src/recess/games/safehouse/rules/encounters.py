"""Wakes a level's encounters as the player reaches them."""

from bisect import bisect

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.content.enemies import ShadowKind
from recess.games.safehouse.content.level import SEAL_BEHIND_COLUMNS, Encounter
from recess.games.safehouse.rules.enemies import MAX_MEALS, Shadow
from recess.games.safehouse.rules.events import (
    Event,
    Happened,
    Incident,
    ShadowActed,
    ShadowAction,
)
from recess.games.safehouse.rules.terrain import Terrain

TURN_BACK_TILES = 4
"""How far back into a stretch of road the player must go to wake what was left."""
BOUNDS_MARGIN_TILES = 0.4

Wave = list[Shadow]


def _spawn_waves(encounter: Encounter) -> list[Wave]:
    return [
        [Shadow.spawn(spawn.kind, cell_centre(spawn.cell)) for spawn in wave]
        for wave in encounter.waves
    ]


class Encounters:
    """All the shadows of a level.

    Each encounter owns the stretch of road from its column to the next one's. Only one
    is awake at a time, and one that the player passes by sinks again.
    """

    def __init__(self, terrain: Terrain, events: list[Event]) -> None:
        self._terrain = terrain
        self._events = events
        level = terrain.level
        self._stretch_starts = [encounter.column for encounter in level.encounters]
        # The last stretch ends so far off the map that all of it wakes the boss.
        self._stretch_starts.append(level.width + TURN_BACK_TILES)
        self.waves_left = [_spawn_waves(encounter) for encounter in level.encounters]
        """What is left of each encounter."""
        boss_wave = self.waves_left[-1][0]
        self.boss = next(shadow for shadow in boss_wave if shadow.kind.is_boss)
        self.swallowed: list[ShadowKind] = []
        """What the boss has eaten and not yet spat out."""
        self.active_index: int | None = None
        """Which encounter is awake, if any."""
        self.awake: Wave = []
        """The wave that is being fought. It is the very list in `waves_left`."""
        self.asleep_at = self._find_sleepers()
        """Where each of the other shadows lies, which the view shows as a puddle."""
        self.bounds = (0.0, 0.0)
        """How far left and right its shadows may go."""

    @property
    def is_boss_fight(self) -> bool:
        return self.active_index == len(self.waves_left) - 1

    def follow_player(self, at: Point) -> None:
        """Sink the encounter that the player has left, and wake any that she enters."""
        if self.is_boss_fight:
            return
        x = at[0]
        starts = self._stretch_starts
        if self.active_index is not None:
            end = starts[self.active_index + 1]
            if not self._terrain.level.camp_end <= x < end:
                self._sink()
        index = bisect(starts, x) - 1
        if index < 0 or index == self.active_index:
            return
        if self.waves_left[index] and x < starts[index + 1] - TURN_BACK_TILES:
            self._sink()
            self._wake(index)

    def raise_shadow(self, shadow: Shadow) -> None:
        """Have a shadow rise from the ground, as part of the wave that is awake."""
        if shadow not in self.awake:
            self.awake.append(shadow)
        shadow.rise()
        self._events.append(ShadowActed(ShadowAction.ROSE, shadow))

    def remove(self, shadow: Shadow) -> None:
        """Take a felled shadow away. After a wave's last, the next wave rises."""
        self.awake.remove(shadow)
        if self.awake or self.active_index is None:
            return
        waves = self.waves_left[self.active_index]
        del waves[0]
        if waves:
            self._raise_wave(waves[0])
            return
        self._events.append(Happened(Incident.ENCOUNTER_CLEARED, shadow.at))
        self.active_index = None
        self._terrain.seal_column = 0

    def _wake(self, index: int) -> None:
        self.active_index = index
        left = self._terrain.level.camp_end + BOUNDS_MARGIN_TILES
        right = self._stretch_starts[index + 1] - BOUNDS_MARGIN_TILES
        self.bounds = left, right
        if self.is_boss_fight:
            start = self._stretch_starts[index]
            self._terrain.seal_column = start - SEAL_BEHIND_COLUMNS
            self._feed_boss()
        self._raise_wave(self.waves_left[index][0])

    def _raise_wave(self, wave: Wave) -> None:
        self.awake = wave
        self.asleep_at = self._find_sleepers()
        for shadow in wave:
            self.raise_shadow(shadow)

    def _feed_boss(self) -> None:
        """Have the boss swallow every shadow that was left, but no summoned one."""
        for waves in self.waves_left[:-1]:
            left_behind = [each for wave in waves for each in wave if not each.parent]
            for shadow in left_behind:
                if self.boss.meals < MAX_MEALS:
                    self.boss.eat()
                    self.swallowed.append(shadow.kind)
                self._events.append(ShadowActed(ShadowAction.WAS_SWALLOWED, shadow))
            waves.clear()

    def _sink(self) -> None:
        for shadow in self.awake:
            self._events.append(Happened(Incident.SHADOW_SANK, shadow.at))
            shadow.sink()
        self.active_index = None
        self.awake = []
        self.asleep_at = self._find_sleepers()

    def _find_sleepers(self) -> list[Point]:
        return [
            shadow.at
            for waves in self.waves_left
            for wave in waves
            if wave is not self.awake
            for shadow in wave
        ]
