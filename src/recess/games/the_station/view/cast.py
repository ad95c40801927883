"""How the player, the zombies and the chief are posed."""

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.easing import ease_in, linear
from recess.engine.simulation.geometry import Point, lerp_point
from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.the_station.content.plan import CHIEF
from recess.games.the_station.layout import in_world
from recess.games.the_station.rules.clock import FULL_PACE
from recess.games.the_station.rules.game_rules import Rules, Stage
from recess.games.the_station.rules.zombies import RUNNER, Mood, Zombie
from recess.games.the_station.view.style import art

HERO_FRAMES_A_TILE = 4
BLINK_EVERY = 3.4
BOARDED_SECONDS = 0.9
TURN_SECONDS = 0.22
"""The player is drawn turning no more often than this, or they and their flashlight would flicker."""
OFF_SCREEN_TILES = 3.8
SEIZED = 1.1
DRAGGED = 1.4
GONE = 2.7
"""Seconds into the taking of the chief."""


def _view(across: float, down: float) -> tuple[str, bool]:
    return (
        ("e", across < 0)
        if abs(across) >= 0.8 * abs(down)
        else ("s" if down > 0 else "n", False)
    )


def _stand(name: str, at: Point, mirror: bool = False) -> DepthSortedSprite:
    x, y = in_world(at)
    return y, (art(name), x, y + 14, mirror)


class Cast:
    def __init__(self, game: Rules) -> None:
        self._game = game
        self._floor = game.floor
        self._time = self._world_time = self._blend = self._over_for = 0.0
        self._views: dict[Zombie, tuple[str, bool]] = {}
        self._chief = next(
            (cell_centre(cell) for cell in game.floor.plan.find(CHIEF)), None
        )
        self._facing = _view(*game.floor.hero.facing)
        self._turned_at = -TURN_SECONDS
        self.walked = 0.0
        self.eye = game.floor.hero.at

    def update(self, seconds: float, blend: float) -> None:
        hero = self._floor.hero
        playing = self._game.stage is Stage.PLAYING
        self._time += seconds
        if self._game.outcome:
            self._over_for += seconds
        self._world_time += seconds * self._floor.pace / FULL_PACE
        self._blend = blend if playing else 1
        eye = self.eye
        self.eye = lerp_point(hero.was, hero.at, self._blend)
        self.walked += distance(eye, self.eye)
        facing = _view(*hero.facing)
        if facing != self._facing and self._time - self._turned_at >= TURN_SECONDS:
            self._facing = facing
            self._turned_at = self._time

    @property
    def stage_seconds(self) -> float:
        """It runs on after the rules have stopped."""
        return self._game.ticks_in_stage / TICKS_PER_SECOND + self._over_for

    def hero(self) -> list[DepthSortedSprite]:
        floor = self._floor
        stage = self._game.stage
        (x, y) = self.eye
        entry = floor.entry if floor.hero.at == floor.hero.was else None
        busy = (
            entry.door.cell if entry else floor.reading.cell if floor.reading else None
        )
        view, mirror = (
            _view(busy[0] + 0.5 - x, busy[1] + 0.5 - y) if busy else self._facing
        )
        if stage is Stage.LEAVING:
            (column, row) = floor.plan.find(floor.plan.exit)[0]
            time = self.stage_seconds
            at = lerp_point(
                self.eye, (column + 0.5, row + 1.0), linear(time / BOARDED_SECONDS)
            )
            return (
                [_stand(f"hero-n-{int(time * 9) % 6}", at)]
                if time < BOARDED_SECONDS
                else []
            )
        if stage is Stage.CAUGHT or (
            stage is Stage.TAKING and SEIZED < self.stage_seconds < GONE
        ):
            return [_stand("hero-caught", self.eye)]
        if busy:
            pose = f"type-{floor.entry.typed % 2 if floor.entry else 0}"
        elif floor.hero.at != floor.hero.was:
            pose = str(int(self.walked * HERO_FRAMES_A_TILE) % 6)
        else:
            pose = (
                "blink" if view == "s" and self._time % BLINK_EVERY < 0.13 else "idle"
            )
        shows_torch = floor.torch.on and view != "n" and not busy
        held = [_stand(f"torch-{view}", self.eye, mirror)] if shows_torch else []
        return [_stand(f"hero-{view}-{pose}", self.eye, mirror), *held]

    def place_of(self, zombie: Zombie) -> Point:
        return lerp_point(zombie.was, zombie.at, self._blend)

    def zombie(self, zombie: Zombie) -> DepthSortedSprite:
        (x, y) = zombie.at
        mood = zombie.mood
        moving = zombie.at != zombie.was
        if zombie.door:
            self._views[zombie] = _view(zombie.door.at[0] - x, zombie.door.at[1] - y)
        elif moving:
            self._views[zombie] = _view(x - zombie.was[0], y - zombie.was[1])
        (view, mirror) = self._views.get(zombie, ("s", False))
        time = self._world_time + zombie.post[0] * 0.37
        if mood in (Mood.ROARING, Mood.BLINDED):
            pose = f"{'roar' if mood is Mood.ROARING else 'blind'}-{int(time * 5) % 2}"
        elif zombie.door or zombie is self._floor.captor:
            pose = f"{view}-claw-{int(time * 2.5) % 2}"
        elif not moving:
            pose = f"idle-{int(time * 1.2) % 2}"
        elif mood is Mood.HUNTING and zombie.breed is RUNNER:
            pose = f"{view}-run-{int(time * 11) % 4}"
        else:
            pose = f"{view}-walk-{int(time * (6 if mood is Mood.HUNTING else 3.5)) % 4}"
        return _stand(f"{zombie.breed.name}-{pose}", self.place_of(zombie), mirror)

    @property
    def chief_at(self) -> Point | None:
        """While she is there."""
        return (
            self._chief if self._game.stage in (Stage.BRIEFING, Stage.TAKING) else None
        )

    @property
    def chief_is_seized(self) -> bool:
        stage = self._game.stage
        return stage is not Stage.BRIEFING and (
            stage is not Stage.TAKING or self.stage_seconds >= SEIZED
        )

    def chief(self, talking: bool) -> list[DepthSortedSprite]:
        if not self._chief:
            return []
        (x, y) = self._chief
        stage = self._game.stage
        time = self.stage_seconds
        x -= 0.3
        if stage is Stage.BRIEFING:
            return [
                _stand(f"chief-{int(self._time * 4) % 2 if talking else 0}", (x, y))
            ]
        cap = [_stand("chief-cap", (x + 0.1, y))]
        if stage is not Stage.TAKING or time > GONE:
            return cap
        rush = OFF_SCREEN_TILES * (1 - linear(time / SEIZED))
        drag = OFF_SCREEN_TILES * ease_in((time - DRAGGED) / (GONE - DRAGGED))
        pose = (
            f"runner-e-run-{int(time * 11) % 4}"
            if rush
            else f"runner-e-claw-{int(time * 4) % 2}"
        )
        return [
            _stand("chief-look" if rush else "chief-taken", (x + drag, y + 0.01)),
            *(
                _stand(pose, (x + gap + rush + drag, y + dy), mirror=True)
                for gap, dy in ((0.55, -0.25), (0.8, 0.3))
            ),
        ]
