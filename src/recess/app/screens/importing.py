"""Brings an export in, and finds out first whether its player is already here under another id."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Message, show_message
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.games import catalogue
from recess.storage import exports
from recess.storage.documents import AVATARS, GUEST, Profile
from recess.storage.exports import Export
from recess.storage.saves import Saves
from recess.storage.settings import PlayerSettings


def import_progress(context: Context, incoming: Export) -> None:
    """Merges an export into its own player. Where only a name matches, it asks first."""
    saves = context.saves
    if incoming.profile.id == GUEST or saves.profile(incoming.profile.id):
        _merge(context, incoming)
    elif owner := _holder_of_its_runs(saves, incoming):
        _merge(context, incoming.as_player(owner))
    elif namesakes := _namesakes(saves, incoming.profile):
        alike = [each for each in namesakes if each.avatar == incoming.profile.avatar]
        playing = [each for each in namesakes if each.id == context.player.id]
        _offer_to_merge(context, incoming, [*alike, *playing, *namesakes][0])
    else:
        _merge(context, incoming)


def _runs_of(saves: Saves, player: Profile) -> set[str]:
    return {run.id for run in saves.results(player.id)}.union(
        saves.attempt_runs(player.id)
    )


def _holder_of_its_runs(saves: Saves, incoming: Export) -> Profile | None:
    """The player who has some of the file's rounds already, because the two were merged before."""
    runs = incoming.run_ids
    return next(
        (each for each in saves.profiles() if runs & _runs_of(saves, each)), None
    )


def _namesakes(saves: Saves, profile: Profile) -> list[Profile]:
    name = profile.name.casefold()
    return [each for each in saves.profiles() if name and each.name.casefold() == name]


def _offer_to_merge(context: Context, incoming: Export, namesake: Profile) -> None:
    lines = [
        _("A player called {name} is already here.").format(name=namesake.name),
        _("If the file is theirs too, merge the two. That cannot be undone."),
    ]
    choices: list[Choice] = [
        (_("Back"), "shell/icon-back", lambda: None),
        (_("Keep both"), "shell/icon-people", partial(_keep_both, context, incoming)),
        (
            _("Merge"),
            "shell/icon-check",
            partial(_merge_into, context, incoming, namesake),
        ),
    ]
    context.scenes.push(
        Message(context, _("The same player?"), avatar_of(namesake), lines, choices)
    )


def _keep_both(context: Context, incoming: Export) -> None:
    """Adds the file's player, with another picture if a namesake has theirs."""
    profile = incoming.profile
    taken = {each.avatar for each in _namesakes(context.saves, profile)}
    avatar = next(
        (each for each in (profile.avatar, *AVATARS) if each not in taken),
        profile.avatar,
    )
    _merge(context, incoming._replace(profile=replace(profile, avatar=avatar)))


def _merge_into(context: Context, incoming: Export, player: Profile) -> None:
    """A player who was made again on a wiped device, and has yet to play, gets their settings back too."""
    saves = context.saves
    if not _runs_of(saves, player):
        usual = PlayerSettings().by_name()
        here = saves.player_settings(player.id).by_name()
        theirs = incoming.settings.by_name()
        unset = [
            name for name in usual if here[name] == usual[name] and name != "younger"
        ]
        saves.player_settings(player.id, **{name: theirs[name] for name in unset})
    _merge(context, incoming.as_player(player))


def _merge(context: Context, incoming: Export) -> None:
    merged = exports.merge(context.saves, incoming)
    if incoming.lessons is None and (names := _lessons_named_in(incoming)):
        context.host.fetch(
            catalogue.lesson_game_id(), partial(_put_on_the_map, context, names)
        )
    is_busy = any(scene.belongs_to_player for scene in context.scenes.stack)
    if is_busy:  # A round in progress stays its player's.
        context.change_settings()
    else:
        context.switch_player(merged.profile)
    line = _("New rounds: {rounds}. New answers: {answers}.")
    counts = line.format(rounds=merged.new_rounds, answers=merged.new_attempts)
    show_message(
        context,
        _("Imported"),
        avatar_of(merged.profile),
        name_of(merged.profile),
        counts,
    )


def _lessons_named_in(incoming: Export) -> set[str]:
    """Stands in for the map of an export that lists none: the lessons that its player chose or played."""
    game = catalogue.lesson_game_id()
    names = [
        incoming.settings.lessons.get(game),
        *(run.lesson for run in incoming.results if run.game == game),
        *(log.lesson for log in incoming.logs if log.game == game),
    ]
    return {name for name in names if isinstance(name, str)}


def _put_on_the_map(context: Context, names: set[str]) -> None:
    study = Study(context, catalogue.load(catalogue.lesson_game_id()))
    for name in names:
        with suppress(
            BadInputError
        ):  # A lesson that came from a file cannot be made from its name.
            study.add_named(name)
