"""The sound, particles and camera shake that answer each event."""

from typing import NamedTuple

from recess.engine.graphics.effects import Effects, ParticleBurst
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point
from recess.games.the_station.content import map_symbols
from recess.games.the_station.layout import to_pixels
from recess.games.the_station.rules.events import EventKind, FloorEvent
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.view.captions import Sound
from recess.games.the_station.view.soundscape import Soundscape
from recess.games.the_station.view.style import art

SOUNDS = {
    EventKind.ROARED: Sound("roar", N_("A roar"), is_alarming=True),
    EventKind.CLOSED_IN: Sound("snarl", N_("A snarl"), is_alarming=True),
    EventKind.MET_DOOR: Sound("grunt", N_("An angry grunt")),
    EventKind.CLAWED: Sound("claw", N_("Claws on a door")),
    EventKind.DOOR_BROKE: Sound("door-break", N_("A door gives way"), is_alarming=True),
    EventKind.BLINDED: Sound("blind", N_("A hiss")),
    EventKind.GAVE_UP: Sound("groan", N_("It gives up")),
    EventKind.CAUGHT: Sound("scream", N_("A scream"), is_alarming=True),
    EventKind.DOOR_OPENED: Sound("door-open"),
    EventKind.DOOR_SHUT: Sound("door-close"),
    EventKind.CODE_ENTRY_BEGAN: Sound("console"),
    EventKind.MISTYPED: Sound("typo"),
    EventKind.FOUND_NO_POWER: Sound("denied"),
    EventKind.POWERED: Sound("generator-start", N_("The generator starts")),
    EventKind.MAP_OPENED: Sound("map"),
    EventKind.LOG_OPENED: Sound("terminal"),
    EventKind.FLASHLIGHT_FOUND: Sound("pickup"),
    EventKind.BATTERY_FOUND: Sound("pickup"),
    EventKind.FLASHLIGHT_CLICKED: Sound("click"),
    EventKind.FLASHLIGHT_DIED: Sound("battery-out"),
}
EXIT_SOUNDS = {
    map_symbols.ELEVATOR: Sound("elevator", N_("The elevator")),
    map_symbols.ESCAPE_POD: Sound("launch", N_("Engines")),
}
KEY_PRESS = Sound("key")
LAST_KEY_NOTE = 4
"""Each symbol of a code is a note higher, and the last is always this one."""
GLASS_CRACKING = Sound("glass")
CHIEF_SCREAM = Sound("chief-scream", N_("A scream"), is_alarming=True)
CHIEF_SPOTTED_SHAKE = 5
CHIEF_SEIZED_SHAKE = 14

BURST_HEIGHT = 30
SPARKS = ParticleBurst((art("spark"),), count=7, speed=420, seconds=0.45, fall=40)
STEAM = ParticleBurst((art("steam"),), count=4, speed=170, seconds=0.9, fall=-40)
GLINTS = ParticleBurst((art("glint"),), count=5, speed=260, seconds=0.6, shrinks=True)
SHARDS = ParticleBurst(
    (art("shard-0"), art("shard-1")),
    count=10,
    speed=560,
    seconds=0.7,
    fall=60,
    spin_degrees=400,
)


class Impact(NamedTuple):
    """What an event looks like, when it happens within sight."""

    bursts: tuple[ParticleBurst, ...] = ()
    shake: float = 0


IMPACTS = {
    EventKind.CLAWED: Impact((SPARKS,), shake=3),
    EventKind.DOOR_BROKE: Impact((SHARDS, STEAM), shake=12),
    EventKind.DOOR_SHUT: Impact((STEAM,), shake=5),
    EventKind.ROARED: Impact(shake=7),
    EventKind.BLINDED: Impact((GLINTS,)),
    EventKind.POWERED: Impact((SPARKS, STEAM), shake=8),
    EventKind.FLASHLIGHT_FOUND: Impact((GLINTS,)),
    EventKind.BATTERY_FOUND: Impact((GLINTS,)),
    EventKind.CAUGHT: Impact(shake=4),
}


class Reactions:
    """Plays the sounds and starts the effects of one attempt at a floor."""

    def __init__(self, floor: Floor, soundscape: Soundscape, effects: Effects) -> None:
        self._floor = floor
        self._soundscape = soundscape
        self._effects = effects

    def on_event(self, event: FloorEvent) -> None:
        self._play_sound(event)
        impact = IMPACTS.get(event.kind)
        if impact and self._floor.sight.shows(event.at):
            x, y = to_pixels(event.at)
            for burst in impact.bursts:
                self._effects.burst(burst, (x, y - BURST_HEIGHT))
            if impact.shake:
                self._effects.shake(impact.shake)

    def on_chief_spotted(self, at: Point) -> None:
        self._soundscape.play(SOUNDS[EventKind.ROARED], at)
        self._effects.shake(CHIEF_SPOTTED_SHAKE)

    def on_chief_seized(self, at: Point) -> None:
        self._soundscape.play(GLASS_CRACKING, at)
        self._soundscape.play(CHIEF_SCREAM, at)
        self._effects.shake(CHIEF_SEIZED_SHAKE)

    def _play_sound(self, event: FloorEvent) -> None:
        if event.kind is EventKind.TYPED:
            entry = self._floor.code_entry
            note = entry.typed - 1 if entry else LAST_KEY_NOTE
            self._soundscape.play(KEY_PRESS, event.at, step=note)
        elif event.kind is EventKind.BOARDED:
            self._soundscape.play(EXIT_SOUNDS[self._floor.plan.exit], event.at)
        else:
            self._soundscape.play(SOUNDS[event.kind], event.at)
