"""The game in words, for a screen reader."""

from recess.engine.i18n import _
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.game_rules import Rules


def list_questions(rules: Rules) -> str:
    """Return the labels of the birds in the sky, with the target's first."""
    target = rules.target
    birds = sorted(rules.birds, key=lambda bird: bird is not target)
    return "; ".join(bird.question.translated.label for bird in birds)


def describe_event(event: events.Event, rules: Rules) -> str | None:
    """Return a sentence about an event, if it is worth reading out."""
    match event:
        case events.BirdHit(question=question):
            sentence = _("Right: {solved}. Score {score}.")
            return sentence.format(solved=question.translated.solved, score=rules.score)
        case events.SpellMissed(given):
            return _("No bird has {given}.").format(given=given)
        case events.BirdArrived() if rules.hearts:
            sentence = _("A bird got through. Hearts left: {hearts}.")
            return sentence.format(hearts=rules.hearts.left)
        case events.BirdArrived():
            return _("A bird got away.")
    return None
