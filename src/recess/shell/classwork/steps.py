"""Opens each step of an assignment: its tests, and its rounds against the clock."""

from collections.abc import Callable, Sequence
from functools import partial

from recess import catalogue
from recess.contract import Game
from recess.core.errors import BadInputError
from recess.i18n import _
from recess.learning.attempts import mistakes
from recess.learning.checks import Sitting
from recess.learning.lessons import Lesson, exam_of
from recess.shell.classwork.context import ClassContext
from recess.shell.context import avatar_of
from recess.shell.lessons.report import TITLES
from recess.shell.lessons.sitting import sitting_for
from recess.shell.play import Play, new_seed
from recess.shell.results import Results
from recess.shell.review import Review
from recess.shell.screen import Choice, Message
from recess.shell.study import Study
from recess.storage.classwork import Assignment, Step
from recess.storage.documents import AttemptLog, new_id
from recess.ui.scene import Scene
from recess.ui.widgets import Button, Widget


class Round(Play):
    """It always has a seed, which is what keeps a round from touching the player's saved game."""

    def __init__(
        self, context: ClassContext, game: Game, assignment: Assignment, lesson: Lesson | None
    ) -> None:
        seed = new_seed() if assignment.seed is None else assignment.seed
        super().__init__(context, game, game.mode(assignment.mode), seed, lesson)
        self.logbook.assignment = assignment.id
        self._standing = context.standing
        self._another = partial(Round, context, game, assignment, lesson)

    def update(self, seconds: float) -> None:
        if self.session.rules.outcome is None:
            self._standing.count(seconds)
        super().update(seconds)

    def _again(self) -> None:
        self.context.scenes.replace(self, self._another())

    def _results(self) -> Scene:
        return RoundResults(self, self._again, self._leave)


class RoundResults(Results):
    """Without the ways on to another lesson or mode."""

    def __init__(self, played: Round, again: Callable[[], None], leave: Callable[[], None]) -> None:
        game, missed = played.game, mistakes(played.logbook.attempted)
        summary = game.summary(played.session.rules)
        super().__init__(played.context, game, played.logbook.close(), summary, missed, leave, None)
        self._choices: list[Choice] = [(_("Play again"), "shell/icon-restart", again)]
        if missed and game.subject:
            label = _("Review ({count})").format(count=len(missed))
            self._choices.append((label, "shell/icon-idea", self.open(Review, game.subject, missed)))

    def widgets(self) -> Sequence[Widget]:
        row = self.footer.moved(0, -84).inset(0 if len(self._choices) > 1 else 230, 0)
        cells = zip(row.columns(len(self._choices), gap=18), self._choices, strict=True)
        return [
            *(Button(cell, label, action, icon=icon) for cell, (label, icon, action) in cells),
            self.back_button(self.footer.inset(230, 0)),
        ]


def open_step(context: ClassContext, assignment: Assignment) -> None:
    """The game must have been fetched. Raises BadInputError if it has no such mode, lesson or test."""
    game, step = catalogue.load(assignment.game), context.standing.due
    lesson = (
        Study(context, game).add_named(assignment.lesson or game.course.default.id) if game.course else None
    )
    if step is Step.PLAYING:
        _play(context, Round(context, game, assignment, lesson))
    elif step is not Step.DONE:
        _sit(context, game, lesson, assignment.id, Sitting(step.value))


def _play(context: ClassContext, first: Round) -> None:
    game, push = first.game, context.scenes.push
    if context.standing.seconds_played or context.saves.results(context.player.id, game.id):
        push(first)
        return
    choices: list[Choice] = [
        (_("Back"), "shell/icon-back", lambda: None),
        (_("Tutorial"), "shell/icon-idea", lambda: push(Play(context, game, game.tutorial, then=first))),
        (_("Just play"), "shell/icon-play", partial(push, first)),
    ]
    words = _("The tutorial shows you how to play. It does not use up your time.")
    push(offer := Message(context, _("First time here?"), avatar_of(context.player), [words], choices))
    offer.focus_on(_("Tutorial"))


def _sit(context: ClassContext, game: Game, lesson: Lesson | None, seed: str, sitting: Sitting) -> None:
    exam = exam_of(lesson) if lesson else game.required_subject().exam
    if exam is None:
        raise BadInputError(f"{game.id} has no tests.")
    questions, tests = exam.forms(seed)[sitting], context.standing.tests
    before = tests.get(Sitting.BEFORE)
    about = (context.player.id, game.id, sitting.value, (), exam.id, seed, len(questions))
    log = tests.setdefault(sitting, AttemptLog(new_id(context.now()), *about, before.id if before else None))
    context.scenes.push(sitting_for(questions)(context, _(TITLES[sitting]), exam, log))
