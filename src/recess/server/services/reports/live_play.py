"""What each pupil answered in a class's live games, which are no assignment's."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import and_, select

from recess.games import catalogue
from recess.server.database.connection import Session
from recess.server.models import Document, HostedGame, Run
from recess.server.services.live import rooms
from recess.server.spreadsheets import CellValue, Sheet
from recess.server.verification.results import RunStatus
from recess.storage.documents import RESULT, Result

_HEADINGS: list[CellValue] = [
    *("Class", "Date", "Live game"),
    *("Minutes played", "Practice right", "Practice questions"),
]


class LivePlay(NamedTuple):
    """One pupil's rounds in one live game, added up."""

    class_name: str
    day: date
    title: str
    seconds: float
    right: int
    asked: int


def by_pupil(
    db: Session, class_ids: Sequence[str], pupil_ids: Sequence[str]
) -> dict[str, list[LivePlay]]:
    """Return the games in which each pupil was asked anything, latest first."""
    is_result_of_run = and_(
        Document.pupil_id == Run.pupil_id,
        Document.kind == RESULT.name,
        Document.name == Run.name,
    )
    rounds = (
        select(HostedGame.id, Run.pupil_id, Document.data)
        .join(Run, Run.live_game_id == HostedGame.id)
        .join(Document, is_result_of_run)
        .where(Run.pupil_id.in_(pupil_ids), HostedGame.class_id.in_(class_ids))
        .where(Run.status != RunStatus.REJECTED)
    )
    results: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for game_id, pupil_id, data in db.execute(rounds):
        results[game_id][pupil_id].append(RESULT.load(data))

    played = select(HostedGame).where(HostedGame.id.in_(results))
    found = defaultdict(list)
    for hosted in db.scalars(played.order_by(HostedGame.created_at.desc())).all():
        title = _title_of(hosted)
        for pupil_id, own_results in results[hosted.id].items():
            play = _added_up(hosted, title, own_results)
            if play.asked:
                found[pupil_id].append(play)
    return dict(found)


def _title_of(hosted: HostedGame) -> str:
    game = rooms.room_of(hosted).game
    return f"{game.kind.capitalize()}: {catalogue.load(game.game).card.title}"


def _added_up(hosted: HostedGame, title: str, results: Sequence[Result]) -> LivePlay:
    tallies = [result.tally for result in results]
    return LivePlay(
        class_name=hosted.school_class.name,
        day=date.fromtimestamp(hosted.created_at),
        title=title,
        seconds=sum(result.seconds for result in results),
        right=sum(tally.right for tally in tallies),
        asked=sum(tally.right + tally.wrong + tally.unanswered for tally in tallies),
    )


def sheets(plays: Sequence[LivePlay]) -> list[Sheet]:
    """Return a sheet of one pupil's live games, if they have played any."""
    return [Sheet("Live games", [_HEADINGS, *map(_cells, plays)])] if plays else []


def _cells(play: LivePlay) -> list[CellValue]:
    minutes = round(play.seconds / 60)
    day = play.day.isoformat()
    return [play.class_name, day, play.title, minutes, play.right, play.asked]
