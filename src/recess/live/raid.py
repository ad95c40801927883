"""The Storm King's side of a raid: his health, his attacks and his shield.

Times are in milliseconds of play. Health is in the same unit: it is the effort that
each pupil must give, so a hit is shared out among those who are present.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from recess.engine.simulation.rng import Rng
from recess.game_api.raid_commands import RAID_STAGES, Attack
from recess.live.players import Player
from recess.protocol.live import FULL_HEALTH, AttackStatus, ShieldStatus

HEALTH_PERCENT = 103
"""The effort that he can withstand, as a share of the raid's time."""
SLOW_GAME_RELIEF_MS = 17_000
"""The games that have no attacks are slow to answer, so the end cuts off more work."""
LATEST_STAGE_PERCENTS = (40, 70)
"""A class that is losing still meets every stage, by these shares of the time."""

FIRST_ATTACK_MS = 14_000
WARNING_MS = 4000
ATTACK_MS = 6000
CALM_MS = (16_000, 12_000, 9000)
"""The time from the end of one attack until the next is announced, in each stage."""

SHIELD_MS = 20_000
SHIELD_CHARGE_MS = 3000
"""However quick the class, the shield stands for long enough to be seen."""
LIT_MS = 6000
"""How long a hit lights a tower. A slow pupil's stays lit for their own pace."""
SHIELD_PERCENT = 66
DAZED_PERCENTS = (2, 9)
"""How long he is dazed for, as a share of the raid's time, is a matter of luck."""
DAZED_DAMAGE_PERCENT = 300
"""Pupils are told that it is triple."""

STREAK_TO_RESCUE = 3
HITS_TO_RISE = 4
"""A pupil whom nobody has rescued is brought back by so many right answers."""


@dataclass
class Raid:
    """The state of the fight."""

    seed: str
    length_ms: int
    attacks: tuple[Attack, ...]
    """Those that can reach this game. He learns one more in each stage."""
    now_ms: int = 0
    damage_ms: int = 0
    stage: int = 1

    attack_count: int = 0
    attack: Attack | None = None
    attack_lands_ms: int = FIRST_ATTACK_MS
    """When the present attack lands or, if there is none, when the next will."""
    attacks_in_stage: int = 0

    shield_since_ms: int | None = None
    held_damage_ms: int = 0
    shields_broken: int = 0
    dazed_until_ms: int = 0

    rescues: int = 0
    last_rescuer_id: str = ""

    @property
    def health(self) -> int:
        """What is left, out of `FULL_HEALTH`. It is 0 only when he is beaten."""
        full_ms = self.length_ms * HEALTH_PERCENT // 100
        if not self.attacks:
            full_ms -= SLOW_GAME_RELIEF_MS
        return max(0, FULL_HEALTH - FULL_HEALTH * self.damage_ms // full_ms)

    def advance(self, now_ms: int, present: Sequence[Player]) -> None:
        """Let time pass, and do whatever the latest hits have made due."""
        self.now_ms = now_ms
        self._test_shield(present)
        self._change_stage()
        self._plan_attack()

    def hit(self, player: Player, present: Sequence[Player]) -> None:
        """Throw the fireball of one right answer."""
        tower = player.tower
        damage = tower.fire(player.pace_ms) // len(present)
        if self.shield_since_ms is not None:
            self.held_damage_ms += damage
            tower.shield_hits += 1
            tower.lit_until_ms = self.now_ms + max(LIT_MS, player.pace_ms)
        elif self.now_ms < self.dazed_until_ms:
            self.damage_ms += damage * DAZED_DAMAGE_PERCENT // 100
        else:
            self.damage_ms += damage

        if tower.hits_while_down >= HITS_TO_RISE:
            tower.rescue(rescuer_id="")
        elif tower.down_since_ms is None and player.streak % STREAK_TO_RESCUE == 0:
            self._rescue_by(player, present)

    def is_lit(self, player: Player) -> bool:
        is_shielded = self.shield_since_ms is not None
        return is_shielded and self.now_ms < player.tower.lit_until_ms

    def attack_status(self) -> AttackStatus | None:
        if self.attack is None:
            return None
        lands_in_ms = max(0, self.attack_lands_ms - self.now_ms)
        return AttackStatus(self.attack_count, self.attack, lands_in_ms)

    def shield_status(self, present: Sequence[Player]) -> ShieldStatus | None:
        if self.shield_since_ms is None:
            return None
        return ShieldStatus(
            lit=sum(map(self.is_lit, present)),
            needed=max(1, -(-len(present) * SHIELD_PERCENT // 100)),
            left_ms=max(0, self.shield_since_ms + SHIELD_MS - self.now_ms),
        )

    def _rescue_by(self, rescuer: Player, present: Sequence[Player]) -> None:
        """Bring back whoever has waited longest, of those who have kept answering."""
        waiting = [each.tower for each in present if each.tower.hits_while_down]
        if not waiting:
            return
        min(waiting, key=lambda tower: tower.down_since_ms or 0).rescue(rescuer.id)
        rescuer.tower.rescues_made += 1
        self.rescues += 1
        self.last_rescuer_id = rescuer.id

    def _test_shield(self, present: Sequence[Player]) -> None:
        shield = self.shield_status(present)
        if shield is None:
            return
        has_stood = shield.left_ms <= SHIELD_MS - SHIELD_CHARGE_MS
        if has_stood and shield.lit >= shield.needed:
            self.damage_ms += self.held_damage_ms
            self.shields_broken += 1
            luck = Rng(self.seed, f"daze {self.stage}")
            dazed_ms = self.length_ms * luck.between(*DAZED_PERCENTS) // 100
            self.dazed_until_ms = self.now_ms + dazed_ms
        elif shield.left_ms:
            return
        self.shield_since_ms = None
        self.held_damage_ms = 0
        self._put_off_attack(max(self.now_ms, self.dazed_until_ms))

    def _change_stage(self) -> None:
        """Begin the next stage behind a shield, once he has the wits to raise one."""
        is_busy = self.shield_since_ms is not None or self.now_ms < self.dazed_until_ms
        if self.stage == RAID_STAGES or is_busy or self.attack or not self.health:
            return
        is_hurt = self.health * RAID_STAGES <= FULL_HEALTH * (RAID_STAGES - self.stage)
        latest_ms = self.length_ms * LATEST_STAGE_PERCENTS[self.stage - 1] // 100
        if is_hurt or self.now_ms >= latest_ms:
            self.stage += 1
            self.attacks_in_stage = 0
            self.shield_since_ms = self.now_ms

    def _plan_attack(self) -> None:
        if self.attack and self.now_ms >= self.attack_lands_ms + ATTACK_MS:
            self.attack = None
            self._put_off_attack(self.now_ms + CALM_MS[self.stage - 1])
        is_free = self.attack is None and self.shield_since_ms is None
        is_due = self.now_ms >= self.attack_lands_ms - WARNING_MS
        if self.attacks and is_free and is_due:
            self.attack = self._choose_attack()
            self.attack_count += 1
            self.attacks_in_stage += 1
            self._put_off_attack(self.now_ms)

    def _put_off_attack(self, until_ms: int) -> None:
        """Set when the next attack is announced."""
        self.attack_lands_ms = until_ms + WARNING_MS

    def _choose_attack(self) -> Attack:
        """Open each stage with its new attack, and then choose from all that he has."""
        known = self.attacks[: self.stage]
        if not self.attacks_in_stage:
            return known[-1]
        return Rng(self.seed, f"attack {self.attack_count}").choice(known)
