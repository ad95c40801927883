"""The games that a whole room plays together."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from recess.server.models.assignments import LessonFile
from recess.server.models.base import Model, belongs_to, random_key
from recess.server.models.people import SchoolClass


class HostedGame(Model):
    """A raid or a race, from its lobby until it is deleted."""

    __tablename__ = "live_games"

    id: Mapped[str] = random_key()
    class_id: Mapped[str] = belongs_to("classes")
    created_at: Mapped[int]
    moved_on_at: Mapped[int]
    """When it was last opened, started, paused, resumed or finished."""
    lesson_file_id: Mapped[str | None] = mapped_column(ForeignKey("lesson_files.id"))
    room: Mapped[bytes]
    """Its whole state, as a `recess.live-room` document."""
    version: Mapped[int] = mapped_column(default=0)
    """This rises with each change to the room."""

    school_class: Mapped[SchoolClass] = relationship()
    lesson_file: Mapped[LessonFile | None] = relationship()
