"""What the Storm King shouts. It is only for show, so it gives way to any question."""

from collections.abc import Sequence

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import linear, stepped
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.view import style

ON_PHASE = (
    N_("This sky is MINE, little wizard!"),
    N_("My crown! You will pay for that!"),
    N_("Not my beautiful feathers!"),
)
"""He says one of these as each phase begins."""
ON_ATTACK = {
    Attack.FLOCK: N_("Fly, my flock!"),
    Attack.GALE: N_("Blow, winds! Faster!"),
    Attack.LIGHTNING: N_("Taste my thunder!"),
}
ON_SHIELD_BROKEN = N_("That was my best shield!")
ON_DEFEAT = N_("Do not look at me!")

_RIGHT = Rect(752, 112, 246, 80)
_LOW_RIGHT = _RIGHT.moved(14, 118)
PLACES = (_RIGHT, layout.mirrored(_RIGHT), _LOW_RIGHT, layout.mirrored(_LOW_RIGHT))
SECONDS = 3
FADE_SECONDS = 0.2
TAIL_LENGTH = 24
TAIL_HALF_WIDTH = 12
TAUNT_STYLE = style.HUD._replace(size=26)


class Taunts:
    """Shows his latest words, in a dark bubble that is unlike any question's."""

    def __init__(self) -> None:
        self._words = ""
        self._age = 0.0
        self._seconds = 0.0
        self._places: list[Rect] = []
        """The places that no question has crossed since he spoke."""

    @property
    def is_speaking(self) -> bool:
        return self._age < self._seconds

    def say(self, words: str, seconds: float = SECONDS) -> None:
        self._words = words
        self._seconds = seconds
        self._age = 0
        self._places = list(PLACES)

    def update(self, seconds: float, covered: Sequence[Rect]) -> None:
        """Let time pass, and keep clear of the areas that birds and questions cover."""
        self._age += seconds
        self._places = [
            place for place in self._places if not any(map(place.overlaps, covered))
        ]

    def draw(self, canvas: Canvas) -> None:
        if not (self.is_speaking and self._places):
            return
        place = self._places[0]
        opacity = linear(min(self._age, self._seconds - self._age) / FADE_SECONDS)
        bounds = place.inset(-TAIL_LENGTH)
        with canvas.moved(alpha=stepped(opacity, steps=4)):
            canvas.cached_image(bounds, _draw_bubble, _(self._words), place)


def _draw_bubble(canvas: Canvas, words: str, bubble: Rect) -> None:
    is_on_right = layout.is_on_right(bubble.centre)
    root = bubble.x + 2 if is_on_right else bubble.right - 2
    tip_x = root + (-TAIL_LENGTH if is_on_right else TAIL_LENGTH)
    y = bubble.centre[1]
    tip_y = y + (TAIL_LENGTH if bubble.y == _RIGHT.y else -TAIL_LENGTH)
    tail = (root, y - TAIL_HALF_WIDTH), (tip_x, tip_y), (root, y + TAIL_HALF_WIDTH)
    canvas.polygon(tail, style.PINK)
    canvas.box(bubble, style.INK, radius=20, edge=style.PINK, edge_width=3)
    canvas.text(words, bubble.inset(dx=12, dy=6), TAUNT_STYLE)
