"""A random number generator that gives the same numbers on every Python."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_FLOAT_BITS = 53


class Rng:
    """One stream of random numbers, made by SplitMix64.

    A seed is any text. Streams with the same seed and different names are independent,
    so drawing from one never changes what another gives.
    """

    def __init__(self, seed: str, name: str) -> None:
        digest = sha256(f"{name}\n{seed}".encode(errors="surrogatepass")).digest()
        self.state = int.from_bytes(digest[:8], "big")

    def _next(self) -> int:
        self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = self.state
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, bound: int) -> int:
        """Return a whole number from 0 up to, but not including, `bound`."""
        return (self._next() * bound) >> 64

    def between(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        share = (self._next() >> (64 - _FLOAT_BITS)) / (1 << _FLOAT_BITS)
        return low + (high - low) * share

    def percent_chance(self, chance: int) -> bool:
        """Return True `chance` times in a hundred."""
        return self.below(100) < chance

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def weighted_choice(self, options: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.below(sum(weights))  # exact: whole numbers
        index = 0
        while ticket >= weights[index]:
            ticket -= weights[index]
            index += 1
        return options[index]
