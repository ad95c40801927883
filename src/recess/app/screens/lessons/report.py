"""Before and after tests: the way into each, and what they showed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from recess.app.context import Context, name_of
from recess.app.screens.base import Panel, sentences
from recess.app.screens.lessons.english import as_shown, english_forms
from recess.app.screens.lessons.sitting import sitting_for
from recess.app.screens.review import Review
from recess.app.services import formatting
from recess.app.services.study import Study
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.learning.assessments import Assessment, Comparison, Marks, Sitting, compare
from recess.learning.attempts import Attempt, Attempted, Verdict
from recess.storage.documents import AttemptLog, new_id

TITLES = {Sitting.BEFORE: N_("Before test"), Sitting.AFTER: N_("After test")}
STARTS = {
    Sitting.BEFORE: N_("Start the before test"),
    Sitting.AFTER: N_("Start the after test"),
}
SKILL_WIDTH = 360
GAIN_WIDTH = 130
ROW_HEIGHT = 72
_CELL = theme.LABEL._replace(size=24)


@dataclass(frozen=True)
class Pair:
    """The two tests that one seed makes, as far as they have been sat."""

    seed: str
    logs: dict[str, AttemptLog]

    def answers(self, sitting: Sitting) -> Sequence[Attempt]:
        """None count until the test is complete."""
        log = self.logs.get(sitting)
        return log.attempts if log and len(log.attempts) >= log.test_length else ()

    @property
    def due(self) -> Sitting | None:
        return next((sitting for sitting in Sitting if not self.answers(sitting)), None)


def pairs_of(logs: Sequence[AttemptLog]) -> list[Pair]:
    """Newest first. Where two devices have each begun an after test, the one that got further stands."""
    pairs: dict[str, Pair] = {}
    for log in logs:
        found = pairs.setdefault(
            log.before_test or log.id, Pair(log.seed or "", {})
        ).logs
        found[log.mode] = max(
            found.get(log.mode, log), log, key=lambda each: len(each.attempts)
        )
    return list(reversed(pairs.values())) or [Pair("1", {})]


class TestReport(Panel):
    belongs_to_player = True

    def __init__(self, context: Context, study: Study, exam: Assessment) -> None:
        super().__init__(context)
        self.heading = _("{name}’s tests").format(name=name_of(context.player))
        self._study = study
        self._exam = exam
        self._forms = cache(exam.forms)
        self._english_forms = cache(partial(english_forms, exam))
        self._pages = self.paged(pairs_of(()), 1)

    def on_shown(self) -> None:
        pairs = pairs_of(
            [log for log in self._study.history().tests if log.lesson == self._exam.id]
        )
        pages = self.footer._replace(x=self.footer.x + 92, width=260)
        self._pages = self.paged(pairs, 1, pages)
        super().on_shown()
        if pairs[0].logs:  # One Enter too many must not start the next test.
            self.focus_on(_("Back"))

    def widgets(self) -> Sequence[Widget]:
        pair = self._pages.shown[0]
        latest = self._pages.items[0]
        if sitting := latest.due:
            label = (
                _("Carry on with the test")
                if sitting in latest.logs
                else _(STARTS[sitting])
            )
        else:
            latest = Pair(str(len(self._pages.items) + 1), {})
            sitting = Sitting.BEFORE
            label = _("Start a new pair")
        corner = self.footer.trimmed(left=self.footer.width - 420)
        widgets = [
            Button(
                corner,
                label,
                partial(self._sit, latest, sitting),
                icon="shell/icon-test",
            )
        ]
        if missed := self._mistakes(pair):
            label = _("Review ({count})").format(count=len(missed))
            review = self.open(Review, self._study.subject, missed)
            widgets.append(
                Button(
                    corner.moved(-286, 0)._replace(width=270),
                    label,
                    review,
                    icon="shell/icon-book",
                )
            )
        return [
            *widgets,
            self.back_button(self.footer._replace(width=76), icon_only=True),
            *self._pages.buttons(),
        ]

    def _mistakes(self, pair: Pair) -> list[Attempted]:
        """Of the later test that has been finished."""
        sitting = Sitting.AFTER if pair.answers(Sitting.AFTER) else Sitting.BEFORE
        if not (answers := pair.answers(sitting)):
            return []
        forms = self._english_forms(pair.seed)[sitting], self._forms(pair.seed)[sitting]
        return [
            Attempted(
                attempt.verdict, question, as_shown(attempt.given, english, question), 0
            )
            for attempt, english, question in zip(answers, *forms, strict=False)
            if attempt.verdict is not Verdict.RIGHT
            and attempt.fact == question.item.fact
        ]

    def _sit(self, pair: Pair, sitting: Sitting) -> None:
        context = self.context
        questions = self._forms(pair.seed)[sitting]
        about = (
            context.player.id,
            self._study.game.id,
            sitting.value,
            (),
            self._exam.id,
            pair.seed,
            len(questions),
        )
        before = pair.logs.get(Sitting.BEFORE)
        log = pair.logs.get(sitting) or AttemptLog(
            new_id(context.now()), *about, before.id if before else None
        )
        self.open(sitting_for(questions), _(TITLES[sitting]), self._exam, log)()

    def narrate(self) -> Narration:
        pair = self._pages.shown[0]
        if not pair.answers(Sitting.BEFORE):
            return super().narrate()
        line = _("{skill}. Before: {before}. After: {after}. Gain: {gain}")
        rows = [
            line.format(
                skill=self._name(row),
                before=_marks(row.before),
                after=_marks(row.after),
                gain=_gain(row),
            )
            for row in compare(*map(pair.answers, Sitting))
        ]
        return Narration(
            sentences([self.heading, _(self._exam.title), *rows]),
            self.menu.focused.spoken,
        )

    def _name(self, row: Comparison) -> str:
        return self._study.skill_title(row.skill) if row.skill else _("The whole test")

    def draw_body(self, canvas: Canvas) -> None:
        pair = self._pages.shown[0]
        self._pages.draw(canvas)
        if not pair.answers(Sitting.BEFORE):
            self._draw_introduction(canvas, len(self._forms(pair.seed)[Sitting.BEFORE]))
            return
        whole, *skills = compare(*map(pair.answers, Sitting))
        rows = [*skills, whole] if len(skills) > 1 else skills
        head = self.body._replace(height=56)
        title, before, after, gain = _cells(head)
        canvas.text(_(self._exam.title), title, _CELL._replace(size=26), LEFT)
        for cell, sitting in zip((before, after), Sitting, strict=True):
            day = (
                formatting.day(answers[-1].at)
                if (answers := pair.answers(sitting))
                else _("Not yet")
            )
            canvas.text(_(TITLES[sitting]), cell._replace(height=28), _CELL)
            canvas.text(
                day, cell.trimmed(top=28), _CELL._replace(size=20, colour=theme.DUSK)
            )
        canvas.text(_("Gain"), gain._replace(height=28), _CELL)
        canvas.text(
            _("in % points"),
            gain.trimmed(left=-30, top=28, right=-30),
            _CELL._replace(size=20, colour=theme.DUSK),
        )
        table = self.body.trimmed(top=62, bottom=40)
        table = table._replace(height=min(table.height, len(rows) * ROW_HEIGHT))
        for row, comparison in zip(table.rows(len(rows), gap=4), rows, strict=True):
            self._draw_row(canvas, row, comparison)
        if len(rows) <= 2:
            _draw_bars(canvas, self.body.trimmed(top=150, bottom=48), whole)
        words = _(
            "Right answers, and seconds a question. In so short a test, one or two answers may be luck."
        )
        canvas.text(
            words, self.body.trimmed(top=self.body.height - 38, bottom=-8), theme.NOTE
        )

    def _draw_introduction(self, canvas: Canvas, count: int) -> None:
        canvas.text(_(self._exam.title), self.body._replace(height=60), theme.FIGURE)
        steps = (
            (
                "shell/icon-test",
                _(
                    "First, {count} questions with no time limit. You see how you did at the end."
                ).format(count=count),
            ),
            ("shell/icon-play", _("Then play, for a day or for weeks.")),
            (
                "shell/icon-chart",
                _("Then a second test, just as hard, shows what has changed."),
            ),
        )
        for cell, (icon, words) in zip(
            self.body.trimmed(top=84, bottom=30).columns(3, gap=20), steps, strict=True
        ):
            canvas.box(cell, theme.PAPER, 22, theme.TAN, 2)
            canvas.circle((cell.centre[0], cell.y + 106), 74, theme.SAND)
            canvas.sprite(icon, (cell.centre[0], cell.y + 106), 2.2)
            canvas.text(
                words, cell.trimmed(22, 200, 22, 16), theme.SUMS._replace(size=26)
            )

    def _draw_row(self, canvas: Canvas, row: Rect, comparison: Comparison) -> None:
        canvas.box(
            row, theme.PAPER if comparison.skill else theme.SAND, 14, theme.TAN, 2
        )
        title, before, after, gain = _cells(row)
        canvas.text(self._name(comparison), title, _CELL, LEFT)
        canvas.text(_marks(comparison.before), before, _CELL)
        canvas.text(_marks(comparison.after), after, _CELL)
        if (points := comparison.gain) and points > 0:
            canvas.box(Rect.around(gain.centre, 104, 36), theme.MINT, FULLY_ROUND)
        canvas.text(
            _gain(comparison),
            gain,
            _CELL,
        )


def _cells(row: Rect) -> list[Rect]:
    middle = row.trimmed(left=SKILL_WIDTH, right=GAIN_WIDTH).columns(2, gap=12)
    return [
        Rect(row.x + 16, row.y, SKILL_WIDTH - 22, row.height),
        *middle,
        row.trimmed(left=row.width - GAIN_WIDTH),
    ]


def _gain(row: Comparison) -> str:
    return (
        formatting.NO_FIGURE
        if row.gain is None
        else formatting.signed(f"{row.gain:+}" if row.gain else "0")
    )


def _marks(marks: Marks) -> str:
    if not marks.asked:
        return formatting.NO_FIGURE
    share = formatting.accuracy(marks.accuracy)
    time = formatting.duration(marks.seconds)
    return f"{marks.right}/{marks.asked} · {share} · {time}"


def _draw_bars(canvas: Canvas, room: Rect, whole: Comparison) -> None:
    """A counter for each question, where there is room."""
    for row, sitting, marks in zip(
        room.rows(2, gap=14), Sitting, (whole.before, whole.after), strict=True
    ):
        canvas.box(row, theme.PLUM, 22)
        canvas.text(
            _(TITLES[sitting]),
            row.trimmed(24, 10, row.width - 200, 10),
            theme.CAPTION._replace(size=26),
            LEFT,
        )
        for index, spot in enumerate(
            row.trimmed(left=206, right=20).columns(whole.before.asked)
        ):
            if index < marks.right:
                canvas.circle(
                    spot.centre,
                    18,
                    theme.MINT if sitting is Sitting.AFTER else theme.SKY,
                    theme.INK,
                    3,
                )
            else:
                canvas.circle(spot.centre, 7, theme.DUSK)
