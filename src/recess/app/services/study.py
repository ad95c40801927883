"""The current player's standing in what one game teaches."""

from collections.abc import Sequence
from contextlib import suppress

from recess.app.context import Context
from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.game_api.game import AnyGame
from recess.game_api.teaching import Course, lesson_text
from recess.learning.lessons import OWN_GRADE, Lesson, next_lesson, stars
from recess.learning.tutor import PupilModel
from recess.storage.documents import OwnLesson, Result
from recess.storage.learner_history import LearnerHistory


def stars_of(run: Result) -> int:
    return stars(
        run.outcome is Outcome.WON and run.lesson is not None, run.tally.accuracy
    )


class Study:
    def __init__(self, context: Context, game: AnyGame) -> None:
        self.context = context
        self.game = game
        self.subject = game.required_subject()

    @property
    def course(self) -> Course:
        return self.game.required_course()

    def own_lessons(self) -> list[Lesson]:
        """Teachers' lessons belong to the device, and every player sees them."""
        found = (
            self._open(stored)
            for stored in self.context.saves.own_lessons(self.game.id)
        )
        return sorted(
            filter(None, found), key=lambda lesson: (lesson.title.casefold(), lesson.id)
        )

    def _open(self, stored: OwnLesson) -> Lesson | None:
        with suppress(BadInputError):
            if stored.text is None:
                return self.course.find(stored.name)
            return self.course.reopen(stored.name, stored.text)
        return None

    def find(self, name: str) -> Lesson:
        stored = self.context.saves.own_lesson(self.game.id, name)
        return (self._open(stored) if stored else None) or self.course.find(name)

    def title_of(self, name: str | None) -> str:
        """Empty for a lesson that is not on this device."""
        with suppress(BadInputError):
            return self.find(name).title if name else ""
        return ""

    def skill_title(self, skill: str) -> str:
        return _(self.subject.skills.get(skill, skill))

    def add_file(self, name: str, data: bytes) -> Lesson:
        text = lesson_text(data)
        lesson = self.course.read(name, text)
        self.context.saves.save_own_lesson(
            self.game.id, lesson.id, OwnLesson(name, text)
        )
        return lesson

    def add_named(self, name: str) -> Lesson:
        lesson = self.find(name)
        saves = self.context.saves
        if lesson.grade == OWN_GRADE and not saves.own_lesson(self.game.id, lesson.id):
            saves.save_own_lesson(self.game.id, lesson.id, OwnLesson(lesson.id))
        return lesson

    def remove(self, lesson: Lesson) -> None:
        self.context.saves.save_own_lesson(self.game.id, lesson.id, None)
        if self.context.settings.lessons.get(self.game.id) == lesson.id:
            self.choose(self.course.default)

    def current(self) -> Lesson:
        with suppress(BadInputError):
            return self.find(
                str(
                    self.context.settings.lessons.get(
                        self.game.id, self.course.default.id
                    )
                )
            )
        return self.course.default

    def choose(self, lesson: Lesson) -> None:
        self.context.change_settings(
            lessons=self.context.settings.lessons | {self.game.id: lesson.id}
        )

    def stars(self) -> dict[str, int]:
        earned: dict[str, int] = {}
        for run in self.context.saves.results(self.context.player.id, self.game.id):
            if run.lesson:
                earned[run.lesson] = max(stars_of(run), earned.get(run.lesson, 0))
        return earned

    def suggestion(self, among: Sequence[Lesson] = ()) -> Lesson | None:
        """Onwards from the current lesson, or from the start of a path that it is not on."""
        current = self.current()
        path = {
            each.id: each
            for each in among
            or ([current] if current.grade == OWN_GRADE else self.course.lessons)
        }
        id = next_lesson(
            list(path),
            current.id if current.id in path else next(iter(path)),
            self.stars(),
        )
        return path[id] if id else None

    def history(self) -> LearnerHistory:
        context = self.context
        key = (self.context.player.id, self.game.id)
        if key not in context.histories:
            context.histories[key] = LearnerHistory(
                context.saves, context.player.id, self.game
            )
        return context.histories[key].refresh(context.now())

    def briefing(self, lesson: Lesson) -> PupilModel:
        return self.history().learner.briefing(lesson.has, int(self.context.now()))
