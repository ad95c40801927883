"""Bots scan the board a line at a time, work lines out at a person's speed, and drag as a finger does."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Setup
from recess.engine.simulation.ticks import seconds
from recess.game_api.bots import Bot, IdleBot
from recess.games.boolean_bonanza.content.lines import legal_lines
from recess.games.boolean_bonanza.content.logic import VALUES
from recess.games.boolean_bonanza.rules.board import Shift, cuts, read, shifted, size_of
from recess.games.boolean_bonanza.rules.commands import (
    SPAN,
    Command,
    Confirm,
    Drag,
    Release,
)
from recess.games.boolean_bonanza.rules.game_rules import Phase, Rules
from recess.games.boolean_bonanza.rules.levels import SIZES
from recess.games.boolean_bonanza.rules.search import Finder, every_shift

SPREAD = 0.4
"""Whatever a bot does takes its mean time, give or take this share."""
SETTLING_SECONDS = 0.8
"""Watching a line shatter and new blocks land."""
READING_SECONDS = 3
RANDOM_DRAGS_A_SECOND = 3
TICKS_A_MOVEMENT = 2

Acts = Iterator[Sequence[Command]]
"""The commands of one tick after another."""
Thought = Generator[Sequence[Command], None, tuple[Shift, ...]]


class Sight(NamedTuple):
    """What the screen shows."""

    board: str
    phase: Phase
    guide: tuple[Shift, ...]


def look(game: Rules) -> Sight:
    return Sight(game.round.board, game.phase, game.round.guide[:1])


@dataclass(frozen=True)
class Ability:
    seconds_a_block: float
    """To look along a line for a way to make it well-formed."""
    seconds_an_operator: float
    """To work a line out."""
    percent_wrong: int
    planning_seconds_a_row: float
    """To see a way that takes two shifts, for each row that the board has."""
    drag_seconds: float
    minds_values: bool = True


@lru_cache(maxsize=len(SIZES))
def _well_formed(size: int) -> Finder:
    return Finder(legal_lines(size))


def _drag(shift: Shift, size: int, ticks: int) -> Acts:
    reach = shift.shortest(size) * SPAN // size
    for tick in range(1, ticks):
        moves = (ticks - 1 - tick) % TICKS_A_MOVEMENT == 0
        yield [Drag(*shift.line, reach * tick // (ticks - 1))] if moves else ()
    yield [Release()]


class Puzzler:
    """Minds only the line that it means to make, so it can make a False one across it by accident."""

    def __init__(self, ability: Ability, setup: Setup) -> None:
        self._ability = ability
        self._speed = setup.speed / FULL_SPEED
        self._chance = Rng(setup.seed, "bot")
        self._acts: Acts = iter(())
        self._sight = Sight("", Phase.COUNTDOWN, ())

    def act(self, sight: Sight) -> Sequence[Command]:
        if sight.phase is not self._sight.phase:
            self._acts = iter(())
        self._sight = sight
        if (commands := next(self._acts, None)) is None:
            self._acts = self._take_a_turn()
        return commands or ()

    def _ticks(self, mean_seconds: float) -> int:
        return seconds(
            mean_seconds * self._speed * self._chance.uniform(1 - SPREAD, 1 + SPREAD)
        )

    def _pause(self, mean_seconds: float) -> Acts:
        for _tick in range(self._ticks(mean_seconds)):
            yield ()

    def _take_a_turn(self) -> Acts:
        board, phase, guide = self._sight
        if phase is Phase.BREAK or guide:
            yield from self._pause(READING_SECONDS)
        if phase is not Phase.PLAY:
            yield [Confirm()] if phase is Phase.BREAK else ()
            return
        plan = (
            guide
            or (yield from self._find_one_shift(board))
            or (yield from self._find_two_shifts(board))
        )
        for shift in plan:
            if self._sight.board != board:
                break
            yield from _drag(
                shift, size_of(board), max(2, self._ticks(self._ability.drag_seconds))
            )
            yield ()
            board = shifted(board, shift)
        yield from self._pause(SETTLING_SECONDS)

    def _find_one_shift(self, board: str) -> Thought:
        size = size_of(board)
        for line in self._chance.shuffled(list(cuts(size))):
            yield from self._pause(self._ability.seconds_a_block * size)
            ways = {
                read(shifted(board, shift), line): shift
                for shift in _well_formed(size).shifts_for(board, line)
            }
            for blocks, shift in ways.items():
                if (yield from self._believes(blocks)):
                    return (shift,)
        return ()

    def _find_two_shifts(self, board: str) -> Thought:
        size = size_of(board)
        rejected = []
        yield from self._pause(self._ability.planning_seconds_a_row * size)
        for setup in self._chance.shuffled(every_shift(size)):
            yield ()
            between = shifted(board, setup)
            for line in cuts(size):
                for shift in _well_formed(size).shifts_for(between, line):
                    blocks = read(shifted(between, shift), line)
                    if blocks not in rejected and blocks != read(between, line):
                        if (yield from self._believes(blocks)):
                            return setup, shift
                        rejected.append(blocks)
        return ()

    def _believes(self, blocks: str) -> Generator[Sequence[Command], None, bool]:
        if not self._ability.minds_values:
            return True
        yield from self._pause(
            self._ability.seconds_an_operator
            * sum(each not in VALUES for each in blocks)
        )
        return legal_lines(len(blocks))[blocks] != self._chance.percent_chance(
            self._ability.percent_wrong
        )


class Scrambler:
    """Drags any line any distance, without looking."""

    def __init__(self, setup: Setup) -> None:
        self._chance = Rng(setup.seed, "bot")
        self._ticks = seconds(setup.speed / FULL_SPEED / RANDOM_DRAGS_A_SECOND)
        self._acts: Acts = iter(())

    def act(self, sight: Sight) -> Sequence[Command]:
        if (commands := next(self._acts, None)) is None:
            size = size_of(sight.board)
            self._acts = _drag(
                self._chance.choice(every_shift(size)), size, self._ticks
            )
            commands = next(self._acts)
        return [Confirm()] if sight.phase is Phase.BREAK else commands


NOVICE = Ability(
    seconds_a_block=0.4,
    seconds_an_operator=1.8,
    percent_wrong=15,
    planning_seconds_a_row=2.5,
    drag_seconds=1,
)
AVERAGE = Ability(
    seconds_a_block=0.25,
    seconds_an_operator=1,
    percent_wrong=5,
    planning_seconds_a_row=1.5,
    drag_seconds=0.7,
)
EXPERT = Ability(
    seconds_a_block=0.14,
    seconds_an_operator=0.5,
    percent_wrong=1,
    planning_seconds_a_row=0.8,
    drag_seconds=0.45,
)

PLAYERS: dict[str, Callable[[Setup], Bot]] = {
    "idle": IdleBot,
    "random": Scrambler,
    "novice": partial(Puzzler, NOVICE),
    "average": partial(Puzzler, AVERAGE),
    "expert": partial(Puzzler, EXPERT),
    "syntax": partial(Puzzler, replace(AVERAGE, minds_values=False)),
}
