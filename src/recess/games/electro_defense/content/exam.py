"""The before and after tests. Each slot of one blueprint is filled twice, with different figures."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from recess.engine.i18n import N_
from recess.engine.simulation.rng import Rng
from recess.games.electro_defense.content import formulas as f
from recess.games.electro_defense.content.circuits import BROKEN
from recess.games.electro_defense.content.questions import (
    OHMS_LAW,
    PARALLEL,
    POWER,
    SERIES,
    Change,
    Contest,
    Figure,
    Poser,
    Problem,
    glow_of,
)
from recess.games.electro_defense.content.rigs import (
    Quantity,
    battery,
    generator,
    parallel,
    series,
)
from recess.learning.assessments import Forms, Sitting

OHMS, VOLTS, AMPS, WATTS = Quantity
FIGURES = ((2, 6), (2, 8), (2, 10), (3, 4), (3, 10), (4, 6), (4, 10), (5, 4), (5, 8))
"""Amps and ohms for which the sums can be done in the head, and no two choices come out alike."""

Strand = Callable[[int, int], Iterator[Problem]]
"""A skill's problems, from easy to hard, made from a current and a resistance."""


# fmt: off
def _ohms_law(amps: int, ohms: int) -> Iterator[Problem]:
    """The slips turn the law upside down, or add where it multiplies."""
    volts = amps * ohms
    rig = battery(volts, ohms)
    yield Problem("current", OHMS_LAW, rig, Figure(AMPS, (ohms / volts, volts * ohms, volts - ohms)),
        N_("A bulb of {R} ohms is on a {V} V battery. What current flows?"),
        N_("Current is voltage divided by resistance."), (f.CURRENT,))
    yield Problem("voltage", OHMS_LAW, rig, Figure(VOLTS, (ohms / amps, amps / ohms, amps + ohms)),
        N_("A current of {I} A flows through {R} ohms. What is the voltage?"),
        N_("Voltage is current times resistance."), (f.VOLTAGE,))
    yield Problem("resistance", OHMS_LAW, rig, Figure(OHMS, (amps / volts, volts * amps, volts - amps)),
        N_("{V} V drives {I} A through a motor. What is its resistance?"),
        N_("Resistance is voltage divided by current."), (f.RESISTANCE,))
    yield Problem("doubling", OHMS_LAW, battery(volts, 2 * ohms), Figure(AMPS, (amps, 2 * amps, amps / 4)),
        N_("A {V} V battery drives {I0} A. The resistance is doubled. What is the current now?"),
        N_("At the same voltage, twice the resistance lets half the current through."),
        (f.CURRENT,), before=rig)


def _series(amps: int, ohms: int) -> Iterator[Problem]:
    """The slips have the current used up or shared out, or the battery give a fixed current."""
    volts = amps * ohms
    unlike = battery(3 * volts, series(ohms, 2 * ohms))
    yield Problem("series-total", SERIES, unlike, Figure(OHMS, (1.5 * ohms, 2 * ohms, 2 * ohms * ohms)),
        N_("Bulbs of {Ra} and {Rb} ohms are in series. What is the total resistance?"),
        N_("In series, resistances add up."), (f.SUM_OF_TWO,))
    yield Problem("series-gap", SERIES, battery(volts, series(ohms, BROKEN)), glow_of(0),
        N_("Bulbs A and B, of {Ra} ohms each, are in series on {V} V. B breaks. What happens to A?"),
        N_("A gap anywhere in the only loop stops the current everywhere."),
        (f.NO_LOOP,), before=battery(volts, series(ohms, ohms)))
    yield Problem("series-current", SERIES, unlike, Figure(AMPS, (0, amps / 2, 2 * amps), load=1),
        N_("A ({Ra} ohms) and B ({Rb} ohms) are in series. A carries {Ia} A. What does B carry?"),
        N_("Current is not used up. In series it is the same all the way round."), (f.SUM_OF_TWO, f.CURRENT))
    yield Problem("series-added", SERIES, battery(volts, series(ohms, ohms)), glow_of(0),
        N_("Bulb A ({Ra} ohms) is on a {V} V battery. Another is added in series. What happens to A?"),
        N_("The resistance goes up, so the battery drives less current."),
        (f.CURRENT, f.POWER_OF_A), before=battery(volts, ohms))


def _parallel(amps: int, ohms: int) -> Iterator[Problem]:
    """The slips treat branches as if they were in series, or take their mean."""
    volts = amps * ohms
    alike = battery(volts, parallel(ohms, ohms))
    unlike = battery(2 * volts, parallel(ohms, 2 * ohms))
    yield Problem("parallel-current", PARALLEL, unlike, Figure(AMPS, (amps, 1.5 * amps, 2 * amps)),
        N_("Two parallel branches carry {Ia} A and {Ib} A. What current leaves the {V} V battery?"),
        N_("The currents in the branches add up."), (f.BRANCHES,))
    yield Problem("parallel-gap", PARALLEL, battery(volts, parallel(ohms, BROKEN)), glow_of(0),
        N_("A and B, of {Ra} ohms each, are in parallel on a {V} V battery. B breaks. What happens to A?"),
        N_("A still has its own loop, and the battery’s full voltage."), (f.BRANCH_A,), before=alike)
    yield Problem("parallel-total", PARALLEL, alike, Figure(OHMS, (ohms, 2 * ohms, 2 / ohms)),
        N_("Two bulbs of {Ra} ohms are in parallel on {V} V. What is the total resistance?"),
        N_("Two equal paths carry twice the current, so the resistance is halved."),
        (f.BRANCHES, f.RESISTANCE))
    yield Problem("parallel-brighter", PARALLEL, unlike, Contest(WATTS),
        N_("A ({Ra} ohms) and B ({Rb} ohms) are in parallel on {V} V. Which takes more power?"),
        N_("At the same voltage, the smaller resistance takes more current."), (f.POWER_OF_A, f.POWER_OF_B))


def _power(amps: int, ohms: int) -> Iterator[Problem]:
    """The slips divide, add, or forget that the current is squared."""
    volts = amps * ohms
    watts = amps * amps * ohms
    rig = battery(volts, ohms)
    yield Problem("watts", POWER, rig, Figure(WATTS, (ohms, volts + amps, amps / volts)),
        N_("A heater takes {I} A at {V} V. What is its power?"),
        N_("Power is voltage times current."), (f.WATTAGE,))
    yield Problem("heating", POWER, rig, Figure(WATTS, (volts, volts * ohms, amps + ohms)),
        N_("A current of {I} A flows through {R} ohms. What power does that take?"),
        N_("Find the voltage first. Power is then voltage times current."), (f.VOLTAGE, f.WATTAGE))
    yield Problem("rewired", POWER, generator(2 * watts, series(ohms, ohms)), Change(AMPS),
        N_("Parallel becomes series, for the same generator power ({P} W). What does the current do?"),
        N_("For the same generator power, more resistance means less current."),
        (f.GENERATED,), before=generator(2 * watts, parallel(ohms, ohms)))
    yield Problem("waste", POWER, rig, Figure(WATTS, (2 * watts, 4 * watts, 8 * watts)),
        N_("A cable wastes {P0} W as heat. Its current is halved. What does it waste now?"),
        N_("Waste goes with the square of the current. Half the current wastes a quarter."),
        (f.WASTE,), before=battery(2 * volts, ohms))
# fmt: on


BLUEPRINT: tuple[Strand, ...] = (_ohms_law, _series, _parallel, _power)
RUNGS = 4


def _posed(problem: Problem, chance: Rng) -> Poser:
    """Figures are shuffled, since in order of size the answer would have a usual place."""
    question = problem.question()
    if not isinstance(problem.ask, Figure):
        return question
    choices = tuple(chance.shuffled(question.choices))
    return replace(question, choices=choices, answer=choices.index(question.solved))


def forms(seed: str) -> Forms:
    """Each runs from easy to hard, with the four skills in a new order at each step."""
    chance = Rng(seed, "tests")
    made: Forms = {sitting: [] for sitting in Sitting}
    for rung in range(RUNGS):
        for strand in chance.shuffled(BLUEPRINT):
            problems = (
                list(strand(*figures))[rung] for figures in chance.shuffled(FIGURES)
            )
            before = _posed(next(problems), chance)
            others = (_posed(problem, chance) for problem in problems)
            made[Sitting.BEFORE].append(before)
            made[Sitting.AFTER].append(
                next(each for each in others if each.text != before.text)
            )
    return made
