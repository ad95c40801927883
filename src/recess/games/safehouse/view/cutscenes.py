"""The banners that announce a level or a fall, and the campaign's ending."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect, lerp
from recess.games.safehouse.layout import PIXEL
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, frame_at
from recess.games.safehouse.view.widgets import draw_panel

BANNER_HEADING = Rect(140, 216, 1000, 90)
BANNER_DETAIL = Rect(240, 306, 800, 70)
BANNER_DETAIL_TEXT = TextStyle(28, style.WHITE, outline=style.INK, outline_width=4)
BANNER_FADE_SECONDS = 0.5
BANNER_FADE_STEPS = 4
LEVEL_BANNER_SECONDS = 2.8

FALL_DARKNESS = 0.6
FALL_DARKNESS_STEPS = 8
FALL_BANNER_DELAY_SECONDS = 0.5

EPILOGUE = (
    N_("The last ferry left Gull Quay with every lamp burning."),
    N_("The shadows watched from the dark shore. Ahead, the sun was coming up."),
    N_(
        "“Hold on to that crowbar,” said Odile. "
        "“Someone will have to mend the street lights.”"
    ),
)
EPILOGUE_LINE_SECONDS = 4.2
ENDING_SECONDS = EPILOGUE_LINE_SECONDS * len(EPILOGUE)
EPILOGUE_PANEL = Rect(240, 600, 800, 100)
EPILOGUE_LINE = EPILOGUE_PANEL.inset(24, 8)
EPILOGUE_TEXT = style.SPEECH._replace(size=28, colour=style.CREAM)

FERRY_START_X = 330
FERRY_END_X = 720
FERRY_CROSSING_SECONDS = 1.5 * ENDING_SECONDS
STILL_FERRY_SHARE = 0.6
"""With reduced motion, the ferry stays this far across."""
WATERLINE = 122 * PIXEL
FERRY_BOB = 3
WAKE_FRAMES = 3
WAKE_FRAMES_PER_SECOND = 4

GULLS = ((-300, 150), (-170, 203), (-40, 166), (90, 219))
"""Each gull's x from the ferry, and its y on the screen."""
GULL_SWAY_X = 24
GULL_SWAY_Y = 12
GULL_FRAMES = 3
GULL_FRAMES_PER_SECOND = 5


def draw_banner(
    canvas: Canvas, heading: str, detail: str = "", alpha: float = 1
) -> None:
    with canvas.moved(alpha=stepped(linear(alpha), BANNER_FADE_STEPS)):
        canvas.text(heading, BANNER_HEADING, style.BANNER)
        if detail:
            canvas.text(detail, BANNER_DETAIL, BANNER_DETAIL_TEXT)


def draw_level_banner(
    canvas: Canvas, name: str, number: int, count: int, seconds: float
) -> None:
    """Name a level, so many seconds after it began."""
    detail = _("Level {number} of {count}").format(number=number, count=count)
    alpha = (LEVEL_BANNER_SECONDS - seconds) / BANNER_FADE_SECONDS
    draw_banner(canvas, _(name), detail, alpha)


def draw_fall(canvas: Canvas, prompt: str, seconds: float) -> None:
    """Darken the screen and say so, so many seconds after the player fell."""
    darkness = FALL_DARKNESS * stepped(linear(seconds), FALL_DARKNESS_STEPS)
    canvas.fill_screen(style.INK, darkness)
    alpha = (seconds - FALL_BANNER_DELAY_SECONDS) / BANNER_FADE_SECONDS
    draw_banner(canvas, _("The dark closes in"), prompt, alpha)


def epilogue_line(seconds: float) -> str:
    index = min(len(EPILOGUE) - 1, int(seconds / EPILOGUE_LINE_SECONDS))
    return _(EPILOGUE[index])


def draw_epilogue(canvas: Canvas, seconds: float) -> None:
    draw_panel(canvas, EPILOGUE_PANEL, style.GOLD)
    canvas.text(epilogue_line(seconds), EPILOGUE_LINE, EPILOGUE_TEXT)


def draw_ferry(canvas: Canvas, seconds: float, reduced_motion: bool) -> None:
    """Draw the ferry sailing into the dawn, so many seconds into the ending."""
    time = 0.0
    share = STILL_FERRY_SHARE
    if not reduced_motion:
        time = seconds
        share = ease_out(seconds / FERRY_CROSSING_SECONDS)
    x = round(lerp(FERRY_START_X, FERRY_END_X, share))
    y = WATERLINE + round(FERRY_BOB * wave(time, period=3))
    canvas.sprite(art("dawn"))
    canvas.sprite(art("ferry"), (x, y))
    wake_frame = frame_at(time, WAKE_FRAMES_PER_SECOND, WAKE_FRAMES)
    canvas.sprite(art("wake", wake_frame), (x, y))
    _draw_gulls(canvas, x, time)


def _draw_gulls(canvas: Canvas, ferry_x: float, time: float) -> None:
    for number, (dx, y) in enumerate(GULLS):
        sway_x = GULL_SWAY_X * wave(time + number, period=5)
        sway_y = GULL_SWAY_Y * wave(time + number, period=3)
        frame = int(time * GULL_FRAMES_PER_SECOND + number) % GULL_FRAMES
        canvas.sprite(art("gull", frame), (ferry_x + dx + sway_x, y + sway_y))
