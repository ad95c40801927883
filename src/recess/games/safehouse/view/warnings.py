"""Every attack is shown on the ground before it lands."""

from collections.abc import Iterator

from recess.games.safehouse.content.shadows import Pulse, Rush, Slam, Volley
from recess.games.safehouse.layout import LIFT, TILE, angle_to, in_world
from recess.games.safehouse.rules.compass import turned
from recess.games.safehouse.rules.instincts import rush_width
from recess.games.safehouse.rules.road import Road
from recess.games.safehouse.rules.shadow import Phase, Shadow
from recess.games.safehouse.view.style import art, facing
from recess.stage.ops import Piece

RINGS, ART_PIXELS_A_TILE = (6, 9, 12, 15, 18, 24, 30, 36), 12
CHEVRON_TILES, DOT_TILES = 0.7, 0.45


def _ring(radius: float) -> str:
    return art("warn-ring", min(RINGS, key=lambda each: abs(each - radius * ART_PIXELS_A_TILE)))


def _zone(at: tuple[float, float], radius: float, share: float) -> Iterator[Piece]:
    yield art("warn-zone", round(radius * ART_PIXELS_A_TILE)), *in_world(at), False
    yield _ring(radius * share), *in_world(at), False


def _announce(shadow: Shadow) -> Iterator[Piece]:
    (x, y), (across, down), share = in_world(shadow.at), shadow.aim, shadow.share
    match move := shadow.move:
        case Rush():
            count, chevron = (
                round(move.tiles / CHEVRON_TILES),
                facing("warn-chevron", angle_to((0, 0), shadow.aim)),
            )
            width = rush_width(shadow) * TILE
            for step in range(1, count + 1):
                left, top = x + across * step * CHEVRON_TILES * TILE, y + down * step * CHEVRON_TILES * TILE
                yield chevron if step <= 1 + share * count else art("warn-dot"), left, top, False
                for side in (-width, width) if shadow.kind.is_boss else ():
                    yield art("warn-dot"), left - down * side, top + across * side, False
        case Volley():
            dots = 2 + round(share * (8 if len(move.angles) == 1 else 3))
            for across, down in (turned(shadow.aim, angle) for angle in move.angles):
                for step in range(dots):
                    far = (shadow.kind.radius + 0.4 + step * DOT_TILES) * TILE
                    tip = facing("warn-chevron", angle_to((0, 0), (across, down))) if step == dots - 1 else ""
                    yield tip or art("warn-dot"), x + across * far, y - LIFT + down * far, False
        case Slam():
            yield from _zone(shadow.at, move.radius, share)
        case Pulse():
            yield _ring(1 + 1.5 * share), x, y, False


def warnings(road: Road) -> Iterator[Piece]:
    for shadow in road.encounters.awake:
        if shadow.phase is Phase.WINDING:
            yield from _announce(shadow)
    for mark in road.hazards.marks:
        yield from _zone(mark.at, mark.thorns.radius, mark.age / mark.thorns.fuse)
