"""What the results screen says about a finished run."""

from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import format_clock
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.safehouse.rules.game_rules import Phase, Rules
from recess.games.safehouse.view.style import art


def summarise(rules: Rules) -> Summary:
    facts = _facts(rules)
    if rules.outcome is not Outcome.WON:
        place = _(rules.levels[rules.save_state.cleared].name)
        return Summary(
            headline=_("Still out there"),
            detail=_("You got as far as {place}.").format(place=place),
            picture=art("portrait-lost"),
            facts=facts,
        )
    if rules.mode.is_campaign:
        return Summary(
            headline=_("You made the ferry"),
            detail=_("Everyone is aboard, even the cat."),
            picture=art("portrait-won"),
            facts=facts,
        )
    return Summary(
        headline=_("Safe at last"),
        detail=_("The forest lies ahead."),
        picture=art("portrait-won"),
        next_mode=NextMode(_("Campaign"), "campaign"),
        facts=facts,
    )


def _facts(rules: Rules) -> tuple[SummaryFact, ...]:
    """Return the time, the shadows felled, and either the falls or the coins."""
    saved = rules.save_state
    world = rules.world
    ticks = saved.ticks
    # An attempt's time is added to the save state only when the attempt ends.
    if rules.phase is Phase.OUTSIDE:
        ticks += world.ticks_outside_camp
    felled = saved.felled + world.shadows_felled
    if rules.mode.is_campaign:
        last_fact = SummaryFact(art("hud-fall"), str(saved.falls), _("Falls"))
    else:
        inventory = saved.kit if rules.phase is Phase.INSIDE else world.player.inventory
        last_fact = SummaryFact(art("hud-coin"), str(inventory.coins), _("Coins"))
    return (
        SummaryFact("shell/icon-clock", format_clock(ticks), _("Time")),
        SummaryFact(art("hud-skull"), str(felled), _("Shadows")),
        last_fact,
    )
