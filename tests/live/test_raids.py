"""The rules of a raid: damage, health, attacks, the shield and rescues."""

import pytest

from recess.engine.serialization import codec
from recess.game_api.raid_commands import Attack, BeginRaidStage, LandAttack, Rescue
from recess.live.raid import HITS_TO_RISE, SHIELD_MS, WARNING_MS
from recess.protocol.live import FULL_HEALTH, LiveReport, Phase
from recess.protocol.raid_follower import RaidFollower
from tests.support.live_rooms import ScriptedRoom

STEADY = "....r"
FIVE = ("a", "b", "c", "d", "e")


def steadily(*names):
    return dict.fromkeys(names, STEADY)


def at_first_shield(*names):
    raid = ScriptedRoom(*names).start()
    while not raid.shown.raid.shield:
        raid.wait(1)
    return raid


def test_a_slow_pupil_who_tries_does_as_much_as_a_quick_one():
    raid = ScriptedRoom()
    raid.join("slow", pace_ms=12_000)
    raid.join("quick", pace_ms=2000)
    raid.start().wait(60, {"slow": 11 * "." + "r", "quick": ".r"})
    assert raid.damage("slow") == raid.damage("quick") == 60_000


def test_pretending_to_be_slow_gains_nothing():
    raid = ScriptedRoom()
    raid.join("honest", pace_ms=2000)
    raid.join("sly", pace_ms=60_000)
    raid.start().wait(60, {"honest": ".r", "sly": ".r"})
    assert raid.damage("sly") == raid.damage("honest")


def test_a_pupil_cannot_change_their_pace_by_joining_again():
    raid = ScriptedRoom("a")
    raid.join("a", pace_ms=60_000)
    assert [each.pace_ms for each in raid.room.players] == [5000]


def test_guessing_between_two_choices_does_little():
    raid = ScriptedRoom("thinker", "guesser").start()
    raid.wait(60, {"thinker": STEADY, "guesser": "w.r"})
    assert raid.damage("guesser") < 0.15 * raid.damage("thinker")


def test_hits_are_limited_to_a_human_rate():
    raid = ScriptedRoom("a").start()
    raid.answer("a", 500 * "r")
    assert 1 <= raid.shown.players[0].hits <= 6


def test_a_report_that_is_sent_twice_or_comes_late_changes_nothing():
    raid = ScriptedRoom("a").start()
    raid.wait(10, steadily("a"))
    before = raid.shown
    raid.report("a")
    raid.marks["a"] = "r"
    raid.report("a")
    assert raid.shown == before


@pytest.mark.parametrize("size", [2, 35])
def test_his_health_follows_the_size_of_the_class(size):
    names = [f"p{number}" for number in range(size)]
    alone, together = ScriptedRoom("a").start(), ScriptedRoom(*names).start()
    alone.wait(20, steadily("a"))
    together.wait(20, steadily(*names))
    assert alone.shown.raid.health < FULL_HEALTH
    assert together.shown.raid.health == pytest.approx(alone.shown.raid.health, abs=2)


def test_pupils_who_drop_out_do_not_cost_the_others_the_raid():
    raid = ScriptedRoom(*FIVE).start()
    raid.away = {"c", "d", "e"}
    raid.wait(180, dict.fromkeys("ab", "...r"))
    assert raid.shown.raid.is_won


def test_a_class_that_is_half_idle_meets_every_stage_and_loses():
    raid = ScriptedRoom(*"abcdef").start()
    raid.wait(180, steadily(*"abc"))
    status = raid.shown.raid
    assert (status.stage, status.is_won, status.shields_broken) == (3, False, 0)


def test_a_dropped_pupils_answers_count_when_they_are_back():
    raid = ScriptedRoom("a", "b").start()
    raid.away = {"a"}
    raid.wait(20, steadily("a"))
    assert not raid.shown.players[0].is_present
    raid.report("a")
    assert (raid.shown.players[0].hits, raid.damage("a")) == (4, 20_000)


def test_each_stage_opens_with_a_new_attack_which_is_announced_first():
    raid = ScriptedRoom("a").start()
    follower = RaidFollower(raid.told("a"))
    commands, warnings = [], {}
    while raid.room.phase is Phase.PLAYING:
        raid.wait(1)
        commands += follower.commands_for(raid.told("a"))
        if attack := raid.shown.raid.attack:
            warnings.setdefault(attack.number, attack.lands_in_ms)
    after = [commands[commands.index(BeginRaidStage(stage)) + 1] for stage in (2, 3)]
    assert [commands[0], *after] == [LandAttack(each) for each in Attack]
    assert set(warnings.values()) == {WARNING_MS}
    assert len(commands) == len(warnings) + 2


def test_the_shield_needs_most_of_the_class_however_quick_one_pupil_is():
    raid = at_first_shield(*FIVE)
    raid.wait(10, {"a": "r", "b": "r"})
    assert raid.shown.raid.health == FULL_HEALTH
    assert (raid.shown.raid.shield.lit, raid.shown.raid.shield.needed) == (2, 4)
    raid.answer("c")
    raid.answer("d")
    status = raid.shown.raid
    assert (status.shield, status.shields_broken) == (None, 1)
    assert status.dazed_ms
    assert status.health < FULL_HEALTH


def test_hits_that_are_far_apart_do_not_break_the_shield():
    raid = at_first_shield(*FIVE)
    for name in FIVE:
        raid.answer(name)
        raid.wait(3)
    raid.wait(SHIELD_MS // 1000)
    status = raid.shown.raid
    assert (status.shield, status.shields_broken, status.health) == (None, 0, 1000)


def test_a_classmates_streak_rescues_a_pupil_who_keeps_answering():
    raid = ScriptedRoom("fallen", "idle", "friend").start()
    follower = RaidFollower(raid.told("fallen"))
    raid.down = {"idle", "fallen"}
    raid.wait(1)
    raid.answer("fallen")
    raid.wait(6, {"friend": "r"})
    assert follower.commands_for(raid.told("fallen")) == [Rescue()]
    assert follower.commands_for(raid.told("fallen")) == []
    assert raid.told("fallen").rescuer == raid.shown.raid.last_rescuer == "friend"
    assert (raid.told("idle").rescues, raid.told("friend").rescues_made) == (0, 1)


def test_a_report_from_before_a_rescue_does_not_knock_the_pupil_down_again():
    raid = ScriptedRoom("alone").start()
    raid.down = {"alone"}
    raid.wait(1)
    raid.down = set()
    tower = raid.room.player("alone").tower
    tower.rescue("")
    raid.room.take_report(LiveReport("alone", is_down=True, rescues_heard=0))
    assert tower.down_since_ms is None


def test_a_pupil_whom_nobody_rescues_gets_up_by_their_own_answers():
    raid = ScriptedRoom("alone").start()
    raid.down = {"alone"}
    raid.wait(1)
    raid.wait(HITS_TO_RISE, {"alone": "r"})
    assert (raid.told("alone").rescues, raid.told("alone").rescuer) == (1, "")


def test_the_projector_is_told_the_same_whoever_is_down_or_wrong():
    def shown(down, marks):
        raid = ScriptedRoom("a", "b").start()
        raid.down = down
        raid.answer("a", marks)
        return codec.encode(raid.shown)

    assert shown({"a"}, "wwuw") == shown(set(), "")
