"""Draws the shop in a safehouse: a heading, the cards, and a description of one."""

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Rect
from recess.games.safehouse.content.items import BANDAGES, ROUNDS, SHOP_ITEMS
from recess.games.safehouse.layout import ITEM_CARDS, LEAVE_CARD, PIXEL
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.view import shop_text, style
from recess.games.safehouse.view.style import art, art_facing
from recess.games.safehouse.view.widgets import draw_count, draw_panel

TOP_PANEL = Rect(88, 16, 1176, 64)
HEADING = TOP_PANEL.trimmed(left=20, top=6, right=260, bottom=6)
HEADING_TEXT = style.HEADING._replace(colour=style.CREAM)
COINS = TOP_PANEL.trimmed(left=TOP_PANEL.width - 180, right=20)
COIN_ICON_GAP = 28

# The parts of a card, measured from its top left corner.
CARD = LEAVE_CARD._replace(x=0, y=0)
CARD_NAME = Rect(8, 8, CARD.width - 16, 40)
CARD_DETAIL = Rect(8, 138, CARD.width - 16, 50)
CARD_PRICE = Rect(12, CARD.height - 56, CARD.width - 24, 44)
PICTURE_Y = 96
FOCUSED_PICTURE_Y = 92
PICTURE_NAMES = {ROUNDS.id: "ammo", BANDAGES.id: "bandage"}
"""Any other item's picture is named by its id."""
UNAFFORDABLE_ALPHA = 0.5
PRICE_INDENT = 60
PRICE_HALF_DIGIT_WIDTH = 8
UNAFFORDABLE_PRICE_TEXT = style.POINTS._replace(colour=style.MIST)
NOT_FOR_SALE_TEXT = style.HEADING._replace(colour=style.LIME)

LEAVE_ICON = (LEAVE_CARD.centre[0] - 28, LEAVE_CARD.y + PICTURE_Y)
LEAVE_ARROW = (LEAVE_CARD.centre[0] + 36, LEAVE_CARD.y + PICTURE_Y)
LEAVE_LABEL = LEAVE_CARD.trimmed(left=8, top=140, right=8, bottom=24)
LEAVE_TEXT = style.HEADING._replace(size=32, colour=style.AQUA)

BOTTOM_PANEL = Rect(112, 612, 1152, 100)
FIRST_LINE, FIGURES = BOTTOM_PANEL.inset(20, 10).rows(2)
BLURB = FIRST_LINE.trimmed(right=360)
HINT = FIRST_LINE.trimmed(left=BLURB.width)
HINT_TEXT = style.SPEECH._replace(colour=style.GOLD)
FIGURES_TEXT = style.SPEECH._replace(colour=style.MIST)


def draw_shop(
    canvas: Canvas, rules: Rules, focused_id: str | None, device: Device | None
) -> None:
    """Draw the shop. `focused_id` is None while the card for leaving has the focus."""
    inventory = rules.save_state.kit
    heading = shop_text.heading(rules)
    canvas.cached_image(TOP_PANEL, _draw_top_panel, heading, inventory.coins)
    for item_id, item in SHOP_ITEMS.items():
        canvas.cached_image(
            ITEM_CARDS[item_id],
            _draw_item_card,
            item_id,
            shop_text.card_detail(item, inventory),
            shop_text.why_not_for_sale(item, inventory),
            inventory.coins >= item.price,
            item_id == focused_id,
        )
    canvas.cached_image(LEAVE_CARD, _draw_leave_card, focused_id is None)
    blurb, figures = shop_text.describe_card(rules, focused_id)
    hint = shop_text.hint(inventory, focused_id, device)
    canvas.cached_image(BOTTOM_PANEL, _draw_bottom_panel, blurb, figures, hint)


def _draw_top_panel(canvas: Canvas, heading: str, coins: int) -> None:
    draw_panel(canvas, TOP_PANEL, style.WOOD)
    canvas.text(heading, HEADING, HEADING_TEXT, LEFT)
    digits = canvas.text(str(coins), COINS, style.POINTS, RIGHT)
    canvas.sprite(art("hud-coin"), (digits.x - COIN_ICON_GAP, TOP_PANEL.centre[1]))


def _draw_card_frame(canvas: Canvas, card: Rect, edge: int, is_focused: bool) -> None:
    """Draw a blank card. The one with the focus has a gold edge, twice as thick."""
    draw_panel(canvas, card, style.GOLD if is_focused else edge, style.NIGHT)
    if is_focused:
        draw_panel(canvas, card.inset(PIXEL), style.GOLD, style.SLATE)


def _draw_item_card(
    canvas: Canvas,
    item_id: str,
    detail: str,
    why_not_for_sale: str,
    is_affordable: bool,
    is_focused: bool,
) -> None:
    item = SHOP_ITEMS[item_id]
    card = ITEM_CARDS[item_id]
    picture = art("ware", PICTURE_NAMES.get(item_id, item_id))
    picture_y = FOCUSED_PICTURE_Y if is_focused else PICTURE_Y
    alpha = 1 if is_affordable or why_not_for_sale else UNAFFORDABLE_ALPHA
    with canvas.moved(card.x, card.y):
        _draw_card_frame(canvas, CARD, style.WOOD, is_focused)
        canvas.text(_(item.name), CARD_NAME, style.HEADING)
        canvas.sprite(picture, (CARD.centre[0], picture_y), alpha=alpha)
        canvas.text(detail, CARD_DETAIL, style.SMALL)
        if why_not_for_sale:
            canvas.text(why_not_for_sale, CARD_PRICE, NOT_FOR_SALE_TEXT)
        else:
            _draw_price(canvas, item.price, is_affordable, is_focused)


def _draw_price(
    canvas: Canvas, price: int, is_affordable: bool, is_focused: bool
) -> None:
    edge = style.GOLD if is_focused and is_affordable else style.INK
    draw_panel(canvas, CARD_PRICE, edge)
    indent = PRICE_INDENT - PRICE_HALF_DIGIT_WIDTH * len(str(price))
    text_style = style.POINTS if is_affordable else UNAFFORDABLE_PRICE_TEXT
    draw_count(canvas, "hud-coin", price, CARD_PRICE.trimmed(left=indent), text_style)


def _draw_leave_card(canvas: Canvas, is_focused: bool) -> None:
    _draw_card_frame(canvas, LEAVE_CARD, style.TEAL, is_focused)
    canvas.sprite(art("icon-road"), LEAVE_ICON)
    canvas.sprite(art_facing("arrow", 0), LEAVE_ARROW)
    canvas.text(_("Head out"), LEAVE_LABEL, LEAVE_TEXT)


def _draw_bottom_panel(canvas: Canvas, blurb: str, figures: str, hint: str) -> None:
    draw_panel(canvas, BOTTOM_PANEL, style.AQUA)
    canvas.text(blurb, BLURB, style.HEADING, LEFT)
    canvas.text(hint, HINT, HINT_TEXT, RIGHT)
    canvas.text(figures, FIGURES, FIGURES_TEXT, LEFT)
