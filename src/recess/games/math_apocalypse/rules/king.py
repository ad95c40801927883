"""The Storm King, who must be beaten to win an adventure."""

from collections.abc import Iterator

from recess.engine.serialization import codec
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.scoring import RED_POINTS, full_points

KING_HEALTH = 24 * RED_POINTS
PHASE_ATTACKS = (Attack.FLOCK, Attack.GALE, Attack.LIGHTNING)
"""The attack that he learns in each phase."""
PHASE_COUNT = len(PHASE_ATTACKS)

HITS_TO_BREAK = (3, 4)
"""The right answers in a row that break his shield, in the second and third phases."""
SHIELD_BURST_DAMAGE = 2 * RED_POINTS

FIRST_CALM_TICKS = seconds(2)
CALM_TICKS = (seconds(20), seconds(18), seconds(16))
"""The time from one attack's landing until the next is announced, in each phase."""
WARNING_TICKS = seconds(4)


class King:
    """His health, his shield and the timing of his attacks."""

    def __init__(self, seed: str, tick: int) -> None:
        """Begin a fight, whose first birds come at a tick."""
        self.full_health = KING_HEALTH
        self.health = KING_HEALTH
        self.phase = 1
        self.is_shielded = False
        self.shield_hits = 0
        """The right answers in a row since the shield went up."""
        self.announced: Attack | None = None
        """The attack that is about to land."""
        self._rng = Rng(seed, "king")
        self._due_tick = tick + FIRST_CALM_TICKS
        """When the announced attack lands or, if there is none, when one is chosen."""
        self._attacks_shown = 0
        """How many of his kinds of attack he has used."""

    @property
    def hits_to_break(self) -> int:
        return HITS_TO_BREAK[max(0, self.phase - 2)]

    def snapshot(self) -> codec.Json:
        return [self.health, self.phase, self.shield_hits, self._due_tick]

    def plan_attack(self, tick: int) -> Iterator[Event]:
        """Announce an attack, if one is due."""
        if self.announced or tick < self._due_tick:
            return
        if self._attacks_shown < self.phase:
            self._attacks_shown = self.phase
            self.announced = PHASE_ATTACKS[self.phase - 1]
        else:
            self.announced = self._rng.choice(PHASE_ATTACKS[: self.phase])
        self._due_tick = tick + WARNING_TICKS
        yield events.AttackAnnounced(self.announced)

    def take_landing_attack(self, tick: int) -> Attack | None:
        """Return the announced attack if it lands now, and begin the calm after it."""
        attack = self.announced
        if attack is None or tick < self._due_tick:
            return None
        self.announced = None
        is_eager = self._attacks_shown < self.phase
        calm_ticks = FIRST_CALM_TICKS if is_eager else CALM_TICKS[self.phase - 1]
        self._due_tick = tick + calm_ticks
        return attack

    def take_hit(self, bird: Bird, tick: int) -> Iterator[Event]:
        """Take the fireball of a right answer to a bird's question."""
        if not self.is_shielded:
            yield from self._hurt(bird, full_points(bird.question), tick)
            return
        self.shield_hits += 1
        yield events.ShieldHit(bird, self.shield_hits)
        if self.shield_hits == self.hits_to_break:
            self.is_shielded = False
            self.shield_hits = 0
            yield events.ShieldBroken()
            yield from self._hurt(bird, SHIELD_BURST_DAMAGE, tick)

    def take_miss(self, regained_health: int = 0) -> Iterator[Event]:
        """Mend the shield. He may also win back health, but only of this phase."""
        self.health = min(self.health + regained_health, self._health_at(self.phase))
        if self.shield_hits:
            self.shield_hits = 0
            yield events.ShieldMended()

    def _hurt(self, bird: Bird, damage: int, tick: int) -> Iterator[Event]:
        floor = self._health_at(self.phase + 1)
        damage = min(damage, self.health - floor)
        self.health -= damage
        yield events.KingHurt(bird, damage)
        if self.health == floor and self.phase < PHASE_COUNT:
            self.phase += 1
            self.is_shielded = True
            if not self.announced:
                self._due_tick = min(self._due_tick, tick + FIRST_CALM_TICKS)
            yield events.KingPhaseBegan(self.phase)

    def _health_at(self, phase: int) -> int:
        """Return the health with which he begins a phase."""
        return self.full_health * (PHASE_COUNT + 1 - phase) // PHASE_COUNT
