"""Asks glibc to give freed pictures back to the system. Left to itself it keeps them, which nearly doubles
our memory. Elsewhere these do nothing."""

import sys

_M_MMAP_THRESHOLD = -3
LARGE_BYTES = 1 << 18


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)


def return_large_blocks_at_once() -> None:
    _call("mallopt", _M_MMAP_THRESHOLD, LARGE_BYTES)


def return_what_is_free() -> None:
    _call("malloc_trim", 0)
