import pygame

from recess.engine import assets
from recess.engine.audio.speaker import Cue
from recess.engine.frame import Frame
from recess.platforms.desktop.audio import Audio


def test_a_games_effects_are_decoded_once_and_let_go_when_another_game_is_heard(
    monkeypatch,
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    decoded = []
    real = pygame.Sound
    monkeypatch.setattr(
        pygame, "Sound", lambda path: decoded.append(path.parts[-3]) or real(path)
    )
    audio = Audio()
    shell = "shell/pause"
    station = "the-station/floor"
    campus = "academic-onslaught/miss"
    for name in (shell, station, station, shell, campus, shell, station):
        audio.play(
            Frame(
                [],
                [Cue(assets.effect_variants(name)[0], 0, 1)],
                None,
                1,
                1,
                False,
                False,
            ),
            1 / 60,
        )
    pygame.mixer.quit()
    assert decoded == ["shell", "the-station", "academic-onslaught", "the-station"]
