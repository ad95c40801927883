"""Gets ready what a live game's rounds need: the game's code, and a lesson."""

from contextlib import suppress

from recess.app.class_client.context import ClassContext
from recess.app.class_client.lesson_fetcher import LessonFetcher
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.learning.lessons import Lesson
from recess.protocol.live import LiveGame, LiveKind


class Material:
    """One live game's code and lesson. Fetching begins at once, in the lobby."""

    def __init__(
        self, context: ClassContext, lesson_fetcher: LessonFetcher, live_game: LiveGame
    ) -> None:
        self.game: AnyGame | None = None
        """This is None until its code has arrived."""
        self._context = context
        self._lesson_fetcher = lesson_fetcher
        self._live_game = live_game
        self._has_lesson = False
        lesson_fetcher.live_game = live_game
        context.host.fetch(live_game.game, self._load_game)

    def _load_game(self) -> None:
        self.game = catalogue.load(self._live_game.game)

    @property
    def has_lesson(self) -> bool:
        """Whether any teacher's file has come. Looking is slow, so a yes is kept."""
        if not self._has_lesson:
            self._has_lesson = not self._lesson_fetcher.lacks(self._live_game)
        return self._has_lesson

    def lesson(self, game: AnyGame) -> Lesson | None:
        """Return the lesson to play, or raise BadInputError if there is none such."""
        if game.course is None:
            return None
        study = Study(self._context, game)
        if self._live_game.lesson:
            return study.find(self._live_game.lesson)
        if self._live_game.kind is LiveKind.RACE:
            return game.course.default
        return self._assigned_lesson(study) or study.current()

    def _assigned_lesson(self, study: Study) -> Lesson | None:
        """Return the lesson of the pupil's most pressing task in this game."""
        for task in self._context.assignment_progress.to_do:
            assignment = task.assignment
            if assignment.game == study.game.id and assignment.lesson:
                with suppress(BadInputError):
                    return study.find(assignment.lesson)
        return None
