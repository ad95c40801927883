"""The birds in the sky, with their labels."""

from dataclasses import dataclass

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, overshoot, pulse, wave
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.questions import Problem
from recess.games.math_apocalypse.rules.enemies import (
    BLUE_ANSWERS,
    LANE_LENGTH,
    Bird,
    BirdKind,
)
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.view import labels, style
from recess.games.math_apocalypse.view.style import art

FLAP_FRAMES = 6
FLAPS_A_SECOND = {BirdKind.RED: 2.0, BirdKind.BLUE: 1.3}
ENTRANCE_SECONDS = 0.4
LABEL_DELAY = 0.18
LABEL_HOP = 18
TURNOVER = 0.35
"""How long an owl shows a solved sum before its next."""
DANGER = LANE_LENGTH // 4
ARMOUR = ("blue-plate", "blue-helmet")
"""The last is the first to be knocked off."""
SOLVED_SECONDS = 1.0
SOLVED_WIDTH = 290


@dataclass
class _Flyer:
    appeared: float
    asked: float
    armour: int
    solved: Problem | None = None
    struck: float = -1
    warned: bool = False


def flapping(kind: BirdKind, time: float) -> str:
    return art(f"{kind}-{int(time * FLAPS_A_SECOND[kind] * FLAP_FRAMES) % FLAP_FRAMES}")


def draw_bird(
    canvas: Canvas,
    kind: BirdKind,
    sprite: str,
    at: Point,
    mirror: bool,
    armour: int,
    scale: float = 1,
) -> None:
    canvas.sprite(sprite, at, scale, mirror=mirror)
    for piece in ARMOUR[: armour if kind is BirdKind.BLUE else 0]:
        canvas.sprite(art(piece), at, scale, mirror=mirror)


class Flight:
    def __init__(self, siege: Rules, speaker: Speaker) -> None:
        self._siege = siege
        self._speaker = speaker
        self._flyers: dict[int, _Flyer] = {}
        self._solved: list[tuple[float, Problem, Point]] = []
        self._time = self._blend = 0.0
        self._still = False

    def admit(self, bird: Bird) -> None:
        self._flyers[bird.id] = _Flyer(
            self._time, self._time + LABEL_DELAY, armour=len(ARMOUR)
        )

    def answered(self, bird: Bird, solved: Problem) -> None:
        if bird in self._siege.birds:
            self._flyers[bird.id].asked = self._time + TURNOVER
            self._flyers[bird.id].solved = solved
        else:
            self._solved.append((self._time, solved, self.position(bird)))

    def knock(self, bird: Bird) -> None:
        """A fireball has reached a bird that flies on."""
        if flyer := self._flyers.get(bird.id):
            flyer.armour = flyer.armour - 1
            flyer.struck = self._time

    def position(self, bird: Bird) -> Point:
        return layout.bird_position(bird, self._blend)

    def update(self, seconds: float, blend: float, still: bool) -> None:
        self._time = self._time + seconds
        self._blend = blend
        self._still = still
        self._flyers = {bird.id: self._flyers[bird.id] for bird in self._siege.birds}
        self._solved = [
            entry for entry in self._solved if self._time < entry[0] + SOLVED_SECONDS
        ]
        for bird in self._siege.birds:
            if self._threatens(bird) and not self._flyers[bird.id].warned:
                self._flyers[bird.id].warned = True
                self._speaker.play(art("danger"), x=self.position(bird)[0])

    def _threatens(self, bird: Bird) -> bool:
        return self._siege.hearts is not None and bird.distance < DANGER

    def draw_birds(self, canvas: Canvas) -> None:
        target = self._siege.target
        for bird in self._siege.birds:
            flyer = self._flyers[bird.id]
            (x, y) = self.position(bird)
            age = self._time - flyer.appeared
            mirror = layout.is_on_right((x, y))
            recoil = pulse((self._time - flyer.struck) / 0.4)
            if not self._still:
                x += 26 * recoil * (1 if mirror else -1)
                y += 4 + 5 * wave(age, 1 / FLAPS_A_SECOND[bird.kind])
                x, y = lerp_point(
                    layout.offstage(bird), (x, y), ease_out(age / ENTRANCE_SECONDS)
                )
            sprite = art(f"{bird.kind}-shock") if recoil else flapping(bird.kind, age)
            draw_bird(canvas, bird.kind, sprite, (x, y), mirror, flyer.armour)
            if bird is target and len(self._siege.birds) > 1:
                sway = 0 if self._still else 3 * wave(self._time, 1.1)
                reach = 92 if bird.kind is BirdKind.RED else 108
                labels.draw_pointers(canvas, self.position(bird), reach + sway)

    def draw_labels(self, canvas: Canvas) -> None:
        target = self._siege.target
        covered = []
        for bird in self._siege.birds:
            room = layout.label_area(self.position(bird), bird.is_wide)
            covered.append(room)
            flyer = self._flyers[bird.id]
            age = self._time - flyer.asked
            x, y = layout.label_centre(self.position(bird), room.width)
            hop = (
                0 if self._still or age < 0 else LABEL_HOP * (1 - overshoot(age / 0.25))
            )
            with canvas.moved(x, y + hop):
                if age >= 0:
                    self._draw_label(canvas, bird, bird is target)
                elif flyer.solved:
                    labels.draw_solved(canvas, flyer.solved.reworded, room.width)
        for at, question, point in reversed(self._solved):
            room = Rect.around(
                layout.label_centre(point, SOLVED_WIDTH),
                SOLVED_WIDTH,
                layout.LABEL_HEIGHT,
            )
            if not any(room.overlaps(other) for other in covered):
                covered.append(room)
                with canvas.moved(
                    *room.centre, alpha=linear((at + SOLVED_SECONDS - self._time) / 0.2)
                ):
                    labels.draw_solved(canvas, question.reworded, SOLVED_WIDTH)

    def _draw_label(self, canvas: Canvas, bird: Bird, targeted: bool) -> None:
        edge = style.RED if self._threatens(bird) else style.INK
        bubble = labels.draw_question(
            canvas,
            bird.question.reworded,
            style.GOLD if targeted else style.CREAM,
            edge,
        )
        if bird.kind is BirdKind.BLUE:
            labels.draw_pips(
                canvas, (0, bubble.y - 6), len(bird.questions), BLUE_ANSWERS
            )
        if self._threatens(bird):
            labels.draw_alarm(canvas, (bubble.right - 6, bubble.y))
