"""How a run ended, for the results screen."""

from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import format_clock
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.the_station.rules.game_rules import Rules
from recess.games.the_station.view.hud import floor_name
from recess.games.the_station.view.style import art


def summarise(rules: Rules) -> Summary:
    facts = _facts(rules)
    if rules.outcome is not Outcome.WON:
        number = rules.floor.plan.number
        detail = _("You got as far as floor {number}.").format(number=number)
        return Summary(_("Still aboard"), detail, art("lost"), facts=facts)
    picture = art("escaped")
    if not rules.is_story:
        detail = floor_name(rules.floor)
        return Summary(_("Floor cleared"), detail, picture, facts=facts)
    if len(rules.save_state.logs) == rules.log_count:
        detail = _("You took the whole story with you.")
    else:
        detail = _("Some of the story is still aboard.")
    harder = None
    if rules.mode.slows_while_typing:
        harder = NextMode(_("Nightmare"), "nightmare")
    return Summary(_("You escaped"), detail, picture, next_mode=harder, facts=facts)


def _facts(rules: Rules) -> tuple[SummaryFact, ...]:
    state = rules.save_state
    logs_found = f"{len(state.logs)}/{rules.log_count}"
    return (
        SummaryFact("shell/icon-clock", format_clock(state.ticks), _("Time")),
        SummaryFact(art("icon-skull"), str(state.deaths), _("Times caught")),
        SummaryFact(art("icon-log"), logs_found, _("Logs found")),
    )
