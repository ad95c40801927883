"""Sends each input to a key or to the field, and turns what follows into commands."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from recess.core.geometry import Point, clamp
from recess.games.electro_defense import layout
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.commands import Command
from recess.games.electro_defense.rules.field import COLUMNS, ROWS, Cell
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view import trays, windows
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.keys import Dial, Key, draw_tray
from recess.i18n import _
from recess.stage.canvas import Canvas
from recess.stage.input import NOWHERE, Bindings, FocusLost, Input, Phase, Pointer, Press
from recess.stage.speaker import Speaker
from recess.ui.menu import Menu
from recess.ui.scene import MENU_KEYS, Action
from recess.ui.widgets import Widget


class Hotkey(Enum):
    SHOP = auto()
    METER = auto()
    WIRE = auto()
    START = auto()
    SPEED = auto()
    HOLD = auto()


BINDINGS: Bindings = {
    **MENU_KEYS,
    **{f"{row}{number}": kind for number, kind in enumerate(Kind, 1) for row in ("Digit", "Numpad")},
    **dict(zip(("KeyB", "KeyM", "KeyC", "KeyN", "KeyF", "KeyH"), Hotkey, strict=True)),
}
_STEPS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class Console:
    def __init__(self, desk: Desk, speaker: Speaker) -> None:
        self._desk, self._speaker, self.menu = desk, speaker, Menu(speaker)
        self.cursor: Cell | None = None
        """On the field, for someone who is using keys."""
        self._last_cursor = (COLUMNS * 3 // 4, ROWS // 2 - 2)
        self._shows_focus = self._touching = False
        self._carrying: Kind | None = None
        self._cards: dict[Widget, Kind] = {}
        self._built_for: object = None
        self._in_tray: list[Key] = []
        self._loose: list[Widget] = []
        self.refresh()

    def refresh(self) -> None:
        """Makes the keys again, if they should be other ones."""
        desk = self._desk
        wired = desk.selected and desk.estate.circuit_of(desk.selected) is not None
        state = desk.window, desk.window and desk.outlet, desk.selected, wired, desk.draft is not None
        if state == self._built_for:
            return
        same_window = isinstance(self._built_for, tuple) and desk.window and self._built_for[0] is desk.window
        self._built_for, self._cards = state, {}
        if desk.window:
            widgets = windows.shop_keys(desk) if desk.window is Window.SHOP else windows.meter_keys(desk)
        elif desk.draft:
            widgets = trays.wiring_tray(desk, desk.draft)
        elif desk.selected:
            widgets = trays.tower_tray(desk, desk.selected)
        else:
            widgets = trays.build_tray(desk)
            self._cards = dict(zip(widgets, Kind, strict=False))
        self.menu.show([*widgets, *trays.top_keys(desk)], None if same_window else 0)
        self._in_tray = [] if desk.window else [each for each in widgets if isinstance(each, Key)]
        self._loose = [each for each in self.menu.widgets if each not in self._in_tray]
        if self.cursor and not self._cards:
            self.cursor, self._shows_focus = None, True

    def read(self, event: Input) -> Sequence[Command]:
        match event:
            case Pointer():
                self._point(event)
            case Press(Action() as action, repeat):
                self._steer(action, repeat)
            case Press(Kind() as kind, repeat=False):
                self._desk.pick_up(kind)
            case Press(Hotkey() as key, repeat=False):
                self._hotkeys()[key]()
            case FocusLost():
                self._carrying, self._touching = None, False
                self.menu.handle(event)
        self.refresh()
        orders, self._desk.orders = self._desk.orders, []
        return orders

    def _hotkeys(self) -> dict[Hotkey, Callable[[], object]]:
        desk = self._desk
        return {
            Hotkey.SHOP: partial(desk.open, Window.SHOP),
            Hotkey.METER: partial(desk.open, Window.METER),
            Hotkey.WIRE: partial(desk.plan_for, desk.selected)
            if desk.selected and desk.selected.is_load
            else partial(desk.plan, desk.outlet),
            Hotkey.START: partial(trays.start_wave, desk),
            Hotkey.SPEED: partial(trays.speed_up, desk),
            Hotkey.HOLD: partial(desk.order, do.HoldBreak(not desk.game.held)),
        }

    def _point(self, pointer: Pointer) -> None:
        desk, phase, at = self._desk, pointer.phase, pointer.at
        under = next((each for each in self.menu.widgets if each.rect.contains(at)), None)
        cell = None if desk.window or at == NOWHERE else layout.cell_at(at)
        self.cursor, self._shows_focus, desk.ghost = None, under is not None and phase is Phase.MOVE, cell
        if phase is Phase.DOWN:
            self._carrying, self._touching = self._cards.get(under) if under else None, cell is not None
            if isinstance(under, Dial):
                under.press(at)
        if self._carrying and cell:
            desk.tool = self._carrying
        if at == NOWHERE:
            self.menu.handle(FocusLost())
        else:
            self.menu.handle(pointer)
        if phase is Phase.UP:
            if cell and (self._carrying or self._touching):
                self._touch(cell)
            self._carrying, self._touching = None, False

    def _touch(self, cell: Cell) -> None:
        if why := self._desk.touch(cell):
            self._desk.say(_(why.value))
        self._speaker.play("shell/deny" if why else "shell/key")

    def _steer(self, action: Action, repeat: bool) -> None:
        """Tab goes to the keys, and up or down goes back to the field."""
        desk = self._desk
        on_keys = desk.window or (self._shows_focus and action not in (Action.UP, Action.DOWN))
        if action in (Action.ERASE, Action.BACK):
            desk.clear()
        elif action in _STEPS and not on_keys:
            (x, y), (dx, dy) = self._last_cursor, _STEPS[action] if self.cursor else (0, 0)
            self._aim((int(clamp(x + dx, 0, COLUMNS)), int(clamp(y + dy, 0, ROWS - 1))))
        elif action is Action.CONFIRM and self.cursor:
            if not repeat:
                self._touch(self.cursor)
        elif self._shows_focus or desk.window:
            self._shows_focus = True
            self.menu.handle(Press(action, repeat))
            if desk.tool and action is Action.CONFIRM:
                self._aim(self._last_cursor)
        else:
            self.cursor, self._shows_focus = None, True

    def _aim(self, cell: Cell) -> None:
        self.cursor = self._last_cursor = self._desk.ghost = cell
        self._shows_focus = False

    def where_is(self, label: str) -> Point | None:
        return next((each.rect.centre for each in self.menu.widgets if each.label == label), None)

    def draw(self, canvas: Canvas) -> None:
        focused = self.menu.focused if self._shows_focus else None
        if self._in_tray:
            draw_tray(canvas, self._in_tray, focused)
        for widget in self._loose:
            widget.draw(canvas, widget is focused)
