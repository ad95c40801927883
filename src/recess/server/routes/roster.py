"""Importing a class list: its preview, the teacher's corrections, and then enrolling its pupils."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.server.database.connection import storable
from recess.server.people import Person
from recess.server.roster import Choices, read_tables, tables_of
from recess.server.roster.fields import Field
from recess.server.roster.headers import HEADER_WITHIN
from recess.server.roster.pupils import Outcome
from recess.server.roster.table import Table
from recess.server.routes import hidden_uploads
from recess.server.routes.login import teachers_router
from recess.server.services import enrolment
from recess.server.state import Form, Posted, ServerState, TheSchool, go, page

router = teachers_router()

_TABLES = TypeAdapter(list[Table])


@dataclass(frozen=True)
class _Pupil:
    name: str
    id: str | None
    email: str | None

    def __post_init__(self) -> None:
        if not self.name or any(storable(each) != each for each in vars(self).values()):
            raise hidden_uploads.DamagedFormError


@dataclass(frozen=True)
class _Previewed:
    """The pupils whom the preview showed. Nobody else is ever saved."""

    people: tuple[_Pupil, ...]


@router.post("/preview")
def preview(request: Request, school: TheSchool, form: Posted) -> Response:
    tables = _carried_tables(form) if form["list"] else tables_of(_upload(form))
    return _preview_page(request, school, form, tables)


@router.post("/enrol")
def enrol(request: Request, school: TheSchool, form: Posted) -> Response:
    previewed = codec.decode(
        _Previewed, codec.parse(form["people"].encode(errors="replace"))
    )
    people = [Person(each.name, each.id, each.email) for each in previewed.people]
    if form["list"]:
        tables = _carried_tables(form)
        reading = read_tables(tables, _choices(form, tables))
        if reading.has_questions or reading.pupils != people:
            return _preview_page(request, school, form, tables)
    if not people:
        raise BadInputError("There are no pupils to save.")
    with school.database.writing() as db:
        known = enrolment.id_of(db, form["name"])
        class_id = known or enrolment.add_class(db, form["name"])
        enrolment.enrol(db, class_id, people)
    next_page = "pupils" if known else "assign"
    return go(f"/teacher/classes/{class_id}/{next_page}")


def _preview_page(
    request: Request, school: ServerState, form: Form, tables: list[Table]
) -> Response:
    name = enrolment.checked_name(form["name"])
    choices = _choices(form, tables)
    reading = read_tables(tables, choices)
    with school.database.reading() as db:
        class_id = enrolment.id_of(db, name)
        present = enrolment.pupils_of(db, class_id or "")
    changes = enrolment.match(reading.pupils, present)
    previewed = _Previewed(tuple(_Pupil(*person) for person in reading.pupils))
    return page(
        request,
        "preview",
        name=name,
        class_id=class_id,
        is_first_look=not form["list"],
        tables=tables,
        possible_headers=tables[reading.sheet].rows[:HEADER_WITHIN],
        choices=choices,
        reading=reading,
        changes=changes,
        absent=len(present) - len([change for change in changes if change.pupil]),
        packed_list=form["list"] or hidden_uploads.pack(_TABLES.dump_json(tables)),
        packed_people=codec.dump(previewed).decode(),
        Field=Field,
        Outcome=Outcome,
    )


def _upload(form: Form) -> bytes:
    files = form.files("file")
    if bool(files) == bool(form["names"].strip()):
        raise BadInputError("Either paste some names or choose a file.")
    return files[0][1] if files else form["names"].encode(errors="replace")


def _carried_tables(form: Form) -> list[Table]:
    try:
        tables = _TABLES.validate_json(hidden_uploads.unpack(form["list"]))
    except ValidationError:
        raise hidden_uploads.DamagedFormError from None
    if not tables:
        raise hidden_uploads.DamagedFormError
    return tables


def _choices(form: Form, tables: Sequence[Table]) -> Choices:
    """Read the teacher's choices. A control that still has Recess's own answer sends nothing."""
    try:
        sheet = int(form["sheet"]) if form["sheet"] else None
        if sheet is not None and sheet not in range(len(tables)):
            raise hidden_uploads.DamagedFormError
        if sheet is not None and form["sheet"] != form["sheet-shown"]:
            return Choices(sheet)  # The other choices were about another sheet.
        return Choices(
            sheet,
            header=int(form["header"]) if form["header"] else None,
            columns={
                int(index): Field[field] for field, index in _answers(form, "column")
            },
            words={key: answer == "keep" for answer, key in _answers(form, "word")},
            lines={
                int(number): answer == "keep"
                for answer, number in _answers(form, "line")
            },
        )
    except (KeyError, ValueError):
        raise hidden_uploads.DamagedFormError from None


def _answers(form: Form, name: str) -> Iterator[tuple[str, str]]:
    """Split values such as "GIVEN:2" and "keep:14" into the answer and what it is about."""
    for value in filter(None, form.all(name)):
        answer, _colon, subject = value.partition(":")
        yield answer, subject
