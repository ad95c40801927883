"""Rules count time in ticks."""

TICKS_PER_SECOND = 60


def seconds(amount: float) -> int:
    return round(amount * TICKS_PER_SECOND)
