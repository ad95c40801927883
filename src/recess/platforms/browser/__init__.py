"""The arcade in a web page, under Pyodide. The JavaScript half is in `site`."""

TEXT_DECODER = "text-decoder"
"""The archive that reads lesson files. A page fetches it as it does a game's code."""
PROJECTOR = "projector"
"""The archive of `app/projector`, which only a live game's projector fetches."""
