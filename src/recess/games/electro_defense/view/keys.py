"""Buttons and dials whose faces follow the game, and are drawn from memory while they stay the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.graphics.canvas import CENTRE, FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import MIN_TEXT_SIZE, width_of
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget, draw_button_base
from recess.games.electro_defense.layout import TRAY
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view.style import art, draw_tower

LABEL = theme.LABEL._replace(size=24)
NOTE = theme.LABEL._replace(size=20, colour=theme.PLUM)
STEPPER = 56
ICON_ROOM = 60
LIT = (theme.MINT, theme.PINE)
DIM = (theme.LILAC, theme.DUSK)
PLAIN = (theme.PAPER, theme.TAN)
FOCUSED = theme.GOLD, theme.AMBER
TRAY_BACK = TRAY.inset(-8, -6)


class Face(NamedTuple):
    label: str
    note: str = ""
    icon: str | Kind = ""
    """A sprite, or a kind of tower."""
    icon_scale: float = 1
    price: int | None = None
    lit: bool = False
    dim: bool = False
    icon_only: bool = False


def _draw_icon(canvas: Canvas, face: Face, at: Point, scale: float = 1) -> None:
    scale *= face.icon_scale
    if face.icon is Kind.MAT:
        draw_tower(canvas, Kind.MAT, at, 0.36 * scale)
    elif isinstance(face.icon, Kind):
        draw_tower(canvas, face.icon, (at[0], at[1] + 7 * scale), scale)
    elif face.icon:
        canvas.sprite(face.icon, at, scale)


def _draw_detail(canvas: Canvas, face: Face, room: Rect, align: float) -> None:
    if face.price is None:
        canvas.text(face.note, room, NOTE, align)
    else:
        filled = canvas.text(
            f"{face.price} {face.note}".strip(), room.trimmed(left=24), NOTE, align
        )
        canvas.sprite(art("icon-coin"), (filled.x - 13, room.centre[1]), 0.55)


def _draw_face(canvas: Canvas, top: Rect, face: Face) -> None:
    has_detail = bool(face.note) or face.price is not None
    widest = max(
        width_of(words, LABEL.face, MIN_TEXT_SIZE) for words in (face.label, face.note)
    )
    if face.icon_only:
        _draw_icon(canvas, face, top.centre)
    elif (
        face.icon and widest > top.width - ICON_ROOM - 6
    ):  # The icon moves out of the label's line.
        upper, lower = top.inset(4, 3).rows(2)
        canvas.text(face.label, upper if has_detail else lower, LABEL._replace(size=20))
        if not has_detail:
            _draw_icon(canvas, face, (upper.centre[0], upper.centre[1] + 3), 0.8)
        elif face.note:
            _draw_detail(canvas, face, lower, CENTRE)
        else:
            _draw_icon(canvas, face, (lower.x + 24, lower.centre[1]), 0.55)
            _draw_detail(canvas, face, lower.trimmed(left=30), CENTRE)
    else:
        _draw_icon(canvas, face, (top.x + 29, top.centre[1]))
        room = top.trimmed(ICON_ROOM if face.icon else 6, 4, 6, 4)
        if has_detail:
            upper, lower = room.rows(2)
            canvas.text(
                face.label,
                upper,
                LABEL._replace(size=22),
                LEFT if face.icon else CENTRE,
            )
            _draw_detail(canvas, face, lower, LEFT if face.icon else CENTRE)
        else:
            canvas.text(face.label, room, LABEL)


def _draw_key(
    canvas: Canvas, rect: Rect, face: Face, focused: bool, held: bool
) -> None:
    colours = LIT if face.lit else DIM if face.dim else FOCUSED if focused else PLAIN
    if focused:
        canvas.box(rect.inset(-5), theme.GOLD, 20, theme.INK, 2.5)
    _draw_face(
        canvas,
        draw_button_base(canvas, rect, *colours, radius=16, lift=-3 if held else 0),
        face,
    )


def _draw_tray(canvas: Canvas, keys: tuple[tuple[Rect, Face, bool, bool], ...]) -> None:
    canvas.box(TRAY_BACK.trimmed(bottom=-20), theme.PLUM, 22, theme.INK, 3)
    for key in keys:
        canvas.cached_layer(_draw_key, *key)


def draw_tray(canvas: Canvas, keys: "Sequence[Key]", focused: Widget | None) -> None:
    """They seldom change, so they are one picture."""
    canvas.cached_image(
        TRAY_BACK,
        _draw_tray,
        tuple([(key.rect, key.face(), key is focused, key.held) for key in keys]),
    )


@dataclass(eq=False)
class Key(Widget):
    """Its `label` names it for good, whatever its face says."""

    face: Callable[[], Face]
    action: Callable[[], object]

    @property
    def spoken(self) -> str:
        face = self.face()
        return ", ".join(
            str(each) for each in (face.label, face.price, face.note) if each
        )

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.cached_image(
            self.rect.inset(-5), _draw_key, self.rect, self.face(), focused, self.held
        )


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
    return Rect(
        rect.x + STEPPER + 8, rect.bottom - 27, rect.width - 2 * STEPPER - 16, 12
    )


def _draw_dial(canvas: Canvas, rect: Rect, scale: Scale, focused: bool) -> None:
    if focused:
        canvas.box(rect.inset(-5), theme.GOLD, 20, theme.INK, 2.5)
    canvas.box(rect, theme.PAPER, 16, theme.INK, theme.EDGE_WIDTH)
    track = _track(rect)
    span = max(1, scale.highest - scale.lowest)
    for icon, x in (
        (art("icon-minus"), rect.x + 30),
        ("shell/icon-plus", rect.right - 30),
    ):
        canvas.sprite(icon, (x, rect.centre[1]), 0.75)
    canvas.text(
        scale.words,
        Rect(track.x - 12, rect.y + 7, track.width + 24, 28),
        LABEL._replace(size=22),
    )
    canvas.box(track, theme.LILAC, FULLY_ROUND)
    if scale.danger is not None and scale.danger < scale.highest:
        canvas.box(
            track.trimmed(left=track.width * (scale.danger - scale.lowest) / span),
            theme.CORAL,
            FULLY_ROUND,
        )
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
        self._step = (at[0] > self.rect.right - STEPPER) - (
            at[0] < self.rect.x + STEPPER
        )
        self._sliding = None if self._step else self.scale()

    def drag(self, at: Point) -> None:
        if scale := self._sliding:
            share = (at[0] - _track(self.rect).x) / _track(self.rect).width
            self._move_to(
                scale,
                scale.lowest
                + round(share * (scale.highest - scale.lowest) / scale.step)
                * scale.step,
            )

    def activate(self) -> None:
        step = self._step
        self._step = 0
        self.nudge(step)

    def _move_to(self, scale: Scale, value: int) -> None:
        if (
            value := int(clamp(value, scale.lowest, scale.highest))
        ) != self.scale().value:
            self.set(value)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.cached_image(
            self.rect.inset(-5), _draw_dial, self.rect, self.scale(), focused
        )
