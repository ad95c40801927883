from pathlib import Path

from recess import catalogue
from recess.core.errors import BadInputError
from recess.core.record import MAX_BYTES, RECORD, Record
from recess.session import verify


def read_record(file: Path) -> Record:
    try:
        with file.open("rb") as source:
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"it cannot be read ({error.strerror})") from None
    if len(data) > MAX_BYTES:
        raise BadInputError(f"it is over the limit of {MAX_BYTES // 1_000_000} MB for a record")
    return RECORD.load(data)


def verify_file(file: Path) -> tuple[bool, str]:
    """Whether the record comes out the same, and a line that says how it came out."""
    record = read_record(file)
    if difference := verify(catalogue.load(record.setup.game).ruleset, record):
        return False, f"differs: {difference}"
    result = record.result
    return True, f"verified: {result.outcome}, {result.score} points in {result.ticks} ticks"
