"""Requests from devices that the teacher let them in under a name, without its PIN.

Each has a number, which shows on the device and on the board, so that the teacher can
tell two devices that ask for one name apart.
"""

import secrets
from collections import defaultdict
from enum import StrEnum

from sqlalchemy import Connection, delete, insert, select, update

from recess.server.database.connection import storable
from recess.server.models import JoinRequest, Pupil, classes, join_requests, pupils
from recess.server.services.admission import PupilDevice, now

REQUEST_SECONDS = 10 * 60
REQUEST_NUMBERS = range(10, 100)
MAX_REQUESTS_PER_ADDRESS = 20
"""The limit is for one name. Past it, the oldest request gives way."""


class RequestStatus(StrEnum):
    """What a waiting device is told. The PIN page's script reads these values."""

    WAITING = "waiting"
    LET_IN = "let in"
    LAPSED = "lapsed"


def find(db: Connection, device: PupilDevice) -> JoinRequest | None:
    """Return a device's request, unless it has expired."""
    query = select(join_requests).where(
        join_requests.c.device_hash == device.secret_hash,
        join_requests.c.expires > now(),
    )
    return db.execute(query).first()


def ask(db: Connection, pupil: Pupil, device: PupilDevice) -> JoinRequest:
    """Return the device's request for this name, replacing any for another name."""
    request = find(db, device)
    if request and request.pupil == pupil.id:
        return request
    withdraw(db, device)
    db.execute(delete(join_requests).where(join_requests.c.expires <= now()))

    newest_first = (
        select(join_requests)
        .where(join_requests.c.pupil == pupil.id)
        .order_by(join_requests.c.expires.desc())
    )
    others = db.execute(newest_first).all()
    same_address = [
        other.device_hash for other in others if other.address == device.address
    ]
    oldest = same_address[MAX_REQUESTS_PER_ADDRESS - 1 :]
    db.execute(delete(join_requests).where(join_requests.c.device_hash.in_(oldest)))

    taken_numbers = {other.number for other in others}
    free_numbers = [number for number in REQUEST_NUMBERS if number not in taken_numbers]
    row = {
        "device_hash": device.secret_hash,
        "pupil": pupil.id,
        "address": device.address,
        "number": secrets.choice(free_numbers or REQUEST_NUMBERS),
        "expires": now() + REQUEST_SECONDS,
        "is_granted": False,
    }
    return db.execute(insert(join_requests).values(row).returning(join_requests)).one()


def withdraw(db: Connection, device: PupilDevice) -> None:
    is_from_device = join_requests.c.device_hash == device.secret_hash
    db.execute(delete(join_requests).where(is_from_device))


def grant(db: Connection, pupil: Pupil, device_hash: str) -> None:
    """Let in the one device that the teacher chose."""
    chosen_request = update(join_requests).where(
        join_requests.c.pupil == pupil.id,
        join_requests.c.device_hash == storable(device_hash),
    )
    db.execute(chosen_request.values(is_granted=True))


def is_let_in(db: Connection, request: JoinRequest) -> bool:
    """Say whether it was granted, or is for an unused name while joining is open."""
    query = (
        select(pupils.c.is_used, classes.c.joining_until)
        .join(classes)
        .where(pupils.c.id == request.pupil)
    )
    is_used, joining_until = db.execute(query).one()
    is_free_to_take = not is_used and joining_until > now()
    return bool(request.is_granted or is_free_to_take)


def status(db: Connection, device: PupilDevice, pupil_id: str) -> RequestStatus:
    request = find(db, device)
    if request is None or request.pupil != pupil_id:
        return RequestStatus.LAPSED
    return RequestStatus.LET_IN if is_let_in(db, request) else RequestStatus.WAITING


def waiting_by_pupil(db: Connection, class_id: str) -> dict[str, list[JoinRequest]]:
    """Return the requests that the teacher has yet to grant, by pupil id."""
    query = (
        select(join_requests)
        .join(pupils)
        .where(
            pupils.c.class_id == class_id,
            join_requests.c.expires > now(),
            ~join_requests.c.is_granted,
        )
        .order_by(join_requests.c.number)
    )
    requests = defaultdict(list)
    for request in db.execute(query):
        requests[request.pupil].append(request)
    return dict(requests)
