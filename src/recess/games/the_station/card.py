"""The game's card in the hub, where Wren shuts a door on a lunging zombie."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, linear, pulse, wave, wobble
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Rect, lerp_point
from recess.game_api.card import Card
from recess.game_api.options import SwitchOption

ART = "the-station/card"

DOORWAY = Rect(310, 44, 290, 303)
OPEN_DOOR_GAP = 104
SHUDDER_PIXELS = 4
ZOMBIE_START = (458, 144)
ZOMBIE_AT_WINDOW = (454, 138)
LUNGE_GROWTH = 0.16
ZOMBIE_SWAY_DEGREES = 4

HEAD = (123, 123)
SHOULDER = (143, 204)
KEYPAD_TAPS = 4
TAP_DEGREES = 7
SIGH_PIXELS = 4
SIGH_DEGREES = -6

# The animation's timeline, in seconds.
CLOSES_AT = 1.2
SLAMS_AT = 1.5
SIGHS_AT = 1.8
REOPENS_AT = 3.2
ENDS_AT = 4.0
SHUDDER_SECONDS = 0.4
ZOMBIE_SWAY_SECONDS = ENDS_AT / 3


def _draw_doorway(canvas: Canvas, time: float) -> None:
    # This falls to 0 at the end, which returns everything to where it began.
    strength = 1 - ease_out((time - REOPENS_AT) / (ENDS_AT - REOPENS_AT))
    lunge = ease_in(time / SLAMS_AT) * strength
    closed = ease_in((time - CLOSES_AT) / (SLAMS_AT - CLOSES_AT)) * strength
    gap = OPEN_DOOR_GAP * (1 - closed)
    shudder = SHUDDER_PIXELS * wobble((time - SLAMS_AT) / SHUDDER_SECONDS)
    middle = DOORWAY.centre[0] + shudder
    with canvas.clipped_to(DOORWAY):
        canvas.sprite(
            f"{ART}-zombie",
            lerp_point(ZOMBIE_START, ZOMBIE_AT_WINDOW, lunge),
            scale=1 + LUNGE_GROWTH * lunge,
            angle=ZOMBIE_SWAY_DEGREES * wave(time, ZOMBIE_SWAY_SECONDS),
        )
        canvas.sprite(f"{ART}-door", (middle - gap, DOORWAY.y))
        canvas.sprite(f"{ART}-door", (middle + gap, DOORWAY.y), mirror=True)
    canvas.sprite(f"{ART}-frame")


def _draw_player(canvas: Canvas, time: float) -> None:
    tap = abs(wave(KEYPAD_TAPS * linear(time / CLOSES_AT), 2))
    canvas.sprite(f"{ART}-arm", SHOULDER, angle=TAP_DEGREES * tap)
    canvas.sprite(f"{ART}-hero")
    sigh = pulse((time - SIGHS_AT) / (REOPENS_AT - SIGHS_AT))
    face = "relieved" if SIGHS_AT <= time < REOPENS_AT else "afraid"
    head = HEAD[0], HEAD[1] + SIGH_PIXELS * sigh
    canvas.sprite(f"{ART}-{face}", head, angle=SIGH_DEGREES * sigh)


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_doorway(canvas, time)
    _draw_player(canvas, time)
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
    animation_seconds=ENDS_AT,
    is_scary=True,
    options=(TYPING_ASSIST,),
)
