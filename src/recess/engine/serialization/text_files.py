"""Turns the bytes of a class list, a gradebook or a lesson file into text.

charset-normalizer finds the encoding. It is slow to import, and a browser has to fetch
it first, so nothing imports this module while the arcade starts.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from charset_normalizer import from_bytes

UTF_8 = "utf_8"
WIDE_ENCODINGS = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")

# A short list cannot tell two Latin code pages apart, nor two East Asian ones. So only
# one of each table is tried: the one for the reader's language, or else the first.
# English is not listed, because it says nothing about which accents to expect.
LATIN_CODE_PAGES = {
    "cp1252": "ca da de es eu fi fr ga gl is it nb nl nn no pt sv",
    "cp1250": "bs cs hr hu pl ro sk sl sq sr",
    "cp1254": "az tr",
    "cp1257": "et lt lv",
}
EAST_ASIAN_CODE_PAGES = {
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-hant zh-hk zh-mo zh-tw",
    "gb18030": "zh",
}
# Cyrillic, Greek, Hebrew and Arabic have one code page each.
OTHER_CODE_PAGES = ("cp1251", "cp1253", "cp1255", "cp1256")

DETECTED_ENCODINGS = (
    UTF_8,
    *WIDE_ENCODINGS,
    *LATIN_CODE_PAGES,
    *EAST_ASIAN_CODE_PAGES,
    *OTHER_CODE_PAGES,
)

# The library's own limit of 0.2 suits prose. Names, ids and sums look messier to it.
MAX_MESS = 2.0


class DecodedText(NamedTuple):
    """A file's text, and Python's name for the encoding that it was read in."""

    text: str
    encoding: str


def decode_file(data: bytes, languages: Sequence[str]) -> DecodedText | None:
    """Read a file's bytes as text, or return None if no encoding fits them.

    `languages` are the reader's, favourite first, as tags such as pl-PL or pl_PL.UTF-8.
    """
    candidates = [
        UTF_8,
        _code_page_for(languages, LATIN_CODE_PAGES),
        _code_page_for(languages, EAST_ASIAN_CODE_PAGES),
        *OTHER_CODE_PAGES,
        *WIDE_ENCODINGS,
    ]
    matches = from_bytes(
        data, cp_isolation=candidates, threshold=MAX_MESS, preemptive_behaviour=False
    )
    best = matches.best()
    if best is None:
        return None
    # The library breaks ties by the alphabet, which makes "José" Cyrillic, and it ranks
    # "Zoé Côté" in UTF-8 below the same bytes as Japanese. Our order settles both.
    texts = {
        encoding: str(match)
        for match in matches
        if match.encoding == UTF_8 or not best < match
        for encoding in match.could_be_from_charset
    }
    encoding = min(texts, key=candidates.index)
    return DecodedText(texts[encoding], encoding)


def _code_page_for(languages: Sequence[str], code_pages: Mapping[str, str]) -> str:
    """Return the code page of the first language in a table, or else its first page."""
    for language in languages:
        tag = re.sub(r"[_.@]", "-", language.lower()) + "-"
        for code_page, prefixes in code_pages.items():
            if any(tag.startswith(f"{prefix}-") for prefix in prefixes.split()):
                return code_page
    return next(iter(code_pages))
