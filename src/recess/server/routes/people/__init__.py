"""Classes and their pupils, the pages on which a pupil joins, and backups of it all."""

from recess.server.routes.people import (
    backups,
    cards,
    classes,
    editing,
    guests,
    joining,
    merging,
    personal_codes,
    projector,
    pupils,
    roster,
    scanning,
    worksheets,
)

ROUTERS = (
    joining.router,
    personal_codes.router,
    guests.router,
    scanning.router,
    classes.router,
    roster.router,
    pupils.router,
    editing.router,
    merging.router,
    cards.router,
    projector.router,
    worksheets.router,
    backups.router,
)
