"""What things are called, and how they look."""

from recess.engine import assets
from recess.engine.assets import name_prefixer
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point
from recess.games.electro_defense.rules.battle import ABSORBER_OHMS
from recess.games.electro_defense.rules.enemies import BREEDS, MAT_KILOJOULES, Junk
from recess.games.electro_defense.rules.kinds import DESIGNS, Good, Kind
from recess.games.electro_defense.rules.towers import (
    EXPLODES_AT,
    LEAST_WATTS,
    MOST_SLOWING,
    Tower,
)
from recess.games.electro_defense.rules.wiring import Joining

OUTLET_LETTERS = "ABC"
OUTLET_COLOURS = (0x4FB0FF, 0xFF9A3D, 0xC07BFF)

TOWERS = {
    Kind.ZAPPER: N_("Zapper"),
    Kind.LASER: N_("Laser"),
    Kind.SPOTLIGHT: N_("Spotlight"),
    Kind.ABSORBER: N_("Absorber"),
    Kind.MAT: N_("Mat"),
}
PURPOSES = {
    Kind.ZAPPER: N_("The electricity tower. Its sparks jump on to two more enemies."),
    Kind.LASER: N_("It hits hard, from a long way off."),
    Kind.SPOTLIGHT: N_("It dazzles and slows. More watts reach further."),
    Kind.ABSORBER: N_(
        "It turns the charge that enemies drop into energy. It needs no wire."
    ),
    Kind.MAT: N_(
        "It defeats anything but a boss, for {mat} kJ each, or {mite} kJ a mite. It needs no wire."
    ),
}
GOODS = {
    Good.STEEL: N_("Steel"),
    Good.BULB: N_("Bulb"),
    Good.TRANSISTOR: N_("Transistor"),
    Good.PRISM: N_("Prism"),
    Good.MAGNET: N_("Magnet"),
}
JOININGS = {Joining.SERIES: N_("Series"), Joining.PARALLEL: N_("Parallel")}
BOSSES = {
    Junk.VACUUM: N_("Baron Vacuum"),
    Junk.WASHER: N_("Captain Spin"),
    Junk.FRIDGE: N_("The Fridge King"),
}
INTRODUCTIONS = {
    Junk.TOASTER: N_("Toasters are fast. A spotlight will slow them down."),
    Junk.MITE: N_("Static mites come in swarms. A zapper’s sparks jump between them."),
    Junk.DUCK: N_("Rubber is an insulator, so zappers barely hurt ducks. Use lasers."),
    Junk.VACUUM: N_(
        "Baron Vacuum is a boss! He takes {bite} health if he gets in. Upgrade your towers."
    ),
    Junk.DISCO: N_("Lasers bounce off disco balls. Use zappers."),
    Junk.MOTH: N_("Moths fly straight to the door, over your towers."),
    Junk.BOILER: N_(
        "A boiler’s armour takes {armour} off every hit. You need big hits."
    ),
    Junk.MOLE: N_("Moles wear sunglasses, so spotlights cannot slow them."),
    Junk.WASHER: N_("Captain Spin is a boss, and he is armoured."),
    Junk.FRIDGE: N_("The Fridge King himself! Give it everything you have."),
}


art = name_prefixer("electro-defense")


def body_of(kind: Kind, level: int) -> str:
    if kind is Kind.MAT:
        return art("mat-0")
    return art(f"absorber-{level}" if kind is Kind.ABSORBER else f"base-{kind}-{level}")


def head_of(kind: Kind, level: int) -> str:
    return art(f"head-{kind}-{level}")


def draw_tower(
    canvas: Canvas, kind: Kind, at: Point, scale: float, level: int = 1
) -> None:
    canvas.sprite(body := body_of(kind, level), at, scale)
    if DESIGNS[kind].base_effect:
        canvas.sprite(
            head_of(kind, level),
            (at[0], at[1] + scale * assets.sprite_info(body).mark[1]),
            scale,
            mirror=True,
        )


def with_figures(words: str, **others: object) -> str:
    """Fills in the rules' own numbers, so that a message cannot disagree with them."""
    return words.format(
        limit=EXPLODES_AT,
        mat=MAT_KILOJOULES,
        mite=BREEDS[Junk.MITE].mat_kilojoules,
        bite=BREEDS[Junk.VACUUM].bite,
        armour=BREEDS[Junk.BOILER].armour,
        **others,
    )


def doing(tower: Tower) -> str:
    """What a tower makes of its watts, or of the energy that it handles."""
    if tower.kind is Kind.MAT:
        return with_figures(_("{mat} kJ an enemy, {mite} kJ a mite"))
    if tower.kind is Kind.ABSORBER:
        return _("A drop: P = I² × {ohms} ohms").format(ohms=ABSORBER_OHMS)
    if not tower.is_on:
        return _("Off below {watts} W").format(watts=LEAST_WATTS)
    if tower.kind is Kind.SPOTLIGHT:
        return _("Slows by {percent}%").format(percent=min(MOST_SLOWING, tower.effect))
    return _("{damage} damage, {rate} shots a second").format(
        damage=tower.effect, rate=f"{tower.shots_a_second:.1f}"
    )
