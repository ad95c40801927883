"""Sitting a test: no time limit, no marks until the end, and it can be left and carried on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from recess.app.context import Context, avatar_of
from recess.app.screens.base import Panel, show_message
from recess.app.screens.lessons.english import english_forms
from recess.app.services.formatting import signed
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import (
    MINUS_SIGNS,
    FocusLost,
    Input,
    Pointer,
    Press,
    Typed,
)
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import MENU_KEYS, TYPING_KEYS, Action
from recess.engine.ui.widgets import Button, Widget
from recess.learning.assessments import Assessment, Sitting
from recess.learning.attempts import Attempt, Verdict
from recess.learning.questions import Question
from recess.storage.documents import AttemptLog

LONGEST_ENTRY = 6
PAD_WIDTH = 340
PASS_AFTER_SECONDS = 0.5
"""So that a double tap does not pass over a question that has not been seen."""
NOTE = theme.CAPTION._replace(colour=theme.LILAC)
CHOICE = theme.LABEL._replace(size=34)


class Paper(Panel):
    bindings = TYPING_KEYS
    belongs_to_player = True

    def __init__(
        self, context: Context, heading: str, exam: Assessment, log: AttemptLog
    ) -> None:
        super().__init__(context)
        seed = log.seed or ""
        sitting = Sitting(log.mode)
        self.heading = heading
        self._log = log
        self._questions = exam.forms(seed)[sitting]
        self._english = english_forms(exam, seed)[sitting]
        self._entry = ""
        self._seconds = 0.0
        self._away = False
        self._pointing = False

    def on_shown(self) -> None:
        self._away = False
        super().on_shown()

    @property
    def _number(self) -> int:
        return min(len(self._log.attempts), len(self._questions) - 1)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += 0 if self._away else seconds

    def _pass(self) -> None:
        if self._seconds >= PASS_AFTER_SECONDS:
            self._record(Verdict.UNANSWERED, None)

    def _record(self, verdict: Verdict, answer: int | None) -> None:
        log = self._log
        question = self._english[self._number]
        given = None if answer is None else question.written(answer)
        id = f"{log.id}-{self._number + 1}"
        now = int(self.context.now())
        attempt = Attempt(id, now, verdict, round(self._seconds * 1000), given).about(
            question
        )
        stored = self.context.saves.attempt_log(log.player, log.id)
        if stored and len(stored.attempts) > len(
            log.attempts
        ):  # It has been carried on in another window.
            self._log = stored
        else:
            self._log = replace(log, attempts=(*log.attempts, attempt))
            self.context.saves.save_attempts(self._log)
        self._entry = ""
        self._seconds = 0
        self.menu.show(self.widgets(), focus=0)
        if len(self._log.attempts) >= len(self._questions):
            self.context.speaker.play("shell/best")
            self.back()
            thanks = _("You have finished the test. Well done for seeing it through!")
            show_message(
                self.context, _("All done!"), avatar_of(self.context.player), thanks
            )

    @property
    def _place(self) -> str:
        return _("Question {number} of {count}").format(
            number=self._number + 1, count=len(self._questions)
        )

    @property
    def question(self) -> Question:
        return self._questions[self._number]

    @property
    def answer(self) -> int | None:
        raise NotImplementedError

    def controls(self) -> Sequence[Widget]:
        raise NotImplementedError

    def take_key(self, event: Input) -> bool:
        """Says whether it had a use for it."""
        raise NotImplementedError

    def draw_question(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        footer = self.footer
        return [
            Button(
                footer.trimmed(left=footer.width - PAD_WIDTH),
                _("Next"),
                self._submit,
                icon="shell/icon-next",
            ),
            *self.controls(),
            Button(
                footer.trimmed(left=356, right=PAD_WIDTH + 24),
                _("I don’t know"),
                self._pass,
                icon="shell/icon-help",
            ),
            Button(
                footer._replace(width=300),
                _("Finish later"),
                self.back,
                icon="shell/icon-back",
                sound="shell/back",
            ),
        ]

    def handle(self, event: Input) -> None:
        self._away = isinstance(event, FocusLost)
        # A brushed trackpad must not change what Enter does.
        if event == Press(Action.CONFIRM) and self._pointing:
            self.menu.index = 0
        self._pointing = isinstance(event, Pointer)
        if self.take_key(event):
            self.context.speaker.play("shell/key")
            self.menu.index = 0  # Someone at a real keyboard expects Enter to answer.
        else:
            super().handle(event)

    def _submit(self) -> None:
        if (given := self.answer) is not None:
            self._record(
                Verdict.RIGHT if given == self.question.answer else Verdict.WRONG, given
            )

    def narrate(self) -> Narration:
        question = self.question
        given = self.answer
        options = "".join(
            f" {number}: {choice}." for number, choice in enumerate(question.choices, 1)
        )
        so_far = (
            ""
            if given is None
            else ". "
            + _("Your answer: {answer}").format(answer=signed(question.written(given)))
        )
        return Narration(
            f"{self.heading}. {self._place}. {question.text} {question.prompt}".strip()
            + options,
            self.menu.focused.spoken + so_far,
        )

    def draw_body(self, canvas: Canvas) -> None:
        for index, cell in enumerate(
            self.body._replace(height=22).columns(len(self._questions), gap=6)
        ):
            here = index == self._number
            fill = (
                theme.GOLD
                if here
                else theme.PLUM
                if index < self._number
                else theme.SAND
            )
            canvas.box(cell.inset(0, 0 if here else 4), fill, 8, theme.INK, 2.5 * here)
        self.draw_question(canvas)

    def draw_board(
        self, canvas: Canvas, board: Rect, room_below: float, size: int
    ) -> None:
        canvas.box(board, theme.PLUM, 26)
        canvas.text(self._place, board.inset(20, 14)._replace(height=34), NOTE)
        canvas.text(
            self.question.text,
            board.trimmed(28, 60, 28, room_below),
            theme.HEADING._replace(size=size),
        )


class TestSitting(Paper):
    """Its answers are whole numbers."""

    @property
    def answer(self) -> int | None:
        return int(self._entry) if self._entry.lstrip("-") else None

    def controls(self) -> Sequence[Widget]:
        pad = self.body.trimmed(left=self.body.width - PAD_WIDTH, top=44)
        keys = dict(zip("789456123-0<", pad.grid(3, 4, gap=12), strict=True))
        erase = keys.pop("<")
        if all(question.answer >= 0 for question in self._questions):
            del keys["-"]
        key = partial(Button, sound="shell/key", style=theme.FIGURE)
        return [
            *(
                key(cell, signed(letter), partial(self._type, letter))
                for letter, cell in keys.items()
            ),
            key(
                erase, _("Erase"), self._erase, icon="shell/icon-erase", icon_only=True
            ),
        ]

    def take_key(self, event: Input) -> bool:
        if isinstance(event, Typed):
            self._type(event.text)
        elif event == Press(Action.ERASE):
            self._erase()
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        for letter in text:
            if letter in MINUS_SIGNS:
                self._entry = (
                    self._entry[1:]
                    if self._entry.startswith("-")
                    else f"-{self._entry}"
                )
            elif letter.isdecimal() and len(self._entry.lstrip("-")) < LONGEST_ENTRY:
                self._entry += str(int(letter))

    def _erase(self) -> None:
        self._entry = self._entry[:-1]

    def draw_question(self, canvas: Canvas) -> None:
        board = self.body.trimmed(top=44, right=PAD_WIDTH + 24)
        self.draw_board(canvas, board, room_below=200, size=84)
        field = Rect.around((board.centre[0], board.bottom - 128), 340, 100)
        canvas.box(field, theme.PAPER, 22, theme.INK, theme.EDGE_WIDTH)
        caret = canvas.text(
            signed(self._entry), field.inset(20, 12), theme.FIGURE._replace(size=64)
        ).right
        canvas.box(
            Rect(caret + (8 if self._entry else -2), field.y + 22, 5, 56),
            theme.CORAL,
            2.5,
        )
        canvas.text(
            _("Take all the time that you need."),
            board.trimmed(20, board.height - 60, 20, 14),
            NOTE,
        )


class ChoiceSitting(Paper):
    """An answer is chosen and then confirmed, so that a slip of the finger can be put right."""

    bindings = MENU_KEYS

    @property
    def answer(self) -> int | None:
        return int(self._entry) if self._entry else None

    @property
    def _room(self) -> Rect:
        """For the choices: in a row if they are single words."""
        return self.body.trimmed(
            top=330 if len(self.question.choices) < 4 else 230, bottom=14
        )

    def controls(self) -> Sequence[Widget]:
        choices = self.question.choices
        cells = (
            self._room.columns(len(choices), gap=20)
            if len(choices) < 4
            else self._room.grid(2, 2, gap=20)
        )
        return [
            Button(
                cell,
                choice,
                partial(self._choose, index),
                chosen=index == self.answer,
                style=CHOICE,
                sound="shell/key",
            )
            for index, (cell, choice) in enumerate(zip(cells, choices, strict=True))
        ]

    def take_key(self, event: Input) -> bool:
        if isinstance(event, Typed) and event.text in map(
            str, range(1, len(self.question.choices) + 1)
        ):
            self._choose(int(event.text) - 1)
            return True
        return False

    def _choose(self, index: int) -> None:
        self._entry = str(index)
        self.menu.show(self.widgets(), focus=0)

    def draw_question(self, canvas: Canvas) -> None:
        board = self.body.trimmed(top=44, bottom=self._room.height + 36)
        prompt = self.question.prompt
        self.draw_board(canvas, board, room_below=70 if prompt else 24, size=60)
        canvas.text(
            prompt, board.trimmed(20, board.height - 64, 20, 18), NOTE._replace(size=28)
        )


def sitting_for(questions: Sequence[Question]) -> type[Paper]:
    return ChoiceSitting if questions[0].choices else TestSitting
