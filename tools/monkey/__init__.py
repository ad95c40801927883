"""A seeded monkey plays the whole arcade. docs/developers/testing.md describes it."""
