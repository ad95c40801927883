"""The whole picture of a race, from its lobby until the karts have crossed the line."""

import math

from recess.app.projector.clock import RunningClock
from recess.app.projector.race import signs
from recess.app.projector.race.formations import (
    FRONT_X,
    on_the_grid,
    on_the_road,
    plate_behind,
)
from recess.app.projector.race.karts import FADE_STEPS, PACK_SPEED, Kart, drive
from recess.app.projector.race.scenery import ROAD_SPEED, draw_line, draw_scenery
from recess.app.projector.race.standings import (
    Leader,
    lane_count,
    leaders_of,
    overtakers,
    sole_leader,
)
from recess.app.projector.style import LONG_AGO, RACE_MUSIC, asset, draw_banner, popped
from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, stepped
from recess.engine.graphics.effects import CONFETTI, Effects, ParticleBurst
from recess.engine.graphics.text import shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point
from recess.engine.ui import theme
from recess.protocol.live import RACE_FINISH_SECONDS, Phase, ProjectorUpdate

BRAKING_FROM_SECONDS = 3.4
"""After the finish, the karts drive on until the line will have passed them all."""
START_LINE_X = 1234
SPEED_HALF_LIFE = 0.5
NEWS_AT = (640, 148)
NEWS_SCALE = 0.8
NEWS_SECONDS = 2.6
NEWS_GAP_SECONDS = 5
"""A change of leader is announced no more often than this, and no sooner."""
NEWS_NAME_WIDTH = 220
OVERTAKE_GAP_SECONDS = 1.5
SLIPSTREAM_SECONDS = 0.9
LAST_MINUTE = 60
FINISH_CONFETTI_AT = ((340, 200), (940, 200))
SPARKLES = ParticleBurst((asset("sparkle"),), 8, speed=380, seconds=0.8, shrinks=True)
DUST = ParticleBurst((asset("puff"),), 7, speed=260, seconds=0.6, shrinks=True)


class RaceScene:
    """Shows the latest state of a race."""

    music = RACE_MUSIC

    def __init__(
        self,
        state: ProjectorUpdate,
        clock: RunningClock,
        speaker: Speaker,
        reduced_motion: bool,
    ) -> None:
        self._state = state
        self._clock = clock
        self._speaker = speaker
        self._reduced_motion = reduced_motion
        self._effects = Effects(state.game.seed)
        self._effects.reduced_motion = reduced_motion
        self._karts: dict[str, Kart] = {}
        self._team_plates: dict[str, Point] = {}
        self._leaders: list[Leader] = []
        self._speed = float(clock.is_under_way and not reduced_motion)
        self._distance = (60 * state.game.minutes - clock.left) * ROAD_SPEED
        self._finish_distance = 0.0
        self._over_for = LONG_AGO if state.phase is Phase.RESULTS else 0
        self._news = ""
        self._news_age = LONG_AGO
        self._since_overtake = LONG_AGO
        self._whole_seconds = math.ceil(clock.left)
        self._arrange()
        self._announced = sole_leader(self._leaders)

    @property
    def has_ended(self) -> bool:
        return self._over_for >= RACE_FINISH_SECONDS

    @property
    def _is_on_grid(self) -> bool:
        return self._state.clock.left_ms == 60_000 * self._state.game.minutes

    def follow(self, update: ProjectorUpdate) -> None:
        if update.phase is Phase.RESULTS and self._state.phase is not Phase.RESULTS:
            self._finish(has_begun=not self._is_on_grid)
        self._state = update
        known = list(self._karts)
        before = self._leaders
        self._arrange()
        for id, kart in self._karts.items():
            if id not in known:
                self._welcome(kart)
        for leader in overtakers(before, self._leaders):
            self._cheer(leader)

    def _arrange(self) -> None:
        """Tell each kart and plate where it now belongs."""
        state = self._state
        if self._is_on_grid:
            self._formation = on_the_grid(state)
        else:
            self._leaders = leaders_of(state, self._leaders)
            still = self._reduced_motion
            self._formation = on_the_road(state, self._leaders, still)
        karts = {}
        for number, player in enumerate(state.players):
            if spot := self._formation.karts.get(player.id):
                kart = self._karts.get(player.id) or Kart(player, number, spot)
                kart.follow(player, spot)
                karts[player.id] = kart
        self._karts = karts
        self._team_plates = {
            id: self._team_plates.get(id, goal)
            for id, goal in self._formation.team_plates.items()
        }

    def _welcome(self, kart: Kart) -> None:
        self._speaker.play(asset("join"), x=kart.spot.x)
        kart.age = 0
        if not self._reduced_motion:
            self._effects.burst(DUST, kart.spot[:2])

    def _cheer(self, leader: Leader) -> None:
        if leader.score and self._since_overtake >= OVERTAKE_GAP_SECONDS:
            self._since_overtake = 0
            at = (
                self._team_plates.get(leader.id) or self._formation.karts[leader.id][:2]
            )
            self._speaker.play(asset("overtake"), x=at[0])
            self._effects.burst(SPARKLES, at)

    def _finish(self, has_begun: bool) -> None:
        if not has_begun:
            self._over_for = LONG_AGO
            return
        self._finish_distance = self._distance
        self._announce(_("Finish!"), "finish")
        for at in FINISH_CONFETTI_AT:
            self._effects.burst(CONFETTI, at)

    def _announce(self, news: str, sound: str) -> None:
        self._news = news
        self._news_age = 0
        self._speaker.play(asset(sound))

    def update(self, seconds: float) -> None:
        if self.has_ended:
            return
        is_over = self._state.phase is Phase.RESULTS
        if is_over:
            self._over_for += seconds
        is_coasting = is_over and self._over_for < BRAKING_FROM_SECONDS
        is_moving = self._clock.is_under_way or is_coasting
        is_moving = is_moving and not self._reduced_motion
        self._speed = approach(self._speed, is_moving, seconds, SPEED_HALF_LIFE)
        self._distance += self._speed * ROAD_SPEED * seconds
        self._news_age += seconds
        self._since_overtake += seconds
        self._effects.update(seconds)
        for kart in self._karts.values():
            kart.update(seconds)
        for id, goal in self._formation.team_plates.items():
            at = self._team_plates[id]
            self._team_plates[id] = drive(at, goal, seconds, PACK_SPEED)
        if self._clock.is_under_way:
            self._call_the_time()
            self._call_the_leader()

    def _call_the_time(self) -> None:
        left = math.ceil(self._clock.left)
        if left >= self._whole_seconds:
            return
        self._whole_seconds = left
        if left == LAST_MINUTE:
            self._announce(_("One minute left!"), "hurry")
        elif left == signs.HURRY_SECONDS:
            self._announce(_("Final sprint!"), "hurry")
        elif 0 < left < signs.HURRY_SECONDS:
            self._speaker.play(asset("count"), volume=0.5)

    def _call_the_leader(self) -> None:
        first = sole_leader(self._leaders)
        if first is None or (self._announced and self._announced.id == first.id):
            return
        played = 60 * self._state.game.minutes - self._clock.left
        if min(self._news_age, played) >= NEWS_GAP_SECONDS:
            self._announced = first
            self._announce(_lead_in_words(first), "lead")

    def narrate(self) -> Narration:
        game = self._state.game
        return Narration(f"{signs.title_of(game)}. {signs.rule_of(game)}", self._news)

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        lanes = 1 if self._is_on_grid else lane_count(state)
        draw_scenery(canvas, self._distance, lanes)
        self._draw_lines(canvas)
        if self._is_on_grid and state.game.team_count:
            canvas.cached_layer(signs.draw_team_blocks, state.game.team_count)
        if state.phase is Phase.LOBBY:
            canvas.cached_layer(signs.draw_vacancies, self._formation.vacancies)
        self._draw_racers(canvas)
        if state.phase is Phase.LOBBY:
            seconds = 0 if self._reduced_motion else self._effects.now
            signs.draw_poster(canvas, state.game, seconds)
        else:
            signs.draw_clock(canvas, state.game, self._clock.left)
        self._effects.draw(canvas)
        is_fresh = self._news_age < NEWS_SECONDS and self._clock.is_under_way
        if is_fresh or state.phase is Phase.RESULTS:
            grown = 1 if self._reduced_motion else popped(self._news_age)
            draw_banner(canvas, self._news, NEWS_AT, NEWS_SCALE * grown)

    def _draw_lines(self, canvas: Canvas) -> None:
        """Draw the start, and the finish, which meets the leader as the time ends."""
        is_over = self._state.phase is Phase.RESULTS
        if not self._reduced_motion:
            draw_line(canvas, START_LINE_X - self._distance, has_flag=False)
            passed = self._distance - self._finish_distance
            ahead = -passed if is_over else ROAD_SPEED * self._clock.left
            draw_line(canvas, FRONT_X + ahead)
        elif self._is_on_grid or is_over:
            draw_line(canvas, START_LINE_X, has_flag=is_over)

    def _draw_racers(self, canvas: Canvas) -> None:
        time = self._distance / ROAD_SPEED
        crowned = [each.id for each in self._leaders if each.place == 1]
        for kart in sorted(self._karts.values(), key=lambda kart: kart.spot.y):
            if kart.spot.is_in_lane and kart.age < SLIPSTREAM_SECONDS:
                alpha = stepped(1 - kart.age / SLIPSTREAM_SECONDS, FADE_STEPS)
                x, y = plate_behind(kart.spot)
                canvas.sprite(asset("slipstream"), (x - 200, y), alpha=alpha)
            kart.draw(canvas, time, self._speed, kart.player.id in crowned)
        scale = self._formation.plate_scale
        for leader in reversed(self._leaders):
            racer = self._karts.get(leader.id)
            if at := self._team_plates.get(leader.id):
                signs.draw_plate(canvas, leader, at, scale)
            elif racer and racer.spot.is_in_lane:
                with canvas.moved(alpha=racer.alpha):
                    signs.draw_plate(canvas, leader, plate_behind(racer.spot), scale)
        for kart in self._karts.values() if self._is_on_grid else ():
            signs.draw_grid_name(canvas, kart, self._formation.name_width)


def _lead_in_words(leader: Leader) -> str:
    if leader.team is not None:
        return _("The {team} take the lead!").format(team=leader.name)
    name = shorten(leader.name, theme.LABEL, NEWS_NAME_WIDTH)
    return _("{name} takes the lead!").format(name=name)
