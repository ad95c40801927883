"""Electro Adventure: a storm has put out the town's lights, on the night of the Lantern Fair."""

from typing import NamedTuple

from recess.engine.i18n import N_
from recess.games.electro_defense.content import formulas as f
from recess.games.electro_defense.content.circuits import BROKEN
from recess.games.electro_defense.content.questions import (
    OHMS_LAW,
    PARALLEL,
    POWER,
    SERIES,
    Change,
    Contest,
    Figure,
    Problem,
    glow_of,
)
from recess.games.electro_defense.content.rigs import (
    Quantity,
    battery,
    generator,
    parallel,
    series,
)

OHMS, VOLTS, AMPS, WATTS = Quantity


class Puzzle(NamedTuple):
    title: str
    story: str
    problem: Problem
    guest: str = ""
    """One of the tower defence's enemies, who has wandered into the workshop."""


# fmt: off
PUZZLES = (
    Puzzle(
        N_("Lights out!"),
        N_("I’m Professor Ada Amp, and a storm has blacked out the Lantern Fair! Volts push the current. "
           "Ohms hold it back."),
        Problem("lab-first", OHMS_LAW, battery(12, 6), Figure(AMPS, (0.5, 72)),
            N_("A {V} volt battery is across {R} ohms. How much current will flow?"),
            N_("Current is volts divided by ohms. That is Ohm’s law! We call the current I, and measure it "
               "in amps."),
            (f.CURRENT,))),
    Puzzle(
        N_("A bigger push"),
        N_("The gate lamp is half asleep, and nobody can find the way in. I have a stronger battery in my "
           "sock drawer."),
        Problem("lab-push", OHMS_LAW, battery(12, 4), Figure(AMPS, (0.75, 1.5, 6)),
            N_("{V0} V gives {I0} A. What current will {V} V give in the same bulb?"),
            N_("Twice the push drives twice the current through the same resistance."),
            (f.CURRENT,), before=battery(6, 4))),
    Puzzle(
        N_("The stubborn bulb"),
        N_("Now it is so bright that moths are moving in! Let’s try a bulb with a thinner wire inside."),
        Problem("lab-stubborn", OHMS_LAW, battery(12, 24), Change(AMPS),
            N_("On {V} V, I swap {R0} ohms for {R} ohms. What does the current do?"),
            N_("More resistance lets less current through. The push is the same, but the way is harder."),
            (f.CURRENT,), before=battery(12, 4)),
        guest="moth"),
    Puzzle(
        N_("Watt’s cooking?"),
        N_("The pancake stall needs light. Power, in watts, is how much energy a bulb gets each second."),
        Problem("lab-watts", POWER, battery(10, 5), Figure(WATTS, (5, 12, 50)),
            N_("{V} volts drive {I} amps through a bulb. What is its power?"),
            N_("Power is volts times amps. A harder push and a bigger current both bring more energy."),
            (f.WATTAGE,))),
    Puzzle(
        N_("Two in a row"),
        N_("The bridge needs two lamps. I’ll put them in series: one after the other, in a single loop."),
        Problem("lab-dimming", SERIES, battery(12, series(6, 6)), glow_of(0),
            N_("Bulb B joins A in series, on the same battery. What happens to A?"),
            N_("Twice the resistance halves the current, and A has only half of the volts. So it gets a "
               "quarter of the power."),
            (f.CURRENT, f.POWER_OF_A), before=battery(12, 6))),
    Puzzle(
        N_("The long chain"),
        N_("Three odd bulbs for the helter-skelter! The current must squeeze through every one of them."),
        Problem("lab-chain", SERIES, battery(24, series(2, 4, 6)), Figure(OHMS, (4, 6, 48)),
            N_("{Ra}, {Rb} and {Rc} ohms are in series. What is the total resistance?"),
            N_("In series, resistances add up. Each bulb makes the only path a little harder."),
            (f.SUM_OF_THREE, f.CURRENT))),
    Puzzle(
        N_("The current thief"),
        N_("The mayor says that the first bulb gobbles the current, and leaves crumbs for the second. Hmm!"),
        Problem("lab-thief", SERIES, battery(18, series(3, 6)), Contest(AMPS),
            N_("A ({Ra} ohms) comes before B ({Rb} ohms) in series. Which has more current?"),
            N_("Current is never used up! With one path, it is the same all the way round. What bulbs take "
               "is energy."),
            (f.SUM_OF_TWO, f.CURRENT))),
    Puzzle(
        N_("Pop!"),
        N_("Look out! A runaway toaster is heading straight for the lights on the bandstand."),
        Problem("lab-pop", SERIES, battery(36, series(6, BROKEN, 6)), glow_of(0),
            N_("Three bulbs are in series, and B breaks. What happens to A?"),
            N_("A broken bulb is a gap in the only loop. The current stops everywhere, even before the gap."),
            (f.NO_LOOP,), before=battery(36, series(6, 6, 6))),
        guest="toaster"),
    Puzzle(
        N_("Side by side"),
        N_("There must be a better way. Let’s give each bulb a path of its own. That is called parallel."),
        Problem("lab-beside", PARALLEL, battery(12, parallel(6, 6)), glow_of(0),
            N_("Bulb B joins A in parallel, on the same battery. What happens to A?"),
            N_("Each branch has the battery’s full voltage, so A is as bright as ever. The battery gives "
               "twice the current."),
            (f.BRANCH_A, f.BRANCHES), before=battery(12, 6))),
    Puzzle(
        N_("Three open gates"),
        N_("On to the big wheel! Think of a crowd at the fair, when one more gate swings open."),
        Problem("lab-gates", PARALLEL, battery(12, parallel(6, 6, 6)), Figure(OHMS, (6, 9, 18)),
            N_("Three bulbs of {Ra} ohms are in parallel. What is the total resistance?"),
            N_("More paths let more current flow. So the total resistance is less than that of any one "
               "branch."),
            (N_("I = {Ia} + {Ib} + {Ic} = {I} A"), f.RESISTANCE))),
    Puzzle(
        N_("The toaster returns"),
        N_("Oh no, not again! It has spotted our lovely big wheel, and it looks cross."),
        Problem("lab-return", PARALLEL, battery(12, parallel(6, BROKEN, 6)), glow_of(0),
            N_("Three bulbs are in parallel on a battery, and B breaks. What happens to A?"),
            N_("A still has its own loop and the full voltage. That is why houses are wired in parallel."),
            (f.BRANCH_A,), before=battery(12, parallel(6, 6, 6))),
        guest="toaster"),
    Puzzle(
        N_("The star of the show"),
        N_("Two bulbs both want to be the star of the disco. We’ll hold the first audition in series."),
        Problem("lab-star", POWER, battery(20, series(2, 8)), Contest(WATTS),
            N_("A ({Ra} ohms) and B ({Rb} ohms) are in series. Which is brighter?"),
            N_("They carry the same current, so the bigger resistance takes more of the volts, and more "
               "power."),
            (f.POWER_OF_A, f.POWER_OF_B)),
        guest="disco"),
    Puzzle(
        N_("The rematch"),
        N_("Bulb A is sulking, and demands another go. Very well: the same two bulbs, in parallel."),
        Problem("lab-rematch", PARALLEL, battery(8, parallel(2, 8)), Contest(WATTS),
            N_("A ({Ra} ohms) and B ({Rb} ohms) are in parallel. Which is brighter?"),
            N_("Now they have the same voltage, so the smaller resistance takes more current, and more "
               "power."),
            (f.POWER_OF_A, f.POWER_OF_B)),
        guest="disco"),
    Puzzle(
        N_("The ghost train"),
        N_("Who wired this? It is series and parallel at once. And something in the dark is chewing bulb C…"),
        Problem("lab-ghost", PARALLEL, battery(24, series(12, parallel(6, BROKEN))), glow_of(1),
            N_("On a battery, A is in series with the pair B and C. C breaks. What happens to B?"),
            N_("Spooky! Less current flows in all, so A dims. But B no longer has to share it, and gets "
               "more than before."),
            (f.CURRENT, f.POWER_OF_B), before=battery(24, series(12, parallel(6, 6)))),
        guest="mite"),
    Puzzle(
        N_("The generator"),
        N_("Meet my pride and joy! A battery keeps its volts steady, but this generator keeps its watts "
           "steady."),
        Problem("lab-generator", POWER, generator(48, series(6, 6)), Change(AMPS),
            N_("Parallel becomes series, for the same generator power. What does the current do?"),
            N_("For the same generator power, series draws less current, at a higher voltage. The bulbs are "
               "just as bright."),
            (f.GENERATED, f.VOLTAGE), before=generator(48, parallel(6, 6)))),
    Puzzle(
        N_("The last lanterns"),
        N_("The hilltop lanterns are at the end of a long cable. It is getting warm, and that heat is wasted "
           "power!"),
        Problem("lab-cable", POWER, generator(52, series(1, 6, 6), cable=True), Change(WATTS, 0),
            N_("Parallel becomes series, for the same generator power. What happens to the wasted power?"),
            N_("For the same generator power, series draws less current, so the cable wastes less. Power "
               "lines use this trick!"),
            (f.GENERATED, f.WASTE), before=generator(52, series(1, parallel(6, 6)), cable=True))),
)
# fmt: on
