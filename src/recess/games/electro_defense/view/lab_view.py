"""The lab on the screen. It is its own controls, since a pupil only presses buttons."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Self

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, pulse, wave
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.input.events import (
    Input,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Typed,
)
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import Checkpointed, Setup
from recess.engine.ui import theme
from recess.engine.ui.menu import Menu
from recess.engine.ui.scene import Action
from recess.engine.ui.widgets import Button
from recess.games.electro_defense.content.circuits import Reading
from recess.games.electro_defense.content.powered_circuit import Quantity, Rig
from recess.games.electro_defense.content.puzzles import PUZZLES
from recess.games.electro_defense.content.questions import AskWhichBulb
from recess.games.electro_defense.controls import Cycle, Hotkey, Turn
from recess.games.electro_defense.rules.lab_commands import (
    LabDial,
    LabNext,
    LabPredict,
    LabThrow,
    LabVisit,
)
from recess.games.electro_defense.rules.lab_raid_rules import LabRaidRules
from recess.games.electro_defense.rules.lab_rules import (
    POINTS_PER_PREDICTION,
    LabChange,
    LabEvent,
    LabRules,
)
from recess.games.electro_defense.view import lab_display, lab_room, lab_text
from recess.games.electro_defense.view.enemies import WALK_FRAMES
from recess.games.electro_defense.view.gamepad_legend import draw_legend, lab_prompts
from recess.games.electro_defense.view.lab_bench import BenchPanel
from recess.games.electro_defense.view.lab_room import LAB_TRAY, SCORE_PILL
from recess.games.electro_defense.view.style import art, lab_art
from recess.learning.attempts import Attempted, Resumed, Verdict

CHOICES_AREA = LAB_TRAY.trimmed(right=316)
ONWARD_BUTTON = LAB_TRAY.trimmed(left=LAB_TRAY.width - 292)
COMPARE_BUTTON = CHOICES_AREA.trimmed(left=CHOICES_AREA.width - 292)
VERDICT_BESIDE_COMPARE = CHOICES_AREA.trimmed(right=316)
DOOR_BUTTON = Rect(1044, 16, 220, 62)
LEGEND_LIFT = 6

MIN_LOOKING_SECONDS = 0.7
"""Next is ignored for so long, or a double tap on the switch would skip the result."""
ENDING_SECONDS = 3.5
REDUCED_MOTION_SLOWDOWN = 3
PRIZE_TEXT = TextStyle(40, theme.GOLD, outline=theme.INK, outline_width=4)
PRIZE_AT = (SCORE_PILL.centre[0], SCORE_PILL.bottom + 70)
CONFETTI_LANTERNS = range(1, len(PUZZLES), 4)
CONFETTI_LANTERNS_PER_SECOND = 10

PROFESSOR_AT = (124, 514)
PROFESSOR_HOP = 10
PROFESSOR_HOP_SECONDS = 0.35
PROFESSOR_BOB = 2
PROFESSOR_BOB_SECONDS = 3
GUEST_FRAMES_PER_SECOND = 6


class LabView:
    """Shows a puzzle or the free bench, and turns presses into the lab's commands."""

    takes_escape = False
    takes_letters = False
    music = art("title")

    def __init__(
        self, rules: LabRules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self.menu = Menu(speaker)
        self._rules = rules
        self._speaker = speaker
        self._effects = Effects(setup.seed)
        self._commands: list[object] = []
        self._bench_panel = BenchPanel(self._send, self._rebuild_menu)
        self._needles = [-1.0] * len(lab_display.GAUGES)
        self._is_showing_before = False
        self._is_on_gamepad = False
        self._changed_at = 0.0
        self._animation_time = 0.0
        self._rebuild_menu(focus=0)

    @property
    def controls(self) -> Self:
        return self

    @property
    def finished(self) -> bool:
        return self._rules.outcome is not None and self._since_change > ENDING_SECONDS

    @property
    def _since_change(self) -> float:
        return self._effects.now - self._changed_at

    @property
    def _rig_on_board(self) -> tuple[Rig, bool]:
        """The rig that is shown, and whether its switch is closed."""
        rules = self._rules
        problem = rules.puzzle.problem
        if rules.is_at_bench:
            return rules.bench.rig, True
        if problem.before and (rules.prediction is None or self._is_showing_before):
            return problem.before, True
        return problem.rig, rules.is_switch_thrown

    @property
    def _reading(self) -> Reading | None:
        rig, is_closed = self._rig_on_board
        return rig.solution.total if is_closed else None

    def read(self, event: Input) -> Sequence[object]:
        rules = self._rules
        switch = lab_display.switch_area(rules.puzzle.problem.rig)
        match event:
            case Typed("1" | "2" | "3" | "4" as digit):
                self._send(LabPredict(int(digit) - 1))
            case Pointer(PointerPhase.DOWN, at, finger) if switch.contains(at):
                self.menu.end_other_press(finger)
                self._send(LabThrow())
            case Press(Hotkey.SHOP, repeat=False):
                self._send(LabVisit(bench=not rules.is_at_bench))
            case Press(Action.ERASE, repeat=False) if rules.is_at_bench:
                self._send(LabVisit(bench=False))
            case Press(Turn() as turn):
                self._send(LabDial(turn.value))
            case Press(Cycle() as direction) if rules.is_at_bench:
                self._bench_panel.cycle_bulb(rules.bench, direction.value)
            case PadInUse(is_in_use):
                self._is_on_gamepad = is_in_use
        self.menu.handle(event)
        commands = self._commands
        self._commands = []
        return commands

    def _send(self, command: object) -> None:
        if command != LabNext() or self._since_change > MIN_LOOKING_SECONDS:
            self._commands.append(command)

    def _toggle_before(self) -> None:
        self._is_showing_before = not self._is_showing_before
        self._rebuild_menu()

    def _rebuild_menu(self, focus: int | None = None) -> None:
        """Make the buttons again. In a puzzle, the first is the one that leads on."""
        rules = self._rules
        if rules.is_at_bench:
            buttons = self._bench_panel.buttons(rules.bench)
        elif rules.is_switch_thrown:
            buttons = self._result_buttons()
        else:
            buttons = self._prediction_buttons()
        door = [self._door_button()] if rules.has_free_bench else []
        self.menu.show([*buttons, *door], focus)

    def _door_button(self) -> Button:
        visit = partial(self._send, LabVisit(bench=not self._rules.is_at_bench))
        if self._rules.is_at_bench:
            return Button(DOOR_BUTTON, _("Puzzles"), visit, icon="shell/icon-back")
        return Button(DOOR_BUTTON, _("Free bench"), visit, icon=art("icon-lab"))

    def _prediction_buttons(self) -> Iterator[Button]:
        prediction = self._rules.prediction
        if prediction is not None:
            yield Button(
                ONWARD_BUTTON,
                _("Throw the switch!"),
                partial(self._send, LabThrow()),
                icon=lab_art("switch-open"),
                icon_scale=0.55,
                tint=(theme.CORAL, theme.BERRY),
                sound=art("switch"),
            )
        choices = self._rules.question.choices
        for index, rect in enumerate(CHOICES_AREA.columns(len(choices), gap=16)):
            yield Button(
                rect,
                choices[index],
                partial(self._send, LabPredict(index)),
                chosen=index == prediction,
                sound=art("dial"),
            )

    def _result_buttons(self) -> Iterator[Button]:
        advance = partial(self._send, LabNext())
        yield Button(ONWARD_BUTTON, _("Next"), advance, icon="shell/icon-next")
        if self._rules.puzzle.problem.before:
            yield Button(
                COMPARE_BUTTON,
                _("Show after") if self._is_showing_before else _("Show before"),
                self._toggle_before,
                icon="shell/icon-restart",
                sound=art("switch"),
            )

    def on_events(self, events: Sequence[LabEvent]) -> None:
        for event in events:
            if isinstance(event, Checkpointed | Resumed):
                continue
            self._changed_at = self._effects.now
            self._is_showing_before = False
            self._rebuild_menu(focus=None if event is LabChange.ADJUSTED else 0)
            if isinstance(event, Attempted):
                self._on_switch_thrown(was_right=event.verdict is Verdict.RIGHT)
            elif event is LabChange.FINISHED:
                self._on_finished()

    def _on_switch_thrown(self, was_right: bool) -> None:
        self._speaker.play(art("switch"))
        self._speaker.play(art("right" if was_right else "wrong"))
        if was_right:
            self._throw_confetti(self._rules.puzzle_index % len(PUZZLES))
            self._effects.rising_text(f"+{POINTS_PER_PREDICTION}", PRIZE_AT, PRIZE_TEXT)

    def _on_finished(self) -> None:
        self._speaker.play(art("won"))
        for lantern in CONFETTI_LANTERNS:
            delay = lantern / CONFETTI_LANTERNS_PER_SECOND
            self._effects.after(delay, partial(self._throw_confetti, lantern))

    def _throw_confetti(self, lantern: int) -> None:
        self._effects.burst(CONFETTI, lab_room.lantern_at(lantern))

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._effects.reduced_motion = reduced_motion
        self._effects.update(seconds)
        self.menu.update(seconds)
        slowdown = REDUCED_MOTION_SLOWDOWN if reduced_motion else 1
        self._animation_time += seconds / slowdown
        reading = self._reading
        self._needles = [
            approach(needle, gauge.needle_position(reading), seconds, half_life=0.08)
            for needle, gauge in zip(self._needles, lab_display.GAUGES, strict=True)
        ]

    def _chalk_lines(self) -> Sequence[str]:
        rules = self._rules
        rig, is_closed = self._rig_on_board
        if rules.is_at_bench or self._is_showing_before:
            return lab_text.general_working(rig)
        if rules.is_switch_thrown:
            return rules.question.working
        if rules.prediction is not None:
            return [_("Ready? Throw the switch and see!")]
        if is_closed:
            return [_("This is how it is now. Pick your prediction below.")]
        return [_("Pick your prediction below.")]

    def narrate(self) -> Narration:
        rules = self._rules
        if rules.is_at_bench:
            parts = [_("Free bench"), lab_text.describe_bench(rules.bench)]
        else:
            speech = lab_text.speech(rules)
            story = lab_text.verdict(rules) if rules.is_switch_thrown else speech.story
            parts = [speech.title, story, speech.point]
        scene = " ".join([*parts, *self._chalk_lines()])
        return Narration(scene, self.menu.focused.spoken)

    def draw_world(self, canvas: Canvas) -> None:
        canvas.sprite(art("lab"))
        canvas.dim_background()
        # In a raid, the Storm King's health hangs where the lanterns would.
        if not isinstance(self._rules, LabRaidRules):
            canvas.cached_layer(lab_room.draw_lanterns, tuple(self._rules.results))
        self._draw_characters(canvas)

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        self.draw_world(canvas)
        self._draw_board(canvas)
        lab_room.draw_score(canvas, rules.score)
        if rules.is_at_bench:
            self._bench_panel.draw(canvas, rules.bench)
        else:
            self._draw_puzzle(canvas)
        if not rules.outcome:
            self._draw_controls(canvas)
        self._effects.draw(canvas)

    def _draw_board(self, canvas: Canvas) -> None:
        rules = self._rules
        problem = rules.puzzle.problem
        rig, is_closed = self._rig_on_board
        quantity = Quantity.WATTS
        earlier_reading = None
        if not rules.is_at_bench:
            if isinstance(problem.ask, AskWhichBulb):
                quantity = problem.ask.quantity
            is_showing_after = rules.is_switch_thrown and not self._is_showing_before
            if problem.before and is_showing_after:
                earlier_reading = problem.before.solution.total
        canvas.cached_layer(lab_display.draw_board)
        lab_display.draw_rig(canvas, rig, is_closed, self._animation_time, quantity)
        lab_display.draw_chalk(canvas, self._chalk_lines())
        lab_display.draw_gauges(canvas, self._reading, earlier_reading, self._needles)

    def _draw_puzzle(self, canvas: Canvas) -> None:
        rules = self._rules
        canvas.cached_layer(lab_room.draw_speech, lab_text.speech(rules))
        if rules.is_switch_thrown:
            has_compare_button = rules.puzzle.problem.before is not None
            area = VERDICT_BESIDE_COMPARE if has_compare_button else CHOICES_AREA
            verdict = lab_text.verdict(rules)
            lab_room.draw_verdict(canvas, area, verdict, was_right=rules.results[-1])
        elif rules.prediction is None:
            lab_room.draw_switch_placeholder(canvas, ONWARD_BUTTON)

    def _draw_controls(self, canvas: Canvas) -> None:
        self.menu.draw(canvas)
        if self._is_on_gamepad:
            prompts = lab_prompts(self._rules.is_at_bench, self._rules.has_free_bench)
            with canvas.moved(dy=-LEGEND_LIFT):
                canvas.cached_layer(draw_legend, prompts)

    def _draw_characters(self, canvas: Canvas) -> None:
        rules = self._rules
        x, y = PROFESSOR_AT
        lift = 0.0
        guest_frame = 0
        if not self._effects.reduced_motion:
            time = self._animation_time
            hop = PROFESSOR_HOP * pulse(self._since_change / PROFESSOR_HOP_SECONDS)
            lift = hop + PROFESSOR_BOB * wave(time, PROFESSOR_BOB_SECONDS)
            guest_frame = int(time * GUEST_FRAMES_PER_SECOND) % WALK_FRAMES
        canvas.sprite(art(f"amp-{_professor_mood(rules)}"), (x, y - lift))
        guest = None if rules.is_at_bench else rules.puzzle.guest
        lab_room.draw_guest(canvas, guest, guest_frame)


def _professor_mood(rules: LabRules) -> str:
    if rules.is_at_bench:
        has_broken_bulb = any(bulb.is_broken for bulb in rules.bench.bulbs)
        return "sooty" if has_broken_bulb else "think"
    if rules.is_switch_thrown:
        return "cheer" if rules.results[-1] or rules.outcome else "sooty"
    return "talk" if rules.prediction is None else "think"
