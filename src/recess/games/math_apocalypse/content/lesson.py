"""A lesson is plain data, so that a record can hold the whole of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content.drills import Drill
from recess.games.math_apocalypse.content.own_lessons import titles
from recess.games.math_apocalypse.content.questions import (
    COMMUTATIVE,
    Problem,
    read_fact,
)
from recess.learning.assessments import QuestionMaker
from recess.learning.lessons import OWN_GRADE

STAGES = 5
PATIENCE = 200
FRESH_TRIES = 20
LISTED_FACTS = "facts"
"""The first part of the id of a lesson whose name lists its facts one by one."""


@dataclass(frozen=True)
class Stage:
    drills: tuple[Drill, ...]
    topic: str = ""
    """Where it is not simply the lesson's."""

    def __post_init__(self) -> None:
        if not self.drills:
            raise BadInputError("a stage needs something to ask")

    def draw(self, chance: Rng) -> Problem | None:
        return chance.weighted_choice(
            self.drills, [drill.weight for drill in self.drills]
        ).draw(chance)

    def insist(self, chance: Rng) -> Problem:
        for _try in range(PATIENCE):
            if problem := self.draw(chance):
                return problem
        raise BadInputError("the numbers that this lesson allows make no question")


@dataclass(frozen=True)
class Lesson:
    id: str
    name: str
    stages: tuple[Stage, ...]
    """Five, or one that serves for all."""
    grade: int = OWN_GRADE
    sign: str = ""

    def __post_init__(self) -> None:
        if len(self.stages) not in (1, STAGES):
            raise BadInputError(f"a lesson needs 1 stage or {STAGES}")

    @property
    def title(self) -> str:
        return titles.translated(self.name) if self.grade == OWN_GRADE else _(self.name)

    @cached_property
    def drills(self) -> list[Drill]:
        return list(
            dict.fromkeys(drill for stage in self.stages for drill in stage.drills)
        )

    @property
    def is_list_of_facts(self) -> bool:
        """Whether it is a handful of facts, with one drill for each."""
        return self.id.startswith(f"{LISTED_FACTS}-")

    @property
    def standards(self) -> Sequence[str]:
        return sorted(
            dict.fromkeys(
                d.skill.partition("/")[0] for d in self.drills if "/" in d.skill
            )
        )

    @cached_property
    def has_negatives(self) -> bool:
        return any(drill.negatives for drill in self.drills)

    def stage(self, number: int) -> Stage:
        """Stages count from 1. Past the last, endless play goes round the three hardest."""
        index = (
            number - 1 if number <= STAGES else STAGES - 3 + (number - STAGES - 1) % 3
        )
        return self.stages[index % len(self.stages)]

    def topic(self, stage: int) -> str:
        return _(topic) if (topic := self.stage(stage).topic) else self.title

    def draw(self, stage: int, chance: Rng) -> Problem | None:
        return self.stage(stage).draw(chance)

    def recall(self, fact: str, stage: int) -> Problem | None:
        form, numbers = read_fact(fact) or ("", ())
        for each in reversed(self.stages[:stage]):
            for drill in each.drills:
                for order in (
                    (numbers, numbers[::-1]) if form in COMMUTATIVE else (numbers,)
                ):
                    if drill.form == form and (problem := drill.recall(order)):
                        return problem
        return None

    def has(self, fact: str) -> bool:
        return self.recall(fact, STAGES) is not None

    def makers(self) -> dict[str, list[QuestionMaker]]:
        makers: dict[str, list[QuestionMaker]] = {}
        for stage in self.stages:
            for skill in dict.fromkeys(drill.skill for drill in stage.drills):
                part = Stage(
                    tuple(drill for drill in stage.drills if drill.skill == skill)
                )
                makers.setdefault(skill, []).append(part.insist)
        return makers

    def sample(self, count: int, chance: Rng) -> list[Problem]:
        problems: list[Problem] = []
        uses: dict[str, int] = {}
        for index in range(count):
            stage = self.stage(1 + index * STAGES // count)
            tried = []
            for _try in range(FRESH_TRIES):
                tried.append(stage.insist(chance))
                if tried[-1].text not in uses:
                    break
            problems.append(min(tried, key=lambda problem: uses.get(problem.text, 0)))
            uses[problems[-1].text] = uses.get(problems[-1].text, 0) + 1
        return problems
