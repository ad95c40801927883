"""Compiles each .po file, and lists the languages by their own names."""

import json
import re
import unicodedata
from io import StringIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|\[\[[a-z-]+\]\]|[{}]")
_LINE = re.compile(r'(#.*|(msg[\w\[\]]+\s*)?".*")?')


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's singular and plural forms as a list."""
    return [text] if isinstance(text, str) else list(text or [""])


def _check(catalogue: Catalog, path: Path) -> None:
    """Refuse a wrong placeholder, which would stop the game.

    A plural form may leave one out, as in "a bird".
    """
    for message in catalogue:
        wanted = {
            found for form in forms(message.id) for found in _PLACEHOLDER.findall(form)
        }
        if not message.id or message.fuzzy:
            continue
        for form in filter(None, forms(message.string)):
            given = set(_PLACEHOLDER.findall(form))
            if given - wanted or (wanted - given and not message.pluralizable):
                wrong = ", ".join(sorted(given ^ wanted))
                raise SystemExit(
                    f"{path.name}, line {message.lineno}: "
                    f"it differs from the English in {wrong}"
                )


def _text_of(path: Path) -> str:
    """Read a .po file, joining accents to their letters, as the fonts need."""
    try:
        text = unicodedata.normalize("NFC", path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise SystemExit(f"{path.name}: save it as UTF-8") from None
    # Babel would take any first and last characters for a text's quotes.
    for number, line in enumerate(text.split("\n"), 1):
        if not _LINE.fullmatch(line.strip()):
            raise SystemExit(
                f"{path.name}, line {number}: "
                'it needs straight quotes, as in msgstr "Hola"'
            )
    return text


def read(path: Path) -> Catalog:
    """Read a .po file, whose name says which language it is."""
    try:
        locale = Locale.parse(path.stem.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise SystemExit(
            f"{path.name}: name it by its language's code, such as fr.po or pt_BR.po"
        ) from None
    try:
        catalogue = read_po(StringIO(_text_of(path)), locale, abort_invalid=True)
    except PoFileError as error:
        raise SystemExit(
            f"{path.name}, line {error.lineno + 1}: it is out of place"
        ) from None
    catalogue.charset = "utf-8"
    return catalogue


def bake(source: Path, output: Path) -> None:
    names = {}
    for path in sorted(source.glob("*.po")):
        catalogue = read(path)
        tag = path.stem.replace("_", "-").lower()
        _check(catalogue, path)
        with (output / f"{tag}.mo").open("wb") as file:
            write_mo(file, catalogue)
        name = Locale.parse(tag, sep="-").display_name or tag
        names[tag] = name[0].upper() + name[1:]
    (output / "index.json").write_text(json.dumps(names), "utf-8")
