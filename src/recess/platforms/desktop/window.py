"""Opens the window, and runs the loop."""

import os
import time

import pygame

from recess.app.arcade import Arcade
from recess.engine.errors import NoDisplayError
from recess.engine.graphics.display_list import SCREEN, Op
from recess.engine.simulation.geometry import Point
from recess.platforms.desktop import gamepads
from recess.platforms.desktop.audio import Audio
from recess.platforms.desktop.events import Translator
from recess.platforms.desktop.painter import Painter, Viewport

FRAME_SECONDS = 1 / 60
RESTS_AFTER_SECONDS = 0.5
RESTING_FRAME_SECONDS = 0.08
SHARE_OF_DESKTOP = 0.9
SMALLEST_WINDOW = (480, 270)
KEY_REPEAT_MS = (380, 70)
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error:
        raise NoDisplayError from None
    driver = pygame.display.get_driver()
    if driver in ("dummy", "offscreen") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError
    if (
        driver == "x11"
    ):  # Otherwise SDL loads OpenGL just to copy our pixels, which is slow to start.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Desktop:
    def __init__(self, arcade: Arcade) -> None:
        _start_video()
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        scale = SHARE_OF_DESKTOP * min(
            desktop_width / SCREEN.width, desktop_height / SCREEN.height
        )
        scale = scale if scale < 1 else max(1, scale // 0.5 * 0.5 - 0.5)
        size = round(SCREEN.width * scale), round(SCREEN.height * scale)
        self._painter = Painter()
        self._painter.prepare(
            arcade.draw().ops, size
        )  # It decodes while the window opens.
        self._window = pygame.Window(
            "Recess", size, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = SMALLEST_WINDOW
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        self._arcade = arcade
        self._translator = Translator(self._to_logical, lambda: self._window.size)
        self._audio: Audio | None = None
        self._fullscreen = False
        self._painted: list[Op] = []
        self._still_seconds = 0.0

    def run(self) -> None:
        last = time.perf_counter()
        try:
            while self._arcade.running:
                now = time.perf_counter()
                events = pygame.event.get()
                if (
                    events
                    or self._still_seconds < RESTS_AFTER_SECONDS
                    or now - last > RESTING_FRAME_SECONDS
                ):
                    self._frame(now - last, events)
                    last = now
                time.sleep(max(0, now + FRAME_SECONDS - time.perf_counter()))
        finally:
            self._window.destroy()
            pygame.mixer.quit()

    def _frame(self, seconds: float, events: list[pygame.Event]) -> None:
        if any(event.type == pygame.QUIT for event in events):
            self._arcade.context.quit()
        frame = self._arcade.frame(seconds, list(self._translator.translate(events)))
        try:
            self._set_fullscreen(frame.fullscreen)
            changed = frame.ops != self._painted
            self._still_seconds = (
                0
                if changed or events or not frame.may_idle
                else self._still_seconds + seconds
            )
            if changed or any(event.type in _REPAINT for event in events):
                self._painter.paint(frame.ops, self._window.get_surface())
                self._window.flip()
                self._painted = frame.ops
            if (
                self._audio is None
            ):  # What can wait is done once the first picture is up.
                self._audio = Audio()
                gamepads.start()
                self._window.set_icon(self._painter.picture("shell/app-icon"))
            self._audio.play(frame, seconds)
        except Exception as error:
            self._arcade.recover(error)

    def _set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def _to_logical(self, point: Point) -> Point:
        return to_logical(
            point, self._window.size, self._window.get_surface().get_size()
        )


def to_logical(point: Point, window: tuple[int, int], pixels: tuple[int, int]) -> Point:
    """The pointer is reported in the window's units, of which a dense display has fewer than pixels."""
    ratio = pixels[0] / window[0]
    return Viewport.within(pixels).to_logical((point[0] * ratio, point[1] * ratio))
