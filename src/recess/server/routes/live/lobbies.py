"""The page on which a teacher chooses a raid or a race, for a class or for guests."""

from fastapi import Request, Response
from starlette.datastructures import FormData

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.protocol.live import MAX_MINUTES, MIN_MINUTES, LiveKind
from recess.server.database.connection import Session
from recess.server.forms import PostedData, parse
from recess.server.models import SchoolClass, Teacher
from recess.server.responses import redirect
from recess.server.routes.live.forms import ALONE, OWN_LESSONS, TEAM_COUNTS, LobbyForm
from recess.server.routes.live.hosted_games import path_of
from recess.server.routes.login import CurrentTeacher, teacher_router
from recess.server.routes.lookups import LiveClass
from recess.server.routes.teaching.assignment_forms import picker_fields
from recess.server.routes.teaching.form_pages import as_typed, render_form
from recess.server.services.live import choices, hosting, listing
from recess.server.services.teaching import assignments, lesson_menu
from recess.server.state import CurrentServer, Db

router = teacher_router()


@router.get("/classes/{class_id}/live")
def show_choices(
    request: Request, db: Db, teacher: CurrentTeacher, school_class: LiveClass
) -> Response:
    return _choices_page(request, db, teacher, school_class, FormData())


@router.post("/classes/{class_id}/live")
def open_lobby(
    request: Request,
    server: CurrentServer,
    db: Db,
    teacher: CurrentTeacher,
    school_class: LiveClass,
    data: PostedData,
) -> Response:
    try:
        form = parse(LobbyForm, data)
        with db.writing():
            hosted = hosting.open_game(db, school_class, form.plan(db, teacher, data))
            hosting.invite(db, school_class, is_hosted=server.settings.is_hosted)
    except BadInputError as error:
        return _choices_page(request, db, teacher, school_class, data, error)
    return redirect(path_of(hosted))


@router.get("/live")
def show_guests_choices(request: Request, db: Db, teacher: CurrentTeacher) -> Response:
    return _choices_page(request, db, teacher, None, FormData())


@router.post("/live")
def open_guests_lobby(
    request: Request, db: Db, teacher: CurrentTeacher, data: PostedData
) -> Response:
    try:
        form = parse(LobbyForm, data)
        with db.writing():
            plan = form.plan(db, teacher, data)
            hosted = hosting.open_game(db, hosting.class_for_guests(db, teacher), plan)
    except BadInputError as error:
        return _choices_page(request, db, teacher, None, data, error)
    return redirect(path_of(hosted))


def _choices_page(
    request: Request,
    db: Session,
    teacher: Teacher,
    school_class: SchoolClass | None,
    posted: FormData,
    error: BadInputError | None = None,
) -> Response:
    """Render the page. The form that was refused keeps its choices."""
    lesson_game = catalogue.load(catalogue.lesson_game_id())
    course = lesson_game.required_course()
    race_lesson = _lesson_set_now(db, school_class) or course.default.id
    # A guest has played nothing before, and so has no lesson of their own.
    has_class = school_class is not None and not school_class.is_for_guests
    raid_lesson = OWN_LESSONS if has_class else course.default.id
    defaults = picker_fields(course) | {
        "game": lesson_game.id,
        "minutes": choices.DEFAULT_MINUTES,
        "teams": ALONE,
    }
    forms = {
        LiveKind.RAID.value: as_typed(defaults | {"lesson": raid_lesson}),
        LiveKind.RACE.value: as_typed(defaults | {"lesson": race_lesson}),
    }
    if error:
        forms[str(posted.get("kind"))] = posted
    is_young = school_class is not None and school_class.has_younger_players
    of_class = {"school_class": school_class} if school_class else {}
    return render_form(
        request,
        "live/choose",
        posted,
        error,
        **of_class,
        has_class=has_class,
        forms=forms,
        raid_games=choices.raid_games(),
        race_games=choices.race_games(is_young),
        race_modes=choices.race_modes,
        posted=posted,
        join_link=request.app.state.server.join_link,
        default_minutes=choices.DEFAULT_MINUTES,
        lesson_menu=lesson_menu.including(db, teacher, lesson_game, race_lesson),
        own_lessons=OWN_LESSONS,
        minutes=range(MIN_MINUTES, MAX_MINUTES + 1),
        team_counts=TEAM_COUNTS,
        running=listing.running(db, school_class) if school_class else None,
        past_games=listing.past(db, school_class) if school_class else (),
    )


def _lesson_set_now(db: Session, school_class: SchoolClass | None) -> str | None:
    """Return the lesson that a class is working on, if it is working on one."""
    set_now = assignments.set_as_now(db, school_class.id) if school_class else ()
    return next((each.lesson for each in set_now if each.lesson), None)
