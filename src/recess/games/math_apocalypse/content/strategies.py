"""Ways to do each operation in the head, with a sentence, a working and a picture."""

from collections.abc import Sequence

from recess.engine.i18n import _, ngettext
from recess.games.math_apocalypse.content.expressions import (
    format_number,
    format_operand,
)
from recess.games.math_apocalypse.content.pictures import number_line, text_lines
from recess.games.math_apocalypse.content.place_value import (
    split_into_places,
    split_off_zeros,
)
from recess.games.math_apocalypse.content.skills import LAST_TABLE
from recess.learning.diagrams import AreaModel, ArrayBand, CounterArray, Diagram
from recess.learning.questions import Explanation

MAX_COUNTED_IN_ONES = 3
MAX_COUNTED_IN_STEPS = 4
"""Up to this many tens or hundreds are counted one at a time."""
TABLES_EASIEST_FIRST = (1, 10, 2, 5, 9, 11, 4, 3, 12)
WELL_KNOWN_TABLES = (2, 5, 10)


def explain_calculation(a: int, sign: str, b: int) -> Explanation:
    """Explain one operation on two numbers."""
    has_negative = min(a, b) < 0 or (sign == "−" and a < b)
    if has_negative and sign in "+−":
        return _move_along_number_line(a, sign, b)
    if has_negative:
        return _apply_rule_of_signs(a, sign, b)
    explainers = {"+": _add, "−": _subtract, "×": _multiply, "÷": _divide}
    return explainers[sign](a, b)


def _count_on(strategy: str, start: int, steps: Sequence[int]) -> Explanation:
    line = number_line(start, steps)
    terms = " + ".join(map(str, [start, *steps]))
    return Explanation(strategy, f"{terms} = {line.goal}", line)


def _count_back(strategy: str, start: int, steps: Sequence[int]) -> Explanation:
    line = number_line(start, [-step for step in steps])
    terms = " − ".join(map(str, [start, *steps]))
    return Explanation(strategy, f"{terms} = {line.goal}", line)


def _in_steps(count: int, step: int) -> list[int]:
    return [step] * count if count <= MAX_COUNTED_IN_STEPS else [count * step]


def _add(a: int, b: int) -> Explanation:
    small, big = sorted((a, b))
    to_next_ten = -big % 10
    if small == 0:
        return _count_on(_("Adding nothing leaves a number as it is."), big, [0])
    if small < 10 <= big and to_next_ten == 0:
        strategy = _("The tens stay as they are, and the ones go in the empty place.")
        return _count_on(strategy, big, [small])
    if small <= MAX_COUNTED_IN_ONES:
        strategy = _("Start at the larger number and count on.")
        return _count_on(strategy, big, [1] * small)
    if 0 < to_next_ten < small < 10:
        strategy = _("Go up to the next ten, then add what is left.")
        return _count_on(strategy, big, [to_next_ten, small - to_next_ten])
    places = split_into_places(small)
    if len(places) > 1:
        return _count_on(_("Add one place at a time, the largest first."), big, places)
    count, step = split_off_zeros(small)
    if step > 1:
        strategy = _("Count on in steps of {step}.").format(step=step)
        return _count_on(strategy, big, _in_steps(count, step))
    return _count_on(_("Start at the larger number and count on."), big, [small])


def _subtract(whole: int, part: int) -> Explanation:
    answer = whole - part
    ones = whole % 10
    if part == 0:
        strategy = _("Taking nothing away leaves a number as it is.")
        return _count_back(strategy, whole, [0])
    if part <= MAX_COUNTED_IN_ONES:
        strategy = _("Start at the first number and count back.")
        return _count_back(strategy, whole, [1] * part)
    if 0 < answer <= MAX_COUNTED_IN_ONES:
        strategy = _("They are close, so count up from {part} to {whole}.")
        return Explanation(
            strategy=strategy.format(part=part, whole=whole),
            working=f"{part} + {answer} = {whole}",
            picture=number_line(part, [1] * answer)._replace(goal=None),
        )
    if 0 < ones < part < 10:
        strategy = _("Go down to the ten below, then take away what is left.")
        return _count_back(strategy, whole, [ones, part - ones])
    places = split_into_places(part)
    if len(places) > 1:
        strategy = _("Take away one place at a time, the largest first.")
        return _count_back(strategy, whole, places)
    count, step = split_off_zeros(part)
    if step > 1:
        strategy = _("Count back in steps of {step}.").format(step=step)
        return _count_back(strategy, whole, _in_steps(count, step))
    return Explanation(
        strategy=_("Think of the addition that goes with it."),
        working=f"{answer} + {part} = {whole}",
        picture=number_line(whole, [-part]),
    )


def _multiply(a: int, b: int) -> Explanation:
    small, big = sorted((a, b))
    if small == 0:
        strategy = _("No rows, or rows of nothing, make nothing.")
        working = f"{a} × {b} = 0"
        return Explanation(strategy, working, text_lines(working))
    if big <= LAST_TABLE:
        return _table_fact(small, big)

    small_lead, small_scale = split_off_zeros(small)
    big_lead, big_scale = split_off_zeros(big)
    if big_lead == 1:
        return _multiply_by_power_of_ten(small, power=big)
    if small_lead == 1 and small > 1:
        return _multiply_by_power_of_ten(big, power=small)
    has_zeros = small_scale * big_scale > 1
    if has_zeros and max(small_lead, big_lead) <= LAST_TABLE:
        return _scale_up_table_fact(small, big)
    if len(split_into_places(big)) == 1:
        return _multiply_by_places(small, multiplier=big)
    return _multiply_by_places(big, multiplier=small)


def _band(rows: int, each: int, is_counted: bool = True) -> ArrayBand:
    return ArrayBand(rows, f"{rows} × {each} = {rows * each}", is_counted)


def _table_fact(small: int, big: int) -> Explanation:
    """Explain a table fact as rows of counters, from a fact that is easier to know."""
    rows = next((n for n in TABLES_EASIEST_FIRST if n in (small, big)), small)
    product = small * big
    each = product // rows
    match rows:
        case 1:
            strategy = _("One row of a number is that number.")
            working = f"1 × {each}"
            picture = CounterArray(each, (_band(1, each),))
        case 10:
            strategy = _("Ten times a number is that many tens.")
            working = f"{each} × 10"
            picture = CounterArray(10, (_band(each, 10),))
        case 2:
            strategy = _("Two times a number is its double.")
            working = f"{each} + {each}"
            picture = CounterArray(each, (ArrayBand(1, str(each)),) * 2)
        case 5:
            strategy = _("Five rows are half of ten rows, and 10 × {n} is {ten}.")
            strategy = strategy.format(n=each, ten=10 * each)
            working = f"{10 * each} ÷ 2"
            picture = CounterArray(
                each, (_band(5, each), _band(5, each, is_counted=False))
            )
        case 9:
            strategy = _("Ten rows of {n} are {ten}. Take one row away.")
            strategy = strategy.format(n=each, ten=10 * each)
            working = f"{10 * each} − {each}"
            picture = CounterArray(
                each, (_band(9, each), ArrayBand(1, f"−{each}", is_counted=False))
            )
        case _:
            return _add_to_known_fact(rows, each)
    return Explanation(strategy, f"{working} = {product}", picture)


def _add_to_known_fact(rows: int, each: int) -> Explanation:
    known = max(table for table in WELL_KNOWN_TABLES if table < rows)
    rest = rows - known
    strategy = _(
        "Start from a fact that you know, {known} × {n}, and add the other rows."
    )
    return Explanation(
        strategy=strategy.format(known=known, n=each),
        working=f"{known * each} + {rest * each} = {rows * each}",
        picture=CounterArray(each, (_band(known, each), _band(rest, each))),
    )


def _multiply_by_power_of_ten(number: int, power: int) -> Explanation:
    places = len(str(power)) - 1
    strategy = ngettext(
        "Every digit moves up {count} place.",
        "Every digit moves up {count} places.",
        places,
    )
    rows = [str(number) + "0" * zeros for zeros in range(places + 1)]
    return Explanation(
        strategy=strategy.format(count=places),
        working=f"{number} × {power} = {number * power}",
        picture=text_lines(*rows),
    )


def _scale_up_table_fact(small: int, big: int) -> Explanation:
    """Explain a product such as 4 × 60 from the table fact 4 × 6."""
    a, a_scale = split_off_zeros(small)
    b, b_scale = split_off_zeros(big)
    scale = a_scale * b_scale
    strategy = _("Start from {a} × {b}, then make it {scale} times as big.")
    fact = f"{a} × {b} = {a * b}"
    working = f"{a * b} × {scale} = {small * big}"
    picture: Diagram
    if (a_scale, b_scale) == (1, 10) and max(a, b) < 10:
        picture = CounterArray(b, (ArrayBand(a, fact),), counter="10")
    else:
        picture = text_lines(fact, working)
    return Explanation(strategy.format(a=a, b=b, scale=scale), working, picture)


def _multiply_by_places(number: int, multiplier: int) -> Explanation:
    places = split_into_places(number)
    strategy = _("Split {big} into places. Multiply each by {small}, then add.")
    products = " + ".join(str(multiplier * place) for place in places)
    return Explanation(
        strategy=strategy.format(big=number, small=multiplier),
        working=f"{products} = {number * multiplier}",
        picture=AreaModel(multiplier, tuple(places)),
    )


def _divide(whole: int, divisor: int) -> Explanation:
    answer = whole // divisor
    places = split_into_places(answer)
    working = f"{answer} × {divisor} = {whole}"
    if 0 < answer <= LAST_TABLE and divisor <= LAST_TABLE:
        strategy = _("How many rows of {divisor} make {whole}?")
        strategy = strategy.format(divisor=divisor, whole=whole)
        totals = tuple(ArrayBand(1, str(row * divisor)) for row in range(1, answer + 1))
        return Explanation(strategy, working, CounterArray(divisor, totals))
    if len(places) == 1:
        strategy = _("Think of the multiplication that goes with it.")
        picture = text_lines(f"? × {divisor} = {whole}", working)
        return Explanation(strategy, working, picture)
    strategy = _("Split {whole} into parts that are easy to divide by {divisor}.")
    parts = " + ".join(f"{place * divisor} ÷ {divisor}" for place in places)
    return Explanation(
        strategy=strategy.format(whole=whole, divisor=divisor),
        working=f"{parts} = {answer}",
        picture=AreaModel(divisor, tuple(places)),
    )


def _move_along_number_line(a: int, sign: str, b: int) -> Explanation:
    """Explain a sum or a difference that involves a negative."""
    if sign == "+" and b < 0:
        strategy = _("Adding a negative moves left.")
    elif sign == "+":
        strategy = _("Adding moves right.")
    elif b < 0:
        strategy = _("Taking away a negative moves right.")
    else:
        strategy = _("Taking away moves left, even past zero.")
    step = b if sign == "+" else -b
    answer = a + step
    crosses_zero = a * answer < 0
    steps = [-a, answer] if crosses_zero else [step]
    direction = "+" if step >= 0 else "−"
    working = f"{format_number(a)} {direction} {abs(step)} = {format_number(answer)}"
    return Explanation(strategy, working, number_line(a, steps, extra_stops=[0]))


def _apply_rule_of_signs(a: int, sign: str, b: int) -> Explanation:
    """Explain a product or a quotient that involves a negative."""
    answer = a * b if sign == "×" else a // b
    working = f"{format_number(a)} {sign} {format_operand(b)} = {format_number(answer)}"
    if answer == 0:
        strategy = _("Zero has no sign, so the answer is just 0.")
        return Explanation(strategy, working, text_lines(working))
    if answer > 0:
        strategy = _("Signs that are alike give a positive.")
    else:
        strategy = _("Signs that differ give a negative.")
    unsigned = f"{abs(a)} {sign} {abs(b)} = {abs(answer)}"
    return Explanation(strategy, working, text_lines(unsigned, working))
