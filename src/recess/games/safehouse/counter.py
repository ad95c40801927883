"""Choosing among the shop's cards."""

from recess.engine.input.events import Pointer, PointerPhase
from recess.games.safehouse import layout
from recess.games.safehouse.rules import commands as do

COLUMNS = 4
PLACES = (*layout.CARDS.values(), layout.LEAVE)


class Counter:
    def __init__(self, to_leave: bool) -> None:
        self.index = PLACES.index(layout.LEAVE) if to_leave else 0
        self._tapped: int | None = None

    @property
    def ware(self) -> str | None:
        """None on the way out."""
        return (*layout.CARDS, None)[self.index]

    def choose(self) -> do.Command:
        return do.Buy(self.ware) if self.ware else do.GoOn()

    def move(self, dx: int, dy: int) -> None:
        self.index = (self.index + dx + COLUMNS * dy) % len(PLACES)

    def point(self, pointer: Pointer) -> list[do.Command]:
        """A finger cannot hover, so its first tap on a ware only shows what it does."""
        index = next(
            (index for index, rect in enumerate(PLACES) if rect.contains(pointer.at)),
            None,
        )
        if index is None or (
            pointer.is_touch and pointer.phase is not PointerPhase.DOWN
        ):
            return []
        self.index = index
        is_sure = not pointer.is_touch or index == self._tapped
        if pointer.phase is not PointerPhase.DOWN:
            return []
        self._tapped = index
        return [self.choose()] if is_sure or not self.ware else []
