"""The list of classes, and the pupils of each."""

from fastapi import Request, Response
from sqlalchemy import func, select

from recess.classroom import register
from recess.classroom.routes.door import TheClass, ThePupil, teachers_router
from recess.classroom.school import Posted, TheSchool, go, page
from recess.classroom.tables import classes, pupils

router = teachers_router()


@router.get("")
def home(request: Request, school: TheSchool) -> Response:
    query = select(classes, func.count(pupils.c.id).label("size")).outerjoin(pupils).group_by(classes.c.id)
    with school.database.reading() as db:
        return page(request, "classes", groups=db.execute(query.order_by(classes.c.name)).all())


@router.get("/classes/{class_id}/pupils")
def pupil_list(request: Request, school: TheSchool, group: TheClass) -> Response:
    with school.database.reading() as db:
        return page(request, "pupils", group=group, pupils=register.pupils_of(db, group.id))


@router.post("/classes/{class_id}/free")
def free(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        chosen = [each.id for each in register.pupils_of(db, group.id) if form["pupil"] in ("all", each.id)]
        register.free(db, chosen)
    for id in chosen:
        school.pin_guesses.forget(id)
    return go(f"/teacher/classes/{group.id}/pupils")


@router.post("/classes/{class_id}/code")
def change_code(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        register.change_class(db, group.id, code=register.new_code(db))
    return go(f"/teacher/classes/{group.id}/pupils")


@router.get("/classes/{class_id}/pupils/{pupil_id}/delete")
def ask_about_pupil(request: Request, group: TheClass, pupil: ThePupil) -> Response:
    return page(
        request, "delete", group=group, name=pupil.name, what="their answers, marks, scores and records"
    )


@router.post("/classes/{class_id}/pupils/{pupil_id}/delete")
def delete_pupil(school: TheSchool, group: TheClass, pupil: ThePupil, form: Posted) -> Response:
    with school.database.writing() as db:
        register.remove_pupil(db, pupil.id)
    school.database.scrub()
    return go(f"/teacher/classes/{group.id}/pupils")


@router.get("/classes/{class_id}/delete")
def ask_about_class(request: Request, group: TheClass) -> Response:
    return page(
        request, "delete", group=group, name=group.name, what="every pupil in it, and all of their work"
    )


@router.post("/classes/{class_id}/delete")
def delete_class(school: TheSchool, group: TheClass, form: Posted) -> Response:
    with school.database.writing() as db:
        register.remove_class(db, group.id)
    school.database.scrub()
    return go("/teacher")
