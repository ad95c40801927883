"""The form that opens a lobby, and how it becomes a plan."""

from pydantic import Field
from starlette.datastructures import FormData

from recess.engine.errors import BadInputError
from recess.game_api.capabilities import Raiding
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.games import catalogue
from recess.protocol.live import MAX_MINUTES, MAX_TEAMS, MIN_MINUTES, LiveGame, LiveKind
from recess.server.database.connection import Session
from recess.server.forms import Form
from recess.server.models import LessonFile, Teacher
from recess.server.routes.teaching.assignment_forms import lesson_of_ticked_facts
from recess.server.services.live import choices
from recess.server.services.live.hosting import Plan
from recess.server.services.teaching import lesson_menu

OWN_LESSONS = "own"
"""The choice of lesson that lets each pupil in a raid play their own."""
ALONE = 0
TEAM_COUNTS = (ALONE, *range(2, MAX_TEAMS + 1))


class LobbyForm(Form):
    """The choices for a raid or a race. Only its kind has no default."""

    kind: LiveKind = Field(description="Choose a raid or a race.")
    game: str = catalogue.lesson_game_id()
    mode: str = ""
    lesson: str = ""
    minutes: int = Field(
        choices.DEFAULT_MINUTES,
        ge=MIN_MINUTES,
        le=MAX_MINUTES,
        description=(
            f"Minutes should be a whole number from {MIN_MINUTES} to {MAX_MINUTES}."
        ),
    )
    teams: int = ALONE

    def plan(self, db: Session, teacher: Teacher, data: FormData) -> Plan:
        """Check the choices. This may store a set's version, so it must be writing."""
        game = catalogue.load(self.game)
        is_raid = self.kind is LiveKind.RAID
        mode = _raid_mode(game) if is_raid else self._race_mode(game)
        if self.teams not in TEAM_COUNTS:
            raise BadInputError(f"Pupils race alone, or in 2 to {MAX_TEAMS} teams.")
        lesson = self._lesson(db, teacher, game, data)
        file = lesson if isinstance(lesson, LessonFile) else None
        live_game = LiveGame(
            id="",
            kind=self.kind,
            game=game.id,
            mode=mode.id,
            seed="",
            minutes=mode.minutes or self.minutes,
            lesson=lesson.lesson if isinstance(lesson, LessonFile) else lesson,
            has_lesson_file=file is not None,
            team_count=ALONE if is_raid else self.teams,
        )
        return Plan(live_game, file)

    def _race_mode(self, game: AnyGame) -> Mode:
        mode = game.mode(self.mode or game.daily_mode)
        if mode not in choices.race_modes(game):
            raise BadInputError(f"{mode.title} cannot be raced. Choose another mode.")
        return mode

    def _lesson(
        self, db: Session, teacher: Teacher, game: AnyGame, data: FormData
    ) -> LessonFile | str | None:
        if game.course is None:
            return None
        name = self.lesson
        if not name and "lesson" in data:
            name = lesson_of_ticked_facts(game.id, data) or ""
        if name in ("", OWN_LESSONS):
            return None if self.kind is LiveKind.RAID else game.course.default.id
        lesson = lesson_menu.lesson_to_set(db, teacher, name)
        return lesson if isinstance(lesson, LessonFile) else game.course.find(lesson).id


def _raid_mode(game: AnyGame) -> Mode:
    if raiding := game.capability(Raiding):
        return raiding.mode
    raise BadInputError(f"{game.card.title} cannot feed a raid. It can be raced.")
