from dataclasses import dataclass


@dataclass(frozen=True)
class Question:
    text: str
    """As it is asked: `7 × ? = 56`."""
    answer: int
    skill: str
    solved: str
    """With the answer in its place: `7 × 8 = 56`."""
    strategy: str
    """One way to think about it, as a message to translate."""
    working: str
    """That way, in figures."""
