"""Drives the whole arcade with a device's inputs, and reads back only what it draws."""

import re
from collections import deque

from recess.app.arcade import Arcade
from recess.app.screens.base import MessageDialog
from recess.engine.graphics.display_list import Sprite, Text, flatten
from recess.engine.input.events import Key, PadState, Pointer, PointerPhase, Typed
from recess.engine.ui.setting_widgets import Slider
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.bots.solvers.whole_numbers import work_out
from recess.games.math_apocalypse.rules.commands import Cast, Digit
from recess.platforms.headless import FRAME_SECONDS
from recess.storage.documents import ATTEMPTS
from recess.storage.store import MemoryStore

GAME = "math-apocalypse"
"""The game that is played by tests which are about the arcade itself."""
VERTICAL_ARROWS = ("ArrowDown", "ArrowUp")
ARROWS = (*VERTICAL_ARROWS, "ArrowRight", "ArrowLeft")


class Player:
    """A person at the arcade, who presses keys, taps, and reads the screen.

    It avoids `Arcade.frame`, so that a fault fails the test and is not recovered from.
    A second player who is given the same store is like a later launch.
    """

    def __init__(self, store=None):
        self.store = MemoryStore() if store is None else store
        self.arcade = Arcade(self.store)
        self.context = self.arcade.context

    @property
    def scene(self):
        return self.arcade.scenes.top

    @property
    def screen(self):
        """The name of the top scene's class."""
        return type(self.scene).__name__

    @property
    def rules(self):
        return self.arcade.scenes.background.session.rules

    def _drawn(self, kind):
        return [op for op in flatten(self.arcade.draw().ops) if isinstance(op, kind)]

    def visible_text(self):
        """Return all the text on the screen, joined by spaces."""
        return " ".join(op.text for op in self._drawn(Text))

    def sprites(self):
        """Return the names of the sprites on the screen, without their packs."""
        return [op.name.partition("/")[2] for op in self._drawn(Sprite)]

    @property
    def labels(self):
        """The label of each widget in the menu."""
        return [widget.label for widget in self.scene.menu.widgets]

    def widget(self, label):
        labels = self.labels
        assert label in labels, f"No {label!r} among {labels}"
        return self.scene.menu.widgets[labels.index(label)]

    def send(self, *events):
        """Play and draw one frame, with some inputs."""
        self.arcade.advance(FRAME_SECONDS, events)
        self.arcade.draw()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.arcade.advance(FRAME_SECONDS)

    def wait_until(self, condition, seconds=120):
        for _ in range(round(seconds / FRAME_SECONDS)):
            if condition():
                return
            self.arcade.advance(FRAME_SECONDS)
        raise AssertionError(f"Still waiting after {seconds} s, at {self.screen}")

    def press(self, *codes):
        """Press and release each key in turn."""
        for code in codes:
            self.send(Key(code), Key(code, down=False))

    def pad(self, *buttons):
        """Press and release each gamepad button in turn, as in `pad("Down", "A")`."""
        for button in buttons:
            self.send(PadState(frozenset([f"Pad{button}"])))
            self.send(PadState())

    def type(self, text):
        self.send(*map(Typed, text))

    def tap(self, point):
        self.send(Pointer(PointerPhase.DOWN, point))
        self.send(Pointer(PointerPhase.UP, point))

    def stroke(self, path):
        """Drag the pointer through some points."""
        first, *rest = path
        moves = [Pointer(PointerPhase.MOVE, point) for point in rest]
        self.send(Pointer(PointerPhase.DOWN, first), *moves)
        self.send(Pointer(PointerPhase.UP, path[-1]))
        self.wait(0.1)

    def click(self, *labels):
        """Activate each widget in turn with the pointer."""
        for label in labels:
            self.tap(self.widget(label).rect.centre)
            self.wait(0.5)

    def choose(self, *labels):
        """Activate each widget in turn with the arrows and Enter."""
        for label in labels:
            self.wait(1.5)
            self.press(*self.routes()[self.widget(label)], "Enter")

    def routes(self):
        """Find the arrow presses that lead from the focus to each widget."""
        menu = self.scene.menu
        start = menu.index
        routes = {start: ()}
        queue = deque([start])
        while queue:
            origin = queue.popleft()
            is_slider = isinstance(menu.widgets[origin], Slider)
            # Left and Right would change a slider's value.
            for arrow in VERTICAL_ARROWS if is_slider else ARROWS:
                menu.index = origin
                self.arcade.advance(0, [Key(arrow)])
                if menu.index not in routes:
                    routes[menu.index] = (*routes[origin], arrow)
                    queue.append(menu.index)
        menu.index = start
        return {menu.widgets[index]: route for index, route in routes.items()}

    def go_to_hub(self):
        """Close every scene above the hub."""
        self.arcade.scenes.pop(self.arcade.scenes.stack[1])

    def next_answer(self):
        """Wait for a question in `GAME`, and work out its answer from its text."""
        self.wait_until(lambda: self.rules.open_birds)
        self.wait(1)
        return work_out(self.rules.target.question.text)

    def answer(self, error=0):
        """Type an answer to the next question, which is out by `error`."""
        self.type(str(self.next_answer() + error))
        self.press("Enter")

    def tap_answer(self):
        """Answer the next question on the keypad that is on the screen."""
        digits = [Digit(int(digit)) for digit in str(self.next_answer())]
        for key in (*digits, Cast()):
            self.tap(layout.KEYPAD[key].centre)

    def sit_test(self, count, wrong=()):
        """Answer some of a test's questions, two seconds each, and return their texts.

        `wrong` has the indices of those to get wrong.
        """
        asked = []
        for index in range(count):
            self.wait(1.96)
            question = re.search(r"of \d+\. (.*)", self.arcade.narrate().scene)[1]
            asked.append(question)
            error = 1 if index in wrong else 0
            self.type(str(work_out(question) + error))
            self.press("Enter")
        if isinstance(self.scene, MessageDialog):
            self.press("Enter")
        return asked

    def attempts(self):
        """Read all of the current player's attempts back from the store."""
        folder = f"players/{self.context.player.id}/attempts"
        logs = [
            ATTEMPTS.load(self.store.read(f"{folder}/{name}"))
            for name in self.store.names(folder)
        ]
        return [attempt for log in logs for attempt in log.attempts]

    def results(self, mode=None):
        """Return the current player's results in `GAME`."""
        return self.context.saves.results(self.context.player.id, GAME, mode)

    def files_in(self, folder):
        """Return the contents of every stored file under a folder, by its name."""
        files = self.store.files
        return {name: files[name] for name in files if name.startswith(f"{folder}/")}
