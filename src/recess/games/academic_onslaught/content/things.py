"""All that falls."""

from typing import NamedTuple


class Thing(NamedTuple):
    id: str
    credits: int


HOMEWORK, QUIZ, EXAM, FINAL = Thing("homework", 1), Thing("quiz", 2), Thing("exam", 3), Thing("final", 5)
BEER, PHONE = Thing("beer", 1), Thing("phone", 1)
GAMES, TV, SLEEP = Thing("games", 2), Thing("tv", 2), Thing("sleep", 3)
"""Their credits count only for a slacker, who is trying to catch them."""
STAR = Thing("star", 0)
"""Extra credit, which is only for points, and may be let fall."""

WORK = (HOMEWORK, HOMEWORK, HOMEWORK, HOMEWORK, QUIZ, QUIZ, EXAM)
DISTRACTIONS = (BEER, PHONE, GAMES, TV, SLEEP)
