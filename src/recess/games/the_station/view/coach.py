"""One line at a time: news, and each lesson until the player has shown that they know it."""

from collections import Counter

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station.keys import Hands
from recess.games.the_station.rules.events import Deed
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.zombies import RUNNER
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel

LINE = Rect(300, 640, 680, 66)
OUT_OF_THE_WAY = 550
NEWS_SECONDS = 5
ESCAPES_TO_LEARN = 2
TILES_TO_LEARN = 1.5
BLAME_SECONDS = 8
LOST_TILES = 40
"""Someone who has walked this far with no power, and has never read a map, is told of them once."""
LOST = N_("Lost? The blue maps on the corridor walls show where the generator is.")
TOO_NEAR = N_("The slow ones cannot catch you up. Keep your distance, or go round.")
NO_DOOR = N_(
    "You cannot outrun it. Run while it roars, and shut the first door that you pass."
)
CAUSES: dict[Deed | None, str] = {
    Deed.ENTRY_BEGAN: N_(
        "You were still typing. Run as soon as it roars, and use a nearer door."
    ),
    Deed.DOOR_BROKE: N_("A door only holds for a while. Use the time to get far away."),
    Deed.MAP_OPENED: N_("They keep moving while you read a map. Listen for them."),
}


def _draw_line(canvas: Canvas, rect: Rect, words: str, urgent: bool) -> None:
    panel(canvas, rect, *((style.ALARM, style.WINE) if urgent else (style.STEEL,)))
    canvas.text(words, rect.inset(14, 5), style.LABEL._replace(size=24))


class Coach:
    def __init__(self) -> None:
        self._done: Counter[Deed] = Counter()
        self._news = ""
        self._left = 0.0
        self._time = 0.0
        self._blame: tuple[Deed | None, float] = None, 0
        self._knows_of_maps = False
        self._escapes = 0
        self._has_walked = False
        self.last_words = ""

    def update(self, seconds: float, walked: float, floor: Floor) -> None:
        self._time += seconds
        if not floor.reading:
            self._left -= seconds
        self._knows_of_maps |= floor.powered or self._done[Deed.MAP_OPENED] > 0
        if (
            not self._knows_of_maps
            and walked > LOST_TILES
            and self._left <= 0
            and not floor.pursuers()
        ):
            self._news = _(LOST)
            self._left = NEWS_SECONDS
            self._knows_of_maps = True
        self._has_walked |= walked > TILES_TO_LEARN

    def note(self, deed: Deed, floor: Floor, hands: Hands) -> None:
        self._done[deed] += 1
        if deed in CAUSES or deed in (Deed.DOOR_SHUT, Deed.DOOR_OPENED):
            self._blame = deed, self._time
        if deed is Deed.DOOR_SHUT and floor.pursuers():
            self._escapes += 1
        if words := self._news_of(deed, floor, hands):
            self._news = words
            self._left = NEWS_SECONDS
        elif deed is Deed.CAUGHT:
            cause, when = self._blame
            slow = floor.captor and floor.captor.breed is not RUNNER
            self.last_words = _(
                TOO_NEAR
                if slow
                else CAUSES.get(
                    cause if self._time - when < BLAME_SECONDS else None, NO_DOOR
                )
            )
            self._left, self._escapes = 0, min(self._escapes, ESCAPES_TO_LEARN - 1)

    def _news_of(self, deed: Deed, floor: Floor, hands: Hands) -> str:
        match deed:
            case Deed.MET_DOOR if self._done[deed] <= ESCAPES_TO_LEARN:
                holds = _(
                    "That door will hold for {seconds} seconds. Find another way round."
                )
                return holds.format(seconds=floor.plan.door_seconds)
            case Deed.TORCH_FOUND if hands is Hands.TOUCH:
                return _("A flashlight! Up close, its light blinds them for a moment.")
            case Deed.TORCH_FOUND:
                return _(
                    "A flashlight! [[torch]] turns it on. Up close, it blinds them for a moment."
                )
            case Deed.BATTERY_FOUND:
                return (
                    _("A battery.")
                    if floor.torch.found
                    else _("A battery. Now to find a flashlight.")
                )
            case Deed.TORCH_DIED:
                return _(
                    "The battery is dead. Look for another in the living quarters."
                )
            case Deed.FOUND_NO_POWER:
                return _("Nothing works until this floor’s generator is running.")
            case Deed.LOG_OPENED if self._done[deed] == 1:
                if hands is Hands.TOUCH:
                    return _("The envelope at the top keeps every log that you find.")
                return _("[[logs]] shows every log that you have found.")
            case Deed.POWERED:
                return _("Power! The way out and the terminals work now.")
        return ""

    def advice(self, floor: Floor, hands: Hands) -> tuple[str, bool]:
        """With whether it is urgent."""
        if (
            self._escapes < ESCAPES_TO_LEARN
            and floor.plan.number >= 3
            and floor.pursuers()
        ):
            return _("Run! Get through a door, and shut it behind you."), True
        if self._left > 0:
            return self._news, False
        if self._has_walked:
            return "", False
        if hands is Hands.TOUCH:
            return _("Drag anywhere to walk."), False
        return _("Walk with [[move]], or drag.") if hands is Hands.UNKNOWN else _(
            "Walk with [[move]]."
        ), False


def draw_advice(canvas: Canvas, floor: Floor, words: str, urgent: bool) -> None:
    width = min(
        LINE.width, canvas.text_width(words, style.LABEL._replace(size=24)) + 44
    )
    below = any(each.at[1] > floor.hero.at[1] + 1 for each in floor.zombies_in_sight())
    rect = Rect.around(LINE.centre, width, LINE.height)
    with canvas.moved(dy=-OUT_OF_THE_WAY if below else 0):
        canvas.cached_image(rect, _draw_line, rect, words, urgent)
