"""Plays sound effects and music through pygame's mixer."""

from contextlib import suppress

import pygame

from recess.engine import assets
from recess.engine.audio.speaker import Cue
from recess.engine.frame import Frame

MIXER_CHANNELS = 16
FADE_SECONDS = 0.3
SHELL_PACK = "shell/"


class Audio:
    """Plays each frame's cues and music. Without a sound device, it does nothing."""

    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._music_file: str | None = None
        self._fade_level = 0.0
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(frequency=44100, size=-16, channels=2, buffer=512)
            pygame.mixer.set_num_channels(MIXER_CHANNELS)

    def play(self, frame: Frame, seconds: float) -> None:
        if not pygame.mixer.get_init():
            return
        for cue in frame.cues:
            self._play_cue(cue, frame.effects_volume)
        self._fade_towards(frame.music, seconds)
        pygame.mixer.music.set_volume(self._fade_level * frame.music_volume)

    def _play_cue(self, cue: Cue, effects_volume: float) -> None:
        volume = effects_volume * cue.volume
        left = volume * min(1, 1 - cue.pan)
        right = volume * min(1, 1 + cue.pan)
        channel = pygame.mixer.find_channel(force=True)
        channel.play(self._load_effect(cue.file))
        channel.set_volume(left, right)

    def _load_effect(self, file: str) -> pygame.Sound:
        """Return a sound. Only the `shell` pack and the latest game are cached."""
        if file not in self._effects:
            pack = file.partition("/")[0] + "/"
            if pack != SHELL_PACK:
                self._effects = {
                    name: sound
                    for name, sound in self._effects.items()
                    if name.startswith((SHELL_PACK, pack))
                }
            self._effects[file] = pygame.Sound(assets.BAKED / file)
        return self._effects[file]

    def _fade_towards(self, music_file: str | None, seconds: float) -> None:
        """Fade the wanted tune in, once any other has faded out."""
        step = seconds / FADE_SECONDS
        if music_file == self._music_file:
            self._fade_level = min(1, self._fade_level + step)
            return
        self._fade_level -= step
        if self._fade_level <= 0:
            self._start_music(music_file)

    def _start_music(self, music_file: str | None) -> None:
        self._music_file = music_file
        self._fade_level = 0
        pygame.mixer.music.stop()
        if music_file:
            pygame.mixer.music.load(assets.BAKED / music_file)
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
