"""The floors and the story."""
