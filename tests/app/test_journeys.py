"""Whole journeys through the arcade, by keys alone and by pointer alone."""

import pytest

from recess.app.screens.play import PAUSE_BUTTON
from recess.app.screens.title import MODES
from recess.engine.input.events import FocusLost, Key, Pointer, PointerPhase, Typed
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rules import Outcome
from recess.games.math_apocalypse.content.explanations import explain
from recess.storage.documents import Profile
from tests.support.player import GAME, Player


def finish_run(player, answer):
    play = player.scene
    while not play.session.rules.outcome:
        answer()
    player.wait_until(lambda: player.scene is not play)


def test_a_new_child_plays_to_the_end_by_keys_alone(player):
    player.press("Enter")
    player.choose("New player")
    player.type("Zoë was")
    player.press("Backspace", "Backspace", "Backspace", "Enter", "Enter")
    assert player.screen == "TitleScreen"
    assert player.context.player.name == "Zoë"
    player.press("Enter")
    assert player.scene.mode.id == "tutorial"
    finish_run(player, player.answer)
    assert player.scene.mode.id == "adventure"
    finish_run(player, player.answer)
    assert "The tower is saved!" in player.visible_text()
    player.choose("Top ten")
    assert f"{player.results('adventure')[0].score:,} Zoë" in player.visible_text()
    player.press("Escape", "Escape")
    player.choose("Progress")
    assert "100%" in player.visible_text()

    tomorrow = Player(player.store)
    tomorrow.press("Enter", "Enter", "Enter")
    assert tomorrow.context.player.name == "Zoë"
    assert tomorrow.scene.mode.id == "adventure"


def test_a_new_child_plays_a_contest_by_pointer_alone(player):
    player.click("Math Apocalypse", "New player")
    player.click("àñł", "Ł", "ơưễ", "абв", "abc", "u", "k")
    player.click("robot", "Done", "13 or older")
    assert player.context.player.name == "Łuk"
    assert player.context.player.avatar == "robot"
    player.click("Sprint", "a", "4", "Done")
    player.tap(PAUSE_BUTTON.centre)
    player.click("Skip the tutorial")
    player.tap_answer()
    player.wait_until(lambda: player.screen == "ResultsScreen", seconds=200)
    [run] = player.results("sprint")
    assert run.seed == "a4"
    assert run.outcome == Outcome.FINISHED
    assert run.tally.right == 1
    assert "Contest code: a4 · Try 1" in player.visible_text()
    player.click("Menu", "Back", "Quit")
    assert not player.arcade.running


def test_a_contest_code_defaults_to_the_day_and_ignores_case(player):
    def seed(code):
        classmate = Player()
        classmate.click("Math Apocalypse", "Guest", "Sprint")
        classmate.type(code)
        classmate.press("Enter", "Escape")
        classmate.click("Skip the tutorial")
        return classmate.scene.session.setup.seed

    linked = player.arcade.play(GAME, "sprint", "ROOM 4").session.setup.seed
    assert seed(" Room 4 ") == seed("room  4") == linked
    assert seed("") == seed("") != "room 4"


def test_losing_the_focus_pauses_and_nothing_is_stuck_or_lost(player):
    player.arcade.play(GAME)
    player.next_answer()
    player.send(Typed("4"), Key("Backspace"), Typed("1"))
    player.send(Typed("2"), FocusLost())
    before = player.rules.snapshot()
    player.wait(60)
    assert player.screen == "PauseScreen"
    assert player.rules.snapshot() == before
    player.press("Enter")
    player.wait(1)
    assert player.screen == "PlayScreen"
    assert player.rules.entry == "12"


def test_switching_away_as_the_tutorial_ends_starts_the_game_paused(player):
    player.click("Math Apocalypse", "Guest", "Adventure")
    while not player.rules.outcome:
        player.answer()
    player.send(FocusLost())
    player.wait(70)
    assert player.screen == "PauseScreen"
    assert player.rules.tick == 0
    assert player.results("adventure") == []


def test_an_answer_in_the_same_frame_as_a_pause_still_counts(player):
    player.arcade.play(GAME)
    player.send(Typed(str(player.next_answer())), Key("Enter"), Key("Escape"))
    assert player.screen == "PauseScreen"
    assert len(player.attempts()) == 1


def test_time_spent_on_wrong_answers_counts_toward_the_right_one(player):
    player.arcade.play(GAME, "practice")
    player.next_answer()
    player.wait(20)
    player.answer(error=1)
    player.answer()
    player.arcade.close()
    assert player.results()[0].tally.seconds_per_answer == pytest.approx(23, abs=0.2)


def test_a_fault_that_wrecks_the_rules_state_still_leaves_a_record(player):
    player.arcade.play(GAME)
    player.rules.birds.append(None)
    player.arcade.frame(0.1)
    [name] = player.store.names("errors")
    assert "AttributeError" in RECORD.load(player.store.read(f"errors/{name}")).error


def test_a_press_is_kept_until_a_tick_has_used_it(player):
    player.arcade.play(GAME)
    player.arcade.advance(0.001, [Typed("7")])
    assert player.rules.entry == ""
    player.send()
    assert player.rules.entry == "7"


def test_restarting_keeps_the_attempts_and_a_given_seed(player):
    player.arcade.play(GAME, seed="friday")
    player.answer()
    player.press("Escape")
    player.choose("Restart", "Keep playing", "Restart", "Restart")
    assert player.rules.score == 0
    assert player.scene.session.setup.seed == "friday"
    assert [run.outcome for run in player.results()] == [Outcome.QUIT]


def test_quitting_before_anything_happens_leaves_no_result(player):
    player.arcade.play(GAME)
    player.press("Escape")
    player.choose("Quit")
    assert player.screen == "TitleScreen"
    assert player.results() == []


def test_each_attempt_is_saved_at_once_with_its_skill_and_real_time(player):
    player.context.change_settings(speed=50)
    player.arcade.play(GAME)
    player.answer()
    player.wait(0.1)
    [attempt] = player.attempts()
    assert attempt.verdict == "right"
    assert attempt.given == attempt.answer
    assert attempt.skill.startswith("3.NBT.2")
    assert attempt.milliseconds == pytest.approx(1030, abs=50)


def test_a_loss_in_stage_one_offers_half_speed_and_that_score_is_marked(player):
    player.arcade.play(GAME)
    player.wait_until(lambda: player.screen == "ResultsScreen")
    player.choose("Try at half speed")
    player.wait(10)
    assert player.rules.tick == pytest.approx(300, abs=1)
    player.answer()
    player.wait(0.1)
    player.press("Escape")
    player.choose("Quit", "Top ten")
    assert "50%" in player.visible_text()
    assert "icon-snail" in player.sprites()
    assert player.context.settings.speed == 50


def test_slowing_down_for_a_moment_marks_the_whole_run(player):
    player.arcade.play(GAME)
    for arrow in ("ArrowLeft", "ArrowRight"):
        player.press("Escape")
        player.choose("Settings", "Game speed")
        player.press(arrow, arrow, "Escape", "Escape")
        player.answer()
    assert player.scene.session.record().setup.speed == 80
    player.arcade.close()
    assert [run.speed for run in player.results()] == [80]


def test_a_mistake_and_its_reason_can_be_read_at_leisure(player):
    player.arcade.play(GAME, seed="1")
    given = player.next_answer() + 1
    question = player.rules.target.question
    player.answer(error=1)
    player.press("Escape")
    player.choose("Quit", "Review (1)")
    player.wait(120)
    explanation = explain(question)
    assert question.solved in player.visible_text()
    assert f"You answered {given}." in player.visible_text()
    assert explanation.strategy in player.visible_text()
    assert explanation.working in player.visible_text()


def test_settings_work_by_pointer_are_kept_and_follow_the_player(player):
    player.click("Guest", "New player", "A", "Done", "Under 13")
    player.click("Settings", "Fullscreen")
    player.click("Sight and sound", "Reduced motion", "General")
    for label in ("Music", "Game speed"):
        slider = player.widget(label).rect
        player.send(Pointer(PointerPhase.DOWN, (slider.right - 200, slider.centre[1])))
        player.send(
            Pointer(PointerPhase.MOVE, (slider.right - 420, 0)),
            Pointer(PointerPhase.UP, (slider.right - 420, 0)),
        )
    again = Player(player.store)
    frame = again.arcade.frame(0)
    assert frame.music_volume == 0
    assert frame.effects_volume == 0.8
    assert frame.fullscreen is True
    assert again.context.settings.speed == 50
    assert again.context.settings.reduced_motion is True
    again.click("A", "Guest")
    assert again.context.settings.speed == 100
    assert again.context.settings.reduced_motion is False


def test_hammering_enter_does_not_skip_the_results(player):
    player.arcade.play(GAME)
    player.wait_until(lambda: player.screen == "ResultsScreen")
    for _ in range(5):
        player.press("Enter")
        player.wait(0.2)
    assert "0 wrong, 3 got away" in player.visible_text()


def test_a_double_click_does_not_fall_through_to_the_next_screen(player):
    player.click("Guest", "Guest")
    player.context.guest_was_asked_age = True
    point = player.widget("Safehouse").rect.intersection(MODES).centre
    for _ in range(2):
        player.tap(point)
        player.wait(0.2)
    assert player.screen == "TitleScreen"
    player.tap(point)
    assert player.screen == "PlayScreen"


def test_a_quick_second_click_counts_if_a_key_came_between(player):
    player.arcade.play("safehouse")
    player.tap(PAUSE_BUTTON.centre)
    player.press("Escape")
    assert player.screen == "PlayScreen"
    player.tap(PAUSE_BUTTON.centre)
    assert player.screen == "PauseScreen"


def test_escape_then_enter_in_the_hub_does_not_close_the_arcade(player):
    player.press("Escape", "Enter")
    assert player.screen == "HubScreen"
    assert player.arcade.running is True


def test_a_drag_off_a_button_does_not_press_it(player):
    player.send(
        Pointer(PointerPhase.DOWN, player.widget("Quit").rect.centre),
        Pointer(PointerPhase.UP, (640, 710)),
    )
    assert player.arcade.running


@pytest.mark.parametrize(
    "name", ["Nguyễn", "Łukasz", "Жанна", "O'Brien", "{name} <b> =1+1"]
)
def test_a_player_can_read_their_name(player, name):
    player.click("Guest", "New player")
    player.type(name)
    player.press("Enter", "Enter")
    assert name in player.visible_text()


def test_a_name_that_no_font_covers_is_stored_whole_and_has_its_own_avatar(player):
    for name in ("王芳", "李明"):
        player.click(player.context.player.name or "Guest", "New player")
        player.type(name)
        player.press("Enter", "Enter")
    profiles = Player(player.store).context.saves.profiles()
    assert {profile.name for profile in profiles} == {"王芳", "李明"}
    assert len({profile.avatar for profile in profiles}) == 2


def test_a_name_is_needed_and_a_twin_must_differ_by_picture(player):
    player.context.saves.save_profile(Profile("a", "Sam", "fox"))
    player.click("Guest", "New player", "Done")
    assert "Type a name first." in player.visible_text()
    player.type("sam")
    player.click("fox", "Done")
    assert "Change one of them." in player.visible_text()
    player.click("owl", "Done", "Under 13")
    assert len(player.context.saves.profiles()) == 2


def test_a_class_of_thirty_can_each_be_picked_renamed_and_deleted(player):
    for number in range(30):
        pupil = Profile(f"p{number}", f"Pupil {number:02}", "fox")
        player.context.saves.save_profile(pupil)
    player.click("Guest", "Previous page", "Pupil 29")
    player.click("Pupil 29", "Edit", "Pupil 29")
    player.click("Erase", "x", "owl", "Done")
    assert player.context.player == Profile("p29", "Pupil 2x", "owl")
    player.click("Edit", "Pupil 2x", "Delete")
    player.press("Enter")
    assert len(player.context.saves.profiles()) == 30
    player.click("Delete", "Delete")
    assert len(player.context.saves.profiles()) == 29
    assert player.context.player.id == "guest"


def test_an_unexpected_error_saves_the_record_says_where_and_returns_to_the_hub(player):
    play = player.arcade.play(GAME)
    player.answer()
    play.handle = lambda event: 1 / 0
    player.arcade.frame(0, [Typed("1")])
    [name] = player.store.names("errors")
    record = RECORD.load(player.store.read(f"errors/{name}"))
    assert "ZeroDivisionError" in record.error
    assert verify(play.game.ruleset, record) is None
    assert f"errors/{name}" in player.visible_text()
    assert len(player.attempts()) == len(player.results()) == 1
    player.press("Enter")
    assert player.screen == "HubScreen"


def test_an_error_while_apologising_is_raised_rather_than_repeated_for_ever(player):
    player.arcade.recover(RuntimeError("first"))
    with pytest.raises(RuntimeError, match="second"):
        player.arcade.recover(RuntimeError("second"))


def test_a_menu_left_alone_comes_to_rest(player):
    player.wait(6)
    before = player.arcade.draw().ops
    player.wait(0.3)
    assert player.arcade.draw().ops == before
