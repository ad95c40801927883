"""Explains any question, for the review and for a player who is stuck."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, permutations

from recess.engine.i18n import N_, _
from recess.games.math_apocalypse.content import (
    equations,
    expressions,
    skills,
    strategies,
)
from recess.games.math_apocalypse.content.equations import LAST, MIDDLE, Equation
from recess.games.math_apocalypse.content.expressions import POWERS, Step, figure, write
from recess.games.math_apocalypse.content.questions import (
    COPY,
    EQUATIONS,
    TOPICS,
    Problem,
)
from recess.games.math_apocalypse.content.strategies import hops, lines
from recess.games.math_apocalypse.content.topics import UNITS, Topic, clock
from recess.learning.diagrams import (
    Array,
    Band,
    Bar,
    Hop,
    Lines,
    NumberLine,
    Stop,
    TextSpan,
    Tiles,
)
from recess.learning.questions import Explanation

UNDOING = {
    "+": N_("Subtracting undoes adding."),
    "−": N_("Adding undoes subtracting."),
    "×": N_("Dividing undoes multiplying."),
    "÷": N_("Multiplying undoes dividing."),
}
SWAPPING = {
    "−": N_("Take away what is left to find what went."),
    "÷": N_("The divisor and the answer can swap places."),
}


def explain(problem: Problem) -> Explanation:
    if problem.form == COPY:
        strategy = (
            _("Type the number just as it is.")
            if problem.answer >= 0
            else _("Type the minus sign first.")
        )
        return Explanation(strategy, problem.solved, hops(0, [problem.answer]))
    if problem.form in EQUATIONS:
        return _equation(EQUATIONS[problem.form], problem.answer, *problem.numbers)
    if problem.form in TOPICS:
        return _topic(TOPICS[problem.form], problem.answer, *problem.numbers)
    if problem.item.skill == skills.PROPERTIES:
        return (
            _regrouping(*problem.numbers)
            if "+" not in problem.form
            else _splitting(*problem.numbers)
        )
    if problem.item.skill == skills.EXPANDED_FORM:
        parts = sorted(problem.numbers, reverse=True)
        working = " + ".join(map(str, parts)) + f" = {problem.answer}"
        return Explanation(
            _("Write the hundreds, then the tens, then the ones."),
            working,
            hops(parts[0], parts[1:]),
        )
    return _expression(
        expressions.reduce(expressions.fill(problem.form, problem.numbers)) or []
    )


def _equation(form: Equation, answer: int, a: int, b: int) -> Explanation:
    work = equations.solving(form, a, b)
    way = strategies.work_out(*work)
    if form.blank == LAST:
        return way
    idea = (
        SWAPPING[form.sign]
        if form.blank == MIDDLE and form.sign in SWAPPING
        else UNDOING[form.sign]
    )
    return Explanation(_(idea), f"{write(work)} = {figure(answer)}", way.picture)


def _pieces(step: Step) -> tuple[TextSpan, ...]:
    before = step.tokens[: step.start]
    part = step.tokens[step.start : step.end]
    after = step.tokens[step.end :]
    pieces = (
        TextSpan(write(before)),
        TextSpan(write(part, opens=not before), True),
        TextSpan(write(after, opens=False)),
    )
    return tuple(piece for piece in pieces if piece.text)


def _expression(steps: list[Step]) -> Explanation:
    first = steps[0]
    last = steps[-1]
    if len(steps) == 1 and first.sign in POWERS:
        strategy = _("The small number says how many of them to multiply together.")
        working = " × ".join([str(first.a)] * first.b) + f" = {first.result}"
        square = Tiles(first.a, first.a, outlined=False)
        return Explanation(
            strategy,
            working,
            square if first.b == 2 else lines(write(first.tokens), working),
        )
    if "(" in first.tokens:
        strategy = _("Work out the brackets first.")
    elif first.sign in POWERS:
        strategy = _("Work out the powers first.")
    elif first.sign in "×÷" and last.sign in "+−":
        strategy = _("Multiply and divide before you add or subtract.")
    else:
        strategy = _("Work from left to right, a step at a time.")
    rows = (*map(_pieces, steps), (TextSpan(figure(last.result)),))
    return Explanation(
        strategy, f"{write(last.tokens)} = {figure(last.result)}", Lines(rows)
    )


def _regrouping(*factors: int) -> Explanation:
    """Pairs the two that make ten, or else the two smallest."""
    a, b, c = min(
        permutations(factors),
        key=lambda order: (order[0] * order[1] != 10, order[0] * order[1]),
    )
    strategy = _("You may multiply in any order. Start with {a} × {b}.").format(
        a=a, b=b
    )
    rows = (
        (TextSpan(f"{a} × {b}", True), TextSpan(f"× {c}")),
        (TextSpan(f"{a * b} × {c}", True),),
        (TextSpan(str(a * b * c)),),
    )
    return Explanation(strategy, f"{a * b} × {c} = {a * b * c}", Lines(rows))


def _splitting(each: int, some: int, more: int) -> Explanation:
    strategy = _(
        "{some} rows of {each} and {more} more make {all} rows. Find each part, then add."
    )
    bands = tuple(
        Band(rows, f"{rows} × {each} = {rows * each}") for rows in (some, more)
    )
    working = f"{some * each} + {more * each} = {(some + more) * each}"
    return Explanation(
        strategy.format(some=some, each=each, more=more, all=some + more),
        working,
        Array(each, bands),
    )


def _listing(title: str, numbers: Iterable[int], marked: int) -> tuple[TextSpan, ...]:
    return TextSpan(title), *(
        TextSpan(str(number), number == marked) for number in numbers
    )


def _factors(number: int, marked: int) -> tuple[TextSpan, ...]:
    return _listing(
        f"{number}:", (n for n in range(1, number + 1) if number % n == 0), marked
    )


def _rounding(number: int, place: int, answer: int) -> Explanation:
    low = number - number % place
    half = low + place // 2
    if number == half:
        strategy = _("Exactly half-way rounds up.")
    elif number > half:
        strategy = _("It is past the half-way mark, {half}, so it rounds up.").format(
            half=half
        )
    else:
        strategy = _(
            "It is short of the half-way mark, {half}, so it rounds down."
        ).format(half=half)
    line = hops(number, [answer - number], also=[low, half, low + place])
    step = f"+ {answer - number}" if answer > number else f"− {number - answer}"
    return Explanation(strategy, f"{number} {step} = {answer}", line)


def _minutes(start: int, minutes: int) -> Explanation:
    end = start + minutes
    hours = range(start - start % 60 + 60, end, 60)
    times = [start, *(hours or range(start + 10, end, 10)), end]
    arcs = tuple(Hop(a, b, f"+{b - a}") for a, b in pairwise(times))
    line = NumberLine(tuple(Stop(time, clock(time)) for time in times), arcs)

    working = " + ".join(str(arc.end - arc.start) for arc in arcs) + f" = {minutes}"
    strategy = (
        _("Count on to the hour, and then past it.")
        if hours
        else _("Count on in tens, then add the rest.")
    )
    return Explanation(strategy, working, line)


def _share(top: int, bottom: int, each: int, strategy: str) -> Explanation:
    whole = bottom * each
    working = (
        f"{whole} ÷ {bottom}"
        + (f" × {top} = {each} × {top}" if top > 1 else "")
        + f" = {top * each}"
    )
    return Explanation(
        strategy, working, Bar(bottom, top, str(each), str(whole), str(top * each))
    )


def _scaling(a: int, b: int, c: int) -> Lines:
    return Lines(
        tuple(
            (TextSpan(str(n)), TextSpan(f"× {c}", True), TextSpan(f"= {n * c}"))
            for n in (a, b)
        )
    )


def _topic(topic: Topic, answer: int, a: int, b: int = 1, c: int = 1) -> Explanation:
    match topic:
        case Topic.COUNT_ON:
            strategy = _("Each number is {step} more than the last.").format(step=b)
            return Explanation(
                strategy, f"{answer - b} + {b} = {answer}", hops(a * b, [b] * 3)
            )
        case Topic.ROUND:
            return _rounding(a, b, answer)
        case Topic.MINUTES:
            return _minutes(60 * a + b % 60, c)
        case Topic.AREA:
            strategy = _("Area counts the squares inside. Multiply the sides.")
            return Explanation(
                strategy, f"{a} × {b} = {answer}", Tiles(a, b, outlined=False)
            )
        case Topic.PERIMETER:
            strategy = _("Perimeter is the way round. Add all four sides.")
            return Explanation(
                strategy,
                f"{a} + {b} + {a} + {b} = {answer}",
                Tiles(a, b, outlined=True),
            )
        case Topic.SIDE_FROM_AREA:
            strategy = _("Divide the area by the side that you know.")
            return Explanation(
                strategy, f"{a * b} ÷ {a} = {b}", Tiles(a, b, outlined=False)
            )
        case Topic.SIDE_FROM_PERIMETER:
            strategy = _("Half of the way round is two sides that meet.")
            return Explanation(
                strategy, f"{2 * (a + b)} ÷ 2 − {a} = {b}", Tiles(a, b, outlined=True)
            )
        case Topic.VOLUME:
            strategy = _("Count the cubes in one layer, then multiply by the layers.")
            return Explanation(
                strategy,
                f"{a} × {b} × {c} = {a * b} × {c} = {answer}",
                Tiles(a, b, outlined=False, layers=c),
            )
        case Topic.FACTOR_PAIR:
            strategy = _(
                "The two numbers of a factor pair multiply to make {number}."
            ).format(number=a * b)
            return replace(
                strategies.divide(a * b, a),
                strategy=strategy,
                working=f"{a} × {b} = {a * b}",
            )
        case Topic.LEAST_PRIME:
            strategy = _(
                "Try 2, 3, 5 and 7 in turn. If none goes in, a number below 121 is prime."
            )
            return Explanation(
                strategy,
                f"{answer} × {a // answer} = {a}",
                Lines((_factors(a, answer),)),
            )
        case Topic.NEXT_MULTIPLE:
            strategy = _("Find the multiple just below, then go one step on.")
            return Explanation(
                strategy,
                f"{a} × {b} + {b} = {answer}",
                hops(a * b, [b], also=[a * b + c]),
            )
        case Topic.REMAINDER:
            strategy = _(
                "Find the multiple of {divisor} just below. The rest is left over."
            ).format(divisor=b)
            line = hops(0, [a * b, c])._replace(
                hops=(Hop(0, a * b, f"{a} × {b}"), Hop(a * b, a * b + c, f"+{c}")),
                goal=None,
            )
            return Explanation(strategy, f"{a * b + c} − {a} × {b} = {c}", line)
        case Topic.COMMON_FACTOR:
            strategy = _(
                "List the factors of each. Take the greatest that is in both lists."
            )
            picture = Lines((_factors(a * c, c), _factors(b * c, c)))
            return Explanation(
                strategy, f"{a * c} ÷ {a} = {b * c} ÷ {b} = {c}", picture
            )
        case Topic.COMMON_MULTIPLE:
            strategy = _(
                "List the multiples of each. Take the first that is in both lists."
            )
            picture = Lines(
                tuple(
                    _listing(f"{n}:", range(n, answer + 1, n), answer) for n in (a, b)
                )
            )
            return Explanation(
                strategy,
                f"{a} × {answer // a} = {b} × {answer // b} = {answer}",
                picture,
            )
        case Topic.FRACTION_OF:
            return _share(
                a,
                b,
                c,
                _("Split it into {parts} equal parts, and take {some}.").format(
                    parts=b, some=a
                ),
            )
        case Topic.PERCENT_OF:
            top = a // math.gcd(a, 100)
            bottom = 100 // math.gcd(a, 100)
            strategy = _(
                "{percent}% is {percent} in every 100, which is {top}/{bottom}."
            )
            return _share(
                top,
                bottom,
                b // bottom,
                strategy.format(percent=a, top=top, bottom=bottom),
            )
        case Topic.EQUAL_FRACTION:
            strategy = _(
                "Cut every part into {pieces}. The top and the bottom both grow that many times."
            )
            bar = Bar(b, a, "", str(b * c), str(answer), cuts=c)
            return Explanation(strategy.format(pieces=c), f"{a} × {c} = {answer}", bar)
        case Topic.RATIO:
            return Explanation(
                _("Multiply both parts by the same number."),
                f"{b} × {c} = {answer}",
                _scaling(a, b, c),
            )
        case Topic.TO_SMALLER_UNIT | Topic.TO_LARGER_UNIT:
            large, small, factor = UNITS[b - 1]
            picture = lines(
                f"1 {large} = {factor} {small}", f"{a} {large} = {a * factor} {small}"
            )
            if topic is Topic.TO_SMALLER_UNIT:
                return Explanation(
                    _("It takes more of a smaller unit, so multiply."),
                    f"{a} × {factor} = {answer}",
                    picture,
                )
            return Explanation(
                _("It takes fewer of a larger unit, so divide."),
                f"{a * factor} ÷ {factor} = {a}",
                picture,
            )
        case Topic.MEAN:
            bar = Bar(3, 1, str(answer), f"{a} + {b} + {c} = {3 * answer}", str(answer))
            return Explanation(
                _("Add them up, then share the total equally."),
                f"{3 * answer} ÷ 3 = {answer}",
                bar,
            )
        case Topic.DISTANCE:
            line = hops(-a, [a, b])._replace(goal=None)
            return Explanation(
                _("Go up to zero, and then on from there."),
                f"{a} + {b} = {answer}",
                line,
            )
