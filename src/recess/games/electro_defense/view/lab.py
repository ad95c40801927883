"""Electro Adventure on the screen. It is its own controls, since all that a player does is press buttons."""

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
from recess.engine.simulation.rules import Checkpointed, Setup
from recess.engine.ui import theme
from recess.engine.ui.menu import Menu
from recess.engine.ui.scene import Action
from recess.engine.ui.widgets import Button
from recess.game_api.view import Summary
from recess.games.electro_defense.content.circuits import Reading
from recess.games.electro_defense.content.puzzles import PUZZLES
from recess.games.electro_defense.content.questions import Contest
from recess.games.electro_defense.content.rigs import Quantity, Rig
from recess.games.electro_defense.controls import Cycle, Hotkey, Turn
from recess.games.electro_defense.rules.lab import (
    POINTS,
    LabDial,
    LabEvent,
    LabEvents,
    LabNext,
    LabPredict,
    LabRules,
    LabThrow,
    LabVisit,
)
from recess.games.electro_defense.view import lab_room as room
from recess.games.electro_defense.view.lab_bench import BenchPanel, general_working
from recess.games.electro_defense.view.lab_room import PACK
from recess.games.electro_defense.view.legend import Prompts, draw_legend
from recess.games.electro_defense.view.schematic import ART
from recess.learning.attempts import Attempted, Resumed, Verdict

CHOICES = room.TRAY.trimmed(right=316)
ONWARD = room.TRAY.trimmed(left=room.TRAY.width - 292)
COMPARE = CHOICES.trimmed(left=CHOICES.width - 292)
VERDICT = CHOICES.trimmed(right=316)
LOOKING_SECONDS = 0.7
"""So that a double tap on the switch does not skip what it shows."""
FINALE_SECONDS = 3.5
LEGEND_DROP = -6
PRIZE = TextStyle(40, theme.GOLD, outline=theme.INK, outline_width=4)


class LabView:
    takes_escape = False
    takes_letters = False

    music = f"{PACK}title"

    def __init__(
        self, lab: LabRules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self._lab = lab
        self._speaker = speaker
        self._effects = Effects(setup.seed)
        self.menu = Menu(speaker)
        self._commands: list[object] = []
        self._panel = BenchPanel(self._send, self._show_buttons)
        self._looking_back = self._on_pad = False
        self._changed_at = self._flow = 0.0
        self._swings = [-1.0] * len(room.GAUGES)
        self._show_buttons(0)

    @property
    def finished(self) -> bool:
        return self._lab.outcome is not None and self._age > FINALE_SECONDS

    @property
    def _age(self) -> float:
        return self._effects.now - self._changed_at

    @property
    def _exhibit(self) -> tuple[Rig, bool]:
        """The rig on the board, and whether its switch is closed."""
        lab = self._lab
        problem = self._lab.puzzle.problem
        if lab.at_bench:
            return lab.bench.rig, True
        if problem.before and (lab.prediction is None or self._looking_back):
            return problem.before, True
        return problem.rig, lab.thrown

    @property
    def _reading(self) -> Reading | None:
        rig, live = self._exhibit
        return rig.solution.total if live else None

    @property
    def controls(self) -> Self:
        return self

    def read(self, event: Input) -> Sequence[object]:
        switch = room.switch_of(self._lab.puzzle.problem.rig)
        match event:
            case Typed("1" | "2" | "3" | "4" as digit):
                self._send(LabPredict(int(digit) - 1))
            case Pointer(PointerPhase.DOWN, at, finger) if switch.contains(at):
                self.menu.end_other_press(finger)
                self._send(LabThrow())
            case Press(Hotkey.SHOP, repeat=False):
                self._send(LabVisit(not self._lab.at_bench))
            case Press(Action.ERASE, repeat=False) if self._lab.at_bench:
                self._send(LabVisit(bench=False))
            case Press(Turn() as turn):
                self._send(LabDial(turn.value))
            case Press(Cycle() as way) if self._lab.at_bench:
                self._panel.step(self._lab.bench, way.value)
            case PadInUse(now):
                self._on_pad = now
        self.menu.handle(event)
        commands = self._commands
        self._commands = []
        return commands

    def _send(self, command: object) -> None:
        if command != LabNext() or self._age > LOOKING_SECONDS:
            self._commands.append(command)

    def _compare(self) -> None:
        self._looking_back = not self._looking_back
        self._show_buttons()

    def _show_buttons(self, focus: int | None = None) -> None:
        at_bench = self._lab.at_bench
        label, icon = (
            (_("Puzzles"), "shell/icon-back")
            if at_bench
            else (_("Free bench"), f"{PACK}icon-lab")
        )
        door = Button(
            room.DOOR, label, partial(self._send, LabVisit(not at_bench)), icon=icon
        )
        self.menu.show(
            [
                *(
                    self._panel.buttons(self._lab.bench)
                    if at_bench
                    else self._buttons()
                ),
                door,
            ],
            focus,
        )

    def _buttons(self) -> Iterator[Button]:
        """The first is the one that leads on."""
        lab = self._lab
        choices = self._lab.question.choices
        if lab.thrown:
            yield Button(
                ONWARD,
                _("Next"),
                partial(self._send, LabNext()),
                icon="shell/icon-next",
            )
            if lab.puzzle.problem.before:
                label = _("Show after") if self._looking_back else _("Show before")
                yield Button(
                    COMPARE,
                    label,
                    self._compare,
                    icon="shell/icon-restart",
                    sound=f"{PACK}switch",
                )
            return
        if lab.prediction is not None:
            throw = partial(self._send, LabThrow())
            red = (theme.CORAL, theme.BERRY)
            icon = f"{ART}switch-open"
            sound = f"{PACK}switch"
            yield Button(
                ONWARD,
                _("Throw the switch!"),
                throw,
                icon=icon,
                icon_scale=0.55,
                tint=red,
                sound=sound,
            )
        for index, cell in enumerate(CHOICES.columns(len(choices), gap=16)):
            predict = partial(self._send, LabPredict(index))
            yield Button(
                cell,
                choices[index],
                predict,
                chosen=index == lab.prediction,
                sound=f"{PACK}dial",
            )

    def on_events(self, events: Sequence[LabEvents]) -> None:
        for event in events:
            if isinstance(event, Checkpointed | Resumed):
                continue
            self._changed_at = self._effects.now
            self._looking_back = False
            self._show_buttons(None if event is LabEvent.ADJUSTED else 0)
            if isinstance(event, Attempted):
                self._react(event.verdict is Verdict.RIGHT)
            elif event is LabEvent.FINISHED:
                self._speaker.play(f"{PACK}won")
                for number in range(1, len(PUZZLES), 4):
                    self._effects.after(number / 10, partial(self._celebrate, number))

    def _celebrate(self, lantern: int) -> None:
        self._effects.burst(CONFETTI, room.lantern_at(lantern))

    def _react(self, right: bool) -> None:
        self._speaker.play(f"{PACK}switch")
        self._speaker.play(PACK + ("right" if right else "wrong"))
        if right:
            self._celebrate(self._lab.number)
            self._effects.rising_text(
                f"+{POINTS}", (room.SCORE.centre[0], room.SCORE.bottom + 70), PRIZE
            )

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._effects.reduced_motion = reduced_motion
        self._effects.update(seconds)
        self.menu.update(seconds)
        self._flow += seconds / 3 if reduced_motion else seconds
        reading = self._reading
        self._swings = [
            approach(swing, meter.swing(reading), seconds, half_life=0.08)
            for swing, meter in zip(self._swings, room.GAUGES, strict=True)
        ]

    def _speech(self) -> tuple[str, int, str, str]:
        lab = self._lab
        question = self._lab.question
        if lab.outcome:
            thanks = _(
                "Every lantern is lit, and the fair is saved. I could not have done it without you!"
            )
            return _("Hooray!"), theme.GOLD, thanks, summarise_lab(lab).detail
        if not lab.thrown:
            return _(lab.puzzle.title), theme.SKY, _(lab.puzzle.story), question.text
        if lab.results[-1]:
            return _("Just as you said!"), theme.MINT, question.text, question.why
        return _("Surprise!"), theme.ROSE, question.text, question.why

    def _verdict(self) -> str:
        question = self._lab.question
        prediction = self._lab.prediction
        words = _("Answer: {answer}.").format(answer=question.solved)
        if prediction is None or prediction == question.answer:
            return words
        return (
            words
            + " "
            + _("You said: {given}.").format(given=question.written(prediction))
        )

    def _chalk(self) -> Sequence[str]:
        rig, live = self._exhibit
        if self._lab.at_bench or self._looking_back:
            return general_working(rig)
        if self._lab.thrown:
            return self._lab.question.working
        if self._lab.prediction is not None:
            return [_("Ready? Throw the switch and see!")]
        return [
            _("This is how it is now. Pick your prediction below.")
            if live
            else _("Pick your prediction below.")
        ]

    def narrate(self) -> Narration:
        title, _tint, story, point = self._speech()
        parts = [title, self._verdict() if self._lab.thrown else story, point]
        if self._lab.at_bench:
            parts = [_("Free bench"), self._panel.spoken(self._lab.bench)]
        return Narration(" ".join([*parts, *self._chalk()]), self.menu.focused.spoken)

    def draw_world(self, canvas: Canvas) -> None:
        canvas.sprite(f"{PACK}lab")
        canvas.dim_background()
        canvas.cached_layer(room.draw_lanterns, tuple(self._lab.results))
        self._draw_professor(canvas)

    def draw(self, canvas: Canvas) -> None:
        lab = self._lab
        (rig, live) = self._exhibit
        problem = self._lab.puzzle.problem
        self.draw_world(canvas)
        canvas.cached_layer(room.draw_furniture)
        compares = (
            problem.before
            if lab.thrown and not (lab.at_bench or self._looking_back)
            else None
        )
        shown = (
            problem.ask.quantity
            if isinstance(problem.ask, Contest) and not lab.at_bench
            else Quantity.WATTS
        )
        room.draw_rig(canvas, rig, live, self._flow, shown)
        room.draw_chalk(canvas, self._chalk())
        room.draw_meters(
            canvas,
            self._reading,
            compares.solution.total if compares else None,
            self._swings,
        )
        room.draw_score(canvas, lab.score)
        if lab.at_bench:
            self._panel.draw(canvas, lab.bench)
        else:
            canvas.cached_layer(room.draw_speech, *self._speech())
            if lab.thrown:
                room.draw_verdict(
                    canvas,
                    VERDICT if problem.before else CHOICES,
                    self._verdict(),
                    lab.results[-1],
                )
            elif lab.prediction is None:
                room.draw_socket(canvas, ONWARD)
        if not lab.outcome:
            self.menu.draw(canvas)
        if self._on_pad and not lab.outcome:
            with canvas.moved(dy=LEGEND_DROP):
                canvas.cached_layer(draw_legend, self._prompts())
        self._effects.draw(canvas)

    def _prompts(self) -> Prompts:
        choose = "[[choose]]", _("Choose")
        if self._lab.at_bench:
            dial = ("[[less]] [[more]]", _("Dial"))
            bulb = ("[[previous]] [[next]]", _("Bulb"))
            return choose, dial, bulb, ("[[shop]]", _("Puzzles"))
        return choose, ("[[shop]]", _("Free bench"))

    def _draw_professor(self, canvas: Canvas) -> None:
        lab = self._lab
        (x, y) = room.PROFESSOR
        mood = "talk" if lab.prediction is None else "think"
        if lab.at_bench:
            mood = "sooty" if any(bulb.broken for bulb in lab.bench.bulbs) else "think"
        elif lab.thrown:
            mood = "cheer" if lab.results[-1] or lab.outcome else "sooty"
        lift = (
            0
            if self._effects.reduced_motion
            else 10 * pulse(self._age / 0.35) + 2 * wave(self._flow, 3)
        )
        canvas.sprite(f"{PACK}amp-{mood}", (x, y - lift))
        frame = 0 if self._effects.reduced_motion else int(self._flow * 6) % 4
        room.draw_guest(canvas, "" if lab.at_bench else lab.puzzle.guest, frame)


def summarise_lab(lab: LabRules) -> Summary:
    detail = _("{right} of {count} predictions came true.").format(
        right=lab.results.count(True), count=len(lab.results)
    )
    if lab.outcome:
        return Summary(_("The fair is lit!"), detail, f"{PACK}amp-cheer")
    return Summary(_("Lights out for now"), detail, f"{PACK}amp-think")
