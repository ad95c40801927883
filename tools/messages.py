"""`python -m tools.messages [CODE...]` brings each .po file up to date with the source.

It also starts a file for any language code that it is given.
"""

import sys
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from tools.bake.jobs import ASSETS, ROOT
from tools.bake.languages import forms, read

FOLDER = ASSETS / "languages"
_SOURCES = [("server/**", "ignore"), ("**.py", "python")]
_HEADER: dict[str, Any] = {
    "project": "Recess",
    "version": " ",
    "msgid_bugs_address": " ",
    "last_translator": " ",
    "language_team": " ",
}
_MARKERS = {"_": None, "N_": None, "ngettext": (1, 2)}


def template() -> Catalog:
    """Return every translatable message in the source."""
    catalogue = Catalog()
    for file, _line, message, comments, _context in extract_from_dir(
        ROOT / "src" / "recess",
        _SOURCES,
        keywords=_MARKERS,
        comment_tags=("Translators:",),
    ):
        catalogue.add(message, locations=[(file, 0)], auto_comments=comments)
    return catalogue


def lacking(catalogue: Catalog) -> list[str]:
    """Return the messages that would be shown in English."""
    return [
        str(message.id)
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]


def _new_catalogue(code: str) -> Catalog:
    try:
        return Catalog(code, header_comment="", fuzzy=False, **_HEADER)
    except (UnknownLocaleError, ValueError):
        sys.exit(f"{code} is not a language's code, such as fr or pt_BR")


def update(path: Path, messages: Catalog) -> list[str]:
    """Update one .po file, and return the messages that it lacks."""
    catalogue = read(path) if path.exists() else _new_catalogue(path.stem)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return lacking(catalogue)


def main(codes: list[str]) -> None:
    messages = template()
    named = (FOLDER / f"{code}.po" for code in codes)
    for path in sorted({*FOLDER.glob("*.po"), *named}):
        missing = len(update(path, messages))
        print(f"{path.name}: {missing} of {len(messages)} messages are not translated")


if __name__ == "__main__":
    main(sys.argv[1:])
