"""What Odile says: the lessons in the camp, and her tips over the radio."""

from typing import NamedTuple

from recess.engine.i18n import N_
from recess.games.safehouse.rules.tutorial import TutorialLesson


class Prompt(NamedTuple):
    """One thing to say, in the words for each device. `keys` serves for any blank."""

    keys: str
    touch: str = ""
    pad: str = ""


LESSON_PROMPTS = {
    TutorialLesson.WALK: Prompt(
        keys=N_("You're awake, Wren! Walk to the ring with [[move]]."),
        touch=N_(
            "You're awake, Wren! Drag on the left of the screen to walk to the ring."
        ),
    ),
    TutorialLesson.SHOOT: Prompt(
        keys=N_(
            "Shoot the cans. Aim with the mouse and click, "
            "or press [[fire]] to aim for you."
        ),
        touch=N_("Shoot the cans. Hold on the right of the screen, and drag to aim."),
        pad=N_(
            "Shoot the cans with [[fire]]. "
            "It aims for you, or point with the right stick."
        ),
    ),
    TutorialLesson.RELOAD: Prompt(
        keys=N_("Good eye. Press [[reload]] to reload. Out there, every round counts."),
        touch=N_(
            "Good eye. Tap the round arrow to reload. Out there, every round counts."
        ),
    ),
    TutorialLesson.STRIKE: Prompt(
        keys=N_(
            "A crowbar never runs out. "
            "Walk up to the dummy, and press [[strike]] to strike."
        ),
        touch=N_(
            "A crowbar never runs out. Walk up to the dummy, and tap the crowbar."
        ),
    ),
    TutorialLesson.DASH: Prompt(
        keys=N_("Last one: press [[dash]] to dash. Nothing can touch you in a dash."),
        touch=N_(
            "Last one: tap the blue arrows to dash. Nothing can touch you in a dash."
        ),
    ),
}
WALK_ON_ANY_DEVICE = Prompt(
    N_("You're awake, Wren! Walk to the ring with [[move]], or drag on the left.")
)
"""The first lesson, for a player who has touched nothing yet."""
EMPTY_MAGAZINE = Prompt(
    keys=N_("Empty! Press [[reload]] to reload."),
    touch=N_("Empty! Tap the round arrow to reload."),
)

RADIO_TIPS = {
    # Each kind of shadow has a tip under its id, for when it first rises.
    "lurker": Prompt(N_("A lurker! It crouches, then lunges. Step off its line.")),
    "gazer": Prompt(
        N_("A gazer. It shoots where the dots point, so keep moving sideways.")
    ),
    "herald": Prompt(
        N_("A herald throws three at once. Slip between them, or dash through.")
    ),
    "nest": Prompt(N_("A nest! It makes lurkers until you bring it down.")),
    "brute": Prompt(
        N_("The Brute! Dodge the charge, and get out of the circle when it rears.")
    ),
    "stag": Prompt(N_("The Stag calls thorns under your feet. Don't stand still.")),
    "angler": Prompt(
        N_("The Angler is all that's between us and the ferry. Find the gaps!")
    ),
    # These follow an event.
    "gate": Prompt(
        N_("The gate is open. Follow the road to the safehouse. I'll be on the radio.")
    ),
    "spat-out": Prompt(N_("It has spat out all the ones that you ran past!")),
    "door": Prompt(N_("It's down! The safehouse is open. Come in out of the dark.")),
    # These wait for a condition in `coach.TIP_CONDITIONS`.
    "no-rounds": Prompt(
        keys=N_(
            "Out of ammunition! Strike with [[strike]]. It bats their shots away, too."
        ),
        touch=N_("Out of ammunition! Tap the crowbar. It bats their shots away, too."),
    ),
    "hurt": Prompt(
        keys=N_("You're hurt. Press [[bandage]] to use a bandage."),
        touch=N_("You're hurt. Tap the green cross to use a bandage."),
    ),
    "passed": Prompt(
        N_("You left one behind. The big one will feed on any that you leave.")
    ),
    "light": Prompt(
        N_(
            "They hate lamps. Stand in the light and they slow. "
            "Shoot them in it and it burns."
        )
    ),
    "swap": Prompt(
        keys=N_("Press [[swap]] to change weapons."),
        touch=N_("Tap your weapon, at the top right, to change it."),
    ),
    "stall": Prompt(
        N_(
            "Someone has left supplies for sale. "
            "Walk up to a stall to buy what is on it."
        )
    ),
    "drum": Prompt(
        N_("Those red drums hold lamp oil. Shoot one when a shadow is near it.")
    ),
}
BASIC_TIPS = ("lurker", "gazer", "herald", "nest", "light")
"""A player who carries on from a safehouse has heard these already."""
