"""Who may take a pupil's name, and which device is signed in under it.

A name that has never been used can be taken while joining is open. A used name needs its PIN.
Either kind can be taken by a device that the teacher has let in."""

import hmac
import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from recess.server import auth
from recess.server.database.connection import Entry, storable
from recess.server.models import classes, join_requests, pupils, wrong_pins
from recess.storage.documents import AVATARS

PIN_LENGTH = 4
JOINING_SECONDS = 60 * 60
SECOND_TAP_SECONDS = 2 * 60

REQUEST_SECONDS = 10 * 60
REQUEST_NUMBERS = range(10, 100)
REQUESTS_FROM_AN_ADDRESS = 20
"""For one name. The oldest gives way."""

GUESSING_SECONDS = 15 * 60
GUESSES_FROM_A_DEVICE = 5
GUESSES_FROM_AN_ADDRESS = 50
"""For one name. It stops a guesser who keeps clearing their cookies."""
WRONG_PINS_KEPT_SECONDS = 7 * 24 * 60 * 60

_SIGNED_IN = select(pupils).where(pupils.c.token_hash == bindparam("digest"))


class Device(NamedTuple):
    """A browser that is joining."""

    secret: str
    """A cookie that it was given with its first page."""
    address: str

    @property
    def hash(self) -> str:
        return auth.digest(self.secret)


def _now() -> int:
    return int(time.time())


def _change_pupils(
    db: Connection, which: ColumnElement[bool], **changes: object
) -> None:
    db.execute(update(pupils).where(which).values(**changes))


def new_credentials() -> dict[str, str]:
    """A pupil's PIN, and the key with which a device delivers work after they have left it."""
    pin = " ".join(secrets.choice(AVATARS) for _picture in range(PIN_LENGTH))
    return {"pin": pin, "delivery_key": auth.new_token()}


def renew_pin(db: Connection, pupil: Entry) -> None:
    """Gives a pupil a new PIN, and signs out whoever had the name."""
    _change_pupils(
        db,
        pupils.c.id == pupil.id,
        token_hash=None,
        device_hash=None,
        **new_credentials(),
    )
    db.execute(delete(wrong_pins).where(wrong_pins.c.pupil == pupil.id))


def set_joining(db: Connection, class_id: str, is_open: bool) -> None:
    until = _now() + JOINING_SECONDS if is_open else 0
    db.execute(
        update(classes).where(classes.c.id == class_id).values(joining_until=until)
    )


def joining_seconds_left(group: Entry) -> int:
    return max(0, int(group.joining_until) - _now())


def signed_in(db: Connection, token: str) -> Entry | None:
    """The pupil whose cookie this is."""
    return db.execute(_SIGNED_IN, {"digest": auth.digest(token)}).first()


def is_delivery_key(pupil: Entry, key: str) -> bool:
    return hmac.compare_digest(auth.digest(key), auth.digest(pupil.delivery_key))


def _token(salt: str, device: Device) -> str:
    """It can be made again, so that both halves of a double tap get the same cookie."""
    return auth.digest(f"{salt} {device.secret}")


def present_token(pupil: Entry, device: Device) -> str | None:
    """The cookie of a device that has just been signed in under the name, in case it never arrived."""
    if (
        pupil.token_hash
        and pupil.device_hash == device.hash
        and _now() < pupil.signed_in_at + SECOND_TAP_SECONDS
    ):
        return _token(pupil.token_salt, device)
    return None


def sign_in(db: Connection, pupil: Entry, device: Device, shows_pin: bool) -> str:
    """Gives the name to this device alone, and returns its cookie."""
    salt = auth.new_token()
    token = _token(salt, device)
    _change_pupils(
        db,
        pupils.c.id == pupil.id,
        token_hash=auth.digest(token),
        token_salt=salt,
        device_hash=device.hash,
        signed_in_at=_now(),
        is_used=True,
        shows_pin=shows_pin,
    )
    withdraw_request(db, device)
    return token


def sign_out(db: Connection, device: Device, token: str) -> None:
    """Signs one device out. The name stays used, and keeps its PIN."""
    is_here = (pupils.c.token_hash == auth.digest(token)) | (
        pupils.c.device_hash == device.hash
    )
    _change_pupils(db, is_here, token_hash=None)


def hide_pin(db: Connection, pupil: Entry) -> None:
    """After this, whoever sits down at the pupil's device cannot read their PIN."""
    _change_pupils(db, pupils.c.id == pupil.id, shows_pin=False)


def may_guess(db: Connection, pupil: Entry, device: Device) -> bool:
    """Wrong PINs count against the device and the address that gave them, never against the name."""
    is_recent = wrong_pins.c.at > _now() - GUESSING_SECONDS
    guesses = db.execute(
        select(wrong_pins).where(wrong_pins.c.pupil == pupil.id, is_recent)
    ).all()
    from_device = [each for each in guesses if each.device_hash == device.hash]
    from_address = [each for each in guesses if each.address == device.address]
    if len(from_device) >= GUESSES_FROM_A_DEVICE:
        return False
    return (
        pupil.device_hash == device.hash or len(from_address) < GUESSES_FROM_AN_ADDRESS
    )


def try_pin(
    db: Connection, pupil: Entry, device: Device, pictures: Sequence[str]
) -> bool:
    """Says whether it is right, and notes it for the teacher if it is not."""
    if hmac.compare_digest(auth.digest(" ".join(pictures)), auth.digest(pupil.pin)):
        return True
    db.execute(
        delete(wrong_pins).where(wrong_pins.c.at < _now() - WRONG_PINS_KEPT_SECONDS)
    )
    db.execute(
        insert(wrong_pins).values(
            pupil=pupil.id, device_hash=device.hash, address=device.address, at=_now()
        )
    )
    return False


def wrong_pin_counts(
    db: Connection, class_id: str, within_seconds: int
) -> dict[str, int]:
    """How many wrong PINs have been given for each name."""
    query = (
        select(wrong_pins.c.pupil, func.count())
        .join(pupils)
        .where(pupils.c.class_id == class_id, wrong_pins.c.at > _now() - within_seconds)
        .group_by(wrong_pins.c.pupil)
    )
    return dict(db.execute(query).all())


def request_of(db: Connection, device: Device) -> Entry | None:
    """A device's request to be let in."""
    is_theirs = join_requests.c.device_hash == device.hash
    return db.execute(
        select(join_requests).where(is_theirs, join_requests.c.expires > _now())
    ).first()


def ask_to_be_let_in(db: Connection, pupil: Entry, device: Device) -> Entry:
    """Returns the request. Its number shows on the device and on the board, to tell two askers apart."""
    if (request := request_of(db, device)) and request.pupil == pupil.id:
        return request
    is_over = (join_requests.c.device_hash == device.hash) | (
        join_requests.c.expires <= _now()
    )
    db.execute(delete(join_requests).where(is_over))
    for_name = select(join_requests).where(join_requests.c.pupil == pupil.id)
    rivals = db.execute(for_name.order_by(join_requests.c.expires.desc())).all()
    neighbours = [each.device_hash for each in rivals if each.address == device.address]
    oldest = neighbours[REQUESTS_FROM_AN_ADDRESS - 1 :]
    db.execute(delete(join_requests).where(join_requests.c.device_hash.in_(oldest)))
    taken = {each.number for each in rivals}
    free = [number for number in REQUEST_NUMBERS if number not in taken]
    values = {
        "device_hash": device.hash,
        "pupil": pupil.id,
        "address": device.address,
        "number": secrets.choice(free or REQUEST_NUMBERS),
        "expires": _now() + REQUEST_SECONDS,
        "is_granted": False,
    }
    return db.execute(
        insert(join_requests).values(values).returning(join_requests)
    ).one()


def is_let_in(db: Connection, request: Entry) -> bool:
    """Whether it needs no PIN: the teacher has granted it, or the name is unused and joining is open."""
    query = select(pupils.c.is_used, classes.c.joining_until).join(classes)
    name = db.execute(query.where(pupils.c.id == request.pupil)).one()
    return bool(
        request.is_granted or (not name.is_used and name.joining_until > _now())
    )


def withdraw_request(db: Connection, device: Device) -> None:
    db.execute(delete(join_requests).where(join_requests.c.device_hash == device.hash))


def open_requests(db: Connection, class_id: str) -> dict[str, list[Entry]]:
    """The requests that the teacher has yet to grant, by pupil."""
    query = (
        select(join_requests)
        .join(pupils)
        .where(
            pupils.c.class_id == class_id,
            join_requests.c.expires > _now(),
            ~join_requests.c.is_granted,
        )
        .order_by(join_requests.c.number)
    )
    found = defaultdict(list)
    for request in db.execute(query):
        found[request.pupil].append(request)
    return dict(found)


def let_in(db: Connection, pupil: Entry, device_hash: str) -> None:
    is_chosen = (
        join_requests.c.pupil == pupil.id,
        join_requests.c.device_hash == storable(device_hash),
    )
    db.execute(update(join_requests).where(*is_chosen).values(is_granted=True))
