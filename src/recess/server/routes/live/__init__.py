"""Live games: the teacher's pages, and the routes that carry a game as it goes."""

from recess.server.routes.live import events, pupils

ROUTERS = (
    pupils.router,
    events.router,
)
