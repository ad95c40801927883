from recess.engine.i18n import N_
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.grades.builders import (
    HUNDREDS,
    TENS,
    ask,
    lesson,
)
from recess.games.math_apocalypse.content.topics import Topic

LESSONS = (
    lesson(
        "2-facts-to-20",
        N_("Facts to 20"),
        "9+7",
        skills.FACTS_TO_20,
        ask(Equation.SUM, (1, 9), (1, 5), gives=(3, 10)),
        ask(Equation.DIFFERENCE, (5, 10), (1, 8)),
        ask(Equation.SUM, (5, 9), (3, 9)),
        ask(Equation.DIFFERENCE, (11, 18), (2, 9), regroups=True)
        + ask(Equation.SUM, (6, 9), (5, 9)),
        ask(Equation.DIFFERENCE, (12, 18), (5, 9), regroups=True),
    ),
    lesson(
        "2-skip-counting",
        N_("Skip counting"),
        "5, 10…",
        skills.SKIP_COUNT,
        ask(Topic.COUNT_ON, (1, 6), 10),
        ask(Topic.COUNT_ON, (1, 4), 5) + ask(Topic.COUNT_ON, (1, 5), 100),
        ask(Topic.COUNT_ON, (3, 22), 5),
        ask(Topic.COUNT_ON, (7, 47), 10) + ask(Topic.COUNT_ON, (14, 37), 5),
        ask(Topic.COUNT_ON, (35, 190), 5),
    ),
    lesson(
        "2-equal-groups",
        N_("Equal groups"),
        "4+4+4",
        skills.EQUAL_GROUPS,
        ask("a + a", (2, 10)),
        ask("a + a + a", (1, 5)),
        ask("a + a + a + a", (1, 5)) + ask("a + a + a", (2, 5)),
        ask("a + a + a + a", (2, 5)),
        ask("a + a + a + a + a", (2, 5)),
    ),
    lesson(
        "2-expanded-form",
        N_("Hundreds, tens and ones"),
        "325",
        skills.EXPANDED_FORM,
        ask(Equation.SUM, TENS, (1, 9)),
        ask(Equation.SUM, HUNDREDS, TENS) + ask(Equation.SUM, HUNDREDS, (1, 9)),
        ask(Equation.SUM, HUNDREDS, (11, 99))
        + ask("a + b + c", HUNDREDS, TENS, (1, 9)),
        ask("a + b + c", HUNDREDS, TENS, (1, 9))
        + ask(Equation.MISSING_ADDEND, HUNDREDS, (11, 99)),
        ask("c + a + b", HUNDREDS, TENS, (1, 9))
        + ask(Equation.MISSING_AUGEND, HUNDREDS, (11, 99)),
    ),
    lesson(
        "2-hundred-more",
        N_("10 or 100 more or less"),
        "±100",
        skills.HUNDRED_MORE,
        ask(Equation.SUM, (100, 800, 100), (10, 100, 90)),
        ask(Equation.SUM, (101, 889), (10, 100, 90), regroups=False),
        ask(Equation.DIFFERENCE, (210, 899), (10, 100, 90), regroups=False),
        ask(Equation.SUM, (191, 899), 10, regroups=True)
        + ask(Equation.DIFFERENCE, (210, 899), (10, 100, 90)),
        ask(Equation.DIFFERENCE, (200, 899), 10, regroups=True)
        + ask(Equation.SUM, (101, 899), 10, regroups=True),
    ),
    lesson(
        "2-add-to-100",
        N_("Add within 100"),
        "47+38",
        skills.ADD_TO_100,
        ask(Equation.SUM, (11, 79), (10, 20, 10)),
        ask(Equation.SUM, (11, 66), (11, 33), regroups=False),
        ask(Equation.SUM, (14, 89), (4, 9), regroups=True),
        ask(Equation.SUM, (14, 59), (13, 19), regroups=True),
        ask(Equation.SUM, (25, 69), (25, 49), gives=(50, 100), regroups=True),
    ),
    lesson(
        "2-subtract-to-100",
        N_("Subtract within 100"),
        "82−35",
        skills.SUBTRACT_TO_100,
        ask(Equation.DIFFERENCE, (31, 99), (10, 20, 10)),
        ask(Equation.DIFFERENCE, (34, 99), (11, 33), regroups=False),
        ask(Equation.DIFFERENCE, (21, 96), (4, 9), regroups=True),
        ask(Equation.DIFFERENCE, (31, 76), (13, 19), regroups=True),
        ask(Equation.DIFFERENCE, (61, 100), (25, 49), regroups=True),
    ),
    lesson(
        "2-missing-numbers",
        N_("Missing numbers to 100"),
        "60+?",
        skills.MISSING_TO_100,
        ask(Equation.MISSING_ADDEND, TENS, (10, 30, 10), gives=(30, 100)),
        ask(Equation.MISSING_AUGEND, (23, 59), (4, 7), regroups=False),
        ask(Equation.MISSING_SUBTRAHEND, (55, 99), (22, 44), regroups=False),
        ask(Equation.MISSING_ADDEND, (11, 89), (11, 89), gives=100)
        + ask(Equation.MISSING_MINUEND, (35, 99), (12, 29)),
        ask(Equation.MISSING_AUGEND, (15, 59), (15, 39), regroups=True)
        + ask(Equation.MISSING_SUBTRAHEND, (51, 96), (15, 39)),
    ),
    lesson(
        "2-add-several",
        N_("Add several numbers"),
        "+ + +",
        skills.ADD_SEVERAL,
        ask("a + b + c", (10, 40, 10), (10, 30, 10), (10, 20, 10)),
        ask("a + b + c", (11, 39), (10, 30, 10), (10, 30, 10)),
        ask("a + b + c", (15, 45, 5), (10, 35, 5), (10, 25, 5)),
        ask("a + b + c", (11, 35), (11, 25), (11, 15)),
        ask("a + b + c + d", (11, 29), (11, 25), (10, 20, 5), (10, 30, 10)),
    ),
    lesson(
        "2-hundreds",
        N_("Work with hundreds"),
        "400",
        skills.HUNDREDS,
        ask(Equation.SUM, HUNDREDS, HUNDREDS, gives=(200, 1000)),
        ask(Equation.SUM, (120, 560, 10), (120, 430, 10), regroups=False),
        ask(Equation.DIFFERENCE, (300, 1000, 100), (100, 700, 100), gives=(100, 900)),
        ask(Equation.DIFFERENCE, (450, 990, 10), (120, 440, 10), regroups=False),
        ask(Equation.SUM, (150, 590, 10), (130, 390, 10), regroups=True)
        + ask(Equation.DIFFERENCE, (400, 950, 10), (30, 290, 10)),
    ),
)
