from recess.engine.i18n import N_
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.grades.builders import (
    DIGIT,
    TABLE,
    ask,
    lesson,
)
from recess.games.math_apocalypse.content.topics import Topic

LESSONS = (
    lesson(
        "5-order",
        N_("Order of operations"),
        "2+3×4",
        skills.BRACKETS,
        ask("c + a × b", (2, 5), (2, 5), (1, 9)),
        ask("c − a × b", (2, 5), (2, 5), (20, 40, 5))
        + ask("c + ab ÷ b", DIGIT, (2, 5), DIGIT),
        ask("ab ÷ b × c", DIGIT, DIGIT, (2, 6))
        + ask("c − ab ÷ b", DIGIT, (3, 9), (11, 30)),
        ask("a × b − c × d", (5, 9), (4, 9), (2, 5), (2, 4)),
        ask("c + a × b − de ÷ e", (4, 9), (3, 9), (5, 20), DIGIT, (3, 6)),
    ),
    lesson(
        "5-brackets",
        N_("Brackets"),
        "( )",
        skills.BRACKETS,
        ask("(a + b) × c", (1, 4), (1, 3), (2, 3)),
        ask("c × (a − b)", (6, 12), (1, 5), (2, 5))
        + ask("a − (b + c)", (15, 30, 5), (2, 7), (2, 7)),
        ask("(a + b) ÷ c", (8, 40), DIGIT, (3, 8))
        + ask("c × (a + b)", (2, 6), (2, 6), (3, 9)),
        ask("(a − b) × c + d", (8, 15), (2, 6), (3, 8), DIGIT)
        + ask("cd ÷ (a + b)", (2, 5), (1, 4), (4, 12), (4, 9)),
        ask("(a + b) × (c − d)", (3, 7), (2, 6), (9, 15), (3, 7)),
    ),
    lesson(
        "5-powers-of-ten",
        N_("Powers of ten"),
        "10³",
        skills.POWERS_OF_TEN,
        ask(Equation.PRODUCT, (2, 99), 10),
        ask(Equation.PRODUCT, (2, 99), (100, 1000, 900)),
        ask(Equation.QUOTIENT, (2, 99), (10, 100, 90))
        + ask(Equation.QUOTIENT, (2, 99), 1000),
        ask("a × b²", (2, 99), 10),
        ask("a × b³", (2, 99), 10) + ask("abb ÷ b²", (2, 99), 10),
    ),
    lesson(
        "5-multiply",
        N_("Two-digit multipliers"),
        "14×12",
        skills.LONG_MULTIPLY,
        ask(Equation.PRODUCT, (20, 90, 10), (20, 50, 10)),
        ask(Equation.PRODUCT, (11, 25), 20),
        ask(Equation.PRODUCT, (13, 35), 11)
        + ask(Equation.PRODUCT, (13, 25), (30, 50, 10)),
        ask(Equation.PRODUCT, (13, 25), 12) + ask(Equation.PRODUCT, 25, (12, 24, 4)),
        ask(Equation.PRODUCT, (13, 29), (13, 19)),
    ),
    lesson(
        "5-divide",
        N_("Two-digit divisors"),
        "96÷12",
        skills.LONG_DIVIDE,
        ask(Equation.QUOTIENT, (2, 5), (10, 50, 10)),
        ask(Equation.QUOTIENT, DIGIT, (11, 12))
        + ask(Equation.QUOTIENT, (3, 9), (30, 90, 10)),
        ask(Equation.QUOTIENT, DIGIT, (15, 25, 10)),
        ask(Equation.QUOTIENT, (3, 9), (13, 39)),
        ask(Equation.QUOTIENT, (11, 21), (13, 25)),
    ),
    lesson(
        "5-unit-fractions",
        N_("One part of a number"),
        "1/4",
        skills.FRACTION_OF,
        ask(Topic.FRACTION_OF, 1, 2, (2, 12)),
        ask(Topic.FRACTION_OF, 1, (3, 5), TABLE),
        ask(Topic.FRACTION_OF, 1, (6, 9), (2, 12)),
        ask(Topic.FRACTION_OF, 1, (2, 5), (12, 30)),
        ask(Topic.FRACTION_OF, 1, (4, 9), (13, 25)),
    ),
    lesson(
        "5-fractions",
        N_("A fraction of a number"),
        "3/4",
        skills.FRACTION_OF,
        ask(Topic.FRACTION_OF, (1, 2), (3, 4), (2, 5)),
        ask(Topic.FRACTION_OF, (2, 3), (3, 5), (2, 6)),
        ask(Topic.FRACTION_OF, (2, 5), (3, 6), (3, 10)),
        ask(Topic.FRACTION_OF, (3, 7), (5, 10), (3, 9)),
        ask(Topic.FRACTION_OF, (5, 11), (7, 12), (6, 9)),
    ),
    lesson(
        "5-units",
        N_("Change units"),
        "cm m",
        skills.UNITS,
        ask(Topic.TO_SMALLER_UNIT, (2, 20), (1, 2)),
        ask(Topic.TO_LARGER_UNIT, (2, 20), (1, 2)),
        ask(Topic.TO_LARGER_UNIT, (2, 40), (2, 4)),
        ask(Topic.TO_LARGER_UNIT, DIGIT, (5, 7)),
        ask(Topic.TO_LARGER_UNIT, (4, 15), (5, 7))
        + ask(Topic.TO_SMALLER_UNIT, (11, 20), (5, 7)),
    ),
    lesson(
        "5-volume",
        N_("Volume"),
        "m³",
        skills.VOLUME,
        ask(Topic.VOLUME, (2, 3), (1, 3), 2),
        ask(Topic.VOLUME, (2, 5), 2, (2, 5)),
        ask(Topic.VOLUME, (3, 5), (2, 4), (3, 5)),
        ask(Topic.VOLUME, (4, 9), (3, 5), (2, 5)),
        ask(Topic.VOLUME, (5, 12), (4, 8), (3, 6)),
    ),
)
