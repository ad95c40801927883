"""`python -m tools.check_install` installs the committed project as users do, and runs it from elsewhere.

One copy goes from an sdist to a wheel, and the other comes from a git URL. Each gets an empty environment.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from recess.engine.assets import BAKED
from recess.platforms.browser.site_builder.runtime import cache_folder, find, from_npm

ROOT = Path(__file__).parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
LIST_BAKED = "from recess.engine.assets import BAKED; print(BAKED)"


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(
        command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def baked_files(folder: Path) -> list[Path]:
    return sorted(
        path.relative_to(folder)
        for path in folder.rglob("*.*")
        if path.name != ".stamp"
    )


def check(source: str, place: Path) -> None:
    venv.create(place, with_pip=True)
    scripts = place / ("Scripts" if os.name == "nt" else "bin")
    run(
        scripts / "python",
        "-m",
        "pip",
        "install",
        "--quiet",
        "-c",
        CONSTRAINTS,
        source,
        cwd=place,
    )
    baked = Path(
        run(scripts / "python", "-X", "utf8", "-c", LIST_BAKED, cwd=place).strip()
    )
    if place not in baked.parents or baked_files(baked) != baked_files(BAKED):
        sys.exit(f"{source} did not install the same assets as the checkout has")
    for game in json.loads(run(scripts / "recess", "list", "--json", cwd=place)):
        run(
            scripts / "recess",
            "dev",
            "shot",
            game["id"],
            "--out",
            "shot.png",
            cwd=place,
        )
    run(
        scripts / "recess",
        "web",
        "site",
        "--no-precompile",
        "--runtime",
        cache_folder(),
        cwd=place,
    )
    print(f"{source} installs and runs.")


def main() -> None:
    find(sources=[from_npm])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve() / "Zoë 学校" / "My Games"
        # The shell's pack is still baked afresh, which proves that each build has all of the bake's tools.
        ready = shutil.copytree(
            BAKED, folder / "baked", ignore=shutil.ignore_patterns("shell", "fonts")
        )
        os.environ["RECESS_BAKED"] = str(ready)
        run(
            sys.executable,
            "-m",
            "build",
            "--no-isolation",
            "--outdir",
            folder / "dist",
            cwd=ROOT,
        )
        sources = (str(next((folder / "dist").glob("*.whl"))), f"git+{ROOT.as_uri()}")
        with ThreadPoolExecutor() as pool:
            list(pool.map(check, sources, (folder / "from-wheel", folder / "from-git")))


if __name__ == "__main__":
    main()
