"""How to play, in six pictures."""

from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Rect
from recess.game_api.view import Tip
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art

PICTURE = Rect.around((0, 0), 300, 112)


def _sprite(name: str, x: float, y: float, mirror: bool = False) -> BatchItem:
    """Place a sprite, from the middle of a picture."""
    return art(name), x, y, mirror


def _draw_picture(sprites: tuple[BatchItem, ...], canvas: Canvas) -> None:
    canvas.box(PICTURE, style.SLATE, radius=12)
    with canvas.clipped_to(PICTURE):
        canvas.sprite_batch(sprites)


def _tip(text: str, *sprites: BatchItem) -> Tip:
    return Tip(text, partial(_draw_picture, sprites))


TIPS = (
    _tip(
        N_(
            "Walk with [[move]]. "
            "Shoot with a click, or with [[fire]], which aims for you."
        ),
        _sprite("hero-idle-0", -96, 40),
        _sprite("held-pistol-4", -96, 12),
        _sprite("shot-bullet-0", 8, 8),
        _sprite("gazer-move-0", 96, 44, mirror=True),
    ),
    _tip(
        N_(
            "Pink marks show an attack before it lands. "
            "Step aside, or dash with [[dash]]."
        ),
        _sprite("hero-dash-0", -88, 20),
        _sprite("warn-chevron-8", -20, 32),
        _sprite("warn-chevron-8", 16, 32),
        _sprite("lurker-wind-0", 88, 40, mirror=True),
    ),
    _tip(
        N_(
            "[[reload]] reloads. "
            "Out of rounds? [[strike]] swings the crowbar, which also stops shots."
        ),
        _sprite("hero-idle-0", -72, 40),
        _sprite("held-bar-3", -72, 12),
        _sprite("swipe-0", -60, 8),
        _sprite("orb-0", 44, 8),
        _sprite("ammo", 104, 28),
    ),
    _tip(
        N_(
            "Stand in lamplight, and shadows slow down. "
            "Lure them in, and it hurts them."
        ),
        _sprite("forest-lamp-1", -80, 32),
        _sprite("hero-idle-1", -8, 40),
        _sprite("lurker-rest-lit", 88, 36, mirror=True),
    ),
    _tip(
        N_(
            "[[bandage]] uses a bandage. "
            "Coins buy armour and weapons, and [[swap]] changes weapon."
        ),
        _sprite("bandage", -104, 20),
        _sprite("coin-0", -48, 16),
        _sprite("ware-scatter", 60, 0),
    ),
    _tip(
        N_(
            "The safehouse opens when the boss is down. "
            "It feeds on any shadow you skip."
        ),
        _sprite("puddle-1", -92, 20),
        _sprite("arrow-0", -20, 12),
        _sprite("herald-move-0", 72, 52, mirror=True),
    ),
)
