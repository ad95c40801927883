"""The race's writing: the lobby's poster, the names, the plates and the clock."""

import math

from recess.app.projector.race.formations import (
    GRID_NAME_HEIGHT,
    PLATE_WIDTH,
    TEAM_HEADING_HEIGHT,
    Spot,
    team_blocks,
)
from recess.app.projector.race.karts import Kart
from recess.app.projector.race.standings import MEDAL_PLACES, Leader
from recess.app.projector.style import (
    HEADLINE,
    OUTLINED,
    asset,
    draw_card,
    draw_name,
)
from recess.app.services.formatting import format_minutes, format_score
from recess.app.widgets.card_button import draw_card_art
from recess.app.widgets.teams import TEAMS
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.ui import theme
from recess.games import catalogue
from recess.protocol.live import LiveGame

POSTER = Rect(600, 16, 660, 246)
POSTER_ART = Rect(604, 20, 384, 240)
POSTER_HEADLINE = Rect(996, 26, 244, 66)
POSTER_TITLE = Rect(994, 92, 248, 42)
POSTER_RULE = Rect(990, 138, 256, 104)
CARD_LOOP_SECONDS = 6
GRID_NAME_STYLE = OUTLINED._replace(outline_width=2.5)
GRID_NAME_SIZE = 38
"""This is at a scale of 1, and is kept within the next two."""
GRID_NAME_SIZES = (22, 40)

PLATE = Rect(-PLATE_WIDTH, -36, PLATE_WIDTH, 72)
BADGE_AT = (PLATE.x + 38, 0)
PLATE_NAME = Rect(PLATE.x + 74, -33, PLATE_WIDTH - 84, 38)
PLATE_SCORE = Rect(PLATE.x + 74, 3, PLATE_WIDTH - 84, 29)
TOW_ROPE = ((-4, 0), (18, 4))

CLOCK = Rect(520, 10, 240, 76)
CLOCK_STYLE = TextStyle(60, theme.CREAM)
PROGRESS = Rect(548, 74, 184, 6)
HURRY_SECONDS = 10
TITLE = Rect(20, 14, 460, 50)


def rule_of(game: LiveGame) -> str:
    if game.team_count:
        text = _("The team with the best average in {minutes} minutes wins.")
    else:
        text = _("The best score in {minutes} minutes wins.")
    return text.format(minutes=game.minutes)


def title_of(game: LiveGame) -> str:
    return _(catalogue.load(game.game).card.title)


def draw_poster(canvas: Canvas, game: LiveGame, seconds: float) -> None:
    """Say what the race is, beside its game's card."""
    draw_card(canvas, POSTER, theme.PAPER)
    card = catalogue.load(game.game).card
    draw_card_art(canvas, card, POSTER_ART, seconds % CARD_LOOP_SECONDS)
    headline = _("Team race!") if game.team_count else _("Race!")
    style = HEADLINE._replace(size=60, colour=theme.GOLD)
    canvas.text(headline, POSTER_HEADLINE, style)
    canvas.text(title_of(game), POSTER_TITLE, theme.LABEL._replace(size=32))
    canvas.text(rule_of(game), POSTER_RULE, theme.LABEL._replace(colour=theme.DUSK))


def draw_team_blocks(canvas: Canvas, team_count: int) -> None:
    """Mark out each team's part of the starting grid."""
    for team, block in zip(TEAMS, team_blocks(team_count), strict=False):
        canvas.box(block, theme.DUSK, 18, team.colour, edge_width=3)
        heading = block._replace(height=TEAM_HEADING_HEIGHT - 6)
        canvas.box(heading, team.colour, 18)
        style = theme.LABEL._replace(size=34)
        name = canvas.text(_(team.name), heading.trimmed(left=60), style)
        canvas.sprite(team.emblem, (name.x - 38, heading.centre[1]), scale=0.86)


def draw_vacancies(canvas: Canvas, spots: tuple[Spot, ...]) -> None:
    """Park the ghost of a kart in each place of the grid that is free."""
    for x, y, scale, _part in spots:
        canvas.sprite(asset("vacant-kart"), (x, y), scale)


def draw_grid_name(canvas: Canvas, kart: Kart, width: float) -> None:
    x, y, scale, _part = kart.spot
    size = round(clamp(GRID_NAME_SIZE * scale, *GRID_NAME_SIZES))
    area = Rect.around((x, y + GRID_NAME_HEIGHT / 2 - 1), width - 4, size + 2)
    draw_name(canvas, kart.player.name, area, GRID_NAME_STYLE._replace(size=size))


def draw_plate(canvas: Canvas, leader: Leader, at: Point, scale: float) -> None:
    """Draw the plate with a leader's name and score, with its front edge at a point."""
    with canvas.moved(*at, scale):
        area = PLATE.trimmed(right=-26).inset(-1)
        place = leader.place if leader.score else 0
        canvas.cached_image(area, _draw_plate, leader.name, place, leader.team)
        style = theme.LABEL._replace(size=28, colour=theme.PLUM)
        canvas.text(format_score(leader.score), PLATE_SCORE, style, LEFT)


def _draw_plate(canvas: Canvas, name: str, place: int, team: int | None) -> None:
    colour = theme.GOLD if place == 1 else theme.CREAM
    if team is None:
        canvas.line(TOW_ROPE, theme.CREAM, width=3)
    else:
        colour = TEAMS[team].colour
    canvas.box(PLATE, colour, 22, theme.INK, theme.EDGE_WIDTH)
    draw_name(canvas, name, PLATE_NAME, theme.LABEL._replace(size=36), LEFT)
    if team is not None:
        canvas.sprite(TEAMS[team].emblem, BADGE_AT, scale=0.92)
        if place == 1:
            canvas.sprite(asset("crown"), (-30, 28), scale=0.48)
        return
    if place <= MEDAL_PLACES:
        canvas.sprite(f"shell/medal-{place}", BADGE_AT, scale=1.4)
    else:
        canvas.circle(BADGE_AT, 24, theme.LILAC, theme.INK, edge_width=3)
    canvas.text_line(str(place), BADGE_AT, theme.LABEL._replace(size=32))


def draw_clock(canvas: Canvas, game: LiveGame, seconds_left: float) -> None:
    """Draw the game's name, the time that is left, and how far the race has got."""
    canvas.text(title_of(game), TITLE, OUTLINED._replace(size=38), LEFT)
    colour = theme.BERRY if seconds_left <= HURRY_SECONDS else theme.INK
    canvas.box(CLOCK.trimmed(bottom=-4), colour, 26, theme.CREAM, edge_width=3)
    time = format_minutes(math.ceil(seconds_left))
    canvas.text(time, CLOCK.trimmed(bottom=10), CLOCK_STYLE)
    canvas.box(PROGRESS, theme.DUSK, FULLY_ROUND)
    done = round(PROGRESS.width * (1 - seconds_left / (60 * game.minutes)))
    canvas.box(PROGRESS._replace(width=done), theme.GOLD, FULLY_ROUND)
