"""The sounds and sights that answer each event."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in
from recess.engine.graphics.effects import Effects, ParticleBurst
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point, lerp_point
from recess.games.safehouse.content.shadows import Pulse, Rush, Slam, Thorns, Volley
from recess.games.safehouse.layout import LIFT, in_world
from recess.games.safehouse.rules import events as told
from recess.games.safehouse.rules.events import Act, Deed, Event
from recess.games.safehouse.rules.shadow import Shadow
from recess.games.safehouse.view import style
from recess.games.safehouse.view.cast import CROWD, muzzle
from recess.games.safehouse.view.scene import Scene
from recess.games.safehouse.view.style import art, facing

WISPS = ParticleBurst(tuple(art("wisp", n) for n in range(3)), 9, 330, 0.8, fall=-70)
FEW_WISPS = replace(WISPS, count=3)
EMBERS = ParticleBurst(tuple(art("ember", n) for n in range(2)), 14, 520, 0.8, fall=40)
SPLINTERS = ParticleBurst(
    tuple(art("splinter", n) for n in range(2)), 6, 380, 0.5, fall=50
)
CASING = ParticleBurst((art("casing"),), 1, 300, 0.5, fall=40)
PLUSES = ParticleBurst((art("plus"),), 6, 160, 0.9, fall=-70)
GLINTS = ParticleBurst(tuple(art("glint", n) for n in range(3)), 10, 380, 0.8, fall=-30)
LAST_BURSTS = ((-2.2, -1.6), (2.2, 0.6), (-1.8, 1.2), (1.8, -2), (0, -0.4))
"""Where a fallen boss bursts, in tiles. Any closer together, in place or time, and they would flash."""
LAST_BURST_SECONDS = 0.3
STRIDE_TILES = 1.3
COIN_RUN_SECONDS = 1.0
HEARTBEAT_SECONDS = 1.1


class Book(NamedTuple):
    sprite: str
    frames: int
    seconds: float
    lift: float = LIFT


SPARK = Book("spark", 4, 0.16)
BURST = Book("burst", 6, 0.4)
DUST = Book("dust", 4, 0.3, 0)


class Answer(NamedTuple):
    sound: str
    book: Book | None = None
    spray: ParticleBurst | None = None
    shake: float = 0


DEEDS = {
    Deed.DASHED: Answer("dash", DUST),
    Deed.SWUNG: Answer("swipe"),
    Deed.THUMPED: Answer("thump", SPARK, shake=4),
    Deed.PARRIED: Answer("parry", SPARK),
    Deed.CLICKED_EMPTY: Answer("empty"),
    Deed.BEGAN_RELOADING: Answer("reload"),
    Deed.RELOADED: Answer("loaded"),
    Deed.SWAPPED: Answer("swap"),
    Deed.HEALED: Answer("heal", spray=PLUSES),
    Deed.HURT: Answer("hurt", SPARK, WISPS, 12),
    Deed.LOST_ARMOUR: Answer("clank", SPARK, SPLINTERS, 8),
    Deed.FELL: Answer("fall", SPARK, WISPS, 16),
    Deed.HIT_WALL: Answer("ping", SPARK),
    Deed.HIT_CAN: Answer("ping", SPARK, SPLINTERS),
    Deed.BLASTED: Answer("blast", Book("blast", 6, 0.45, LIFT / 2), EMBERS, 12),
    Deed.ERUPTED: Answer("spikes", Book("spikes", 5, 0.45, 0), shake=4),
    Deed.SANK: Answer("sink", BURST),
    Deed.LEARNED: Answer("tick", spray=GLINTS),
    Deed.GATE_OPENED: Answer("gate", DUST, shake=6),
    Deed.CLEARED: Answer("cleared"),
    Deed.DOOR_OPENED: Answer("door"),
}
MOVES = {
    Rush: ("growl", Answer("lunge", DUST)),
    Volley: ("charge", Answer("spit")),
    Pulse: ("throb", Answer("pulse", spray=WISPS)),
    Slam: ("growl", Answer("slam", Book("shock", 4, 0.35, 0), shake=16)),
    Thorns: ("throb", Answer("sink")),
}
"""The sound of each one's warning, and the answer to its attack."""
PICKUP_SOUNDS = {"rounds": "ammo", "bandages": "pickup", "armour": "pickup"}
CAPTIONS = {
    art("rise"): N_("A shadow rises"),
    art("growl"): N_("A growl"),
    art("charge"): N_("A shot builds up"),
    art("throb"): N_("The ground throbs"),
    art("stampede"): N_("It paws the ground"),
    art("roar"): N_("A roar"),
    art("feed"): N_("It feeds"),
    art("blast"): N_("A burst of flame"),
    art("empty"): N_("Click: it is empty"),
    art("clank"): N_("Your armour breaks"),
    art("heartbeat"): N_("Your heart pounds"),
    art("gate"): N_("The gate opens"),
    art("door"): N_("A door is unbolted"),
    art("horn"): N_("The ferry’s horn"),
}


class Reactions:
    def __init__(self, scene: Scene, effects: Effects, speaker: Speaker) -> None:
        self._scene = scene
        self._road = scene.road
        self._effects = effects
        self._speaker = speaker
        self._coins = 0
        self._coin_at = self._stepped = self._beat_at = 0.0

    def notice(self, event: Event) -> None:
        match event:
            case told.Happened(deed, at):
                self._deed(deed, at)
            case told.Acted(act, shadow):
                self._act(act, shadow)
            case told.Fired(weapon):
                at = muzzle(self._road.hero)
                self._scene.cast.fired = self._scene.cast.time
                self._play(weapon.id, self._road.hero.at)
                self._effects.flipbook(art("muzzle"), 2, at, 0.07)
                self._effects.burst(CASING, at)
            case told.Harmed(shadow):
                self._scene.cast.flash(shadow)
                self._answer(Answer("hit", SPARK), shadow.at)
            case told.Felled(shadow, points):
                self._fell(shadow, points)
            case told.PickedUp("coins", _amount, at):
                now = self._effects.now
                self._coins = (
                    self._coins + 1 if now - self._coin_at < COIN_RUN_SECONDS else 0
                )
                self._coin_at = now
                self._play("coin", at, self._coins)
                self._flip(Book("glint", 3, 0.2), at)
            case told.PickedUp(stock, amount, at, price):
                self._play("buy" if price else PICKUP_SOUNDS[stock], at)
                self._say(f"+{amount}", at, style.DIGITS._replace(colour=style.LIME))

    def tick(self) -> None:
        hero = self._road.hero
        walked = self._scene.cast.walked
        now = self._effects.now
        if (
            hero.is_dashing
            and hero.since_dash % 6 == 0
            and not self._effects.reduced_motion
        ):
            at = in_world(hero.before)
            mirror = 90 < hero.dash_angle < 270
            self._effects.add(
                0.2,
                lambda canvas, share: canvas.sprite(
                    art("hero-ghost"), at, alpha=(1 - share) / 3, mirror=mirror
                ),
            )
        elif walked - self._stepped > STRIDE_TILES:
            self._stepped = walked
            self._answer(Answer("step", DUST), hero.before)
        if (
            0 < hero.hearts <= style.FAINT_HEARTS
            and self._road.encounters.awake
            and now > self._beat_at
        ):
            self._beat_at = now + HEARTBEAT_SECONDS
            self._speaker.play(art("heartbeat"))

    def _play(self, sound: str, at: Point, step: int | None = None) -> None:
        self._speaker.play(art(sound), step, self._scene.on_screen(at)[0])

    def _flip(self, book: Book, at: Point) -> None:
        x, y = in_world(at)
        self._effects.flipbook(
            art(book.sprite), book.frames, (x, y - book.lift), book.seconds
        )

    def _say(self, words: str, at: Point, ink: TextStyle) -> None:
        x, y = in_world(at)
        self._effects.rising_text(
            words,
            (x, y - 3 * LIFT),
            ink._replace(outline=style.INK, outline_width=4),
            0.9,
        )

    def _answer(self, answer: Answer, at: Point) -> None:
        x, y = in_world(at)
        self._play(answer.sound, at)
        if answer.book:
            self._flip(answer.book, at)
        if answer.spray:
            self._effects.burst(answer.spray, (x, y - LIFT))
        if (
            answer.shake and len(self._road.encounters.awake) < CROWD
        ):  # A shaken crowd would flicker.
            self._effects.shake(answer.shake)

    def _deed(self, deed: Deed, at: Point) -> None:
        hero = self._road.hero
        self._answer(DEEDS[deed], at)
        if deed is Deed.SWUNG:
            name = facing("swipe", hero.aim)
            (x, y) = in_world(at)
            self._effects.add(
                0.13, lambda canvas, _share: canvas.sprite(name, (x, y - LIFT))
            )
        elif deed is Deed.THUMPED:
            self._scene.dummy_struck = self._scene.cast.time
        elif deed is Deed.CLEARED:
            self._effects.burst(PLUSES, in_world(hero.at))

    def _act(self, act: Act, shadow: Shadow) -> None:
        at = shadow.at
        kind = shadow.kind
        (warning, attack) = MOVES[type(shadow.move)]
        if act is Act.WOUND_UP:
            self._play(
                "stampede"
                if kind.is_boss and isinstance(shadow.move, Rush)
                else warning,
                at,
            )
        elif act is Act.ATTACKED:
            fans = isinstance(shadow.move, Volley) and len(shadow.move.angles) > 1
            self._answer(Answer("fan") if fans else attack, at)
        elif act is Act.GREW_FURIOUS or (act is Act.ROSE and kind.is_boss):
            self._answer(Answer("roar", spray=WISPS, shake=14), at)
        elif act is Act.CRASHED:
            self._answer(
                Answer("thump", DUST, SPLINTERS, 12 if kind.is_boss else 0), at
            )
        elif act is Act.DISGORGED:
            self._answer(Answer("pulse", BURST, WISPS), at)
        elif act is Act.WAS_SWALLOWED:
            self._swallow(at, art(kind.id, "move-0"))
        else:
            self._play("rise", at)

    def _swallow(self, at: Point, body: str) -> None:
        """It streaks in from wherever it was left."""
        boss = self._road.encounters.boss
        start = in_world((max(at[0], boss.at[0] - 24), at[1]))
        end = in_world(boss.at)
        seconds = 0.9 + at[0] % 13 / 10

        def draw(canvas: Canvas, share: float) -> None:
            for lag, name in ((0.08, art("wisp-0")), (0.05, art("wisp-1")), (0, body)):
                x, y = lerp_point(start, end, ease_in(share - lag))
                canvas.sprite(name, (x, y - LIFT), alpha=0.5)

        self._effects.add(seconds, draw)
        self._effects.after(
            seconds, lambda: self._answer(Answer("feed", BURST), boss.at)
        )

    def _fell(self, shadow: Shadow, points: int) -> None:
        (x, y) = shadow.at
        effects = self._effects
        self._play(
            "boss-down" if shadow.kind.is_boss else "burst",
            shadow.at,
            None if shadow.kind.is_boss else self._road.streak // 2,
        )
        self._flip(BURST, shadow.at)
        effects.burst(
            FEW_WISPS if shadow.kind.is_boss else WISPS, in_world((x, y - 0.5))
        )
        if points:
            self._say(str(points), shadow.at, style.POINTS)
        if shadow.kind.is_boss:
            self._scene.cast.cheer()
            for n, (across, down) in enumerate(LAST_BURSTS, 1):
                at = x + across, y + down
                effects.after(
                    n * LAST_BURST_SECONDS,
                    partial(self._answer, Answer("hit", BURST, FEW_WISPS), at),
                )
