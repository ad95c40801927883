"""A score is voices, sections and a form. It renders to a loop."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from tools.bake.sound.dsp import Signal, levelled, samples
from tools.bake.sound.mixer import Mixer, Voice
from tools.bake.sound.notation import Chord, Note, bars, parse, pitch
from tools.bake.sound.source import build, context, require
from tools.bake.sound.synth import Band

LUFS = -27.5
PEAK_DB = -10.0
UNEVENNESS = 0.1
"""How far a note's strength strays, so that repeats do not sound mechanical."""

Chords = Mapping[str, Chord]


def read_chords(table: object) -> Chords:
    chords = {}
    for name, notes in build(dict[str, str], table).items():
        with context(name):
            chords[name] = tuple(pitch(note) for note in notes.split())
    return chords


@dataclass(frozen=True)
class Passage:
    """One section, with its note strings read."""

    harmony: list[Chord]
    """The chord in force at each step."""
    lines: dict[str, list[Note]]


@dataclass(frozen=True)
class Score:
    """A tune. Its `form` lists its sections in the order that they are played."""

    beats_per_minute: float
    form: str
    voices: dict[str, Voice]
    sections: dict[str, dict[str, str]]
    beats_per_bar: int = 4
    steps_per_beat: int = 2
    swing: float = 0.0
    room_seconds: float = 1.5
    echo_steps: int = 0
    level_db: float = 0.0

    def __post_init__(self) -> None:
        for name in ("beats_per_minute", "beats_per_bar", "steps_per_beat"):
            require(getattr(self, name) > 0, f"{name} must be above 0")
        require(0 <= self.swing < 1, "swing must be from 0 to below 1")
        require(self.echo_steps >= 0, "echo_steps cannot be negative")

    def passages(self, chords: Chords) -> Iterator[Passage]:
        for name in self.form.split():
            with context(f"section {name}"):
                yield self._passage(self._section(name), chords)

    def render(self, band: Band, chords: Chords) -> Signal:
        mixer = Mixer(band)
        rng = np.random.default_rng(0)
        offset = 0
        for passage in self.passages(chords):
            for voice, notes in passage.lines.items():
                for note in notes:
                    start = self._seconds(offset + note.start)
                    held = self._seconds(offset + note.start + note.steps) - start
                    strength = note.strength * (
                        1 + rng.uniform(-UNEVENNESS, UNEVENNESS)
                    )
                    mixer.add(self.voices[voice], note.pitches, start, held, strength)
            offset += len(passage.harmony)
        mix = mixer.render(self.room_seconds, self._seconds(self.echo_steps))
        return levelled(
            _wrap(mix, samples(self._seconds(offset))), LUFS + self.level_db, PEAK_DB
        )

    def _seconds(self, step: int) -> float:
        swung = step + self.swing * (step % 2)
        return swung * 60 / self.beats_per_minute / self.steps_per_beat

    def _section(self, name: str, heirs: tuple[str, ...] = ()) -> dict[str, str]:
        require(name in self.sections, f"there is no section {name!r}")
        require(name not in heirs, f"{name!r} is like itself")
        own = dict(self.sections[name])
        inherited = (
            self._section(own.pop("like"), (*heirs, name)) if "like" in own else {}
        )
        return inherited | own

    def _passage(self, section: dict[str, str], chords: Chords) -> Passage:
        require("chords" in section, "missing key 'chords'")
        steps = self.beats_per_bar * self.steps_per_beat
        harmony: list[Chord] = []
        for number, names in enumerate(bars(section.pop("chords")), 1):
            require(
                names and steps % len(names) == 0,
                f"the chords of bar {number} do not divide it evenly",
            )
            for name in names:
                require(name in chords, f"unknown chord {name!r}")
                harmony += [chords[name]] * (steps // len(names))
        lines = {}
        for voice, line in section.items():
            require(voice in self.voices, f"unknown voice {voice!r}")
            with context(voice):
                lines[voice] = _line(line, steps, harmony) if line.strip() else []
        return Passage(harmony, lines)


def _line(line: str, steps_per_bar: int, harmony: list[Chord]) -> list[Note]:
    """Read one voice's line. A line that is shorter than its section repeats."""
    words: list[str] = []
    for number, bar in enumerate(bars(line), 1):
        require(
            len(bar) == steps_per_bar,
            f"bar {number} has {len(bar)} steps, not {steps_per_bar}",
        )
        words += bar
    repeats, left_over = divmod(len(harmony), len(words))
    require(
        not left_over,
        f"{len(words) // steps_per_bar} bars do not fit "
        f"{len(harmony) // steps_per_bar}",
    )
    return [
        part
        for note in parse(words * repeats, harmony)
        for part in _follow(note, words, harmony)
    ]


def _follow(note: Note, words: list[str], harmony: list[Chord]) -> Iterator[Note]:
    """Split a held note that is written in chord numbers wherever the chord changes."""
    word = words[note.start % len(words)]
    end = note.start + note.steps
    for step in range(note.start + 1, end if word[0].isdigit() else 0):
        if harmony[step] != harmony[step - 1]:
            yield replace(note, steps=step - note.start)
            note = replace(
                parse([word], [harmony[step]])[0], start=step, steps=end - step
            )
    yield note


def _wrap(mix: Signal, length: int) -> Signal:
    """Fold whatever rings past the end into the start, as a loop would."""
    padded = np.pad(mix, ((0, 0), (0, -mix.shape[1] % length)))
    return np.asarray(padded.reshape(2, -1, length).sum(axis=1), np.float32)
