"""The reports on a class and on one pupil, their spreadsheets, and resits."""

from fastapi import Request, Response

from recess.engine.serialization import codec
from recess.learning.assessments import Sitting
from recess.server import spreadsheets
from recess.server.forms import PostedForm
from recess.server.models import AssignmentRow, SchoolClass
from recess.server.responses import CSV, XLSX, download, redirect_to_class, render_page
from recess.server.routes.login import teacher_router
from recess.server.routes.lookups import (
    RequestedAssignment,
    RequestedClass,
    RequestedPupil,
)
from recess.server.services import sittings
from recess.server.services.reports import marks, pages
from recess.server.state import CurrentServer
from recess.server.templating import format_date

router = teacher_router("/classes/{class_id}")


@router.get("/results")
def show_results(
    request: Request,
    server: CurrentServer,
    school_class: RequestedClass,
    of: str = "",
    skills: str = "",
) -> Response:
    """Show the assignment whose id is `of`, with `skills` from tests or practice."""
    skills_from_tests = {"tests": True, "practice": False}.get(skills)
    with server.database.reading() as db:
        report = pages.class_report(db, school_class.id, of, skills_from_tests)
    template = "results" if report else "no-results"
    return render_page(request, template, school_class=school_class, report=report)


@router.get("/results/{assignment_id}.csv")
def download_csv(
    server: CurrentServer, school_class: RequestedClass, assignment: RequestedAssignment
) -> Response:
    with server.database.reading() as db:
        rows = marks.load_table(db, assignment).as_rows()
    data = spreadsheets.as_csv(rows)
    return download(data, CSV, _file_name(school_class, assignment, "csv"))


@router.get("/results/{assignment_id}.xlsx")
def download_xlsx(
    server: CurrentServer, school_class: RequestedClass, assignment: RequestedAssignment
) -> Response:
    with server.database.reading() as db:
        rows = marks.load_table(db, assignment).as_rows()
    data = spreadsheets.as_xlsx(rows, school_class.name)
    return download(data, XLSX, _file_name(school_class, assignment, "xlsx"))


def _file_name(
    school_class: SchoolClass, assignment: AssignmentRow, extension: str
) -> str:
    return f"{school_class.name} {format_date(assignment.created)}.{extension}"


@router.get("/pupils/{pupil_id}")
def show_pupil_report(
    request: Request,
    server: CurrentServer,
    school_class: RequestedClass,
    pupil: RequestedPupil,
) -> Response:
    with server.database.reading() as db:
        report = pages.pupil_report(db, pupil)
    return render_page(
        request, "pupil-report", school_class=school_class, pupil=pupil, report=report
    )


@router.post("/pupils/{pupil_id}/resit/{assignment_id}")
def give_or_cancel_resit(
    server: CurrentServer,
    pupil: RequestedPupil,
    assignment: RequestedAssignment,
    form: PostedForm,
) -> Response:
    """Act on the button that was pressed, whose value names the test."""
    sitting = codec.decode(Sitting, form["cancel"] or form["give"], "the test")
    test = sittings.PupilTest(assignment, pupil, sitting)
    with server.database.writing() as db:
        if form["cancel"]:
            sittings.cancel_resit(db, test)
        else:
            sittings.give_resit(db, test)
    return redirect_to_class(pupil.class_id, f"/pupils/{pupil.id}#of-{assignment.id}")
