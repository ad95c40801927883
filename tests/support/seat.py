"""A player who takes over from a bot, and whose keys and touches come as SDL reports them."""

import pygame

from recess.game_api.balance import BotRun
from recess.platforms.desktop.events import Translator
from recess.platforms.headless import start_bot
from tests.support.player import Player

TAKE_OVER_SECONDS = {"the-station": 45}
"""After any briefing."""


class Seat(Player):
    def __init__(self, game, mode=None, store=None):
        super().__init__(store)
        self.translator = Translator(lambda at: at, lambda: (1280, 720))
        self.play = start_bot(
            self.arcade, game, BotRun(game.mode(mode).id, "expert"), "1"
        )
        self.wait(TAKE_OVER_SECONDS.get(game.id, 0 if mode else 12))
        self.play.autopilot = None
        if game.id in ("the-station", "safehouse"):  # The bot may have left it walking.
            self.key("DOWN")
        self.wait(0.1)
        self._since = self.play.session.ticks

    def sdl(self, *events):
        self.send(*self.translator.translate(events))

    def key(self, name, text="", shift=False, seconds=0.1):
        """`name` is its place on QWERTY, and `text` what the layout makes of it."""
        fields = {
            "scancode": getattr(pygame, f"KSCAN_{name}"),
            "mod": pygame.KMOD_LSHIFT if shift else 0,
        }
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
        self.sdl(pygame.Event(pygame.KEYDOWN, **fields), *typed)
        self.wait(seconds)
        self.sdl(pygame.Event(pygame.KEYUP, **fields))

    def orders(self):
        """What the rules have been told since the bot left."""
        return [
            order
            for order in self.play.session.record().commands
            if order.tick > self._since
        ]
