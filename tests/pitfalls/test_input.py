"""Digits, layouts, focus and touch."""

from operator import attrgetter

import pygame
import pytest

from recess.cli.dev.shots import stage
from recess.engine.input.events import FocusLost, Key, PadState, Pointer, PointerPhase
from recess.engine.input.keymap import Keymap
from recess.games import catalogue
from tests.support.electro_defense import key_at
from tests.support.seat import Seat
from tests.support.the_station import stand_at

KINDS_OF_DIGIT = {
    "top row": lambda seat, digit: seat.key(digit, digit),
    "number pad": lambda seat, digit: seat.key(f"KP_{digit}", digit),
    "number pad without Num Lock": lambda seat, digit: seat.key(f"KP_{digit}"),
    "AZERTY": lambda seat, digit: seat.key(digit, digit, shift=True),
}
STEERED = [id for id in catalogue.GAME_IDS if id != "math-apocalypse"]
PLACES = {
    "academic-onslaught": "head.x",
    "the-station": "floor.hero.at",
    "safehouse": "road.hero.at",
}
TAPS = {
    "math-apocalypse": (865, 680),
    "boolean-bonanza": (130, 610),
    "academic-onslaught": (400, 500),
    "the-station": (1160, 600),
    "safehouse": (900, 300),
}


def enter(seat, kind):
    seat.key("KP_ENTER" if kind.startswith("number pad") else "RETURN")


def _answer(seat, kind):
    seat.next_answer()
    KINDS_OF_DIGIT[kind](seat, "7")
    enter(seat, kind)


def _predict(seat, kind):
    KINDS_OF_DIGIT[kind](seat, "2")


def _build(seat, kind):
    seat.rules.estate.money = 1000
    KINDS_OF_DIGIT[kind](seat, "5")
    seat.key("UP")
    enter(seat, kind)


def _code(seat, kind):
    stand_at(seat.rules, "D")
    while not seat.rules.floor.entry:
        enter(seat, kind)
        seat.wait(1)
        assert len(seat.orders()) < 4
    KINDS_OF_DIGIT[kind](seat, "7")


@pytest.mark.parametrize(
    ("game_id", "mode", "act", "last"),
    [
        ("math-apocalypse", "practice", _answer, "Cast"),
        ("electro-defense", "lab", _predict, "LabPredict"),
        ("electro-defense", "campaign", _build, "Build"),
        ("the-station", None, _code, "Enter"),
    ],
)
def test_every_kind_of_digit_and_enter_does_the_same(game_id, mode, act, last):
    results = []
    for kind in KINDS_OF_DIGIT:
        act(seat := Seat(catalogue.load(game_id), mode), kind)
        results.append(seat.orders())
    assert [order.name for order in results[0] if order.name != "Attend"][-1] == last
    assert all(each == results[0] for each in results)


@pytest.mark.parametrize(
    "game_id", [game.id for game in catalogue.games() if game.subject]
)
@pytest.mark.parametrize("kind", KINDS_OF_DIGIT)
def test_a_test_takes_every_kind_of_digit(game_id, kind):
    seat = Seat(catalogue.load("math-apocalypse"), "practice")
    seat.arcade = stage(f"{game_id}/test")
    [before] = seat.arcade.context.saves.attempt_logs("guest")
    KINDS_OF_DIGIT[kind](seat, "1")
    enter(seat, kind)
    [after] = seat.arcade.context.saves.attempt_logs("guest")
    assert len(after.attempts) == len(before.attempts) + 1


def _wander(seat, keys):
    """Where the keys move only a cursor, Space shows where it is."""
    for name, text in keys:
        if seat.play.game.id == "electro-defense":
            seat.rules.estate.money = 1000
            seat.key("5", "5")
        seat.key(name, text, seconds=0.25)
        if seat.play.game.id not in PLACES:
            seat.key("SPACE", " ")
    return seat.orders()


@pytest.mark.parametrize("game", STEERED, indirect=True)
def test_wasd_is_by_position_on_azerty_and_arrows_work_whatever_is_remapped(game):
    arrows = [(name, "") for name in ("UP", "LEFT", "DOWN", "RIGHT")]
    wanted = _wander(Seat(game), arrows)
    remapped = Seat(game)
    assert (
        _wander(Seat(game), zip("WASD", "zqsd", strict=True))
        == wanted
        != _wander(Seat(game), [])
    )
    for control, code in zip(
        game.remappable, ("Comma", "Period", "Slash", "Quote"), strict=False
    ):
        keys = Keymap(game.id, game.remappable, remapped.context.settings.keys).rebound(
            control, code
        )
        remapped.context.change_settings(keys=keys)
    remapped.play.on_shown()
    assert _wander(remapped, arrows) == wanted


@pytest.mark.parametrize(
    ("hold", "release"),
    [
        (Key("ArrowLeft"), Key("ArrowLeft", down=False)),
        (PadState(left=(-1, 0), right=(1, 0)), PadState()),
        (
            Pointer(PointerPhase.DOWN, (300, 400), 1, True),
            Pointer(PointerPhase.UP, (300, 400), 1, True),
        ),
    ],
    ids=["key", "sticks", "finger"],
)
def test_switching_away_for_a_minute_pauses_and_leaves_nothing_stuck_or_lost(
    game, hold, release
):
    seat = Seat(game)
    seat.send(hold)
    seat.wait(0.1)
    seat.send(FocusLost(), release)
    before = seat.play.session.record()
    seat.wait(60)
    assert (seat.screen, seat.play.session.record()) == ("Pause", before)
    seat.press("Escape")
    seat.wait(0.7)
    place = attrgetter(PLACES.get(game.id, "outcome"))
    settled = len(seat.orders()), place(seat.rules)
    seat.wait(0.5)
    assert (len(seat.orders()), place(seat.rules)) == settled
    assert seat.play.session.ticks > before.result.ticks


def test_one_touch_counts_once_though_it_is_reported_as_a_mouse_and_as_a_finger(game):
    doubled = Seat(game)
    single = Seat(game)
    at = TAPS.get(game.id) or key_at(single, "Speed")
    for mouse, finger, phase in (
        (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, PointerPhase.DOWN),
        (pygame.MOUSEBUTTONUP, pygame.FINGERUP, PointerPhase.UP),
    ):
        doubled.sdl(
            pygame.Event(mouse, pos=at, button=1, touch=True),
            pygame.Event(
                finger, x=at[0] / 1280, y=at[1] / 720, finger_id=0, touch_id=1
            ),
        )
        single.send(Pointer(phase, at, is_touch=True))
    for seat in (doubled, single):
        seat.wait(0.3)
    assert doubled.orders() == single.orders() != []
