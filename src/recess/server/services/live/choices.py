"""The games, modes and lessons that a raid or a race can have."""

from recess.game_api.capabilities import Raiding
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.games import catalogue

DEFAULT_MINUTES = 5


def raid_games() -> list[AnyGame]:
    return [game for game in catalogue.games() if game.has(Raiding)]


def race_games(has_younger_players: bool) -> list[AnyGame]:
    games = catalogue.games()
    return [game for game in games if not (game.card.is_scary and has_younger_players)]


def race_modes(game: AnyGame) -> list[Mode]:
    """Return the modes that have a score worth racing for."""
    return [mode for mode in game.ranked_modes if game.is_timed(mode.id)]
