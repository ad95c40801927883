"""The words and the answer that a form makes from its numbers."""

from typing import NamedTuple


class Wording(NamedTuple):
    """One question as its form words it, before it becomes a `Problem`."""

    figures: str
    """The main line of a bird's label."""
    answer: int
    effort: int
    caption: str = ""
    """Any words that come before the figures."""
    text: str = ""
    """The question as a sentence, where the label and `= ?` would not do."""
    solved: str = ""
    """The question with its answer, where filling in the `?` would not do."""
    families: tuple[str, ...] = ()
    """What it has in common with other facts, such as `×7` for the sevens."""
    largest: int = 0
    """Its largest number, where that is neither a given number nor the answer."""

    @property
    def label(self) -> str:
        return f"{self.caption} {self.figures}".lstrip()
