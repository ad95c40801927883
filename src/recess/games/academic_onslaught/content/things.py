"""All that falls."""

from typing import NamedTuple


class Thing(NamedTuple):
    id: str
    credits: int


HOMEWORK = Thing("homework", 1)
QUIZ = Thing("quiz", 2)
EXAM = Thing("exam", 3)
FINAL = Thing("final", 5)
BEER = Thing("beer", 1)
PHONE = Thing("phone", 1)
GAMES = Thing("games", 2)
TV = Thing("tv", 2)
SLEEP = Thing("sleep", 3)
"""Their credits count only for a slacker, who is trying to catch them."""
STAR = Thing("star", 0)
"""Extra credit, which is only for points, and may be let fall."""

WORK = (HOMEWORK, HOMEWORK, HOMEWORK, HOMEWORK, QUIZ, QUIZ, EXAM)
DISTRACTIONS = (BEER, PHONE, GAMES, TV, SLEEP)
