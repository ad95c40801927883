"""A question, what the model of a pupil knows about it, and its explanation."""

from dataclasses import dataclass, field

from recess.learning.diagrams import Diagram


@dataclass(frozen=True)
class Item:
    """A question's traits, by which the model of a pupil rates it."""

    skill: str
    fact: str
    """An id that questions share if they are one thing to know, as 7 × 8 and 8 × 7 are.

    It is written as its kind, a colon, and its particulars.
    """
    families: tuple[str, ...]
    """The groups of related facts that it belongs to, such as the sevens."""
    size: str
    """A rough class of how big it is, which troubles some pupils more than others."""
    effort: int
    """How hard it is in general: 2 for 1 + 1, 12 for 7 × 8, and 21 for 347 + 285."""
    search_seconds: int = 0
    """Extra time that is allowed where the pupil must first find the question."""

    @property
    def kind(self) -> str:
        """The part of the fact before its colon."""
        return self.fact.partition(":")[0]


@dataclass(frozen=True)
class Question:
    """A question whose answer is a whole number, or one of some choices."""

    text: str
    """The question as it is written on paper, such as `7 × ? = 56`."""
    answer: int
    solved: str
    """The question with its answer filled in, such as `7 × 8 = 56`."""
    item: Item
    choices: tuple[str, ...] = field(default=(), kw_only=True)
    """The choices, if there are any. The answer is then the index of one."""
    prompt: str = field(default="", kw_only=True)
    """What is being asked, where the text does not say."""

    def answer_text(self, answer: int) -> str:
        """Return an answer to this question as the pupil sees it."""
        return self.choices[answer] if self.choices else str(answer)


@dataclass(frozen=True)
class Explanation:
    """How to reach a question's answer, for a pupil who has missed it."""

    strategy: str
    """One way to think about the question, in words."""
    working: str
    """The same way, in figures."""
    picture: Diagram
    origin: str = ""
    """How the mistake came about, if it was not by answering a question."""
