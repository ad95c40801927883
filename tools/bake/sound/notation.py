"""Reads note strings, in which each word lasts one step.

A word is a note `C4`, a chord `C4+E4`, a hit `x`, a hold `-` or a rest `.`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.bake.sound.source import require

Chord = tuple[int, ...]
"""MIDI pitches, bass first."""

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
ACCENTS = {"!": 1.35, "?": 0.55}
HIT = 60


@dataclass(frozen=True)
class Note:
    """A note or a chord, whose start and length are in steps."""

    start: int
    steps: int
    pitches: Chord
    strength: float = 1.0


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def pitch(name: str, chord: Chord = ()) -> int:
    """Read `F#4`, `x`, or `3` for a chord's third note, with `'` for each octave up."""
    if name == "x":
        return HIT
    if match := re.fullmatch(r"([A-G])([#b]?)([0-8])", name):
        return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)
    if match := re.fullmatch(r"([1-9])('*)", name):
        require(
            int(match[1]) <= len(chord),
            f"{name!r} needs a chord of at least {match[1]} notes",
        )
        return chord[int(match[1]) - 1] + 12 * len(match[2])
    raise ValueError(f"{name!r} is not a note")


def bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.strip().removesuffix("|").split("|")]


def parse(words: Sequence[str], harmony: Sequence[Chord] = ()) -> list[Note]:
    """Turn words into notes. `harmony` holds the chord in force at each step."""
    notes: list[Note] = []
    for step, word in enumerate(words):
        if word == "-":
            require(
                notes and words[step - 1] != ".",
                f"the hold at step {step + 1} follows no note",
            )
            notes[-1] = replace(notes[-1], steps=notes[-1].steps + 1)
        elif word != ".":
            names = word[:-1] if word[-1] in ACCENTS else word
            pitches = tuple(
                pitch(name, harmony[step] if harmony else ())
                for name in names.split("+")
            )
            notes.append(Note(step, 1, pitches, ACCENTS.get(word[-1], 1.0)))
    return notes
