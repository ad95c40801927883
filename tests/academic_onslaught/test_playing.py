"""Academic Onslaught through the arcade, with a device's inputs."""

import pytest

from recess.engine.graphics.display_list import Box
from recess.engine.input.events import FocusLost, Key, PadState, Pointer, PointerPhase
from recess.engine.input.keymap import SIDEWAYS
from recess.engine.input.steering import Device
from recess.games import catalogue
from recess.games.academic_onslaught import controls
from recess.games.academic_onslaught.content.items import BEER, HOMEWORK, STAR
from recess.games.academic_onslaught.rules.game_rules import Phase
from recess.games.academic_onslaught.rules.player import MIN_X, TOP_SPEED
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.rules.transcript import cumulative_gpa
from recess.games.academic_onslaught.view.menu import CHANGE_STUDENT_BUTTON
from tests.support.academic_onslaught import (
    GAME,
    flawlessly,
    play_by_keys,
    sail_through,
)
from tests.support.player import Player

MOVES = {
    Device.KEYS: Key("ArrowLeft"),
    Device.MOUSE: Pointer(PointerPhase.MOVE, (0, 400)),
    Device.TOUCH: Pointer(PointerPhase.DOWN, (0, 400), 1, True),
}


def start(player, mode="degree"):
    play = player.arcade.play(GAME, mode, "1")
    player.press("ArrowRight", "Enter")
    assert player.rules.phase is Phase.STUDYING
    return play


def test_the_intro_asks_about_instructions_and_they_explain_itr(player):
    player.arcade.play(GAME)
    player.wait(20)
    assert "Do you want instructions?" in player.visible_text()
    player.press("Enter")
    assert "Ineligible To Re-register" in player.visible_text()
    player.press("Enter")
    assert "Freshman fall" in player.visible_text()


@pytest.mark.parametrize("chosen", [None, *Device])
@pytest.mark.parametrize("used", Device)
def test_the_setting_chooses_what_steers(player, chosen, used):
    player.context.change_settings(steering=chosen)
    start(player)
    player.send(MOVES[used])
    player.wait(1)
    assert (player.rules.head.x == MIN_X) == (chosen in (None, used))


def test_a_key_held_into_a_pause_is_let_go(player):
    start(player)
    player.send(Key("KeyA"), FocusLost())
    player.press("Escape")
    player.wait(1)
    assert player.rules.head.x > 700


@pytest.mark.parametrize(("younger", "drink"), [(False, "beer"), (True, "soda")])
def test_younger_players_get_soda_from_the_instructions_to_the_catch(
    player, younger, drink
):
    player.context.change_settings(younger=younger)
    player.arcade.play(GAME)
    player.press("Enter")
    seen = set(player.sprites())
    player.press("Enter")
    rules = player.rules
    rules.falling += [Drop(BEER, rules.head.x + aside, 30, False) for aside in (0, 300)]
    for _ in range(60):
        player.send()
        seen.update(player.sprites())
    assert {name[:4] for name in seen} & {"beer", "soda"} == {drink}


def test_the_head_reacts_to_a_catch_and_to_a_miss(player):
    play = start(player)
    faces = {}
    for autopilot, changed in (
        (flawlessly, lambda: player.rules.meter > 250),
        (lambda _: [], lambda: not player.rules.streak),
    ):
        play.autopilot = autopilot
        player.wait_until(changed)
        face = next(name for name in player.sprites() if name.startswith("face"))
        faces[player.rules.streak > 0] = face
    assert faces[True] == "face-happy"
    assert faces[False] in (
        "face-oops",
        "face-queasy",
        "face-asleep",
        "face-gamer",
        "face-zombie",
    )


def test_a_guest_graduates_reads_the_transcript_and_puts_a_name_in_the_top_ten(player):
    play = start(player)
    play.autopilot = flawlessly
    player.wait_until(lambda: player.rules.phase is Phase.GRADUATING, seconds=400)
    play.autopilot = None
    player.press("Enter")
    player.wait(30)
    assert all(
        words in player.visible_text()
        for words in ("Senior spring", "4.00", "Summa cum laude", "Grad school")
    )
    player.press("ArrowRight", "Enter")
    player.wait(1)
    player.click("Add your name", "New player")
    player.type("Zoë")
    player.click("Done", "13 or older")
    later = Player(player.store)
    (best,) = later.context.saves.top_ten(GAME, "degree")
    assert (later.context.profile(best.player).name, best.outcome) == ("Zoë", "won")


def test_quitting_at_the_ceremony_keeps_the_degree(player):
    start(player)
    sail_through(player.rules)
    player.press("Escape")
    player.click("Quit")
    assert [run.outcome for run in player.context.saves.results("guest")] == ["won"]


def test_a_key_let_go_near_the_work_settles_under_it(player):
    start(player)
    rules = player.rules
    drop = Drop(HOMEWORK, rules.head.x - 130, 60, True)
    rules.falling.append(drop)
    player.send(Key("ArrowLeft"))
    player.send(Key("ArrowLeft", down=False))
    player.wait(0.4)
    assert rules.head.x == drop.x


def test_a_second_finger_and_a_brushed_mouse_do_not_steal_the_head(player):
    start(player)
    player.send(
        Pointer(PointerPhase.MOVE, (300, 400)),
        Key("ArrowRight"),
        Key("ArrowRight", down=False),
    )
    player.send(Pointer(PointerPhase.MOVE, (305, 400)))
    player.wait(0.5)
    assert player.rules.head.x > 700
    player.send(
        Pointer(PointerPhase.DOWN, (900, 400), 1, True),
        Pointer(PointerPhase.DOWN, (300, 400), 2, True),
    )
    player.wait(0.5)
    assert player.rules.head.x == 900


def test_the_tutorial_waits_for_each_lesson(player):
    player.arcade.play(GAME, "tutorial")
    player.wait(60)
    assert (player.rules.lesson, player.rules.outcome) == (0, None)


def test_a_held_key_stops_under_work_that_is_about_to_land_and_then_goes_on(player):
    start(player)
    rules = player.rules
    drop = Drop(HOMEWORK, rules.head.x - 200, rules.ticks_in_phase + 40, True)
    rules.falling.append(drop)
    player.send(Key("ArrowLeft"))
    player.wait(0.5)
    assert rules.head.x == drop.x
    player.wait(0.5)
    assert (rules.streak, rules.head.x) == (1, MIN_X)


def test_a_fresh_press_leaves_work_that_is_still_some_way_up(player):
    start(player)
    rules = player.rules
    drop = Drop(HOMEWORK, rules.head.x, rules.ticks_in_phase + 45, True)
    rules.falling.append(drop)
    player.send(Key("ArrowLeft"))
    player.wait(0.1)
    player.send(Key("ArrowLeft", down=False))
    player.wait(0.3)
    assert rules.head.x < drop.x - 50


def test_the_head_is_never_settled_under_a_distraction(player):
    start(player)
    rules = player.rules
    x = player.rules.head.x - 130
    rules.falling += [Drop(BEER, x, 30, False), Drop(HOMEWORK, x, 60, True)]
    player.send(Key("ArrowLeft"))
    player.send(Key("ArrowLeft", down=False))
    player.wait(0.6)
    assert rules.meter == 250


def tap_left_beneath(player, *drops):
    """Tap the left key under some drops.

    Each is an item, how far left it is, its ticks to land, and whether it is wanted.
    """
    start(player)
    rules = player.rules
    rules.falling += [
        Drop(item, rules.head.x - left, rules.ticks_in_phase + ticks, wanted)
        for item, left, ticks, wanted in drops
    ]
    player.send(Key("ArrowLeft"))
    player.send(Key("ArrowLeft", down=False))
    return rules


@pytest.mark.parametrize(
    ("left", "ticks"), [(220, 30), (120, 8)], ids=["beneath", "on the way"]
)
def test_a_move_is_finished_once_the_distraction_has_landed(player, left, ticks):
    rules = tap_left_beneath(
        player, (BEER, left, ticks, False), (HOMEWORK, 220, 60, True)
    )
    player.wait(1.1)
    assert rules.meter == 255


def test_a_mouse_that_takes_over_is_not_overruled_by_an_unfinished_move(player):
    rules = tap_left_beneath(player, (BEER, 220, 30, False), (HOMEWORK, 220, 60, True))
    player.send(Pointer(PointerPhase.MOVE, (700, 400)))
    player.wait(0.9)
    assert rules.head.x == 700


def test_a_head_let_go_under_a_star_stays_for_it(player):
    rules = tap_left_beneath(player, (STAR, 0, 30, True), (HOMEWORK, 220, 90, True))
    player.wait(0.6)
    assert rules.score == 300


def test_the_assist_lifts_a_typist_s_grades(monkeypatch):
    def total():
        runs = [play_by_keys("average", seed, until=4) for seed in "123"]
        return sum(cumulative_gpa(run.transcript) for run in runs)

    helped = total()
    monkeypatch.setattr(controls, "SETTLE_PIXELS", -1)
    monkeypatch.setattr(controls, "BRAKE_TICKS", -60)
    assert helped - total() > 3 * 30


def test_the_stick_steers_as_fast_as_it_is_pushed_and_stops_when_let_go(player):
    player.arcade.play(GAME, "degree", "1")
    player.pad("Right", "A")
    speeds = []
    for tilt in (-0.4, -0.6, 0.75, 1, 0):
        player.send(PadState(left=(tilt, 0)))
        player.wait(0.15)
        speeds.append(player.rules.head.speed)
    assert speeds[1] < speeds[0] < speeds[4] == 0 < speeds[2] < speeds[3] == TOP_SPEED


def test_a_gamepad_steers_whatever_the_setting_and_leaves_the_transcript(player):
    player.context.change_settings(steering=Device.MOUSE)
    player.arcade.play(GAME, "degree", "1")
    player.pad("A")
    assert "Move with the stick." in player.visible_text()
    player.pad("A")
    player.send(PadState(frozenset(["PadLeft"])))
    player.wait(1)
    assert player.rules.head.x == MIN_X
    player.send(PadState())
    player.wait_until(lambda: player.rules.phase is Phase.OUT)
    player.wait(2)
    player.pad("A")
    player.wait(0.2)
    assert player.screen == "ResultsScreen"


def test_the_tutorial_names_a_remapped_key_and_it_steers(player):
    keys = player.context.keymap(catalogue.load(GAME)).rebound(SIDEWAYS[0], "KeyJ")
    player.context.change_settings(keys=keys)
    player.arcade.play(GAME, "tutorial")
    player.send(Key("KeyJ"))
    player.wait(1)
    assert "J/D" in player.visible_text()
    assert player.rules.head.x == MIN_X


def test_the_final_s_roar_is_captioned(player):
    player.context.change_settings(captions=True)
    start(player).autopilot = flawlessly
    player.wait_until(lambda: player.rules.looming_final)
    assert "The final roars" in player.visible_text()


def test_high_contrast_puts_a_disc_under_what_to_catch_and_a_cross_on_what_to_dodge(
    player,
):
    player.context.change_settings(high_contrast=True)
    start(player)
    player.rules.falling += [Drop(HOMEWORK, 400, 60, True), Drop(BEER, 1000, 60, False)]
    discs = [
        op
        for op in player.arcade.draw().ops
        if isinstance(op, Box) and op.width == op.height > 90
    ]
    assert [disc.x + disc.width / 2 for disc in discs] == [400]
    assert player.sprites().count("cross") == 1


@pytest.mark.parametrize(
    ("mode", "graduates", "backdrop"),
    [
        ("degree", True, "ceremony"),
        ("degree", False, "rain"),
        ("slack-or-die", True, "beach"),
        ("slack-or-die", False, "podium"),
    ],
)
def test_each_ending_has_its_own_picture_and_only_a_degree_is_sealed(
    player, mode, graduates, backdrop
):
    start(player, mode)
    if graduates:
        sail_through(player.rules)
    else:
        player.wait_until(lambda: player.rules.phase is Phase.OUT)
    player.wait(4)
    assert player.sprites()[0] == backdrop
    assert ("seal" in player.sprites()) == graduates


def test_a_perfect_semester_gets_a_note_its_points_and_a_delighted_student(player):
    start(player).autopilot = flawlessly
    player.wait_until(lambda: player.rules.phase is Phase.GRADING)
    player.wait(1.5)
    drawn = " ".join(player.arcade.draw().drawn_texts)
    assert "This one is going on my fridge. +2,000" in drawn
    assert "face-genius" in player.sprites()


def test_a_dropout_s_transcript_lists_the_courses_that_were_never_reached(player):
    start(player)
    player.wait_until(lambda: player.rules.phase is Phase.OUT)
    player.wait(3)
    assert "The Dreaded Thesis" in player.visible_text()


def test_the_buttons_follow_a_language_chosen_in_a_pause(player):
    player.arcade.play(GAME)
    player.press("Escape")
    player.context.change_settings(language="es")
    player.press("Escape")
    assert "Change student" not in player.visible_text()


def test_the_chosen_student_is_kept_for_the_player(player):
    def heads(someone):
        return [name for name in someone.sprites() if name.startswith("head-")]

    player.arcade.play(GAME)
    player.wait(1)
    first = heads(player)
    player.tap(CHANGE_STUDENT_BUTTON.centre)
    later = Player(player.store)
    later.arcade.play(GAME)
    later.wait(1)
    assert heads(later) == heads(player) != first
