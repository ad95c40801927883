"""The player's moves, and each shadow's."""

import pytest

from recess.games.safehouse.content.shadows import KINDS, MOST_CHILDREN, Rush, Slam
from recess.games.safehouse.content.wares import HEARTS, PISTOL
from recess.games.safehouse.layout import angle_to
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.events import Act, Deed, Fired, Harmed
from recess.games.safehouse.rules.shadow import Phase
from recess.games.safehouse.view.warnings import warnings
from tests.support.safehouse import DOWN, LEFT, RIGHT, SHADOWS, UP, Street

PADDING = "." * 3 + " . . . . "


def duel(row, **kit):
    """On the road's middle row."""
    return Street(PADDING + row, **kit)


def damage_done(street):
    return [event.damage for event in street.events if isinstance(event, Harmed)]


def test_walking_is_as_quick_on_a_slant():
    level = duel("@")
    slant = duel("@")
    level.walk(RIGHT, 1)
    slant.walk(45, 1)
    assert level.hero.at[0] - 0.5 == pytest.approx(4.4)
    assert slant.hero.at[0] - 0.5 == pytest.approx(4.4 / 2**0.5, abs=0.01)


def test_a_corner_that_is_only_just_caught_is_slid_round():
    street = duel("@.o")
    street.hero.at = (0.5, 9.9)
    street.walk(RIGHT, 1.5)
    assert street.hero.at[0] > 5


def test_water_stops_feet_but_not_shots_and_a_rock_stops_both():
    over = duel("@.~..4")
    behind = duel("@.o..4")
    for street in (over, behind):
        street.walk(RIGHT, 0.5)
        street.run(0.4, do.Shoot(RIGHT))
    assert over.hero.at[0] < 2
    assert behind.hero.at[0] < 2
    assert (damage_done(over)[:1], damage_done(behind)) == ([10], [])


def test_a_magazine_runs_out_and_reloads_from_the_rounds_carried():
    street = duel("@", rounds=11)
    street.until(lambda: street.hero.reloading, do.Shoot(RIGHT))
    assert (street.hero.loaded, street.hero.spare) == (0, 11 - PISTOL.magazine)
    assert street.until(lambda: street.hero.loaded) == pytest.approx(1, abs=0.03)
    street.run(3, do.Shoot(RIGHT))
    assert sum(isinstance(event, Fired) for event in street.events) == 11
    assert street.kit.rounds == 0
    assert street.count(Deed.CLICKED_EMPTY)


def test_changing_weapons_does_not_fill_a_magazine():
    street = duel("@", weapons=("pistol", "bow"))
    street.do(do.Shoot(RIGHT))
    street.do(do.Reload())
    street.do(do.Swap(), do.Swap())
    street.run(2)
    assert (street.kit.weapon, street.hero.loaded) == (PISTOL, PISTOL.magazine - 1)


@pytest.mark.parametrize("mark", SHADOWS)
def test_the_crowbar_alone_can_fell_anything(mark):
    street = duel(f"@....{mark}", rounds=0)
    street.shield()
    while street.shadow.health:
        assert street.road.ticks < 20_000
        street.hero.walk = angle = angle_to(street.hero.at, street.shadow.at)
        street.do(do.Strike(angle))
    assert street.road.score >= street.shadow.kind.points


def test_a_strike_bats_an_orb_away():
    street = duel("@.....2")
    street.until(
        lambda: street.orbs and abs(street.orbs[0].at[0] - street.hero.at[0]) < 1.3
    )
    street.do(do.Strike(angle_to(street.hero.at, street.orbs[0].at)))
    street.run(0.5)
    assert (street.count(Deed.PARRIED), street.hero.hearts) == (1, HEARTS)


def test_a_hit_knocks_a_shadow_back():
    hit = duel("@.....1")
    missed = duel("@.....1")
    for street, angle in ((hit, RIGHT), (missed, UP)):
        street.do(do.Shoot(angle))
        street.run(0.5)
    assert hit.gap() - missed.gap() == pytest.approx(PISTOL.knock_tiles, abs=0.1)


@pytest.mark.parametrize(("dashes", "hearts"), [(False, HEARTS - 1), (True, HEARTS)])
def test_a_dash_goes_through_an_orb(dashes, hearts):
    street = duel("@.....2")
    street.until(
        lambda: street.orbs and abs(street.orbs[0].at[0] - street.hero.at[0]) < 1.5
    )
    street.run(0.5, *[do.Dash(angle_to(street.hero.at, street.orbs[0].at))] * dashes)
    assert street.hero.hearts == hearts


def test_dashes_cannot_be_chained_into_safety():
    street = duel("@")
    safe = 0
    for _ in range(540):
        street.do(do.Dash(RIGHT))
        safe += street.hero.is_safe
    assert safe == 540 / 3


def test_a_bandage_mends_two_hearts_and_is_never_wasted():
    street = duel("@", bandages=3)
    street.hero.hearts = 3
    street.run(5, do.Bandage())
    assert (street.hero.hearts, street.kit.bandages) == (HEARTS, 1)


def test_armour_takes_the_first_blow():
    street = duel("@..1", armour=1)
    street.until(lambda: not street.kit.armour)
    assert street.hero.hearts == HEARTS


@pytest.mark.parametrize("mark", "1235")
@pytest.mark.parametrize("steps_aside", [False, True])
def test_an_attack_hurts_unless_its_warning_is_heeded(mark, steps_aside):
    street = duel(f".....@.....{mark}")
    street.until_its_aim_is_fixed()
    side = angle_to((0, 0), street.shadow.aim) + (50 if mark == "3" else 90)
    street.walk(side % 360, (0.25 if mark == "3" else 0.5) * steps_aside)
    street.until_it(Phase.RESTING)
    street.until(
        lambda: (
            not any(orb.at[0] > street.hero.at[0] - 1 for orb in street.orbs[:3])
            or street.hero.mercy
        )
    )
    assert (street.hero.hearts == HEARTS) == steps_aside


@pytest.mark.parametrize("mark", SHADOWS)
def test_every_attack_is_announced_for_over_half_a_second(mark):
    street = duel(f"@.....{mark}")
    shown = 0
    attacks = 0
    street.shield()
    for _ in range(2400):
        before = street.shadow.phase
        street.do()
        shown = shown + 1 if street.shadow.phase is Phase.WINDING else shown
        if before is Phase.WINDING and street.shadow.phase is Phase.ATTACKING:
            assert shown > 30
            shown = 0
            attacks = attacks + 1
    assert attacks >= 3


@pytest.mark.parametrize("mark", "12345")
def test_a_warning_is_drawn_on_the_ground(mark):
    street = duel(f"@.....{mark}")
    assert not list(warnings(street.road))
    street.until_its_aim_is_fixed()
    assert list(warnings(street.road))


@pytest.mark.parametrize(("mark", "orbs"), [("2", 1), ("3", 3)])
def test_a_gazer_shoots_once_and_a_herald_fans_three(mark, orbs):
    street = duel(f"@.....{mark}")
    street.until(lambda: street.orbs)
    assert len({orb.step for orb in street.orbs}) == orbs


def test_the_brute_charges_from_afar_and_slams_up_close():
    street = duel("@........5")
    street.shield()
    street.until_it(Phase.WINDING)
    assert isinstance(street.shadow.move, Rush)
    street.until_it(Phase.ROAMING)
    street.hero.at = (street.shadow.at[0] + 2, street.shadow.at[1])
    street.until_it(Phase.WINDING)
    assert isinstance(street.shadow.move, Slam)


def test_a_nest_has_three_children_at_most_and_they_are_worth_nothing():
    street = duel("@.....4")
    street.shield()
    street.run(30)
    assert [each.kind.id for each in street.awake] == [
        "nest",
        *["lurker"] * MOST_CHILDREN,
    ]
    street.fell(street.awake[1])
    assert (street.road.score, street.road.loot.pickups) == (0, [])
    street.run(10)
    assert len(street.awake) == 1 + MOST_CHILDREN


def test_shadows_are_slower_when_either_side_is_in_the_light():
    def wind_up(row):
        street = duel(row)
        street.until_it(Phase.WINDING)
        return street.until_it(Phase.ATTACKING)

    dark = wind_up("@.........4")
    assert (
        wind_up("@L........4")
        == wind_up("@........L4")
        == pytest.approx(dark / 0.7, abs=0.03)
    )


def test_a_shadow_in_the_light_takes_half_as_much_again():
    street = duel("@.......4L")
    street.do(do.Shoot(RIGHT))
    street.run(0.5)
    assert damage_done(street) == [15]


def test_a_lurker_finds_its_way_round_a_wall():
    street = Street("""
        ....o....
        .@..o..1.
        ....o....
        ....oooo.
    """)
    assert street.until(lambda: street.hero.hearts < HEARTS) < 10


def test_a_drum_sets_off_its_neighbour_hurts_only_shadows_and_leaves_a_light():
    street = duel("@*.*4")
    street.do(do.Shoot(RIGHT))
    street.run(0.3)
    assert (street.count(Deed.BLASTED), damage_done(street), street.hero.hearts) == (
        2,
        [80],
        HEARTS,
    )
    assert street.road.terrain.is_lit(street.hero.at)
    street.shield()
    street.run(8)
    assert not street.road.terrain.is_lit(street.hero.at)


@pytest.mark.parametrize(
    ("weapon", "row", "damage"),
    [
        ("pistol", "@..4..4", [10]),
        ("bow", "@..4..4", [55, 55]),
        ("scatter", "@.4", [8] * 6),
        ("scatter", "@.......4", []),
        ("flare", "@..44", [45, 45]),
    ],
)
def test_each_weapon_has_its_own_way(weapon, row, damage):
    street = duel(row, weapons=(weapon,))
    street.do(do.Shoot(RIGHT))
    street.run(0.6)
    assert damage_done(street) == damage


def test_a_boss_grows_furious_at_half_health_and_takes_its_helpers_with_it():
    street = duel("@....7")
    street.shield()
    street.until(lambda: len(street.awake) > 1)
    street.shadow.health = KINDS["angler"].health // 2 + 1
    street.hero.at = street.shadow.at
    street.until(
        lambda: street.count(Act.GREW_FURIOUS),
        do.Strike(DOWN),
        do.Strike(LEFT),
        limit=2,
    )
    street.fell(street.shadow)
    assert (street.awake, street.orbs, street.count(Deed.CLEARED)) == ([], [], 1)


def test_shadows_in_a_heap_spread_out():
    street = Street(".@............11111")
    street.shield()
    for shadow in street.awake:
        shadow.at = street.shadow.at
    street.run(1.2)
    assert (
        len(
            {
                (round(2 * x), round(2 * y))
                for x, y in (each.at for each in street.awake)
            }
        )
        >= 3
    )


def test_an_orb_ends_at_a_rock_or_at_its_range():
    street = Street("""
        .@..................
        ........o...........
    """)
    for row in (5.5, 7.5):
        street.road.hazards.loose((4.5, row), (1, 0), (0,), speed=6)
    street.run(0.5)
    assert [round(orb.at[0], 3) for orb in street.orbs] == [7.5, 7.5]
    street.run(0.2)
    assert [orb.at[1] for orb in street.orbs] == [7.5]
    street.run(2)
    assert street.orbs == []
