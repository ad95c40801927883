"""The work behind the screens. Nothing here draws."""
