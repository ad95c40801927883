"""The shop's words. Every figure in them is read from the item itself."""

from recess.engine.i18n import N_, _, ngettext
from recess.engine.input.steering import Device
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content import items
from recess.games.safehouse.content.items import SHOP_ITEMS, Item, Weapon
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.rules.inventory import Inventory

BLURBS = {
    items.ROUNDS.id: N_("{amount} rounds, which fit every weapon."),
    items.BANDAGES.id: N_("It mends {hearts} hearts."),
    items.ARMOUR.id: N_("Each plate stops one blow, however heavy."),
    items.SCATTERGUN.id: N_("Get close, and every pellet lands."),
    items.NAIL_GUN.id: N_("Very quick, and very hungry."),
    items.CROSSBOW.id: N_("The bolt goes through everything in a line."),
    items.FLARE_GUN.id: N_(
        "It bursts {blast} tiles round, and lights the ground for {burns} s."
    ),
}


def heading(rules: Rules) -> str:
    """Name the level just finished, with its bonus if the player has just arrived."""
    place = _(rules.levels[rules.save_state.cleared - 1].name)
    if rules.bonus:
        message = _("{place} is behind you. Bonus {bonus}")
        return message.format(place=place, bonus=rules.bonus.total)
    return _("The safehouse beyond {place}").format(place=place)


def describe_card(rules: Rules, item_id: str | None) -> tuple[str, str]:
    """Return two lines about an item, or for None about heading out."""
    if item_id:
        return describe_item(SHOP_ITEMS[item_id])
    place = _(rules.levels[rules.save_state.cleared].name)
    question = _("Next comes {place}. Ready?").format(place=place)
    return question, _("You are rested, and your place is saved.")


def describe_item(item: Item) -> tuple[str, str]:
    """Return what an item is for, and its figures."""
    blurb = _(BLURBS[item.id]).format(
        amount=items.ROUNDS.amount,
        hearts=items.HEARTS_PER_BANDAGE,
        blast=items.BLAST_RADIUS,
        burns=items.FIRE_TICKS // TICKS_PER_SECOND,
    )
    if not isinstance(item, Weapon):
        return blurb, _("You can carry {most}.").format(most=item.max_carried)
    pellets = len(item.pellet_angles)
    damage = f"{pellets} × {item.damage}" if pellets > 1 else str(item.damage)
    figures = (
        _("Damage: {damage}").format(damage=damage),
        _("Shots a second: {rate:.1f}").format(rate=_shots_per_second(item)),
        _("Magazine: {shots}").format(shots=item.magazine_size),
        _("Rounds a shot: {rounds}").format(rounds=item.rounds_per_shot),
        _("Range: {tiles}").format(tiles=item.range_tiles),
    )
    return blurb, " · ".join(figures)


def card_detail(item: Item, inventory: Inventory) -> str:
    """Return the small line under an item's picture."""
    if isinstance(item, Weapon):
        times = _damage_per_second(item) / _damage_per_second(items.PISTOL)
        return _("{times:.1f} times the pistol’s power").format(times=times)
    count = inventory.count(item.id)
    return _("+{amount} · have {count}").format(amount=item.amount, count=count)


def why_not_for_sale(item: Item, inventory: Inventory) -> str:
    """Return what a card shows in place of its price, or nothing if it can be sold."""
    if inventory.can_take(item):
        return ""
    if isinstance(item, Weapon):
        return _("Yours")
    return _("No room") if inventory.has_room_for(item.id) else _("Full")


def hint(inventory: Inventory, item_id: str | None, device: Device | None) -> str:
    """Say how to choose the card that has the focus, or why that would not work."""
    if item_id is None:
        has_pointer = device in (Device.MOUSE, Device.TOUCH)
        return "" if has_pointer else _("Press [[dash]] to head out")
    item = SHOP_ITEMS[item_id]
    if not inventory.can_take(item):
        return ""
    short_by = item.price - inventory.coins
    if short_by > 0:
        message = ngettext(
            "You need {count} more coin", "You need {count} more coins", short_by
        )
        return message.format(count=short_by)
    if device is Device.TOUCH:
        return _("Tap twice to buy")
    return _("Click to buy") if device is Device.MOUSE else _("Press [[dash]] to buy")


def _shots_per_second(weapon: Weapon) -> float:
    reloads_every_shot = weapon.magazine_size == 1
    ticks = weapon.reload_ticks if reloads_every_shot else weapon.cooldown_ticks
    return TICKS_PER_SECOND / ticks


def _damage_per_second(weapon: Weapon) -> int:
    """Return the damage that a weapon does until its magazine is empty."""
    return round(len(weapon.pellet_angles) * weapon.damage * _shots_per_second(weapon))
