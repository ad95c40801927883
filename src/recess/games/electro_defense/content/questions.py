"""Questions about a rig. The solver gives every answer, and every figure in their words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.i18n import N_, _
from recess.games.electro_defense.content.rigs import (
    LETTERS,
    Quantity,
    Rig,
    figure,
    measure,
)
from recess.learning.diagrams import Lines, TextSpan
from recess.learning.questions import Explanation, Item, Question

OHMS_LAW = "ohms-law"
SERIES = "series"
PARALLEL = "parallel"
POWER = "power"
SKILLS = {
    OHMS_LAW: N_("Ohm’s law"),
    SERIES: N_("Series"),
    PARALLEL: N_("Parallel"),
    POWER: N_("Power"),
}
EFFORTS = {OHMS_LAW: 10, SERIES: 12, PARALLEL: 16, POWER: 18}
THINKING_SECONDS = 15
SYMBOLS = "RVIP"
"""In the order of a Reading."""
TRENDS = (N_("It goes up"), N_("No change"), N_("It goes down"), N_("It stops"))
GLOWS = (N_("Brighter"), N_("No change"), N_("Dimmer"), N_("It goes out"))
RIVALS = (N_("Bulb A"), N_("Both the same"), N_("Bulb B"))
TOLERANCE = 1e-9


def _order(first: float, second: float) -> int:
    """0 if the first is the greater, 1 if they are alike, and 2 if it is the less."""
    return 1 if abs(first - second) < TOLERANCE else 0 if first > second else 2


class Figure(NamedTuple):
    """What will a meter read?"""

    quantity: Quantity
    slips: tuple[float, ...]
    """What pupils with common misconceptions would say."""
    load: int | None = None

    def choices(self, rig: Rig) -> tuple[str, ...]:
        values = sorted((rig.reads(self.quantity, self.load), *self.slips))
        return tuple(measure(self.quantity, value) for value in values)

    def answer(self, rig: Rig, before: Rig | None) -> int:
        return self.choices(rig).index(
            measure(self.quantity, rig.reads(self.quantity, self.load))
        )


class Change(NamedTuple):
    """Which way will a reading move?"""

    quantity: Quantity
    load: int | None = None
    words: tuple[str, ...] = TRENDS

    def choices(self, rig: Rig) -> tuple[str, ...]:
        return tuple(map(_, self.words))

    def answer(self, rig: Rig, before: Rig | None) -> int:
        now, then = (
            each.reads(self.quantity, self.load) for each in (rig, before or rig)
        )
        return _order(now, then) if now else len(self.words) - 1


class Contest(NamedTuple):
    """Which of two bulbs has the more?"""

    quantity: Quantity

    def choices(self, rig: Rig) -> tuple[str, ...]:
        return tuple(map(_, RIVALS))

    def answer(self, rig: Rig, before: Rig | None) -> int:
        return _order(rig.reads(self.quantity, 0), rig.reads(self.quantity, 1))


Ask = Figure | Change | Contest


def glow_of(load: int) -> Change:
    return Change(Quantity.WATTS, load, GLOWS)


def figures(rig: Rig, suffix: str = "") -> dict[str, str]:
    """`R`, `V`, `I` and `P` for the whole circuit, `II` for the current squared, and `Ra`… for load A."""
    total, loads = rig.solution
    found = {f"II{suffix}": figure(total.amps * total.amps)}
    for name, reading in zip(("", *LETTERS.lower()), (total, *loads), strict=False):
        found |= {
            sign + name + suffix: figure(value)
            for sign, value in zip(SYMBOLS, reading, strict=True)
        }
    return found


@dataclass(frozen=True)
class Poser(Question):
    why: str
    working: tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    """Its words name `figures`. Those of the earlier rig, if it has one, end in 0."""

    kind: str
    skill: str
    rig: Rig
    ask: Ask
    text: str
    why: str
    working: tuple[str, ...]
    before: Rig | None = None

    def question(self) -> Poser:
        known = figures(self.rig) | (figures(self.before, "0") if self.before else {})
        text, why, *working = (
            _(each).format(**known) for each in (self.text, self.why, *self.working)
        )
        choices = self.ask.choices(self.rig)
        answer = self.ask.answer(self.rig, self.before)
        item = _item(self.skill, f"{self.kind}:{known['V']},{known['R']}")
        return Poser(
            text, answer, choices[answer], item, why, tuple(working), choices=choices
        )


def _item(skill: str, fact: str) -> Item:
    return Item(
        skill,
        fact,
        (fact.partition(":")[0],),
        "circuit",
        EFFORTS[skill],
        THINKING_SECONDS,
    )


def describe(skill: str, fact: str) -> Item | None:
    return _item(skill, fact) if skill in SKILLS and fact.partition(":")[2] else None


def explain(question: Poser) -> Explanation:
    rows = tuple(row for line in question.working for row in _rows(line))
    return Explanation(question.why, question.working[-1], Lines(rows))


def _rows(line: str) -> Iterator[tuple[TextSpan, ...]]:
    """A formula stands above its figures."""
    *steps, result = line.split(" = ")
    if len(steps) > 2:
        yield (TextSpan(" = ".join(steps[:2])),)
        steps = ["", *steps[2:]]
    yield TextSpan(" = ".join([*steps, ""]).strip()), TextSpan(result, marked=True)
