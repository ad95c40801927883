"""A raid's awards: a medal for each kind of merit, given one after another."""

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
from recess.app.projector.style import asset, draw_banner, draw_card, popped
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import N_, _, ngettext
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.protocol.live import Award, Merit, PlayerStatus, ProjectorUpdate, Results

TITLES = {
    Merit.MOST_IMPROVED: N_("Most improved"),
    Merit.LONGEST_STREAK: N_("Longest streak"),
    Merit.MOST_RESCUES: N_("Most rescues"),
    Merit.SHIELD_BREAKER: N_("Shield breaker"),
    Merit.SHARPEST_AIM: N_("Sharpest aim"),
}
FIRST_SECONDS = 0.6
GAP_SECONDS = 1.1
ROW = Rect(14, 0, 1252, 0)
CARD_Y = 400
CARD_GAP = 10
MAX_CARD_WIDTH = 330
CARD_TOP = -190
CARD_HEIGHT = 420
MEDAL_Y = -208
MEDAL_SCALE = 0.94
TITLE_STYLE = theme.LABEL._replace(size=32, colour=theme.BERRY)
NAME_STYLE = theme.FIGURE._replace(size=44)
LINE_STYLE = theme.LABEL._replace(size=26, colour=theme.CREAM)
MAX_AVATAR_WIDTH = 124


class Honour(NamedTuple):
    """An award, and those of its winners who are still in the game."""

    award: Award
    winners: tuple[PlayerStatus, ...]


def honours_of(state: ProjectorUpdate, results: Results) -> list[Honour]:
    return [
        Honour(award, tuple(winners))
        for award in results.awards
        if (winners := players_in(state, award.player_ids))
    ]


def _reason(award: Award) -> str:
    count = award.figure
    match award.merit:
        case Merit.MOST_IMPROVED:
            text = _("{count}% quicker in the second half")
        case Merit.LONGEST_STREAK:
            text = _("{count} right answers in a row")
        case Merit.MOST_RESCUES:
            text = ngettext("Made {count} rescue", "Made {count} rescues", count)
        case Merit.SHIELD_BREAKER:
            text = ngettext(
                "{count} hit on the shield", "{count} hits on the shield", count
            )
        case Merit.SHARPEST_AIM:
            text = _("{count}% of answers right")
    return text.format(count=count)


class AwardsPage(Page):
    """Every award side by side, above the whole class."""

    def __init__(self, state: ProjectorUpdate, honours: Sequence[Honour]) -> None:
        self._players = state.players
        self._honours = honours
        self._is_won = state.raid is not None and bool(state.raid.is_won)
        share = ROW.columns(len(honours), CARD_GAP)[0].width
        self._width = min(MAX_CARD_WIDTH, share)
        self.beats = [
            Beat(_time_of(index), asset("join"), index, (self._centre_of(index),))
            for index in range(len(honours))
        ]
        self.beats.append(Beat(_time_of(len(honours)), "shell/best"))

    def _centre_of(self, index: int) -> Point:
        from_middle = index - (len(self._honours) - 1) / 2
        return ROW.centre[0] + from_middle * (self._width + CARD_GAP), CARD_Y

    def describe(self, age: float) -> str:
        return " ".join(
            f"{_(TITLES[award.merit])}: {', '.join(each.name for each in winners)}. "
            f"{_reason(award)}."
            for award, winners in self._honours
        )

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        canvas.sprite(asset("stage"))
        if time:
            draw_falling_confetti(canvas, age, time)
        draw_banner(canvas, _("Storm breakers!") if self._is_won else _("Awards"))
        draw_crowd(canvas, self._players, time)
        card = Rect(-self._width / 2, CARD_TOP, self._width, CARD_HEIGHT)
        for index, honour in enumerate(self._honours):
            with canvas.moved(*self._centre_of(index), popped(age - _time_of(index))):
                canvas.cached_layer(_draw_honour, card, honour)
                at = 0, MEDAL_Y + 3 * wave(time + index * 0.5, 2.5)
                canvas.sprite(asset("merit", honour.award.merit), at, MEDAL_SCALE)


def _time_of(index: int) -> float:
    return FIRST_SECONDS + index * GAP_SECONDS


def _draw_honour(canvas: Canvas, card: Rect, honour: Honour) -> None:
    award, winners = honour
    draw_card(canvas, card)
    column = card.inset(12, 0)
    title = column._replace(y=-106, height=42)
    canvas.text(_(TITLES[award.merit]), title, TITLE_STYLE)
    draw_huddle(canvas, winners, column._replace(y=-60, height=124), MAX_AVATAR_WIDTH)
    names = [player.name for player in winners]
    draw_names(canvas, names, column._replace(y=68, height=68), NAME_STYLE)
    line = column._replace(y=140, height=72)
    canvas.box(line, theme.PLUM, radius=16)
    canvas.text(_reason(award), line.inset(8, 4), LINE_STYLE)
