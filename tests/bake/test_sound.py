import io
import json
import re
from functools import cache

import numpy as np
import pytest
import soundfile

from tools.bake.jobs import ASSETS, BAKED
from tools.bake.sound import bake, mp3
from tools.bake.sound.dsp import RATE, amplitude, clock, loudness, sweep
from tools.bake.sound.effects import LUFS as EFFECT_LUFS
from tools.bake.sound.effects import WINDOW_SECONDS
from tools.bake.sound.music import Score, read_chords
from tools.bake.sound.notation import Note, parse
from tools.bake.sound.source import build, load
from tools.bake.sound.synth import Band, Layer

PACKS = sorted(path.parent.name for path in ASSETS.glob("*/sound"))
SONGS = [
    (path.parents[2].name, path.stem)
    for path in sorted(ASSETS.glob("*/sound/music/*.toml"))
]

PACK = {
    "instruments.toml": (
        'beep = { decay = 0.5 }\nhiss = { wave = "noise", lowpass_hz = 900 }'
    ),
    "chords.toml": 'C = "C3 E3 G3"',
    "effects.toml": (
        "[up]\nspeeds = [1, 1.05]\n"
        'parts = { instrument = "hiss", notes = ["C5", "D5"] }'
    ),
    "music/tune.toml": """
        beats_per_minute = 480
        form = "A B"
        voices.lead = { instrument = "beep" }
        sections.A = { chords = "C | C", lead = "C5 - . . 2 - . ." }
        sections.B = { like = "A" }
    """,
}


def bake_pack(folder, files):
    (folder / "source" / "music").mkdir(parents=True)
    (folder / "output").mkdir()
    for name, text in files.items():
        (folder / "source" / name).write_text(text)
    bake(folder / "source", folder / "output")
    return {path.name: path.read_bytes() for path in (folder / "output").iterdir()}


def decode(file):
    sound, rate = soundfile.read(file, dtype="float32")
    assert rate == RATE
    return sound.T


def index(pack):
    return json.loads((BAKED / pack / "sound" / "index.json").read_text())


@cache
def takes(pack, effect):
    return [
        decode(BAKED / pack / "sound" / file) for file in index(pack)["effects"][effect]
    ]


def lap(pack, tune):
    return decode(BAKED / pack / "sound" / index(pack)["music"][tune]["file"])


def spectrum(mono):
    """One bin for each hertz."""
    return np.abs(np.fft.rfft(mono[:RATE] * np.blackman(min(len(mono), RATE)), RATE))


def test_words_are_notes_chords_holds_rests_and_accents():
    assert parse(["A4", "-", ".", "C4+Eb4!", "2'"], [(48, 55)] * 5) == [
        Note(0, 2, (69,)),
        Note(3, 1, (60, 63), 1.35),
        Note(4, 1, (67,)),
    ]


def test_a_held_chord_number_moves_with_the_chord():
    section = {"chords": "C G", "bass": "1 - - - - - - .", "lead": "D5 - - - - - - ."}
    voices = {"bass": {"instrument": "beep"}, "lead": {"instrument": "beep"}}
    score = build(
        Score,
        {
            "beats_per_minute": 90,
            "form": "A",
            "voices": voices,
            "sections": {"A": section},
        },
    )
    [passage] = score.passages({"C": (48,), "G": (43,)})
    assert passage.lines == {
        "bass": [Note(0, 4, (48,)), Note(4, 3, (43,))],
        "lead": [Note(0, 7, (74,))],
    }


@pytest.mark.parametrize("wave", ["sine", "triangle", "saw", "pulse"])
def test_a_high_note_is_in_tune_and_does_not_alias(wave):
    levels = spectrum(Layer(wave=wave).render(midi=105, held=1))
    assert levels.argmax() == 3520
    between_harmonics = np.abs((np.arange(len(levels)) + 1760) % 3520 - 1760) > 20
    assert levels[between_harmonics].max() < levels.max() * amplitude(-60)


def test_a_note_starts_and_ends_in_silence():
    note = Layer(wave="pulse").render(midi=60, held=0.1)
    assert np.abs(note[[0, -1]]).max() < 0.001 < np.abs(note).max()


def test_a_closing_filter_takes_away_a_tone():
    tone = np.sin(2 * np.pi * 2000 * clock(RATE))
    filtered = sweep(tone, lowpass_hz=(12_000, 400), highpass_hz=(), seconds=1)
    assert filtered[1000:3000] == pytest.approx(tone[1000:3000], abs=0.01)
    assert np.abs(filtered[-3000:-1000]).max() < 0.01


def test_the_meter_reads_the_reference_tone():
    tone = np.sin(2 * np.pi * 997 * clock(RATE)) * amplitude(-23)
    assert loudness(np.stack([tone, tone])) == pytest.approx(-23, abs=0.2)


def test_a_last_note_rings_on_into_the_start_of_its_loop():
    section = {"chords": "C", "lead": ". . . . . . . A4"}
    voices = {"lead": {"instrument": "bell", "room": 0}}
    score = build(
        Score,
        {
            "beats_per_minute": 240,
            "form": "A",
            "voices": voices,
            "sections": {"A": section},
        },
    )
    loop = score.render(Band({"bell": {"release": 0.5}}), {"C": (48,)})
    assert loop.shape == (2, RATE)
    assert np.abs(loop[:, :500]).max() > 0.8 * np.abs(loop).max()


def test_an_encoded_loop_keeps_its_length_and_its_edges():
    tone = 0.3 * np.cos(2 * np.pi * 440 * clock(RATE))
    error = decode(io.BytesIO(mp3.encode_loop(np.stack([tone, tone])))) - tone
    assert np.abs(error[:, np.r_[:200, -200:0]]).max() < 0.03


def test_a_pack_bakes_to_the_same_files_every_time(tmp_path):
    files = bake_pack(tmp_path / "first", PACK)
    assert files == bake_pack(tmp_path / "second", PACK)
    assert json.loads(files["index.json"]) == {
        "effects": {"up": ["up-0.mp3", "up-1.mp3", "up-2.mp3", "up-3.mp3"]},
        "music": {"tune": {"file": "tune.mp3", "seconds": 2.0}},
    }


@pytest.mark.parametrize(
    ("file", "good", "bad", "cause"),
    [
        ("instruments.toml", "decay", "decoy", "beep: unknown key 'decoy'"),
        ("instruments.toml", "0.5", '"long"', "beep: decay: expected float"),
        ("instruments.toml", "0.5", "-1", "beep: decay cannot be negative"),
        ("instruments.toml", "0.5", "", "Invalid value"),
        ("chords.toml", "E3", "H3", "C: 'H3' is not a note"),
        ("effects.toml", "hiss", "kazoo", "up: unknown instrument 'kazoo'"),
        ("effects.toml", '"D5"', '"."', "up: there are no notes"),
        (
            "effects.toml",
            "[up]",
            "[up]\nlevel_db = [0, 1, 2]",
            "up: the lists of a ladder differ",
        ),
        ("music/tune.toml", "C5 -", "C5", "section A: lead: bar 1 has 7 steps, not 8"),
        (
            "music/tune.toml",
            "2 -",
            ". -",
            "section A: lead: the hold at step 6 follows no note",
        ),
        (
            "music/tune.toml",
            "2 -",
            "4 -",
            "section A: lead: '4' needs a chord of at least 4 notes",
        ),
        ("music/tune.toml", "C | C", "C | D", "section A: unknown chord 'D'"),
        (
            "music/tune.toml",
            'like = "A"',
            'like = "B"',
            "section B: 'B' is like itself",
        ),
        ("music/tune.toml", 'form = "A B"', "", "missing key 'form'"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_cause(
    tmp_path, file, good, bad, cause
):
    with pytest.raises(ValueError, match=re.escape(f"{file.split('/')[-1]}: {cause}")):
        bake_pack(tmp_path, PACK | {file: PACK[file].replace(good, bad)})


@pytest.mark.parametrize("pack", PACKS)
def test_effects_start_at_once_end_quietly_and_leave_headroom(pack):
    for effect in index(pack)["effects"]:
        for take in takes(pack, effect):
            level = np.abs(take).max(axis=0)
            assert amplitude(-26) < level.max() < amplitude(-9), effect
            assert np.argmax(level > level.max() / 20) < 0.01 * RATE, effect
            assert level[-20:].max() < amplitude(-60), effect
            assert abs(take.mean()) < 0.001, effect


@pytest.mark.parametrize(
    ("pack", "effect", "hertz"),
    [
        ("math-apocalypse", "key", [523, 587, 659, 784]),
        ("math-apocalypse", "right", [1047, 1175, 1319, 1568, 1760, 2093]),
        ("boolean-bonanza", "true", [523, 587, 659, 784, 880]),
        ("boolean-bonanza", "step", [523, 587, 659, 784, 880, 1047]),
        ("electro-defense", "charge", [1047, 1175, 1319, 1568, 1760]),
        ("electro-defense", "dial", [523, 587, 659, 698, 784, 880, 988, 1047]),
    ],
)
def test_a_ladder_climbs_the_scale(pack, effect, hertz):
    heard = [spectrum(take.mean(axis=0)).argmax() for take in takes(pack, effect)]
    assert heard == pytest.approx(hertz, rel=0.003)


def test_a_medal_rings_between_the_harmonics_like_metal():
    for take, hertz in zip(
        takes("boolean-bonanza", "medal"), [784, 1047, 1319], strict=True
    ):
        levels = spectrum(take.mean(axis=0))
        mode = round(hertz * 2.76)
        assert levels[mode - 20 : mode + 20].max() > levels.max() * amplitude(-12)


def test_the_biggest_clear_does_not_clip_over_any_tune():
    pack = "boolean-bonanza"
    length = 2 * RATE
    rewards = [
        takes(pack, effect)[-1] for effect in ("true", "double", "multi", "medal")
    ]
    music_peak = max(np.abs(lap(pack, tune)).max() for tune in index(pack)["music"])
    for shatter in takes(pack, "shatter"):
        together = sum(
            np.pad(take, ((0, 0), (0, length - take.shape[1])))
            for take in (shatter, *rewards)
        )
        assert np.abs(together).max() + music_peak < 1


@pytest.mark.parametrize("effect", ["zap", "laser", "mat"])
def test_a_tower_fires_briefly_softly_and_with_variety(effect):
    shots = takes("electro-defense", effect)
    assert len({shot.tobytes() for shot in shots}) >= 3
    for shot in shots:
        assert shot.shape[1] < 0.3 * RATE
        assert loudness(shot, WINDOW_SECONDS) < EFFECT_LUFS - 10


def test_a_battle_does_not_clip_over_any_tune():
    pack = "electro-defense"
    battle = [takes(pack, effect) for effect in ("zap", "laser", "pop", "boom")]
    music = [lap(pack, tune) for tune in index(pack)["music"]]
    assert (
        sum(
            max(np.abs(sound).max() for sound in choices)
            for choices in (*battle, music)
        )
        < 1
    )


@pytest.mark.parametrize(("pack", "tune"), SONGS)
def test_a_tune_loops_cleanly_and_sits_under_the_effects(pack, tune):
    loop = lap(pack, tune)
    assert (
        loop.shape[1]
        == round(index(pack)["music"][tune]["seconds"] * RATE)
        >= 40 * RATE
    )
    assert np.abs(loop).max() < amplitude(-10)
    assert abs(loop.mean()) < 0.001
    assert 7 < EFFECT_LUFS - loudness(loop) < 11
    seam = np.concatenate([loop[:, -2:], loop[:, :2]], axis=1)
    assert np.abs(np.diff(seam, 2)).max() < amplitude(-48)


@pytest.mark.parametrize(("pack", "tune"), SONGS)
def test_notes_stay_in_key_and_long_ones_do_not_grind_against_the_chord(pack, tune):
    source = ASSETS / pack / "sound"
    score = build(Score, load(source / "music" / f"{tune}.toml"))
    for passage in score.passages(read_chords(load(source / "chords.toml"))):
        for voice, notes in passage.lines.items():
            for note in notes:
                classes = {pitch % 12 for pitch in note.pitches}
                assert classes <= {0, 2, 4, 5, 7, 9, 11}, (voice, note)
                for chord in passage.harmony[note.start + 1 : note.start + note.steps]:
                    assert not classes & {(pitch + 1) % 12 for pitch in chord}, (
                        voice,
                        note,
                    )
