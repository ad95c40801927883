"""A lesson in progress: the teacher's board with its buttons, and the projector."""

from fastapi import Request, Response

from recess.games import catalogue
from recess.server.forms import PostedForm
from recess.server.responses import redirect_to_class, render_page
from recess.server.routes.login import teacher_router
from recess.server.routes.lookups import RequestedClass, RequestedPupil
from recess.server.services import (
    admission,
    board,
    class_options,
    join_requests,
    progress,
    projector,
)
from recess.server.state import CurrentServer

REFRESH_HEADER = "x-recess-refresh"
"""A page sends this when it is keeping itself up to date."""

router = teacher_router("/classes/{class_id}")


@router.get("")
def show_board(
    request: Request, server: CurrentServer, school_class: RequestedClass
) -> Response:
    with server.database.reading() as db:
        live_board = board.load(db, school_class, server.seconds_since_sync())
    return render_page(
        request,
        "board",
        school_class=school_class,
        board=live_board,
        game_cards=catalogue.cards(),
        join_link=server.join_link,
        extra_minutes=progress.EXTRA_MINUTES,
    )


@router.get("/projector")
def show_projector(
    request: Request, server: CurrentServer, school_class: RequestedClass
) -> Response:
    """Show the projector's page, which opens joining. Its own refreshes do not."""
    if REFRESH_HEADER not in request.headers:
        with server.database.writing() as db:
            admission.set_joining(db, school_class.id, is_open=True)
    with server.database.reading() as db:
        return render_page(
            request,
            "projector",
            school_class=school_class,
            projector=projector.load(db, school_class.id),
            join_link=server.join_link,
        )


@router.post("/options")
def set_options(
    server: CurrentServer, school_class: RequestedClass, form: PostedForm
) -> Response:
    options = class_options.ClassOptions(
        open_games=form.all("open"),
        has_younger_players=bool(form["younger"]),
        shows_leaderboard=bool(form["leaderboard"]),
    )
    with server.database.writing() as db:
        class_options.set_options(db, school_class, options)
    return redirect_to_class(school_class.id)


@router.post("/joining")
def set_joining(
    server: CurrentServer, school_class: RequestedClass, form: PostedForm
) -> Response:
    with server.database.writing() as db:
        admission.set_joining(db, school_class.id, is_open=form["open"] == "yes")
    return redirect_to_class(school_class.id)


@router.post("/stop")
def set_stopped(
    server: CurrentServer, school_class: RequestedClass, form: PostedForm
) -> Response:
    is_stopped = form["stopped"] == "yes"
    with server.database.writing() as db:
        class_options.set_stopped(db, school_class.id, is_stopped)
    return redirect_to_class(school_class.id)


@router.post("/pupils/{pupil_id}/let-in")
def let_in(
    server: CurrentServer,
    school_class: RequestedClass,
    pupil: RequestedPupil,
    form: PostedForm,
) -> Response:
    with server.database.writing() as db:
        join_requests.grant(db, pupil, device_hash=form["device"])
    return redirect_to_class(school_class.id)


@router.post("/pupils/{pupil_id}/time")
def give_more_time(
    server: CurrentServer,
    school_class: RequestedClass,
    pupil: RequestedPupil,
    form: PostedForm,
) -> Response:
    if school_class.assignment:
        with server.database.writing() as db:
            progress.give_more_time(db, school_class.assignment, pupil.id)
    return redirect_to_class(school_class.id)
