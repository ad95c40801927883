"""Curves from 0 to 1. Each holds its end value outside that range."""

import math

from recess.engine.simulation.geometry import clamp


def linear(share: float) -> float:
    return clamp(share, 0, 1)


def ease_out(share: float) -> float:
    return 1 - (1 - linear(share)) ** 3


def ease_in(share: float) -> float:
    return linear(share) ** 2


def overshoot(share: float) -> float:
    rest = linear(share) - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def pulse(share: float) -> float:
    """Rises quickly to 1, and falls back to 0."""
    return math.sin(math.pi * math.sqrt(share)) if 0 < share < 1 else 0


def wobble(share: float, swings: float = 3) -> float:
    """Swings either side of 0, and dies away."""
    return math.sin(share * swings * math.tau) * (1 - share) if 0 < share < 1 else 0


def wave(time: float, period: float) -> float:
    """Swings between -1 and 1 for ever."""
    return math.sin(time / period * math.tau)


def approach(value: float, goal: float, seconds: float, half_life: float) -> float:
    """Closes on a goal at the same rate at any frame rate, and lands on it."""
    value = goal + (value - goal) * math.pow(0.5, seconds / half_life)
    return goal if abs(value - goal) < 0.002 else value


def stepped(share: float, steps: int) -> float:
    """What takes only a few sizes is drawn from the painters' caches."""
    return round(share * steps) / steps
