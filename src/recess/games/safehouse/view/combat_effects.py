"""Declares the sounds, animations and particles that `reactions` plays."""

from dataclasses import replace
from typing import NamedTuple

from recess.engine.graphics.effects import ParticleBurst
from recess.games.safehouse.content.moves import (
    Move,
    Rush,
    Slam,
    Summon,
    Thorns,
    Volley,
)
from recess.games.safehouse.layout import SHOT_HEIGHT
from recess.games.safehouse.rules.events import Incident
from recess.games.safehouse.view.style import art


class Flipbook(NamedTuple):
    """A short animation that plays once."""

    sprite: str
    frames: int
    seconds: float
    height: float = SHOT_HEIGHT
    """How far above the ground it plays."""


class Reaction(NamedTuple):
    """A sound, and whatever is seen with it."""

    sound: str
    flipbook: Flipbook | None = None
    particles: ParticleBurst | None = None
    shake_pixels: float = 0


def _variants(name: str, count: int) -> tuple[str, ...]:
    return tuple(art(name, number) for number in range(count))


WISPS = ParticleBurst(_variants("wisp", 3), count=9, speed=330, seconds=0.8, fall=-70)
FEW_WISPS = replace(WISPS, count=3)
EMBERS = ParticleBurst(_variants("ember", 2), count=14, speed=520, seconds=0.8, fall=40)
SPLINTERS = ParticleBurst(
    _variants("splinter", 2), count=6, speed=380, seconds=0.5, fall=50
)
CASING = ParticleBurst((art("casing"),), count=1, speed=300, seconds=0.5, fall=40)
PLUSES = ParticleBurst((art("plus"),), count=6, speed=160, seconds=0.9, fall=-70)
GLINTS = ParticleBurst(
    _variants("glint", 3), count=10, speed=380, seconds=0.8, fall=-30
)

SPARK = Flipbook("spark", frames=4, seconds=0.16)
BURST = Flipbook("burst", frames=6, seconds=0.4)
GLINT = Flipbook("glint", frames=3, seconds=0.2)
BLAST = Flipbook("blast", frames=6, seconds=0.45, height=SHOT_HEIGHT / 2)
DUST = Flipbook("dust", frames=4, seconds=0.3, height=0)
SPIKES = Flipbook("spikes", frames=5, seconds=0.45, height=0)
SHOCKWAVE = Flipbook("shock", frames=4, seconds=0.35, height=0)

FOOTSTEP = Reaction("step", DUST)
SHADOW_HIT = Reaction("hit", SPARK)
FAN_OF_ORBS = Reaction("fan")
CRASH = Reaction("thump", DUST, SPLINTERS)
BOSS_CRASH = CRASH._replace(shake_pixels=12)
BOSS_ROAR = Reaction("roar", particles=WISPS, shake_pixels=14)
BOSS_FEEDS = Reaction("feed", BURST)
BOSS_SPITS_OUT = Reaction("pulse", BURST, WISPS)
BOSS_BURSTS = Reaction("hit", BURST, FEW_WISPS)

INCIDENT_REACTIONS = {
    Incident.DASHED: Reaction("dash", DUST),
    Incident.SWUNG: Reaction("swipe"),
    Incident.STRIKE_LANDED: Reaction("thump", SPARK, shake_pixels=4),
    Incident.PARRIED: Reaction("parry", SPARK),
    Incident.CLICKED_EMPTY: Reaction("empty"),
    Incident.BEGAN_RELOADING: Reaction("reload"),
    Incident.RELOADED: Reaction("loaded"),
    Incident.SWAPPED_WEAPON: Reaction("swap"),
    Incident.HEALED: Reaction("heal", particles=PLUSES),
    Incident.HURT: Reaction("hurt", SPARK, WISPS, shake_pixels=12),
    Incident.LOST_ARMOUR: Reaction("clank", SPARK, SPLINTERS, shake_pixels=8),
    Incident.FELL: Reaction("fall", SPARK, WISPS, shake_pixels=16),
    Incident.SHOT_HIT_WALL: Reaction("ping", SPARK),
    Incident.SHOT_HIT_CAN: Reaction("ping", SPARK, SPLINTERS),
    Incident.EXPLODED: Reaction("blast", BLAST, EMBERS, shake_pixels=12),
    Incident.THORNS_ERUPTED: Reaction("spikes", SPIKES, shake_pixels=4),
    Incident.SHADOW_SANK: Reaction("sink", BURST),
    Incident.LESSON_LEARNED: Reaction("tick", particles=GLINTS),
    Incident.GATE_OPENED: Reaction("gate", DUST, shake_pixels=6),
    Incident.ENCOUNTER_CLEARED: Reaction("cleared"),
    Incident.DOOR_OPENED: Reaction("door"),
}
WIND_UP_SOUNDS: dict[type[Move], str] = {
    Rush: "growl",
    Volley: "charge",
    Summon: "throb",
    Slam: "growl",
    Thorns: "throb",
}
ATTACK_REACTIONS: dict[type[Move], Reaction] = {
    Rush: Reaction("lunge", DUST),
    Volley: Reaction("spit"),
    Summon: Reaction("pulse", particles=WISPS),
    Slam: Reaction("slam", SHOCKWAVE, shake_pixels=16),
    Thorns: Reaction("sink"),
}
PICKUP_SOUNDS = {"rounds": "ammo", "bandages": "pickup", "armour": "pickup"}
