"""Carries an upload in a form's hidden field, so that nothing is kept until the teacher agrees."""

import base64
import zlib

from recess.engine.errors import BadInputError
from recess.server.roster.table import MAX_BYTES, MEGABYTE

MAX_PACKED_BYTES = (
    4 * MEGABYTE
)  # The rest of the form must fit within the limit on a request too.
MAX_UNPACKED_BYTES = 5 * MAX_BYTES


class DamagedFormError(BadInputError):
    def __init__(self) -> None:
        super().__init__(
            "That form has changed since its preview. Import the file again."
        )


def pack(data: bytes) -> str:
    packed = base64.b64encode(zlib.compress(data)).decode()
    if len(packed) > MAX_PACKED_BYTES or len(data) > MAX_UNPACKED_BYTES:
        raise BadInputError(
            "That file has too much in it to preview. Remove the columns that are not needed."
        )
    return packed


def unpack(packed: str) -> bytes:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.b64decode(packed), MAX_UNPACKED_BYTES)
    except (ValueError, zlib.error):
        raise DamagedFormError from None
    if not stream.eof:
        raise DamagedFormError
    return data
