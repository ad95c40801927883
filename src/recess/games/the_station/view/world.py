"""A floor as the camera sees it: its terrain, props, characters and light."""

from operator import itemgetter

from recess.engine.graphics.canvas import Canvas, DepthSortedSprite
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import approach, stepped, wave
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.simulation.grid import (
    CORNERS,
    SIDES,
    Cell,
    cell_of,
    distance,
    neighbours,
)
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.layout import (
    CAMERA_FOCUS,
    TILE_HEIGHT,
    TILE_WIDTH,
    ZOOM,
    centre_in_pixels,
    to_pixels,
)
from recess.games.the_station.rules.enemies import Zombie
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Rules
from recess.games.the_station.view import tile_sprites
from recess.games.the_station.view.characters import Characters
from recess.games.the_station.view.lighting import Lighting
from recess.games.the_station.view.props import Props
from recess.games.the_station.view.style import art
from recess.games.the_station.view.terrain import Terrain

CAMERA_LEAD_TILES = (0.9, 1.4)
"""How far the camera looks along the beam, across and down."""
CAMERA_SLACK_TILES = 0.34
"""The camera ignores so small a move, or dithering would shake the whole scene."""

WELL_LIT_TILES = 1.3
"""A zombie further off would be too faint to be fair, so it is drawn over the dark."""
VANISH_SECONDS = 0.5
VANISH_STEPS = 8
LIP_PROBES = ((-0.4, 0.7), (0.4, 0.7))
"""Where to look, from someone's feet, for a wall that should hide them."""

PICKUP_VIEW_TILES = 8
GLINT_OFFSET = (14, -20)
GLINT_SCALE = 0.8
GLINT_TWINKLE = 0.25

MOTES = (art("spore"), art("spore"), art("dust")) * 3
MOTE_FIELD_SIZE = (1060, 640)
MOTE_SPACING = (283, 431)
MOTE_DRIFT_SPEED = 4
MOTE_RISE_SPEED = 7

_depth = itemgetter(0)
_sprite = itemgetter(1)


def _opening_cells(plan: FloorPlan) -> list[Cell]:
    """Return the rooms that Wren and the chief begin in, with their walls."""
    chief = plan.find(map_symbols.CHIEF)
    if not chief:
        return []
    letters = [plan.rooms[cell] for cell in chief + plan.find(map_symbols.START)]
    inside = [cell for cell, letter in plan.rooms.items() if letter in letters]
    return [each for cell in inside for each in neighbours(cell, SIDES + CORNERS)]


def _glimpsed_cells(floor: Floor) -> list[Cell]:
    """Return the ground just round a corner, which would be a hole in the light."""
    blocks_view = floor.tile_map.blocks_view
    lit_ground = {cell for cell in floor.sight.lit_cells if not blocks_view(cell)}
    return [
        cell
        for cell in floor.sight.shadowed_cells
        if not blocks_view(cell) and not lit_ground.isdisjoint(neighbours(cell))
    ]


def _contrast_ring(name: str, at: Point) -> DepthSortedSprite:
    """Return the ring that high contrast puts under someone's feet."""
    x, y = to_pixels(at)
    return y - TILE_HEIGHT, (art(name), x, y, False)


class World:
    """Draws one attempt at a floor."""

    def __init__(self, rules: Rules, effects: Effects) -> None:
        self.floor = rules.floor
        self._effects = effects
        self._lighting = Lighting(self.floor)
        self._terrain = Terrain(self.floor.plan)
        self.characters = Characters(rules)
        self.props = Props(rules, self.characters, self._terrain.drawn_cells)
        self._time = 0.0
        self._camera_lead = [0.0, 0.0]
        self._camera_target = list(self.floor.player.at)
        self._camera: Point = (0, 0)
        """How far the camera has moved the world, in the screen's pixels."""
        self._lit_cells: tuple[Cell, ...] = ()
        self._last_seen: dict[Zombie, tuple[float, list[DepthSortedSprite]]] = {}
        """When each zombie was last in sight, and its sprites then."""
        self._terrain.explore(_opening_cells(self.floor.plan))
        self.update(seconds=0, blend=1)

    def update(self, seconds: float, blend: float) -> None:
        self._time += seconds
        self.characters.update(seconds, blend)
        faces_chief = self.characters.chief_at is not None
        self._lighting.update(seconds, self.characters.player_at, faces_chief)
        centre = cell_of(self._move_camera(seconds))
        newly_drawn = self._update_terrain()
        self._lighting.update_shadows(seconds, self._terrain.drawn_cells, newly_drawn)
        self.props.update(seconds, centre, newly_drawn, self._effects.reduced_motion)

    def to_screen(self, at: Point) -> Point:
        """Convert a position in tiles to the screen's pixels."""
        left, top = self._camera
        return at[0] * TILE_WIDTH * ZOOM - left, at[1] * TILE_HEIGHT * ZOOM - top

    def draw_terrain(self, canvas: Canvas) -> None:
        """Draw all that is known, undarkened. `draw` or `draw_deserted` must follow."""
        left, top = self._camera
        with canvas.moved(-left, -top, ZOOM):
            self._terrain.draw(canvas)

    def draw_deserted(self, canvas: Canvas) -> None:
        """Draw the props and the dark, but nobody, for behind a menu."""
        left, top = self._camera
        props = sorted(self.props.sprites_in_view(), key=_depth)
        with canvas.moved(-left, -top, ZOOM):
            canvas.sprite_batch(map(_sprite, props))
            self._lighting.draw_shadows(canvas)
        self._lighting.draw_darkness(canvas, self._camera)

    def draw(self, canvas: Canvas, is_chief_talking: bool) -> None:
        left, top = self._camera
        under_dark, over_dark = self._sort_sprites(canvas, is_chief_talking)
        with canvas.moved(-left, -top, ZOOM):
            self._lighting.draw_glow(canvas, self.characters.player_at)
            self._draw_pickups(canvas)
            canvas.sprite_batch(map(_sprite, under_dark))
            self._effects.draw(canvas)
            self._lighting.draw_shadows(canvas)
        self._lighting.draw_darkness(canvas, self._camera)
        with canvas.moved(-left, -top, ZOOM):
            canvas.sprite_batch([*map(_sprite, over_dark), *self._motes()])
            self._draw_vanishing_zombies(canvas)

    def _move_camera(self, seconds: float) -> Point:
        """Follow the player, and return the point that the camera is on, in tiles."""
        lead = self._camera_lead
        target = self._camera_target
        follows_beam = self.floor.flashlight.on and not self.floor.code_entry
        for axis, tiles in enumerate(CAMERA_LEAD_TILES):
            wanted = tiles * self._lighting.aim[axis] if follows_beam else 0
            lead[axis] = approach(lead[axis], wanted, seconds, half_life=0.22)
            ideal = self.characters.player_at[axis] + lead[axis]
            target[axis] = clamp(
                target[axis], ideal - CAMERA_SLACK_TILES, ideal + CAMERA_SLACK_TILES
            )
        centre = target[0], target[1]
        x, y = to_pixels(centre)
        shake_x, shake_y = self._effects.offset
        self._camera = (
            round(x * ZOOM - CAMERA_FOCUS[0] + shake_x),
            round(y * ZOOM - CAMERA_FOCUS[1] + shake_y),
        )
        return centre

    def _update_terrain(self) -> list[Cell]:
        floor = self.floor
        if self._lit_cells is not floor.sight.lit_cells:
            self._lit_cells = floor.sight.lit_cells
            self._terrain.explore([*self._lit_cells, *_glimpsed_cells(floor)])
        left, top = self._camera
        view = Rect(left / ZOOM, top / ZOOM, SCREEN.width / ZOOM, SCREEN.height / ZOOM)
        return self._terrain.update(view, self.characters.player_at, floor.is_powered)

    def _sort_sprites(
        self, canvas: Canvas, is_chief_talking: bool
    ) -> tuple[list[DepthSortedSprite], list[DepthSortedSprite]]:
        """Return the sprites to draw under the dark, and those to draw over it."""
        characters = self.characters
        player_at = characters.player_at
        under_dark = [
            *self.props.sprites_in_view(),
            *characters.chief_sprites(is_chief_talking),
            *characters.player_sprites(),
            *self._wall_lips(player_at),
        ]
        over_dark: list[DepthSortedSprite] = []
        if canvas.high_contrast:
            under_dark.append(_contrast_ring("ring-hero", player_at))
        for zombie in self.floor.zombies_in_sight():
            sprites = [characters.zombie_sprite(zombie)]
            if canvas.high_contrast:
                feet = characters.zombie_at(zombie)
                sprites.append(_contrast_ring("ring-zombie", feet))
            self._last_seen[zombie] = self._time, sprites
            if distance(zombie.at, player_at) > WELL_LIT_TILES:
                over_dark += sprites
            else:
                under_dark += sprites + self._wall_lips(zombie.at)
        under_dark.sort(key=_depth)
        over_dark.sort()
        return under_dark, over_dark

    def _wall_lips(self, at: Point) -> list[DepthSortedSprite]:
        x, y = at
        plan = self.floor.plan
        cells = dict.fromkeys(cell_of((x + dx, y + dy)) for dx, dy in LIP_PROBES)
        return [lip for cell in cells for lip in tile_sprites.wall_lip(plan, cell)]

    def _draw_vanishing_zombies(self, canvas: Canvas) -> None:
        """Fade out each zombie that has just left sight. Going at once could flash."""
        for zombie, (seen_at, sprites) in list(self._last_seen.items()):
            share = (self._time - seen_at) / VANISH_SECONDS
            if share >= 1:
                del self._last_seen[zombie]
            elif share > 0:
                with canvas.moved(alpha=stepped(1 - share, VANISH_STEPS)):
                    canvas.sprite_batch(map(_sprite, sorted(sprites)))

    def _draw_pickups(self, canvas: Canvas) -> None:
        player_at = self.characters.player_at
        known = self._terrain.drawn_cells
        twinkle = 0 if self._effects.reduced_motion else wave(self._time, period=1.6)
        for cell, mark in self.floor.pickups.items():
            if cell in known and distance(cell, player_at) < PICKUP_VIEW_TILES:
                x, y = centre_in_pixels(cell)
                name = "flashlight" if mark == map_symbols.FLASHLIGHT else "battery"
                canvas.sprite(art(name), (x, y))
                glint_at = x + GLINT_OFFSET[0], y + GLINT_OFFSET[1]
                scale = GLINT_SCALE + GLINT_TWINKLE * stepped(twinkle, steps=2)
                canvas.sprite(art("glint"), glint_at, scale)

    def _motes(self) -> list[BatchItem]:
        """Return the specks that drift in the world, and wrap round the player."""
        x, y = to_pixels(self.characters.player_at)
        width, height = MOTE_FIELD_SIZE
        time = 0 if self._effects.reduced_motion else self._time
        motes = []
        for index, name in enumerate(MOTES):
            across = index * MOTE_SPACING[0] + time * (MOTE_DRIFT_SPEED + index)
            down = index * MOTE_SPACING[1] - time * MOTE_RISE_SPEED
            mote_x = x - width / 2 + (across - x) % width
            mote_y = y - height / 2 + (down - y) % height
            motes.append((name, mote_x, mote_y, False))
        return motes
