"""A player who takes over from a bot, and whose inputs come as SDL reports them."""

import pygame

from recess.game_api.balance import BotRun
from recess.platforms.desktop.events import InputTranslator
from recess.platforms.headless import start_bot
from tests.support.player import Player

BOT_SECONDS = 12
"""How long the bot plays first, unless a mode is named."""
BOT_SECONDS_WITH_BRIEFING = {"the-station": 45}
WALKING_GAMES = ("the-station", "safehouse")


class MidGamePlayer(Player):
    """A player who is some way into a game, where an expert bot has left them."""

    def __init__(self, game, mode=None, store=None):
        super().__init__(store)
        self.translator = InputTranslator(lambda at: at, lambda: (1280, 720))
        run = BotRun(game.mode(mode).id, "expert")
        self.play = start_bot(self.arcade, game, run, "1")
        usual_seconds = 0 if mode else BOT_SECONDS
        self.wait(BOT_SECONDS_WITH_BRIEFING.get(game.id, usual_seconds))
        self.play.autopilot = None
        if game.id in WALKING_GAMES:
            # The bot may have left the player walking, and any step ends that.
            self.key("DOWN")
        self.wait(0.1)
        self._takeover_tick = self.play.session.ticks

    def sdl(self, *events):
        """Play one frame with some of pygame's events."""
        self.send(*self.translator.translate(events))

    def key(self, name, text="", shift=False, seconds=0.1):
        """Hold a key. `name` is its place on QWERTY, and `text` is what it types."""
        fields = {
            "scancode": getattr(pygame, f"KSCAN_{name}"),
            "mod": pygame.KMOD_LSHIFT if shift else 0,
        }
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
        self.sdl(pygame.Event(pygame.KEYDOWN, **fields), *typed)
        self.wait(seconds)
        self.sdl(pygame.Event(pygame.KEYUP, **fields))

    def commands(self):
        """Return the commands that the rules have been given since the bot left."""
        recorded = self.play.session.record().commands
        return [command for command in recorded if command.tick > self._takeover_tick]
