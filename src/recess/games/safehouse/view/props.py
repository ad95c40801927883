"""The sprites for the camp, the things that can be hit, and a boss's seal."""

from collections.abc import Iterator

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS
from recess.games.safehouse.layout import TILE, to_pixels
from recess.games.safehouse.rules.props import Prop
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view.style import art, frame_at

FLAT_DEPTH = 0
"""A sprite that lies on the ground is sorted behind everything that stands."""
DUMMY_WOBBLE_SECONDS = 0.25

TALK_FRAMES_PER_SECOND = 6
WAIT_FRAMES_PER_SECOND = 2
WAVE_FRAMES_PER_SECOND = 3

SEAL_FRAMES = 4
SEAL_FRAMES_PER_SECOND = 4
SEAL_FRAMES_PER_ROW = 3.3
"""Each row of the seal is this far out of step with the one above."""


class PropsView:
    """Animates the things that stand on the map, other than its scenery."""

    def __init__(self, world: World) -> None:
        self._world = world
        level = world.level
        camp_cells = level.find(tiles.BARRIER + tiles.GATE + tiles.SURVIVOR)
        self._camp = [(cell, level.mark_at(cell)) for cell in camp_cells]
        self._time = 0.0
        self._dummy_struck_time = -1.0

    def update(self, time: float) -> None:
        self._time = time

    def wobble_dummy(self) -> None:
        self._dummy_struck_time = self._time

    def props(self, left: float, right: float) -> list[DepthSortedSprite]:
        """Return the cans, drums and dummy that are between two columns."""
        return [
            self._prop(prop) for prop in self._world.props if left < prop.at[0] < right
        ]

    def camp(
        self, player_x: float, is_odile_talking: bool
    ) -> Iterator[DepthSortedSprite]:
        """Yield the barrier, its gate, and Odile, who turns to face the player."""
        for cell, mark in self._camp:
            column, row = cell
            x, y = to_pixels(cell_centre(cell))
            if mark == tiles.SURVIVOR:
                yield y, (self._odile(is_odile_talking), x, y, player_x < column)
            elif mark == tiles.BARRIER:
                yield y, (art("barrier", row % 2), x, y, False)
            elif self._world.terrain.is_gate_open:
                yield FLAT_DEPTH, (art("gate-open"), x, y, False)
            else:
                yield y, (art("gate"), x, y, False)

    def seal(self) -> Iterator[DepthSortedSprite]:
        """Yield the wall of smoke with which a boss shuts the road, if there is one."""
        column = self._world.terrain.seal_column
        if not column:
            return
        x = (column - 0.5) * TILE
        for row in range(SKYLINE_ROWS + 1, ROWS):
            frame = int(self._time * SEAL_FRAMES_PER_SECOND + row * SEAL_FRAMES_PER_ROW)
            y = row * TILE
            yield y, (art("veil", frame % SEAL_FRAMES), x, y, False)

    def _odile(self, is_talking: bool) -> str:
        if is_talking:
            return art("odile-talk", frame_at(self._time, TALK_FRAMES_PER_SECOND))
        if self._world.lessons:
            return art("odile", frame_at(self._time, WAIT_FRAMES_PER_SECOND))
        return art("odile-wave", frame_at(self._time, WAVE_FRAMES_PER_SECOND))

    def _prop(self, prop: Prop) -> DepthSortedSprite:
        x, y = to_pixels(prop.at)
        if prop.mark == tiles.DUMMY:
            is_wobbling = self._time - self._dummy_struck_time < DUMMY_WOBBLE_SECONDS
            return y, (art("dummy-hit" if is_wobbling else "dummy"), x, y, False)
        name = "can" if prop.mark == tiles.CAN else "drum"
        if prop.is_hit:
            return FLAT_DEPTH, (art(name, "down"), x, y, False)
        return y, (art(name), x, y, False)
