"""The Storm King, who looms over the last stage. He is only a picture, with no rules.

Each downed bird wounds him, so that he shows how much of the stage has been won.
"""

from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, pulse, wave
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse.view import combat_effects, particles
from recess.games.math_apocalypse.view.style import art

POSITION = (640, 170)
WING_OFFSET = (52, -4)

ARRIVAL_SECONDS = 1.6
ARRIVAL_DROP_PIXELS = 300
WINGBEAT_SECONDS = 2.8
WINGBEAT_PIXELS = 7
BOB_PIXELS = 3
FLINCH_SECONDS = 0.45
FLINCH_PIXELS = 8
CROWN_HOP_PIXELS = 6

CROWN_LOST_AT_PROGRESS = 0.4
WINGS_TORN_AT_PROGRESS = 0.75

DEFEAT_SECONDS = 2.2
"""The time from the last fireball until the sky may change."""
PLUCKED_SECONDS = 2
ESCAPE_SHARE = 0.4
"""Once plucked he hangs in the air, and bolts only for this last share of the time."""
ESCAPE_OFFSET = (720, -90)


class StormKing:
    """Draws the king, from his arrival to his defeat."""

    def __init__(self, effects: Effects, speaker: Speaker) -> None:
        self.is_present = False
        self._effects = effects
        self._speaker = speaker
        self._arrives_at = 0.0
        self._hit_at = 0.0
        self._progress = 0.0
        """The share of the stage that had been won when he was last hit."""

    def arrive(self, delay_seconds: float) -> None:
        self.is_present = True
        self._arrives_at = self._effects.now + delay_seconds
        self._effects.after(delay_seconds, partial(self._speaker.play, art("king")))

    def wound(self, start: Point, stage_progress: float) -> None:
        """Let a fireball glance off a downed bird and on to him, if he is there."""
        if self.is_present:
            flinch = partial(self._flinch, stage_progress)
            combat_effects.throw_fireball(
                self._effects, start, POSITION, scale=0.5, on_impact=flinch
            )

    def defeat(self, start: Point) -> None:
        """Throw the last fireball, which plucks him."""
        combat_effects.throw_fireball(
            self._effects, start, POSITION, scale=2, on_impact=self._pluck
        )

    def draw(self, canvas: Canvas) -> None:
        if not self.is_present:
            return
        canvas.preload(art("king-smug"))
        age = self._effects.now - self._arrives_at
        if age < 0:
            return

        x: float = POSITION[0]
        y: float = POSITION[1]
        flinch = pulse((self._effects.now - self._hit_at) / FLINCH_SECONDS)
        beat = 0.0
        crown_hop = 0.0
        if not self._effects.reduced_motion:
            still_to_drop = 1 - ease_out(age / ARRIVAL_SECONDS)
            y -= ARRIVAL_DROP_PIXELS * still_to_drop + FLINCH_PIXELS * flinch
            beat = wave(age, WINGBEAT_SECONDS)
            crown_hop = CROWN_HOP_PIXELS * flinch

        self._draw_wings(canvas, x, y - WINGBEAT_PIXELS * beat)
        y += BOB_PIXELS * beat
        canvas.sprite(art("king", "ouch" if flinch else self._mood), (x, y))
        if self._progress < CROWN_LOST_AT_PROGRESS:
            canvas.sprite(art("king-crown"), (x, y - crown_hop))

    @property
    def _mood(self) -> str:
        if self._progress < CROWN_LOST_AT_PROGRESS:
            return "smug"
        return "cross" if self._progress < WINGS_TORN_AT_PROGRESS else "worried"

    def _draw_wings(self, canvas: Canvas, x: float, y: float) -> None:
        is_torn = self._progress >= WINGS_TORN_AT_PROGRESS
        wing = art("king-wing-torn" if is_torn else "king-wing")
        dx, dy = WING_OFFSET
        canvas.sprite(wing, (x - dx, y + dy), mirror=True)
        canvas.sprite(wing, (x + dx, y + dy))

    def _flinch(self, progress: float) -> None:
        loses_crown = self._progress < CROWN_LOST_AT_PROGRESS <= progress
        tears_wings = self._progress < WINGS_TORN_AT_PROGRESS <= progress
        self._progress = progress
        self._hit_at = self._effects.now
        self._effects.burst(particles.A_FEW_KING_FEATHERS, POSITION)
        if loses_crown:
            combat_effects.knock_off(self._effects, "king-crown", POSITION)
        if loses_crown or tears_wings:
            self._speaker.play(art("king"))

    def _pluck(self) -> None:
        self.is_present = False
        combat_effects.explode(self._effects, POSITION, seconds=0.5, scale=1.8)
        self._effects.burst(particles.ALL_KING_FEATHERS, POSITION)
        self._effects.shake(pixels=12)
        self._effects.add(PLUCKED_SECONDS, self._draw_plucked)
        self._speaker.play(art("plucked"))

    def _draw_plucked(self, canvas: Canvas, share: float) -> None:
        escaped = ease_in(1 - (1 - share) / ESCAPE_SHARE)
        if self._effects.reduced_motion:
            canvas.sprite(art("king-plucked"), POSITION, alpha=1 - escaped)
        else:
            x, y = POSITION
            dx, dy = ESCAPE_OFFSET
            canvas.sprite(art("king-plucked"), (x + dx * escaped, y + dy * escaped))
