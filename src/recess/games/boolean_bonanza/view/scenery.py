"""The five places behind the board, each wilder than the last. Lengths are in art pixels."""

import math
from dataclasses import dataclass, replace

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point

PIXEL = 4
ACROSS = (400, 0)
"""A trip that starts and ends out of sight, from 40 pixels left of the screen."""


@dataclass(frozen=True)
class Prop:
    sprite: str
    at: Point
    frames: int = 1
    """With more than one, the sprites are `sprite-0`, `sprite-1` and so on."""
    frames_per_second: float = 3
    rest_frames: int = 0
    """How long it hides after its last frame."""
    trip: Point = (0, 0)
    """A straight journey, made over and over. Sprites face right, and are mirrored to go left."""
    trip_seconds: float = 1
    orbit: Point = (0, 0)
    """The radii of a clockwise ellipse. With one of them zero, it sways or bobs."""
    orbit_seconds: float = 4
    phase: float = 0
    """Its head start, as a share of each of its cycles."""

    def sprite_at(self, time: float) -> str | None:
        if self.frames == 1:
            return self.sprite
        cycle = self.frames + self.rest_frames
        frame = math.floor(time * self.frames_per_second + self.phase * cycle) % cycle
        return f"{self.sprite}-{frame}" if frame < self.frames else None

    def position_at(self, time: float) -> Point:
        """In logical pixels, on the art's grid."""
        progress = (time / self.trip_seconds + self.phase) % 1
        angle = (time / self.orbit_seconds + self.phase) * math.tau
        x = self.at[0] + self.trip[0] * progress + self.orbit[0] * math.cos(angle)
        y = self.at[1] + self.trip[1] * progress + self.orbit[1] * math.sin(angle)
        return round(x) * PIXEL, round(y) * PIXEL


@dataclass(frozen=True)
class Place:
    name: str
    props: tuple[Prop, ...]
    """From back to front."""


def _spread(prop: Prop, *others: Point) -> list[Prop]:
    """A prop and its copies at other points, evenly out of step."""
    points = prop.at, *others
    return [
        replace(prop, at=at, phase=prop.phase + n / len(points))
        for n, at in enumerate(points)
    ]


_HUB = (268, 113)
_CABIN = Prop("fair-cabin", _HUB, orbit=(36, 36), orbit_seconds=24)

_MEADOW = (
    Prop(
        "meadow-drifting-cloudlet", (-40, 20), trip=ACROSS, trip_seconds=170, phase=0.6
    ),
    Prop("meadow-drifting-cloud", (-40, 44), trip=ACROSS, trip_seconds=120, phase=0.14),
    *_spread(
        Prop("meadow-bird", (-40, 56), 3, trip=ACROSS, trip_seconds=45, orbit=(0, 2)),
        (-40, 76),
    ),
    Prop("meadow-sails", (272, 111), 6),
    *_spread(
        Prop("meadow-butterfly", (240, 164), 2, orbit=(14, 4), orbit_seconds=11),
        (48, 168),
    ),
)
_COAST = (
    *_spread(
        Prop("coast-far-balloon", (208, 70), orbit=(4, 3), orbit_seconds=17), (150, 24)
    ),
    Prop("coast-balloon", (60, 50), orbit=(3, 8), orbit_seconds=14),
    Prop("coast-green-balloon", (210, 18), orbit=(2, 6), orbit_seconds=12, phase=0.4),
    *_spread(
        Prop("coast-gull", (-40, 12), 3, 4, trip=ACROSS, trip_seconds=26, orbit=(0, 3)),
        (-40, 66),
    ),
    *_spread(
        Prop("coast-twinkle", (236, 136), 3, 4, 5),
        (258, 147),
        (242, 166),
        (208, 152),
        (66, 140),
    ),
    Prop("coast-boat", (226, 136), orbit=(12, 1), orbit_seconds=22),
    Prop("coast-lamp", (298, 111), 3, 1.5, 1),
)
_FAIR = (
    *_spread(Prop("fair-twinkle", (26, 8), 3, 4, 4), (8, 36), (208, 16), (310, 44)),
    *_spread(
        Prop("fair-firework", (14, 36), 4, 5, 11), (222, 84), (150, 36), (302, 62)
    ),
    Prop(
        "fair-airship", (-40, 38), trip=ACROSS, trip_seconds=36, orbit=(0, 2), phase=0.2
    ),
    Prop("fair-bulbs", _HUB, 3),
    *(replace(_CABIN, phase=n / 8) for n in (0, 2, 4, 6)),
    *(replace(_CABIN, sprite="fair-green-cabin", phase=n / 8) for n in (1, 3, 5, 7)),
)
_ISLES = (
    *_spread(
        Prop("isles-twinkle", (8, 30), 3, 5, 3),
        (281, 99),
        (208, 22),
        (70, 140),
        (296, 112),
        (2, 94),
    ),
    *_spread(
        Prop("isles-comet", (-60, -20), trip=(440, 220), trip_seconds=7),
        (-120, 10),
        (-20, -20),
    ),
    *_spread(Prop("isles-foam", (252, 136), 4, 8), (9, 116), (156, 116)),
    *_spread(
        Prop("isles-islet", (228, 100), orbit=(0, 3)),
        (56, 92),
        (46, 166),
        (310, 162),
        (190, 60),
    ),
    *_spread(
        Prop("isles-saucer", (-40, 84), trip=ACROSS, trip_seconds=14, orbit=(0, 8)),
        (-40, 14),
    ),
)
_STORM = (
    *_spread(Prop("storm-bolt", (64, 2), 2, 4, 11), (232, 72), (12, 24), (312, 52)),
    *_spread(Prop("storm-eruption", (276, 123), 6, 8), (14, 84)),
    *_spread(
        Prop("storm-meteor", (380, -20), trip=(-440, 220), trip_seconds=4),
        (200, -20),
        (440, 20),
    ),
    *(
        Prop("storm-stone", (160, 62), orbit=(108, 50), orbit_seconds=7, phase=n / 5)
        for n in range(5)
    ),
    *(
        Prop("storm-boulder", (160, 76), orbit=(146, 66), orbit_seconds=11, phase=n / 4)
        for n in range(4)
    ),
    *_spread(
        Prop(
            "storm-ember",
            (10, 184),
            2,
            trip=(30, -190),
            trip_seconds=5,
            orbit=(5, 0),
            orbit_seconds=2,
        ),
        *((x, 184) for x in (230, 44, 290, 130, 206, 262)),
    ),
)

PLACES = (
    Place(N_("Windmill Meadow"), _MEADOW),
    Place(N_("Candy Coast"), _COAST),
    Place(N_("Neon Funfair"), _FAIR),
    Place(N_("Starfall Isles"), _ISLES),
    Place(N_("The Maelstrom"), _STORM),
)


def draw_scenery(canvas: Canvas, place: int, time: float) -> None:
    """`place` counts from 0, and `time` is in seconds."""
    canvas.sprite(f"boolean-bonanza/sky-{place + 1}")
    for prop in PLACES[place].props:
        if sprite := prop.sprite_at(time):
            canvas.sprite(
                f"boolean-bonanza/{sprite}",
                prop.position_at(time),
                mirror=prop.trip[0] < 0,
            )
