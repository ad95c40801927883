"""The sentences and pictures of How to play. Each is drawn round the origin."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Rect
from recess.game_api.view import Tip
from recess.games.math_apocalypse.layout import CLAIM_SIZE
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.rules.scoring import STREAK_TO_DOUBLE
from recess.games.math_apocalypse.view import king_bar, labels, pairs, style
from recess.games.math_apocalypse.view.banner_layout import choice_text_area
from recess.games.math_apocalypse.view.bird_sprites import ARMOUR, draw_bird
from recess.games.math_apocalypse.view.celebrations import draw_winged_heart
from recess.games.math_apocalypse.view.choices import Mark, draw_plaque
from recess.games.math_apocalypse.view.hud import draw_multiplier
from recess.games.math_apocalypse.view.prompts import KING_RULE, SHIELD_RULE
from recess.games.math_apocalypse.view.storm_king import WING_OFFSET
from recess.games.math_apocalypse.view.style import art

LABEL_Y = -32
SMALL_BIRD_Y = 30
SMALL_BIRD_SCALE = 0.55
LARGE_BIRD_SCALE = 0.85

WIZARD_AT = (-105, 56)
FIREBALL_AT = (25, 14)
SHOCKED_BIRD_AT = (105, SMALL_BIRD_Y)
RED_BIRD_AT = (-85, 0)
OWL_AT = (70, 2)

CHOICE_CELLS = Rect(-170, -68, 220, 138).rows(2, gap=6)
CHOICE_SCALE = 0.8
CRACKED_HEART_AT = (100, 0)

FIRST_RUNE_AT = (-128, -22)
RUNE_SPACING = (42, 44)
RUNES_PER_ROW = 3
MULTIPLIER_AT = (72, 0)
IMP_AT = (128, 26)

HEART_SPACING = 75

TARGET_X = -75
OTHER_BIRD_X = 85
POINTERS_AT = (TARGET_X, 28)

PAIR_X = 82
TWINS_RIBBON = Rect.around((0, SMALL_BIRD_Y), 2 * PAIR_X, 16)
MAGPIE_LAG = 40
CLAIM_AREA = Rect.around((60, 0), *CLAIM_SIZE)
CLAIM_SCALE = 0.6

KING_SCALE = 0.5
KING_Y = -8
KING_HEALTH_BAR = Rect.around((0, 46), 240, 18)
SHIELD_X = -80
SHIELD_TICK_XS = (20, 72, 124)


def _draw_label(canvas: Canvas, text: str, x: float, fill: int = style.CREAM) -> None:
    with canvas.moved(x, LABEL_Y, scale=0.75):
        labels.draw_label(canvas, text, fill)


def _draw_casting(canvas: Canvas) -> None:
    canvas.sprite(art("wizard-cast"), WIZARD_AT, scale=0.6)
    canvas.sprite(art("fireball-0"), FIREBALL_AT, scale=0.65, angle=10)
    canvas.sprite(art("red-shock"), SHOCKED_BIRD_AT, SMALL_BIRD_SCALE, mirror=True)
    _draw_label(canvas, "7 × 8", x=100)


def _draw_birds(canvas: Canvas) -> None:
    canvas.sprite(art("red-1"), RED_BIRD_AT, LARGE_BIRD_SCALE)
    draw_bird(
        canvas,
        BirdKind.BLUE,
        art("blue-1"),
        OWL_AT,
        mirror=True,
        armour_pieces=len(ARMOUR),
        scale=LARGE_BIRD_SCALE,
    )


def _draw_choosing(canvas: Canvas) -> None:
    for cell, mark in zip(CHOICE_CELLS, (Mark.WRONG, Mark.RIGHT), strict=True):
        with canvas.moved(scale=CHOICE_SCALE):
            draw_plaque(canvas, cell, index=0, mark=mark)
            text = "0.2" if mark is Mark.WRONG else "0.5"
            canvas.text(text, choice_text_area(cell), style.CHOICE)
    canvas.sprite(art("heart-cracked-1"), CRACKED_HEART_AT, scale=1.4)


def _draw_streak(canvas: Canvas) -> None:
    for index in range(STREAK_TO_DOUBLE):
        row, column = divmod(index, RUNES_PER_ROW)
        x = FIRST_RUNE_AT[0] + RUNE_SPACING[0] * column
        y = FIRST_RUNE_AT[1] + RUNE_SPACING[1] * row
        canvas.sprite(art(f"rune-{index}"), (x, y))
    canvas.sprite(art("pointer"))
    draw_multiplier(canvas, MULTIPLIER_AT, multiplier=2, meter=0)
    canvas.sprite(art("imp-0-0"), IMP_AT)


def _draw_hearts(canvas: Canvas) -> None:
    for index, sprite in enumerate(("heart", "heart", "heart-empty")):
        canvas.sprite(art(sprite), (HEART_SPACING * (index - 1), 0), scale=1.4)


def _draw_targeting(canvas: Canvas) -> None:
    bird = art("red-1")
    canvas.sprite(bird, (TARGET_X, SMALL_BIRD_Y), SMALL_BIRD_SCALE)
    _draw_label(canvas, "6 + 9", TARGET_X, fill=style.GOLD)
    canvas.sprite(bird, (OTHER_BIRD_X, SMALL_BIRD_Y), SMALL_BIRD_SCALE, mirror=True)
    _draw_label(canvas, "12 − 5", OTHER_BIRD_X)
    labels.draw_pointers(canvas, POINTERS_AT, distance=56)


def _draw_twins(canvas: Canvas) -> None:
    canvas.box(TWINS_RIBBON, style.RED, edge=style.INK, edge_width=3)
    canvas.box(TWINS_RIBBON.inset(dx=0, dy=7), style.GOLD)
    for x, text, fill in (
        (-PAIR_X, "2 × 3", style.GOLD),
        (PAIR_X, "4 × 5", style.CREAM),
    ):
        canvas.sprite(art("twin-0"), (x, SMALL_BIRD_Y), SMALL_BIRD_SCALE, mirror=x > 0)
        _draw_label(canvas, text, x, fill)


def _draw_magpies(canvas: Canvas) -> None:
    for x, text, claim, is_true in (
        (-PAIR_X, "3 + 4", "7", True),
        (PAIR_X, "5 + 6", "12", False),
    ):
        at = x - MAGPIE_LAG, SMALL_BIRD_Y
        canvas.sprite(art("magpie-1"), at, SMALL_BIRD_SCALE)
        _draw_label(canvas, text, x)
        with canvas.moved(x, SMALL_BIRD_Y, CLAIM_SCALE):
            pairs.draw_claim(canvas, claim, CLAIM_AREA, False, verdict=is_true)


def _draw_king(canvas: Canvas) -> None:
    dx, dy = WING_OFFSET
    with canvas.moved(0, KING_Y, KING_SCALE):
        canvas.sprite(art("king-wing"), (-dx, dy), mirror=True)
        canvas.sprite(art("king-wing"), (dx, dy))
        canvas.sprite(art("king-smug"))
        canvas.sprite(art("king-crown"))
    king_bar.draw_health(canvas, KING_HEALTH_BAR, share=0.8, is_shielded=False)


def _draw_attacks(canvas: Canvas) -> None:
    canvas.sprite(art("sign-flock"), (-120, 0), scale=1.5)
    canvas.sprite(art("sign-gale"), (-20, 0), scale=1.5)
    canvas.sprite(art("cloud-0"), (100, 0), LARGE_BIRD_SCALE)


def _draw_shield(canvas: Canvas) -> None:
    with canvas.moved(SHIELD_X, 0, KING_SCALE):
        for sprite in ("king-cross", "shield", "shield-crack"):
            canvas.sprite(art(sprite))
    for x in SHIELD_TICK_XS:
        canvas.sprite(art("badge-right"), (x, 0))


def _draw_rescue(canvas: Canvas) -> None:
    draw_winged_heart(canvas, (0, 10), scale=1.5)


CASTING = Tip(
    text=N_("Type any bird’s answer, then press [[cast]] or tap the flame."),
    draw=_draw_casting,
)
ATTACKS = Tip(
    text=N_("The King warns you, then sends a flock, a gale or a thundercloud."),
    draw=_draw_attacks,
)
RESCUE = Tip(
    text=N_("Out of hearts in a class raid? Keep answering, and you will be back."),
    draw=_draw_rescue,
)
CHOOSING = Tip(
    text=N_("Tap a choice, or press its number. A wrong one cracks a heart."),
    draw=_draw_choosing,
)
TIPS = (
    CASTING,
    Tip(
        text=N_("A red bird is worth up to 50. An owl takes three answers, for 60."),
        draw=_draw_birds,
    ),
    CHOOSING,
    Tip(
        text=N_("Six right in a row double your multiplier. A wrong answer halves it."),
        draw=_draw_streak,
    ),
    Tip(
        text=N_(
            "A bird that arrives takes a heart. Spare hearts wait for the next stage."
        ),
        draw=_draw_hearts,
    ),
    Tip(
        text=N_("The nearest bird is marked. [[target]] or a tap marks another."),
        draw=_draw_targeting,
    ),
    Tip(
        text=N_("Twins fly on one ribbon. Cast the smaller answer first."),
        draw=_draw_twins,
    ),
    Tip(
        text=N_("One of two magpies is fibbing. Cast its true answer."),
        draw=_draw_magpies,
    ),
    Tip(
        text=N_("The Storm King waits in the last sky. Right answers wear him down."),
        draw=_draw_king,
    ),
    ATTACKS,
    Tip(text=SHIELD_RULE, draw=_draw_shield),
    RESCUE,
)
RAID_TIPS = (
    CASTING,
    Tip(text=KING_RULE, draw=_draw_king),
    RESCUE,
    ATTACKS,
    Tip(
        text=N_("When his shield goes up, the whole class must answer quickly."),
        draw=_draw_shield,
    ),
    CHOOSING,
)
