"""Versioned file formats. Every JSON file that Recess writes names its format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization import codec

T = TypeVar("T")

LAST_DATE = 32_503_680_000
"""The year 3000, beyond which some systems cannot name a day."""


class NewerFormatError(BadInputError):
    """A file is from a newer release. It may be sound, so it must be left alone."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """A kind of JSON document, with the dataclass that holds it and its migrations."""

    name: str
    kind: type[T]
    upgrades: tuple[Callable[[codec.Json], codec.Json], ...] = ()
    """The first turns version 1 into version 2, and so on. Never remove one."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def header(self) -> dict[str, object]:
        return {"format": self.name, "version": self.version}

    def dump(self, value: T) -> bytes:
        return codec.dump(self.wrap(value))

    def wrap(self, value: T) -> dict[str, object]:
        """Return a document that is fit only for `codec.dump`.

        It still holds dataclasses, so it is much quicker to make than with `encode`.
        """
        return self.header | codec.fields_of(value)

    def load(self, data: bytes) -> T:
        return self.decode(codec.parse(data))

    def encode(self, value: T) -> dict[str, codec.Json]:
        """Return a document of plain JSON values."""
        return {**self.header, **codec.encode(value)}

    def decode(self, document: codec.Json) -> T:
        """Check a document, upgrade it to the current version, and read it."""
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise BadInputError(f"it is not a {self.name} file")
        version = codec.decode(int, document.get("version"), "version")
        if version > self.version:
            raise NewerFormatError(
                f"it is from a newer release of Recess ({self.name} version {version})"
            )
        check_range("version", version, 1)
        for upgrade in self.upgrades[version - 1 :]:
            document = upgrade(document)
        return self.decode_fields(document)

    def decode_fields(self, document: codec.Json) -> T:
        """Decode a document that is known to be of the current version."""
        return codec.decode(self.kind, document)
