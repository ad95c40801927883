"""Plays a frame's cues and music. Without a sound device it does nothing."""

from contextlib import suppress

import pygame

from recess.engine import assets
from recess.engine.frame import Frame

CHANNELS = 16
FADE_SECONDS = 0.3


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._music: str | None = None
        self._level = 0.0
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, -16, 2, 512)
            pygame.mixer.set_num_channels(CHANNELS)

    def play(self, frame: Frame, seconds: float) -> None:
        if not pygame.mixer.get_init():
            return
        for cue in frame.cues:
            channel = pygame.mixer.find_channel(force=True)
            volume = frame.effects_volume * cue.volume
            channel.play(self._effect(cue.file))
            channel.set_volume(
                volume * min(1, 1 - cue.pan), volume * min(1, 1 + cue.pan)
            )
        self._follow(frame.music, seconds)
        pygame.mixer.music.set_volume(self._level * frame.music_volume)

    def _effect(self, file: str) -> pygame.Sound:
        """Only the shell's are kept, and those of the last game to be heard."""
        if file not in self._sounds:
            if not file.startswith("shell/"):
                packs = "shell/", file[: file.index("/") + 1]
                self._sounds = {
                    name: kept
                    for name, kept in self._sounds.items()
                    if name.startswith(packs)
                }
            self._sounds[file] = pygame.Sound(assets.BAKED / file)
        return self._sounds[file]

    def _follow(self, music: str | None, seconds: float) -> None:
        """Fades the old tune out before starting the new."""
        step = seconds / FADE_SECONDS
        self._level = (
            min(1, self._level + step) if music == self._music else self._level - step
        )
        if self._level <= 0 and music != self._music:
            self._music = music
            self._level = 0
            pygame.mixer.music.stop()
            if music:
                pygame.mixer.music.load(assets.BAKED / music)
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)
