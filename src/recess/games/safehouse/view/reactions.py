"""Plays the sounds and effects for each event in a level."""

from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in
from recess.engine.graphics.effects import Effects
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Point, lerp_point
from recess.games.safehouse.content.moves import Rush, Volley
from recess.games.safehouse.layout import SHOT_HEIGHT, to_pixels
from recess.games.safehouse.rules import events
from recess.games.safehouse.rules.enemies import Shadow
from recess.games.safehouse.rules.events import Event, Incident, ShadowAction
from recess.games.safehouse.rules.scoring import STREAK_PER_MULTIPLIER
from recess.games.safehouse.view import combat_effects, style
from recess.games.safehouse.view.combat_effects import Flipbook, Reaction
from recess.games.safehouse.view.player import faces_left, muzzle_of
from recess.games.safehouse.view.style import art, art_facing
from recess.games.safehouse.view.world import WorldView

STRIDE_TILES = 1.3
HEARTBEAT_SECONDS = 1.1
COIN_RUN_SECONDS = 1.0
"""Coins that are taken within this long of each other sound higher and higher."""
SWIPE_SECONDS = 0.13
MUZZLE_FLASH_FRAMES = 2
MUZZLE_FLASH_SECONDS = 0.07

DASH_GHOST_INTERVAL_TICKS = 6
DASH_GHOST_SECONDS = 0.2
DASH_GHOST_ALPHA = 1 / 3

POPUP_HEIGHT = 3 * SHOT_HEIGHT
POPUP_SECONDS = 0.9
POINTS_POPUP_TEXT = style.POINTS._replace(outline=style.INK, outline_width=4)
PICKUP_POPUP_TEXT = POINTS_POPUP_TEXT._replace(colour=style.LIME)

# A shadow that the boss swallows streaks in from where it was left.
MAX_STREAK_TILES = 24
MIN_STREAK_SECONDS = 0.9
STREAK_STAGGER_COLUMNS = 13
STREAK_COLUMNS_PER_SECOND = 10
STREAK_TAIL = ((art("wisp-0"), 0.08), (art("wisp-1"), 0.05))
"""Each sprite that trails the body, and the share of the journey that it lags by."""

# A felled boss bursts in several places, in turn. Any closer together, in place or in
# time, and the bursts would flash.
BOSS_BURST_OFFSETS = ((-2.2, -1.6), (2.2, 0.6), (-1.8, 1.2), (1.8, -2), (0, -0.4))
BOSS_BURST_GAP_SECONDS = 0.3


class Reactions:
    """Answers what happens in one attempt at a level. Places are in tiles."""

    def __init__(self, view: WorldView, effects: Effects, speaker: Speaker) -> None:
        self._view = view
        self._world = view.world
        self._effects = effects
        self._speaker = speaker
        self._coin_run = 0
        self._last_coin_time = 0.0
        self._last_footstep_tiles = 0.0
        self._next_heartbeat_time = 0.0

    def on_event(self, event: Event) -> None:
        match event:
            case events.Happened(incident, at):
                self._on_incident(incident, at)
            case events.ShadowActed(action, shadow):
                self._on_shadow_action(action, shadow)
            case events.WeaponFired(weapon):
                self._on_shot(weapon.id)
            case events.ShadowDamaged(shadow):
                self._view.enemies.flash(shadow)
                self._react(combat_effects.SHADOW_HIT, shadow.at)
            case events.ShadowFelled(shadow, points):
                self._on_felled(shadow, points)
            case events.PickedUp(resource="coins"):
                self._on_coin(event.at)
            case events.PickedUp(resource, amount, at, price):
                sound = "buy" if price else combat_effects.PICKUP_SOUNDS[resource]
                self._play(sound, at)
                self._pop_up(f"+{amount}", at, PICKUP_POPUP_TEXT)

    def on_tick(self) -> None:
        """Play what has no event: a dash's trail, footsteps and a pounding heart."""
        player = self._world.player
        tiles_walked = self._view.player.tiles_walked
        leaves_ghost = (
            player.is_dashing
            and player.ticks_since_dash % DASH_GHOST_INTERVAL_TICKS == 0
            and not self._effects.reduced_motion
        )
        if leaves_ghost:
            self._add_dash_ghost(player.previous_at, player.dash_angle)
        elif tiles_walked - self._last_footstep_tiles > STRIDE_TILES:
            self._last_footstep_tiles = tiles_walked
            self._react(combat_effects.FOOTSTEP, player.previous_at)
        is_hurt = 0 < player.hearts <= style.LOW_HEARTS
        now = self._effects.now
        if is_hurt and self._world.encounters.awake and now > self._next_heartbeat_time:
            self._next_heartbeat_time = now + HEARTBEAT_SECONDS
            self._speaker.play(art("heartbeat"))

    def _on_incident(self, incident: Incident, at: Point) -> None:
        player = self._world.player
        self._react(combat_effects.INCIDENT_REACTIONS[incident], at)
        if incident is Incident.SWUNG:
            self._add_swipe(at, player.aim_angle)
        elif incident is Incident.STRIKE_LANDED:
            self._view.props.wobble_dummy()
        elif incident is Incident.ENCOUNTER_CLEARED:
            self._effects.burst(combat_effects.PLUSES, to_pixels(player.at))

    def _on_shadow_action(self, action: ShadowAction, shadow: Shadow) -> None:
        at = shadow.at
        move = shadow.move
        is_boss = shadow.kind.is_boss
        match action:
            case ShadowAction.ROSE if not is_boss:
                self._play("rise", at)
            case ShadowAction.ROSE | ShadowAction.GREW_FURIOUS:
                self._react(combat_effects.BOSS_ROAR, at)
            case ShadowAction.WOUND_UP if is_boss and isinstance(move, Rush):
                self._play("stampede", at)
            case ShadowAction.WOUND_UP:
                self._play(combat_effects.WIND_UP_SOUNDS[type(move)], at)
            case ShadowAction.ATTACKED if isinstance(move, Volley) and move.angles[1:]:
                self._react(combat_effects.FAN_OF_ORBS, at)
            case ShadowAction.ATTACKED:
                self._react(combat_effects.ATTACK_REACTIONS[type(move)], at)
            case ShadowAction.CRASHED:
                crash = combat_effects.BOSS_CRASH if is_boss else combat_effects.CRASH
                self._react(crash, at)
            case ShadowAction.SPAT_OUT:
                self._react(combat_effects.BOSS_SPITS_OUT, at)
            case ShadowAction.WAS_SWALLOWED:
                self._add_streak_to_boss(shadow)

    def _on_shot(self, weapon_id: str) -> None:
        player = self._world.player
        muzzle = muzzle_of(player)
        self._view.player.recoil()
        self._play(weapon_id, player.at)
        self._effects.flipbook(
            art("muzzle"), MUZZLE_FLASH_FRAMES, muzzle, MUZZLE_FLASH_SECONDS
        )
        self._effects.burst(combat_effects.CASING, muzzle)

    def _on_coin(self, at: Point) -> None:
        now = self._effects.now
        is_in_run = now - self._last_coin_time < COIN_RUN_SECONDS
        self._coin_run = self._coin_run + 1 if is_in_run else 0
        self._last_coin_time = now
        self._play("coin", at, scale_step=self._coin_run)
        self._animate(combat_effects.GLINT, at)

    def _on_felled(self, shadow: Shadow, points: int) -> None:
        x, y = shadow.at
        if shadow.kind.is_boss:
            self._play("boss-down", shadow.at)
            wisps = combat_effects.FEW_WISPS
        else:
            step = self._world.streak // STREAK_PER_MULTIPLIER
            self._play("burst", shadow.at, scale_step=step)
            wisps = combat_effects.WISPS
        self._animate(combat_effects.BURST, shadow.at)
        self._effects.burst(wisps, to_pixels((x, y - 0.5)))
        if points:
            self._pop_up(str(points), shadow.at, POINTS_POPUP_TEXT)
        if shadow.kind.is_boss:
            self._view.player.cheer()
            for number, (dx, dy) in enumerate(BOSS_BURST_OFFSETS, 1):
                at = x + dx, y + dy
                burst = partial(self._react, combat_effects.BOSS_BURSTS, at)
                self._effects.after(number * BOSS_BURST_GAP_SECONDS, burst)

    def _react(self, reaction: Reaction, at: Point) -> None:
        self._play(reaction.sound, at)
        if reaction.flipbook:
            self._animate(reaction.flipbook, at)
        if reaction.particles:
            self._effects.burst(reaction.particles, _above(at, SHOT_HEIGHT))
        is_crowd = len(self._world.encounters.awake) >= style.CROWD_SIZE
        if reaction.shake_pixels and not is_crowd:
            self._effects.shake(reaction.shake_pixels)

    def _play(self, sound: str, at: Point, scale_step: int | None = None) -> None:
        """Play a sound from the side of the screen that a place is on."""
        x, _y = self._view.camera.to_screen(at)
        self._speaker.play(art(sound), scale_step, x)

    def _animate(self, flipbook: Flipbook, at: Point) -> None:
        sprite, frames, seconds, height = flipbook
        self._effects.flipbook(art(sprite), frames, _above(at, height), seconds)

    def _pop_up(self, text: str, at: Point, text_style: TextStyle) -> None:
        start = _above(at, POPUP_HEIGHT)
        self._effects.rising_text(text, start, text_style, POPUP_SECONDS)

    def _add_swipe(self, at: Point, angle: int) -> None:
        def draw(canvas: Canvas, _share: float) -> None:
            canvas.sprite(art_facing("swipe", angle), _above(at, SHOT_HEIGHT))

        self._effects.add(SWIPE_SECONDS, draw)

    def _add_dash_ghost(self, at: Point, angle: int) -> None:
        feet = to_pixels(at)
        is_mirrored = faces_left(angle)

        def draw(canvas: Canvas, share: float) -> None:
            alpha = DASH_GHOST_ALPHA * (1 - share)
            canvas.sprite(art("hero-ghost"), feet, alpha=alpha, mirror=is_mirrored)

        self._effects.add(DASH_GHOST_SECONDS, draw)

    def _add_streak_to_boss(self, shadow: Shadow) -> None:
        boss = self._world.encounters.boss
        x, y = shadow.at
        start = _above((max(x, boss.at[0] - MAX_STREAK_TILES), y), SHOT_HEIGHT)
        end = _above(boss.at, SHOT_HEIGHT)
        sprites = (*STREAK_TAIL, (art(shadow.kind.id, "move-0"), 0))
        # The time depends on the column, so that they do not all arrive at once.
        seconds = (
            MIN_STREAK_SECONDS + x % STREAK_STAGGER_COLUMNS / STREAK_COLUMNS_PER_SECOND
        )

        def draw(canvas: Canvas, share: float) -> None:
            for name, lag in sprites:
                at = lerp_point(start, end, ease_in(share - lag))
                canvas.sprite(name, at, alpha=0.5)

        def arrive() -> None:
            self._react(combat_effects.BOSS_FEEDS, boss.at)

        self._effects.add(seconds, draw)
        self._effects.after(seconds, arrive)


def _above(at: Point, height: float) -> Point:
    """Return the point in the map's pixels that is some way above a place."""
    x, y = to_pixels(at)
    return x, y - height
