"""Everything that a player reads passes through here."""

import json
import pkgutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

ENGLISH = "en"

_catalogue = NullTranslations()
_language = ENGLISH


def _baked(name: str) -> bytes:
    return pkgutil.get_data("recess", f"baked/languages/{name}") or b""


@cache
def languages() -> dict[str, str]:
    """Each one's tag, such as `es` or `pt-br`, and its name for itself."""
    try:
        return {ENGLISH: "English", **json.loads(_baked("index.json"))}
    except (
        OSError
    ):  # Nothing is baked yet, which the first picture to be drawn will explain.
        return {ENGLISH: "English"}


def best_language(wanted: Iterable[str | None]) -> str:
    """The first that there is. `es_MX.UTF-8` and `es-MX` both find `es`."""
    for each in wanted:
        tag = (each or "").partition(".")[0].partition("@")[0].replace("_", "-").lower()
        for known in (tag, tag.partition("-")[0]):
            if known in languages():
                return known
    return ENGLISH


@cache
def _load(language: str) -> NullTranslations:
    return (
        NullTranslations()
        if language == ENGLISH
        else GNUTranslations(BytesIO(_baked(f"{language}.mo")))
    )


def set_language(language: str) -> None:
    global _language
    if language != _language:
        _language = language
        set_catalogue(_load(language))


def current_language() -> str:
    return _language


def set_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    before = _catalogue
    set_catalogue(_load(ENGLISH))
    try:
        yield
    finally:
        set_catalogue(before)


def current_catalogue() -> NullTranslations:
    return _catalogue


def _(message: str) -> str:
    return message and _catalogue.gettext(
        message
    )  # To gettext, the empty message is the header.


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message that is declared now and translated when it is shown."""
    return message
