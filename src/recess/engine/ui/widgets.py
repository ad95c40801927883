"""The things in a menu that can hold the focus, and the plain buttons among them."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from recess.engine import assets
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import MIN_TEXT_SIZE, TextStyle, fit_text
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme

ICON_SIZE = 40
"""The width of a usual icon."""
ICON_GAP = 10
BUTTON_DEPTH = 6
"""How thick a button looks."""
FOCUS_LIFT = 2
HALO_RADIUS = 24
HALO_EDGE = 2.5
LABEL_PADDING = 12
CHECK_OFFSET = (-8, 6)
CHECK_SCALE = 0.7

# A button with a note has its icon at the left, and two lines beside it.
NOTE_ICON_X = 46
NOTE_TEXT_X = 90
NOTE_LABEL_HEIGHT = 36
NOTE_ONE_LINE_HEIGHT = 26
NOTE_TWO_LINE_HEIGHT = 46
NOTE_OVERLAP = 2
LABEL_SHARE_OVER_ONE_LINE = 0.56
LABEL_BOTTOM_OVER_TWO_LINES = 40

TALL_TILE_FROM = 100
TALL_TILE_LABEL_HEIGHT = 48
SHORT_TILE_LABEL_HEIGHT = 32
TILE_LABEL_OVERHANG = 6
TILE_LABEL_MARGIN = 4


def fitted_scale(name: str, wanted: float, most_pixels: float = 60) -> float:
    """Return the wanted scale for an icon, or less if that would be too wide."""
    return min(wanted, most_pixels / assets.sprite_info(name).box.width)


def draw_button_base(
    canvas: Canvas,
    rect: Rect,
    face: int,
    side: int,
    radius: float = 18,
    lift: float = 0,
) -> Rect:
    """Draw a blank button, and return its face. A negative lift presses it in."""
    top = rect.trimmed(bottom=BUTTON_DEPTH).moved(0, -lift)
    canvas.box(rect, side, radius, theme.INK, theme.EDGE_WIDTH)
    canvas.box(top, face, radius, theme.INK, theme.EDGE_WIDTH)
    return top


@dataclass(eq=False)
class Widget:
    """Something in a menu that can hold the focus."""

    rect: Rect
    label: str
    glow: float = field(default=0, init=False)
    """This eases to 1 while it has the focus."""
    held: bool = field(default=False, init=False)
    sound: str = field(default="shell/select", kw_only=True)

    @property
    def spoken(self) -> str:
        """What a screen reader says when it has the focus."""
        return self.label

    def activate(self) -> None:
        """Called when it is tapped, or Confirm is pressed on it."""

    def nudge(self, direction: int) -> bool:
        """Called for Left or Right. Returns whether it had a use for that."""
        return False

    def press(self, at: Point) -> None:
        """Called when the pointer comes down on it."""

    def drag(self, at: Point) -> None:
        """Called while the pointer is down on it."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def _draw_base(
        self,
        canvas: Canvas,
        focused: bool,
        face: int = theme.PAPER,
        side: int = theme.TAN,
    ) -> Rect:
        """Draw its base. Focus shows as a halo and a lift, as well as in colour."""
        if focused:
            halo = self.rect.trimmed(left=-7, top=-9, right=-7, bottom=-7)
            canvas.box(halo, theme.PAPER, HALO_RADIUS, theme.INK, HALO_EDGE)
            face = theme.GOLD
            side = theme.AMBER
        lift = -BUTTON_DEPTH / 2 if self.held else FOCUS_LIFT * self.glow
        return draw_button_base(canvas, self.rect, face, side, lift=lift)


@dataclass(eq=False)
class Button(Widget):
    """A label, an icon or both, which calls `action` when it is activated."""

    action: Callable[[], object]
    _: KW_ONLY
    icon: str | None = None
    icon_scale: float = 1
    icon_only: bool = False
    note: str | None = None
    """A second, smaller line."""
    group: str = ""
    """Spoken before its label, where that alone would not say what it is for."""
    chosen: bool = False
    """Whether it is the current one of a set, like a tab."""
    style: TextStyle = theme.LABEL
    tint: tuple[int, int] = (theme.PAPER, theme.TAN)
    """The colours of its face and its side."""

    @property
    def spoken(self) -> str:
        state = _("chosen") if self.chosen else None
        return ", ".join(filter(None, (self.group, self.label, self.note, state)))

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colours = (theme.MINT, theme.PINE) if self.chosen else self.tint
        face = self._draw_base(canvas, focused, *colours)
        if self.icon and self.icon_only:
            canvas.sprite(self.icon, face.centre, self.icon_scale)
        elif self.note:
            self._draw_with_note(canvas, face, self.note)
        else:
            padding = min(LABEL_PADDING, face.width / 10)
            self._draw_label(canvas, face.inset(padding, 1))
        if self.chosen:
            corner = face.right + CHECK_OFFSET[0], face.y + CHECK_OFFSET[1]
            canvas.sprite("shell/icon-check", corner, CHECK_SCALE)

    def _draw_label(self, canvas: Canvas, area: Rect) -> None:
        """Draw the label, with the icon before it unless the label needs the room."""
        indent = ICON_SIZE + ICON_GAP
        beside_icon = area.trimmed(left=indent)
        if self.icon and self._label_fits(beside_icon):
            filled = canvas.text(self.label, beside_icon, self.style)
            icon_centre = filled.x - indent + ICON_SIZE / 2, area.centre[1]
            canvas.sprite(self.icon, icon_centre, self.icon_scale)
        else:
            canvas.text(self.label, area, self.style)

    def _label_fits(self, area: Rect) -> bool:
        block = fit_text(
            self.label, self.style.face, MIN_TEXT_SIZE, area.width, area.height
        )
        return not block.clipped

    def _draw_with_note(self, canvas: Canvas, face: Rect, note: str) -> None:
        if self.icon:
            icon_centre = face.x + NOTE_ICON_X, face.centre[1]
            canvas.sprite(self.icon, icon_centre, self.icon_scale)
        area = face.trimmed(left=NOTE_TEXT_X, right=LABEL_PADDING)
        if canvas.text_width(note, theme.NOTE) > area.width:
            label_bottom = area.y + LABEL_BOTTOM_OVER_TWO_LINES
            note_height = NOTE_TWO_LINE_HEIGHT
        else:
            label_bottom = area.y + face.height * LABEL_SHARE_OVER_ONE_LINE
            note_height = NOTE_ONE_LINE_HEIGHT
        label_top = label_bottom - NOTE_LABEL_HEIGHT
        label_area = Rect(area.x, label_top, area.width, NOTE_LABEL_HEIGHT)
        canvas.text(self.label, label_area, self.style, LEFT)

        note_style = theme.NOTE._replace(colour=theme.PLUM)
        if any(map(str.isdigit, note)):
            note_style = note_style._replace(face=theme.SUMS.face)
        note_area = Rect(area.x, label_bottom - NOTE_OVERLAP, area.width, note_height)
        canvas.text(note, note_area, note_style, LEFT)


@dataclass(eq=False)
class Tile(Button):
    """A button with its icon above its label."""

    def _draw_label(self, canvas: Canvas, area: Rect) -> None:
        is_tall = area.height > TALL_TILE_FROM
        height = TALL_TILE_LABEL_HEIGHT if is_tall else SHORT_TILE_LABEL_HEIGHT
        if self.icon:
            icon_area = area.trimmed(bottom=height - TILE_LABEL_MARGIN / 2)
            canvas.sprite(self.icon, icon_area.centre, self.icon_scale)
        top = area.bottom - height - TILE_LABEL_MARGIN
        label_area = Rect(area.x, top, area.width, height).inset(
            -TILE_LABEL_OVERHANG, 0
        )
        canvas.text(self.label, label_area, self.style)


def format_percent(value: float) -> str:
    return f"{value:.0f}%"
