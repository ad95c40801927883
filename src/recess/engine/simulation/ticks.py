"""Rules count time in ticks."""

TICKS_PER_SECOND = 60


def seconds(amount: float) -> int:
    return round(amount * TICKS_PER_SECOND)


def format_clock(ticks: int) -> str:
    minutes, rest = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{rest:02}"


def countdown_seconds(ticks_left: int | None) -> int | None:
    """What a countdown shows, if there is one. It reads 0 only at the very end."""
    return None if ticks_left is None else -(-ticks_left // TICKS_PER_SECOND)
