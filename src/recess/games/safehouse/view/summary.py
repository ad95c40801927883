from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import format_clock
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.safehouse.rules.game_rules import Rules, Stage
from recess.games.safehouse.view.style import art


def summarise(journey: Rules) -> Summary:
    standing = journey.standing
    road = journey.road
    is_campaign = journey.mode == "campaign"
    ticks = standing.ticks + (
        road.ticks_outside if journey.stage is Stage.OUTSIDE else 0
    )
    coins = (standing.kit if journey.stage is Stage.INSIDE else road.hero.kit).coins
    facts = (
        SummaryFact("shell/icon-clock", format_clock(ticks), _("Time")),
        SummaryFact(art("hud-skull"), str(standing.felled + road.felled), _("Shadows")),
        SummaryFact(art("hud-fall"), str(standing.falls), _("Falls"))
        if is_campaign
        else SummaryFact(art("hud-coin"), str(coins), _("Coins")),
    )
    if journey.outcome is not Outcome.WON:
        place = _(journey.levels[standing.cleared].name)
        return Summary(
            _("Still out there"),
            _("You got as far as {place}.").format(place=place),
            art("portrait-lost"),
            facts=facts,
        )
    if is_campaign:
        return Summary(
            _("You made the ferry"),
            _("Everyone is aboard, even the cat."),
            art("portrait-won"),
            facts=facts,
        )
    onward = NextMode(_("Campaign"), "campaign")
    return Summary(
        _("Safe at last"),
        _("The forest lies ahead."),
        art("portrait-won"),
        next_mode=onward,
        facts=facts,
    )
