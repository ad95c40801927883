"""The lessons that a new player does in the camp, before its gate opens."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.games.safehouse.content import tiles
from recess.games.safehouse.rules.events import Incident
from recess.games.safehouse.rules.props import Prop

GOAL_RADIUS = 1.4


class TutorialLesson(Enum):
    """One thing to practise. They are asked for in this order, but count in any."""

    WALK = auto()
    SHOOT = auto()
    RELOAD = auto()
    STRIKE = auto()
    DASH = auto()


def is_passed(
    lesson: TutorialLesson,
    player_at: Point,
    goal: Point | None,
    props: Sequence[Prop],
    incidents: Sequence[Incident],
) -> bool:
    """Whether a lesson is passed in a tick that had these incidents."""
    match lesson:
        case TutorialLesson.WALK:
            return goal is not None and distance(player_at, goal) < GOAL_RADIUS
        case TutorialLesson.SHOOT:
            return all(prop.is_hit for prop in props if prop.mark == tiles.CAN)
        case TutorialLesson.RELOAD:
            return Incident.RELOADED in incidents
        case TutorialLesson.STRIKE:
            return any(prop.is_hit for prop in props if prop.mark == tiles.DUMMY)
        case TutorialLesson.DASH:
            return Incident.DASHED in incidents
