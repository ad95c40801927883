"""What the screen shows, and what it keeps clear."""

import math
from itertools import combinations

import pygame
import pytest

from recess.engine import assets, i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.graphics.display_list import CachedImage, Sprite, Text, flatten
from recess.engine.input.events import Pointer, PointerPhase, Press
from recess.engine.simulation.rules import Setup
from recess.games.electro_defense.layout import (
    FIELD,
    TILE,
    TOWER_SIZE,
    middle_of,
    stance,
)
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.enemies import BREEDS, MAT_KILOJOULES, Junk
from recess.games.electro_defense.rules.estate import KILOJOULE
from recess.games.electro_defense.rules.events import (
    Absorbed,
    Defeated,
    Exploded,
    WaveBegan,
    WaveCleared,
)
from recess.games.electro_defense.rules.kinds import Good, Kind
from recess.games.electro_defense.rules.towers import EXPLODES_AT, TOP_LEVEL
from recess.games.electro_defense.rules.waves import (
    CAMPAIGN_WAVES,
    FIRST_SURGE_WAVE,
    wave,
)
from recess.games.electro_defense.rules.wiring import Joining
from recess.games.electro_defense.view import style
from recess.games.electro_defense.view.cables import draw_sparks, spans_of
from recess.games.electro_defense.view.desk import Window
from recess.games.electro_defense.view.game_view import GameView
from recess.games.electro_defense.view.hud import BOSS_BAR, HEALTH
from recess.games.electro_defense.view.mob import FRAMES, SIZE, Mob
from recess.games.electro_defense.view.turrets import pivot_of
from recess.platforms.desktop.offscreen import Offscreen
from tests.support.electro_defense import GAME, Yard
from tests.support.pseudo import PseudoLocale


class Watched(Yard):
    def __init__(self, **options):
        super().__init__(**options)
        self.view = GameView(
            self.game, Setup(GAME, self.game.mode, "1"), Speaker(), "Ada"
        )

    def skip_to(self, number):
        self.game.number = number
        self.game.wave = wave(number)

    def canvas(self):
        self.view.draw(canvas := Canvas(LARGER_TEXT))
        assert canvas.clipped_texts == []
        return canvas

    def reads(self):
        return " ".join(self.canvas().drawn_texts)

    def hides(self, cell):
        self.canvas()
        briefing = self.view.briefing
        return any(
            note.rect.contains(middle_of(cell))
            for note in (briefing.speech, briefing.line_up)
        )


@pytest.mark.parametrize("junk", [junk for junk, breed in BREEDS.items() if breed.boss])
def test_a_boss_has_a_named_bar_that_empties_in_steps_and_goes_with_it(junk):
    def bar():
        return [
            op
            for op in yard.canvas().ops
            if isinstance(op, CachedImage) and (op.x, op.y) == BOSS_BAR[:2]
        ]

    yard = Watched()
    yard.begin()
    boss = yard.send(junk, 9, 4)
    full = bar()
    assert style.BOSSES[junk] in yard.reads()
    boss.health -= 1
    assert bar()[0].contents is full[0].contents
    boss.health //= 2
    assert bar()[0].contents.ops != full[0].contents.ops
    yard.game.battle.enemies.clear()
    assert bar() == []
    i18n.set_catalogue(PseudoLocale())
    yard.send(junk, 9, 4)
    assert bar()


def test_a_swarm_of_mites_is_bright():
    yard = Watched()
    screen = Offscreen((1280, 720))
    yard.begin()
    for _ in range(80):
        yard.send(Junk.MITE, 8, 4)
    screen.paint(yard.canvas().ops)
    x, y = middle_of((8, 4))
    red, green, blue, _alpha = pygame.transform.average_color(
        screen.surface, (x - 18, y - 22, 36, 36)
    )
    assert (red + green + blue) / 3 > 150


@pytest.mark.parametrize("mode", ["campaign", "campaign-2", "campaign-3"])
def test_the_notes_move_off_wherever_a_tower_is_held(mode):
    yard = Watched(mode=mode)
    yard.view.read(Press(Kind.LASER))
    for cell in yard.estate.map.ground:
        yard.view.read(Pointer(PointerPhase.MOVE, middle_of(cell)))
        assert not yard.hides(cell)
        assert not yard.view.briefing.speech.rect.overlaps(
            yard.view.briefing.line_up.rect
        )


def test_the_professor_moves_off_a_tower_and_does_not_drift_back():
    yard = Watched()
    assert yard.hides((4, 8))
    tower = yard.build(Kind.LASER, 4, 8)
    assert not yard.hides((4, 8))
    yard.do(do.Sell(tower.id))
    assert not yard.hides((4, 8))


@pytest.mark.parametrize("pseudo", [False, True])
def test_all_that_the_professor_says_is_filled_in_and_fits_on_the_field(pseudo):
    if pseudo:
        i18n.set_catalogue(PseudoLocale())
    yard = Watched()
    for number in range(2, CAMPAIGN_WAVES + 1):
        yard.skip_to(number)
        for _turn in range(3):
            yard.view.update(8, 0, False)
            assert "{" not in yard.reads()
            assert (
                0
                <= yard.view.briefing.speech.rect.x
                <= yard.view.briefing.speech.rect.right
                < FIELD.right
            )
    for kind in Kind:
        yard.view.read(Press(kind))
        assert "{" not in yard.reads()


def test_messages_take_their_figures_from_the_rules(monkeypatch):
    monkeypatch.setattr(style, "EXPLODES_AT", EXPLODES_AT + 7)
    monkeypatch.setattr(style, "MAT_KILOJOULES", MAT_KILOJOULES + 1)
    yard = Watched()
    yard.skip_to(FIRST_SURGE_WAVE)
    assert f"At {EXPLODES_AT + 7} heat" in yard.reads()
    yard.view.read(Press(Kind.MAT))
    assert f"for {MAT_KILOJOULES + 1} kJ each" in yard.reads()
    yard.powered(Kind.LASER, 17, 3, 300)
    assert f"set to reach {EXPLODES_AT + 7} heat" in yard.reads()
    yard.begin()
    yard.run(5)
    yard.view.on_events(yard.seen(Exploded))
    assert f"It reached {EXPLODES_AT + 7} heat" in yard.reads()


@pytest.mark.parametrize(
    ("kind", "words"), [(Kind.ABSORBER, "P = I² × 7 ohms"), (Kind.MAT, "6 kJ an enemy")]
)
def test_an_unwired_towers_card_says_what_it_does_with_energy(kind, words):
    yard = Watched()
    yard.view._desk.attend_to(yard.build(kind, 16, 3))
    assert words in yard.reads()
    i18n.set_catalogue(PseudoLocale())
    yard.canvas()


def test_the_shops_sum_and_its_top_up_agree():
    yard = Watched(kilojoules=0)
    yard.estate.supply = 4 * KILOJOULE
    yard.three_in_a_row(Joining.SERIES, watts=500)
    yard.view._desk.open(Window.SHOP)
    yard.view.update(0, 0, False)
    assert "500 W × 24 s = 12.0 kJ" in yard.reads()
    assert "4.0 kJ stored: 8 short" in yard.reads()
    assert "for 8 kJ" in yard.reads()
    yard.do(do.Buy(Good.POWER, 8))
    assert "12.0 kJ stored: enough" in yard.reads()
    assert yard.game.forecast.kilojoules_short == 0


def test_the_next_wave_waits_at_the_gates():
    yard = Watched()
    sprites = [op for op in flatten(yard.canvas().ops) if isinstance(op, Sprite)]
    assert len([op for op in sprites if "bunny" in op.name and op.x < 56]) == len(
        yard.estate.map.gates
    )


@pytest.mark.parametrize(
    ("towers", "headline"), [(True, "The lights stay on!"), (False, "Blackout!")]
)
def test_an_ending_has_its_headline_and_no_keys(towers, headline):
    yard = Watched(mode="tutorial")
    yard.estate.health = 20 if towers else 1
    if towers:
        yard.three_in_a_row(Joining.SERIES)
    while not yard.game.outcome:
        yard.view.on_events(
            yard.game.step([] if yard.game.battle else [do.StartWave()])
        )
    yard.view.update(2, 0, False)
    assert (headline in yard.reads(), "Shop" in yard.reads()) == (True, False)
    assert yard.view.narrate().scene == headline
    yard.view.draw_world(canvas := Canvas())
    assert canvas.ops[-1].name == f"electro-defense/town-{'lit' if towers else 'dark'}"
    i18n.set_catalogue(PseudoLocale())
    yard.canvas()


def test_a_bunched_crowd_spreads_out_and_keeps_near_its_true_place():
    yard = Watched()
    yard.begin()
    crowd = [yard.send(Junk.BUNNY, 8, 4) for _ in range(4)]
    for _ in range(180):
        yard.view.draw(Canvas())
        yard.view.update(1 / 60, 1, False)
    places = [yard.view._field.mob.place_of(each) for each in crowd]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 0.75 * TILE
    assert max(math.dist(place, middle_of((8, 4))) for place in places) < 1.25 * TILE


@pytest.mark.parametrize("joining", Joining)
def test_sparks_keep_to_their_cables_and_run_at_the_rate_of_the_current(joining):
    def first_spark(time):
        draw_sparks(canvas := Canvas(), yard.estate.circuits, time)
        return canvas.ops[0].items[0][1:3]

    yard = Watched()
    gone = []
    yard.three_in_a_row(joining)
    cable = spans_of(yard.estate.circuits[1])[0].points(300)
    for watts in (100, 400):
        yard.do(do.TurnDial(1, watts))
        gone.append(math.dist(first_spark(0), spark := first_spark(0.6)))
        assert min(math.dist(spark, point) for point in cable) < 1
    assert gone[1] == pytest.approx(2 * gone[0], rel=0.1)


def test_a_tower_in_hand_shows_every_free_plot():
    def plots():
        sprites = (op for op in flatten(yard.canvas().ops) if isinstance(op, Sprite))
        return {(op.x, op.y) for op in sprites if op.name.endswith("/plot")}

    yard = Watched()
    yard.build(Kind.LASER, 4, 8)
    assert plots() == set()
    yard.view.read(Press(Kind.ZAPPER))
    assert plots() == {
        middle_of(cell) for cell in yard.estate.map.ground if cell != (4, 8)
    }


@pytest.mark.parametrize("kind", [Kind.ZAPPER, Kind.LASER, Kind.SPOTLIGHT])
def test_a_head_on_the_top_row_stays_below_the_figures(kind):
    tower = Watched().build(kind, 10, 0)
    tower.level = TOP_LEVEL
    head = assets.sprite_info(style.head_of(kind, TOP_LEVEL)).box
    assert (
        pivot_of(tower)[1] + head.y * stance(tower.cell)[1] / TOWER_SIZE
        > HEALTH.bottom - 5
    )


@pytest.mark.parametrize("junk", [junk for junk in Junk if junk is not Junk.MITE])
def test_an_enemy_on_the_top_row_stays_on_the_field(junk):
    yard = Watched()
    yard.begin()
    _x, y = Mob().place_of(yard.send(junk, 10, 0))
    assert y + assets.sprite_info(FRAMES[junk][0]).box.y * SIZE >= FIELD.y


def test_carrying_a_tower_across_the_route_bends_the_arrows_without_repainting_the_ground():
    def carry_to(cell):
        yard.view.read(Pointer(PointerPhase.MOVE, middle_of(cell)))
        ops = yard.canvas().ops
        return ops[0].contents, [
            op for op in ops if isinstance(op, Sprite) and op.name.endswith("/route")
        ]

    yard = Watched()
    yard.view.read(Press(Kind.ZAPPER))
    (ground, straight) = carry_to((8, 1))
    (same_ground, bent) = carry_to((8, 4))
    assert ground is same_ground
    assert straight != bent


def test_an_absorber_shows_the_whole_kilojoules_that_it_has_collected():
    yard = Watched()
    tower = yard.build(Kind.ABSORBER, 12, 3)
    yard.begin()
    yard.view.on_events(
        [WaveBegan(1), *[Absorbed(tower, (10, 4), 700)] * 3, WaveCleared(1, 80, 0)]
    )
    yard.view.update(0.3, 1, False)
    texts = [op.text for op in flatten(yard.canvas().ops) if isinstance(op, Text)]
    assert "+2 kJ" in texts
    assert "Absorbed: 2 kJ" in texts


def test_the_keys_follow_a_change_of_language():
    yard = Watched()
    i18n.set_catalogue(PseudoLocale())
    yard.view.update(0.1, 1, False)
    assert "Meter" not in yard.canvas().drawn_texts


def test_the_coach_says_when_absorbers_miss_the_fight_and_shows_where_it_was():
    yard = Watched(kilojoules=0, mode="endless")
    yard.three_in_a_row(Joining.SERIES, watts=400)
    yard.build(Kind.ABSORBER, 18, 8)
    yard.begin()
    yard.view.on_events(
        [Defeated(yard.send(Junk.BUNNY, column, 4), False) for column in (3, 3, 4, 18)]
    )
    yard.game.battle = None
    yard.skip_to(17)
    assert "Most junk fell out of your absorbers’ reach" in yard.reads()
    yard.view.read(Press(Kind.ABSORBER))
    assert "The blue drops show where junk fell" in yard.reads()
    yard.estate.add(Kind.ABSORBER, yard.view._desk.harvest.site)
    assert yard.view._desk.harvest.missed == {(18, 4): 1}
