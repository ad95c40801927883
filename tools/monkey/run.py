"""Runs the monkey from one starting place after another, and keeps its findings."""

import pkgutil
import sys
import traceback
from collections import Counter
from contextlib import redirect_stdout
from importlib import import_module
from random import Random
from typing import NoReturn
from unittest.mock import patch

from recess import app
from recess.app.arcade import Arcade
from recess.app.host import MemoryHost
from recess.cli.dev import shots
from recess.engine import assets, i18n
from recess.engine.input.events import FileOpened
from recess.engine.ui.scene import Scene
from recess.games import catalogue
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.desktop.surfaces import black
from recess.platforms.desktop.window import MIN_WINDOW_SIZE
from recess.storage import exports
from recess.storage.saves import Saves
from recess.storage.store import MemoryStore
from tools.monkey.hands import Hands, some_keys
from tools.monkey.scales import peak_megabytes, weigh
from tools.monkey.starts import Start, Starts
from tools.monkey.teacher import PupilsArcade

FRAME_LENGTHS = (*[1 / 60] * 6, 1 / 144, 1 / 30, 0, 0.1, 60)
PAINT_EVERY = 40
RESIZE_EVERY = 400
NARRATE_EVERY = 10
SYNC_EVERY = 8
LARGEST_WINDOW = (1920, 1200)
MAX_STAY_FRAMES = 1000
SCREEN_SHARE = 4
"""A stay in a game is this many times as long as one on a staged screen."""
HEAP_ALLOWANCE = 500_000
"""The bytes by which the heap may grow in the run's second half."""
PEAK_ALLOWANCE_MB = 40
PEAK_SETTLES_BY = 100_000
"""The peak is judged only in a run of at least this many frames."""
FILES = (
    FileOpened("week.toml", b'title = "Week 3"\ntimes = [2, 5]\ngaps = true'),
    FileOpened("lesson", b"# Negatives\nsubtraction_allowed = 1\nallow_negatives = 1"),
    FileOpened("photo.png", b"\x89PNG\0\xff"),
    FileOpened("recess-progress-cut.json", b'{"format": "recess.export", "vers'),
    FileOpened("gone.txt", None),
)


def _raise(error: Exception) -> NoReturn:
    raise error


def _kinds_of(kind: type[Scene]) -> set[type[Scene]]:
    return {
        each for child in kind.__subclasses__() for each in (child, *_kinds_of(child))
    }


def _look_up_every_sprite() -> None:
    """Fill the cache of sprites now, or a rare one would later look like a leak."""
    for pack in ("shell", *catalogue.GAME_IDS):
        for name in assets.index(f"{pack}/art"):
            assets.sprite_info(f"{pack}/{name}")


class Monkey:
    """Presses things at random, and notes each exception and any growth in memory."""

    def __init__(self, seed: str) -> None:
        for module in pkgutil.walk_packages(app.__path__, "recess.app."):
            import_module(module.name)
        _look_up_every_sprite()
        self.frames = 0
        self.paintings = 0
        self.reached: Counter[type] = Counter()
        self.faults: dict[str, str] = {}
        """The first report of each, by where it was raised."""
        self.growth: Counter[str] = Counter()
        self.heap_growth = 0
        self.peaks = (0.0, 0.0)
        self._rng = Random(seed)
        self._starts = Starts(self._rng)
        self._screen = Offscreen(MIN_WINDOW_SIZE)

    def run(self, frames: int) -> None:
        """Use every start, however few the frames. The first half warms the caches."""
        # Seeds and ids come from the system's randomness, which must be repeatable too.
        # A staged screen prints what it would have done.
        with patch("os.urandom", self._rng.randbytes), redirect_stdout(None):
            self._roam(frames // 2, with_screens=True)
            warm = self._weigh()
            warm_peak = peak_megabytes()
            self._roam(frames, with_screens=frames > PEAK_SETTLES_BY // 10)
            last = self._weigh()
            self.peaks = (warm_peak, peak_megabytes())
        i18n.set_language(i18n.ENGLISH)
        self.growth = last - warm
        self.heap_growth = last.total() - warm.total()
        if self.heap_growth > HEAP_ALLOWANCE:
            self.faults["heap"] = (
                f"Memory grew, in bytes by type: {dict(self.growth.most_common(5))}"
            )
        if (
            frames >= PEAK_SETTLES_BY
            and self.peaks[1] - self.peaks[0] > PEAK_ALLOWANCE_MB
        ):
            self.faults["peak"] = (
                "Memory grew outside Python's heap, or in a bounded cache or the store."
            )

    @property
    def unreached(self) -> set[type[Scene]]:
        """A base class counts as reached with any of its kinds."""
        kinds = {
            kind for kind in _kinds_of(Scene) if kind.__module__.startswith("recess.")
        }
        return kinds - {base for kind in self.reached for base in kind.__mro__}

    def _roam(self, until: int, with_screens: bool) -> None:
        screens = self._starts.screens() if with_screens else []
        games = self._starts.games()
        shares = len(screens) + SCREEN_SHARE * len(games)
        share = max(
            1, min(MAX_STAY_FRAMES // SCREEN_SHARE, (until - self.frames) // shares)
        )
        while self.frames < until:
            for places, stay in ((screens, share), (games, SCREEN_SHARE * share)):
                for name, start in places:
                    self._visit(name, start, stay, until)

    def _visit(self, name: str, start: Start, stay: int, until: int) -> None:
        if self.frames >= until:
            return
        end = min(until, self.frames + stay)
        try:
            self._play(start(stay), end)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"At frame {self.frames}, starting from {name}"
            report = f"{where}:\n{traceback.format_exc()}"
            if (line := f"{place.filename}:{place.lineno}") not in self.faults:
                self.faults[line] = report
                # Say so at once, since the end of a long run is far off.
                print(f"A fault at {line}: {error!r}", file=sys.stderr)
            self.frames += 1

    def _play(self, arcade: Arcade, end: int) -> None:
        rng = self._rng
        context = arcade.context
        self._vary_settings(arcade)
        own = FileOpened(
            "recess-progress-own.json",
            exports.export(Saves(MemoryStore()), context.player),
        )
        if isinstance(context.host, MemoryHost):
            context.host.files = {
                file.name: file.data for file in (*FILES, own) if file.data
            }
        hands = Hands(rng, lambda: (*FILES, own))
        # `recover` would turn any fault into an apology.
        with patch.object(arcade, "recover", _raise):
            while self.frames < end:
                frame = arcade.frame(
                    rng.choice(FRAME_LENGTHS), hands.act(arcade.scenes.top)
                )
                self.frames += 1
                self.reached[type(arcade.scenes.top)] += 1
                if self.frames % NARRATE_EVERY == 0:
                    arcade.narrate()
                if self.frames % SYNC_EVERY == 0 and isinstance(arcade, PupilsArcade):
                    arcade.sync()
                if self.frames % RESIZE_EVERY == 0:
                    self._resize()
                if self.frames % PAINT_EVERY == 0:
                    self._screen.paint(frame.ops)
                    self.paintings += 1

    def _vary_settings(self, arcade: Arcade) -> None:
        """Set random settings, which the monkey would find too seldom by itself."""
        switches = (
            "larger_text",
            "high_contrast",
            "captions",
            "reduced_motion",
            "typing_assist",
        )
        arcade.context.change_settings(
            language=self._rng.choice(list(i18n.languages())),
            keys=some_keys(self._rng),
            **{name: self._rng.random() < 0.4 for name in switches},
        )
        arcade.scenes.top.on_shown()

    def _resize(self) -> None:
        width, height = (
            round(self._rng.triangular(least, most, least))
            for least, most in zip(MIN_WINDOW_SIZE, LARGEST_WINDOW, strict=True)
        )
        self._screen.surface = black(width, height)

    def _weigh(self) -> Counter[str]:
        context = self._starts.home().context
        stored = (
            context.saves,
            context.saves.documents.store,
            context.histories,
            context.host,
        )
        return weigh([sys.modules, self._starts], [*stored, vars(shots), self])
