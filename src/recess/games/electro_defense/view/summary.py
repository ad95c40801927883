from recess.contract import Summary
from recess.core.rules import Outcome
from recess.games.electro_defense.rules.defence import VARIANTS, Defence
from recess.games.electro_defense.view.finale import headline
from recess.games.electro_defense.view.names import art
from recess.i18n import _


def summarise_defence(game: Defence) -> Summary:
    won = game.outcome is Outcome.WON
    facts = (
        ("shell/icon-flag", str(game.number - (not won)), _("Waves cleared")),
        (art("icon-heart"), str(game.estate.health), _("Health left")),
        (art("icon-heat"), str(game.exploded), _("Towers exploded")),
    )
    if won:
        onward = f"campaign-{game.variant.map_number + 1}"
        next_map = (
            (_("Next map"), onward) if game.mode.startswith("campaign") and onward in VARIANTS else None
        )
        return Summary(
            headline(won=True),
            _("You held off every wave."),
            art("amp-cheer"),
            onward=next_map,
            facts=facts,
        )
    reached = _("You reached wave {number}.").format(number=game.number)
    if game.outcome is Outcome.LOST:
        return Summary(headline(won=False), reached, art("amp-sooty"), facts=facts)
    return Summary(_("Until next time"), reached, art("amp-think"), facts=facts)
