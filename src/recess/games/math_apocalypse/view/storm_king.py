"""The Storm King, who looms over an adventure's last stage and over all of a raid.

He is drawn behind every bird and question. What he shows follows the rules by the time
that a fireball takes to reach him.
"""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import (
    ease_in,
    ease_out,
    overshoot,
    pulse,
    stepped,
    wave,
)
from recess.engine.graphics.effects import Effects
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.view import combat_effects, particles, style
from recess.games.math_apocalypse.view.style import art

POSITION = (640, 184)
WING_OFFSET = (52, -4)
MOODS = ("smug", "cross", "worried")
"""His face in each phase."""
CROWN_LOST_IN_PHASE = 2
WINGS_TORN_IN_PHASE = 3

ARRIVAL_SECONDS = 1.6
ARRIVAL_DROP_PIXELS = 300
WINGBEAT_SECONDS = 2.8
WINGBEAT_PIXELS = 7
BOB_PIXELS = 3
FLINCH_SECONDS = 0.45
FLINCH_PIXELS = 8
CROWN_HOP_PIXELS = 6
LAUGH_SECONDS = 1.4
ROAR_SECONDS = 1.2

WIND_UP_SECONDS = 1.0
WING_RAISE_DEGREES = 16
WING_RAISE_STEPS = 4
SIGN_OFFSET = (158, 6)
SIGN_SCALE = 1.3
SIGN_RADIUS = 32

SHIELD_RISE_SECONDS = 0.4
CRACK_ANGLES = (-70, 100, 200, 40)

DEFEAT_SECONDS = 2.6
"""The time from the last fireball until the sky may change."""
PLUCKED_SECONDS = 2.4
ESCAPE_SHARE = 0.3
"""Once plucked he hangs in the air, and bolts only for this last share of the time."""
ESCAPE_OFFSET = (720, -90)


class StormKing:
    """Draws the King, from his arrival to his defeat."""

    def __init__(self, effects: Effects) -> None:
        self.is_present = False
        self.shield_cracks = 0
        self._effects = effects
        self._phase = 1
        self._arrives_at = 0.0
        self._hit_at = -FLINCH_SECONDS
        self._face = ""
        """A face that he pulls for a while, in place of his mood."""
        self._face_until = 0.0
        self._readied: Attack | None = None
        self._readied_at = -WIND_UP_SECONDS
        """When he last began a wind-up, or let one go."""
        self._shielded_at: float | None = None

    def arrive(self, delay_seconds: float) -> None:
        self.is_present = True
        self._arrives_at = self._effects.now + delay_seconds

    def flinch(self) -> None:
        self._hit_at = self._effects.now
        self._effects.burst(particles.A_FEW_KING_FEATHERS, POSITION)

    def laugh(self) -> None:
        self._pull_face("laughing", LAUGH_SECONDS)

    def begin_phase(self, phase: int) -> None:
        """Lose the crown, and then some feathers."""
        if self._phase < CROWN_LOST_IN_PHASE <= phase:
            combat_effects.knock_off(self._effects, "king-crown", POSITION)
        self._phase = phase
        self._effects.burst(particles.MANY_KING_FEATHERS, POSITION)
        self._pull_face("ouch", ROAR_SECONDS)

    def wind_up(self, attack: Attack) -> None:
        """Fill his cheeks, raise his wings, and hold up the attack's sign."""
        self._readied = attack
        self._readied_at = self._effects.now

    def let_fly(self) -> None:
        """End any wind-up with a roar."""
        if self._readied:
            self._readied = None
            self._readied_at = self._effects.now
        self._pull_face("cross", ROAR_SECONDS)

    @property
    def is_shielded(self) -> bool:
        return self._shielded_at is not None

    def raise_shield(self) -> None:
        self._shielded_at = self._effects.now
        self.shield_cracks = 0

    def lower_shield(self) -> None:
        self._shielded_at = None

    def lose_shield(self) -> None:
        self.lower_shield()
        self._effects.burst(particles.SHIELD_SHARDS, POSITION)
        self._effects.shake(pixels=8)

    def pluck(self) -> None:
        """Blow off all his feathers, and let what is left of him bolt."""
        self.is_present = False
        combat_effects.explode(self._effects, POSITION, seconds=0.5, scale=1.5)
        self._effects.burst(particles.ALL_KING_FEATHERS, POSITION)
        self._effects.shake(pixels=12)
        self._effects.add(PLUCKED_SECONDS, self._draw_plucked)

    def draw(self, canvas: Canvas) -> None:
        if not self.is_present:
            return
        canvas.preload(art("king-smug"))
        canvas.preload(art("shield"))
        now = self._effects.now
        age = now - self._arrives_at
        if age < 0:
            return

        x: float = POSITION[0]
        y: float = POSITION[1]
        flinch = pulse((now - self._hit_at) / FLINCH_SECONDS)
        beat = 0.0
        crown_hop = 0.0
        if not self._effects.reduced_motion:
            still_to_drop = 1 - ease_out(age / ARRIVAL_SECONDS)
            y -= ARRIVAL_DROP_PIXELS * still_to_drop + FLINCH_PIXELS * flinch
            beat = wave(age, WINGBEAT_SECONDS)
            crown_hop = CROWN_HOP_PIXELS * flinch

        self._draw_wings(canvas, x, y - WINGBEAT_PIXELS * beat)
        y += BOB_PIXELS * beat
        canvas.sprite(art("king", "ouch" if flinch else self._expression), (x, y))
        if self._phase < CROWN_LOST_IN_PHASE:
            canvas.sprite(art("king-crown"), (x, y - crown_hop))
        self._draw_shield(canvas)
        self._draw_signs(canvas)

    @property
    def _expression(self) -> str:
        if self._effects.now < self._face_until:
            return self._face
        return "puffing" if self._readied else MOODS[self._phase - 1]

    def _pull_face(self, face: str, seconds: float) -> None:
        self._face = face
        self._face_until = self._effects.now + seconds

    def _share_since(self, start: float, seconds: float) -> float:
        """Return how far a movement has gone. With reduced motion, it is done."""
        if self._effects.reduced_motion:
            return 1
        return (self._effects.now - start) / seconds

    def _draw_wings(self, canvas: Canvas, x: float, y: float) -> None:
        is_torn = self._phase >= WINGS_TORN_IN_PHASE
        wing = art("king-wing-torn" if is_torn else "king-wing")
        moved = ease_out(self._share_since(self._readied_at, WIND_UP_SECONDS))
        raised = moved if self._readied else 1 - moved
        angle = WING_RAISE_DEGREES * stepped(raised, WING_RAISE_STEPS)
        dx, dy = WING_OFFSET
        canvas.sprite(wing, (x - dx, y + dy), angle=angle, mirror=True)
        canvas.sprite(wing, (x + dx, y + dy), angle=-angle)

    def _draw_signs(self, canvas: Canvas) -> None:
        if not self._readied:
            return
        grown = overshoot(self._share_since(self._readied_at, WIND_UP_SECONDS))
        scale = SIGN_SCALE * stepped(grown, steps=6)
        for side in (-1, 1):
            at = POSITION[0] + side * SIGN_OFFSET[0], POSITION[1] + SIGN_OFFSET[1]
            canvas.circle(at, SIGN_RADIUS * scale, style.INK, style.GOLD, edge_width=4)
            canvas.sprite(art(f"sign-{self._readied}"), at, scale)

    def _draw_shield(self, canvas: Canvas) -> None:
        if self._shielded_at is None:
            return
        risen = ease_out(self._share_since(self._shielded_at, SHIELD_RISE_SECONDS))
        canvas.sprite(art("shield"), POSITION, alpha=risen)
        for angle in CRACK_ANGLES[: self.shield_cracks]:
            canvas.sprite(art("shield-crack"), POSITION, angle=angle)

    def _draw_plucked(self, canvas: Canvas, share: float) -> None:
        escaped = ease_in(1 - (1 - share) / ESCAPE_SHARE)
        if self._effects.reduced_motion:
            canvas.sprite(art("king-plucked"), POSITION, alpha=1 - escaped)
        else:
            x, y = POSITION
            dx, dy = ESCAPE_OFFSET
            canvas.sprite(art("king-plucked"), (x + dx * escaped, y + dy * escaped))
