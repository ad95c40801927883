"""Players that know only what the screen has shown them."""
