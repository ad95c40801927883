"""Reports, and the same figures as files."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, HTTPException, Request, Response

from recess import catalogue
from recess.classroom import register, report, scores, setting, sheets, sittings
from recess.classroom.database import Entry
from recess.classroom.pages import day
from recess.classroom.routes.door import TheClass, ThePupil, teachers_router
from recess.classroom.school import Posted, School, TheSchool, go, page
from recess.core import schema
from recess.learning.checks import Sitting

router = teachers_router("/classes/{class_id}")
CSV, XLSX = "text/csv; charset=utf-8", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _assignment(assignment_id: str, school: TheSchool, group: TheClass) -> Entry:
    with school.database.reading() as db:
        if found := setting.find(db, group.id, assignment_id):
            return found
    raise HTTPException(404, "There is no such assignment.")


TheAssignment = Annotated[Entry, Depends(_assignment)]


def lines_of(school: School, assignment: Entry) -> list[report.Line]:
    with school.database.reading() as db:
        return report.lines(db, assignment, register.pupils_of(db, assignment.class_id))


def download(data: bytes, kind: str, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name.replace('/', '-'), safe='')}"
    return Response(data, media_type=kind, headers={"Content-Disposition": disposition})


@router.get("/results")
def results(request: Request, school: TheSchool, group: TheClass, of: str = "", skills: str = "") -> Response:
    with school.database.reading() as db:
        history = setting.history(db, group.id)
        if not history:
            return page(request, "results", group=group, history=history)
        chosen = next((each for each in history if each.id == of), history[-1])
        found, teaches = (
            report.lines(db, chosen, register.pupils_of(db, group.id)),
            bool(catalogue.load(chosen.game).subject),
        )
        tested = any(line.before is not None or line.after is not None for line in found)
        from_tests = skills == "tests" or (tested and skills != "practice")
        return page(
            request,
            "results",
            group=group,
            history=history,
            assignment=chosen,
            lines=found,
            table=report.table(chosen, found),
            means=report.means(found),
            out_of=report.out_of(chosen),
            from_tests=from_tests,
            heat=report.heat_map(db, chosen, from_tests) if teaches else None,
            hardest=report.hardest(db, chosen),
            doubtful=scores.doubtful_rounds(db, chosen),
        )


@router.get("/results/{assignment_id}.csv")
def as_csv(school: TheSchool, group: TheClass, assignment: TheAssignment) -> Response:
    data = sheets.as_csv(report.table(assignment, lines_of(school, assignment)))
    return download(data, CSV, f"{group.name} {day(assignment.created)}.csv")


@router.get("/results/{assignment_id}.xlsx")
def as_xlsx(school: TheSchool, group: TheClass, assignment: TheAssignment) -> Response:
    data = sheets.as_xlsx(report.table(assignment, lines_of(school, assignment)), group.name)
    return download(data, XLSX, f"{group.name} {day(assignment.created)}.xlsx")


@router.get("/pupils/{pupil_id}")
def one_pupil(request: Request, school: TheSchool, group: TheClass, pupil: ThePupil) -> Response:
    with school.database.reading() as db:
        work = [
            (
                each,
                *report.lines(db, each, [pupil]),
                sittings.histories(db, each, pupil),
                report.hardest(db, each, pupil.id),
            )
            for each in reversed(setting.history(db, group.id))
        ]
        return page(
            request,
            "pupil",
            group=group,
            pupil=pupil,
            points=report.timeline(db, pupil),
            work=work,
            out_of=report.out_of,
        )


@router.post("/pupils/{pupil_id}/resit/{assignment_id}")
def resit(school: TheSchool, pupil: ThePupil, assignment: TheAssignment, form: Posted) -> Response:
    change = sittings.cancel_resit if form["cancel"] else sittings.give_resit
    sitting = schema.decode(Sitting, form["cancel"] or form["give"], "the test")
    with school.database.writing() as db:
        change(db, assignment, pupil, sitting)
    return go(f"/teacher/classes/{pupil.class_id}/pupils/{pupil.id}#of-{assignment.id}")
