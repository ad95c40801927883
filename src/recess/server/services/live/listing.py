"""Describes live games for the teacher's lists."""

from typing import NamedTuple

from recess.games import catalogue
from recess.live.room import Room
from recess.protocol.live import FULL_HEALTH, Phase
from recess.server.database.connection import Session
from recess.server.lessons import find_lesson
from recess.server.models import HostedGame, SchoolClass, Teacher
from recess.server.services.live import guests, hosting, rooms
from recess.server.services.teaching.assignments import TITLE_SEPARATOR


class Entry(NamedTuple):
    """A live game, in words."""

    hosted: HostedGame
    room: Room

    @staticmethod
    def of(hosted: HostedGame) -> "Entry":
        return Entry(hosted, rooms.room_of(hosted))

    @property
    def is_running(self) -> bool:
        """Whether its class's devices are still following it."""
        return rooms.is_open(self.hosted)

    @property
    def title(self) -> str:
        """This is like "Race · Math Apocalypse"."""
        game = self.room.game
        card = catalogue.load(game.game).card
        return game.kind.capitalize() + TITLE_SEPARATOR + card.title

    @property
    def choices(self) -> str:
        """This is like "Sprint · Times tables · 3 minutes · 2 teams"."""
        game = self.room.game
        parts = [
            "" if self.room.raid else catalogue.load(game.game).mode(game.mode).title,
            self._lesson_title,
            f"{game.minutes} minutes",
            f"{game.team_count} teams" if game.team_count else "",
        ]
        return TITLE_SEPARATOR.join(filter(None, parts))

    @property
    def outcome(self) -> str:
        """How it ended, or else how far it has got."""
        room = self.room
        if room.phase is Phase.LOBBY:
            return "The lobby is open"
        if room.phase is Phase.PLAYING:
            return "Paused" if room.is_paused else "Being played"
        if room.was_ended_early:
            return "Ended early" if room.played_ms else "Never played"
        if room.raid is None:
            return "Finished"
        return "The Storm King got away" if room.raid.health else "The class won"

    @property
    def health_taken_percent(self) -> int:
        """This is rounded down, so that only a win takes all of the King's health."""
        raid = self.room.raid
        return 100 * (FULL_HEALTH - raid.health) // FULL_HEALTH if raid else 0

    @property
    def _lesson_title(self) -> str:
        game = self.room.game
        if game.lesson is None:
            return "Each pupil's own lesson" if catalogue.load(game.game).course else ""
        lesson = self.hosted.lesson_file or find_lesson(game.game, game.lesson)
        return lesson.title if lesson else ""


def running(db: Session, school_class: SchoolClass) -> Entry | None:
    hosted = rooms.open_game_of(db, school_class)
    return Entry.of(hosted) if hosted else None


def past(db: Session, school_class: SchoolClass) -> list[Entry]:
    """Return the games that a class has left, with the newest first."""
    games = hosting.of_class(db, school_class.id)
    return [Entry.of(each) for each in games if each.id != school_class.live_game_id]


def of_guests(db: Session, teacher: Teacher) -> list[Entry]:
    """Return the latest game of each of a teacher's sets of guests, newest first."""
    latest = []
    for school_class in guests.classes_of(db, teacher):
        games = hosting.of_class(db, school_class.id)
        if hosted := rooms.open_game_of(db, school_class) or next(iter(games), None):
            latest.append(Entry.of(hosted))
    return sorted(latest, key=lambda entry: -entry.hosted.created_at)
