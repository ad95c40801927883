"""Files in and out: a player's progress, to carry to another device, and a teacher's lessons."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Message, Panel, show_message
from recess.app.screens.busy import Busy
from recess.app.screens.importing import import_progress
from recess.app.services import formatting
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import FileOpened
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.games import catalogue
from recess.storage import exports

FILES_SHOWN = 6
SLOW_IMPORT_BYTES = 5_000_000
SLOW_EXPORT_RUNS = 500
EXPORT_NAMES = re.compile(r"recess-progress-.*\.json")
LESSON_NAMES = re.compile(r"[^.]*|.*\.(toml|txt)", re.IGNORECASE)
"""TuxMath's have no ending."""


def offer_transfer(context: Context) -> None:
    lines = [
        _("Export saves {name}’s progress as a file.").format(
            name=name_of(context.player)
        ),
        _(
            "Import adds the progress in such a file to what is here. Nothing is replaced."
        ),
    ]
    choices: list[Choice] = [
        (_("Back"), "shell/icon-back", lambda: None),
        (_("Export"), "shell/icon-next", partial(_begin_export, context)),
        (_("Import"), "shell/icon-plus", partial(_browse, context, EXPORT_NAMES)),
    ]
    context.scenes.push(
        Message(
            context, _("Take it with you"), avatar_of(context.player), lines, choices
        )
    )


def send_file(context: Context, name: str, data: bytes, *advice: str) -> None:
    _send_files(context, {name: data}, *advice)


def _send_files(context: Context, files: Mapping[str, bytes], *advice: str) -> None:
    try:
        places = [context.host.send(name, data) for name, data in files.items()]
    except OSError as error:
        show_message(
            context, _("It was not saved"), "shell/oops", error.strerror or str(error)
        )
    else:
        where = _("Look for it in your downloads:")
        show_message(
            context, _("Saved"), avatar_of(context.player), where, places[0], *advice
        )


def _begin_export(context: Context) -> None:
    if len(context.saves.attempt_runs(context.player.id)) > SLOW_EXPORT_RUNS:
        context.scenes.push(Busy(context, partial(_export, context)))
    else:
        _export(context)


def _export(context: Context) -> None:
    player = re.sub(r"\W+", "-", name_of(context.player)).strip("-")
    name = f"recess-progress-{player}-{formatting.day(int(context.now()))}"
    files = exports.export_files(context.saves, context.player)
    if len(files) == 1:
        send_file(context, f"{name}.json", files[0])
        return
    advice = _("It is in {count} parts. Import each of them.").format(count=len(files))
    parts = {f"{name}-part-{number}.json": data for number, data in enumerate(files, 1)}
    _send_files(context, parts, advice)


def _browse(context: Context, wanted: re.Pattern[str]) -> None:
    if (names := context.host.browse()) is not None:
        context.scenes.push(FileList(context, list(filter(wanted.fullmatch, names))))


def browse_lessons(context: Context) -> None:
    _browse(context, LESSON_NAMES)


def open_file(context: Context, file: FileOpened) -> None:
    """A browser's chooser, or a drop, may bring either kind. An export is JSON, and a lesson never is."""
    if (
        file.data is None
        or file.name.lower().endswith(".json")
        or b"recess.export" in file.data[:200]
    ):
        _begin_import(context, file)
    else:
        import_lesson = partial(_import, context, file, is_lesson=True)
        decode_and_import = partial(context.host.fetch_text_decoder, import_lesson)
        context.host.fetch(catalogue.lesson_game_id(), decode_and_import)


def _begin_import(context: Context, file: FileOpened) -> None:
    work = partial(_import, context, file, is_lesson=False)
    if SLOW_IMPORT_BYTES < len(file.data or b"") <= exports.MAX_BYTES:
        context.scenes.push(Busy(context, work))
    else:
        work()


def _import(context: Context, file: FileOpened, is_lesson: bool) -> None:
    try:
        if file.data is None:
            raise BadInputError(_("it could not be read"))
        if not is_lesson:
            import_progress(context, exports.read(file.data))
        else:
            _import_lesson(context, file.name, file.data)
    except BadInputError as error:
        reason = _("{file} cannot be imported: {reason}.").format(
            file=file.name, reason=error
        )
        show_message(context, _("Nothing was changed"), "shell/oops", reason)


def _import_lesson(context: Context, name: str, data: bytes) -> None:
    study = Study(context, catalogue.load(catalogue.lesson_game_id()))
    lesson = study.add_file(name, data)
    if context.knows_whose_settings or any(
        scene.belongs_to_player for scene in context.scenes.stack
    ):
        study.choose(lesson)
        where = _("It is now the lesson for {game}, and is on the map under Our own.")
    else:
        where = _("It is on the map of {game}, under Our own.")
    picture = study.course.island_sprite(lesson.grade, 0)
    show_message(
        context,
        _("Lesson added"),
        picture,
        lesson.title,
        where.format(game=_(study.game.card.title)),
    )


class FileList(Panel):
    frame = Rect(170, 48, 940, 652)

    def __init__(self, context: Context, names: Sequence[str]) -> None:
        super().__init__(context)
        self.heading = _("Import which file?")
        self._pages = self.paged(names, FILES_SHOWN)

    def widgets(self) -> Sequence[Widget]:
        rows = self.body.trimmed(top=50).rows(FILES_SHOWN, gap=14)
        files = zip(rows, self._pages.shown, strict=False)
        return [
            *(Button(row, name, partial(self._import, name)) for row, name in files),
            self.back_button(self.back_corner),
            *self._pages.buttons(),
        ]

    def _import(self, name: str) -> None:
        self.back()
        open_file(self.context, self.context.host.open(name))

    def draw_body(self, canvas: Canvas) -> None:
        if self._pages.items:
            hint = _("These are in Downloads. You can also drop a file on this window.")
            canvas.text(hint, self.body._replace(height=44).moved(0, -6), theme.NOTE)
        else:
            self.draw_nothing_yet(
                canvas, _("Put the file in Downloads, or drop it on this window.")
            )
        self._pages.draw(canvas)
