"""A race's podium, which is revealed from third place to first."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.app.projector.results.page import Beat, Page
from recess.app.projector.results.people import (
    draw_crowd,
    draw_falling_confetti,
    draw_huddle,
    draw_names,
    players_in,
)
from recess.app.projector.style import (
    HEADLINE,
    asset,
    draw_banner,
    draw_pill,
    popped,
)
from recess.app.services.formatting import format_score
from recess.app.widgets.teams import TEAMS, Team
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.graphics.text import shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.protocol.live import PlayerStatus, ProjectorUpdate, Results

STEP_TOPS: dict[int, Point] = {1: (640, 372), 2: (296, 406), 3: (984, 426)}
FIRST_REVEAL_SECONDS = 1.0
REVEAL_GAP_SECONDS = 1.4
DRUM_ROLL_SECONDS = 1.4
HUDDLE = Rect(-156, -190, 312, 188)
MAX_AVATAR_WIDTHS = {1: 184, 2: 150, 3: 140}
TEAM_HUDDLE = Rect(-156, -112, 312, 110)
EMBLEM_Y = -166
EMBLEM_SCALE = 1.6
CROWN_SCALE = 1.25
NAMES = Rect(-140, 24, 276, 68)
NAME_STYLE = theme.FIGURE._replace(size=54)
SCORE = Rect(-130, 92, 260, 44)
SCORE_STYLE = theme.FIGURE._replace(size=38, colour=theme.PLUM)
MEDALS = {1: ((0, 198), 2.0), 2: ((0, 178), 1.6), 3: ((0, 164), 1.4)}
"""The place and scale of the numbered medal on each step."""
LATE_NEWS_AT = (640, 680)


class Step(NamedTuple):
    """Everyone who shares one of the first three places."""

    place: int
    score: int
    players: tuple[PlayerStatus, ...]
    teams: tuple[Team, ...]

    @property
    def names(self) -> list[str]:
        if self.teams:
            return [_(team.name) for team in self.teams]
        return [player.name for player in self.players]


def steps_of(state: ProjectorUpdate, results: Results) -> list[Step]:
    """Return the steps that anyone stands on, lowest first. A score of 0 wins none."""
    steps = []
    for place in sorted(STEP_TOPS, reverse=True):
        tied = [each for each in results.places if each.place == place and each.score]
        players = players_in(state, (id for each in tied for id in each.player_ids))
        teams = (TEAMS[each.team] for each in tied if each.team is not None)
        if players:
            steps.append(Step(place, tied[0].score, tuple(players), tuple(teams)))
    return steps


class PodiumPage(Page):
    """The winners on their steps, above the whole class."""

    def __init__(
        self, state: ProjectorUpdate, steps: Sequence[Step], has_changed: bool
    ) -> None:
        self._steps = steps
        self._has_changed = has_changed
        # The winners are in the crowd too, or it would show who had come last.
        self._crowd = state.players if len(state.players) > len(STEP_TOPS) else ()
        self._times = [
            FIRST_REVEAL_SECONDS + index * REVEAL_GAP_SECONDS
            for index in range(len(steps))
        ]
        self._times[-1] += DRUM_ROLL_SECONDS / 2
        last = self._times[-1]
        self.beats = [
            Beat(last - DRUM_ROLL_SECONDS, asset("drum-roll")),
            *(
                Beat(time, asset("reveal"), 3 - step.place, (STEP_TOPS[step.place],))
                for time, step in zip(self._times, steps, strict=True)
            ),
            Beat(last + 0.4, "shell/best", confetti=((330, 170), (950, 170))),
        ]

    def describe(self, age: float) -> str:
        return " ".join(
            _("Place {place}: {names}, with {score}.").format(
                place=step.place,
                names=", ".join(step.names),
                score=format_score(step.score),
            )
            for time, step in zip(self._times, self._steps, strict=True)
            if age >= time
        ) or _("Who won?")

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        canvas.sprite(asset("stage"))
        is_revealed = age >= self._times[-1]
        if is_revealed and time:
            draw_falling_confetti(canvas, age - self._times[-1], time)
        draw_banner(canvas, self._headline() if is_revealed else _("Who won?"))
        for shown_at, step in zip(self._times, self._steps, strict=True):
            with canvas.moved(*STEP_TOPS[step.place]):
                _draw_step(canvas, step, age - shown_at, time)
        draw_crowd(canvas, self._crowd, time)
        if self._has_changed and is_revealed:
            news = _("A late score has changed the places.")
            draw_pill(canvas, news, LATE_NEWS_AT)

    def _headline(self) -> str:
        best = self._steps[-1]
        if len(best.names) > 1:
            return _("It’s a tie!")
        if best.teams:
            return _("The {team} win!").format(team=best.names[0])
        name = shorten(best.names[0], HEADLINE, NAMES.width)
        return _("{name} wins!").format(name=name)


def _draw_step(canvas: Canvas, step: Step, age: float, time: float) -> None:
    canvas.sprite(asset("step", step.place))
    medal_at, medal_scale = MEDALS[step.place]
    canvas.sprite(f"shell/medal-{step.place}", medal_at, medal_scale)
    number_style = theme.LABEL._replace(size=round(24 * medal_scale))
    canvas.text_line(str(step.place), medal_at, number_style)
    if age < 0:
        canvas.text_line("?", (0, -80), HEADLINE._replace(size=130))
        return
    canvas.cached_layer(_draw_words, step)
    with canvas.moved(0, -5 * max(0, wave(time + step.place * 0.4, 1.2)), popped(age)):
        _draw_winners(canvas, step)


def _draw_words(canvas: Canvas, step: Step) -> None:
    draw_names(canvas, step.names, NAMES, NAME_STYLE)
    canvas.text(format_score(step.score), SCORE, SCORE_STYLE)


def _draw_winners(canvas: Canvas, step: Step) -> None:
    widest = MAX_AVATAR_WIDTHS[step.place]
    if step.teams:
        draw_huddle(canvas, step.players, TEAM_HUDDLE, widest)
        cells = HUDDLE.columns(len(step.teams))
        scale = min(EMBLEM_SCALE, cells[0].width / 64)
        for team, cell in zip(step.teams, cells, strict=True):
            canvas.sprite(team.emblem, (cell.centre[0], EMBLEM_Y), scale)
        top = EMBLEM_Y - 26 * scale
    else:
        top = draw_huddle(canvas, step.players, HUDDLE, widest) + 12
    if step.place == 1:
        canvas.sprite(asset("crown"), (0, top), 0.9 if step.teams else CROWN_SCALE)
