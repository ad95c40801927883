"""What Math Apocalypse teaches: its subject, and its course of lessons."""

from recess.engine.i18n import N_
from recess.game_api.teaching import Course, PickerRow, Subject
from recess.games.math_apocalypse.content import fact_grids, skills, strands
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.content.lesson_catalogue import (
    DEFAULT_LESSON,
    LESSONS,
    find_lesson,
)
from recess.games.math_apocalypse.content.misconceptions.wrong_answers import (
    MISCONCEPTIONS,
)
from recess.games.math_apocalypse.content.own_lessons import shares
from recess.games.math_apocalypse.content.own_lessons.files import (
    read_lesson,
    reopen_lesson,
)
from recess.games.math_apocalypse.content.placement_ladder import PLACEMENT_LADDER
from recess.games.math_apocalypse.content.question_data import (
    question_data,
    question_from,
)
from recess.games.math_apocalypse.content.questions import describe_fact
from recess.games.math_apocalypse.content.templates import catalogue
from recess.games.math_apocalypse.view.style import art

ISLAND_SHAPES = "ab"
GRADE_3_ISLAND_SHAPES = "abcacb"
ISLAND_PATTERN_LENGTH = 6
"""After this many islands on the map, the pattern of shapes shifts by one."""
LANDMARKS = {
    strands.MIXED: "tent",
    strands.ADDING: "cottage",
    strands.MULTIPLYING: "windmill",
    strands.DIVIDING: "treasure",
    strands.FACTORS: "tree",
    strands.PLACE_VALUE: "castle",
    strands.STORIES: "book",
    strands.FRACTIONS: "pie",
    strands.FRACTION_SUMS: "cake",
    strands.FRACTION_PRODUCTS: "chocolate",
    strands.DECIMALS: "lighthouse",
    strands.DECIMAL_SUMS: "market",
    strands.RATIOS: "windmill",
    strands.PERCENTAGES: "cauldron",
    strands.NEGATIVES: "igloo",
    strands.EXPRESSIONS: "scales",
    strands.TIME_AND_MONEY: "clock",
    strands.MEASURES: "rocket",
    strands.SHAPES: "pyramid",
    strands.DATA: "city",
}

PICKER = (
    PickerRow(
        title=N_("Operations"),
        labels={
            "plus": N_("+ Add"),
            "minus": N_("− Take away"),
            "times": N_("× Multiply"),
            "divide": N_("÷ Divide"),
        },
        chosen=("times",),
        hint=N_("Choose an operation."),
    ),
    PickerRow(
        title=N_("Numbers"),
        labels={str(table): str(table) for table in fact_grids.TABLES},
        hint=N_("Choose one number or more."),
    ),
    PickerRow(
        title=N_("Paired with"),
        labels={
            "to-5": N_("1 to 5"),
            "to-10": N_("1 to 10"),
            "to-12": N_("1 to 12"),
            "to-20": N_("1 to 20"),
        },
        chosen=("to-10",),
        only_one=True,
    ),
    PickerRow(
        title=N_("The blank"),
        labels={"": N_("At the end"), "gaps": N_("Anywhere")},
        chosen=("",),
        only_one=True,
    ),
)
"""The switches for choosing exact facts. Their ids join into a lesson's name."""


def _island_sprite(grade: int, index: int) -> str:
    shapes = GRADE_3_ISLAND_SHAPES if grade == 3 else ISLAND_SHAPES
    shift = index // ISLAND_PATTERN_LENGTH
    return art(f"island-{grade}-{shapes[(index + shift) % len(shapes)]}")


SUBJECT = Subject(
    skills=skills.SKILLS | catalogue.SKILLS,
    describe=describe_fact,
    explain=explain,
    question_data=question_data,
    question_from=question_from,
    misconceptions=(*MISCONCEPTIONS, *catalogue.MISCONCEPTIONS),
)
COURSE = Course(
    lessons=tuple(LESSONS.values()),
    default=DEFAULT_LESSON,
    find=find_lesson,
    read=read_lesson,
    reopen=reopen_lesson,
    share_of=shares.share_of,
    is_share_of=shares.is_share_of,
    island_sprite=_island_sprite,
    landmark_sprites={
        strand: art(f"landmark-{name}") for strand, name in LANDMARKS.items()
    },
    placement_ladder=tuple(LESSONS[lesson_id] for lesson_id in PLACEMENT_LADDER),
    guide_sprite=art("wizard-cheer"),
    placement_sprite=art("compass"),
    untimed_mode="practice",
    fact_grid=fact_grids.TIMES,
    other_fact_grids=(fact_grids.DIVIDE, fact_grids.PLUS, fact_grids.MINUS),
    picker=PICKER,
)
