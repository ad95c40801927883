"""When a bird's sealed scroll unrolls, and how long its question then gives.

Birds queue, so that the sky is full while few questions are open. There is then less
to read, and little doubt about which question a wrong answer was for.
"""

from collections.abc import Sequence
from fractions import Fraction

from recess.games.math_apocalypse.rules.enemies import UNROLL_DISTANCE, Bird
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.rules.pacing import QUEUE_ALLOWANCE, time_percent_of
from recess.games.math_apocalypse.rules.scoring import STREAK_TO_DOUBLE
from recess.games.math_apocalypse.rules.state import RunState
from recess.games.math_apocalypse.rules.storm import flock_ticks
from recess.learning.answers import Answer

STREAK_FOR_A_SECOND_QUESTION = STREAK_TO_DOUBLE
PAIR_FLIGHT_PERCENT = 150
"""A pair's flight is this long, beside that of the slower of its birds alone."""
MISCOUNT_GAP = 3
CLOSE_SHARE = Fraction(1, 4)
"""Answers are alike if a miscount parts them, or this share of the larger one."""


def unroll_scrolls(run: RunState) -> list[Bird]:
    """Open each scroll whose turn has come or whose bird is near, and return those."""
    opened: list[Bird] = []
    is_first = True
    for bird in run.birds:
        if not bird.is_sealed:
            continue
        if bird.distance <= UNROLL_DISTANCE or (is_first and _has_its_turn(run, bird)):
            together = [bird, bird.partner] if bird.partner else [bird]
            ticks = _flight_ticks(run, together)
            for each in together:
                each.unroll(run.tick, ticks, _usual_ticks(run, each))
            opened += together
        else:
            is_first = False
    return opened


def _has_its_turn(run: RunState, bird: Bird) -> bool:
    """Whether the first bird in the queue may open. A streak earns a second at once."""
    if run.tick < run.pause_end_tick:
        return False
    match run.open_birds:
        case []:
            return True
        case [other] if run.combo.streak >= STREAK_FOR_A_SECOND_QUESTION:
            return not bird.partner and not any(
                _are_alike(one.answer, another.answer)
                for one in bird.questions
                for another in other.questions
            )
    return False


def _are_alike(one: Answer, other: Answer) -> bool:
    """Whether a slip at either answer could well be taken for a slip at the other."""
    if not (one.is_number and other.is_number):
        return False
    gap = abs(one.value - other.value)
    larger = max(abs(one.value), abs(other.value))
    are_whole = one.value.denominator == other.value.denominator == 1
    return gap <= larger * CLOSE_SHARE or (are_whole and gap <= MISCOUNT_GAP)


def _usual_ticks(run: RunState, bird: Bird) -> int:
    """Return the time that a bird gives a player who needs no longer.

    It flies on at its kind's own speed. In a raid, where attacks never let up, it
    gives the time of a whole lane.
    """
    if run.mode.progression is Progression.RAID:
        return bird.plan.usual_flight_ticks
    return bird.usual_ticks_left


def _flight_ticks(run: RunState, together: Sequence[Bird]) -> int:
    """Return the time that a bird or a pair gives, with the questions already open."""
    percent = time_percent_of([*run.open_birds, *together])
    if together[0].is_of_flock:
        return flock_ticks(together[0].plan, run.pace, percent)
    usual_ticks = max(_usual_ticks(run, bird) for bird in together)
    if len(together) > 1:
        usual_ticks = usual_ticks * PAIR_FLIGHT_PERCENT // 100
    return max(usual_ticks, run.pace.ticks_for(percent, QUEUE_ALLOWANCE))
