"""Brings the arcade to any screen, with sample players whose scores come from bots."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from recess import catalogue
from recess.contract import Game, Trial
from recess.core.errors import BadInputError
from recess.core.rules import FULL_SPEED
from recess.frontends.desktop.offscreen import Offscreen
from recess.frontends.headless import FRAME_SECONDS, PATIENCE, start_bot, wait
from recess.learning.attempts import mistakes
from recess.session import Session
from recess.shell.arcade import Arcade
from recess.shell.context import AVATARS
from recess.shell.entry import ContestCode
from recess.shell.logbook import Logbook
from recess.shell.play import Play
from recess.shell.players import Players, ProfileEditor
from recess.shell.progress import Progress
from recess.shell.review import Review
from recess.shell.scores import TopTen
from recess.shell.settings import Settings
from recess.shell.title import HowToPlay, Title
from recess.shell.transfer import offer_transfer
from recess.stage.input import FocusLost
from recess.storage.documents import Profile
from recess.storage.store import MemoryStore
from recess.ui.scene import Scene

SAMPLE_DATE = 1_790_000_000
SAMPLE_RUNS = (
    *((name, "average", FULL_SPEED) for name in ("Fox", "Owl", "Frog")),
    ("Cat", "novice", 70),
    *(("Panda", bot, FULL_SPEED) for bot in ("slow", "novice", "novice", "novice", "average", "average")),
)
SETTLE_SECONDS = 4.5


@dataclass(frozen=True)
class Shoot:
    arcade: Arcade
    game: Game
    trial: Trial
    seed: str
    tick: int

    def push(self, screen: Callable[..., Scene], *arguments: object) -> None:
        self.arcade.scenes.push(screen(self.arcade.context, *arguments))

    def play(self, until: int) -> Play:
        play = start_bot(self.arcade, self.game, self.trial, self.seed)
        for _ in range(min(until, PATIENCE)):
            if self.arcade.scenes.top is play:
                wait(self.arcade, FRAME_SECONDS)
        return play

    def populate(self) -> None:
        context = self.arcade.context
        for index, (name, bot, speed) in enumerate(SAMPLE_RUNS):
            context.become(Profile(name.lower(), name, name.lower()))
            context.saves.save_profile(context.player)
            session = Session(
                self.game.ruleset, self.game.setup(self.trial.mode, f"{self.seed}-{index}", speed)
            )
            logbook, act = Logbook(context, session), self.game.bot(bot, session.setup)
            while session.rules.outcome is None:
                logbook.note(session.step(act(session.rules)), speed)
            logbook.close()

    def over_title(self, screen: Callable[..., Scene], *arguments: object) -> None:
        self.push(Title, self.game)
        self.push(screen, *arguments)


def _players(shoot: Shoot) -> None:
    for avatar in AVATARS[:5]:
        shoot.arcade.context.saves.save_profile(Profile(avatar, avatar.title(), avatar))
    shoot.push(Players)


def _records(shoot: Shoot, screen: Callable[..., Scene]) -> None:
    shoot.populate()
    shoot.over_title(screen, shoot.game, shoot.game.mode(shoot.trial.mode))


def _pause(shoot: Shoot) -> None:
    shoot.play(shoot.tick)
    shoot.arcade.advance(0, [FocusLost()])


def _review(shoot: Shoot) -> None:
    shoot.push(Review, mistakes(shoot.play(PATIENCE).logbook.attempted))


SCREENS: dict[str, Callable[[Shoot], object]] = {
    "hub": lambda shoot: None,
    "players": _players,
    "new-player": lambda shoot: shoot.push(ProfileEditor, None, print),
    "transfer": lambda shoot: offer_transfer(shoot.arcade.context),
    "settings": lambda shoot: shoot.push(Settings),
    "title": lambda shoot: shoot.push(Title, shoot.game),
    "how-to-play": lambda shoot: shoot.over_title(HowToPlay, shoot.game, print),
    "contest-code": lambda shoot: shoot.over_title(ContestCode, print),
    "scores": lambda shoot: _records(shoot, TopTen),
    "progress": lambda shoot: _records(shoot, Progress),
    "pause": _pause,
    "results": lambda shoot: shoot.play(PATIENCE),
    "review": _review,
    "error": lambda shoot: shoot.arcade.recover(RuntimeError("An example")),
}


def stage(
    subject: str, mode: str | None = None, bot: str = "average", seed: str = "1", tick: int = 900
) -> Arcade:
    """`subject` is a game, a screen (shown for the first game), or `game/screen`."""
    game_id, _, screen = subject.rpartition("/")
    if subject in catalogue.GAME_IDS:
        game_id, screen = subject, ""
    elif screen not in SCREENS:
        known = ", ".join([*catalogue.GAME_IDS, *SCREENS])
        raise BadInputError(f"There is no game or screen called {subject!r}. Choose from: {known}.")
    game, minutes = catalogue.load(game_id or catalogue.GAME_IDS[0]), count()
    arcade = Arcade(MemoryStore(), clock=lambda: SAMPLE_DATE + 60 * next(minutes))
    shoot = Shoot(arcade, game, Trial(game.mode(mode).id, bot), seed, tick)
    if screen:
        SCREENS[screen](shoot)
        wait(arcade, SETTLE_SECONDS)
    else:
        shoot.play(tick)
    return arcade


def photograph(arcade: Arcade, size: tuple[int, int]) -> bytes:
    screen = Offscreen(size)
    screen.paint(arcade.draw().ops)
    return screen.png()
