"""Importing a class list: its preview, and then enrolling its pupils."""

from dataclasses import dataclass

from fastapi import Request, Response

from recess.classroom import register
from recess.classroom.database import storable
from recess.classroom.people import Person
from recess.classroom.roster import read_roster
from recess.classroom.routes.door import teachers_router
from recess.classroom.school import Form, Posted, TheSchool, go, page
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
