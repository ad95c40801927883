from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import format_clock
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.the_station.rules.game_rules import Rules
from recess.games.the_station.view.hud import floor_name
from recess.games.the_station.view.style import art


def summarise(game: Rules) -> Summary:
    standing = game.standing
    facts = (
        SummaryFact("shell/icon-clock", format_clock(standing.ticks), _("Time")),
        SummaryFact(art("icon-skull"), str(standing.deaths), _("Times caught")),
        SummaryFact(
            art("icon-log"), f"{len(standing.logs)}/{game.log_count}", _("Logs found")
        ),
    )
    if game.outcome is Outcome.WON and not game.is_story:
        return Summary(
            _("Floor cleared"), floor_name(game.floor), art("escaped"), facts=facts
        )
    if game.outcome is Outcome.WON:
        whole = len(standing.logs) == game.log_count
        detail = (
            _("You took the whole story with you.")
            if whole
            else _("Some of the story is still aboard.")
        )
        onward = NextMode(_("Nightmare"), "nightmare") if game.variant.slows else None
        return Summary(
            _("You escaped"), detail, art("escaped"), next_mode=onward, facts=facts
        )
    reached = _("You got as far as floor {number}.").format(
        number=game.floor.plan.number
    )
    return Summary(_("Still aboard"), reached, art("lost"), facts=facts)
