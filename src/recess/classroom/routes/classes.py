"""Making classes, and keeping their lists."""

from dataclasses import dataclass

from fastapi import Request, Response
from sqlalchemy import func, select

from recess.classroom import register
from recess.classroom.database import storable
from recess.classroom.people import Person
from recess.classroom.roster import read_roster
from recess.classroom.routes.door import TheClass, ThePupil, teachers_router
from recess.classroom.school import Form, Posted, TheSchool, go, page
from recess.classroom.tables import classes, pupils
from recess.core import schema
from recess.core.errors import BadInputError

router = teachers_router()


@dataclass(frozen=True)
class _Row:
    name: str
    id: str | None
    email: str | None

    def __post_init__(self) -> None:
        if not self.name or any(storable(each) != each for each in vars(self).values()):
            raise BadInputError("That list has changed since its preview. Import it again.")


@dataclass(frozen=True)
class _Previewed:
    """It goes to the browser and back, so that nothing is kept until the teacher agrees."""

    people: tuple[_Row, ...]


def _listed(form: Form) -> list[Person]:
    files, pasted = form.files("file"), form["names"].strip()
    if bool(files) == bool(pasted):
        raise BadInputError("Either paste some names or choose a file.")
    return read_roster(files[0][1] if files else form["names"].encode(errors="replace"))


@router.get("")
def home(request: Request, school: TheSchool) -> Response:
    query = select(classes, func.count(pupils.c.id).label("size")).outerjoin(pupils).group_by(classes.c.id)
    with school.database.reading() as db:
        return page(request, "classes", groups=db.execute(query.order_by(classes.c.name)).all())


@router.post("/preview")
def preview(request: Request, school: TheSchool, form: Posted) -> Response:
    name, people = register.checked_name(form["name"]), _listed(form)
    with school.database.reading() as db:
        present = register.pupils_of(db, register.id_of(db, name) or "")
    changes = register.match(people, present)
    packed = schema.dump(_Previewed(tuple(_Row(*each) for each in people))).decode()
    absent = len(present) - len([each for each in changes if each.pupil])
    return page(request, "preview", name=name, changes=changes, absent=absent, packed=packed)


@router.post("/enrol")
def enrol(school: TheSchool, form: Posted) -> Response:
    previewed = schema.decode(_Previewed, schema.parse(form["people"].encode(errors="replace")))
    with school.database.writing() as db:
        known = register.id_of(db, form["name"])
        class_id = known or register.add_class(db, form["name"])
        register.enrol(db, class_id, [Person(each.name, each.id, each.email) for each in previewed.people])
    return go(f"/teacher/classes/{class_id}{'/pupils' if known else '/assign'}")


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
