"""The JSON routes through which a pupil's arcade sends and fetches their work.

The device's cookie says who the pupil is, and nothing in a request can say otherwise.
The one exception is work left on a device, which is delivered with its pupil's key.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from recess.protocol.messages import (
    ACCOUNT,
    DOCUMENT_PAGE,
    DOCUMENTS_WANTED,
    SIGNED_OUT_WORK,
    SYNC_REQUEST,
    SYNC_RESPONSE,
    WORK_INDEX,
)
from recess.protocol.record_tails import MissingStartError
from recess.server import cookies, presence, record_requests, starts
from recess.server.database.connection import Session
from recess.server.models import Pupil
from recess.server.network.clients import client_address
from recess.server.responses import JSON, compressed_json
from recess.server.routes.arcade_requests import (
    PostedBody,
    require_own_work,
    require_pupil,
    unpacked,
)
from recess.server.services.live import guests
from recess.server.services.people import admission, enrolment, pins
from recess.server.services.teaching import instructions
from recess.server.services.work import pupil_documents, quotas, sync, tails
from recess.server.state import WAIT_TO_SIGN_IN, CurrentServer, ServerState
from recess.storage import exports

MAX_WAIT_SECONDS = 8
"""A device gives up after ten seconds, and sends its work again.

Without this limit, a busy server would answer only devices that had already given up.
"""

router = APIRouter(prefix="/api")

_sender_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""A lock for each sender who has work waiting to be stored."""


@router.get("/account", dependencies=[WAIT_TO_SIGN_IN])
def send_account(request: Request, server: CurrentServer) -> Response:
    """Tell an arcade who is signed in. From now on, their PIN is not shown."""
    with server.database.session() as db:
        pupil = require_pupil(request, db)
        # This is read first, so that it is never newer than the index of work.
        start_id = starts.current_id(db)
        account = pupil_documents.account(db, pupil, start_id)
        # A guest has never seen their PIN, so the arcade must not ask for it.
        if server.settings.is_hosted and not guests.is_guest(db, pupil):
            token = cookies.valid_pupil_token(request)
            account = replace(
                account,
                pin_check=pins.check_for_device(pupil, token),
                has_just_signed_in=admission.has_just_signed_in(pupil, token),
            )
        if pupil.shows_pin:
            with db.writing(part=pupil.id):
                pins.hide(pupil)
    response = compressed_json(request, ACCOUNT.dump(account))
    return cookies.set_pupil_id(response, pupil.id)


@router.post("/documents")
def send_documents(
    request: Request, server: CurrentServer, body: PostedBody
) -> Response:
    with server.database.session() as db:
        pupil = require_pupil(request, db)
        wanted = DOCUMENTS_WANTED.load(unpacked(request, body))
        require_own_work(pupil, wanted.pupil)
        page = pupil_documents.page(db, pupil, wanted.names)
    return compressed_json(request, DOCUMENT_PAGE.dump(page))


@router.get("/progress")
def send_export(request: Request, server: CurrentServer) -> Response:
    with server.database.session() as db:
        export = pupil_documents.export(db, require_pupil(request, db))
    return compressed_json(request, export)


@router.post("/sync")
async def receive_work(
    request: Request, server: CurrentServer, body: PostedBody
) -> Response:
    sender = cookies.valid_pupil_token(request)
    store = partial(_store_work, request, server, body)
    return await _run_in_turn(server, sender, store)


@router.post("/left/sync")
async def receive_signed_out_work(
    request: Request, server: CurrentServer, body: PostedBody
) -> Response:
    store = partial(_store_signed_out_work, request, server, body)
    return await _run_in_turn(server, client_address(request), store)


async def _run_in_turn(
    server: ServerState, sender: str, store: Callable[[], Response]
) -> Response:
    """Wait in the queue, where a sender has one place however much they send."""
    sender_lock = _sender_locks.setdefault(sender, asyncio.Lock())
    arrived_at = time.monotonic()
    async with sender_lock, server.sync_queue:
        if time.monotonic() - arrived_at >= MAX_WAIT_SECONDS:
            raise HTTPException(503, "The server is busy. The work will be sent again.")
        try:
            return await run_in_threadpool(store)
        except quotas.TooManyWaitingError as error:
            raise HTTPException(429, str(error)) from None
        except MissingStartError as error:
            raise HTTPException(409, str(error)) from None


def _store_work(request: Request, server: ServerState, body: bytes) -> Response:
    with server.database.session() as db:
        # A stranger is refused before their body is unpacked, or holds up any writer.
        # A pupil may be signed in on several devices, which must take turns.
        part = require_pupil(request, db).id
        sync_request = SYNC_REQUEST.load(unpacked(request, body))
        with db.writing(part=part):
            pupil = require_pupil(request, db)
            require_own_work(pupil, sync_request.pupil)
            work = sync.check(pupil, tails.make_whole(db, pupil, sync_request))
            sync.store(db, pupil, work, sync.Source.LIVE_DEVICE)
            wanted_records = record_requests.take(pupil)
            if db.has_changes:
                presence.note_sync(pupil, sync_request.assignment)
            response = instructions.response_for(
                db, pupil, is_hosted=server.settings.is_hosted
            )
        # A sync that brings nothing does not wait for the disk.
        if presence.is_worth_noting(pupil, sync_request.assignment):
            with db.writing(part=part, is_durable=False):
                presence.note_sync(require_pupil(request, db), sync_request.assignment)
    if work.runs:
        server.worker.wake()
    response = replace(response, wanted_records=wanted_records)
    return Response(SYNC_RESPONSE.dump(response), media_type=JSON)


def _store_signed_out_work(
    request: Request, server: ServerState, body: bytes
) -> Response:
    message = SIGNED_OUT_WORK.load(unpacked(request, body))
    sync_request = message.parcel
    exports.check_id(sync_request.pupil)
    credentials = (sync_request.pupil, message.delivery_key)
    with server.database.session() as db:
        # A wrong key is refused before it can hold up any writer.
        owner_id = _require_delivery_key(db, *credentials).id
        with db.writing(part=owner_id):
            pupil = _require_delivery_key(db, *credentials)
            if pupil.id != owner_id:
                raise HTTPException(503, "The pupil has just been merged. Try again.")
            work = sync.check(pupil, sync_request)
            sync.store(db, pupil, work, sync.Source.SIGNED_OUT_DEVICE)
            index = pupil_documents.index(db, pupil)
    server.worker.wake()
    return compressed_json(request, WORK_INDEX.dump(index))


def _require_delivery_key(db: Session, pupil_id: str, key: str) -> Pupil:
    pupil = enrolment.find_pupil(db, pupil_id)
    if pupil is None:
        raise HTTPException(404, "There is no such pupil.")
    if not admission.is_delivery_key(pupil, key):
        raise HTTPException(
            401, "That is not the pupil's key. They must join again on this device."
        )
    return pupil
