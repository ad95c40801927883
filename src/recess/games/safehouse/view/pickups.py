"""What lies on the road to be picked up or bought."""

from functools import lru_cache

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.layout import PIXEL, in_world
from recess.games.safehouse.rules.loot import TOSS, Pickup
from recess.games.safehouse.rules.road import Road
from recess.games.safehouse.view import style
from recess.games.safehouse.view.hud import draw_count
from recess.games.safehouse.view.style import art, panel

TOSS_HEIGHT = 50
SINK = 2 * PIXEL
STALL_DROP = 3 * PIXEL
SPIN = (0, 0, 0, 1, 2, 3)
"""A coin shows its face for longest, since edge on it looks like a round."""
FRAMES = {
    "rounds": [art("ammo")] * len(SPIN),
    "bandages": [art("bandage")] * len(SPIN),
    "armour": [art("armour")] * len(SPIN),
    "coins": [art("coin", n) for n in SPIN],
}
TAG = Rect(-42, 26, 84, 40)
"""From the middle of its stall."""
TAG_MARGIN = 2
"""In columns. Nearer the edge of the screen, a price would be cut short."""


@lru_cache(maxsize=256)
def _at_rest(stock: str, at: Point) -> list[BatchItem]:
    """Each frame of its spin, which is out of step with the next column's."""
    (x, y) = in_world(at)
    names = FRAMES[stock]
    start = int(at[0]) % len(SPIN)
    return [(name, x, y + SINK, False) for name in names[start:] + names[:start]]


def _tossed(pickup: Pickup, tick: int) -> BatchItem:
    (x, y) = in_world(pickup.at)
    (left, top) = in_world(pickup.source)
    share = (tick - pickup.dropped) / TOSS
    hop = TOSS_HEIGHT * 4 * share * (1 - share)
    return (
        FRAMES[pickup.stock][0],
        left + (x - left) * share,
        top + (y - top) * share - hop,
        False,
    )


def _draw_tag(canvas: Canvas, price: int, affordable: bool) -> None:
    ink = style.GOLD if affordable else style.MIST
    panel(canvas, TAG, style.SLATE)
    draw_count(
        canvas,
        "hud-coin",
        price,
        TAG.inset(6, 4),
        style.POINTS._replace(size=24, colour=ink),
    )


def draw_pickups(
    canvas: Canvas, road: Road, time: float, first: float, last: float
) -> None:
    """Those between two columns."""
    spin = int(time * 6) % len(SPIN)
    landed = road.ticks - TOSS
    near = road.loot.between(first, last)
    stalls = [
        in_world(cell_centre(cell))
        for cell in road.level.stalls
        if first < cell[0] < last
    ]
    pieces = [(art("stall"), x, y + STALL_DROP, False) for x, y in stalls]
    pieces += [
        _at_rest(each.stock, each.at)[spin]
        if each.dropped <= landed
        else _tossed(each, road.ticks)
        for each in near
    ]
    canvas.sprite_batch(pieces)
    for each in near if stalls else ():
        if each.price and first + TAG_MARGIN < each.at[0] < last - TAG_MARGIN:
            with canvas.moved(*in_world(each.at)):
                canvas.cached_image(
                    TAG, _draw_tag, each.price, each.price <= road.hero.kit.coins
                )
