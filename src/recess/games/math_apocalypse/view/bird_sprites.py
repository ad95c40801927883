"""The sprites of a bird that flaps, and of an owl's armour."""

from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.view.style import art


class Look(NamedTuple):
    """How one kind of bird is shown and heard."""

    flap_frames: int
    flaps_per_second: float
    call: str
    """The sound that it makes as it appears."""
    pointer_distance: float = 92
    explosion_scale: float = 1
    dive_pose: str = "0"


LOOKS = {
    BirdKind.RED: Look(6, flaps_per_second=2.0, call="caw", dive_pose="dive"),
    BirdKind.BLUE: Look(
        6,
        flaps_per_second=1.3,
        call="hoot",
        pointer_distance=108,
        explosion_scale=1.25,
        dive_pose="dive",
    ),
    BirdKind.TWIN: Look(4, flaps_per_second=2.0, call="twitter"),
    BirdKind.MAGPIE: Look(4, flaps_per_second=1.6, call="chatter"),
    BirdKind.CLOUD: Look(2, flaps_per_second=0.7, call="rumble", pointer_distance=114),
}
ARMOUR = ("blue-plate", "blue-helmet")
"""The sprites of an owl's armour. The last is the first to be knocked off."""


def flap_sprite(kind: BirdKind, time: float) -> str:
    look = LOOKS[kind]
    frame = int(time * look.flaps_per_second * look.flap_frames) % look.flap_frames
    return art(f"{kind}-{frame}")


def draw_bird(
    canvas: Canvas,
    kind: BirdKind,
    sprite: str,
    at: Point,
    mirror: bool,
    armour_pieces: int,
    scale: float = 1,
) -> None:
    """Draw a bird and, if it is an owl, the armour that it has left."""
    canvas.sprite(sprite, at, scale, mirror=mirror)
    if kind is BirdKind.BLUE:
        for piece in ARMOUR[:armour_pieces]:
            canvas.sprite(art(piece), at, scale, mirror=mirror)
