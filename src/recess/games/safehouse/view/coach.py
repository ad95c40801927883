"""Odile's words: a lesson at a time behind the barrier, and a tip at a time over the radio after it."""

from collections.abc import Callable
from typing import NamedTuple

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import N_, _
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.shadows import KINDS
from recess.games.safehouse.content.wares import BANDAGE_HEARTS, HEARTS
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.rules.events import Act, Acted, Deed, Event, Happened
from recess.games.safehouse.rules.road import Lesson, Road
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, panel

STRIP = Rect(352, 92, 724, 96)
DROP = 524
"""From there to the foot of the screen."""
HERO_HEIGHT = 72
HERO_HALF_WIDTH = 32
TIP_SECONDS = 6.5
READ_SECONDS = 4.5
TALKS_SECONDS = 1.2
AHEAD_TILES = 9


class Line(NamedTuple):
    keys: str
    touch: str = ""
    pad: str = ""


LESSONS = {
    Lesson.WALK: Line(
        N_("You're awake, Wren! Walk to the ring with [[move]]."),
        N_("You're awake, Wren! Drag on the left of the screen to walk to the ring."),
    ),
    Lesson.SHOOT: Line(
        N_(
            "Shoot the cans. Aim with the mouse and click, or press [[fire]] to aim for you."
        ),
        N_("Shoot the cans. Hold on the right of the screen, and drag to aim."),
        N_(
            "Shoot the cans with [[fire]]. It aims for you, or point with the right stick."
        ),
    ),
    Lesson.RELOAD: Line(
        N_("Good eye. Press [[reload]] to reload. Out there, every round counts."),
        N_("Good eye. Tap the round arrow to reload. Out there, every round counts."),
    ),
    Lesson.STRIKE: Line(
        N_(
            "A crowbar never runs out. Walk up to the dummy, and press [[strike]] to strike."
        ),
        N_("A crowbar never runs out. Walk up to the dummy, and tap the crowbar."),
    ),
    Lesson.DASH: Line(
        N_("Last one: press [[dash]] to dash. Nothing can touch you in a dash."),
        N_("Last one: tap the blue arrows to dash. Nothing can touch you in a dash."),
    ),
}
EITHER = N_("You're awake, Wren! Walk to the ring with [[move]], or drag on the left.")
EMPTY = Line(
    N_("Empty! Press [[reload]] to reload."),
    N_("Empty! Tap the round arrow to reload."),
)
TIPS = {
    "gate": Line(
        N_("The gate is open. Follow the road to the safehouse. I'll be on the radio.")
    ),
    "lurker": Line(N_("A lurker! It crouches, then lunges. Step off its line.")),
    "gazer": Line(
        N_("A gazer. It shoots where the dots point, so keep moving sideways.")
    ),
    "herald": Line(
        N_("A herald throws three at once. Slip between them, or dash through.")
    ),
    "nest": Line(N_("A nest! It makes lurkers until you bring it down.")),
    "brute": Line(
        N_("The Brute! Dodge the charge, and get out of the circle when it rears.")
    ),
    "stag": Line(N_("The Stag calls thorns under your feet. Don't stand still.")),
    "angler": Line(
        N_("The Angler is all that's between us and the ferry. Find the gaps!")
    ),
    "light": Line(
        N_(
            "They hate lamps. Stand in the light and they slow. Shoot them in it and it burns."
        )
    ),
    "passed": Line(
        N_("You left one behind. The big one will feed on any that you leave.")
    ),
    "drum": Line(
        N_("Those red drums hold lamp oil. Shoot one when a shadow is near it.")
    ),
    "stall": Line(
        N_(
            "Someone has left supplies for sale. Walk up to a stall to buy what is on it."
        )
    ),
    "disgorged": Line(N_("It has spat out all the ones that you ran past!")),
    "door": Line(N_("It's down! The safehouse is open. Come in out of the dark.")),
    "dry": Line(
        N_("Out of ammunition! Strike with [[strike]]. It bats their shots away, too."),
        N_("Out of ammunition! Tap the crowbar. It bats their shots away, too."),
    ),
    "hurt": Line(
        N_("You're hurt. Press [[bandage]] to use a bandage."),
        N_("You're hurt. Tap the green cross to use a bandage."),
    ),
    "swap": Line(
        N_("Press [[swap]] to change weapons."),
        N_("Tap your weapon, at the top right, to change it."),
    ),
}


def _is_just_ahead(road: Road, at: Point) -> bool:
    return 0 < at[0] - road.hero.at[0] < AHEAD_TILES


def _has_passed_one(road: Road) -> bool:
    ends = (each.column for each in road.level.encounters[1:])
    return any(
        left and road.hero.at[0] > end
        for left, end in zip(road.encounters.waves, ends, strict=False)
    )


DUE: dict[str, Callable[[Road], object]] = {
    "dry": lambda road: road.hero.kit.rounds < road.hero.kit.weapon.rounds_a_shot,
    "hurt": lambda road: (
        road.hero.hearts < HEARTS - BANDAGE_HEARTS and road.hero.kit.bandages
    ),
    "passed": _has_passed_one,
    "light": lambda road: road.felled and not road.encounters.awake,
    "swap": lambda road: len(road.hero.kit.weapons) > 1,
    "stall": lambda road: any(
        _is_just_ahead(road, cell_centre(cell)) for cell in road.level.stalls
    ),
    "drum": lambda road: any(
        each.mark == marks.DRUM and _is_just_ahead(road, each.at)
        for each in road.arms.props
    ),
}
"""Tips that wait for their moment, the most pressing first."""
BASICS = ("lurker", "gazer", "herald", "nest", "light")


def speaks_low(road: Road, by_touch: bool) -> bool:
    """Her words keep off the open door, and off the shop fronts in a lesson, unless thumbs are down there."""
    return road.door_is_open or (bool(road.lessons) and not by_touch)


class Coach:
    def __init__(self, knows_the_basics: bool) -> None:
        self._said = list(BASICS) if knows_the_basics else []
        self._tip: str | None = None
        self._age = 0.0
        self._line = ""

    @property
    def is_talking(self) -> bool:
        return bool(self._line) and self._age < TALKS_SECONDS

    @property
    def words(self) -> str:
        return self._line and _(self._line)

    def hush(self) -> None:
        self._tip = None
        self._line = ""

    def _offer(self, tip: str) -> None:
        if tip not in self._said:
            if self._tip in DUE and self._age < READ_SECONDS:  # It will be said again.
                self._said.remove(self._tip)
            self._said.append(tip)
            self._tip = tip
            self._age = 0

    def notice(self, event: Event) -> None:
        match event:
            case Acted(Act.ROSE, shadow):
                self._offer(shadow.kind.id)
            case Acted(Act.DISGORGED):
                self._offer("disgorged")
            case Happened(Deed.GATE_OPENED):
                self._offer("gate")
            case Happened(Deed.CLEARED) if self._tip in KINDS:
                self._tip = None
            case Happened(Deed.DOOR_OPENED):
                self._said = [tip for tip in self._said if tip != "door"]
                self._offer("door")

    def update(self, seconds: float, road: Road, controls: Controls) -> None:
        hero = road.hero
        device = controls.device
        self._age += seconds
        if self._age > TIP_SECONDS:
            self._tip = None
        if not self._tip and not road.lessons:
            self._look_round(road)
        line = TIPS[self._tip] if self._tip else Line("")
        if road.lessons:
            line = (
                EMPTY
                if road.lessons[0] is Lesson.SHOOT and not hero.loaded
                else LESSONS[road.lessons[0]]
            )
        words = (
            line.pad
            if controls.on_pad
            else line.touch
            if device is Device.TOUCH
            else ""
        ) or line.keys
        words = EITHER if device is None and line is LESSONS[Lesson.WALK] else words
        if words != self._line:
            self._line = words
            self._age = 0

    def _look_round(self, road: Road) -> None:
        for tip, is_due in DUE.items():
            if tip not in self._said and is_due(road):
                self._offer(tip)
                return

    def draw(self, canvas: Canvas, road: Road, feet: Point, by_touch: bool) -> None:
        """Her words are faint while they cover the player, whose `feet` are on the screen."""
        if not self._line:
            return
        done = len(Lesson) - len(road.lessons) if road.lessons else None
        mouth = int(self._age * 7) % 2 if self.is_talking else 0
        drop = DROP if speaks_low(road, by_touch) else 0
        behind = STRIP.moved(0, drop).trimmed(
            -HERO_HALF_WIDTH, HERO_HEIGHT / 2, -HERO_HALF_WIDTH, -HERO_HEIGHT
        )
        with canvas.moved(0, drop, alpha=0.5 if behind.contains(feet) else 1):
            canvas.cached_image(STRIP, _draw_words, self.words, done)
            canvas.sprite(art("face-odile", mouth), (STRIP.x + 52, STRIP.bottom - 48))


def _draw_words(canvas: Canvas, words: str, lessons_done: int | None) -> None:
    panel(canvas, STRIP, style.AQUA)
    canvas.text(words, STRIP.trimmed(108, 6, 36, 6), style.WORDS, LEFT)
    for index in range(0 if lessons_done is None else len(Lesson)):
        pip = Rect(STRIP.right - 28, STRIP.y + 12 + 15 * index, 12, 12)
        is_done = index < (lessons_done or 0)
        canvas.box(
            pip if is_done else pip.inset(2), style.LIME if is_done else style.STEEL
        )
