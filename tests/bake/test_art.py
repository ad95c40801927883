import json

import pytest
from PIL import Image

from recess.engine import assets
from tools.bake.art.svg import SVG
from tools.bake.jobs import Job

SQUARE = (
    '<symbol id="square" viewBox="-5 -10 20 10" data-mark="1 2">'
    '<use href="#part"/></symbol>'
)
PART = '<defs><rect id="part" x="0" y="-10" width="15" height="10" fill="#f00"/></defs>'


@pytest.fixture
def job(tmp_path):
    (tmp_path / "pack/art").mkdir(parents=True)
    return Job("art", tmp_path / "pack/art", tmp_path / "baked/pack/art")


def write(job, name, body):
    (job.source / name).write_text(f'<svg xmlns="{SVG}">{body}</svg>')


def test_a_symbol_becomes_a_sprite_at_twice_the_size_and_may_use_another_files_parts(
    job,
):
    write(job, "a.svg", SQUARE)
    write(job, "b.svg", PART)
    job.run()
    entry = json.loads((job.output / "index.json").read_text())["square"]
    assert entry == {
        "box": [-5, -10, 20, 10],
        "mark": [1, 2],
        "sheet": "a.webp",
        "cell": [0, 0, 40, 20],
    }
    assert Image.open(job.output / "a.webp").getbbox() == (10, 0, 40, 20)


def test_a_subdued_sheet_keeps_its_shadows_and_dims_its_highlights(job):
    halves = (
        '<rect width="10" height="20" fill="#404040"/>'
        '<rect x="10" width="10" height="20" fill="#fff"/>'
    )
    symbol = f'<symbol id="tile" viewBox="0 0 20 20">{halves}</symbol>'
    (job.source / "a.svg").write_text(
        f'<svg xmlns="{SVG}" data-subdued="floor">{symbol}</svg>'
    )
    job.run()
    sheet = Image.open(job.output / "a.webp").convert("L")
    assert [sheet.getpixel((x, 20)) for x in (5, 35)] == pytest.approx([66, 121], abs=2)


def test_an_unknown_way_of_subduing_is_refused(job):
    write(
        job,
        "a.svg",
        SQUARE.replace("<symbol ", '<symbol data-subdued="gently" ') + PART,
    )
    with pytest.raises(ValueError, match="must be one of: floor"):
        job.run()


def test_a_job_is_stale_only_when_its_sources_change(job):
    write(job, "a.svg", SQUARE + PART)
    assert job.is_stale()
    job.run()
    assert not job.is_stale()
    write(job, "a.svg", PART + SQUARE)
    assert job.is_stale()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (SQUARE, "#part, which does not exist"),
        (PART + PART, "already taken"),
        ('<symbol id="a"/>', "viewBox"),
        ("<g>", "a.svg"),
    ],
)
def test_a_bad_source_is_refused_with_the_cause(job, body, cause):
    write(job, "a.svg", body)
    with pytest.raises(ValueError, match=cause):
        job.run()


def test_every_font_has_its_licence():
    for face in assets.index("fonts"):
        assert (
            "SIL OPEN FONT LICENSE"
            in (assets.BAKED / "fonts" / f"{face}.LICENSE.txt")
            .read_text("utf-8")
            .upper()
        )


def bake_pixels(job, symbol):
    (job.source / "palette.toml").write_text(
        'k = "#000000"\nr = "#ff0000"\nb = "#0000ff"'
    )
    (job.source / "a.svg").write_text(
        f'<svg xmlns="{SVG}" data-pixel="4">{symbol}</svg>'
    )
    job.run()


def test_pixel_art_is_recoloured_outlined_and_enlarged_without_blur(job):
    grid = '<grid x="-1" y="0">\n rb\n .r\n</grid>'
    bake_pixels(
        job,
        '<symbol id="a" viewBox="-2 -1 4 4" data-swap="rb br" data-outline="k">'
        f"{grid}</symbol>",
    )
    sheet = Image.open(job.output / "a.webp").convert("RGBA")
    letters = {(0, 0, 0, 255): "k", (255, 0, 0, 255): "r", (0, 0, 255, 255): "b"}
    for within in (0, 5):
        rows = [
            [sheet.getpixel((6 * x + within, 6 * y + within)) for x in range(4)]
            for y in range(4)
        ]
        assert ["".join(letters.get(pixel, ".") for pixel in row) for row in rows] == [
            ".kk.",
            "kbrk",
            ".kbk",
            "..k.",
        ]
    assert json.loads((job.output / "index.json").read_text())["a"]["box"] == [
        -8,
        -4,
        16,
        16,
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<grid>z</grid>", "a.svg: palette.toml has no colour 'z'"),
        (
            '<rect x="1" width="1" height="1" fill="r" opacity="0.5"/>',
            "pixel at 1, 0 is not in the palette",
        ),
    ],
)
def test_pixel_art_keeps_to_its_palette(job, body, cause):
    with pytest.raises(ValueError, match=cause):
        bake_pixels(job, f'<symbol id="a" viewBox="0 0 2 2">{body}</symbol>')


def test_output_is_copied_from_another_checkout_only_if_the_sources_are_the_same(
    job, tmp_path, monkeypatch
):
    write(job, "a.svg", SQUARE + PART)
    job.run()
    (job.output / "witness").touch()
    monkeypatch.setenv("RECESS_BAKED", str(tmp_path / "baked"))
    other = Job("art", job.source, tmp_path / "other/pack/art")
    other.run()
    assert (other.output / "witness").exists()
    write(job, "a.svg", PART + SQUARE)
    other.run()
    assert not (other.output / "witness").exists()
