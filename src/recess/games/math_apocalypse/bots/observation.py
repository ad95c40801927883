"""What a bot may know of the game, which is only what the screen shows."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from recess.engine.i18n import in_english
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.learning.entry import Keys
from recess.learning.pictures import Picture


class SeenQuestion(NamedTuple):
    """A question as the screen shows it."""

    label: str
    picture: Picture | None = None
    choices: tuple[str, ...] = ()

    @staticmethod
    def of(question: Problem) -> "SeenQuestion":
        shown = question.translated
        return SeenQuestion(shown.label, shown.picture, shown.choices)


class SeenPartner(NamedTuple):
    """One bird of a pair, as the screen shows it."""

    question: SeenQuestion
    claim: str | None
    """What a magpie says that its answer is. A twin says nothing."""
    is_set_aside: bool
    """Whether the screen has said that the other bird must be answered."""


class Observation(NamedTuple):
    """What is on the screen at one tick."""

    questions: list[SeenQuestion]
    """The open questions, in the order in which the birds came."""
    corners: list[int]
    """The corner that each of those birds came from."""
    target: SeenQuestion | None
    """The question of the bird that is marked in gold."""
    entry: str
    """What has been typed so far."""
    keys: Keys
    """The keys that the keypad shows."""
    pair: tuple[SeenPartner, ...] = ()
    """The twins or the magpies, if there are any, in the order in which they came."""
    cloud: SeenQuestion | None = None
    """The question of a thundercloud, if there is one."""

    @property
    def labels(self) -> list[str]:
        return [question.label for question in self.questions]

    @property
    def target_label(self) -> str | None:
        return self.target.label if self.target else None


_READINGS: WeakKeyDictionary[Bird, tuple[Problem, SeenQuestion]] = WeakKeyDictionary()
"""What each bird was last read as, since putting it into English is slow."""


def observe(rules: Rules) -> Observation:
    """Read the screen in English, which is the only language that bots know."""
    seen = {bird: _read(bird) for bird in rules.open_birds}
    target = rules.target
    pair = []
    cloud = None
    for bird, question in seen.items():
        if bird.partner:
            claim = bird.claim.text if bird.claim else None
            pair.append(SeenPartner(question, claim, bird.is_set_aside))
        elif bird.kind is BirdKind.CLOUD:
            cloud = question
    return Observation(
        questions=list(seen.values()),
        corners=[bird.corner for bird in seen],
        target=seen[target] if target else None,
        entry=rules.entry,
        keys=rules.lesson.keys,
        pair=tuple(pair),
        cloud=cloud,
    )


def _read(bird: Bird) -> SeenQuestion:
    reading = _READINGS.get(bird)
    if reading is None or reading[0] is not bird.question:
        with in_english():
            reading = _READINGS[bird] = bird.question, SeenQuestion.of(bird.question)
    return reading[1]
