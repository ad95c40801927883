"""The game in words, for a screen reader."""

import math
import re

from recess.engine.i18n import N_, _
from recess.engine.typed_fractions import FRACTION
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.view.king_bar import WARNINGS, shield_heading
from recess.learning.picture_words import describe_picture

_MIXED_NUMBER = re.compile(rf"(?:(?<![\d/.,])(?P<whole>\d+) )?{FRACTION.pattern}")

_LANDINGS = {
    Attack.FLOCK: N_("A flock arrives."),
    Attack.GALE: N_("A gale hurries the birds."),
    Attack.LIGHTNING: N_("A thundercloud gathers."),
}


def list_questions(rules: Rules) -> str:
    """Return the open questions, with the target's first."""
    target = rules.target
    birds = sorted(rules.open_birds, key=lambda bird: bird is not target)
    descriptions = []
    while birds:
        bird = birds.pop(0)
        if bird.partner:
            birds.remove(bird.partner)
        descriptions.append(_describe_bird(bird))
    return "; ".join(descriptions)


def _describe_bird(bird: Bird) -> str:
    """Describe a bird's question, and with it that of any partner."""
    question = _describe(bird.question.translated)
    if bird.kind is BirdKind.CLOUD:
        return _("Thundercloud: {question}").format(question=question)
    if not bird.partner:
        return question
    if bird.kind is BirdKind.TWIN:
        second = _describe(bird.partner.question.translated)
        sentence = _("Twins, smaller answer first: {first}, and {second}")
        return sentence.format(first=question, second=second)
    sentence = _("Magpies, and one is fibbing: {first}, and {second}")
    return sentence.format(first=_with_claim(bird), second=_with_claim(bird.partner))


def _with_claim(magpie: Bird) -> str:
    question = magpie.question.translated
    claim = _spoken(magpie.claim.shown if magpie.claim else "", question)
    sentence = _("{question}, says {claim}")
    return sentence.format(question=_describe(question), claim=claim)


def _describe(question: Problem) -> str:
    parts = [_spoken(question.label, question)]
    if question.picture:
        parts.append(f"({describe_picture(question.picture)})")
    for number, choice in enumerate(question.choices, start=1):
        sentence = _("Choice {number}: {choice}.")
        parts.append(sentence.format(number=number, choice=_spoken(choice, question)))
    return " ".join(parts)


def _spoken(text: str, question: Problem) -> str:
    """Put a text's fractions in words, or a reader may take them for dates."""
    return _MIXED_NUMBER.sub(_in_words, text) if question.stacks_fractions else text


def _in_words(number: re.Match[str]) -> str:
    if number["whole"]:
        return _("{whole} and {top} over {bottom}").format(**number.groupdict())
    return _("{top} over {bottom}").format(**number.groupdict())


def _describe_wrong_choice(miss: events.ChoiceMissed, rules: Rules) -> str:
    question = miss.bird.question.translated
    answer = _spoken(question.answer.shown, question)
    news = _("Not that one. The answer is {answer}.").format(answer=answer)
    return _with_crack(news, miss.took_heart, rules)


def _with_crack(news: str, took_heart: bool, rules: Rules) -> str:
    """Add what became of the heart that a mistake cracked, if there are hearts."""
    if took_heart and rules.hearts:
        hearts = _("A heart broke. Hearts left: {hearts}.")
        return f"{news} {hearts.format(hearts=rules.hearts.left)}"
    cracked = _("A heart cracked.")
    return f"{news} {cracked}" if rules.hearts else news


def describe_warning(rules: Rules) -> str:
    """Name the attack that is about to land, if any. No other news replaces this."""
    attack = rules.king.announced if rules.king and not rules.outcome else None
    return _(WARNINGS[attack]) if attack else ""


def describe_event(event: events.Event, rules: Rules) -> str | None:
    """Return a sentence about an event, if it is worth reading out."""
    match event:
        case events.BirdHit(question=question):
            sentence = _("Right: {solved}. Score {score}.")
            solved = _spoken(question.translated.solved, question)
            return sentence.format(solved=solved, score=rules.score)
        case events.ChoiceMissed():
            return _describe_wrong_choice(event, rules)
        case events.StaffOverheated(took_heart):
            return _with_crack(_("Your staff overheated."), took_heart, rules)
        case events.SpellNearlyRight() | events.TwinOutOfTurn() | events.ClaimCopied():
            # The coach's nudge is the news, and replaces any that is older.
            return ""
        case events.SpellMissed(given):
            return _("No bird has {given}.").format(given=given)
        case events.BirdArrived(bird) if rules.hearts:
            sentence = _("A bird got through. Hearts left: {hearts}.")
            if bird.kind is BirdKind.CLOUD:
                sentence = _("Lightning struck. Hearts left: {hearts}.")
            news = sentence.format(hearts=rules.hearts.left)
            if bird.carrier.is_label:
                return news
            answer = _spoken(bird.question.translated.answer.shown, bird.question)
            last = _("The last answer was: {answer}").format(answer=answer)
            return f"{news} {last}"
        case events.BirdArrived():
            return _("A bird got away.")
    return _describe_fight(event, rules)


def _describe_fight(event: events.Event, rules: Rules) -> str | None:
    """Return a sentence about the Storm King or his attacks, if the event is his."""
    king = rules.king
    match event:
        case events.KingArrived():
            return _("The Storm King arrives.")
        case events.GameEnded() if king and not king.health:
            return _("The Storm King is plucked, and flees!")
        case events.AttackLanded(attack):
            return _(_LANDINGS[attack])
        case events.KingHurt() if king:
            percent = math.ceil(100 * king.health / king.full_health)
            return _("The King has {percent}% left.").format(percent=percent)
        case events.KingPhaseBegan() | events.ShieldMended() if king:
            return shield_heading(king)
        case events.ShieldHit(hits=hits) if king:
            sentence = _("Shield: {hits} of {count}.")
            return sentence.format(hits=hits, count=king.hits_to_break)
        case events.ShieldBroken():
            return _("His shield breaks!")
        case events.Rescued():
            # The coach has the news, which replaces any that is older.
            return ""
    return None
