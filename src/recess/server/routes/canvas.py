"""Putting a test's marks in a Canvas gradebook: first the matches to check, and then the file."""

import hashlib
from collections.abc import Sequence

from fastapi import Request, Response

from recess.engine.errors import BadInputError
from recess.server.pages import day
from recess.server.routes import hidden_uploads
from recess.server.routes.login import TheClass, teachers_router
from recess.server.routes.results import CSV, TheAssignment, download, lines_of
from recess.server.services import enrolment, reports
from recess.server.services.gradebook import Gradebook, Student
from recess.server.services.gradebook_matching import Marked, Match, State, match_pupils
from recess.server.state import Form, Posted, TheSchool, page

# Each pupil's menu lists every row, so a page for a very large class has only some of the menus.
MOST_MENUS = 200
MOST_OPTIONS = 40_000

router = teachers_router("/classes/{class_id}")


@router.post("/results/{assignment_id}/canvas")
def as_gradebook(
    request: Request,
    school: TheSchool,
    group: TheClass,
    assignment: TheAssignment,
    form: Posted,
) -> Response:
    sitting = form["sitting"]
    if sitting not in assignment.forms:
        raise BadInputError(
            "Marks come from tests, and this assignment has no such test."
        )
    export = hidden_uploads.unpack(form["export"]) if form["export"] else _upload(form)
    gradebook = Gradebook(export)
    pupils = [
        Marked(line.pupil.id, enrolment.person_of(line.pupil), getattr(line, sitting))
        for line in lines_of(school, assignment)
    ]
    matches = match_pupils(
        pupils, gradebook.students, _choices(form, gradebook.students)
    )
    marks = {match.student.line: match.pupil.mark for match in matches if match.student}
    given = [mark for mark in marks.values() if mark is not None]
    can_download = bool(given) and not any(match.needs_an_answer for match in matches)
    title = f"{assignment.title.replace(' · ', ': ')}, {sitting} test, {day(assignment.created)}"
    out_of = reports.out_of(assignment)

    # The file is given only if the teacher was looking at these very matches and marks.
    fingerprint = _fingerprint(matches)
    if can_download and form["download"] == fingerprint:
        return download(
            gradebook.with_column(title, out_of, marks),
            CSV,
            f"{group.name} for Canvas.csv",
        )

    matches.sort(
        key=lambda match: (match.pupil.pupil_id != form["change"], match.state)
    )
    with_menus = matches[: min(MOST_MENUS, MOST_OPTIONS // len(gradebook.students))]
    return page(
        request,
        "canvas",
        group=group,
        assignment=assignment,
        sitting=sitting,
        export=form["export"] or hidden_uploads.pack(export),
        column_name=gradebook.column_name(title),
        out_of=out_of,
        matches=matches,
        taken_students=[
            student for student in gradebook.students if student.line in marks
        ],
        free_students=[
            student for student in gradebook.students if student.line not in marks
        ],
        given=given,
        can_download=can_download,
        fingerprint=fingerprint,
        with_menus={match.pupil.pupil_id for match in with_menus},
        State=State,
    )


def _upload(form: Form) -> bytes:
    files = form.files("file")
    if not files:
        raise BadInputError(
            "Choose the file that you exported from Canvas's gradebook."
        )
    return files[0][1]


def _choices(form: Form, students: Sequence[Student]) -> dict[str, Student | None]:
    """Read values such as "14:pupil id" and "none:pupil id". A menu that is unchanged sends nothing."""
    by_line: dict[str, Student | None] = {
        str(student.line): student for student in students
    }
    by_line["none"] = None
    chosen = {}
    for value in filter(None, form.all("match")):
        line, _colon, pupil_id = value.partition(":")
        if line not in by_line:
            raise hidden_uploads.DamagedFormError
        chosen[pupil_id] = by_line[line]
    return chosen


def _fingerprint(matches: Sequence[Match]) -> str:
    pairs = [
        (match.pupil.pupil_id, match.pupil.mark, match.student) for match in matches
    ]
    return hashlib.sha256(ascii(pairs).encode()).hexdigest()
