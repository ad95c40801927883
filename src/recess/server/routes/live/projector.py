"""The page that shows a live game to the room."""

import json

import segno
from fastapi import Request, Response
from fastapi.responses import JSONResponse

from recess.protocol.live import Phase
from recess.server.models import SchoolClass
from recess.server.responses import redirect, render_page
from recess.server.routes.live.hosted_games import covered_summary_of, writing_to
from recess.server.routes.login import teacher_router
from recess.server.routes.lookups import RequestedGame
from recess.server.routes.replay import POLICY_WITH_PYODIDE
from recess.server.services.live import absentees, hosting, rooms
from recess.server.state import CurrentServer, Db, ServerState
from recess.storage.documents import AVATARS

router = teacher_router("/classes/{class_id}/live/{game_id}")


@router.get("")
def show_projector(
    request: Request, server: CurrentServer, db: Db, hosted: RequestedGame
) -> Response:
    """Show a game, and let pupils join it. A closed one has only its summary."""
    if not rooms.is_open(hosted):
        return redirect(covered_summary_of(hosted))
    school_class = hosted.school_class
    room = rooms.room_of(hosted)
    # After the game, pupils may have gone on to another class.
    if room.phase is not Phase.RESULTS and not school_class.archived_at:
        with writing_to(db, hosted):
            hosting.invite(db, school_class, is_hosted=server.settings.is_hosted)
    server.on_projector_opened(hosted.id)
    scripts = (name for name in server.site if name.endswith("/projector.js"))
    response = render_page(
        request,
        "live/projector",
        school_class=school_class,
        room=room,
        joining=json.dumps(_joining(server, school_class)),
        join_link=server.join_link,
        avatars=AVATARS,
        script=next(scripts, None),
    )
    response.headers["Content-Security-Policy"] = POLICY_WITH_PYODIDE
    return response


@router.get("/absentees")
def list_absentees(db: Db, hosted: RequestedGame) -> Response:
    """Tell the Players dialog who of the class has not joined."""
    return JSONResponse([each._asdict() for each in absentees.of_game(db, hosted)])


def _joining(server: ServerState, school_class: SchoolClass) -> dict[str, object]:
    """Return the fields of the projector's `Joining`."""
    link = server.join_link
    code: str | None = school_class.code
    scanned_link = f"{link}/join?code={code}"
    if server.settings.is_hosted and school_class.is_for_guests:
        # A school's first page asks for a login card.
        link = f"{link}/join/guest"
    elif server.settings.is_hosted:
        code = None
        scanned_link = link
    modules = ["".join(map(str, row)) for row in segno.make_qr(scanned_link).matrix]
    return {"link": link, "code": code, "modules": modules}
