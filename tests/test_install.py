"""The committed project installs as users install it, and runs from elsewhere."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from recess.engine.assets import BAKED
from recess.platforms.browser.site_builder import runtime
from tests.support.needs import need

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[1]
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "-c", ROOT / "constraints.txt")
PRINT_BAKED = "from recess.engine.assets import BAKED; print(BAKED)"


def run(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, encoding="utf-8")


def baked_files(folder):
    files = (path for path in folder.rglob("*.*") if path.name != ".stamp")
    return sorted(path.relative_to(folder) for path in files)


def wheel_by_way_of_an_sdist(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Builds copy most assets, but bake two packs to prove that they have the tools."""
    folder = tmp_path / "Zoë 学校" / "My Games"
    to_bake = shutil.ignore_patterns("shell", "fonts")
    shutil.copytree(BAKED, folder / "baked", ignore=to_bake)
    monkeypatch.setenv("RECESS_BAKED", str(folder / "baked"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return folder


@pytest.mark.parametrize("source", [wheel_by_way_of_an_sdist, git_url])
def test_it_installs_in_an_empty_environment_and_runs(folder, source):
    need("git", "npm", packages="git npm")
    runtime.find(sources=[runtime.from_npm])
    home = folder / "environment"
    venv.create(home, with_pip=True)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    python = scripts / "python"
    recess = scripts / "recess"
    run(python, *PIP_INSTALL, source(folder / "dist"), cwd=home)

    baked = Path(run(python, "-X", "utf8", "-c", PRINT_BAKED, cwd=home).strip())
    assert home in baked.parents
    assert baked_files(baked) == baked_files(BAKED)
    for game in json.loads(run(recess, "list", "--json", cwd=home)):
        run(recess, "dev", "shot", game["id"], "--out", "shot.png", cwd=home)
    pyodide = runtime.cache_folder()
    run(recess, "web", "site", "--no-precompile", "--runtime", pyodide, cwd=home)
    assert (home / "site" / "index.html").is_file()
