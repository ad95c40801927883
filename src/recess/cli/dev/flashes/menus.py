"""Measures flashing while menus are toggled as fast as a person can toggle them."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from recess.app.arcade import Arcade
from recess.cli.dev.flashes.screens import MeteredScreen, Size
from recess.cli.dev.shots import stage
from recess.engine.input.events import Key
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import (
    FRAME_SECONDS,
    MAX_BOT_TICKS,
    advance_undrawn,
    start_bot,
)
from recess.storage.store import MemoryStore

FRAMES = 90
FRAMES_BETWEEN_PRESSES = (4, 8)
"""A held key repeats 15 times a second. At half that, each menu has time to settle."""
SEED = "1"


class MenuToggle(NamedTuple):
    """Some keys to press in turn, again and again, and where to press them."""

    name: str
    place: str
    """A game, or a screen as `recess dev shot` names it."""
    keys: tuple[str, ...]
    first: tuple[str, ...] = ()
    """Keys to press once, beforehand."""
    when: Callable[[Any], object] = lambda rules: True
    """In a game, a bot plays until this is true of the rules."""
    bot: str = "novice"

    @property
    def game_id(self) -> str | None:
        first_part = self.place.partition("/")[0]
        return first_part if first_part in catalogue.GAME_IDS else None


OPEN_AND_SHUT = ("Enter", "Escape")
UP_AND_DOWN = ("ArrowDown", "ArrowUp")
TO_AND_FRO = ("ArrowRight", "ArrowLeft")
TOGGLES = (
    MenuToggle("a game's card", "returning", OPEN_AND_SHUT),
    MenuToggle("the hub's cards", "returning", TO_AND_FRO),
    MenuToggle("the rows of Settings", "settings", UP_AND_DOWN),
    *(MenuToggle("pause", game_id, ("Escape",)) for game_id in catalogue.GAME_IDS),
    *(
        MenuToggle("the title's first button", f"{game_id}/title", OPEN_AND_SHUT)
        for game_id in catalogue.GAME_IDS
    ),
    MenuToggle("the shop", "electro-defense", ("KeyB",)),
    MenuToggle("the shop's keys", "electro-defense", TO_AND_FRO, first=("KeyB",)),
    MenuToggle(
        "a plan",
        "electro-defense",
        ("KeyC", "Escape"),
        when=lambda rules: len(rules.inventory.towers) > 1,
    ),
    MenuToggle("the meter", "electro-defense", ("KeyM",)),
    MenuToggle("the students", "academic-onslaught", ("Enter",), first=("Tab", "Tab")),
    MenuToggle(
        "the logs",
        "the-station",
        ("Tab",),
        when=lambda rules: rules.phase.name == "PLAYING",
    ),
    MenuToggle(
        "a map", "the-station", ("Space",), when=lambda rules: rules.floor.reading
    ),
    MenuToggle(
        "a console",
        "the-station",
        ("Escape", "Space"),
        when=lambda rules: rules.floor.code_entry,
    ),
    MenuToggle(
        "the shop",
        "safehouse",
        TO_AND_FRO,
        when=lambda rules: rules.phase.name == "INSIDE",
        bot="expert",
    ),
)


def measure_toggle(
    toggle: MenuToggle, sizes: Sequence[Size], high_contrast: bool
) -> float:
    """Return the worst share at any of the sizes, and at either rate, in percent."""
    screens = [MeteredScreen(size) for size in sizes]
    readings = []
    for gap in FRAMES_BETWEEN_PRESSES:
        arcade = _arrive(toggle)
        arcade.context.change_settings(high_contrast=high_contrast)
        keys = cycle(toggle.keys)
        for frame in range(FRAMES):
            inputs = [] if frame % gap else _press(next(keys))
            ops = arcade.frame(FRAME_SECONDS, inputs).ops
            for screen in screens:
                screen.show(ops)
        readings += [screen.take_reading() for screen in screens]
    return max(readings)


def _press(code: str) -> list[Key]:
    return [Key(code), Key(code, down=False)]


def _arrive(toggle: MenuToggle) -> Arcade:
    is_a_game = toggle.place == toggle.game_id
    arcade = _play_until_ready(toggle) if is_a_game else stage(toggle.place)
    for code in toggle.first:
        arcade.advance(FRAME_SECONDS, _press(code))
    advance_undrawn(arcade, 1)
    return arcade


def _play_until_ready(toggle: MenuToggle) -> Arcade:
    arcade = Arcade(MemoryStore())
    game = catalogue.load(toggle.place)
    play = start_bot(arcade, game, BotRun(game.modes[0].id, toggle.bot), SEED)
    for _ in range(MAX_BOT_TICKS):
        if toggle.when(play.session.rules):
            play.autopilot = None
            return arcade
        advance_undrawn(arcade, FRAME_SECONDS)
    raise RuntimeError(f"The bot never reached {toggle.name} in {toggle.place}")
