"""Bakes a pack's effects and scores into MP3s. See docs/developers/sound.md."""

import json
from pathlib import Path

from tools.bake.sound import mp3
from tools.bake.sound.dsp import RATE
from tools.bake.sound.effects import Effect
from tools.bake.sound.music import Score, read_chords
from tools.bake.sound.source import build, context, load
from tools.bake.sound.synth import Band


def bake(source: Path, output: Path) -> None:
    with context(source / "instruments.toml"):
        band = Band(load(source / "instruments.toml"))
    with context(source / "chords.toml"):
        chords = read_chords(load(source / "chords.toml"))

    effects: dict[str, list[str]] = {}
    with context(source / "effects.toml"):
        for name, table in load(source / "effects.toml").items():
            with context(name):
                takes = build(Effect, table).render(band)
            effects[name] = [f"{name}-{number}.mp3" for number in range(len(takes))]
            for file, take in zip(effects[name], takes, strict=True):
                (output / file).write_bytes(mp3.encode_effect(take))

    music: dict[str, dict[str, str | float]] = {}
    for path in sorted(source.glob("music/*.toml")):
        with context(path):
            loop = build(Score, load(path)).render(band, chords)
        (output / f"{path.stem}.mp3").write_bytes(mp3.encode_loop(loop))
        music[path.stem] = {
            "file": f"{path.stem}.mp3",
            "seconds": round(loop.shape[1] / RATE, 6),
        }

    (output / "index.json").write_text(
        json.dumps({"effects": effects, "music": music}, indent=1)
    )
