"""Brings the arcade to any game or screen, and takes its screenshot."""

from recess.app.arcade import Arcade
from recess.cli.dev.live_staging import Rehearsal
from recess.cli.dev.samples import sample_clock
from recess.cli.dev.staging import SCREENS, ShotSetup
from recess.engine.errors import BadInputError
from recess.game_api.balance import BotRun
from recess.game_api.capabilities import TurnTaking
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.headless import advance_undrawn
from recess.storage.store import MemoryStore

SETTLE_SECONDS = 4.5
NEEDS_A_COURSE = (
    "contest-code",
    "heat-map",
    "lessons",
    "lesson",
    "facts",
    "placement",
    "arrival",
)
NEEDS_A_SUBJECT = ("log", "skills", "tests", "test", "test-results", "review")
NEEDS_TURN_TAKING = ("turns", "ranking")


def has(game: AnyGame, screen: str) -> bool:
    """Whether a game has a screen."""
    if screen in NEEDS_A_COURSE:
        return game.course is not None
    if screen in NEEDS_A_SUBJECT:
        return game.subject is not None
    if screen in NEEDS_TURN_TAKING:
        return game.has(TurnTaking)
    return True


def stage(
    subject: str,
    mode: str | None = None,
    bot: str = "average",
    seed: str = "1",
    tick: int = 900,
    lesson: str | None = None,
) -> Arcade:
    """Return an arcade that shows a subject: a game, a screen, or `game/screen`."""
    game, screen = _game_and_screen(subject)
    arcade = Arcade(MemoryStore(), clock=sample_clock())
    shot = ShotSetup(arcade, game, BotRun(game.mode(mode).id, bot), seed, tick, lesson)
    if screen:
        SCREENS[screen](shot)
        advance_undrawn(arcade, SETTLE_SECONDS)
    else:
        shot.play(tick)
    return arcade


def _game_and_screen(subject: str) -> tuple[AnyGame, str]:
    """Read a subject. A screen named alone is shown for the first game that has it."""
    if subject in catalogue.GAME_IDS:
        return catalogue.load(subject), ""
    game_id, _, screen = subject.rpartition("/")
    if screen not in SCREENS:
        known = ", ".join([*catalogue.GAME_IDS, *SCREENS])
        raise BadInputError(
            f"There is no game or screen called {subject!r}. Choose from: {known}."
        )
    for game in map(catalogue.load, [game_id] if game_id else catalogue.GAME_IDS):
        if has(game, screen):
            return game, screen
    raise BadInputError(f"{game_id} has no screen called {screen!r}.")


def photograph(staged: Arcade | Rehearsal, size: tuple[int, int]) -> bytes:
    """Paint what an arcade or a projector shows, and return it as a PNG."""
    screen = Offscreen(size)
    screen.paint(staged.draw().ops)
    return screen.png()
