from dataclasses import dataclass, field

from recess.learning.diagrams import Diagram


@dataclass(frozen=True)
class Item:
    """A question, as the model of a pupil knows it."""

    skill: str
    fact: str
    """The same for questions that are one thing to know, such as 7 × 8 and 8 × 7."""
    families: tuple[str, ...]
    """What it has in common with other facts, such as the sevens."""
    size: str
    """A rough class of how big it is, since some pupils are put off by that more than others."""
    effort: int
    """How hard it is for pupils in general: 2 for 1 + 1, 12 for 7 × 8, and about 20 for 347 + 285."""
    search_seconds: int = 0
    """Time allowed for finding it, where it is not simply put to the pupil."""

    @property
    def kind(self) -> str:
        """A fact is written as its kind, a colon, and its particulars."""
        return self.fact.partition(":")[0]


@dataclass(frozen=True)
class Question:
    text: str
    """As it is written on paper: `7 × ? = 56`."""
    answer: int
    solved: str
    """With the answer in its place: `7 × 8 = 56`."""
    item: Item
    choices: tuple[str, ...] = field(default=(), kw_only=True)
    """Where there are any, the answer is the index of one."""
    prompt: str = field(default="", kw_only=True)
    """What is being asked, where the text does not say."""

    def written(self, answer: int) -> str:
        return self.choices[answer] if self.choices else str(answer)


@dataclass(frozen=True)
class Explanation:
    strategy: str
    """One way to think about it."""
    working: str
    """That way, in figures."""
    picture: Diagram
    occasion: str = ""
    """How the mistake came about, if not by answering a question."""
