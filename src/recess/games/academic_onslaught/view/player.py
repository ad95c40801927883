"""The student's head: its hinged lid, its eyes and its faces."""

import math
from collections.abc import Callable
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import approach, stepped
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.games.academic_onslaught.content.items import FINAL
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.physics import RIM_Y, y_at
from recess.games.academic_onslaught.rules.player import TOP_SPEED
from recess.games.academic_onslaught.rules.scoring import MIN_PASSING_METER
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.sprites import head_scale
from recess.games.academic_onslaught.view.style import art

CHARACTERS = 4
MIN_CHANGE_SECONDS = 0.35
"""Another student cannot be chosen sooner than this, or the heads would flash."""

CHIN_Y = 714
EYES_Y = RIM_Y + 80
HIGH_CONTRAST_COLLAR = Rect(-84, -18, 168, 36)

PUPIL_TRAVEL = 7
FULL_GAZE_HEIGHT = 200
"""The eyes are rolled right up for an item that is this far above them."""
GAZE_EPSILON = 0.1
BLINK_INTERVAL_SECONDS = 3.1
BLINK_SECONDS = 0.1
WORRIED_BELOW = MIN_PASSING_METER + 70
HIGH_MULTIPLIER = 3
FACES_WITHOUT_PUPILS = ("calm", "eager", "worried")
FACES_HIDDEN_BY_DASH = ("calm", "eager", "happy", "blink")
"""These give way to a plainer face in a dash. The others tell the player something."""

# The lid's openness runs from 0 to 1.
LID_DEGREES = 28
LID_OPENS_TICKS = 26
LID_OPENS_PIXELS = 190
BRAIN_SHOWS_FROM = 0.2
LID_FULLY_OPEN_FROM = 0.8
LID_AFTER_GULP = 0.3
GULP_SECONDS = 0.13
GULP_SQUASH = 0.14
FLURRY_TICKS = 50
"""With the next catch this near, the head stays open and upright, or it flickers."""

LEAN_DEGREES = 5
WHOOSH_FROM_LEAN = 0.75
WHOOSH_OFFSET = (140, -70)
DASH_SPEED = 0.35 * TOP_SPEED
"""Above this the head ducks, since a tall one would flash as it darted past."""
DASH_LINGER_SECONDS = 0.15
"""The head stays ducked through a quick turn, rather than bobbing up and down."""
DUCK_SCALE = 0.8
DUCK_SQUASH = 0.13
DUCK_PIXELS = 12


class Pose(NamedTuple):
    """How a head is drawn."""

    face: str
    lid_degrees: float = 0
    lean_degrees: float = 0
    gaze: Point = (0, 0)
    wears_cap: bool = False
    squash: float = 0


def _rotated_offset(at: Point, offset: Point, degrees: float) -> Point:
    """Return a point moved by an offset that has first been rotated."""
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    dx, dy = offset
    return at[0] + dx * cos - dy * sin, at[1] + dx * sin + dy * cos


def draw_head(canvas: Canvas, character: int, at: Point, pose: Pose) -> None:
    """Draw a head with its chin at a point."""
    lean = pose.lean_degrees
    squash = pose.squash
    canvas.sprite(art("head", character), at, angle=lean, squash=squash)
    canvas.sprite(art("face", pose.face), at, angle=lean, squash=squash)
    if pose.face in FACES_WITHOUT_PUPILS:
        pupils = _rotated_offset(at, pose.gaze, lean)
        canvas.sprite(art("pupils"), pupils, angle=lean, squash=squash)
    # The lid's pivot is the chin, so it is moved to make it turn about its hinge.
    lid = art("lid", character)
    hinge_x, hinge_y = assets.sprite_info(lid).mark
    hinge_x *= 1 + squash
    hinge_y *= 1 - squash
    angle = lean - pose.lid_degrees
    hinge = _rotated_offset(at, (hinge_x, hinge_y), lean)
    pivot = _rotated_offset(hinge, (-hinge_x, -hinge_y), angle)
    canvas.sprite(lid, pivot, angle=angle, squash=squash)
    if pose.wears_cap:
        canvas.sprite(art("cap"), pivot, angle=angle, squash=squash)


class Student:
    """Animates the player's head during play."""

    def __init__(self, rules: Rules, player_name: str) -> None:
        self._rules = rules
        self.character = sum(map(ord, player_name)) % CHARACTERS
        self._save_character: Callable[[int], None] = lambda character: None
        self.x: float = rules.head.x
        self._time = 0.0
        self._lid_openness = 0.0
        self._lean = 0.0
        self._gaze = (0.0, 0.0)
        self._reaction_face = ""
        self._reacts_until = 0.0
        self._gulped_at = -math.inf
        self._changed_at = -math.inf
        self._dashes_until = -math.inf

    def restore_character(self, saved: int | None, save: Callable[[int], None]) -> None:
        """Use the player's saved choice, if any, and learn how to save another."""
        if saved is not None:
            self.character = saved % CHARACTERS
        self._save_character = save

    def change_character(self) -> None:
        if self._time - self._changed_at < MIN_CHANGE_SECONDS:
            return
        self._changed_at = self._time
        self.character = (self.character + 1) % CHARACTERS
        self._save_character(self.character)
        self.react("happy", seconds=0.6)

    @property
    def is_in_flurry(self) -> bool:
        """Whether another catch is due very soon."""
        drop = self._next_wanted
        return drop is not None and self._rules.ticks_to_land(drop) < FLURRY_TICKS

    def react(self, face: str, seconds: float, bounces: bool = False) -> None:
        """Pull a face for a while, and perhaps gulp."""
        self._reaction_face = face
        self._reacts_until = self._time + seconds
        if bounces and not self.is_in_flurry:
            self._gulped_at = self._time
            self._lid_openness *= LID_AFTER_GULP

    def update(self, seconds: float, blend: float) -> None:
        head = self._rules.head
        self._time += seconds
        self.x = head.x + head.speed * (blend - 1)
        if self._rules.can_move and abs(head.speed) > DASH_SPEED:
            self._dashes_until = self._time + DASH_LINGER_SECONDS
        drop = self._next_wanted
        openness = 1 if drop and self._opens_for(drop) else 0
        self._lid_openness = approach(
            self._lid_openness, openness, seconds, half_life=0.035
        )
        lean = head.speed / TOP_SPEED
        self._lean = approach(self._lean, lean, seconds, half_life=0.09)
        self._gaze = self._gaze_at(drop) if drop else (0, 0)

    def draw_back(self, canvas: Canvas, reduced_motion: bool) -> None:
        """Draw the parts that a swallowed item passes in front of."""
        lean, squash = self._lean_and_squash(reduced_motion)
        scale = head_scale(self._rules.plan.fall_ticks, canvas.high_contrast)
        is_rushing = abs(self._lean) > WHOOSH_FROM_LEAN
        with canvas.moved(self.x, CHIN_Y, scale):
            if canvas.high_contrast and not self._is_dashing:
                canvas.box(HIGH_CONTRAST_COLLAR, style.PAPER, FULLY_ROUND)
            if is_rushing and not (reduced_motion or self.is_in_flurry):
                at = -math.copysign(WHOOSH_OFFSET[0], self._lean), WHOOSH_OFFSET[1]
                canvas.sprite(art("whoosh"), at, mirror=self._lean < 0)
            if self._lid_openness > BRAIN_SHOWS_FROM and not self._is_dashing:
                brain = "brain-1" if self._is_on_a_roll else "brain-0"
                canvas.sprite(art(brain), angle=lean, squash=squash)

    def draw_front(self, canvas: Canvas, reduced_motion: bool) -> None:
        """Draw the parts that a swallowed item passes behind."""
        scale = head_scale(self._rules.plan.fall_ticks, canvas.high_contrast)
        with canvas.moved(self.x, CHIN_Y, scale):
            if self._is_dashing:
                self._draw_ducked(canvas)
            else:
                draw_head(canvas, self.character, (0, 0), self._pose(reduced_motion))

    @property
    def _next_wanted(self) -> Drop | None:
        return next((drop for drop in self._rules.falling if drop.is_wanted), None)

    @property
    def _is_dashing(self) -> bool:
        return self._time < self._dashes_until

    @property
    def _is_lid_open(self) -> bool:
        return self._lid_openness > 0.5

    @property
    def _is_on_a_roll(self) -> bool:
        return self._rules.multiplier >= HIGH_MULTIPLIER

    def _opens_for(self, drop: Drop) -> bool:
        is_due = self._rules.ticks_to_land(drop) < LID_OPENS_TICKS
        is_overhead = abs(drop.x - self._rules.head.x) < LID_OPENS_PIXELS
        return (is_due and is_overhead) or (self._is_lid_open and self.is_in_flurry)

    def _gaze_at(self, drop: Drop) -> Point:
        across = drop.x - self.x
        up = EYES_Y - y_at(self._rules.age_of(drop), self._rules.plan.fall_ticks)
        dx = PUPIL_TRAVEL * across / math.hypot(across, up + GAZE_EPSILON)
        dy = clamp(-PUPIL_TRAVEL * up / FULL_GAZE_HEIGHT, -PUPIL_TRAVEL, 0)
        return dx, dy

    def _face(self) -> str:
        rules = self._rules
        if self._time < self._reacts_until:
            return self._reaction_face
        if rules.looming_final or any(drop.item is FINAL for drop in rules.falling):
            return "panic"
        if self._time % BLINK_INTERVAL_SECONDS < BLINK_SECONDS:
            return "blink"
        if rules.meter < WORRIED_BELOW:
            return "worried"
        if self._is_lid_open:
            return "eager"
        return "cool" if rules.mode.is_slacker and self._is_on_a_roll else "calm"

    def _lean_and_squash(self, reduced_motion: bool) -> tuple[float, float]:
        if reduced_motion:
            return 0, 0
        # A gulp is always upright, so that the painters need to cache few shapes.
        if self._time - self._gulped_at < GULP_SECONDS:
            return 0, GULP_SQUASH
        if self.is_in_flurry:
            return 0, 0
        return LEAN_DEGREES * stepped(self._lean, steps=1), 0

    def _pose(self, reduced_motion: bool) -> Pose:
        lean, squash = self._lean_and_squash(reduced_motion)
        if squash:
            openness = 0.0
        elif self._lid_openness < LID_FULLY_OPEN_FROM:
            openness = stepped(self._lid_openness, steps=4)
        else:
            openness = 1
        rules = self._rules
        return Pose(
            self._face(),
            lid_degrees=LID_DEGREES * openness,
            lean_degrees=lean,
            gaze=self._gaze,
            wears_cap=rules.has_graduated and rules.phase is not Phase.STUDYING,
            squash=squash,
        )

    def _draw_ducked(self, canvas: Canvas) -> None:
        face = self._face()
        if face in FACES_HIDDEN_BY_DASH:
            face = "dash"
        pose = Pose(face, squash=DUCK_SQUASH)
        with canvas.moved(dy=DUCK_PIXELS, scale=DUCK_SCALE):
            draw_head(canvas, self.character, (0, 0), pose)
