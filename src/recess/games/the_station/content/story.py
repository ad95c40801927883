"""The story of Halcyon Station: the chief's briefing, the logs and the epilogue."""

from typing import NamedTuple

from recess.engine.i18n import N_


class Log(NamedTuple):
    """A message that the player can read at a terminal."""

    is_incoming: bool
    """Whether the station received it, rather than sent it."""
    day: int
    heading: str
    text: str


BRIEFING = (
    N_(
        "Wren! You’re awake. Nine days you’ve slept, and Halcyon Station has gone to"
        " pieces. Just listen."
    ),
    N_(
        "The lab grew something that stops you needing sleep. It got into the air."
        " What’s out there was the crew."
    ),
    N_(
        "You can’t fight them, and you can’t outrun them for long. Get a door between"
        " you. Every door has a code."
    ),
    N_(
        "Start each floor’s generator, then take the elevator down. There’s one escape"
        " pod left, on floor 1."
    ),
    N_(
        "I’ll be right behind you. Read the wall maps, keep moving, and… Wait. Did I"
        " shut that hatch?"
    ),
)

LOGS = {
    "3.1": Log(
        is_incoming=True,
        day=1,
        heading=N_("Meridian Mining to Captain Adair"),
        text=N_(
            "Halcyon is eleven weeks behind. Your crew of forty spends 320 hours a day"
            " unconscious, and we are paying for the air. Dr Sayle tells us that she"
            " has found something in the ice. Give her whatever she needs. We are all"
            " very excited."
        ),
    ),
    "3.2": Log(
        is_incoming=False,
        day=19,
        heading=N_("Captain Adair to Meridian Mining"),
        text=N_(
            "Six volunteers have now been awake for twelve days. They are cheerful,"
            " and have done the work of twenty. One small thing. Last night I found all"
            " six standing in the corridor, in the dark, outside the bunk room. They"
            " said that they liked to listen to the others breathe."
        ),
    ),
    "3.3": Log(
        is_incoming=False,
        day=24,
        heading=N_("Tobin, cook, to his daughter"),
        text=N_(
            "Happy birthday, Button! I baked your cake anyway. Nobody here eats much"
            " now, so it is all mine. Half the crew have had the green drops, and they"
            " have stopped humming, and stopped getting jokes. I said no thank you. I"
            " like my dreams. You are in most of them."
        ),
    ),
    "3.4": Log(
        is_incoming=False,
        day=31,
        heading=N_("Nurse Imre to Chief Marlow"),
        text=N_(
            "Your apprentice has an ordinary fever, and would be up in a day. But you"
            " asked me which place on this station has its own air, and the answer is a"
            " sleep pod. So I have written down that Wren is very ill, and set the"
            " timer for nine days. I hope that you are wrong."
        ),
    ),
    "2.1": Log(
        is_incoming=False,
        day=3,
        heading=N_("Dr Sayle to Meridian Mining"),
        text=N_(
            "It is a kind of lichen, and it has lain awake under the ice for a million"
            " years. It glows. We call it the Bloom. A mouse that ate a speck of it has"
            " run on its wheel for five days, and is in perfect health. Think of it: a"
            " third of every life, given back!"
        ),
    ),
    "2.2": Log(
        is_incoming=False,
        day=27,
        heading=N_("Dr Sayle to Meridian Mining"),
        text=N_(
            "I was wrong. The Bloom does not cure sleep. It eats it. When it has eaten"
            " all of yours, it walks you to someone who still has some. Bright light"
            " stuns it, but only for a moment. I have stopped the trial, and tomorrow I"
            " shall burn the samples."
        ),
    ),
    "2.3": Log(
        is_incoming=True,
        day=28,
        heading=N_("Meridian Mining to Dr Sayle"),
        text=N_(
            "Thank you for your feedback. Output has tripled. The samples are company"
            " property, so we have locked the furnace. To reach the crew members who"
            " said no, we have also made a small change to the garden’s misting system."
            " There is nothing that you need to do."
        ),
    ),
    "2.4": Log(
        is_incoming=False,
        day=32,
        heading=N_("Oona, gardener, to anyone"),
        text=N_(
            "The mist came on by itself, and it was green. The garden makes the air"
            " for all three floors. I held my breath for as long as I could. The"
            " tomatoes look wonderful. I am not tired. I am not tired. I am not tired."
            " Somebody upstairs is asleep, and I can hear it."
        ),
    ),
    "2.5": Log(
        is_incoming=False,
        day=35,
        heading=N_("Dr Sayle to Chief Marlow"),
        text=N_(
            "Good news, of a kind. The spores in the air are dead, so take off your"
            " mask. Now it spreads only by touch. And my first mouse, which I left in"
            " the freezer by mistake, has curled up and gone to sleep. Cold, Marlow. It"
            " lets go in the cold. They might all be saved. I am losing my words. Tell"
            " someone."
        ),
    ),
    "1.1": Log(
        is_incoming=True,
        day=34,
        heading=N_("Meridian Mining to Captain Adair"),
        text=N_(
            "We cannot send a rescue ship at this time. A cargo ship will call on day"
            " 41, to collect the Bloom for sale on Earth. Schools have shown great"
            " interest. Your radio will now reach only us. Thank you for being part of"
            " the Meridian family."
        ),
    ),
    "1.2": Log(
        is_incoming=False,
        day=36,
        heading=N_("Captain Adair to Meridian Mining"),
        text=N_(
            "No. I have sent off nine pods, empty, so that none of us can carry this"
            " home. I meant to send ten. Marlow stood in front of the last one with a"
            " spanner, and said that somebody has to tell the truth, and that she knows"
            " who. This is my resignation. I should have liked one more nap."
        ),
    ),
    "1.3": Log(
        is_incoming=False,
        day=38,
        heading=N_("Chief Marlow to Captain Adair"),
        text=N_(
            "I have put codes on all the doors. They have forgotten how to read, but"
            " not how to push. I have cut all power but my own, and rigged the heating:"
            " when the last pod leaves, it shuts off for good. By morning it will be"
            " forty below in here. Everyone will get some rest."
        ),
    ),
    "1.4": Log(
        is_incoming=False,
        day=40,
        heading=N_("Chief Marlow to Wren"),
        text=N_(
            "I am about to wake you, and tell you that I’ll be right behind you. Sorry"
            " about that. One of them brushed my hand on Tuesday, and I have not yawned"
            " since. They still come for what sleep I have left, so I shall leave my"
            " hatch open and draw them off. The pod’s radio reaches everyone. Send them"
            " these messages, and come back with doctors. You were always quick with a"
            " door. Go on, now."
        ),
    ),
}
"""A log's id is its floor's number, then its terminal's digit in that floor's map."""

EPILOGUE = (
    N_("Behind you, Halcyon’s heating shuts off, just as Marlow planned."),
    N_(
        "The Bloom lets go in the cold. Thirty-nine people sleep at last, and can be"
        " saved."
    ),
    N_(
        "You tell everyone. The company’s cargo ship turns back, and a hospital ship"
        " sets out."
    ),
    N_("Then you close your eyes."),
)
