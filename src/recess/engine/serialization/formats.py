"""Every file that Recess writes is a JSON object that names its format and version."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization import codec

T = TypeVar("T")

LAST_DATE = 32_503_680_000
"""The year 3000, beyond which some systems cannot name a day."""


class NewerFormatError(BadInputError):
    """The file is sound as far as we know, and must be left alone."""


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    kind: type[T]
    upgrades: tuple[Callable[[codec.Json], codec.Json], ...] = ()
    """The first turns version 1 into version 2, and so on. None is ever removed."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def header(self) -> dict[str, object]:
        return {"format": self.name, "version": self.version}

    def dump(self, value: T) -> bytes:
        return codec.dump(self.wrap(value))

    def wrap(self, value: T) -> dict[str, object]:
        """A document that is fit only to be dumped. It is much quicker to make than one that is encoded."""
        return self.header | codec.fields_of(value)

    def load(self, data: bytes) -> T:
        return self.decode(codec.parse(data))

    def encode(self, value: T) -> dict[str, codec.Json]:
        return {**self.header, **codec.encode(value)}

    def decode(self, document: codec.Json) -> T:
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
