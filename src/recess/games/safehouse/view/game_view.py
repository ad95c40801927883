"""Chooses what is on the screen: the road, a fall, the safehouse or the ending."""

from collections.abc import Sequence

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import linear, stepped, wave
from recess.engine.graphics.effects import Effects
from recess.engine.i18n import _
from recess.engine.input.steering import Device
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.wares import WARES
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.counter import Counter
from recess.games.safehouse.rules.events import Event, Shopped, StageBegan
from recess.games.safehouse.rules.game_rules import SHOCK, Rules, Stage
from recess.games.safehouse.rules.hero import MERCY
from recess.games.safehouse.view import guides, hud, interludes, shop, style
from recess.games.safehouse.view.coach import Coach
from recess.games.safehouse.view.reactions import Reactions
from recess.games.safehouse.view.scene import Scene
from recess.games.safehouse.view.style import art

FADE_SECONDS = 0.5
LINGER_SECONDS = 3
URGE_SECONDS = 4
SYLLABLE = 7
DARK_SECONDS = 0.45
"""The dark lasts this long after the door, or a bright room so soon after the run would make a flash."""
SHEETS = ("lurker-rest", "brute-rest", "orb-0", "forest-foot")
"""One sprite from each sheet that a level needs later."""


def _prepare_sheets(canvas: Canvas) -> None:
    for name in SHEETS:
        canvas.preload(
            art(name, "rim")
            if canvas.high_contrast and name.endswith("-rest")
            else art(name)
        )


class GameView:
    def __init__(
        self, journey: Rules, setup: Setup, speaker: Speaker, name: str
    ) -> None:
        self._journey = journey
        self._seed = setup.seed
        self._speaker = speaker
        self._coach = Coach(knows_the_basics=journey.standing.cleared > 0)
        self.controls = Controls(journey, lambda point: self._scene.in_level(point))
        self._since_stage = self._since_ending = self._calm = 0.0
        self._bought_at = -1.0
        self._focus = 0
        self._still = False
        self._set_out()

    def _set_out(self) -> None:
        self._effects = Effects(self._seed)
        self._scene = Scene(self._journey.road, self._effects)
        self._reactions = Reactions(self._scene, self._effects, self._speaker)
        self._coach.hush()

    @property
    def _has_sailed(self) -> bool:
        return self._journey.outcome is Outcome.WON and self._journey.mode == "campaign"

    @property
    def finished(self) -> bool:
        return self._since_ending > (
            interludes.ENDING_SECONDS if self._has_sailed else LINGER_SECONDS
        )

    @property
    def music(self) -> str:
        journey = self._journey
        road = self._journey.road
        if journey.stage is not Stage.OUTSIDE:
            return art("title") if journey.stage is Stage.INSIDE else ""
        return art("boss" if road.encounters.at_the_boss else road.level.theme)

    def on_events(self, events: Sequence[Event]) -> None:
        journey = self._journey
        for event in events:
            self._reactions.notice(event)
            self._coach.notice(event)
            if isinstance(event, Shopped):
                self._speaker.play(art("buy" if event.bought else "deny"))
                self._bought_at = self._since_stage if event.bought else -1
            elif isinstance(event, StageBegan):
                self._begin_stage()
        if journey.stage is Stage.OUTSIDE:
            self._reactions.tick()
            if self._coach.is_talking and journey.road.ticks % SYLLABLE == 0:
                self._speaker.play(art("voice"))

    def _begin_stage(self) -> None:
        journey = self._journey
        self._since_stage = 0
        self._bought_at = -1
        if journey.stage is Stage.INSIDE:
            # After a fall, the key that gets the player up must not also spend their coins.
            self.controls.counter = Counter(to_leave=journey.bonus is None)
            self._focus = self.controls.counter.index
            self._speaker.play(art("horn" if self._has_sailed else "safe"))
        elif journey.stage is Stage.OUTSIDE:
            self._set_out()

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        journey = self._journey
        road = self._scene.road
        controls = self.controls
        self._since_stage += seconds
        if journey.outcome:
            self._since_ending += seconds
        self._calm = (
            0 if road.encounters.awake or road.lessons else self._calm + seconds
        )
        self._effects.reduced_motion = self._still = reduced_motion
        if journey.stage is not Stage.INSIDE:
            self._effects.update(seconds)
            self._scene.update(
                seconds,
                blend if journey.stage is Stage.OUTSIDE and not journey.outcome else 1,
                controls.aim,
            )
            self._coach.update(seconds, road, controls)
        elif controls.counter.index != self._focus:
            self._focus = controls.counter.index
            self._speaker.play(art("voice"))

    def _fall_words(self) -> str:
        if self._journey.outcome or self._since_stage < SHOCK / TICKS_PER_SECOND:
            return ""
        if self.controls.device is Device.TOUCH:
            return _("Tap to go back to the last safe place.")
        return _("Press [[dash]] to go back to the last safe place.")

    def narrate(self) -> Narration:
        journey = self._journey
        road = self._journey.road
        if self._has_sailed:
            return Narration(interludes.epilogue(self._since_ending))
        if journey.stage is Stage.FALLEN:
            return Narration(f"{_('The dark closes in')}. {self._fall_words()}")
        if journey.outcome:
            return Narration(self._closing_words())
        if journey.stage is Stage.INSIDE:
            ware = self.controls.counter.ware
            label = (
                _("{name}, {price} coins").format(
                    name=_(WARES[ware].name), price=WARES[ware].price
                )
                if ware
                else _("Head out")
            )
            return Narration(
                _("The safehouse. Coins: {coins}.").format(
                    coins=journey.standing.kit.coins
                ),
                f"{label}. {' '.join(shop.speech(journey, ware))}",
            )
        left = len([waves for waves in road.encounters.waves if waves])
        state = _("Shadows near: {near}. Fights left: {left}.").format(
            near=len(road.encounters.awake), left=left
        )
        return Narration(
            f"{_(road.level.name)}. {self._coach.words} {state}",
            _("Hearts: {hearts}").format(hearts=road.hero.hearts),
        )

    def _closing_words(self) -> str:
        if self._journey.outcome is not Outcome.WON:
            return ""
        return (
            _("Ready for the road")
            if self._journey.mode == "tutorial"
            else _("Safe at last")
        )

    def draw_world(self, canvas: Canvas) -> None:
        if self._has_sailed:
            interludes.draw_dawn(canvas, self._since_ending, self._still)
        elif self._journey.stage is Stage.INSIDE:
            time = self._since_stage
            delighted = (
                self._journey.outcome
                or 0 <= self._bought_at > time - shop.CHEER_SECONDS
            )
            shop.draw_room(
                canvas,
                0 if self._still else time,
                2 if delighted else int(time < 2 and time * 6 % 2 > 1),
            )
            canvas.dim_background()
        else:
            self._scene.draw_ground(canvas)
            canvas.cached_layer(_prepare_sheets)

    def draw(self, canvas: Canvas) -> None:
        journey = self._journey
        time = self._since_stage
        if self._has_sailed:
            interludes.draw_epilogue(canvas, self._since_ending)
        elif journey.outcome and journey.bonus:
            shop.draw_tally(canvas, self._closing_words(), journey.bonus, time)
        elif journey.stage is Stage.INSIDE:
            shop.draw_shop(
                canvas, journey, self.controls.counter.ware, self.controls.device
            )
        else:
            if journey.stage is Stage.OUTSIDE:
                guides.draw_target(canvas, self.controls, self._scene)
            self._scene.draw(canvas, self._coach.is_talking, time)
            if journey.stage is Stage.FALLEN:
                self._draw_fall(canvas)
            else:
                self._draw_play(canvas)
        if journey.stage is not Stage.FALLEN:
            dark = DARK_SECONDS if journey.stage is Stage.INSIDE else 0
            canvas.fill_screen(style.INK, 1 - (time - dark) / FADE_SECONDS)

    def _draw_fall(self, canvas: Canvas) -> None:
        canvas.fill_screen(style.INK, 0.6 * stepped(linear(self._since_stage), 8))
        interludes.draw_banner(
            canvas,
            _("The dark closes in"),
            self._fall_words(),
            self._since_stage * 2 - 1,
        )

    def _draw_play(self, canvas: Canvas) -> None:
        journey = self._journey
        scene = self._scene
        controls = self.controls
        time = self._since_stage
        road = scene.road
        sway = 0 if self._still else round(8 * wave(time, 0.8))
        if road.hero.mercy > MERCY - 10 and not self._still:
            guides.draw_pain(canvas)
        guides.draw_timer(canvas, road.hero, scene.on_screen(scene.cast.at))
        guides.draw_pointers(canvas, scene, self._calm > URGE_SECONDS, sway)
        hud.draw_figures(canvas, road, journey.score, journey.mode == "city")
        self._coach.draw(
            canvas,
            road,
            scene.on_screen(scene.cast.at),
            controls.device is Device.TOUCH,
        )
        if controls.may_skip:
            guides.draw_skip(canvas, controls.device is Device.TOUCH)
        if journey.outcome:
            interludes.draw_banner(canvas, self._closing_words(), "")
        elif time < interludes.BANNER_SECONDS and not road.lessons:
            number = _("Level {number} of {count}").format(
                number=journey.standing.cleared + 1, count=len(journey.levels)
            )
            interludes.draw_banner(
                canvas,
                _(road.level.name),
                number,
                2 * (interludes.BANNER_SECONDS - time),
            )
        if controls.device is Device.TOUCH:
            guides.draw_touch(canvas, controls, road, sway)
        guides.draw_sights(canvas, controls, scene)
