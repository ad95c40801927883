"""What a screen reader is told, and the lines that the screen shares with it."""

from recess.engine.frame import Narration
from recess.engine.i18n import _
from recess.engine.input.steering import Device
from recess.engine.simulation.rules import Outcome
from recess.games.safehouse.content.items import SHOP_ITEMS
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view import shop_text


def victory_heading(rules: Rules) -> str:
    """Return the heading for a run that has been won, or else nothing."""
    if rules.outcome is not Outcome.WON:
        return ""
    return _("Ready for the road") if rules.mode.is_tutorial else _("Safe at last")


def get_up_prompt(device: Device | None) -> str:
    if device is Device.TOUCH:
        return _("Tap to go back to the last safe place.")
    return _("Press [[dash]] to go back to the last safe place.")


def narrate_fall(prompt: str) -> Narration:
    heading = _("The dark closes in")
    return Narration(f"{heading}. {prompt}")


def narrate_shop(rules: Rules, focused_id: str | None) -> Narration:
    if focused_id:
        item = SHOP_ITEMS[focused_id]
        label = _("{name}, {price} coins").format(name=_(item.name), price=item.price)
    else:
        label = _("Head out")
    blurb, figures = shop_text.describe_card(rules, focused_id)
    place = _("The safehouse. Coins: {coins}.").format(coins=rules.save_state.kit.coins)
    return Narration(place, f"{label}. {blurb} {figures}")


def narrate_level(world: World, coach_words: str) -> Narration:
    encounters = world.encounters
    fights_left = len([waves for waves in encounters.waves_left if waves])
    danger = _("Shadows near: {near}. Fights left: {left}.").format(
        near=len(encounters.awake), left=fights_left
    )
    hearts = _("Hearts: {hearts}").format(hearts=world.player.hearts)
    return Narration(f"{_(world.level.name)}. {coach_words} {danger}", hearts)
