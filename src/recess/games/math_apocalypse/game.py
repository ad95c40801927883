"""Declares Math Apocalypse to the arcade."""

from recess.engine.i18n import N_
from recess.game_api.capabilities import Raiding
from recess.game_api.game import Game
from recess.game_api.modes import Mode
from recess.game_api.raid_commands import Attack
from recess.game_api.view import SoundCaptions
from recess.games.math_apocalypse.card import CARD
from recess.games.math_apocalypse.controls import BINDINGS, REMAPPABLE
from recess.games.math_apocalypse.rules.game_rules import RULESET, Rules
from recess.games.math_apocalypse.teaching import COURSE, SUBJECT
from recess.games.math_apocalypse.view.game_view import GameView
from recess.games.math_apocalypse.view.how_to_play import RAID_TIPS, TIPS
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.summary import summarise

MODES = (
    Mode(
        id="adventure",
        title=N_("Adventure"),
        blurb=N_("Five skies and three hearts."),
        icon="shell/icon-flag",
        can_be_mastered=True,
    ),
    Mode(
        id="endless",
        title=N_("Endless"),
        blurb=N_("Faster and faster, until you fall."),
        icon="shell/icon-infinity",
        can_be_mastered=True,
    ),
    Mode(
        id="sprint",
        title=N_("Sprint"),
        blurb=N_("A three-minute class contest."),
        icon="shell/icon-bolt",
        shares_seed=True,
        minutes=3,
        can_be_mastered=True,
    ),
    Mode(
        id="practice",
        title=N_("Practice"),
        blurb=N_("No clock and no hearts."),
        icon="shell/icon-leaf",
        can_be_mastered=True,
    ),
)

RAIDING = Raiding[Rules](
    mode=Mode(
        id="raid",
        title=N_("Raid"),
        blurb=N_("The whole class against the Storm King."),
        icon="shell/icon-bolt",
    ),
    usual_pace_seconds=13,
    attacks=(Attack.FLOCK, Attack.GALE, Attack.LIGHTNING),
    is_down=lambda rules: rules.is_down,
    tips=RAID_TIPS,
)

SOUND_CAPTIONS = SoundCaptions(
    texts={
        art("caw"): N_("A bird caws"),
        art("hoot"): N_("An owl hoots"),
        art("twitter"): N_("Twins twitter"),
        art("chatter"): N_("Magpies chatter"),
        art("rumble"): N_("Thunder"),
        art("thunder"): N_("Lightning strikes"),
        art("king"): N_("The King roars"),
        art("wind-up"): N_("The King huffs"),
        art("flock"): N_("A flock calls"),
        art("gale"): N_("The wind howls"),
        art("shield"): N_("A shield hums"),
        art("shatter"): N_("A shield breaks"),
        art("rescue"): N_("A harp rings"),
        art("danger"): N_("A bird is close"),
        art("hurt"): N_("A heart is stolen"),
        art("tick"): N_("The clock ticks"),
    },
    top_left=(552, 428),
)

GAME = Game[Rules](
    card=CARD,
    ruleset=RULESET,
    modes=MODES,
    tips=TIPS,
    bindings=BINDINGS,
    view=GameView,
    summary=summarise,
    remappable=REMAPPABLE,
    captions=SOUND_CAPTIONS,
    daily_mode="sprint",
    subject=SUBJECT,
    capabilities=(COURSE, RAIDING),
)
