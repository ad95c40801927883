import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Checkpointed, Outcome
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.battle import ABSORBER_OHMS
from recess.games.electro_defense.rules.enemies import BREEDS, MAT_KILOJOULES, Junk
from recess.games.electro_defense.rules.estate import BASE_SUPPLY_KILOJOULES, KILOJOULE
from recess.games.electro_defense.rules.events import Refusal
from recess.games.electro_defense.rules.field import DOORS, MAPS, route
from recess.games.electro_defense.rules.kinds import DESIGNS, Good, Kind
from recess.games.electro_defense.rules.waves import wave
from recess.games.electro_defense.rules.wiring import Joining
from tests.support.electro_defense import GAME, Yard


def damage_in_ten_seconds(kind, watts, junk=Junk.BUNNY):
    yard = Yard()
    yard.powered(kind, 17, 3, watts)
    yard.begin()
    enemy = yard.send(junk, 17, 4, health=10_000, still=True)
    yard.run(10)
    return len(yard.seen(ev.Hit)), 10_000 - enemy.health


def test_watts_set_both_the_damage_and_the_rate_of_fire_and_a_tower_is_off_below_twenty():
    assert damage_in_ten_seconds(Kind.ZAPPER, 19) == (0, 0)
    assert damage_in_ten_seconds(Kind.ZAPPER, 21) == (3, 3 * (5 + 2))
    assert damage_in_ten_seconds(Kind.ZAPPER, 100) == (16, 16 * (5 + 10))
    assert damage_in_ten_seconds(Kind.LASER, 100) == (14, 14 * (10 + 10))


@pytest.mark.parametrize(
    ("junk", "zap", "laser"),
    [(Junk.DUCK, 3, 20), (Junk.DISCO, 15, 5), (Junk.BOILER, 5, 10)],
)
def test_some_kinds_call_for_a_certain_tower(junk, zap, laser):
    for kind, each in ((Kind.ZAPPER, zap), (Kind.LASER, laser)):
        hits, damage = damage_in_ten_seconds(kind, 100, junk)
        assert damage == hits * each > 0


def test_a_zappers_spark_jumps_to_two_more():
    yard = Yard()
    yard.powered(Kind.ZAPPER, 17, 3, 100)
    yard.begin()
    crowd = [yard.send(Junk.BUNNY, 17, 4, still=True) for _ in range(5)]
    yard.run(1)
    assert sorted(each.full_health - each.health for each in crowd) == [0, 0, 7, 7, 15]


@pytest.mark.parametrize(
    ("upgrades", "watts", "junk", "slowed"),
    [
        (0, 100, Junk.BUNNY, 25),
        (1, 100, Junk.BUNNY, 35),
        (2, 100, Junk.BUNNY, 60),
        (3, 220, Junk.BUNNY, 70),
        (2, 100, Junk.VACUUM, 35),
        (2, 100, Junk.MOLE, 0),
    ],
)
def test_only_the_strongest_spotlight_slows_and_up_to_a_cap(
    upgrades, watts, junk, slowed
):
    yard = Yard()
    strong = yard.powered(Kind.SPOTLIGHT, 17, 3, watts)
    yard.powered(Kind.SPOTLIGHT, 17, 6, 80, outlet=2)
    yard.do(*[do.Upgrade(strong.id)] * upgrades)
    yard.begin()
    enemy = yard.send(junk, 17, 4, still=True)
    yard.run(0.2)
    assert enemy.slowed == slowed


def test_a_spotlights_reach_grows_with_its_watts():
    for watts, lit in ((30, False), (100, True)):
        yard = Yard()
        yard.powered(Kind.SPOTLIGHT, 17, 2, watts)
        yard.begin()
        enemy = yard.send(Junk.BUNNY, 17, 4, still=True)
        yard.run(0.2)
        assert bool(enemy.slowed) == lit


def test_a_mat_defeats_anything_but_a_boss_and_costs_power_for_each():
    yard = Yard(kilojoules=2 * MAT_KILOJOULES + 1 - BASE_SUPPLY_KILOJOULES)
    mat = yard.build(Kind.MAT, 12, 5)
    assert (len(yard.estate.occupant), yard.do(do.Upgrade(mat.id))) == (
        9,
        Refusal.IMPOSSIBLE,
    )
    yard.begin()
    sent = [
        yard.send(junk, 11, 4, still=True)
        for junk in (Junk.VACUUM, Junk.MOTH, Junk.BOILER, Junk.MITE, Junk.BUNNY)
    ]
    yard.run(1)
    assert ([each.health > 0 for each in sent], yard.estate.energy) == (
        [True, False, False, False, True],
        0,
    )


def test_each_drop_in_reach_is_absorbed_once_as_i_squared_r():
    yard = Yard()
    yard.powered(Kind.LASER, 17, 3, 100)
    for column in (16, 18):
        yard.build(Kind.ABSORBER, column, 3)
    yard.begin()
    yard.send(Junk.MITE, 17, 4, still=True)
    yard.send(Junk.MITE, 17, 7, still=True)
    yard.run(3)
    [absorbed] = yard.seen(ev.Absorbed)
    assert absorbed.joules in [amps * amps * ABSORBER_OHMS for amps in range(4, 11)]
    assert len(yard.game.battle.drops) == 1


def test_outlets_drain_their_watts_each_second_of_a_wave_and_the_base_supplies_a_little():
    yard = Yard(kilojoules=2)
    yard.three_in_a_row(Joining.SERIES)
    yard.run(5)
    yard.begin()
    yard.run(10)
    assert (yard.estate.supply, yard.estate.stored) == (7 * KILOJOULE, 2 * KILOJOULE)
    yard.estate.supply = KILOJOULE
    yard.run(11)
    assert (len(yard.seen(ev.PowerRanOut)), yard.game.battle.live) == (1, False)


def test_the_bases_supply_cannot_be_sold():
    yard = Yard(money=0, kilojoules=2)
    assert (yard.do(do.SellPower(3)), yard.do(do.SellPower(2))) == (Refusal.POWER, None)
    assert (yard.estate.money, yard.estate.energy) == (
        4,
        BASE_SUPPLY_KILOJOULES * KILOJOULE,
    )


def test_during_a_wave_the_shop_is_shut_but_owned_parts_can_be_assembled():
    yard = Yard()
    yard.do(do.Buy(Good.STEEL, 1), do.Buy(Good.PRISM, 1))
    yard.begin()
    money = yard.estate.money
    assert yard.do(do.Buy(Good.STEEL, 1)) is Refusal.MID_WAVE
    assert yard.do(do.Build(Kind.ZAPPER, 9, 1)) is Refusal.PARTS
    laser = yard.build(Kind.LASER, 9, 1)
    assert (money - yard.estate.money, any(yard.estate.stock.values())) == (
        DESIGNS[Kind.LASER].assembly,
        False,
    )
    assert yard.do(do.Sell(laser.id)) is Refusal.MID_WAVE


def test_enemies_walk_round_towers_and_the_last_gap_cannot_be_closed():
    yard = Yard()
    for row in range(1, 10):
        yard.build(Kind.ZAPPER, 16, row)
    assert (16, 0) in route(yard.estate.ways, (0, 5))
    assert yard.do(do.Build(Kind.LASER, 16, 0)) is Refusal.CUTS_PATH
    assert (
        yard.do(do.Build(Kind.LASER, 4, 0))
        is yard.do(do.Build(Kind.LASER, 16, 1))
        is Refusal.TAKEN
    )
    yard.begin()
    for junk in (Junk.MOTH, Junk.BOILER, Junk.VACUUM):
        yard.send(junk, 14, 5)
    yard.run(5)
    assert yard.estate.health == 19
    yard.run(20)
    assert yard.estate.health == 19 - 3 - 10


def test_an_enemy_cannot_be_walled_in():
    yard = Yard()
    yard.do(do.Buy(Good.STEEL, 1), do.Buy(Good.PRISM, 1))
    yard.build(Kind.LASER, 1, 0)
    yard.begin()
    yard.send(Junk.BUNNY, 0, 0, still=True)
    yard.estate.stock |= {Good.STEEL: 1, Good.PRISM: 1}
    assert yard.do(do.Build(Kind.LASER, 0, 1)) is Refusal.CUTS_PATH


def test_every_map_leads_from_each_gate_to_the_door_and_waves_grow():
    for map in MAPS:
        assert all([*route(map.ways(()), gate)][-1] in DOORS for gate in map.gates)
    waves = [wave(number) for number in range(1, 31, 5)]
    weights = [
        each.health_percent
        * sum(BREEDS[junk].health * n for junk, n in each.counts.items())
        for each in waves
    ]
    assert weights == sorted(set(weights))


def test_a_break_is_timed_and_can_be_held_or_skipped():
    yard = Yard()
    yard.game.wait = 60
    yard.do(do.HoldBreak(True))
    yard.run(5)
    assert yard.game.battle is None
    yard.do(do.HoldBreak(False))
    yard.run(1)
    assert yard.game.battle


def test_the_pace_changes_nothing_but_the_time_taken():
    ends = []
    for pace in (1, 2, 3):
        yard = Yard()
        ticks = 0
        yard.three_in_a_row(Joining.SERIES)
        yard.do(do.SetPace(pace), do.StartWave())
        while yard.game.battle:
            ticks += 1
            yard.do()
        ends.append(
            (
                yard.game.score,
                yard.estate.money,
                yard.estate.stored,
                -(-ticks * pace // 6),
            )
        )
    assert ends[0] == ends[1] == ends[2]


def after_a_wave():
    yard = Yard()
    first, *_rest = yard.three_in_a_row(Joining.PARALLEL)
    yard.do(
        do.Sell(yard.build(Kind.MAT, 8, 5).id),
        do.Upgrade(first.id),
        do.SetOhms(first.id, 7),
        do.StartWave(),
    )
    while yard.game.battle:
        yard.do()
    yard.build(Kind.ABSORBER, 12, 6)
    return yard, codec.parse(codec.dump(yard.seen(Checkpointed)[-1].state))


def test_a_checkpoint_brings_everything_back():
    yard, state = after_a_wave()
    again = Yard(checkpoint=state)
    again.game.wait = yard.game.wait
    again.game.held = yard.game.held
    assert (again.game.number, again.game.snapshot()) == (2, yard.game.snapshot())


@pytest.mark.parametrize(
    ("mode", "saved", "score", "expected"),
    [
        ("campaign", 1, 1000, (11, 750)),
        ("campaign", 1, 100, (11, 0)),
        ("campaign", 12, 1000, (12, 1000)),
        ("endless", 1, 1000, (1, 1000)),
    ],
)
def test_carrying_on_a_campaign_trades_points_for_enough_health_to_outlast_a_boss(
    mode, saved, score, expected
):
    _yard, state = after_a_wave()
    again = Yard(mode=mode, checkpoint=state | {"health": saved, "score": score})
    assert (again.estate.health, again.game.score) == expected
    again.do(do.Buy(Good.WIRE, 1))
    once_more = Yard(mode=mode, checkpoint=again.seen(Checkpointed)[-1].state)
    assert (once_more.estate.health, once_more.game.score) == expected


def test_nothing_can_be_bought_and_sold_at_a_profit():
    yard = Yard()
    for kind in Kind:
        for upgrades in range(len(DESIGNS[kind].upgrades) + 1):
            money = yard.estate.money
            tower = yard.build(kind, 17, 2)
            yard.do(*[do.Upgrade(tower.id)] * upgrades, do.Sell(tower.id))
            assert yard.estate.money < money
    money = yard.estate.money
    yard.do(do.Buy(Good.POWER, 5), do.SellPower(5))
    assert yard.estate.money < money


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda state: state.update(health=21), "health"),
        (
            lambda state: state["towers"][0].update(column=4, row=0),
            "no tower can stand",
        ),
        (lambda state: state["towers"][0].update(level=9), "level"),
        (
            lambda state: state["circuits"][1].update(towers=[1, 99]),
            "cannot have that circuit",
        ),
        (lambda state: state.update(wave=50), "wave"),
        (lambda state: state.update(version=2), "version"),
        (lambda state: state.pop("stock"), "stock is missing"),
    ],
)
def test_an_impossible_checkpoint_is_refused(change, cause):
    _yard, state = after_a_wave()
    change(state)
    with pytest.raises(BadInputError, match=cause):
        Yard(checkpoint=state)


small = st.integers(-1, 21)
kinds = st.sampled_from(Kind)
orders = st.one_of(
    st.builds(do.Build, kinds, small, st.integers(-1, 10)),
    st.builds(do.Build, kinds, st.integers(14, 19), st.integers(2, 7)),
    st.builds(
        do.Connect,
        st.integers(-1, 3),
        st.sampled_from(Joining),
        st.lists(st.integers(0, 5), max_size=4).map(tuple),
        st.integers(-10, 2100),
    ),
    st.builds(do.Buy, st.sampled_from(Good), small),
    *(
        st.builds(kind, st.integers(-1, 5))
        for kind in (do.Upgrade, do.Sell, do.SellPower, do.SetPace)
    ),
    *(st.builds(kind, st.integers(-1, 5), small) for kind in (do.TurnDial, do.SetOhms)),
    st.just(do.StartWave()),
)


@settings(max_examples=40)
@given(st.lists(orders, min_size=25, max_size=50))
def test_no_sequence_of_commands_breaks_the_rules(commands):
    yard = Yard(money=1500, kilojoules=10)
    for command in commands:
        yard.do(command)
        yard.run(0.4)
        estate = yard.estate
        assert (
            min(estate.money, estate.stored, estate.supply, *estate.stock.values()) >= 0
        )
        assert all(gate in estate.ways for gate in estate.map.gates)
        assert all(
            tower.id in estate.towers
            for each in estate.circuits
            for tower in each.towers
        )


def test_the_benchmarks_run_has_150_enemies_and_20_towers_at_once():
    game = catalogue.load(GAME)
    session = Session(
        game.ruleset, game.setup(catalogue.load_bots(game.id).busiest.mode, "bench")
    )
    bot = catalogue.load_bots(game.id).start(
        catalogue.load_bots(game.id).busiest.bot, session.setup
    )
    rules = session.rules
    while not (
        rules.battle
        and len(rules.battle.enemies) >= 150
        and len(rules.estate.towers) >= 20
    ):
        assert rules.outcome is not Outcome.LOST
        session.step(bot(rules))
