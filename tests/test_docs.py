"""The manual's links lead somewhere, and the files that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
SOURCE_FILE = re.compile(r"`([\w/-]+\.(?:py|js))`")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.fixture(scope="module")
def source_files():
    folders = (ROOT / name for name in ("src", "tests", "tools"))
    files = [path for folder in folders for path in folder.rglob("*.*")]
    return [path.as_posix() for path in (*files, ROOT / "run.py")]


@every_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
    for path, anchor in LINK.findall(prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


@every_page
def test_every_source_file_that_is_named_exists(page, source_files):
    for name in SOURCE_FILE.findall(page.read_text("utf-8")):
        assert any(path.endswith(f"/{name}") for path in source_files), name


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    listed = {ROOT / path for path, _anchor in LINK.findall(readme)}
    assert set(MANUAL) - listed == set()
