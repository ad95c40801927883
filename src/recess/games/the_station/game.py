"""The Station, as the arcade sees it."""

from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset
from recess.game_api.capabilities import PartialRestart, RestartButton
from recess.game_api.game import Game
from recess.game_api.modes import Mode, Welcome
from recess.games.the_station.card import CARD
from recess.games.the_station.content.levels import FLOORS
from recess.games.the_station.controls import BINDINGS, REMAPPABLE
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.game_rules import Phase, Rules
from recess.games.the_station.view.game_view import GameView
from recess.games.the_station.view.how_to_play import TIPS
from recess.games.the_station.view.style import art
from recess.games.the_station.view.summary import summarise

RESUME_LABEL = N_("Carry on from floor {stage}")


def _next_floor_number(floors_cleared: int) -> int:
    return FLOORS[floors_cleared % len(FLOORS)].number


def _restart_button(rules: Rules) -> RestartButton | None:
    """Offer in the pause menu the same restart as the log browser has."""
    if rules.phase not in (Phase.PLAYING, Phase.BROWSING):
        return None
    restart = [commands.Browse(open=True), commands.Restart()]
    return RestartButton(N_("Restart this floor"), restart)


MODES = (
    Mode(
        "story",
        N_("Story"),
        N_("Three floors, and one escape pod."),
        art("icon-pod"),
        resume_label=RESUME_LABEL,
        stage_number=_next_floor_number,
    ),
    Mode(
        "nightmare",
        N_("Nightmare"),
        N_("They do not slow down while you type."),
        art("icon-eye"),
        resume_label=RESUME_LABEL,
        stage_number=_next_floor_number,
    ),
    Mode(
        "one-floor",
        N_("One floor"),
        N_("Any of the three, against the clock."),
        art("icon-lift"),
    ),
)

GAME = Game[Rules](
    card=CARD,
    ruleset=Ruleset(version=1, commands=commands.COMMANDS, start=Rules),
    modes=MODES,
    tips=TIPS,
    bindings=BINDINGS,
    view=GameView,
    summary=summarise,
    remappable=REMAPPABLE,
    daily_mode="one-floor",
    welcome=Welcome.STRAIGHT_IN,
    capabilities=(PartialRestart(_restart_button),),
)
