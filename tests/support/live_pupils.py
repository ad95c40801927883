"""Pupils' devices in a live game on a `Classroom`, with one clock for them all."""

from recess.games import catalogue
from recess.protocol.live import PUPIL_UPDATE, LiveKind
from recess.server import clock
from tests.support import live
from tests.support.device import Device

STEP_SECONDS = 0.25
"""A browser polls this often."""
RACE = {"kind": LiveKind.RACE, "mode": "adventure"}


class LiveClass:
    """A class of Ana, Ben and Cleo, whose teacher's controls act on the room itself."""

    def __init__(self, room, monkeypatch):
        self.room = room
        self.devices = []
        self.game = None
        self.now = 1_800_000_000
        monkeypatch.setattr(clock, "now_ms", lambda: round(1000 * self.now))
        room.sign_in()
        room.import_list("Ana\nBen\nCleo")

    def join(self, name):
        device = Device(self.room)
        device.join(name)
        return self.add(device)

    def add(self, device):
        """Give a device the class's time from now on."""
        self.devices.append(device)
        self._set_time(max(self.now, device.now))
        return device

    def reload(self, device):
        """Close a device's page as a browser does, and open it again."""
        device.arcade.close()
        device.load()
        self._set_time(device.now)

    def _set_time(self, now):
        self.now = now
        for device in self.devices:
            device.now = now

    def open(self, **choices):
        self.game = live.open_game(self.room, **choices)
        self.sync()

    def control(self):
        """Lend the room, as one of the teacher's controls has it."""
        return live.changing(self.room, self.game)

    def start(self):
        """Start the game, and skip its countdown."""
        live.start(self.room, self.game)
        self.push()

    def player(self, device):
        """Return what the server holds of a device's pupil."""
        return live.stored_room(self.room, self.game).player(device.context.player.id)

    def push(self):
        """Send the game's state down each open stream."""
        for device in self.devices:
            if device.stream and device.is_online:
                path, on_message = device.stream
                update = live.first_event(device.browser, path.removeprefix(".."))
                on_message(PUPIL_UPDATE.dump(update))
            device.deliver()

    def sync(self):
        for device in self.devices:
            device.arcade.connection.sync_now()
            device.deliver()

    def skip(self, seconds):
        """Let the clocks run on with no frames, and then poll once."""
        self._set_time(self.now + seconds)
        for device in self.devices:
            device.arcade.connection.poll()
            device.deliver()

    def hide(self, seconds):
        """Let the clocks run on in hidden tabs, which poll but draw no frame."""
        self._set_time(self.now + seconds)
        for device in self.devices:
            device.arcade.connection.poll()
            device.answer_requests()

    def play(self, seconds):
        """Let some time pass, with its frames and its requests. No stream speaks."""
        for _ in range(round(seconds / STEP_SECONDS)):
            for device in self.devices:
                device.wait(STEP_SECONDS)
            self.skip(STEP_SECONDS)


def let_bot_play(device, name="expert"):
    """Hand the round on a device's screen to a bot."""
    play = device.scene
    play.autopilot = catalogue.load_bots(play.game.id).start(name, play.session.setup)
