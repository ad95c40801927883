"""Everything that a player reads passes through here."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def in_use() -> NullTranslations:
    return _catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message that is declared now and translated when it is shown."""
    return message
