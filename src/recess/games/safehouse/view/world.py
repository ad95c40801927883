"""Draws the level that is being played, layer by layer, as the camera sees it."""

from collections.abc import Iterator
from operator import itemgetter

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas, DepthSortedSprite
from recess.engine.graphics.display_list import BatchItem
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point
from recess.games.safehouse.layout import CAMERA_TOP, TILE, VIEW_COLUMNS, to_pixels
from recess.games.safehouse.rules.tutorial import TutorialLesson
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view import map_sprites
from recess.games.safehouse.view.attack_warnings import warning_sprites
from recess.games.safehouse.view.camera import Camera
from recess.games.safehouse.view.enemies import EnemiesView
from recess.games.safehouse.view.lights import draw_ground_lights, draw_haloes
from recess.games.safehouse.view.pickups import draw_pickups
from recess.games.safehouse.view.player import PlayerView
from recess.games.safehouse.view.projectiles import draw_orbs, shot_sprite
from recess.games.safehouse.view.props import PropsView
from recess.games.safehouse.view.scenery import draw_scenery, strips_to_keep
from recess.games.safehouse.view.style import art, frame_at
from recess.games.safehouse.view.weather import weather_sprites

MAX_BOLD_SHADOWS = 5
"""With more shadows than this, high contrast's rims and bold warnings would flicker."""
FADED_TREE_ALPHA = 1 / 3
GOAL_FRAMES_PER_SECOND = 2
PUDDLE_FRAMES = (0, 0, 0, 1, 1, 2, 2, 1, 3)
PUDDLE_FRAMES_PER_SECOND = 2.5


class WorldView:
    """Shows one attempt at a level."""

    def __init__(self, world: World, effects: Effects) -> None:
        self.world = world
        self.camera = Camera(world.player.at[0], world.level.width)
        self.player = PlayerView(world.player)
        self.enemies = EnemiesView()
        self.props = PropsView(world)
        self._effects = effects
        self._time = 0.0
        self._blend = 1.0
        self._lamps = map_sprites.lamps(world.level)
        self._treetops = map_sprites.treetops(world.level)
        self._strips = strips_to_keep(self.camera.left, kept=range(0))

    @property
    def player_on_screen(self) -> Point:
        """Where the player's feet are drawn."""
        return self.camera.to_screen(self.player.at)

    def update(self, seconds: float, blend: float, aim_angle: int | None) -> None:
        self._time += seconds
        self._blend = blend
        self.player.update(self._time, blend, aim_angle)
        self.enemies.update(self._time, blend)
        self.props.update(self._time)
        self.camera.follow(
            self.player.at[0],
            seconds,
            is_boss_fight=self.world.encounters.is_boss_fight,
            shake=self._effects.offset[0],
        )
        self._strips = strips_to_keep(self.camera.left, self._strips)

    def draw_scenery(self, canvas: Canvas) -> None:
        with canvas.moved(-self.camera.left, -CAMERA_TOP):
            draw_scenery(canvas, self.world.level, self._strips)

    def draw(
        self, canvas: Canvas, is_odile_talking: bool, seconds_since_fall: float
    ) -> None:
        """Draw all that goes over the scenery."""
        world = self.world
        shadows = world.encounters.awake
        is_bold = canvas.high_contrast and len(shadows) <= MAX_BOLD_SHADOWS
        bodies, health_bars = self.enemies.sprites(shadows, with_rims=is_bold)
        solid_trees, faded_trees = self._sort_treetops(canvas.high_contrast)
        lamps = self.camera.in_view(self._lamps)
        upright = [
            *bodies,
            *self.player.sprites(seconds_since_fall),
            *[(sprite[2], sprite) for sprite in lamps + solid_trees],
            *self._prop_sprites(is_odile_talking),
        ]
        upright.sort(key=itemgetter(0))
        with canvas.moved(-self.camera.left, -CAMERA_TOP):
            self._draw_ground(canvas, is_bold)
            canvas.sprite_batch(map(itemgetter(1), upright))
            with canvas.moved(alpha=FADED_TREE_ALPHA):
                canvas.sprite_batch(faded_trees)
            self._draw_air(canvas, lamps, health_bars)
        draw_orbs(canvas, world.hazards, self.camera, self._time, self._blend)

    def _columns_drawn(self) -> tuple[float, float]:
        """Return the columns in view, with one to spare on each side."""
        return self.camera.column - 1, self.camera.column + VIEW_COLUMNS + 1

    def _prop_sprites(self, is_odile_talking: bool) -> list[DepthSortedSprite]:
        left, right = self._columns_drawn()
        sprites = self.props.props(left, right)
        if left < self.world.level.camp_end:
            sprites += self.props.camp(self.player.at[0], is_odile_talking)
        sprites += self.props.seal()
        return sprites

    def _sort_treetops(
        self, high_contrast: bool
    ) -> tuple[list[BatchItem], list[BatchItem]]:
        """Return the treetops in view that hide nobody, and those that hide someone."""
        solid: list[BatchItem] = []
        faded: list[BatchItem] = []
        if high_contrast:
            return solid, faded
        places = [self.player.at, *(each.at for each in self.world.encounters.awake)]
        for treetop in self.camera.in_view(self._treetops):
            if _hides_any(treetop, places):
                faded.append(treetop)
            else:
                solid.append(treetop)
        return solid, faded

    def _draw_ground(self, canvas: Canvas, is_bold: bool) -> None:
        """Draw what lies on the ground, under everyone's feet."""
        left, right = self._columns_drawn()
        draw_ground_lights(canvas, self.world, self._time)
        draw_pickups(canvas, self.world, self._time, left, right)
        markers = self._ground_markers(left, right, canvas.high_contrast)
        canvas.sprite_batch([*markers, *warning_sprites(self.world, is_bold)])

    def _ground_markers(
        self, left: float, right: float, high_contrast: bool
    ) -> Iterator[BatchItem]:
        """Yield the lesson's ring, the puddles of sleeping shadows, and Wren's ring."""
        world = self.world
        if world.lesson_goal and TutorialLesson.WALK in world.lessons:
            frame = frame_at(self._time, GOAL_FRAMES_PER_SECOND)
            yield art("goal", frame), *to_pixels(world.lesson_goal), False
        for x, y in world.encounters.asleep_at:
            if left < x < right:
                step = int(self._time * PUDDLE_FRAMES_PER_SECOND + x)
                frame = PUDDLE_FRAMES[step % len(PUDDLE_FRAMES)]
                yield art("puddle", frame), *to_pixels((x, y)), False
        if high_contrast:
            yield art("hero-spot"), *to_pixels(self.player.at), False

    def _draw_air(
        self, canvas: Canvas, lamps: list[BatchItem], health_bars: list[BatchItem]
    ) -> None:
        """Draw what is over everyone's heads."""
        theme = self.world.level.theme
        reduced_motion = self._effects.reduced_motion
        if not canvas.high_contrast:
            draw_haloes(canvas, lamps, theme, 0 if reduced_motion else self._time)
        shots = [shot_sprite(shot, self._blend) for shot in self.world.attacks.shots]
        canvas.sprite_batch(health_bars + shots)
        self._effects.draw(canvas)
        if not (canvas.high_contrast or reduced_motion):
            canvas.sprite_batch(weather_sprites(theme, self._time, self.camera.left))


def _hides_any(treetop: BatchItem, places: list[Point]) -> bool:
    """Whether any of some places, in tiles, is behind a tree."""
    name, x, y, _is_mirrored = treetop
    box = assets.sprite_info(name).box
    left = (x + box.x) / TILE
    right = (x + box.right) / TILE
    top = (y + box.y) / TILE
    foot = y / TILE
    return any(left < column < right and top < row <= foot for column, row in places)
