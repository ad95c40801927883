"""The sky behind the raid, with its drifting clouds and its weather."""

from recess.app.projector.raid.effects import NOT_YET, RaidEffects
from recess.app.projector.raid.style import SCATTER, art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN

NIGHT = "night"
DAWN = "dawn"
CHANGE_SECONDS = 0.9
CLOUDS = ((120, 300, 9), (760, 150, 6), (1090, 350, 13), (420, 420, 16))
"""Each cloud's first place, and its speed."""
CLOUD_WIDTH = 280
WEATHER = {"2": (art("rain"), -170, 420), "3": (art("ember", 2), 26, -70)}
"""What fills the air in the later stages, and its speed across and down."""
WEATHER_COUNT = 36
HORIZON = 560


class Sky:
    """One of the skies, which fades in over the last."""

    def __init__(self, effects: RaidEffects) -> None:
        self._effects = effects
        self._name = NIGHT
        self._last = NIGHT
        self._changed_at = NOT_YET

    def show(self, name: str, is_news: bool = True) -> None:
        if name != self._name:
            self._last = self._name
            self._name = name
            self._changed_at = self._effects.now if is_news else NOT_YET

    def draw(self, canvas: Canvas) -> None:
        share = (self._effects.now - self._changed_at) / CHANGE_SECONDS
        if share < 1:
            canvas.sprite(art("sky", self._last))
        canvas.sprite(art("sky", self._name), alpha=share)
        time = self._effects.idle_time
        track = SCREEN.width + CLOUD_WIDTH
        cloud = art("drift", self._name)
        canvas.sprite_batch(
            (cloud, (x + speed * time) % track - CLOUD_WIDTH / 2, y, False)
            for x, y, speed in CLOUDS
        )
        if self._name in WEATHER and not self._effects.reduced_motion:
            sprite, across, down = WEATHER[self._name]
            canvas.sprite_batch(
                (
                    sprite,
                    (number * SCREEN.width / WEATHER_COUNT + across * time) % track,
                    (number * number * SCATTER * HORIZON + down * time) % HORIZON,
                    False,
                )
                for number in range(WEATHER_COUNT)
            )
