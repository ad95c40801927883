"""One try at a floor, as the camera sees it."""

from operator import itemgetter

from recess.core.geometry import Point, Rect
from recess.core.grid import Cell, beside, cell_of, centre, distance
from recess.games.the_station.content import plan as marks
from recess.games.the_station.layout import FOCUS, TILE_HEIGHT, TILE_WIDTH, ZOOM, in_world, middle_of
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.escape import Escape, Stage
from recess.games.the_station.view import fittings
from recess.games.the_station.view.cast import BOARDED_SECONDS, Cast
from recess.games.the_station.view.fittings import DoorLook
from recess.games.the_station.view.light import Light
from recess.games.the_station.view.memory import Memory
from recess.games.the_station.view.style import art
from recess.stage.canvas import Canvas, Upright
from recess.stage.easing import approach, linear, wave, wobble
from recess.stage.effects import Effects
from recess.stage.ops import SCREEN, Piece

SLIDE_SECONDS, RATTLE_SECONDS = 0.34, 0.3
LEAD_TILES = (0.9, 1.4)
"""How far the camera looks along the beam, across and down."""
HEADROOM, GLOOM_TILES = 70, 1.3
MOTES, MOTE_FIELD = 9, (760, 640)
MACHINES = marks.GOALS + marks.TERMINALS + marks.GLASS


class Scene:
    def __init__(self, game: Escape, effects: Effects) -> None:
        self._game, self.floor, self._effects = game, game.floor, effects
        self.cast, self._light, self._memory = Cast(game), Light(game.floor), Memory(game.floor)
        self._time, self._lead = 0.0, [0.0, 0.0]
        self._openness = {door: float(not door.shut) for door in game.floor.deck.doors.values()}
        self._struck: dict[Cell, float] = {}
        self._laid_for: object = None
        self._ground: list[Piece] = []
        self._standing: list[Upright] = []
        self._moving_parts: list[Cell] = []
        self._extent = SCREEN
        self.update(0, 1)

    def rattle(self, at: Point) -> None:
        self._struck[cell_of(at)] = self._time

    def update(self, seconds: float, blend: float) -> None:
        self._time += seconds
        self.cast.update(seconds, blend)
        self._light.update(seconds, self.cast.eye, self.cast.chief_at is not None)
        for axis, tiles in enumerate(LEAD_TILES):
            wanted = tiles * self._light.aim[axis] * (self.floor.torch.on and not self.floor.entry)
            self._lead[axis] = approach(self._lead[axis], wanted, seconds, half_life=0.22)
        for door, openness in self._openness.items():
            if openness == door.shut or 0 < openness < 1:
                self._openness[door] = linear(openness + (-1 if door.shut else 1) * seconds / SLIDE_SECONDS)
        self._memory.update(self._in_view)

    @property
    def corner(self) -> Point:
        """How far the camera has moved the world, in the screen's pixels."""
        (x, y), (dx, dy) = self.cast.eye, self._effects.offset
        x, y = in_world((x + self._lead[0], y + self._lead[1]))
        return round(x * ZOOM - FOCUS[0] + dx), round(y * ZOOM - FOCUS[1] + dy)

    @property
    def _in_view(self) -> Rect:
        return Rect(*[side / ZOOM for side in SCREEN.moved(*self.corner)])

    def on_screen(self, at: Point) -> Point:
        left, top = self.corner
        return at[0] * TILE_WIDTH * ZOOM - left, at[1] * TILE_HEIGHT * ZOOM - top

    def draw_explored(self, canvas: Canvas) -> None:
        left, top = self.corner
        with canvas.moved(-left, -top, ZOOM):
            self._memory.draw(canvas)

    def draw(self, canvas: Canvas, talking: bool) -> None:
        """The lit scene, darkened to nothing at its edge. Then what is remembered, where it is lighter."""
        (left, top), floor, cast, light = self.corner, self.floor, self.cast, self._light
        self._lay_out()
        standing = [*self._standing, *cast.chief(talking)]
        looming: list[Upright] = []
        (looming if self._is_in_the_open(cast.eye) else standing).extend(cast.hero())
        for zombie in floor.zombies_in_sight():
            clear = distance(zombie.at, cast.eye) > GLOOM_TILES or self._is_in_the_open(zombie.at)
            (looming if clear else standing).append(cast.zombie(zombie))
        for cell in self._moving_parts:
            standing += self._door(door) if (door := floor.deck.doors.get(cell)) else self._machine(cell)
        standing.sort(key=itemgetter(0))
        canvas.blacken()
        with canvas.moved(-left, -top, ZOOM), canvas.within(light.bounds.shared_with(self._extent)):
            canvas.crowd(self._ground)
            self._draw_items(canvas)
            light.draw_glare(canvas, cast.eye)
            light.draw_shadows(canvas, cast.eye)
            canvas.crowd(map(itemgetter(1), standing))
            self._effects.draw(canvas)
            self._draw_motes(canvas)
            light.draw_dark(canvas)
        self.draw_explored(canvas)
        with canvas.moved(-left, -top, ZOOM):  # At the edge of the light, they would be too faint to be fair.
            canvas.crowd(map(itemgetter(1), sorted(looming)))

    def _is_in_the_open(self, at: Point) -> bool:
        """Nothing stands in front, so it can be drawn last, with no grey showing through its dark parts."""
        cells = [cell_of((at[0] + dx, at[1] + dy)) for dx in (-0.3, 0.3) for dy in (0, 0.9)]
        return not any(self.floor.plan.at(cell) in marks.SOLID + marks.DOORS for cell in cells)

    def _lay_out(self) -> None:
        """What stands still in the light. Ground just out of view is laid too, for the shadows to cut."""
        floor, plan, touched = self.floor, self.floor.plan, self.floor.sight.touched
        if self._laid_for == (touched, floor.powered):
            return
        self._laid_for, blocks, eye = (touched, floor.powered), floor.deck.blocks_view, floor.hero.at
        cells = dict.fromkeys(touched)
        cells |= {
            each: None
            for cell in touched
            if not blocks(cell)
            for each in beside(cell)
            if distance(centre(each), eye) < 3.6
        }
        (left, top), (right, bottom) = (
            in_world((end(x for x, _ in cells), end(y for _, y in cells))) for end in (min, max)
        )
        self._extent = Rect(left, top, right - left + TILE_WIDTH, bottom - top + TILE_HEIGHT).trimmed(
            top=-HEADROOM
        )
        layers = [fittings.ground(plan, cell, floor.powered) for cell in cells]
        self._ground = [piece for layer in (0, 1) for each in layers for piece in each[layer]]
        # A wall that is seen from behind leaves its face as it is remembered.
        behind = [
            (x, y)
            for x, y in touched
            if (x, y + 1) not in cells
            and (x, y + 1) in floor.sight.explored
            and plan.at((x, y + 1)) not in marks.WALLS
        ]
        self._standing = [
            each
            for cell in touched
            for each in fittings.uprights(plan, cell, cells, floor.powered)
            if cell not in behind or not blocks(cell) or each[1][0] == art("rim-n")
        ]
        self._moving_parts = [
            (x, y)
            for x, y in touched
            if plan.at((x, y)) in marks.DOORS + MACHINES
            and (plan.at((x, y)) != marks.LIFT or (x, y + 1) in cells)
        ]

    def _door(self, door: Door) -> list[Upright]:
        entry, struck = self.floor.entry, self._time - self._struck.get(door.cell, -1)
        floor, console = self.floor, "dead" if door.broken else "locked" if door.locked else "idle"
        console = "busy" if entry and entry.door is door else console
        rattle = 0 if self._effects.reduced_motion else 5 * wobble(struck / RATTLE_SECONDS)
        look = DoorLook.of(door, self._openness[door], floor.powered)
        return fittings.door_pieces(door, look, console, floor.sight.touched, rattle)

    def _machine(self, cell: Cell) -> list[Upright]:
        game, floor, mark = self._game, self.floor, self.floor.plan.at(cell)
        name, leaving = fittings.resting_machine(mark, floor.powered), game.stage is Stage.LEAVING
        time = self.cast.stage_seconds
        if mark == marks.GENERATOR and floor.powered:
            name = f"generator-{int(self._time * 8) % 3 * (not self._effects.reduced_motion)}"
        elif mark in marks.TERMINALS and floor.powered and game.log_at(cell) not in game.standing.logs:
            name = "terminal-new"
        elif mark == marks.LIFT and leaving:
            name = f"lift-{round(3 * linear(min(time, BOARDED_SECONDS + 0.45 - time) / 0.4))}"
        elif mark == marks.POD and leaving and time > BOARDED_SECONDS:
            name = "pod-1"
        elif (
            mark == marks.GLASS
            and self.cast.chief_is_seized
            and floor.plan.at((cell[0] + 1, cell[1])) == marks.CHIEF
        ):
            name = "glass-cracked"
        return [fittings.machine(cell, name)] if name else []

    def _draw_items(self, canvas: Canvas) -> None:
        sway = 0 if self._effects.reduced_motion else wave(self._time, 1.6)
        for cell, mark in self.floor.items.items():
            if cell in self.floor.sight.touched:
                x, y = middle_of(cell)
                canvas.sprite(art("flashlight" if mark == marks.TORCH else "battery"), (x, y))
                canvas.sprite(art("glint"), (x + 14, y - 20), 0.8 + round(2 * sway) / 8)

    def _draw_motes(self, canvas: Canvas) -> None:
        """They belong to the world, and wrap round the player."""
        (x, y), (width, height) = in_world(self.cast.eye), MOTE_FIELD
        time = 0 if self._effects.reduced_motion else self._time
        canvas.crowd(
            (
                art("dust" if mote % 3 else "spore"),
                x - width / 2 + (mote * 283 + time * (4 + mote) - x) % width,
                y - height / 2 + (mote * 431 - time * 7 - y) % height,
                False,
            )
            for mote in range(MOTES)
        )
