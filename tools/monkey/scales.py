"""Measures the memory that Python holds, so that the monkey can find leaks."""

import gc
import sys
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

_CACHE = type(lru_cache(print))


def weigh(roots: Iterable[object], leaving_out: Iterable[object]) -> Counter[str]:
    """Count the bytes, by type, that can be reached from some roots.

    Bounded caches are left out, because they cannot grow for ever.
    """
    weights: Counter[str] = Counter()
    seen = {id(each) for each in leaving_out}
    waiting = list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        if type(each) is _CACHE and each.cache_info().maxsize is not None:
            continue
        weights[type(each).__name__] += sys.getsizeof(each)
        waiting += gc.get_referents(each)
        if type(each) is dict:  # The collector passes over keys that are all text.
            waiting += each
    return weights


def peak_megabytes() -> float:
    """Return the process's peak memory, surfaces included. On Windows it is 0."""
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)
