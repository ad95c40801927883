"""The briefing, arriving on a floor, being caught, leaving, and the epilogue."""

from recess.engine import assets
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp, lerp_point
from recess.games.the_station.content.enemies import ZombieKind
from recess.games.the_station.content.levels import DRILL
from recess.games.the_station.content.story import BRIEFING, EPILOGUE
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Rules
from recess.games.the_station.view import style
from recess.games.the_station.view.characters import (
    BOARDING_SECONDS,
    ZOMBIE_IDLE,
    Animation,
)
from recess.games.the_station.view.hud import floor_name
from recess.games.the_station.view.style import art

# The briefing.
SPEECH = Rect(150, 536, 980, 168)
PORTRAIT = (SPEECH.x + 88, SPEECH.centre[1])
SPEECH_HEADER = Rect(SPEECH.x + 176, SPEECH.y + 10, SPEECH.width - 196, 32)
SPEECH_BODY = SPEECH.trimmed(176, 44, 20, 12)
SPEECH_TEXT = style.PROSE._replace(size=28)
MOUTH = Animation(frames=2, frames_per_second=7)

# Arriving on a floor.
ARRIVAL = Rect(280, 92, 720, 120)
ARRIVAL_TITLE = ARRIVAL.trimmed(16, 8, 16, 58)
ARRIVAL_DETAIL = ARRIVAL.trimmed(16, 62, 16, 6)
ARRIVAL_TITLE_TEXT = style.HEADING._replace(size=42)
ARRIVAL_SECONDS = 3.2
ARRIVAL_FADE_SECONDS = 0.5

# Being caught. The times that end in _AT are seconds after the freeze.
FREEZE_SECONDS = 0.4
"""The scene holds still first, because a scare straight after a chase would flash."""
BLACKOUT_AT = 0.25
SCARE_AT = 0.3
LUNGE_AT = 0.37
SCARE_ENDS_AT = 1.2
SCARE_FADE_SECONDS = 0.3
CATCH_SECONDS = FREEZE_SECONDS + SCARE_ENDS_AT
SCARE = (640, 340)
LUNGE_SCALE = 1.3
CAPTOR = (640, 350)
CAPTOR_GLOW = (0, -50)
CAUGHT_TITLE = Rect(240, 410, 800, 90)
CAUGHT_ADVICE = Rect(240, 500, 800, 110)
CAUGHT_HINT = Rect(240, 630, 800, 40)
CAUGHT_TITLE_TEXT = style.BANNER._replace(colour=style.ALARM_RED)
CAUGHT_ADVICE_TEXT = style.PROSE._replace(size=30)

# Leaving a floor.
LEAVING_PAUSE_SECONDS = 0.5
LEAVING_FADE_SECONDS = 0.7
CLEARED = Rect(240, 130, 800, 100)
CLEARED_TEXT = style.BANNER._replace(colour=style.BLOOM_GREEN)

# The epilogue.
LINE_SECONDS = 4.4
LINE_FADE_SECONDS = 0.4
EPILOGUE_SECONDS = LINE_SECONDS * len(EPILOGUE)
EPILOGUE_FADE_SECONDS = 0.8
EPILOGUE_LINE = Rect(190, 570, 900, 120)
EPILOGUE_TEXT = style.PROSE._replace(size=32, outline=style.VOID, outline_width=4)
STATION_START = (330, 250)
STATION_END = (260, 230)
POD_START = (400, 290)
POD_END = (900, 380)
POD_START_SCALE = 0.25
POD_END_SCALE = 1.6
POD_BOB_PIXELS = 5
FLAME = Animation(frames=2, frames_per_second=10)


def draw_briefing(
    canvas: Canvas, line: int, hint: str, time: float, is_talking: bool
) -> None:
    canvas.cached_image(SPEECH, _draw_speech, _(BRIEFING[line]), hint)
    mouth = MOUTH.frame_at(time) if is_talking else 0
    face = "afraid" if line == len(BRIEFING) - 1 else mouth
    canvas.sprite(art(f"chief-face-{face}"), PORTRAIT)


def _draw_speech(canvas: Canvas, speech: str, hint: str) -> None:
    name_rect, hint_rect = SPEECH_HEADER.columns(2)
    style.draw_panel(canvas, SPEECH, style.AMBER)
    canvas.text(_("Chief Marlow"), name_rect, style.AMBER_LABEL, LEFT)
    canvas.text(speech, SPEECH_BODY, SPEECH_TEXT, LEFT)
    canvas.text(hint, hint_rect, style.SMALL, RIGHT)


def draw_arrival(canvas: Canvas, floor: Floor, seconds: float, fades_in: bool) -> None:
    """For the first few seconds on a floor, name it and say how hard it is."""
    if fades_in:
        canvas.fill_screen(style.BLACK, 1 - seconds / ARRIVAL_FADE_SECONDS)
    if seconds >= ARRIVAL_SECONDS:
        return
    plan = floor.plan
    template = _("Codes have {length} characters. Doors hold for {seconds} seconds.")
    detail = template.format(length=plan.code_length, seconds=plan.door_seconds)
    opacity = linear((ARRIVAL_SECONDS - seconds) / ARRIVAL_FADE_SECONDS)
    with canvas.moved(alpha=stepped(opacity, steps=4)):
        style.draw_panel(canvas, ARRIVAL)
        canvas.text(floor_name(floor), ARRIVAL_TITLE, ARRIVAL_TITLE_TEXT)
        canvas.text(detail, ARRIVAL_DETAIL, style.AMBER_LABEL)


def draw_catch(
    canvas: Canvas,
    captor: ZombieKind,
    advice: str,
    hint: str,
    seconds: float,
    reduced_motion: bool,
) -> None:
    """Fade to black, give the jump scare, and then say what went wrong."""
    time = seconds - FREEZE_SECONDS
    canvas.fill_screen(style.BLACK, linear((time - BLACKOUT_AT) / SCARE_FADE_SECONDS))
    if not reduced_motion and SCARE_AT < time < SCARE_ENDS_AT:
        _draw_jump_scare(canvas, time)
    if time > SCARE_ENDS_AT:
        frame = 0 if reduced_motion else ZOMBIE_IDLE.frame_at(time)
        _draw_captor(canvas, captor, frame)
        canvas.text(_("Caught"), CAUGHT_TITLE, CAUGHT_TITLE_TEXT)
        canvas.text(advice, CAUGHT_ADVICE, CAUGHT_ADVICE_TEXT)
        canvas.text(hint, CAUGHT_HINT, style.AMBER_LABEL)


def _draw_jump_scare(canvas: Canvas, time: float) -> None:
    # It lunges once and holds still, since so large a face would flicker if it shook.
    scale = 1 if time < LUNGE_AT else LUNGE_SCALE
    opacity = linear((SCARE_ENDS_AT - time) / SCARE_FADE_SECONDS)
    canvas.sprite(art("jump-scare"), SCARE, scale, alpha=stepped(opacity, steps=3))


def _draw_captor(canvas: Canvas, captor: ZombieKind, frame: int) -> None:
    """Draw the zombie alone, under a red lamp."""
    with canvas.moved(*CAPTOR, scale=1.8):
        canvas.sprite(art("pool-red"), CAPTOR_GLOW, scale=1.7)
        canvas.sprite(art("pool-red"), squash=0.4)
        canvas.sprite(art(f"{captor.name}-idle-{frame}"))


def draw_leaving(canvas: Canvas, rules: Rules, seconds: float) -> None:
    """Fade out once the player has boarded. A run of one floor ends with a banner."""
    fading_for = seconds - BOARDING_SECONDS - LEAVING_PAUSE_SECONDS
    canvas.fill_screen(style.BLACK, linear(fading_for / LEAVING_FADE_SECONDS))
    if not rules.is_story:
        is_drill = rules.floor.plan is DRILL
        banner = _("Drill complete") if is_drill else _("Floor cleared")
        canvas.text(banner, CLEARED, CLEARED_TEXT)


def draw_escape(canvas: Canvas, seconds: float, reduced_motion: bool) -> None:
    """Draw the escape pod leaving the station, behind the epilogue."""
    share = 1 if reduced_motion else ease_out(seconds / EPILOGUE_SECONDS)
    canvas.sprite(art("space"))
    canvas.sprite(art("halcyon"), lerp_point(STATION_START, STATION_END, share))
    x, y = lerp_point(POD_START, POD_END, share)
    scale = lerp(POD_START_SCALE, POD_END_SCALE, stepped(share, steps=60))
    frame = 0
    if not reduced_motion:
        y += POD_BOB_PIXELS * wave(seconds, period=3)
        frame = FLAME.frame_at(seconds)
    nozzle_x, nozzle_y = assets.sprite_info(art("escape-pod")).mark
    flame_at = x + nozzle_x * scale, y + nozzle_y * scale
    canvas.sprite(art(f"flame-{frame}"), flame_at, scale)
    canvas.sprite(art("escape-pod"), (x, y), scale)


def epilogue_line(seconds: float) -> str:
    return _(EPILOGUE[min(len(EPILOGUE) - 1, int(seconds / LINE_SECONDS))])


def draw_epilogue(canvas: Canvas, seconds: float) -> None:
    shown_for = seconds % LINE_SECONDS
    opacity = linear(min(shown_for, LINE_SECONDS - shown_for) / LINE_FADE_SECONDS)
    alpha = stepped(opacity, steps=6)
    canvas.text(epilogue_line(seconds), EPILOGUE_LINE, EPILOGUE_TEXT, alpha=alpha)
    canvas.fill_screen(style.BLACK, 1 - seconds / EPILOGUE_FADE_SECONDS)
