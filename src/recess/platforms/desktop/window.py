"""Opens the window, and runs the desktop's loop."""

import os
import time

import pygame

from recess.app.arcade import Arcade
from recess.engine.errors import NoDisplayError
from recess.engine.frame import Frame
from recess.engine.graphics.display_list import SCREEN, Op
from recess.engine.simulation.geometry import Point
from recess.platforms.desktop import gamepads
from recess.platforms.desktop.audio import Audio
from recess.platforms.desktop.events import InputTranslator
from recess.platforms.desktop.painter import Painter
from recess.platforms.desktop.viewport import Size, Viewport

FRAME_SECONDS = 1 / 60
# To save battery, a menu that has kept still for a while gets fewer frames.
IDLE_AFTER_SECONDS = 0.5
IDLE_FRAME_SECONDS = 0.08

MAX_SHARE_OF_DESKTOP = 0.9
WINDOW_SCALE_STEP = 0.5
MIN_WINDOW_SIZE = (480, 270)
KEY_REPEAT_DELAY_MS = 380
KEY_REPEAT_INTERVAL_MS = 70

_REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class DesktopWindow:
    """The arcade's window. Making one opens it, or raises NoDisplayError."""

    def __init__(self, arcade: Arcade) -> None:
        _start_video()
        size = _first_window_size()
        self._painter = Painter()
        # The first frame's art is decoded while the window opens.
        self._painter.prepare(arcade.draw().ops, size)
        self._window = pygame.Window(
            "Recess", size, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = MIN_WINDOW_SIZE
        pygame.key.set_repeat(KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS)
        self._arcade = arcade
        self._translator = InputTranslator(self._to_logical, lambda: self._window.size)
        self._audio: Audio | None = None
        self._is_fullscreen = False
        self._painted_ops: list[Op] = []
        self._still_seconds = 0.0

    def run(self) -> None:
        """Run frames until the arcade quits, and then close the window."""
        last_frame_time = time.perf_counter()
        try:
            while self._arcade.running:
                now = time.perf_counter()
                elapsed = now - last_frame_time
                events = pygame.event.get()
                is_idle = not events and self._still_seconds >= IDLE_AFTER_SECONDS
                if not is_idle or elapsed > IDLE_FRAME_SECONDS:
                    self._frame(elapsed, events)
                    last_frame_time = now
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
            self._show(frame, seconds, events)
            audio = self._audio or self._finish_starting()
            audio.play(frame, seconds)
        except Exception as error:
            self._arcade.recover(error)

    def _show(self, frame: Frame, seconds: float, events: list[pygame.Event]) -> None:
        """Paint a frame if the window needs it, and time how long it has been still."""
        has_changed = frame.ops != self._painted_ops
        if has_changed or events or not frame.may_rest:
            self._still_seconds = 0
        else:
            self._still_seconds += seconds
        if has_changed or any(event.type in _REPAINT_EVENTS for event in events):
            self._painter.paint(frame.ops, self._window.get_surface())
            self._window.flip()
            self._painted_ops = frame.ops

    def _finish_starting(self) -> Audio:
        """Do what could wait until the first picture was up, and return the audio."""
        self._audio = Audio()
        gamepads.start()
        self._window.set_icon(self._painter.sprite_surface("shell/app-icon"))
        return self._audio

    def _set_fullscreen(self, is_fullscreen: bool) -> None:
        if is_fullscreen == self._is_fullscreen:
            return
        self._is_fullscreen = is_fullscreen
        if is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _to_logical(self, point: Point) -> Point:
        pixel_size = self._window.get_surface().get_size()
        return to_logical(point, self._window.size, pixel_size)


def to_logical(point: Point, window_size: Size, pixel_size: Size) -> Point:
    """Convert a pointer's position to the logical screen.

    It is reported in the window's units, which on a dense display are not pixels.
    """
    density = pixel_size[0] / window_size[0]
    x, y = point
    return Viewport.within(pixel_size).to_logical((x * density, y * density))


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
    if driver == "x11":
        # Otherwise SDL loads OpenGL just to copy our pixels, which is slow to start.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _first_window_size() -> Size:
    """Fit a small desktop. On a large one, stay a whole step below what would fit."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = MAX_SHARE_OF_DESKTOP * min(width / SCREEN.width, height / SCREEN.height)
    if scale >= 1:
        steps = scale // WINDOW_SCALE_STEP - 1
        scale = max(1, steps * WINDOW_SCALE_STEP)
    return round(SCREEN.width * scale), round(SCREEN.height * scale)
