"""The teacher's password, tokens, and limits on guessing."""

import hashlib
import hmac
import secrets
import threading
import time
import unicodedata

from sqlalchemy import Connection, delete, insert, select

from recess.engine.errors import BadInputError
from recess.server.models import sign_ins, teacher

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200
SIGN_IN_SECONDS = 12 * 60 * 60
_SCRYPT = (1 << 15, 8, 3)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """Only this is stored, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _hashed(password: str, salt: str, n: int, r: int, p: int) -> str:
    secret = unicodedata.normalize("NFKC", password).encode(errors="replace")
    key = hashlib.scrypt(secret, salt=salt.encode(), n=n, r=r, p=p, maxmem=256 * n * r)
    return f"scrypt${salt}${n}${r}${p}${key.hex()}"


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadInputError(
            f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
        )
    return _hashed(password, secrets.token_hex(16), *_SCRYPT)


def stored_password(db: Connection) -> str | None:
    stored: str | None = db.scalar(select(teacher.c.password_hash))
    return stored


def set_password(db: Connection, hashed: str) -> None:
    """It also signs every browser out."""
    db.execute(delete(teacher))
    db.execute(delete(sign_ins))
    db.execute(insert(teacher).values(password_hash=hashed))


def is_password(password: str, stored: str) -> bool:
    _name, salt, n, r, p, _key = stored.split("$")
    return hmac.compare_digest(_hashed(password, salt, int(n), int(r), int(p)), stored)


def sign_in(db: Connection) -> str:
    token = new_token()
    now = int(time.time())
    db.execute(delete(sign_ins).where(sign_ins.c.expires < now))
    db.execute(
        insert(sign_ins).values(token_hash=digest(token), expires=now + SIGN_IN_SECONDS)
    )
    return token


def sign_out(db: Connection, token: str) -> None:
    db.execute(delete(sign_ins).where(sign_ins.c.token_hash == digest(token)))


def is_signed_in(db: Connection, token: str) -> bool:
    expires = db.scalar(
        select(sign_ins.c.expires).where(sign_ins.c.token_hash == digest(token))
    )
    return bool(expires and expires > time.time())


class TooManyGuessesError(BadInputError):
    pass


class Guesses:
    """Only wrong ones count, so that any number of pupils behind one address can be right."""

    def __init__(self, most: int, seconds: int, advice: str) -> None:
        self._most = most
        self._seconds = seconds
        self._advice = advice
        self._times: dict[str, list[float]] = {}
        self._lock = threading.Lock()

    def begin(self, key: str) -> None:
        """It counts as wrong until it is forgiven, so that guesses made at once are limited too."""
        with self._lock:
            now = time.monotonic()
            times = self._times[key] = [
                at for at in self._times.get(key, ()) if now - at < self._seconds
            ]
            if len(times) >= self._most:
                raise TooManyGuessesError(
                    f"There have been too many wrong tries. {self._advice}"
                )
            times.append(now)

    def forgive(self, key: str) -> None:
        with self._lock:
            del self._times.get(key, [])[-1:]

    def forget(self, key: str) -> None:
        with self._lock:
            self._times.pop(key, None)
