"""Bakes the assets whenever a wheel is built."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BakeHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatch calls this before it builds a wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, "-m", "tools.bake"], cwd=self.root, check=True)
