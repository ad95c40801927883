"""One line of advice at a time: news, and each lesson until it has been learned."""

from collections import Counter
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station.content.enemies import RUNNER
from recess.games.the_station.content.levels import CREW_DECK
from recess.games.the_station.controls import Device
from recess.games.the_station.rules.events import EventKind
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.view import style

ADVICE = Rect(300, 640, 680, 66)
ADVICE_TEXT = style.LABEL._replace(size=24)
ADVICE_PADDING = 44
RAISED_BY = 550
"""The line moves to the top of the screen while a zombie is below the player."""

NEWS_SECONDS = 5
ESCAPES_TO_LEARN = 2
TILES_TO_LEARN_WALKING = 1.5
LOST_TILES = 40
"""Someone who walks this far without power or a map is told about maps, once."""
BLAME_SECONDS = 8
"""A catch is put down to what happened within this long before it."""

LOST = N_("Lost? The blue maps on the corridor walls show where the generator is.")
CAUGHT_BY_SLOW_ZOMBIE = N_(
    "The slow ones cannot catch you up. Keep your distance, or go round."
)
CAUGHT_IN_THE_OPEN = N_(
    "You cannot outrun it. Run while it roars, and shut the first door that you pass."
)
CAUGHT_AFTER = {
    EventKind.CODE_ENTRY_BEGAN: N_(
        "You were still typing. Run as soon as it roars, and use a nearer door."
    ),
    EventKind.DOOR_BROKE: N_(
        "A door only holds for a while. Use the time to get far away."
    ),
    EventKind.MAP_OPENED: N_("They keep moving while you read a map. Listen for them."),
    # Once a door has moved, whatever came before it is no longer to blame.
    EventKind.DOOR_SHUT: CAUGHT_IN_THE_OPEN,
    EventKind.DOOR_OPENED: CAUGHT_IN_THE_OPEN,
}


class Advice(NamedTuple):
    """A line to show the player. Its text is empty when there is nothing to say."""

    text: str
    is_urgent: bool = False


NO_ADVICE = Advice("")


class Coach:
    """Watches a whole run, and decides what to tell the player."""

    def __init__(self) -> None:
        self._time = 0.0
        self._event_counts: Counter[EventKind] = Counter()
        self._news = ""
        self._news_seconds_left = 0.0
        self._likely_cause = CAUGHT_IN_THE_OPEN
        self._likely_cause_at = 0.0
        self._knows_of_maps = False
        self._has_walked = False
        self._escapes = 0
        self.catch_advice = ""
        """How the player could have avoided their latest catch."""

    def update(self, seconds: float, tiles_walked: float, floor: Floor) -> None:
        self._time += seconds
        if not floor.reading:
            self._news_seconds_left -= seconds
        if tiles_walked > TILES_TO_LEARN_WALKING:
            self._has_walked = True
        if floor.is_powered or self._event_counts[EventKind.MAP_OPENED]:
            self._knows_of_maps = True
        is_lost = not self._knows_of_maps and tiles_walked > LOST_TILES
        if is_lost and self._news_seconds_left <= 0 and not floor.pursuers():
            self._announce(_(LOST))
            self._knows_of_maps = True

    def on_event(self, kind: EventKind, floor: Floor, device: Device) -> None:
        self._event_counts[kind] += 1
        if kind in CAUGHT_AFTER:
            self._likely_cause = CAUGHT_AFTER[kind]
            self._likely_cause_at = self._time
        if kind is EventKind.DOOR_SHUT and floor.pursuers():
            self._escapes += 1
        if news := self._news_for(kind, floor, device):
            self._announce(news)
        elif kind is EventKind.CAUGHT:
            self.catch_advice = _(self._explain_catch(floor))
            self._news_seconds_left = 0
            # The lesson about doors is given again in the next chase.
            self._escapes = min(self._escapes, ESCAPES_TO_LEARN - 1)

    def advice(self, floor: Floor, device: Device) -> Advice:
        is_early_floor = floor.plan.number >= CREW_DECK.number
        if is_early_floor and self._escapes < ESCAPES_TO_LEARN and floor.pursuers():
            run = _("Run! Get through a door, and shut it behind you.")
            return Advice(run, is_urgent=True)
        if self._news_seconds_left > 0:
            return Advice(self._news)
        if self._has_walked:
            return NO_ADVICE
        if device is Device.TOUCH:
            return Advice(_("Drag anywhere to walk."))
        if device is Device.UNKNOWN:
            return Advice(_("Walk with [[move]], or drag."))
        return Advice(_("Walk with [[move]]."))

    def _announce(self, news: str) -> None:
        self._news = news
        self._news_seconds_left = NEWS_SECONDS

    def _explain_catch(self, floor: Floor) -> str:
        if floor.caught_by and floor.caught_by.kind is not RUNNER:
            return CAUGHT_BY_SLOW_ZOMBIE
        if self._time - self._likely_cause_at < BLAME_SECONDS:
            return self._likely_cause
        return CAUGHT_IN_THE_OPEN

    def _news_for(self, kind: EventKind, floor: Floor, device: Device) -> str:
        count = self._event_counts[kind]
        match kind:
            case EventKind.MET_DOOR if count <= ESCAPES_TO_LEARN:
                news = _(
                    "That door will hold for {seconds} seconds. Find another way round."
                )
                return news.format(seconds=floor.plan.door_seconds)
            case EventKind.FLASHLIGHT_FOUND if device is Device.TOUCH:
                return _("A flashlight! Up close, its light blinds them for a moment.")
            case EventKind.FLASHLIGHT_FOUND:
                return _(
                    "A flashlight! [[torch]] turns it on."
                    " Up close, it blinds them for a moment."
                )
            case EventKind.BATTERY_FOUND if floor.flashlight.found:
                return _("A battery.")
            case EventKind.BATTERY_FOUND:
                return _("A battery. Now to find a flashlight.")
            case EventKind.FLASHLIGHT_DIED:
                return _(
                    "The battery is dead. Look for another in the living quarters."
                )
            case EventKind.FOUND_NO_POWER:
                return _("Nothing works until this floor’s generator is running.")
            case EventKind.LOG_OPENED if count == 1 and device is Device.TOUCH:
                return _("The envelope at the top keeps every log that you find.")
            case EventKind.LOG_OPENED if count == 1:
                return _("[[logs]] shows every log that you have found.")
            case EventKind.POWERED:
                return _("Power! The way out and the terminals work now.")
        return ""


def draw_advice(canvas: Canvas, floor: Floor, advice: Advice) -> None:
    text_width = canvas.text_width(advice.text, ADVICE_TEXT)
    width = min(ADVICE.width, text_width + ADVICE_PADDING)
    rect = Rect.around(ADVICE.centre, width, ADVICE.height)
    row_below = floor.player.at[1] + 1
    is_in_the_way = any(zombie.at[1] > row_below for zombie in floor.zombies_in_sight())
    with canvas.moved(dy=-RAISED_BY if is_in_the_way else 0):
        canvas.cached_image(rect, _draw_advice_panel, rect, advice)


def _draw_advice_panel(canvas: Canvas, rect: Rect, advice: Advice) -> None:
    if advice.is_urgent:
        style.draw_alarm_panel(canvas, rect)
    else:
        style.draw_panel(canvas, rect, style.STEEL)
    canvas.text(advice.text, rect.inset(dx=14, dy=5), ADVICE_TEXT)
