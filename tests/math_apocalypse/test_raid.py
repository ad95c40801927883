"""One pupil's sky in a class's raid, and the attacks that reach it."""

import pytest

from recess.engine.simulation.record import RECORD
from recess.engine.simulation.replay import verify
from recess.engine.simulation.session import Session
from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import Attack, BeginRaidStage, LandAttack, Rescue
from recess.games.math_apocalypse.bots.suite import BOTS
from recess.games.math_apocalypse.game import GAME, RAIDING
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.rules.storm import FLOCK_SIZE
from recess.games.math_apocalypse.teaching import COURSE
from tests.support.math_apocalypse import Sky
from tests.support.question_sets import four_choices, set_lesson

CHOICES = set_lesson(four_choices(6))
LESSONS = {
    "labels": COURSE.find("grade-3"),
    "cards": COURSE.find("3-unit-parts"),
    "choices": CHOICES,
    "one fact": COURSE.read("one", 'facts = ["7 x 8"]'),
}


def raid(lesson=None):
    sky = Sky("raid", by_hand=False, lesson=lesson)
    sky.run(2)
    return sky


def answer(sky):
    sky.cast(sky.rules.target.question.answer.text)
    sky.run(1)


def gather_cloud(sky):
    sky.step(LandAttack(Attack.LIGHTNING))
    while not sky.rules.target or sky.rules.target.kind is not BirdKind.CLOUD:
        sky.step()
    return sky.rules.target


@pytest.mark.parametrize("mode", ["adventure", "endless", "sprint", "practice"])
def test_other_modes_ignore_a_raids_commands(mode):
    told = Sky(mode, by_hand=False)
    untold = Sky(mode, by_hand=False)
    told.step(BeginRaidStage(2), Rescue(), *map(LandAttack, Attack))
    untold.step()
    assert told.rules.snapshot() == untold.rules.snapshot()


def test_the_raids_stages_go_through_the_lessons_without_a_pause():
    sky = raid()
    met = []
    for stage in (1, 2, 3):
        birds = list(sky.rules.birds)
        sky.step(BeginRaidStage(stage))
        assert sky.rules.birds[: len(birds)] == birds
        for _ in range(7):
            met.append(sky.rules.lesson_stage)
            answer(sky)
    sky.step(BeginRaidStage(2))
    assert list(dict.fromkeys(met)) == [1, 2, 3, 4, 5]
    assert [each.stage for each in sky.seen(events.StageBegan)] == [2, 3]


def test_a_pupil_who_is_down_plays_on_and_loses_nothing_until_rescued():
    sky = raid()
    sky.until(events.WentDown)
    assert RAIDING.is_down(sky.rules)
    assert not sky.until(events.BirdArrived).took_heart
    sky.run(1)
    answer(sky)
    for guess in range(900, 903):
        sky.cast(guess)
    hearts = sky.rules.hearts
    assert (hearts.left, hearts.cracks, sky.rules.outcome) == (0, 0, None)
    assert sky.rules.score > 0
    assert events.Rescued() in sky.step(Rescue())
    assert (hearts.left, RAIDING.is_down(sky.rules)) == (3, False)


def test_no_heart_is_lost_for_five_seconds_after_a_rescue():
    sky = raid()
    sky.until(events.WentDown)
    sky.step(Rescue())
    for wait_seconds, hearts in [(4, 3), (1, 2)]:
        sky.run(wait_seconds)
        sky.rules.target.distance = 1
        assert sky.until(events.BirdArrived).took_heart == (hearts < 3)
        assert sky.rules.hearts.left == hearts


def test_a_rescue_does_nothing_for_a_pupil_who_is_not_down():
    sky = raid()
    sky.until(events.BirdArrived)
    sky.step(Rescue())
    assert sky.rules.hearts.left == 2


def test_a_flock_fills_the_sky_and_its_last_bird_waits_for_a_lane():
    sky = raid()
    sky.step(LandAttack(Attack.FLOCK))
    sky.run(2)
    assert len(sky.rules.birds) == 4
    answer(sky)
    assert (
        sum(each.bird.is_of_flock for each in sky.seen(events.BirdAppeared))
        == FLOCK_SIZE
    )


def test_a_flock_leaves_with_the_first_heart_that_it_takes():
    sky = raid()
    sky.rules.birds.clear()
    sky.step(LandAttack(Attack.FLOCK))
    assert sky.until(events.BirdArrived).bird.is_of_flock
    assert (sky.rules.birds, sky.rules.hearts.left) == ([], 2)


def test_a_gale_hurries_the_birds_for_six_seconds():
    sky = raid()
    bird = sky.rules.target
    calm_speed = bird.speed
    sky.step(LandAttack(Attack.GALE))
    assert bird.speed > 2 * calm_speed
    sky.until(events.GaleEnded)
    assert (sky.rules.tick, bird.speed) == (seconds(2 + 6), calm_speed)


def test_a_cloud_strikes_unless_it_is_answered_and_waits_for_a_slow_pupil():
    def ticks_to_strike(pace_seconds):
        sky = raid()
        sky.rules.pace.mean_seconds = pace_seconds
        cloud = gather_cloud(sky)
        assert sky.until(events.BirdArrived) == events.BirdArrived(cloud, True)
        return sky.rules.tick - cloud.spawn_tick

    assert seconds(9) < ticks_to_strike(2) < seconds(12) < ticks_to_strike(12)
    sky = raid()
    cloud = gather_cloud(sky)
    answer(sky)
    assert (cloud in sky.rules.birds, sky.rules.hearts.left) == (False, 3)


def test_a_cloud_waits_for_a_banner_to_go_and_strikes_at_a_wrong_choice():
    sky = raid(CHOICES)
    sky.step(LandAttack(Attack.LIGHTNING))
    sky.run(5)
    [bird] = sky.rules.birds
    sky.choose_wrongly(bird.question)
    cloud = sky.until(events.BirdAppeared).bird
    assert (cloud.kind, sky.rules.hearts.left) == (BirdKind.CLOUD, 3)
    sky.run(1)
    sky.choose_wrongly(cloud.question)
    assert sky.rules.hearts.left == 2


def test_a_wrong_choice_lets_a_flock_take_its_heart():
    sky = raid(CHOICES)
    sky.rules.birds.clear()
    sky.step(LandAttack(Attack.FLOCK))
    sky.run(2)
    sky.choose_wrongly(sky.rules.target.question)
    assert sky.rules.hearts.left == 2
    assert not sky.until(events.BirdAppeared).bird.is_of_flock


@pytest.mark.parametrize("lesson", LESSONS)
def test_an_expert_weathers_every_attack_is_kept_busy_and_leaves_a_true_record(lesson):
    setup = GAME.setup("raid", "1", lesson=LESSONS[lesson])
    session = Session(GAME.ruleset, setup)
    act = BOTS.start("expert", setup)
    happened = []
    empty_ticks = 0
    for attack in Attack:
        happened += session.step([LandAttack(attack)])
        for _ in range(seconds(20)):
            happened += session.step(act(session.rules))
            empty_ticks += not session.rules.open_birds
    misses = [each for each in happened if isinstance(each, events.ChoiceMissed)]
    hits = [each.bird for each in happened if isinstance(each, events.BirdHit)]
    assert not [each for each in happened if isinstance(each, events.BirdArrived)]
    assert BirdKind.CLOUD in [bird.kind for bird in hits]
    assert empty_ticks < seconds(0.5) * (len(hits) + 1) + seconds(3.5) * len(misses)
    assert verify(GAME.ruleset, RECORD.load(RECORD.dump(session.record()))) is None
