"""The head: its lid, its eyes and its moods."""

import math
from collections.abc import Callable
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, stepped
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp
from recess.games.academic_onslaught.content.things import FINAL
from recess.games.academic_onslaught.rules.game_rules import FLOOR, Rules, Stage
from recess.games.academic_onslaught.rules.physics import RIM, TOP_SPEED, height
from recess.games.academic_onslaught.rules.syllabus import Drop
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import art

CHIN = 714
STUDENTS = 4
GAZE = 7
LEAN_DEGREES = 5
OPEN_DEGREES = 28
OPENS_TICKS = 26
OPENS_WITHIN = 190
WORRIED_BELOW = FLOOR + 70
BOUNCE_SECONDS = 0.13
FLURRY_TICKS = 50
"""When the next catch is this near, the head stays open and upright for it, or it would flicker."""
DASHES_FROM = 0.35
"""A share of the top speed. The head ducks from then on, since a tall one would flash as it darted past."""
DASH_LINGERS_SECONDS = 0.15
"""It stays ducked through a quick turn, rather than bobbing up and down."""
CHANGE_SECONDS = 0.35
"""Another student cannot be chosen sooner than this, or the heads would flash."""
DUCK_SIZE = 0.8
DUCK_SQUASH = 0.13
DUCK_DEPTH = 12
SQUASH = 0.14
COLLAR = Rect(-84, -18, 168, 36)
CONTENT = ("calm", "eager", "happy", "blink")
"""These faces give way to the plainer one for dashing. The rest tell the player something."""
WATCHFUL = ("calm", "eager", "worried")
"""These faces have no pupils of their own."""


class Pose(NamedTuple):
    face: str
    lid: float = 0
    lean: float = 0
    gaze: Point = (0, 0)
    capped: bool = False
    squash: float = 0


def student_for(name: str) -> int:
    return sum(map(ord, name)) % STUDENTS


def _turned(at: Point, offset: Point, degrees: float) -> Point:
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    return at[0] + offset[0] * cos - offset[1] * sin, at[1] + offset[0] * sin + offset[
        1
    ] * cos


def draw_head(canvas: Canvas, student: int, at: Point, pose: Pose) -> None:
    face, lid, lean, gaze, capped, squash = pose
    for name in (art("head", student), art("face", face)):
        canvas.sprite(name, at, angle=lean, squash=squash)
    if face in WATCHFUL:
        canvas.sprite(art("pupils"), _turned(at, gaze, lean), angle=lean, squash=squash)
    x, y = assets.sprite_info(art("lid", student)).mark
    x, y = x * (1 + squash), y * (1 - squash)
    pivot = _turned(_turned(at, (x, y), lean), (-x, -y), lean - lid)
    canvas.sprite(art("lid", student), pivot, angle=lean - lid, squash=squash)
    if capped:
        canvas.sprite(art("cap"), pivot, angle=lean - lid, squash=squash)


def _draw_dashing(canvas: Canvas, student: int, face: str) -> None:
    """Draw the head ducked, with its lid shut."""
    pose = Pose("dash" if face in CONTENT else face, squash=DUCK_SQUASH)
    with canvas.moved(0, DUCK_DEPTH, DUCK_SIZE):
        draw_head(canvas, student, (0, 0), pose)


class Student:
    def __init__(self, college: Rules, name: str) -> None:
        self._college = college
        self.number = student_for(name)
        self.x: float = college.head.x
        self._time = self._lid = self._lean = self._mood_until = 0.0
        self._mood = ""
        self._bounced = -1.0
        self._gaze = (0.0, 0.0)
        self._changed_at = self._dashes_until = -math.inf
        self._keep: Callable[[int], None] = lambda number: None

    def recall(self, chosen: int | None, keep: Callable[[int], None]) -> None:
        self.number = self.number if chosen is None else chosen % STUDENTS
        self._keep = keep

    def change(self) -> None:
        if self._time - self._changed_at < CHANGE_SECONDS:
            return
        self._changed_at = self._time
        self.number = (self.number + 1) % STUDENTS
        self._keep(self.number)
        self.react("happy", 0.6)

    @property
    def _wanted(self) -> Drop | None:
        return next((drop for drop in self._college.falling if drop.is_wanted), None)

    @property
    def is_in_a_flurry(self) -> bool:
        wanted = self._wanted
        return bool(wanted and wanted.lands - self._college.clock < FLURRY_TICKS)

    @property
    def _is_dashing(self) -> bool:
        return self._time < self._dashes_until

    @property
    def _is_moving(self) -> bool:
        """The head keeps its last speed when play stops."""
        return (
            self._college.stage in (Stage.STUDYING, Stage.GRADING)
            and not self._college.outcome
        )

    def react(self, face: str, seconds: float, bounces: bool = False) -> None:
        self._mood, self._mood_until = face, self._time + seconds
        if bounces and not self.is_in_a_flurry:
            self._bounced, self._lid = self._time, 0.3 * self._lid

    def update(self, seconds: float, blend: float) -> None:
        college = self._college
        head = self._college.head
        self._time += seconds
        self.x = head.x + head.speed * (blend - 1)
        if self._is_moving and abs(head.speed) > DASHES_FROM * TOP_SPEED:
            self._dashes_until = self._time + DASH_LINGERS_SECONDS
        wanted = self._wanted
        opens = bool(
            wanted
            and wanted.lands - college.clock < OPENS_TICKS
            and abs(wanted.x - head.x) < OPENS_WITHIN
        )
        opens = opens or (self._lid > 0.5 and self.is_in_a_flurry)
        self._lid = approach(self._lid, opens, seconds, half_life=0.035)
        self._lean = approach(
            self._lean, head.speed / TOP_SPEED, seconds, half_life=0.09
        )
        self._gaze = (0, 0)
        if wanted:
            across = wanted.x - self.x
            up = RIM + 80 - height(college.age_of(wanted), college.syllabus.fall)
            self._gaze = (
                GAZE * across / math.hypot(across, up + 0.1),
                clamp(-GAZE * up / 200, -GAZE, 0),
            )

    def _face(self) -> str:
        college = self._college
        if self._time < self._mood_until:
            return self._mood
        if college.looming or any(drop.thing is FINAL for drop in college.falling):
            return "panic"
        if self._time % 3.1 < 0.1:
            return "blink"
        if college.meter < WORRIED_BELOW:
            return "worried"
        return (
            "eager"
            if self._lid > 0.5
            else "cool"
            if college.slacks and college.multiplier > 2
            else "calm"
        )

    def _posture(self, still: bool) -> tuple[float, float]:
        """Its lean and its squash. A gulp is always upright, so that the painters need keep few shapes."""
        if still:
            return 0, 0
        gulps = self._time - self._bounced < BOUNCE_SECONDS
        if gulps or self.is_in_a_flurry:
            return 0, SQUASH * gulps
        return LEAN_DEGREES * stepped(self._lean, 1), 0

    def draw_behind(self, canvas: Canvas, still: bool) -> None:
        """What is swallowed goes in front of this, and behind the rest."""
        lean, squash = self._posture(still)
        with canvas.moved(
            self.x,
            CHIN,
            style.head_size(self._college.syllabus.fall, canvas.high_contrast),
        ):
            if canvas.high_contrast and not self._is_dashing:
                canvas.box(COLLAR, style.PAPER, COLLAR.height / 2)
            if abs(self._lean) > 0.75 and not (still or self.is_in_a_flurry):
                canvas.sprite(
                    art("whoosh"),
                    (-math.copysign(140, self._lean), -70),
                    mirror=self._lean < 0,
                )
            if self._lid > 0.2 and not self._is_dashing:
                canvas.sprite(
                    art("brain", int(self._college.multiplier > 2)),
                    angle=lean,
                    squash=squash,
                )

    def draw(self, canvas: Canvas, still: bool) -> None:
        lean, squash = self._posture(still)
        lid = lerp(0, OPEN_DEGREES, stepped(self._lid, 4) if self._lid < 0.8 else 1)
        capped = (
            self._college.has_graduated and self._college.stage is not Stage.STUDYING
        )
        pose = Pose(
            self._face(), 0 if squash else lid, lean, self._gaze, capped, squash
        )
        with canvas.moved(
            self.x,
            CHIN,
            style.head_size(self._college.syllabus.fall, canvas.high_contrast),
        ):
            if self._is_dashing:
                _draw_dashing(canvas, self.number, pose.face)
            else:
                draw_head(canvas, self.number, (0, 0), pose)
