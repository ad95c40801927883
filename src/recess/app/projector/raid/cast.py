"""What appears in a raid. First the fight directs it, and then the ending."""

from collections.abc import Sequence

from recess.app.projector.raid.effects import RaidEffects
from recess.app.projector.raid.fireballs import FLIGHT_SECONDS, Fireballs
from recess.app.projector.raid.hud import Hud
from recess.app.projector.raid.king import King
from recess.app.projector.raid.shield import Shield
from recess.app.projector.raid.sky import Sky
from recess.app.projector.raid.speech import Speech
from recess.app.projector.raid.style import KING_AT, art
from recess.app.projector.raid.towers import Tower, Towers
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, linear, stepped
from recess.engine.graphics.effects import ParticleBurst
from recess.engine.simulation.geometry import Point, lerp_point
from recess.protocol.live import FULL_HEALTH

FLINCHING_SHARE = 0.22
"""He flinches when about this share of the class hits him together."""
FACE_HALF_WIDTH = 120
WING_REACH = 370
SMOKE_PUFFS = (
    (-230, 50),
    (230, 50),
    (-100, -50),
    (100, -50),
    (-110, 130),
    (110, 130),
    (0, 40),
)
VOLLEY_SCALE = 0.75
SMOKE_SCALE = 2.2
SMOKE_SECONDS = 0.9


class Cast:
    """The King, the towers, and what passes between them."""

    def __init__(self, effects: RaidEffects) -> None:
        self.is_fighting = True
        self.effects = effects
        self.sky = Sky(effects)
        self.king = King(effects)
        self.speech = Speech(effects)
        self.shield = Shield(effects)
        self.towers = Towers(effects)
        self.fireballs = Fireballs(effects, self._land)
        self.hud = Hud()

    def throw(self, tower: Tower) -> None:
        start = self.towers.staff_of(tower)
        aim = self.shield.aim_from if self.shield.is_up else self._aim_at_king
        tower.cast_at = self.effects.now
        self.king.watch(start[0])
        self.fireballs.throw(start, aim(start[0]))

    def unleash(self, held: Sequence[Point]) -> None:
        """Let the fireballs that the shield held fall on him together."""
        paths = [(at, self._aim_at_king(at[0])) for at in held]

        def draw(canvas: Canvas, share: float) -> None:
            places = (lerp_point(start, end, ease_in(share)) for start, end in paths)
            balls = ((art("fireball-held"), x, y, False) for x, y in places)
            canvas.sprite_batch(balls, VOLLEY_SCALE)

        def land() -> None:
            for _, end in paths:
                self.fireballs.blast(end)

        self.effects.add(FLIGHT_SECONDS, draw)
        self.effects.after(FLIGHT_SECONDS, land)

    def hide_king_in_smoke(self) -> None:
        """Cover him with smoke that hangs and thins. Flying puffs would flash."""

        def draw(canvas: Canvas, share: float) -> None:
            with canvas.moved(*KING_AT, alpha=stepped(linear(2 - 2 * share), 6)):
                puffs = ((art("smoke"), x, y, x > 0) for x, y in SMOKE_PUFFS)
                canvas.sprite_batch(puffs, SMOKE_SCALE)

        self.effects.add(SMOKE_SECONDS, draw)

    def moult(self, feathers: ParticleBurst) -> None:
        """Throw feathers from both of his wings."""
        for side in (-1, 1):
            self.effects.burst(feathers, (KING_AT[0] + side * WING_REACH, KING_AT[1]))

    def _aim_at_king(self, from_x: float) -> Point:
        """Choose a point on his nearer side, and leave his face to be seen."""
        luck = self.effects.luck
        across = luck.uniform(50, WING_REACH)
        is_under_face = across < FACE_HALF_WIDTH
        down = luck.uniform(80, 130) if is_under_face else luck.uniform(-50, 120)
        side = -1 if from_x < KING_AT[0] else 1
        return KING_AT[0] + side * across, KING_AT[1] + down

    def wound(self, health: int) -> None:
        """Show a loss of health, now that the fireballs that caused it have landed."""
        if self.is_fighting:
            self.hud.health = health

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.fireballs.update(seconds)
        self.towers.update(seconds)
        self.hud.update(seconds)
        self.king.is_talking = self.speech.is_talking
        self.king.wear = 1 - self.hud.health / FULL_HEALTH
        self.king.update(seconds)

    def _land(self, at: Point) -> None:
        if self.shield.is_up:
            self.shield.hold(at)
            self.shield.ring(at)
        else:
            self.fireballs.blast(at)
            pain = 1 / max(1, FLINCHING_SHARE * len(self.towers.present))
            self.king.take_hit(at, pain)
