"""The before and after tests. Each slot of one blueprint is filled twice, once for each form."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product

from recess.engine.simulation.rng import Rng
from recess.games.boolean_bonanza.content import logic
from recess.games.boolean_bonanza.content.lines import legal_lines, reversed_value
from recess.games.boolean_bonanza.content.logic import FALSE, TRUE, VALUES
from recess.games.boolean_bonanza.content.questions import (
    BLANK,
    PRECEDENCE,
    REARRANGING,
    TRUTH,
    value_of,
    which_is_true,
)
from recess.learning.assessments import Forms, Sitting
from recess.learning.questions import Question

Misreading = Callable[[str], bool]
Slot = Callable[[Rng, str], Sequence[Question]]
"""From a skill, a question for the before test and its match for the after test."""


def _filled(shapes: str) -> Iterator[str]:
    """Every way to put values in the blanks of some shapes, such as `_&_ _|_`."""
    for shape in shapes.split():
        for values in product(VALUES, repeat=shape.count(BLANK)):
            yield shape.replace(BLANK, "{}").format(*values)


def left_to_right(line: str) -> bool:
    """What a legal line comes to for someone who does NOT first, and then simply reads on."""
    first, *rest = re.findall(r"[&|]?!*[TF]", line)
    so_far = logic.value(first)
    for part in rest:
        so_far = logic.value((TRUE if so_far else FALSE) + part)
    return bool(so_far)


def _pool(shapes: str, answer: bool | None, misreading: Misreading | None) -> list[str]:
    """Lines for which that misreading gives the wrong answer, or else lines for which none does."""
    lines = [line for line in _filled(shapes) if logic.value(line) is answer]
    if misreading:
        return [line for line in lines if misreading(line) != answer]
    return [
        line
        for line in lines
        if answer is None or left_to_right(line) == reversed_value(line) == answer
    ]


def _value(
    shapes: str,
    answer: bool | None,
    misreading: Misreading | None = None,
    first: str = "",
) -> Slot:
    def fill(chance: Rng, skill: str) -> Sequence[Question]:
        pool = chance.shuffled(
            [line for line in _pool(shapes, answer, misreading) if line != first]
        )
        return [
            value_of(line, skill) for line in ([first, *pool] if first else pool)[:2]
        ]

    return fill


def _which(two_shapes: str, misreading: Misreading | None = None) -> Slot:
    """A question's four options have one shape, so its operators give nothing away."""

    def question(chance: Rng, skill: str, shape: str) -> Question:
        false = chance.shuffled(
            [line for line in _filled(shape) if not logic.value(line)]
        )[:3]
        return which_is_true(
            chance.shuffled([chance.choice(_pool(shape, True, misreading)), *false]),
            skill,
        )

    return lambda chance, skill: [
        question(chance, skill, each) for each in chance.shuffled(two_shapes.split())
    ]


def _arrangements(shapes: str, false_count: int) -> Slot:
    """Four orders of the same blocks: one True, some False, and the rest with no value."""

    def options(chance: Rng, true: str) -> list[str] | None:
        legal = legal_lines(len(true))
        orders = chance.shuffled(list(dict.fromkeys(map("".join, permutations(true)))))
        false = [order for order in orders if legal.get(order) is False][:false_count]
        # Those that end in a value, as a legal line does, are the harder to dismiss.
        broken = sorted(
            (order for order in orders if order not in legal),
            key=lambda order: order[-1] not in VALUES,
        )
        four = [true, *false, *broken][:4]
        return (
            chance.shuffled(four)
            if len(false) == false_count and len(four) == 4
            else None
        )

    def fill(chance: Rng, skill: str) -> Sequence[Question]:
        lines = chance.shuffled([line for line in _filled(shapes) if logic.value(line)])
        found = filter(None, (options(chance, line) for line in lines))
        return [which_is_true(next(found), skill) for _sitting in Sitting]

    return fill


BLUEPRINT: dict[str, tuple[Slot, ...]] = {
    TRUTH: (
        _value("_&_", False),
        _value("_|_", True),
        _which("_&!_ !_&_"),
        _value("_|!_ !_|_", False),
        _value("_&!_ !_&_", True),
        _which("_&_&!_ _&!_&_"),
        _which("!_&_&!_ _&!_&!_"),
    ),
    REARRANGING: (
        _arrangements("_|_", 0),
        _value("_&_|&_", None, first="T&T|&F"),
        _arrangements("!_&_ _&!_", 1),
        _value("_&!!_ !!_&_", True),
        _arrangements("_&_|_ _|_&_", 1),
        _value("_!&_ _!|_", None),
        _arrangements("!_&_|_ _|_&!_ _&!_|_", 2),
    ),
    PRECEDENCE: (
        _value("_|_&_", True, first="F|T&T"),
        _value("!_&_", False, reversed_value),
        _value("_|_&_", True, left_to_right),
        _value("_&_|!_", False, first="T&F|!T"),
        _which("!_|_&_ _|!_&_", left_to_right),
        _value("_|_&!_", True, left_to_right),
        _which("!_|_&!_ _|!_&!_", left_to_right),
    ),
}


def forms(seed: str) -> Forms:
    """Each runs from easy to hard, with the three objectives in a new order at each step."""
    chance = Rng(seed, "tests")
    rungs = [
        [slot(chance, skill) for skill, slot in zip(BLUEPRINT, slots, strict=True)]
        for slots in zip(*BLUEPRINT.values(), strict=True)
    ]
    return {
        sitting: [pair[side] for rung in rungs for pair in chance.shuffled(rung)]
        for side, sitting in enumerate(Sitting)
    }
