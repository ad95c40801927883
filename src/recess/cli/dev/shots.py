"""Brings the arcade to any screen."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.app.arcade import Arcade
from recess.app.screens.base import Message, Panel
from recess.app.screens.daily import Dailies, daily_seed
from recess.app.screens.how_to_play import HowToPlay
from recess.app.screens.importing import import_progress
from recess.app.screens.lessons.card import LessonCard
from recess.app.screens.lessons.heat_map import HeatMap
from recess.app.screens.lessons.map import LessonMap
from recess.app.screens.lessons.picker import FactPicker
from recess.app.screens.lessons.report import TestReport
from recess.app.screens.lessons.skills import Skills
from recess.app.screens.play import Play
from recess.app.screens.players import Players, ProfileEditor
from recess.app.screens.progress import Progress, open_progress
from recess.app.screens.remapping import KeyPrompt, Remapping
from recess.app.screens.review import Review
from recess.app.screens.round_log import RoundLog
from recess.app.screens.settings import CONTROLS, SENSES, Settings
from recess.app.screens.text_entry import ContestCode
from recess.app.screens.title import Title
from recess.app.screens.top_ten import TopTen
from recess.app.screens.transfer import offer_transfer
from recess.app.screens.turns import LineUp, Ranking
from recess.app.services.study import Study
from recess.cli.dev.samples import SAMPLE_RUNS, sample_clock, sample_files
from recess.engine.errors import BadInputError
from recess.engine.input.events import FocusLost, Key, Typed
from recess.engine.input.keymap import FOUR_WAYS
from recess.engine.ui.scene import Scene
from recess.game_api.balance import BotRun
from recess.game_api.capabilities import TurnTaking
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.learning.attempts import mistakes
from recess.learning.lessons import assessment_of
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.headless import FRAME_SECONDS, MAX_BOT_TICKS, start_bot, wait
from recess.storage.documents import AVATARS, Profile
from recess.storage.exports import Export
from recess.storage.settings import PlayerSettings
from recess.storage.store import MemoryStore

SETTLE_SECONDS = 4.5


@dataclass(frozen=True)
class Shoot:
    arcade: Arcade
    game: AnyGame
    trial: BotRun
    seed: str
    tick: int
    lesson: str | None

    def push(self, screen: Callable[..., Scene], *arguments: object) -> None:
        self.arcade.scenes.push(screen(self.arcade.context, *arguments))

    def play(self, until: int) -> Play:
        play = start_bot(self.arcade, self.game, self.trial, self.seed, self.lesson)
        for _ in range(min(until, MAX_BOT_TICKS)):
            if self.arcade.scenes.top is play:
                wait(self.arcade, FRAME_SECONDS)
        return play

    def populate(self) -> None:
        context = self.arcade.context
        for name, data in sample_files(
            self.game.id, self.trial.mode, self.seed, self.lesson
        ).items():
            context.saves.documents.store.write(name, data)
        context.switch_player(context.profile(SAMPLE_RUNS[-1][0].lower()))

    @property
    def study(self) -> Study:
        study = Study(self.arcade.context, self.game)
        if self.lesson:
            study.choose(study.add_named(self.lesson))
        return study

    def over_map(self, screen: Callable[..., Scene], *arguments: object) -> None:
        self.over_title(LessonMap, self.study, print)
        self.push(screen, self.study, *arguments)

    def over_title(self, screen: Callable[..., Scene], *arguments: object) -> None:
        self.push(Title, self.game)
        self.push(screen, *arguments)


def _players(shoot: Shoot) -> None:
    for avatar in AVATARS[:5]:
        shoot.arcade.context.saves.save_profile(Profile(avatar, avatar.title(), avatar))
    shoot.push(Players)


def _merge(shoot: Shoot) -> None:
    context = shoot.arcade.context
    context.saves.save_profile(Profile("here", "Panda", "panda"))
    import_progress(
        context,
        Export(Profile("there", "Panda", "panda"), PlayerSettings(), [], [], []),
    )


def _returning(shoot: Shoot) -> None:
    """The hub of someone who has played half a minute of each of today's rounds."""
    arcade = shoot.arcade
    context = shoot.arcade.context
    context.switch_player(Profile("panda", "Panda", "panda"))
    for game in catalogue.games():
        start_bot(
            arcade,
            game,
            BotRun(game.mode(game.daily_mode).id, "expert"),
            daily_seed(context.now()),
        )
        wait(arcade, 30)
        arcade.scenes.pop(arcade.scenes.stack[1])


def _dailies(shoot: Shoot) -> None:
    _returning(shoot)
    shoot.push(Dailies, print)


def _records(shoot: Shoot, screen: Callable[..., Scene]) -> None:
    shoot.populate()
    shoot.over_title(screen, shoot.game, shoot.game.mode(shoot.trial.mode))


def _progress(shoot: Shoot, page: type[Panel]) -> None:
    shoot.populate()
    shoot.push(Title, shoot.game)
    open_progress(
        shoot.arcade.context, shoot.game, shoot.game.mode(shoot.trial.mode), print, page
    )


def _map(shoot: Shoot) -> None:
    shoot.populate()
    shoot.over_title(LessonMap, shoot.study, print)


def _picker(shoot: Shoot) -> None:
    shoot.over_map(FactPicker)
    shoot.arcade.advance(0, [Key("ArrowDown"), Key("Enter")])


def _tests(shoot: Shoot, answers: int) -> None:
    """Someone who misses every second question before, and every fifth after."""
    arcade = shoot.arcade
    study = shoot.study
    if exam := study.subject.assessment:
        shoot.over_title(TestReport, study, exam)
    else:
        shoot.over_map(TestReport, exam := assessment_of(study.current()))
    for sitting, form in exam.forms("1").items():
        for index, question in enumerate(form[:answers]):
            if isinstance(report := arcade.scenes.top, TestReport):
                report.menu.widgets[0].activate()
            wait(arcade, 3 if sitting is Sitting.AFTER else 5)
            slip = index % (5 if sitting is Sitting.AFTER else 2) == 1
            given = question.answer + slip
            arcade.advance(
                0,
                [
                    Typed(
                        str(
                            given % len(question.choices) + 1
                            if question.choices
                            else given
                        )
                    ),
                    Key("Enter"),
                ],
            )
        if isinstance(done := arcade.scenes.top, Message):
            done.back()


def _ranking(shoot: Shoot) -> None:
    """Three of five have had their turn."""
    shoot.populate()
    scenes = shoot.arcade.scenes
    players = shoot.arcade.context.saves.profiles()
    shoot.over_title(
        Ranking, shoot.game, shoot.game.mode(shoot.trial.mode), players, shoot.seed
    )
    for bot in ("novice", "expert", "average"):
        shoot.arcade.advance(0, [Key("Enter")])
        if isinstance(play := scenes.top, Play):
            play.autopilot = catalogue.load_bots(shoot.game.id).start(
                bot, play.session.setup
            )
            while play.session.rules.outcome is None:
                wait(shoot.arcade, 1)
            scenes.pop(play)


def _pause(shoot: Shoot) -> None:
    shoot.play(shoot.tick)
    shoot.arcade.advance(0, [FocusLost()])


def _review(shoot: Shoot) -> None:
    shoot.push(
        Review,
        shoot.game.required_subject(),
        mistakes(shoot.play(MAX_BOT_TICKS).recorder.attempted),
    )


SCREENS: dict[str, Callable[[Shoot], object]] = {
    "hub": lambda shoot: None,
    "returning": _returning,
    "daily": _dailies,
    "players": _players,
    "new-player": lambda shoot: shoot.push(ProfileEditor, None, print),
    "transfer": lambda shoot: offer_transfer(shoot.arcade.context),
    "merge": _merge,
    "settings": lambda shoot: shoot.push(Settings),
    "sight-and-sound": lambda shoot: shoot.push(Settings, SENSES),
    "controls": lambda shoot: shoot.push(Settings, CONTROLS),
    "keys": lambda shoot: shoot.over_title(Remapping, shoot.game),
    "key-prompt": lambda shoot: shoot.push(KeyPrompt, FOUR_WAYS[0], False, print),
    "title": lambda shoot: shoot.push(Title, shoot.game),
    "how-to-play": lambda shoot: shoot.over_title(HowToPlay, shoot.game, print),
    "contest-code": lambda shoot: shoot.over_title(
        ContestCode, print, shoot.study.current().title
    ),
    "scores": lambda shoot: _records(shoot, TopTen),
    "progress": lambda shoot: _progress(shoot, Progress),
    "log": lambda shoot: _progress(shoot, RoundLog),
    "turns": lambda shoot: _records(shoot, LineUp),
    "ranking": _ranking,
    "heat-map": lambda shoot: _progress(shoot, HeatMap),
    "skills": lambda shoot: _progress(shoot, Skills),
    "lessons": _map,
    "lesson": lambda shoot: shoot.over_map(
        LessonCard, shoot.study.current(), print, print
    ),
    "facts": _picker,
    "tests": lambda shoot: _tests(shoot, 0),
    "test": lambda shoot: _tests(shoot, 3),
    "test-results": lambda shoot: _tests(shoot, 100),
    "pause": _pause,
    "results": lambda shoot: shoot.play(MAX_BOT_TICKS),
    "review": _review,
    "error": lambda shoot: shoot.arcade.recover(RuntimeError("An example")),
}


def has(game: AnyGame, screen: str) -> bool:
    needs = {
        **dict.fromkeys(
            ("contest-code", "heat-map", "lessons", "lesson", "facts"), game.course
        ),
        **dict.fromkeys(
            ("log", "skills", "tests", "test", "test-results", "review"), game.subject
        ),
        **dict.fromkeys(("turns", "ranking"), game.has(TurnTaking)),
    }
    return bool(needs.get(screen, True))


def stage(
    subject: str,
    mode: str | None = None,
    bot: str = "average",
    seed: str = "1",
    tick: int = 900,
    lesson: str | None = None,
) -> Arcade:
    """`subject` is a game, a screen (shown for the first game that has it), or `game/screen`."""
    game_id, _, screen = subject.rpartition("/")
    if subject in catalogue.GAME_IDS:
        game_id = subject
        screen = ""
    elif screen not in SCREENS:
        known = ", ".join([*catalogue.GAME_IDS, *SCREENS])
        raise BadInputError(
            f"There is no game or screen called {subject!r}. Choose from: {known}."
        )
    game = catalogue.load(
        game_id
        or next(
            each for each in catalogue.GAME_IDS if has(catalogue.load(each), screen)
        )
    )
    if not has(game, screen):
        raise BadInputError(f"{game.id} has no screen called {screen!r}.")
    arcade = Arcade(MemoryStore(), clock=sample_clock())
    shoot = Shoot(arcade, game, BotRun(game.mode(mode).id, bot), seed, tick, lesson)
    if screen:
        SCREENS[screen](shoot)
        wait(arcade, SETTLE_SECONDS)
    else:
        shoot.play(tick)
    return arcade


def photograph(arcade: Arcade, size: tuple[int, int]) -> bytes:
    screen = Offscreen(size)
    screen.paint(arcade.draw().ops)
    return screen.png()
