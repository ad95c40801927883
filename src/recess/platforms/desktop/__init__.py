"""The arcade in a desktop window, through pygame-ce."""

import os

# pygame reads these as it is imported.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "recess")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
