"""Lines of working that questions share. `questions.placeholders` fills them in."""

from recess.engine.i18n import N_

CURRENT = N_("I = V ÷ R = {V} ÷ {R} = {I} A")
VOLTAGE = N_("V = I × R = {I} × {R} = {V} V")
WATTAGE = N_("P = V × I = {V} × {I} = {P} W")
GENERATED = N_("I² = P ÷ R = {P} ÷ {R}, so I = {I} A")
SUM_OF_TWO = N_("R = {Ra} + {Rb} = {R} ohms")
SUM_OF_THREE = N_("R = {Ra} + {Rb} + {Rc} = {R} ohms")
RESISTANCE = N_("R = V ÷ I = {V} ÷ {I} = {R} ohms")
BRANCH_A = N_("A: I = V ÷ R = {Va} ÷ {Ra} = {Ia} A")
BRANCHES = N_("In all: I = {Ia} + {Ib} = {I} A")
POWER_OF_A = N_("A: P = V × I = {Va} × {Ia} = {Pa} W")
POWER_OF_B = N_("B: P = V × I = {Vb} × {Ib} = {Pb} W")
NO_LOOP = N_("No loop, so I = {I} A")
CUT_OUT = N_("A broken bulb leaves no loop, so the generator cuts out: 0 V, 0 A, 0 W")
WASTE = N_("Waste = I² × R = {I}² × {Ra} = {Pa} W")
