"""Electro Adventure: predict, throw the switch, and see. The free bench is open throughout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from recess.engine.errors import check_range
from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.games.electro_defense.content.puzzles import PUZZLES, Puzzle
from recess.games.electro_defense.content.rigs import Bench, Wiring
from recess.learning.attempts import Attempted, Resumed, Verdict

POINTS = 100


@dataclass(frozen=True)
class LabPredict:
    choice: int


@dataclass(frozen=True)
class LabThrow:
    pass


@dataclass(frozen=True)
class LabNext:
    pass


@dataclass(frozen=True)
class LabVisit:
    bench: bool


@dataclass(frozen=True)
class LabSource:
    generator: bool


@dataclass(frozen=True)
class LabDial:
    step: int


@dataclass(frozen=True)
class LabWire:
    wiring: Wiring


@dataclass(frozen=True)
class LabBulbs:
    step: int


@dataclass(frozen=True)
class LabOhms:
    bulb: int
    step: int


@dataclass(frozen=True)
class LabBreak:
    """Or mends one that is broken."""

    bulb: int


LAB_COMMANDS = (
    *(LabPredict, LabThrow, LabNext, LabVisit),
    *(LabSource, LabDial, LabWire, LabBulbs, LabOhms, LabBreak),
)


class LabEvent(StrEnum):
    """Throwing the switch is told by `Attempted`."""

    PREDICTED = "predicted"
    ADVANCED = "advanced"
    VISITED = "visited"
    ADJUSTED = "adjusted"
    FINISHED = "finished"


LabEvents = LabEvent | Attempted | Resumed | Checkpointed


@dataclass(frozen=True)
class Notebook:
    """What is saved."""

    results: tuple[bool, ...] = ()


class LabRules:
    def __init__(self, setup: Setup) -> None:
        self.outcome: Outcome | None = None
        saved = setup.options.get("checkpoint")
        notebook = (
            Notebook() if saved is None else codec.decode(Notebook, saved, "checkpoint")
        )
        self.number = len(notebook.results)
        check_range("puzzle", self.number + 1, 1, len(PUZZLES))
        self.question = self.puzzle.problem.question()
        self.prediction: int | None = None
        self.results = list(notebook.results)
        """For each puzzle whose switch has been thrown, whether the prediction was right."""
        self.bench = Bench()
        self.at_bench = False
        self._thinking_ticks = 0
        self._unreported = notebook.results

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.number]

    @property
    def thrown(self) -> bool:
        return len(self.results) > self.number

    @property
    def score(self) -> int:
        return POINTS * self.results.count(True)

    def step(self, commands: Sequence[object]) -> list[LabEvents]:
        self._thinking_ticks += not self.at_bench
        events: list[LabEvents] = [self._resume()] if self._unreported else []
        return events + [
            event
            for command in commands
            if not self.outcome
            for event in self._obey(command)
        ]

    def _resume(self) -> Resumed:
        earlier = tuple(
            Attempted(
                Verdict.RIGHT if was_right else Verdict.WRONG,
                puzzle.problem.question(),
                None,
                0,
            )
            for puzzle, was_right in zip(PUZZLES, self._unreported, strict=False)
        )
        self._unreported = ()
        return Resumed(earlier)

    def snapshot(self) -> Json:
        bench = self.bench
        return [
            *(
                self.number,
                self.prediction,
                [*self.results],
                self._thinking_ticks,
                self.at_bench,
            ),
            *(bench.on_generator, bench.volts, bench.watts, bench.wiring.value),
            [[bulb.ohms, bulb.broken] for bulb in bench.bulbs],
        ]

    def _obey(self, command: object) -> Iterator[LabEvents]:
        match command:
            case LabVisit(bench):
                self.at_bench = bench
                yield LabEvent.VISITED
            case _ if self.at_bench:
                if (adjusted := _adjusted(self.bench, command)) != self.bench:
                    self.bench = adjusted
                    yield LabEvent.ADJUSTED
            case LabPredict(choice) if not self.thrown and 0 <= choice < len(
                self.question.choices
            ):
                self.prediction = choice
                yield LabEvent.PREDICTED
            case LabThrow() if not self.thrown and self.prediction is not None:
                yield self._throw(self.prediction)
                yield self._checkpoint()
            case LabNext() if self.thrown:
                yield self._advance()

    def _throw(self, prediction: int) -> Attempted:
        self.results.append(prediction == self.question.answer)
        verdict = Verdict.RIGHT if self.results[-1] else Verdict.WRONG
        return Attempted(
            verdict,
            self.question,
            self.question.written(prediction),
            self._thinking_ticks,
        )

    def _checkpoint(self) -> Checkpointed:
        """As soon as an answer is seen, so that leaving does not buy another try."""
        if len(self.results) == len(PUZZLES):
            return Checkpointed(None)
        return Checkpointed(
            codec.encode(Notebook(tuple(self.results))), len(self.results) + 1
        )

    def _advance(self) -> LabEvent:
        if len(self.results) == len(PUZZLES):
            self.outcome = Outcome.WON
            return LabEvent.FINISHED
        self.number = self.number + 1
        self.prediction = None
        self._thinking_ticks = 0
        self.question = self.puzzle.problem.question()
        return LabEvent.ADVANCED


def _adjusted(bench: Bench, command: object) -> Bench:
    match command:
        case LabSource(generator):
            return replace(bench, on_generator=generator)
        case LabDial(step):
            return bench.dialled(step)
        case LabWire(wiring):
            return bench.wired(wiring)
        case LabBulbs(step):
            return bench.grown(step)
        case LabOhms(bulb, step):
            return bench.altered(bulb, step)
        case LabBreak(bulb):
            return bench.altered(bulb, flip=True)
    return bench
