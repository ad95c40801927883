"""The game in words, for a screen reader."""

from recess.engine.i18n import _
from recess.games.math_apocalypse.rules import events as ev
from recess.games.math_apocalypse.rules.game_rules import Rules


def questions(siege: Rules) -> str:
    """The marked bird's first."""
    target = siege.target
    birds = sorted(siege.birds, key=lambda bird: bird is not target)
    return "; ".join(bird.question.reworded.label for bird in birds)


def news(event: ev.Event, siege: Rules) -> str | None:
    match event:
        case ev.BirdHit(question=question):
            return _("Right: {solved}. Score {score}.").format(
                solved=question.reworded.solved, score=siege.score
            )
        case ev.SpellMissed(given):
            return _("No bird has {given}.").format(given=given)
        case ev.BirdArrived() if siege.hearts:
            return _("A bird got through. Hearts left: {hearts}.").format(
                hearts=siege.hearts.left
            )
        case ev.BirdArrived():
            return _("A bird got away.")
    return None
