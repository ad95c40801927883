"""The field and all that is on it, from the ground up."""

from recess.engine.graphics.canvas import Canvas
from recess.games.electro_defense.layout import middle_of
from recess.games.electro_defense.rules.enemies import MAT_KILOJOULES
from recess.games.electro_defense.rules.estate import KILOJOULE
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view import signs
from recess.games.electro_defense.view.cables import draw_sparks
from recess.games.electro_defense.view.desk import Desk
from recess.games.electro_defense.view.fray import Fray
from recess.games.electro_defense.view.ground import Ground
from recess.games.electro_defense.view.mob import Mob, draw_waiting
from recess.games.electro_defense.view.style import art
from recess.games.electro_defense.view.turrets import Turrets

CRACKLES_A_SECOND = 2.5


class Battlefield:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._game = desk.game
        self.ground = Ground(desk)
        self.turrets = Turrets(desk.game)
        self.mob = Mob()
        self.fray = Fray(self.mob)
        self._behind = 0.0
        """How many steps the present lags the rules."""

    def update(self, seconds: float, blend: float, still: bool) -> None:
        self._behind = (
            0 if self._game.outcome else (1 - blend) * self._game.steps_a_tick
        )
        self.fray.still = still
        for part in (self.turrets, self.mob, self.fray):
            part.update(seconds)

    def draw(self, canvas: Canvas, time: float) -> None:
        game = self._game
        battle = self._game.battle
        still = self.fray.still
        self.ground.draw(canvas)
        self._draw_power(canvas, time)
        self.turrets.draw_beams(canvas)
        self.mob.muster(battle)
        self.mob.pose(
            battle,
            self._behind,
            still,
            canvas.high_contrast,
            is_fast=game.steps_a_tick > 1,
        )
        if battle:
            self.mob.draw_walkers(canvas)
        elif not game.outcome:
            draw_waiting(canvas, game.estate.map, game.wave, time)
        self.turrets.draw_heads(canvas, time)
        self.mob.draw_overhead(canvas)
        self.fray.draw(canvas, battle, self._behind)
        self._draw_signs(canvas, time)

    def _draw_power(self, canvas: Canvas, time: float) -> None:
        desk = self._desk
        battle = self._game.battle
        estate = self._game.estate
        mat = Kind.MAT
        if estate.energy >= MAT_KILOJOULES * KILOJOULE:
            for tower in [each for each in estate.towers.values() if each.kind is mat]:
                canvas.sprite(
                    art(f"mat-{int(time * CRACKLES_A_SECOND) % 2}"),
                    middle_of(tower.cell),
                )
        if desk.tool is Kind.ABSORBER and not battle:
            canvas.sprite_batch(
                (
                    (art("charge"), *middle_of(cell), False)
                    for cell in desk.harvest.missed
                ),
                1.8,
            )
        if chosen := desk.selected:
            signs.draw_range(canvas, chosen.cell, chosen.reach(chosen.watts))
        if battle and battle.live:
            connected = [each for each in desk.circuits if each in estate.circuits]
            draw_sparks(canvas, connected, time)
        elif desk.draft:
            draw_sparks(canvas, [desk.draft], time)

    def _draw_signs(self, canvas: Canvas, time: float) -> None:
        desk = self._desk
        battle = self._game.battle
        estate = self._game.estate
        signs.draw_heat(canvas, estate.towers.values(), time)
        if shown := desk.draft or (desk.selected and estate.circuit_of(desk.selected)):
            signs.draw_watts(canvas, shown)
        if battle and battle.surge:
            signs.draw_surge(canvas, battle.surge, battle, time)
        if desk.tool and desk.ghost:
            signs.draw_ghost(
                canvas,
                desk.tool,
                desk.ghost,
                bool(self.ground.obstacle(desk.tool, desk.ghost)),
            )
