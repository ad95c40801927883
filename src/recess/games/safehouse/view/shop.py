"""Inside a safehouse. Every figure on a card is read from the ware itself."""

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.i18n import N_, _, ngettext
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse import layout
from recess.games.safehouse.content.wares import (
    ARMOUR,
    BANDAGE_HEARTS,
    BANDAGES,
    BLAST_TILES,
    FIRE_TICKS,
    PISTOL,
    ROUNDS,
    WARES,
    Ware,
    Weapon,
)
from recess.games.safehouse.rules.game_rules import Bonus, Rules
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.view import style
from recess.games.safehouse.view.hud import draw_count
from recess.games.safehouse.view.style import art, facing, panel

BAR = Rect(88, 16, 1176, 64)
STRIP = Rect(112, 612, 1152, 100)
HINT_WIDTH = 360
PICTURES = {ROUNDS.id: "ammo", BANDAGES.id: "bandage"}
PITCHES = {
    ROUNDS.id: N_("{amount} rounds, which fit every weapon."),
    BANDAGES.id: N_("It mends {hearts} hearts."),
    ARMOUR.id: N_("Each plate stops one blow, however heavy."),
    "scatter": N_("Get close, and every pellet lands."),
    "nailer": N_("Very quick, and very hungry."),
    "bow": N_("The bolt goes through everything in a line."),
    "flare": N_("It bursts {blast} tiles round, and lights the ground for {burns} s."),
}
CHEER_SECONDS = 0.9
TALLY_SECONDS = 0.45
TALLY = Rect(440, 120, 792, 460)


def _damage(weapon: Weapon) -> str:
    return (
        f"{len(weapon.pellets)} × {weapon.damage}"
        if len(weapon.pellets) > 1
        else str(weapon.damage)
    )


def _rate(weapon: Weapon) -> float:
    return TICKS_PER_SECOND / (weapon.gap if weapon.magazine > 1 else weapon.reload)


def _power(weapon: Weapon) -> int:
    """Damage a second, until the magazine is empty."""
    return round(len(weapon.pellets) * weapon.damage * _rate(weapon))


def describe(ware: Ware) -> tuple[str, str]:
    """What it is for, and its figures."""
    pitch = _(PITCHES[ware.id]).format(
        amount=ROUNDS.amount,
        hearts=BANDAGE_HEARTS,
        blast=BLAST_TILES,
        burns=FIRE_TICKS // TICKS_PER_SECOND,
    )
    if not isinstance(ware, Weapon):
        return pitch, _("You can carry {most}.").format(most=ware.most)
    figures = (
        _("Damage: {damage}").format(damage=_damage(ware)),
        _("Shots a second: {rate:.1f}").format(rate=_rate(ware)),
        _("Magazine: {shots}").format(shots=ware.magazine),
        _("Rounds a shot: {rounds}").format(rounds=ware.rounds_a_shot),
        _("Range: {tiles}").format(tiles=ware.range_tiles),
    )
    return pitch, " · ".join(figures)


def speech(journey: Rules, focus: str | None) -> tuple[str, str]:
    if focus:
        return describe(WARES[focus])
    place = _(journey.levels[journey.standing.cleared].name)
    return _("Next comes {place}. Ready?").format(place=place), _(
        "You are rested, and your place is saved."
    )


def _status(ware: Ware, kit: Kit) -> str:
    if isinstance(ware, Weapon):
        return _("{times:.1f} times the pistol’s power").format(
            times=_power(ware) / _power(PISTOL)
        )
    return _("+{amount} · have {count}").format(
        amount=ware.amount, count=kit.count(ware.id)
    )


def _draw_frame(canvas: Canvas, rect: Rect, edge: int, focused: bool) -> None:
    """The chosen card's is twice as thick."""
    panel(canvas, rect, style.GOLD if focused else edge, style.NIGHT)
    if focused:
        panel(canvas, rect.inset(layout.PIXEL), style.GOLD, style.SLATE)


def _why_not_for_sale(ware: Ware, kit: Kit) -> str:
    """Empty for a ware that the player can take."""
    if kit.needs(ware):
        return ""
    if isinstance(ware, Weapon):
        return _("Yours")
    return _("No room") if kit.has_room_for(ware.id) else _("Full")


def _draw_card(
    canvas: Canvas, id: str, status: str, refusal: str, affordable: bool, focused: bool
) -> None:
    ware = WARES[id]
    rect = layout.CARDS[id]
    _draw_frame(canvas, rect, style.WOOD, focused)
    canvas.text(
        _(ware.name), Rect(rect.x + 8, rect.y + 8, rect.width - 16, 40), style.HEADING
    )
    picture = art("ware", PICTURES.get(id, id))
    canvas.sprite(
        picture,
        (rect.centre[0], rect.y + (92 if focused else 96)),
        alpha=1 if affordable or refusal else 0.5,
    )
    canvas.text(
        status, Rect(rect.x + 8, rect.y + 138, rect.width - 16, 50), style.SMALL
    )
    foot = Rect(rect.x + 12, rect.bottom - 56, rect.width - 24, 44)
    if not refusal:
        panel(canvas, foot, style.GOLD if focused and affordable else style.INK)
        ink = style.POINTS._replace(colour=style.GOLD if affordable else style.MIST)
        draw_count(
            canvas,
            "hud-coin",
            ware.price,
            foot.trimmed(60 - 8 * len(str(ware.price))),
            ink,
        )
    else:
        canvas.text(refusal, foot, style.HEADING._replace(colour=style.LIME))


def _draw_way_out(canvas: Canvas, focused: bool) -> None:
    rect = layout.LEAVE
    _draw_frame(canvas, rect, style.TEAL, focused)
    canvas.sprite(art("icon-road"), (rect.centre[0] - 28, rect.y + 96))
    canvas.sprite(facing("arrow", 0), (rect.centre[0] + 36, rect.y + 96))
    canvas.text(
        _("Head out"),
        rect.trimmed(8, 140, 8, 24),
        style.HEADING._replace(size=32, colour=style.AQUA),
    )


def _draw_bar(canvas: Canvas, heading: str, coins: int) -> None:
    panel(canvas, BAR, style.WOOD)
    canvas.text(
        heading,
        BAR.trimmed(20, 6, 260, 6),
        style.HEADING._replace(colour=style.CREAM),
        LEFT,
    )
    shown = canvas.text(
        str(coins), BAR.trimmed(BAR.width - 180, 0, 20), style.POINTS, RIGHT
    )
    canvas.sprite(art("hud-coin"), (shown.x - 28, BAR.centre[1]))


def _draw_speech(canvas: Canvas, words: str, figures: str, hint: str) -> None:
    panel(canvas, STRIP, style.AQUA)
    above, below = STRIP.inset(20, 10).rows(2)
    canvas.text(words, above.trimmed(right=HINT_WIDTH), style.HEADING, LEFT)
    canvas.text(
        hint,
        above.trimmed(above.width - HINT_WIDTH),
        style.WORDS._replace(colour=style.GOLD),
        RIGHT,
    )
    canvas.text(figures, below, style.WORDS._replace(colour=style.MIST), LEFT)


def draw_room(canvas: Canvas, time: float, odile: int = 0) -> None:
    canvas.sprite(art("inside"))
    for name, frame in (
        ("fire", int(time * 3) % 3),
        ("cat", int(time) % 2),
        ("wren", int(time % 4 > 3)),
        ("odile", odile),
    ):
        canvas.sprite(art("inside", name, frame))


def draw_tally(canvas: Canvas, heading: str, bonus: Bonus, time: float) -> None:
    panel(canvas, TALLY, style.GOLD, style.NIGHT)
    top, *rows = TALLY.inset(56, 32).rows(4, gap=12)
    canvas.text(heading, top, style.BANNER)
    lines = zip(
        ("hud-house", "heart", "icon-road"),
        (_("Reached the safehouse"), _("Hearts kept"), _("Time to spare")),
        bonus,
        rows,
        strict=True,
    )
    for icon, label, points, row in list(lines)[: int(time / TALLY_SECONDS)]:
        canvas.sprite(art(icon), (row.x + 28, row.centre[1]))
        canvas.text(
            label, row.trimmed(80, 0, 200), style.HEADING._replace(size=36), LEFT
        )
        canvas.text(f"+{points}", row, style.POINTS, RIGHT)


def _hint(kit: Kit, focus: str | None, device: Device | None) -> str:
    if focus is None:
        return (
            ""
            if device in (Device.MOUSE, Device.TOUCH)
            else _("Press [[dash]] to head out")
        )
    if not kit.needs(ware := WARES[focus]):
        return ""
    if (short := ware.price - kit.coins) > 0:
        return ngettext(
            "You need {count} more coin", "You need {count} more coins", short
        ).format(count=short)
    if device is Device.TOUCH:
        return _("Tap twice to buy")
    return _("Click to buy") if device is Device.MOUSE else _("Press [[dash]] to buy")


def draw_shop(
    canvas: Canvas, journey: Rules, focus: str | None, device: Device | None
) -> None:
    kit = journey.standing.kit
    place = _(journey.levels[journey.standing.cleared - 1].name)
    heading = (
        _("{place} is behind you. Bonus {bonus}")
        if journey.bonus
        else _("The safehouse beyond {place}")
    )
    canvas.cached_image(
        BAR,
        _draw_bar,
        heading.format(place=place, bonus=journey.bonus and journey.bonus.total),
        kit.coins,
    )
    for id, ware in WARES.items():
        state = (
            _status(ware, kit),
            _why_not_for_sale(ware, kit),
            kit.coins >= ware.price,
            id == focus,
        )
        canvas.cached_image(layout.CARDS[id], _draw_card, id, *state)
    canvas.cached_image(layout.LEAVE, _draw_way_out, focus is None)
    canvas.cached_image(
        STRIP, _draw_speech, *speech(journey, focus), _hint(kit, focus, device)
    )
