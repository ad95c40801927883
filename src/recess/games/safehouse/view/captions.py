"""The words that stand in for sounds, for a player who has turned captions on."""

from recess.engine.i18n import N_
from recess.games.safehouse.view.style import art

CAPTIONS = {
    art("rise"): N_("A shadow rises"),
    art("growl"): N_("A growl"),
    art("charge"): N_("A shot builds up"),
    art("throb"): N_("The ground throbs"),
    art("stampede"): N_("It paws the ground"),
    art("roar"): N_("A roar"),
    art("feed"): N_("It feeds"),
    art("blast"): N_("A burst of flame"),
    art("empty"): N_("Click: it is empty"),
    art("clank"): N_("Your armour breaks"),
    art("heartbeat"): N_("Your heart pounds"),
    art("gate"): N_("The gate opens"),
    art("door"): N_("A door is unbolted"),
    art("horn"): N_("The ferry’s horn"),
}
