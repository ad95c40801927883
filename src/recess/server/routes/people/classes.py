"""The teacher's list of classes, and each class's settings and school years."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from recess.engine.errors import BadInputError
from recess.server.database import restoring
from recess.server.database.connection import Session
from recess.server.forms import Form, posted
from recess.server.models import SchoolClass
from recess.server.responses import redirect, redirect_to_class, render_page
from recess.server.routes.login import CurrentTeacher, teacher_router
from recess.server.routes.lookups import OwnClass
from recess.server.services.care import policy
from recess.server.services.live import guests, listing
from recess.server.services.people import (
    access,
    classes,
    deleting,
    enrolment,
    school_years,
    transfers,
)
from recess.server.state import CurrentServer, Db

router = teacher_router()


class NameForm(Form):
    """A class's new name."""

    name: str = ""


class NextYearForm(NameForm):
    """The name of next year's class, and the ids of the pupils who go on to it."""

    pupil: list[str] = Field(default_factory=list)


@router.get("")
def show_classes(request: Request, db: Db, teacher: CurrentTeacher) -> Response:
    every_class = classes.of_teacher(db, teacher)
    return render_page(
        request,
        "people/classes",
        classes=[each for each in every_class if not each.archived_at],
        archived_classes=[each for each in every_class if each.archived_at],
        covers=access.covers_of(db, teacher),
        pupil_counts=classes.pupil_counts(db),
        guests_games=listing.of_guests(db, teacher),
        guests_kept_days=guests.KEPT_DAYS,
        backup_fault=policy.current(db).backup_fault,
    )


@router.get("/classes/{class_id}/settings")
def show_settings(request: Request, school_class: OwnClass) -> Response:
    return _settings_page(request, school_class, school_class.name)


def _settings_page(
    request: Request, school_class: SchoolClass, name: str, error: str = ""
) -> Response:
    return render_page(
        request,
        "people/class-settings",
        400 if error else 200,
        school_class=school_class,
        name=name,
        error=error,
    )


@router.post("/classes/{class_id}/settings")
def rename(
    request: Request,
    db: Db,
    teacher: CurrentTeacher,
    school_class: OwnClass,
    form: Annotated[NameForm, posted(NameForm)],
) -> Response:
    try:
        with db.writing():
            classes.rename(db, teacher, school_class, form.name)
    except BadInputError as error:
        return _settings_page(request, school_class, form.name, str(error))
    return redirect_to_class(school_class.id, "/pupils")


@router.get("/classes/{class_id}/code")
def confirm_new_code(request: Request, school_class: OwnClass) -> Response:
    return render_page(request, "people/confirm-new-code", school_class=school_class)


@router.post("/classes/{class_id}/code")
def renew_code(db: Db, school_class: OwnClass) -> Response:
    with db.writing():
        classes.renew_code(db, school_class)
    return redirect_to_class(school_class.id, "/settings")


@router.get("/classes/{class_id}/next-year")
def show_next_year(request: Request, db: Db, school_class: OwnClass) -> Response:
    everyone = [pupil.id for pupil in enrolment.pupils_of(db, school_class.id)]
    return _next_year_page(request, db, school_class, NextYearForm(pupil=everyone))


def _next_year_page(
    request: Request,
    db: Session,
    school_class: SchoolClass,
    typed: NextYearForm,
    error: str = "",
) -> Response:
    return render_page(
        request,
        "people/next-year",
        400 if error else 200,
        school_class=school_class,
        pupils=enrolment.pupils_of(db, school_class.id),
        in_tests=transfers.pupils_in_tests(db, school_class.id),
        typed=typed,
        error=error,
    )


@router.post("/classes/{class_id}/next-year")
def roll_over(
    request: Request,
    db: Db,
    teacher: CurrentTeacher,
    school_class: OwnClass,
    form: Annotated[NextYearForm, posted(NextYearForm)],
) -> Response:
    try:
        with db.writing():
            new_class = school_years.roll_over(
                db, teacher, school_class, form.name, set(form.pupil)
            )
    except BadInputError as error:
        return _next_year_page(request, db, school_class, form, str(error))
    return redirect_to_class(new_class.id, "/pupils")


@router.get("/classes/{class_id}/archive")
def confirm_archive(request: Request, db: Db, school_class: OwnClass) -> Response:
    return render_page(
        request,
        "people/confirm-archive-class",
        school_class=school_class,
        in_tests=transfers.pupils_in_tests(db, school_class.id),
    )


@router.post("/classes/{class_id}/archive")
def archive(db: Db, school_class: OwnClass) -> Response:
    with db.writing():
        school_years.archive(db, school_class)
    return redirect("/teacher")


@router.post("/classes/{class_id}/unarchive")
def restore(db: Db, teacher: CurrentTeacher, school_class: OwnClass) -> Response:
    with db.writing():
        school_years.restore(db, teacher, school_class)
    return redirect_to_class(school_class.id, "/pupils")


@router.get("/classes/{class_id}/delete")
def confirm_delete(request: Request, db: Db, school_class: OwnClass) -> Response:
    return render_page(
        request,
        "people/confirm-delete-class",
        school_class=school_class,
        fates=deleting.pupil_fates(db, school_class),
    )


@router.post("/classes/{class_id}/delete")
def delete(server: CurrentServer, db: Db, school_class: OwnClass) -> Response:
    with db.writing():
        deleting.delete_class(db, school_class)
    restoring.erase_spare_copies(
        server.database, keeps_restores=server.settings.is_hosted
    )
    return redirect("/teacher")
