"""Setting work, and watching it being done."""

from fastapi import Request, Response

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.protocol.messages import MAX_MINUTES, SYNC_REQUEST
from recess.server.routes.login import TheClass, ThePupil, teachers_router
from recess.server.services import admission, assignments, board, enrolment, inbox
from recess.server.state import Form, Posted, TheSchool, go, page

FIRST_GAME_OFFERED = catalogue.lesson_game_id()

router = teachers_router("/classes/{class_id}")
WRONG_PINS_SHOWN_SECONDS = 60 * 60
REFRESH_HEADER = "x-recess-refresh"
"""Sent by a page that is keeping itself up to date."""


@router.get("")
def live(request: Request, school: TheSchool, group: TheClass) -> Response:
    with school.database.reading() as db:
        current = assignments.find(db, group.id, group.assignment)
        seats = board.seats(db, group.id, current, school.silences())
        requests = admission.open_requests(db, group.id)
        wrong_pins = admission.wrong_pin_counts(db, group.id, WRONG_PINS_SHOWN_SECONDS)
    return page(
        request,
        "board",
        group=group,
        assignment=current,
        seats=seats,
        cards=catalogue.cards(),
        address=school.address,
        more=assignments.MORE_MINUTES,
        requests=requests,
        wrong_pins=wrong_pins,
        joining_seconds=admission.joining_seconds_left(group),
    )


@router.get("/projector")
def projector(request: Request, school: TheSchool, group: TheClass) -> Response:
    """Showing it opens joining. Leaving it up does not keep joining open."""
    if REFRESH_HEADER not in request.headers:
        with school.database.writing() as db:
            admission.set_joining(db, group.id, is_open=True)
            group = enrolment.get_class(db, group.id)
    with school.database.reading() as db:
        pupils = enrolment.pupils_of(db, group.id)
        return page(
            request,
            "projector",
            group=group,
            address=school.address,
            joined=[bool(each.token_hash) for each in pupils],
            is_shut=not (
                admission.joining_seconds_left(group)
                or all(each.is_used for each in pupils)
            ),
            leaders=board.leaders(db, group),
        )


@router.get("/assign")
def ask(request: Request, group: TheClass, game: str = FIRST_GAME_OFFERED) -> Response:
    return page(
        request,
        "assign",
        group=group,
        games=catalogue.games(),
        chosen=catalogue.load(game),
        longest=MAX_MINUTES,
    )


def _lesson(form: Form) -> str:
    """Exact facts are named by joining what was ticked."""
    course = catalogue.load(form["game"]).course
    if not course or form["lesson"]:
        return form["lesson"]
    for index, row in enumerate(course.picker):
        if row.hint and not form.all(f"facts-{index}"):
            raise BadInputError(row.hint)
    return course.lesson_name(
        [id for index in range(len(course.picker)) for id in form.all(f"facts-{index}")]
    )


@router.post("/assign")
def assign(school: TheSchool, group: TheClass, form: Posted) -> Response:
    tests = bool(form["before"]), bool(form["after"])
    wish = assignments.AssignmentForm(
        form["game"],
        form["mode"],
        _lesson(form),
        form["minutes"].strip(),
        form["seed"],
        *tests,
    )
    with school.database.writing() as db:
        assignments.assign(db, group, wish)
    return go(f"/teacher/classes/{group.id}")


@router.post("/options")
def options(school: TheSchool, group: TheClass, form: Posted) -> Response:
    games = [id for id in catalogue.GAME_IDS if id in form.all("open")]
    with school.database.writing() as db:
        current = assignments.find(db, group.id, group.assignment)
        if form["younger"] and current and catalogue.load(current.game).card.is_scary:
            raise BadInputError(
                "The present assignment is hidden from younger players. End it first."
            )
        enrolment.change_class(
            db,
            group.id,
            open_games=games,
            younger=bool(form["younger"]),
            leaderboard=bool(form["leaderboard"]),
        )
    return go(f"/teacher/classes/{group.id}")


@router.post("/joining")
def joining(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        admission.set_joining(db, group.id, is_open=form["open"] == "yes")
    return go(f"/teacher/classes/{group.id}")


@router.post("/pupils/{pupil_id}/let-in")
def let_in(
    school: TheSchool, group: TheClass, pupil: ThePupil, form: Posted
) -> Response:
    with school.database.writing() as db:
        admission.let_in(db, pupil, form["device"])
    return go(f"/teacher/classes/{group.id}")


@router.post("/stop")
def stop(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        enrolment.change_class(db, group.id, stopped=form["stopped"] == "yes")
    return go(f"/teacher/classes/{group.id}")


@router.post("/end")
def end(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        enrolment.change_class(db, group.id, assignment=None)
    return go(f"/teacher/classes/{group.id}/results")


@router.post("/pupils/{pupil_id}/time")
def more_time(
    school: TheSchool, group: TheClass, pupil: ThePupil, form: Posted
) -> Response:
    if group.assignment:
        with school.database.writing() as db:
            assignments.give_more_time(db, group.assignment, pupil.id)
    return go(f"/teacher/classes/{group.id}")


@router.post("/work")
def take_work(
    request: Request, school: TheSchool, group: TheClass, form: Posted
) -> Response:
    """All of the files are taken, or none is."""
    names = []
    with school.database.writing() as db:
        present = {each.id: each for each in enrolment.pupils_of(db, group.id)}
        for name, data in form.files("file"):
            try:
                if (
                    pupil := present.get((parcel := SYNC_REQUEST.load(data)).pupil)
                ) is None:
                    raise BadInputError("its pupil is not in this class")
                inbox.receive(db, pupil, inbox.unwrap(pupil, parcel), inbox.Source.FILE)
            except BadInputError as error:
                raise BadInputError(f"{name} cannot be imported: {error}.") from None
            names.append(pupil.name)
    school.worker.wake()
    return page(request, "imported", group=group, names=names)
