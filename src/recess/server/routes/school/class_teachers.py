"""The school's list of classes, and the page that says who teaches or covers one."""

from datetime import date
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from pydantic import Field

from recess.engine.errors import BadInputError
from recess.server import clock
from recess.server.database.connection import Session
from recess.server.forms import Form, posted
from recess.server.models import SchoolClass, Teacher
from recess.server.responses import redirect, redirect_to_class, render_page
from recess.server.routes import lookups
from recess.server.routes.login import (
    ONLY_WHEN_HOSTED,
    CurrentTeacher,
    school_router,
    teacher_router,
)
from recess.server.services.people import access, classes
from recess.server.services.school import staff, timetable
from recess.server.state import Db

list_router = school_router("/classes")
router = teacher_router("/classes/{class_id}/teachers")
router.dependencies.append(ONLY_WHEN_HOSTED)


class PlaceForm(Form):
    """Who is given the class, and their last day if they only cover it."""

    teacher: str = ""
    is_cover: bool = False
    until: date | None = Field(default=None, description="Choose the cover's last day.")


def _managed_class(
    request: Request, class_id: str, db: Db, teacher: CurrentTeacher
) -> SchoolClass:
    found = db.get(SchoolClass, class_id) if teacher.is_administrator else None
    if found and not found.is_for_guests:
        return found
    school_class = lookups.requested_class(request, class_id, db, teacher)
    return lookups.own_class(request, school_class)


ManagedClass = Annotated[SchoolClass, Depends(_managed_class)]
"""One of a teacher's own classes, or for an administrator any class."""


@list_router.get("")
def show_classes(request: Request, db: Db) -> Response:
    every_class = classes.of_school(db)
    return render_page(
        request,
        "school/classes",
        classes=[each for each in every_class if not each.archived_at],
        archived_classes=[each for each in every_class if each.archived_at],
        places=timetable.by_class(db),
        pupil_counts=classes.pupil_counts(db),
    )


@router.get("")
def show_teachers(
    request: Request, db: Db, teacher: CurrentTeacher, school_class: ManagedClass
) -> Response:
    return _page(request, db, teacher, school_class, PlaceForm())


def _page(
    request: Request,
    db: Session,
    teacher: Teacher,
    school_class: SchoolClass,
    typed: PlaceForm,
    error: str = "",
) -> Response:
    own_teachers = staff.own_teachers(db, school_class)
    # A class's tabs are shown only to someone who can open them.
    may_open = access.find_place(db, teacher, school_class.id)
    frame = {"school_class": school_class} if may_open else {}
    return render_page(
        request,
        "school/class-teachers",
        400 if error else 200,
        managed=school_class,
        places=staff.places_in(db, school_class),
        own_teachers=own_teachers,
        others=[each for each in staff.everyone(db) if each not in own_teachers],
        today=clock.today(),
        typed=typed,
        error=error,
        **frame,
    )


@router.post("")
def add_teacher(
    request: Request,
    db: Db,
    teacher: CurrentTeacher,
    school_class: ManagedClass,
    form: Annotated[PlaceForm, posted(PlaceForm)],
) -> Response:
    try:
        with db.writing():
            colleague = staff.find(db, form.teacher)
            if colleague is None:
                raise BadInputError("Choose a member of staff.")
            if form.is_cover and form.until is None:
                raise BadInputError("Choose the cover's last day.")
            last_day = form.until if form.is_cover else None
            staff.give_class(db, colleague, school_class, last_day)
    except BadInputError as error:
        return _page(request, db, teacher, school_class, form, str(error))
    return redirect_to_class(school_class.id, "/teachers")


@router.post("/{teacher_id}/remove")
def remove_teacher(
    db: Db, teacher: CurrentTeacher, school_class: ManagedClass, teacher_id: str
) -> Response:
    with db.writing():
        colleague = staff.find(db, teacher_id)
        if colleague is None:
            raise HTTPException(404, "They are not on the staff, or have been removed.")
        staff.take_class(db, colleague, school_class)
    if colleague is teacher and not teacher.is_administrator:
        return redirect("/teacher")
    return redirect_to_class(school_class.id, "/teachers")
