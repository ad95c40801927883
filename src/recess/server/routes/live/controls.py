"""The buttons under the projector's picture.

Those that stay on the page answer 204, since the picture then shows what they did.
"""

from typing import Annotated

from fastapi import Request, Response

from recess.protocol.live import Phase
from recess.server.forms import Form, posted
from recess.server.responses import redirect, redirect_to_class
from recess.server.routes.auditing import recording
from recess.server.routes.live.hosted_games import (
    covered_summary_of,
    path_of,
    writing_to,
)
from recess.server.routes.login import teacher_router
from recess.server.routes.lookups import RequestedGame
from recess.server.services.live import hosting, rooms
from recess.server.state import CurrentServer, Db

NO_CONTENT = 204

router = teacher_router("/classes/{class_id}/live/{game_id}")


class PlayerForm(Form):
    """The button beside one player."""

    pupil: str


@router.post("/start")
def start(db: Db, hosted: RequestedGame) -> Response:
    with writing_to(db, hosted):
        hosting.start(hosted)
    return Response(status_code=NO_CONTENT)


@router.post("/pause")
def pause(db: Db, hosted: RequestedGame) -> Response:
    with writing_to(db, hosted):
        hosting.set_paused(hosted, True)
    return Response(status_code=NO_CONTENT)


@router.post("/resume")
def resume(db: Db, hosted: RequestedGame) -> Response:
    with writing_to(db, hosted):
        hosting.set_paused(hosted, False)
    return Response(status_code=NO_CONTENT)


@router.post("/end")
def end(db: Db, hosted: RequestedGame) -> Response:
    with writing_to(db, hosted):
        hosting.end(hosted)
    return Response(status_code=NO_CONTENT)


@router.post("/remove")
def remove(
    request: Request,
    db: Db,
    hosted: RequestedGame,
    form: Annotated[PlayerForm, posted(PlayerForm)],
) -> Response:
    with writing_to(db, hosted):
        hosting.set_removed(hosted, form.pupil, True)
    recording.mention(request, pupil_id=form.pupil)
    return Response(status_code=NO_CONTENT)


@router.post("/readmit")
def readmit(
    request: Request,
    db: Db,
    hosted: RequestedGame,
    form: Annotated[PlayerForm, posted(PlayerForm)],
) -> Response:
    with writing_to(db, hosted):
        hosting.set_removed(hosted, form.pupil, False)
    recording.mention(request, pupil_id=form.pupil)
    return Response(status_code=NO_CONTENT)


@router.post("/again")
def play_again(server: CurrentServer, db: Db, hosted: RequestedGame) -> Response:
    """Open a lobby with the same choices, and a new seed."""
    school_class = hosted.school_class
    with writing_to(db, hosted):
        again = hosting.open_game(db, school_class, hosting.plan_of(hosted))
        hosting.invite(db, school_class, is_hosted=server.settings.is_hosted)
    return redirect(path_of(again))


@router.post("/close")
def close(db: Db, hosted: RequestedGame) -> Response:
    """Close a lobby, or leave the results for the summary."""
    school_class = hosted.school_class
    is_for_guests = school_class.is_for_guests
    with writing_to(db, hosted):
        was_played = rooms.room_of(hosted).phase is not Phase.LOBBY
        hosting.close(db, hosted)
    if was_played:
        return redirect(covered_summary_of(hosted))
    return redirect("/teacher") if is_for_guests else redirect_to_class(school_class.id)
