"""Between tries and floors, and at the end."""

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp, lerp_point
from recess.games.the_station.content.floors import DRILL
from recess.games.the_station.content.story import EPILOGUE
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import floor_name, panel
from recess.games.the_station.view.style import art

ARRIVAL_SECONDS = 3.2
LINE_SECONDS = 4.4
ENDING_SECONDS = LINE_SECONDS * len(EPILOGUE)
HALCYON = (330, 250)
LAUNCHED = (400, 290)
AWAY = (900, 380)
ARRIVAL = Rect(280, 92, 720, 120)
CAPTOR = (640, 350)
SCARE = (640, 340)
SCARE_SECONDS = 1.2
SEIZED_SECONDS = 0.4
"""The scene holds still before the scare, which would flash if it came straight after a chase."""
CAUGHT = Rect(240, 410, 800, 90)
ADVICE = Rect(240, 500, 800, 110)
WAY_ON = Rect(240, 630, 800, 40)
EPILOGUE_ROOM = Rect(190, 570, 900, 120)


def _draw_captor(canvas: Canvas, breed: str, frame: int) -> None:
    """It has the deck to itself, under a red lamp."""
    with canvas.moved(*CAPTOR, scale=1.8):
        canvas.sprite(art("pool-red"), (0, -50), 1.7)
        canvas.sprite(art("pool-red"), (0, 0), 1, squash=0.4)
        canvas.sprite(art(f"{breed}-idle-{frame}"))


def draw_caught(
    canvas: Canvas, breed: str, advice: str, hint: str, seconds: float, still: bool
) -> None:
    seconds -= SEIZED_SECONDS
    canvas.fill_screen(style.BLACK, linear((seconds - 0.25) / 0.3))
    if not still and 0.3 < seconds < SCARE_SECONDS:
        # It lunges once and holds still, since so large a face would flicker if it shook.
        size = 1.0 if seconds < 0.37 else 1.3
        canvas.sprite(
            art("jump-scare"),
            SCARE,
            size,
            alpha=stepped(linear((SCARE_SECONDS - seconds) / 0.3), 3),
        )
    if seconds > SCARE_SECONDS:
        _draw_captor(canvas, breed, 0 if still else int(seconds * 1.2) % 2)
        canvas.text(_("Caught"), CAUGHT, style.BANNER._replace(colour=style.ALARM))
        canvas.text(advice, ADVICE, style.WORDS._replace(size=30))
        canvas.text(hint, WAY_ON, style.LABEL._replace(colour=style.AMBER))


def draw_arrival(canvas: Canvas, floor: Floor, seconds: float, fades: bool) -> None:
    if fades:
        canvas.fill_screen(style.BLACK, 1 - seconds / 0.5)
    if seconds < ARRIVAL_SECONDS:
        terms = _("Codes have {length} characters. Doors hold for {seconds} seconds.")
        words = terms.format(
            length=floor.plan.code_length, seconds=floor.plan.door_seconds
        )
        with canvas.moved(alpha=stepped(linear((ARRIVAL_SECONDS - seconds) / 0.5), 4)):
            panel(canvas, ARRIVAL)
            canvas.text(
                floor_name(floor),
                ARRIVAL.trimmed(16, 8, 16, 58),
                style.HEADING._replace(size=42),
            )
            canvas.text(
                words,
                ARRIVAL.trimmed(16, 62, 16, 6),
                style.LABEL._replace(colour=style.AMBER),
            )


def draw_done(canvas: Canvas, floor: Floor) -> None:
    words = _("Drill complete") if floor.plan is DRILL else _("Floor cleared")
    canvas.text(
        words, Rect(240, 130, 800, 100), style.BANNER._replace(colour=style.BLOOM)
    )


def epilogue(seconds: float) -> str:
    return _(EPILOGUE[min(len(EPILOGUE) - 1, int(seconds / LINE_SECONDS))])


def draw_space(canvas: Canvas, seconds: float, still: bool) -> None:
    share = 1 if still else ease_out(seconds / ENDING_SECONDS)
    canvas.sprite(art("space"))
    canvas.sprite(art("halcyon"), (HALCYON[0] - 70 * share, HALCYON[1] - 20 * share))
    (x, y) = lerp_point(LAUNCHED, AWAY, share)
    size = lerp(0.25, 1.6, stepped(share, 60))
    y += 0 if still else 5 * wave(seconds, 3)
    nozzle = assets.sprite_info(art("escape-pod")).mark
    canvas.sprite(
        art(f"flame-{0 if still else int(seconds * 10) % 2}"),
        (x + nozzle[0] * size, y + nozzle[1] * size),
        size,
    )
    canvas.sprite(art("escape-pod"), (x, y), size)


def draw_epilogue(canvas: Canvas, seconds: float) -> None:
    into = seconds % LINE_SECONDS
    words = style.WORDS._replace(size=32, outline=style.VOID, outline_width=4)
    canvas.text(
        epilogue(seconds),
        EPILOGUE_ROOM,
        words,
        alpha=stepped(linear(min(into, LINE_SECONDS - into) / 0.4), 6),
    )
    canvas.fill_screen(style.BLACK, 1 - seconds / 0.8)
