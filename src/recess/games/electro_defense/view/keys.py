"""Buttons and dials whose faces follow the game, and are drawn from memory while they stay the same."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from recess.core.geometry import Point, Rect, clamp
from recess.stage.canvas import CENTRE, LEFT, ROUND, Canvas
from recess.stage.text import SMALLEST, width_of
from recess.ui import theme
from recess.ui.widgets import Widget, slab

LABEL = theme.LABEL._replace(size=24)
NOTE = theme.LABEL._replace(size=20, colour=theme.PLUM)
STEPPER, ICON_ROOM = 56, 54


class Face(NamedTuple):
    label: str
    note: str = ""
    icons: tuple[str, ...] = ()
    """Drawn one over another."""
    icon_scale: float = 1
    price: int | None = None
    lit: bool = False
    dim: bool = False
    icon_only: bool = False


def _draw_key(canvas: Canvas, rect: Rect, face: Face, focused: bool, held: bool) -> None:
    colours = (
        (theme.MINT, theme.PINE)
        if face.lit
        else (theme.LILAC, theme.DUSK)
        if face.dim
        else (theme.PAPER, theme.TAN)
    )
    if focused:
        canvas.box(rect.inset(-5), theme.GOLD, 20, theme.INK, 2.5)
    top = slab(canvas, rect, *colours, radius=16, lift=-3 if held else 0)
    widest = max(width_of(words, LABEL.face, SMALLEST) for words in (face.label, face.note))
    if not face.icon_only and widest > top.width - ICON_ROOM - 6:
        face = face._replace(icons=())  # A longer language needs the room.
    indent = ICON_ROOM if face.icons else 6
    for icon in face.icons:
        canvas.sprite(icon, top.centre if face.icon_only else (top.x + 30, top.centre[1]), face.icon_scale)
    if face.icon_only:
        return
    room, align = top.trimmed(indent, 4, 6, 4), LEFT if face.icons and (face.note or face.price) else CENTRE
    if not face.note and face.price is None:
        canvas.text(face.label, room, LABEL, align)
        return
    upper, lower = room.rows(2)
    canvas.text(face.label, upper, LABEL._replace(size=22), align)
    if face.price is None:
        canvas.text(face.note, lower, NOTE, align)
    else:
        filled = canvas.text(f"{face.price} {face.note}".strip(), lower.trimmed(left=24), NOTE, align)
        canvas.sprite("electro-defense/icon-coin", (filled.x - 13, lower.centre[1]), 0.55)


@dataclass(eq=False)
class Key(Widget):
    """Its `label` names it for good, whatever its face says."""

    face: Callable[[], Face]
    action: Callable[[], object]

    @property
    def spoken(self) -> str:
        face = self.face()
        return ", ".join(str(each) for each in (face.label, face.price, face.note) if each)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.plate(self.rect.inset(-5), _draw_key, self.rect, self.face(), focused, self.held)


class Scale(NamedTuple):
    words: str
    value: int
    lowest: int
    highest: int
    step: int
    colour: int
    danger: int | None = None
    """The value above which something will run over its rating."""


def _track(rect: Rect) -> Rect:
    return Rect(rect.x + STEPPER + 8, rect.bottom - 27, rect.width - 2 * STEPPER - 16, 12)


def _draw_dial(canvas: Canvas, rect: Rect, scale: Scale, focused: bool) -> None:
    if focused:
        canvas.box(rect.inset(-5), theme.GOLD, 20, theme.INK, 2.5)
    canvas.box(rect, theme.PAPER, 16, theme.INK, theme.EDGE)
    track, span = _track(rect), max(1, scale.highest - scale.lowest)
    for icon, x in (("electro-defense/icon-minus", rect.x + 30), ("shell/icon-plus", rect.right - 30)):
        canvas.sprite(icon, (x, rect.centre[1]), 0.75)
    canvas.text(scale.words, Rect(track.x - 12, rect.y + 7, track.width + 24, 28), LABEL._replace(size=22))
    canvas.box(track, theme.LILAC, ROUND)
    if scale.danger is not None and scale.danger < scale.highest:
        canvas.box(track.trimmed(left=track.width * (scale.danger - scale.lowest) / span), theme.CORAL, ROUND)
    knob = track.x + track.width * min(1, (scale.value - scale.lowest) / span)
    canvas.circle((knob, track.centre[1]), 13, scale.colour, theme.INK, 3)


@dataclass(eq=False)
class Dial(Widget):
    """A slider with a step down at its left end, and a step up at its right."""

    scale: Callable[[], Scale]
    set: Callable[[int], object]

    def __post_init__(self) -> None:
        self._sliding: Scale | None = None
        self._step = 0

    @property
    def spoken(self) -> str:
        return self.scale().words

    def nudge(self, direction: int) -> bool:
        scale = self.scale()
        self._move_to(scale, scale.value + direction * scale.step)
        return True

    def press(self, at: Point) -> None:
        self._step = (at[0] > self.rect.right - STEPPER) - (at[0] < self.rect.x + STEPPER)
        self._sliding = None if self._step else self.scale()

    def drag(self, at: Point) -> None:
        if scale := self._sliding:
            share = (at[0] - _track(self.rect).x) / _track(self.rect).width
            self._move_to(
                scale, scale.lowest + round(share * (scale.highest - scale.lowest) / scale.step) * scale.step
            )

    def activate(self) -> None:
        step, self._step = self._step, 0
        self.nudge(step)

    def _move_to(self, scale: Scale, value: int) -> None:
        if (value := int(clamp(value, scale.lowest, scale.highest))) != self.scale().value:
            self.set(value)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.plate(self.rect.inset(-5), _draw_dial, self.rect, self.scale(), focused)
