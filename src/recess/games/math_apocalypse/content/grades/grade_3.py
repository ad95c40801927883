from recess.engine.i18n import N_
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.grades.builders import (
    DIGIT,
    TABLE,
    ask,
    lesson,
    tables,
)
from recess.games.math_apocalypse.content.lesson import Lesson, Stage
from recess.games.math_apocalypse.content.topics import Topic

_MIX = (
    (
        N_("Adding and subtracting"),
        ask(Equation.SUM, DIGIT, DIGIT, gives=(4, 14), weight=3, skill=skills.ADD)
        + ask(
            Equation.DIFFERENCE,
            (4, 14),
            DIGIT,
            gives=DIGIT,
            weight=2,
            skill=skills.SUBTRACT,
        )
        + ask(Equation.SUM, (11, 49), DIGIT, regroups=False, weight=2, skill=skills.ADD)
        + ask(
            Equation.DIFFERENCE, (12, 48), DIGIT, regroups=False, skill=skills.SUBTRACT
        )
        + ask(Equation.SUM, (11, 59), (10, 40, 10), skill=skills.ADD),
    ),
    (
        N_("Easy times tables"),
        ask(Equation.PRODUCT, 2, TABLE, swap=True, weight=2, skill=skills.MULTIPLY)
        + ask(Equation.PRODUCT, 5, DIGIT, swap=True, weight=3, skill=skills.MULTIPLY)
        + ask(Equation.PRODUCT, 10, TABLE, swap=True, skill=skills.MULTIPLY)
        + ask(
            Equation.PRODUCT, (3, 4), (3, 9), swap=True, weight=5, skill=skills.MULTIPLY
        ),
    ),
    (
        N_("All the times tables"),
        ask(Equation.PRODUCT, (3, 9), (6, 9), swap=True, skill=skills.MULTIPLY)
        + ask(Equation.PRODUCT, TABLE, TABLE, skill=skills.MULTIPLY),
    ),
    (
        N_("Dividing"),
        ask(Equation.QUOTIENT, TABLE, TABLE, skill=skills.DIVIDE)
        + ask(Equation.QUOTIENT, (3, 9), (3, 9), skill=skills.DIVIDE),
    ),
    (
        N_("Missing numbers, tens and two steps"),
        ask(
            Equation.MISSING_FACTOR,
            (3, 9),
            (3, 9),
            weight=3,
            skill=skills.MISSING_NUMBER,
        )
        + ask(Equation.MISSING_DIVIDEND, (3, 9), DIGIT, skill=skills.MISSING_NUMBER)
        + ask(Equation.MISSING_ADDEND, (12, 48), (3, 9), skill=skills.ADD)
        + ask(
            Equation.PRODUCT,
            DIGIT,
            (20, 90, 10),
            swap=True,
            weight=3,
            skill=skills.MULTIPLES_OF_TEN,
        )
        + ask("a × b + c", (2, 6), (3, 9), DIGIT, weight=2, skill=skills.TWO_STEPS)
        + ask("a × b − c", (3, 6), (4, 9), DIGIT, skill=skills.TWO_STEPS),
    ),
)
GRADE_3 = Lesson(
    "grade-3",
    N_("A bit of everything"),
    tuple(Stage(tuple(drills), topic) for topic, drills in _MIX),
    3,
    "+−×÷",
)

LESSONS = (
    GRADE_3,
    lesson(
        "3-times-2-5-10",
        N_("Twos, fives and tens"),
        "×5",
        skills.MULTIPLY,
        tables(Equation.PRODUCT, [2], (1, 5)) + tables(Equation.PRODUCT, [10], (1, 5)),
        tables(Equation.PRODUCT, [2, 10], TABLE),
        tables(Equation.PRODUCT, [2, 5, 10], TABLE, swap=True),
        tables(Equation.PRODUCT, [5], TABLE, swap=True)
        + tables(Equation.PRODUCT, [2], (6, 9), swap=True),
        tables(Equation.PRODUCT, [5], (6, 9), swap=True)
        + tables(Equation.MISSING_MULTIPLIER, [2, 5, 10], DIGIT),
    ),
    lesson(
        "3-times-3-4",
        N_("Threes and fours"),
        "×3",
        skills.MULTIPLY,
        tables(Equation.PRODUCT, [3], (1, 5)),
        tables(Equation.PRODUCT, [3, 4], (2, 5)),
        tables(Equation.PRODUCT, [3, 4], TABLE, swap=True),
        tables(Equation.PRODUCT, [3, 4], (6, 9), swap=True),
        tables(Equation.PRODUCT, [3, 4], (6, 9), swap=True)
        + tables(Equation.MISSING_MULTIPLIER, [3, 4], (4, 9)),
    ),
    lesson(
        "3-times-6-7",
        N_("Sixes and sevens"),
        "×7",
        skills.MULTIPLY,
        tables(Equation.PRODUCT, [6], (1, 5)),
        tables(Equation.PRODUCT, [6, 7], (2, 5)),
        tables(Equation.PRODUCT, [6, 7], TABLE, swap=True),
        tables(Equation.PRODUCT, [6, 7], (6, 9), swap=True),
        tables(Equation.PRODUCT, [6, 7], (6, 9), swap=True)
        + tables(Equation.MISSING_MULTIPLIER, [6, 7], (4, 9)),
    ),
    lesson(
        "3-times-8-9",
        N_("Eights and nines"),
        "×9",
        skills.MULTIPLY,
        tables(Equation.PRODUCT, [9], (1, 5)),
        tables(Equation.PRODUCT, [8, 9], (2, 5)),
        tables(Equation.PRODUCT, [8, 9], TABLE, swap=True),
        tables(Equation.PRODUCT, [8, 9], (6, 9), swap=True),
        tables(Equation.PRODUCT, [8, 9], (6, 9), swap=True)
        + tables(Equation.MISSING_MULTIPLIER, [8, 9], (4, 9)),
    ),
    lesson(
        "3-times-tables",
        N_("All the times tables"),
        "7×8",
        skills.MULTIPLY,
        ask(Equation.PRODUCT, (0, 10), (1, 5), swap=True),
        ask(Equation.PRODUCT, (1, 10), (1, 10)),
        ask(Equation.PRODUCT, TABLE, TABLE),
        ask(Equation.PRODUCT, (3, 9), (3, 9)),
        ask(Equation.PRODUCT, (3, 9), (6, 9), swap=True),
    ),
    lesson(
        "3-split-and-group",
        N_("Split and group"),
        "2×3×4",
        skills.PROPERTIES,
        ask("a × b × c", (2, 4), 2, (1, 3)),
        ask("a × b × c", 2, (3, 9), 5),
        ask("a × b × c", (2, 3), (2, 3), (4, 9)),
        ask("a × (b + c)", (4, 9), 5, (2, 4)),
        ask("b × a + c × a", (3, 9), 5, (1, 4)),
    ),
    lesson(
        "3-unknown-factor",
        N_("Divide by multiplying"),
        "4×?",
        skills.UNKNOWN_FACTOR,
        tables(Equation.MISSING_MULTIPLIER, [2, 10], (2, 5)),
        tables(Equation.QUOTIENT, [2, 5], (3, 9))
        + tables(Equation.MISSING_MULTIPLIER, [5], (3, 9)),
        ask(Equation.MISSING_FACTOR, (3, 4), TABLE)
        + ask(Equation.QUOTIENT, TABLE, (3, 4)),
        ask(Equation.MISSING_FACTOR, (6, 9), (2, 6))
        + ask(Equation.QUOTIENT, (3, 6), (6, 9)),
        ask(Equation.MISSING_FACTOR, (6, 9), (4, 9))
        + ask(Equation.QUOTIENT, (4, 9), (6, 9)),
    ),
    lesson(
        "3-division-facts",
        N_("Division facts"),
        "56÷7",
        skills.DIVIDE,
        tables(Equation.QUOTIENT, [1, 2, 10], (1, 10)),
        tables(Equation.QUOTIENT, [2, 5], TABLE),
        ask(Equation.QUOTIENT, TABLE, (3, 5)),
        ask(Equation.QUOTIENT, TABLE, (6, 9)),
        ask(Equation.QUOTIENT, (4, 9), (6, 9)),
    ),
    lesson(
        "3-missing-numbers",
        N_("Missing numbers"),
        "?÷4",
        skills.MISSING_NUMBER,
        ask(Equation.MISSING_FACTOR, (2, 3), (1, 5)),
        ask(Equation.MISSING_MULTIPLIER, TABLE, (2, 5))
        + ask(Equation.MISSING_DIVIDEND, (2, 5), (3, 5)),
        ask(Equation.MISSING_DIVIDEND, (3, 9), (3, 9))
        + ask(Equation.MISSING_FACTOR, (3, 6), (3, 9)),
        ask(Equation.MISSING_DIVISOR, (3, 9), (3, 9)),
        ask(Equation.MISSING_DIVISOR, (6, 9), (4, 9))
        + ask(Equation.MISSING_MULTIPLIER, (4, 9), (6, 9)),
    ),
    lesson(
        "3-two-steps",
        N_("Two steps"),
        "3×4+2",
        skills.TWO_STEPS,
        ask("a × b + c", (2, 5), 2, (1, 5)),
        ask("a × b + c", (2, 5), (2, 5), DIGIT)
        + ask("a × b − c", (3, 5), (2, 5), (1, 5)),
        ask("ab ÷ b + c", DIGIT, (2, 5), DIGIT)
        + ask("a × b − c", (3, 6), (3, 6), DIGIT),
        ask("c + a × b", (4, 9), (3, 9), DIGIT)
        + ask("ab ÷ b − c", (5, 10), (3, 9), (1, 4)),
        ask("a × b + c", (6, 9), (6, 9), (5, 25))
        + ask("c − a × b", (3, 7), (3, 7), (50, 100, 10)),
    ),
    lesson(
        "3-multiples-of-ten",
        N_("Multiples of ten"),
        "4×60",
        skills.MULTIPLES_OF_TEN,
        ask(Equation.PRODUCT, DIGIT, (10, 20, 10)),
        ask(Equation.PRODUCT, (2, 5), (20, 50, 10)),
        ask(Equation.PRODUCT, (2, 5), (30, 90, 10), swap=True),
        ask(Equation.PRODUCT, (3, 9), (30, 90, 10), swap=True),
        ask(Equation.PRODUCT, (6, 9), (60, 90, 10), swap=True),
    ),
    lesson(
        "3-rounding",
        N_("Rounding"),
        "47…50",
        skills.ROUND,
        ask(Topic.ROUND, (11, 89), 10),
        ask(Topic.ROUND, (110, 490, 10), 100) + ask(Topic.ROUND, (41, 99), 10),
        ask(Topic.ROUND, (101, 949), 100),
        ask(Topic.ROUND, (101, 999), 10) + ask(Topic.ROUND, (140, 960, 5), 100),
        ask(Topic.ROUND, (105, 995, 10), 10)
        + ask(Topic.ROUND, (196, 996, 100), 10)
        + ask(Topic.ROUND, (149, 949, 100), 100),
    ),
    lesson(
        "3-add-to-1000",
        N_("Add within 1,000"),
        "+285",
        skills.ADD,
        ask(Equation.SUM, (110, 750, 10), (10, 240, 10), regroups=False),
        ask(Equation.SUM, (101, 666), (11, 333), regroups=False),
        ask(Equation.SUM, (125, 889), (4, 19), regroups=True),
        ask(Equation.SUM, (125, 595, 5), (125, 395, 5), regroups=True),
        ask(Equation.SUM, (236, 599), (136, 399), regroups=True),
    ),
    lesson(
        "3-subtract-to-1000",
        N_("Subtract within 1,000"),
        "−136",
        skills.SUBTRACT,
        ask(Equation.DIFFERENCE, (250, 990, 10), (10, 240, 10), regroups=False),
        ask(Equation.DIFFERENCE, (345, 999), (11, 333), regroups=False),
        ask(Equation.DIFFERENCE, (125, 989), (4, 19), regroups=True),
        ask(Equation.DIFFERENCE, (400, 1000, 5), (125, 395, 5), regroups=True),
        ask(Equation.DIFFERENCE, (512, 963), (136, 399), regroups=True),
    ),
    lesson(
        "3-minutes",
        N_("Elapsed minutes"),
        "2:15",
        skills.MINUTES,
        ask(Topic.MINUTES, (1, 12), 60, (5, 55, 5)),
        ask(Topic.MINUTES, (1, 12), (5, 25, 5), (5, 30, 5)),
        ask(Topic.MINUTES, (1, 12), (11, 29), (6, 30)),
        ask(Topic.MINUTES, (1, 12), (35, 55, 5), (25, 55, 5)),
        ask(Topic.MINUTES, (1, 12), (31, 59), (29, 75)),
    ),
    lesson(
        "3-area",
        N_("Area"),
        "m²",
        skills.AREA,
        ask(Topic.AREA, (2, 5), (1, 4)),
        ask(Topic.AREA, TABLE, (2, 5)),
        ask(Topic.AREA, (3, 9), (3, 7)),
        ask(Topic.AREA, (6, 9), (4, 9)),
        ask(Topic.AREA, (12, 16), (3, 6)),
    ),
    lesson(
        "3-perimeter",
        N_("Perimeter"),
        "2+3+…",
        skills.PERIMETER,
        ask(Topic.PERIMETER, (2, 4), (1, 3)),
        ask(Topic.PERIMETER, (3, 7), (2, 5)),
        ask(Topic.PERIMETER, (6, 12), (3, 9)),
        ask(Topic.PERIMETER, (12, 25), (4, 12)),
        ask(Topic.SIDE_FROM_PERIMETER, (4, 12), (3, 9)),
    ),
)
