"""Reads TOML into dataclasses, which declare each field's name, type and default."""

import math
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin

T = TypeVar("T")


@contextmanager
def context(place: object) -> Iterator[None]:
    """Prefix a ValueError with where it happened. Nested, these spell out a path."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


def load(path: Path) -> dict[str, Any]:
    """Read a TOML file. One that a pack has no use for may be left out."""
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def build(kind: type[T], value: object) -> T:
    """Convert a value to a dataclass, `dict[str, X]`, `tuple[X, ...]` or a scalar."""
    return cast(T, _convert(kind, value))


def _convert(kind: type, value: object) -> object:
    if get_origin(kind) is tuple:  # A lone value stands for a list of one.
        items = value if isinstance(value, list) else [value]
        return tuple(_convert(get_args(kind)[0], item) for item in items)
    if get_origin(kind) is dict:
        return {
            key: _entry(key, get_args(kind)[1], item)
            for key, item in _table(value).items()
        }
    if is_dataclass(kind):
        table = _table(value)
        known = {field.name: field for field in fields(kind)}
        for key in table:
            require(
                key in known,
                f"unknown key {key!r} (expected one of {', '.join(known)})",
            )
        for key, field in known.items():
            optional = (
                field.default is not MISSING or field.default_factory is not MISSING
            )
            require(optional or key in table, f"missing key {key!r}")
        return kind(
            **{
                key: _entry(key, cast(type, known[key].type), item)
                for key, item in table.items()
            }
        )
    if kind is float and isinstance(value, int | float) and not isinstance(value, bool):
        require(math.isfinite(value), f"expected a finite number, not {value}")
        return float(value)
    require(type(value) is kind, f"expected {kind.__name__}, not {value!r}")
    return value


def _entry(key: str, kind: type, value: object) -> object:
    with context(key):
        return _convert(kind, value)


def _table(value: object) -> dict[str, object]:
    require(isinstance(value, dict), f"expected a table, not {value!r}")
    return cast(dict[str, object], value)
