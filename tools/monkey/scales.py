"""Weighs what Python is holding, exactly, without what is meant to grow or has a bound of its own."""

import gc
import sys
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

_CACHE = type(lru_cache(print))


def weigh(roots: Iterable[object], leaving_out: Iterable[object]) -> Counter[str]:
    """The bytes, by type, of all that can be reached from some roots."""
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
    """Of the whole process, which takes in the painter's surfaces. Windows has no such figure here."""
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)
