"""A whole game: a mode's rounds, one after another."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Outcome, Ruleset, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules import levels
from recess.games.boolean_bonanza.rules.commands import COMMANDS, Command, Confirm
from recess.games.boolean_bonanza.rules.drills import DRILLS
from recess.games.boolean_bonanza.rules.levels import SIZES, Level, Medal
from recess.games.boolean_bonanza.rules.round import Round

CAMPAIGN = "campaign"
TUTORIAL = "tutorial"
COUNTDOWN = seconds(1.8)
SHORTEST_BREAK = seconds(0.8)
"""So that a key meant for the board does not skip what is said between rounds."""
POINTS_A_SPARE_SECOND = 5


def mode_id(size: int, timed: bool = True) -> str:
    return f"{size}x{size}" + ("" if timed else "-untimed")


def _only(level: Level) -> Iterable[Level]:
    return (level,)


MODES: dict[str, Callable[[], Iterable[Level]]] = {
    **{mode_id(size): partial(_only, levels.timed(size)) for size in SIZES},
    **{
        mode_id(size, timed=False): partial(_only, levels.untimed(size))
        for size in SIZES
    },
    CAMPAIGN: levels.campaign,
    TUTORIAL: lambda: DRILLS,
}


class Phase(Enum):
    COUNTDOWN = auto()
    PLAY = auto()
    BREAK = auto()
    OVER = auto()


class Rules:
    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self.mode = setup.mode
        self._seed = setup.seed
        self._levels = iter(MODES[setup.mode]())
        self.outcome: Outcome | None = None
        self.medals: list[Medal] = []
        """Of the rounds that have ended."""
        self.number = self._banked = 0
        self.upcoming: Level | None = None
        self._begin(next(self._levels), uses_keys=False)

    def _begin(self, level: Level, uses_keys: bool) -> None:
        self.number += 1
        self.round = Round(level, Rng(self._seed, f"round {self.number}"), uses_keys)
        self.phase, self.wait = (
            (Phase.COUNTDOWN, COUNTDOWN) if level.seconds else (Phase.PLAY, 0)
        )

    @property
    def score(self) -> int:
        return self._banked + self.round.score.points

    def step(self, commands: Sequence[Command]) -> list[ev.Event]:
        self.wait = max(0, self.wait - 1)
        if self.phase is Phase.PLAY:
            events = self.round.step(commands)
            return [*events, *self._end_round()] if self.round.is_over else events
        if self.phase is Phase.COUNTDOWN and not self.wait:
            self.phase = Phase.PLAY
            return [ev.ClockStarted()]
        if self.phase is Phase.BREAK and not self.wait and Confirm() in commands:
            return self._go_on()
        return []

    def _end_round(self) -> list[ev.Event]:
        round = self.round
        self.medals.append(round.medal)
        self.upcoming = next(self._levels, None)
        if self.mode == CAMPAIGN and round.medal is Medal.NONE:
            return [ev.RoundEnded(), self._finish(Outcome.LOST)]
        if self.mode not in (CAMPAIGN, TUTORIAL):
            return [
                ev.RoundEnded(),
                self._finish(Outcome.WON if round.level.flat else Outcome.FINISHED),
            ]
        self.phase = Phase.BREAK
        self.wait = SHORTEST_BREAK
        spare = (
            (round.ticks_left or 0) // TICKS_PER_SECOND if self.mode == CAMPAIGN else 0
        )
        self._banked += spare * POINTS_A_SPARE_SECOND
        return [ev.RoundEnded(spare * POINTS_A_SPARE_SECOND)]

    def _go_on(self) -> list[ev.Event]:
        if self.upcoming is None:
            return [self._finish(Outcome.WON)]
        self._banked = self.score if self.mode == CAMPAIGN else 0
        self._begin(self.upcoming, self.round.hand.uses_keys)
        return [ev.RoundBegan()]

    def _finish(self, outcome: Outcome) -> ev.GameEnded:
        self.phase = Phase.OVER
        self.outcome = outcome
        return ev.GameEnded(outcome)

    def snapshot(self) -> codec.Json:
        round = self.round
        hand = self.round.hand
        return [
            *(self.number, self.phase.name, self.wait, self._banked),
            *(
                round.board,
                round.chance.state,
                round.score,
                round.ticks_left,
                round.guide,
                round.hint_in,
            ),
            *(hand.line, hand.offset, hand.cursor, hand.grabbing, hand.lets_go_in),
        ]


def _pondered_if_left(game: Rules) -> int:
    """A round that has ended has reported its own."""
    return game.round.thinking_ticks if game.phase is Phase.PLAY else 0


RULESET = Ruleset(1, COMMANDS, Rules, unanswered_ticks_if_quit=_pondered_if_left)
