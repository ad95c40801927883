"""Opens each step of an assignment: its tests, and its rounds against the clock."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.context import avatar_of
from recess.app.screens.base import Choice, Message
from recess.app.screens.lessons.report import TITLES
from recess.app.screens.lessons.sitting import sitting_for
from recess.app.screens.play import Play, new_seed
from recess.app.screens.results import Results
from recess.app.screens.review import Review
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.engine.simulation.record import RECORD
from recess.engine.ui.scene import Scene
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.learning.attempts import mistakes
from recess.learning.lessons import Lesson, assessment_of
from recess.protocol.messages import Assignment, AssignmentStep, RunUpload
from recess.storage.documents import AttemptLog, Checkpoint, new_id


class Round(Play):
    """A round of an assignment. Its place is kept with the assignment, apart from the pupil's saved games."""

    def __init__(
        self,
        context: ClassContext,
        game: AnyGame,
        assignment: Assignment,
        lesson: Lesson | None,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        seed = new_seed() if assignment.seed is None else assignment.seed
        super().__init__(
            context,
            game,
            game.mode(assignment.mode),
            seed,
            lesson,
            checkpoint=checkpoint,
        )
        self.recorder.assignment = assignment.id
        self._standing = context.standing
        self._outbox = context.outbox
        self._next = partial(_next_round, context, game, assignment, lesson)

    def update(self, seconds: float) -> None:
        if self.session.rules.outcome is None:
            self._standing.count(seconds)
        super().update(seconds)

    def _run_so_far(self) -> RunUpload:
        id = f"{self.recorder.id}t{self.session.ticks}"
        return RunUpload(
            id, self.recorder.assignment, RECORD.encode(self.session.record())
        )

    def save_checkpoint(self, checkpoint: Checkpoint) -> None:
        """The server counts a round that is carried on only if it has the record that led there."""
        assignment = self._standing.assignment
        if assignment and assignment.id == self.recorder.assignment:
            self._standing.save_round(
                checkpoint.seed, checkpoint.stage, checkpoint.state
            )
            self._outbox.add_run(
                replace(self._run_so_far(), open_round=self.recorder.id)
            )

    def hand_in(self) -> None:
        """Sends the round as far as it has got, so that its score counts even if it goes no further."""
        if not (self.recorder.result or self.recorder.is_blank):
            self._outbox.add_run(self._run_so_far())

    def _again(self) -> None:
        self._standing.save_round(self.session.setup.seed, stage=0, state=None)
        self._carry_on()

    def _carry_on(self) -> None:
        self.context.scenes.replace(self, self._next())

    def _results(self) -> Scene:
        if self.mode.resume_label and (saved := self._standing.checkpoint):
            label = _(self.mode.resume_label).format(
                stage=self.mode.stage_number(saved.stage)
            )
            return RoundResults(
                self, (label, "shell/icon-play", self._carry_on), self._leave
            )
        return RoundResults(
            self, (_("Play again"), "shell/icon-restart", self._again), self._leave
        )


def _next_round(
    context: ClassContext, game: AnyGame, assignment: Assignment, lesson: Lesson | None
) -> Round:
    """It carries on from the assignment's checkpoint, if there is one that opens."""
    if saved := context.standing.checkpoint:
        with suppress(BadInputError):
            return Round(context, game, assignment, lesson, saved)
    return Round(context, game, assignment, lesson)


class RoundResults(Results):
    """Without the ways on to another lesson or mode."""

    def __init__(
        self, played: Round, onward: Choice, leave: Callable[[], None]
    ) -> None:
        game = played.game
        missed = mistakes(played.recorder.attempted)
        summary = game.summary(played.session.rules)
        super().__init__(
            played.context, game, played.recorder.close(), summary, missed, leave, None
        )
        self._choices: list[Choice] = [onward]
        if missed and game.subject:
            label = _("Review ({count})").format(count=len(missed))
            self._choices.append(
                (label, "shell/icon-idea", self.open(Review, game.subject, missed))
            )

    def widgets(self) -> Sequence[Widget]:
        row = self.footer.moved(0, -84).inset(0 if len(self._choices) > 1 else 230, 0)
        cells = zip(row.columns(len(self._choices), gap=18), self._choices, strict=True)
        return [
            *(
                Button(cell, label, action, icon=icon)
                for cell, (label, icon, action) in cells
            ),
            self.back_button(self.footer.inset(230, 0)),
        ]


def _lesson_of(
    context: ClassContext, game: AnyGame, assignment: Assignment
) -> Lesson | None:
    if game.course is None:
        return None
    return Study(context, game).add_named(assignment.lesson or game.course.default.id)


def open_step(context: ClassContext, assignment: Assignment) -> None:
    """The game must have been fetched. Raises BadInputError if it has no such mode, lesson or test."""
    step = context.standing.due
    if step is AssignmentStep.PLAYING:
        game = catalogue.load(assignment.game)
        _play(
            context,
            _next_round(
                context, game, assignment, _lesson_of(context, game, assignment)
            ),
        )
    elif step is not AssignmentStep.DONE:
        open_test(context, assignment, assignment.id, Sitting(step.value))


def _play(context: ClassContext, first: Round) -> None:
    game = first.game
    push = context.scenes.push
    if context.standing.seconds_played or context.saves.results(
        context.player.id, game.id
    ):
        push(first)
        return
    choices: list[Choice] = [
        (_("Back"), "shell/icon-back", lambda: None),
        (
            _("Tutorial"),
            "shell/icon-idea",
            lambda: push(Play(context, game, game.tutorial, then=first)),
        ),
        (_("Just play"), "shell/icon-play", partial(push, first)),
    ]
    words = _("The tutorial shows you how to play. It does not use up your time.")
    push(
        offer := Message(
            context, _("First time here?"), avatar_of(context.player), [words], choices
        )
    )
    offer.focus_on(_("Tutorial"))


def open_test(
    context: ClassContext, assignment: Assignment, seed: str, sitting: Sitting
) -> None:
    """The game must have been fetched. Raises BadInputError if it has no such lesson or test."""
    game = catalogue.load(assignment.game)
    lesson = _lesson_of(context, game, assignment)
    exam = assessment_of(lesson) if lesson else game.required_subject().assessment
    if exam is None:
        raise BadInputError(f"{game.id} has no tests.")
    questions = exam.forms(seed)[sitting]
    tests = context.standing.tests
    before = tests.get((seed, Sitting.BEFORE))
    about = (
        context.player.id,
        game.id,
        sitting.value,
        (),
        exam.id,
        seed,
        len(questions),
    )
    fresh = AttemptLog(new_id(context.now()), *about, before.id if before else None)
    log = tests.setdefault((seed, sitting), fresh)
    context.scenes.push(sitting_for(questions)(context, _(TITLES[sitting]), exam, log))
