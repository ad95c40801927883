"""Input events, and the keyboard, gamepad and touch controls built on them."""
