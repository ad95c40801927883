"""What the player sees and hears of pairs, the Storm King's attacks, and a raid."""

import copy
from contextlib import contextmanager
from dataclasses import replace

import pytest

from recess.engine import i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import Sprite, flatten
from recess.engine.simulation.geometry import Rect
from recess.game_api.raid_commands import Attack, BeginRaidStage, LandAttack, Rescue
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.questions import make_problem
from recess.games.math_apocalypse.game import GAME, SOUND_CAPTIONS
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import BirdKind, BirdPlan, Corner
from recess.games.math_apocalypse.rules.king import King
from recess.games.math_apocalypse.view import coach, king_bar, prompts, taunts
from recess.games.math_apocalypse.view.carried import areas_of
from recess.games.math_apocalypse.view.game_view import GameView
from recess.platforms.headless import FRAME_SECONDS
from tests.support.math_apocalypse import Sky


class WatchedSky(Sky):
    """A sky with a view, which follows every tick."""

    def __init__(self, mode="adventure", reduced_motion=False, **options):
        super().__init__(mode, **options)
        self.speaker = Speaker()
        self.view = GameView(self.rules, GAME.setup(mode, "1"), self.speaker, "Ada")
        self.reduced_motion = reduced_motion

    def step(self, *commands):
        happened = super().step(*commands)
        self.view.on_events(happened)
        self.view.update(FRAME_SECONDS, 0, self.reduced_motion)
        return happened

    def pair(self, kind, answers, claims=(None, None)):
        """Release a pair at the left, and wait until it can be read."""
        corners = Corner.TOP_LEFT, Corner.BOTTOM_LEFT
        for corner, answer, claim in zip(corners, answers, claims, strict=True):
            plan = BirdPlan(corner, (sum_to(answer),), special_kind=kind)
            claimed = sum_to(claim).answer if claim else None
            self.rules.spawner.queued.append(replace(plan, claim=claimed))
        self.until(events.BirdAppeared)
        self.run(1)

    def canvas(self):
        canvas = Canvas()
        self.view.draw_world(canvas)
        self.view.draw(canvas)
        return canvas

    @property
    def texts(self):
        return self.canvas().drawn_texts

    def drawn(self, *prefixes):
        sprites = (op for op in flatten(self.canvas().ops) if isinstance(op, Sprite))
        return [op for op in sprites if op.name.partition("/")[2].startswith(prefixes)]

    @property
    def captions(self):
        return [SOUND_CAPTIONS.texts.get(sound.name) for sound in self.speaker.played]


@contextmanager
def speaking(language):
    i18n.set_language(language)
    try:
        yield
    finally:
        i18n.set_language("en")


def sum_to(answer):
    return make_problem("adding", Equation.SUM, answer - 1, 1)


def test_the_twins_rule_is_given_until_it_has_been_followed():
    sky = WatchedSky()
    rule = prompts.BIRD_RULES[BirdKind.TWIN]
    sky.pair(BirdKind.TWIN, (9, 4))
    assert rule in sky.texts
    sky.cast(9)
    assert prompts.OUT_OF_TURN in sky.texts
    sky.cast(4)
    assert prompts.CAST_AGAIN in sky.texts
    sky.cast(9)

    sky.pair(BirdKind.TWIN, (5, 7))
    assert rule in sky.texts
    sky.cast(5)
    sky.cast(7)
    sky.pair(BirdKind.TWIN, (3, 8))
    assert rule not in sky.texts
    assert "Smaller first" in sky.texts


def test_the_magpies_give_nothing_away_until_a_claim_is_cast():
    def scene(claims):
        sky = WatchedSky()
        sky.pair(BirdKind.MAGPIE, (9, 4), claims)
        return sky

    upper_fibs, sky = scene((8, 4)), scene((9, 5))
    assert upper_fibs.drawn("") == sky.drawn("")
    assert {"9", "5"} <= set(sky.texts)
    assert sky.view.narrate().focus == (
        "Magpies, and one is fibbing: 8 + 1, says 9, and 3 + 1, says 5"
    )
    sky.cast(5)
    assert prompts.FIB_COPIED in sky.texts
    assert sky.drawn("badge-wrong")


def test_a_claim_never_meets_a_question_or_the_captions():
    sky = WatchedSky()
    sky.pair(BirdKind.MAGPIE, (9, 4), (9, 5))
    captions = Rect(*SOUND_CAPTIONS.top_left, 340, 116)
    while sky.rules.birds:
        areas = [area for bird in sky.rules.birds for area in areas_of(bird)]
        for area in areas:
            assert [other for other in (*areas, captions) if area.overlaps(other)] == [
                area
            ]
        sky.run(1)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("attack", Attack)
def test_an_attack_is_announced_in_words_pictures_and_sound(attack, language):
    sky = WatchedSky()
    sky.rules.king = King("1", tick=0)
    sky.rules.king.announced = attack
    sky.view.on_events([events.AttackAnnounced(attack)])
    with speaking(language):
        warning = i18n._(king_bar.WARNINGS[attack])
        assert warning in sky.texts
        assert warning in sky.view.narrate().scene
        assert not sky.canvas().clipped_texts
    assert sky.drawn(f"sign-{attack}")
    assert "The King huffs" in sky.captions


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_prompt_fits_the_coachs_smallest_panel(language):
    said = [
        *prompts.BIRD_RULES.values(),
        *(value for value in vars(prompts).values() if isinstance(value, str)),
    ]
    said = [
        text for text in said if text.endswith((".", "!", "?")) and "\n" not in text
    ]
    canvas = Canvas()
    with speaking(language):
        for text in said:
            coach._draw_advice(canvas, coach.ABOVE_LETTERS_PANEL, i18n._(text))
    assert len(said) > len(prompts.BIRD_RULES)
    assert not canvas.clipped_texts


def test_a_taunt_moves_aside_for_a_question_or_goes():
    words = taunts.Taunts()
    words.say(taunts.ON_DEFEAT)
    for count in (1, len(taunts.PLACES)):
        words.update(0.5, covered=taunts.PLACES[:count])
        canvas = Canvas()
        words.draw(canvas)
        assert bool(canvas.drawn_texts) == (count == 1)


def test_in_a_raid_a_right_answer_flies_on_to_the_king():
    sky = WatchedSky("raid")
    sky.run(2)
    sky.shoot()
    assert not sky.drawn("king-ouch")
    sky.run(0.6)
    assert sky.drawn("king-ouch")


def test_a_late_pupil_goes_straight_to_the_raids_last_sky():
    sky = WatchedSky("raid")
    sky.step(BeginRaidStage(3))
    sky.run(2)
    assert sky.drawn("sky-") == sky.drawn("sky-5") != []
    assert sky.drawn("king-wing-torn")
    assert not [text for text in sky.texts if text.startswith("Stage")]


def test_a_pupil_who_is_down_is_encouraged_and_then_welcomed_back():
    sky = WatchedSky("raid", by_hand=False)
    sky.until(events.WentDown)
    sky.run(0.5)
    assert "Keep going!" in sky.texts
    assert not sky.drawn("heart-empty", "king-laughing")
    assert prompts.KEEP_ANSWERING in sky.texts
    sky.step(Rescue())
    sky.run(1)
    assert prompts.RESCUED in sky.view.narrate().scene
    assert sky.drawn("rescue-light")
    assert "Keep going!" not in sky.texts


def test_a_pupil_who_is_down_can_still_read_the_answer_to_a_banner():
    sky = WatchedSky("raid", by_hand=False, lesson="4-several-steps")
    sky.rules.hearts.left = 0
    answer = sky.until(events.BirdArrived).bird.question.answer.shown
    sky.run(2)
    assert sky.rules.birds
    assert any(f"= {answer}" in text or f": {answer}" in text for text in sky.texts)


def test_a_thundercloud_hangs_still_and_then_strikes():
    sky = WatchedSky("raid", by_hand=False)
    sky.step(LandAttack(Attack.LIGHTNING))
    sky.run(2)
    (cloud,) = (bird for bird in sky.rules.birds if bird.kind is BirdKind.CLOUD)
    at = layout.bird_position(cloud)
    assert "Thundercloud: " in sky.view.narrate().focus
    assert sky.until(events.BirdArrived).bird is cloud
    assert layout.bird_position(cloud) == at
    assert "Lightning strikes" in sky.captions
    assert "Lightning struck. Hearts left: 2." in sky.view.narrate().scene


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_gale_shows_gusts_which_reduced_motion_stills(reduced_motion):
    sky = WatchedSky("raid", reduced_motion=reduced_motion)
    sky.step(LandAttack(Attack.GALE))
    sky.run(2)
    gusts = sky.drawn("gust")
    sky.run(0.5)
    assert gusts
    assert (sky.drawn("gust") == gusts) == reduced_motion
    sky.until(events.GaleEnded)
    sky.run(2)
    assert not sky.drawn("gust")


def test_a_copy_of_the_view_finishes_a_hit_without_touching_the_first():
    sky = WatchedSky("raid")
    sky.run(2)
    sky.shoot()
    twin = copy.deepcopy(sky)
    twin.run(0.6)
    assert twin.drawn("king-ouch")
    assert not sky.drawn("king-ouch")


def test_how_to_play_has_a_second_page_of_tips(player):
    player.arcade.play(GAME.id, seed="1")
    player.arcade.scenes.pop(player.scene)
    player.click("How to play")
    assert "magpies" not in player.visible_text()
    player.click("Next page")
    assert "magpies" in player.visible_text()
