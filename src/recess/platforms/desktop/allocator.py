"""Asks glibc to give the memory of freed pictures back to the system.

Left to itself it keeps that memory, which nearly doubles what the arcade uses. Without
glibc, these functions do nothing.
"""

import sys

LARGE_BLOCK_BYTES = 1 << 18
# This is mallopt's name and number for the setting.
_M_MMAP_THRESHOLD = -3


def release_large_blocks_when_freed() -> None:
    _call_libc("mallopt", _M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)


def release_free_memory() -> None:
    _call_libc("malloc_trim", 0)


def _call_libc(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)
