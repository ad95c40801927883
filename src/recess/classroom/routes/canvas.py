"""Putting a test's marks in a Canvas gradebook."""

from fastapi import Response

from recess.classroom import register, report
from recess.classroom.gradebook import fill_gradebook
from recess.classroom.pages import day
from recess.classroom.routes.door import TheClass, teachers_router
from recess.classroom.routes.results import CSV, TheAssignment, download, lines_of
from recess.classroom.school import Posted, TheSchool
from recess.core.errors import BadInputError

router = teachers_router("/classes/{class_id}")


@router.post("/results/{assignment_id}/canvas")
def as_gradebook(school: TheSchool, group: TheClass, assignment: TheAssignment, form: Posted) -> Response:
    if (sitting := form["sitting"]) not in assignment.forms:
        raise BadInputError("Marks come from tests, and this assignment has no such test.")
    if not (files := form.files("file")):
        raise BadInputError("Choose the file that you exported from Canvas's gradebook.")
    given = [
        (register.person_of(line.pupil), getattr(line, sitting)) for line in lines_of(school, assignment)
    ]
    title = f"{assignment.title.replace(' · ', ': ')}, {sitting} test, {day(assignment.created)}"
    return download(
        fill_gradebook(files[0][1], title, report.out_of(assignment), given),
        CSV,
        f"{group.name} for Canvas.csv",
    )
