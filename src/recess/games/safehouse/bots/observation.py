"""What a bot is shown of a run."""

from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.games.safehouse.content.enemies import ShadowKind
from recess.games.safehouse.content.level import Level
from recess.games.safehouse.content.moves import Move
from recess.games.safehouse.layout import VIEW_COLUMNS, first_column_in_view
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.game_rules import Phase, Rules
from recess.games.safehouse.rules.hazards import Orb
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.lessons import Lesson


class SeenShadow(NamedTuple):
    """A shadow that is awake and in view."""

    kind: ShadowKind
    at: Point
    velocity: Point
    """In tiles a tick."""
    phase: ShadowPhase
    move: Move
    aim: Point
    phase_share: float
    """How full its warning is, or how far it is through its attack."""


class Dangers(NamedTuple):
    """What moves, and so takes time to react to."""

    shadows: list[SeenShadow]
    orbs: list[Orb]
    thorns: list[tuple[Point, float]]
    """The middle and the radius of each patch."""


class SeenPlayer(NamedTuple):
    """The player's character, and what the HUD says about her."""

    at: Point
    hearts: int
    shots_loaded: int
    can_dash: bool
    can_reload: bool
    inventory: Inventory


class Surroundings(NamedTuple):
    """What keeps still."""

    pickups: list[tuple[str, Point]]
    """The resource and place of each, without any that a stall would not sell."""
    puddles: list[Point]
    """Where shadows lie asleep."""
    props: list[tuple[str, Point]]
    """The mark and place of each that has not been hit."""
    lesson: Lesson | None
    lesson_goal: Point | None
    is_door_open: bool
    seal_column: float


class Observation:
    """One tick's screen. Each part is made only when a bot looks at it."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._world = rules.world
        self.phase: Phase = rules.phase
        self.level: Level = rules.world.level

    def _columns_in_view(self) -> tuple[float, float]:
        left = first_column_in_view(self._world.player.at[0], self.level.width)
        return left, left + VIEW_COLUMNS

    @property
    def can_shoot(self) -> bool:
        return self._world.player.can_shoot

    def shop_inventory(self) -> Inventory:
        return self._rules.save_state.kit

    def player(self) -> SeenPlayer:
        player = self._world.player
        return SeenPlayer(
            at=player.at,
            hearts=player.hearts,
            shots_loaded=player.shots_loaded,
            can_dash=player.can_dash,
            can_reload=player.can_reload,
            inventory=player.inventory,
        )

    def dangers(self) -> Dangers:
        left, right = self._columns_in_view()
        hazards = self._world.hazards
        shadows = [
            SeenShadow(
                kind=shadow.kind,
                at=shadow.at,
                velocity=(
                    shadow.at[0] - shadow.previous_at[0],
                    shadow.at[1] - shadow.previous_at[1],
                ),
                phase=shadow.phase,
                move=shadow.move,
                aim=shadow.aim,
                phase_share=shadow.phase_share,
            )
            for shadow in self._world.encounters.awake
            if left < shadow.at[0] < right
        ]
        orbs = [orb for orb in hazards.orbs if left < orb.at[0] < right]
        thorns = [(patch.at, patch.move.radius) for patch in hazards.thorn_patches]
        return Dangers(shadows, orbs, thorns)

    def surroundings(self) -> Surroundings:
        left, right = self._columns_in_view()
        world = self._world
        return Surroundings(
            pickups=[
                (pickup.resource, pickup.at)
                for pickup in world.loot.between(left, right)
                if not pickup.price or pickup.can_be_taken(world.player.inventory)
            ],
            puddles=[at for at in world.encounters.asleep_at if left < at[0] < right],
            props=[
                (prop.mark, prop.at)
                for prop in world.props
                if not prop.is_hit and left < prop.at[0] < right
            ],
            lesson=world.lessons[0] if world.lessons else None,
            lesson_goal=world.lesson_goal,
            is_door_open=world.is_door_open,
            seal_column=world.terrain.seal_column,
        )


def observe(rules: Rules) -> Observation:
    return Observation(rules)
