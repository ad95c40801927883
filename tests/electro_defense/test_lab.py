"""The lab's puzzles and its free bench."""

from itertools import combinations, product

import pytest

from recess.app.widgets.play_overlay import PAUSE_BUTTON, SPEED_BADGE
from recess.engine import i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.errors import BadInputError
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.graphics.display_list import Sprite, Text, flatten
from recess.engine.input.events import Pointer, PointerPhase, Press, Typed
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rules import Outcome, Ruleset, Setup
from recess.engine.simulation.session import Session
from recess.engine.simulation.ticks import seconds
from recess.engine.ui import theme
from recess.engine.ui.scene import Action
from recess.games.electro_defense.bots.lab_players import LabBot, LabProfile
from recess.games.electro_defense.bots.observation import observe
from recess.games.electro_defense.content import raid_problems
from recess.games.electro_defense.content.free_bench import BenchWiring
from recess.games.electro_defense.content.puzzles import PUZZLES
from recess.games.electro_defense.rules.lab_commands import (
    LAB_COMMANDS,
    LabBreak,
    LabBulbs,
    LabDial,
    LabNext,
    LabOhms,
    LabPredict,
    LabSource,
    LabThrow,
    LabVisit,
    LabWire,
)
from recess.games.electro_defense.rules.lab_raid_rules import LabRaidRules
from recess.games.electro_defense.rules.lab_rules import LabRules
from recess.games.electro_defense.teaching import SUBJECT
from recess.games.electro_defense.view.lab_view import LabView
from recess.games.electro_defense.view.summary import summarise
from recess.learning.attempts import Verdict
from tests.support.pseudo_locale import PseudoLocale

SETUP = Setup("electro-defense", "lab", "1")
RULESET = Ruleset(1, LAB_COMMANDS, LabRules)


class LabScreen:
    """The lab's rules and its view, without the arcade round them."""

    def __init__(self, rules=None):
        self.rules = rules or LabRules(SETUP)
        self.view = LabView(self.rules, SETUP, Speaker(), "Ada")

    def do(self, *commands, seconds=1):
        self.view.on_events(self.rules.step(commands))
        self.view.update(seconds, 0, False)

    def send(self, *events, seconds=1):
        self.do(
            *(command for event in events for command in self.view.read(event)),
            seconds=seconds,
        )

    def tap(self, label, seconds=1):
        [at] = [
            widget.rect.centre
            for widget in self.view.menu.widgets
            if widget.spoken == label
        ]
        self.send(
            Pointer(PointerPhase.DOWN, at),
            Pointer(PointerPhase.UP, at),
            seconds=seconds,
        )

    def canvas(self):
        canvas = Canvas(LARGER_TEXT)
        self.view.draw(canvas)
        return canvas

    def visible_text(self):
        return " ".join(
            op.text for op in flatten(self.canvas().ops) if isinstance(op, Text)
        )

    def bulbs(self):
        names = [op.name for op in flatten(self.canvas().ops) if isinstance(op, Sprite)]
        return [name.rpartition("-")[2] for name in names if "lab-bulb" in name]

    def check_layout(self):
        assert self.canvas().clipped_texts == []
        rects = [widget.rect for widget in self.view.menu.widgets]
        assert all(
            min(rect.width, rect.height) >= theme.MIN_TOUCH_SIZE for rect in rects
        )
        assert not any(
            a.overlaps(b)
            for a, b in combinations([*rects, PAUSE_BUTTON, SPEED_BADGE], 2)
        )


def test_the_solver_agrees_with_a_physics_teacher_on_every_puzzle():
    questions = [puzzle.problem.question() for puzzle in PUZZLES]
    assert [each.solved for each in questions] == [
        *("2 A", "3 A", "It goes down", "20 W"),
        *("Dimmer", "12 ohms", "Both the same", "It goes out"),
        *("No change", "2 ohms", "No change", "Bulb B"),
        *("Bulb A", "Brighter", "It goes down", "It goes down"),
    ]
    assert {each.item.skill for each in questions} == set(SUBJECT.skills)
    assert all(len(set(each.choices)) == len(each.choices) for each in questions)


def test_a_prediction_can_be_changed_until_the_switch_is_thrown_and_is_marked_once():
    rules = LabRules(SETUP)
    assert (
        rules.step([LabThrow(), LabNext(), LabPredict(3), LabPredict(-1), LabDial(1)])
        == []
    )
    *_predictions, attempt, _checkpoint = rules.step(
        [LabPredict(1), LabPredict(0), LabThrow()]
    )
    assert (attempt.verdict, attempt.given, attempt.ticks) == (
        Verdict.WRONG,
        "0.5 A",
        2,
    )
    assert rules.step([LabPredict(1), LabThrow()]) == []
    assert rules.score == 0


@pytest.mark.parametrize(("percent", "thought", "score"), [(100, 2, 1600), (0, 60, 0)])
def test_a_pupil_finishes_within_five_minutes_and_the_record_runs_again(
    percent, thought, score
):
    session = Session(RULESET, SETUP)
    pupil = LabBot(LabProfile(percent, thought), SETUP)
    session.step([LabVisit(True), LabWire(BenchWiring.MIXED), LabBreak(1)])
    while session.rules.outcome is None and session.ticks < seconds(300):
        session.step(pupil.act(observe(session.rules)))
    assert (session.rules.outcome, session.rules.score) == (Outcome.WON, score)
    assert (
        summarise(session.rules).detail
        == f"{score // 100} of 16 predictions came true."
    )
    assert verify(RULESET, session.record()) is None


def test_by_touch_a_pupil_sees_series_bulbs_dim_and_can_look_back():
    screen = LabScreen()
    screen.do(*[LabPredict(0), LabThrow(), LabNext()] * 4)
    assert screen.bulbs() == ["lit"]
    screen.tap("Dimmer")
    assert screen.bulbs() == ["off", "off"]
    assert "6 W" not in screen.visible_text()
    screen.tap("Throw the switch!", seconds=0.1)
    # This is the second half of a double tap.
    screen.tap("Next")
    assert screen.bulbs() == ["dim", "dim"]
    assert "I = V ÷ R = 12 ÷ 12 = 1 A" in screen.visible_text()
    screen.tap("Show before")
    assert screen.bulbs() == ["lit"]
    screen.tap("Next")
    assert screen.rules.puzzle_index == 5


def test_by_touch_the_bench_can_be_rewired_and_the_puzzle_waits():
    screen = LabScreen()
    for label in (
        "2 A",
        "Free bench",
        "Parallel",
        "Bulbs, +",
        "Bulb, C",
        "Resistance, −",
        "Resistance, −",
    ):
        screen.tap(label)
    assert screen.bulbs() == ["lit", "lit", "blazing"]
    assert "P = V × I = 12 × 7 = 84 W" in screen.visible_text()
    for label in ("Break bulb C", "Generator", "Dial, −"):
        screen.tap(label)
    assert "V = I × R = 2.83 × 3 = 8.49 V" in screen.visible_text()
    screen.tap("Series")
    assert screen.bulbs() == ["off", "off", "broken"]
    assert (
        "A broken bulb leaves no loop, so the generator cuts out"
        in screen.visible_text()
    )
    screen.tap("Puzzles")
    [switch] = [
        op
        for op in flatten(screen.canvas().ops)
        if op[0] == "electro-defense/lab-switch-open"
    ][:1]
    # The switch in the circuit works too.
    screen.send(Pointer(PointerPhase.DOWN, (switch.x, switch.y)))
    assert screen.rules.score == 100


@pytest.mark.parametrize("pseudo", [False, True])
def test_every_puzzle_can_be_played_by_keys_and_nothing_clips(pseudo):
    if pseudo:
        i18n.set_catalogue(PseudoLocale())
    screen = LabScreen()
    for _puzzle in PUZZLES:
        for event in (Typed("3"), Press(Action.CONFIRM), Press(Action.CONFIRM)):
            screen.check_layout()
            screen.send(event)
    screen.check_layout()
    assert (screen.rules.outcome, screen.view.finished) == (Outcome.WON, False)
    screen.do(seconds=4)
    assert screen.view.finished


@pytest.mark.parametrize("pseudo", [False, True])
def test_nothing_clips_in_any_kind_of_raid_prediction(pseudo):
    if pseudo:
        i18n.set_catalogue(PseudoLocale())
    screen = LabScreen(LabRaidRules(SETUP))
    unseen = {problem.kind for problem in raid_problems.all_problems()}
    while unseen:
        question = screen.rules.question
        unseen.discard(question.item.kind)
        right = LabPredict(question.choices.index(question.solved))
        for command in (right, LabThrow(), LabNext()):
            screen.check_layout()
            screen.do(command)


@pytest.mark.parametrize(
    ("wiring", "generator"), list(product(BenchWiring, (False, True)))
)
def test_nothing_clips_on_the_bench_at_either_end_of_its_dials(wiring, generator):
    i18n.set_catalogue(PseudoLocale())
    screen = LabScreen()
    screen.do(LabVisit(True), LabWire(wiring), LabSource(generator), LabBulbs(-9))
    for bulb, step in product(range(6), (-99, 99)):
        screen.do(LabDial(step), LabOhms(bulb, -step), LabBulbs(int(step > 0)))
        screen.check_layout()
    assert len(screen.bulbs()) == 6
    for bulb in range(6):
        screen.do(LabBreak(bulb))
        screen.check_layout()


def test_arrows_reach_every_button_of_the_bench():
    screen = LabScreen()
    screen.do(LabVisit(True), LabBulbs(9))
    menu = screen.view.menu
    reached = [0]
    for origin in reached:
        for arrow in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT):
            menu.index = origin
            screen.view.read(Press(arrow))
            if menu.index not in reached:
                reached.append(menu.index)
    assert len(reached) == len(menu.widgets)


@pytest.mark.parametrize("saved", [{"results": [True] * 16}, {"results": ["yes"]}, 7])
def test_an_impossible_save_is_refused(saved):
    with pytest.raises(BadInputError, match=r"puzzle|checkpoint"):
        LabRules(Setup("electro-defense", "lab", "1", options={"checkpoint": saved}))
