"""Sends each input to a key or to the field, and turns what follows into commands."""

from collections.abc import Sequence

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _, current_catalogue
from recess.engine.input.events import (
    NOWHERE,
    BeforeTick,
    FocusLost,
    Input,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Release,
)
from recess.engine.simulation.geometry import Point, clamp
from recess.engine.ui.menu import Menu
from recess.engine.ui.scene import Action
from recess.engine.ui.widgets import Widget
from recess.games.electro_defense import layout
from recess.games.electro_defense.controls import Cycle, Hotkey, Turn
from recess.games.electro_defense.rules.commands import Command
from recess.games.electro_defense.rules.field import COLUMNS, OUTLETS, ROWS, Cell
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view import legend, trays, windows
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.keys import Dial, Key, draw_tray
from recess.games.electro_defense.view.shortcuts import Shortcuts

_STEPS = {
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
}
FIRST_CURSOR = 15, 3
KEY_END = 33


class Console:
    def __init__(self, desk: Desk, speaker: Speaker) -> None:
        self._desk = desk
        self._speaker = speaker
        self.menu = Menu(speaker)
        self._shortcuts = Shortcuts(desk)
        self.cursor: Cell | None = None
        """On the field, for someone who is using keys or a gamepad."""
        self._last_cursor = FIRST_CURSOR
        self._shows_focus = False
        self._on_field: set[int] = set()
        """The fingers that came down on the field."""
        self._carrying: dict[int, Kind] = {}
        """The fingers that came down on a tower's card, and may drag it onto the field."""
        self._cards: dict[Widget, Kind] = {}
        self._built_for: object = None
        self._in_tray: list[Key] = []
        self._loose: list[Widget] = []
        self.refresh()

    def refresh(self) -> None:
        """Makes the keys again, if they should be other ones."""
        desk = self._desk
        wired = desk.selected and desk.estate.circuit_of(desk.selected) is not None
        state = (
            desk.window,
            desk.window and desk.outlet,
            desk.selected,
            wired,
            desk.draft is not None,
            current_catalogue(),
        )
        if state == self._built_for:
            return
        same_window = (
            isinstance(self._built_for, tuple)
            and desk.window
            and self._built_for[0] is desk.window
        )
        self._built_for = state
        self._cards = {}
        if desk.window:
            widgets = (
                windows.shop_keys(desk)
                if desk.window is Window.SHOP
                else windows.meter_keys(desk)
            )
        elif desk.draft:
            widgets = trays.wiring_tray(desk, desk.draft)
        elif desk.selected:
            widgets = trays.tower_tray(desk, desk.selected)
        else:
            widgets = trays.build_tray(desk)
            self._cards = dict(zip(widgets, Kind, strict=False))
        self.menu.show([*widgets, *trays.top_keys(desk)], None if same_window else 0)
        self._in_tray = (
            [] if desk.window else [each for each in widgets if isinstance(each, Key)]
        )
        self._loose = [each for each in self.menu.widgets if each not in self._in_tray]
        if self.cursor or desk.on_pad:
            self._take_up_what_is_open()

    def _take_up_what_is_open(self) -> None:
        if self._cards:
            self._aim(self._last_cursor)
        else:
            self._go_to_keys()

    def read(self, event: Input) -> Sequence[Command]:
        match event:
            case BeforeTick():
                self._shortcuts.tick()
                self._desk.report_attention()
            case Pointer():
                self._point(event)
            case Press(Action() as action, repeat):
                self._steer(action, repeat)
            case Press(Kind() as kind, repeat=False):
                self._desk.pick_up(kind)
            case Press(Hotkey() as key, repeat=False):
                self._shortcuts.press(key, self.cursor)
            case Press(Cycle() as way, repeat=False):
                self._speaker.play("shell/move")
                self._shortcuts.cycle(way)
                if self._desk.tool:
                    self._aim(self._last_cursor)
            case Press(Turn() as turn, repeat=False):
                self._shortcuts.begin_turning(turn, self.cursor)
            case Release(Turn() as turn):
                self._shortcuts.stop_turning(turn)
            case PadInUse(now):
                self._desk.on_pad = now
                if now:
                    self._take_up_what_is_open()
            case FocusLost():
                self._on_field.clear()
                self._carrying.clear()
                self._shortcuts.stop_turning()
                self.menu.handle(event)
        self.refresh()
        orders = self._desk.orders
        self._desk.orders = []
        return orders

    def _point(self, pointer: Pointer) -> None:
        desk = self._desk
        phase, at, finger, _is_touch = pointer
        if phase is PointerPhase.DOWN:
            self._land(finger, at)
        cell = self._cell_at(at)
        self.cursor = None
        self._shows_focus = phase is PointerPhase.MOVE and self._key_at(at) is not None
        if finger in self._carrying or not self._carrying:
            desk.ghost = cell
        if cell and finger in self._carrying:
            desk.tool = self._carrying[finger]
        self.menu.handle(pointer)
        if phase is PointerPhase.UP:
            if cell and (finger in self._carrying or finger in self._on_field):
                self._touch(cell)
            self._forget(finger)

    def _land(self, finger: int, at: Point) -> None:
        """Another finger's tap on a key counts first, since it may change what this one lands on."""
        self._forget(finger)
        if self._cell_at(at) or self._key_at(at):
            self.menu.end_other_press(finger)
            self.refresh()
        if self._cell_at(at):
            self._on_field.add(finger)
        elif (key := self._key_at(at)) and key in self._cards:
            self._carrying[finger] = self._cards[key]

    def _forget(self, finger: int) -> None:
        self._on_field.discard(finger)
        self._carrying.pop(finger, None)

    def _key_at(self, at: Point) -> Widget | None:
        return next(
            (each for each in self.menu.widgets if each.rect.contains(at)), None
        )

    def _cell_at(self, at: Point) -> Cell | None:
        return None if self._desk.window or at == NOWHERE else layout.cell_at(at)

    def _touch(self, cell: Cell) -> None:
        if why := self._desk.touch(cell):
            self._desk.say(_(why.value))
        self._speaker.play("shell/deny" if why else "shell/key")

    def _steer(self, action: Action, repeat: bool) -> None:
        desk = self._desk
        if action in (Action.ERASE, Action.BACK):
            desk.clear()
        elif desk.window or self._shows_focus:
            self._shows_focus = True
            self._steer_keys(action, repeat)
        elif action in _STEPS:
            self._move_cursor(*_STEPS[action], repeat)
        elif action is Action.CONFIRM and self.cursor:
            if not repeat:
                self._choose(self.cursor)
        else:
            self._go_to_keys()

    def _steer_keys(self, action: Action, repeat: bool) -> None:
        """A gamepad has no Tab, so it passes a dial with left and right, and turns it with up and down."""
        desk = self._desk
        focused = self.menu.focused
        across, down = _STEPS.get(action, (0, 0))
        on_dial = desk.on_pad and isinstance(focused, Dial)
        if down and on_dial:
            focused.nudge(-down)
        elif across and desk.on_pad and (on_dial or not desk.window):
            self._walk_the_row(across)
        elif down and not desk.window:
            if not repeat:
                self._aim(self._last_cursor)
        else:
            self.menu.handle(Press(action, repeat))
            if desk.tool and action is Action.CONFIRM:
                self._aim(self._last_cursor)

    def _walk_the_row(self, way: int) -> None:
        widgets = self.menu.widgets
        here = self.menu.focused
        row = sorted(
            (each for each in widgets if each.rect.y == here.rect.y),
            key=lambda each: each.rect.x,
        )
        self._go_to_keys(row[(row.index(here) + way) % len(row)])
        self._speaker.play("shell/move")

    def _move_cursor(self, across: int, down: int, repeat: bool) -> None:
        """A fresh push past the top or the bottom goes on to the keys there."""
        column, row = self._last_cursor
        if not self.cursor:
            self._aim(self._last_cursor)
        elif 0 <= row + down < ROWS:
            self._aim((int(clamp(column + across, 0, COLUMNS)), row + down))
        elif not repeat:
            along_the_top = (
                each for each in self.menu.widgets if each.rect.y < layout.FIELD.y
            )
            self._go_to_keys(next(along_the_top) if down < 0 else self.menu.widgets[0])

    def _choose(self, cell: Cell) -> None:
        """Bare ground, with nothing in hand, offers the towers."""
        desk = self._desk
        if self._cards and not (
            desk.tool or cell in desk.estate.occupant or cell in OUTLETS
        ):
            self._go_to_keys(
                self.menu.focused
                if self.menu.focused in self._cards
                else self.menu.widgets[0]
            )
            self._speaker.play("shell/key")
        else:
            self._touch(cell)

    def _go_to_keys(self, focus: Widget | None = None) -> None:
        self.cursor = None
        self._shows_focus = True
        if focus:
            self.menu.show(self.menu.widgets, self.menu.widgets.index(focus))

    def _aim(self, cell: Cell) -> None:
        self.cursor = self._last_cursor = self._desk.ghost = cell
        self._shows_focus = False

    def where_is(self, label: str) -> Point | None:
        """In a window it is a key's right end, where an arrow hides no words."""
        rect = next(
            (each.rect for each in self.menu.widgets if each.label == label), None
        )
        return rect and (
            (rect.right - KEY_END, rect.centre[1]) if self._desk.window else rect.centre
        )

    def draw(self, canvas: Canvas) -> None:
        focused = self.menu.focused if self._shows_focus else None
        if self._in_tray:
            draw_tray(canvas, self._in_tray, focused)
        for widget in self._loose:
            widget.draw(canvas, widget is focused)
        if self._desk.on_pad:
            prompts = legend.prompts(
                self._desk, self.cursor is not None, isinstance(focused, Dial)
            )
            canvas.cached_image(layout.LEGEND, legend.draw_legend, prompts)
