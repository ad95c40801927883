"""Odile's words: a lesson at a time behind the barrier, and a tip at a time over the radio after it."""

from typing import NamedTuple

from recess.core.geometry import Rect
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.shadows import KINDS
from recess.games.safehouse.content.wares import BANDAGE_HEARTS, HEARTS
from recess.games.safehouse.rules.events import Act, Acted, Deed, Event, Happened
from recess.games.safehouse.rules.road import Lesson, Road
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, panel
from recess.i18n import N_, _
from recess.stage.canvas import LEFT, Canvas
from recess.stage.steering import Device

STRIP = Rect(276, 84, 820, 92)
TIP_SECONDS, READ_SECONDS, TALKS_SECONDS, DRUM_TILES = 6.5, 4.5, 1.2, 9


class Line(NamedTuple):
    keys: str
    touch: str = ""


LESSONS = {
    Lesson.WALK: Line(
        N_("You're awake, Wren! Walk to the ring with WASD or the arrows."),
        N_("You're awake, Wren! Drag on the left of the screen to walk to the ring."),
    ),
    Lesson.SHOOT: Line(
        N_("Shoot the cans. Aim with the mouse and click, or press J to aim for you."),
        N_("Shoot the cans. Hold on the right of the screen, and drag to aim."),
    ),
    Lesson.RELOAD: Line(
        N_("Good eye. Press R to reload. Out there, every round counts."),
        N_("Good eye. Tap the round arrow to reload. Out there, every round counts."),
    ),
    Lesson.STRIKE: Line(
        N_("A crowbar never runs out. Walk up to the dummy, and press F to strike."),
        N_("A crowbar never runs out. Walk up to the dummy, and tap the crowbar."),
    ),
    Lesson.DASH: Line(
        N_("Last one: press Space to dash. Nothing can touch you in a dash."),
        N_("Last one: tap the blue arrows to dash. Nothing can touch you in a dash."),
    ),
}
EITHER = N_("You're awake, Wren! Walk to the ring with WASD or the arrows, or drag on the left.")
EMPTY = Line(N_("Empty! Press R to reload."), N_("Empty! Tap the round arrow to reload."))
TIPS = {
    "gate": Line(N_("The gate is open. Follow the road to the safehouse. I'll be on the radio.")),
    "lurker": Line(N_("A lurker! It crouches, then lunges. Step off its line.")),
    "gazer": Line(N_("A gazer. It shoots where the dots point, so keep moving sideways.")),
    "herald": Line(N_("A herald throws three at once. Slip between them, or dash through.")),
    "nest": Line(N_("A nest! It makes lurkers until you bring it down.")),
    "brute": Line(N_("The Brute! Dodge the charge, and get out of the circle when it rears.")),
    "stag": Line(N_("The Stag calls thorns under your feet. Don't stand still.")),
    "angler": Line(N_("The Angler is all that's between us and the ferry. Find the gaps!")),
    "light": Line(N_("They hate lamps. Stand in the light and they slow. Shoot them in it and it burns.")),
    "passed": Line(N_("You left one behind. The big one will feed on any that you leave.")),
    "drum": Line(N_("Those red drums hold lamp oil. Shoot one when a shadow is near it.")),
    "door": Line(N_("It's down! The safehouse is open. Come in out of the dark.")),
    "dry": Line(
        N_("Out of ammunition! Strike with F. It bats their shots away, too."),
        N_("Out of ammunition! Tap the crowbar. It bats their shots away, too."),
    ),
    "hurt": Line(
        N_("You're hurt. Press E to use a bandage."), N_("You're hurt. Tap the green cross to use a bandage.")
    ),
    "swap": Line(N_("Press Q to change weapons."), N_("Tap your weapon, at the top right, to change it.")),
}
RULES = ("light", "passed", "drum", "swap", "hurt", "dry")
BASICS = ("lurker", "gazer", "herald", "nest", "light")


class Coach:
    def __init__(self, knows_the_basics: bool) -> None:
        self._said = list(BASICS) if knows_the_basics else []
        self._tip: str | None = None
        self._age, self._line = 0.0, ""

    @property
    def is_talking(self) -> bool:
        return bool(self._line) and self._age < TALKS_SECONDS

    @property
    def words(self) -> str:
        return self._line and _(self._line)

    def hush(self) -> None:
        self._tip, self._line = None, ""

    def _offer(self, tip: str, urgent: bool = True) -> None:
        if tip not in self._said and (urgent or not self._tip):
            if self._tip in RULES and self._age < READ_SECONDS:  # It will be said again.
                self._said.remove(self._tip)
            self._said.append(tip)
            self._tip, self._age = tip, 0

    def notice(self, event: Event) -> None:
        match event:
            case Acted(Act.ROSE, shadow):
                self._offer(shadow.kind.id)
            case Happened(Deed.GATE_OPENED):
                self._offer("gate")
            case Happened(Deed.CLEARED) if self._tip in KINDS:
                self._tip = None
            case Happened(Deed.DOOR_OPENED):
                self._said = [tip for tip in self._said if tip != "door"]
                self._offer("door")

    def update(self, seconds: float, road: Road, device: Device | None) -> None:
        hero, self._age = road.hero, self._age + seconds
        if self._age > TIP_SECONDS:
            self._tip = None
        if not self._tip:
            self._look_round(road)
        line = TIPS[self._tip] if self._tip else Line("")
        if road.lessons:
            line = EMPTY if road.lessons[0] is Lesson.SHOOT and not hero.loaded else LESSONS[road.lessons[0]]
        words = line.touch if line.touch and device is Device.TOUCH else line.keys
        words = EITHER if device is None and line is LESSONS[Lesson.WALK] else words
        if words != self._line:
            self._line, self._age = words, 0

    def _look_round(self, road: Road) -> None:
        hero, kit, x = road.hero, road.hero.kit, road.hero.at[0]
        ahead = [each.column for each in road.level.encounters[1:]]
        for tip, is_due in (
            ("dry", kit.rounds < kit.weapon.rounds_a_shot),
            ("hurt", hero.hearts < HEARTS - BANDAGE_HEARTS and kit.bandages),
            (
                "passed",
                any(left and x > end for left, end in zip(road.encounters.waves, ahead, strict=False)),
            ),
            ("light", road.felled and not road.encounters.awake),
            ("swap", len(kit.weapons) > 1),
            (
                "drum",
                any(each.mark == marks.DRUM and 0 < each.at[0] - x < DRUM_TILES for each in road.arms.props),
            ),
        ):
            if is_due and not road.lessons:
                self._offer(tip, urgent=False)

    def draw(self, canvas: Canvas, road: Road) -> None:
        if self._line:
            done = len(Lesson) - len(road.lessons) if road.lessons else None
            canvas.plate(STRIP, _draw_words, self.words, done)
            mouth = int(self._age * 7) % 2 * self.is_talking
            canvas.sprite(art("face-odile", mouth), (STRIP.x + 52, STRIP.bottom - 48))


def _draw_words(canvas: Canvas, words: str, lessons_done: int | None) -> None:
    panel(canvas, STRIP, style.AQUA)
    canvas.text(words, STRIP.trimmed(108, 6, 36, 6), style.WORDS, LEFT)
    for index in range(0 if lessons_done is None else len(Lesson)):
        pip = Rect(STRIP.right - 28, STRIP.y + 10 + 15 * index, 12, 12)
        is_done = index < (lessons_done or 0)
        canvas.box(pip if is_done else pip.inset(2), style.LIME if is_done else style.STEEL)
