"""The eight semesters of a degree, and those of grad school."""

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


class Level(NamedTuple):
    """One semester's names, scenery and patterns."""

    name: str
    course: str
    slacker_course: str
    """The course's name in Slack or Die."""
    weather: str
    """What drifts across the page, as its sprites are named."""
    patterns: tuple[Pattern, ...]


LEVELS = (
    Level(
        name=N_("Freshman fall"),
        course=N_("Finding Room 101"),
        slacker_course=N_("Introduction to Napping"),
        weather="leaf",
        patterns=(STAIRCASE,),
    ),
    Level(
        name=N_("Freshman spring"),
        course=N_("Laundry Chemistry"),
        slacker_course=N_("Snack Studies"),
        weather="petal",
        patterns=(PARTY, POP_QUIZ),
    ),
    Level(
        name=N_("Sophomore fall"),
        course=N_("The Physics of Running Late"),
        slacker_course=N_("Creative Excuses"),
        weather="leaf",
        patterns=(DASH, STAIRCASE),
    ),
    Level(
        name=N_("Sophomore spring"),
        course=N_("Applied Snowballs"),
        slacker_course=N_("Advanced Hibernation"),
        weather="snow",
        patterns=(BINGE, MIDTERMS),
    ),
    Level(
        name=N_("Junior fall"),
        course=N_("Footnotes and Whispering"),
        slacker_course=N_("Judging Books by Covers"),
        weather="mote",
        patterns=(ALL_NIGHTER, POP_QUIZ, SLALOM),
    ),
    Level(
        name=N_("Junior spring"),
        course=N_("Things That Go Bang"),
        slacker_course=N_("Duck Watching"),
        weather="bubble",
        patterns=(SLALOM, PARTY, MIDTERMS),
    ),
    Level(
        name=N_("Senior fall"),
        course=N_("Very Large Numbers"),
        slacker_course=N_("Staring into Space"),
        weather="snow",
        patterns=(DASH, ALL_NIGHTER, BINGE),
    ),
    Level(
        name=N_("Senior spring"),
        course=N_("The Dreaded Thesis"),
        slacker_course=N_("Thesis (Title Page Only)"),
        weather="seed",
        patterns=(STAIRCASE, PARTY, MIDTERMS, ALL_NIGHTER),
    ),
)
GRAD_SCHOOL = Level(
    name=N_("Grad school {number}"),
    course=N_("The Thesis, Again"),
    # Slack or Die has no grad school.
    slacker_course="",
    weather="mote",
    patterns=(POP_QUIZ, ALL_NIGHTER, DASH, SLALOM, PARTY),
)
DEGREE_SEMESTERS = len(LEVELS)


def level_of(semester: int) -> Level:
    """Return the level for a semester, which is counted from 1."""
    return LEVELS[semester - 1] if semester <= DEGREE_SEMESTERS else GRAD_SCHOOL
