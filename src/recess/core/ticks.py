"""Rules count time in ticks."""

TICKS_PER_SECOND = 60


def seconds(amount: float) -> int:
    return round(amount * TICKS_PER_SECOND)


def clock_face(ticks: int) -> str:
    minutes, whole_seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{whole_seconds:02}"
