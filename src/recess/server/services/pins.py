"""Pupils' picture PINs: making them, checking them, and limiting wrong guesses.

Wrong PINs count against the device and the address that gave them, never against the
name, so nobody can lock a classmate out.
"""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, insert, select, update

from recess.server import auth
from recess.server.models import Pupil, pupils, wrong_pins
from recess.server.services.admission import PupilDevice, now
from recess.storage.documents import AVATARS

PIN_LENGTH = 4
GUESS_WINDOW_SECONDS = 15 * 60
MAX_GUESSES_PER_DEVICE = 5
MAX_GUESSES_PER_ADDRESS = 50
"""Both limits are for one name. This one stops a guesser who clears their cookies."""
WRONG_PINS_KEPT_SECONDS = 7 * 24 * 60 * 60


def new_credentials() -> dict[str, str]:
    """Return a new PIN, and the key that delivers work from a device the pupil left."""
    pin = " ".join(secrets.choice(AVATARS) for _picture in range(PIN_LENGTH))
    return {"pin": pin, "delivery_key": auth.new_token()}


def length_of(pupil: Pupil) -> int:
    """Count the pictures in a pupil's PIN. One from the first release has three."""
    return len(pupil.pin.split())


def renew(db: Connection, pupil: Pupil) -> None:
    """Give a pupil a new PIN, and sign out whoever had the name."""
    changes = {"token_hash": None, "device_hash": None, **new_credentials()}
    db.execute(update(pupils).where(pupils.c.id == pupil.id).values(changes))
    db.execute(delete(wrong_pins).where(wrong_pins.c.pupil == pupil.id))


def hide(db: Connection, pupil: Pupil) -> None:
    """Stop showing the PIN, so that whoever uses the device next cannot read it."""
    db.execute(update(pupils).where(pupils.c.id == pupil.id).values(shows_pin=False))


def may_guess(db: Connection, pupil: Pupil, device: PupilDevice) -> bool:
    """Say whether the device has any tries left at this pupil's PIN."""
    recent_guesses = select(wrong_pins).where(
        wrong_pins.c.pupil == pupil.id,
        wrong_pins.c.at > now() - GUESS_WINDOW_SECONDS,
    )
    guesses = db.execute(recent_guesses).all()
    device_hash = device.secret_hash
    from_device = [guess for guess in guesses if guess.device_hash == device_hash]
    from_address = [guess for guess in guesses if guess.address == device.address]
    if len(from_device) >= MAX_GUESSES_PER_DEVICE:
        return False
    last_held_the_name = pupil.device_hash == device_hash
    return last_held_the_name or len(from_address) < MAX_GUESSES_PER_ADDRESS


def try_pin(
    db: Connection, pupil: Pupil, device: PupilDevice, pictures: Sequence[str]
) -> bool:
    """Say whether the pictures are the PIN, and note it for the teacher if not."""
    if auth.secrets_match(" ".join(pictures), pupil.pin):
        return True
    is_expired = wrong_pins.c.at < now() - WRONG_PINS_KEPT_SECONDS
    db.execute(delete(wrong_pins).where(is_expired))
    guess = {
        "pupil": pupil.id,
        "device_hash": device.secret_hash,
        "address": device.address,
        "at": now(),
    }
    db.execute(insert(wrong_pins), guess)
    return False


def count_wrong(
    db: Connection, class_id: str, within_seconds: int = WRONG_PINS_KEPT_SECONDS
) -> dict[str, int]:
    """Count the wrong PINs that were given for each name, by pupil id."""
    query = (
        select(wrong_pins.c.pupil, func.count())
        .join(pupils)
        .where(pupils.c.class_id == class_id, wrong_pins.c.at > now() - within_seconds)
        .group_by(wrong_pins.c.pupil)
    )
    return dict(db.execute(query).all())
