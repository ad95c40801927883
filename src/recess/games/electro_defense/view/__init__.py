"""What the player sees and hears, and the buttons that they press."""
