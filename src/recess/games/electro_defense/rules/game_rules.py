"""A whole game: breaks and waves in turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from recess.engine.errors import check_range
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.battle import Battle
from recess.games.electro_defense.rules.checkpoint import LAST_WAVE, SaveState
from recess.games.electro_defense.rules.commands import Attention, Command
from recess.games.electro_defense.rules.estate import (
    BASE_SUPPLY_KILOJOULES,
    KILOJOULE,
    Estate,
)
from recess.games.electro_defense.rules.field import MAPS
from recess.games.electro_defense.rules.forecast import Forecast, forecast
from recess.games.electro_defense.rules.waves import (
    CAMPAIGN_WAVES,
    FIRST_SURGE_WAVE,
    wave,
)
from recess.games.electro_defense.rules.workshop import Workshop

BREAK = seconds(30)
FIRST_BREAK = seconds(120)
SHORTEST_WARNING = seconds(5)
"""The least that is left of a break when the player looks back at the field."""
PAUSED_TO_TEACH = (2, FIRST_SURGE_WAVE)
FASTEST_PACE = 3
POINTS_A_WAVE = 200
POINTS_A_HEART = 25
HEALTH_TO_CARRY_ON = 11
"""Enough to outlast a boss."""


class Variant(NamedTuple):
    map_number: int
    waves: int
    """To win."""
    coached: bool = False
    saved: bool = True

    @property
    def endless(self) -> bool:
        return self.waves == LAST_WAVE


VARIANTS = {
    "campaign": Variant(1, CAMPAIGN_WAVES, coached=True),
    "campaign-2": Variant(2, CAMPAIGN_WAVES),
    "campaign-3": Variant(3, CAMPAIGN_WAVES),
    "endless": Variant(1, LAST_WAVE),
    "tutorial": Variant(1, 2, coached=True, saved=False),
}


def reward(number: int) -> int:
    return 70 + 12 * number


class Rules:
    def __init__(self, setup: Setup) -> None:
        self.mode = setup.mode
        self.variant = VARIANTS[setup.mode]
        self._seed = setup.seed
        self.outcome: Outcome | None = None
        self.battle: Battle | None = None
        self.number = 1
        self._points = 0
        self.estate = Estate(MAPS[self.variant.map_number - 1])
        self.exploded = 0
        if (saved := setup.options.get("checkpoint")) is not None:
            standing = codec.decode(SaveState, saved, "checkpoint")
            check_range("wave", standing.wave, 1, self.variant.waves)
            self.number = standing.wave
            self._points = standing.score
            self.estate = standing.restore(self.estate.map)
            self.exploded = standing.exploded
        self.repaired = 0 if self.variant.endless else self._repair()
        self.workshop = Workshop(self.estate)
        self.wave = wave(self.number)
        self.wait = FIRST_BREAK
        self.pace = 1
        self.held = False
        self.attention = Attention.FIELD
        self.untouched = True

    def _repair(self) -> int:
        """A base that was saved in ruins is patched up, for the points that the health is worth at a win."""
        health = max(0, HEALTH_TO_CARRY_ON - self.estate.health)
        self.estate.health += health
        self._points = max(0, self._points - POINTS_A_HEART * health)
        return health

    @property
    def forecast(self) -> Forecast:
        return forecast(self.estate, self.wave)

    @property
    def score(self) -> int:
        return self._points + (self.battle.bounties if self.battle else 0)

    @property
    def is_counting_down(self) -> bool:
        """Whether the break's clock is running."""
        return not self.held and self.attention is Attention.FIELD

    @property
    def steps_a_tick(self) -> int:
        """A wave waits behind a window, and a surge's warning always gives the player its full time."""
        if self.attention is Attention.WINDOW:
            return 0
        return 1 if self.battle and self.battle.surge else self.pace

    def step(self, commands: Sequence[Command]) -> list[ev.Event]:
        events = [event for command in commands for event in self._obey(command)]
        if not self.battle:
            if self.is_counting_down:
                self.wait -= 1
            if any(isinstance(event, ev.Done) for event in events):
                events += self._checkpoint()
            return [*events, self._begin_wave()] if self.wait <= 0 else events
        for _step in range(self.steps_a_tick):
            if self.battle and not self.outcome:
                events += self._fight(self.battle)
        return events

    def _obey(self, command: Command) -> Iterator[ev.Event]:
        match command:
            case do.StartWave():
                self.wait = 0
            case do.HoldBreak(held):
                self.held = held
                self.untouched = False
            case do.Attend(attention):
                self.attention = attention
                if self.wait > 0:
                    self.wait = max(self.wait, SHORTEST_WARNING)
            case do.SetPace(times):
                self.pace = max(1, min(FASTEST_PACE, times))
            case _ if why := self.workshop.refusal(command):
                yield ev.Refused(why)
            case _:
                self.workshop.do(command)
                # Someone who has begun to set up is given all the time that they want.
                self.held = self.held or self.untouched
                self.untouched = False
                yield ev.Done(command)

    def _begin_wave(self) -> ev.WaveBegan:
        self.battle = Battle(self.wave, self.estate, self._seed, self.number)
        self.untouched = False
        self.workshop.enemies = self.battle.enemies
        return ev.WaveBegan(self.number)

    def _fight(self, battle: Battle) -> list[ev.Event]:
        events = battle.step()
        for event in events:
            self.exploded += len(event.towers) if isinstance(event, ev.Exploded) else 0
        if not self.estate.health:
            for_good = [Checkpointed(None)] if self.variant.endless else []
            return [*events, *for_good, self._finish(Outcome.LOST)]
        return (
            [*events, *battle.sweep_up(), *self._end_wave(battle.leaks)]
            if battle.is_over
            else events
        )

    def _end_wave(self, leaks: int) -> Iterator[ev.Event]:
        estate = self.estate
        self._points = self.score + POINTS_A_WAVE
        self.battle = None
        self.workshop.enemies = None
        estate.money = estate.money + reward(self.number)
        estate.supply = BASE_SUPPLY_KILOJOULES * KILOJOULE
        for tower in estate.towers.values():
            tower.heat = tower.joules = 0
        yield ev.WaveCleared(self.number, reward(self.number), leaks)
        if self.number >= self.variant.waves:
            self._points += POINTS_A_HEART * estate.health
            yield from (Checkpointed(None), self._finish(Outcome.WON))
            return
        self.number += 1
        self.wave, self.wait, self.held = (
            wave(self.number),
            BREAK,
            self.variant.coached
            and estate.built > 0
            and self.number in PAUSED_TO_TEACH,
        )
        yield from self._checkpoint()

    def _checkpoint(self) -> list[ev.Event]:
        standing = SaveState.of(self.estate, self.number, self._points, self.exploded)
        return (
            [Checkpointed(codec.encode(standing), self.number)]
            if self.variant.saved
            else []
        )

    def _finish(self, outcome: Outcome) -> ev.GameEnded:
        self.outcome = outcome
        return ev.GameEnded(outcome)

    def snapshot(self) -> codec.Json:
        estate = self.estate
        battle = self.battle
        return [
            *(self.number, self.score, self.wait, self.held, self.pace),
            *(estate.health, estate.money, estate.stored, estate.supply, estate.stock),
            [
                (each.kind, each.cell, each.level, each.ohms, each.watts, each.heat)
                for each in estate.towers.values()
            ],
            [
                (each.joining, each.watts, [tower.cell for tower in each.towers])
                for each in estate.circuits
            ],
            battle
            and (
                battle.chance.state,
                [(each.x, each.y, each.health) for each in battle.enemies],
            ),
        ]
