"""Academic Onslaught, with things dropped to order."""

from recess.core.rules import Setup
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.college import College, Stage
from recess.games.academic_onslaught.rules.events import Landed
from recess.games.academic_onslaught.rules.physics import LEFT, RIGHT
from recess.games.academic_onslaught.rules.syllabus import Drop

GAME = "academic-onslaught"


def enrolled(mode="degree", seed="1"):
    college = College(Setup(GAME, mode, seed))
    college.step([do.Enrol()])
    return college


def land(college, thing, wanted, aside=0):
    """Drops one beside the head, ahead of the semester's own. Gives what came of it."""
    drop, college.clock = Drop(thing, college.head.x + aside, 10, wanted), 0
    college.falling.append(drop)
    return next(event for _ in range(20) for event in college.step([]) if isinstance(event, Landed))


def flawlessly(college):
    """This tick's commands, for a player who sets off along the route with no delay."""
    if college.stage is not Stage.STUDYING:
        return []
    if final := next((drop for drop in college.falling if drop.homes), None):
        if final.lands - college.clock > 30:
            return []
        return [do.Follow(RIGHT if final.x < (LEFT + RIGHT) / 2 else LEFT)]
    return [do.Follow(x) for tick, x in college.syllabus.route if tick == college.clock]


def sail_through(college, until=Stage.GRADUATING):
    """Gives all that landed."""
    events = []
    while college.stage is not until and college.stage is not Stage.OUT:
        events += college.step(flawlessly(college))
    return [event for event in events if isinstance(event, Landed)]
