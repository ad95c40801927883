"""Translation, with gettext. Everything that a player reads passes through here."""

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
    """Return each language's name for itself, by its tag, such as `es` or `pt-br`."""
    try:
        return {ENGLISH: "English", **json.loads(_baked("index.json"))}
    except OSError:
        # Nothing is baked yet, which the first sprite to be drawn will explain.
        return {ENGLISH: "English"}


def best_language(wanted: Iterable[str | None]) -> str:
    """Return the first wanted language that there is, or English.

    Both `es_MX.UTF-8` and `es-MX` find `es`.
    """
    for each in wanted:
        locale = (each or "").partition(".")[0].partition("@")[0]
        tag = locale.replace("_", "-").lower()
        for known in (tag, tag.partition("-")[0]):
            if known in languages():
                return known
    return ENGLISH


@cache
def _load(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    return GNUTranslations(BytesIO(_baked(f"{language}.mo")))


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
    """Turn translation off within a `with` block."""
    before = _catalogue
    set_catalogue(_load(ENGLISH))
    try:
        yield
    finally:
        set_catalogue(before)


def current_catalogue() -> NullTranslations:
    return _catalogue


def _(message: str) -> str:
    """Translate a message into the current language."""
    # To gettext, the empty message means the catalogue's header.
    return message and _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message that is declared now, and translated when it is shown."""
    return message
