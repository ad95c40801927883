"""Draws the Storm King from his parts, in any pose and any state of repair."""

import math
from typing import NamedTuple

from recess.app.projector.raid.style import art
from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Point

SHOULDER = (112, 52)
ARM_CENTRE = (109, -27)
"""This is measured from the shoulder, as are the roots of the pinions."""
PINION_REACH = 86
CROWN_AT = (0, -118)
CROWN_ANGLES = (0, -10, 15)
"""His crown slips further in each stage."""
EYES_WITH_PUPILS = ("glare", "wide")


class Pinion(NamedTuple):
    """One of the long feathers of a wing."""

    root: Point
    degrees: float
    torn_at_wear: float


PINIONS = (
    Pinion((14, 14), 80, 0.72),
    Pinion((44, 2), 68, 0.3),
    Pinion((76, -14), 55, 0.86),
    Pinion((106, -30), 41, 0.14),
    Pinion((134, -46), 26, 0.58),
    Pinion((158, -60), 11, 1.1),
    Pinion((174, -72), -4, 0.44),
    Pinion((180, -80), -19, 0.94),
)


class Face(NamedTuple):
    """An expression, as the names of its three sprites."""

    eyes: str
    brows: str
    beak: str


class Pose(NamedTuple):
    """All that decides how he looks in one frame."""

    face: Face
    stage: int = 1
    wear: float = 0
    """From 0, with every feather in place, to 1."""
    wing_degrees: float = 0
    """How far his wings are lowered."""
    feather_degrees: float = 0
    """How much further than the wings their long feathers are turned."""
    head: Point = (0, 0)
    gaze: Point = (0, 0)
    crown_lift: float = 0


def draw_wings(canvas: Canvas, pose: Pose) -> None:
    """Draw both wings. Each feather is placed alone, so that a beat looks smooth."""
    turn = math.radians(pose.wing_degrees)
    cos = math.cos(turn)
    sin = math.sin(turn)

    def from_shoulder(point: Point) -> Point:
        x, y = point
        return SHOULDER[0] + x * cos - y * sin, SHOULDER[1] + x * sin + y * cos

    for root, degrees, torn_at_wear in PINIONS:
        degrees += pose.wing_degrees + pose.feather_degrees
        x, y = from_shoulder(root)
        x += PINION_REACH * math.cos(math.radians(degrees))
        y += PINION_REACH * math.sin(math.radians(degrees))
        # The left wing lasts a little longer, so that the two never quite match.
        right = _pinion(pose.wear >= torn_at_wear - 0.07)
        left = _pinion(pose.wear >= torn_at_wear)
        canvas.sprite(right, (x, y), angle=degrees)
        canvas.sprite(left, (-x, y), angle=-degrees, mirror=True)
    x, y = from_shoulder(ARM_CENTRE)
    right = art("arm-patched" if pose.stage > 1 else "arm")
    left = art("arm-patched" if pose.stage > 2 else "arm")
    canvas.sprite(right, (x, y), angle=pose.wing_degrees)
    canvas.sprite(left, (-x, y), angle=-pose.wing_degrees, mirror=True)


def _pinion(is_torn: bool) -> str:
    return art("pinion-torn" if is_torn else "pinion")


def draw_body(canvas: Canvas, pose: Pose) -> None:
    x, y = pose.head
    canvas.sprite(art("body", pose.stage), (x / 3, y / 3))


def draw_head(canvas: Canvas, pose: Pose) -> None:
    """Draw his head. His features move further than his skull, as if it turned."""
    eyes, brows, beak = pose.face
    x, y = pose.head
    across, down = pose.gaze
    features = x + 9 * across, y + 5 * down
    canvas.sprite(art("head", pose.stage), (x, y))
    canvas.sprite(art("eyes", eyes), features)
    if eyes in EYES_WITH_PUPILS:
        pupils = features[0] + 10 * across, features[1] + 5 * down - 2
        canvas.sprite(art("pupils"), pupils)
    canvas.sprite(art("brows", brows), features)
    canvas.sprite(art("beak", beak), (features[0] + 4 * across, features[1]))
    angle = CROWN_ANGLES[pose.stage - 1]
    at = x + CROWN_AT[0] + 2 * angle, y + CROWN_AT[1] - pose.crown_lift
    canvas.sprite(crown_sprite(pose.stage), at, angle=angle)


def crown_sprite(stage: int) -> str:
    return art("crown-bent" if stage == len(CROWN_ANGLES) else "crown")
