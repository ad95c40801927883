"""Where things are on the screen, for the view to draw and the controls to tap."""

from typing import NamedTuple

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp, lerp_point
from recess.games.math_apocalypse.content.problem import Carrier
from recess.games.math_apocalypse.key_layout import keypad_pages
from recess.games.math_apocalypse.rules.enemies import (
    LANE_LENGTH,
    Bird,
    BirdKind,
    Corner,
)
from recess.learning.entry import Keys

CENTRE_X = SCREEN.width / 2
TOWER = (CENTRE_X, 640)
WIZARD = (CENTRE_X, 432)
WIZARD_CHEST = (CENTRE_X, 360)

LABEL_WIDTH = 190
WIDE_LABEL_WIDTH = 252
LABEL_HEIGHT = 58
MAX_LABEL_HEIGHT = 92
"""A label grows upwards for a caption, a second line or a stacked fraction."""
LABEL_RISE = 82
"""How far a label's centre is above its bird's."""
LABEL_SCREEN_MARGIN = 4
TAP_AREA_DROP = LABEL_RISE + 30
"""How far below its label a bird can still be tapped."""

CARD_WIDTH = 376
CARD_HEIGHT = 300
CARD_TOP = 210
FIRST_CARD_X = 10
LAST_CARD_X = 170
"""A card moves less far than its bird, which ends by straining ahead of it."""

CLOUD_SHARE = 0.4
"""How far along its lane a thundercloud hangs."""
CLAIM_SIZE = (104, 74)
CLAIM_OFFSET = (130, -6)
"""Where a magpie's speech bubble is, in front of its beak."""
MAGPIE_LANE_SHARE = 0.68
"""How much of a lane a magpie flies. Its bubble must stop short of the tower."""

OFF_SCREEN_MARGIN = 110
OFF_SCREEN_RISE = 190
OFF_SCREEN_DROP = 170
TOW_PIXELS = 580
"""How far a card or a banner is towed in from the side."""


class Lane(NamedTuple):
    """The straight path from a corner of the screen to the tower."""

    start: Point
    end: Point


def _mirrored(lane: Lane) -> Lane:
    return Lane(*((SCREEN.width - x, y) for x, y in lane))


_UPPER_LANE = Lane(start=(103, 250), end=(499, 275))
_LOWER_LANE = Lane(start=(103, 530), end=(499, 470))
LANES = {
    Corner.TOP_LEFT: _UPPER_LANE,
    Corner.BOTTOM_LEFT: _LOWER_LANE,
    Corner.TOP_RIGHT: _mirrored(_UPPER_LANE),
    Corner.BOTTOM_RIGHT: _mirrored(_LOWER_LANE),
}

_CARD_LANE = Lane(start=(150, 138), end=(440, 138))
_BANNER_LANE = Lane(start=(103, 546), end=(490, 536))
_OPEN_SKY_LANE = Lane(start=(103, 290), end=(490, 350))
MAX_SIDE_BANNER_LENGTH = 240
"""A typed question of this many characters hangs at one side, in any language."""

KEYPAD, ANSWER_BOX, _has_two_rows = keypad_pages(Keys())[0]
"""The keys and the box of a lesson of whole numbers."""


def mirrored(rect: Rect) -> Rect:
    return rect._replace(x=SCREEN.width - rect.right)


def lane_of(bird: Bird) -> Lane:
    """Return a bird's path. It flies above a card.

    It flies below a banner, unless the other half of the sky would be empty.
    """
    if bird.claim:
        start, end = LANES[bird.corner]
        return Lane(start, lerp_point(start, end, MAGPIE_LANE_SHARE))
    if bird.carrier.is_label:
        return LANES[bird.corner]
    lane = _CARD_LANE if bird.carrier is Carrier.CARD else _BANNER_LANE
    if _has_open_sky(bird):
        return _OPEN_SKY_LANE if hangs_on_right(bird) else _mirrored(_OPEN_SKY_LANE)
    return _mirrored(lane) if hangs_on_right(bird) else lane


def hangs_on_right(bird: Bird) -> bool:
    """Whether a question is at the right. One with choices never is, as they are."""
    return is_on_right(LANES[bird.corner].start) and not bird.question.choices


def _has_open_sky(bird: Bird) -> bool:
    """Whether no choices, long text or worked answer can fill a banner's other side."""
    question = bird.question
    is_short = len(question.label) <= MAX_SIDE_BANNER_LENGTH
    is_flying = bird.calm_speed > 0
    is_typed_banner = bird.carrier is Carrier.BANNER and not question.choices
    return is_typed_banner and is_short and is_flying


def bird_position(bird: Bird, blend: float = 0) -> Point:
    """Return where a bird is, when `blend` of the next tick has passed."""
    return lerp_point(*lane_of(bird), _share_flown(bird, blend))


def card_area(bird: Bird, blend: float = 0) -> Rect:
    """Return where the card is that hangs from a bird."""
    x = lerp(FIRST_CARD_X, LAST_CARD_X, _share_flown(bird, blend))
    area = Rect(x, CARD_TOP, CARD_WIDTH, CARD_HEIGHT)
    return mirrored(area) if is_on_right(lane_of(bird).start) else area


def claim_area(bird: Bird, bird_at: Point) -> Rect:
    """Return where a magpie's speech bubble is."""
    dx, dy = CLAIM_OFFSET
    x = bird_at[0] + heading_of(bird) * dx
    return Rect.around((x, bird_at[1] + dy), *CLAIM_SIZE)


def heading_of(bird: Bird) -> int:
    """Return 1 for a bird that flies to the right, and -1 for one that flies left."""
    return -1 if is_on_right(lane_of(bird).start) else 1


def _share_flown(bird: Bird, blend: float) -> float:
    if bird.kind is BirdKind.CLOUD:
        return CLOUD_SHARE
    return 1 - max(0, bird.distance - bird.speed * blend) / LANE_LENGTH


def off_screen_position(bird: Bird) -> Point:
    """Return a point beyond the corner that a bird comes from."""
    x, y = lane_of(bird).start
    if not bird.carrier.is_label:
        return x + (TOW_PIXELS if x > CENTRE_X else -TOW_PIXELS), y
    x = SCREEN.width + OFF_SCREEN_MARGIN if x > CENTRE_X else -OFF_SCREEN_MARGIN
    y += -OFF_SCREEN_RISE if y < SCREEN.height / 2 else OFF_SCREEN_DROP
    return x, y


def label_centre(bird_at: Point, width: float) -> Point:
    """Return the centre of the line of figures above a bird, kept on the screen."""
    margin = width / 2 + LABEL_SCREEN_MARGIN
    x, y = bird_at
    return clamp(x, margin, SCREEN.width - margin), y - LABEL_RISE


def label_area(bird_at: Point, is_wide: bool = False) -> Rect:
    """Return the most that a bird's label may cover."""
    width = WIDE_LABEL_WIDTH if is_wide else LABEL_WIDTH
    line = Rect.around(label_centre(bird_at, width), width, LABEL_HEIGHT)
    return line.trimmed(top=LABEL_HEIGHT - MAX_LABEL_HEIGHT)


def tap_area(bird: Bird) -> Rect:
    """Return the area in which a tap picks a bird. It covers what the bird carries."""
    if bird.carrier is Carrier.CARD:
        return card_area(bird).trimmed(top=-TAP_AREA_DROP)
    label = label_area(bird_position(bird), bird.carrier is not Carrier.LABEL)
    return label.trimmed(bottom=-TAP_AREA_DROP)


def is_on_right(at: Point) -> bool:
    return at[0] > CENTRE_X
