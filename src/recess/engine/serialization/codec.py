"""Turns dataclasses into plain JSON values and back, checking each field.

It is our own because whatever a browser loads uses the standard library alone.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

from recess.engine.errors import BadInputError

T = TypeVar("T")
Json: TypeAlias = Any
_Reader = Callable[[Json, str], object]
"""Decodes a value, given the path by which an error should name it."""

MAX_NUMBER = 1 << 53
"""Whole numbers beyond this would not survive JavaScript."""
LEFT_OUT_IF_NONE = {"left_out_if_none": True}
"""Metadata for a field that `encode` omits while it is None.

Adding such a field changes no hash of a value that does not use it.
"""
_KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    dict: "an object",
    list: "a list",
}


def parse(data: bytes) -> Json:
    """Read JSON in UTF-8, -16 or -32, with or without a byte order mark."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"it is not JSON ({error})") from None


def dump(value: object) -> bytes:
    """Write compact JSON. Dataclasses may be given as they are, which is quickest."""
    return json.dumps(value, separators=(",", ":"), default=_one_level).encode()


def _one_level(value: Json) -> Json:
    return value.value if isinstance(value, Enum) else fields_of(value)


def fields_of(value: Json) -> dict[str, object]:
    """Return a dataclass's fields. Do not change them: they may be its `__dict__`."""
    names = _names(value.__class__)
    own: dict[str, object] = value.__dict__
    return own if len(own) == len(names) else {name: own[name] for name in names}


@cache
def _names(kind: Json) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _left_out_if_none(kind: Json) -> tuple[str, ...]:
    return tuple(
        field.name for field in fields(kind) if field.metadata == LEFT_OUT_IF_NONE
    )


def encode(value: object) -> Json:
    """Turn dataclasses, enums and tuples into plain JSON values."""
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        optional = _left_out_if_none(value.__class__)
        return {
            name: encode(each)
            for name, each in fields_of(value).items()
            if each is not None or name not in optional
        }
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value


def decode(kind: type[T], value: Json, where: str = "") -> T:
    """Turn plain JSON values into `kind`. Unknown fields are ignored.

    Raises BadInputError with the path of the first field that is wrong.
    """
    return cast(T, _reader(cast(Json, kind))(value, where))


def _expect(kind: type, value: Json, where: str) -> Json:
    # Some tools write 1 as 1.0.
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        raise BadInputError(f"{where or 'it'} should be {_KINDS[kind]}")
    if isinstance(value, int) and abs(value) > MAX_NUMBER:
        raise BadInputError(f"{where} is too large")
    return value


@cache
def _reader(kind: Json) -> _Reader:
    origin: Json = get_origin(kind)
    arguments = get_args(kind)
    if kind is Any:
        return lambda value, where: value
    if NoneType in arguments:
        present = _reader(arguments[0])
        return lambda value, where: None if value is None else present(value, where)
    if origin is tuple:
        item = _reader(arguments[0])
        return lambda value, where: tuple(
            item(each, f"{where}[{index}]")
            for index, each in enumerate(_expect(list, value, where))
        )
    if is_dataclass(kind):
        return _dataclass_reader(cast(type, kind))
    if origin is None and issubclass(kind, Enum):
        return _enum_reader(kind)
    return lambda value, where: _expect(origin or kind, value, where)


def _enum_reader(kind: type[Enum]) -> _Reader:
    def read(value: Json, where: str) -> object:
        try:
            return kind(value)
        except ValueError:
            allowed = ", ".join(str(member.value) for member in kind)
            raise BadInputError(f"{where} should be one of {allowed}") from None

    return read


def _dataclass_reader(kind: type) -> _Reader:
    hints = get_type_hints(kind)
    plan = [
        (
            field.name,
            _reader(hints[field.name]),
            field.default is MISSING is field.default_factory,
        )
        for field in fields(kind)
    ]

    def read(value: Json, where: str) -> object:
        given = _expect(dict, value, where)
        found = {}
        for name, reader, required in plan:
            path = f"{where}.{name}" if where else name
            if name in given:
                found[name] = reader(given[name], path)
            elif required:
                raise BadInputError(f"{path} is missing")
        return kind(**found)

    return read
