from collections import Counter

from recess.engine.simulation.rng import Rng


def draws(stream):
    return [stream.below(1000) for _ in range(20)]


def test_the_generator_is_splitmix64():
    stream = Rng("", "")
    stream.state = 0
    assert [stream.below(1 << 64) for _ in range(2)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
    ]


def test_any_text_is_a_seed_and_each_stream_is_its_own():
    assert draws(Rng("Zoë 学校 \udcff", "birds")) == draws(
        Rng("Zoë 学校 \udcff", "birds")
    )
    assert draws(Rng("1", "birds")) != draws(Rng("1", "effects"))
    assert draws(Rng("1", "birds")) != draws(Rng("2", "birds"))


def test_ranges_include_both_ends_and_weights_are_honoured():
    stream = Rng("1", "test")
    assert {stream.between(2, 5) for _ in range(200)} == {2, 3, 4, 5}
    counts = Counter(stream.weighted_choice("abc", (1, 0, 3)) for _ in range(4000))
    assert counts["b"] == 0
    assert 2.7 < counts["c"] / counts["a"] < 3.3
