"""Explains each topic's question. An explainer takes the answer, then the numbers."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from recess.engine.i18n import _
from recess.games.math_apocalypse.content.pictures import number_line, text_lines
from recess.games.math_apocalypse.content.strategies import explain_calculation
from recess.games.math_apocalypse.content.topics import (
    CONVERSIONS,
    Conversion,
    Topic,
    format_time,
    percent_as_fraction,
)
from recess.learning.diagrams import (
    BarModel,
    Hop,
    NumberLine,
    Stop,
    TextRows,
    TextSpan,
    TileGrid,
)
from recess.learning.questions import Explanation


def explain_topic(topic: Topic, answer: int, numbers: tuple[int, ...]) -> Explanation:
    return _EXPLAINERS[topic](answer, *numbers)


def _list_row(owner: int, numbers: Iterable[int], marked: int) -> tuple[TextSpan, ...]:
    """Return a row such as `12: 1 2 3 4 6 12`, with one of the numbers marked."""
    spans = (TextSpan(str(number), marked=number == marked) for number in numbers)
    return TextSpan(f"{owner}:"), *spans


def _factors_row(number: int, marked: int) -> tuple[TextSpan, ...]:
    factors = (n for n in range(1, number + 1) if number % n == 0)
    return _list_row(number, factors, marked)


def _multiples_row(number: int, last: int) -> tuple[TextSpan, ...]:
    return _list_row(number, range(number, last + 1, number), marked=last)


def _conversion_lines(amount: int, conversion: Conversion) -> TextRows:
    large, small, factor = conversion
    return text_lines(
        f"1 {large} = {factor} {small}", f"{amount} {large} = {amount * factor} {small}"
    )


def _take_parts(strategy: str, top: int, bottom: int, each: int) -> Explanation:
    """Explain a fraction of a number as a bar of equal parts."""
    whole = bottom * each
    share = top * each
    working = f"{whole} ÷ {bottom}"
    if top > 1:
        working += f" × {top} = {each} × {top}"
    bar = BarModel(
        bottom, shaded=top, each=str(each), whole=str(whole), share=str(share)
    )
    return Explanation(strategy, f"{working} = {share}", bar)


def _count_on(answer: int, multiple: int, step: int) -> Explanation:
    return Explanation(
        strategy=_("Each number is {step} more than the last.").format(step=step),
        working=f"{answer - step} + {step} = {answer}",
        picture=number_line(multiple * step, [step] * 3),
    )


def _round(answer: int, number: int, place: int) -> Explanation:
    below = number - number % place
    half = below + place // 2
    if number == half:
        strategy = _("Exactly half-way rounds up.")
    elif number > half:
        strategy = _("It is past the half-way mark, {half}, so it rounds up.")
    else:
        strategy = _("It is short of the half-way mark, {half}, so it rounds down.")
    step = answer - number
    sign = "+" if step > 0 else "−"
    return Explanation(
        strategy=strategy.format(half=half),
        working=f"{number} {sign} {abs(step)} = {answer}",
        picture=number_line(number, [step], extra_stops=[below, half, below + place]),
    )


def _minutes(answer: int, hour: int, minute: int, duration: int) -> Explanation:
    start = 60 * hour + minute % 60
    end = start + duration
    whole_hours = range(60 * (hour + 1), end, 60)
    if whole_hours:
        strategy = _("Count on to the hour, and then past it.")
        times = [start, *whole_hours, end]
    else:
        strategy = _("Count on in tens, then add the rest.")
        times = [*range(start, end, 10), end]
    stops = tuple(Stop(time, format_time(time)) for time in times)
    hops = tuple(Hop(a, b, f"+{b - a}") for a, b in pairwise(times))
    parts = " + ".join(str(hop.end - hop.start) for hop in hops)
    return Explanation(strategy, f"{parts} = {answer}", NumberLine(stops, hops))


def _area(answer: int, width: int, height: int) -> Explanation:
    return Explanation(
        strategy=_("Area counts the squares inside. Multiply the sides."),
        working=f"{width} × {height} = {answer}",
        picture=TileGrid(width, height, outlined=False),
    )


def _perimeter(answer: int, width: int, height: int) -> Explanation:
    return Explanation(
        strategy=_("Perimeter is the way round. Add all four sides."),
        working=f"{width} + {height} + {width} + {height} = {answer}",
        picture=TileGrid(width, height, outlined=True),
    )


def _side_from_area(answer: int, width: int, height: int) -> Explanation:
    return Explanation(
        strategy=_("Divide the area by the side that you know."),
        working=f"{width * height} ÷ {width} = {answer}",
        picture=TileGrid(width, height, outlined=False),
    )


def _side_from_perimeter(answer: int, width: int, height: int) -> Explanation:
    return Explanation(
        strategy=_("Half of the way round is two sides that meet."),
        working=f"{2 * (width + height)} ÷ 2 − {width} = {answer}",
        picture=TileGrid(width, height, outlined=True),
    )


def _volume(answer: int, width: int, height: int, depth: int) -> Explanation:
    layer = width * height
    return Explanation(
        strategy=_("Count the cubes in one layer, then multiply by the layers."),
        working=f"{width} × {height} × {depth} = {layer} × {depth} = {answer}",
        picture=TileGrid(width, height, outlined=False, layers=depth),
    )


def _factor_pair(answer: int, factor: int, partner: int) -> Explanation:
    product = factor * partner
    strategy = _("The two numbers of a factor pair multiply to make {number}.")
    return Explanation(
        strategy=strategy.format(number=product),
        working=f"{factor} × {answer} = {product}",
        picture=explain_calculation(product, "÷", factor).picture,
    )


def _least_prime(answer: int, number: int) -> Explanation:
    strategy = _(
        "Try 2, 3, 5 and 7 in turn. If none goes in, a number below 121 is prime."
    )
    working = f"{answer} × {number // answer} = {number}"
    return Explanation(strategy, working, TextRows((_factors_row(number, answer),)))


def _next_multiple(answer: int, count: int, step: int, extra: int) -> Explanation:
    below = count * step
    return Explanation(
        strategy=_("Find the multiple just below, then go one step on."),
        working=f"{count} × {step} + {step} = {answer}",
        picture=number_line(below, [step], extra_stops=[below + extra]),
    )


def _remainder(answer: int, quotient: int, divisor: int, remainder: int) -> Explanation:
    multiple = quotient * divisor
    dividend = multiple + remainder
    strategy = _("Find the multiple of {divisor} just below. The rest is left over.")
    hops = (
        Hop(0, multiple, f"{quotient} × {divisor}"),
        Hop(multiple, dividend, f"+{remainder}"),
    )
    return Explanation(
        strategy=strategy.format(divisor=divisor),
        working=f"{dividend} − {quotient} × {divisor} = {answer}",
        picture=number_line(0, [multiple, remainder])._replace(hops=hops, goal=None),
    )


def _common_factor(answer: int, a: int, b: int, factor: int) -> Explanation:
    strategy = _("List the factors of each. Take the greatest that is in both lists.")
    working = f"{a * factor} ÷ {a} = {b * factor} ÷ {b} = {answer}"
    rows = (_factors_row(a * factor, answer), _factors_row(b * factor, answer))
    return Explanation(strategy, working, TextRows(rows))


def _common_multiple(answer: int, a: int, b: int) -> Explanation:
    strategy = _("List the multiples of each. Take the first that is in both lists.")
    working = f"{a} × {answer // a} = {b} × {answer // b} = {answer}"
    rows = (_multiples_row(a, answer), _multiples_row(b, answer))
    return Explanation(strategy, working, TextRows(rows))


def _fraction_of(answer: int, top: int, bottom: int, each: int) -> Explanation:
    strategy = _("Split it into {parts} equal parts, and take {some}.")
    return _take_parts(strategy.format(parts=bottom, some=top), top, bottom, each)


def _percent_of(answer: int, percent: int, whole: int) -> Explanation:
    top, bottom = percent_as_fraction(percent)
    strategy = _("{percent}% is {percent} in every 100, which is {top}/{bottom}.")
    strategy = strategy.format(percent=percent, top=top, bottom=bottom)
    return _take_parts(strategy, top, bottom, each=whole // bottom)


def _equal_fraction(answer: int, top: int, bottom: int, scale: int) -> Explanation:
    strategy = _(
        "Cut every part into {pieces}. "
        "The top and the bottom both grow that many times."
    )
    whole = str(bottom * scale)
    return Explanation(
        strategy=strategy.format(pieces=scale),
        working=f"{top} × {scale} = {answer}",
        picture=BarModel(
            bottom, top, each="", whole=whole, share=str(answer), cuts=scale
        ),
    )


def _ratio(answer: int, a: int, b: int, scale: int) -> Explanation:
    scaling = TextSpan(f"× {scale}", marked=True)
    rows = [(TextSpan(str(n)), scaling, TextSpan(f"= {n * scale}")) for n in (a, b)]
    return Explanation(
        strategy=_("Multiply both parts by the same number."),
        working=f"{b} × {scale} = {answer}",
        picture=TextRows(tuple(rows)),
    )


def _to_smaller_unit(answer: int, amount: int, conversion: int) -> Explanation:
    units = CONVERSIONS[conversion]
    return Explanation(
        strategy=_("It takes more of a smaller unit, so multiply."),
        working=f"{amount} × {units.factor} = {answer}",
        picture=_conversion_lines(amount, units),
    )


def _to_larger_unit(answer: int, amount: int, conversion: int) -> Explanation:
    units = CONVERSIONS[conversion]
    return Explanation(
        strategy=_("It takes fewer of a larger unit, so divide."),
        working=f"{amount * units.factor} ÷ {units.factor} = {answer}",
        picture=_conversion_lines(amount, units),
    )


def _mean(answer: int, a: int, b: int, c: int) -> Explanation:
    total = a + b + c
    whole = f"{a} + {b} + {c} = {total}"
    mean = str(answer)
    return Explanation(
        strategy=_("Add them up, then share the total equally."),
        working=f"{total} ÷ 3 = {mean}",
        picture=BarModel(parts=3, shaded=1, each=mean, whole=whole, share=mean),
    )


def _distance(answer: int, below: int, above: int) -> Explanation:
    return Explanation(
        strategy=_("Go up to zero, and then on from there."),
        working=f"{below} + {above} = {answer}",
        picture=number_line(-below, [below, above])._replace(goal=None),
    )


_EXPLAINERS: dict[Topic, Callable[..., Explanation]] = {
    Topic.COUNT_ON: _count_on,
    Topic.ROUND: _round,
    Topic.MINUTES: _minutes,
    Topic.AREA: _area,
    Topic.PERIMETER: _perimeter,
    Topic.SIDE_FROM_AREA: _side_from_area,
    Topic.SIDE_FROM_PERIMETER: _side_from_perimeter,
    Topic.VOLUME: _volume,
    Topic.FACTOR_PAIR: _factor_pair,
    Topic.LEAST_PRIME: _least_prime,
    Topic.NEXT_MULTIPLE: _next_multiple,
    Topic.REMAINDER: _remainder,
    Topic.COMMON_FACTOR: _common_factor,
    Topic.COMMON_MULTIPLE: _common_multiple,
    Topic.FRACTION_OF: _fraction_of,
    Topic.PERCENT_OF: _percent_of,
    Topic.EQUAL_FRACTION: _equal_fraction,
    Topic.RATIO: _ratio,
    Topic.TO_SMALLER_UNIT: _to_smaller_unit,
    Topic.TO_LARGER_UNIT: _to_larger_unit,
    Topic.MEAN: _mean,
    Topic.DISTANCE: _distance,
}
