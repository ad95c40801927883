"""What appears in a raid. First the fight directs it, and then the ending."""

from recess.app.projector.raid.effects import RaidEffects
from recess.app.projector.raid.fireballs import Fireballs
from recess.app.projector.raid.hud import Hud
from recess.app.projector.raid.king import King
from recess.app.projector.raid.shield import Shield
from recess.app.projector.raid.sky import Sky
from recess.app.projector.raid.speech import Speech
from recess.app.projector.raid.style import KING_AT
from recess.app.projector.raid.towers import Tower, Towers
from recess.engine.simulation.geometry import Point
from recess.protocol.live import FULL_HEALTH

FLINCHING_SHARE = 0.22
"""He flinches when about this share of the class hits him together."""
FACE_HALF_WIDTH = 120
WING_REACH = 330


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
        aim = self.shield.aim_from if self.shield.is_up else self.aim_at_king
        tower.cast_at = self.effects.now
        self.king.watch(start[0])
        self.fireballs.throw(start, aim(start[0]))

    def aim_at_king(self, from_x: float) -> Point:
        """Choose a point on his nearer side, and leave his face to be seen."""
        luck = self.effects.luck
        across = luck.uniform(50, WING_REACH)
        is_under_face = across < FACE_HALF_WIDTH
        down = luck.uniform(80, 130) if is_under_face else luck.uniform(-50, 100)
        side = -1 if from_x < KING_AT[0] else 1
        return KING_AT[0] + side * across, KING_AT[1] + down

    def wound(self, health: int) -> None:
        """Show a loss of health, now that the fireballs that caused it have landed."""
        self.hud.health = health

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.fireballs.update()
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
