"""The campus behind the play: its weather, and the decorations for some patterns."""

import math

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import ease_out, linear
from recess.engine.simulation.geometry import Rect, clamp, lerp
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS, level_of
from recess.games.academic_onslaught.content.patterns import ALL_NIGHTER, PARTY, Pattern
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.physics import CEILING_Y
from recess.games.academic_onslaught.rules.player import MAX_X, MIN_X
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import art

PAGE = SCREEN.trimmed(left=style.MARGIN.width)

FLAKES = 9
FLAKE_VARIANTS = 3
FLAKE_FIELD = Rect(PAGE.x + 22, -20, PAGE.width, 760)
FLAKE_SPACING = (397, 263)
FLAKE_SWAY_PIXELS = 24
WIND_SPEED = 22
MIN_FLAKE_SPEED = 34
FLAKE_SPEED_STEP = 5

DECORATION_SLIDE_TICKS = 120
NIGHT_ALPHA = 0.4
LAMP_XS = (MIN_X + 60, MAX_X - 160)
LAMP_DROP = 130
BUNTING_HIDDEN_Y = CEILING_Y - 76
BUNTING_DROP = 70


def semester_backdrop(semester: int) -> str:
    """Return a semester's backdrop. All of grad school shares one."""
    return art("term", int(clamp(semester, 1, DEGREE_SEMESTERS + 1)))


def draw_scenery(
    canvas: Canvas, rules: Rules, time: float, reduced_motion: bool
) -> None:
    if not reduced_motion:
        weather = level_of(max(1, rules.semester)).weather
        canvas.sprite_batch(_flake(weather, index, time) for index in range(FLAKES))
    if night := _decoration_share(rules, ALL_NIGHTER):
        _draw_night(canvas, night)
    party = _decoration_share(rules, PARTY)
    if party and not rules.mode.is_slacker:
        y = BUNTING_HIDDEN_Y + BUNTING_DROP * ease_out(party)
        canvas.sprite(art("bunting"), (PAGE.centre[0], y))


def _flake(weather: str, index: int, time: float) -> BatchItem:
    """Return one leaf, petal or snowflake of the weather."""
    sway = FLAKE_SWAY_PIXELS * math.sin(time + index)
    across = index * FLAKE_SPACING[0] - time * WIND_SPEED + sway
    speed = MIN_FLAKE_SPEED + FLAKE_SPEED_STEP * index
    down = index * FLAKE_SPACING[1] + time * speed
    x = FLAKE_FIELD.x + across % FLAKE_FIELD.width
    y = FLAKE_FIELD.y + down % FLAKE_FIELD.height
    return art("drift", weather, index % FLAKE_VARIANTS), x, y, False


def _decoration_share(rules: Rules, pattern: Pattern) -> float:
    """Return how far a pattern's decoration has come down, from 0 to 1."""
    now = rules.ticks_in_phase if rules.phase is Phase.STUDYING else -1
    ticks_inside = [
        min(now - span.starts_at, span.ends_at + DECORATION_SLIDE_TICKS - now)
        for span in rules.plan.pattern_spans
        if span.pattern is pattern
    ]
    return linear(max(ticks_inside, default=0) / DECORATION_SLIDE_TICKS)


def _draw_night(canvas: Canvas, share: float) -> None:
    """Pull the night down like a blind. Dimming all at once would add to a flash."""
    blind = PAGE._replace(height=round(lerp(CEILING_Y, SCREEN.bottom, share)))
    canvas.box(blind, style.NIGHT, alpha=NIGHT_ALPHA)
    lamp_y = CEILING_Y + LAMP_DROP * (ease_out(share) - 1)
    for x in LAMP_XS:
        canvas.sprite(art("lamp"), (x, lamp_y))
