"""What the Storm King says. He boasts and frets, and never mocks a pupil."""

from collections import Counter
from typing import NamedTuple

from recess.app.projector.raid.effects import NOT_YET, RaidEffects
from recess.app.projector.raid.style import SPEECH, art
from recess.app.projector.style import popped
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.theme import INK, PAPER
from recess.game_api.raid_commands import Attack

Lines = tuple[str, ...]
"""Things that he might say at one kind of moment. He takes them in turn."""

TEASES = (
    N_("Who dares disturb my nap?"),
    N_("You cannot see me. I am a cloud."),
    N_("Nice hats. Mine is a crown."),
    N_("Take your time. I am busy being magnificent."),
    N_("More wizards? I did not bake enough cake."),
)
ARRIVALS = (N_("Behold! The Storm King!"),)
UNHURT_TAUNTS = (
    N_("Today's forecast: me!"),
    N_("Mind the cape. It is new."),
    N_("I eat fractions for breakfast!"),
)
TAUNTS_BY_STAGE = (
    (N_("Ha! That tickles!"), *UNHURT_TAUNTS),
    (
        N_("Hey! I needed that feather!"),
        N_("Who taught you all this?"),
        N_("Is something burning? Oh. It is me."),
        N_("Could you all think a bit less?"),
    ),
    (
        N_("I am fine! This is fine!"),
        N_("I meant to lose those feathers."),
        N_("Isn't it time for recess?"),
        N_("Wait until my mother hears of this!"),
    ),
)
THREATS = {
    Attack.FLOCK: (N_("Birdies! Assemble!"), N_("Say hello to my cousins!")),
    Attack.GALE: (N_("Hold on to your hats!"), N_("I'll huff, and I'll puff!")),
    Attack.LIGHTNING: (N_("This may come as a shock!"), N_("Time for some sparkle!")),
}
SHIELD_BOASTS = (N_("Nothing can pop my bubble!"), N_("New bubble! Twice as shiny!"))
SHIELD_WORRIES = (N_("Was that a crack?"), N_("No, no, not all at once!"))
SHIELD_GLOATS = (N_("Ha! Best bubble ever!"),)
DAZED_MUMBLES = (N_("Ooh, look at the pretty stars..."), N_("Is it Tuesday?"))
RESCUE_GRUMBLES = (N_("Teamwork? That is cheating!"), N_("Stop being so nice!"))
TIME_UP = (N_("Saved by the bell!"),)
LAST_WORDS = (N_("Not the feathers!"),)
PLUCKED_WORDS = (N_("Is it chilly, or is it just me?"),)
NARROW_ESCAPES = (N_("Phew! I mean... ha! Too easy!"),)
ESCAPES = (N_("Must fly! Catch me next time!"),)


class Bubble(NamedTuple):
    """The most room that a speech bubble may take, and where its tail is."""

    area: Rect
    tail_share: float = 0.12
    """How far along its lower edge, from 0 at the left."""


BUBBLE = Bubble(Rect(850, 96, 400, 96))
LOBBY_BUBBLE = Bubble(Rect(640, 14, 620, 84), tail_share=0.5)
ONE_LINE_HEIGHT = 64
MIN_TAIL_INDENT = 44
SHOWN_SECONDS = 4
TALKING_SECONDS = 1.3


class Speech:
    """His speech bubble."""

    def __init__(self, effects: RaidEffects) -> None:
        self._effects = effects
        self._turns: Counter[Lines] = Counter()
        self._line = ""
        self._said_at = NOT_YET

    @property
    def age(self) -> float:
        """The seconds since he last began to speak."""
        return self._effects.now - self._said_at

    @property
    def is_talking(self) -> bool:
        return self.age < TALKING_SECONDS

    def say(self, lines: Lines, sound: str = "talk") -> None:
        self._line = lines[self._turns[lines] % len(lines)]
        self._turns[lines] += 1
        self._said_at = self._effects.now
        if sound:
            self._effects.play(sound)

    def hush(self) -> None:
        self._line = ""

    def draw(self, canvas: Canvas, bubble: Bubble) -> None:
        if self._line and self.age < SHOWN_SECONDS:
            scale = 1 if self._effects.reduced_motion else popped(2 * self.age)
            draw_bubble(canvas, self._line, bubble, scale)


def draw_bubble(canvas: Canvas, line: str, bubble: Bubble, scale: float = 1) -> None:
    """Draw a line in a bubble, which grows from its tail."""
    area, tail_share = bubble
    text = _(line)
    width = min(area.width, canvas.text_width(text, SPEECH) + 48)
    height = area.height if width == area.width else ONE_LINE_HEIGHT
    box = Rect(-max(MIN_TAIL_INDENT, width * tail_share), -height, width, height)
    with canvas.moved(area.x + area.width * tail_share, area.bottom, scale):
        canvas.box(box, PAPER, 26, INK, 4)
        canvas.sprite(art("bubble-tail"), (0, -2))
        canvas.text(text, box.inset(18, 8), SPEECH)
