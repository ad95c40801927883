from recess.contract import Summary
from recess.core.rules import Outcome
from recess.core.ticks import clock_face
from recess.games.safehouse.rules.journey import Journey, Stage
from recess.games.safehouse.view.style import art
from recess.i18n import _


def summarise(journey: Journey) -> Summary:
    standing, road, is_campaign = journey.standing, journey.road, journey.mode == "campaign"
    ticks = standing.ticks + (road.ticks_outside if journey.stage is Stage.OUTSIDE else 0)
    coins = (standing.kit if journey.stage is Stage.INSIDE else road.hero.kit).coins
    facts = (
        ("shell/icon-clock", clock_face(ticks), _("Time")),
        (art("hud-skull"), str(standing.felled + road.felled), _("Shadows")),
        (art("hud-fall"), str(standing.falls), _("Falls"))
        if is_campaign
        else (art("hud-coin"), str(coins), _("Coins")),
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
            _("You made the ferry"), _("Everyone is aboard, even the cat."), art("portrait-won"), facts=facts
        )
    onward = _("Campaign"), "campaign"
    return Summary(
        _("Safe at last"), _("The forest lies ahead."), art("portrait-won"), onward=onward, facts=facts
    )
