"""Reads a circuit as a person types it, such as `1 + (6 | 13)`, and solves it."""

import math
import re
import sys
from dataclasses import dataclass, field

from recess.engine.errors import BadInputError
from recess.games.electro_defense.content.circuits import (
    Circuit,
    Parallel,
    Series,
    Solution,
    on_battery,
    on_generator,
)

MOST_LOADS = 1000
MOST_LEVELS = 100
LONGEST_QUOTE = 30
_PREFIXES = {"m": 1e-3, "k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9}
_PREFIXES |= {"milli": 1e-3, "kilo": 1e3, "mega": 1e6}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(
    r"""(?P<load>
            (?P<minus>[-−]\s*)?
            (?:(?P<digits>\d+(?:\.\d*)?|\.\d+)(?P<exponent>[eE][-+]?\d+)?|(?i:inf(?:inity)?|nan)\b|∞)
            (?:\s*(?P<prefix>milli|kilo|mega|[mkKMG]))?
            (?:[\s-]*(?i:ohms?|\N{GREEK CAPITAL LETTER OMEGA}|\N{OHM SIGN}))?
            (?![\w.])
        )
        |(?P<parallel>\|\|?|//|∥|‖)
        |[\w.]+|\S""",
    re.VERBOSE,
)


@dataclass
class _Group:
    """What has been read since a bracket opened."""

    opener: re.Match[str] | None = None
    chain: list[list[Circuit]] = field(default_factory=lambda: [[]])
    """Parts in series, each of which is some branches in parallel."""

    def circuit(self) -> Circuit:
        parts = [
            each[0] if len(each) == 1 else Parallel(tuple(each)) for each in self.chain
        ]
        return parts[0] if len(parts) == 1 else Series(tuple(parts))


def _slip(token: re.Match[str], reason: str) -> BadInputError:
    return BadInputError(
        f"At column {token.start() + 1}, {token[0][:LONGEST_QUOTE]!r} {reason}."
    )


def _fault(value: float) -> str | None:
    if not -math.inf < value < math.inf:
        return "is not finite"
    return "is zero" if value == 0 else "is negative" if value < 0 else None


def _in_range(value: float) -> bool:
    """Below the least normal float, figures are lost."""
    return sys.float_info.min <= value < math.inf


def _ohms(token: re.Match[str]) -> float:
    mantissa = float(token["digits"] or "inf")
    if fault := _fault(-mantissa if token["minus"] else mantissa):
        raise _slip(token, f"{fault}. A resistance must be a finite number above zero")
    ohms = float(token["digits"] + (token["exponent"] or "")) * _PREFIXES.get(
        token["prefix"], 1
    )
    if ohms == math.inf:
        raise _slip(token, "is too large: it overflows, and is not finite")
    if not _in_range(ohms):
        raise _slip(token, "is too small: it underflows towards zero")
    return ohms


def _close(groups: list[_Group], token: re.Match[str]) -> None:
    group = groups.pop()
    if group.opener is None:
        raise _slip(token, "closes a bracket that was never opened")
    if _CLOSERS[group.opener[0]] != token[0]:
        raise _slip(token, "is not the same kind as the bracket that it closes")
    groups[-1].chain[-1].append(group.circuit())


def read(text: str) -> Circuit:
    """`+` is series, and `|` is parallel and binds tighter. Anything else raises BadInputError."""
    groups = [_Group()]
    loads = 0
    wants_load = True
    token = None
    for token in _TOKEN.finditer(text.replace("\ufeff", " ")):
        if wants_load and token["load"]:
            if (loads := loads + 1) > MOST_LOADS:
                raise BadInputError(
                    f"The circuit is over the limit of {MOST_LOADS:,} loads."
                )
            groups[-1].chain[-1].append(_ohms(token))
            wants_load = False
        elif wants_load and token[0] in _CLOSERS:
            if len(groups) > MOST_LEVELS:
                raise BadInputError(
                    f"The circuit is over the limit of {MOST_LEVELS} levels of brackets."
                )
            groups.append(_Group(token))
        elif wants_load:
            raise _slip(token, "should be a resistance in ohms, such as 10 or 4.7k")
        elif token[0] in _CLOSERS.values():
            _close(groups, token)
        elif token[0] == "+":
            groups[-1].chain.append([])
            wants_load = True
        elif token["parallel"]:
            wants_load = True
        else:
            raise _slip(token, "should be + for series or | for parallel")
    if token is None:
        raise BadInputError(
            'At column 1, the circuit is empty. Write one such as "1 + (6 | 13)".'
        )
    if wants_load:
        raise _slip(token, "needs a resistance after it")
    if opener := groups[-1].opener:
        raise _slip(opener, "is never closed")
    return groups[0].circuit()


def solve(circuit: Circuit, volts: float | None, watts: float | None) -> Solution:
    """On a battery or on a generator. No figure of the result is zero or infinite."""
    given = [
        (name, value)
        for name, value in (("--volts", volts), ("--watts", watts))
        if value is not None
    ]
    if len(given) != 1:
        raise BadInputError(
            "Give exactly one of --volts, for a battery, and --watts, for a generator."
        )
    [(name, value)] = given
    if fault := _fault(value):
        raise BadInputError(f"{name} {fault}. It must be a finite number above zero.")
    try:
        solution = (on_generator if volts is None else on_battery)(circuit, value)
        if all(
            _in_range(figure)
            for reading in (solution.total, *solution.loads)
            for figure in reading
        ):
            return solution
    except (OverflowError, ZeroDivisionError):
        pass
    raise BadInputError(
        "These values are too extreme: a result overflows (is not finite) or underflows to zero."
    )
