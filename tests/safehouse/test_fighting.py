"""The player's moves, and each shadow's."""

import pytest

from recess.games.safehouse.content.enemies import SHADOW_KINDS
from recess.games.safehouse.content.items import PISTOL
from recess.games.safehouse.content.moves import Rush, Slam
from recess.games.safehouse.layout import angle_of, angle_to
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.enemy_ai import MAX_CHILDREN
from recess.games.safehouse.rules.events import (
    Incident,
    ShadowAction,
    ShadowDamaged,
    WeaponFired,
)
from recess.games.safehouse.rules.player import MAX_HEARTS
from recess.games.safehouse.view.attack_warnings import warning_sprites
from tests.support.safehouse import DOWN, LEFT, RIGHT, SHADOWS, UP, Street

ROWS_ABOVE_THE_MIDDLE = ". . . . . "


def duel(row, **inventory):
    """Return a street with this as its middle row."""
    return Street(ROWS_ABOVE_THE_MIDDLE + row, **inventory)


def until_an_orb_is_within(street, tiles):
    """Wait for the first orb to come near, and return the angle to it."""
    player = street.player
    street.until(
        lambda: street.orbs and abs(street.orbs[0].at[0] - player.at[0]) < tiles
    )
    return angle_to(player.at, street.orbs[0].at)


def damage_done(street):
    return [event.damage for event in street.events if isinstance(event, ShadowDamaged)]


def test_walking_is_as_quick_on_a_slant():
    straight = duel("@")
    slant = duel("@")
    straight.walk(RIGHT, 1)
    slant.walk(45, 1)
    assert straight.player.at[0] - 0.5 == pytest.approx(4.4)
    assert slant.player.at[0] - 0.5 == pytest.approx(4.4 / 2**0.5, abs=0.01)


def test_a_corner_that_is_only_just_caught_is_slid_round():
    street = duel("@.o")
    street.player.at = (0.5, 9.9)
    street.walk(RIGHT, 1.5)
    assert street.player.at[0] > 5


def test_water_stops_feet_but_not_shots_and_a_rock_stops_both():
    over = duel("@.~..4")
    behind = duel("@.o..4")
    for street in (over, behind):
        street.walk(RIGHT, 0.5)
        street.run(0.4, commands.Shoot(RIGHT))
    assert over.player.at[0] < 2
    assert behind.player.at[0] < 2
    assert damage_done(over)[:1] == [10]
    assert damage_done(behind) == []


def test_a_magazine_runs_out_and_reloads_from_the_rounds_carried():
    street = duel("@", rounds=11)
    street.until(lambda: street.player.reload_ticks_left, commands.Shoot(RIGHT))
    assert street.player.shots_loaded == 0
    assert street.player.spare_rounds == 11 - PISTOL.magazine_size
    reload_seconds = street.until(lambda: street.player.shots_loaded)
    assert reload_seconds == pytest.approx(1, abs=0.03)
    street.run(3, commands.Shoot(RIGHT))
    assert sum(isinstance(event, WeaponFired) for event in street.events) == 11
    assert street.inventory.rounds == 0
    assert street.count(Incident.CLICKED_EMPTY)


def test_changing_weapons_does_not_fill_a_magazine():
    street = duel("@", weapons=("pistol", "bow"))
    street.step(commands.Shoot(RIGHT))
    street.step(commands.Reload())
    street.step(commands.Swap(), commands.Swap())
    street.run(2)
    assert street.inventory.weapon == PISTOL
    assert street.player.shots_loaded == PISTOL.magazine_size - 1


@pytest.mark.parametrize("mark", SHADOWS)
def test_the_crowbar_alone_can_fell_anything(mark):
    street = duel(f"@....{mark}", rounds=0)
    street.make_invulnerable()
    while street.shadow.health:
        assert street.world.ticks < 20_000
        angle = angle_to(street.player.at, street.shadow.at)
        street.player.walk_angle = angle
        street.step(commands.Strike(angle))
    assert street.world.score >= street.shadow.kind.points


def test_a_strike_bats_an_orb_away():
    street = duel("@.....2")
    angle = until_an_orb_is_within(street, tiles=1.3)
    street.step(commands.Strike(angle))
    street.run(0.5)
    assert street.count(Incident.PARRIED) == 1
    assert street.player.hearts == MAX_HEARTS


def test_a_hit_knocks_a_shadow_back():
    hit = duel("@.....1")
    missed = duel("@.....1")
    for street, angle in ((hit, RIGHT), (missed, UP)):
        street.step(commands.Shoot(angle))
        street.run(0.5)
    assert hit.gap() - missed.gap() == pytest.approx(PISTOL.knockback_tiles, abs=0.1)


@pytest.mark.parametrize(
    ("dashes", "hearts"), [(False, MAX_HEARTS - 1), (True, MAX_HEARTS)]
)
def test_a_dash_goes_through_an_orb(dashes, hearts):
    street = duel("@.....2")
    angle = until_an_orb_is_within(street, tiles=1.5)
    given = [commands.Dash(angle)] if dashes else []
    street.run(0.5, *given)
    assert street.player.hearts == hearts


def test_dashes_cannot_be_chained_into_safety():
    street = duel("@")
    safe_ticks = 0
    for _ in range(540):
        street.step(commands.Dash(RIGHT))
        if street.player.is_invulnerable:
            safe_ticks += 1
    assert safe_ticks == 540 / 3


def test_a_bandage_mends_two_hearts_and_is_never_wasted():
    street = duel("@", bandages=3)
    street.player.hearts = 3
    street.run(5, commands.Bandage())
    assert street.player.hearts == MAX_HEARTS
    assert street.inventory.bandages == 1


def test_armour_takes_the_first_blow():
    street = duel("@..1", armour=1)
    street.until(lambda: not street.inventory.armour)
    assert street.player.hearts == MAX_HEARTS


@pytest.mark.parametrize("mark", "1235")
@pytest.mark.parametrize("steps_aside", [False, True])
def test_an_attack_hurts_unless_its_warning_is_heeded(mark, steps_aside):
    street = duel(f".....@.....{mark}")
    street.until_aim_is_fixed()
    if steps_aside:
        # A herald's fan is dodged by a short step between two of its orbs.
        is_fan = SHADOWS[mark] == "herald"
        angle = angle_of(street.shadow.aim) + (50 if is_fan else 90)
        street.walk(angle % 360, 0.25 if is_fan else 0.5)

    def have_orbs_passed():
        return all(orb.at[0] <= street.player.at[0] - 1 for orb in street.orbs[:3])

    street.until_phase(ShadowPhase.RESTING)
    street.until(lambda: have_orbs_passed() or street.player.mercy_ticks)
    assert (street.player.hearts == MAX_HEARTS) == steps_aside


@pytest.mark.parametrize("mark", SHADOWS)
def test_every_attack_is_announced_for_over_half_a_second(mark):
    street = duel(f"@.....{mark}")
    warning_ticks = 0
    attacks = 0
    street.make_invulnerable()
    for _ in range(2400):
        was_winding_up = street.shadow.phase is ShadowPhase.WINDING
        street.step()
        if street.shadow.phase is ShadowPhase.WINDING:
            warning_ticks += 1
        elif was_winding_up and street.shadow.phase is ShadowPhase.ATTACKING:
            assert warning_ticks > 30
            warning_ticks = 0
            attacks += 1
    assert attacks >= 3


@pytest.mark.parametrize("mark", "12345")
def test_a_warning_is_drawn_on_the_ground(mark):
    street = duel(f"@.....{mark}")
    assert not warning_sprites(street.world)
    street.until_aim_is_fixed()
    assert warning_sprites(street.world)


@pytest.mark.parametrize(("mark", "orbs"), [("2", 1), ("3", 3)])
def test_a_gazer_shoots_once_and_a_herald_fans_three(mark, orbs):
    street = duel(f"@.....{mark}")
    street.until(lambda: street.orbs)
    assert len({orb.velocity for orb in street.orbs}) == orbs


def test_the_brute_charges_from_afar_and_slams_up_close():
    street = duel("@........5")
    street.make_invulnerable()
    street.until_phase(ShadowPhase.WINDING)
    assert isinstance(street.shadow.move, Rush)
    street.until_phase(ShadowPhase.ROAMING)
    street.player.at = (street.shadow.at[0] + 2, street.shadow.at[1])
    street.until_phase(ShadowPhase.WINDING)
    assert isinstance(street.shadow.move, Slam)


def test_a_nest_has_three_children_at_most_and_they_are_worth_nothing():
    street = duel("@.....4")
    street.make_invulnerable()
    street.run(30)
    kinds = [shadow.kind.id for shadow in street.awake]
    assert kinds == ["nest"] + ["lurker"] * MAX_CHILDREN
    street.fell(street.awake[1])
    assert street.world.score == 0
    assert street.world.loot.pickups == []
    street.run(10)
    assert len(street.awake) == 1 + MAX_CHILDREN


def test_shadows_are_slower_when_either_side_is_in_the_light():
    def wind_up(row):
        street = duel(row)
        street.until_phase(ShadowPhase.WINDING)
        return street.until_phase(ShadowPhase.ATTACKING)

    in_the_dark = wind_up("@.........4")
    with_player_lit = wind_up("@L........4")
    with_shadow_lit = wind_up("@........L4")
    assert with_player_lit == with_shadow_lit
    assert with_shadow_lit == pytest.approx(in_the_dark / 0.7, abs=0.03)


def test_a_shadow_in_the_light_takes_half_as_much_again():
    street = duel("@.......4L")
    street.step(commands.Shoot(RIGHT))
    street.run(0.5)
    assert damage_done(street) == [15]


def test_a_lurker_finds_its_way_round_a_wall():
    street = Street("""
        ....o....
        .@..o..1.
        ....o....
        ....oooo.
    """)
    assert street.until(lambda: street.player.hearts < MAX_HEARTS) < 10


def test_a_drum_sets_off_its_neighbour_hurts_only_shadows_and_leaves_a_light():
    street = duel("@*.*4")
    street.step(commands.Shoot(RIGHT))
    street.run(0.3)
    assert street.count(Incident.EXPLODED) == 2
    assert damage_done(street) == [80]
    assert street.player.hearts == MAX_HEARTS
    assert street.world.terrain.is_lit(street.player.at)
    street.make_invulnerable()
    street.run(8)
    assert not street.world.terrain.is_lit(street.player.at)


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
    street.step(commands.Shoot(RIGHT))
    street.run(0.6)
    assert damage_done(street) == damage


def test_a_boss_grows_furious_at_half_health_and_takes_its_helpers_with_it():
    street = duel("@....7")
    street.make_invulnerable()
    street.until(lambda: len(street.awake) > 1)
    street.shadow.health = SHADOW_KINDS["angler"].health // 2 + 1
    street.player.at = street.shadow.at
    street.until(
        lambda: street.count(ShadowAction.GREW_FURIOUS),
        commands.Strike(DOWN),
        commands.Strike(LEFT),
        limit=2,
    )
    street.fell(street.shadow)
    assert street.awake == []
    assert street.orbs == []
    assert street.count(Incident.ENCOUNTER_CLEARED) == 1


def test_shadows_in_a_heap_spread_out():
    street = Street(".@............11111")
    street.make_invulnerable()
    for shadow in street.awake:
        shadow.at = street.shadow.at
    street.run(1.2)
    places = [shadow.at for shadow in street.awake]
    half_tiles = {(round(2 * x), round(2 * y)) for x, y in places}
    assert len(half_tiles) >= 3


def test_an_orb_ends_at_a_rock_or_at_its_range():
    street = Street("""
        .@..................
        ........o...........
    """)
    for row in (5.5, 7.5):
        street.world.hazards.throw_orbs((4.5, row), (1, 0), (0,), speed=6)
    street.run(0.5)
    assert [round(orb.at[0], 3) for orb in street.orbs] == [7.5, 7.5]
    street.run(0.2)
    assert [orb.at[1] for orb in street.orbs] == [7.5]
    street.run(2)
    assert street.orbs == []
