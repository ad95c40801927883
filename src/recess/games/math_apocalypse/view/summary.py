from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.game_api.view import Summary
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.modes import Course
from recess.games.math_apocalypse.view.scenery import place_of
from recess.games.math_apocalypse.view.style import art

CHEER = art("wizard-cheer")


def summarise(siege: Rules) -> Summary:
    reached = _("You reached stage {number}, {place}.").format(
        number=siege.stage, place=_(place_of(siege.stage).name)
    )
    match siege.outcome:
        case Outcome.WON if siege.variant.course is Course.SCRIPT:
            return Summary(_("You are ready!"), "", CHEER)
        case Outcome.WON if siege.hearts:
            return Summary(
                _("The tower is saved!"), _("You cleared all five skies."), CHEER
            )
        case Outcome.WON:
            return Summary(
                _("Well practised!"), _("You worked through all five stages."), CHEER
            )
        case Outcome.FINISHED:
            return Summary(_("Time is up!"), _("That was three minutes."), CHEER)
        case Outcome.LOST:
            return Summary(
                _("The birds got through"),
                reached,
                art("wizard-dizzy"),
                offers_slower=siege.stage == 1,
            )
    return Summary(_("Until next time"), reached, art("wizard-idle"))
