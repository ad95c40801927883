"""Academic Onslaught, with things dropped to order."""

from collections import deque
from random import Random

from recess.engine.audio.speaker import Speaker
from recess.engine.input.events import BeforeTick, Press, Release
from recess.engine.input.steering import Arrow
from recess.engine.simulation.rules import Setup
from recess.games.academic_onslaught.bots.players import (
    LAPSE,
    MANNERS,
    look,
    safe_place,
)
from recess.games.academic_onslaught.content.terms import DEGREE
from recess.games.academic_onslaught.content.things import STAR
from recess.games.academic_onslaught.controls import Controls
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.events import Landed
from recess.games.academic_onslaught.rules.game_rules import Rules, Stage
from recess.games.academic_onslaught.rules.physics import LEFT, RIGHT, TOP_SPEED
from recess.games.academic_onslaught.rules.syllabus import Drop
from recess.games.academic_onslaught.view.office import Office

GAME = "academic-onslaught"


def enrolled(mode="degree", seed="1"):
    college = Rules(Setup(GAME, mode, seed))
    college.step([do.Enrol()])
    return college


def land(college, thing, wanted, aside=0):
    """Drops one beside the head, ahead of the semester's own. Gives what came of it."""
    drop = Drop(thing, college.head.x + aside, 10, wanted)
    college.clock = 0
    college.falling.append(drop)
    return next(
        event
        for _ in range(20)
        for event in college.step([])
        if isinstance(event, Landed)
    )


def flawlessly(college):
    """This tick's commands, for a player who sets off along the route with no delay."""
    if college.stage is not Stage.STUDYING:
        return []
    final = college.syllabus.final
    if final and final.hunts_until and college.clock > final.hunts_until + 4:
        return [do.Follow(RIGHT if final.x < (LEFT + RIGHT) / 2 else LEFT)]
    return [do.Follow(x) for tick, x in college.syllabus.route if tick == college.clock]


def sail_through(college, until=Stage.GRADUATING):
    """Gives all that landed."""
    events = []
    while college.stage is not until and college.stage is not Stage.OUT:
        events += college.step(flawlessly(college))
    return [event for event in events if isinstance(event, Landed)]


class Typist:
    """Plays with two keys, through the controls. It sees late, and times each press only roughly."""

    SHORTEST_PRESS = 4
    TIMING_PERCENT = 15
    JITTER = 1.5
    NEAR_ENOUGH = 55

    def __init__(self, manner, controls, seed):
        self.manner = manner
        self.controls = controls
        self.chance = Random(seed)
        self.sights = deque(maxlen=manner.reaction + 1)
        self.key = None
        self.ticks = 0
        self.busy_until = 0
        self.due = 0
        self.is_careless = False

    def act(self, college):
        self.ticks += 1
        self.sights.append(look(college))
        events = (
            []
            if self.ticks < self.busy_until
            else self.let_go()
            if self.key
            else self.press(college.head.x)
        )
        return [
            command
            for event in (*events, BeforeTick())
            for command in self.controls.read(event)
        ]

    def let_go(self):
        """It takes a reaction time to see where the head stopped."""
        key, self.key, self.busy_until = (
            self.key,
            None,
            self.ticks + self.manner.reaction,
        )
        return [Release(key)]

    def press(self, x):
        manner = self.manner
        chance = self.chance
        late = len(self.sights) - 1
        things = [
            each._replace(ticks_left=each.ticks_left - late)
            for each in self.sights[0].things
        ]
        wanted = [each for each in things if each.is_wanted and each.thing is not STAR]
        target = next(
            (each for each in wanted if each.ticks_left > -manner.dwells), None
        )
        if target and self.ticks + target.ticks_left != self.due:
            self.due = self.ticks + target.ticks_left
            self.is_careless = chance.randrange(100) < manner.careless_percent
            if chance.randrange(100) < manner.lapse_percent:
                self.busy_until = self.ticks + chance.randint(*LAPSE)
                return []
        goal = target.x if target else x
        if not (self.is_careless and target):
            goal = safe_place(x, goal, [each for each in things if not each.is_wanted])
        if abs(goal - x) <= (self.NEAR_ENOUGH if target and goal == target.x else 0):
            return []
        ideal = abs(goal - x) / TOP_SPEED + 3
        held = chance.gauss(ideal, self.JITTER + ideal * self.TIMING_PERCENT / 100)
        self.key = Arrow.RIGHT if goal > x else Arrow.LEFT
        self.busy_until = self.ticks + max(self.SHORTEST_PRESS, round(held))
        return [Press(self.key)]


def typed(manner, seed, until=DEGREE):
    """The college after a typist has played that many semesters, or is out."""
    college = enrolled(seed=seed)
    typist = Typist(
        MANNERS[manner],
        Controls(college, Office(college, Speaker(), lambda: None)),
        seed,
    )
    while (
        college.stage in (Stage.STUDYING, Stage.GRADING) and college.semester <= until
    ):
        college.step(typist.act(college))
    return college
