"""The falling items, the spot where the next will land, and the final's entrance."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.graphics.easing import linear, stepped
from recess.games.academic_onslaught.content.items import DISTRACTIONS
from recess.games.academic_onslaught.rules.game_rules import Rules
from recess.games.academic_onslaught.rules.physics import CEILING_Y, RIM_Y, y_at
from recess.games.academic_onslaught.rules.player import CENTRE_X
from recess.games.academic_onslaught.rules.semester_plan import (
    FINAL_ENTRANCE_TICKS,
    Drop,
)
from recess.games.academic_onslaught.view import sprites, style
from recess.games.academic_onslaught.view.style import art

LANDING_SPOT_Y = 702

# The marks that high contrast puts on items.
DISC_RADIUS = 56
DISTRACTION_DISC_RADIUS = 64
CROSS = (0, 40)
CROSS_RADIUS = 23
CROSS_SCALE = 0.68

FINAL_FADE_SHARE = 0.2
"""The share of the final's entrance that it takes to appear, and to go."""
FINAL_SNARL_FRAMES = 3
LOCKED_CROSSHAIR_SCALE = 0.7


def draw_landing_spot(canvas: Canvas, rules: Rules) -> None:
    if drop := rules.next_required:
        canvas.sprite(art("spot"), (drop.x, LANDING_SPOT_Y))


def draw_falling_items(
    canvas: Canvas, rules: Rules, time: float, blend: float, is_younger: bool
) -> None:
    fall_ticks = rules.plan.fall_ticks
    batches: dict[float, list[BatchItem]] = {}
    for drop in rules.falling:
        # Each starts on a frame of its own, so that they are not all in step.
        own_time = time + drop.lands_at / sprites.ITEM_FRAMES_PER_SECOND
        name = sprites.item_sprite(drop.item, own_time, is_younger)
        y = y_at(rules.age_of(drop) + blend - 1, fall_ticks)
        scale = sprites.drop_scale(drop, fall_ticks, canvas.high_contrast)
        if canvas.high_contrast:
            with canvas.moved(drop.x, y, scale):
                _draw_in_high_contrast(canvas, drop, name)
        else:
            batches.setdefault(scale, []).append((name, drop.x, y, False))
    for scale, batch in batches.items():
        canvas.sprite_batch(batch, scale)


def _draw_in_high_contrast(canvas: Canvas, drop: Drop, name: str) -> None:
    """Draw an item on a white disc if it is to be caught, and otherwise crossed."""
    if drop.is_wanted:
        radius = DISTRACTION_DISC_RADIUS if drop.item in DISTRACTIONS else DISC_RADIUS
        canvas.circle((0, 0), radius, style.PAPER)
        canvas.sprite(name)
    else:
        canvas.sprite(name)
        canvas.circle(CROSS, CROSS_RADIUS, style.PAPER)
        canvas.sprite(art("cross"), CROSS, CROSS_SCALE)


def draw_final_entrance(canvas: Canvas, rules: Rules, reduced_motion: bool) -> None:
    final = rules.looming_final
    if not final:
        return
    share = 1 + rules.age_of(final) / FINAL_ENTRANCE_TICKS
    # It fades and stays in one place, since so large a face would flash if it moved.
    opacity = linear(min(share, 1 - share) / FINAL_FADE_SHARE)
    x = CENTRE_X if final.chases_until else final.x
    frame = 0 if reduced_motion else int(share * FINAL_SNARL_FRAMES) % 2
    name = art("final-peek", frame)
    canvas.sprite(name, (x, CEILING_Y), alpha=stepped(opacity, steps=4))


def draw_final_crosshair(canvas: Canvas, rules: Rules) -> None:
    """Show where a chasing final will land. The mark shrinks once it stops moving."""
    final = rules.plan.final
    if final and final.chases_until and (rules.looming_final or final in rules.falling):
        is_chasing = rules.ticks_in_phase < final.chases_until
        scale = 1 if is_chasing else LOCKED_CROSSHAIR_SCALE
        canvas.sprite(art("sights"), (final.x, RIM_Y), scale)
