"""A projector that a test gives states to, and then looks at and listens to."""

from dataclasses import replace
from functools import cache
from itertools import chain, repeat

from recess.app.projector.projector import Projector
from recess.cli.dev.live_staging import sample_joining
from recess.cli.dev.scripted_room import Script, ScriptedRoom
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.protocol.live import LiveKind, Phase

STEP_SECONDS = 0.1
PLAYED_MS = 8000


@cache
def scripted_state(phase, count, team_count=0, kind=LiveKind.RACE):
    """Return the state of a scripted room, whose game lasts only a few seconds."""
    scripted = ScriptedRoom(Script(kind, count, team_count=team_count))
    while not scripted.has_everyone:
        scripted.step()
    room = scripted.room
    if phase is not Phase.LOBBY:
        room.start()
        while room.played_ms < PLAYED_MS:
            scripted.step()
    if phase is Phase.RESULTS:
        room.end()
        while not room.is_settled:
            scripted.step()
    return scripted.step()


def with_scores(state, scores):
    """Give the first players these scores, and the rest none."""
    paired = zip(state.players, chain(scores, repeat(0)), strict=False)
    players = tuple(replace(player, score=score) for player, score in paired)
    return replace(state, players=players)


class Watcher:
    """A projector that has just been opened on a state."""

    def __init__(self, state, joining=None, reduced_motion=False):
        self._speaker = Speaker()
        joining = joining or sample_joining()
        self.projector = Projector(self._speaker, joining, reduced_motion)
        self.follow = self.projector.follow
        self.follow(state)

    def watch(self, seconds):
        """Let time pass, and return the sounds that were played since the last look."""
        for _ in range(round(seconds / STEP_SECONDS)):
            self.projector.update(STEP_SECONDS)
        sounds = [each.name for each in self._speaker.played]
        self._speaker.drain()
        return sounds

    def draw(self):
        canvas = Canvas()
        self.projector.draw(canvas)
        return canvas

    @property
    def texts(self):
        return self.draw().drawn_texts
