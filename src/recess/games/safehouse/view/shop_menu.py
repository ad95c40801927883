"""Which of the shop's cards has the focus, and what choosing it means."""

from recess.engine.input.events import Pointer, PointerPhase
from recess.engine.simulation.geometry import Point
from recess.games.safehouse.layout import ITEM_CARDS, SHOP_CARDS, SHOP_COLUMNS
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command

ITEM_IDS = tuple(ITEM_CARDS)
LEAVE_INDEX = len(ITEM_IDS)


class ShopMenu:
    """The focus among the shop's cards, which keys and pointers move."""

    def __init__(self, starts_on_leave: bool) -> None:
        self.focus_index = LEAVE_INDEX if starts_on_leave else 0
        self._last_pressed_index: int | None = None

    @property
    def focused_item_id(self) -> str | None:
        """This is None while the card for leaving has the focus."""
        return None if self.focus_index == LEAVE_INDEX else ITEM_IDS[self.focus_index]

    def choose(self) -> Command:
        item_id = self.focused_item_id
        return commands.Buy(item_id) if item_id else commands.GoOn()

    def move_focus(self, dx: int, dy: int) -> None:
        self.focus_index = (self.focus_index + dx + SHOP_COLUMNS * dy) % len(SHOP_CARDS)

    def on_pointer(self, pointer: Pointer) -> list[Command]:
        """Focus the card under a pointer, and choose it at a press.

        A finger cannot hover, so its first tap on an item only shows what that does.
        """
        index = _card_at(pointer.at)
        is_press = pointer.phase is PointerPhase.DOWN
        if index is None or (pointer.is_touch and not is_press):
            return []
        self.focus_index = index
        if not is_press:
            return []
        is_first_tap = pointer.is_touch and index != self._last_pressed_index
        self._last_pressed_index = index
        if is_first_tap and index != LEAVE_INDEX:
            return []
        return [self.choose()]


def _card_at(point: Point) -> int | None:
    for index, card in enumerate(SHOP_CARDS):
        if card.contains(point):
            return index
    return None
