"""The stream of a live game's states that the projector listens to."""

from typing import Annotated

from fastapi import Depends, Request, Response

from recess.server import cookies
from recess.server.routes.live.event_stream import open_stream
from recess.server.routes.login import CurrentTeacher, teacher_router
from recess.server.routes.lookups import RequestedGame
from recess.server.services.live.audiences import ProjectorAudience
from recess.server.state import CurrentServer

router = teacher_router("/classes/{class_id}/live/{game_id}")


def _projector(
    request: Request, teacher: CurrentTeacher, hosted: RequestedGame
) -> ProjectorAudience:
    token = cookies.read(request, cookies.TEACHER_COOKIE)
    return ProjectorAudience(teacher.id, token, hosted.class_id)


@router.get("/events")
async def send_events(
    server: CurrentServer,
    game_id: str,
    projector: Annotated[ProjectorAudience, Depends(_projector)],
) -> Response:
    return await open_stream(server, game_id, projector)
