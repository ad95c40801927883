"""Answers each event with sight and sound."""

from collections.abc import Sequence
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.effects import CONFETTI, Effects, ParticleBurst
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_of
from recess.engine.simulation.rules import Outcome
from recess.engine.ui import theme
from recess.games.electro_defense import layout
from recess.games.electro_defense.layout import middle_of, on_screen
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.enemies import BREEDS
from recess.games.electro_defense.rules.field import OUTLETS
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view import coach, style
from recess.games.electro_defense.view.battlefield import Battlefield
from recess.games.electro_defense.view.desk import Desk
from recess.games.electro_defense.view.finale import ENDING_SECONDS, SWEEP_AT
from recess.games.electro_defense.view.harvest import Harvest
from recess.games.electro_defense.view.style import art

SOUND_GAP = 0.1
DOOR = (1190, 356)
DEBRIS = ParticleBurst(
    (art("nut"), art("spring"), art("fluff")),
    14,
    620,
    1,
    fall=60,
    spin_degrees=300,
    scale=2,
)
SMOKE = ParticleBurst((art("smoke"),), 7, 150, 1.1, fall=-50)
SPARKS = ParticleBurst((art("spark"),), 10, 380, 0.5)
BANNER = theme.HEADING._replace(
    size=56, colour=theme.GOLD, outline=theme.INK, outline_width=6
)
SUBHEAD = BANNER._replace(size=34, colour=theme.MINT, outline_width=5)
HEADLINE_AT = (layout.FIELD.centre[0], 350)
SUBHEAD_AT = (layout.FIELD.centre[0], 420)
"""Between the places where Professor Amp speaks."""
WORK_SOUNDS = {
    do.Buy: "coin",
    do.SellPower: "coin",
    do.Sell: "coin",
    do.Build: "build",
    do.Upgrade: "upgrade",
    do.Connect: "plug",
}


def has_a_boss(game: Rules) -> bool:
    return any(BREEDS[junk].boss for junk in game.wave.counts)


class Reactions:
    def __init__(
        self, desk: Desk, field: Battlefield, effects: Effects, speaker: Speaker
    ) -> None:
        self.finished = False
        self.ended_at = 0.0
        self._desk = desk
        self._game = desk.game
        self._field = field
        self._effects = effects
        self._speaker = speaker
        self._played: dict[str, float] = {}

    def _play(
        self, sound: str, at: Point = layout.FIELD.centre, step: int | None = None
    ) -> None:
        if self._effects.now - self._played.get(sound, -1) >= SOUND_GAP:
            self._played[sound] = self._effects.now
            self._speaker.play(art(sound), step, at[0])

    def notice(self, events: Sequence[ev.Event]) -> None:
        effects = self._effects
        desk = self._desk
        field = self._field
        for event in events:
            match event:
                case ev.Fired(tower):
                    field.turrets.kick(tower)
                    field.fray.fire(event)
                    self._play(
                        "laser" if tower.kind is Kind.LASER else "zap",
                        on_screen(tower.at),
                    )
                case ev.Hit(enemy, shrugged):
                    field.fray.hit(event)
                    if not shrugged:
                        field.mob.zap(enemy)
                case ev.Defeated():
                    self._defeat(event)
                case ev.Absorbed(tower, _source, joules):
                    field.fray.absorb(event)
                    desk.harvest.joules += joules
                    self._play("charge", on_screen(tower.at), joules // 400)
                case ev.Done(work):
                    self._did(work)
                case ev.Refused(why):
                    desk.say(_(why.value))
                    self._speaker.play("shell/deny")
                case ev.WaveBegan(number):
                    desk.harvest = Harvest(desk.estate)
                    if desk.window:
                        desk.clear()
                    self._announce(_("Wave {number}").format(number=number))
                    self._play("boss-horn" if has_a_boss(self._game) else "horn")
                case ev.WaveCleared(_number, reward, leaks):
                    words = (
                        _("{leaks} got in. +{reward}")
                        if leaks
                        else _("Cleared! +{reward}")
                    )
                    if not self._game.outcome:
                        self._announce(words.format(leaks=leaks, reward=reward))
                        self._credit_absorbers()
                    self._play("cleared")
                case ev.Leaked(enemy):
                    effects.rising_text(
                        f"−{enemy.breed.bite}",
                        DOOR,
                        BANNER._replace(size=40, colour=theme.CORAL),
                    )
                    effects.shake(4 + enemy.breed.bite)
                    self._play("leak", DOOR)
                case ev.SurgeAnnounced(tower):
                    if (
                        desk.draft or desk.selected
                    ):  # Whatever dial is in view must be the one that matters.
                        desk.attend_to(tower)
                    self._play("surge-warning")
                case ev.Surged(tower):
                    effects.add(0.3, partial(_draw_lightning, on_screen(tower.at)))
                    effects.burst(SPARKS, on_screen(tower.at))
                    self._play("surge", on_screen(tower.at))
                case ev.Exploded():
                    self._explode(event)
                case ev.PowerRanOut():
                    self._play("power-out")
                case ev.GameEnded(outcome):
                    self._end(outcome)
        self._beep_if_hot()

    def _beep_if_hot(self) -> None:
        if (
            (battle := self._game.battle)
            and battle.now % 45 < self._game.steps_a_tick
            and coach.overheating(self._game)
        ):
            self._play("hot")

    def _announce(self, words: str) -> None:
        self._effects.rising_text(words, HEADLINE_AT, BANNER, seconds=1.8)

    def _credit_absorbers(self) -> None:
        if (harvest := self._desk.harvest).absorbers:
            words = _("Absorbed: {energy} kJ").format(energy=harvest.joules // 1000)
            self._effects.rising_text(words, SUBHEAD_AT, SUBHEAD, seconds=3)

    def _did(self, work: do.Work) -> None:
        desk = self._desk
        desk.notice_seconds = 0
        desk.follow(work)
        if isinstance(work, do.TurnDial | do.SetOhms):
            self._play(
                "dial",
                step=work.watts // 120
                if isinstance(work, do.TurnDial)
                else work.ohms // 3,
            )
            return
        self._play(WORK_SOUNDS[type(work)])
        if isinstance(work, do.Build):
            self._field.ground.scorches.pop((work.column, work.row), None)
            self._effects.flipbook(
                art("poof"), 6, middle_of((work.column, work.row)), 0.35, 1.2
            )
        elif isinstance(work, do.Upgrade) and (
            tower := desk.estate.towers.get(work.tower)
        ):
            self._effects.burst(SPARKS, on_screen(tower.at))
        elif isinstance(work, do.Connect):
            self._effects.burst(SPARKS, middle_of(OUTLETS[work.outlet]))

    def _defeat(self, event: ev.Defeated) -> None:
        enemy = event.enemy
        at = self._field.mob.place_of(event.enemy)
        self._field.fray.defeat(enemy)
        self._desk.harvest.falls[cell_of((enemy.x, enemy.y))] += 1
        if enemy.breed.boss:
            self._effects.flipbook(art("boom"), 6, at, 0.6, 1.6)
            self._effects.burst(DEBRIS, at)
            self._effects.shake(10)
            self._play("boss-pop", at)
        else:
            self._play("mat" if event.by_mat else "pop", at)

    def _explode(self, event: ev.Exploded) -> None:
        def blast(at: Point) -> None:
            self._effects.flipbook(art("boom"), 6, at, 0.55)
            self._effects.burst(SMOKE, at)
            self._effects.shake(12)
            self._play("boom", at)

        for order, tower in enumerate(event.towers):
            self._field.ground.scorches[tower.cell] = None
            self._effects.after(0.11 * order, partial(blast, on_screen(tower.at)))
        self._desk.forget_the_lost()
        words = ngettext(
            "It reached {limit} heat, and exploded.",
            "It reached {limit} heat, and took all {count} towers in its series circuit.",
            len(event.towers),
        )
        self._desk.say(style.with_figures(words, count=len(event.towers)))

    def _end(self, outcome: Outcome) -> None:
        self._desk.clear()
        self.ended_at = self._effects.now
        self._effects.after(
            SWEEP_AT, partial(self._play, "won" if outcome is Outcome.WON else "lost")
        )
        for x in (180, 560, 940) if outcome is Outcome.WON else ():
            self._effects.after(0.1, partial(self._effects.burst, CONFETTI, (x, 200)))
        if outcome is Outcome.LOST:
            self._play("power-out")
            self._effects.flipbook(art("boom"), 6, DOOR, 0.9, 1.6)
            self._effects.burst(SMOKE, DOOR)
        self._effects.after(ENDING_SECONDS, partial(setattr, self, "finished", True))


def _draw_lightning(at: Point, canvas: Canvas, share: float) -> None:
    canvas.sprite(art("lightning"), at)
