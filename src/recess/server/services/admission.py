"""Which device is signed in under each pupil's name, and whether joining is open.

A name is signed in on one device at a time. `joining` decides who may take it.
"""

import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from recess.server import auth
from recess.server.models import Pupil, SchoolClass, classes, pupils

JOINING_SECONDS = 60 * 60
DOUBLE_TAP_SECONDS = 2 * 60
"""For this long after signing in, a device can ask for its cookie again."""

_PUPIL_WITH_TOKEN = select(pupils).where(pupils.c.token_hash == bindparam("hash"))


class PupilDevice(NamedTuple):
    """A pupil's browser."""

    secret: str
    """The cookie that it was given with its first page."""
    address: str

    @property
    def secret_hash(self) -> str:
        """The device's id in the database."""
        return auth.hash_token(self.secret)


def now() -> int:
    return int(time.time())


def set_joining(db: Connection, class_id: str, is_open: bool) -> None:
    """Let anyone pick a name that has never been used for the next hour, or stop it."""
    until = now() + JOINING_SECONDS if is_open else 0
    the_class = update(classes).where(classes.c.id == class_id)
    db.execute(the_class.values(joining_until=until))


def joining_seconds_left(school_class: SchoolClass) -> int:
    return max(0, int(school_class.joining_until) - now())


def signed_in_pupil(db: Connection, token: str) -> Pupil | None:
    """Return the pupil whose cookie holds this token."""
    return db.execute(_PUPIL_WITH_TOKEN, {"hash": auth.hash_token(token)}).first()


def sign_in(
    db: Connection, pupil: Pupil, device: PupilDevice, *, shows_pin: bool
) -> str:
    """Give the name to this device alone, and return the token for its cookie."""
    salt = auth.new_token()
    token = _token_for(device, salt)
    changes = {
        "token_hash": auth.hash_token(token),
        "token_salt": salt,
        "device_hash": device.secret_hash,
        "signed_in_at": now(),
        "is_used": True,
        "shows_pin": shows_pin,
    }
    db.execute(update(pupils).where(pupils.c.id == pupil.id).values(changes))
    return token


def token_just_issued(pupil: Pupil, device: PupilDevice) -> str | None:
    """Return the token again, if this device has only just signed in under the name.

    After a double tap, the answer that carried the cookie may never have arrived.
    """
    is_signed_in_here = pupil.token_hash and pupil.device_hash == device.secret_hash
    if is_signed_in_here and now() < pupil.signed_in_at + DOUBLE_TAP_SECONDS:
        return _token_for(device, pupil.token_salt)
    return None


def _token_for(device: PupilDevice, salt: str) -> str:
    """Derive a token, so that both halves of a double tap get the same one."""
    return auth.hash_token(f"{salt} {device.secret}")


def sign_out(db: Connection, device: PupilDevice, token: str) -> None:
    """Sign one device out. The name stays used, and keeps its PIN."""
    has_token = pupils.c.token_hash == auth.hash_token(token)
    is_on_device = pupils.c.device_hash == device.secret_hash
    db.execute(update(pupils).where(has_token | is_on_device).values(token_hash=None))


def mark_name_used(db: Connection, pupil: Pupil) -> None:
    db.execute(update(pupils).where(pupils.c.id == pupil.id).values(is_used=True))


def is_delivery_key(pupil: Pupil, key: str) -> bool:
    """Say whether a device may deliver the work that the pupil left on it."""
    return auth.secrets_match(key, pupil.delivery_key)
