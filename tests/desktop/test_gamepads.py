"""A gamepad that SDL itself makes up, so that its own mapping, events and unplugging
are what is read."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

A = 0
START = 6
RIGHT_TRIGGER = 5
GAMEPAD = 1
AXES = 6
BUTTONS = 15


def play_with_a_virtual_pad():
    import pygame

    from recess.games.math_apocalypse.rules.commands import Digit
    from recess.platforms.desktop.window import DesktopWindow
    from tests.support.player import Player

    player = Player()
    desktop = DesktopWindow(player.arcade)
    maps = Path("/proc/self/maps").read_text().splitlines()
    sdl = ctypes.CDLL(
        next(line.split(maxsplit=5)[5] for line in maps if "/libSDL2-2" in line)
    )
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def frames(count=3):
        for _ in range(count):
            desktop._frame(1 / 60, pygame.event.get())

    def work(change, number, pressed, released):
        for value in (pressed, released):
            change(pad, number, value)
            frames()

    frames()
    index = sdl.SDL_JoystickAttachVirtual(GAMEPAD, AXES, BUTTONS, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    button = sdl.SDL_JoystickSetVirtualButton
    axis = sdl.SDL_JoystickSetVirtualAxis
    frames()
    work(axis, 0, 30_000, 0)
    assert player.scene.menu.focused.label == "Boolean Bonanza"
    play = player.arcade.play("math-apocalypse", "practice", "1")
    player.next_answer()
    work(button, pygame.CONTROLLER_BUTTON_DPAD_RIGHT, 1, 0)
    assert play._view.keypad.cursor == Digit(2)
    work(button, A, 1, 0)
    work(axis, RIGHT_TRIGGER, 32_000, -32_768)
    assert [attempt.given for attempt in player.attempts()] == ["2"]
    work(button, START, 1, 0)
    assert player.screen == "PauseScreen"
    work(button, START, 1, 0)
    assert player.screen == "PlayScreen"
    sdl.SDL_JoystickDetachVirtual(index)
    frames()
    assert player.screen == "PauseScreen"


@pytest.mark.skipif(sys.platform != "linux", reason="It finds SDL in /proc")
def test_a_pad_plugged_in_later_steers_answers_and_pauses_when_unplugged():
    settings = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    }
    code = "from tests.desktop.test_gamepads import *; play_with_a_virtual_pad()"
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
