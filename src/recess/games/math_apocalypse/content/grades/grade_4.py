from recess.engine.i18n import N_
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.grades.builders import (
    DIGIT,
    HUNDREDS,
    TENS,
    ask,
    lesson,
    tables,
)
from recess.games.math_apocalypse.content.topics import Topic

LESSONS = (
    lesson(
        "4-times-11-12",
        N_("Elevens and twelves"),
        "×12",
        skills.MULTIPLY_LARGE,
        tables(Equation.PRODUCT, [11], (1, 9)),
        tables(Equation.PRODUCT, [11], DIGIT, swap=True)
        + tables(Equation.PRODUCT, [12], (2, 5), swap=True),
        tables(Equation.PRODUCT, [11, 12], (3, 12), swap=True),
        tables(Equation.PRODUCT, [12], (3, 12), swap=True),
        tables(Equation.PRODUCT, [12], (6, 12), swap=True)
        + tables(Equation.MISSING_MULTIPLIER, [11, 12], (4, 12)),
    ),
    lesson(
        "4-factors",
        N_("Factors"),
        "24",
        skills.FACTORS,
        ask(Topic.FACTOR_PAIR, (2, 5), (2, 6)),
        ask(Topic.FACTOR_PAIR, (3, 9), (3, 9)),
        ask(Topic.LEAST_PRIME, (9, 49, 2)) + ask(Topic.FACTOR_PAIR, (2, 3), (10, 15)),
        ask(Topic.FACTOR_PAIR, (3, 5), (14, 19)),
        ask(Topic.LEAST_PRIME, (49, 97, 6))
        + ask(Topic.LEAST_PRIME, (53, 95, 6))
        + ask(Topic.FACTOR_PAIR, (4, 6), (13, 16)),
    ),
    lesson(
        "4-multiples",
        N_("Multiples"),
        "6, 12…",
        skills.MULTIPLES,
        ask(Topic.COUNT_ON, (1, 7), (3, 4)),
        ask(Topic.COUNT_ON, (1, 7), (6, 9)),
        ask(Topic.NEXT_MULTIPLE, (2, 8), (3, 5), (1, 4)),
        ask(Topic.NEXT_MULTIPLE, (2, 8), (6, 9), (1, 8)),
        ask(Topic.NEXT_MULTIPLE, (10, 15), (3, 6), (1, 5)),
    ),
    lesson(
        "4-multiply",
        N_("Multiply big numbers"),
        "23×7",
        skills.MULTIPLY_LARGE,
        ask(Equation.PRODUCT, HUNDREDS, (2, 5)),
        ask(Equation.PRODUCT, (13, 44), 2) + ask(Equation.PRODUCT, (13, 23), 3),
        ask(Equation.PRODUCT, (13, 29), (3, 6)),
        ask(Equation.PRODUCT, (23, 79), (3, 9)),
        ask(Equation.PRODUCT, (46, 99), (6, 9))
        + ask(Equation.PRODUCT, (125, 475, 25), (3, 8)),
    ),
    lesson(
        "4-divide",
        N_("Divide big numbers"),
        "84÷4",
        skills.DIVIDE_LARGE,
        ask(Equation.QUOTIENT, TENS, (2, 5)),
        ask(Equation.QUOTIENT, (13, 44), 2) + ask(Equation.QUOTIENT, (13, 23), 3),
        ask(Equation.QUOTIENT, (13, 25), (3, 6)),
        ask(Equation.QUOTIENT, (21, 59), (3, 9)),
        ask(Equation.QUOTIENT, (43, 99), (6, 9))
        + ask(Equation.QUOTIENT, (115, 245, 5), (3, 6)),
    ),
    lesson(
        "4-remainders",
        N_("Remainders"),
        "29÷4",
        skills.REMAINDERS,
        ask(Topic.REMAINDER, (1, 4), (2, 5), (1, 4)),
        ask(Topic.REMAINDER, DIGIT, (4, 5), (1, 4)),
        ask(Topic.REMAINDER, (3, 9), (4, 7), (1, 6)),
        ask(Topic.REMAINDER, (4, 9), (7, 9), (1, 8)),
        ask(Topic.REMAINDER, (12, 19), (4, 9), (1, 8)),
    ),
    lesson(
        "4-rounding",
        N_("Round big numbers"),
        "…000",
        skills.ROUND_LARGE,
        ask(Topic.ROUND, (101, 949), 100),
        ask(Topic.ROUND, (1100, 9400, 100), 1000) + ask(Topic.ROUND, (101, 999), 10),
        ask(Topic.ROUND, (1001, 9499), 1000)
        + ask(Topic.ROUND, (1001, 9949), 100, weight=3),
        ask(Topic.ROUND, (1001, 9949), 100) + ask(Topic.ROUND, (1001, 9989), 10),
        ask(Topic.ROUND, (10001, 98999), 1000) + ask(Topic.ROUND, (10001, 98999), 100),
    ),
    lesson(
        "4-thousands",
        N_("Sums with thousands"),
        "5000",
        skills.THOUSANDS,
        ask(Equation.SUM, (1000, 6000, 1000), (1000, 3000, 1000)),
        ask(Equation.SUM, (1100, 6500, 100), (1100, 3400, 100), regroups=False),
        ask(Equation.DIFFERENCE, (4500, 9900, 100), (1100, 4400, 100)),
        ask(Equation.SUM, (1250, 6750, 50), (1250, 2950, 50), regroups=True),
        ask(Equation.DIFFERENCE, (4000, 9750, 25), (1125, 3875, 25), regroups=True),
    ),
    lesson(
        "4-several-steps",
        N_("Several steps"),
        "× − +",
        skills.SEVERAL_STEPS,
        ask("a × b + c", (2, 5), (2, 6), TENS),
        ask("c − a × b", (3, 9), (2, 5), (50, 100, 50)),
        ask("a × b + c − d", (3, 9), (3, 6), (10, 30, 10), DIGIT),
        ask("a × b + c × d", (3, 9), (3, 6), (2, 6), (3, 6)),
        ask("a × b − cd ÷ d", (6, 12), (6, 9), (3, 9), (3, 9)),
    ),
    lesson(
        "4-equal-fractions",
        N_("Equivalent fractions"),
        "2/3",
        skills.EQUAL_FRACTIONS,
        ask(Topic.EQUAL_FRACTION, 1, 2, (2, 6), weight=2)
        + ask(Topic.EQUAL_FRACTION, 1, (3, 6), 2),
        ask(Topic.EQUAL_FRACTION, (1, 5), (3, 6), 2)
        + ask(Topic.EQUAL_FRACTION, (1, 3), 4, (2, 3)),
        ask(Topic.EQUAL_FRACTION, (2, 5), (3, 6), 2)
        + ask(Topic.EQUAL_FRACTION, 2, 3, 4)
        + ask(Topic.EQUAL_FRACTION, 3, 4, 3),
        ask(Topic.EQUAL_FRACTION, (1, 9), 10, 10)
        + ask(Topic.EQUAL_FRACTION, (2, 4), 5, 20, weight=2),
        ask(Topic.EQUAL_FRACTION, (2, 4), 5, 20)
        + ask(Topic.EQUAL_FRACTION, (1, 3), 4, 25),
    ),
    lesson(
        "4-units",
        N_("Smaller units"),
        "m cm",
        skills.SMALLER_UNITS,
        ask(Topic.TO_SMALLER_UNIT, DIGIT, 1),
        ask(Topic.TO_SMALLER_UNIT, DIGIT, (1, 2)),
        ask(Topic.TO_SMALLER_UNIT, (2, 15), (2, 4)),
        ask(Topic.TO_SMALLER_UNIT, (2, 6), (4, 6)),
        ask(Topic.TO_SMALLER_UNIT, (3, 12), (5, 7)),
    ),
    lesson(
        "4-missing-sides",
        N_("Missing sides"),
        "6×?",
        skills.MISSING_SIDES,
        ask(Topic.SIDE_FROM_AREA, (2, 5), (2, 6)),
        ask(Topic.SIDE_FROM_AREA, (3, 9), (3, 9)),
        ask(Topic.SIDE_FROM_PERIMETER, (3, 7), (2, 5)),
        ask(Topic.SIDE_FROM_AREA, (3, 6), (12, 19))
        + ask(Topic.SIDE_FROM_PERIMETER, (6, 15), (4, 12)),
        ask(Topic.SIDE_FROM_AREA, (4, 9), (13, 25))
        + ask(Topic.SIDE_FROM_PERIMETER, (15, 35), (12, 25)),
    ),
)
