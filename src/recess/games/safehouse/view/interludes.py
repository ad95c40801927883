"""Banners, a fall, and the ending."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect, lerp
from recess.games.safehouse.layout import PIXEL
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, panel

BANNER = Rect(140, 216, 1000, 90)
BENEATH = Rect(240, 306, 800, 70)
CAPTION = Rect(240, 600, 800, 100)
BANNER_SECONDS = 2.8
LINE_SECONDS = 4.2
WATERLINE = 122 * PIXEL
EPILOGUE = (
    N_("The last ferry left Gull Quay with every lamp burning."),
    N_("The shadows watched from the dark shore. Ahead, the sun was coming up."),
    N_(
        "“Hold on to that crowbar,” said Odile. “Someone will have to mend the street lights.”"
    ),
)
ENDING_SECONDS = LINE_SECONDS * len(EPILOGUE)


def draw_banner(canvas: Canvas, heading: str, words: str, alpha: float = 1) -> None:
    with canvas.moved(alpha=stepped(linear(alpha), 4)):
        canvas.text(heading, BANNER, style.BANNER)
        if words:
            canvas.text(words, BENEATH, style.LABEL._replace(size=28))


def epilogue(seconds: float) -> str:
    return _(EPILOGUE[min(len(EPILOGUE) - 1, int(seconds / LINE_SECONDS))])


def draw_dawn(canvas: Canvas, seconds: float, still: bool) -> None:
    time = 0 if still else seconds
    share = 0.6 if still else ease_out(seconds / ENDING_SECONDS / 1.5)
    ferry = round(lerp(330, 720, share)), WATERLINE + round(3 * wave(time, 3))
    canvas.sprite(art("dawn"))
    canvas.sprite(art("ferry"), ferry)
    canvas.sprite(art("wake", int(time * 4) % 3), ferry)
    for n in range(4):
        at = (
            ferry[0] - 300 + 130 * n + 24 * wave(time + n, 5),
            150 + n * 53 % 90 + 12 * wave(time + n, 3),
        )
        canvas.sprite(art("gull", int(time * 5 + n) % 3), at)


def draw_epilogue(canvas: Canvas, seconds: float) -> None:
    panel(canvas, CAPTION, style.GOLD)
    canvas.text(
        epilogue(seconds),
        CAPTION.inset(24, 8),
        style.WORDS._replace(size=28, colour=style.CREAM),
    )
