"""The summary of a finished live game, and deleting one."""

from typing import Annotated

from fastapi import Depends, Request, Response

from recess.protocol.live import TEAM_NAMES, Phase
from recess.server.database import restoring
from recess.server.models import HostedGame
from recess.server.responses import redirect, redirect_to_class, render_page
from recess.server.routes.live.hosted_games import path_of, writing_to
from recess.server.routes.login import teacher_router
from recess.server.routes.lookups import RequestedGame, own_class
from recess.server.services.live import hosting, listing, summary
from recess.server.services.people import enrolment
from recess.server.state import CurrentServer, Db

router = teacher_router("/classes/{class_id}/live/{game_id}")


def _own_game(request: Request, hosted: RequestedGame) -> HostedGame:
    own_class(request, hosted.school_class)
    return hosted


OwnGame = Annotated[HostedGame, Depends(_own_game)]
"""This refuses a cover teacher."""


@router.get("/summary")
def show_summary(
    request: Request, db: Db, hosted: RequestedGame, covered: bool = False
) -> Response:
    """Show the summary. `covered` folds pupils' results away, for a projector."""
    entry = listing.Entry.of(hosted)
    if entry.is_running and entry.room.phase is not Phase.RESULTS:
        return redirect(path_of(hosted))
    return render_page(
        request,
        "live/summary",
        school_class=hosted.school_class,
        entry=entry,
        summary=summary.load(db, hosted),
        team_names=TEAM_NAMES,
        is_covered=covered,
    )


@router.get("/delete")
def confirm_delete(request: Request, db: Db, hosted: OwnGame) -> Response:
    return render_page(
        request,
        "live/confirm-delete",
        school_class=hosted.school_class,
        entry=listing.Entry.of(hosted),
        pupil_count=len(enrolment.pupils_of(db, hosted.class_id)),
        game_count=len(hosting.of_class(db, hosted.class_id)),
    )


@router.post("/delete")
def delete(server: CurrentServer, db: Db, hosted: OwnGame) -> Response:
    class_id = hosted.class_id
    is_for_guests = hosted.school_class.is_for_guests
    with writing_to(db, hosted):
        hosting.delete(db, hosted)
    if not is_for_guests:
        return redirect_to_class(class_id, "/live")
    restoring.erase_spare_copies(
        server.database, keeps_restores=server.settings.is_hosted
    )
    return redirect("/teacher")
