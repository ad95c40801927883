"""The game's card in the hub."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, linear, pulse, wave, wobble
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Rect, lerp_point
from recess.game_api.card import Card
from recess.game_api.options import SwitchOption

ART = "the-station/card"
DOORWAY = Rect(310, 44, 290, 303)
HEAD = (123, 123)
SHOULDER = (143, 204)
ZOMBIE = (458, 144)
AT_WINDOW = (454, 138)
DOOR_GAP = 104
LUNGE_GROWTH = 0.16
TAPS = 4
TAP_DEGREES = 7
CLOSE = 1.2
SLAM = 1.5
PHEW = 1.8
REOPEN = 3.2
END = 4.0
SHUDDER_SECONDS = 0.4


def _draw_doorway(canvas: Canvas, time: float) -> None:
    held = 1 - ease_out((time - REOPEN) / (END - REOPEN))
    lunge = ease_in(time / SLAM) * held
    gap = DOOR_GAP * (1 - ease_in((time - CLOSE) / (SLAM - CLOSE)) * held)
    middle = DOORWAY.centre[0] + 4 * wobble((time - SLAM) / SHUDDER_SECONDS)
    with canvas.clipped_to(DOORWAY):
        at = lerp_point(ZOMBIE, AT_WINDOW, lunge)
        canvas.sprite(
            f"{ART}-zombie", at, 1 + LUNGE_GROWTH * lunge, angle=4 * wave(time, END / 3)
        )
        canvas.sprite(f"{ART}-door", (middle - gap, DOORWAY.y))
        canvas.sprite(f"{ART}-door", (middle + gap, DOORWAY.y), mirror=True)
    canvas.sprite(f"{ART}-frame")


def _draw_hero(canvas: Canvas, time: float) -> None:
    tap = abs(wave(TAPS * linear(time / CLOSE), 2))
    canvas.sprite(f"{ART}-arm", SHOULDER, angle=TAP_DEGREES * tap)
    canvas.sprite(f"{ART}-hero")
    sigh = pulse((time - PHEW) / (REOPEN - PHEW))
    face = "relieved" if PHEW <= time < REOPEN else "afraid"
    canvas.sprite(f"{ART}-{face}", (HEAD[0], HEAD[1] + 4 * sigh), angle=-6 * sigh)


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_doorway(canvas, time)
    _draw_hero(canvas, time)
    canvas.sprite(f"{ART}-beam")


TYPING_ASSIST = SwitchOption(
    id="typing_assist",
    label=N_("More typing time"),
    icon="shell/icon-clock",
    note=N_("In The Station, the zombies slow down more while you type a code."),
)

CARD = Card(
    id="the-station",
    title=N_("The Station"),
    blurb=N_("Run. Shut the door. Get out."),
    draw=_draw,
    animation_seconds=END,
    is_scary=True,
    options=(TYPING_ASSIST,),
)
