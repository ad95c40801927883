from recess.engine.i18n import N_
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.grades.builders import ask, lesson

LESSONS = (
    lesson(
        "1-count-on",
        N_("Count on and back"),
        "+1",
        skills.COUNT_ON,
        ask(Equation.SUM, (1, 8), 1),
        ask(Equation.SUM, (1, 8), (1, 2)),
        ask(Equation.SUM, (3, 8), 2) + ask(Equation.DIFFERENCE, (2, 10), 1),
        ask(Equation.SUM, (4, 12), (2, 3)) + ask(Equation.DIFFERENCE, (3, 10), (1, 2)),
        ask(Equation.SUM, (7, 17), (2, 3)) + ask(Equation.DIFFERENCE, (8, 20), (2, 3)),
    ),
    lesson(
        "1-add-to-10",
        N_("Add within 10"),
        "3+4",
        skills.ADD_TO_20,
        ask(Equation.SUM, (0, 4), (1, 3), gives=(1, 5)),
        ask(Equation.SUM, (1, 5), (1, 3)),
        ask(Equation.SUM, (1, 7), (2, 4), gives=(3, 9)),
        ask(Equation.SUM, (2, 7), (2, 6), gives=(5, 10)),
        ask(Equation.SUM, (3, 7), (3, 7), gives=(6, 10)),
    ),
    lesson(
        "1-subtract-to-10",
        N_("Subtract within 10"),
        "7−2",
        skills.SUBTRACT_TO_20,
        ask(Equation.DIFFERENCE, (1, 5), (0, 2)),
        ask(Equation.DIFFERENCE, (2, 7), (1, 3)),
        ask(Equation.DIFFERENCE, (4, 9), (2, 4), gives=(1, 9)),
        ask(Equation.DIFFERENCE, (6, 10), (2, 6), gives=(2, 9)),
        ask(Equation.DIFFERENCE, (7, 10), (3, 8), gives=(2, 9)),
    ),
    lesson(
        "1-make-ten",
        N_("Make ten"),
        "10",
        skills.MISSING_TO_20,
        ask(Equation.MISSING_ADDEND, (0, 5), (0, 5), gives=5),
        ask(Equation.MISSING_ADDEND, (1, 8), (1, 7), gives=(6, 9)),
        ask(Equation.MISSING_ADDEND, (0, 10), (0, 10), gives=10),
        ask(Equation.MISSING_AUGEND, (1, 9), (1, 9), gives=10),
        ask(Equation.MISSING_ADDEND, (11, 19), (1, 9), gives=20)
        + ask(Equation.MISSING_SUBTRAHEND, 10, (1, 9)),
    ),
    lesson(
        "1-add-to-20",
        N_("Add within 20"),
        "8+5",
        skills.ADD_TO_20,
        ask(Equation.SUM, 10, (1, 9), swap=True),
        ask(Equation.SUM, (11, 16), (1, 5), regroups=False),
        ask(Equation.SUM, (8, 9), (2, 4), swap=True),
        ask(Equation.SUM, (7, 9), (3, 6), swap=True),
        ask(Equation.SUM, (6, 9), (5, 9), swap=True),
    ),
    lesson(
        "1-subtract-to-20",
        N_("Subtract within 20"),
        "13−5",
        skills.SUBTRACT_TO_20,
        ask(Equation.DIFFERENCE, (11, 19), (1, 9), gives=10)
        + ask(Equation.DIFFERENCE, (11, 19), 10),
        ask(Equation.DIFFERENCE, (13, 19), (1, 6), gives=(11, 18)),
        ask(Equation.DIFFERENCE, (10, 12), (2, 4)),
        ask(Equation.DIFFERENCE, (11, 13), (3, 5), regroups=True),
        ask(Equation.DIFFERENCE, (12, 18), (5, 9), regroups=True),
    ),
    lesson(
        "1-three-numbers",
        N_("Add three numbers"),
        "1+2+3",
        skills.THREE_NUMBERS,
        ask("a + b + c", (1, 3), (1, 2), (1, 2)),
        ask("a + b + c", (1, 4), (1, 3), (1, 3)),
        ask("a + b + c", (2, 5), (2, 4), (1, 4)),
        ask("a + b + c", (3, 7), (2, 5), (2, 5)),
        ask("a + b + c", (4, 9), (3, 7), (2, 6), gives=(12, 20)),
    ),
    lesson(
        "1-missing-numbers",
        N_("What is missing?"),
        "5+?",
        skills.MISSING_TO_20,
        ask(Equation.MISSING_ADDEND, (1, 4), (1, 4), gives=(2, 6)),
        ask(Equation.MISSING_AUGEND, (1, 7), (2, 7), gives=(5, 10)),
        ask(Equation.MISSING_SUBTRAHEND, (6, 10), (2, 7), gives=(2, 8)),
        ask(Equation.MISSING_ADDEND, (6, 9), (2, 7))
        + ask(Equation.MISSING_MINUEND, (9, 14), (3, 6)),
        ask(Equation.MISSING_AUGEND, (4, 9), (6, 9))
        + ask(Equation.MISSING_SUBTRAHEND, (12, 18), (4, 9), regroups=True),
    ),
    lesson(
        "1-tens-and-ones",
        N_("Tens and ones"),
        "40+3",
        skills.TENS_AND_ONES,
        ask(Equation.SUM, 10, (1, 9)),
        ask(Equation.SUM, (20, 50, 10), (1, 9)),
        ask(Equation.SUM, (1, 9), (20, 90, 10))
        + ask(Equation.MISSING_ADDEND, 10, (1, 9)),
        ask(Equation.MISSING_ADDEND, (20, 90, 10), (1, 9)),
        ask(Equation.MISSING_AUGEND, (20, 90, 10), (1, 9)),
    ),
    lesson(
        "1-ten-more",
        N_("Ten more, ten less"),
        "±10",
        skills.TEN_MORE,
        ask(Equation.SUM, (1, 9), 10),
        ask(Equation.SUM, (10, 49), 10),
        ask(Equation.SUM, (40, 89), 10, weight=2)
        + ask(Equation.DIFFERENCE, (20, 90, 10), 10),
        ask(Equation.DIFFERENCE, (21, 99), 10, weight=2)
        + ask(Equation.SUM, 10, (21, 89)),
        ask(Equation.DIFFERENCE, (21, 99), 10)
        + ask(Equation.MISSING_AUGEND, (11, 89), 10),
    ),
    lesson(
        "1-add-to-100",
        N_("Add tens or ones"),
        "34+5",
        skills.ADD_TENS,
        ask(Equation.SUM, (21, 57), (1, 3), regroups=False),
        ask(Equation.SUM, (20, 60, 10), (20, 40, 10), regroups=False),
        ask(Equation.SUM, (22, 86), (2, 7), regroups=False)
        + ask(Equation.SUM, (31, 59), (30, 40, 10), weight=2),
        ask(Equation.SUM, (15, 49), (2, 5), regroups=True),
        ask(Equation.SUM, (25, 89), (5, 9), regroups=True),
    ),
)
