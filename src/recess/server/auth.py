"""The teacher's password and sign-ins, and the secret tokens that cookies hold."""

import hashlib
import hmac
import secrets
import time
import unicodedata
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from recess.engine.errors import BadInputError
from recess.server.models import sign_ins, teacher

MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 200
SIGN_IN_SECONDS = 12 * 60 * 60
TOKEN_BYTES = 24
SALT_BYTES = 16


class ScryptCost(NamedTuple):
    """How much work a password's hash takes. These are scrypt's N, r and p."""

    iterations: int
    block_size: int
    parallelism: int

    @property
    def memory_bytes(self) -> int:
        return 128 * self.iterations * self.block_size


SCRYPT_COST = ScryptCost(iterations=2**15, block_size=8, parallelism=3)


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def hash_token(token: str) -> str:
    """Hash a token for storing, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def secrets_match(given: str, expected: str) -> bool:
    """Compare two secrets in a time that does not reveal how much of them agrees."""
    return hmac.compare_digest(hash_token(given), hash_token(expected))


def hash_password(password: str) -> str:
    """Check a new password's length, and return its slow, salted hash."""
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise BadInputError(
            f"A password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} "
            "characters."
        )
    return _scrypt_hash(password, secrets.token_hex(SALT_BYTES), SCRYPT_COST)


def is_right_password(password: str, password_hash: str) -> bool:
    _algorithm, salt, *cost, _key = password_hash.split("$")
    attempt = _scrypt_hash(password, salt, ScryptCost(*map(int, cost)))
    return hmac.compare_digest(attempt, password_hash)


def _scrypt_hash(password: str, salt: str, cost: ScryptCost) -> str:
    key = hashlib.scrypt(
        unicodedata.normalize("NFKC", password).encode(errors="replace"),
        salt=salt.encode(),
        n=cost.iterations,
        r=cost.block_size,
        p=cost.parallelism,
        maxmem=2 * cost.memory_bytes,
    )
    return "$".join(["scrypt", salt, *map(str, cost), key.hex()])


def stored_password_hash(db: Connection) -> str | None:
    """Return the hash of the teacher's password, or None before one is chosen."""
    password_hash: str | None = db.scalar(select(teacher.c.password_hash))
    return password_hash


def set_password(db: Connection, password_hash: str) -> None:
    """Replace the teacher's password, and sign every browser out."""
    db.execute(delete(teacher))
    db.execute(delete(sign_ins))
    db.execute(insert(teacher).values(password_hash=password_hash))


def sign_in(db: Connection) -> str:
    """Sign a browser in as the teacher, and return the token for its cookie."""
    token = new_token()
    now = int(time.time())
    db.execute(delete(sign_ins).where(sign_ins.c.expires < now))
    row = {"token_hash": hash_token(token), "expires": now + SIGN_IN_SECONDS}
    db.execute(insert(sign_ins), row)
    return token


def sign_in_with_first_password(db: Connection, password_hash: str) -> str | None:
    """Set the first password and sign in, unless one has been set meanwhile."""
    if stored_password_hash(db) is not None:
        return None
    set_password(db, password_hash)
    return sign_in(db)


def sign_in_if_unchanged(db: Connection, checked_hash: str) -> str | None:
    """Sign in, unless the password has changed since it was checked.

    Checking is slow, so it is done before the database is locked for writing.
    """
    return sign_in(db) if stored_password_hash(db) == checked_hash else None


def sign_out(db: Connection, token: str) -> None:
    db.execute(delete(sign_ins).where(sign_ins.c.token_hash == hash_token(token)))


def is_signed_in(db: Connection, token: str) -> bool:
    has_token = sign_ins.c.token_hash == hash_token(token)
    expires = db.scalar(select(sign_ins.c.expires).where(has_token))
    return bool(expires and expires > time.time())
