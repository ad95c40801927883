"""Bit, who hovers beside the board and takes every line to heart."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.rules.game_rules import Phase, Rules
from recess.games.boolean_bonanza.view.hud import LAST_SECONDS, seconds_left
from recess.games.boolean_bonanza.view.style import art

HOME = (132, 488)
POSE_SECONDS = 1.3
BLINK_EVERY = 3.7
BLINK_SECONDS = 0.15


class Robot:
    def __init__(self, game: Rules) -> None:
        self._game = game
        self._struck = ""
        self._held_for = 0.0

    def strike(self, pose: str) -> None:
        self._struck = pose
        self._held_for = POSE_SECONDS

    def update(self, seconds: float) -> None:
        self._held_for -= seconds

    def _pose(self, time: float) -> str:
        round = self._game.round
        if self._held_for > 0:
            return self._struck
        if self._game.phase in (Phase.BREAK, Phase.OVER) and not round.level.drill:
            return "cheer" if round.medal or round.level.flat else "rest"
        if round.hand.line:
            return "watch"
        if round.guide:
            return "point"
        if (left := seconds_left(self._game)) and left <= LAST_SECONDS:
            return "worry"
        return "blink" if time % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS else "idle"

    def draw(self, canvas: Canvas, time: float) -> None:
        at = layout.snap((HOME[0], HOME[1] + 5 * wave(time, 2.2)))
        canvas.sprite(art(f"bit-{self._pose(time)}-{int(time * 5) % 2}"), at)
