"""Reads a request from a pupil's arcade: who sent it, and what it holds."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request

from recess.protocol import compression
from recess.protocol.messages import MAX_SYNC_BYTES
from recess.server import cookies
from recess.server.database.connection import Session
from recess.server.models import Pupil
from recess.server.services.people import admission


async def _posted_body(request: Request) -> bytes:
    # Another site cannot add a header without asking the browser first.
    if "x-recess" not in request.headers:
        raise HTTPException(403, "The header X-Recess is missing.")
    return await request.body()


PostedBody = Annotated[bytes, Depends(_posted_body)]


def unpacked(request: Request, body: bytes, max_bytes: int = MAX_SYNC_BYTES) -> bytes:
    if request.headers.get("content-encoding", "").lower() == "gzip":
        return compression.unpack(body, max_bytes)
    return body


def require_pupil(request: Request, db: Session) -> Pupil:
    if pupil := admission.signed_in_pupil(db, cookies.valid_pupil_token(request)):
        return pupil
    message = "This device holds no name. Join again."
    raise HTTPException(401, message, cookies.CLEAR_PUPIL_ID_HEADER)


def require_own_work(pupil: Pupil, owner_id: str) -> None:
    if owner_id != pupil.id:
        raise HTTPException(403, "That is another pupil's work.")
