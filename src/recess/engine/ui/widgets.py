"""The things that can hold the focus."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from recess.engine import assets
from recess.engine.graphics.canvas import CENTRE, FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.graphics.text import SMALLEST, TextStyle, fit_text
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp
from recess.engine.ui import theme

ICON = 40
DEPTH = 6


def fitted_scale(name: str, wanted: float, most_pixels: float = 60) -> float:
    """Less than is wanted, for an icon that is drawn larger than most."""
    return min(wanted, most_pixels / assets.sprite_info(name).box.width)


def draw_button_base(
    canvas: Canvas,
    rect: Rect,
    face: int,
    side: int,
    radius: float = 18,
    lift: float = 0,
) -> Rect:
    """Draws a key with some thickness, raised or (with a negative lift) pressed. Returns its face."""
    top = rect.trimmed(bottom=DEPTH).moved(0, -lift)
    canvas.box(rect, side, radius, theme.INK, theme.EDGE)
    canvas.box(top, face, radius, theme.INK, theme.EDGE)
    return top


@dataclass(eq=False)
class Widget:
    rect: Rect
    label: str
    glow: float = field(default=0, init=False)
    """Eases to 1 while it has the focus."""
    held: bool = field(default=False, init=False)
    sound: str = field(default="shell/select", kw_only=True)

    @property
    def spoken(self) -> str:
        return self.label

    def activate(self) -> None:
        """Confirm was pressed on it, or it was tapped."""

    def nudge(self, direction: int) -> bool:
        """Left or right was pressed on it. Says whether it has a use for that."""
        return False

    def press(self, at: Point) -> None:
        """The pointer has just come down on it."""

    def drag(self, at: Point) -> None:
        """The pointer is down on it."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def _slab(
        self,
        canvas: Canvas,
        focused: bool,
        face: int = theme.PAPER,
        side: int = theme.TAN,
    ) -> Rect:
        """Focus shows as a halo and a lift, as well as in colour."""
        if focused:
            halo = self.rect.inset(-5).trimmed(top=-2)
            canvas.box(halo.inset(-2), theme.PAPER, 24, theme.INK, 2.5)
            face = theme.GOLD
            side = theme.AMBER
        return draw_button_base(
            canvas,
            self.rect,
            face,
            side,
            lift=-DEPTH / 2 if self.held else 2 * self.glow,
        )


@dataclass(eq=False)
class Button(Widget):
    action: Callable[[], object]
    _: KW_ONLY
    icon: str | None = None
    icon_scale: float = 1
    icon_only: bool = False
    note: str | None = None
    """A second, smaller line."""
    group: str = ""
    """Said before its label, where that alone would not tell what it is for."""
    chosen: bool = False
    """It is the current one of a set, like a tab."""
    style: TextStyle = theme.LABEL
    tint: tuple[int, int] = (theme.PAPER, theme.TAN)
    """Its face and its side."""

    @property
    def spoken(self) -> str:
        return ", ".join(
            filter(
                None,
                (
                    self.group,
                    self.label,
                    self.note,
                    _("chosen") if self.chosen else None,
                ),
            )
        )

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colours = (theme.MINT, theme.PINE) if self.chosen else self.tint
        face = self._slab(canvas, focused, *colours)
        if self.icon and self.icon_only:
            canvas.sprite(self.icon, face.centre, self.icon_scale)
        elif self.note:
            self._draw_with_note(canvas, face, self.note)
        else:
            self._draw_label(canvas, face.inset(min(12, face.width / 10), 1))
        if self.chosen:
            canvas.sprite("shell/icon-check", (face.right - 8, face.y + 6), 0.7)

    def _draw_label(self, canvas: Canvas, room: Rect) -> None:
        indent = ICON + 10 if self.icon else 0
        if (
            indent
            and fit_text(
                self.label, self.style.face, SMALLEST, room.width - indent, room.height
            ).clipped
        ):
            indent = 0  # A longer language needs the room.
        filled = canvas.text(self.label, room.trimmed(left=indent), self.style, CENTRE)
        if self.icon and indent:
            canvas.sprite(
                self.icon,
                (filled.x - indent + ICON / 2, room.centre[1]),
                self.icon_scale,
            )

    def _draw_with_note(self, canvas: Canvas, face: Rect, note: str) -> None:
        if self.icon:
            canvas.sprite(self.icon, (face.x + 46, face.centre[1]), self.icon_scale)
        room = face.trimmed(left=90, right=12)
        tall = canvas.text_width(note, theme.NOTE) > room.width
        split = 40 if tall else face.height * 0.56
        canvas.text(
            self.label,
            Rect(room.x, room.y + split - 36, room.width, 36),
            self.style,
            LEFT,
        )
        below = Rect(room.x, room.y + split - 2, room.width, 46 if tall else 26)
        face_of_note = (
            theme.SUMS.face if any(map(str.isdigit, note)) else theme.NOTE.face
        )
        canvas.text(
            note, below, theme.NOTE._replace(colour=theme.PLUM, face=face_of_note), LEFT
        )


@dataclass(eq=False)
class Tile(Button):
    """A picture above its label."""

    def _draw_label(self, canvas: Canvas, room: Rect) -> None:
        band = 48 if room.height > 100 else 32
        if self.icon:
            canvas.sprite(
                self.icon, room.trimmed(bottom=band - 2).centre, self.icon_scale
            )
        canvas.text(
            self.label,
            Rect(room.x - 6, room.bottom - band - 4, room.width + 12, band),
            self.style,
        )


@dataclass(eq=False)
class _Setting(Widget):
    icon: str

    def _draw_row(self, canvas: Canvas, focused: bool, control_width: float) -> Rect:
        """Draws the icon and label, and returns the room for the control."""
        face = self._slab(canvas, focused)
        canvas.sprite(self.icon, (face.x + 38, face.centre[1]))
        canvas.text(
            self.label,
            face.trimmed(left=72, right=control_width + 30),
            theme.LABEL,
            LEFT,
        )
        return Rect(face.right - control_width - 20, face.y, control_width, face.height)


@dataclass(eq=False)
class Toggle(_Setting):
    get: Callable[[], bool]
    set: Callable[[bool], object]

    @property
    def spoken(self) -> str:
        return f"{self.label}, {self._state}"

    @property
    def _state(self) -> str:
        return _("On") if self.get() else _("Off")

    def activate(self) -> None:
        self.set(not self.get())

    def draw(self, canvas: Canvas, focused: bool) -> None:
        room = self._draw_row(canvas, focused, 170)
        on = self.get()
        track = Rect(room.right - 80, room.centre[1] - 19, 80, 38)
        canvas.box(track, theme.MINT if on else theme.LILAC, FULLY_ROUND, theme.INK, 3)
        canvas.circle(
            (track.right - 19 if on else track.x + 19, track.centre[1]),
            19,
            theme.PAPER,
            theme.INK,
            3,
        )
        canvas.text(self._state, room.trimmed(right=96), theme.LABEL, RIGHT)


@dataclass(eq=False)
class Cycle(_Setting):
    """Each press moves it on to its next value."""

    get: Callable[[], str]
    advance: Callable[[], object]

    @property
    def spoken(self) -> str:
        return f"{self.label}, {self.get()}"

    def activate(self) -> None:
        self.advance()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pill = self._draw_row(canvas, focused, 170).inset(0, 8)
        canvas.box(pill, theme.LILAC, FULLY_ROUND, theme.INK, 3)
        canvas.text(self.get(), pill.inset(12, 2), theme.LABEL)


@dataclass(eq=False)
class Slider(_Setting):
    """A percentage, in steps of ten."""

    get: Callable[[], int]
    set: Callable[[int], object]
    lowest: int = 0

    STEP = 10
    TRACK = 280
    READOUT = 116

    @property
    def spoken(self) -> str:
        return f"{self.label}, {format_percent(self.get())}"

    def nudge(self, direction: int) -> bool:
        self._move_to(self.get() + direction * self.STEP)
        return True

    def drag(self, at: Point) -> None:
        share = (
            at[0] - (self.rect.right - 20 - self.READOUT - self.TRACK)
        ) / self.TRACK
        if share > -0.15:  # A tap on the label only moves the focus.
            self._move_to(round(lerp(self.lowest, 100, share) / self.STEP) * self.STEP)

    def _move_to(self, value: int) -> None:
        self.set(int(clamp(value, self.lowest, 100)))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        room = self._draw_row(canvas, focused, self.TRACK + self.READOUT)
        track = Rect(room.x, room.centre[1] - 9, self.TRACK, 18)
        filled = self.TRACK * (self.get() - self.lowest) / (100 - self.lowest)
        canvas.box(track, theme.LILAC, FULLY_ROUND, theme.INK, 3)
        canvas.box(track._replace(width=filled), theme.MINT, FULLY_ROUND, theme.INK, 3)
        canvas.circle(
            (track.x + filled, track.centre[1]), 18, theme.PAPER, theme.INK, 3
        )
        canvas.text(
            format_percent(self.get()),
            room.trimmed(left=self.TRACK + 28),
            theme.LABEL,
            RIGHT,
        )


def format_percent(value: float) -> str:
    return f"{value:.0f}%"
