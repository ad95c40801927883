"""Draws the birds in the sky."""

from dataclasses import dataclass

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, pulse, wave
from recess.engine.simulation.geometry import Point, lerp_point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.problem import Carrier
from recess.games.math_apocalypse.rules.enemies import (
    LANE_LENGTH,
    Bird,
    BirdKind,
)
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.view import labels, pairs, scrolls
from recess.games.math_apocalypse.view.bird_sprites import (
    ARMOUR,
    LOOKS,
    draw_bird,
    flap_sprite,
)
from recess.games.math_apocalypse.view.style import art

BOB_PIXELS = 5
BOB_DROP = 4
ENTRANCE_SECONDS = 0.4
RECOIL_PIXELS = 26
RECOIL_SECONDS = 0.4
LUNGE_SECONDS = 0.35
TAG_DROP = 92
"""How far a pair's tag hangs below the upper bird, while there is room."""

DANGER_DISTANCE = LANE_LENGTH // 4
POINTER_SWAY_PIXELS = 3


@dataclass
class _BirdAnimation:
    """What the view remembers about one bird. Its times are in seconds."""

    appeared_at: float
    last_position: Point
    armour_pieces: int = len(ARMOUR)
    hit_at: float = -1
    lunged_at: float = -1
    lunged_from: Point = (0, 0)
    has_warned: bool = False


class BirdsView:
    """Animates the birds that the rules have in the sky."""

    def __init__(self, rules: Rules, speaker: Speaker) -> None:
        self._rules = rules
        self._speaker = speaker
        self._animations: dict[int, _BirdAnimation] = {}
        self._time = 0.0
        self._blend = 0.0
        self._reduced_motion = False

    def add(self, bird: Bird) -> None:
        self._animations[bird.id] = _BirdAnimation(self._time, self.position(bird))

    def remove_armour(self, bird: Bird) -> None:
        """Take a piece of armour from an owl, and make it recoil."""
        if animation := self._animations.get(bird.id):
            animation.armour_pieces -= 1
            animation.hit_at = self._time

    def lunge(self, bird: Bird) -> None:
        """Let a pair glide to where the rules have just put it."""
        for each in (bird, bird.partner):
            if each and (animation := self._animations.get(each.id)):
                animation.lunged_at = self._time
                animation.lunged_from = animation.last_position

    def position(self, bird: Bird) -> Point:
        at = layout.bird_position(bird, self._blend)
        animation = self._animations.get(bird.id)
        if animation is None or self._reduced_motion:
            return at
        share = (self._time - animation.lunged_at) / LUNGE_SECONDS
        if share >= 1:
            return at
        return lerp_point(animation.lunged_from, at, ease_out(share))

    def is_marked(self, bird: Bird) -> bool:
        """Whether a bird is shown as the target.

        Unless one was picked, both of a pair are, or the mark would look like a hint.
        """
        target = self._rules.target
        if target is None or target.id == self._rules.targeting.picked_id:
            return bird is target
        return not bird.is_set_aside and (bird is target or bird is target.partner)

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += seconds
        self._blend = blend
        self._reduced_motion = reduced_motion
        birds = self._rules.birds
        self._animations = {bird.id: self._animations[bird.id] for bird in birds}
        for bird in birds:
            self._animations[bird.id].last_position = self.position(bird)
        self._warn_of_danger()

    def draw_birds(self, canvas: Canvas) -> None:
        birds = self._rules.birds
        couples = [
            (bird, bird.partner)
            for bird in birds
            if bird.partner and self.position(bird)[1] < self.position(bird.partner)[1]
        ]
        for upper, lower in couples:
            if upper.kind is BirdKind.TWIN:
                ends = self.drawn_position(upper), self.drawn_position(lower)
                pairs.draw_ribbon(canvas, *ends)
        marked = list(filter(self.is_marked, birds))
        for bird in birds:
            self._draw_bird(canvas, bird)
            if bird in marked and len(birds) > len(marked):
                self._draw_pointers(canvas, bird)
        for upper, lower in couples:
            if not upper.is_sealed:
                self._draw_tag(canvas, upper, lower)

    def is_dangerous(self, bird: Bird) -> bool:
        can_take_heart = self._rules.hearts is not None and not self._rules.is_down
        return can_take_heart and bird.distance < DANGER_DISTANCE

    def _warn_of_danger(self) -> None:
        for bird in self._rules.birds:
            animation = self._animations[bird.id]
            if self.is_dangerous(bird) and not animation.has_warned:
                animation.has_warned = True
                sound = "rumble" if bird.kind is BirdKind.CLOUD else "danger"
                self._speaker.play(art(sound), x=self.position(bird)[0])

    def drawn_position(self, bird: Bird) -> Point:
        """Return where a bird is seen, as it swoops in, bobs and recoils."""
        x, y = at = self.position(bird)
        if self._reduced_motion:
            return at
        age = self._time - self._animations[bird.id].appeared_at
        x += RECOIL_PIXELS * self._recoil(bird) * (1 if layout.is_on_right(at) else -1)
        # A card is heavy enough to keep its bird level.
        if bird.carrier is not Carrier.CARD:
            y += BOB_DROP + BOB_PIXELS * wave(
                age, 1 / LOOKS[bird.kind].flaps_per_second
            )
        entered = ease_out(age / ENTRANCE_SECONDS)
        return lerp_point(layout.off_screen_position(bird), (x, y), entered)

    def _recoil(self, bird: Bird) -> float:
        return pulse((self._time - self._animations[bird.id].hit_at) / RECOIL_SECONDS)

    def _draw_bird(self, canvas: Canvas, bird: Bird) -> None:
        animation = self._animations[bird.id]
        sprite = flap_sprite(bird.kind, self._time - animation.appeared_at)
        if self._recoil(bird):
            sprite = art(f"{bird.kind}-shock")
        at = self.drawn_position(bird)
        mirror = layout.is_on_right(at)
        if bird.is_sealed:
            scrolls.draw_sealed(canvas, at)
        draw_bird(canvas, bird.kind, sprite, at, mirror, animation.armour_pieces)

    def _draw_pointers(self, canvas: Canvas, bird: Bird) -> None:
        distance = LOOKS[bird.kind].pointer_distance
        if not self._reduced_motion:
            distance += POINTER_SWAY_PIXELS * wave(self._time, period=1.1)
        x, y = self.position(bird)
        if bird.claim:
            # Its speech bubble is where the pointer in front of it would be.
            heading = layout.heading_of(bird)
            x -= heading * distance
            canvas.sprite(art("pointer"), (x, y), mirror=heading < 0)
        else:
            labels.draw_pointers(canvas, (x, y), distance)

    def _draw_tag(self, canvas: Canvas, upper: Bird, lower: Bird) -> None:
        age = self._time - self._animations[upper.id].appeared_at
        if age > ENTRANCE_SECONDS or self._reduced_motion:
            x, y = self.position(upper)
            lower_label = layout.label_area(self.position(lower))
            y = min(y + TAG_DROP, lower_label.y - pairs.TAG_HEIGHT / 2)
            pairs.draw_tag(canvas, upper.kind, (x, y))
