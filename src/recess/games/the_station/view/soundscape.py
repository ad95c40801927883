"""What the player hears: sounds placed in the world, their heartbeat and the music."""

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.easing import linear
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point, clamp, lerp
from recess.engine.simulation.grid import cell_centre, distance
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.enemies import RUNNER
from recess.games.the_station.layout import CAMERA_FOCUS
from recess.games.the_station.rules.enemies import Zombie, ZombieState
from recess.games.the_station.rules.floor import EARSHOT_TILES, Floor
from recess.games.the_station.rules.world_time import FULL_PACE
from recess.games.the_station.view.captions import NEAR_TILES, Captions, Sound
from recess.games.the_station.view.style import art

FULL_VOLUME_TILES = 2
SILENT_TILES = 14
VOLUME_THROUGH_WALLS = 0.6
PAN_PIXELS_PER_TILE = 190
QUIET_SOUND_TILES = 7
"""Beyond this, groans are not played and the generator's hum is not captioned."""

FOOTSTEP_TILES = 0.9
HUM_SECONDS = 1.5
GROAN_SECONDS = 5.5
GROAN_STAGGER_SECONDS = 0.7
"""Each column of the map groans this much earlier, so that zombies take turns."""
RUNNING_STEP_SECONDS = 0.28
DRAGGING_STEP_SECONDS = 3 * RUNNING_STEP_SECONDS
CHASE_MUSIC_LINGER_SECONDS = 3

CALM_HEARTBEAT_SECONDS = 1.15
FRANTIC_HEARTBEAT_SECONDS = 0.42
MIN_HEARTBEAT_DANGER = 0.1
HEARTBEAT_GAIN = 1.4

GROAN = Sound("groan", N_("Groaning"))
RUNNING_FEET = Sound("shuffle", N_("Running feet"), is_alarming=True)
DRAGGING_FEET = Sound("shuffle", N_("Dragging"))
HUM = Sound("hum", N_("Humming"))
DISTANT_HUM = Sound("hum")


class Soundscape:
    """The sound of one attempt at a floor."""

    def __init__(self, floor: Floor, speaker: Speaker) -> None:
        self._floor = floor
        self._speaker = speaker
        self._generators = list(
            map(cell_centre, floor.plan.find(map_symbols.GENERATOR))
        )
        self._time = 0.0
        self._world_time = 0.0
        self._previous_world_time = 0.0
        self._tiles_walked = 0.0
        self._heartbeats = 0.0
        self._chase_music_until = 0.0
        self.captions = Captions(floor)
        self.danger = 0.0
        """How near and how roused the worst zombie is, from 0 to 1."""

    @property
    def music(self) -> str:
        return art("chase" if self._time < self._chase_music_until else "drone")

    @property
    def heartbeat_share(self) -> float:
        """How far the heart is through its current beat."""
        return self._heartbeats % 1

    def play(self, sound: Sound, at: Point, step: int | None = None) -> None:
        """Play a sound, panned and faded by where it comes from, and caption it."""
        ear = self._floor.player.at
        tiles_to_spare = SILENT_TILES - distance(ear, at)
        volume = linear(tiles_to_spare / (SILENT_TILES - FULL_VOLUME_TILES)) ** 2
        if volume == 0:
            return
        if not self._floor.tile_map.can_see(ear, at):
            volume *= VOLUME_THROUGH_WALLS
        x = CAMERA_FOCUS[0] + (at[0] - ear[0]) * PAN_PIXELS_PER_TILE
        self._speaker.play(art(sound.name), step, x, volume)
        if sound.caption:
            self.captions.add(sound, at)

    def update(self, seconds: float, tiles_walked: float) -> None:
        self._time += seconds
        self._previous_world_time = self._world_time
        self._world_time += seconds * self._floor.pace / FULL_PACE
        self.captions.update(seconds)
        self._play_footsteps(tiles_walked)
        self._play_generators()
        self._listen_to_zombies()
        self._beat_heart(seconds)

    def _is_due(self, period: float, offset: float = 0) -> bool:
        """Return whether a sound that repeats in the world's time falls this frame."""
        before = (self._previous_world_time + offset) // period
        return before != (self._world_time + offset) // period

    def _play_footsteps(self, tiles_walked: float) -> None:
        if tiles_walked // FOOTSTEP_TILES != self._tiles_walked // FOOTSTEP_TILES:
            self._speaker.play(art("step"))
        self._tiles_walked = tiles_walked

    def _play_generators(self) -> None:
        if self._floor.is_powered and self._is_due(HUM_SECONDS):
            for at in self._generators:
                is_near = distance(self._floor.player.at, at) < QUIET_SOUND_TILES
                self.play(HUM if is_near else DISTANT_HUM, at)

    def _listen_to_zombies(self) -> None:
        ear = self._floor.player.at
        self.danger = 0
        for zombie in self._floor.zombies:
            tiles_away = distance(ear, zombie.at)
            if tiles_away > EARSHOT_TILES:
                continue
            nearness = 1 - tiles_away / EARSHOT_TILES
            if zombie.state is ZombieState.WANDERING:
                self.danger = max(self.danger, nearness / 2)
                self._play_groan(zombie, tiles_away)
            else:
                self.danger = max(self.danger, nearness)
                self._play_pursuit(zombie)

    def _play_groan(self, zombie: Zombie, tiles_away: float) -> None:
        period = GROAN_SECONDS / 2 if tiles_away < NEAR_TILES else GROAN_SECONDS
        offset = zombie.post[0] * GROAN_STAGGER_SECONDS
        if tiles_away < QUIET_SOUND_TILES and self._is_due(period, offset):
            self.play(GROAN, zombie.at)

    def _play_pursuit(self, zombie: Zombie) -> None:
        is_hunting = zombie.state is ZombieState.HUNTING
        if zombie.kind is RUNNER:
            self._chase_music_until = self._time + CHASE_MUSIC_LINGER_SECONDS
            if is_hunting and self._is_due(RUNNING_STEP_SECONDS):
                self.play(RUNNING_FEET, zombie.at)
        elif is_hunting and self._is_due(DRAGGING_STEP_SECONDS):
            self.play(DRAGGING_FEET, zombie.at)

    def _beat_heart(self, seconds: float) -> None:
        period = lerp(CALM_HEARTBEAT_SECONDS, FRANTIC_HEARTBEAT_SECONDS, self.danger)
        beats_before = int(self._heartbeats)
        self._heartbeats += seconds / period
        is_new_beat = int(self._heartbeats) != beats_before
        if is_new_beat and self.danger > MIN_HEARTBEAT_DANGER and self._floor.pace:
            volume = clamp(HEARTBEAT_GAIN * self.danger, 0, 1)
            self._speaker.play(art("heartbeat"), volume=volume)
