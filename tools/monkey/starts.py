"""Where the monkey starts: on every screen, in every game, and in a class."""

from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random

from recess.app.arcade import MAX_FRAME_SECONDS, Arcade
from recess.app.screens.hub import HubScreen
from recess.cli.dev import samples, shots, staging
from recess.game_api.balance import BotRun
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.platforms.headless import start_bot
from recess.storage.store import MemoryStore
from tools.monkey.teacher import PupilsArcade

SHORT_MODES = {"math-apocalypse": "sprint"}
"""Some screens are staged by playing whole rounds."""
HEAD_STARTS = (0, 0.3, 1, 1, 2, 8)
"""How many of the longest frames a bot plays first, for each frame of the monkey's."""

Start = Callable[[int], Arcade]
"""Makes an arcade, given the number of frames that the monkey will stay in it."""


def _clock() -> Callable[[], float]:
    readings = count(samples.SAMPLE_DATE)
    return lambda: next(readings)


class Starts:
    """Makes an arcade for each of the monkey's starting places."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.resident = Arcade(MemoryStore(), clock=_clock())
        """This arcade is never closed, so whatever it leaks is measured."""

    def screens(self) -> list[tuple[str, Start]]:
        return [(screen, partial(self._staged, screen)) for screen in staging.SCREENS]

    def games(self) -> list[tuple[str, Start]]:
        return [
            ("the hub", lambda frames: self.home()),
            ("a class", lambda frames: PupilsArcade(self._rng, _clock())),
            (
                "a live game",
                lambda frames: PupilsArcade(self._rng, _clock(), plays_live=True),
            ),
            *((game.id, partial(self._mid_game, game)) for game in catalogue.games()),
        ]

    def home(self) -> Arcade:
        arcade = self.resident
        arcade.close()
        arcade.scenes.push(HubScreen(arcade.context))
        arcade.context.change_settings(younger=False)
        arcade.advance(0)
        return arcade

    def _staged(self, screen: str, frames: int) -> Arcade:
        game = next(game for game in catalogue.games() if shots.has(game, screen))
        return shots.stage(f"{game.id}/{screen}", SHORT_MODES.get(game.id), "novice")

    def _mid_game(self, game: AnyGame, frames: int) -> Arcade:
        """Start a game. At times the bot stays on, to reach its late stages."""
        arcade = self.home()
        rng = self._rng
        mode = rng.choice([*game.modes, game.tutorial])
        bot = rng.choice(("novice", "expert"))
        if rng.random() < 0.3:
            # Without a seed, a saved game is carried on, and is saved again.
            play = arcade.play(game.id, mode.id)
            play.autopilot = catalogue.load_bots(game.id).start(bot, play.session.setup)
        else:
            lesson = rng.choice(game.course.lessons).id if game.course else None
            play = start_bot(
                arcade, game, BotRun(mode.id, bot), str(rng.random()), lesson
            )
        for _ in range(int(frames * rng.choice(HEAD_STARTS))):
            if play.session.rules.outcome is None:
                arcade.advance(MAX_FRAME_SECONDS)
                arcade.context.speaker.drain()
        if rng.random() < 0.75:
            play.autopilot = None
        return arcade
