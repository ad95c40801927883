"""`recess dev flashes --frames`, on patterns either side of each of WCAG 2.3.1's
thresholds."""

import json
import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from recess.cli.dev.flashes.meter import FlashMeter
from tests.support.command import recess

WIDTH = 480
HEIGHT = 360
BLACK = 0x000000
WHITE = 0xFFFFFF
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH))


def grey(luminance):
    level = round(255 * (1.055 * luminance ** (1 / 2.4) - 0.055))
    return level * 0x010101


def plain(colour):
    return np.full((HEIGHT, WIDTH), colour, np.uint32)


def patch(width, height, at=(3, 2), size=(WIDTH, HEIGHT)):
    frame = np.zeros(size[::-1], np.uint32)
    frame[at[1] : at[1] + height, at[0] : at[0] + width] = WHITE
    return frame


def black_and_white(is_white):
    return np.where(is_white, WHITE, BLACK).astype(np.uint32)


def alternating(one, other, flashes_a_second=10, count=30):
    return [
        other if int(number * flashes_a_second / 30) % 2 else one
        for number in range(count)
    ]


def share(frames):
    meter = FlashMeter(frames[0].shape[::-1])
    for frame in frames:
        meter.add(frame)
    return meter.percent


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize(("side", "is_safe"), [(140, True), (150, False)])
def test_a_quarter_of_341_by_256_pixels_may_flash_on_any_screen(size, side, is_safe):
    """The squares are 22.5% and 25.8% of that field, and are tried in two corners and
    off the grid."""
    for at in ((0, 0), (333, 247), (size[0] - side, size[1] - side)):
        frames = alternating(
            patch(0, 0, size=size), patch(side, side, at, size), 30, count=8
        )
        assert (share(frames) <= 25) == is_safe, at


@pytest.mark.parametrize(("gap", "is_safe"), [(100, False), (330, True)])
def test_patches_add_up_only_within_one_field(gap, is_safe):
    two = patch(60, 250) | patch(60, 250, at=(63 + gap, 2))
    assert (share(alternating(plain(BLACK), two)) <= 25) == is_safe


@pytest.mark.parametrize(
    ("rate", "expected"), [(2, 0), (3, 0), (3.5, 100), (10, 100), (30, 100)]
)
def test_three_flashes_a_second_are_allowed_and_no_more(rate, expected):
    assert share(alternating(plain(BLACK), plain(WHITE), rate, count=150)) == expected


@pytest.mark.parametrize(
    ("darker", "lighter", "expected"),
    [
        (0.01, 0.105, 0),
        (0.01, 0.115, 100),
        (0.5, 0.59, 0),
        (0.5, 0.61, 100),
        (0.81, 1, 0),
        (0.79, 1, 100),
    ],
)
def test_luminance_must_change_by_a_tenth_from_below_eight_tenths(
    darker, lighter, expected
):
    assert share(alternating(plain(grey(darker)), plain(grey(lighter)))) == expected


def test_a_flash_that_fades_in_small_steps_counts():
    levels = [0.3 + 0.02 * abs(number % 14 - 7) for number in range(70)]
    assert share([plain(grey(level)) for level in levels]) == 100


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (0x450000, BLACK, 0),  # (R - G - B) × 320 is 19.
        (0x480000, BLACK, 100),  # It is 21.
        (0x8F3131, BLACK, 100),  # Red is 0.82 of its light.
        (0x8F3636, BLACK, 0),  # It is 0.79.
        (0xFF0000, 0x7F7F7F, 100),  # They are equally bright.
        (0x0000FF, BLACK, 0),
    ],
)
def test_saturated_red_counts_even_where_luminance_hardly_changes(one, other, expected):
    assert share(alternating(plain(one), plain(other))) == expected


@pytest.mark.parametrize("across", [ROWS, COLUMNS], ids=["level", "upright"])
@pytest.mark.parametrize("width", [4, 5, 8, 10, 20])
def test_reversing_stripes_flash_wherever_they_lie(across, width):
    for offset in range(5):
        is_white = (across + offset) // width % 2 == 0
        frames = alternating(
            black_and_white(is_white), black_and_white(~is_white), 30, count=8
        )
        assert 45 < share(frames) < 60, offset


@pytest.mark.parametrize(
    ("side", "is_safe"), [(1, True), (3, True), (4, False), (8, False)]
)
def test_a_checkerboard_is_excused_only_below_a_tenth_of_a_degree(side, is_safe):
    is_white = (ROWS // side + COLUMNS // side) % 2 == 0
    assert (
        share(alternating(black_and_white(is_white), black_and_white(~is_white))) <= 25
    ) == is_safe


@pytest.mark.parametrize(("lag", "is_safe"), [(3, False), (4, True)])
def test_patches_add_up_only_if_they_change_within_four_frames(lag, is_safe):
    first = alternating(plain(BLACK), patch(60, 250), 3.75, count=100)
    second = alternating(plain(BLACK), patch(60, 250, at=(103, 2)), 3.75, count=100)
    frames = [one | other for one, other in zip(first[lag:], second, strict=False)]
    assert (share(frames) <= 25) == is_safe


def png(frame, mode="RGB"):
    file = BytesIO()
    Image.frombytes("RGB", frame.shape[::-1], frame.tobytes(), "raw", "BGRX").convert(
        mode
    ).save(file, "png")
    return file.getvalue()


def film(folder, frames, mode="RGB"):
    for number, frame in enumerate(frames):
        (folder / f"frame-{number}.png").write_bytes(png(frame, mode))
    return folder


@pytest.mark.parametrize(
    ("mode", "side", "expected", "status"), [("L", 145, 24.3, 0), ("P", 150, 26.0, 1)]
)
def test_the_command_prints_a_percentage_and_fails_over_the_limit(
    tmp_path, mode, side, expected, status
):
    folder = film(
        tmp_path, alternating(plain(BLACK), patch(side, side, at=(0, 0))), mode
    )
    run = recess("dev", "flashes", "--frames", folder, "--json")
    assert json.loads(run.stdout) == [{"subject": str(folder), "share": expected}]
    assert run.returncode == status


def test_frames_go_in_the_order_of_their_numbers(tmp_path):
    """In the alphabet's order, 1 to 9 would fall among the rest, and this one change
    would be a strobe."""
    small = [plain(colour)[:200, :200].copy() for colour in (BLACK, WHITE)]
    run = recess(
        "dev", "flashes", "--frames", film(tmp_path, [small[0]] * 10 + [small[1]] * 60)
    )
    assert run.returncode == 0, run.stderr
    assert "0.0" in run.stdout


def test_frames_can_be_shown_at_another_size(tmp_path):
    folder = film(tmp_path, alternating(plain(BLACK), patch(100, 100)))
    assert (
        recess("dev", "flashes", "--frames", folder, "--size", "960x720").returncode
        == 1
    )


@pytest.mark.parametrize(
    ("files", "arguments", "words"),
    [
        (None, (), "cannot be read: No such file or directory"),
        ({"notes.txt": b""}, (), "has no PNG files"),
        ({"1.png": b"a photograph"}, (), "1.png is not a PNG file"),
        ({"1.png": png(plain(BLACK))[:60]}, (), "1.png cannot be read: it is damaged"),
        (
            {"1.png": png(plain(BLACK)), "2.png": png(patch(0, 0, size=(9, 8)))},
            (),
            "2.png is 9x8, but 1.png",
        ),
        ({"1.png": png(patch(0, 0, size=(9000, 1)))}, (), "up to 8192 pixels a side"),
        ({}, ("safehouse",), "cannot go with a game"),
        ({}, ("--size", "big"), "should be like 1280x720"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, files, arguments, words):
    folder = tmp_path / "frames"
    if files is not None:
        folder.mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
    run = recess("dev", "flashes", "--frames", folder, *arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert words in run.stderr


def test_without_numpy_the_command_says_how_to_get_it():
    script = (
        "import sys; sys.modules['numpy'] = None;"
        "from recess.cli import main; sys.exit(main())"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, "dev", "flashes"], capture_output=True, text=True
    )
    assert run.returncode == 2
    assert "pip install numpy" in run.stderr
