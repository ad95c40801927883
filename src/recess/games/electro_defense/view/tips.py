"""The pictures and sentences of How to play."""

from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.game_api.view import Tip
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view.style import art, draw_tower

SPACING = 92


def _row(places: tuple[str | Kind, ...], canvas: Canvas) -> None:
    for index, place in enumerate(places):
        x = SPACING * (index - (len(places) - 1) / 2)
        if isinstance(place, Kind):
            draw_tower(canvas, place, (x, 14), 1.2, level=2)
        else:
            canvas.sprite(
                art(place), (x, 0), 1.7 if place.startswith(("icon", "charge")) else 1.3
            )


TIPS = tuple(
    Tip(words, partial(_row, places))
    for words, places in (
        (
            N_("Put towers on the field. The junk finds its way round them."),
            (Kind.ZAPPER, "bolt-0", "bunny-zap"),
        ),
        (
            N_("Wire each tower to an outlet. More watts hit harder and faster."),
            ("outlet-a", "icon-wire", Kind.ZAPPER),
        ),
        (
            N_(
                "For the same generator power, series wastes less. But one blast takes it all."
            ),
            ("icon-series", "icon-parallel"),
        ),
        (
            N_("Too much heat explodes a tower. Turn its dial down before a surge."),
            ("storm-cloud", "icon-heat", "flame"),
        ),
        (
            N_(
                "Outlets use up energy. Absorbers collect more from beaten junk, for free."
            ),
            ("charge", Kind.ABSORBER, "icon-power"),
        ),
        (
            N_(
                "[[shop]]: shop. [[wire]]: wire. [[less]] and [[more]]: power. [[start]]: next wave."
            ),
            ("toaster-0", "duck-0", "disco-0"),
        ),
    )
)
