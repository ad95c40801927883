"""The game's bursts of particles."""

from dataclasses import replace

from recess.engine.graphics.effects import ParticleBurst
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.view.style import art

EMBERS = ParticleBurst(
    sprites=(art("ember"),), count=2, speed=150, seconds=0.45, fall=-14, shrinks=True
)
SPARKS = ParticleBurst(
    sprites=(art("spark"),), count=7, speed=620, seconds=0.55, shrinks=True
)
BROKEN_SEAL = ParticleBurst(
    sprites=(art("seal"), art("spark"), art("spark")),
    count=4,
    speed=260,
    seconds=0.5,
    fall=120,
    spin_degrees=300,
    shrinks=True,
)
SMOKE = ParticleBurst(
    sprites=(art("smoke"),), count=4, speed=130, seconds=0.8, fall=-46, shrinks=True
)
FIREWORK = ParticleBurst(
    sprites=(art("spark"), art("ember")),
    count=16,
    speed=620,
    seconds=1.0,
    fall=50,
    shrinks=True,
    scale=1.8,
)
FEATHERS = {
    kind: ParticleBurst(
        sprites=(art(f"feather-{kind}"),),
        count=12,
        speed=440,
        seconds=1.5,
        fall=90,
        spin_degrees=260,
    )
    for kind in BirdKind
}
A_FEW_KING_FEATHERS = ParticleBurst(
    sprites=(art("feather-king"),),
    count=3,
    speed=420,
    seconds=1.3,
    fall=110,
    spin_degrees=200,
)
MANY_KING_FEATHERS = replace(A_FEW_KING_FEATHERS, count=12, speed=700)
SHIELD_SHARDS = ParticleBurst(
    sprites=(art("shield-shard"),),
    count=18,
    speed=900,
    seconds=1.2,
    fall=160,
    spin_degrees=300,
)
ALL_KING_FEATHERS = ParticleBurst(
    sprites=(art("feather-king"),),
    count=18,
    speed=760,
    seconds=2.2,
    fall=240,
    spin_degrees=320,
)
