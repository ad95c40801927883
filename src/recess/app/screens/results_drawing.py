"""Lays out and draws the parts of the results screen, other than its buttons."""

from collections.abc import Sequence

from recess.app.context import avatar_of, name_of
from recess.app.screens.base import body_of, right_part, top_part
from recess.app.services.formatting import format_accuracy, format_score, format_seconds
from recess.app.services.study import tally_labels_of
from recess.app.widgets.stars import draw_stars
from recess.engine import assets
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import DISPLAY, shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.widgets import fitted_scale, format_percent
from recess.game_api.game import AnyGame
from recess.game_api.view import Summary, SummaryFact
from recess.storage.documents import Profile, Result

FRAME = Rect(150, 48, 980, 648)
BODY = body_of(FRAME)
CONFETTI_POINTS = ((BODY.x + 110, BODY.y + 90), (BODY.right - 110, BODY.y + 90))
SMALL_STYLE = theme.NOTE._replace(face=DISPLAY)

# The score is in the middle column.
MIDDLE = BODY.inset(dx=210, dy=0)
STARS_AT = (MIDDLE.centre[0], BODY.y + 20)
DETAIL = top_part(MIDDLE, 56).moved(0, -8)
SCORE = top_part(MIDDLE, 86).moved(0, 56)
SCORE_STYLE = theme.FIGURE._replace(size=84)
LESSON = top_part(MIDDLE, 28).moved(0, 142)
LESSON_STYLE = theme.SUMS._replace(size=22, colour=theme.DUSK)
BEST = top_part(MIDDLE, 50).moved(0, 176)
BEST_PADDING = 92
BEST_ICON_X = 34

# The game's picture is at the left, and the player is at the right.
PICTURE = Rect(BODY.x, BODY.y - 16, 200, 240)
PRIZE_AT = (PICTURE.right + 66, PICTURE.centre[1] - 6)
PLAYER = PICTURE._replace(x=right_part(BODY, PICTURE.width).x)
AVATAR_AT = (PLAYER.centre[0], PLAYER.y + 70)
NAME = PLAYER.trimmed(left=8, top=126, right=8, bottom=66)
TROPHY_AT = (PLAYER.right - 36, PLAYER.y + 92)
TOP_TEN_PLACE = PLAYER.trimmed(left=8, top=176, right=8)

# The figures are below, and make way for a game that works through its mistakes.
FACTS = top_part(BODY, 138).moved(0, 240)
FACTS_ABOVE_MISTAKES = FACTS.trimmed(top=-8, bottom=64)
MISTAKES = Rect(BODY.x, FACTS_ABOVE_MISTAKES.bottom + 6, BODY.width, 68)
FACT_ICON_X = 40
# A cell's height is divided by these to give the margins of its text.
FACT_TOP_DIVISOR = 10
FACT_BOTTOM_DIVISOR = 16


def draw_earned_stars(canvas: Canvas, stars: float) -> None:
    draw_stars(canvas, STARS_AT, stars, scale=1.1)


def draw_detail(canvas: Canvas, text: str) -> None:
    canvas.text(text, DETAIL, theme.SUMS)


def draw_score(canvas: Canvas, score: float, lesson_title: str) -> None:
    canvas.text(format_score(score), SCORE, SCORE_STYLE)
    canvas.text(shorten(lesson_title, LESSON_STYLE, LESSON.width), LESSON, LESSON_STYLE)


def draw_best_and_speed(
    canvas: Canvas, is_new_best: bool, previous_best: int, speed: int
) -> None:
    """Draw a pill with the player's best score and a slowed speed, if either exists."""
    is_slowed = speed < FULL_SPEED
    parts = []
    if is_new_best:
        parts.append(_("Your best yet!"))
    elif previous_best:
        parts.append(_("Your best: {score}").format(score=format_score(previous_best)))
    if is_slowed:
        parts.append(_("{percent} speed").format(percent=format_percent(speed)))
    if not parts:
        return
    text = " · ".join(parts)
    width = min(BEST.width, canvas.text_width(text, theme.SUMS) + BEST_PADDING)
    pill = Rect.around(BEST.centre, width, BEST.height)
    canvas.box(pill, theme.MINT if is_new_best else theme.SAND, FULLY_ROUND)
    icon = "shell/icon-snail" if is_slowed else "shell/icon-star"
    canvas.sprite(icon, (pill.x + BEST_ICON_X, pill.centre[1]), scale=0.9)
    canvas.text(text, pill.trimmed(left=62, top=2, right=20, bottom=2), theme.SUMS)


def draw_picture(canvas: Canvas, summary: Summary) -> None:
    """Centre the game's picture in its box, wherever the sprite's pivot is."""
    canvas.box(PICTURE, theme.LILAC, radius=24)
    x, y = PICTURE.centre
    dx, dy = assets.sprite_info(summary.picture).box.centre
    canvas.sprite(summary.picture, (x - dx, y - dy))
    if summary.prize:
        canvas.sprite(summary.prize, PRIZE_AT)


def draw_player(canvas: Canvas, player: Profile, top_ten_place: int | None) -> None:
    canvas.box(PLAYER, theme.SAND, radius=24)
    canvas.sprite(avatar_of(player), AVATAR_AT)
    canvas.text(name_of(player), NAME, theme.LABEL)
    if top_ten_place:
        canvas.sprite("shell/trophy", TROPHY_AT, scale=0.42)
        text = _("Number {place} in the top ten").format(place=top_ten_place)
        canvas.text(text, TOP_TEN_PLACE, SMALL_STYLE)


def tally_facts(game: AnyGame, result: Result) -> Sequence[SummaryFact]:
    """Return the usual figures: right answers, accuracy and pace."""
    tally = result.tally
    labels = tally_labels_of(game)
    right = _(labels.right).format(count=tally.right)
    missed = _(labels.missed).format(wrong=tally.wrong, lost=tally.unanswered)
    accuracy = format_accuracy(tally.accuracy)
    pace = format_seconds(tally.seconds_per_answer)
    return (
        SummaryFact("shell/icon-check", right, missed),
        SummaryFact("shell/icon-target", accuracy, _(labels.accuracy)),
        SummaryFact("shell/icon-clock", pace, _(labels.pace)),
    )


def draw_facts(canvas: Canvas, area: Rect, facts: Sequence[SummaryFact]) -> None:
    top = area.height / FACT_TOP_DIVISOR
    bottom = area.height / FACT_BOTTOM_DIVISOR
    cells = area.columns(len(facts), gap=18)
    for cell, (icon, figure, label) in zip(cells, facts, strict=True):
        canvas.box(cell, theme.SAND, radius=20)
        icon_at = cell.x + FACT_ICON_X, cell.centre[1]
        canvas.sprite(icon, icon_at, fitted_scale(icon, wanted=1.3))
        upper, lower = cell.trimmed(left=78, top=top, right=6, bottom=bottom).rows(2)
        canvas.text(figure, upper, theme.FIGURE, LEFT)
        canvas.text(label, lower, SMALL_STYLE, LEFT)
