"""Fits pupils' names on their towers, and keeps namesakes apart."""

from collections.abc import Sequence

from recess.engine.graphics.text import DISPLAY, MIN_TEXT_SIZE, width_of

MAX_SURNAME_LETTERS = 3


def short_names(names: Sequence[str], width: float) -> list[str]:
    """Return each name in a form that fits a width, at the smallest size of text."""
    all_words = [name.split() for name in names]
    return [_short_name(words, all_words, width) for words in all_words]


def _fits(text: str, width: float) -> bool:
    return width_of(text, DISPLAY, MIN_TEXT_SIZE) <= width


def _short_name(words: list[str], everyone: list[list[str]], width: float) -> str:
    whole = " ".join(words)
    if _fits(whole, width):
        return whole
    first = words[0]
    namesakes = [each for each in everyone if each[:1] == [first] and each != words]
    ending = f" {_telling_part(words, namesakes)}" if namesakes and words[1:] else ""
    if _fits(first + ending, width):
        return first + ending
    while len(first) > 1 and not _fits(f"{first}…{ending}", width):
        first = first[:-1]
    return f"{first}…{ending}"


def _telling_part(words: list[str], namesakes: list[list[str]]) -> str:
    """Return the shortest start of a later word that no namesake shares."""
    others = [word for each in namesakes for word in each[1:]]
    for length in range(1, MAX_SURNAME_LETTERS + 1):
        for word in words[1:]:
            if not any(other.startswith(word[:length]) for other in others):
                return word[:length]
    return words[-1][:MAX_SURNAME_LETTERS]
