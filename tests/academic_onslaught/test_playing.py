import pytest

from recess.games.academic_onslaught.content.things import BEER, HOMEWORK
from recess.games.academic_onslaught.rules.college import Stage
from recess.games.academic_onslaught.rules.physics import LEFT
from recess.games.academic_onslaught.rules.syllabus import Drop
from recess.stage.input import FocusLost, Key, Phase, Pointer
from recess.stage.steering import Device
from tests.support.campus import GAME, flawlessly, sail_through
from tests.support.player import Player

MOVES = {
    Device.KEYS: Key("ArrowLeft"),
    Device.MOUSE: Pointer(Phase.MOVE, (0, 400)),
    Device.TOUCH: Pointer(Phase.DOWN, (0, 400), 1, True),
}


def start(player, mode="degree"):
    play = player.arcade.play(GAME, mode, "1")
    player.press("ArrowRight", "Enter")
    assert player.rules.stage is Stage.STUDYING
    return play


def test_the_intro_asks_about_instructions_and_they_explain_itr(player):
    player.arcade.play(GAME)
    player.wait(20)
    assert "Do you want instructions?" in player.reads()
    player.press("Enter")
    assert "Ineligible To Re-register" in player.reads()
    player.press("Enter")
    assert "Freshman fall" in player.reads()


@pytest.mark.parametrize("chosen", [None, *Device])
@pytest.mark.parametrize("used", Device)
def test_the_setting_chooses_what_steers(player, chosen, used):
    player.context.change_settings(steering=chosen)
    start(player)
    player.send(MOVES[used])
    player.wait(1)
    assert (player.rules.head.x == LEFT) == (chosen in (None, used))


def test_a_key_held_into_a_pause_is_let_go(player):
    start(player)
    player.send(Key("KeyA"), FocusLost())
    player.press("Escape")
    player.wait(1)
    assert player.rules.head.x > 700


@pytest.mark.parametrize(("younger", "drink"), [(False, "beer"), (True, "soda")])
def test_younger_players_get_soda_from_the_instructions_to_the_catch(player, younger, drink):
    player.context.change_settings(younger=younger)
    player.arcade.play(GAME)
    player.press("Enter")
    seen = set(player.sprites())
    player.press("Enter")
    college = player.rules
    college.falling += [Drop(BEER, college.head.x + aside, 30, False) for aside in (0, 300)]
    for _ in range(60):
        player.send()
        seen.update(player.sprites())
    assert {name[:4] for name in seen} & {"beer", "soda"} == {drink}


def test_the_head_reacts_to_a_catch_and_to_a_miss(player):
    play, faces = start(player), {}
    for autopilot, changed in (
        (flawlessly, lambda: player.rules.meter > 250),
        (lambda _: [], lambda: not player.rules.streak),
    ):
        play.autopilot = autopilot
        player.wait_until(changed)
        faces[player.rules.streak > 0] = next(name for name in player.sprites() if name.startswith("face"))
    assert faces[True] == "face-happy"
    assert faces[False] in ("face-oops", "face-queasy", "face-asleep", "face-gamer", "face-zombie")


def test_a_guest_graduates_reads_the_transcript_and_puts_a_name_in_the_top_ten(player):
    play = start(player)
    play.autopilot = flawlessly
    player.wait_until(lambda: player.rules.stage is Stage.GRADUATING, seconds=400)
    play.autopilot = None
    player.press("Enter")
    player.wait(30)
    assert all(
        words in player.reads() for words in ("Senior spring", "4.00", "Summa cum laude", "Grad school")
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
    college = player.rules
    college.falling.append(drop := Drop(HOMEWORK, college.head.x - 130, 60, True))
    player.send(Key("ArrowLeft"))
    player.send(Key("ArrowLeft", down=False))
    player.wait(0.4)
    assert college.head.x == drop.x


def test_a_second_finger_and_a_brushed_mouse_do_not_steal_the_head(player):
    start(player)
    player.send(Pointer(Phase.MOVE, (300, 400)), Key("ArrowRight"), Key("ArrowRight", down=False))
    player.send(Pointer(Phase.MOVE, (305, 400)))
    player.wait(0.5)
    assert player.rules.head.x > 700
    player.send(Pointer(Phase.DOWN, (900, 400), 1, True), Pointer(Phase.DOWN, (300, 400), 2, True))
    player.wait(0.5)
    assert player.rules.head.x == 900


def test_the_tutorial_waits_for_each_lesson(player):
    player.arcade.play(GAME, "tutorial")
    player.wait(60)
    assert (player.rules.lesson, player.rules.outcome) == (0, None)
