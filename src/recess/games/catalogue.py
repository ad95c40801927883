"""The games, in the hub's order. A game is added here once it is playable."""

from importlib import import_module

from recess.engine.errors import BadInputError
from recess.game_api.game import Card, Game

GAME_IDS = (
    "math-apocalypse",
    "boolean-bonanza",
    "electro-defense",
    "academic-onslaught",
    "the-station",
    "safehouse",
)
LESSON_FILES = "math-apocalypse"
"""The game that lesson files and worksheets are for."""


def package(game_id: str) -> str:
    if game_id not in GAME_IDS:
        raise BadInputError(
            f"There is no game called {game_id!r}. The games are: {', '.join(GAME_IDS)}."
        )
    return f"recess.games.{game_id.replace('-', '_')}"


def cards() -> list[Card]:
    return [import_module(f"{package(game_id)}.card").CARD for game_id in GAME_IDS]


def load(game_id: str) -> Game:
    """In a page, only once `Host.fetch` has brought it."""
    game: Game = import_module(f"{package(game_id)}.game").GAME
    return game


def games() -> list[Game]:
    return [load(game_id) for game_id in GAME_IDS]
