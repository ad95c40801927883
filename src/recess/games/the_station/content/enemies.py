"""The three kinds of zombie."""

from typing import NamedTuple

from recess.games.the_station.content import map_symbols


class ZombieKind(NamedTuple):
    """How one kind of zombie moves and sees. Speeds are in tiles a second."""

    name: str
    """The start of its sprites' names."""
    hunting_speed: float
    wandering_speed: float
    patrol_tiles: int
    """How far it wanders from its post."""
    sight_tiles: float
    """How far it can keep in view a player whom it is hunting."""
    follows_trail: bool = False
    """Whether it tracks the player on from the place where it lost sight of them."""


RUNNER = ZombieKind(
    name="runner",
    hunting_speed=3.3,
    wandering_speed=0.9,
    patrol_tiles=3,
    sight_tiles=9,
    follows_trail=True,
)
LIMPER = ZombieKind(
    name="limper",
    hunting_speed=1.5,
    wandering_speed=0.5,
    patrol_tiles=2,
    sight_tiles=3,
)
CRAWLER = ZombieKind(
    name="crawler",
    hunting_speed=1.5,
    wandering_speed=0.35,
    patrol_tiles=1,
    sight_tiles=3,
)

KIND_BY_MARK = {
    map_symbols.RUNNER: RUNNER,
    map_symbols.LIMPER: LIMPER,
    map_symbols.CRAWLER: CRAWLER,
}
