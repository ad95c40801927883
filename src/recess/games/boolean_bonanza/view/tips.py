"""The pictures and sentences of How to play."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.game_api.view import Tip
from recess.games.boolean_bonanza.view import chips
from recess.games.boolean_bonanza.view.blocks import draw_block
from recess.games.boolean_bonanza.view.style import art

CELL = 80


def _row(canvas: Canvas, blocks: str, left: float) -> None:
    for place, block in enumerate(blocks):
        draw_block(canvas, block, 6, (left + CELL * place, 0))


def _sliding(canvas: Canvas) -> None:
    _row(canvas, "|FT", -108)
    canvas.sprite(art("arrow-right-lit"), (124, 0))
    canvas.sprite(art("hand-down"), (-12, 0))


def _true(canvas: Canvas) -> None:
    _row(canvas, "T|F", -108)
    canvas.sprite(art("icon-true"), (124, 0))


def _false(canvas: Canvas) -> None:
    _row(canvas, "T&F", -108)
    canvas.sprite(art("icon-false"), (124, 0))


def _order(canvas: Canvas) -> None:
    chips.draw_reduction(canvas, "T|F&F", (0, -48), steps_shown=1)


def _combo(canvas: Canvas) -> None:
    for place, lamp in enumerate((1, 3, 5)):
        canvas.sprite(art(f"lamp-{lamp}-on"), (-140 + 100 * place, 8 - 24 * place))


def _medals(canvas: Canvas) -> None:
    for place, medal in enumerate(("bronze", "silver", "gold")):
        canvas.sprite(art(f"medal-{medal}"), (104 * (place - 1), 0))


TIPS = (
    Tip(
        N_("Drag a row or column, or tap its arrow. Or grab and let go with [[grab]]."),
        _sliding,
    ),
    Tip(
        N_(
            "A whole row or column that is True shatters, and may knock a neighbour loose."
        ),
        _true,
    ),
    Tip(
        N_("A False line costs 30 points. One that makes no sense costs nothing."),
        _false,
    ),
    Tip(
        N_("NOT first, then AND, then OR. A line that needs that order scores double."),
        _order,
    ),
    Tip(
        N_(
            "Each clear raises the combo. You get one spare move, and a second resets it."
        ),
        _combo,
    ),
    Tip(N_("Win a medal before the time runs out. A hint costs your combo."), _medals),
)
