"""Decides what needs baking, and bakes it."""

import hashlib
import importlib
import os
import shutil
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TOOLS = Path(__file__).parent
ROOT = TOOLS.parents[1]
ASSETS = ROOT / "assets"
BAKED = ROOT / "src" / "recess" / "baked"


@dataclass(frozen=True)
class Job:
    """One folder to bake. Its output is stamped with a hash of its sources."""

    baker: str
    """The name of a module beside this one that has `bake(source, output)`."""
    source: Path
    output: Path
    uses: tuple[Path, ...] = ()
    """Other source folders that its output depends on."""

    @property
    def stamp(self) -> Path:
        return self.output / ".stamp"

    def fingerprint(self) -> str:
        code = [*TOOLS.glob(f"{self.baker}.py"), *TOOLS.glob(f"{self.baker}/*.py")]
        folders = (self.source, *self.uses)
        sources = [path for folder in folders for path in folder.rglob("*.*")]
        digest = hashlib.sha256()
        for path in sorted([*code, *sources]):
            digest.update(path.name.encode() + path.read_bytes())
        return digest.hexdigest()

    def is_stale(self) -> bool:
        return not self.stamp.exists() or self.stamp.read_text() != self.fingerprint()

    def _baked_elsewhere(self, fingerprint: str) -> Path | None:
        """Find output from the same sources in the folder that `RECESS_BAKED` names."""
        if folder := os.environ.get("RECESS_BAKED"):
            for stamp in Path(folder).rglob(self.stamp.name):
                if stamp.read_text() == fingerprint:
                    return stamp.parent
        return None

    def run(self) -> None:
        started = time.perf_counter()
        fingerprint = self.fingerprint()
        fresh = self.output.with_name(self.output.name + ".new")
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
        try:
            if ready := self._baked_elsewhere(fingerprint):
                shutil.copytree(ready, fresh, dirs_exist_ok=True)
            else:
                baker = importlib.import_module(f"tools.bake.{self.baker}")
                baker.bake(self.source, fresh)
            shutil.rmtree(self.output, ignore_errors=True)
            fresh.rename(self.output)
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
        self.stamp.write_text(fingerprint)
        name = self.source.relative_to(self.source.parents[1]).as_posix()
        print(f"Baked {name} in {time.perf_counter() - started:.1f} s", file=sys.stderr)


def bake(
    assets: Path = ASSETS, baked: Path = BAKED, only: Sequence[str] = ()
) -> list[Job]:
    """Run the stale jobs, and return them."""
    fonts = Job("fonts", assets / "fonts", baked / "fonts")
    packs = [
        Job(
            baker,
            source,
            baked / source.parent.name / baker,
            (fonts.source,) if baker == "art" else (),
        )
        for baker in ("sound", "art")
        for source in sorted(assets.glob(f"*/{baker}"))
        if not only or source.relative_to(assets).as_posix() in only
    ]
    languages = Job("languages", assets / "languages", baked / "languages")
    stale = [job for job in (fonts, languages, *packs) if job.is_stale()]
    if fonts in stale:
        fonts.run()  # First, because the art's lettering is set in them.
    if rest := [job for job in stale if job is not fonts]:
        with ProcessPoolExecutor(min(len(rest), 4)) as pool:
            list(pool.map(Job.run, rest))
    return stale
