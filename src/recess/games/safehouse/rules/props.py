"""The things on a map that can be hit: cans, the practice dummy and drums of oil."""

from dataclasses import dataclass

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import Level

PROP_RADIUS = 0.45


@dataclass(eq=False)
class Prop:
    """A can or a drum, which is shot, or the dummy, which is struck."""

    mark: str
    """Its mark on the map, which says what it is."""
    at: Point
    is_hit: bool = False

    def is_caught_by(self, at: Point, radius: float) -> bool:
        """Whether a shot or a blast, of some radius, would set it off."""
        return (
            self.mark != tiles.DUMMY
            and not self.is_hit
            and distance(self.at, at) < PROP_RADIUS + radius
        )


def place_props(level: Level) -> list[Prop]:
    cells = level.find(tiles.CAN + tiles.DUMMY + tiles.DRUM)
    return [Prop(level.mark_at(cell), cell_centre(cell)) for cell in cells]
