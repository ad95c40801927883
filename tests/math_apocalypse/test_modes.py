"""When birds come, how the modes differ, and how the bots fare in them."""

from dataclasses import replace
from statistics import mean
from typing import NamedTuple

import pytest

from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.games.math_apocalypse.bots.observation import observe
from recess.games.math_apocalypse.bots.players import BotProfile, PupilBot
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import STEPS_PER_UNIT, BirdKind, Corner
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.scoring import bird_points
from recess.games.math_apocalypse.rules.spawning import pending_answers
from recess.games.math_apocalypse.teaching import COURSE
from recess.learning.attempts import Attempted, Verdict
from recess.platforms.headless import simulate
from tests.support.math_apocalypse import Sky

TOP_CORNERS = (Corner.TOP_LEFT, Corner.TOP_RIGHT)


class Logged(NamedTuple):
    tick: int
    stage: int
    event: events.Event


class WatchedRun:
    """A bot's whole run, with the tick and the stage of every event."""

    def __init__(self, mode, bot, seed="1"):
        setup = GAME.setup(mode, seed)
        act = catalogue.load_bots(GAME.id).start(bot, setup)
        self.rules = Rules(setup)
        self._log = []
        self.bird_ticks = 0
        while not self.rules.outcome:
            self.bird_ticks += len(self.rules.birds)
            for event in self.rules.step(act(self.rules)):
                self._log.append(Logged(self.rules.tick, self.rules.stage, event))

    def seen(self, event_type):
        return [each for each in self._log if isinstance(each.event, event_type)]


def test_pace_starts_at_six_and_moves_a_fifth_of_the_way_to_each_answers_time():
    sky = Sky()
    sky.run(30)
    sky.bird(5)
    sky.run(11)
    sky.cast(5)
    assert sky.rules.pace.mean_seconds == pytest.approx(7, abs=0.01)


def test_an_empty_sky_refills_within_half_a_second():
    sky = Sky(by_hand=False)
    sky.cast(sky.until(events.BirdAppeared).bird.question.answer.text)
    emptied_tick = sky.rules.tick
    sky.until(events.BirdAppeared)
    assert sky.rules.tick - emptied_tick <= seconds(0.5)


@pytest.mark.parametrize(("doublings", "count"), [(0, 2), (1, 2), (2, 3), (5, 3)])
def test_the_sky_is_kept_at_two_birds_or_three_on_a_streak(doublings, count):
    sky = Sky(by_hand=False)
    sky.rules.combo.doublings = doublings
    sky.run(20)
    assert len(sky.rules.birds) == count
    sky.cast(sky.rules.target.question.answer.text)
    sky.run(1)
    assert len(sky.rules.birds) == count


def test_no_bird_comes_while_four_answers_are_pending():
    sky = Sky(by_hand=False)
    sky.rules.combo.doublings = 2
    first = sky.until(events.BirdAppeared).bird
    first.questions *= 3
    sky.run(20)
    assert len(sky.seen(events.BirdAppeared)) == 2


def test_an_unrolled_red_bird_flies_two_units_and_loses_a_point_a_second():
    sky = Sky(by_hand=False)
    sky.rules.pace.mean_seconds = 3
    second = [sky.until(events.BirdAppeared).bird for _ in range(2)][1]
    sky.run(3)
    sky.cast(sky.rules.target.question.answer.text)
    sky.run(0.1)
    distance = second.distance
    sky.run(10)
    slowdown = second.plan.time_percent / 100
    flown = (distance - second.distance) / STEPS_PER_UNIT
    assert flown * slowdown == pytest.approx(20, abs=0.3)
    assert bird_points(second, sky.rules.tick) == pytest.approx(
        50 - 10 / slowdown, abs=1
    )


def test_birds_are_replaced_sooner_as_the_score_and_multiplier_rise():
    def wait(base_points, doublings):
        sky = Sky(by_hand=False)
        sky.rules.stage = 4
        sky.rules.base_points = base_points
        sky.rules.combo.doublings = doublings
        sky.run(5)
        sky.rules.birds[:] = sky.rules.birds[:2]
        sky.rules.remove(sky.rules.birds[0])
        left_at = sky.rules.tick
        return sky.until(events.BirdAppeared).bird.spawn_tick - left_at

    assert wait(0, 0) > wait(2500, 0) > wait(2500, 5)


def test_a_bird_behind_another_gives_a_slow_player_time_and_keeps_its_points():
    sky = Sky(by_hand=False)
    sky.rules.pace.mean_seconds = 15
    second = [sky.until(events.BirdAppeared).bird for _ in range(2)][1]
    sky.run(15)
    sky.cast(sky.rules.target.question.answer.text)
    sky.run(15 + 10)
    assert second in sky.rules.birds
    assert bird_points(second, sky.rules.tick) >= 26


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_an_adventures_sky_averages_more_than_two_birds(bot):
    run = WatchedRun("adventure", bot)
    assert run.bird_ticks / run.rules.tick > 2.1


def test_no_bird_comes_for_three_seconds_after_a_lost_heart():
    sky = Sky(by_hand=False)
    sky.until(events.BirdArrived)
    hurt_tick = sky.rules.tick
    sky.until(events.BirdAppeared)
    assert sky.rules.tick - hurt_tick == seconds(3)


@pytest.mark.sweep
def test_about_fifteen_percent_of_birds_are_blue_and_none_in_stage_one():
    runs = [WatchedRun("adventure", "expert", str(seed)) for seed in range(12)]
    spawns = [spawn for run in runs for spawn in run.seen(events.BirdAppeared)]
    first_kinds = [spawn.event.bird.kind for spawn in spawns if spawn.stage == 1]
    later = [spawn.event.bird for spawn in spawns if spawn.stage > 1]
    # An attack sends no owls, and a pair takes the place of one bird.
    later_kinds = [
        bird.kind
        for bird in later
        if not bird.is_of_attack
        and (bird.kind in (BirdKind.RED, BirdKind.BLUE) or bird.corner in TOP_CORNERS)
    ]
    assert BirdKind.BLUE not in first_kinds
    assert 0.12 < later_kinds.count(BirdKind.BLUE) / len(later_kinds) < 0.18


def test_each_stage_begins_with_three_seconds_of_clear_sky():
    run = WatchedRun("adventure", "novice")
    starts = [each.tick for each in run.seen(events.StageBegan)]
    busy = [each.tick for each in run.seen(events.BirdAppeared | events.BirdArrived)]
    pauses = [min(tick for tick in busy if tick >= start) - start for start in starts]
    assert pauses == [seconds(3)] * 4


def test_endless_goes_past_stage_five_with_faster_birds_until_the_player_falls():
    run = WatchedRun("endless", "expert")
    speed_by_stage = {}
    for spawn in run.seen(events.BirdAppeared):
        bird = spawn.event.bird
        is_ordinary = bird.question.time_percent == bird.flight_percent == 100
        if bird.kind is BirdKind.RED and is_ordinary and not bird.is_sealed:
            speed_by_stage[spawn.stage] = bird.calm_speed / bird.opened_distance
    speeds = list(speed_by_stage.values())
    assert run.rules.outcome is Outcome.LOST
    assert run.rules.stage > 6
    assert speeds == sorted(set(speeds))


def test_a_sprint_is_the_same_three_minutes_for_everyone():
    def birds(bot, seed="friday"):
        run = WatchedRun("sprint", bot, seed)
        assert run.rules.outcome is Outcome.FINISHED
        assert run.rules.tick == seconds(180)
        assert run.rules.hearts is None
        schedule = run.rules.spawner.schedule
        return [
            (spawn.tick, spawn.event.bird.corner, schedule[spawn.tick].questions)
            for spawn in run.seen(events.BirdAppeared)
        ]

    assert birds("idle") == birds("novice") == birds("expert")
    assert birds("idle") != birds("idle", seed="monday")
    assert len(birds("idle")) > 25


@pytest.mark.parametrize(
    ("mode", "seconds_apart", "overheats"),
    [
        ("sprint", 1, True),
        ("sprint", 2, False),
        ("adventure", 1, True),
        ("adventure", 2, False),
        ("practice", 1, False),
    ],
)
def test_only_a_burst_of_guesses_against_a_clock_overheats_the_staff(
    mode, seconds_apart, overheats
):
    sky = Sky(mode)
    bird = sky.bird(5)
    for guess in (1, 2, 3):
        sky.cast(guess)
        sky.run(seconds_apart)
    sky.cast(5)
    assert (bird in sky.rules.birds) == overheats
    sky.run(4)
    sky.cast(5)
    assert sky.rules.birds == []


def test_practice_has_no_clock_and_no_hearts():
    sky = Sky("practice", by_hand=False)
    sky.run(600)
    [bird] = sky.rules.birds
    sky.cast(bird.question.answer.text)
    assert (sky.rules.score, sky.rules.hearts, sky.rules.outcome) == (50, None, None)


def test_practice_reveals_an_answer_and_does_not_record_copying_it_as_right():
    sky = Sky("practice", by_hand=False)
    bird = sky.until(events.BirdAppeared).bird
    sky.run(1)
    sky.cast(999)
    assert not sky.rules.is_revealed(bird)
    sky.cast(998)
    assert sky.seen(events.AnswerRevealed) == [events.AnswerRevealed(bird.question)]
    sky.cast(bird.question.answer.text)
    assert (sky.rules.birds, sky.rules.score, sky.rules.combo.meter) == ([], 10, 0)
    assert [event.verdict for event in sky.seen(Attempted)] == [Verdict.WRONG] * 2


@pytest.mark.parametrize("mode", ["adventure", "sprint", "practice"])
@pytest.mark.parametrize(
    "text", ['facts = ["7 x 8"]', "times = [0]", 'facts = ["2 x 2", "2 x 3"]']
)
def test_a_lesson_with_one_or_two_answers_still_plays_to_the_end(mode, text):
    setup = GAME.setup(mode, "1", lesson=COURSE.read("few", text))
    rules = Rules(setup)
    act = catalogue.load_bots(GAME.id).start("expert", setup)
    happened = []
    while not rules.outcome:
        happened += rules.step(act(rules))
        answers = pending_answers(rules)
        assert len(answers) == len(set(answers))
    hits = [event for event in happened if isinstance(event, events.BirdHit)]
    assert rules.outcome is not Outcome.LOST
    assert len(hits) >= 20


def test_a_harder_question_flies_longer_and_loses_its_points_more_slowly():
    def flight(fact, mode="sprint"):
        """Return the seconds that its bird flies, and its points after twelve."""
        sky = Sky(mode, lesson=COURSE.read("one", f'facts = ["{fact}"]'), by_hand=False)
        bird = sky.until(events.BirdAppeared).bird
        sky.run(12)
        points = bird_points(bird, sky.rules.tick)
        sky.until(events.BirdArrived)
        return round((sky.rules.tick - bird.spawn_tick) / TICKS_PER_SECOND), points

    assert flight("7 x 8") == flight("2 + 1") == (24, 38)
    assert flight("347 + 285") == (34, 42)
    # An adventure adapts, and expects a newcomer to find this one hard.
    assert flight("347 + 285", "adventure") == (39, 43)
    assert flight("87 x 68") == (60, 46)


@pytest.mark.parametrize("seed", range(5))
def test_a_perfect_player_never_loses_a_heart(seed):
    setup = GAME.setup("adventure", str(seed), lesson=COURSE.lessons[21 + 9 * seed])
    rules = Rules(setup)
    perfect = BotProfile(seconds_per_answer=3, percent_right=100)
    bot = PupilBot(lambda label: perfect, setup)
    happened = []
    while not rules.outcome:
        happened += rules.step(bot.act(observe(rules)))
    assert rules.outcome is Outcome.WON
    assert not [event for event in happened if isinstance(event, events.BirdArrived)]


@pytest.mark.parametrize("seed", range(10))
def test_a_child_who_needs_twelve_seconds_clears_stage_one_at_half_speed(seed):
    setup = replace(GAME.setup("adventure", str(seed)), speed=50)
    rules = Rules(setup)
    act = catalogue.load_bots(GAME.id).start("slow", setup)
    while rules.stage == 1 and not rules.outcome:
        rules.step(act(rules))
    assert rules.stage == 2


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("bot", "claimed_seconds", "claimed_share"),
    [("novice", 6, 0.8), ("average", 4.5, 0.85), ("expert", 2, 0.97)],
)
def test_bots_have_the_speed_and_accuracy_that_they_claim(
    bot, claimed_seconds, claimed_share
):
    runs = [WatchedRun("practice", bot, str(seed)) for seed in range(16)]
    attempts = [each.event for run in runs for each in run.seen(Attempted)]
    mean_seconds = mean(attempt.ticks for attempt in attempts) / TICKS_PER_SECOND
    share_right = mean(attempt.verdict is Verdict.RIGHT for attempt in attempts)
    assert mean_seconds == pytest.approx(claimed_seconds, rel=0.06)
    assert share_right == pytest.approx(claimed_share, abs=0.04)


@pytest.mark.sweep
def test_better_players_score_more_in_a_sprint():
    def total_score(bot):
        runs = [simulate(GAME, BotRun("sprint", bot), str(seed)) for seed in range(5)]
        return sum(run.result.score for run in runs)

    bots = ("idle", "random", "novice", "average", "expert")
    idle, random, novice, average, expert = map(total_score, bots)
    assert idle < random < novice < average < expert
