"""The items that fall."""

from typing import NamedTuple


class Item(NamedTuple):
    """A kind of item, and what catching it is worth to a player who wants it."""

    id: str
    credits: int


HOMEWORK = Item("homework", credits=1)
QUIZ = Item("quiz", credits=2)
EXAM = Item("exam", credits=3)
FINAL = Item("final", credits=5)

# A distraction's credits count only in Slack or Die, where they are to be caught.
BEER = Item("beer", credits=1)
PHONE = Item("phone", credits=1)
GAMES = Item("games", credits=2)
TV = Item("tv", credits=2)
SLEEP = Item("sleep", credits=3)

STAR = Item("star", credits=0)
"""A star is only for points, so missing one costs nothing."""

# Random items are drawn from these, so one that is listed twice falls twice as often.
WORK = (HOMEWORK, HOMEWORK, HOMEWORK, HOMEWORK, QUIZ, QUIZ, EXAM)
DISTRACTIONS = (BEER, PHONE, GAMES, TV, SLEEP)
