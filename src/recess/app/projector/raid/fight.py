"""The fight itself: it turns each change in the raid into something to watch."""

from collections.abc import Sequence
from functools import partial

from recess.app.projector.raid import banners, speech
from recess.app.projector.raid.attacks import Attacks
from recess.app.projector.raid.cast import Cast
from recess.app.projector.raid.effects import NOT_YET, SOME_FEATHERS
from recess.app.projector.raid.fireballs import FLIGHT_SECONDS
from recess.app.projector.raid.hud import HURRY_SECONDS, LAST_SECONDS
from recess.app.projector.raid.king import ARRIVAL_SECONDS, Mood
from recess.app.projector.raid.rescues import Rescues
from recess.app.projector.raid.sky import NIGHT
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.towers import Tower
from recess.engine.graphics.canvas import Canvas
from recess.game_api.raid_commands import Attack
from recess.protocol.live import FULL_HEALTH, Phase

CALM_MOODS = (Mood.PROUD, Mood.CROSS, Mood.FRANTIC)
WIND_UPS = {
    Attack.FLOCK: Mood.CALLING,
    Attack.GALE: Mood.INHALING,
    Attack.LIGHTNING: Mood.CHARGING,
}
ATTACKING_MOODS = {
    Attack.FLOCK: Mood.LAUGHING,
    Attack.GALE: Mood.BLOWING,
    Attack.LIGHTNING: Mood.ROARING,
}
OUTBURST_SECONDS = 2
TEASE_GAP_SECONDS = 5
TAUNT_GAP_SECONDS = 9
BACKLOG_GAP_SECONDS = 0.15
WORRYING_PROGRESS = 0.7
DESPERATE_HEALTH = FULL_HEALTH // 12
TICK_NOTES = 6


class Fight:
    """Directs the lobby and the fight, until the ending takes over."""

    def __init__(self, cast: Cast, state: RaidState) -> None:
        """Show a state as it stands, with nothing made of how it came about."""
        self.banners = banners.Banners(cast.effects)
        self._cast = cast
        self._state = state
        self._attacks = Attacks(cast.effects)
        self._rescues = Rescues(cast.effects, cast.towers)
        self._outburst = Mood.ROARING
        self._outburst_at = NOT_YET
        self._awaits_opening = state.phase is Phase.LOBBY
        self._has_worried = False
        self._counted = state.seconds_left, state.seconds_to_attack
        self._show_state(is_news=False)
        cast.hud.settle(state.raid.health)
        self._act(is_news=False)
        cast.king.settle()

    def follow(self, state: RaidState, throwers: Sequence[Tower]) -> None:
        before = self._state
        self._state = state
        cast = self._cast
        if before.phase is Phase.LOBBY and state.phase is Phase.PLAYING:
            cast.speech.hush()
            cast.effects.after(ARRIVAL_SECONDS, partial(self._roar, speech.ARRIVALS))
        is_new_stage = state.raid.stage > before.raid.stage
        if cast.shield.is_up and (state.raid.shield is None or is_new_stage):
            self._end_shield(state.raid.shields_broken > before.raid.shields_broken)
        self._show_state(is_news=True)
        if is_new_stage:
            self._roar(speech.SHIELD_BOASTS)
            self._has_worried = False
            self.banners.announce(banners.stage_banner(state.raid.stage))
            cast.moult(SOME_FEATHERS)
        self._follow_attack(before)
        if state.raid.rescues > before.raid.rescues and state.raid.last_rescuer:
            self._praise(state.raid.last_rescuer)
        self._throw(throwers)
        if state.raid.health != before.raid.health:
            cast.effects.after(FLIGHT_SECONDS, partial(cast.wound, state.raid.health))

    def update(self, seconds: float) -> None:
        state = self._state
        if state.is_running:
            self._attacks.update(seconds)
            self._count_down()
            if self._awaits_opening:
                self._awaits_opening = False
                self.banners.announce(banners.opening_banner())
        self._act(is_news=True)
        self._rescues.update()
        self._chatter()

    def draw(self, canvas: Canvas) -> None:
        cast = self._cast
        is_lobby = self._state.phase is Phase.LOBBY
        with canvas.moved(*cast.effects.offset):
            cast.king.draw(canvas)
            cast.shield.draw(canvas)
        lit = (tower for tower in cast.towers.present if tower.player.is_lit)
        cast.shield.draw_beams(canvas, map(cast.towers.staff_of, lit))
        if cast.effects.reduced_motion:
            # An attack that stands still would hide the same names throughout.
            self._attacks.draw(canvas)
            cast.towers.draw(canvas)
        else:
            cast.towers.draw(canvas)
            self._attacks.draw(canvas)
        cast.fireballs.draw(canvas)
        cast.effects.draw(canvas)
        if not is_lobby:
            cast.hud.draw(canvas, self._state)
        self._rescues.draw(canvas)
        self.banners.draw(canvas, self._state)
        cast.speech.draw(canvas, speech.LOBBY_BUBBLE if is_lobby else speech.BUBBLE)

    def _show_state(self, is_news: bool) -> None:
        cast = self._cast
        raid = self._state.raid
        is_lobby = self._state.phase is Phase.LOBBY
        cast.sky.show(NIGHT if is_lobby else str(raid.stage), is_news)
        cast.king.is_lurking = is_lobby
        cast.king.stage = raid.stage
        if raid.shield:
            cast.shield.follow(raid.shield, is_news)

    def _act(self, is_news: bool) -> None:
        state = self._state
        self._cast.king.mood = self._mood()
        self._cast.towers.are_blown = state.landed_attack is Attack.GALE
        self._attacks.show(state.landed_attack, is_news)
        self.banners.update(state, is_news)

    def _mood(self) -> Mood:
        state = self._state
        if state.phase is Phase.LOBBY:
            return Mood.SLY
        if state.is_dazed:
            return Mood.DAZED
        if self._cast.effects.now - self._outburst_at < OUTBURST_SECONDS:
            return self._outburst
        if state.raid.shield:
            is_cracking = self._cast.shield.progress >= WORRYING_PROGRESS
            return Mood.CORNERED if is_cracking else Mood.SMUG
        if state.coming_attack:
            return WIND_UPS[state.coming_attack]
        if state.landed_attack:
            return ATTACKING_MOODS[state.landed_attack]
        if state.raid.health <= DESPERATE_HEALTH:
            return Mood.PANICKING
        return CALM_MOODS[state.raid.stage - 1]

    def _burst_out(self, mood: Mood) -> None:
        self._outburst = mood
        self._outburst_at = self._cast.effects.now

    def _roar(self, lines: speech.Lines) -> None:
        if self._cast.is_fighting:
            self._burst_out(Mood.ROARING)
            self._cast.speech.say(lines, "roar")
            self._cast.effects.shake(9)

    def _end_shield(self, was_broken: bool) -> None:
        cast = self._cast
        if was_broken:
            cast.unleash(cast.shield.shatter())
            cast.speech.say(speech.DAZED_MUMBLES, "dizzy")
        else:
            cast.shield.fade()
            self._burst_out(Mood.LAUGHING)
            cast.speech.say(speech.SHIELD_GLOATS, "laugh")

    def _follow_attack(self, before: RaidState) -> None:
        attack = self._state.raid.attack
        last = before.raid.attack
        if (
            attack
            and attack.lands_in_ms
            and not (last and last.number == attack.number)
        ):
            self._cast.speech.say(speech.THREATS[attack.kind], "warning")
            self._counted = self._counted[0], self._state.seconds_to_attack

    def _praise(self, name: str) -> None:
        cast = self._cast
        self._rescues.add(name)
        is_first_few = self._state.raid.rescues <= len(speech.RESCUE_GRUMBLES)
        if is_first_few and cast.speech.age > speech.SHOWN_SECONDS:
            cast.speech.say(speech.RESCUE_GRUMBLES)

    def _throw(self, throwers: Sequence[Tower]) -> None:
        """Throw each tower's first fireball at once, and any more just after it."""
        last = None
        delay = 0.0
        for tower in throwers:
            delay = delay + BACKLOG_GAP_SECONDS if tower is last else 0
            last = tower
            if delay:
                self._cast.effects.after(delay, partial(self._cast.throw, tower))
            else:
                self._cast.throw(tower)

    def _count_down(self) -> None:
        """Tick once for each second before an attack, and for the last of the raid."""
        left = self._state.seconds_left
        to_attack = self._state.seconds_to_attack
        counted_left, counted_to_attack = self._counted
        self._counted = min(left, counted_left), min(to_attack, counted_to_attack)
        if left < counted_left and left == HURRY_SECONDS:
            self.banners.announce(banners.hurry_banner(left))
            self._cast.effects.play("warning")
        elif left < counted_left and 0 < left <= LAST_SECONDS:
            self._cast.effects.play("tick", step=max(0, TICK_NOTES - left))
        elif 0 < to_attack < counted_to_attack:
            self._cast.effects.play("tick", step=max(0, TICK_NOTES - 2 * to_attack))

    def _chatter(self) -> None:
        state = self._state
        voice = self._cast.speech
        mood = self._cast.king.mood
        if state.phase is Phase.LOBBY:
            if voice.age > TEASE_GAP_SECONDS:
                voice.say(speech.TEASES, sound="")
        elif mood is Mood.CORNERED and not self._has_worried:
            self._has_worried = True
            voice.say(speech.SHIELD_WORRIES)
        elif state.is_running and mood in CALM_MOODS and voice.age > TAUNT_GAP_SECONDS:
            is_hurt = state.raid.health < FULL_HEALTH
            taunts = speech.TAUNTS_BY_STAGE[state.raid.stage - 1]
            voice.say(taunts if is_hurt else speech.UNHURT_TAUNTS)
