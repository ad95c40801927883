"""What the coach says about scrolls, special birds, the King and a raid.

A rule is given while it matters, until the player has shown that they know it.
"""

from recess.engine.i18n import N_
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.modes import Progression

BIRD_RULES = {
    BirdKind.TWIN: N_("Twins! Work out both. Cast the smaller answer first."),
    BirdKind.MAGPIE: N_("One magpie is fibbing. Find it, and cast its true answer."),
    BirdKind.CLOUD: N_("A thundercloud! Answer it before its bar runs out."),
}
OUT_OF_TURN = N_("Right, but that is the larger answer. Cast the other one first.")
CAST_AGAIN = N_("Now cast the larger answer again.")
TRUTH_COPIED = N_("That one is true. Cast the true answer to the other.")
FIB_COPIED = N_("That is the fib! What is the answer really?")
KING_RULE = N_("Answer a bird, and your fireball flies on to the Storm King!")
SHIELD_RULE = N_("Right answers in a row break his shield. A miss mends it.")
KEEP_ANSWERING = N_("Keep answering! A friend’s streak will bring you back.")
RESCUED = N_("You are back, with all your hearts!")
SCROLL_RULE = N_("Answer the open question, and the next scroll unrolls.")
CHEER_SECONDS = 4


class Prompts:
    """Remembers which rules the player has followed in this run."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._known: set[str] = set()
        self._broken: set[BirdKind] = set()
        """The kinds whose latest pair has had its rule broken."""
        self._cheer_seconds_left = 0.0
        self.misses_in_a_row = 0
        """The wrong answers since a bird was last hit, or got through."""

    def note(self, event: events.Event) -> None:
        match event:
            case events.BirdHit(bird):
                self.misses_in_a_row = 0
                self._note_hit(bird)
            case events.SpellMissed():
                self.misses_in_a_row += 1
            case events.BirdArrived() | events.BirdFled():
                self.misses_in_a_row = 0
                # It must not cut short the answer that got through.
                self._known.add(SCROLL_RULE)
            case events.TwinOutOfTurn(bird) | events.ClaimCopied(bird):
                self._known.discard(BIRD_RULES[bird.kind])
                self._broken.add(bird.kind)
            case events.BirdAppeared(bird):
                self._broken.discard(bird.kind)
            case events.KingHurt():
                self._known.add(KING_RULE)
            case events.ShieldBroken():
                self._known.add(SHIELD_RULE)
            case events.WentDown() | events.Rescued():
                self._cheer_seconds_left = CHEER_SECONDS

    def update(self, seconds: float) -> None:
        self._cheer_seconds_left -= seconds

    @property
    def cheer(self) -> str | None:
        """Words for a player who has just run out of hearts, or got them back."""
        if self._cheer_seconds_left <= 0:
            return None
        return KEEP_ANSWERING if self._rules.is_down else RESCUED

    @property
    def correction(self) -> str | None:
        """What to do now, if a pair's rule has just been broken."""
        for bird in self._rules.birds:
            if bird.is_solved:
                return OUT_OF_TURN if bird.partner else CAST_AGAIN
            if bird.is_copied:
                return TRUTH_COPIED if bird.is_honest else FIB_COPIED
        return None

    @property
    def rule(self) -> str | None:
        """The most pressing rule that the player has yet to follow, untranslated."""
        rules = self._rules
        if rules.outcome:
            return None
        due = [KEEP_ANSWERING] if rules.is_down else []
        for bird in rules.open_birds:
            if bird.partner or bird.kind is BirdKind.CLOUD:
                due.append(BIRD_RULES[bird.kind])
        if rules.king and rules.king.is_shielded:
            due.append(SHIELD_RULE)
        if rules.birds and (rules.king or self._is_raid):
            due.append(KING_RULE)
        if rules.open_birds and any(bird.is_sealed for bird in rules.birds):
            due.append(SCROLL_RULE)
        return next((rule for rule in due if rule not in self._known), None)

    @property
    def _is_raid(self) -> bool:
        return self._rules.mode.progression is Progression.RAID

    def _note_hit(self, bird: Bird) -> None:
        self._known.add(SCROLL_RULE)
        if self._is_raid:
            self._known.add(KING_RULE)
        if bird.kind in BIRD_RULES and bird.kind not in self._broken:
            self._known.add(BIRD_RULES[bird.kind])
