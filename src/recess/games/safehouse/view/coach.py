"""Odile, who teaches a new player: one lesson at a time, and then one tip at a time."""

from collections.abc import Callable

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.enemies import SHADOW_KINDS
from recess.games.safehouse.content.items import HEARTS_PER_BANDAGE
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.rules.events import (
    Event,
    Happened,
    Incident,
    ShadowActed,
    ShadowAction,
)
from recess.games.safehouse.rules.player import MAX_HEARTS
from recess.games.safehouse.rules.tutorial import TutorialLesson
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view import coach_lines, style
from recess.games.safehouse.view.coach_lines import Prompt
from recess.games.safehouse.view.style import art, frame_at
from recess.games.safehouse.view.widgets import draw_panel

PANEL = Rect(352, 92, 724, 96)
LOW_PANEL_DROP = 524
"""How far the panel moves down, when it is at the foot of the screen."""
FACE = (PANEL.x + 52, PANEL.bottom - 48)
WORDS = PANEL.trimmed(left=108, top=6, right=36, bottom=6)
FIRST_PIP = Rect(PANEL.right - 28, PANEL.y + 12, 12, 12)
PIP_STEP = 15
FEET_BEHIND_PANEL = PANEL.trimmed(left=-32, top=36, right=-32, bottom=-72)
"""While the player's feet are in here, the panel covers her, and so it fades."""
FADED_ALPHA = 0.5

TIP_SECONDS = 6.5
READING_SECONDS = 4.5
TALKING_SECONDS = 1.2
MOUTH_FRAMES_PER_SECOND = 7
JUST_AHEAD_TILES = 9


def _is_out_of_rounds(world: World) -> bool:
    inventory = world.player.inventory
    return inventory.rounds < inventory.weapon.rounds_per_shot


def _needs_bandage(world: World) -> bool:
    player = world.player
    is_hurt = player.hearts < MAX_HEARTS - HEARTS_PER_BANDAGE
    return is_hurt and player.inventory.bandages > 0


def _has_passed_an_encounter(world: World) -> bool:
    following = world.level.encounters[1:]
    pairs = zip(world.encounters.waves_left, following, strict=False)
    return any(waves and world.player.at[0] > after.column for waves, after in pairs)


def _is_between_fights(world: World) -> bool:
    return world.shadows_felled > 0 and not world.encounters.awake


def _has_second_weapon(world: World) -> bool:
    return len(world.player.inventory.weapons) > 1


def _is_just_ahead(world: World, at: Point) -> bool:
    return 0 < at[0] - world.player.at[0] < JUST_AHEAD_TILES


def _is_stall_ahead(world: World) -> bool:
    return any(_is_just_ahead(world, cell_centre(cell)) for cell in world.level.stalls)


def _is_drum_ahead(world: World) -> bool:
    drums = (prop for prop in world.props if prop.mark == tiles.DRUM)
    return any(_is_just_ahead(world, drum.at) for drum in drums)


TIP_CONDITIONS: dict[str, Callable[[World], bool]] = {
    "no-rounds": _is_out_of_rounds,
    "hurt": _needs_bandage,
    "passed": _has_passed_an_encounter,
    "light": _is_between_fights,
    "swap": _has_second_weapon,
    "stall": _is_stall_ahead,
    "drum": _is_drum_ahead,
}
"""The tips that wait for their moment, with the most pressing first."""


def is_panel_low(world: World, is_touch: bool) -> bool:
    """Whether Odile's words go at the foot of the screen.

    That keeps them off the open door, and off the shop fronts during the lessons,
    unless the player's thumbs are down there.
    """
    return world.is_door_open or (bool(world.lessons) and not is_touch)


class Coach:
    """Chooses what Odile says, and shows it. She gives each tip once in a run."""

    def __init__(self, knows_basics: bool) -> None:
        self._tips_given = set(coach_lines.BASIC_TIPS if knows_basics else ())
        self._tip: str | None = None
        self._message = ""
        """What she is saying, before it is translated."""
        self._seconds_shown = 0.0

    @property
    def is_talking(self) -> bool:
        """Whether her mouth is moving, as it does when a message first appears."""
        return bool(self._message) and self._seconds_shown < TALKING_SECONDS

    @property
    def words(self) -> str:
        return _(self._message) if self._message else ""

    def clear(self) -> None:
        self._tip = None
        self._message = ""

    def on_event(self, event: Event) -> None:
        match event:
            case ShadowActed(ShadowAction.ROSE, shadow):
                self._give_tip(shadow.kind.id)
            case ShadowActed(ShadowAction.SPAT_OUT):
                self._give_tip("spat-out")
            case Happened(Incident.GATE_OPENED):
                self._give_tip("gate")
            case Happened(Incident.ENCOUNTER_CLEARED) if self._tip in SHADOW_KINDS:
                self._tip = None
            case Happened(Incident.DOOR_OPENED):
                # This one is said at the end of every level.
                self._tips_given.discard("door")
                self._give_tip("door")

    def update(self, seconds: float, world: World, controls: Controls) -> None:
        self._seconds_shown += seconds
        if self._seconds_shown > TIP_SECONDS:
            self._tip = None
        if not self._tip and not world.lessons:
            self._give_due_tip(world)
        prompt = self._current_prompt(world, controls.device)
        message = _words_for_device(prompt, controls) if prompt else ""
        if message != self._message:
            self._message = message
            self._seconds_shown = 0

    def draw(self, canvas: Canvas, world: World, feet: Point, is_touch: bool) -> None:
        """Draw her face and her words. `feet` is where the player is on the screen."""
        if not self._message:
            return
        lessons_done = (
            len(TutorialLesson) - len(world.lessons) if world.lessons else None
        )
        mouth = 0
        if self.is_talking:
            mouth = frame_at(self._seconds_shown, MOUTH_FRAMES_PER_SECOND)
        drop = LOW_PANEL_DROP if is_panel_low(world, is_touch) else 0
        covers_player = FEET_BEHIND_PANEL.moved(0, drop).contains(feet)
        with canvas.moved(0, drop, alpha=FADED_ALPHA if covers_player else 1):
            canvas.cached_image(PANEL, _draw_words, self.words, lessons_done)
            canvas.sprite(art("face-odile", mouth), FACE)

    def _give_tip(self, tip: str) -> None:
        if tip in self._tips_given:
            return
        # A tip that can wait is said again later, if it is cut off before it is read.
        if self._tip in TIP_CONDITIONS and self._seconds_shown < READING_SECONDS:
            self._tips_given.remove(self._tip)
        self._tips_given.add(tip)
        self._tip = tip
        self._seconds_shown = 0

    def _give_due_tip(self, world: World) -> None:
        for tip, is_due in TIP_CONDITIONS.items():
            if tip not in self._tips_given and is_due(world):
                self._give_tip(tip)
                return

    def _current_prompt(self, world: World, device: Device | None) -> Prompt | None:
        if not world.lessons:
            return coach_lines.RADIO_TIPS[self._tip] if self._tip else None
        lesson = world.lessons[0]
        if lesson is TutorialLesson.WALK and device is None:
            return coach_lines.WALK_ON_ANY_DEVICE
        if lesson is TutorialLesson.SHOOT and not world.player.shots_loaded:
            return coach_lines.EMPTY_MAGAZINE
        return coach_lines.LESSON_PROMPTS[lesson]


def _words_for_device(prompt: Prompt, controls: Controls) -> str:
    if controls.is_on_pad:
        return prompt.pad or prompt.keys
    if controls.device is Device.TOUCH:
        return prompt.touch or prompt.keys
    return prompt.keys


def _draw_words(canvas: Canvas, words: str, lessons_done: int | None) -> None:
    """Draw the panel, with a pip for each lesson while any is left."""
    draw_panel(canvas, PANEL, style.AQUA)
    canvas.text(words, WORDS, style.SPEECH, LEFT)
    if lessons_done is None:
        return
    for index in range(len(TutorialLesson)):
        pip = FIRST_PIP.moved(0, index * PIP_STEP)
        if index < lessons_done:
            canvas.box(pip, style.LIME)
        else:
            canvas.box(pip.inset(2), style.STEEL)
