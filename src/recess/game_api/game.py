"""What a game gives the arcade."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from recess.engine.audio.speaker import Speaker
from recess.engine.errors import BadInputError
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.engine.input.events import Bindings, Input
from recess.engine.input.keymap import Control
from recess.engine.input.steering import Device
from recess.engine.serialization import codec
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.rules import FULL_SPEED, Ruleset, Setup
from recess.game_api.balance import BalanceTarget, BotRun
from recess.game_api.teaching import Course, Subject
from recess.learning.lessons import Lesson
from recess.learning.tutor import PupilModel


@dataclass(frozen=True)
class Card:
    """The little that the hub needs, so that it opens without importing any game."""

    id: str
    title: str
    blurb: str
    draw: Callable[[Canvas, float], None]
    """Draws 640x360 of art, some seconds into its animation. At 0 it is at rest."""
    animation_seconds: float
    is_scary: bool = False
    """It is hidden from younger players."""


@dataclass(frozen=True)
class Mode:
    id: str
    title: str
    blurb: str
    icon: str
    shares_seed: bool = False
    """Players are asked for a code, so that a whole class can play the same round."""
    untimed: "Mode | None" = None
    """Its twin without a clock, which stands beside it in menus and has no top ten."""
    medal: Callable[[int], str | None] | None = None
    """The sprite of the medal that a score earns, if it earns one."""
    resume_label: str = ""
    """For a mode that is saved: the label for carrying on from `{stage}`."""
    stage_number: Callable[[int], int] = int
    """What players call a checkpoint's stage, which must only ever rise."""


TUTORIAL = Mode("tutorial", N_("Tutorial"), "", "shell/icon-help")


@dataclass(frozen=True)
class Tip:
    """One picture and sentence of how to play."""

    text: str
    draw: Callable[[Canvas], None]
    """Draws within 300x120 around the origin."""


@dataclass(frozen=True)
class Summary:
    """The game's own words for how a run ended."""

    headline: str
    detail: str
    picture: str
    """A sprite of about 200x200."""
    offers_slower: bool = False
    next_mode: tuple[str, str] | None = None
    """The label of a button, and the id of the harder mode that it starts."""
    draw_mistakes: Callable[[Canvas, Rect, Sequence[Any], float], None] | None = None
    """Works through the questions that went wrong in a strip of about 900x68, some seconds in."""
    prize: str = ""
    """The sprite of a medal, of about 100x120."""
    facts: tuple[tuple[str, str, str], ...] = ()
    """An icon, a figure and a label each, for a run that asked no questions."""


class Preferences(NamedTuple):
    """Settings that change no rule."""

    younger: bool
    steering: Device | None
    character: int | None
    keep_character: Callable[[int], None]


class Controls(Protocol):
    @property
    def takes_escape(self) -> bool:
        """Something is open that Escape should close. It then comes as `Action.BACK`, and does not pause."""

    def read(self, event: Input) -> Sequence[object]:
        """The commands that an input means. Any pause comes as FocusLost."""


class View(Protocol):
    @property
    def music(self) -> str:
        """Empty for silence."""

    @property
    def finished(self) -> bool:
        """The run is over, and its ending has been shown."""

    def on_events(self, events: Sequence[Any]) -> None: ...

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        """`blend` is how far the present is towards the next tick."""

    def narrate(self) -> Narration:
        """What is being asked, and what has just happened."""

    def draw_world(self, canvas: Canvas) -> None:
        """What stays in view during a pause, so nothing that would give a paused player a head start."""

    def draw(self, canvas: Canvas) -> None: ...


class Bot(Protocol):
    def act(self, sight: Any) -> Sequence[object]:  # noqa: ANN401
        """Called once a tick with what `Game.look` shows, and never with the rules."""


class IdleBot:
    def __init__(self, setup: Setup) -> None:
        pass

    def act(self, sight: object) -> Sequence[object]:
        return ()


class Welcome(Enum):
    """What happens when a newcomer chooses a mode."""

    TUTORIAL_FIRST = auto()
    TUTORIAL_OFFERED = auto()
    """It is also on the menu, and ends there."""
    STRAIGHT_IN = auto()
    """The first mode teaches as it goes."""


@dataclass(frozen=True)
class Game:
    """Its art has `title`, `logo` and music `title`, in the pack that is named by its id."""

    card: Card
    ruleset: Ruleset
    modes: tuple[Mode, ...]
    tips: tuple[Tip, ...]
    bindings: Bindings
    controls: Callable[[Any, Any], Controls]
    """From the rules and their view, which knows what is on the screen to be pressed."""
    view: Callable[[Any, Setup, Speaker, str], View]
    """From the rules, their setup, a speaker and the player's name."""
    summary: Callable[[Any], Summary]
    look: Callable[[Any], object]
    bots: Mapping[str, Callable[[Setup], Bot]]
    targets: tuple[BalanceTarget, ...]
    busiest: BotRun
    tutorial: Mode = TUTORIAL
    remappable: tuple[Control, ...] = ()
    """Up to twelve."""
    captions: Mapping[str, str] = field(default_factory=dict)
    """A few words for each sound that matters, by its name."""
    captions_at: Point = (16, 380)
    """The top left corner of up to three lines, which cover at most 340x116."""
    daily_mode: str | None = None
    """The mode of its daily round, if that is not the first."""
    is_spelling: Callable[[Any], bool] | None = None
    """Whether its controls are taking letters as text, when no letter may stand for another key."""
    subject: Subject | None = None
    """For a game that teaches."""
    course: Course | None = None
    """For one with lessons. Its rules then find `lesson` and `briefing` in `Setup.options`."""
    welcome: Welcome = Welcome.TUTORIAL_FIRST
    takes_turns: bool = False
    """Players can pass one device round, and be ranked on one seed."""
    shows_name: bool = False
    """Its view says whose round it is."""
    assist: Callable[[bool], object] | None = None
    """Makes the command that tells its rules whether the player wants more time to type."""
    prefer: Callable[[Any, Preferences], None] | None = None
    """Tells its view, at the start and after each pause."""
    retry: Callable[[Any], tuple[str, Sequence[object]] | None] | None = None
    """From the rules, the label and commands of a pause button that restarts only part of a run."""

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def ranked_modes(self) -> list[Mode]:
        twins = [mode.untimed for mode in self.modes]
        return [mode for mode in self.modes if mode not in twins]

    def is_timed(self, mode_id: str) -> bool:
        """Whether a mode asks against a clock. Only then does the model count an answer's time."""
        untimed = [mode.id for mode in self.modes if mode not in self.ranked_modes]
        untimed.append(self.tutorial.id)
        if self.course:
            untimed.append(self.course.untimed_mode)
        if self.subject and self.subject.puzzle_mode:
            untimed.append(self.subject.puzzle_mode)
        return mode_id not in untimed

    def mode(self, id: str | None) -> Mode:
        for mode in (*self.modes, self.tutorial):
            if id in (None, mode.id):
                return mode
        known = ", ".join(mode.id for mode in self.modes)
        raise BadInputError(
            f"{self.id} has no mode called {id!r}. Its modes are: {known}."
        )

    def required_subject(self) -> Subject:
        if self.subject is None:
            raise BadInputError(f"{self.id} teaches no subject.")
        return self.subject

    def required_course(self) -> Course:
        if self.course is None:
            raise BadInputError(f"{self.id} has no lessons.")
        return self.course

    def setup(
        self,
        mode: str | None,
        seed: str,
        speed: int = FULL_SPEED,
        lesson: Lesson | None = None,
        briefing: PupilModel | None = None,
        checkpoint: codec.Json = None,
    ) -> Setup:
        chosen = self.mode(mode)
        options = {} if checkpoint is None else {"checkpoint": checkpoint}
        if (
            chosen.shares_seed
        ):  # A class must get one round from a code, however each pupil types it.
            seed = " ".join(unicodedata.normalize("NFKC", seed).casefold().split())
        if self.course:
            options["lesson"] = codec.encode(lesson or self.course.default)
            briefing = replace(
                briefing or PupilModel(), is_timed=self.is_timed(chosen.id)
            )
            options["briefing"] = None if chosen.shares_seed else codec.encode(briefing)
        return Setup(self.id, chosen.id, seed, speed, options)

    def bot(self, name: str, setup: Setup) -> Callable[[Any], Sequence[object]]:
        """A function from the rules to a tick's commands, through the bot's eyes."""
        if name not in self.bots:
            raise BadInputError(
                f"{self.id} has no bot called {name!r}. Its bots are: {', '.join(self.bots)}."
            )
        bot = self.bots[name](setup)
        return lambda rules: bot.act(self.look(rules))
