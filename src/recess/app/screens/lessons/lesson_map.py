"""The lesson map: a path of islands for each grade, with the stars earned on each."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from recess.app.context import Context
from recess.app.screens.base import (
    BUTTON_GAP,
    ICON_BUTTON_WIDTH,
    PAGER_WIDTH,
    Choice,
    Screen,
    choice_buttons,
    join_sentences,
    left_part,
    right_part,
)
from recess.app.screens.lessons.fact_picker import FactPickerScreen
from recess.app.screens.lessons.lesson_details import LessonDetailsScreen
from recess.app.screens.transfer import browse_lessons
from recess.app.services.study import Study
from recess.app.widgets.island import Island, draw_path
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.pager import Pager
from recess.engine.ui.widgets import Button, Widget
from recess.learning.lessons import MAX_STARS, OWN_GRADE, Lesson

TAB_ROW = Rect(24, 14, 1232, 60)
SKY = Rect(28, 84, 1224, 552)
MAX_CELL_WIDTH = 250
MAX_CELL_HEIGHT = 255
ISLANDS_THAT_FIT = {1: 3, 2: 12, 3: 18}
"""The most islands that are put in one, two and three rows."""
COURSE_LESSONS_PER_PAGE = ISLANDS_THAT_FIT[3]
OWN_LESSONS_PER_PAGE = ISLANDS_THAT_FIT[2]

BOB_PIXELS = 4
BOB_SECONDS = 6
"""The suggested island then rests, so that a map left open costs nothing to draw."""

EMPTY_BOX = Rect.around(SKY.centre, 760, 190)
EMPTY_ISLAND_AT = (EMPTY_BOX.x + 120, EMPTY_BOX.centre[1] + 6)
EMPTY_TEXT = EMPTY_BOX.trimmed(left=240, top=16, right=28, bottom=16)

FOOTER = Rect(24, 646, 1232, 62)
BACK_BUTTON = left_part(FOOTER, ICON_BUTTON_WIDTH)
PAGER = FOOTER._replace(x=116, width=PAGER_WIDTH)
PAGE_NUMBER_PILL = Rect(206, FOOTER.y + 6, 110, 50)
TOTAL_PILL = Rect(116, FOOTER.y + 4, 190, 54)
TOTAL_STAR_AT = (TOTAL_PILL.x + 32, TOTAL_PILL.centre[1])
TOTAL_TEXT = TOTAL_PILL.trimmed(left=64, top=8, right=14, bottom=8)
TOTAL_STYLE = theme.HEADING._replace(size=28)
TOOLS = right_part(FOOTER, 640)


class LessonMapScreen(Screen):
    """A tab for each grade, and one for the teachers' own lessons."""

    covers_screen = True

    def __init__(
        self, context: Context, study: Study, play: Callable[[], None]
    ) -> None:
        """Make the map. `play` starts a round of the current lesson."""
        super().__init__(context)
        self.heading = _("Lessons")
        self._study = study
        self._play = play
        course_grades = dict.fromkeys(lesson.grade for lesson in study.course.lessons)
        self._grades = [*course_grades, OWN_GRADE]
        self._grade = OWN_GRADE
        self._pages: Pager[Lesson] = Pager((), 1, PAGER, self.refresh)
        self._stars: dict[str, int] = {}
        self._suggested: Lesson | None = None
        """The lesson to try next in the grade that is shown."""
        self._last_seen_ids: tuple[str, str] | None = None
        """The current lesson and the one to try next, when the map was last shown."""

    def on_shown(self) -> None:
        """Go to the lesson to try next if that has changed, and otherwise stay."""
        current = self._study.current()
        target = self._study.suggested_lesson() or current
        has_changed = (current.id, target.id) != self._last_seen_ids
        self._last_seen_ids = current.id, target.id
        self._stars = self._study.stars_by_lesson()

        page = self._pages.number
        self._load_grade(target.grade if has_changed else self._grade)
        ids = [lesson.id for lesson in self._pages.items]
        if has_changed and target.id in ids:
            page, self.menu.index = divmod(ids.index(target.id), self._pages.per_page)
        self._pages.turn_to(page)
        super().on_shown()

    def _load_grade(self, grade: int) -> None:
        study = self._study
        if grade == OWN_GRADE:
            lessons = study.own_lessons()
            per_page = OWN_LESSONS_PER_PAGE
        else:
            lessons = [each for each in study.course.lessons if each.grade == grade]
            per_page = COURSE_LESSONS_PER_PAGE
        self._grade = grade
        self._suggested = study.suggested_lesson(lessons) if lessons else None
        self._pages = Pager(lessons, per_page, PAGER, self.refresh_from_end)

    def _show_grade(self, grade: int) -> None:
        self._load_grade(grade)
        tab_index = len(self._pages.shown) + self._grades.index(grade)
        self.menu.show(self.widgets(), focus=tab_index)

    def widgets(self) -> Sequence[Widget]:
        cells = _island_cells(len(self._pages.shown))
        return [
            *(self._island(cell, index) for index, cell in enumerate(cells)),
            *self._tabs(),
            *self._tool_buttons(),
            self.back_button(BACK_BUTTON, icon_only=True),
            *self._pages.buttons(),
        ]

    def _island(self, cell: Rect, index: int) -> Island:
        course = self._study.course
        lesson = self._pages.shown[index]
        is_suggested = self._suggested is not None and lesson.id == self._suggested.id
        return Island(
            cell,
            lesson.title,
            number=None if self._grade == OWN_GRADE else index + 1,
            sign=lesson.sign,
            sprite=course.island_sprite(self._grade, index),
            stars=self._stars.get(lesson.id, 0),
            guide_sprite=course.guide_sprite if is_suggested else None,
            action=self._details_opener(lesson),
        )

    def _details_opener(self, lesson: Lesson) -> Callable[[], None]:
        return self.opener(
            LessonDetailsScreen, self._study, lesson, self._play, self.back
        )

    def _tabs(self) -> list[Button]:
        cells = TAB_ROW.columns(len(self._grades), gap=12)
        return [
            Button(
                cell,
                _grade_name(grade),
                partial(self._show_grade, grade),
                chosen=grade == self._grade,
            )
            for cell, grade in zip(cells, self._grades, strict=True)
        ]

    def _tool_buttons(self) -> list[Button]:
        """Make the buttons that add a lesson, or the one for the suggested lesson."""
        if self._grade == OWN_GRADE:
            choose_facts = self.opener(FactPickerScreen, self._study)
            open_file = partial(browse_lessons, self.context)
            choices: list[Choice] = [
                (_("Choose facts"), "shell/icon-sliders", choose_facts),
                (_("Open a file"), "shell/icon-file", open_file),
            ]
            return choice_buttons(TOOLS.columns(len(choices), BUTTON_GAP), choices)
        if not self._suggested:
            return []
        label = _("Try next: {lesson}").format(lesson=self._suggested.title)
        open_details = self._details_opener(self._suggested)
        return [Button(TOOLS, label, open_details, icon="shell/icon-play")]

    def _islands(self) -> list[Island]:
        return [widget for widget in self.menu.widgets if isinstance(widget, Island)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        may_bob = self.age < BOB_SECONDS and not self.context.settings.reduced_motion
        for island in self._islands():
            is_bobbing = may_bob and island.guide_sprite
            island.bob = BOB_PIXELS * wave(self.age, 2) if is_bobbing else 0

    def narrate(self) -> Narration:
        islands = self._islands()
        if not islands:
            return super().narrate()
        earned, possible = _star_totals(islands)
        total = _("{count} of {most} stars").format(count=earned, most=possible)
        scene = join_sentences([self.heading, _grade_name(self._grade), total])
        return Narration(scene, self.menu.focused.spoken)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite(f"{self._study.game.id}/map")

    def draw_content(self, canvas: Canvas) -> None:
        islands = self._islands()
        if self._grade != OWN_GRADE:
            for start, end in pairwise(islands):
                draw_path(canvas, start, end)
            _draw_star_total(canvas, islands)
        elif not islands:
            self._draw_note_to_teachers(canvas)
        if self._pages.buttons():
            pill = PAGE_NUMBER_PILL
            canvas.box(pill, theme.CREAM, FULLY_ROUND, theme.INK, edge_width=3)
        self._pages.draw(canvas)

    def _draw_note_to_teachers(self, canvas: Canvas) -> None:
        canvas.box(EMPTY_BOX, theme.CREAM, radius=28, edge=theme.INK, edge_width=4)
        island = self._study.course.island_sprite(OWN_GRADE, 0)
        canvas.sprite(island, EMPTY_ISLAND_AT, scale=1.15)
        note = _(
            "Teachers: choose exactly the facts that your class needs, "
            "or open a lesson file. TuxMath’s files work as they are."
        )
        canvas.text(note, EMPTY_TEXT, theme.SENTENCE, LEFT)


def _grade_name(grade: int) -> str:
    if grade == OWN_GRADE:
        return _("Our own")
    return _("Grade {number}").format(number=grade)


def _island_cells(count: int) -> list[Rect]:
    """Lay islands out left to right and then back, so that the path has no breaks."""
    rows = min(rows for rows, most in ISLANDS_THAT_FIT.items() if count <= most)
    columns = max(1, math.ceil(count / rows))
    width = min(SKY.width, MAX_CELL_WIDTH * columns)
    height = min(SKY.height, MAX_CELL_HEIGHT * rows)
    cells: list[Rect] = []
    for index, row in enumerate(Rect.around(SKY.centre, width, height).rows(rows)):
        left_to_right = row.columns(columns, gap=12)
        cells += reversed(left_to_right) if index % 2 else left_to_right
    return cells[:count]


def _star_totals(islands: Sequence[Island]) -> tuple[int, int]:
    """Return how many stars have been earned, and how many could be."""
    return sum(island.stars for island in islands), MAX_STARS * len(islands)


def _draw_star_total(canvas: Canvas, islands: Sequence[Island]) -> None:
    earned, possible = _star_totals(islands)
    canvas.box(TOTAL_PILL, theme.INK, FULLY_ROUND, alpha=0.85)
    canvas.sprite("shell/star-won", TOTAL_STAR_AT, scale=0.66)
    canvas.text(f"{earned} / {possible}", TOTAL_TEXT, TOTAL_STYLE, LEFT)
