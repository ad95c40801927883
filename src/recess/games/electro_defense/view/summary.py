from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.electro_defense.rules.game_rules import VARIANTS, Rules
from recess.games.electro_defense.view.finale import headline
from recess.games.electro_defense.view.style import art


def summarise_defence(game: Rules) -> Summary:
    won = game.outcome is Outcome.WON
    facts = (
        SummaryFact(
            "shell/icon-flag", str(game.number - (not won)), _("Waves cleared")
        ),
        SummaryFact(art("icon-heart"), str(game.estate.health), _("Health left")),
        SummaryFact(art("icon-heat"), str(game.exploded), _("Towers exploded")),
    )
    if won:
        onward = f"campaign-{game.variant.map_number + 1}"
        next_map = (
            NextMode(_("Next map"), onward)
            if game.mode.startswith("campaign") and onward in VARIANTS
            else None
        )
        return Summary(
            headline(won=True),
            _("You held off every wave."),
            art("amp-cheer"),
            next_mode=next_map,
            facts=facts,
        )
    reached = _("You reached wave {number}.").format(number=game.number)
    if game.outcome is Outcome.LOST:
        return Summary(headline(won=False), reached, art("amp-sooty"), facts=facts)
    return Summary(_("Until next time"), reached, art("amp-think"), facts=facts)
