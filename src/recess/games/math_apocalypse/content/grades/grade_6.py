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
        "6-powers",
        N_("Squares and cubes"),
        "7²",
        skills.POWERS,
        ask("a²", (1, 6)),
        ask("a²", (2, 10)),
        ask("a²", (6, 12)) + ask("a³", (1, 4)),
        ask("a³", (2, 6)) + ask("a²", (20, 90, 10)),
        ask("a²", (13, 19)) + ask("a³", (4, 9)),
    ),
    lesson(
        "6-using-powers",
        N_("Powers in expressions"),
        "3²+4",
        skills.POWERS,
        ask("a² + b", (2, 5), (1, 9)),
        ask("a² − b", (4, 10), (1, 9)) + ask("b + a²", (3, 9), DIGIT),
        ask("b × a²", (3, 6), (3, 5)) + ask("(a + b)²", (3, 6), (3, 6)),
        ask("a² + b²", (3, 9), (2, 6)) + ask("a² − b²", (6, 12), (2, 5)),
        ask("a³ − b²", (4, 6), (3, 8)) + ask("c × (a − b)²", (8, 12), (2, 5), (3, 5)),
    ),
    lesson(
        "6-add-equations",
        N_("Equations with + and −"),
        "n+7",
        skills.ONE_STEP_EQUATIONS,
        ask(Equation.SOLVE_SUM, (1, 9), (1, 9)),
        ask(Equation.SOLVE_DIFFERENCE, (12, 30), DIGIT)
        + ask(Equation.SOLVE_SUM, (11, 29), DIGIT),
        ask(Equation.SOLVE_SUM, (11, 59), (11, 39), regroups=False)
        + ask(Equation.SOLVE_DIFFERENCE, (51, 99), (22, 39)),
        ask(Equation.SOLVE_SUM, (15, 69), (15, 49), regroups=True),
        ask(Equation.SOLVE_SUM, (125, 395), (136, 199), regroups=True)
        + ask(Equation.SOLVE_DIFFERENCE, (305, 495), (136, 199), regroups=True),
    ),
    lesson(
        "6-times-equations",
        N_("Equations with × and ÷"),
        "4n",
        skills.ONE_STEP_EQUATIONS,
        ask(Equation.SOLVE_PRODUCT, (2, 5), (1, 6)),
        ask(Equation.SOLVE_QUOTIENT, (3, 9), (3, 9))
        + ask(Equation.SOLVE_PRODUCT, (3, 5), TABLE),
        ask(Equation.SOLVE_PRODUCT, (6, 12), (3, 12)),
        ask(Equation.SOLVE_QUOTIENT, (13, 25), (3, 6))
        + ask(Equation.SOLVE_PRODUCT, (2, 5), (12, 25)),
        ask(Equation.SOLVE_PRODUCT, (4, 9), (13, 35)),
    ),
    lesson(
        "6-percentages",
        N_("Percentages"),
        "25%",
        skills.PERCENT_OF,
        ask(Topic.PERCENT_OF, 50, (4, 24, 2))
        + ask(Topic.PERCENT_OF, 10, (20, 200, 10)),
        ask(Topic.PERCENT_OF, 25, (8, 48, 4)) + ask(Topic.PERCENT_OF, 20, (10, 60, 5)),
        ask(Topic.PERCENT_OF, (30, 90, 20), (20, 90, 10))
        + ask(Topic.PERCENT_OF, 75, (8, 40, 4)),
        ask(Topic.PERCENT_OF, (40, 80, 20), (15, 60, 5))
        + ask(Topic.PERCENT_OF, 75, (24, 120, 12)),
        ask(Topic.PERCENT_OF, (15, 95, 20), (60, 180, 20)),
    ),
    lesson(
        "6-ratios",
        N_("Equivalent ratios"),
        "2:3",
        skills.RATIOS,
        ask(Topic.RATIO, 1, (2, 5), (2, 5)),
        ask(Topic.RATIO, (2, 3), (2, 5), (2, 4)),
        ask(Topic.RATIO, (2, 5), (3, 7), (3, 6)),
        ask(Topic.RATIO, (3, 9), (3, 9), (4, 9)),
        ask(Topic.RATIO, (4, 9), (5, 12), (6, 15)),
    ),
    lesson(
        "6-common-factors",
        N_("Greatest common factor"),
        "12,18",
        skills.COMMON_FACTORS,
        ask(Topic.COMMON_FACTOR, (1, 2), (2, 3), (2, 5)),
        ask(Topic.COMMON_FACTOR, (2, 3), (3, 5), (2, 6)),
        ask(Topic.COMMON_FACTOR, (2, 5), (3, 7), (3, 9)),
        ask(Topic.COMMON_FACTOR, (3, 7), (4, 8), (6, 12)),
        ask(Topic.COMMON_FACTOR, (2, 4), (3, 5), (13, 19)),
    ),
    lesson(
        "6-common-multiples",
        N_("Least common multiple"),
        "4,6",
        skills.COMMON_MULTIPLES,
        ask(Topic.COMMON_MULTIPLE, 2, (3, 10)),
        ask(Topic.COMMON_MULTIPLE, (3, 4), (2, 6)),
        ask(Topic.COMMON_MULTIPLE, (3, 6), (4, 10)),
        ask(Topic.COMMON_MULTIPLE, (4, 9), (6, 12)),
        ask(Topic.COMMON_MULTIPLE, (7, 9), (6, 9))
        + ask(Topic.COMMON_MULTIPLE, (5, 11, 2), 12),
    ),
    lesson(
        "6-across-zero",
        N_("Distance across zero"),
        "−3…4",
        skills.ACROSS_ZERO,
        ask(Topic.DISTANCE, (1, 4), (1, 5)),
        ask(Topic.DISTANCE, DIGIT, DIGIT),
        ask(Topic.DISTANCE, (11, 25), (3, 9)),
        ask(Topic.DISTANCE, (12, 39), (12, 39)),
        ask(Topic.DISTANCE, (35, 89), (25, 79)),
    ),
    lesson(
        "6-mean",
        N_("The mean"),
        "4,6,8",
        skills.MEAN,
        ask(Topic.MEAN, (1, 5), (1, 5), (1, 5)),
        ask(Topic.MEAN, DIGIT, DIGIT, DIGIT),
        ask(Topic.MEAN, (6, 14), (8, 16), (7, 19)),
        ask(Topic.MEAN, (11, 25), (11, 25), (11, 25)),
        ask(Topic.MEAN, (20, 45), (20, 45), (20, 45)),
    ),
)
