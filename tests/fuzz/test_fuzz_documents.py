"""Any stored document or export that is accepted must work on every screen."""

import pytest

from recess.app.arcade import Arcade
from recess.app.screens.key_remapping import RemappingScreen
from recess.app.screens.lessons.assessment_report import (
    AssessmentReportScreen as Report,
)
from recess.app.screens.lessons.heat_map import HeatMapScreen
from recess.app.screens.lessons.lesson_map import LessonMapScreen
from recess.app.screens.lessons.skills import SkillsScreen
from recess.app.screens.players import PlayersScreen
from recess.app.screens.progress import ProgressScreen, open_progress
from recess.app.screens.round_log import RoundLogScreen
from recess.app.screens.settings import SettingsScreen
from recess.app.screens.title import TitleScreen
from recess.app.screens.top_ten import TopTenScreen
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.engine.input.keymap import CustomKey
from recess.games import catalogue
from recess.learning.lessons import assessment_of
from recess.storage import documents, exports
from recess.storage.saves import Saves
from recess.storage.settings import DEVICE_SETTINGS, PLAYER_SETTINGS, PlayerSettings
from recess.storage.store import MemoryStore
from tests.fuzz.harness import FIXTURES, fuzz, show
from tests.fuzz.mutations import json_files

GAME = catalogue.load("math-apocalypse")
FORMATS = {
    format.name: format
    for format in (
        *(DEVICE_SETTINGS, PLAYER_SETTINGS, documents.PROFILE),
        *(documents.RESULT, documents.ATTEMPTS, documents.OWN_LESSON),
    )
}
HOMES = [FIXTURES / "version-1" / name for name in ("home", "lessons")]
FILES = [
    (home, file.relative_to(home).as_posix())
    for home in HOMES
    for file in sorted(home.rglob("*.json"))
]


def store_of(home):
    store = MemoryStore()
    store.files.update(
        {name: (home / name).read_bytes() for each, name in FILES if each == home}
    )
    return store


def tour(arcade):
    context = arcade.context
    mode = GAME.modes[0]
    study = Study(context, GAME)
    arcade.advance(0)
    show(arcade)
    for screen, *arguments in (
        (PlayersScreen,),
        (SettingsScreen,),
        (TitleScreen, GAME),
        (TopTenScreen, GAME, mode),
        (LessonMapScreen, study, print),
        (Report, study, assessment_of(study.current())),
    ):
        arcade.scenes.push(screen(context, *arguments))
        show(arcade)
    for page in (ProgressScreen, RoundLogScreen, HeatMapScreen, SkillsScreen):
        open_progress(context, GAME, mode, print, page)
        show(arcade)
    play = arcade.play(GAME.id, seed="1")
    arcade.advance(0.1)
    show(arcade)
    assert play.session.ticks
    assert exports.export(context.saves, context.player)


@pytest.mark.parametrize(
    ("home", "name"), FILES, ids=[f"{home.name}/{name}" for home, name in FILES]
)
def test_a_document_is_kept_and_reported_or_works_on_every_screen(home, name):
    original = (home / name).read_bytes()
    format = next(
        format for format in FORMATS.values() if f'"{format.name}"'.encode() in original
    )

    def read(data):
        store = store_of(home)
        store.write(name, data)
        try:
            format.load(data)
        except BadInputError:
            document_store = Saves(store).documents
            assert document_store.load(name, format) is None
            assert document_store.problems()
            assert data in store.files.values()
            raise
        return Arcade(store)

    fuzz(json_files([original]), read, tour, examples=15)


def test_a_players_own_keys_and_language_are_refused_or_work_in_every_game():
    keys = [
        CustomKey(game.id, each.id, "KeyJ", "j")
        for game in catalogue.games()
        for each in game.remappable[:1]
    ]
    original = PLAYER_SETTINGS.dump(
        PlayerSettings(language="es", keys=tuple(keys), captions=True)
    )

    def use(settings):
        arcade = Arcade(MemoryStore())
        arcade.context.change_settings(**settings.by_name())
        for game in catalogue.games():
            arcade.scenes.push(RemappingScreen(arcade.context, game))
            show(arcade)

    fuzz(json_files([original]), PLAYER_SETTINGS.load, use, examples=20)


def test_an_export_is_refused_or_merges_once_and_stays_in_its_own_folders():
    saves = Saves(store_of(HOMES[1]))
    for file in FIXTURES.glob("version-1/checkpoints/players/guest/checkpoints/*.json"):
        saves.save_checkpoint(
            documents.GUEST, documents.CHECKPOINT.load(file.read_bytes())
        )
    files = [
        (FIXTURES / "version-1" / "export.json").read_bytes(),
        exports.export(saves, documents.Profile(documents.GUEST, "", "")),
    ]

    def merge(incoming):
        store = MemoryStore()
        profile = exports.merge(Saves(store), incoming).profile
        folders = (f"players/{profile.id}/", "lessons/")
        assert all(
            name.startswith(folders) and ".." not in name for name in store.files
        )
        before = dict(store.files)
        exports.merge(Saves(store), incoming)
        assert store.files == before
        arcade = Arcade(store)
        arcade.context.switch_player(profile)
        tour(arcade)

    fuzz(json_files(files), exports.read_export, merge, examples=40)
