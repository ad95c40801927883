"""Curves for animation. Most take a share from 0 to 1, and are level outside it."""

import math

from recess.engine.simulation.geometry import clamp

CLOSE_ENOUGH = 0.002


def linear(share: float) -> float:
    return clamp(share, 0, 1)


def ease_out(share: float) -> float:
    return 1 - (1 - linear(share)) ** 3


def ease_in(share: float) -> float:
    return linear(share) ** 2


def overshoot(share: float) -> float:
    """Rise past 1, and settle back on it."""
    rest = linear(share) - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def pulse(share: float) -> float:
    """Rise quickly to 1, and fall back to 0."""
    return math.sin(math.pi * math.sqrt(share)) if 0 < share < 1 else 0


def wobble(share: float, swings: float = 3) -> float:
    """Swing either side of 0, and die away."""
    return math.sin(share * swings * math.tau) * (1 - share) if 0 < share < 1 else 0


def wave(time: float, period: float) -> float:
    """Swing between -1 and 1 for ever."""
    return math.sin(time / period * math.tau)


def approach(value: float, goal: float, seconds: float, half_life: float) -> float:
    """Move a value towards a goal, alike at any frame rate, until it lands on it."""
    value = goal + (value - goal) * math.pow(0.5, seconds / half_life)
    return goal if abs(value - goal) < CLOSE_ENOUGH else value


def stepped(share: float, steps: int) -> float:
    """Round a share to a few steps, so that the painters can cache each size drawn."""
    return round(share * steps) / steps
