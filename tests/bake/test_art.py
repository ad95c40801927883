import json

import pytest
from PIL import Image

from recess.stage import assets
from tools.bake import art
from tools.bake.jobs import Job

SQUARE = '<symbol id="square" viewBox="-5 -10 20 10" data-mark="1 2"><use href="#part"/></symbol>'
PART = '<defs><rect id="part" x="0" y="-10" width="15" height="10" fill="#f00"/></defs>'


@pytest.fixture
def job(tmp_path):
    (tmp_path / "pack/art").mkdir(parents=True)
    return Job("art", tmp_path / "pack/art", tmp_path / "baked/pack/art")


def write(job, name, body):
    (job.source / name).write_text(f'<svg xmlns="{art.SVG}">{body}</svg>')


def test_a_symbol_becomes_a_sprite_at_twice_the_size_and_may_use_another_files_parts(job):
    write(job, "a.svg", SQUARE)
    write(job, "b.svg", PART)
    job.run()
    entry = json.loads((job.output / "index.json").read_text())["square"]
    assert entry == {"box": [-5, -10, 20, 10], "mark": [1, 2], "sheet": "a.webp", "cell": [0, 0, 40, 20]}
    assert Image.open(job.output / "a.webp").getbbox() == (10, 0, 40, 20)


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
            in (assets.BAKED / "fonts" / f"{face}.LICENSE.txt").read_text("utf-8").upper()
        )
