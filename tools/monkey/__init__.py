"""A seeded monkey plays the whole arcade. docs/testing.md describes it."""
