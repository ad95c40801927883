from typing import NamedTuple


class Wording(NamedTuple):
    """What a form makes of its numbers."""

    figures: str
    answer: int
    effort: int
    caption: str = ""
    """Words that come before the figures."""
    text: str = ""
    solved: str = ""
    """The question and its answer in full, where a blank after the label would not do."""
    families: tuple[str, ...] = ()
    largest: int = 0
    """Where it is not one of the numbers given, nor the answer."""
