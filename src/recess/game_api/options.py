"""Settings that belong to one game.

A game lists its options on its card. The arcade stores them for each player, and shows
switches and choices on the Controls page of Settings. To be told their values, the
game's view inherits `FollowsSettings`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

from recess.engine.serialization import codec

ChoiceT = TypeVar("ChoiceT", bound=Enum)


@dataclass(frozen=True)
class SwitchOption:
    """An option that is on or off. It starts off."""

    id: str
    """Its field in the player's settings file."""
    label: str
    icon: str
    note: str
    """A sentence that explains it, which is shown while it has the focus."""

    def decode(self, stored: codec.Json) -> bool:
        return codec.decode(bool, stored, self.id)

    default = False


@dataclass(frozen=True)
class ChoiceOption(Generic[ChoiceT]):
    """An option that is one member of an enum, or None. It starts as None."""

    id: str
    label: str
    icon: str
    note: str
    kind: type[ChoiceT]
    labels: Mapping[ChoiceT | None, str]
    """The name of each value, in the order in which Settings steps through them."""

    def decode(self, stored: codec.Json) -> ChoiceT | None:
        return None if stored is None else codec.decode(self.kind, stored, self.id)

    default = None


@dataclass(frozen=True)
class NumberOption:
    """A number that is chosen inside the game, not in Settings. It starts as None."""

    id: str

    def decode(self, stored: codec.Json) -> int | None:
        return None if stored is None else codec.decode(int, stored, self.id)

    default = None


Option = SwitchOption | ChoiceOption[Any] | NumberOption


@dataclass(frozen=True)
class GameSettings:
    """The settings of the current player that a game's view may follow."""

    is_younger: bool
    """Whether the player has said that they are under 13."""
    values: Mapping[str, Any]
    """The value of every option, by its id."""
    save: Callable[[NumberOption, int], None]
    """Stores a new value for the player."""

    def is_on(self, option: SwitchOption) -> bool:
        return option.decode(self.values[option.id])

    def choice(self, option: ChoiceOption[ChoiceT]) -> ChoiceT | None:
        return option.decode(self.values[option.id])

    def number(self, option: NumberOption) -> int | None:
        return option.decode(self.values[option.id])


class FollowsSettings(ABC):
    """A view that is told the player's settings, at the start and after each pause."""

    @abstractmethod
    def apply_settings(self, settings: GameSettings) -> Sequence[object]:
        """Follow the settings, and return any commands that pass them to the rules."""
