"""A live game's room with scripted pupils, and no server."""

from recess.game_api.raid_commands import Attack
from recess.live.players import CheckedRound, History
from recess.live.room import COUNTDOWN_MS, ROOM, Room
from recess.live.updates import Person, Updates
from recess.protocol.live import RIGHT, LiveGame, LiveKind, LiveReport, RoundReport

PACE_MS = 5000


class ScriptedRoom:
    """Each pupil's id is their name. They report every second, unless they are away."""

    def __init__(self, *names, kind=LiveKind.RAID, minutes=3, teams=0, seed="1"):
        game = LiveGame("game", kind, "any", "any", seed, minutes, team_count=teams)
        self.room = Room.open(game, 0, tuple(Attack))
        self.marks = {}
        self.scores = {}
        self.down = set()
        self.away = set()
        self.now_ms = 0
        for name in names:
            self.join(name)

    def join(self, name, pace_ms=PACE_MS, best_score=None):
        self.room.join(name, History(pace_ms, best_score))
        self.marks.setdefault(name, "")

    def start(self):
        self.room.start()
        self.wait(COUNTDOWN_MS // 1000)
        return self

    def report(self, name):
        played = RoundReport(name, self.marks[name], self.scores.get(name, 0))
        heard = self.told(name).rescues
        self.room.take_report(LiveReport(name, (played,), name in self.down, heard))

    def answer(self, name, marks=RIGHT):
        self.marks[name] += marks
        self.report(name)

    def wait(self, seconds, answering=None):
        """Let time pass. `answering` gives the marks that some repeat, one a second.

        A dot among them is a second with no answer.
        """
        for second in range(seconds):
            self.now_ms += 1000
            self.room.advance(self.now_ms)
            for name in self.marks:
                pattern = (answering or {}).get(name, ".")
                self.marks[name] += pattern[second % len(pattern)].strip(".")
                if name not in self.away:
                    self.report(name)

    def verify(self, *names):
        """Have the records of some pupils, or of all, bear out their reports."""
        for name in names or self.marks:
            right_count = self.marks[name].count(RIGHT)
            check = CheckedRound(True, False, right_count, self.scores.get(name, 0))
            self.room.note_check(name, name, check)

    def restart_server(self, down_seconds):
        self.room = ROOM.load(ROOM.dump(self.room))
        self.now_ms += 1000 * down_seconds
        self.room.advance(self.now_ms)

    def damage(self, name):
        return self.room.player(name).tower.damage_ms

    @property
    def _updates(self):
        return Updates(self.room, {name: Person(name, "owl") for name in self.marks})

    @property
    def shown(self):
        return self._updates.for_projector()

    def told(self, name):
        return self._updates.for_pupil(name)
