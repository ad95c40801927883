"""A pupil's device with no browser: the class arcade on a store, talking to the server's routes."""

from urllib.parse import urljoin

from recess.app.class_client.arcade import ClassArcade
from recess.app.host import MemoryHost
from recess.storage.store import MemoryStore
from tests.support.classroom import PupilBrowser, pin_shown
from tests.support.player import Player


class PlayerInClass(Player):
    """A pupil's steps in the class arcade, whatever stands in for the server."""

    @property
    def hears(self):
        return self.arcade.narrate().scene

    @property
    def labels(self):
        return [widget.label for widget in self.scene.menu.widgets]

    def start_round(self):
        self.press("Enter")
        if self.screen == "Message":
            self.click("Just play")

    def score_and_quit(self):
        self.answer()
        self.wait(1)
        self.press("Escape")
        self.click("Quit")


class Device(PlayerInClass):
    """It is also the arcade's courier. Requests travel only in `sync`."""

    def __init__(self, room, store=None):
        self.room = room
        self.store = store or MemoryStore()
        self.browser = PupilBrowser(room.app, "10.0.0.7")
        self.is_online = True
        self.traffic = []
        """Each request's path, and its answer."""
        self.now = 1_800_000_000

    def join(self, name, pin=()):
        """Picks a name, opens the arcade, and returns the PIN that was shown."""
        welcome = self.browser.pick(self.room.code, name, pin)
        assert welcome.url.path == "/welcome"
        self.load()
        return pin_shown(welcome)

    def load(self):
        """Opens the arcade's page afresh. The one before is killed."""
        self.request = self.gone_to = None
        self.arcade = ClassArcade(self.store, MemoryHost(), self, lambda: self.now)
        self.context = self.arcade.context
        self.sync()

    def new_tab(self):
        """It shares this one's store and cookies, and has no page open yet."""
        tab = Device(self.room, self.store)
        tab.browser = self.browser
        return tab

    def move_to(self, room):
        """Another server answers at the same address."""
        cookies = self.browser.cookies
        self.room = room
        self.browser = PupilBrowser(room.app, "10.0.0.7")
        self.browser.cookies = cookies

    def seat(self):
        return self.browser.cookies.get("recess-seat") or ""

    def give_up_seat(self):
        self.browser.cookies.set("recess-left", "1", domain="127.0.0.1")
        self.browser.cookies.delete("recess-seat")

    def ask(self, path, body, timeout_seconds, then):
        assert self.request is None
        self.request = path, body, then

    def send_last(self, path, body):
        assert len(body) < 65_536
        self._carry(path, body)

    def go(self, path):
        self.gone_to = path

    def _carry(self, path, body):
        if not self.is_online:
            return 0, b""
        path = urljoin("/play/", path)
        method = "GET" if body is None else "POST"
        response = self.browser.request(
            method, path, content=body, headers={"X-Recess": "1"}
        )
        self.traffic.append((path, response))
        return response.status_code, response.content

    def deliver(self):
        """Answers the requests that are made without any time passing."""
        for _ in range(500):
            if self.request is None:
                return self.send()
            (path, body, then) = self.request
            self.request = None
            then(*self._carry(path, body))
        raise AssertionError("It never stops asking")

    def sync(self, times=1):
        for _ in range(times):
            self.now += 3
            self.arcade.link.pulse()
            self.deliver()

    def take_test(self, rights):
        self.press("Enter")
        self.sit(20, wrong=range(rights, 20))

    def holds(self, text):
        """Whether the text is in any stored file, or in the name of one."""
        return any(
            text in name or text.encode() in data
            for name, data in self.store.files.items()
        )
