"""For each operation, a way to work it out in the head: a sentence, the working, and a picture."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from recess.engine.i18n import _, ngettext
from recess.games.math_apocalypse.content.effort import places, without_zeros
from recess.games.math_apocalypse.content.expressions import figure, operand
from recess.games.math_apocalypse.content.skills import LAST_TABLE
from recess.learning.diagrams import (
    Array,
    Band,
    Boxes,
    Hop,
    Lines,
    NumberLine,
    Stop,
    TextSpan,
)
from recess.learning.questions import Explanation

MOST_COUNTED = 3


def hops(start: int, steps: Sequence[int], also: Iterable[int] = ()) -> NumberLine:
    path = list(accumulate([start, *filter(None, steps)]))
    stops = tuple(
        Stop(value, figure(value)) for value in sorted(dict.fromkeys([*path, *also]))
    )
    arcs = tuple(
        Hop(a, b, f"+{b - a}" if b > a else f"−{a - b}") for a, b in pairwise(path)
    )
    return NumberLine(stops, arcs, goal=path[-1])


def lines(*rows: str) -> Lines:
    """The last row is the point of it."""
    return Lines(
        tuple(
            (TextSpan(row, marked=index == len(rows)),)
            for index, row in enumerate(rows, 1)
        )
    )


def _walk(
    strategy: str, start: int, steps: Sequence[int], sign: str = "+"
) -> Explanation:
    line = hops(start, [step if sign == "+" else -step for step in steps])
    return Explanation(
        strategy, f" {sign} ".join(map(str, [start, *steps])) + f" = {line.goal}", line
    )


def add(a: int, b: int) -> Explanation:
    big = max(a, b)
    small = min(a, b)
    to_ten = -big % 10
    if not small:
        return _walk(_("Adding nothing leaves a number as it is."), big, [0])
    if big >= 10 > small and big % 10 == 0:
        return _walk(
            _("The tens stay as they are, and the ones go in the empty place."),
            big,
            [small],
        )
    if small <= MOST_COUNTED:
        return _walk(_("Start at the larger number and count on."), big, [1] * small)
    if small < 10 and 0 < to_ten < small:
        return _walk(
            _("Go up to the next ten, then add what is left."),
            big,
            [to_ten, small - to_ten],
        )
    if len(places(small)) > 1:
        return _walk(
            _("Add one place at a time, the largest first."), big, places(small)
        )
    digit, unit = without_zeros(small)
    if unit > 1:
        return _walk(
            _("Count on in steps of {step}.").format(step=unit),
            big,
            [unit] * digit if digit < 5 else [small],
        )
    return _walk(_("Start at the larger number and count on."), big, [small])


def subtract(whole: int, part: int) -> Explanation:
    answer = whole - part
    to_ten = whole % 10
    if not part:
        return _walk(
            _("Taking nothing away leaves a number as it is."), whole, [0], "−"
        )
    if part <= MOST_COUNTED:
        return _walk(
            _("Start at the first number and count back."), whole, [1] * part, "−"
        )
    if 0 < answer <= MOST_COUNTED:
        strategy = _("They are close, so count up from {part} to {whole}.").format(
            part=part, whole=whole
        )
        return Explanation(
            strategy,
            f"{part} + {answer} = {whole}",
            hops(part, [1] * answer)._replace(goal=None),
        )
    if part < 10 and 0 < to_ten < part:
        strategy = _("Go down to the ten below, then take away what is left.")
        return _walk(strategy, whole, [to_ten, part - to_ten], "−")
    if len(places(part)) > 1:
        return _walk(
            _("Take away one place at a time, the largest first."),
            whole,
            places(part),
            "−",
        )
    digit, unit = without_zeros(part)
    if unit > 1:
        strategy = _("Count back in steps of {step}.").format(step=unit)
        return _walk(strategy, whole, [unit] * digit if digit < 5 else [part], "−")
    return Explanation(
        _("Think of the addition that goes with it."),
        f"{answer} + {part} = {whole}",
        hops(whole, [-part]),
    )


def _rows(count: int, each: int, counts: bool = True) -> Band:
    return Band(count, f"{count} × {each} = {count * each}", counts)


def _table_fact(a: int, b: int) -> Explanation:
    """From a nearby fact that is easier to know."""
    rows = next(
        (factor for factor in (1, 10, 2, 5, 9, 11, 4, 3, 12) if factor in (a, b)),
        min(a, b),
    )
    product = a * b
    n = product // rows
    match rows:
        case 1:
            strategy = _("One row of a number is that number.")
            return Explanation(strategy, f"1 × {n} = {n}", Array(n, (_rows(1, n),)))
        case 10:
            strategy = _("Ten times a number is that many tens.")
            return Explanation(
                strategy, f"{n} × 10 = {product}", Array(10, (_rows(n, 10),))
            )
        case 2:
            strategy = _("Two times a number is its double.")
            return Explanation(
                strategy, f"{n} + {n} = {product}", Array(n, (Band(1, str(n)),) * 2)
            )
        case 5:
            strategy = _(
                "Five rows are half of ten rows, and 10 × {n} is {ten}."
            ).format(n=n, ten=10 * n)
            return Explanation(
                strategy,
                f"{10 * n} ÷ 2 = {product}",
                Array(n, (_rows(5, n), _rows(5, n, False))),
            )
        case 9:
            strategy = _("Ten rows of {n} are {ten}. Take one row away.").format(
                n=n, ten=10 * n
            )
            return Explanation(
                strategy,
                f"{10 * n} − {n} = {product}",
                Array(n, (_rows(9, n), Band(1, f"−{n}", False))),
            )
    known = 10 if rows > 10 else 5 if rows > 5 else 2
    strategy = _(
        "Start from a fact that you know, {known} × {n}, and add the other rows."
    ).format(known=known, n=n)
    working = f"{known * n} + {(rows - known) * n} = {product}"
    return Explanation(
        strategy, working, Array(n, (_rows(known, n), _rows(rows - known, n)))
    )


def _shifting(start: int, end: int) -> Lines:
    """Ten times as big at each row."""
    return lines(
        *(
            str(start) + "0" * zeros
            for zeros in range(len(str(end)) - len(str(start)) + 1)
        )
    )


def multiply(a: int, b: int) -> Explanation:
    product = a * b
    big = max(a, b)
    small = min(a, b)
    if not small:
        working = f"{a} × {b} = 0"
        return Explanation(
            _("No rows, or rows of nothing, make nothing."), working, lines(working)
        )
    if big <= LAST_TABLE:
        return _table_fact(a, b)
    (x, x_scale) = without_zeros(small)
    (y, y_scale) = without_zeros(big)
    scale = x_scale * y_scale
    if power := next(
        (n for n, digits in ((big, y), (small, x)) if digits == 1 < n), None
    ):
        other = product // power
        places_moved = len(str(power)) - 1
        strategy = ngettext(
            "Every digit moves up {count} place.",
            "Every digit moves up {count} places.",
            places_moved,
        )
        return Explanation(
            strategy.format(count=places_moved),
            f"{other} × {power} = {product}",
            _shifting(other, product),
        )
    if scale > 1 and max(x, y) <= LAST_TABLE:
        strategy = _("Start from {a} × {b}, then make it {scale} times as big.").format(
            a=x, b=y, scale=scale
        )
        working = f"{x * y} × {scale} = {product}"
        easy = f"{x} × {y} = {x * y}"
        tens = Array(y, (Band(x, easy),), counter="10")
        return Explanation(
            strategy,
            working,
            tens
            if (x_scale, y_scale) == (1, 10) and max(x, y) < 10
            else lines(easy, working),
        )
    if len(places(big)) == 1:
        big, small = small, big
    strategy = _("Split {big} into places. Multiply each by {small}, then add.").format(
        big=big, small=small
    )
    working = " + ".join(str(small * part) for part in places(big)) + f" = {product}"
    return Explanation(strategy, working, Boxes(small, tuple(places(big))))


def divide(whole: int, divisor: int) -> Explanation:
    answer = whole // divisor
    strategy = _("How many rows of {divisor} make {whole}?").format(
        divisor=divisor, whole=whole
    )
    working = f"{answer} × {divisor} = {whole}"
    if 0 < answer <= LAST_TABLE and divisor <= LAST_TABLE:
        totals = tuple(Band(1, str(row * divisor)) for row in range(1, answer + 1))
        return Explanation(strategy, working, Array(divisor, totals))
    if len(places(answer)) == 1:
        strategy = _("Think of the multiplication that goes with it.")
        return Explanation(
            strategy, working, lines(f"? × {divisor} = {whole}", working)
        )
    strategy = _("Split {whole} into parts that are easy to divide by {divisor}.")
    working = (
        " + ".join(f"{part * divisor} ÷ {divisor}" for part in places(answer))
        + f" = {answer}"
    )
    return Explanation(
        strategy.format(whole=whole, divisor=divisor),
        working,
        Boxes(divisor, tuple(places(answer))),
    )


def _along_the_line(a: int, sign: str, b: int) -> Explanation:
    step = b if sign == "+" else -b
    if b < 0:
        strategy = (
            _("Adding a negative moves left.")
            if sign == "+"
            else _("Taking away a negative moves right.")
        )
    else:
        strategy = (
            _("Adding moves right.")
            if sign == "+"
            else _("Taking away moves left, even past zero.")
        )
    line = hops(a, [-a, a + step] if a * (a + step) < 0 else [step], also=[0])
    working = (
        f"{figure(a)} {'+' if step >= 0 else '−'} {abs(step)} = {figure(a + step)}"
    )
    return Explanation(strategy, working, line)


def _by_the_signs(a: int, sign: str, b: int) -> Explanation:
    answer = a * b if sign == "×" else a // b
    working = f"{figure(a)} {sign} {operand(b)} = {figure(answer)}"
    if not answer:
        return Explanation(
            _("Zero has no sign, so the answer is just 0."), working, lines(working)
        )
    strategy = (
        _("Signs that are alike give a positive.")
        if answer > 0
        else _("Signs that differ give a negative.")
    )
    return Explanation(
        strategy, working, lines(f"{abs(a)} {sign} {abs(b)} = {abs(answer)}", working)
    )


def work_out(a: int, sign: str, b: int) -> Explanation:
    if min(a, b) < 0 or (sign == "−" and a < b):
        return (
            _along_the_line(a, sign, b) if sign in "+−" else _by_the_signs(a, sign, b)
        )
    return {"+": add, "−": subtract, "×": multiply, "÷": divide}[sign](a, b)
