"""The bake and developer scripts. None of this is installed."""
