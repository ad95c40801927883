"""The eight semesters, and those of grad school."""

from typing import NamedTuple

from recess.engine.i18n import N_
from recess.games.academic_onslaught.content.patterns import (
    ALL_NIGHTER,
    BINGE,
    DASH,
    MIDTERMS,
    PARTY,
    POP_QUIZ,
    SLALOM,
    STAIRCASE,
    Pattern,
)


class Term(NamedTuple):
    name: str
    course: str
    slack_course: str
    weather: str
    patterns: tuple[Pattern, ...]


TERMS = (
    Term(
        N_("Freshman fall"),
        N_("Finding Room 101"),
        N_("Introduction to Napping"),
        "leaf",
        (STAIRCASE,),
    ),
    Term(
        N_("Freshman spring"),
        N_("Laundry Chemistry"),
        N_("Snack Studies"),
        "petal",
        (PARTY, POP_QUIZ),
    ),
    Term(
        N_("Sophomore fall"),
        N_("The Physics of Running Late"),
        N_("Creative Excuses"),
        "leaf",
        (DASH, STAIRCASE),
    ),
    Term(
        N_("Sophomore spring"),
        N_("Applied Snowballs"),
        N_("Advanced Hibernation"),
        "snow",
        (BINGE, MIDTERMS),
    ),
    Term(
        N_("Junior fall"),
        N_("Footnotes and Whispering"),
        N_("Judging Books by Covers"),
        "mote",
        (ALL_NIGHTER, POP_QUIZ, SLALOM),
    ),
    Term(
        N_("Junior spring"),
        N_("Things That Go Bang"),
        N_("Duck Watching"),
        "bubble",
        (SLALOM, PARTY, MIDTERMS),
    ),
    Term(
        N_("Senior fall"),
        N_("Very Large Numbers"),
        N_("Staring into Space"),
        "snow",
        (DASH, ALL_NIGHTER, BINGE),
    ),
    Term(
        N_("Senior spring"),
        N_("The Dreaded Thesis"),
        N_("Thesis (Title Page Only)"),
        "seed",
        (STAIRCASE, PARTY, MIDTERMS, ALL_NIGHTER),
    ),
)
GRAD_SCHOOL = Term(
    N_("Grad school {number}"),
    N_("The Thesis, Again"),
    "",
    "mote",
    (POP_QUIZ, ALL_NIGHTER, DASH, SLALOM, PARTY),
)
DEGREE = len(TERMS)


def term_of(semester: int) -> Term:
    return TERMS[semester - 1] if semester <= DEGREE else GRAD_SCHOOL
