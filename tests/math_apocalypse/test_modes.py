from dataclasses import replace

import pytest

from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import seconds
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.games.math_apocalypse.bots.players import BotProfile, PupilBot, observe
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules import events as ev
from recess.games.math_apocalypse.rules.enemies import BirdKind, Corner
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.player import Pace
from recess.games.math_apocalypse.teaching import COURSE
from recess.learning.attempts import Attempted, Verdict
from recess.platforms.headless import simulate
from tests.support.math_apocalypse import Sky


def watch(mode, bot, seed="1"):
    """A bot's whole run, as (tick, stage, event)."""
    setup = GAME.setup(mode, seed)
    siege = Rules(setup)
    act = catalogue.load_bots(GAME.id).start(bot, setup)
    log = []
    while not siege.outcome:
        log += [(siege.tick, siege.stage, event) for event in siege.step(act(siege))]
    return siege, log


@pytest.mark.parametrize(
    ("pace", "progress", "doublings", "gap"),
    [
        (6, 0, 0, 9),
        (6, 1, 0, 7.2),
        (6, 0, 5, 7.65),
        (0.5, 0, 0, 3),
        (30, 0.5, 2, 11.421),
        (4, 9, 0, 2),
    ],
)
def test_the_gap_between_birds_follows_pace_progress_and_multiplier(
    pace, progress, doublings, gap
):
    assert Pace(pace).gap(progress, doublings) == seconds(gap)


def test_pace_starts_at_six_and_moves_a_fifth_of_the_way_to_each_answers_time():
    sky = Sky()
    sky.run(30)
    sky.bird(5)
    sky.run(11)
    sky.cast(5)
    assert sky.siege.pace.mean_seconds == pytest.approx(7, abs=0.01)


def test_an_empty_sky_refills_within_half_a_second():
    sky = Sky(by_hand=False)
    sky.cast(sky.until(ev.BirdAppeared).bird.question.answer)
    emptied = sky.siege.tick
    sky.until(ev.BirdAppeared)
    assert sky.siege.tick - emptied <= seconds(0.5)


def test_a_player_on_a_streak_meets_a_flight_of_birds_and_then_all_of_their_gaps():
    sky = Sky(by_hand=False)
    sky.siege.combo.doublings = 1
    first, second, third = (sky.until(ev.BirdAppeared).bird.born for _ in range(3))
    assert (second - first, third - second) == (seconds(0.45), 2 * sky.siege.gap)


def test_no_bird_comes_while_four_answers_are_pending():
    sky = Sky(by_hand=False)
    sky.siege.pace.mean_seconds = 2
    sky.run(26)
    assert len(sky.seen(ev.BirdAppeared)) == 4
    assert {bird.corner for bird in sky.siege.birds} == set(Corner)


def test_no_bird_comes_for_three_seconds_after_a_lost_heart():
    sky = Sky(by_hand=False)
    sky.until(ev.BirdArrived)
    hurt = sky.siege.tick
    sky.until(ev.BirdAppeared)
    assert sky.siege.tick - hurt == seconds(3)


def test_a_blue_bird_counts_as_three_spawns():
    sky = Sky(by_hand=False)
    sky.siege.stage = 2
    while (bird := sky.until(ev.BirdAppeared).bird).kind is BirdKind.RED:
        sky.siege.birds.clear()
    sky.until(ev.BirdAppeared)
    assert sky.siege.tick - bird.born == 3 * seconds(9)


@pytest.mark.sweep
def test_about_fifteen_percent_of_birds_are_blue_and_none_in_stage_one():
    logs = [watch("adventure", "expert", str(seed))[1] for seed in range(12)]
    birds = [
        (stage, e.bird.kind)
        for log in logs
        for _, stage, e in log
        if isinstance(e, ev.BirdAppeared)
    ]
    later = [kind for stage, kind in birds if stage > 1]
    assert (1, BirdKind.BLUE) not in birds
    assert 0.12 < later.count(BirdKind.BLUE) / len(later) < 0.18


def test_each_stage_begins_with_three_seconds_of_clear_sky():
    _, log = watch("adventure", "novice")
    starts = [tick for tick, _, event in log if isinstance(event, ev.StageBegan)]
    busy = [
        tick
        for tick, _, event in log
        if isinstance(event, ev.BirdAppeared | ev.BirdArrived)
    ]
    assert [
        min(tick for tick in busy if tick >= start) - start for start in starts
    ] == [seconds(3)] * 4


def test_endless_goes_past_stage_five_with_faster_birds_until_the_player_falls():
    siege, log = watch("endless", "expert")
    birds = [
        (stage, event.bird)
        for _, stage, event in log
        if isinstance(event, ev.BirdAppeared)
    ]
    reds = {
        s: b.speed
        for s, b in birds
        if b.kind is BirdKind.RED and b.question.time_percent == 100
    }
    assert siege.outcome is Outcome.LOST
    assert siege.stage > 6
    assert list(reds.values()) == sorted(set(reds.values()))


def test_a_sprint_is_the_same_three_minutes_for_everyone():
    def birds(bot, seed="friday"):
        siege, log = watch("sprint", bot, seed)
        assert (siege.outcome, siege.tick, siege.hearts) == (
            Outcome.FINISHED,
            seconds(180),
            None,
        )
        eggs = siege.flock.schedule
        return [
            (t, e.bird.corner, eggs[t].questions)
            for t, _, e in log
            if isinstance(e, ev.BirdAppeared)
        ]

    assert birds("idle") == birds("novice") == birds("expert")
    assert birds("idle") != birds("idle", seed="monday")
    assert len(birds("idle")) > 25


@pytest.mark.parametrize(
    ("mode", "apart", "hot"),
    [("sprint", 1, True), ("sprint", 2, False), ("adventure", 1, False)],
)
def test_only_a_burst_of_guesses_in_a_sprint_overheats_the_staff(mode, apart, hot):
    sky = Sky(mode)
    bird = sky.bird(5)
    for guess in (1, 2, 3):
        sky.cast(guess)
        sky.run(apart)
    sky.cast(5)
    assert (bird in sky.siege.birds) == hot
    sky.run(4)
    sky.cast(5)
    assert sky.siege.birds == []


def test_practice_has_no_clock_and_no_hearts():
    sky = Sky("practice", by_hand=False)
    sky.run(600)
    [bird] = sky.siege.birds
    sky.cast(bird.question.answer)
    assert (sky.siege.score, sky.siege.hearts, sky.siege.outcome) == (50, None, None)


def test_in_practice_a_stuck_player_is_shown_the_answer_and_copying_it_is_not_recorded_as_right():
    sky = Sky("practice", by_hand=False)
    bird = sky.until(ev.BirdAppeared).bird
    sky.run(1)
    sky.cast(999)
    assert not sky.siege.is_revealed(bird)
    sky.cast(998)
    assert sky.seen(ev.AnswerRevealed) == [ev.AnswerRevealed(bird.question)]
    sky.cast(bird.question.answer)
    assert (sky.siege.birds, sky.siege.score, sky.siege.combo.meter) == ([], 10, 0)
    assert [event.verdict for event in sky.seen(Attempted)] == [Verdict.WRONG] * 2


@pytest.mark.parametrize("mode", ["adventure", "sprint", "practice"])
@pytest.mark.parametrize(
    "text", ['facts = ["7 x 8"]', "times = [0]", 'facts = ["2 x 2", "2 x 3"]']
)
def test_a_lesson_with_one_or_two_answers_still_plays_to_the_end(mode, text):
    setup = GAME.setup(mode, "1", lesson=COURSE.read("few", text))
    siege = Rules(setup)
    act = catalogue.load_bots(GAME.id).start("expert", setup)
    hits = 0
    while not siege.outcome:
        hits += sum(isinstance(event, ev.BirdHit) for event in siege.step(act(siege)))
        answers = [
            question.answer for bird in siege.birds for question in bird.questions
        ]
        assert len(answers) == len(set(answers))
    assert siege.outcome is not Outcome.LOST
    assert hits >= 20


def test_a_harder_question_flies_longer_and_loses_its_points_more_slowly():
    def flight(fact, mode="sprint"):
        sky = Sky(mode, lesson=COURSE.read("one", f'facts = ["{fact}"]'), by_hand=False)
        bird = sky.until(ev.BirdAppeared).bird
        sky.run(12)
        worth = bird.worth(sky.siege.tick)
        sky.until(ev.BirdArrived)
        return round((sky.siege.tick - bird.born) / 60), worth

    assert flight("7 x 8") == flight("2 + 1") == (24, 38)
    assert flight("347 + 285") == (34, 42)
    assert flight("347 + 285", "adventure") == (
        39,
        43,
    )  # A newcomer is expected to find it hard.
    assert flight("87 x 68") == (60, 46)


@pytest.mark.parametrize("seed", range(5))
def test_a_perfect_player_never_loses_a_heart(seed):
    setup = GAME.setup("adventure", str(seed), lesson=COURSE.lessons[21 + 9 * seed])
    siege = Rules(setup)
    pupil = PupilBot(lambda label: BotProfile(3, percent_right=100), setup)
    events = []
    while not siege.outcome:
        events += siege.step(pupil.act(observe(siege)))
    assert siege.outcome is Outcome.WON
    assert not [event for event in events if isinstance(event, ev.BirdArrived)]


@pytest.mark.parametrize("seed", range(10))
def test_a_child_who_needs_twelve_seconds_clears_stage_one_at_half_speed(seed):
    setup = replace(GAME.setup("adventure", str(seed)), speed=50)
    siege = Rules(setup)
    act = catalogue.load_bots(GAME.id).start("slow", setup)
    while siege.stage == 1 and not siege.outcome:
        siege.step(act(siege))
    assert siege.stage == 2


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("bot", "mean", "share"),
    [("novice", 6, 0.8), ("average", 4.5, 0.85), ("expert", 2, 0.97)],
)
def test_bots_have_the_speed_and_accuracy_that_they_claim(bot, mean, share):
    logs = [watch("practice", bot, str(seed))[1] for seed in range(16)]
    tries = [
        event for log in logs for _, _, event in log if isinstance(event, Attempted)
    ]
    assert sum(each.ticks for each in tries) / len(tries) / 60 == pytest.approx(
        mean, rel=0.06
    )
    assert sum(each.verdict is Verdict.RIGHT for each in tries) / len(
        tries
    ) == pytest.approx(share, abs=0.04)


@pytest.mark.sweep
def test_better_players_score_more_in_a_sprint():
    def total(bot):
        return sum(
            simulate(GAME, BotRun("sprint", bot), str(seed)).result.score
            for seed in range(5)
        )

    assert (
        total("idle")
        < total("random")
        < total("novice")
        < total("average")
        < total("expert")
    )
