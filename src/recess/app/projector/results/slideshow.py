"""The pages of a game's results, and which of them the room sees."""

from recess.app.projector.results.awards import AwardsPage, honours_of
from recess.app.projector.results.checking import CheckingPage, Ending, EndingPage
from recess.app.projector.results.missed import QuestionPage, misses_of
from recess.app.projector.results.page import Page
from recess.app.projector.results.podium import PodiumPage, Step, steps_of
from recess.app.projector.results.worked import WorkedPage
from recess.app.projector.style import LONG_AGO, PODIUM_MUSIC, POP_SECONDS
from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.protocol.live import LiveKind, MissedQuestion, ProjectorUpdate, Results

QUIET_SECONDS = 6.5
"""The podium's tune waits until its drum roll and fanfare are over."""


class Slideshow:
    """First the podium or the awards, and then two pages for each missed question."""

    def __init__(
        self,
        state: ProjectorUpdate,
        ending: Ending,
        speaker: Speaker,
        reduced_motion: bool,
    ) -> None:
        self._ending = ending
        self._speaker = speaker
        self._reduced_motion = reduced_motion
        self._effects = self._new_effects()
        self._first: Page = EndingPage(ending, Results())
        self._questions: list[Page] = []
        self._missed: tuple[MissedQuestion, ...] = ()
        self._steps: list[Step] = []
        self._has_changed = False
        self._index = 0
        self._age = 0.0
        self.follow(state)
        if state.results and state.results.is_settled:
            # The page was reloaded, and the room has had its surprise.
            self._age = LONG_AGO

    def _new_effects(self) -> Effects:
        effects = Effects("results")
        effects.reduced_motion = self._reduced_motion
        return effects

    @property
    def _pages(self) -> list[Page]:
        return [self._first, *self._questions]

    @property
    def _page(self) -> Page:
        return self._pages[self._index]

    @property
    def next_label(self) -> str:
        following = self._pages[self._index + 1 :]
        return following[0].label if following else ""

    @property
    def has_previous(self) -> bool:
        return self._index > 0

    @property
    def music(self) -> str:
        """The tune to play. There is none while the class works on a question."""
        if self._index:
            return ""
        if isinstance(self._first, EndingPage | AwardsPage):
            return self._ending.music
        is_revealed = isinstance(self._first, PodiumPage) and self._age > QUIET_SECONDS
        return PODIUM_MUSIC if is_revealed else ""

    def follow(self, state: ProjectorUpdate) -> None:
        results = state.results
        if results is None:
            return
        first = self._first_page(state, results)
        if type(first) is not type(self._first) and not self._index:
            self._age = 0
        self._first = first
        # A late record must not swap a question while the class is looking at it.
        if not self._index and results.missed != self._missed:
            self._missed = results.missed
            self._questions = [
                page
                for index, miss in enumerate(misses_of(state.game.game, results.missed))
                for page in (QuestionPage(miss, is_first=not index), WorkedPage(miss))
            ]

    def _first_page(self, state: ProjectorUpdate, results: Results) -> Page:
        if state.game.kind is LiveKind.RAID:
            if honours := honours_of(state, results):
                return AwardsPage(state, honours)
            return EndingPage(self._ending, results)
        steps = steps_of(state, results)
        if self._age and self._steps and _is_late_change(self._steps, steps, state):
            self._has_changed = True
        self._steps = steps
        if steps:
            return PodiumPage(state, steps, self._has_changed)
        return CheckingPage(state, results)

    def turn(self, direction: int) -> None:
        """Go one page on or back, if there is one. A page seen before is whole."""
        if 0 <= self._index + direction < len(self._pages):
            self._index += direction
            self._age = 0 if direction > 0 else LONG_AGO
            self._effects = self._new_effects()

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        for beat in self._page.beats:
            if self._age <= beat.seconds < self._age + seconds:
                if beat.sound:
                    self._speaker.play(beat.sound, beat.step)
                for at in beat.confetti:
                    self._effects.burst(CONFETTI, at)
        self._age += seconds

    def narrate(self) -> Narration:
        return Narration(self._page.describe(self._age))

    def draw(self, canvas: Canvas) -> None:
        if self._reduced_motion:
            self._page.draw(canvas, self._still_age(), time=0)
        else:
            self._page.draw(canvas, self._age, self._effects.now)
            self._effects.draw(canvas)

    def _still_age(self) -> float:
        """Return an age at which all that has begun to appear has finished."""
        if self._index:
            return LONG_AGO
        begun = (beat.seconds for beat in self._page.beats if beat.seconds <= self._age)
        return max(begun, default=-POP_SECONDS) + POP_SECONDS


def _is_late_change(old: list[Step], new: list[Step], state: ProjectorUpdate) -> bool:
    """Whether the places differ, and not because the teacher removed a winner."""
    before = [(step.place, each.id) for step in old for each in step.players]
    after = [(step.place, each.id) for step in new for each in step.players]
    ids = [player.id for player in state.players]
    return before != after and all(id in ids for _place, id in before)
