"""The pages that export or erase one pupil's data, and set the retention period."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.server import clock
from recess.server.database import restoring
from recess.server.database.connection import Session
from recess.server.forms import Form, posted
from recess.server.models import Pupil
from recess.server.responses import download, redirect, render_page
from recess.server.routes.auditing import recording
from recess.server.routes.login import CurrentTeacher, school_router
from recess.server.services.care import policy, pupil_export, pupil_search, retention
from recess.server.services.people import deleting, enrolment, merging
from recess.server.state import CurrentServer, Db

PAGE = "/teacher/school/data"

router = school_router("/data")


class SearchForm(Form):
    """Part of a pupil's name. It is posted, to keep it out of any proxy's log."""

    typed: str = ""


class RetentionForm(Form):
    """A retention period in months, or 0 for none."""

    months: int


def _any_pupil(pupil_id: str, db: Db) -> Pupil:
    pupil = db.scalar(select(Pupil).filter_by(id=pupil_id).where(~enrolment.IS_GUEST))
    if pupil is None:
        raise HTTPException(404, "There is no such pupil. They may have been erased.")
    return pupil


AnyPupil = Annotated[Pupil, Depends(_any_pupil)]


@router.get("")
def show_data(request: Request, db: Db, done: str = "") -> Response:
    return _data_page(request, db, done=done)


@router.post("")
def search(
    request: Request, db: Db, form: Annotated[SearchForm, posted(SearchForm)]
) -> Response:
    return _data_page(request, db, typed=form.typed.strip())


def _data_page(
    request: Request, db: Session, typed: str = "", done: str = ""
) -> Response:
    months = policy.current(db).retention_months
    return render_page(
        request,
        "school/data",
        typed=typed,
        done=done,
        matches=pupil_search.search(db, typed),
        periods=retention.PERIODS,
        months=months,
        soon=retention.expired(db, months - 1) if months else None,
    )


@router.post("/pupils/{pupil_id}/export")
def export_pupil(db: Db, pupil: AnyPupil) -> Response:
    file_name = f"{pupil.name} - Recess data - {clock.today().isoformat()}.zip"
    return download(pupil_export.as_zip(db, pupil), "application/zip", file_name)


@router.get("/pupils/{pupil_id}/erase")
def confirm_erase(
    request: Request, db: Db, teacher: CurrentTeacher, pupil: AnyPupil
) -> Response:
    return render_page(
        request,
        "school/confirm-erase",
        pupil=pupil,
        match=pupil_search.match_for(db, pupil),
        holdings=merging.holdings_of(db, teacher, pupil),
    )


@router.post("/pupils/{pupil_id}/erase")
def erase_pupil(server: CurrentServer, db: Db, pupil: AnyPupil) -> Response:
    with db.writing():
        deleting.delete_pupil(db, pupil)
    restoring.erase_spare_copies(server.database)
    return redirect(f"{PAGE}?done=erased")


def _checked_period(months: int) -> int | None:
    if months and months not in retention.PERIODS:
        raise BadInputError("Choose one of the periods in the list.")
    return months or None


@router.get("/retention")
def confirm_retention(request: Request, db: Db, months: int = 0) -> Response:
    period = _checked_period(months)
    return render_page(
        request,
        "school/confirm-retention",
        months=months,
        period=period and retention.PERIODS[period],
        going=period and retention.expired(db, period),
    )


@router.post("/retention")
def set_retention(
    request: Request,
    server: CurrentServer,
    db: Db,
    form: Annotated[RetentionForm, posted(RetentionForm)],
) -> Response:
    with db.writing():
        policy.set_retention(db, _checked_period(form.months))
    period = retention.PERIODS.get(form.months, "as long as nobody deletes them")
    recording.mention(request, period=period)
    retention.erase_expired(server.database)
    return redirect(f"{PAGE}?done=retention")
