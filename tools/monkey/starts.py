"""Where the monkey is put down: on every screen that can be photographed, in every game, and in a class."""

from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random

from recess.app.arcade import LONGEST_FRAME_SECONDS, Arcade
from recess.app.screens.hub import Hub
from recess.cli.dev import samples, shots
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
"""From the number of frames that the monkey will stay."""


def _clock() -> Callable[[], float]:
    readings = count(samples.SAMPLE_DATE)
    return lambda: next(readings)


class Starts:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.resident = Arcade(MemoryStore(), clock=_clock())
        """It is never closed, so whatever it hoards is weighed."""

    def screens(self) -> list[tuple[str, Start]]:
        return [(screen, partial(self._staged, screen)) for screen in shots.SCREENS]

    def games(self) -> list[tuple[str, Start]]:
        return [
            ("the hub", lambda frames: self.home()),
            ("a class", lambda frames: PupilsArcade(self._chance, _clock())),
            *((game.id, partial(self._mid_game, game)) for game in catalogue.games()),
        ]

    def home(self) -> Arcade:
        arcade = self.resident
        arcade.close()
        arcade.scenes.push(Hub(arcade.context))
        arcade.context.change_settings(younger=False)
        arcade.advance(0)
        return arcade

    def _staged(self, screen: str, frames: int) -> Arcade:
        game = next(game for game in catalogue.games() if shots.has(game, screen))
        return shots.stage(f"{game.id}/{screen}", SHORT_MODES.get(game.id), "novice")

    def _mid_game(self, game: AnyGame, frames: int) -> Arcade:
        """At times the bot stays on, so that the monkey presses things in late stages and in endings."""
        arcade = self.home()
        chance = self._chance
        mode = chance.choice([*game.modes, game.tutorial])
        bot = chance.choice(("novice", "expert"))
        if chance.random() < 0.3:
            play = arcade.play(
                game.id, mode.id
            )  # A saved game is carried on, and is saved again.
            play.autopilot = catalogue.load_bots(game.id).start(bot, play.session.setup)
        else:
            lesson = chance.choice(game.course.lessons).id if game.course else None
            play = start_bot(
                arcade, game, BotRun(mode.id, bot), str(chance.random()), lesson
            )
        for _ in range(int(frames * chance.choice(HEAD_STARTS))):
            if play.session.rules.outcome is None:
                arcade.advance(LONGEST_FRAME_SECONDS)
                arcade.context.speaker.drain()
        if chance.random() < 0.75:
            play.autopilot = None
        return arcade
