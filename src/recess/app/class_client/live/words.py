"""What a pupil's screens say of a live game."""

import math

from recess.app.class_client.live.channel import LiveChannel
from recess.app.services.formatting import NO_FIGURE, format_minutes
from recess.app.widgets.teams import TEAMS
from recess.engine.i18n import _, ngettext
from recess.protocol.live import Award, Clock, LiveGame, LiveKind, Merit


def whole_seconds(milliseconds: int) -> int:
    """Round a time up, so that it shows 0 only when it is over."""
    return math.ceil(milliseconds / 1000)


def time_left(clock: Clock) -> str:
    return format_minutes(whole_seconds(clock.left_ms))


def title_of(game: LiveGame) -> str:
    return _("Class raid") if game.kind is LiveKind.RAID else _("Class race")


def goal_of(game: LiveGame) -> str:
    """Return the one thing to know before playing."""
    if game.kind is LiveKind.RAID:
        return _("Each right answer throws a fireball at the Storm King!")
    if game.team_count:
        return _("Score all you can for your team. Your best round counts.")
    return _("Score all you can. Your best round counts.")


def team_name(team: int) -> str:
    return _("Team {name}").format(name=_(TEAMS[team].name))


def joined(count: int) -> str:
    text = ngettext("{count} player has joined", "{count} players have joined", count)
    return text.format(count=count)


def short_place(channel: LiveChannel) -> str:
    """Return a place in a race, such as `#3`, while it is known and means something."""
    update = channel.update
    if update is None or update.place is None or channel.is_offline:
        return NO_FIGURE
    if not (update.game.team_count or channel.ledger.best_score):
        return NO_FIGURE
    return numbered(update.place)


def numbered(place: int) -> str:
    return _("#{place}").format(place=place)


def award_line(award: Award) -> str:
    lines = {
        Merit.MOST_IMPROVED: _("Most improved: {figure}% quicker"),
        Merit.LONGEST_STREAK: _("Longest streak: {figure} in a row"),
        Merit.MOST_RESCUES: _("Most rescues: {figure}"),
        Merit.SHIELD_BREAKER: _("Most hits on the shield: {figure}"),
        Merit.SHARPEST_AIM: _("Sharpest aim: {figure}% right"),
    }
    return lines[award.merit].format(figure=award.figure)
