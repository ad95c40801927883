"""How to play, in six pictures."""

from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Rect
from recess.game_api.view import Tip
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art

NIGHT = Rect.around((0, 0), 300, 112)


def _draw(pieces: tuple[tuple[str, float, float], ...], canvas: Canvas) -> None:
    canvas.box(NIGHT, style.SLATE, 12)
    with canvas.clipped_to(NIGHT):
        canvas.sprite_batch(
            (art(name.lstrip("<")), x, y, name.startswith("<")) for name, x, y in pieces
        )


def _tip(text: str, *pieces: tuple[str, float, float]) -> Tip:
    """A name that begins with `<` is mirrored."""
    return Tip(text, partial(_draw, pieces))


TIPS = (
    _tip(
        N_(
            "Walk with [[move]]. Shoot with a click, or with [[fire]], which aims for you."
        ),
        *(
            ("hero-idle-0", -96, 40),
            ("held-pistol-4", -96, 12),
            ("shot-bullet-0", 8, 8),
            ("<gazer-move-0", 96, 44),
        ),
    ),
    _tip(
        N_(
            "Pink marks show an attack before it lands. Step aside, or dash with [[dash]]."
        ),
        *(
            ("hero-dash-0", -88, 20),
            ("warn-chevron-8", -20, 32),
            ("warn-chevron-8", 16, 32),
            ("<lurker-wind-0", 88, 40),
        ),
    ),
    _tip(
        N_(
            "[[reload]] reloads. Out of rounds? [[strike]] swings the crowbar, which also stops shots."
        ),
        *(
            ("hero-idle-0", -72, 40),
            ("held-bar-3", -72, 12),
            ("swipe-0", -60, 8),
            ("orb-0", 44, 8),
            ("ammo", 104, 28),
        ),
    ),
    _tip(
        N_(
            "Stand in lamplight, and shadows slow down. Lure them in, and it hurts them."
        ),
        *(
            ("forest-lamp-1", -80, 32),
            ("hero-idle-1", -8, 40),
            ("<lurker-rest-lit", 88, 36),
        ),
    ),
    _tip(
        N_(
            "[[bandage]] uses a bandage. Coins buy armour and weapons, and [[swap]] changes weapon."
        ),
        *(("bandage", -104, 20), ("coin-0", -48, 16), ("ware-scatter", 60, 0)),
    ),
    _tip(
        N_(
            "The safehouse opens when the boss is down. It feeds on any shadow you skip."
        ),
        *(("puddle-1", -92, 20), ("arrow-0", -20, 12), ("<herald-move-0", 72, 52)),
    ),
)
