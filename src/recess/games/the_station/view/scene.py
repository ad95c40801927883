"""One try at a floor, as the camera sees it."""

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
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan
from recess.games.the_station.layout import (
    FOCUS,
    TILE_HEIGHT,
    TILE_WIDTH,
    ZOOM,
    in_world,
    middle_of,
)
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Rules
from recess.games.the_station.rules.zombies import Zombie
from recess.games.the_station.view import fittings
from recess.games.the_station.view.cast import Cast
from recess.games.the_station.view.light import Light
from recess.games.the_station.view.memory import Memory
from recess.games.the_station.view.props import Props
from recess.games.the_station.view.style import art

LEAD_TILES = (0.9, 1.4)
"""How far the camera looks along the beam, across and down."""
SLACK_TILES = 0.34
"""The camera ignores so small a move, or dithering on the spot would shake the whole scene."""
VANISH_SECONDS = 0.5
VANISH_STEPS = 8
GLOOM_TILES = 1.3
LIP_TILES = 0.7
ITEMS_TILES = 8
MOTES = (art("spore"), art("spore"), art("dust")) * 3
MOTE_FIELD = (1060, 640)


def _familiar(plan: Plan) -> list[Cell]:
    """The rooms that Wren and the chief are in at the start, with their walls."""
    if not (chief := plan.find(marks.CHIEF)):
        return []
    letters = [plan.rooms[cell] for cell in chief + plan.find(marks.START)]
    inside = [cell for cell, letter in plan.rooms.items() if letter in letters]
    return [each for cell in inside for each in neighbours(cell, SIDES + CORNERS)]


def _glimpsed(floor: Floor) -> list[Cell]:
    """Ground just round a corner, which lies in shadow and would otherwise be a hole in the light."""
    blocks = floor.deck.blocks_view
    lit = {cell for cell in floor.sight.touched if not blocks(cell)}
    return [
        cell
        for cell in floor.sight.hidden
        if not (blocks(cell) or lit.isdisjoint(neighbours(cell)))
    ]


def _ring(name: str, at: Point) -> DepthSortedSprite:
    """For high contrast: a smooth one round the player's feet, and a jagged one round a zombie's."""
    x, y = in_world(at)
    return y - TILE_HEIGHT, (art(name), x, y, False)


class Scene:
    def __init__(self, game: Rules, effects: Effects) -> None:
        self.floor = game.floor
        self._effects = effects
        self.cast = Cast(game)
        self._light = Light(game.floor)
        self._memory = Memory(game.floor.plan)
        self.props = Props(game, self.cast, self._memory.drawn)
        self._time = 0.0
        self._lead = [0.0, 0.0]
        self._middle = list(game.floor.hero.at)
        self._corner: Point = (0, 0)
        """How far the camera has moved the world, in the screen's pixels."""
        self._touched: tuple[Cell, ...] = ()
        self._last_seen: dict[Zombie, tuple[float, list[DepthSortedSprite]]] = {}
        self._memory.learn(_familiar(game.floor.plan))
        self.update(0, 1)

    def update(self, seconds: float, blend: float) -> None:
        floor = self.floor
        cast = self.cast
        memory = self._memory
        self._time += seconds
        cast.update(seconds, blend)
        self._light.update(seconds, cast.eye, cast.chief_at is not None)
        for axis, tiles in enumerate(LEAD_TILES):
            wanted = (
                tiles * self._light.aim[axis]
                if floor.torch.on and not floor.entry
                else 0
            )
            self._lead[axis] = approach(
                self._lead[axis], wanted, seconds, half_life=0.22
            )
            aim = cast.eye[axis] + self._lead[axis]
            self._middle[axis] = clamp(
                self._middle[axis], aim - SLACK_TILES, aim + SLACK_TILES
            )
        middle = self._middle[0], self._middle[1]
        (x, y) = in_world(middle)
        (dx, dy) = self._effects.offset
        left, top = self._corner = (
            round(x * ZOOM - FOCUS[0] + dx),
            round(y * ZOOM - FOCUS[1] + dy),
        )
        if self._touched is not floor.sight.touched:
            self._touched = floor.sight.touched
            memory.learn([*self._touched, *_glimpsed(floor)])
        view = Rect(left / ZOOM, top / ZOOM, SCREEN.width / ZOOM, SCREEN.height / ZOOM)
        fresh = memory.update(view, cast.eye, floor.powered)
        self._light.cast_shadows(seconds, memory.drawn, fresh)
        self.props.update(seconds, cell_of(middle), fresh, self._effects.reduced_motion)

    def on_screen(self, at: Point) -> Point:
        left, top = self._corner
        return at[0] * TILE_WIDTH * ZOOM - left, at[1] * TILE_HEIGHT * ZOOM - top

    def draw_ground(self, canvas: Canvas) -> None:
        """All that is known, in full colour. One of the next two then darkens whatever is not lit."""
        with canvas.moved(-self._corner[0], -self._corner[1], ZOOM):
            self._memory.draw(canvas)

    def draw_deserted(self, canvas: Canvas) -> None:
        with canvas.moved(-self._corner[0], -self._corner[1], ZOOM):
            canvas.sprite_batch(
                map(itemgetter(1), sorted(self.props.standing(), key=itemgetter(0)))
            )
            self._light.draw_shadows(canvas)
        self._light.draw_dark(canvas, self._corner)

    def draw(self, canvas: Canvas, talking: bool) -> None:
        (left, top) = self._corner
        cast = self.cast
        light = self._light
        standing = [
            *self.props.standing(),
            *cast.chief(talking),
            *cast.hero(),
            *self._lips(cast.eye),
        ]
        looming: list[DepthSortedSprite] = []
        if canvas.high_contrast:
            standing.append(_ring("ring-hero", cast.eye))
        for zombie in self.floor.zombies_in_sight():
            figure = [cast.zombie(zombie)]
            if canvas.high_contrast:
                figure.append(_ring("ring-zombie", cast.place_of(zombie)))
            self._last_seen[zombie] = self._time, figure
            # At the edge of the light they would be too faint to be fair, so they are drawn over the dark.
            if distance(zombie.at, cast.eye) > GLOOM_TILES:
                looming += figure
            else:
                standing += figure + self._lips(zombie.at)
        standing.sort(key=itemgetter(0))
        with canvas.moved(-left, -top, ZOOM):
            light.draw_glare(canvas, cast.eye)
            self._draw_items(canvas)
            canvas.sprite_batch(map(itemgetter(1), standing))
            self._effects.draw(canvas)
            light.draw_shadows(canvas)
        light.draw_dark(canvas, self._corner)
        with canvas.moved(-left, -top, ZOOM):
            canvas.sprite_batch([*map(itemgetter(1), sorted(looming)), *self._motes()])
            self._draw_vanishing(canvas)

    def _draw_vanishing(self, canvas: Canvas) -> None:
        """A zombie that has just left sight fades where it was. Going at once, it could make a flash."""
        for zombie, (seen_at, figure) in list(self._last_seen.items()):
            share = (self._time - seen_at) / VANISH_SECONDS
            if share >= 1:
                del self._last_seen[zombie]
            elif share > 0:
                with canvas.moved(alpha=stepped(1 - share, VANISH_STEPS)):
                    canvas.sprite_batch(map(itemgetter(1), sorted(figure)))

    def _lips(self, at: Point) -> list[DepthSortedSprite]:
        below = dict.fromkeys(
            cell_of((at[0] + dx, at[1] + LIP_TILES)) for dx in (-0.4, 0.4)
        )
        return [each for cell in below for each in fittings.lip(self.floor.plan, cell)]

    def _draw_items(self, canvas: Canvas) -> None:
        sway = 0 if self._effects.reduced_motion else wave(self._time, 1.6)
        for cell, mark in self.floor.items.items():
            if (
                cell in self._memory.drawn
                and distance(cell, self.cast.eye) < ITEMS_TILES
            ):
                x, y = middle_of(cell)
                canvas.sprite(
                    art("flashlight" if mark == marks.TORCH else "battery"), (x, y)
                )
                canvas.sprite(
                    art("glint"), (x + 14, y - 20), 0.8 + stepped(sway, 2) / 4
                )

    def _motes(self) -> list[BatchItem]:
        """They belong to the world, and wrap round the player."""
        (x, y) = in_world(self.cast.eye)
        (width, height) = MOTE_FIELD
        time = 0 if self._effects.reduced_motion else self._time
        return [
            (
                name,
                x - width / 2 + (mote * 283 + time * (4 + mote) - x) % width,
                y - height / 2 + (mote * 431 - time * 7 - y) % height,
                False,
            )
            for mote, name in enumerate(MOTES)
        ]
