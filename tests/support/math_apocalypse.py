"""Sets up a sky by hand, so that a test can state one rule at a time."""

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.bots.players import keys_for
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.questions import make_problem
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules.enemies import BirdPlan
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.room import free_corners
from recess.games.math_apocalypse.teaching import COURSE

MAX_WAIT_TICKS = seconds(200)


class ManualSpawner:
    """Releases only the birds that a test has queued."""

    def __init__(self):
        self.queued = []

    def release(self, state):
        plans = self.queued
        self.queued = []
        return plans


class Sky:
    """A run of the rules, with every event so far.

    While `by_hand` is true, the only birds are those that `bird` releases.
    """

    def __init__(self, mode="adventure", seed="1", by_hand=True, lesson=None):
        if isinstance(lesson, str):
            lesson = COURSE.find(lesson)
        self.rules = Rules(GAME.setup(mode, seed, lesson=lesson))
        self.events = []
        if by_hand:
            self.rules.spawner = ManualSpawner()

    def step(self, *commands):
        events = self.rules.step(commands)
        self.events += events
        return events

    def run(self, duration_seconds):
        for _ in range(seconds(duration_seconds)):
            self.step()

    def until(self, event_type):
        """Run until there is an event of this type, and return it."""
        for _ in range(MAX_WAIT_TICKS):
            for event in self.step():
                if isinstance(event, event_type):
                    return event
        raise AssertionError(f"No {event_type.__name__} came")

    def bird(self, *answers):
        """Release a bird with these answers: one for a red bird, three for an owl."""
        return self.carry(
            *(make_problem("adding", Equation.SUM, each - 1, 1) for each in answers)
        )

    def carry(self, *questions):
        """Release a bird with these questions."""
        corner = free_corners(questions[0].carrier, self.rules.birds)[0]
        self.rules.spawner.queued.append(BirdPlan(corner, questions))
        while self.rules.spawner.queued:
            self.step()
        return self.rules.birds[-1]

    def cast(self, answer):
        """Type an answer and cast it, all in one tick."""
        return self.step(*keys_for(answer))

    def choose_wrongly(self, question):
        choices = question.choices
        wrong = next(each for each in choices if not question.answer.accepts(each))
        return self.step(*keys_for(wrong, choices))

    def shoot(self, count=1):
        """Release red birds one by one, and answer each at once."""
        for _ in range(count):
            self.bird(5)
            self.cast(5)

    def seen(self, event_type):
        return [event for event in self.events if isinstance(event, event_type)]
