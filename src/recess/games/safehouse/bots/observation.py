"""What the screen shows."""

from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.games.safehouse.content.level import Level
from recess.games.safehouse.content.shadows import Kind, Move
from recess.games.safehouse.layout import COLUMNS, first_column
from recess.games.safehouse.rules.game_rules import Rules, Stage
from recess.games.safehouse.rules.hazards import Orb
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.road import Lesson
from recess.games.safehouse.rules.shadow import Phase


class Figure(NamedTuple):
    kind: Kind
    at: Point
    step: Point
    phase: Phase
    move: Move
    aim: Point
    share: float
    """How full its warning is."""


class Glimpse(NamedTuple):
    """What moves, and so takes time to react to."""

    figures: list[Figure]
    orbs: list[Orb]
    marks: list[tuple[Point, float]]


class Body(NamedTuple):
    at: Point
    hearts: int
    loaded: int
    can_dash: bool
    can_reload: bool
    kit: Kit


class Ground(NamedTuple):
    pickups: list[tuple[str, Point]]
    """Without any that a stall would not sell."""
    puddles: list[Point]
    props: list[tuple[str, Point]]
    lesson: Lesson | None
    goal: Point | None
    """Where the arrow points."""
    door_is_open: bool
    sealed: float


class Eyes:
    """Each part is made only when a bot looks at it."""

    def __init__(self, journey: Rules) -> None:
        self._journey = journey
        self._road = journey.road
        self.stage: Stage = journey.stage
        self.level: Level = journey.road.level

    def _span(self) -> tuple[float, float]:
        left = first_column(self._road.hero.at[0], self.level.width)
        return left, left + COLUMNS

    @property
    def trigger_is_ready(self) -> bool:
        return self._road.hero.can_shoot

    def shopping(self) -> Kit:
        return self._journey.standing.kit

    def body(self) -> Body:
        hero = self._road.hero
        return Body(
            hero.at, hero.hearts, hero.loaded, hero.can_dash, hero.can_reload, hero.kit
        )

    def glimpse(self) -> Glimpse:
        (left, right) = self._span()
        hazards = self._road.hazards
        return Glimpse(
            [
                Figure(
                    each.kind,
                    each.at,
                    (each.at[0] - each.before[0], each.at[1] - each.before[1]),
                    each.phase,
                    each.move,
                    each.aim,
                    each.share,
                )
                for each in self._road.encounters.awake
                if left < each.at[0] < right
            ],
            [orb for orb in hazards.orbs if left < orb.at[0] < right],
            [(mark.at, mark.thorns.radius) for mark in hazards.marks],
        )

    def ground(self) -> Ground:
        (left, right) = self._span()
        road = self._road
        return Ground(
            [
                (each.stock, each.at)
                for each in road.loot.between(left, right)
                if not each.price or each.is_for(road.hero.kit)
            ],
            [each.at for each in road.encounters.asleep() if left < each.at[0] < right],
            [
                (each.mark, each.at)
                for each in road.arms.props
                if not each.is_hit and left < each.at[0] < right
            ],
            road.lessons[0] if road.lessons else None,
            road.goal,
            road.door_is_open,
            road.terrain.left,
        )
