"""The real window, on a virtual X display with a window manager, driven by real key
presses and clicks."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from tests.support.needs import eventually, need

TOOLS = ("Xvfb", "xdotool", "setxkbmap", "openbox")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class Display(ExitStack):
    def __init__(self, home, least_colours=5000):
        """The first picture is known by having more colours than an empty window."""
        need(*TOOLS, packages="xvfb xdotool x11-xkb-utils openbox")
        super().__init__()
        self.home = home
        self.least_colours = least_colours
        quiet = {"stderr": subprocess.DEVNULL}
        command = (
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1600x1000x24",
            "-nolisten",
            "tcp",
            "-noreset",
        )
        server = self.enter_context(
            running(*command, stdout=subprocess.PIPE, text=True, **quiet)
        )
        self.callback(server.wait)
        self.callback(server.terminate)
        self.name = f":{server.stdout.readline().strip()}"
        inherited = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith("SDL_")
        }
        self.environment = inherited | {
            "DISPLAY": self.name,
            "RECESS_HOME": str(home),
            "SDL_AUDIODRIVER": "dummy",
        }
        self.environment |= {"SDL_VIDEODRIVER": "x11", "HOME": str(home.parent)}
        self.enter_context(
            running("openbox", env=self.environment, stdout=subprocess.DEVNULL, **quiet)
        )
        eventually(
            lambda: self.x("get_num_desktops", check=False), "the window manager"
        )
        # In the middle, it would move the focus to whatever opens beneath it.
        self.x("mousemove", 0, 0)

    def x(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=check
        ).stdout

    def use_layout(self, layout):
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)

    def open(self, *arguments, **environment):
        command = (sys.executable, "-m", "recess", *arguments)
        self.process = self.enter_context(
            running(*command, env=self.environment | environment)
        )
        found = eventually(
            lambda: self.x("search", "--onlyvisible", "--class", "recess", check=False),
            "the window",
        )
        self.window = found.split()[0]
        self.x("windowactivate", "--sync", self.window)
        eventually(
            lambda: not self.picture().getcolors(self.least_colours),
            "the first picture",
        )

    def picture(self):
        return ImageGrab.grab(xdisplay=self.name)

    def size(self):
        geometry = dict(
            line.split("=")
            for line in self.x("getwindowgeometry", "--shell", self.window).split()
        )
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def keys(self, *keys):
        self.x("key", "--delay", 60, *keys)

    def _pixel(self, point):
        width, height = self.size()
        scale = min(width / 1280, height / 720)
        return round(width / 2 + (point[0] - 640) * scale), round(
            height / 2 + (point[1] - 360) * scale
        )

    def point(self, point):
        """Moves the mouse to a logical point, and returns the screen's pixel there."""
        self.x("mousemove", "--window", self.window, *self._pixel(point))
        place = dict(
            line.split("=") for line in self.x("getmouselocation", "--shell").split()
        )
        return int(place["X"]), int(place["Y"])

    def click(self, point):
        self.point(point)
        self.x("click", 1)

    def drag(self, path):
        self.point(path[0])
        self.x("mousedown", 1)
        for point in path[1:]:
            self.point(point)
        self.x("mouseup", 1)

    def wait_for_colour(self, point, colour):
        wanted = tuple(colour.to_bytes(3))
        eventually(
            lambda: self.picture().getpixel(self.point(point))[:3] == wanted,
            f"{wanted} at {point}",
        )

    def close_window(self):
        self.keys("alt+F4")
        return self.process.wait(30)

    def saved(self, pattern):
        return [
            json.loads(path.read_bytes()) for path in sorted(self.home.glob(pattern))
        ]

    def attempts(self):
        return [
            attempt
            for log in self.saved("players/*/attempts/*.json")
            for attempt in log["attempts"]
        ]
