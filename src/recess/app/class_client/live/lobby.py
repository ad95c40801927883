"""The lobby: who the pupil is in this game, and how to play it."""

from collections.abc import Sequence
from dataclasses import replace

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.home_screens import ClassHomeScreen
from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.class_client.live.raid_panel import KING_SPRITE
from recess.app.context import avatar_of, name_of
from recess.app.screens.base import BODY, FOOTER, left_part, top_part
from recess.app.screens.how_to_play import draw_tip
from recess.app.widgets.teams import TEAMS
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import _
from recess.engine.input.keymap import KeyNames
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.game_api.capabilities import Raiding
from recess.game_api.game import AnyGame
from recess.protocol.live import LiveKind, Phase, PupilUpdate

BANNER = top_part(BODY, 250).moved(0, -6)
AVATAR_AT = (BANNER.x + 116, BANNER.y + 96)
AVATAR_RADIUS = 80
NAME = Rect(BANNER.x + 222, BANNER.y + 20, 640, 92)
NAME_STYLE = theme.HEADING._replace(size=72, colour=theme.GOLD)
SUBTITLE = Rect(NAME.x, NAME.bottom + 2, NAME.width, 52)
SUBTITLE_STYLE = theme.HEADING._replace(size=28)
TEAM_PILL = left_part(SUBTITLE, 340)
MASCOT_AT = (BANNER.right - 112, BANNER.y + 96)
BOB_PIXELS = 5
BOB_SECONDS = 2.4
GOAL = Rect(BANNER.x + 16, BANNER.bottom - 62, BANNER.width - 32, 48)
GOAL_STYLE = theme.HEADING._replace(size=30)

TIP_CELLS = BODY.trimmed(top=BANNER.height + 6, bottom=-4).columns(3, gap=14)
TIP_PAGER = Rect(FOOTER.right - 342, FOOTER.y, 250, FOOTER.height)
WAITING = FOOTER.inset(dx=236, dy=0)
WAITING_BESIDE_PAGER = FOOTER.trimmed(left=236, right=358)
COUNT_STYLE = theme.LABEL
WAITING_STYLE = theme.LABEL._replace(size=22, colour=theme.DUSK)


class LiveHomeScreen(ClassHomeScreen):
    """A screen of a pupil who has joined. It stands on the game's own picture."""

    def __init__(
        self,
        connection: ServerConnection,
        channel: LiveChannel,
        game: AnyGame,
        first: PupilUpdate,
    ) -> None:
        super().__init__(connection)
        self.channel = channel
        self.game = game
        self._first = first

    @property
    def latest(self) -> PupilUpdate:
        return self.channel.update or self._first

    def on_shown(self) -> None:
        super().on_shown()
        self.heading = words.title_of(self.latest.game)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite(f"{self.game.id}/title")

    def draw_avatar(self, canvas: Canvas, at: Point, radius: float) -> None:
        """Draw the pupil's avatar as the projector has it, on their team's colour."""
        me = self.latest.me
        player = self.context.player
        team = me.team if me else None
        colour = theme.CREAM if team is None else TEAMS[team].colour
        canvas.circle(at, radius, colour, theme.INK, theme.EDGE_WIDTH)
        shown = replace(player, avatar=me.avatar) if me else player
        canvas.sprite(avatar_of(shown), at, scale=radius / 66)


class LobbyScreen(LiveHomeScreen):
    """Shown from joining until the countdown, or until the lesson has come."""

    def __init__(
        self,
        connection: ServerConnection,
        channel: LiveChannel,
        game: AnyGame,
        first: PupilUpdate,
    ) -> None:
        super().__init__(connection, channel, game, first)
        raiding = game.capability(Raiding) if first.raid else None
        tips = raiding.tips if raiding and raiding.tips else game.tips
        self._tips = self.paged(tips, len(TIP_CELLS), TIP_PAGER)

    def widgets(self) -> Sequence[Widget]:
        not_me, *_others, settings = self.footer_buttons()
        # One Enter too many must not sign the pupil out.
        return [*reversed(self._tips.buttons()), settings, not_me]

    def key_names(self) -> KeyNames:
        return self.context.keymap(self.game).names(self.context.is_using_gamepad)

    def draw_body(self, canvas: Canvas) -> None:
        self._draw_banner(canvas)
        has_pager = len(self._tips.items) > len(TIP_CELLS)
        area = WAITING_BESIDE_PAGER if has_pager else WAITING
        count_line, waiting_line = area.rows(2)
        # A count that keeps changing would start a screen reader afresh each time.
        with canvas.without_narration():
            count = words.joined(self.latest.player_count)
            canvas.text(count, count_line, COUNT_STYLE)
        canvas.text(self._waiting_for(), waiting_line, WAITING_STYLE)
        for cell, tip in zip(TIP_CELLS, self._tips.shown, strict=False):
            draw_tip(canvas, cell, tip)
        with canvas.without_narration():
            self._tips.draw(canvas)

    def _waiting_for(self) -> str:
        if self.channel.is_offline:
            return _("Not connected")
        if self.latest.phase is Phase.LOBBY:
            return _("Your teacher will start the game.")
        return _("Fetching your teacher’s lesson…")

    def _draw_banner(self, canvas: Canvas) -> None:
        update = self.latest
        me = update.me
        is_raid = update.game.kind is LiveKind.RAID
        canvas.box(BANNER, theme.PLUM, 26, theme.INK, theme.EDGE_WIDTH)
        self.draw_avatar(canvas, AVATAR_AT, AVATAR_RADIUS)
        with canvas.without_key_names():
            name = me.name if me else name_of(self.context.player)
            canvas.text(name, NAME, NAME_STYLE, LEFT)
        if me and me.team is not None:
            _draw_team(canvas, me.team)
        elif is_raid:
            text = _("Find your tower on the projector!")
            canvas.text(text, SUBTITLE, SUBTITLE_STYLE, LEFT)
        else:
            text = _("Find yourself on the projector!")
            canvas.text(text, SUBTITLE, SUBTITLE_STYLE, LEFT)
        is_still = self.context.settings.reduced_motion
        bob = 0 if is_still else BOB_PIXELS * wave(self.age, BOB_SECONDS)
        with canvas.moved(dy=bob):
            canvas.sprite(KING_SPRITE if is_raid else "shell/trophy", MASCOT_AT)
        canvas.box(GOAL, theme.INK, FULLY_ROUND)
        canvas.text(words.goal_of(update.game), GOAL.inset(dx=20, dy=2), GOAL_STYLE)


def _draw_team(canvas: Canvas, number: int) -> None:
    team = TEAMS[number]
    canvas.box(TEAM_PILL, team.colour, FULLY_ROUND, theme.INK, theme.EDGE_WIDTH)
    canvas.sprite(team.emblem, (TEAM_PILL.x + 28, TEAM_PILL.centre[1]))
    area = TEAM_PILL.trimmed(left=68, right=20)
    canvas.text(words.team_name(number), area, theme.LABEL._replace(size=32))
