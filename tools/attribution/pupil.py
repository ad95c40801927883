"""A bot that takes the birds in an order of its own, and says which one it meant."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.bots.observation import Observation
from recess.games.math_apocalypse.bots.players import BotProfile, keys_for
from recess.games.math_apocalypse.bots.solvers.whole_numbers import work_out
from recess.games.math_apocalypse.rules.commands import Command, Erase, NextTarget
from tools.attribution.slips import Slips

LOOK_TICKS = seconds(0.2)
"""The bot looks at the screen, and may press one key, this often."""
WHIM_PERCENT = 15
"""The chance that it takes any bird, whatever its usual order."""
DISTRACTION_PERCENT = 10
"""The chance that it drops its question for one that has just appeared."""
MAX_GLANCE_LOOKS = 4
TIME_SPREAD = 0.5
READING_ORDER = (0, 1, 3, 2)
"""The corners, which are numbered clockwise, in the order in which a page is read."""

Order = Callable[[Observation, str], float]
"""Ranks a label. The lowest is answered first, and a tie is settled by chance."""


def _corner(seen: Observation, label: str) -> int:
    return seen.corners[seen.labels.index(label)]


ORDERS: dict[str, Order] = {
    "any": lambda seen, label: 0,
    "oldest": lambda seen, label: seen.labels.index(label),
    "newest": lambda seen, label: -seen.labels.index(label),
    "smallest": lambda seen, label: max(map(int, re.findall(r"\d+", label))),
    "reading": lambda seen, label: READING_ORDER.index(_corner(seen, label)),
}
"""The orders of pupils who ignore the mark."""


@dataclass(frozen=True)
class Character:
    """How one pupil goes about a round."""

    profile: BotProfile
    order: str
    retry_percent: int
    """The chance of trying a missed question again at once."""
    go_wrong: Callable[[Slips, str], int] = Slips.wrong_answer
    follows_mark: bool = False
    moves_mark: bool = False


class WanderingPupil:
    """Chooses a bird, thinks, and types. `label` is the question that it means."""

    def __init__(self, character: Character, seed: str) -> None:
        self.label: str | None = None
        self._character = character
        self._rng = Rng(seed, "pupil")
        self._slips = Slips(Rng(seed, "slips"))
        self._keys: deque[Command] = deque()
        self._looks_to_wait = 0
        self._labels_seen: list[str] = []

    def act(self, seen: Observation) -> Sequence[Command]:
        """Take one look at the screen, and return the key to press, if any."""
        new_labels = [each for each in seen.labels if each not in self._labels_seen]
        self._labels_seen = seen.labels
        if not seen.labels and not seen.entry:
            self._keys.clear()
            self._looks_to_wait = self._rng.between(1, MAX_GLANCE_LOOKS)
            return ()
        self._looks_to_wait -= 1
        if not self._keys:
            if self._looks_to_wait <= 0 and seen.labels:
                self._take_up(self._choose(seen), seen)
            return ()
        # Once it has begun to type, it finishes, even if the bird has gone.
        if not seen.entry:
            if self.label not in seen.labels:
                self._take_up(self._choose(seen), seen)
            elif new_labels and self._is_distracted():
                self._take_up(new_labels[0], seen)
            if self._character.moves_mark and seen.target_label != self.label:
                return (NextTarget(),)
        return (self._keys.popleft(),) if self._looks_to_wait <= 0 else ()

    def _is_distracted(self) -> bool:
        is_free = not self._character.follows_mark
        return is_free and self._rng.percent_chance(DISTRACTION_PERCENT)

    def _choose(self, seen: Observation) -> str:
        character = self._character
        if character.follows_mark and seen.target_label:
            return seen.target_label
        # The screen says when a bird must wait for its partner.
        aside = [each.question.label for each in seen.pair if each.is_set_aside]
        labels = [label for label in seen.labels if label not in aside]
        others = [label for label in labels if label != self.label]
        retries = not others or self._rng.percent_chance(character.retry_percent)
        if self.label and self.label in labels and retries:
            return self.label
        others = self._rng.shuffled(others)
        if self._rng.percent_chance(WHIM_PERCENT):
            return others[0]
        return min(others, key=lambda label: ORDERS[character.order](seen, label))

    def _take_up(self, label: str, seen: Observation) -> None:
        """Decide what to type for a question, and how long to think first."""
        profile = self._character.profile
        if self._rng.percent_chance(profile.percent_right):
            answer = work_out(label)
        else:
            answer = self._character.go_wrong(self._slips, label)
        self.label = label
        self._keys = deque([*[Erase()] * len(seen.entry), *keys_for(answer)])
        spread = self._rng.uniform(1 - TIME_SPREAD, 1 + TIME_SPREAD)
        looks = seconds(profile.seconds_per_answer * spread) // LOOK_TICKS
        self._looks_to_wait = max(MAX_GLANCE_LOOKS, looks - len(self._keys))
