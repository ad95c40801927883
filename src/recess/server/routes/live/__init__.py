"""Live games: the teacher's pages, and the routes that carry a game as it goes."""

from recess.server.routes.live import (
    controls,
    events,
    lobbies,
    past_games,
    projector,
    pupils,
)

ROUTERS = (
    pupils.router,
    events.router,
    lobbies.router,
    projector.router,
    controls.router,
    past_games.router,
)
