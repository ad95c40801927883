"""Helpers for testing Academic Onslaught, and a player who uses keys."""

from collections import deque
from random import Random

from recess.engine.audio.speaker import Speaker
from recess.engine.input.events import BeforeTick, Press, Release
from recess.engine.input.steering import Arrow
from recess.engine.simulation.rules import Setup
from recess.games.academic_onslaught.bots.observation import observe
from recess.games.academic_onslaught.bots.players import (
    MAX_LAPSE_TICKS,
    MIN_LAPSE_TICKS,
    PROFILES,
    nearest_safe_x,
)
from recess.games.academic_onslaught.content.items import STAR
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS
from recess.games.academic_onslaught.controls import Controls
from recess.games.academic_onslaught.rules import commands
from recess.games.academic_onslaught.rules.events import Landed
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.player import MAX_X, MIN_X, TOP_SPEED
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.view.menu import EnrolmentMenu

GAME = "academic-onslaught"


def enrolled(mode="degree", seed="1"):
    rules = Rules(Setup(GAME, mode, seed))
    rules.step([commands.Enrol()])
    return rules


def land(rules, item, wanted, aside=0):
    """Drop an item beside the head before any other, and return how it landed."""
    drop = Drop(item, rules.head.x + aside, 10, wanted)
    rules.ticks_in_phase = 0
    rules.falling.append(drop)
    return next(
        event
        for _ in range(20)
        for event in rules.step([])
        if isinstance(event, Landed)
    )


def flawlessly(rules):
    """Return the commands of a player who follows the planned route exactly."""
    if rules.phase is not Phase.STUDYING:
        return []
    final = rules.plan.final
    if final and final.chases_until and rules.ticks_in_phase > final.chases_until + 4:
        return [commands.Follow(MAX_X if final.x < (MIN_X + MAX_X) / 2 else MIN_X)]
    return [
        commands.Follow(x)
        for tick, x in rules.plan.route
        if tick == rules.ticks_in_phase
    ]


def sail_through(rules, until=Phase.GRADUATING):
    """Play flawlessly until a phase, and return everything that landed."""
    events = []
    while rules.phase is not until and rules.phase is not Phase.OUT:
        events += rules.step(flawlessly(rules))
    return [event for event in events if isinstance(event, Landed)]


class Typist:
    """Plays with two keys. It sees late, and times each press only roughly."""

    MIN_PRESS_TICKS = 4
    TIMING_PERCENT = 15
    JITTER_TICKS = 1.5
    NEAR_ENOUGH_PIXELS = 55

    def __init__(self, profile, controls, seed):
        self.profile = profile
        self.controls = controls
        self.rng = Random(seed)
        self.recent = deque(maxlen=profile.reaction_ticks + 1)
        self.key = None
        self.ticks = 0
        self.busy_until = 0
        self.due = 0
        self.is_careless = False

    def act(self, rules):
        self.ticks += 1
        self.recent.append(observe(rules))
        events = []
        if self.ticks >= self.busy_until:
            events = self.let_go() if self.key else self.press(rules.head.x)
        return [
            command
            for event in (*events, BeforeTick())
            for command in self.controls.read(event)
        ]

    def let_go(self):
        """Release the key, and take a reaction time to see where the head stopped."""
        key = self.key
        self.key = None
        self.busy_until = self.ticks + self.profile.reaction_ticks
        return [Release(key)]

    def press(self, x):
        profile = self.profile
        rng = self.rng
        drops = self.recent[0].drops_after(len(self.recent) - 1)
        wanted = [each for each in drops if each.is_wanted and each.item is not STAR]
        target = next(
            (each for each in wanted if each.ticks_left > -profile.dwell_ticks), None
        )
        if target and self.ticks + target.ticks_left != self.due:
            self.due = self.ticks + target.ticks_left
            self.is_careless = rng.randrange(100) < profile.careless_percent
            if rng.randrange(100) < profile.lapse_percent:
                lapse = rng.randint(MIN_LAPSE_TICKS, MAX_LAPSE_TICKS)
                self.busy_until = self.ticks + lapse
                return []
        goal = target.x if target else x
        if not (self.is_careless and target):
            goal = nearest_safe_x(x, goal, drops)
        if abs(goal - x) <= (
            self.NEAR_ENOUGH_PIXELS if target and goal == target.x else 0
        ):
            return []
        ideal = abs(goal - x) / TOP_SPEED + 3
        held = rng.gauss(ideal, self.JITTER_TICKS + ideal * self.TIMING_PERCENT / 100)
        self.key = Arrow.RIGHT if goal > x else Arrow.LEFT
        self.busy_until = self.ticks + max(self.MIN_PRESS_TICKS, round(held))
        return [Press(self.key)]


def play_by_keys(profile, seed, until=DEGREE_SEMESTERS):
    """Return the rules once a typist has played that many semesters, or is out."""
    rules = enrolled(seed=seed)
    menu = EnrolmentMenu(rules, Speaker(), change_student=lambda: None)
    typist = Typist(PROFILES[profile], Controls(rules, menu), seed)
    while rules.phase in (Phase.STUDYING, Phase.GRADING) and rules.semester <= until:
        rules.step(typist.act(rules))
    return rules
