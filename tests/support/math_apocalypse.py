"""Sets up a sky by hand, to state one rule at a time."""

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.questions import make_problem
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules.commands import Cast, Digit, Minus
from recess.games.math_apocalypse.rules.enemies import BirdPlan, Corner
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.teaching import COURSE


class HandFed:
    def __init__(self):
        self.eggs = []

    def release(self, sky):
        eggs = self.eggs
        self.eggs = []
        return eggs


class Sky:
    def __init__(self, mode="adventure", seed="1", by_hand=True, lesson=None):
        lesson = COURSE.find(lesson) if isinstance(lesson, str) else lesson
        self.siege = Rules(GAME.setup(mode, seed, lesson=lesson))
        self.events = []
        if by_hand:
            self.siege.flock = HandFed()

    def step(self, *commands):
        events = self.siege.step(commands)
        self.events += events
        return events

    def run(self, duration):
        for _ in range(seconds(duration)):
            self.step()

    def until(self, kind):
        """Runs until an event of a kind, and returns it."""
        for _ in range(seconds(200)):
            for event in self.step():
                if isinstance(event, kind):
                    return event
        raise AssertionError(f"No {kind.__name__} came")

    def bird(self, *answers, corner=None):
        """Releases a bird with these answers: one for red, three for blue."""
        free = next(
            each
            for each in Corner
            if all(bird.corner is not each for bird in self.siege.birds)
        )
        questions = tuple(
            make_problem("adding", Equation.SUM, answer - 1, 1) for answer in answers
        )
        self.siege.flock.eggs.append(
            BirdPlan(free if corner is None else corner, questions)
        )
        while self.siege.flock.eggs:
            self.step()
        return self.siege.birds[-1]

    def cast(self, answer):
        return self.step(
            *(Minus() if c == "-" else Digit(int(c)) for c in str(answer)), Cast()
        )

    def shoot(self, count=1):
        for _ in range(count):
            self.bird(5)
            self.cast(5)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
