"""Reports, and the same figures as files."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, HTTPException, Request, Response

from recess.engine.serialization import codec
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.server import spreadsheets
from recess.server.database.connection import Entry
from recess.server.pages import day
from recess.server.routes.login import TheClass, ThePupil, teachers_router
from recess.server.services import assignments, enrolment, reports, scores, sittings
from recess.server.state import Posted, ServerState, TheSchool, go, page

router = teachers_router("/classes/{class_id}")
CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _assignment(assignment_id: str, school: TheSchool, group: TheClass) -> Entry:
    with school.database.reading() as db:
        if found := assignments.find(db, group.id, assignment_id):
            return found
    raise HTTPException(404, "There is no such assignment.")


TheAssignment = Annotated[Entry, Depends(_assignment)]


def lines_of(school: ServerState, assignment: Entry) -> list[reports.Line]:
    with school.database.reading() as db:
        return reports.lines(
            db, assignment, enrolment.pupils_of(db, assignment.class_id)
        )


def download(data: bytes, kind: str, name: str) -> Response:
    disposition = (
        f"attachment; filename*=UTF-8''{quote(name.replace('/', '-'), safe='')}"
    )
    return Response(data, media_type=kind, headers={"Content-Disposition": disposition})


@router.get("/results")
def results(
    request: Request, school: TheSchool, group: TheClass, of: str = "", skills: str = ""
) -> Response:
    with school.database.reading() as db:
        history = assignments.history(db, group.id)
        if not history:
            return page(request, "results", group=group, history=history)
        chosen = next((each for each in history if each.id == of), history[-1])
        found = reports.lines(db, chosen, enrolment.pupils_of(db, group.id))
        teaches = bool(catalogue.load(chosen.game).subject)
        tested = any(
            line.before is not None or line.after is not None for line in found
        )
        from_tests = skills == "tests" or (tested and skills != "practice")
        return page(
            request,
            "results",
            group=group,
            history=history,
            assignment=chosen,
            lines=found,
            table=reports.table(chosen, found),
            means=reports.means(found),
            out_of=reports.out_of(chosen),
            from_tests=from_tests,
            heat=reports.heat_map(db, chosen, from_tests) if teaches else None,
            hardest=reports.hardest(db, chosen),
            doubtful=scores.doubtful_rounds(db, chosen),
        )


@router.get("/results/{assignment_id}.csv")
def as_csv(school: TheSchool, group: TheClass, assignment: TheAssignment) -> Response:
    data = spreadsheets.as_csv(reports.table(assignment, lines_of(school, assignment)))
    return download(data, CSV, f"{group.name} {day(assignment.created)}.csv")


@router.get("/results/{assignment_id}.xlsx")
def as_xlsx(school: TheSchool, group: TheClass, assignment: TheAssignment) -> Response:
    data = spreadsheets.as_xlsx(
        reports.table(assignment, lines_of(school, assignment)), group.name
    )
    return download(data, XLSX, f"{group.name} {day(assignment.created)}.xlsx")


@router.get("/pupils/{pupil_id}")
def one_pupil(
    request: Request, school: TheSchool, group: TheClass, pupil: ThePupil
) -> Response:
    with school.database.reading() as db:
        work = [
            (
                each,
                *reports.lines(db, each, [pupil]),
                sittings.histories(db, each, pupil),
                reports.hardest(db, each, pupil.id),
            )
            for each in reversed(assignments.history(db, group.id))
        ]
        return page(
            request,
            "pupil",
            group=group,
            pupil=pupil,
            points=reports.timeline(db, pupil),
            work=work,
            out_of=reports.out_of,
        )


@router.post("/pupils/{pupil_id}/resit/{assignment_id}")
def resit(
    school: TheSchool, pupil: ThePupil, assignment: TheAssignment, form: Posted
) -> Response:
    change = sittings.cancel_resit if form["cancel"] else sittings.give_resit
    sitting = codec.decode(Sitting, form["cancel"] or form["give"], "the test")
    with school.database.writing() as db:
        change(db, assignment, pupil, sitting)
    return go(f"/teacher/classes/{pupil.class_id}/pupils/{pupil.id}#of-{assignment.id}")
