"""What a bot makes of the zombies that it has seen: where it dare not go, and where it would rather not."""

from collections import deque
from typing import NamedTuple

from recess.engine.simulation.grid import (
    STRAIGHT_COST,
    Cell,
    cell_centre,
    cell_of,
    distance,
)
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.bots.memory import Memory, Toll
from recess.games.the_station.bots.observation import Figure
from recess.games.the_station.rules.clock import FULL_PACE
from recess.games.the_station.rules.hero import STRIDE, TILES_A_SECOND
from recess.games.the_station.rules.zombies import BLINDNESS, LIMPER, ROAR, RUNNER, Mood

RUNNER_PACE, SLOW_PACE = (
    breed.tiles_a_second / TILES_A_SECOND for breed in (RUNNER, LIMPER)
)
"""As shares of the player's."""
ARMS_LENGTH = 1.2 * STRAIGHT_COST
STRIDE_A_TICK = STRIDE * STRAIGHT_COST
STANDS_STILL = {Mood.ROARING: ROAR // FULL_PACE, Mood.BLINDED: BLINDNESS // FULL_PACE}
HAUNT_TILES = 4
HAUNT_TOLL = 8 * STRAIGHT_COST
NARROW = 10
"""There is no room to get by in a haunt of so few cells."""
KEPT_IN_MIND = seconds(1.5)
AWAY_FROM_HAUNT = seconds(25)
DOOR_AVOIDED = seconds(14)


class Sighting(NamedTuple):
    figure: Figure
    seen: int
    moves: int
    """When it began, or will begin, to come."""


class Threat(NamedTuple):
    costs: dict[Cell, int]
    lead: float
    pace: float

    def margin(self, cell: Cell, walked: int) -> float:
        """How far off it would still be."""
        return (
            self.costs[cell] + self.lead - self.pace * walked
            if cell in self.costs
            else 99 * STRAIGHT_COST
        )


class Fears:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._now = 0
        self._haunts: dict[Cell, dict[Cell, int]] = {}
        """Where zombies have been met, and the cells around."""
        self.calm_down()

    def calm_down(self) -> None:
        self.sightings: list[Sighting] = []
        self._trail: deque[Cell] = deque(maxlen=seconds(1.2))
        self._vacant: dict[Cell, int] = {}
        self._barred: dict[Cell, int] = {}
        self._stormed: tuple[dict[Cell, int], int] = {}, 0
        self._roused: list[Cell] = []

    def note(self, now: int, here: Cell, figures: list[Figure], ago: int) -> bool:
        """Says whether there is one that it did not know of."""
        self._now = now
        news = False
        self._trail.append(here)
        earlier = self.sightings
        self.sightings = []
        for figure in figures:
            last = next(
                (each for each in earlier if distance(each.figure.at, figure.at) < 0.6),
                None,
            )
            if last:
                earlier.remove(last)
            if last and last.figure.mood is figure.mood:
                self.sightings.append(Sighting(figure, now - ago, last.moves))
                continue
            self.sightings.append(
                Sighting(
                    figure, now - ago, now - ago + STANDS_STILL.get(figure.mood, 0)
                )
            )
            news = True
            if not last and figure.mood is not Mood.HUNTING:
                self._haunt(figure)
        self.sightings += [each for each in earlier if now - each.seen < KEPT_IN_MIND]
        return news

    def _haunt(self, figure: Figure) -> None:
        cell = cell_of(figure.at)
        haunt = next(
            (each for each, around in self._haunts.items() if cell in around), cell
        )
        self._haunts[haunt] = self._memory.around(
            haunt, HAUNT_TILES if figure.runs else 2
        )
        self._vacant.pop(haunt, None)
        if figure.runs:
            self._roused.append(haunt)

    def shut_out(self, door: Cell) -> None:
        """Whatever was chasing is now behind this door, and away from its haunt."""
        self._stormed = self._memory.around(door, 3), self._now + AWAY_FROM_HAUNT
        self._barred[door] = self._now + DOOR_AVOIDED
        self._vacant |= dict.fromkeys(self._roused[-1:], self._now + AWAY_FROM_HAUNT)

    def threats(self, pursued: bool) -> list[Threat]:
        threats = []
        memory = self._memory
        for (at, runs, mood), seen, moves in self.sightings:
            pace = (
                0
                if mood in (Mood.WANDERING, Mood.BREAKING)
                else RUNNER_PACE
                if runs
                else SLOW_PACE
            )
            lead = (max(moves, seen) - self._now) * STRIDE_A_TICK * pace
            costs = memory.around(cell_of(at), 14 if pace > 1 else 4, self._is_barred)
            costs |= {
                cell: round(STRAIGHT_COST * distance(cell_centre(cell), at))
                for cell, cost in costs.items()
                if cost < 25
            }
            threats.append(Threat(costs, lead, pace))
        if pursued and not any(each.pace > 1 for each in threats):
            threats.append(
                Threat(
                    memory.around(self._trail[0], 14, self._is_barred), 0, RUNNER_PACE
                )
            )
        return threats

    def _is_barred(self, cell: Cell) -> bool:
        return self._barred.get(cell, 0) > self._now

    def toll(self, here: Cell, threats: list[Threat]) -> Toll:
        haunted = {
            cell: HAUNT_TOLL * (1 if len(around) > NARROW else 6)
            for haunt, around in self._haunts.items()
            if self._vacant.get(haunt, 0) <= self._now
            for cell in around
        }
        haunted |= (
            dict.fromkeys(self._stormed[0], 3 * HAUNT_TOLL)
            if self._stormed[1] > self._now
            else {}
        )
        least = [
            min(ARMS_LENGTH, each.costs.get(here, ARMS_LENGTH) + min(0, each.lead) - 4)
            for each in threats
        ]

        def toll(cell: Cell, walked: int) -> int | None:
            for threat, allowed in zip(threats, least, strict=True):
                if (
                    min(threat.costs.get(cell, allowed), threat.margin(cell, walked))
                    < allowed
                ):
                    return None
            return None if self._is_barred(cell) else haunted.get(cell, 0)

        return toll
