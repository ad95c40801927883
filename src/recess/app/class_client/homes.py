"""Chooses the screen that belongs at the bottom of the stack in a class."""

from collections.abc import Callable

from recess.app.class_client.assignment_screen import AssignmentScreen, ResitScreen
from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.context import ClassContext
from recess.app.class_client.home_screens import (
    FreePlayScreen,
    JoiningScreen,
    LeavingOfflineScreen,
    LeavingScreen,
    SignedOutScreen,
    WaitingScreen,
)
from recess.app.class_client.live.channel import LiveChannel
from recess.app.class_client.live.notices import JoiningGameNotice
from recess.app.class_client.pin_screen import PinScreen
from recess.app.class_client.task_progress import TaskProgress
from recess.app.class_client.to_do_screen import ToDoScreen
from recess.app.screens.base import Screen
from recess.protocol.assignments import Resit

Home = TaskProgress | Resit | LiveChannel | Callable[[ServerConnection], Screen]
"""Some work to show, a live game, or a screen's class."""
HOMES_OUTSIDE_CLASS = (
    JoiningScreen,
    LeavingScreen,
    LeavingOfflineScreen,
    PinScreen,
    SignedOutScreen,
)


def wanted_home(connection: ServerConnection, with_resits: bool = True) -> Home:
    """Choose, in order: an open test, a live game, a resit, "now", their choice."""
    progress = connection.context.assignment_progress
    if connection.is_leaving:
        return LeavingOfflineScreen if connection.is_failing else LeavingScreen
    if connection.is_signed_out:
        return SignedOutScreen
    if not (connection.is_ready and progress.instructions):
        return JoiningScreen
    if connection.context.lock.is_locked:
        return PinScreen
    for task in progress.tasks.values():
        if task.open_sitting and task.unfinished_test:
            return task
    resit = progress.resit
    has_begun_resit = resit and (resit.seed, resit.sitting) in progress.tests
    if connection.live and not has_begun_resit:
        return connection.live
    if with_resits and resit:
        return resit
    if progress.now_task and progress.now_task.is_to_do:
        return progress.now_task
    return _chosen_home(connection.context)


def _chosen_home(context: ClassContext) -> Home:
    to_do = context.assignment_progress.to_do
    wants_free_play = context.choice.is_free_play or not to_do
    if wants_free_play and context.is_free_play_open:
        return FreePlayScreen
    if not to_do:
        return WaitingScreen
    chosen = (task for task in to_do if task.id == context.choice.task_id)
    return next(chosen, to_do[0] if len(to_do) == 1 else ToDoScreen)


def screen_of(home: Home, connection: ServerConnection) -> Screen:
    if isinstance(home, TaskProgress):
        return AssignmentScreen(connection, home)
    if isinstance(home, Resit):
        return ResitScreen(connection, home)
    if isinstance(home, LiveChannel):
        return JoiningGameNotice(connection)
    return home(connection)
