"""Draws what is round the lab's board: lanterns, the score, speech and a guest."""

from itertools import pairwise

from recess.engine import assets
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.games.electro_defense.content.enemies import EnemyKind
from recess.games.electro_defense.content.puzzles import PUZZLES
from recess.games.electro_defense.view.enemies import ENEMY_FRAMES
from recess.games.electro_defense.view.lab_text import Speech
from recess.games.electro_defense.view.style import lab_art

LAB_TRAY = Rect(116, 630, 1148, 76)
DARK_WOOD = 0x6B3A3A

LANTERN_LINE = Rect(110, 24, 780, 0)
LANTERN_LINE_ENDS = ((LANTERN_LINE.x - 10, 8), (LANTERN_LINE.right + 10, 8))
LANTERN_LINE_WIDTH = 3
LANTERN_SAGS = (0, 10, 10, 0)
"""The lanterns hang in swags of four."""

RAID_STATUS_AREA = Rect(400, 0, 496, 92)

SCORE_PILL = Rect(904, 20, 128, 54)
SCORE_ICON_AT = (SCORE_PILL.x + 27, SCORE_PILL.centre[1])
SCORE_AREA = SCORE_PILL.trimmed(48, 6, 12, 6)
SCORE_TEXT = TextStyle(30, theme.GOLD)

SPEECH_PANEL = Rect(16, 92, 374, 322)
SPEECH_TAIL_AT = (SPEECH_PANEL.x + 216, SPEECH_PANEL.bottom)
SPEECH_BANNER = SPEECH_PANEL.inset(10)._replace(height=48)
SPEECH_BODY = SPEECH_PANEL.trimmed(10, 62, 10, 10)
TITLE_TEXT = TextStyle(26, theme.INK)
STORY_TEXT = TextStyle(22, theme.PLUM)
POINT_TEXT = TextStyle(24, theme.INK)
# The story and the point share the body by their lengths, with these letters added.
STORY_ALLOWANCE = 20
POINT_ALLOWANCE = 30

GUEST_AREA = Rect(262, 514, 108, 96)
MAX_GUEST_SCALE = 2

PLACEHOLDER_ICON_X = 40
PLACEHOLDER_TEXT_MARGINS = (80, 6, 10, 6)
PLACEHOLDER_TEXT = TextStyle(24, theme.SAND)
VERDICT_ICON_X = 42
VERDICT_TEXT_MARGINS = (80, 6, 14, 6)
VERDICT_TEXT = TextStyle(28, theme.CREAM)


def draw_panel(canvas: Canvas, rect: Rect, fill: int, radius: float) -> None:
    """Draw a box with the usual dark edge."""
    canvas.box(rect, fill, radius, theme.INK, theme.EDGE_WIDTH)


def lantern_at(index: int) -> Point:
    x = LANTERN_LINE.x + LANTERN_LINE.width * (index + 0.5) / len(PUZZLES)
    return x, LANTERN_LINE.y + LANTERN_SAGS[index % len(LANTERN_SAGS)]


def draw_lanterns(canvas: Canvas, results: tuple[bool, ...]) -> None:
    """Draw a lantern for each puzzle. It is lit once tried, and starred if right."""
    hooks = [lantern_at(index) for index in range(len(PUZZLES))]
    left_end, right_end = LANTERN_LINE_ENDS
    for span in pairwise([left_end, *hooks, right_end]):
        canvas.line(span, theme.INK, LANTERN_LINE_WIDTH)
    for index, hook in enumerate(hooks):
        look = "dark"
        if index < len(results):
            look = "star" if results[index] else "lit"
        canvas.sprite(lab_art(f"lantern-{look}"), hook)


def draw_score(canvas: Canvas, score: int) -> None:
    canvas.box(SCORE_PILL, theme.INK, FULLY_ROUND)
    canvas.sprite("shell/icon-star", SCORE_ICON_AT, scale=0.85)
    canvas.text(str(score), SCORE_AREA, SCORE_TEXT)


def draw_speech(canvas: Canvas, speech: Speech) -> None:
    draw_panel(canvas, SPEECH_PANEL, theme.PAPER, radius=24)
    canvas.sprite(lab_art("tail"), SPEECH_TAIL_AT)
    canvas.box(SPEECH_BANNER, speech.title_colour, radius=16)
    canvas.text(speech.title, SPEECH_BANNER.inset(dx=10, dy=0), TITLE_TEXT)

    story_length = len(speech.story) + STORY_ALLOWANCE
    point_length = len(speech.point) + POINT_ALLOWANCE
    story_height = SPEECH_BODY.height * story_length / (story_length + point_length)
    story_area = SPEECH_BODY._replace(height=story_height).inset(dx=8, dy=0)
    point_box = SPEECH_BODY.trimmed(top=story_height)
    point_area = point_box.trimmed(left=10, top=2, right=8, bottom=2)
    canvas.text(speech.story, story_area, STORY_TEXT, LEFT)
    canvas.box(point_box, theme.SAND, radius=16)
    canvas.text(speech.point, point_area, POINT_TEXT, LEFT)


def draw_guest(canvas: Canvas, guest: EnemyKind | None, frame: int) -> None:
    """Draw a puzzle's guest, or the professor's clutter if it has none."""
    if guest is None:
        canvas.sprite(lab_art("clutter"), (GUEST_AREA.x, GUEST_AREA.bottom))
        return
    frames = ENEMY_FRAMES[guest]
    box = assets.sprite_info(frames[0]).box
    scale = min(MAX_GUEST_SCALE, GUEST_AREA.height / box.height)
    at = GUEST_AREA.centre[0], GUEST_AREA.bottom - scale * box.bottom
    canvas.sprite(frames[frame], at, scale)


def draw_switch_placeholder(canvas: Canvas, rect: Rect) -> None:
    """Show where the switch's button will be, once there is a prediction to test."""
    canvas.box(rect, DARK_WOOD, radius=18)
    icon_at = rect.x + PLACEHOLDER_ICON_X, rect.centre[1]
    canvas.sprite(lab_art("switch-open"), icon_at, scale=0.8, alpha=0.6)
    area = rect.trimmed(*PLACEHOLDER_TEXT_MARGINS)
    canvas.text(_("Predict first"), area, PLACEHOLDER_TEXT)


def draw_verdict(canvas: Canvas, rect: Rect, text: str, was_right: bool) -> None:
    edge = theme.MINT if was_right else theme.ROSE
    icon = "shell/icon-check" if was_right else "shell/icon-idea"
    canvas.box(rect, theme.INK, radius=20, edge=edge, edge_width=3)
    canvas.sprite(icon, (rect.x + VERDICT_ICON_X, rect.centre[1]), scale=1.2)
    canvas.text(text, rect.trimmed(*VERDICT_TEXT_MARGINS), VERDICT_TEXT, LEFT)
