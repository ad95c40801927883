"""The real `recess class`, a projector and three pupils play a raid and a race."""

import re
from contextlib import closing

import pytest

from recess.cli.dev.chromium import wait_until_ready
from recess.engine.simulation.record import RECORD
from recess.game_api.raid_commands import LandAttack
from recess.games.math_apocalypse.bots.solvers.whole_numbers import work_out
from recess.live.raid import FIRST_ATTACK_MS, WARNING_MS
from recess.live.results import MIN_STREAK
from recess.platforms.browser.projector_page import MAX_FRAME_SECONDS
from recess.protocol.live import FULL_HEALTH
from recess.server.database.connection import Database
from recess.server.verification.results import RunStatus
from tests.support.laptop import choose_password, join
from tests.support.live_tabs import (
    ProjectorTab,
    PupilTab,
    StoredGame,
    answer_more,
    play_until,
)
from tests.support.needs import eventually

NAMES = ("Ana Díaz", "Ben Okafor", "Cy Tran")
FALSE_SCORE = 900_000
MISSED_HEADING = re.compile("of us missed this one|try this one together")


@pytest.fixture
def database(laptop, tmp_path):
    """The database of the running server."""
    with closing(Database(tmp_path / "home")) as database:
        yield database


def make_class(teacher, laptop):
    """Save a class, go to its board, and return its code."""
    choose_password(teacher, laptop)
    teacher.get_by_label("Its name").fill("Otters")
    teacher.locator("textarea").fill("\n".join(NAMES))
    teacher.get_by_role("button", name="Preview").click()
    teacher.get_by_role("button", name="Save 3 pupils").click()
    teacher.get_by_role("link", name="Board").click()
    return teacher.locator(".heading strong").last.text_content()


def open_lobby(teacher, kind):
    """Go from the board to a lobby, in two clicks."""
    teacher.page.get_by_role("link", name="Play live").click()
    teacher.page.get_by_role("button", name=f"Open a {kind}").click()
    projector = ProjectorTab(teacher)
    projector.body_has("phase", "lobby")
    return projector


def start(projector, pupils):
    for pupil in pupils:
        pupil.tab.hears("Your teacher will start the game.")
    projector.tab.hears(f"{len(pupils)} ", "focus")
    projector.press("Start")
    projector.body_has("phase", "playing")


def miss_once(pupil):
    """Be out by one, after a second. A quicker or wilder miss names no question."""
    pupil.tab.question()
    pupil.tab.settle(frames=10)
    pupil.cast(str(max(map(work_out, pupil.questions()), default=0) + 1))


def each_one_hits(projector, pupils):
    before = {pupil: projector.status_of(pupil).hits for pupil in pupils}
    play_until(
        pupils,
        lambda: all(projector.status_of(each).hits > before[each] for each in pupils),
        "a fireball from every tower",
    )


def every_hit_arrives(projector, pupils):
    eventually(
        lambda: all(
            projector.status_of(each).hits == each.right_count() for each in pupils
        ),
        "every hit to reach the projector",
    )


def an_attack_lands(stored, pupils):
    stored.skip_to(FIRST_ATTACK_MS - WARNING_MS)
    eventually(
        lambda: all(pupil.has_heard("A flock arrives.") for pupil in pupils),
        "an attack in every sky",
        seconds=90,
    )


def reload_the_projector(projector):
    before = projector.latest
    projector.reload()
    projector.body_has("phase", "playing")
    projector.tab.hears("The class fights the Storm King.")
    after = projector.latest
    assert [each.id for each in after.players] == [each.id for each in before.players]
    assert after.raid.health <= before.raid.health < FULL_HEALTH
    assert after.clock.left_ms < before.clock.left_ms


def play_on_alone_and_return(projector, dropped, pupils):
    def is_missed():
        is_told = dropped.has_heard("Not connected. Keep playing!")
        return is_told and not projector.status_of(dropped).is_present

    play_until(pupils, is_missed, "a pupil to be missed")
    hits = projector.status_of(dropped).hits
    play_until([dropped], lambda: dropped.right_count() > hits, "a hit while offline")
    assert projector.status_of(dropped).hits == hits
    dropped.come_back()
    every_hit_arrives(projector, [dropped])
    assert projector.status_of(dropped).is_present


def restart_the_server(laptop, projector, pupils):
    laptop.process.kill()
    laptop.process.wait()
    answer_more(pupils[:1], 1)
    projector.body_has("connection", "lost")
    laptop.start(laptop.port)
    projector.body_has("connection", "open")
    every_hit_arrives(projector, pupils)


def pause_and_carry_on(projector, pupils):
    projector.press("Pause")
    projector.tab.hears("Paused")
    left_ms = projector.latest.clock.left_ms
    for pupil in pupils:
        pupil.tab.hears("Eyes on your teacher")
        # This must not be among the answers that are stored.
        pupil.tab.press("5", "Enter")
        pupil.tab.settle()
    assert projector.latest.clock.left_ms == left_ms
    projector.press("Carry on")
    projector.body_has("paused", "false")


def check_the_work(projector, stored, pupils):
    """Check that every record verifies, and that just what was typed is stored."""
    eventually(lambda: projector.latest.results.is_settled, "the results")
    for pupil in pupils:
        id = projector.status_of(pupil).id
        eventually(lambda id=id: stored.room.player(id).is_checked, "every record")
        verdicts = {(run.status, run.reason) for run in stored.runs_of(id)}
        assert verdicts == {(RunStatus.VERIFIED, None)}
        assert [answer.given for answer in stored.answers_of(id)] == pupil.typed


def play_a_raid(laptop, projector, stored, pupils):
    ana, ben, _cy = pupils
    start(projector, pupils)
    miss_once(ana)
    each_one_hits(projector, pupils)
    an_attack_lands(stored, pupils)

    ben.drop()
    answer_more(pupils, 1)
    reload_the_projector(projector)
    play_on_alone_and_return(projector, ben, pupils)

    restart_the_server(laptop, projector, pupils)
    pause_and_carry_on(projector, pupils)
    each_one_hits(projector, pupils)
    play_until(
        pupils,
        lambda: any(each.best_streak >= MIN_STREAK for each in stored.room.players),
        "a streak that earns an award",
    )
    # If Ana's miss named no question, then a bird that gets through will.
    eventually(stored.missed_questions, "a missed question")
    every_hit_arrives(projector, pupils)
    stored.skip_to(stored.room.length_ms - 1)
    projector.body_has("phase", "results")


def check_the_raid(projector, stored, pupils):
    check_the_work(projector, stored, pupils)
    for pupil in pupils:
        status = projector.status_of(pupil)
        answers = stored.answers_of(status.id)
        assert status.hits == sum(answer.is_right for answer in answers)
        record = RECORD.load(stored.runs_of(status.id)[-1].record)
        assert LandAttack.__name__ in [command.name for command in record.commands]
        pupil.tab.hears("The Storm King got away")


def fact_of(question, answer):
    """Return a sum's numbers and signs in no order, as 9 + 4 and 4 + 9 are one fact."""
    return sorted(re.findall(r"\d+|[+−×÷]", f"{question} {answer}"))


def show_the_awards_and_a_question(projector, stored):
    streaks = {each.id: each.best_streak for each in stored.room.players}
    longest = max(streaks.values())
    words = rf"Longest streak: (.+?)\. {longest} right answers in a row"
    winners = re.search(words, projector.tab.hears("Longest streak"))[1].split(", ")
    ids = {each.name: each.id for each in projector.latest.players}
    assert {streaks[ids[name]] for name in winners} == {longest}

    projector.press("Questions we missed")
    question = projector.tab.hears(MISSED_HEADING).partition(". ")[2]
    missed = stored.missed_questions()
    facts = [fact_of(text, answer) for text, answer in missed.items()]
    assert fact_of(question, work_out(question)) in facts, (question, missed)
    projector.press("Show the answer")
    assert f"= {work_out(question)}." in projector.tab.hears("The answer:")


def play_a_race(projector, stored, pupils):
    _ana, ben, _cy = pupils
    start(projector, pupils)
    play_until(
        pupils,
        lambda: all(each.score for each in projector.latest.players),
        "every kart to move",
    )

    ben.drop()
    right_count = ben.right_count()
    play_until([ben], lambda: ben.right_count() > right_count, "points while offline")
    ben.come_back()
    best_score = ben.best_score()
    eventually(lambda: projector.status_of(ben).score == best_score, "the late points")
    ben.page.reload()
    wait_until_ready(ben.page)
    answer_more(pupils, 1)

    # The track believes a report, but the podium must not.
    ben_id = projector.status_of(ben).id
    [second] = eventually(lambda: stored.room.player(ben_id).rounds[1:], "a new round")
    ben.claim_score(stored.game, second, FALSE_SCORE)
    eventually(lambda: projector.status_of(ben).score == FALSE_SCORE, "a false lead")
    projector.page.locator("#end").click()
    projector.press("End the game")
    projector.body_has("phase", "results")


def check_the_race(projector, stored, pupils):
    """Check that places follow the best verified rounds. A reload began a second."""
    check_the_work(projector, stored, pupils)
    players = projector.latest.players
    runs = {each.name: stored.runs_of(each.id) for each in players}
    assert [len(runs[pupil.name]) for pupil in pupils] == [1, 2, 1]
    best = {name: max(run.score for run in runs[name]) for name in runs}
    assert best == {pupil.name: pupil.best_score() for pupil in pupils}

    podium = projector.tab.hears("Place 1:")
    ranked = sorted(best.values(), reverse=True)
    for name, score in best.items():
        place = ranked.index(score) + 1
        assert re.search(rf"Place {place}: [^.]*{name}[^.]*with {score:,}\.", podium)
    winner = max(pupils, key=lambda pupil: best[pupil.name])
    winner.tab.hears("You won!")


def test_a_raid_and_then_a_race(laptop, database, new_tab):
    teacher = new_tab(800, 500).draw_every(MAX_FRAME_SECONDS)
    code = make_class(teacher.page, laptop)
    projector = open_lobby(teacher, "raid")
    pupils = [PupilTab(new_tab(), name) for name in NAMES]
    for pupil in pupils:
        join(pupil.tab, code, pupil.name, is_hurried=False)

    raid = StoredGame(database, projector.latest.game)
    play_a_raid(laptop, projector, raid, pupils)
    check_the_raid(projector, raid, pupils)
    show_the_awards_and_a_question(projector, raid)

    projector.press("Finish")
    teacher.page.get_by_role("link", name="Board").click()
    projector = open_lobby(teacher, "race")
    race = StoredGame(database, projector.latest.game)
    play_a_race(projector, race, pupils)
    check_the_race(projector, race, pupils)
