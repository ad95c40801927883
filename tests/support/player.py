"""Drives the whole arcade with a device's inputs, and reads back only what it draws."""

import re
from collections import deque

from recess.app.arcade import Arcade
from recess.engine.graphics.display_list import Sprite, Text, flatten
from recess.engine.input.events import Key, PadState, Pointer, PointerPhase, Typed
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.reading import work_out
from recess.games.math_apocalypse.rules.commands import Cast, Digit
from recess.platforms.headless import FRAME_SECONDS
from recess.storage.documents import ATTEMPTS
from recess.storage.store import MemoryStore

GAME = "math-apocalypse"
ARROWS = ("ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft")


class Player:
    """Avoids `Arcade.frame`, so that a fault fails the test and is not recovered from."""

    def __init__(self, store=None):
        self.store = MemoryStore() if store is None else store
        self.arcade = Arcade(self.store)
        self.context = self.arcade.context

    @property
    def scene(self):
        return self.arcade.scenes.top

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def rules(self):
        return self.arcade.scenes.background.session.rules

    def reads(self):
        return " ".join(
            op.text for op in flatten(self.arcade.draw().ops) if isinstance(op, Text)
        )

    def sprites(self):
        return [
            op.name.partition("/")[2]
            for op in flatten(self.arcade.draw().ops)
            if isinstance(op, Sprite)
        ]

    def send(self, *events):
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
        for code in codes:
            self.send(Key(code), Key(code, down=False))

    def pad(self, *buttons):
        """Presses each in turn, as in `pad("Down", "A")`."""
        for button in buttons:
            self.send(PadState(frozenset([f"Pad{button}"])))
            self.send(PadState())

    def type(self, text):
        self.send(*map(Typed, text))

    def tap(self, point):
        self.send(Pointer(PointerPhase.DOWN, point))
        self.send(Pointer(PointerPhase.UP, point))

    def stroke(self, path):
        self.send(
            Pointer(PointerPhase.DOWN, path[0]),
            *(Pointer(PointerPhase.MOVE, point) for point in path[1:]),
        )
        self.send(Pointer(PointerPhase.UP, path[-1]))
        self.wait(0.1)

    def widget(self, label):
        found = [widget for widget in self.scene.menu.widgets if widget.label == label]
        assert found, (
            f"No {label!r} among {[widget.label for widget in self.scene.menu.widgets]}"
        )
        return found[0]

    def click(self, *labels):
        for label in labels:
            self.tap(self.widget(label).rect.centre)
            self.wait(0.5)

    def routes(self):
        """The arrow presses that reach each widget of the menu from the one in focus."""
        menu = self.scene.menu
        start = menu.index
        routes = {menu.index: ()}
        queue = deque([menu.index])
        while queue:
            origin = queue.popleft()
            for arrow in ARROWS:
                menu.index = origin
                if arrow in ARROWS[:2] or not hasattr(menu.focused, "lowest"):
                    self.arcade.advance(0, [Key(arrow)])
                if menu.index not in routes:
                    routes[menu.index] = (*routes[origin], arrow)
                    queue.append(menu.index)
        menu.index = start
        return {menu.widgets[index]: route for index, route in routes.items()}

    def choose(self, *labels):
        for label in labels:
            self.wait(1.5)
            self.press(*self.routes()[self.widget(label)], "Enter")

    def next_answer(self):
        self.wait_until(lambda: self.rules.birds)
        self.wait(1)
        return work_out(self.rules.target.question.text)

    def answer(self, error=0):
        self.type(str(self.next_answer() + error))
        self.press("Enter")

    def tap_answer(self):
        for key in (*(Digit(int(digit)) for digit in str(self.next_answer())), Cast()):
            self.tap(layout.KEYPAD[key].centre)

    def sit(self, count, wrong=()):
        """Answers a test's questions, two seconds each, and returns them."""
        asked = []
        for index in range(count):
            self.wait(1.96)
            asked.append(re.search(r"of \d+\. (.*)", self.arcade.narrate().scene)[1])
            self.type(str(work_out(asked[-1]) + (index in wrong)))
            self.press("Enter")
        if self.screen == "Message":
            self.press("Enter")
        return asked

    def attempts(self):
        folder = f"players/{self.context.player.id}/attempts"
        logs = [
            ATTEMPTS.load(self.store.read(f"{folder}/{name}"))
            for name in self.store.names(folder)
        ]
        return [attempt for log in logs for attempt in log.attempts]

    def results(self, mode=None):
        return self.context.saves.results(self.context.player.id, GAME, mode)
