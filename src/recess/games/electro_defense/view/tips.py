"""The pictures and sentences of How to play."""

from functools import partial

from recess.contract import Tip
from recess.games.electro_defense.view.names import art
from recess.i18n import N_
from recess.stage.canvas import Canvas

SPACING = 92


def _row(places: tuple[str, ...], canvas: Canvas) -> None:
    """Each place names one sprite, or several to stack."""
    for index, place in enumerate(places):
        for name in place.split():
            at = SPACING * (index - (len(places) - 1) / 2), 0
            canvas.sprite(art(name), at, 1.7 if name.startswith("icon") else 1.2)


_ZAPPER = "base-zapper-2 head-zapper-2"

TIPS = tuple(
    Tip(words, partial(_row, places))
    for words, places in (
        (
            N_("Drag towers onto the field. The junk finds its way round them."),
            (_ZAPPER, "bolt-0", "bunny-zap"),
        ),
        (
            N_("Wire each tower to an outlet. More watts hit harder and faster."),
            ("outlet-a", "icon-wire", _ZAPPER),
        ),
        (
            N_("For the same generator power, series wastes less. But one blast takes it all."),
            ("icon-series", "icon-parallel"),
        ),
        (
            N_("Too much heat explodes a tower. Turn its dial down before a surge."),
            ("storm-cloud", "icon-heat", "flame"),
        ),
        (
            N_("Outlets use up stored energy. Buy more, or collect it with absorbers."),
            ("icon-shop", "icon-power", "absorber-2"),
        ),
        (
            N_("Keys: 1 to 5 towers, B shop, C wire, M meter, N next wave, F speed."),
            ("toaster-0", "duck-0", "disco-0"),
        ),
    )
)
