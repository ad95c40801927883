"""Draws what lies on the road to be picked up or bought."""

from functools import lru_cache

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.layout import PIXEL, to_pixels
from recess.games.safehouse.rules.loot import TOSS_TICKS, Pickup
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, frame_at
from recess.games.safehouse.view.widgets import draw_count, draw_panel

TOSS_HEIGHT = 50
PICKUP_DROP = 2 * PIXEL
STALL_DROP = 3 * PIXEL

COIN_SPIN = (0, 0, 0, 1, 2, 3)
"""A coin shows its face for longest, since edge on it looks like a round."""
SPIN_FRAMES = len(COIN_SPIN)
SPIN_FRAMES_PER_SECOND = 6
FRAMES_BY_RESOURCE = {
    "rounds": [art("ammo")] * SPIN_FRAMES,
    "bandages": [art("bandage")] * SPIN_FRAMES,
    "armour": [art("armour")] * SPIN_FRAMES,
    "coins": [art("coin", frame) for frame in COIN_SPIN],
}

PRICE_TAG = Rect(-42, 26, 84, 40)
"""This is measured from the middle of its stall."""
PRICE = PRICE_TAG.inset(6, 4)
PRICE_TEXT = style.POINTS._replace(size=24)
UNAFFORDABLE_PRICE_TEXT = PRICE_TEXT._replace(colour=style.MIST)
PRICE_TAG_MARGIN_COLUMNS = 2
"""Any nearer to the edge of the screen, a price would be cut short."""


def draw_pickups(
    canvas: Canvas, world: World, time: float, left: float, right: float
) -> None:
    """Draw the stalls and pickups that are between two columns."""
    cells = [cell for cell in world.level.stalls if left < cell[0] < right]
    stalls = [to_pixels(cell_centre(cell)) for cell in cells]
    sprites = [(art("stall"), x, y + STALL_DROP, False) for x, y in stalls]
    pickups = world.loot.between(left, right)
    frame = frame_at(time, SPIN_FRAMES_PER_SECOND, SPIN_FRAMES)
    for pickup in pickups:
        age_ticks = world.ticks - pickup.dropped_tick
        if age_ticks >= TOSS_TICKS:
            sprites.append(_resting_frames(pickup.resource, pickup.at)[frame])
        else:
            sprites.append(_tossed_sprite(pickup, age_ticks / TOSS_TICKS))
    canvas.sprite_batch(sprites)
    if stalls:
        _draw_price_tags(canvas, pickups, world.player.inventory.coins, left, right)


@lru_cache(maxsize=256)
def _resting_frames(resource: str, at: Point) -> list[BatchItem]:
    """Return each frame of a pickup's spin, out of step with the next column's."""
    x, y = to_pixels(at)
    names = FRAMES_BY_RESOURCE[resource]
    start = int(at[0]) % SPIN_FRAMES
    return [(name, x, y + PICKUP_DROP, False) for name in names[start:] + names[:start]]


def _tossed_sprite(pickup: Pickup, share: float) -> BatchItem:
    x, y = lerp_point(to_pixels(pickup.tossed_from), to_pixels(pickup.at), share)
    height = TOSS_HEIGHT * (1 - (2 * share - 1) ** 2)
    return FRAMES_BY_RESOURCE[pickup.resource][0], x, y - height, False


def _draw_price_tags(
    canvas: Canvas, pickups: list[Pickup], coins: int, left: float, right: float
) -> None:
    left += PRICE_TAG_MARGIN_COLUMNS
    right -= PRICE_TAG_MARGIN_COLUMNS
    for pickup in pickups:
        price = pickup.price
        if price and left < pickup.at[0] < right:
            with canvas.moved(*to_pixels(pickup.at)):
                canvas.cached_image(PRICE_TAG, _draw_price_tag, price, price <= coins)


def _draw_price_tag(canvas: Canvas, price: int, is_affordable: bool) -> None:
    text_style = PRICE_TEXT if is_affordable else UNAFFORDABLE_PRICE_TEXT
    draw_panel(canvas, PRICE_TAG, style.SLATE)
    draw_count(canvas, "hud-coin", price, PRICE, text_style)
