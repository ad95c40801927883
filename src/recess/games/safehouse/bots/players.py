"""Bots that play to win, and two that do not."""

import math
from collections import deque
from dataclasses import dataclass, replace

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.bots.dodging import threats
from recess.games.safehouse.bots.observation import Body, Eyes, Figure, Glimpse, Ground
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.wares import HEARTS, WARES
from recess.games.safehouse.layout import BEHIND, angle_to
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.compass import beyond, heading, towards
from recess.games.safehouse.rules.game_rules import Stage
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.road import Lesson
from recess.games.safehouse.rules.shadow import Phase
from recess.games.safehouse.rules.terrain import Terrain

THINKS_EVERY = 6
ATTENTION_SPAN = seconds(0.9)
PATIENCE = seconds(12 * 60)
FIDGETS_FOR = seconds(120)
WAYS = [(angle, heading(angle)) for angle in range(0, 360, 45)]
DESPERATE = 0.9
COMFORT_TILES = 5
HELD_DOWN_FROM = 10
"""With a magazine so large, even a slow finger just holds the trigger."""


@dataclass(frozen=True)
class Manner:
    reaction: int
    aim_error_degrees: int
    """At most, either way."""
    leads: float
    """How much of a target's movement it allows for."""
    trigger_gap: int
    lapse_percent: int
    """Of the time, it notices no threat."""
    follows_orbs: int
    dash_percent: int
    reads_for: int
    dawdle_percent: int
    """Of its time out of a fight, it stands and looks."""
    bandages_at: int
    shopping: tuple[str, ...]
    seeks_light: bool = False
    rushes: bool = False


_SUPPLIES = ("rounds",) * 3 + ("armour",) * 3 + ("bandages",) * 3 + ("rounds",) * 5
_AVERAGE = Manner(
    seconds(0.3),
    12,
    0.5,
    seconds(0.3),
    20,
    3,
    40,
    seconds(3),
    15,
    3,
    ("scatter", *_SUPPLIES),
)
_EXPERT = Manner(
    seconds(0.2),
    5,
    0.9,
    0,
    4,
    5,
    90,
    seconds(1),
    0,
    4,
    ("bow", *_SUPPLIES),
    seeks_light=True,
)
MANNERS = {
    "novice": Manner(
        seconds(0.5),
        18,
        0,
        seconds(0.5),
        35,
        2,
        10,
        seconds(6),
        40,
        2,
        ("nailer", *_SUPPLIES),
    ),
    "average": _AVERAGE,
    "expert": _EXPERT,
    "rush": replace(_AVERAGE, dawdle_percent=0, rushes=True),
    "sprinter": replace(_EXPERT, rushes=True),
}


class Fidget:
    """Presses so many keys a second, at random."""

    def __init__(self, presses: int, setup: Setup) -> None:
        self._presses = presses
        self._chance = Rng(setup.seed, "fidget")
        self._ticks = 0

    def act(self, eyes: Eyes) -> list[do.Command]:
        self._ticks += 1
        if self._ticks > FIDGETS_FOR or eyes.stage is Stage.FALLEN:
            return [do.GiveUp()]
        if self._chance.below(TICKS_PER_SECOND) >= self._presses:
            return []
        angle = 45 * self._chance.below(8)
        keys: list[do.Command] = [
            do.Walk(angle),
            do.Shoot(angle),
            do.Strike(angle),
            do.Dash(angle),
        ]
        return [
            self._chance.choice(
                [*keys, do.Walk(angle), do.Stand(), do.Reload(), do.Bandage()]
            )
        ]


class Survivor:
    """It walks in eight directions, as keys do, and gives up at its first fall."""

    def __init__(self, manner: Manner, setup: Setup) -> None:
        self._manner = manner
        self._chance = Rng(setup.seed, "survivor")
        self._glimpses: deque[Glimpse] = deque(
            maxlen=manner.reaction // THINKS_EVERY + 1
        )
        self._map: Terrain
        self._place: object = None
        self._ticks = self._waits_until = self._fires_at = self._bought = 0
        self._walk: int | None = None
        self._aim: int | None = None
        self._lesson: Lesson | None = None
        self._lapsing = self._dawdling = self._dashes = False

    def act(self, eyes: Eyes) -> list[do.Command]:
        if self._place != (eyes.level, eyes.stage):
            self._arrive(eyes)
        self._ticks += 1
        if eyes.stage is Stage.FALLEN or self._ticks > PATIENCE:
            return [do.GiveUp()]
        if eyes.stage is Stage.INSIDE:
            return (
                self._shop(eyes.shopping()) if self._ticks >= self._waits_until else []
            )
        if self._ticks % ATTENTION_SPAN == 0:
            manner = self._manner
            self._lapsing, self._dawdling, self._dashes = map(
                self._chance.percent_chance,
                (manner.lapse_percent, manner.dawdle_percent, manner.dash_percent),
            )
        commands = self._think(eyes) if self._ticks % THINKS_EVERY == 0 else []
        if (
            self._aim is not None
            and self._ticks >= self._fires_at
            and eyes.trigger_is_ready
        ):
            if eyes.body().kit.weapon.magazine < HELD_DOWN_FROM:
                self._fires_at = self._ticks + self._manner.trigger_gap
            commands.append(do.Shoot(self._missed(self._aim)))
        return commands

    def _arrive(self, eyes: Eyes) -> None:
        self._place = eyes.level, eyes.stage
        self._map = Terrain(eyes.level)
        self._map.open_gate()
        self._ticks = self._bought = self._fires_at = 0
        self._waits_until = self._manner.reads_for
        self._aim = None
        self._glimpses.clear()

    def _missed(self, angle: int) -> int:
        error = self._manner.aim_error_degrees
        return (
            angle + self._chance.between(0, error) - self._chance.between(0, error)
        ) % 360

    def _shop(self, kit: Kit) -> list[do.Command]:
        self._waits_until = self._ticks + seconds(0.8)
        for name in self._manner.shopping[self._bought :]:
            self._bought += 1
            if kit.needs(WARES[name]) and kit.coins >= WARES[name].price:
                return [do.Buy(name)]
        return [do.GoOn()]

    def _think(self, eyes: Eyes) -> list[do.Command]:
        self._glimpses.append(eyes.glimpse())
        body = eyes.body()
        ground = eyes.ground()
        seen = self._glimpses[0]
        self._aim = None
        self._map.left = ground.sealed
        foes = [] if self._manner.rushes and not ground.sealed else seen.figures
        commands: list[do.Command] = []
        if ground.lesson:
            goal = self._learn(body, ground, commands)
        elif foes:
            goal = self._fight(body, ground, foes, commands)
        else:
            goal = None if self._dawdling else self._explore(body, ground)
            if body.can_reload:
                commands.append(do.Reload())
        if (
            body.hearts <= min(self._manner.bandages_at, HEARTS - 1)
            and body.kit.bandages
            and not self._lapsing
        ):
            commands.append(do.Bandage())
        return [*self._step(body, goal, seen), *commands]

    def _step(self, body: Body, goal: Point | None, seen: Glimpse) -> list[do.Command]:
        at = body.at
        manner = self._manner
        want = towards(at, self._map.next_step(at, goal)) if goal else (0, 0)
        dangers = (
            []
            if self._lapsing
            else threats(seen, manner.reaction, at, manner.follows_orbs)
        )
        choices: list[tuple[float, float, int | None]] = []
        for angle, way in ((None, (0, 0)), *WAYS):
            danger = math.fsum(threat(at, way) for threat in dangers)
            blocked = (
                bool(dangers)
                and angle is not None
                and not self._map.fits(*beyond(at, way, 0.7))
            )
            choices.append(
                (
                    round(4 * danger + 3 * blocked + math.dist(way, want), 6),
                    danger,
                    angle,
                )
            )
        _cost, danger, angle = min(choices, key=lambda choice: choice[0])
        commands: list[do.Command] = []
        if angle != self._walk:
            commands.append(do.Stand() if angle is None else do.Walk(angle))
        self._walk = angle
        if (
            angle is not None
            and body.can_dash
            and self._dashes
            and (danger > DESPERATE or self._bolts(seen))
        ):
            commands.append(do.Dash(angle))
        return commands

    def _bolts(self, seen: Glimpse) -> bool:
        return self._manner.rushes and bool(seen.figures) and not self._map.left

    def _learn(
        self, body: Body, ground: Ground, commands: list[do.Command]
    ) -> Point | None:
        if ground.lesson is not self._lesson:
            self._lesson, self._waits_until = (
                ground.lesson,
                self._ticks + self._manner.reads_for,
            )
        if self._ticks < self._waits_until:
            return None
        wanted = marks.CAN if ground.lesson is Lesson.SHOOT else marks.DUMMY
        target = next((at for mark, at in ground.props if mark == wanted), body.at)
        match ground.lesson:
            case Lesson.WALK:
                return ground.goal
            case Lesson.SHOOT if body.loaded:
                self._aim = angle_to(body.at, target)
            case Lesson.SHOOT | Lesson.RELOAD:
                commands.append(do.Reload())
            case Lesson.STRIKE if distance(body.at, target) > 1.4:
                return target
            case Lesson.STRIKE:
                commands.append(do.Strike(angle_to(body.at, target)))
            case Lesson.DASH:
                commands.append(do.Dash(270))
        return None

    def _wanted(
        self, body: Body, ground: Ground, stocks: tuple[str, ...]
    ) -> Point | None:
        places = [
            at
            for stock, at in ground.pickups
            if stock in stocks
            and body.kit.has_room_for(stock)
            and at[0] > ground.sealed
        ]
        return min(
            places,
            key=lambda at: distance(at, body.at) + (at[0] - body.at[0]) / 2,
            default=None,
        )

    def _explore(self, body: Body, ground: Ground) -> Point:
        """It gathers what lies short of the next puddles, and goes back for any that it has passed."""
        (x, y) = body.at
        level = self._map.level
        if not self._manner.rushes:
            limit = min(
                (at[0] - 5 for at in ground.puddles if at[0] > x), default=math.inf
            )
            near = ground._replace(
                pickups=[each for each in ground.pickups if each[1][0] < limit]
            )
            if behind := [at for at in ground.puddles if at[0] < x]:
                return min(behind)
            if pickup := self._wanted(
                body, near, ("rounds", "bandages", "armour", "coins")
            ):
                return pickup
        if ground.door_is_open and level.doorstep[0] - x < BEHIND:
            return cell_centre(level.doorstep)
        column = min(int(x) + 8, level.width - 1)
        rows = [row for row in range(marks.ROWS) if self._map.is_open((column, row))]
        return cell_centre(
            (column, min(rows, key=lambda row: abs(row - (y + 9) / 2), default=int(y)))
        )

    def _fight(
        self, body: Body, ground: Ground, foes: list[Figure], commands: list[do.Command]
    ) -> Point | None:
        at = body.at
        manner = self._manner
        weapon = body.kit.weapon
        foe = min(
            foes,
            key=lambda each: distance(each.at, at) + 5 * (each.phase is Phase.RISING),
        )
        gap = distance(at, foe.at)
        ticks = manner.leads * (manner.reaction + gap / weapon.speed * TICKS_PER_SECOND)
        aim = angle_to(
            at, beyond(foe.at, foe.step, ticks if foe.phase is Phase.ROAMING else 0)
        )
        in_reach = gap < 1.6 + foe.kind.radius and foe.phase is not Phase.RISING
        if body.kit.rounds < weapon.rounds_a_shot:
            if in_reach:
                commands.append(do.Strike(self._missed(aim)))
            box = self._wanted(body, ground, ("rounds",))
            return (
                box
                if box and distance(box, at) < 8
                else None
                if gap < 1 + foe.kind.radius
                else foe.at
            )
        in_sight = self._map.can_shoot(at, foe.at)
        comfort = min(COMFORT_TILES, weapon.range_tiles / 2)
        if (
            in_sight
            and gap < 0.8 * weapon.range_tiles
            and foe.phase is not Phase.RISING
        ):
            self._aim = aim
        if not in_sight or gap > min(comfort + 3, 0.75 * weapon.range_tiles):
            return foe.at
        if manner.seeks_light and not self._map.is_lit(at):
            lamps = [
                cell_centre(cell)
                for cell in self._map.level.lamps
                if cell[0] > ground.sealed
            ]
            if (
                distance(
                    lamp := min(lamps, key=lambda each: distance(each, at), default=at),
                    foe.at,
                )
                < 8
            ):
                return lamp
        away = beyond(at, towards(foe.at, at), 1.5)
        return (
            away
            if gap < comfort - 1 and not self._dawdling and self._map.fits(*away)
            else None
        )
