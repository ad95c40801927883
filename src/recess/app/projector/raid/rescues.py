"""Praises each rescuer in turn. Nothing here points at the pupil who was rescued."""

from collections import deque

from recess.app.context import avatar_sprite
from recess.app.projector.raid.effects import NOT_YET, RaidEffects
from recess.app.projector.raid.style import art
from recess.app.projector.raid.towers import Towers
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import ease_out
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.theme import CREAM, MINT, PINE

AREA = Rect(20, 96, 350, 84)
TEXT = TextStyle(28, CREAM)
SHOWN_SECONDS = 3.5
READING_SECONDS = 1.8
SLIDE_SECONDS = 0.25
MAX_WAITING = 3


class Rescues:
    """A card that names a rescuer, while their tower makes a flourish."""

    def __init__(self, effects: RaidEffects, towers: Towers) -> None:
        self._effects = effects
        self._towers = towers
        self._waiting: deque[str] = deque(maxlen=MAX_WAITING)
        self._name = ""
        self._avatar: str | None = None
        self._named_at = NOT_YET
        self._slid_in_at = NOT_YET

    def add(self, rescuer_name: str) -> None:
        self._waiting.append(rescuer_name)

    def update(self) -> None:
        """Name the next rescuer, once there has been time to read of the last."""
        now = self._effects.now
        if not self._waiting or now - self._named_at < READING_SECONDS:
            return
        if now - self._named_at >= SHOWN_SECONDS:
            self._slid_in_at = now
        self._named_at = now
        self._name = self._waiting.popleft()
        self._avatar = self._towers.praise(self._name)
        self._effects.play("rescue")

    def draw(self, canvas: Canvas) -> None:
        now = self._effects.now
        left = self._named_at + SHOWN_SECONDS - now
        if left <= 0:
            return
        shown = ease_out(min(now - self._slid_in_at, left) / SLIDE_SECONDS)
        hidden = 0 if self._effects.reduced_motion else 1 - shown
        area = AREA.moved(-AREA.right * hidden, 0)
        picture_at = area.x + 43, area.centre[1]
        canvas.box(area, PINE, FULLY_ROUND, MINT, 4)
        if self._avatar:
            canvas.sprite(avatar_sprite(self._avatar), picture_at, 0.6)
            canvas.sprite(art("heart"), (area.x + 70, area.y + 62), 0.7)
        else:
            canvas.sprite(art("heart"), picture_at, 1.3)
        text = _("{name} rescued a friend!").format(name=self._name)
        with canvas.without_key_names():
            canvas.text(text, area.inset(10, 4).trimmed(left=78, right=8), TEXT)
