"""The list of classes, and the pupils of each."""

from fastapi import Request, Response
from sqlalchemy import func, select

from recess.server.models import classes, pupils
from recess.server.routes.login import TheClass, ThePupil, teachers_router
from recess.server.services import admission, enrolment
from recess.server.state import Posted, TheSchool, go, page

router = teachers_router()


@router.get("")
def home(request: Request, school: TheSchool) -> Response:
    query = (
        select(classes, func.count(pupils.c.id).label("size"))
        .outerjoin(pupils)
        .group_by(classes.c.id)
    )
    with school.database.reading() as db:
        return page(
            request, "classes", groups=db.execute(query.order_by(classes.c.name)).all()
        )


@router.get("/classes/{class_id}/pupils")
def pupil_list(request: Request, school: TheSchool, group: TheClass) -> Response:
    with school.database.reading() as db:
        return page(
            request,
            "pupils",
            group=group,
            pupils=enrolment.pupils_of(db, group.id),
            wrong_pins=admission.wrong_pin_counts(
                db, group.id, admission.WRONG_PINS_KEPT_SECONDS
            ),
        )


@router.get("/classes/{class_id}/pupils/{pupil_id}/pin")
def ask_about_pin(request: Request, group: TheClass, pupil: ThePupil) -> Response:
    return page(request, "new-pin", group=group, pupil=pupil)


@router.post("/classes/{class_id}/pupils/{pupil_id}/pin")
def renew_pin(
    school: TheSchool, group: TheClass, pupil: ThePupil, form: Posted
) -> Response:
    with school.database.writing() as db:
        admission.renew_pin(db, pupil)
    return go(f"/teacher/classes/{group.id}/pupils")


@router.post("/classes/{class_id}/code")
def change_code(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        enrolment.change_class(db, group.id, code=enrolment.new_code(db))
    return go(f"/teacher/classes/{group.id}/pupils")


@router.get("/classes/{class_id}/pupils/{pupil_id}/delete")
def ask_about_pupil(request: Request, group: TheClass, pupil: ThePupil) -> Response:
    return page(
        request,
        "delete",
        group=group,
        name=pupil.name,
        what="their answers, marks, scores and records",
    )


@router.post("/classes/{class_id}/pupils/{pupil_id}/delete")
def delete_pupil(
    school: TheSchool, group: TheClass, pupil: ThePupil, form: Posted
) -> Response:
    with school.database.writing() as db:
        enrolment.remove_pupil(db, pupil.id)
    school.database.scrub()
    return go(f"/teacher/classes/{group.id}/pupils")


@router.get("/classes/{class_id}/delete")
def ask_about_class(request: Request, group: TheClass) -> Response:
    return page(
        request,
        "delete",
        group=group,
        name=group.name,
        what="every pupil in it, and all of their work",
    )


@router.post("/classes/{class_id}/delete")
def delete_class(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        enrolment.remove_class(db, group.id)
    school.database.scrub()
    return go("/teacher")
