"""What floors and logs are worth."""

from recess.engine.simulation.ticks import TICKS_PER_SECOND

FLOOR_POINTS = 1000
MIN_FLOOR_POINTS = 200
RETRY_PENALTY = 200
LOG_POINTS = 150
PAR_SECONDS = 480


def floor_score(retries: int, ticks: int) -> int:
    """Return a cleared floor's score, with a point for each second under par."""
    points = max(MIN_FLOOR_POINTS, FLOOR_POINTS - RETRY_PENALTY * retries)
    time_bonus = max(0, PAR_SECONDS - ticks // TICKS_PER_SECOND)
    return points + time_bonus
