"""The sounds, words and effects with which the Storm King answers each event."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.view import combat_effects, particles, taunts
from recess.games.math_apocalypse.view.combat_effects import FIREBALL_SECONDS
from recess.games.math_apocalypse.view.storm_king import (
    ARRIVAL_SECONDS,
    CRACK_ANGLES,
    ESCAPE_SHARE,
    PLUCKED_SECONDS,
    POSITION,
    StormKing,
)
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.taunts import Taunts

GLANCE_SECONDS = 2 * FIREBALL_SECONDS
"""The time that a fireball takes to reach him, by way of a bird."""
GLANCE_SCALE = 0.7
LAST_FIREBALL_SCALE = 2
ATTACK_SOUNDS = {Attack.FLOCK: "flock", Attack.GALE: "gale", Attack.LIGHTNING: "king"}


@dataclass(kw_only=True)
class KingReactions:
    """Acts out the fight. In a raid his health and his shield are the class's."""

    king: StormKing
    taunts: Taunts
    speaker: Speaker
    effects: Effects
    is_raid: bool

    def react(self, event: events.Event) -> None:
        on_impact = partial(self.effects.after, GLANCE_SECONDS)
        match event:
            case events.BirdHit(bird) if self.is_raid:
                self._glance_off(bird, self._hit_in_raid)
            case events.StageBegan(stage) if self.is_raid:
                self._begin_phase(stage)
            case events.KingHurt(bird):
                self._glance_off(bird, self.king.flinch)
            case events.KingPhaseBegan(phase):
                on_impact(partial(self._begin_phase, phase))
                on_impact(self._raise_shield)
            case events.ShieldHit(bird, hits):
                self._glance_off(bird, partial(self._crack_shield, hits))
            case events.ShieldMended():
                on_impact(self._mend_shield)
            case events.ShieldBroken():
                on_impact(self._break_shield)
            case events.AttackAnnounced(attack):
                self.king.wind_up(attack)
                self._play("wind-up")
            case events.AttackLanded(attack):
                self.king.let_fly()
                self.taunts.say(taunts.ON_ATTACK[attack])
                self._play(ATTACK_SOUNDS[attack])
            # He never laughs at a pupil in a raid, where classmates may be watching.
            case events.BirdArrived() if self.king.is_present and not self.is_raid:
                self.king.laugh()
                self._play("cackle")

    def arrive(self, delay_seconds: float) -> None:
        """Bring him down from the top of the sky, to boast."""
        self.king.arrive(delay_seconds)
        self.effects.after(delay_seconds, partial(self._play, "king"))
        boast = partial(self.taunts.say, taunts.ON_PHASE[0])
        self.effects.after(delay_seconds + ARRIVAL_SECONDS / 2, boast)

    def defeat(self, start: Point) -> None:
        """Throw the last fireball, which plucks him."""
        combat_effects.throw_fireball(
            self.effects, start, POSITION, LAST_FIREBALL_SCALE, self._pluck
        )

    def hold_shield(self, cracked_share: float) -> None:
        """Show a raid's shield, which the whole class cracks."""
        if not self.king.is_shielded:
            self._raise_shield()
        self.king.shield_cracks = round(cracked_share * len(CRACK_ANGLES))

    def drop_shield(self, is_broken: bool) -> None:
        """End a raid's shield, which shatters if the class has broken it."""
        if is_broken:
            self._break_shield()
        else:
            self.king.lower_shield()

    def _hit_in_raid(self) -> None:
        if self.king.is_shielded:
            self._crack_shield(self.king.shield_cracks)
        else:
            self.king.flinch()

    def _play(self, sound: str) -> None:
        self.speaker.play(art(sound))

    def _glance_off(self, bird: Bird, on_impact: Callable[[], None]) -> None:
        """Send a fireball on to him, once it has hit its bird."""
        start = layout.bird_position(bird)
        throw = partial(
            combat_effects.throw_fireball,
            self.effects,
            start,
            POSITION,
            GLANCE_SCALE,
            on_impact,
        )
        self.effects.after(FIREBALL_SECONDS, throw)

    def _begin_phase(self, phase: int) -> None:
        self.king.begin_phase(phase)
        self.taunts.say(taunts.ON_PHASE[phase - 1])
        self._play("king")

    def _raise_shield(self) -> None:
        self.king.raise_shield()
        self._play("shield")

    def _crack_shield(self, hits: int) -> None:
        self.king.shield_cracks = hits
        self.effects.burst(particles.SPARKS, POSITION)
        self._play("clang")

    def _mend_shield(self) -> None:
        self.king.shield_cracks = 0
        self.king.laugh()
        self._play("shield")

    def _break_shield(self) -> None:
        self.king.lose_shield()
        self.taunts.say(taunts.ON_SHIELD_BROKEN)
        self._play("shatter")

    def _pluck(self) -> None:
        self.king.pluck()
        self.taunts.say(taunts.ON_DEFEAT, PLUCKED_SECONDS * (1 - ESCAPE_SHARE))
        self._play("plucked")
