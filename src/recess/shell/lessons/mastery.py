"""What the model makes of a player: fact by fact as a heat map, and skill by skill."""

from collections.abc import Callable, Mapping, Sequence

from recess.contract import Mode
from recess.core.geometry import Rect
from recess.i18n import _, ngettext
from recess.learning.learner import Level, Mastery
from recess.learning.ratings import FULL
from recess.shell.context import Context
from recess.shell.screen import Panel, sentences
from recess.shell.study import Study
from recess.stage.canvas import LEFT, RIGHT, ROUND, Canvas
from recess.stage.frame import Narration
from recess.ui import theme
from recess.ui.widgets import Button, Widget

Tabs = Callable[[Panel], list[Widget]]
"""The buttons that lead to the other pages of a player's progress."""

COLOURS = {
    Level.SOLID: (0xC4F5DA, theme.INK),
    Level.NEARLY: (0xF2A52B, theme.INK),
    Level.WEAK: (theme.BERRY, theme.PAPER),
    Level.UNKNOWN: (theme.SAND, theme.DUSK),
}
"""A fill, and the ink on it. They run from light to dark, so that they differ in greyscale too."""
GRID_WIDTH = 716
SKILLS_A_PAGE = 6
TROUBLE = {Level.WEAK: 4, Level.NEARLY: 1}
MOST_ROWS_NAMED, TROUBLE_TO_NAME_ANOTHER_ROW = 3, 12
_CELL = theme.LABEL._replace(size=20)


def rows_to_practise(levels: Mapping[tuple[int, int], Level]) -> list[int]:
    """The few rows that hold most of the trouble. A fact counts against one row only."""
    left = {fact: TROUBLE[level] for fact, level in levels.items() if level in TROUBLE and fact[0] <= fact[1]}
    rows: list[int] = []
    while TROUBLE[Level.WEAK] in left.values() and len(rows) < MOST_ROWS_NAMED:
        suspects = {n for fact, trouble in left.items() if trouble == TROUBLE[Level.WEAK] for n in fact}
        trouble, row = max((sum(left[fact] for fact in left if n in fact), n) for n in suspects)
        if rows and trouble < TROUBLE_TO_NAME_ANOTHER_ROW:
            break
        rows.append(row)
        left = {fact: trouble for fact, trouble in left.items() if row not in fact}
    return sorted(rows)


class HeatMap(Panel):
    def __init__(
        self, context: Context, heading: str, tabs: Tabs, study: Study, play: Callable[[Mode], None]
    ) -> None:
        super().__init__(context)
        self.heading, self._tabs, self._study, self._play = heading, tabs, study, play
        grid, learner = study.course.grid, study.history().learner
        squares = {(a, b): grid.questions(a, b) for a in grid.numbers for b in grid.numbers}
        self._facts = {place: questions[0] for place, questions in squares.items()}
        self.levels = {place: learner.level(each.item for each in asked) for place, asked in squares.items()}
        self.rows = rows_to_practise(self.levels)

    @property
    def _side(self) -> Rect:
        return self.body.trimmed(left=GRID_WIDTH + 24)

    def widgets(self) -> Sequence[Widget]:
        practise = Button(
            self._side.trimmed(top=self._side.height - 66),
            _("Practise these"),
            self._practise,
            icon="shell/icon-leaf",
        )
        return [*self._tabs(self), *([practise] if self.rows else [])]

    def _practise(self) -> None:
        study = self._study
        last = max(b for (a, b), level in self.levels.items() if level is Level.WEAK and a in self.rows)
        study.choose(study.add_named(study.course.grid.lesson_name(self.rows, last)))
        self.back()
        self._play(study.game.mode(study.course.untimed_mode))

    @property
    def _advice(self) -> str:
        if self.rows:
            names = ", ".join(f"{self._study.course.grid.sign}{row}" for row in self.rows)
            return _("Most worth practising: {rows}").format(rows=names)
        if all(level is Level.UNKNOWN for level in self.levels.values()):
            return _("Play a times-table lesson, and the squares will fill in.")
        return _("No fact so far needs extra practice.")

    def narrate(self) -> Narration:
        weak = [
            self._facts[a, b].solved
            for (a, b), level in self.levels.items()
            if level is Level.WEAK and a <= b
        ]
        listed = f" {_(Level.WEAK.value)}: {'; '.join(weak)}." if weak else ""
        return Narration(sentences([self.heading, self._advice]) + listed, self.menu.focused.spoken)

    def draw_body(self, canvas: Canvas) -> None:
        grid = self._study.course.grid
        heads = [None, *grid.numbers]
        cells = iter(self.body._replace(width=GRID_WIDTH).grid(len(heads), len(heads), gap=3))
        for a in heads:
            for b in heads:
                cell = next(cells)
                if a is None or b is None:
                    named = (a or b) in self.rows
                    canvas.box(cell, theme.GOLD if named else theme.PLUM, 8, theme.INK, 3 * named)
                    canvas.text(
                        str(a or b or grid.sign),
                        cell,
                        _CELL._replace(size=22, colour=theme.INK if named else theme.CREAM),
                    )
                    continue
                level = self.levels[a, b]
                _draw_swatch(canvas, cell, level)
                if level is not Level.UNKNOWN:
                    canvas.text(str(self._facts[a, b].answer), cell, _CELL._replace(colour=COLOURS[level][1]))
        for row, level in zip(
            self._side._replace(height=216).rows(len(COLOURS), gap=8), COLOURS, strict=True
        ):
            _draw_swatch(canvas, Rect(row.x, row.y + 6, 52, 36), level)
            label = _("Not asked yet") if level is Level.UNKNOWN else _(level.value)
            canvas.text(label, row.trimmed(left=66), theme.SUMS, LEFT)
        note = self._side.trimmed(top=232, bottom=82 if self.rows else 0)
        canvas.box(note, theme.SAND, 22)
        canvas.text(self._advice, note.inset(18, 12), theme.SUMS._replace(size=28))


def _draw_swatch(canvas: Canvas, cell: Rect, level: Level) -> None:
    if level is Level.UNKNOWN:
        canvas.circle(cell.centre, 4, theme.TAN)
    else:
        canvas.box(cell, COLOURS[level][0], 8, theme.PINE, 1.5 * (level is Level.SOLID))


class Skills(Panel):
    def __init__(self, context: Context, heading: str, tabs: Tabs, study: Study) -> None:
        super().__init__(context)
        self.heading, self._tabs, self._study = heading, tabs, study
        masteries = study.history().learner.masteries()
        corner = Rect(self.body.right - 290, self.body.bottom - 58, 290, 60)
        self._pages = self.paged(masteries, SKILLS_A_PAGE, corner)

    def widgets(self) -> Sequence[Widget]:
        return [*self._tabs(self), *self._pages.buttons()]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._pages.items:
            self.draw_nothing_yet(
                canvas, _("Play a round, and each skill that you meet will be listed here.")
            )
            return
        for row, mastery in zip(
            self.body.trimmed(bottom=68).rows(SKILLS_A_PAGE, gap=6), self._pages.shown, strict=False
        ):
            self._draw_skill(canvas, row, mastery)
        words = _("A bar estimates how often you are right at the first try, and how quickly.")
        canvas.text(words, self.body.trimmed(8, self.body.height - 58, 310, 0), theme.NOTE, LEFT)
        self._pages.draw(canvas)

    def _draw_skill(self, canvas: Canvas, row: Rect, mastery: Mastery) -> None:
        canvas.box(row, theme.PAPER, 18, theme.TAN, 2)
        words, level = Rect(row.x + 18, row.y + 5, 390, row.height - 10), mastery.level
        canvas.text(
            self._study.skill_title(mastery.skill),
            words._replace(height=30),
            theme.LABEL._replace(size=26),
            LEFT,
        )
        count = ngettext("{count} answer", "{count} answers", mastery.answers).format(
            count=f"{mastery.answers:,}"
        )
        standard = mastery.skill.rpartition("/")[0]
        canvas.text(
            " · ".join(filter(None, (standard, count))),
            words.trimmed(top=31),
            _CELL._replace(colour=theme.DUSK),
            LEFT,
        )
        bar = Rect(words.right + 12, row.centre[1] - 13, 340, 26)
        canvas.box(bar, theme.SAND, ROUND, theme.TAN, 2)
        if level is not Level.UNKNOWN:
            fill = theme.MINT if level is Level.SOLID else COLOURS[level][0]
            canvas.box(
                bar._replace(width=max(26, bar.width * mastery.score / FULL)), fill, ROUND, theme.INK, 3
            )
            share = f"{mastery.score * 100 // FULL}%"
            canvas.text(
                share, Rect(bar.right + 6, row.y, 70, row.height), theme.LABEL._replace(size=24), RIGHT
            )
        canvas.text(
            _(level.value), row.trimmed(left=bar.right - row.x + 96, right=12).inset(0, 6), theme.SUMS, LEFT
        )
