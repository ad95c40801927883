"""Makes a guest's nickname, such as "Brave Fox", and the picture that goes with it."""

import secrets
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from recess.storage.documents import AVATARS

ADJECTIVES = (
    "Agile",
    "Arctic",
    "Bold",
    "Brave",
    "Breezy",
    "Calm",
    "Cheery",
    "Comet",
    "Cosmic",
    "Daring",
    "Eager",
    "Epic",
    "Forest",
    "Gallant",
    "Grand",
    "Hardy",
    "Heroic",
    "Jazzy",
    "Jolly",
    "Keen",
    "Kind",
    "Lively",
    "Loyal",
    "Lunar",
    "Magic",
    "Mighty",
    "Nimble",
    "Noble",
    "Ocean",
    "Plucky",
    "River",
    "Rocket",
    "Solar",
    "Sunny",
    "Turbo",
    "Zippy",
)
"""Each suits every picture. None is about looks, size, colour or being clever."""


class Nickname(NamedTuple):
    """A word and a picture."""

    adjective: str
    avatar: str

    @property
    def name(self) -> str:
        return f"{self.adjective} {self.avatar.capitalize()}"


def unused(names: Sequence[str]) -> Nickname:
    """Choose a nickname that is as unlike these as it can be."""
    uses = Counter(word.lower() for name in names for word in name.split())
    every = map(Nickname._make, product(ADJECTIVES, AVATARS))
    free = [each for each in every if each.name not in names]

    def likeness(nickname: Nickname) -> tuple[int, int]:
        return uses[nickname.avatar], uses[nickname.adjective.lower()]

    least = min(map(likeness, free))
    return secrets.choice([each for each in free if likeness(each) == least])
