"""Importing a class list: its preview, the teacher's corrections, and then enrolling its pupils."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.serialization.text_files import UTF_8
from recess.server.database.connection import storable
from recess.server.people import Person
from recess.server.roster import Choices, read_tables, tables_of
from recess.server.roster.fields import Field
from recess.server.roster.headers import HEADER_WITHIN
from recess.server.roster.pupils import Outcome
from recess.server.roster.table import Table
from recess.server.roster.text import ENCODING_LABELS
from recess.server.routes import hidden_uploads
from recess.server.routes.languages import browser_languages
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


class _ClassList(NamedTuple):
    """A list's tables, and the hidden field that carries it to the next page.

    The field `list` holds the tables themselves. A text file that is not UTF-8 goes in
    `text` instead, as its own bytes, so that it can be read in another encoding.
    """

    tables: list[Table]
    field_name: str
    packed: str


@router.post("/preview")
def preview(request: Request, school: TheSchool, form: Posted) -> Response:
    class_list = _carried_list(form) or _uploaded_list(request, form)
    return _preview_page(request, school, form, class_list)


@router.post("/enrol")
def enrol(request: Request, school: TheSchool, form: Posted) -> Response:
    previewed = codec.decode(
        _Previewed, codec.parse(form["people"].encode(errors="replace"))
    )
    people = [Person(each.name, each.id, each.email) for each in previewed.people]
    if class_list := _carried_list(form):
        tables = class_list.tables
        reading = read_tables(tables, _choices(form, tables))
        if reading.has_questions or reading.pupils != people:
            return _preview_page(request, school, form, class_list)
    if not people:
        raise BadInputError("There are no pupils to save.")
    with school.database.writing() as db:
        known = enrolment.id_of(db, form["name"])
        class_id = known or enrolment.add_class(db, form["name"])
        enrolment.enrol(db, class_id, people)
    next_page = "pupils" if known else "assign"
    return go(f"/teacher/classes/{class_id}/{next_page}")


def _preview_page(
    request: Request, school: ServerState, form: Form, class_list: _ClassList
) -> Response:
    tables = class_list.tables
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
        is_first_look=not (form["list"] or form["text"]),
        tables=tables,
        possible_headers=tables[reading.sheet].rows[:HEADER_WITHIN],
        choices=choices,
        reading=reading,
        changes=changes,
        absent=len(present) - len([change for change in changes if change.pupil]),
        class_list=class_list,
        encodings=ENCODING_LABELS,
        packed_people=codec.dump(previewed).decode(),
        Field=Field,
        Outcome=Outcome,
    )


def _uploaded_list(request: Request, form: Form) -> _ClassList:
    """Read the file or the pasted names that the teacher has just sent."""
    files = form.files("file")
    if bool(files) == bool(form["names"].strip()):
        raise BadInputError("Either paste some names or choose a file.")
    if files:
        _file_name, data = files[0]
        tables = tables_of(data, browser_languages(request))
    else:
        data = form["names"].encode(errors="replace")
        tables = tables_of(data, encoding=UTF_8)
    if tables[0].encoding in (None, UTF_8):
        return _ClassList(
            tables, "list", hidden_uploads.pack(_TABLES.dump_json(tables))
        )
    return _ClassList(tables, "text", hidden_uploads.pack(data))


def _carried_list(form: Form) -> _ClassList | None:
    """Read the list that an earlier preview put in the form, if there is one."""
    if form["list"]:
        return _ClassList(_carried_tables(form), "list", form["list"])
    if form["text"]:
        if form["encoding"] not in ENCODING_LABELS:
            raise hidden_uploads.DamagedFormError
        data = hidden_uploads.unpack(form["text"])
        tables = tables_of(data, encoding=form["encoding"])
        return _ClassList(tables, "text", form["text"])
    return None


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
