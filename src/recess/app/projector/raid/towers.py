"""A tower for every pupil, with their avatar and their name."""

from collections.abc import Sequence
from dataclasses import dataclass

from recess.app.context import avatar_sprite
from recess.app.projector.raid.effects import HEARTS, NOT_YET, SPARKS, RaidEffects
from recess.app.projector.raid.formation import FORMATIONS, Formation, formation_for
from recess.app.projector.raid.names import Label, SeatedName, draw_plates, labels_for
from recess.app.projector.raid.style import art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.graphics.easing import approach, overshoot, pulse, stepped, wave
from recess.engine.simulation.geometry import Point
from recess.engine.ui.theme import CREAM, LILAC
from recess.protocol.live import PlayerStatus

COLOURS = 6
JOINING_NOTES = 5
MAX_BACKLOG = 3
"""A pupil who comes back with many new hits throws only so many fireballs."""

# These lengths are for a tower at its full scale.
AVATAR_RISE = 96
RESTING_RISE = 50
STAFF_AT = (70, -122)
RECOIL = 20
HOP = 26
LEAN = 18

SPRING_SECONDS = 0.5
CAST_SECONDS = 0.35
PROUD_SECONDS = 3
GLIDE_HALF_LIFE = 0.07
CROWDED_RANKS = 3
"""With so many ranks, towers are plain and dark, so that the faces stand out."""


@dataclass
class Tower:
    """One pupil's tower."""

    player: PlayerStatus
    colour: int
    seat: Point
    at: Point
    """It glides to its seat when the formation changes."""
    built_at: float = NOT_YET
    cast_at: float = NOT_YET
    proud_at: float = NOT_YET


class Towers:
    """The towers of the whole class."""

    def __init__(self, effects: RaidEffects) -> None:
        self.are_cheering = False
        self.are_blown = False
        self._effects = effects
        self._formation = FORMATIONS[0]
        self._by_id: dict[str, Tower] = {}
        self._built_count = 0
        self._seated: list[SeatedName] = []
        self._labels: dict[SeatedName, Label] = {}

    @property
    def present(self) -> list[Tower]:
        return [tower for tower in self._by_id.values() if tower.player.is_present]

    def follow(self, players: Sequence[PlayerStatus], is_news: bool) -> list[Tower]:
        """Bring the towers up to date, and return one for each fireball to throw."""
        ids = {player.id for player in players}
        self._by_id = {id: tower for id, tower in self._by_id.items() if id in ids}
        if len(players) > len(self._formation.seats):
            self._regroup(formation_for(len(players)))
        throwers = []
        for player in players:
            if tower := self._by_id.get(player.id):
                throwers += [tower] * min(player.hits - tower.player.hits, MAX_BACKLOG)
                tower.player = player
            else:
                self._build(player, is_news)
        self._label_towers()
        return throwers

    def staff_of(self, tower: Tower) -> Point:
        scale = self._formation.scale
        return tower.at[0] + STAFF_AT[0] * scale, tower.at[1] + STAFF_AT[1] * scale

    def praise(self, name: str) -> str | None:
        """Make a flourish at the one tower with a name, and return its avatar."""
        named = [tower for tower in self._by_id.values() if tower.player.name == name]
        if len(named) != 1:
            return None
        tower = named[0]
        tower.proud_at = self._effects.now
        head = tower.at[0], tower.at[1] - AVATAR_RISE * self._formation.scale
        self._effects.burst(HEARTS, head)
        self._effects.ripple(art("ring"), head, 0.7, 1.2)
        return tower.player.avatar

    def update(self, seconds: float) -> None:
        for tower in self._by_id.values():
            if self._effects.reduced_motion:
                tower.at = tower.seat
            elif tower.at != tower.seat:
                tower.at = (
                    approach(tower.at[0], tower.seat[0], seconds, GLIDE_HALF_LIFE),
                    approach(tower.at[1], tower.seat[1], seconds, GLIDE_HALF_LIFE),
                )

    def draw(self, canvas: Canvas) -> None:
        scale = self._formation.scale
        standing: list[BatchItem] = []
        plates = []
        for tower in sorted(self._by_id.values(), key=lambda each: each.at[1]):
            grown = (self._effects.now - tower.built_at) / SPRING_SECONDS
            if grown >= 1:
                standing += self._parts(tower, tower.at, scale)
                label = self._labels[tower.player.name, tower.seat]
                colour = CREAM if tower.player.is_present else LILAC
                plates.append((label, tower.at, colour))
                continue
            canvas.sprite_batch(standing, scale)
            standing = []
            size = stepped(overshoot(grown), 8)
            sunk = tower.at[0], tower.at[1] + 140 * scale * (1 - size)
            canvas.sprite_batch(self._parts(tower, sunk, scale * size), scale * size)
        canvas.sprite_batch(standing, scale)
        canvas.cached_layer(draw_plates, tuple(plates), self._formation.name_size)

    def _parts(self, tower: Tower, at: Point, scale: float) -> list[BatchItem]:
        x, y = at
        is_crowded = self._formation.ranks >= CROWDED_RANKS
        stone = (art("tower", "crowded" if is_crowded else tower.colour), x, y, False)
        avatar = avatar_sprite(tower.player.avatar)
        hat = art("hat", tower.colour)
        if not tower.player.is_present:
            y -= RESTING_RISE * scale
            return [(avatar, x, y, False), (hat, x, y + 16 * scale, False), stone]
        lean, lift = self._sway(tower)
        x += lean * scale
        head_y = y - (AVATAR_RISE + lift) * scale
        staff_y = y + (STAFF_AT[1] - abs(lift)) * scale
        parts = [
            (self._staff(tower), x + STAFF_AT[0] * scale, staff_y, False),
            (avatar, x, head_y, False),
            (hat, x + lean * scale, head_y - (4 + abs(lift) / 2) * scale, False),
            stone,
        ]
        if lift > HOP / 4:
            parts.insert(0, (art("robe", tower.colour), x, head_y, False))
        if tower.player.is_lit or self._is_proud(tower):
            parts.insert(0, (art("halo"), x, head_y, False))
        return parts

    def _sway(self, tower: Tower) -> Point:
        """Return how far a pupil leans in the wind, and how far they jump or recoil."""
        if self._effects.reduced_motion:
            return 0, 0
        now = self._effects.now
        rippling = now - tower.seat[0] / 900
        lean = LEAN * (0.7 + 0.3 * wave(rippling, 0.9)) if self.are_blown else 0
        if self.are_cheering or self._is_proud(tower):
            return lean, HOP * max(0, wave(rippling, 1.3))
        recoil = RECOIL * pulse((now - tower.cast_at) / CAST_SECONDS)
        return lean, 3 * wave(rippling, 2.6) - recoil

    def _is_proud(self, tower: Tower) -> bool:
        return self._effects.now - tower.proud_at < PROUD_SECONDS

    def _staff(self, tower: Tower) -> str:
        if self._effects.now - tower.cast_at < CAST_SECONDS:
            return art("staff-cast")
        if self.are_cheering:
            return art("staff-flag")
        return art("staff-lit" if tower.player.is_lit else "staff")

    def _build(self, player: PlayerStatus, is_news: bool) -> None:
        taken = {tower.seat for tower in self._by_id.values()}
        free = [seat for seat in self._formation.seats if seat not in taken]
        if not free:
            return
        # The colours shift on each lap, so that two like avatars get unlike hats.
        colour = (self._built_count + self._built_count // COLOURS) % COLOURS
        tower = self._by_id[player.id] = Tower(player, colour, free[0], free[0])
        if is_news:
            self._effects.play("join", tower.at[0], self._built_count % JOINING_NOTES)
        if is_news and not self._effects.reduced_motion:
            tower.built_at = self._effects.now
            self._effects.burst(SPARKS, tower.at)
        self._built_count += 1

    def _regroup(self, formation: Formation) -> None:
        """Move to a larger formation, in which each tower takes the nearest seat."""
        self._formation = formation
        self._seated = []
        towers = list(self._by_id.values())
        seats = formation.nearest_seats([tower.seat for tower in towers])
        for tower, seat in zip(towers, seats, strict=True):
            tower.seat = seat

    def _label_towers(self) -> None:
        seated = [(tower.player.name, tower.seat) for tower in self._by_id.values()]
        if seated != self._seated:
            self._seated = seated
            labels = labels_for(seated, self._formation)
            self._labels = dict(zip(seated, labels, strict=True))
