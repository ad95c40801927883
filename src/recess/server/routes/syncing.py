"""What a pupil's arcade asks. Its cookie says who they are, and nothing in a request can say otherwise.

The one exception is work that was left on a device, which is delivered with its pupil's key."""

import asyncio
import gzip
import time
from collections.abc import Callable
from functools import partial
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from recess.protocol.messages import (
    ACCOUNT,
    DOCUMENT_PAGE,
    DOCUMENTS_WANTED,
    INDEX,
    SIGNED_OUT_WORK,
    SYNC_REQUEST,
    SYNC_RESPONSE,
)
from recess.server.database.connection import Entry
from recess.server.routes.pupil_cookies import CLEAR_SEAT, show_seat, valid_token
from recess.server.services import (
    admission,
    assignments,
    enrolment,
    inbox,
    progress,
    quotas,
)
from recess.server.state import ServerState, TheSchool, address_of
from recess.storage import exports

router = APIRouter(prefix="/api")
JSON = "application/json"
COMPRESSION_LEVEL = 5
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""A lock for each sender who has a parcel waiting."""


def _pupil(db: Connection, token: str) -> Entry:
    if pupil := admission.signed_in(db, token):
        return pupil
    raise HTTPException(401, "This device holds no name. Join again.", CLEAR_SEAT)


async def _body(request: Request) -> bytes:
    if (
        "x-recess" not in request.headers
    ):  # Another site cannot add a header without asking first.
        raise HTTPException(403, "The header X-Recess is missing.")
    return await request.body()


Body = Annotated[bytes, Depends(_body)]


def _answer(request: Request, data: bytes) -> Response:
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        data = gzip.compress(data, COMPRESSION_LEVEL)
        headers["Content-Encoding"] = "gzip"
    return Response(data, media_type=JSON, headers=headers)


@router.get("/progress")
def export(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        return _answer(request, progress.export(db, _pupil(db, valid_token(request))))


@router.get("/account")
def account(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        pupil = _pupil(db, valid_token(request))
        data = ACCOUNT.dump(progress.account(db, pupil, school.start_id))
    if pupil.shows_pin:
        with school.database.writing() as db:
            admission.hide_pin(db, pupil)
    return show_seat(_answer(request, data), pupil)


@router.post("/documents")
def documents(request: Request, school: TheSchool, body: Body) -> Response:
    with school.database.reading() as db:
        pupil = _pupil(db, valid_token(request))
        wanted = DOCUMENTS_WANTED.load(body)
        if wanted.pupil != pupil.id:
            raise HTTPException(403, "That is another pupil's work.")
        return _answer(
            request, DOCUMENT_PAGE.dump(progress.page(db, pupil, wanted.names))
        )


async def _in_turn(
    school: ServerState, sender: str, take: Callable[[], Response]
) -> Response:
    """Each sender has one place in the queue, however many parcels they send at once."""
    own_turn = _turns.setdefault(sender, asyncio.Lock())
    async with own_turn, school.queue:
        try:
            return await run_in_threadpool(take)
        except quotas.TooManyWaitingError as error:
            raise HTTPException(429, str(error)) from None


def _take(school: ServerState, token: str, body: bytes) -> Response:
    with school.database.reading() as db:
        pupil = _pupil(db, token)
    parcel = SYNC_REQUEST.load(body)
    if parcel.pupil != pupil.id:
        raise HTTPException(403, "That is another pupil's work.")
    delivery = inbox.unwrap(pupil, parcel)
    with school.database.writing() as db:
        inbox.receive(db, _pupil(db, token), delivery)
        orders = assignments.orders_for(db, pupil, school.start_id)
    school.heard[pupil.id] = time.monotonic()
    if parcel.runs:
        school.worker.wake()
    return Response(SYNC_RESPONSE.dump(orders), media_type=JSON)


@router.post("/sync")
async def sync(request: Request, school: TheSchool, body: Body) -> Response:
    token = valid_token(request)
    return await _in_turn(school, token, partial(_take, school, token, body))


def _take_left_work(request: Request, school: ServerState, body: bytes) -> Response:
    left = SIGNED_OUT_WORK.load(body)
    exports.check_id(left.parcel.pupil)
    with school.database.writing() as db:
        if not (pupil := enrolment.find_pupil(db, left.parcel.pupil)):
            raise HTTPException(404, "There is no such pupil.")
        if not admission.is_delivery_key(pupil, left.delivery_key):
            raise HTTPException(
                401, "That is not the pupil's key. They must join again on this device."
            )
        inbox.receive(db, pupil, inbox.unwrap(pupil, left.parcel), inbox.Source.LEFT)
        index = progress.index(db, pupil)
    school.worker.wake()
    return _answer(request, INDEX.dump(index))


@router.post("/left/sync")
async def sync_left_work(request: Request, school: TheSchool, body: Body) -> Response:
    return await _in_turn(
        school, address_of(request), partial(_take_left_work, request, school, body)
    )
