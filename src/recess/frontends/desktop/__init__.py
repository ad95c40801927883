"""The arcade in a desktop window, through pygame-ce."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
