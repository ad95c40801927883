"""The lesson map: a path of islands for each grade, with the stars earned and where to go next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from recess.app.context import Context
from recess.app.screens.base import Screen, sentences
from recess.app.screens.lessons.card import LessonCard
from recess.app.screens.lessons.picker import FactPicker
from recess.app.screens.transfer import browse_lessons
from recess.app.services.study import Study
from recess.app.widgets.stars import count_stars, draw_stars
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.engine.ui import theme
from recess.engine.ui.pager import Pager
from recess.engine.ui.widgets import Button, Widget
from recess.learning.lessons import MOST_STARS, OWN_GRADE, Lesson

TABS = Rect(24, 14, 1232, 60)
SKY = Rect(28, 84, 1224, 552)
FOOTER = Rect(24, 646, 1232, 62)
MOST_COLUMNS = 6
ROOMY = 12
DOT_SPACING = 17


@dataclass(eq=False)
class Island(Widget):
    number: int | None
    sign: str
    sprite: str
    stars: int
    guide: str | None
    action: Callable[[], None]
    bob: float = 0

    @property
    def scale(self) -> float:
        return 0.98 if self.rect.height < 200 else min(1.22, self.rect.width / 185)

    @property
    def ground(self) -> Point:
        return self.rect.centre[0], self.rect.centre[1] - 14 * self.scale - 12

    @property
    def spoken(self) -> str:
        return ", ".join(
            [
                self.label,
                count_stars(self.stars),
                *([_("Try this next")] if self.guide else []),
            ]
        )

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        (x, y) = self.ground
        scale = self.scale
        face = theme.GOLD if focused else theme.CREAM
        with canvas.moved(x, y - 5 * self.glow + self.bob):
            canvas.sprite(self.sprite, scale=scale)
            plaque = Rect.around((0, -28 * scale), 98 * scale, 44 * scale)
            canvas.box(
                Rect(-5, plaque.bottom - 4, 10, 12 * scale),
                theme.AMBER,
                2,
                theme.INK,
                2.5,
            )
            canvas.box(plaque, face, 12, theme.INK, 3)
            canvas.text(
                self.sign,
                plaque.inset(6, 3),
                theme.LABEL._replace(size=round(27 * scale)),
            )
            if self.guide:
                canvas.sprite(self.guide, (-70 * scale, 6), 0.4 * scale)
        name = Rect(self.rect.x + 1, y + 44 * scale, self.rect.width - 2, 56)
        if focused:
            canvas.box(name.inset(-5), theme.PAPER, 20, theme.INK, 2.5)
        canvas.box(name, face, 16, theme.INK, 3)
        canvas.text(self.label, name.inset(8, 5), theme.LABEL._replace(size=20))
        shelf = Rect.around((x, name.y - 13 * scale), 96 * scale, 30 * scale)
        canvas.box(
            shelf,
            theme.PAPER if self.stars else theme.LILAC,
            FULLY_ROUND,
            theme.INK,
            2.5,
        )
        draw_stars(canvas, shelf.centre, self.stars, 0.43 * scale)
        if self.number:
            badge = (name.x + 18, name.y - 8)
            canvas.circle(badge, 16, theme.PLUM, theme.INK, 2.5)
            canvas.text(
                str(self.number),
                Rect.around(badge, 28, 22),
                theme.CAPTION._replace(size=20),
            )


def _plots(count: int) -> list[Rect]:
    """Left to right, and back again on the row below, so that the path has no breaks."""
    rows = 1 if count <= 3 else 2 if count <= ROOMY else 3
    columns = max(1, -(-count // rows))
    area = Rect.around(
        SKY.centre, min(SKY.width, 250 * columns), min(SKY.height, 255 * rows)
    )
    lines = [row.columns(columns, gap=12) for row in area.rows(rows)]
    return [
        plot
        for index, line in enumerate(lines)
        for plot in (line[::-1] if index % 2 else line)
    ][:count]


class LessonMap(Screen):
    covers_screen = True

    def __init__(
        self, context: Context, study: Study, play: Callable[[], None]
    ) -> None:
        """`play` starts a round of the current lesson."""
        super().__init__(context)
        self.heading = _("Lessons")
        self._study = study
        self._play = play
        self._grades = [
            *dict.fromkeys(lesson.grade for lesson in study.course.lessons),
            OWN_GRADE,
        ]
        self._seen: tuple[str, str] | None = None
        self._suggested: Lesson | None = None
        self._stars: dict[str, int] = {}
        self._grade = OWN_GRADE
        self._pages: Pager[Lesson] = Pager((), 1, FOOTER, self.refresh)

    def on_shown(self) -> None:
        """It goes to the lesson to try next whenever that changes, and otherwise stays where it was."""
        study = self._study
        page = self._pages.number
        self._stars = study.stars()
        wanted = study.suggestion() or study.current()
        state = study.current().id, wanted.id
        moved = state != self._seen
        self._seen = state
        self._list(wanted.grade if moved else self._grade)
        ids = [lesson.id for lesson in self._pages.items]
        if moved and wanted.id in ids:
            page, self.menu.index = divmod(ids.index(wanted.id), self._pages.per_page)
        self._pages.turn_to(page)
        super().on_shown()

    def _list(self, grade: int) -> None:
        study = self._study
        self._grade = grade
        lessons = (
            study.own_lessons()
            if grade == OWN_GRADE
            else [x for x in study.course.lessons if x.grade == grade]
        )
        self._suggested = study.suggestion(lessons) if lessons else None
        area = Rect(116, FOOTER.y, 290, FOOTER.height)
        self._pages = Pager(
            lessons,
            ROOMY if grade == OWN_GRADE else 3 * MOST_COLUMNS,
            area,
            self.refresh_from_end,
        )

    def _show(self, grade: int) -> None:
        self._list(grade)
        self.menu.show(
            self.widgets(), len(self._pages.shown) + self._grades.index(grade)
        )

    def widgets(self) -> Sequence[Widget]:
        course = self._study.course
        lessons = self._pages.shown
        islands = [
            Island(
                plot,
                lesson.title,
                None if self._grade == OWN_GRADE else index + 1,
                lesson.sign,
                course.island_sprite(self._grade, index),
                self._stars.get(lesson.id, 0),
                course.guide_sprite
                if self._suggested and lesson.id == self._suggested.id
                else None,
                self.open(LessonCard, self._study, lesson, self._play, self.back),
            )
            for index, (plot, lesson) in enumerate(
                zip(_plots(len(lessons)), lessons, strict=True)
            )
        ]
        tabs = [
            Button(
                cell,
                grade_name(grade),
                partial(self._show, grade),
                chosen=grade == self._grade,
            )
            for cell, grade in zip(
                TABS.columns(len(self._grades), gap=12), self._grades, strict=True
            )
        ]
        back = self.back_button(FOOTER._replace(width=76), icon_only=True)
        return [*islands, *tabs, *self._tools(), back, *self._pages.buttons()]

    def _tools(self) -> list[Widget]:
        corner = FOOTER.trimmed(left=FOOTER.width - 640)
        if self._grade == OWN_GRADE:
            left, right = corner.columns(2, gap=16)
            return [
                Button(
                    left,
                    _("Choose facts"),
                    self.open(FactPicker, self._study),
                    icon="shell/icon-sliders",
                ),
                Button(
                    right,
                    _("Open a file"),
                    partial(browse_lessons, self.context),
                    icon="shell/icon-file",
                ),
            ]
        if not self._suggested:
            return []
        label = _("Try next: {lesson}").format(lesson=self._suggested.title)
        card = self.open(
            LessonCard, self._study, self._suggested, self._play, self.back
        )
        return [Button(corner, label, card, icon="shell/icon-play")]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for island in self._islands():
            # It comes to rest, so that a map that is left open costs nothing to draw.
            moving = (
                island.guide
                and not self.context.settings.reduced_motion
                and self.age < 6
            )
            island.bob = 4 * wave(self.age, 2) if moving else 0

    def _islands(self) -> list[Island]:
        return [widget for widget in self.menu.widgets if isinstance(widget, Island)]

    def narrate(self) -> Narration:
        islands = self._islands()
        total = _("{count} of {most} stars").format(
            count=sum(each.stars for each in islands), most=MOST_STARS * len(islands)
        )
        words = (
            sentences([self.heading, grade_name(self._grade), total])
            if islands
            else super().narrate().scene
        )
        return Narration(words, self.menu.focused.spoken)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite(f"{self._study.game.id}/map")

    def draw_content(self, canvas: Canvas) -> None:
        islands = self._islands()
        if self._grade != OWN_GRADE:
            for before, after in pairwise(islands):
                _draw_path(canvas, before, after)
            earned = sum(island.stars for island in islands)
            pill = Rect(116, FOOTER.y + 4, 190, 54)
            canvas.box(pill, theme.INK, FULLY_ROUND, alpha=0.85)
            canvas.sprite("shell/star-won", (pill.x + 32, pill.centre[1]), 0.66)
            total = f"{earned} / {MOST_STARS * len(islands)}"
            canvas.text(
                total, pill.trimmed(64, 8, 14, 8), theme.HEADING._replace(size=28), LEFT
            )
        elif not islands:
            note = Rect.around(SKY.centre, 760, 190)
            canvas.box(note, theme.CREAM, 28, theme.INK, 4)
            canvas.sprite(
                self._study.course.island_sprite(OWN_GRADE, 0),
                (note.x + 120, note.centre[1] + 6),
                1.15,
            )
            words = _(
                "Teachers: choose exactly the facts that your class needs, or open a lesson file. "
                "TuxMath’s files work as they are."
            )
            canvas.text(words, note.trimmed(240, 16, 28, 16), theme.SENTENCE, LEFT)
        if self._pages.buttons():
            canvas.box(
                Rect(206, FOOTER.y + 6, 110, 50), theme.CREAM, FULLY_ROUND, theme.INK, 3
            )
        self._pages.draw(canvas)


def grade_name(grade: int) -> str:
    return (
        _("Our own") if grade == OWN_GRADE else _("Grade {number}").format(number=grade)
    )


def _draw_path(canvas: Canvas, before: Island, after: Island) -> None:
    (x0, y0) = before.ground
    (x1, y1) = after.ground
    dots = round(max(abs(x1 - x0), y1 - y0) / DOT_SPACING)
    for dot in range(1, dots):
        x, y = lerp_point((x0, y0), (x1, y1), dot / dots)
        sag = 4 * dot / dots * (1 - dot / dots) * 16 * (y0 == y1)
        canvas.circle(
            (x, y + sag), 6, theme.GOLD if before.stars else theme.CREAM, theme.INK, 2
        )
