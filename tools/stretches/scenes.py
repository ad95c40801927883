"""Each takes a game that its busiest bot is playing. Before every frame it yields, to say whether that frame
counts, or None to have it skipped undrawn. This file is also run in the page."""

from collections.abc import Iterator
from typing import Any

from recess.app.arcade import Arcade
from recess.games import catalogue
from recess.platforms.headless import FRAME_SECONDS, BotTimer, start_bot, wait

WARM_UP = 120
Rules = Any


def _swarm(game: Rules) -> Iterator[bool | None]:
    while not (
        game.battle
        and len(game.battle.enemies) >= 140
        and len(game.estate.towers) >= 20
    ):
        yield None
    while len(game.battle.enemies) < 150:
        yield False
    yield from [True] * 600


def _chases(game: Rules) -> Iterator[bool | None]:
    while not game.outcome:
        torch = game.floor.torch
        yield bool(torch.on and game.floor.pursuers()) if torch.found else None


def _crowd(game: Rules) -> Iterator[bool | None]:
    """No level has so many, so they are added, and kept up, on the harbour's road."""
    from recess.games.safehouse.content.shadows import GAZER, HERALD, LURKER
    from recess.games.safehouse.rules.shadow import Shadow

    while not (game.standing.cleared == 2 and game.road.encounters.current == 3):
        yield None
    road = game.road
    count = 0
    posts = [(x + 0.5, y + 0.5) for x, y in road.level.reachable if 72 <= x < 88]
    for frame in range(WARM_UP + 1800):
        road.hero.hearts = 6
        road.hero.kit.rounds = 99
        while len(road.encounters.awake) < 40:
            count += 1
            road.encounters.raise_up(
                Shadow.of(
                    (LURKER, GAZER, HERALD)[count % 3], posts[count * 7 % len(posts)]
                )
            )
        while len(road.hazards.flights) < 200:
            count += 1
            road.hazards.loose(posts[count * 7 % len(posts)], (1, 0), (count * 37,), 3)
        yield frame >= WARM_UP


def _grad_school(game: Rules) -> Iterator[bool | None]:
    while not game.outcome:
        yield (game.semester > 8) if game.semester >= 8 else None


def _late_flocks(game: Rules) -> Iterator[bool | None]:
    while not game.outcome:
        yield (game.stage > 5) if game.stage >= 5 else None


def _largest_board(game: Rules) -> Iterator[bool | None]:
    while not game.outcome:
        size = game.round.level.size
        yield (size == 6) if size >= 5 else None


SCENES = {
    "math-apocalypse": _late_flocks,
    "boolean-bonanza": _largest_board,
    "academic-onslaught": _grad_school,
    "electro-defense": _swarm,
    "the-station": _chases,
    "safehouse": _crowd,
}


class Stretch:
    def __init__(self, arcade: Arcade, game_id: str, seed: str) -> None:
        game = catalogue.load(game_id)
        play = start_bot(arcade, game, catalogue.load_bots(game.id).busiest, seed)
        self._arcade = arcade
        self._scene = SCENES[game_id](play.session.rules)
        self.thinking = BotTimer(play)

    def next_frame(self) -> str:
        for counts in self._scene:
            if counts is not None:
                self.thinking.take()
                return "counts" if counts else "warms"
            wait(self._arcade, FRAME_SECONDS)
        return "over"
