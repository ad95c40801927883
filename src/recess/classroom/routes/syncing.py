"""What a pupil's arcade asks. Its cookie says who they are, and nothing in a request can say otherwise."""

import time

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from recess.classroom import inbox, register, setting
from recess.classroom.database import Entry
from recess.classroom.school import PUPIL_COOKIE, School, TheSchool
from recess.storage.classwork import ORDERS, PARCEL, Orders, Parcel

router = APIRouter(prefix="/api")
JSON = "application/json"


def _pupil(db: Connection, token: str) -> Entry:
    if pupil := register.holder(db, token):
        return pupil
    raise HTTPException(401, "This device holds no name. Join again.")


@router.get("/progress")
def progress(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        return Response(
            inbox.progress_of(db, _pupil(db, request.cookies.get(PUPIL_COOKIE, ""))), media_type=JSON
        )


def _take(school: School, token: str, body: bytes) -> Orders:
    with school.database.reading() as db:
        pupil = _pupil(db, token)
    parcel: Parcel = PARCEL.load(body)
    if parcel.pupil != pupil.id:
        raise HTTPException(403, "That is another pupil's work.")
    delivery = inbox.unwrap(pupil, parcel)
    with school.database.writing() as db:
        inbox.receive(db, _pupil(db, token), delivery)
        orders = setting.orders_for(db, pupil)
    school.heard[pupil.id] = time.monotonic()
    if parcel.runs:
        school.worker.wake()
    return orders


@router.post("/sync")
async def sync(request: Request, school: TheSchool) -> Response:
    if "x-recess" not in request.headers:  # Another site cannot add a header without asking first.
        raise HTTPException(403, "The header X-Recess is missing.")
    body = await request.body()
    async with school.queue:
        orders = await run_in_threadpool(_take, school, request.cookies.get(PUPIL_COOKIE, ""), body)
    return Response(ORDERS.dump(orders), media_type=JSON)
