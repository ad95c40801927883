"""Sitting a test: no clock, no marks until the end, and it can be left and carried on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from recess.core.geometry import Rect
from recess.i18n import _
from recess.learning.attempts import Attempt, Verdict
from recess.learning.question import Question
from recess.shell.context import Context, avatar_of
from recess.shell.figures import signed
from recess.shell.screen import Panel
from recess.shell.transfer import tell
from recess.stage.canvas import Canvas
from recess.stage.frame import Narration
from recess.stage.input import MINUS_SIGNS, FocusLost, Input, Pointer, Press, Typed
from recess.storage.documents import AttemptLog
from recess.ui import theme
from recess.ui.scene import TYPING_KEYS, Action
from recess.ui.widgets import Button, Widget

LONGEST_ENTRY = 6
PAD_WIDTH = 340
PASS_AFTER_SECONDS = 0.5
"""So that a double tap does not pass over a question that has not been seen."""


class TestSitting(Panel):
    bindings = TYPING_KEYS
    belongs_to_player = True

    def __init__(
        self, context: Context, heading: str, questions: Sequence[Question], log: AttemptLog
    ) -> None:
        super().__init__(context)
        self.heading, self._questions, self._log = heading, questions, log
        self._entry, self._seconds, self._away, self._pointing = "", 0.0, False, False

    def shown(self) -> None:
        self._away = False
        super().shown()

    @property
    def _number(self) -> int:
        return min(len(self._log.attempts), len(self._questions) - 1)

    def widgets(self) -> Sequence[Widget]:
        pad = self.body.trimmed(left=self.body.width - PAD_WIDTH, top=44)
        keys = dict(zip("789456123-0<", pad.grid(3, 4, gap=12), strict=True))
        erase = keys.pop("<")
        if all(question.answer >= 0 for question in self._questions):
            del keys["-"]
        key = partial(Button, sound="shell/key", style=theme.FIGURE)
        return [
            Button(
                self.footer.trimmed(left=self.footer.width - PAD_WIDTH),
                _("Next"),
                self._answer,
                icon="shell/icon-next",
            ),
            *(key(cell, signed(letter), partial(self._type, letter)) for letter, cell in keys.items()),
            key(erase, _("Erase"), self._erase, icon="shell/icon-erase", icon_only=True),
            Button(
                self.footer.trimmed(left=356, right=PAD_WIDTH + 24),
                _("I don’t know"),
                self._pass,
                icon="shell/icon-help",
            ),
            Button(
                self.footer._replace(width=300),
                _("Finish later"),
                self.back,
                icon="shell/icon-back",
                sound="shell/back",
            ),
        ]

    def handle(self, event: Input) -> None:
        self._away = isinstance(event, FocusLost)
        if (
            event == Press(Action.CONFIRM) and self._pointing
        ):  # A brushed trackpad must not change what Enter does.
            self.menu.index = 0
        self._pointing = isinstance(event, Pointer)
        if isinstance(event, Typed):
            self._type(event.text)
        elif event == Press(Action.ERASE):
            self._erase()
        else:
            super().handle(event)
            return
        self.context.speaker.play("shell/key")
        self.menu.index = 0  # Someone at a real keyboard expects Enter to answer.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += 0 if self._away else seconds

    def _type(self, text: str) -> None:
        for letter in text:
            if letter in MINUS_SIGNS:
                self._entry = self._entry[1:] if self._entry.startswith("-") else f"-{self._entry}"
            elif letter.isdecimal() and len(self._entry.lstrip("-")) < LONGEST_ENTRY:
                self._entry += str(int(letter))

    def _erase(self) -> None:
        self._entry = self._entry[:-1]

    def _answer(self) -> None:
        if self._entry.lstrip("-"):
            right = int(self._entry) == self._questions[self._number].answer
            self._record(Verdict.RIGHT if right else Verdict.WRONG, str(int(self._entry)))

    def _pass(self) -> None:
        if self._seconds >= PASS_AFTER_SECONDS:
            self._record(Verdict.UNANSWERED, None)
            self.menu.index = 0

    def _record(self, verdict: Verdict, given: str | None) -> None:
        log, question = self._log, self._questions[self._number]
        id, now = f"{log.id}-{self._number + 1}", int(self.context.now())
        attempt = Attempt(id, now, verdict, round(self._seconds * 1000), given).about(question)
        stored = self.context.saves.attempt_log(log.player, log.id)
        if stored and len(stored.attempts) > len(log.attempts):  # It has been carried on in another window.
            self._log = stored
        else:
            self._log = replace(log, attempts=(*log.attempts, attempt))
            self.context.saves.save_attempts(self._log)
        self._entry, self._seconds = "", 0
        if len(self._log.attempts) >= len(self._questions):
            self.context.speaker.play("shell/best")
            self.back()
            thanks = _("You have finished the test. Well done for seeing it through!")
            tell(self.context, _("All done!"), avatar_of(self.context.player), thanks)

    @property
    def _place(self) -> str:
        return _("Question {number} of {count}").format(number=self._number + 1, count=len(self._questions))

    def narrate(self) -> Narration:
        scene = f"{self.heading}. {self._place}. {self._questions[self._number].text}"
        so_far = ". " + _("Your answer: {answer}").format(answer=signed(self._entry)) if self._entry else ""
        return Narration(scene, self.menu.focused.spoken + so_far)

    def draw_body(self, canvas: Canvas) -> None:
        for index, cell in enumerate(self.body._replace(height=22).columns(len(self._questions), gap=6)):
            here = index == self._number
            fill = theme.GOLD if here else theme.PLUM if index < self._number else theme.SAND
            canvas.box(cell.inset(0, 0 if here else 4), fill, 8, theme.INK, 2.5 * here)
        board = self.body.trimmed(top=44, right=PAD_WIDTH + 24)
        canvas.box(board, theme.PLUM, 26)
        note = theme.CAPTION._replace(colour=theme.LILAC)
        canvas.text(self._place, board.inset(20, 14)._replace(height=34), note)
        canvas.text(
            self._questions[self._number].text,
            board.trimmed(28, 60, 28, 200),
            theme.HEADING._replace(size=84),
        )
        field = Rect.around((board.centre[0], board.bottom - 128), 340, 100)
        canvas.box(field, theme.PAPER, 22, theme.INK, theme.EDGE)
        caret = canvas.text(signed(self._entry), field.inset(20, 12), theme.FIGURE._replace(size=64)).right
        canvas.box(Rect(caret + (8 if self._entry else -2), field.y + 22, 5, 56), theme.CORAL, 2.5)
        canvas.text(_("Take all the time that you need."), board.trimmed(20, board.height - 60, 20, 14), note)
