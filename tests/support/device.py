"""A pupil's device with no browser: the class arcade, talking to the real routes."""

from urllib.parse import urljoin

from recess.app.class_client.arcade import ClassArcade
from recess.app.host import MemoryHost
from recess.protocol import compression
from recess.protocol.messages import SYNC_SECONDS
from recess.storage.store import MemoryStore
from tests.support.classroom import (
    ARCADE_HEADERS,
    PUPILS_ADDRESS,
    PupilBrowser,
    pin_shown,
)
from tests.support.player import Player

MAX_LAST_REQUEST_BYTES = 65_536
"""A browser sends no more than this from a page that is closing."""
MAX_REQUESTS_AT_ONCE = 500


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
        if self.screen == "MessageDialog":
            self.click("Just play")

    def score_and_quit(self):
        self.answer()
        self.wait(1)
        self.press("Escape")
        self.click("Quit")


class Device(PlayerInClass):
    """A pupil's device, which also carries its arcade's requests to a classroom.

    A request waits until `deliver` or `sync` is called, as it would on a network.
    """

    def __init__(self, room, store=None):
        self.room = room
        self.store = store or MemoryStore()
        self.browser = PupilBrowser(room.app, PUPILS_ADDRESS)
        self.is_online = True
        self.traffic = []
        """Each request's path, and its response."""
        self.now = 1_800_000_000

    def join(self, name, pin=()):
        """Pick a name, open the arcade, and return the PIN that was shown."""
        if self.room.link.startswith("https:"):
            welcome = self.browser.type_card(self.room.card_of(name))
        else:
            welcome = self.browser.pick(self.room.code, name, pin)
        assert welcome.url.path.endswith("/welcome")
        self.load()
        return pin_shown(welcome)

    def load(self):
        """Open the arcade's page afresh, killing the one before."""
        self.request = None
        self.reports = []
        """The live game's reports that are on their way."""
        self.stream = None
        """The path and the callback of the stream that the arcade listens to."""
        self.gone_to = None
        self.arcade = ClassArcade(self.store, MemoryHost(), self, lambda: self.now)
        self.context = self.arcade.context
        self.sync()

    def new_tab(self):
        """Return a tab with this one's store and cookies, and no page open yet."""
        tab = Device(self.room, self.store)
        tab.browser = self.browser
        return tab

    def move_to(self, room):
        """Have another server answer at the same address."""
        cookies = self.browser.cookies
        self.room = room
        self.browser = PupilBrowser(room.app, PUPILS_ADDRESS)
        self.browser.cookies = cookies

    def take_test(self, rights):
        self.press("Enter")
        self.sit_test(20, wrong=range(rights, 20))

    def attempts(self):
        logs = self.context.saves.attempt_logs(self.context.player.id)
        return [attempt for log in logs for attempt in log.attempts]

    def holds(self, text):
        """Say whether the text is in any stored file, or in the name of one."""
        return any(
            text in name or text.encode() in data
            for name, data in self.store.files.items()
        )

    # The arcade calls these, as it would the browser's own.

    def signed_in_pupil_id(self):
        return self.browser.cookies.get("recess-seat") or ""

    def sign_out_locally(self):
        address = self.browser.base_url
        self.browser.cookies.set("recess-left", "1", address.host, address.path)
        self.browser.cookies.delete("recess-seat")

    def send_request(self, path, body, timeout_seconds, then):
        assert self.request is None
        self.request = path, body, then

    def send_report(self, path, body, timeout_seconds, then):
        self.reports.append((path, body, then))

    def listen(self, path, on_message):
        self.stream = path, on_message

    def stop_listening(self):
        self.stream = None

    def send_on_close(self, path, body):
        assert len(compression.pack(body)) < MAX_LAST_REQUEST_BYTES
        self.transmit(path, body)

    def navigate(self, path):
        self.gone_to = path

    # A test calls these to move requests along.

    def start_sync(self):
        """Let enough time pass for the arcade to make its next request."""
        self.now += SYNC_SECONDS
        self.arcade.connection.poll()

    def take_request(self):
        """Return the waiting request's path, body and callback, and forget it."""
        request = self.request
        self.request = None
        return request

    def transmit(self, path, body):
        """Return the status and content of a request. Offline, the status is 0."""
        if not self.is_online:
            return 0, b""
        path = urljoin("/play/", path)
        method = "GET" if body is None else "POST"
        response = self.browser.request(
            method,
            path,
            content=body and compression.pack(body),
            headers=ARCADE_HEADERS | {"Content-Encoding": "gzip"},
        )
        self.traffic.append((path, response))
        return response.status_code, response.content

    def deliver(self):
        """Answer every request that the arcade makes without any time passing."""
        for _ in range(MAX_REQUESTS_AT_ONCE):
            if self.request is None and not self.reports:
                self.send()
                if not self.reports:
                    return
            self._answer_next_request()
        raise AssertionError("It never stops asking")

    def answer_requests(self):
        """Answer the requests that are waiting, and run no frame."""
        while self.request or self.reports:
            self._answer_next_request()

    def _answer_next_request(self):
        waiting = self.reports.pop(0) if self.reports else self.take_request()
        path, body, on_response = waiting
        on_response(*self.transmit(path, body))

    def sync(self, times=1):
        for _ in range(times):
            self.start_sync()
            self.deliver()
